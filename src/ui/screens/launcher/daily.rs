//! What the launcher says of a daily game: how it stands, the streak, and the league's table.

use super::past::Past;
use crate::engine::text::counted;
use crate::league::{League, LeagueWords, Table};
use crate::store::{Category, SaveState, Vocabulary};
use crate::ui::screens::Env;
use crate::ui::widgets::Note;

/// It asks for attention while a streak or a place in the league is to be had.
pub fn note(category: &Category, past: &Past, env: &Env) -> Option<Note> {
    let (daily, skin) = (past.daily(category)?, &env.skin);
    let is_to_play = daily.attempts.is_empty();
    if let Some((league, table)) = league_today(category, env) {
        match league.own_row(table) {
            Some((place, _)) => return Some(Note::plain(table.place_in_words(place))),
            None if is_to_play => {
                return Some(Note::news(format!("{} played", table.ranked.len())));
            }
            None => {}
        }
    }
    let state = match daily.attempts.first() {
        None if daily.streak == 0 => return None,
        None => skin.word("to play", "to do"),
        Some(first) if first.state == SaveState::Saved => "saved",
        Some(_) => "done",
    };
    let text = match daily.streak {
        0 | 1 => state.into(),
        days => format!("{state} {}{days}", skin.glyph("×", "x")),
    };
    Some(if is_to_play { Note::news(text) } else { Note::plain(text) })
}

pub fn remark(category: &Category, past: &Past, env: &Env) -> Option<String> {
    if let Some(leader) = league_today(category, env).and_then(leader) {
        return Some(leader);
    }
    let daily = past.daily(category)?;
    let today = match daily.attempts.first() {
        None if daily.streak == 0 => "The same game for everyone today".into(),
        None => "Not yet played".into(),
        Some(first) if first.state == SaveState::Saved => format!("Saved at {}", first.headline()),
        Some(first) => format!("Today: {}", first.marked_headline().trim_end()),
    };
    Some(match daily.streak {
        0 => today,
        days => format!("{today}. Streak: {}", counted(days as u64, "day")),
    })
}

/// The league's table of a daily game, once anyone is in it.
fn league_today<'a>(category: &Category, env: &'a Env) -> Option<(&'a League, &'a Table)> {
    let league = env.league.as_deref()?;
    Some((league, league.table_of(category).filter(|table| !table.ranked.is_empty())?))
}

fn leader((league, table): (&League, &Table)) -> Option<String> {
    let LeagueWords { name, row, .. } = league.words(table.ranked.first()?, Vocabulary::Usual);
    let is_own = league.own_row(table).is_some_and(|(place, _)| place == 1);
    let who = if is_own { "You lead".into() } else { format!("{name} leads") };
    Some(format!("{who} today with {}", row.result))
}
