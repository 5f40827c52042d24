//! Turns a window's name, as tmux or GNU screen reports it, into the word that sets it again.

/// The letters that follow a backslash in a name that tmux keeps, and what they stand for.
const TMUX_ESCAPES: (&[u8], &[u8]) = (b"\\$abfnrtv", b"\\$\x07\x08\x0c\n\r\t\x0b");

/// tmux expands `#` in a name, except before the `[` of a style, and takes a final `;` for the end
/// of a command.
pub fn for_tmux(reported: &str) -> String {
    let name = unescaped(reported);
    let mut word = String::new();
    for (at, character) in name.char_indices() {
        let rest = &name[at..];
        if character == '#' && !rest.trim_start_matches('#').starts_with('[') {
            word.push('#');
        } else if rest == ";" {
            word.push('\\');
        }
        word.push(character);
    }
    word
}

/// tmux escapes a name as it takes it, so it would escape its own escapes.
fn unescaped(reported: &str) -> String {
    let (mut name, mut rest) = (Vec::new(), reported.as_bytes());
    while let Some(&first) = rest.first() {
        let (byte, length) = tmux_escape(rest).unwrap_or((first, 1));
        name.push(byte);
        rest = &rest[length..];
    }
    String::from_utf8_lossy(&name).into()
}

/// The byte that the escape at the start of a text stands for, and its length.
fn tmux_escape(text: &[u8]) -> Option<(u8, usize)> {
    let (letters, meanings) = TMUX_ESCAPES;
    let code = text.strip_prefix(b"\\")?;
    match letters.iter().position(|letter| code.first() == Some(letter)) {
        Some(index) => Some((meanings[index], 2)),
        None => Some((u8::from_str_radix(str::from_utf8(code.get(..3)?).ok()?, 8).ok()?, 4)),
    }
}

/// screen reads `\`, `$` and `^` in any word, and a title need not be UTF-8.
pub fn for_screen(name: &[u8]) -> String {
    let quoted = |&byte: &u8| match byte {
        b'\\' | b'$' | b'^' | b'"' | 0x80.. => format!("\\{byte:03o}"),
        _ => char::from(byte).into(),
    };
    name.iter().map(quoted).collect()
}
