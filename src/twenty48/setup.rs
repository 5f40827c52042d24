//! What is chosen before the first move.

use super::notation::{LARGEST_TILE, parse_board};
use super::{Board, Size, Tile};
use crate::engine::text::ungrouped;
use crate::engine::{self, FieldError, Fields, Name, Opponent, Ranking, Timing};

/// A game can start with a 4, so that would be no goal.
pub const SMALLEST_GOAL: u64 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub start: FirstBoard,
    /// The tile that wins.
    pub goal: Tile,
    /// The opponent in a race.
    pub remote: Option<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstBoard {
    Fresh(Size),
    Practice(Board),
}

#[derive(Debug, thiserror::Error)]
#[error("the goal is a power of two from {SMALLEST_GOAL} to {LARGEST_TILE}, such as 512")]
pub struct GoalError;

pub fn parse_goal(text: &str) -> Result<Tile, GoalError> {
    let value = ungrouped(text).filter(|value| (SMALLEST_GOAL..=LARGEST_TILE).contains(value));
    value.and_then(Tile::from_value).ok_or(GoalError)
}

impl Setup {
    pub fn fresh(size: Size) -> Self {
        Self { start: FirstBoard::Fresh(size), goal: size.goal(), remote: None }
    }

    pub fn race(size: Size, opponent: Name) -> Self {
        Self { goal: size.race_goal(), remote: Some(opponent), ..Self::fresh(size) }
    }

    pub fn practice(board: Board) -> Self {
        Self { start: FirstBoard::Practice(board), goal: board.size().goal(), remote: None }
    }

    pub fn size(&self) -> Size {
        match self.start {
            FirstBoard::Fresh(size) => size,
            FirstBoard::Practice(board) => board.size(),
        }
    }

    /// The goal, unless it is the standard one for the size.
    fn own_goal(&self) -> Option<Tile> {
        (self.goal != self.size().goal()).then_some(self.goal)
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self::fresh(Size::default())
    }
}

impl engine::Setup for Setup {
    fn to_fields(&self) -> Fields {
        let fields = Fields::default()
            .with("goal", self.own_goal())
            .with(Opponent::REMOTE_FIELD, self.remote);
        match self.start {
            FirstBoard::Fresh(size) => fields.with("size", Some(size)),
            FirstBoard::Practice(board) => fields.with("board", Some(board)),
        }
    }

    fn from_fields(mut fields: Fields) -> Result<Self, FieldError> {
        let standard = match fields.take("board", parse_board)? {
            Some(board) => Self::practice(board),
            None => Self::fresh(fields.require("size", str::parse)?),
        };
        let goal = fields.take("goal", parse_goal)?.unwrap_or(standard.goal);
        let remote = fields.take(Opponent::REMOTE_FIELD, str::parse)?;
        fields.finish()?;
        Ok(Self { goal, remote, ..standard })
    }

    fn describe(&self) -> String {
        let is_usual = |&goal: &Tile| self.remote.is_some() && goal == self.size().race_goal();
        let goal = self.own_goal().filter(|goal| !is_usual(goal));
        let goal = goal.map(|goal| format!(", to {goal}")).unwrap_or_default();
        let practice = if self.is_practice() { ", practice" } else { "" };
        let race = self.remote.map(|name| format!(", against {name}")).unwrap_or_default();
        // One tally covers the races of every size, and its title is that of the standard one.
        let is_standard_race = self.remote.is_some() && self.size() == Self::default().size();
        let size = if is_standard_race { "race".into() } else { format!("{0}x{0}", self.size()) };
        format!("{size}{goal}{race}{practice}")
    }

    fn blurb(&self) -> String {
        format!("Slide and merge up to {}", self.goal)
    }

    fn describe_match(&self) -> String {
        format!("A {0}x{0} race to {1}", self.size(), self.goal)
    }

    fn timing(&self) -> Timing {
        Timing::TurnBased
    }

    fn ranking(&self) -> Ranking {
        if self.remote.is_some() { Ranking::Wins } else { Ranking::Score }
    }

    fn allows_undo(&self) -> bool {
        true
    }

    fn opponent(&self) -> Option<Opponent> {
        self.remote.map(Opponent::Remote)
    }

    fn is_practice(&self) -> bool {
        matches!(self.start, FirstBoard::Practice(_))
    }
}
