//! What a locked piece is worth, in points and in attack.

use serde::{Deserialize, Serialize};

use super::{Facing, Kind, Piece, Rotation, Ruleset};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Spin {
    None,
    Mini,
    Full,
}

impl Spin {
    /// Judges a piece that has just rotated with the kick of this index.
    pub fn of(
        piece: Piece,
        rotation: Rotation,
        kick: usize,
        is_filled: impl Fn(i8, i8) -> bool,
    ) -> Self {
        if piece.kind != Kind::T || piece.rules == Ruleset::Classic {
            return Self::None;
        }
        let corners = [(-1, 1), (1, 1), (1, -1), (-1, -1)];
        let filled = corners.map(|(dx, dy)| is_filled(piece.x + dx, piece.y + dy));
        // The corners run clockwise, as the facings do.
        let corner = |facing: Facing| filled[facing as usize];
        let beside_point =
            corner(piece.facing) && corner(piece.facing.rotated(Rotation::Clockwise));
        let fifth_kick = rotation != Rotation::Half && kick == 4;
        match filled.into_iter().filter(|&filled| filled).count() {
            0..3 => Self::None,
            _ if beside_point || fifth_kick => Self::Full,
            _ => Self::Mini,
        }
    }
}

/// What earlier locks carry over to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Chain {
    /// Locks in a row that cleared lines.
    pub clears: u32,
    /// Four-line clears and T-spin clears since the last plain clear.
    pub difficult: u32,
}

impl Chain {
    /// Adds a lock to the chain, and says what it counts as.
    pub fn extend(&mut self, lines: u32, spin: Spin, perfect: bool) -> Clear {
        if lines == 0 {
            self.clears = 0;
            return Clear { lines, spin, perfect, back_to_back: false, combo: 0 };
        }
        let difficult = lines == 4 || spin != Spin::None;
        self.difficult = if difficult { self.difficult + 1 } else { 0 };
        self.clears += 1;
        Clear { lines, spin, perfect, back_to_back: self.difficult > 1, combo: self.clears - 1 }
    }
}

/// The result of a lock, which may have cleared no line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clear {
    pub lines: u32,
    pub spin: Spin,
    pub perfect: bool,
    pub back_to_back: bool,
    /// 0 for the first clear in a row.
    pub combo: u32,
}

impl Clear {
    /// The modern points at level 1.
    pub fn points(self) -> u64 {
        let base = match self.spin {
            Spin::None => self.by_lines(&[0, 100, 300, 500, 800]),
            Spin::Mini => self.by_lines(&[100, 200, 400]),
            Spin::Full => self.by_lines(&[400, 800, 1200, 1600]),
        };
        let perfect = match self {
            Self { perfect: false, .. } => 0,
            Self { lines: 4, back_to_back: true, .. } => 3200,
            _ => self.by_lines(&[0, 800, 1200, 1800, 2000]),
        };
        let chained = if self.back_to_back { base * 3 / 2 } else { base };
        u64::from(chained + perfect) + 50 * u64::from(self.combo)
    }

    /// The classic points at level 0.
    pub fn classic_points(self) -> u64 {
        self.by_lines(&[0, 40, 100, 300, 1200]).into()
    }

    /// The lines of garbage that it sends.
    pub fn attack(self) -> u32 {
        const COMBO: [u32; 11] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4];
        if self.perfect {
            return 10;
        }
        let base = match self.spin {
            Spin::None => self.by_lines(&[0, 0, 1, 2, 4]),
            Spin::Mini => self.by_lines(&[0, 0, 1]),
            Spin::Full => self.by_lines(&[0, 2, 4, 6]),
        };
        base + u32::from(self.back_to_back) + COMBO.get(self.combo as usize).unwrap_or(&5)
    }

    fn by_lines(self, table: &[u32]) -> u32 {
        table[(self.lines as usize).min(table.len() - 1)]
    }
}
