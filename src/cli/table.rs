//! A table of text, for people to read.

use textwrap::core::display_width;

use self::Column::{Left, Right};

/// A column's heading, and the side that its text keeps to.
pub enum Column {
    Left(&'static str),
    Right(&'static str),
}

/// The headings, and under them a line for each row. A column that no row fills is left out.
pub fn table<const N: usize>(
    columns: [Column; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> String {
    let headings = columns.each_ref().map(|(Left(text) | Right(text))| text.to_string());
    let rows: Vec<_> = std::iter::once(headings).chain(rows).collect();
    let mut lines = vec![String::new(); rows.len()];
    for (index, column) in columns.iter().enumerate() {
        if rows.len() > 1 && rows[1..].iter().all(|row| row[index].is_empty()) {
            continue;
        }
        let width = rows.iter().map(|row| display_width(&row[index])).max().unwrap_or(0);
        for (line, row) in lines.iter_mut().zip(&rows) {
            let (text, gap) = (&row[index], " ".repeat(width - display_width(&row[index])));
            *line += &match column {
                Left(_) => format!("{text}{gap}  "),
                Right(_) => format!("{gap}{text}  "),
            };
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect()
}
