//! The league as one reading of its folder found it.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::contents::{Contents, Exclusion};
use super::index::Index;
use super::slot::{by_slot, day_of, merit};
use super::tables::{Entry, Member, Subject, Table};
use crate::engine::Name;
use crate::store::{Category, Daily, SaveState, Summary};

pub struct League {
    pub me: Member,
    pub members: BTreeSet<Member>,
    pub games: Vec<Summary>,
    /// Whose each of the games is.
    pub players: Vec<Member>,
    pub tables: Vec<Table>,
    /// How many files do not count, for each reason.
    pub(super) refused: BTreeMap<Exclusion, usize>,
    pub(super) unread: usize,
    pub(super) is_cut_short: bool,
    /// Why it may be out of date.
    pub trouble: Option<String>,
}

impl League {
    pub(super) fn of(index: &Index, name: Name, today: Date) -> Self {
        let (mut games, mut link_names, mut refused) =
            (Vec::new(), BTreeMap::new(), BTreeMap::new());
        for known in index.files.values() {
            let member = |name| Member { name, owner: index.owner(known) };
            match known.contents {
                Contents::Game(ref played) => games.push((member(played.name), &**played)),
                Contents::Member(card) => {
                    link_names.insert(member(card.name), index.link_names(card, known));
                }
                Contents::Refused(why) => *refused.entry(why).or_insert(0) += 1,
            }
        }
        let entry = |((slot, member), played): ((_, Member), _)| {
            let link_names = link_names.get(&member).copied().unwrap_or([member.name; 2]);
            Entry { slot, member, link_names, played }
        };
        let entries: Vec<_> = by_slot(games.into_iter(), today).into_iter().map(entry).collect();
        let players: Vec<_> = entries.iter().map(|entry| entry.member).collect();
        Self {
            me: Member { name, owner: None },
            members: link_names.keys().chain(&players).copied().collect(),
            games: entries.iter().map(|entry| entry.played.summary.clone()).collect(),
            players,
            tables: Table::all(&entries, today),
            refused,
            unread: index.unread,
            is_cut_short: index.is_cut_short,
            trouble: None,
        }
    }

    /// The table that has one of the player's own games, and its place there.
    pub fn place_of(&self, own: &Summary) -> Option<(&Table, usize)> {
        let table = self.table_of(&own.category)?;
        let (place, game) = self.own_row(table)?;
        (game.seed == own.seed && merit(game) == merit(own) && !own.assisted)
            .then_some((table, place))
    }

    /// The table of a day's game or of the bests.
    pub fn table_of(&self, category: &Category) -> Option<&Table> {
        self.tables.iter().find(|table| match &table.subject {
            Subject::Today(own) | Subject::Best(own) => own == category,
            Subject::Month(_) | Subject::Matches(_) => false,
        })
    }

    /// The player's place in a table, and their game.
    pub fn own_row(&self, table: &Table) -> Option<(usize, &Summary)> {
        table.ranked.iter().find_map(|row| {
            let game = row.game().filter(|&game| self.players[game] == self.me)?;
            Some((row.place()?, &self.games[game]))
        })
    }

    /// Whether looking at a game would show a daily deal that the player has still to play.
    pub fn is_spoiler(game: &Summary, own_games: &[Summary], today: Date) -> bool {
        Daily::of(&game.category, own_games).is_some_and(|daily| match daily.attempts.first() {
            Some(first) => first.state == SaveState::Saved,
            None => day_of(game) >= today,
        })
    }
}
