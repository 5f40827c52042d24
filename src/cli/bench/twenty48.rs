//! The 2048 benchmark: score, tiles reached and time a move.

use std::collections::BTreeMap;
use std::iter;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;

use super::chart::bar;
use super::estimate::{Estimate, ratio};
use super::options::{Options, game_count};
use super::report::{Heading, Report, row};
use super::runner::{Series, play_series};
use crate::engine::Game;
use crate::engine::text::grouped;
use crate::play::{Match, Playable, Workers};
use crate::terminal::Glyphs;
use crate::twenty48::{Setup, Size, Tile, Twenty48};

/// A game can start with a 4.
const SMALLEST_GOAL: u64 = 8;
/// Sixteen cells have no room to make more.
const LARGEST_TILE: u64 = 131_072;
/// The rates go at least this far, so that a script can rely on their keys.
const ALWAYS_LISTED: u64 = 32_768;

#[derive(Debug, clap::Args)]
pub struct Trial {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100, allow_negative_numbers = true)]
    #[arg(value_parser = game_count)]
    games: u64,
    /// End each game as soon as it makes this tile
    #[arg(long, value_name = "TILE", value_parser = goal_tile, allow_negative_numbers = true)]
    until: Option<Tile>,
    #[command(flatten)]
    pub options: Options,
}

fn goal_tile(text: &str) -> Result<Tile, String> {
    let value = text.trim().parse().ok();
    let tile = value.filter(|value| (SMALLEST_GOAL..=LARGEST_TILE).contains(value));
    tile.and_then(Tile::from_value).ok_or_else(|| {
        format!("give a power of two from {SMALLEST_GOAL} to {LARGEST_TILE}, such as 2048")
    })
}

struct Outcome {
    score: u64,
    moves: u64,
    largest: u64,
}

#[derive(Debug, Serialize)]
pub struct Figures {
    #[serde(flatten)]
    heading: Heading,
    until: Option<u64>,
    mean_score: f64,
    score_ci95: f64,
    median_score: u64,
    best_score: u64,
    /// For each tile, the share of games that made it.
    reach: BTreeMap<u64, f64>,
    moves: u64,
    cpu_ms_per_move: f64,
}

impl Trial {
    pub fn run(&self, stop: &AtomicBool) -> anyhow::Result<Figures> {
        let series = play_series(self.games, &self.options, stop, |seed| self.play(seed, stop))?;
        Ok(self.figures(&series))
    }

    /// Each game has a bot of its own, so that nothing carries over from another.
    fn play(&self, seed: u64, stop: &AtomicBool) -> Outcome {
        let game = Twenty48::new(&Setup::default(), seed);
        let bot = Twenty48::bot(self.options.strength, &Workers::Inline);
        let game = Match::between_bots(game, [bot], |game| {
            let has_goal = self.until.is_some_and(|goal| game.board().largest() >= Some(goal));
            has_goal || stop.load(Ordering::Relaxed)
        });
        let largest = game.board().largest().map_or(0, Tile::value);
        Outcome { score: game.score(), moves: game.moves(), largest }
    }

    fn figures(&self, Series { outcomes, cpu }: &Series<Outcome>) -> Figures {
        let mut scores: Vec<u64> = outcomes.iter().map(|game| game.score).collect();
        scores.sort_unstable();
        let score = Estimate::of(scores.iter().map(|&score| score as f64));
        let moves = outcomes.iter().map(|game| game.moves).sum();
        let heading =
            Heading::new(Twenty48::NAME, outcomes.len() as u64, self.games, &self.options);
        Figures {
            heading,
            until: self.until.map(Tile::value),
            mean_score: score.mean,
            score_ci95: score.ci95,
            median_score: median(&scores),
            best_score: scores.last().copied().unwrap_or(0),
            reach: self.reach(outcomes),
            moves,
            cpu_ms_per_move: ratio(cpu.as_secs_f64() * 1000.0, moves),
        }
    }

    fn reach(&self, outcomes: &[Outcome]) -> BTreeMap<u64, f64> {
        let largest = || outcomes.iter().map(|game| game.largest);
        let until = self.until.map(Tile::value);
        let first = largest().chain(until).fold(Size::default().goal().value(), u64::min);
        let last = largest().chain(until).fold(ALWAYS_LISTED, u64::max);
        let rate = |tile| {
            let made = largest().filter(|&largest| largest >= tile).count();
            ratio(made as f64, outcomes.len() as u64)
        };
        let tiles = iter::successors(Some(first), |&tile| (tile < last).then_some(2 * tile));
        tiles.map(|tile| (tile, rate(tile))).collect()
    }
}

