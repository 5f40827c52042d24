//! Which games count, and what each of them counts for.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use jiff::ToSpan;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::engine::{Deal, GameName, Name, Ranking};
use crate::store::{Category, Measure, SaveState, Summary};
use crate::tetris::{self, Mode, Tetris};
use crate::twenty48::{self, Twenty48};

/// Daily games and matches count for this many days, today included.
pub const DAYS: i64 = 30;

/// 2048 and each mode of Tetris that has a best, as they are played when no flag says otherwise.
pub static STANDARD: LazyLock<Vec<Category>> = LazyLock::new(|| {
    let has_a_best = |mode: &&Mode| matches!(mode.spec().ranking, Ranking::Score | Ranking::Time);
    let setups =
        Mode::VARIANTS.iter().filter(has_a_best).map(|&mode| tetris::Setup::standard(mode));
    let board = Category::of::<Twenty48>(&twenty48::Setup::default(), Deal::Random);
    [board].into_iter().chain(setups.map(|it| Category::of::<Tetris>(&it, Deal::Random))).collect()
});

/// What playing a record has shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Played {
    pub name: Name,
    pub summary: Summary,
    /// A digest of how each side's field ended, by which two records of a round are compared.
    pub ends: [u64; 2],
}

/// Each member has at most one game in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    /// With the index of its setup among the standard ones.
    Daily(usize, Date),
    Best(usize),
    /// The round that settled the match with this id.
    Match(GameName, u64),
}

/// Of a published game.
pub fn day_of(game: &Summary) -> Date {
    game.category.day.unwrap_or_else(|| TimeZone::UTC.to_datetime(game.started).date())
}

pub fn is_standard(category: &Category) -> bool {
    STANDARD.contains(&category.on(None))
}

/// As far as can be told before its first move.
pub fn could_count(game: &Summary) -> bool {
    !game.assisted && (game.remote.is_some() || is_standard(&game.category))
}

impl Slot {
    /// `None` for a game that does not count.
    pub fn of(game: &Summary) -> Option<Self> {
        if game.state != SaveState::Finished || !could_count(game) {
            return None;
        }
        if let Some(round) = game.round.filter(|_| game.remote.is_some()) {
            let is_dealt_freely = game.category.day.is_none();
            return game
                .match_winner()
                .filter(|_| is_dealt_freely)
                .map(|_| Self::Match(game.game, round.match_id));
        }
        game.ranked_figure()?;
        let category = game.category.on(None);
        let setup = STANDARD.iter().position(|standard| *standard == category)?;
        Some(game.category.day.map_or(Self::Best(setup), |day| Self::Daily(setup, day)))
    }

    /// Whether a game of this day has dropped out of the tables.
    pub fn has_expired(self, day: Date, today: Date) -> bool {
        !matches!(self, Self::Best(_)) && day <= today.saturating_sub(DAYS.days())
    }

    /// Of a member's games in one slot, the one for which this is greatest counts. Of two at a
    /// daily game that is the worse, so a second try gains nothing.
    fn precedence(self, game: &Summary) -> impl Ord + use<'_> {
        let merit = if let Self::Best(_) = self { merit(game) } else { u64::MAX - merit(game) };
        (merit, Reverse(&game.id))
    }
}

/// The game that counts in each slot, for each member.
pub fn by_slot<'a, M: Ord>(
    games: impl Iterator<Item = (M, &'a Played)>,
    today: Date,
) -> BTreeMap<(Slot, M), &'a Played> {
    let mut counted = BTreeMap::new();
    for (member, played @ Played { summary, .. }) in games {
        if let Some(slot) = Slot::of(summary).filter(|it| !it.has_expired(day_of(summary), today)) {
            let holder = counted.entry((slot, member)).or_insert(played);
            if slot.precedence(summary) > slot.precedence(&holder.summary) {
                *holder = played;
            }
        }
    }
    counted
}

/// A number that is greater for the better game.
pub fn merit(game: &Summary) -> u64 {
    Measure::Result(game.ranking).merit(game.ranked_figure().unwrap_or(0))
}
