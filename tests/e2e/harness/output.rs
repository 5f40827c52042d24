//! The control sequences in what a program wrote, and the modes that they leave on.

use std::collections::BTreeSet;

/// `ESC [`, parameters, and a last letter.
#[derive(Debug, PartialEq, Eq)]
pub struct Sequence<'a> {
    pub parameters: &'a str,
    pub ending: char,
}

pub fn sequences(output: &str) -> impl Iterator<Item = Sequence<'_>> {
    output.split("\x1b[").skip(1).filter_map(|rest| {
        let (at, ending) = rest.char_indices().find(|(_, c)| ('@'..='~').contains(c))?;
        Some(Sequence { parameters: &rest[..at], ending })
    })
}

/// The modes that are not as a terminal starts, such as `?1049h` or `>15u`.
pub fn changed_modes(output: &str) -> BTreeSet<String> {
    // Wrapping, the cursor, and the wheel as arrow keys.
    const ON_AT_FIRST: [&str; 3] = ["?7", "?25", "?1007"];
    let (mut modes, mut keyboard_flags) = (BTreeSet::new(), Vec::new());
    for Sequence { parameters, ending } in sequences(output) {
        match (parameters.chars().next(), ending) {
            (Some('?'), 'h' | 'l') => {
                let change = if ON_AT_FIRST.contains(&parameters) { 'l' } else { 'h' };
                let mode = format!("{parameters}{change}");
                _ = if ending == change { modes.insert(mode) } else { modes.remove(&mode) };
            }
            (_, 't') if parameters == "22;0" => _ = modes.insert("title".into()),
            (_, 't') if parameters == "23;0" => _ = modes.remove("title"),
            (Some('>'), 'u') => keyboard_flags.push((modes.contains("?1049h"), parameters)),
            // Each of the two screens has a stack of its own.
            (Some('<'), 'u') => {
                keyboard_flags.pop_if(|(alternate, _)| *alternate == modes.contains("?1049h"));
            }
            _ => {}
        }
    }
    modes.extend(keyboard_flags.iter().map(|(_, flags)| format!("{flags}u")));
    modes
}
