//! Reading a game off the text of a screen.

use std::fmt;

const WELL_ROWS: usize = 22;
const WELL_COLUMNS: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Screen(pub String);

impl Screen {
    pub fn has(&self, text: &str) -> bool {
        self.0.contains(text)
    }

    /// The column and row where a text starts.
    pub fn find(&self, text: &str) -> Option<(u16, u16)> {
        let column = |row: &str| Some(row[..row.find(text)?].chars().count() as u16);
        self.0.lines().zip(0..).find_map(|(row, y)| Some((column(row)?, y)))
    }

    /// The number beside a label in a table, or else the one under it, in a pane of the standard size.
    pub fn figure(&self, label: &str) -> Option<u64> {
        let (x, y) = self.find(label)?;
        let beside = self.0.split_once(label)?.1.lines().next()?;
        if self.has("NEXT") && beside.starts_with("   ") {
            let digits = beside.trim_start().split(|c: char| !c.is_ascii_digit()).next()?;
            return digits.parse().ok();
        }
        let under = self.0.lines().nth(usize::from(y) + 1)?.chars();
        let text: String = under.take(usize::from(x) + label.len()).collect();
        text.split_whitespace().last()?.replace(',', "").parse().ok()
    }

    /// The leftmost column and the top row of a kind of piece, in a well drawn without colour.
    /// Row 0 is the higher of the two above the well.
    pub fn piece(&self, letter: char) -> Option<(usize, usize)> {
        let (wall, floor) = self.find("└────────────────────┘")?;
        let rows = self.0.lines().skip(usize::from(floor).checked_sub(WELL_ROWS)?).take(WELL_ROWS);
        let cells = rows.enumerate().filter_map(|(y, row)| {
            let mut cells = row.chars().skip(usize::from(wall) + 1).step_by(2).take(WELL_COLUMNS);
            Some((cells.position(|cell| cell == letter)?, y))
        });
        cells.reduce(|(left, top), (x, _)| (left.min(x), top))
    }
}

impl fmt::Display for Screen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
