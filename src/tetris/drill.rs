//! The finesse drill: a target on an empty floor for each piece, to reach with the fewest presses.

use std::cmp::Reverse;
use std::fmt;
use std::sync::Arc;

use super::finesse::{Presses, ShortestWay};
use super::{FinesseFault, Kind, Move, Piece, Ruleset, Tetris};
use crate::engine::text::clock;
use crate::engine::{Random, Rules};

/// Gives targets a random stream of their own, so that they do not follow the order of the bag.
const TARGET_STREAM: u64 = 0x6669_6e65_7373_6521;

/// Why a piece has to be placed again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    WrongPlace,
    TooManyPresses(FinesseFault),
}

impl Miss {
    pub fn fault(self) -> Option<FinesseFault> {
        match self {
            Self::WrongPlace => None,
            Self::TooManyPresses(fault) => Some(fault),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    random: Random,
    /// The targets in order, where they are not left to chance.
    chosen: Arc<[&'static ShortestWay]>,
    target: &'static ShortestWay,
    /// Of the last try at this target.
    miss: Option<Miss>,
    reached: u32,
    first_time: u32,
}

impl Drill {
    pub(super) fn new(seed: u64, first: Kind) -> Self {
        let mut random = Random::new(seed ^ TARGET_STREAM);
        let target = choose_target(&mut random, first);
        Self { random, chosen: Arc::default(), target, miss: None, reached: 0, first_time: 0 }
    }

    /// Makes these places its targets. The queue must deal their pieces in the same order.
    pub(super) fn aim_at(&mut self, places: &[Piece]) {
        self.chosen = places.iter().copied().filter_map(ShortestWay::to).collect();
        self.set_target_for(self.target().kind);
    }

    pub fn target(&self) -> Piece {
        self.target.end
    }

    /// The fewest presses to the target, without the drop.
    pub fn right_keys(&self) -> &'static [Move] {
        &self.target.moves
    }

    pub fn miss(&self) -> Option<Miss> {
        self.miss
    }

    /// How many targets are done.
    pub fn reached(&self) -> u32 {
        self.reached
    }

    /// How many of those took only one try.
    pub fn first_time(&self) -> u32 {
        self.first_time
    }

    /// Judges a piece that has been dropped.
    pub(super) fn judge(&mut self, piece: Piece, presses: Presses) -> Option<Miss> {
        let is_first_try = self.miss.is_none();
        self.miss = if piece.footprint() == self.target().footprint() {
            presses.compare(self.target).map(Miss::TooManyPresses)
        } else {
            Some(Miss::WrongPlace)
        };
        if self.miss.is_none() {
            self.reached += 1;
            self.first_time += u32::from(is_first_try);
        }
        self.miss
    }

    pub(super) fn set_target_for(&mut self, kind: Kind) {
        let chosen = self.chosen.get(self.reached as usize).copied();
        self.target = chosen.unwrap_or_else(|| choose_target(&mut self.random, kind));
    }
}

fn choose_target(random: &mut Random, kind: Kind) -> &'static ShortestWay {
    let routes = ShortestWay::all(Ruleset::Modern, kind);
    &routes[random.below(routes.len())]
}

/// How a finished round went. Of two with the same targets the greater is the better, so a clean
/// round beats any faster one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DrillResult {
    pub targets: u32,
    pub first_time: u32,
    millis: Reverse<u64>,
}

impl DrillResult {
    /// `None` unless the field is a drill that has been played to its end.
    pub fn of(field: &Tetris) -> Option<Self> {
        let &Drill { reached, first_time, .. } = field.drill().filter(|_| field.has_finished())?;
        Some(Self { targets: reached, first_time, millis: Reverse(field.clock()) })
    }
}

/// Such as `38/40 0:52`.
impl fmt::Display for DrillResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{} {}", self.first_time, self.targets, clock(self.millis.0, 0))
    }
}
