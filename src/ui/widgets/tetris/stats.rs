//! The figures of a game: those that its mode is about, and those that players compare.

use crate::config::Role;
use crate::engine::Game;
use crate::engine::text::clock;
use crate::store::Best;
use crate::tetris::{Goal, Ruleset, Tetris};
use crate::ui::widgets::{GameView, Stat};

/// The goal first. The smallest layout shows four.
pub fn main(view: &GameView<Tetris>) -> Vec<Stat> {
    let (field, stats) = (view.game.player(), view.game.player().stats());
    let score = Some(Stat::number("score", stats.score));
    let lines = Some(Stat::number("lines", stats.lines));
    let (time, best) = (Some(time(view.game)), view.best_stat());
    let toward =
        |label, done: u32, goal| Some(Stat::text(label, format!("{}/{goal}", done.min(goal))));
    let shown = match field.goal() {
        Goal::Zen => vec![score, lines, time],
        Goal::Marathon | Goal::Classic => {
            vec![score, Some(Stat::number("level", field.level())), lines, best, time]
        }
        Goal::Sprint { lines } => {
            vec![toward("lines", stats.lines, lines), time, score, split(view).or(best)]
        }
        Goal::Dig { rows } => vec![toward("dug", field.garbage_cleared(), rows), time, score, best],
        Goal::Ultra { .. } if view.game.is_over() => vec![score, best, lines, time],
        Goal::Ultra { .. } => {
            let left = field.time_left().map(|left| Stat::text("left", clock(left.into(), 1)));
            vec![left, score, best, lines]
        }
        Goal::Versus(opponent) => {
            let attack = Some(Stat::number("attack", stats.attack));
            vec![Some(Stat::text("versus", opponent)), attack, score, best, time]
        }
    };
    shown.into_iter().flatten().collect()
}

/// The rates, then the clears that have happened.
pub fn details(game: &Tetris) -> Vec<Stat> {
    let (field, stats) = (game.player(), game.player().stats());
    // Rates move with the whole seconds, or every key would redraw them.
    let millis = if game.is_over() { field.clock() } else { field.clock() / 1000 * 1000 };
    let seconds = millis as f64 / 1000.0;
    let rate = |label, count: u64, per: f64, decimals: usize| {
        let rate = if per > 0.0 { count as f64 / per } else { 0.0 };
        Stat::text(label, format!("{rate:.decimals$}"))
    };
    let mut details = vec![
        rate("pieces/s", stats.pieces, seconds, 2),
        rate("keys/piece", stats.keys_placed, stats.pieces as f64, 1),
    ];
    let clears = ["singles", "doubles", "triples", "tetrises"];
    let mut counts: Vec<_> = clears.into_iter().zip(stats.plain_clears).collect();
    if field.mode().rules() == Ruleset::Modern {
        details.push(rate("attack/min", stats.attack, seconds / 60.0, 0));
        counts.extend([
            ("T-spins", stats.t_spins + stats.mini_t_spins),
            ("perfect", stats.perfect_clears),
            ("max combo", stats.longest_combo),
            ("max B2B", stats.longest_back_to_back),
        ]);
    }
    let happened = counts.into_iter().filter(|&(_, count)| count > 0);
    details.extend(happened.map(|(label, count)| Stat::number(label, count)));
    details
}

fn time(game: &Tetris) -> Stat {
    let decimals = match (game.player().mode().is_timed(), game.is_over()) {
        (false, _) => 0,
        (true, false) => 1,
        (true, true) => 3,
    };
    Stat::text("time", clock(game.clock(), decimals))
}

/// How far ahead of the best run, or behind it, the last ten lines ended.
fn split(view: &GameView<Tetris>) -> Option<Stat> {
    let Best::Time { splits: best, .. } = view.previous_best else { return None };
    let (&own, &best) = view.game.player().stats().splits.iter().zip(best).next_back()?;
    let behind = (own as f64 - best as f64) / 1000.0;
    let role = if own <= best { Role::Accent } else { Role::Danger };
    Some(Stat::text("split", format!("{behind:+.2}")).highlighted(role))
}
