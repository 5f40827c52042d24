//! The 2048 benchmark: score, tiles reached and time a move.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;

use super::estimate::{Estimate, rate_interval, ratio};
use super::options::{BenchFlags, game_count};
use super::report::{Report, RunInfo, bar, row};
use super::runner::{PlayedGames, play_games};
use crate::engine::Rules;
use crate::engine::text::grouped;
use crate::play::{Match, Playable, Workers};
use crate::terminal::Glyphs;
use crate::twenty48::{Board, SMALLEST_GOAL, Setup, Size, Tile, Twenty48};

/// The most that 4x4 can make. A larger board would take hours to pass it.
const LARGEST_GOAL: u64 = 131_072;
/// The rates go at least this far, so that a script can rely on their keys.
const ALWAYS_LISTED: u64 = 32_768;
/// Nine cells have no room to make more.
const ALWAYS_LISTED_ON_3X3: u64 = 1024;

#[derive(Debug, clap::Args)]
pub struct Trial {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100, allow_negative_numbers = true)]
    #[arg(value_parser = game_count)]
    games: u64,
    /// End each game as soon as it makes this tile
    #[arg(long, value_name = "TILE", value_parser = goal_tile, allow_negative_numbers = true)]
    until: Option<Tile>,
    /// Cells along a side, 3 to 8; from 5 up a game can last for hours without --until [default: 4]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    size: Option<Size>,
    /// Start every game from this position, top row first, such as '2 2 4 0/0 0 0 0/0 0 0 0/0 0 0 8'
    #[arg(long, value_name = "ROWS", allow_hyphen_values = true, conflicts_with = "size")]
    board: Option<Board>,
    #[command(flatten)]
    pub options: BenchFlags,
}

fn goal_tile(text: &str) -> Result<Tile, String> {
    let value = text.trim().parse().ok();
    let tile = value.filter(|value| (SMALLEST_GOAL..=LARGEST_GOAL).contains(value));
    tile.and_then(Tile::from_value).ok_or_else(|| {
        format!("give a power of two from {SMALLEST_GOAL} to {LARGEST_GOAL}, such as 2048")
    })
}

struct GameStats {
    score: u64,
    moves: u64,
    largest: u64,
}

#[derive(Debug, Serialize)]
pub struct Results {
    #[serde(flatten)]
    heading: RunInfo,
    size: usize,
    board: Option<String>,
    until: Option<u64>,
    mean_score: f64,
    score_ci95: f64,
    median_score: u64,
    best_score: u64,
    /// For each tile: how many games made it, their share, and the 95% interval of that.
    made: BTreeMap<u64, u64>,
    reach: BTreeMap<u64, f64>,
    reach_interval: BTreeMap<u64, [f64; 2]>,
    moves: u64,
    cpu_ms_per_move: f64,
}

impl Trial {
    pub fn run(&self, stop: &AtomicBool) -> anyhow::Result<Results> {
        let series = play_games(self.games, &self.options, stop, |seed| self.play(seed, stop))?;
        Ok(self.figures(&series))
    }

    fn setup(&self) -> Setup {
        match self.board {
            Some(board) => Setup::practice(board),
            None => Setup::fresh(self.size.unwrap_or_default()),
        }
    }

    /// Each game has a bot of its own, so that nothing carries over from another.
    fn play(&self, seed: u64, stop: &AtomicBool) -> GameStats {
        let bot = Twenty48::bot(self.options.strength, &Workers::Inline);
        let game = Match::between_bots(&self.setup(), seed, [bot], |field| {
            let has_goal = self.until.is_some_and(|goal| field.board().largest() >= Some(goal));
            has_goal || stop.load(Ordering::Relaxed)
        });
        let field = game.player();
        let largest = field.board().largest().map_or(0, Tile::value);
        GameStats { score: field.score(), moves: field.turns(), largest }
    }

    fn figures(&self, PlayedGames { outcomes, cpu }: &PlayedGames<GameStats>) -> Results {
        let mut scores: Vec<u64> = outcomes.iter().map(|game| game.score).collect();
        scores.sort_unstable();
        let score = Estimate::of(scores.iter().map(|&score| score as f64));
        let moves = outcomes.iter().map(|game| game.moves).sum();
        let games = outcomes.len() as u64;
        let made = self.games_that_made(outcomes);
        let (mut reach, mut reach_interval) = (BTreeMap::new(), BTreeMap::new());
        for (&tile, &count) in &made {
            reach.insert(tile, ratio(count as f64, games));
            reach_interval.insert(tile, rate_interval(count, games));
        }
        Results {
            heading: RunInfo::new(Twenty48::NAME, games, self.games, &self.options),
            size: self.setup().size().get(),
            board: self.board.map(|board| board.to_string()),
            until: self.until.map(Tile::value),
            mean_score: score.mean,
            score_ci95: score.ci95,
            median_score: median(&scores),
            best_score: scores.last().copied().unwrap_or(0),
            made,
            reach,
            reach_interval,
            moves,
            cpu_ms_per_move: ratio(cpu.as_secs_f64() * 1000.0, moves),
        }
    }

