//! Why one placement is worse than another, in facts that can be seen in the well.

use std::fmt;

use super::stack::Stack;
use crate::tetris::Sight;
use crate::tetris::bot::Choice;

/// A stack of this many rows leaves little room to move a piece.
const TALL: u8 = 15;
/// A surface is jagged when its steps add up to this, and to this much more than they need.
const JAGGED: u32 = 16;
const NEEDLESSLY_JAGGED: u32 = 5;

/// Each is true of the placement that was made, and less so of the better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The search finds no way to place all the previews.
    TopsOut,
    BlocksWell,
    /// So many more empty cells are covered than before.
    CoversHoles(u32),
    StacksHigh,
    /// The better placement clears a row of garbage.
    LeavesGarbage,
    BuriesHole,
    /// The better placement fills a hole, or opens it to the sky.
    LeavesHole,
    /// More than one gap now needs an I.
    MakesDeepGap,
    Jagged,
}

impl Reason {
    /// The plainest difference between two placements. `None` if nothing is wrong with the one
    /// that was played, however much more the other would score.
    pub fn find(sight: &Sight, played: Choice, best: Choice) -> Option<Self> {
        let before = Stack::before(sight);
        let (own, better) = (Stack::after(sight, played), Stack::after(sight, best));
        let is_worse_in =
            |measure: fn(&Stack) -> u32| measure(&own) > measure(&before).max(measure(&better));

        if is_worse_in(Stack::holes) {
            let is_covered = |x| own.holes_in(x) > before.holes_in(x).max(better.holes_in(x));
            if before.well().is_some_and(is_covered) {
                Some(Self::BlocksWell)
            } else {
                Some(Self::CoversHoles(own.holes() - before.holes()))
            }
        } else if own.height() >= TALL && own.height() > better.height() {
            Some(Self::StacksHigh)
        } else if own.garbage() == before.garbage() && better.garbage() < before.garbage() {
            Some(Self::LeavesGarbage)
        } else if is_worse_in(Stack::blocks_over_holes) {
            Some(Self::BuriesHole)
        } else if own.holes() >= before.holes() && better.holes() < before.holes() {
            Some(Self::LeavesHole)
        } else if own.deep_gaps() > 1 && is_worse_in(|stack| stack.deep_gaps() as u32) {
            Some(Self::MakesDeepGap)
        } else if own.roughness() >= JAGGED.max(better.roughness() + NEEDLESSLY_JAGGED) {
            Some(Self::Jagged)
        } else {
            None
        }
    }

    /// How much of the cost is put down to this reason. The lesser flaws are often a matter of
    /// plan or taste, and then most of the cost is only the bot's preference.
    pub fn weight(self) -> f32 {
        match self {
            Self::TopsOut | Self::BlocksWell | Self::CoversHoles(_) | Self::StacksHigh => 1.0,
            _ => 0.4,
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TopsOut => write!(f, "leaves no room for the next pieces"),
            Self::BlocksWell => write!(f, "blocks the well"),
            Self::CoversHoles(1) => write!(f, "leaves a covered hole"),
            Self::CoversHoles(cells) => write!(f, "covers {cells} empty cells"),
            Self::StacksHigh => write!(f, "leaves the stack near the top"),
            Self::LeavesGarbage => write!(f, "misses a chance to clear garbage"),
            Self::BuriesHole => write!(f, "buries a hole deeper"),
            Self::LeavesHole => write!(f, "misses a chance to mend a hole"),
            Self::MakesDeepGap => write!(f, "makes another gap that only an I can fill"),
            Self::Jagged => write!(f, "leaves the surface jagged"),
        }
    }
}
