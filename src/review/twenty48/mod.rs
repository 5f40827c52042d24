//! Grades a push by the chances of surviving that it gave away.

pub(super) mod reason;

pub use self::reason::Reason;
use self::reason::{empty_cells, pulled_from_corner};
use super::{Fault, Grade, Reviewable, Turn, Verdict};
use crate::engine::{Action, Game, Input, Outcome, Side, Strength};
use crate::twenty48::bot::Bot;
use crate::twenty48::{Board, Direction, Twenty48};

/// The positions searched for every move.
const FIRST_BUDGET: u32 = 500;
/// The positions searched before a move is blamed, since a shallow search may misjudge a good one.
const SECOND_BUDGET: u32 = 5_000;
/// The least log-odds of losing that a person is taken to have. A board that the bot would lose
/// once in a thousand games is not that safe for anyone else, but a push that doubles the bot's
/// odds of losing is bad for them too.
const LEAST_DANGER: f32 = -1.0;
/// Leaving the corner counts so many times over, since the bot gets back more easily than a person.
const CORNER_WEIGHT: f32 = 1.5;
/// On larger boards the bot only orders the pushes, and takes every position to be equally risky.
const LARGEST_WITH_ODDS: usize = 4;
/// There each empty cell takes this from the log-odds, so that a roomy board counts as safe.
const RELIEF_OF_AN_EMPTY_CELL: f32 = 0.3;

impl Reviewable for Twenty48 {
    type Choice = Direction;
    type Reason = Reason;

    fn turns_of(
        mut game: Game<Self>,
        actions: Vec<Action<Direction>>,
    ) -> impl Iterator<Item = Turn<Self>> + Send {
        actions.into_iter().filter_map(move |action| {
            let before = game.player().clone();
            match (action.side, action.input, game.apply(action)) {
                (Side::Player, Input::Press(played), Outcome::TurnEnded) => {
                    Some(Turn { before, played })
                }
                _ => None,
            }
        })
    }

    fn judge(self) -> impl FnMut(&Turn<Self>) -> Verdict<Self> + Send {
        let mut bot = Bot::new(Strength::Normal);
        move |turn| {
            let verdict = search(&mut bot, turn, FIRST_BUDGET);
            if verdict.fault.is_some() { search(&mut bot, turn, SECOND_BUDGET) } else { verdict }
        }
    }
}

fn search(bot: &mut Bot, turn: &Turn<Twenty48>, budget: u32) -> Verdict<Twenty48> {
    let (board, played) = (turn.before.board(), turn.played);
    let chances = bot.chances(board, budget);
    let Some(own) = chances.iter().find(|push| push.direction == played) else {
        // A push that moves nothing loses nothing.
        return Verdict { loss: 0.0, danger: 0.0, fault: None };
    };
    let (best, relief) = (chances[0], relief(board));
    let at_best = best.danger().max(LEAST_DANGER) - relief;
    let mut added = own.danger() - best.danger();
    if pulled_from_corner(board, played, best.direction).is_some() {
        added *= CORNER_WEIGHT;
    }
    let loss = risk(at_best + added) - risk(at_best);
    let fault = Grade::of(loss).map(|grade| Fault {
        grade,
        reason: Reason::find(board, played, best.direction),
        best: best.direction,
    });
    // The bot's risks are mostly too small to see, so a chart gets their root, and the loss.
    let danger = (libm::cbrtf(risk(own.danger() - relief)) + loss).min(1.0);
    Verdict { loss, danger, fault }
}

fn relief(board: &Board) -> f32 {
    let has_odds = board.size().get() <= LARGEST_WITH_ODDS;
    if has_odds { 0.0 } else { RELIEF_OF_AN_EMPTY_CELL * empty_cells(board).count() as f32 }
}

/// The chance of losing, from its log-odds.
fn risk(danger: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-danger))
}
