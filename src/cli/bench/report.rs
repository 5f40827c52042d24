//! The parts that the reports of the benchmarks are made of.

use serde::Serialize;

use super::options::BenchFlags;
use crate::engine::GameName;
use crate::engine::text::{counted, grouped};
use crate::terminal::Glyphs;

/// A result that is serialised for scripts and laid out for people.
pub trait Report: Serialize {
    fn heading(&self) -> &RunInfo;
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
pub struct RunInfo {
    game: GameName,
    /// Those that were finished.
    games: u64,
    games_asked: u64,
    /// A string, since a JSON number cannot hold every seed.
    seed: String,
    strength: &'static str,
}

impl RunInfo {
    pub fn new(game: GameName, games: u64, games_asked: u64, options: &BenchFlags) -> Self {
        let (seed, strength) = (options.seed.to_string(), options.strength.into());
        Self { game, games, games_asked, seed, strength }
    }

    pub fn games(&self) -> u64 {
        self.games
    }

    /// A mean, and its interval if there are games enough for one.
    pub fn with_interval(&self, mean: &str, ci95: &str, glyphs: Glyphs) -> String {
        match self.games {
            ..2 => mean.into(),
            _ => format!("{mean} {} {ci95} (95% interval)", glyphs.choose("±", "+/-")),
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

const BAR_WIDTH: usize = 30;

/// A rate as a bar and a percentage. Both are full only for all, and empty only for none.
pub fn bar(rate: f64, glyphs: Glyphs) -> String {
    let (full, empty) = (glyphs.choose("█", "#"), glyphs.choose("·", "."));
    let filled = share(rate, BAR_WIDTH);
    let percent = share(rate, 1000) as f64 / 10.0;
    format!("{}{} {percent:5.1}%", full.repeat(filled), empty.repeat(BAR_WIDTH - filled))
}

fn share(rate: f64, whole: usize) -> usize {
    let nearest = (rate * whole as f64).round() as usize;
    nearest.clamp(usize::from(rate > 0.0), whole - usize::from(rate < 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_hides_neither_one_loss_nor_one_success() {
        assert_eq!(bar(1.0, Glyphs::Ascii), "############################## 100.0%");
        assert_eq!(bar(0.9999, Glyphs::Ascii), "#############################.  99.9%");
        assert_eq!(bar(0.0001, Glyphs::Ascii), "#.............................   0.1%");
        assert_eq!(bar(0.0, Glyphs::Ascii), "..............................   0.0%");
    }

    #[test]
    fn unicode_bars_are_solid() {
        assert_eq!(bar(0.5, Glyphs::Unicode), "███████████████···············  50.0%");
    }
}
