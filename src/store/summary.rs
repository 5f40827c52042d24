//! A game in one line, as the score file and `scores --json` give it.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::category::Category;
use super::folder::is_id;
use super::stored::{Race, Stored};
use crate::engine::text::is_printable;
use crate::engine::{
    Game, GameName, Header, Name, Origin, Ranking, Record, Round, Setup, Side, Status,
};
use crate::tetris::Mode;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SaveState {
    Saved,
    Finished,
    Abandoned,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub id: String,
    pub game: GameName,
    /// The setup in words, for people to read.
    pub setup: String,
    /// As text, because a JSON number cannot hold every seed.
    pub seed: String,
    pub started: Timestamp,
    pub played: Timestamp,
    pub state: SaveState,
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
    pub mode: Option<ListedMode>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lines: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pieces: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_ms: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finesse_faults: Option<u64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub splits_ms: Vec<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub race: Option<Race>,
    /// The opponent, if that was a person at another terminal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remote: Option<Name>,
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    pub round: Option<Round>,
    /// Whether the opponent left the match unfinished.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub deserted: bool,

    /// The length of the record that a line was made from, which shows if that has been replaced.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bytes: Option<u64>,

    #[serde(default)]
    pub origin: Origin,
    /// Games compete for a best when this is equal.
    #[serde(default)]
    pub category: Category,
}

/// A later version may have added a mode, whose games are still listed and kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum ListedMode {
    Known(Mode),
    Newer(String),
}

/// A game as it stands, with how it began.
pub(super) struct SummarySource<'a, G: Stored> {
    pub header: &'a Header,
    pub setup: &'a G::Setup,
    pub game: &'a Game<G>,
    pub score_before_help: Option<u64>,
    pub is_deserted: bool,
}

impl<G: Stored> SummarySource<'_, G> {
    /// The game is in the state `unfinished` unless it is over.
    pub fn summary(&self, id: String, played: Timestamp, unfinished: SaveState) -> Summary {
        let Self { header, setup, game, .. } = *self;
        let helped_from_the_start = header.origin != Origin::Player || setup.is_practice();
        let score_before_help =
            if helped_from_the_start { Some(0) } else { self.score_before_help };
        let figures = game.player().figures();
        // A round against a remote person goes on only with its match, and never as a saved game.
        let unfinished = if setup.remote().is_some() { SaveState::Abandoned } else { unfinished };
        Summary {
            id,
            game: G::NAME,
            setup: header.deal.qualify(setup.describe()),
            seed: header.seed.to_string(),
            started: header.started,
            played,
            state: if game.is_over() { SaveState::Finished } else { unfinished },
            result: game.status(),
            score: game.player().score(),
            assisted: score_before_help.is_some(),
            unassisted_score: score_before_help.unwrap_or(game.player().score()),
            ranking: setup.ranking(),
            moves: figures.moves,
            tile: figures.tile,
            mode: figures.mode.map(ListedMode::Known),
            lines: figures.lines,
            level: figures.level,
            pieces: figures.pieces,
            time_ms: figures.time_ms,
            finesse_faults: figures.finesse_faults,
            splits_ms: figures.splits_ms,
            race: figures.race,
            remote: setup.remote(),
            round: header.round,
            deserted: self.is_deserted,
            bytes: None,
            origin: header.origin,
            category: Category::of::<G>(setup, header.deal)
                .played_as(setup.remote().and(header.player)),
        }
    }
}

impl Summary {
    /// Of a record that plays to this game. Without a file it has no id, and is dated by its start.
    pub fn of<G: Stored>(record: &Record<G>, game: &Game<G>, unfinished: SaveState) -> Self {
        let Record { ref header, ref setup, score_before_help, is_deserted, .. } = *record;
        let played = SummarySource { header, setup, game, score_before_help, is_deserted };
        played.summary(String::new(), header.started, unfinished)
    }

    pub(super) fn is_in(&self, mode: Mode) -> bool {
        self.mode == Some(ListedMode::Known(mode))
    }

    /// Whether it is a finished game of Tetris from before the score file gave finesse.
    pub(super) fn lacks_its_finesse(&self) -> bool {
        self.state == SaveState::Finished && self.pieces.is_some() && self.finesse_faults.is_none()
    }

    /// Whether its text can be shown as it is, which a line of a damaged file's may not.
    pub fn is_presentable(&self) -> bool {
        let newer_mode =
            if let Some(ListedMode::Newer(name)) = &self.mode { Some(name) } else { None };
        let texts = [&self.setup, &self.seed].into_iter().chain(newer_mode);
        is_id(&self.id) && texts.chain(self.category.texts()).all(|text| is_printable(text))
    }

    /// `None` in 2048, and for a game that took no time.
    pub(super) fn pieces_a_second(&self) -> Option<f64> {
        Some(self.pieces? as f64 * 1000.0 / self.time_ms.filter(|&millis| millis > 0)? as f64)
    }

    /// The time of a race that was run to its end.
    pub fn finishing_time(&self) -> Option<u64> {
        self.time_ms.filter(|_| self.ranking == Ranking::Time && self.result == Status::Won)
    }

    /// What counts toward a best: the score before any help, or the time of an unassisted race.
    pub fn ranked_figure(&self) -> Option<u64> {
        match self.ranking {
            Ranking::Score => Some(self.unassisted_score).filter(|&score| score > 0),
            Ranking::Time => self.finishing_time().filter(|_| !self.assisted),
            Ranking::Wins | Ranking::Unranked => None,
        }
    }

    /// Whether it is ranked, and has had no help.
    pub fn is_clean(&self) -> bool {
        !self.assisted && self.ranking != Ranking::Unranked
    }

    /// Whether it could still set a best or a win, which help would take from it.
    pub fn is_at_stake(&self) -> bool {
        self.state == SaveState::Saved && self.is_clean()
    }

    /// Whether it goes toward a tally. One between two people of the same name would be nobody's.
    pub(super) fn is_tallied(&self) -> bool {
        let is_own = self.origin == Origin::Player && !self.category.practice;
        let has_namesakes = self.remote.is_some() && self.remote == self.category.player();
        self.ranking == Ranking::Wins && is_own && !has_namesakes
    }

    /// Whether a round was won, if it counts at all. Help forfeits a win, but neither help nor
    /// walking away escapes a loss. Between two terminals, a link may only have dropped.
    pub fn round_won(&self) -> Option<bool> {
        if !self.is_tallied() || self.state == SaveState::Saved {
            return None;
        }
        if self.remote.is_some() && self.result == Status::Playing {
            return None;
        }
        let won = self.result == Status::Won;
        (!won || !self.assisted).then_some(won)
    }

    /// Who won the match, if this is the round that settled one.
    pub fn match_winner(&self) -> Option<Side> {
        self.round?.match_winner(self.result.winner())
    }

    /// Whether it is a run that was given up, or a race that ended short of its goal.
    pub fn is_aborted(&self) -> bool {
        let fell_short = match self.ranking {
            Ranking::Score => self.state == SaveState::Abandoned,
            Ranking::Time => self.state != SaveState::Saved,
            Ranking::Wins | Ranking::Unranked => false,
        };
        fell_short && self.result != Status::Won
    }
}
