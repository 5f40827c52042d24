//! Text in columns.

pub enum Column {
    Left(&'static str),
    Right(&'static str),
}

/// The headings, and under them a line for each row.
pub fn table<const N: usize>(columns: [Column; N], rows: Vec<[String; N]>) -> String {
    let headings =
        columns.each_ref().map(|(Column::Left(text) | Column::Right(text))| text.to_string());
    let rows = [vec![headings], rows].concat();
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0)
    });
    let mut table = String::new();
    for row in &rows {
        let mut line = String::new();
        for ((text, column), &width) in row.iter().zip(&columns).zip(&widths) {
            line += &match column {
                Column::Left(_) => format!("{text:width$}  "),
                Column::Right(_) => format!("{text:>width$}  "),
            };
        }
        table += line.trim_end();
        table.push('\n');
    }
    table
}