fn median(sorted: &[u64]) -> u64 {
    match sorted.len() {
        0 => 0,
        count => sorted[(count - 1) / 2].midpoint(sorted[count / 2]),
    }
}

impl Report for Figures {
    fn heading(&self) -> &Heading {
        &self.heading
    }

    fn figures(&self, glyphs: Glyphs) -> Vec<String> {
        let [mean, ci95] = [self.mean_score, self.score_ci95].map(|n| grouped(n.round() as u64));
        let totals = [
            row("Mean score", &self.heading.with_interval(&mean, &ci95, glyphs)),
            row("Median score", &grouped(self.median_score)),
            row("Best score", &grouped(self.best_score)),
            row("Moves", &grouped(self.moves)),
            row("CPU a move", &format!("{:.3} ms", self.cpu_ms_per_move)),
            String::new(),
        ];
        let rates = self.reach.range(..=self.until.unwrap_or(LARGEST_TILE));
        let chart = rates.map(|(tile, &rate)| row(&format!("Made {tile}"), &bar(rate, glyphs)));
        totals.into_iter().chain(chart).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use serde_json::{json, to_value};

    use super::super::{Bench, parse};
    use super::*;

    fn trial(flags: &str) -> Trial {
        let Ok(Bench::Twenty48(trial)) = parse(&format!("2048 {flags}")) else { panic!("{flags}") };
        trial
    }

    fn figures(flags: &str, games: &[(u64, u64)]) -> Figures {
        let outcome = |&(score, largest)| Outcome { score, moves: 1000, largest };
        let outcomes = games.iter().map(outcome).collect();
        trial(flags).figures(&Series { outcomes, cpu: Duration::from_secs(1) })
    }

    #[test]
    fn the_text_has_the_figures_and_a_chart() {
        let figures = figures("--games 2 --until 4096", &[(50_000, 4096), (16_000, 1024)]);
        let expected = "\
2048 bot, normal: 2 games from seed 1

Mean score      33,000 +/- 216,002 (95% interval)
Median score    33,000
Best score      50,000
Moves           2,000
CPU a move      0.500 ms

Made 1024       ############################## 100.0%
Made 2048       ###############...............  50.0%
Made 4096       ###############...............  50.0%";
        assert_eq!(figures.text(Glyphs::Ascii), expected);
    }

    #[test]
    fn the_json_of_one_game_has_every_field() {
        let expected = json!({
            "game": "2048", "games": 1, "games_asked": 1, "seed": "1", "strength": "normal",
            "until": null, "mean_score": 60_000.0, "score_ci95": 0.0,
            "median_score": 60_000, "best_score": 60_000,
            "reach": {"2048": 1.0, "4096": 1.0, "8192": 0.0, "16384": 0.0, "32768": 0.0},
            "moves": 1000, "cpu_ms_per_move": 1.0,
        });
        assert_eq!(to_value(figures("--games 1", &[(60_000, 4096)])).unwrap(), expected);
    }

    #[test]
    fn a_run_stopped_at_once_says_so_and_has_zeros_for_figures() {
        let figures = trial("--games 5").run(&true.into()).unwrap();
        let text = figures.text(Glyphs::Ascii);
        assert_eq!(text, "2048 bot, normal: stopped after 0 of 5 games from seed 1");
        let json = to_value(figures).unwrap();
        for pointer in ["/mean_score", "/score_ci95", "/reach/2048", "/cpu_ms_per_move"] {
            assert_eq!(json.pointer(pointer), Some(&json!(0.0)), "{pointer}");
        }
    }

    #[test]
    fn the_result_does_not_depend_on_the_threads() {
        let [alone, shared] = [1, 3].map(|threads| {
            let flags = format!("--games 4 --strength fast --until 128 --threads {threads}");
            let figures = trial(&flags).run(&false.into()).unwrap();
            (figures.mean_score, figures.moves, figures.reach)
        });
        assert_eq!(alone, shared);
        assert_eq!((alone.2[&128], alone.2[&256]), (1.0, 0.0));
    }
}
