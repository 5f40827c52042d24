//! Everyone's games, ranked. As in the scores, a row names a game by its index in the list of all.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::contents::{Contents, Played, Refusal, day_of};
use super::index::Index;
use super::slot::{STANDARD, Slot, by_slot, merit};
use crate::engine::{GameName, Name, Round, Side};
use crate::store::{Category, Daily, SaveState, ScoreRow, Summary};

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

pub struct League {
    pub me: Member,
    pub members: usize,
    pub games: Vec<Summary>,
    /// Whose each of the games is.
    pub players: Vec<Member>,
    pub tables: Vec<Table>,
    /// How many files do not count, for each reason.
    pub(super) refused: BTreeMap<Refusal, usize>,
    pub(super) unread: usize,
    pub(super) is_cut_short: bool,
    /// Why it may be out of date.
    pub trouble: Option<String>,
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

/// What a member has won, of how many, and their latest game.
type Totals = BTreeMap<Member, (u64, u64, usize)>;

impl League {
    pub(super) fn of(index: &Index, name: Name, today: Date) -> Self {
        let (mut games, mut logins, mut refused) = (Vec::new(), BTreeMap::new(), BTreeMap::new());
        for known in index.files.values() {
            let member = |name| Member { name, owner: index.owner(known) };
            match &known.contents {
                Contents::Game(played) => games.push((member(played.name), &**played)),
                &Contents::Member(card) => {
                    _ = logins.insert(member(card.name), index.names_on_a_link(card, known))
                }
                &Contents::Refused(why) => *refused.entry(why).or_insert(0) += 1,
            }
        }
        let counted = Vec::from_iter(by_slot(games.into_iter(), today));
        let mut league = Self {
            me: Member { name, owner: None },
            members: logins
                .keys()
                .chain(counted.iter().map(|((_, member), _)| member))
                .collect::<BTreeSet<_>>()
                .len(),
            games: counted.iter().map(|(_, played)| played.summary.clone()).collect(),
            players: counted.iter().map(|&((_, member), _)| member).collect(),
            tables: Vec::new(),
            refused,
            unread: index.unread,
            is_cut_short: index.is_cut_short,
            trouble: None,
        };
        let mut slots: BTreeMap<Slot, Vec<usize>> = BTreeMap::new();
        for (game, &((slot, _), _)) in counted.iter().enumerate() {
            slots.entry(slot).or_default().push(game);
        }
        let ends: Vec<_> = counted.iter().map(|(_, Played { ends, .. })| *ends).collect();
        let is_called = |member: Member, called: Option<Name>| {
            let names = logins.get(&member).copied().unwrap_or([member.name; 2]);
            called.is_some_and(|called| names.iter().any(|it| it.is_meant_by(called.as_str())))
        };
        league.tables = league.solo_tables(&slots, today);
        for game in [GameName::Twenty48, GameName::Tetris] {
            let claims = slots.range(Slot::Match(game, 0)..=Slot::Match(game, u64::MAX));
            let confirmed =
                claims.filter_map(|(_, claims)| league.confirmed(claims, &ends, is_called));
            league.tables.extend(league.match_table(game, confirmed.collect()));
        }
        league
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

    /// Those of today come first, then those of the month, and then the bests.
    fn solo_tables(&self, slots: &BTreeMap<Slot, Vec<usize>>, today: Date) -> Vec<Table> {
        let (mut todays, mut months, mut bests) = (Vec::new(), Vec::new(), Vec::new());
        for (setup, category) in STANDARD.iter().enumerate() {
            let ranking = |slot, subject| Table {
                subject,
                ranked: self.rank(slots.get(&slot).map_or(&[], Vec::as_slice)),
                latest: Vec::new(),
            };
            let of_today =
                ranking(Slot::Daily(setup, today), Subject::Today(category.on(Some(today))));
            todays.extend((setup < MAIN_SETUPS || !of_today.ranked.is_empty()).then_some(of_today));
            let days = slots.range(Slot::Daily(setup, Date::MIN)..=Slot::Daily(setup, today));
            months.push(self.month_table(category, days.map(|(_, games)| games)));
            bests.push(ranking(Slot::Best(setup), Subject::Best(category.clone())));
        }
        let others = months.into_iter().chain(bests).filter(|table| !table.ranked.is_empty());
        todays.into_iter().chain(others).collect()
    }

    fn rank(&self, games: &[usize]) -> Vec<ScoreRow> {
        let row = |(place, game): (usize, usize)| ScoreRow::Top {
            place,
            game,
            figure: self.games[game].ranked_figure().unwrap_or(0),
        };
        placed(games.to_vec(), |&game| merit(&self.games[game])).map(row).collect()
    }

    /// A day earns a point, and one more for each colleague who did worse.
    fn month_table<'a>(
        &self,
        category: &Category,
        days: impl Iterator<Item = &'a Vec<usize>>,
    ) -> Table {
        let (mut totals, mut latest) = (Totals::new(), Vec::new());
        for day in days {
            let mut games = day.clone();
            let merit = |game: usize| merit(&self.games[game]);
            games.sort_by_cached_key(|&game| merit(game));
            for &game in &games {
                let beaten = games.partition_point(|&other| merit(other) < merit(game));
                self.add_to(&mut totals, game, 1 + beaten as u64);
            }
            latest.extend(games);
        }
        latest.reverse();
        let row = |(place, (points, days, game))| ScoreRow::Points { place, game, points, days };
        let ranked =
            placed(totals.into_values().collect(), |&(points, ..)| points).map(row).collect();
        Table { subject: Subject::Month(category.clone()), ranked, latest }
    }

