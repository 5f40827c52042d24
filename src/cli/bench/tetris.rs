//! The Tetris benchmark: attack, top-outs and time a piece.

use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;

use super::estimate::{Estimate, ratio};
use super::options::{BenchFlags, game_count, whole_number};
use super::report::{Report, RunInfo, row};
use super::runner::{PlayedGames, play_games};
use crate::engine::Rules;
use crate::engine::text::grouped;
use crate::play::{Match, Playable, Workers};
use crate::terminal::Glyphs;
use crate::tetris::{Mode, Setup, Tetris};

/// Keeps a game's count of lines within 32 bits.
const MOST_PIECES: u64 = 1_000_000_000;

#[derive(Debug, clap::Args)]
pub struct Trial {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 10, allow_negative_numbers = true)]
    #[arg(value_parser = game_count)]
    games: u64,
    /// How many pieces each game lasts
    #[arg(long, value_name = "N", default_value_t = 1000, allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| whole_number(text, 1..=MOST_PIECES))]
    pieces: u64,
    #[command(flatten)]
    pub options: BenchFlags,
}

struct GameStats {
    pieces: u64,
    lines: u64,
    attack: u64,
    topped_out: bool,
}

#[derive(Debug, Serialize)]
pub struct Results {
    #[serde(flatten)]
    heading: RunInfo,
    pieces: u64,
    lines: u64,
    topouts: u64,
    attack: u64,
    attack_per_piece: f64,
    /// From the spread between games.
    attack_per_piece_ci95: f64,
    cpu_ms_per_piece: f64,
}

impl Trial {
    pub fn run(&self, stop: &AtomicBool) -> anyhow::Result<Results> {
        let series = play_games(self.games, &self.options, stop, |seed| self.play(seed, stop))?;
        Ok(self.figures(&series))
    }

    /// Each game has a bot of its own, so that nothing carries over from another.
    fn play(&self, seed: u64, stop: &AtomicBool) -> GameStats {
        let bot = Tetris::bot(self.options.strength, &Workers::Inline);
        let game = Match::between_bots(&Setup::standard(Mode::Marathon), seed, [bot], |field| {
            field.turns() >= self.pieces || stop.load(Ordering::Relaxed)
        });
        let stats = game.player().stats();
        GameStats {
            pieces: stats.pieces,
            lines: stats.lines.into(),
            attack: stats.attack,
            topped_out: game.is_over(),
        }
    }

    fn figures(&self, PlayedGames { outcomes, cpu }: &PlayedGames<GameStats>) -> Results {
        let total = |figure: fn(&GameStats) -> u64| outcomes.iter().map(figure).sum();
        let (pieces, attack) = (total(|game| game.pieces), total(|game| game.attack));
        let rates = outcomes.iter().map(|game| ratio(game.attack as f64, game.pieces));
        Results {
            heading: RunInfo::new(Tetris::NAME, outcomes.len() as u64, self.games, &self.options),
            pieces,
            lines: total(|game| game.lines),
            topouts: total(|game| game.topped_out.into()),
            attack,
            attack_per_piece: ratio(attack as f64, pieces),
            attack_per_piece_ci95: Estimate::of(rates).ci95,
            cpu_ms_per_piece: ratio(cpu.as_secs_f64() * 1000.0, pieces),
        }
    }
}

impl Report for Results {
    fn heading(&self) -> &RunInfo {
        &self.heading
    }

    fn figures(&self, glyphs: Glyphs) -> Vec<String> {
        let [mean, ci95] =
            [self.attack_per_piece, self.attack_per_piece_ci95].map(|rate| format!("{rate:.3}"));
        vec![
            row("Attack a piece", &self.heading.with_interval(&mean, &ci95, glyphs)),
            row("Pieces", &grouped(self.pieces)),
            row("Lines", &grouped(self.lines)),
            row("Top-outs", &grouped(self.topouts)),
            row("CPU a piece", &format!("{:.3} ms", self.cpu_ms_per_piece)),
        ]
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use serde_json::{json, to_value};

    use super::super::{Bench, parse};
    use super::*;

    fn trial(flags: &str) -> Trial {
        let Ok(Bench::Tetris(trial)) = parse(&format!("tetris {flags}")) else { panic!("{flags}") };
        trial
    }

    #[test]
    fn the_text_adds_up_the_games() {
        let outcomes = vec![
            GameStats { pieces: 1000, lines: 398, attack: 700, topped_out: false },
            GameStats { pieces: 250, lines: 80, attack: 150, topped_out: true },
        ];
        let figures =
            trial("--games 3").figures(&PlayedGames { outcomes, cpu: Duration::from_secs(5) });
        let expected = "\
tetris bot, normal: stopped after 2 of 3 games from seed 1

Attack a piece  0.680 ± 0.635 (95% interval)
Pieces          1,250
Lines           478
Top-outs        1
CPU a piece     4.000 ms";
        assert_eq!(figures.text(Glyphs::Unicode), expected);
    }

    #[test]
    fn the_json_of_no_games_has_every_field() {
        let expected = json!({
            "game": "tetris", "games": 0, "games_asked": 10, "seed": "9", "strength": "normal",
            "pieces": 0, "lines": 0, "topouts": 0, "attack": 0,
            "attack_per_piece": 0.0, "attack_per_piece_ci95": 0.0, "cpu_ms_per_piece": 0.0,
        });
        assert_eq!(to_value(trial("--seed 9").run(&true.into()).unwrap()).unwrap(), expected);
    }

    #[test]
    fn the_result_does_not_depend_on_the_threads() {
        let [alone, shared] = [1, 3].map(|threads| {
            let flags = format!("--games 3 --strength fast --pieces 30 --threads {threads}");
            let figures = trial(&flags).run(&false.into()).unwrap();
            (figures.pieces, figures.lines, figures.attack)
        });
        assert_eq!(alone, shared);
        assert_eq!(alone.0, 90);
    }
}
