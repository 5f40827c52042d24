//! What the reports of both benchmarks have in common.

use serde::Serialize;

use super::options::Options;
use crate::engine::text::{counted, grouped};
use crate::terminal::Glyphs;

/// A result that is serialised for scripts and laid out for people.
pub trait Report: Serialize {
    fn heading(&self) -> &Heading;
    /// The lines below the heading. At least one game was finished.
    fn figures(&self, glyphs: Glyphs) -> Vec<String>;

    fn text(&self, glyphs: Glyphs) -> String {
        let heading = self.heading();
        match heading.games {
            0 => heading.text(),
            _ => format!("{}\n\n{}", heading.text(), self.figures(glyphs).join("\n")),
        }
    }
}

/// What was measured.
#[derive(Debug, Serialize)]
pub struct Heading {
    game: &'static str,
    /// Those that were finished.
    games: u64,
    games_asked: u64,
    /// A string, since a JSON number cannot hold every seed.
    seed: String,
    strength: &'static str,
}

impl Heading {
    pub fn new(game: &'static str, games: u64, games_asked: u64, options: &Options) -> Self {
        let (seed, strength) = (options.seed.to_string(), options.strength.into());
        Self { game, games, games_asked, seed, strength }
    }

    pub fn games(&self) -> u64 {
        self.games
    }

    /// A mean, and its interval if there are games enough for one.
    pub fn with_interval(&self, mean: &str, ci95: &str, glyphs: Glyphs) -> String {
        match (self.games, glyphs) {
            (..2, _) => mean.into(),
            (_, Glyphs::Ascii) => format!("{mean} +/- {ci95} (95% interval)"),
            (_, Glyphs::Unicode) => format!("{mean} ± {ci95} (95% interval)"),
        }
    }

    fn text(&self) -> String {
        let Self { game, seed, strength, .. } = self;
        let mut games = counted(self.games_asked, "game");
        if self.games < self.games_asked {
            games = format!("stopped after {} of {games}", grouped(self.games));
        }
        format!("{game} bot, {strength}: {games} from seed {seed}")
    }
}

pub fn row(label: &str, figure: &str) -> String {
    format!("{label:<16}{figure}")
}
