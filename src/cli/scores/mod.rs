//! `blockgames scores`.

mod report;

use std::io::{self, Write};

use anyhow::Context;
use serde::Serialize;

use super::common::store;
use super::failure::warn;
use super::record::game_to_delete;
use super::values::names;
use crate::engine::GameName;
use crate::store::{Store, Summary};
use crate::terminal::Glyphs;

#[derive(clap::Args)]
pub struct ScoresFlags {
    /// Only this game
    #[arg(value_parser = names::<GameName>())]
    game: Option<GameName>,
    /// Print every game as JSON
    #[arg(long)]
    json: bool,
    /// Delete a game and its record: an id or four digits or more of its start, or last
    #[arg(long, value_name = "ID", conflicts_with = "json")]
    delete: Option<String>,
}

#[derive(Serialize)]
struct Listing {
    #[serde(flatten)]
    summary: Summary,
    file: Option<String>,
}

impl ScoresFlags {
    pub fn run(self, glyphs: Glyphs) -> anyhow::Result<()> {
        let (store, mut notices) = (store(), Vec::new());
        let mut games = store.games(&mut notices);
        notices.iter().for_each(|notice| warn(notice));
        let text = if let Some(name) = &self.delete {
            delete(&game_to_delete(name, self.game, &games)?, &store)?
        } else {
            games.retain(|game| self.game.is_none_or(|wanted| game.game == wanted));
            if self.json { json(&games, &store)? } else { report::of(&games, glyphs) }
        };
        Ok(io::stdout().write_all((text + "\n").as_bytes())?)
    }
}

fn delete(game: &Summary, store: &Store) -> anyhow::Result<String> {
    store.delete(&game.id).with_context(|| format!("cannot delete {}", game.id))?;
    Ok(format!("Deleted {}: {}, {}, {}.", game.id, game.title(), game.headline(), game.played_on()))
}

fn json(games: &[Summary], store: &Store) -> serde_json::Result<String> {
    let listing = |summary: &Summary| Listing {
        summary: Summary { bytes: None, ..summary.clone() },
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
