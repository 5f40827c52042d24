//! A game in one line, as the score file and `scores --json` give it.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use super::folder::is_id;
use crate::engine::text::{clock, counted, grouped, printable};
use crate::engine::{Game, Origin, Record, Setup, Status};
use crate::tetris::{Mode, Tetris};
use crate::twenty48::{Tile, Twenty48};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    IntoStaticStr,
    VariantArray,
)]
pub enum GameName {
    #[serde(rename = "2048")]
    #[strum(serialize = "2048")]
    Twenty48,
    #[serde(rename = "tetris")]
    #[strum(serialize = "tetris")]
    Tetris,
}

impl GameName {
    pub fn title(self) -> &'static str {
        match self {
            Self::Twenty48 => "2048",
            Self::Tetris => "Tetris",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum State {
    Saved,
    Finished,
    Abandoned,
}

/// What makes one game of a setup better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ranking {
    Score,
    Time,
    Wins,
    Unranked,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub id: String,
    pub game: GameName,
    /// Games compete for a best when this and `game` are equal.
    pub setup: String,
    /// As text, because a JSON number cannot hold every seed.
    pub seed: String,
    pub started: Timestamp,
    pub played: Timestamp,
    pub state: State,
    pub result: Status,
    pub score: u64,
    pub assisted: bool,
    /// The score reached before the first help.
    pub unassisted_score: u64,
    pub ranking: Ranking,

    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tile: Option<u64>,

    #[serde(skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lines: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pieces: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_ms: Option<u64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub splits_ms: Vec<u64>,
}

/// A game that can be listed among the scores.
pub trait Stored: Game {
    const GAME: GameName;

    fn ranking(setup: &Self::Setup) -> Ranking;
    /// Fills in the figures that only this game has.
    fn add_figures(&self, summary: &mut Summary);
}

impl Summary {
    pub(super) fn new<G: Stored>(
        id: String,
        played: Timestamp,
        record: &Record<G>,
        game: &G,
        unfinished: State,
    ) -> Self {
        let Record { header, setup, .. } = record;
        let helped_from_the_start = header.origin != Origin::Player || setup.is_practice();
        let score_before_help =
            if helped_from_the_start { Some(0) } else { record.score_before_help };
        let mut summary = Self {
            id,
            game: G::GAME,
            setup: header.deal.qualify(setup.describe()),
            seed: header.seed.to_string(),
            started: header.started,
            played,
            state: if game.is_over() { State::Finished } else { unfinished },
            result: game.status(),
            score: game.score(),
            assisted: score_before_help.is_some(),
            unassisted_score: score_before_help.unwrap_or(game.score()),
            ranking: G::ranking(setup),
            moves: None,
            tile: None,
            mode: None,
            lines: None,
            level: None,
            pieces: None,
            time_ms: None,
            splits_ms: Vec::new(),
        };
        game.add_figures(&mut summary);
        summary
    }

    /// Whether its text can be shown as it is, which a line of a damaged file's may not.
    pub(super) fn is_presentable(&self) -> bool {
        let mut texts = [&self.setup, &self.seed].into_iter().chain(&self.mode);
        is_id(&self.id) && texts.all(|text| printable(text) == *text)
    }

    /// The time of a race that was run to its end.
    pub fn finishing_time(&self) -> Option<u64> {
        self.time_ms.filter(|_| self.ranking == Ranking::Time && self.result == Status::Won)
    }

    /// The figure that the game is judged by.
    pub fn headline(&self) -> String {
        self.finishing_time().map_or_else(|| grouped(self.score), |millis| clock(millis, 3))
    }

    /// Such as `Tetris sprint, level 5`.
    pub fn title(&self) -> String {
        format!("{} {}", self.game.title(), printable(&self.setup))
    }

    /// With a star after it if the game was assisted, and else a space.
    pub fn marked_headline(&self) -> String {
        self.headline() + if self.assisted { "*" } else { " " }
    }

    /// In the player's time zone.
    pub fn played_on(&self) -> String {
        TimeZone::system().to_datetime(self.played).date().to_string()
    }

    /// How far the game got.
    pub fn progress(&self) -> String {
        match self.tile {
            Some(tile) => format!("tile {tile}"),
            None => counted(self.lines.unwrap_or(0).into(), "line"),
        }
    }

    /// How the game stands, in a word.
    pub fn outcome(&self) -> &'static str {
        match (self.state, self.result) {
            (State::Saved, _) => "saved",
            (_, Status::Won) => "won",
            (State::Abandoned, _) => "abandoned",
            (State::Finished, _) if self.ranking == Ranking::Wins => "lost",
            (State::Finished, _) => "over",
        }
    }
}

impl Stored for Twenty48 {
    const GAME: GameName = GameName::Twenty48;

    fn ranking(_: &Self::Setup) -> Ranking {
        Ranking::Score
    }

    fn add_figures(&self, summary: &mut Summary) {
        summary.moves = Some(self.moves());
        summary.tile = self.board().largest().map(Tile::value);
    }
}

impl Stored for Tetris {
    const GAME: GameName = GameName::Tetris;

    fn ranking(setup: &Self::Setup) -> Ranking {
        match setup.mode() {
            Mode::Marathon | Mode::Ultra | Mode::Classic => Ranking::Score,
            Mode::Sprint | Mode::Dig => Ranking::Time,
            Mode::Versus => Ranking::Wins,
            Mode::Zen => Ranking::Unranked,
        }
    }

    fn add_figures(&self, summary: &mut Summary) {
        let field = self.player();
        summary.mode = Some(field.mode().to_string());
        summary.lines = Some(field.stats().lines);
        summary.level = Some(field.level());
        summary.pieces = Some(field.stats().pieces);
        summary.time_ms = Some(field.clock());
        if field.mode() == Mode::Sprint {
            summary.splits_ms.clone_from(&field.stats().splits);
        }
    }
}
