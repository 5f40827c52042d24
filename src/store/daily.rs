//! The daily game: the attempts at one day's, and the streak of days played.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::{Category, Summary};
use crate::engine::Origin;

/// How the player stands with one day's game.
pub struct Daily<'a> {
    /// The earliest first, which is the one that counts. Empty if the game is still to be played.
    pub attempts: Vec<&'a Summary>,
    /// The days in a row with a daily game of 2048, or of Tetris in any mode, up to this day.
    /// Until this day's is played, the streak is the one that ended the day before.
    pub streak: usize,
}

impl<'a> Daily<'a> {
    /// `None` if the category is not that of a daily game.
    pub fn of(category: &Category, games: &'a [Summary]) -> Option<Self> {
        let day = category.day?;
        let own = games.iter().filter(|game| game.game == category.game && is_attempt(game));
        let days: BTreeSet<Date> = own.clone().filter_map(|game| game.category.day).collect();
        let mut attempts: Vec<_> = own.filter(|game| game.category == *category).collect();
        attempts.sort_by_key(|game| order_begun(game));

        let back_from_the_day = std::iter::successors(Some(day), |day| day.yesterday().ok());
        let still_to_play = usize::from(!days.contains(&day));
        let streak =
            back_from_the_day.skip(still_to_play).take_while(|day| days.contains(day)).count();
        Some(Self { attempts, streak })
    }

    /// Which attempt a game is, counting from 1.
    pub fn attempt(&self, game: &Summary) -> Option<usize> {
        self.attempts.iter().position(|attempt| attempt.id == game.id).map(|index| index + 1)
    }
}

/// Of the games with these indices, the first attempt of each day, the latest day first.
pub(super) fn first_attempts(indices: &[usize], games: &[Summary]) -> Vec<usize> {
    let mut by_day = BTreeMap::new();
    for &index in indices.iter().filter(|&&index| is_attempt(&games[index])) {
        let first = by_day.entry(games[index].category.day).or_insert(index);
        if order_begun(&games[index]) < order_begun(&games[*first]) {
            *first = index;
        }
    }
    by_day.into_values().rev().collect()
}

/// Watching the bot, taking over a replay and practising are not attempts.
fn is_attempt(game: &Summary) -> bool {
    game.origin == Origin::Player && !game.category.practice
}

/// A header gives only the second in which a game began, so the last move settles a tie.
fn order_begun(game: &Summary) -> impl Ord + use<> {
    (game.started, game.played)
}
