//! The figures of a game: those that its mode is about, and what it comes to.

use crate::config::Role;
use crate::engine::text::clock;
use crate::engine::{Rules, Status, Timing};
use crate::store::Best;
use crate::tetris::{Drill, Goal, Levels, SPLIT_LINES, Task, Tetris};
use crate::ui::widgets::game_view::Figure;
use crate::ui::widgets::{GameResult, GameView, Stat};

/// A result lists no more splits than this, evenly spaced.
const MOST_SPLITS: usize = 4;
const BOTH_SIDES: [Figure<Tetris>; 3] = [
    ("sent", |field| field.stats().attack.to_string()),
    ("APM", |field| format!("{:.0}", field.attack_a_minute())),
    ("PPS", |field| format!("{:.2}", field.pieces_a_second())),
];

/// The one figure that the mode is about.
pub fn lead(view: &GameView<Tetris>) -> Stat {
    let (skin, field, stats) = (view.skin, view.field, view.field.stats());
    match field.goal() {
        Goal::Endless | Goal::Seconds(_) => view.score_stat(),
        Goal::Lines(lines) => Stat::out_of("lines", stats.lines, lines),
        Goal::Garbage(rows) => {
            Stat::out_of(skin.word("dug", "rows"), field.garbage_cleared(), rows)
        }
        Goal::Targets(targets) => Stat::out_of("done", targets_reached(field), targets),
        Goal::Puzzle(_) => {
            let left = field.pieces_left().unwrap_or_default();
            Stat::number(skin.word("pieces", "left"), left as u64)
        }
        Goal::Versus(_) => Stat::number("sent", stats.attack),
    }
}

/// The other figures that matter to the mode. The smallest layout shows three.
pub fn supporting(view: &GameView<Tetris>) -> Vec<Stat> {
    let (skin, field, stats) = (view.skin, view.field, view.field.stats());
    let best = view.best_stat();
    let lines = Some(Stat::number("lines", stats.lines));
    let time = Some(Stat::time("time", field.clock(), is_timed(field).into()));
    // Rates move with the whole seconds, or every key would redraw them.
    let seconds = (field.clock() / 1000) as f64;
    let pps = Some(Stat::rate(skin.word("PPS", "rate"), stats.pieces, seconds, 2));
    let mut shown = match field.goal() {
        Goal::Endless if field.mode().spec().levels == Levels::Fixed => vec![lines, best, time],
        Goal::Endless => {
            let level = Stat::number(skin.word("level", "stage"), field.level());
            vec![Some(level), lines, best, time]
        }
        Goal::Lines(_) => vec![time, split(view).or(best), pps],
        Goal::Garbage(_) => vec![time, best, pps],
        Goal::Seconds(_) => {
            vec![field.time_left().map(|left| Stat::time("left", left.into(), 1)), best, pps]
        }
        Goal::Targets(_) => vec![Some(Stat::number("misses", misses(field))), time],
        Goal::Puzzle(Task::TSpinLines(goal)) => {
            vec![Some(Stat::out_of("lines", stats.t_spin_lines, goal))]
        }
        Goal::Puzzle(Task::PerfectClear | Task::NoGarbage) => Vec::new(),
        Goal::Versus(_) => {
            let apm = Stat::rate(skin.word("APM", "/min"), stats.attack, seconds / 60.0, 0);
            vec![Some(apm), pps, time, best]
        }
    };
    shown.push(view.setup.own_delay().map(|delay| Stat::text("delay", format!("{delay}s"))));
    shown.into_iter().flatten().collect()
}

/// The lead and the supporting figures, for a layout that shows them alike.
pub fn all(view: &GameView<Tetris>) -> Vec<Stat> {
    [vec![lead(view)], supporting(view)].concat()
}

fn is_timed(field: &Tetris) -> bool {
    field.mode().spec().timing == Timing::Stopwatch
}

fn targets_reached(field: &Tetris) -> u32 {
    field.drill().map_or(0, Drill::reached)
}

fn misses(field: &Tetris) -> u64 {
    field.stats().pieces - u64::from(targets_reached(field))
}

