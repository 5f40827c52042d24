//! The lines of a record, which may end in LF, CRLF or CR.

pub struct Line<'a> {
    pub number: usize,
    /// Where its bytes are, with its line end.
    pub start: usize,
    pub end: usize,
    /// Trimmed, or `None` if it is not UTF-8.
    pub text: Option<&'a str>,
}

/// The lines that are not blank, whatever mail or an editor did to their ends.
pub struct Lines<'a> {
    bytes: &'a [u8],
    offset: usize,
    number: usize,
}

impl<'a> Lines<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let mark = "\u{feff}".as_bytes();
        Self { bytes, offset: if bytes.starts_with(mark) { mark.len() } else { 0 }, number: 0 }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        loop {
            let start = self.offset;
            let line = self.bytes[start..].split_inclusive(is_line_end).next()?;
            self.offset += line.len();
            if line.ends_with(b"\r") && self.bytes.get(self.offset) == Some(&b'\n') {
                self.offset += 1;
            }
            self.number += 1;
            let text = str::from_utf8(line).ok().map(str::trim);
            if text != Some("") {
                return Some(Line { number: self.number, start, end: self.offset, text });
            }
        }
    }
}

pub fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
