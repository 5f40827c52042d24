//! `blockgames scores`.

use std::io::{self, BufWriter, Write};

use serde::Serialize;

use super::failure::warn;
use super::screen::store;
use crate::engine::text::{by_name, clock, counted, grouped, printable};
use crate::store::{GameName, Ranking, Standing, Store, Summary};
use crate::terminal::Glyphs;

const RECENT_GAMES: usize = 10;
const TREND_GAMES: usize = 16;

#[derive(clap::Args)]
pub struct ScoresFlags {
    /// Only 2048, or only tetris
    #[arg(value_parser = by_name::<GameName>)]
    game: Option<GameName>,
    /// Print every game as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Listing<'a> {
    #[serde(flatten)]
    summary: &'a Summary,
    file: Option<String>,
}

impl ScoresFlags {
    pub fn run(self, glyphs: Glyphs) -> anyhow::Result<()> {
        let (store, mut notices) = (store(), Vec::new());
        let mut games = store.games(&mut notices);
        games.retain(|game| self.game.is_none_or(|wanted| game.game == wanted));
        notices.iter().for_each(|notice| warn(notice));
        let text = if self.json { json(&games, &store)? } else { tables(&games, glyphs) };
        let mut out = BufWriter::new(io::stdout());
        Ok(writeln!(out, "{text}").and_then(|()| out.flush())?)
    }
}

fn json(games: &[Summary], store: &Store) -> serde_json::Result<String> {
    let listing = |summary| Listing {
        summary,
        file: store.file_of(summary).map(|path| path.display().to_string()),
    };
    let text = serde_json::to_string(&games.iter().map(listing).collect::<Vec<_>>())?;
    // JSON lets some control codes through unescaped.
    let escape =
        |c: char| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    Ok(text.chars().map(escape).collect())
}

fn tables(games: &[Summary], glyphs: Glyphs) -> String {
    if games.is_empty() {
        return "No games yet. Try 'blockgames 2048' or 'blockgames tetris'.".into();
    }
    let best_row = |standing: Standing| {
        let set_on = standing.holder.map_or_else(String::new, Summary::played_on);
        let count = grouped(standing.games.len() as u64);
        vec![
            standing.latest().title(),
            standing.best.to_string(),
            set_on,
            count,
            trend(&standing, glyphs),
        ]
    };
    let recent_row = |game: &Summary| {
        let score = game.marked_headline();
        vec![
            game.title(),
            score,
            game.progress(),
            game.outcome().into(),
            game.played_on(),
            printable(&game.id),
        ]
    };
    let recent = &games[..games.len().min(RECENT_GAMES)];
    let footnote = if recent.iter().any(|game| game.assisted) { "* assisted\n" } else { "" };
    format!(
        "{}\n{}{footnote}\n{}",
        table(
            &["BESTS", ">best", "set on", ">games", "trend"],
            Standing::all(games).into_iter().map(best_row)
        ),
        table(
            &["RECENT", ">score ", "reached", "result", "played", "id"],
            recent.iter().map(recent_row)
        ),
        totals(games),
    )
}

/// A heading that starts with `>` has its column set to the right.
fn table(headings: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let first = headings.iter().map(|heading| heading.trim_start_matches('>').to_owned()).collect();
    let rows: Vec<Vec<String>> = [first].into_iter().chain(rows).collect();
    let widest =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<_> = (0..headings.len()).map(widest).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).zip(headings).map(|((text, &width), heading)| {
            if heading.starts_with('>') {
                format!("{text:>width$}")
            } else {
                format!("{text:width$}")
            }
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

/// A bar for each of the last games, oldest first: its score, or in a race its finishing time.
fn trend(standing: &Standing, glyphs: Glyphs) -> String {
    let bars: Vec<char> =
        if glyphs == Glyphs::Unicode { "▁▂▃▄▅▆▇█" } else { "_.-=+*#@" }.chars().collect();
    let figure = |game: &&Summary| {
        if game.ranking == Ranking::Time { game.finishing_time() } else { Some(game.score) }
    };
    let figures: Vec<u128> =
        standing.games.iter().filter_map(figure).take(TREND_GAMES).map(u128::from).collect();
    let highest = figures.iter().copied().fold(1, u128::max);
    figures
        .iter()
        .rev()
        .map(|figure| bars[(figure * (bars.len() as u128 - 1) / highest) as usize])
        .collect()
}

fn totals(games: &[Summary]) -> String {
    let sum = |figure: fn(&Summary) -> Option<u64>| {
        games.iter().filter_map(figure).reduce(u64::saturating_add)
    };
    let parts = [
        Some(counted(games.len() as u64, "game")),
        sum(|game| game.moves).map(|moves| counted(moves, "move") + " of 2048"),
        sum(|game| game.lines.map(u64::from)).map(|lines| counted(lines, "line")),
        sum(|game| game.time_ms).map(|millis| clock(millis, 0) + " of Tetris"),
    ];
    format!("In all: {}.", parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
}
