//! A game's summary in the words and figures that lists show.

use jiff::tz::TimeZone;

use super::stored::{Race, Ranking};
use super::summary::{State, Summary};
use crate::engine::Status;
use crate::engine::text::{counted, printable};
use crate::tetris::Mode;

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

    /// In the player's time zone.
    pub fn played_on(&self) -> String {
        TimeZone::system().to_datetime(self.played).date().to_string()
    }

    /// The day and the time of day, in the player's time zone.
    pub fn played_at(&self) -> String {
        let at = TimeZone::system().to_datetime(self.played);
        format!("{} {:02}:{:02}", at.date(), at.hour(), at.minute())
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
            (State::Saved, _) => "saved",
            (_, Status::Won) => "won",
            (_, Status::Drawn) => "drawn",
            (State::Abandoned, _) if self.remote.is_some() => "unfinished",
            (State::Abandoned, _) => "abandoned",
            (State::Finished, _) if self.ranking == Ranking::Wins => "lost",
            (State::Finished, _) => "over",
        }
    }
}
