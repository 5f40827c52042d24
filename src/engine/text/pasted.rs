//! Finding a board in whatever a chat or a file puts around it.

use super::lines;

/// Byte-order marks, soft hyphens, and the spaces and marks of direction that have no width.
const INVISIBLE: [char; 6] = ['\u{feff}', '\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}'];
/// What sets a passage apart from the rest of its line.
const DELIMITERS: &str = "`'\"‘’“”„«»「」<>(){}*~:=";
const PUNCTUATION: &str = ",;!?…。";

/// How a game knows its boards. It should be generous: what it takes for a board gets an error if
/// it is mistyped, while the rest is passed over in silence.
pub struct Likeness {
    /// Whether a passage holds a board, or a row of one.
    pub passage: fn(&str) -> bool,
    /// Whether a word in such a passage belongs to the board.
    pub word: fn(&str) -> bool,
}

impl Likeness {
    /// The text without its `#` comments, invisible characters, and the `>` of quoted lines.
    pub fn uncommented(&self, text: &str) -> String {
        let is_comment = |line: &str| {
            let first_word = line.split_whitespace().next();
            first_word.is_some_and(|word| word.starts_with('#') && !(self.passage)(word))
        };
        let text = text.replace(INVISIBLE, "").replace("\\n", "\n");
        let lines = lines(&text).map(|line| line.trim_start_matches(['>', ' ', '\t']));
        Vec::from_iter(lines.filter(|line| !is_comment(line))).join("\n")
    }

    /// The passages from the first that is like a board to the last, one to a line. Any others
    /// between them stay, so that two boards are not taken for one.
    pub fn board_in(&self, text: &str) -> Option<String> {
        let passages = passages(text);
        let is_board = |passage: &&str| (self.passage)(passage);
        let (first, last) =
            (passages.iter().position(is_board)?, passages.iter().rposition(is_board)?);
        let trimmed = passages[first..=last].iter().map(|passage| self.trimmed(passage));
        Some(Vec::from_iter(trimmed).join("\n"))
    }

    /// Without the words before and after the board.
    fn trimmed(&self, passage: &str) -> String {
        let words = Vec::from_iter(passage.split_inclusive(char::is_whitespace));
        let belongs = |word: &&str| !word.trim().is_empty() && (self.word)(word.trim());
        let first = words.iter().position(belongs).unwrap_or(0);
        let end = words.iter().rposition(belongs).map_or(words.len(), |last| last + 1);
        without_punctuation(&words[first..end].concat()).into()
    }
}

/// The parts of each line between quotes and the like, as far as a remark after ` # `.
pub fn passages(text: &str) -> Vec<&str> {
    let lines = lines(text).map(|line| line.split_once(" # ").map_or(line, |(start, _)| start));
    let parts = lines.flat_map(|line| {
        // The colons in the rule of a Markdown table are part of it.
        let is_rule = line.contains("--") && !line.contains(char::is_alphanumeric);
        line.split(move |c| DELIMITERS.contains(c) && !(is_rule && c == ':'))
    });
    parts
        .map(without_punctuation)
        .map(without_spoiler)
        .filter(|passage| !passage.is_empty())
        .collect()
}

/// A chat hides what is between `||` and `||`. With more bars, they are those of a table.
fn without_spoiler(passage: &str) -> &str {
    let hidden = passage.strip_prefix("||").and_then(|rest| rest.strip_suffix("||"));
    hidden.filter(|hidden| !hidden.is_empty() && !hidden.contains('|')).unwrap_or(passage)
}

/// Full stops stay, because they may be empty cells.
fn without_punctuation(passage: &str) -> &str {
    passage.trim_matches(|c: char| c.is_whitespace() || PUNCTUATION.contains(c))
}
