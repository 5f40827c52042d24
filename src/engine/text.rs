//! Words and numbers for people to read.

pub mod pasted;

use strum::VariantArray;

/// Replaces whatever a terminal would obey rather than show.
pub fn printable(text: &str) -> String {
    text.replace(is_obeyed, "?")
}

pub fn is_printable(text: &str) -> bool {
    !text.contains(is_obeyed)
}

fn is_obeyed(character: char) -> bool {
    let reorders = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    character.is_control() || reorders
}

/// The start of someone's text, in quotes, fit for an error message.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 32;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("'{}...'", printable(&text[..end])),
        None => format!("'{}'", printable(text)),
    }
}

/// A name that is not among those allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not one of {}", quoted(.name), .allowed.join(", "))]
pub struct UnknownName {
    name: String,
    allowed: Vec<&'static str>,
}

/// The variant that has this name in any letter case.
pub fn by_name<T: VariantArray + Copy + Into<&'static str>>(name: &str) -> Result<T, UnknownName> {
    let named = |variant: &T| (*variant).into().eq_ignore_ascii_case(name.trim());
    T::VARIANTS.iter().copied().find(named).ok_or_else(|| UnknownName {
        name: name.into(),
        allowed: T::VARIANTS.iter().map(|&variant| variant.into()).collect(),
    })
}

/// The lines of a text file, whether they end in LF, CRLF or CR, without its byte-order mark.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.trim_start_matches('\u{feff}').lines();
    lines.flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
}

/// The rows of a board as typed: split at `/` and line ends, trimmed, with every blank row dropped.
pub fn rows(text: &str) -> impl Iterator<Item = &str> {
    lines(text).flat_map(|line| line.split('/')).map(str::trim).filter(|row| !row.is_empty())
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// Reads `1000`, or the same with its thousands set apart: `1,000`, `1_000` or `1 000`.
pub fn ungrouped(text: &str) -> Option<u64> {
    let groups: Vec<_> = text.trim().split([',', '_', ' ']).collect();
    let is_grouped_by_three = groups[1..].iter().all(|group| group.len() == 3);
    groups.concat().parse().ok().filter(|_| is_grouped_by_three)
}

/// A number in at most `width` characters where it can be: `16384` becomes `16k` in four.
pub fn shortened(number: u64, width: usize) -> String {
    let mut scaled = number;
    let mut text = number.to_string();
    for unit in ['k', 'M', 'G', 'T', 'P', 'E'] {
        if text.len() <= width || scaled < 1000 {
            break;
        }
        scaled /= 1000;
        text = format!("{scaled}{unit}");
    }
    text
}

/// Milliseconds as `m:ss`, with `decimals` (up to three) digits of the second.
pub fn clock(millis: u64, decimals: usize) -> String {
    let (minutes, seconds) = (millis / 60_000, millis / 1000 % 60);
    let whole = match minutes {
        0..60 => format!("{minutes}:{seconds:02}"),
        _ => format!("{}:{:02}:{seconds:02}", minutes / 60, minutes % 60),
    };
    match decimals {
        0 => whole,
        _ => format!("{whole}.{:.decimals$}", format!("{:03}", millis % 1000)),
    }
}

/// `1 move`, `2 moves`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// `1st`, `2nd`, `11th`.
pub fn ordinal(number: usize) -> String {
    let suffix = match (number % 10, number % 100) {
        (_, 11..=13) => "th",
        (1, _) => "st",
        (2, _) => "nd",
        (3, _) => "rd",
        _ => "th",
    };
    format!("{number}{suffix}")
}

/// With a capital letter at its start.
pub fn capitalised(text: impl ToString) -> String {
    let mut text = text.to_string();
    text.get_mut(..1).map(str::make_ascii_uppercase);
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Strength;

    #[test]
    fn control_codes_become_question_marks() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}é\n"), "a?[2J??é?");
        assert_eq!(quoted(&"é".repeat(99)), format!("'{}...'", "é".repeat(32)));
    }

    #[test]
    fn names_ignore_case_and_errors_list_them() {
        assert_eq!(by_name("FAST"), Ok(Strength::Fast));
        let error = by_name::<Strength>("slow").unwrap_err();
        assert_eq!(error.to_string(), "'slow' is not one of fast, normal, strong");
    }

    #[test]
    fn lines_may_end_in_any_of_three_ways() {
        assert!(lines("\u{feff}a\r\n\nb\r\rc\r").eq(["a", "", "b", "", "c"]));
    }

    #[test]
    fn blank_rows_are_dropped_wherever_they_are() {
        assert!(rows("\n a /\r\n/b\r\nc/").eq(["a", "b", "c"]));
    }

    #[test]
    fn numbers_are_grouped_or_shortened() {
        assert_eq!(grouped(1_002_030), "1,002,030");
        assert_eq!(shortened(16384, 5), "16384");
        assert_eq!(shortened(16384, 4), "16k");
        assert_eq!(shortened(131_072, 4), "131k");
        assert_eq!(shortened(1 << 20, 4), "1M");
        assert_eq!(shortened(u64::MAX, 4), "18E");
    }

    #[test]
    fn places_have_their_suffixes() {
        assert_eq!(
            [1, 2, 3, 4, 11, 112, 21].map(ordinal).join(" "),
            "1st 2nd 3rd 4th 11th 112th 21st"
        );
    }

    #[test]
    fn clocks_truncate_rather_than_round() {
        assert_eq!(clock(61_099, 0), "1:01");
        assert_eq!(clock(61_099, 1), "1:01.0");
        assert_eq!(clock(3_661_099, 3), "1:01:01.099");
    }
}
