//! The scores for people to read. The overview comes last, so that it is what stays on the screen.

use super::chart::{bars, extremes};
use super::table::Column::{Left, Right};
use super::table::table;
use crate::engine::text::{clock, counted, grouped};
use crate::store::{Standing, Summary};
use crate::terminal::Glyphs;

const TOP_GAMES: usize = 10;
const RECENT_GAMES: usize = 10;
const TREND_GAMES: usize = 16;
const CHART_GAMES: usize = 60;
const CHART_ROWS: usize = 4;
/// Fewer results make no chart.
const FEWEST_CHARTED: usize = 3;
const AVERAGES_OF: [usize; 3] = [5, 12, 100];

pub fn of(games: &[Summary], glyphs: Glyphs) -> String {
    if games.is_empty() {
        return "No games yet. Try 'blockgames 2048' or 'blockgames tetris'.".into();
    }
    let standings = Standing::all(games);
    // With one game there is nothing to say that the overview does not.
    let detailed = standings.iter().filter(|standing| standing.top(2).len() > 1);
    let mut parts: Vec<_> = detailed.map(|standing| progress(standing, glyphs)).collect();
    parts.extend([bests(&standings, glyphs), recent(games), totals(games)]);
    parts.join("\n")
}

/// The top ten of one category, its averages and its chart.
fn progress(standing: &Standing, glyphs: Glyphs) -> String {
    let (ranking, top) = (standing.ranking(), standing.top(TOP_GAMES));
    let mut rows = Vec::new();
    for (place, (game, figure)) in (1..).zip(top) {
        let reached = if game.assisted { "before help".into() } else { game.progress() };
        let place = format!("{place:2}");
        rows.push([place, ranking.show(figure), reached, game.played_at(), game.id.clone()]);
    }
    let columns = [Right(""), Right("result"), Left("reached"), Left("played"), Left("id")];
    let title = standing.category().title();
    format!("{title}\n{}{}{}", table(columns, rows), averages(standing), chart(standing, glyphs))
}

fn averages(standing: &Standing) -> String {
    let (ranking, all) = (standing.ranking(), standing.results().len());
    let mut parts = Vec::new();
    for count in AVERAGES_OF.into_iter().filter(|&count| count < all) {
        parts.extend(
            standing.average(count).map(|mean| format!("last {count}: {}", ranking.show(mean))),
        );
    }
    let of_all = standing.average(all);
    parts.extend(of_all.map(|mean| format!("all {}: {}", grouped(all as u64), ranking.show(mean))));
    if parts.is_empty() { String::new() } else { format!("Average of {}\n", parts.join("; ")) }
}

fn chart(standing: &Standing, glyphs: Glyphs) -> String {
    let (ranking, results) = (standing.ranking(), last_results(standing, CHART_GAMES));
    let extremes = extremes(&results, ranking).filter(|_| results.len() >= FEWEST_CHARTED);
    let Some((best, worst)) = extremes else { return String::new() };
    let mut labels = vec![String::new(); CHART_ROWS];
    labels[0] = ranking.show(best);
    labels[CHART_ROWS - 1] = ranking.show(worst);
    let width = labels.iter().map(String::len).max().unwrap_or(0);
    let mut chart = String::new();
    for (label, row) in labels.iter().zip(bars(&results, ranking, CHART_ROWS, glyphs)) {
        chart += format!("{label:>width$} {row}").trim_end();
        chart.push('\n');
    }
    chart
}

fn last_results(standing: &Standing, count: usize) -> Vec<u64> {
    let mut results = standing.results();
    results.split_off(results.len().saturating_sub(count))
}

fn bests(standings: &[Standing], glyphs: Glyphs) -> String {
    let row = |standing: &Standing| {
        let aborted = standing.aborted();
        let trend = last_results(standing, TREND_GAMES);
        [
            standing.category().title(),
            standing.best.to_string(),
            standing.holder.map_or_else(String::new, Summary::played_on),
            grouped((standing.games.len() - aborted) as u64),
            if aborted > 0 { grouped(aborted as u64) } else { String::new() },
            bars(&trend, standing.ranking(), 1, glyphs).concat(),
        ]
    };
    let columns = [
        Left("BESTS"),
        Right("best"),
        Left("set on"),
        Right("games"),
        Right("aborted"),
        Left("trend"),
    ];
    table(columns, standings.iter().map(row).collect())
}

/// The latest games. Aborted runs that follow each other in one category fold into one row.
fn recent(games: &[Summary]) -> String {
    let fold =
        |a: &Summary, b: &Summary| a.is_aborted() && b.is_aborted() && a.category == b.category;
    let (mut rows, mut footnote) = (Vec::new(), "");
    for run in games.chunk_by(fold).take(RECENT_GAMES) {
        let game = &run[0];
        let outcome = match run.len() {
            1 => game.outcome().into(),
            count => format!("{} aborted", grouped(count as u64)),
        };
        if game.assisted {
            footnote = "* assisted\n";
        }
        let (title, id) = (game.title(), game.id.clone());
        rows.push([title, game.marked_headline(), game.progress(), outcome, game.played_on(), id]);
    }
    let columns = [
        Left("RECENT"),
        Right("score "),
        Left("reached"),
        Left("result"),
        Left("played"),
        Left("id"),
    ];
    table(columns, rows) + footnote
}

fn totals(games: &[Summary]) -> String {
    let sum = |figure: fn(&Summary) -> Option<u64>| {
        games.iter().filter_map(figure).reduce(u64::saturating_add)
    };
    let aborted = games.iter().filter(|game| game.is_aborted()).count();
    let parts = [
        Some(counted((games.len() - aborted) as u64, "game")),
        (aborted > 0).then(|| counted(aborted as u64, "aborted run")),
        sum(|game| game.moves).map(|moves| counted(moves, "move") + " of 2048"),
        sum(|game| game.lines.map(u64::from)).map(|lines| counted(lines, "line")),
        sum(|game| game.time_ms).map(|millis| clock(millis, 0) + " of Tetris"),
    ];
    format!("In all: {}.", parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
}