    /// The winner's and the loser's records of a match, if they agree and each names the other.
    fn confirmed(
        &self,
        claims: &[usize],
        ends: &[[u64; 2]],
        is_called: impl Fn(Member, Option<Name>) -> bool,
    ) -> Option<[usize; 2]> {
        let by_winner = |side| {
            claims
                .iter()
                .copied()
                .filter(move |&it| self.games[it].match_winner() == Some(side))
                .take(MAX_CLAIMS)
        };
        let agree = |&[winner, loser]: &[usize; 2]| {
            let ([won, lost], [own, other]) =
                ([winner, loser].map(|it| &self.games[it]), ends[loser]);
            (&won.seed, won.round, ends[winner])
                == (&lost.seed, lost.round.map(Round::mirrored), [other, own])
                && is_called(self.players[winner], lost.remote)
                && is_called(self.players[loser], won.remote)
        };
        by_winner(Side::Player)
            .flat_map(|winner| by_winner(Side::Opponent).map(move |loser| [winner, loser]))
            .find(agree)
    }

    fn match_table(&self, game: GameName, mut matches: Vec<[usize; 2]>) -> Option<Table> {
        matches.sort_by_key(|&[winner, _]| self.games[winner].started);
        let mut totals = Totals::new();
        for &[winner, loser] in &matches {
            self.add_to(&mut totals, winner, 1);
            self.add_to(&mut totals, loser, 0);
        }
        let row = |(place, (won, played, game))| ScoreRow::Wins { place, game, won, played };
        let order = |&(won, played, _): &(u64, u64, usize)| (won, Reverse(played));
        let ranked = placed(totals.into_values().collect(), order).map(row).collect();
        let latest = matches.iter().rev().map(|&[winner, _]| winner).collect();
        (!matches.is_empty()).then_some(Table { subject: Subject::Matches(game), ranked, latest })
    }

    fn add_to(&self, totals: &mut Totals, game: usize, earned: u64) {
        let (sum, count, _) = totals.get(&self.players[game]).copied().unwrap_or_default();
        totals.insert(self.players[game], (sum + earned, count + 1, game));
    }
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
