//! The figures of a game: those that its mode is about, and those that players compare.

use crate::config::Role;
use crate::engine::text::clock;
use crate::engine::{Game, Status};
use crate::store::Best;
use crate::tetris::{Field, Goal, Ruleset, SPLIT_LINES, Tetris};
use crate::ui::Millis;
use crate::ui::draw::Figure;
use crate::ui::game::Scene;

/// The goal first. The smallest layout shows four.
pub fn main(scene: &Scene<Tetris>) -> Vec<Figure> {
    let (field, stats) = (scene.game.player(), scene.game.player().stats());
    let score = Some(Figure::number("score", stats.score));
    let lines = Some(Figure::number("lines", stats.lines));
    let time = Some(Figure::text("time", time(scene.game, field.clock())));
    let best = scene.best_figure();
    let toward =
        |label, done: u32, goal| Some(Figure::text(label, format!("{}/{goal}", done.min(goal))));
    let figures = match field.goal() {
        Goal::Zen => vec![score, lines, time],
        Goal::Marathon | Goal::Classic => {
            vec![score, Some(Figure::number("level", field.level())), lines, best, time]
        }
        Goal::Sprint { lines: goal } => {
            vec![toward("lines", stats.lines, goal), time, score, split(scene).or(best.clone())]
        }
        Goal::Dig { rows: goal } => {
            vec![toward("dug", field.garbage_cleared(), goal), time, score, best]
        }
        Goal::Ultra { .. } if scene.game.is_over() => vec![score, best, lines, time],
        Goal::Ultra { seconds } => {
            vec![
                Some(Figure::text("left", clock(u64::from(seconds) * 1000 - field.clock(), 1))),
                score,
                best,
                lines,
            ]
        }
        Goal::Versus(_) => {
            let rival = scene.setup.opponent().map(|opponent| Figure::text("beat", opponent));
            vec![rival, Some(Figure::number("attack", stats.attack)), score, best, time]
        }
    };
    figures.into_iter().flatten().collect()
}

/// The details without the clears that have yet to happen.
pub fn live_details(game: &Tetris) -> Vec<Figure> {
    let mut figures = details(game);
    figures.retain(|figure| *figure != Figure::number(figure.label, 0_u64));
    figures
}

/// Rates first, then clears by kind.
fn details(game: &Tetris) -> Vec<Figure> {
    let (field, stats) = (game.player(), game.player().stats());
    // Rates move with the whole seconds, or every key would redraw them.
    let seconds =
        if game.is_over() { field.clock() as f64 / 1000.0 } else { (field.clock() / 1000) as f64 };
    let rate = |label, count: u64, per: f64, decimals: usize| {
        Figure::text(
            label,
            format!("{:.decimals$}", if per > 0.0 { count as f64 / per } else { 0.0 }),
        )
    };
    let speed = [
        rate("pieces/s", stats.pieces, seconds, 2),
        rate("keys/piece", stats.keys_placed, stats.pieces as f64, 1),
    ];
    let kinds = ["singles", "doubles", "triples", "tetrises"];
    let clears = kinds
        .into_iter()
        .zip(stats.plain_clears)
        .map(|(label, count)| Figure::number(label, count));
    let modern = |figures: Vec<Figure>| {
        figures.into_iter().filter(|_| field.mode().rules() == Ruleset::Modern)
    };
    let attack = vec![rate("attack/min", stats.attack, seconds / 60.0, 0)];
    let feats = vec![
        Figure::number("T-spins", stats.t_spins + stats.mini_t_spins),
        Figure::number("perfect", stats.perfect_clears),
        Figure::number("max combo", stats.longest_combo),
        Figure::number("max B2B", stats.longest_back_to_back),
    ];
    speed.into_iter().chain(modern(attack)).chain(clears).chain(modern(feats)).collect()
}

pub fn summary(scene: &Scene<Tetris>) -> Vec<Figure> {
    let mut figures = main(scene);
    let missing =
        [scene.best_figure(), Some(Figure::number("pieces", scene.game.player().stats().pieces))];
    for figure in missing.into_iter().flatten() {
        if !figures.contains(&figure) {
            figures.push(figure);
        }
    }
    figures.extend(details(scene.game));
    figures
}

/// Until the clock on the screen shows another time.
pub fn until_tick(field: &Field) -> Millis {
    let tick = if field.mode().is_timed() { 100 } else { 1000 };
    tick - field.clock() % tick
}

fn time(game: &Tetris, millis: u64) -> String {
    let decimals = match game.status() {
        _ if !game.player().mode().is_timed() => 0,
        Status::Playing => 1,
        Status::Won | Status::Lost => 3,
    };
    clock(millis, decimals)
}

/// How far ahead of the best run, or behind it, the last ten lines ended.
fn split(scene: &Scene<Tetris>) -> Option<Figure> {
    let Best::Time { splits: best, .. } = scene.rival else { return None };
    let stats = scene.game.player().stats();
    let (&own, &best) =
        stats.splits.iter().zip(best).take((stats.lines / SPLIT_LINES) as usize).next_back()?;
    let behind = (own as f64 - best as f64) / 1000.0;
    let role = if own <= best { Role::Accent } else { Role::Danger };
    Some(Figure::text("split", format!("{behind:+.2}")).coloured(role))
}
