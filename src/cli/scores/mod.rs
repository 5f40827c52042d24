//! `blockgames scores`.

mod chart;
mod report;
mod table;

use std::io::{self, Write};

use anyhow::{Context, bail};
use serde::Serialize;

use super::common::store;
use super::failure::warn;
use super::record::ambiguous;
use super::values::names;
use crate::store::{GameName, Store, Summary};
use crate::terminal::Glyphs;

#[derive(clap::Args)]
pub struct ScoresFlags {
    /// Only this game
    #[arg(value_parser = names::<GameName>())]
    game: Option<GameName>,
    /// Print every game as JSON
    #[arg(long)]
    json: bool,
    /// Delete the game with this id, and its record
    #[arg(long, value_name = "ID", conflicts_with = "json")]
    delete: Option<String>,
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
        let text = match &self.delete {
            Some(id) => delete(named(id, &games)?, &store)?,
            None if self.json => json(&games, &store)?,
            None => report::of(&games, glyphs),
        };
        Ok(io::stdout().write_all((text + "\n").as_bytes())?)
    }
}

/// The game with this id, or the only one whose id starts so, or the last.
fn named<'a>(name: &str, games: &'a [Summary]) -> anyhow::Result<&'a Summary> {
    let start = name.trim().to_lowercase();
    let exact = games.iter().find(|game| game.id == name);
    if let Some(game) = exact.or(games.first().filter(|_| start == "last")) {
        return Ok(game);
    }
    let matches = |game: &&Summary| !start.is_empty() && game.id.to_lowercase().starts_with(&start);
    match games.iter().filter(matches).collect::<Vec<_>>()[..] {
        [] => bail!("'{name}' is not the id of a game; 'blockgames scores' lists the ids"),
        [game] => Ok(game),
        ref several => Err(ambiguous(name, several.iter().map(|game| game.id.clone()))),
    }
}

fn delete(game: &Summary, store: &Store) -> anyhow::Result<String> {
    store.delete(&game.id).with_context(|| format!("cannot delete {}", game.id))?;
    Ok(format!("Deleted {}: {}, {}, {}.", game.id, game.title(), game.headline(), game.played_on()))
}

fn json(games: &[Summary], store: &Store) -> serde_json::Result<String> {
    let listing = |summary| Listing {
        summary,
        file: store.file_of(summary).map(|path| path.display().to_string()),
    };
    let text = serde_json::to_string(&games.iter().map(listing).collect::<Vec<_>>())?;
    // JSON lets some control codes through unescaped.
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() {
            escaped += &format!("\\u{:04x}", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    Ok(escaped)
}