/// How far ahead of the best run, or behind it, the last ten lines ended.
fn split(view: &GameView<Tetris>) -> Option<Stat> {
    let Best::Time { splits: best, .. } = view.previous_best else { return None };
    let (&own, &best) = view.field.stats().splits.iter().zip(best).next_back()?;
    let role = if own <= best { Role::Good } else { Role::Danger };
    Some(Stat::text("split", gap(own, best)).highlighted(role))
}

fn gap(own: u64, best: u64) -> String {
    format!("{:+.2}", (own as f64 - best as f64) / 1000.0)
}

pub fn result(view: &GameView<Tetris>) -> GameResult {
    let (field, stats) = (view.field, view.field.stats());
    let time = Stat::time("time", field.clock(), if is_timed(field) { 3 } else { 0 });
    if let Some(mut result) = view.contest_result(time.clone(), &BOTH_SIDES) {
        // Under the figures of two people at one keyboard, they would be nobody's.
        result.stats.extend(feats(field).into_iter().filter(|_| !view.game.is_shared()));
        return result;
    }
    let lines = Stat::number("lines", stats.lines);
    let (title, headline, shown) = match (field.goal(), view.game.status()) {
        (Goal::Lines(_) | Goal::Garbage(_), Status::Won) => ("Finished!", time, splits(view)),
        (Goal::Lines(_) | Goal::Garbage(_), _) => ("Game over", lead(view), vec![time]),
        (Goal::Puzzle(_), Status::Won) => ("Solved!", time, Vec::new()),
        (Goal::Puzzle(task), _) => ("Out of pieces", shortfall(field, task), Vec::new()),
        (Goal::Targets(targets), _) => {
            let first_time = field.drill().map_or(0, Drill::first_time);
            let misplaced = misses(field) - stats.finesse_faults;
            let misses = [("wrong place", misplaced), ("too many keys", stats.finesse_faults)];
            let shown = misses.into_iter().map(|(label, count)| Stat::number(label, count));
            (
                "Finished!",
                Stat::out_of("first try", first_time, targets),
                shown.chain([time]).collect(),
            )
        }
        (Goal::Seconds(_), Status::Won) => ("Time is up", view.score_stat(), vec![lines]),
        _ => (
            "Game over",
            view.score_stat(),
            vec![lines, Stat::number("level", field.level()), time],
        ),
    };
    let is_success = view.game.status() == Status::Won;
    let remark = match field.goal() {
        Goal::Targets(_) => "at the first try".into(),
        Goal::Puzzle(_) if !is_success => headline.label.to_string(),
        _ => String::new(),
    };
    let stats = [shown, handling(field), feats(field)].concat();
    GameResult { title: title.into(), is_success, headline, remark, stats }
}

/// How near a failed puzzle came.
fn shortfall(field: &Tetris, task: Task) -> Stat {
    match task {
        Task::TSpinLines(goal) => Stat::out_of("lines by T-spin", field.stats().t_spin_lines, goal),
        Task::PerfectClear => Stat::number("rows left", field.well().height() as u64),
        Task::NoGarbage => Stat::number("rows left", field.well().garbage_rows() as u64),
    }
}

/// The time at every ten lines, and its gap to the best run's.
fn splits(view: &GameView<Tetris>) -> Vec<Stat> {
    let own = &view.field.stats().splits;
    let best = match view.previous_best {
        Best::Time { splits, .. } => splits.as_slice(),
        _ => &[],
    };
    let every = own.len().div_ceil(MOST_SPLITS).max(1);
    let split = |index: usize| {
        let lines = (index as u32 + 1) * SPLIT_LINES;
        let behind = best.get(index).map(|&best| format!(" {:>6}", gap(own[index], best)));
        let time = clock(own[index], 1) + &behind.unwrap_or_default();
        Stat::text(format!("at {lines}"), time)
    };
    (every - 1..own.len()).step_by(every).map(split).collect()
}

/// Only a game against the clock turns on these.
fn handling(field: &Tetris) -> Vec<Stat> {
    let stats = field.stats();
    if !is_timed(field) {
        return Vec::new();
    }
    vec![
        Stat::text("PPS", format!("{:.2}", field.pieces_a_second())),
        Stat::rate("keys a piece", stats.keys_placed, stats.pieces as f64, 2),
        Stat::number("finesse faults", stats.finesse_faults),
    ]
}

fn feats(field: &Tetris) -> Vec<Stat> {
    field.feats().map(|(label, count)| Stat::number(label, count)).collect()
}
