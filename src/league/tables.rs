//! Everyone's games, ranked. As in the scores, a row names a game by its index in the list of all.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jiff::civil::Date;
use strum::VariantArray;

use super::slot::{Played, STANDARD, Slot, merit};
use crate::engine::{GameName, Name, Round, Side};
use crate::store::{Category, ScoreRow};

/// 2048 and marathon, whose tables of the day are there even before anyone has played.
const MAIN_SETUPS: usize = 2;
/// A match has one winner and one loser. More who claim to be either are not all compared.
const MAX_CLAIMS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Member {
    pub name: Name,
    /// The login of the owner of their files, if that says anything.
    pub owner: Option<Name>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The category has the day.
    Today(Category),
    /// The daily games of the last thirty days.
    Month(Category),
    Best(Category),
    Matches(GameName),
}

pub struct Table {
    pub subject: Subject,
    /// A row for each member, the best first.
    pub ranked: Vec<ScoreRow>,
    /// The games that those rows add up, if they do, the latest first.
    pub latest: Vec<usize>,
}

/// A game that counts.
pub(super) struct Entry<'a> {
    pub slot: Slot,
    pub member: Member,
    /// What an opponent's record may call the member.
    pub link_names: [Name; 2],
    pub played: &'a Played,
}

/// What a member has earned in some games, and the latest of them.
#[derive(Default)]
struct Total {
    earned: u64,
    games: u64,
    latest: usize,
}

impl Table {
    /// Those of today come first, then those of the month, the bests and the matches.
    pub(super) fn all(entries: &[Entry], today: Date) -> Vec<Self> {
        let mut slots: BTreeMap<Slot, Vec<usize>> = BTreeMap::new();
        for (game, entry) in entries.iter().enumerate() {
            slots.entry(entry.slot).or_default().push(game);
        }
        let within = |first, last| slots.range(first..=last).map(|(_, games)| games.as_slice());
        let of_slot = |slot, subject| {
            Self::of_games(subject, slots.get(&slot).cloned().unwrap_or_default(), entries)
        };

        let (mut todays, mut months, mut bests) = (Vec::new(), Vec::new(), Vec::new());
        for (setup, category) in STANDARD.iter().enumerate() {
            let table =
                of_slot(Slot::Daily(setup, today), Subject::Today(category.on(Some(today))));
            todays.extend((setup < MAIN_SETUPS || !table.ranked.is_empty()).then_some(table));
            let days = within(Slot::Daily(setup, Date::MIN), Slot::Daily(setup, today));
            months.push(Self::of_days(category, days, entries));
            bests.push(of_slot(Slot::Best(setup), Subject::Best(category.clone())));
        }
        let matches = GameName::VARIANTS.iter().map(|&game| {
            let claims = within(Slot::Match(game, 0), Slot::Match(game, u64::MAX));
            Self::of_matches(
                game,
                claims.filter_map(|it| confirmed(it, entries)).collect(),
                entries,
            )
        });
        let others = months.into_iter().chain(bests).chain(matches);
        todays.into_iter().chain(others.filter(|table| !table.ranked.is_empty())).collect()
    }

    fn of_games(subject: Subject, games: Vec<usize>, entries: &[Entry]) -> Self {
        let summary = |game: usize| &entries[game].played.summary;
        let row = |(place, game)| ScoreRow::Top {
            place,
            game,
            figure: summary(game).ranked_figure().unwrap_or(0),
        };
        let ranked = placed(games, |&game| merit(summary(game))).map(row).collect();
        Self { subject, ranked, latest: Vec::new() }
    }

    /// A day earns a point, and one more for each colleague who did worse.
    fn of_days<'a>(
        category: &Category,
        days: impl Iterator<Item = &'a [usize]>,
        entries: &[Entry],
    ) -> Self {
        let merit = |game: usize| merit(&entries[game].played.summary);
        let mut points = Vec::new();
        for mut games in days.map(<[usize]>::to_vec) {
            games.sort_by_cached_key(|&game| merit(game));
            let beaten = |game| games.partition_point(|&other| merit(other) < merit(game)) as u64;
            points.extend(games.iter().map(|&game| (game, 1 + beaten(game))));
        }
        let row = |(place, Total { earned, games, latest })| ScoreRow::Points {
            place,
            game: latest,
            points: earned,
            days: games,
        };
        Self {
            subject: Subject::Month(category.clone()),
            ranked: placed(totals(&points, entries), |total| total.earned).map(row).collect(),
            latest: points.iter().rev().map(|&(game, _)| game).collect(),
        }
    }

    /// Each match is its winner's record and its loser's.
    fn of_matches(game: GameName, mut matches: Vec<[usize; 2]>, entries: &[Entry]) -> Self {
        matches.sort_by_key(|&[winner, _]| entries[winner].played.summary.started);
        let wins: Vec<_> =
            matches.iter().flat_map(|&[winner, loser]| [(winner, 1), (loser, 0)]).collect();
        let row = |(place, Total { earned, games, latest })| ScoreRow::Wins {
            place,
            game: latest,
            won: earned,
            played: games,
        };
        let merit = |total: &Total| (total.earned, Reverse(total.games));
        Self {
            subject: Subject::Matches(game),
            ranked: placed(totals(&wins, entries), merit).map(row).collect(),
            latest: matches.iter().rev().map(|&[winner, _]| winner).collect(),
        }
    }
}

impl Entry<'_> {
    /// Whether the other's record is of the same round from the other side, and names this member.
    fn is_confirmed_by(&self, other: &Entry) -> bool {
        let (own, theirs) = (&self.played.summary, &other.played.summary);
        let is_named = |name: &Name| theirs.remote.is_some_and(|it| name.is_meant_by(it.as_str()));
        own.seed == theirs.seed
            && own.round == theirs.round.map(Round::mirrored)
            && self.played.ends[Side::Player] == other.played.ends[Side::Opponent]
            && self.link_names.iter().any(is_named)
    }
}

/// Among those who claim a match, its winner and its loser, if each confirms the other.
fn confirmed(claims: &[usize], entries: &[Entry]) -> Option<[usize; 2]> {
    let won_by = |side| {
        let is_so = move |&game: &usize| entries[game].played.summary.match_winner() == Some(side);
        claims.iter().copied().filter(is_so).take(MAX_CLAIMS)
    };
    let agree = |pair: &[usize; 2]| {
        let [winner, loser] = pair.map(|game| &entries[game]);
        winner.is_confirmed_by(loser) && loser.is_confirmed_by(winner)
    };
    won_by(Side::Player)
        .flat_map(|winner| won_by(Side::Opponent).map(move |loser| [winner, loser]))
        .find(agree)
}

/// One for each member, from what each game earned, the earliest first.
fn totals(earnings: &[(usize, u64)], entries: &[Entry]) -> Vec<Total> {
    let mut totals: BTreeMap<Member, Total> = BTreeMap::new();
    for &(game, earned) in earnings {
        let total = totals.entry(entries[game].member).or_default();
        *total = Total { earned: total.earned + earned, games: total.games + 1, latest: game };
    }
    totals.into_values().collect()
}

/// The best first, each with its place, which equals share.
fn placed<T, K: Ord>(
    mut items: Vec<T>,
    merit: impl Fn(&T) -> K,
) -> impl Iterator<Item = (usize, T)> {
    items.sort_by_cached_key(|item| Reverse(merit(item)));
    let place = |item| 1 + items.partition_point(|other| merit(other) > merit(item));
    let places: Vec<_> = items.iter().map(place).collect();
    places.into_iter().zip(items)
}
