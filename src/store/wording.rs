//! A game in words, for a row of the scores, a list or a result.

use jiff::tz::TimeZone;

use super::stored::Race;
use super::{Best, SaveState, ScoreRow, Summary};
use crate::engine::text::{clock, counted, grouped, printable};
use crate::engine::{Ranking, Side, Status, scoreline};
use crate::tetris::Mode;

pub const NOW_ASSISTED: &str = "this game is not over, so it now counts as assisted";

/// The stealth theme avoids the words that would give a game away.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Vocabulary {
    Usual,
    Stealth,
}

impl Vocabulary {
    fn word(self, usual: &'static str, stealthy: &'static str) -> &'static str {
        if self == Self::Usual { usual } else { stealthy }
    }
}

/// What a contest was played for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prize {
    Game,
    Round,
    Match,
}

/// Such as `You win!` for a player, or `ann wins the round` for those who know both sides by name.
pub fn verdict(winner: Option<Side>, names: Option<[&str; 2]>, prize: Prize) -> String {
    let prize = match prize {
        Prize::Game => "",
        Prize::Round => " the round",
        Prize::Match => " the match",
    };
    match (winner, names) {
        (None, _) => "A draw".into(),
        (Some(Side::Opponent), None) => format!("You lose{prize}"),
        (Some(Side::Player), None) => format!("You win{prize}!"),
        (Some(side), Some(names)) => format!("{} wins{prize}!", names[side]),
    }
}

pub struct RowWords<'a> {
    /// The row's game, or the latest of its aborted runs.
    pub game: &'a Summary,
    /// Empty outside the top ten.
    pub place: String,
    pub result: String,
    pub reached: String,
    /// Why the result is not what it seems.
    pub remark: Option<&'static str>,
}

impl RowWords<'_> {
    /// For a table with one column for both, where a remark matters more than what was reached.
    pub fn detail(&self) -> String {
        self.remark.unwrap_or(&self.reached).into()
    }
}

impl ScoreRow {
    pub fn words<'a>(&self, games: &'a [Summary], vocabulary: Vocabulary) -> RowWords<'a> {
        match *self {
            Self::Top { place, game, figure } => RowWords {
                place: place.to_string(),
                result: games[game].ranking.show(figure),
                remark: games[game].assisted.then_some("before help"),
                ..games[game].words(vocabulary)
            },
            Self::Points { place, game, points, days } => RowWords {
                place: place.to_string(),
                result: grouped(points),
                reached: counted(days, "day"),
                ..games[game].words(vocabulary)
            },
            Self::Wins { place, game, won, played } => RowWords {
                place: place.to_string(),
                result: scoreline([won, played - won]),
                reached: String::new(),
                ..games[game].words(vocabulary)
            },
            Self::Game(game) => games[game].words(vocabulary),
            Self::Aborted(ref runs) => RowWords {
                result: "aborted".into(),
                reached: counted(runs.len() as u64, "run"),
                remark: None,
                ..games[runs[0]].words(vocabulary)
            },
        }
    }
}

impl Ranking {
    /// What [`RowWords::reached`] tells of a game that is ranked so.
    pub fn reached_heading(self) -> &'static str {
        match self {
            Self::Time => "speed",
            Self::Wins => "lasted",
            Self::Score | Self::Unranked => "reached",
        }
    }
}

impl Summary {
    /// The figure that the game is judged by, or how far an unfinished race got, such as `4/18`.
    pub fn headline(&self) -> String {
        match (self.finishing_time(), self.race) {
            (Some(millis), _) => Ranking::Time.show(millis),
            (None, Some(Race { done, goal })) => format!("{done}/{goal}"),
            (None, None) => Ranking::Score.show(self.score),
        }
    }

    /// Such as `Tetris sprint, level 5`.
    pub fn title(&self) -> String {
        format!("{} {}", self.game.title(), printable(&self.setup))
    }

    /// With a star after it if the game was assisted, and else a space.
    pub fn marked_headline(&self) -> String {
        self.headline() + if self.assisted { "*" } else { " " }
    }

