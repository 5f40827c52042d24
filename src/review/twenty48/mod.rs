//! Grades a push by the chances of surviving that it gave away.

pub(super) mod reason;

pub use self::reason::Reason;
use super::{Fault, Grade, Judge, Reviewable, Turn, Verdict};
use crate::engine::{Game, Outcome, Side, Strength};
use crate::twenty48::bot::{Bot, Chance};
use crate::twenty48::{Action, Board, Direction, Twenty48};

/// The positions searched for every move.
const FIRST_BUDGET: u32 = 500;
/// The positions searched before a move is blamed, since a shallow search may misjudge a good one.
const SECOND_BUDGET: u32 = 5_000;
/// Added to the bot's log-odds of losing. The bot recovers from boards that would beat a person.
const HANDICAP: f32 = 1.5;
/// On larger boards the bot only orders the pushes, and takes every position to be equally risky.
const LARGEST_WITH_ODDS: usize = 4;
/// There each empty cell takes this from the log-odds, so that a roomy board counts as safe.
const RELIEF_OF_AN_EMPTY_CELL: f32 = 0.3;

impl Reviewable for Twenty48 {
    type Choice = Direction;
    type Reason = Reason;
    type Judge = PushJudge;

    fn turns_of(mut self, actions: Vec<Action>) -> impl Iterator<Item = Turn<Self>> + Send {
        actions.into_iter().filter_map(move |action| {
            let before = self.clone();
            match (action, self.apply(action)) {
                (Action::Push(Side::Player, played), Outcome::TurnEnded) => {
                    Some(Turn { before, played })
                }
                _ => None,
            }
        })
    }
}

pub struct PushJudge {
    bot: Bot,
}

impl Judge<Twenty48> for PushJudge {
    fn new(_end: &Twenty48) -> Self {
        Self { bot: Bot::new(Strength::Normal) }
    }

    fn judge(&mut self, before: &Twenty48, played: Direction) -> Verdict<Twenty48> {
        let board = before.board();
        let verdict = self.search(board, played, FIRST_BUDGET);
        if verdict.fault.is_some() { self.search(board, played, SECOND_BUDGET) } else { verdict }
    }
}

impl PushJudge {
    fn search(&mut self, board: &Board, played: Direction, budget: u32) -> Verdict<Twenty48> {
        let chances = self.bot.chances(board, budget);
        let Some(own) = chances.iter().find(|push| push.direction == played) else {
            // A push that moves nothing loses nothing.
            return Verdict { loss: 0.0, danger: 0.0, fault: None };
        };
        let best = chances[0].direction;
        let loss = safety(board, &chances[0]) - safety(board, own);
        let fault = Grade::of(loss).map(|grade| Fault {
            grade,
            reason: Reason::find(board, played, best),
            best,
        });
        Verdict { loss, danger: 1.0 - safety(board, own), fault }
    }
}

/// A person's chances after a push, from 0 to 1.
fn safety(board: &Board, push: &Chance) -> f32 {
    let mut danger = push.danger() + HANDICAP;
    if board.size().get() > LARGEST_WITH_ODDS {
        let empty = board.cells().filter(|&cell| board.get(cell).is_none()).count();
        danger -= RELIEF_OF_AN_EMPTY_CELL * empty as f32;
    }
    1.0 / (1.0 + libm::expf(danger))
}
