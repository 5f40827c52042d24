//! The scores for people to read. The overview comes last, so that it is what stays on the screen.

use crate::cli::table::Column::{Left, Right};
use crate::cli::table::table;
use crate::engine::Ranking;
use crate::engine::text::{clock, counted, grouped};
use crate::store::{
    BarChart, Progress, RowWords, ScoreRow, Standing, Summary, TileRate, Vocabulary,
};
use crate::terminal::Glyphs;

const RECENT_GAMES: usize = 10;
const TREND_GAMES: usize = 16;
const CHART_GAMES: usize = 60;
const CHART_ROWS: usize = 4;

pub fn of(games: &[Summary], glyphs: Glyphs) -> String {
    if games.is_empty() {
        return "No games yet. Try 'blockgames 2048' or 'blockgames tetris'.".into();
    }
    let standings = Standing::all(games);
    let mut parts = Vec::new();
    // With one game there is nothing to say that the overview does not.
    for standing in standings.iter().filter(|standing| standing.top.len() > 1) {
        let results = standing.results();
        let mut part = top_ten(standing, games) + &averages(results) + &chart(results, glyphs);
        part.extend(standing.progress[1..].iter().map(averages));
        parts.push(part + &tiles_made(&standing.tile_rates));
    }
    parts.extend(bests(&standings, games, glyphs));
    parts.extend(matches(&standings));
    parts.extend([recent(games), totals(games)]);
    parts.join("\n")
}

fn top_ten(standing: &Standing, games: &[Summary]) -> String {
    let row = |row: &ScoreRow| {
        let words = row.words(games, Vocabulary::Usual);
        let (detail, RowWords { game, place, result, .. }) = (words.detail(), words);
        [format!("{place:>2}"), result, detail, game.played_as("%F %R"), game.id.clone()]
    };
    let reached = standing.ranking.reached_heading();
    let columns = [Right(""), Right("result"), Left(reached), Left("played"), Left("id")];
    format!("{}\n{}", standing.category().title(), table(columns, standing.top.iter().map(row)))
}

fn averages(progress: &Progress) -> String {
    let averages = progress.averages().into_iter();
    let parts: Vec<_> = averages.map(|average| average.label + ": " + &average.mean).collect();
    let name = progress.measure.name().map(|name| format!("{name} ")).unwrap_or_default();
    if parts.is_empty() {
        String::new()
    } else {
        format!("Average {name}of {}\n", parts.join("; "))
    }
}

fn tiles_made(rates: &[TileRate]) -> String {
    let parts = Vec::from_iter(rates.iter().map(|it| format!("{} in {}%", it.tile, it.percent())));
    if parts.is_empty() { String::new() } else { format!("Made {}\n", parts.join("; ")) }
}

fn chart(progress: &Progress, glyphs: Glyphs) -> String {
    let Some(chart) = progress.chart(CHART_GAMES).filter(|_| progress.is_worth_charting()) else {
        return String::new();
    };
    let labels: [&str; CHART_ROWS] = [&chart.best, "", "", &chart.worst];
    let width = chart.best.len().max(chart.worst.len());
    let line = |(label, bars)| format!("{label:>width$} {bars}").trim_end().to_owned() + "\n";
    labels.into_iter().zip(bars(&chart, CHART_ROWS, glyphs)).map(line).collect()
}

/// The rows of a chart, from the top.
fn bars(chart: &BarChart, rows: usize, glyphs: Glyphs) -> Vec<String> {
    let blocks: Vec<char> = glyphs.choose(" ▁▂▃▄▅▆▇█", " __--==##").chars().collect();
    let block = |eighths: usize, row: usize| blocks[eighths.saturating_sub(row * 8).min(8)];
    (0..rows).rev().map(|row| chart.eighths(rows).map(|bar| block(bar, row)).collect()).collect()
}

fn bests(standings: &[Standing], games: &[Summary], glyphs: Glyphs) -> Option<String> {
    let row = |standing: &Standing| {
        let aborted = standing.aborted.len() as u64;
        let trend =
            standing.results().chart(TREND_GAMES).map(|chart| bars(&chart, 1, glyphs).concat());
        [
            standing.category().title(),
            standing.best.to_string(),
            standing.holder.map(|game| games[game].played_on()).unwrap_or_default(),
            grouped(standing.played.len() as u64),
            if aborted > 0 { grouped(aborted) } else { String::new() },
            trend.unwrap_or_default(),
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
    let rows = Vec::from_iter(standings.iter().filter(|it| it.ranking != Ranking::Wins).map(row));
    (!rows.is_empty()).then(|| table(columns, rows))
}

/// Against a colleague, the best counts the rounds of all their matches.
fn matches(standings: &[Standing]) -> Option<String> {
    let row = |standing: &Standing| {
        let rounds = standing.best.won_and_lost().unwrap_or_else(|| "0-0".into());
        match standing.matches {
            Some(tally) => [standing.category().title(), tally.describe(), rounds],
            None => [standing.category().title(), rounds, String::new()],
        }
    };
    let rows = Vec::from_iter(standings.iter().filter(|it| it.ranking == Ranking::Wins).map(row));
    (!rows.is_empty()).then(|| table([Left("MATCHES"), Left("won-lost"), Left("rounds")], rows))
}

fn recent(games: &[Summary]) -> String {
    let (mut rows, mut footnote) = (Vec::new(), "");
    for row in ScoreRow::of_all(games).iter().take(RECENT_GAMES) {
        let words = row.words(games, Vocabulary::Usual);
        let (detail, RowWords { game, result, .. }) = (words.detail(), words);
        if result.ends_with('*') {
            footnote = "* assisted\n";
        }
        rows.push([game.title(), result, detail, game.played_on(), game.id.clone()]);
    }
    let columns = [Left("RECENT"), Right("result"), Left("reached"), Left("played"), Left("id")];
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
