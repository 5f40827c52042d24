//! How the pushes on a board compare, for a person. Hints and reviews both come from here.

use super::facts::{after, built_up_corner, leaves_corner, risk_within};
use crate::engine::Strength;
use crate::review::Grade;
use crate::twenty48::bot::{Bot, RatedPush, has_odds};
use crate::twenty48::{Board, Direction};

/// The positions searched, which keeps the review of 1,000 moves to about a second.
const BUDGET: u32 = 5_000;
/// The most moves that a player could check for themselves.
const FEW_MOVES: u32 = 3;
/// A push of this accuracy has a twentieth of the error of a random one.
const AS_GOOD: f32 = 0.95;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub direction: Direction,
    /// The chance of losing soon after it.
    pub risk: f32,
    /// How much more that is than after the advised push.
    pub loss: f32,
    /// 1 for a push as good as the advised one, and 0 on average for a random one. `None` if there
    /// is nothing to choose between them.
    pub accuracy: Option<f32>,
}

impl Rating {
    pub fn grade(&self) -> Option<Grade> {
        Grade::of(self.loss)
    }

    /// Raises the loss to a mistake's. The bot's odds understate a lost corner, since it regains one
    /// as few people can.
    pub(super) fn charge_for_lost_corner(&mut self) {
        self.loss = self.loss.max(Grade::Mistake.least_loss());
    }

    /// Whether it is too near the advised push for a player to worry about.
    pub fn is_as_good(&self) -> bool {
        self.grade().is_none() && self.accuracy.is_none_or(|accuracy| accuracy >= AS_GOOD)
    }
}

/// A bot for [`rate`], which gives it a budget in place of that of its strength.
pub fn advising_bot() -> Bot {
    Bot::new(Strength::Normal)
}

/// The pushes that move something: first the advised one, and then the others from the safest.
pub fn rate(bot: &mut Bot, board: &Board) -> Vec<Rating> {
    let mut pushes = bot.chances(board, BUDGET);
    let Some(advised) = advised(&pushes, board) else { return Vec::new() };
    pushes[..=advised].rotate_right(1);

    // Log-odds tell pushes apart even where all are safe, and their square forgives a near miss.
    let error = |push: &RatedPush| (push.log_odds() - pushes[0].log_odds()).max(0.0).powi(2);
    let error_of_a_guess = pushes.iter().map(error).sum::<f32>() / pushes.len() as f32;
    let has_odds = has_odds(board);
    let risk =
        |push: &RatedPush| if has_odds { 1.0 - push.survival } else { visible_risk(push, board) };
    let least_risk = risk(&pushes[0]);
    let rating = |push: &RatedPush| {
        let (direction, risk) = (push.direction, risk(push));
        let accuracy = (error_of_a_guess > 0.0).then(|| 1.0 - error(push) / error_of_a_guess);
        let mut rating = Rating { direction, risk, loss: (risk - least_risk).max(0.0), accuracy };
        let spoils_corner = leaves_corner(board, direction) && built_up_corner(board);
        if spoils_corner && !rating.is_as_good() && !leaves_corner(board, pushes[0].direction) {
            rating.charge_for_lost_corner();
        }
        rating
    };
    pushes.iter().map(rating).collect()
}

/// The index of the safest push that keeps the largest tile in its corner. The corner is given up
/// only to escape a risk that a player could see for themselves.
fn advised(safest_first: &[RatedPush], board: &Board) -> Option<usize> {
    let safest = safest_first.first()?;
    let keeper = safest_first.iter().position(|push| !leaves_corner(board, push.direction));
    let Some(keeper @ 1..) = keeper else { return Some(0) };
    let added = visible_risk(&safest_first[keeper], board) - visible_risk(safest, board);
    Some(if Grade::of(added) >= Some(Grade::Mistake) { 0 } else { keeper })
}

fn visible_risk(push: &RatedPush, board: &Board) -> f32 {
    risk_within(FEW_MOVES, &after(board, push.direction))
}