    /// For each tile worth listing, how many games made it.
    fn games_that_made(&self, outcomes: &[GameStats]) -> BTreeMap<u64, u64> {
        let setup = self.setup();
        let mut first = setup.goal.value();
        let mut last = if setup.size().get() == 3 { ALWAYS_LISTED_ON_3X3 } else { ALWAYS_LISTED };
        for tile in outcomes.iter().map(|game| game.largest).chain(self.until.map(Tile::value)) {
            first = first.min(tile);
            last = last.max(tile);
        }
        let mut made = BTreeMap::new();
        for exponent in first.ilog2()..=last.ilog2() {
            let tile = 1 << exponent;
            made.insert(tile, outcomes.iter().filter(|game| game.largest >= tile).count() as u64);
        }
        made
    }
}

fn median(sorted: &[u64]) -> u64 {
    match sorted.len() {
        0 => 0,
        count => sorted[(count - 1) / 2].midpoint(sorted[count / 2]),
    }
}

impl Report for Results {
    fn heading(&self) -> &RunInfo {
        &self.heading
    }

    fn figures(&self, glyphs: Glyphs) -> Vec<String> {
        let [mean, ci95] = [self.mean_score, self.score_ci95].map(|n| grouped(n.round() as u64));
        let mut lines = Vec::new();
        if let Some(board) = &self.board {
            lines.push(row("Position", board));
        } else if self.size != Size::default().get() {
            lines.push(row("Size", &format!("{0}x{0}", self.size)));
        }
        lines.extend([
            row("Mean score", &self.heading.with_interval(&mean, &ci95, glyphs)),
            row("Median score", &grouped(self.median_score)),
            row("Best score", &grouped(self.best_score)),
            row("Moves", &grouped(self.moves)),
            row("CPU a move", &format!("{:.3} ms", self.cpu_ms_per_move)),
            String::new(),
        ]);
        for (&tile, &rate) in &self.reach {
            lines.push(row(&format!("Made {tile}"), &bar(rate, glyphs)));
            if self.until == Some(tile) {
                break;
            }
        }
        if let Some(until) = self.until {
            lines.extend([String::new(), self.successes(until)]);
        }
        lines
    }
}

impl Results {
    /// The exact count, since a chart cannot tell one loss in 10,000 games from ten.
    fn successes(&self, tile: u64) -> String {
        let (made, games) = (grouped(self.made[&tile]), grouped(self.heading.games()));
        let [least, most] = self.reach_interval[&tile].map(|rate| 100.0 * rate);
        format!("{made} of {games} made {tile}: {least:.2}% to {most:.2}% (95% interval)")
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

    fn figures(flags: &str, games: &[(u64, u64)]) -> Results {
        let outcome = |&(score, largest)| GameStats { score, moves: 1000, largest };
        let outcomes = games.iter().map(outcome).collect();
        trial(flags).figures(&PlayedGames { outcomes, cpu: Duration::from_secs(1) })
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
Made 4096       ###############...............  50.0%

1 of 2 made 4096: 9.45% to 90.55% (95% interval)";
        assert_eq!(figures.text(Glyphs::Ascii), expected);
    }

    #[test]
    fn the_json_of_one_game_has_every_field() {
        let (all, none) = (rate_interval(1, 1), rate_interval(0, 1));
        let expected = json!({
            "game": "2048", "games": 1, "games_asked": 1, "seed": "1", "strength": "normal",
            "size": 4, "board": null, "until": null, "mean_score": 60_000.0, "score_ci95": 0.0,
            "median_score": 60_000, "best_score": 60_000,
            "made": {"2048": 1, "4096": 1, "8192": 0, "16384": 0, "32768": 0},
            "reach_interval": {"2048": all, "4096": all, "8192": none, "16384": none, "32768": none},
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
    fn a_small_board_is_named_and_charted_from_its_own_goal() {
        let text = figures("--games 1 --size 3", &[(5000, 512)]).text(Glyphs::Ascii);
        assert!(text.contains("\nSize            3x3\n"), "{text}");
        let chart = "\n
Made 256        ############################## 100.0%
Made 512        ############################## 100.0%
Made 1024       ..............................   0.0%";
        assert!(text.ends_with(chart), "{text}");
    }

    #[test]
    fn games_start_from_the_given_position() {
        let flags = "--games 3 --strength fast --until 512 --board 256,256,8/4,2,4/2,4,2";
        let figures = trial(flags).run(&false.into()).unwrap();
        assert_eq!((figures.size, figures.moves, figures.made[&512]), (3, 3, 3));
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