    /// A match is judged by its outcome, and any other game by its figure.
    pub fn result_in_brief(&self) -> String {
        match self.ranking {
            Ranking::Wins if self.remote.is_some() && self.state == SaveState::Abandoned => {
                "no result".into()
            }
            Ranking::Wins => self.outcome().into(),
            _ => self.marked_headline().trim_end().into(),
        }
    }

    /// In the player's time zone, and in a format of `strftime`.
    pub fn played_as(&self, format: &str) -> String {
        TimeZone::system().to_datetime(self.played).strftime(format).to_string()
    }

    pub fn played_on(&self) -> String {
        self.played_as("%F")
    }

    /// How far the game got.
    pub fn progress(&self) -> String {
        match (self.tile, self.race) {
            (Some(tile), _) => format!("tile {tile}"),
            (_, Some(race)) if self.is_in(Mode::Dig) => counted(race.done.into(), "row"),
            _ => counted(self.lines.unwrap_or(0).into(), "line"),
        }
    }

    /// How the game stands, in a word.
    pub fn outcome(&self) -> &'static str {
        match (self.state, self.result) {
            (SaveState::Saved, _) => "saved",
            (_, Status::Won) => "won",
            (_, Status::Drawn) => "drawn",
            (SaveState::Abandoned, _) if self.remote.is_some() => "unfinished",
            (SaveState::Abandoned, _) => "abandoned",
            (SaveState::Finished, _) if self.ranking == Ranking::Wins => "lost",
            (SaveState::Finished, _) => "over",
        }
    }

    /// Its words in a row of its own.
    fn words(&self, vocabulary: Vocabulary) -> RowWords<'_> {
        let reached = match (self.finishing_time(), self.pieces_a_second(), self.tile) {
            _ if self.ranking == Ranking::Wins => match self.moves {
                Some(moves) => counted(moves, vocabulary.word("move", "step")),
                None => clock(self.time_ms.unwrap_or(0), 0),
            },
            (Some(_), Some(speed), _) => {
                format!("{speed:.2}{}", vocabulary.word(" PPS", "/s"))
            }
            (_, _, Some(tile)) if vocabulary == Vocabulary::Stealth => {
                format!("max {}", grouped(tile))
            }
            _ => self.progress(),
        };
        let remark = match self.state {
            SaveState::Finished if self.is_aborted() => {
                Some(vocabulary.word("topped out", "failed"))
            }
            // The result of a match already says how it stands.
            SaveState::Saved if self.ranking != Ranking::Wins => Some(self.outcome()),
            _ if self.is_aborted() => Some(self.outcome()),
            _ => self.assisted.then_some("assisted"),
        };
        RowWords {
            game: self,
            place: String::new(),
            result: self.result_in_brief(),
            reached,
            remark,
        }
    }

    /// Such as `2048 4x4: tile 256, over, assisted`.
    pub fn description(&self) -> String {
        let help = if self.assisted && self.ranked_figure().is_some() {
            &format!(". {} counts, from before help", grouped(self.unassisted_score))
        } else if self.assisted {
            ", assisted"
        } else {
            ""
        };
        format!("{}: {}, {}{help}", self.title(), self.progress(), self.outcome())
    }

    /// How it compares with the best of the other games of its category.
    pub fn compared_with(&self, best: &Best) -> String {
        let seconds = |millis: u64| format!("{}.{:03}s", millis / 1000, millis % 1000);
        match (best, self.ranked_figure()) {
            (_, Some(figure)) if self.assisted => {
                format!("Assisted: {} counts, from before the help", grouped(figure))
            }
            _ if self.assisted => "Assisted: no best".into(),
            (Best::None, Some(_)) => "Your first result".into(),
            (&Best::Score(best), Some(score)) if score > best => {
                format!("A new best, by {}", grouped(score - best))
            }
            (&Best::Score(best), Some(score)) if score < best => {
                format!("{} short of your best, {}", grouped(best - score), grouped(best))
            }
            (&Best::Time { millis: best, .. }, Some(time)) if time < best => {
                format!("A new best, by {}", seconds(best - time))
            }
            (&Best::Time { millis: best, .. }, Some(time)) if time > best => {
                format!("{} behind your best, {}", seconds(time - best), clock(best, 3))
            }
            (_, Some(_)) => "Level with your best".into(),
            (Best::None, None) => String::new(),
            (best, None) => format!("Your best is {best}"),
        }
    }
}
