//! Bringing a member's own files up to date: what is missing is added, and what no longer counts goes.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::io;

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::contents::{Card, Contents, published_text};
use super::folder::{MAX_FILE_BYTES, is_hex_id};
use super::index::Index;
use super::slot::{Played, Slot, by_slot, merit};
use crate::engine::Name;
use crate::store::{AnyRecord, Daily, Notices, Store, Summary, new_id};
use crate::users::login_name;

pub fn bring_up_to_date(
    index: &mut Index,
    name: Name,
    store: &Store,
    today: Date,
) -> io::Result<()> {
    // Whatever is wrong with the player's own games is told where those are listed.
    let games = &store.games(&mut Notices::new());
    index.learn_own_user(name)?;
    if index.own_card(name).is_none() {
        let card = Card { name, login: login_name() };
        index.add(new_id(), &card.to_text(), Contents::Member(card), today)?;
    }
    let mut published: BTreeMap<_, _> = own_by_slot(index, name, today)
        .into_iter()
        .map(|(slot, game)| (slot, merit(game)))
        .collect();
    let mut candidates: Vec<_> = games.iter().filter_map(|it| Some((Slot::of(it)?, it))).collect();
    candidates.sort_by_key(|&(_, game)| Reverse(merit(game)));
    for (slot, game) in candidates {
        let is_news = match (slot, published.get(&slot)) {
            (Slot::Best(_), Some(&best)) => merit(game) > best,
            (_, published) => published.is_none(),
        };
        if is_news
            && !slot.has_expired(day_played(game), today)
            && Daily::of(&game.category, games).is_none_or(|daily| daily.attempt(game) == Some(1))
            // A round has the opponent's name and moves too.
            && game.remote.is_none_or(|opponent| index.has_member_called(opponent, name))
            && add(index, name, game, store)?
        {
            published.insert(slot, merit(game));
        }
    }
    prune(index, name, today)
}

/// Returns whether the game had a record that the others will believe.
fn add(index: &mut Index, name: Name, game: &Summary, store: &Store) -> io::Result<bool> {
    let Some(record) = store.file_of(game).and_then(|path| AnyRecord::load(&path).ok()) else {
        return Ok(false);
    };
    // It keeps its id if it can, so that everyone has the same word for it.
    let id =
        if is_hex_id(&game.id) && !index.is_taken(&game.id) { game.id.clone() } else { new_id() };
    let text = published_text(&record, name, day_played(game));
    let contents = Contents::of(&id, text.as_bytes());
    // The score file is only an index, and its record may have been replaced.
    let is_as_listed = contents.game().is_some_and(|Played { summary, .. }| {
        (Slot::of(summary), merit(summary)) == (Slot::of(game), merit(game))
    });
    let is_sound = is_as_listed && text.len() <= MAX_FILE_BYTES;
    if is_sound {
        index.add(id, &text, contents, day_played(game))?;
    }
    Ok(is_sound)
}

fn prune(index: &mut Index, name: Name, today: Date) -> io::Result<()> {
    let kept: BTreeSet<_> =
        own_by_slot(index, name, today).into_values().map(|game| &*game.id).collect();
    let is_needless =
        |&(id, contents): &(&str, &Contents)| contents.game().is_some() && !kept.contains(id);
    let needless: Vec<_> =
        index.own(name).filter(is_needless).map(|(id, _)| id.to_owned()).collect();
    needless.iter().try_for_each(|id| index.remove(id))
}

/// The member's published game in each slot.
fn own_by_slot(index: &Index, name: Name, today: Date) -> BTreeMap<Slot, &Summary> {
    let own = index.own(name).filter_map(|(_, contents)| Some(((), contents.game()?)));
    by_slot(own, today).into_iter().map(|((slot, ()), played)| (slot, &played.summary)).collect()
}

/// Of a game in the player's own store.
fn day_played(game: &Summary) -> Date {
    game.category.day.unwrap_or_else(|| TimeZone::system().to_datetime(game.played).date())
}
