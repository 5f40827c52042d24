//! Grades a push against the one that a hint would give.

mod advice;
mod facts;
mod reason;

use std::iter;

pub use self::advice::{Rating, advising_bot, rate};
#[cfg(any(test, feature = "tune"))]
pub use self::facts::leaves_corner;
pub use self::facts::{after, followed};
use self::facts::{built_up_corner, corner_risk, must_leave_corner};
use self::reason::Comparison;
pub use self::reason::Reason;
use super::{Fault, Grade, Reviewable, Turn, Verdict};
use crate::engine::{Action, Game, Input, Outcome, Rules, Side};
use crate::twenty48::bot::{Bot, has_odds};
use crate::twenty48::{Board, Cell, Direction, Twenty48};

/// The pushes of a line, which are as many as a player can follow in their head.
const LINE: usize = 4;

impl Reviewable for Twenty48 {
    type Choice = Direction;
    type Reason = Reason;
    type Cell = Cell;

    /// The next board shows whether a risk to the corner came true.
    const HINDSIGHT: usize = 1;
    /// On a crowded board nearly every push is costly, until a merge or two make room.
    const TROUBLE: usize = 10;

    fn turns_of(
        mut game: Game<Self>,
        actions: Vec<Action<Direction>>,
    ) -> impl Iterator<Item = Turn<Self>> + Send {
        actions.into_iter().filter_map(move |action| {
            let before = game.player().clone();
            match (action.side, action.input, game.apply(action)) {
                (Side::Player, Input::Press(played), Outcome::TurnEnded) => {
                    Some(Turn { before, played, fumble: None })
                }
                _ => None,
            }
        })
    }

    fn judge(self) -> impl FnMut(&Turn<Self>, &[Turn<Self>]) -> Verdict<Self> + Send {
        let mut bot = advising_bot();
        move |turn, next| verdict(&mut bot, turn, next.first().map(|it| it.before.board()))
    }
}

fn verdict(bot: &mut Bot, turn: &Turn<Twenty48>, next: Option<&Board>) -> Verdict<Twenty48> {
    let board = turn.before.board();
    let ratings = rate(bot, board);
    let Some(mut own) = ratings.iter().copied().find(|it| it.direction == turn.played) else {
        return Verdict { accuracy: None, danger: 0.0, fault: None };
    };
    let best = ratings[0];
    let was_forced_out = next.is_some_and(must_leave_corner) && built_up_corner(board);
    if was_forced_out && !own.is_as_good() && corner_risk(board, best.direction) == 0.0 {
        own.charge_for_lost_corner();
    }
    let danger = if has_odds(board) { on_log_scale(own.risk) } else { share_filled(board) };
    Verdict { accuracy: own.accuracy, danger, fault: find_fault(bot, &turn.before, own, best) }
}

fn find_fault(
    bot: &mut Bot,
    before: &Twenty48,
    own: Rating,
    best: Rating,
) -> Option<Fault<Twenty48>> {
    let grade = own.grade()?;
    let [own_line, better_line] = &[own, best].map(|it| line(bot, before, it.direction));
    let (reason, marked) = Comparison { own, own_line, best, better_line }.reason();
    let line = Vec::from_iter(better_line.iter().map(|&(_, push)| push));
    // A small loss teaches nothing unless the board and the line show it.
    let shows = line.len() == LINE && !matches!(reason, Reason::RaisesRisk { .. });
    let fault = Fault { grade, loss: own.loss, reason, marked, line };
    (shows || grade > Grade::Inaccuracy).then_some(fault)
}

/// A push and the advised ones after it, each with the board that it is made on. The new tiles are
/// those that the game would have dealt, so a player who tries the line gets the same boards.
fn line(bot: &mut Bot, start: &Twenty48, first: Direction) -> Vec<(Board, Direction)> {
    let (mut game, mut first) = (start.clone(), Some(first));
    let step = || {
        let board = *game.board();
        let push = first.take().or_else(|| Some(rate(bot, &board).first()?.direction))?;
        game.play(Input::Press(push), &mut |_| {});
        Some((board, push))
    };
    iter::from_fn(step).take(LINE).collect()
}

/// From 0 for one in 10,000 to 1 for a certain loss. Most risks are too small to see otherwise.
fn on_log_scale(risk: f32) -> f32 {
    (1.0 + libm::log10f(risk) / 4.0).max(0.0)
}

fn share_filled(board: &Board) -> f32 {
    1.0 - board.empty_cells().count() as f32 / board.cells().count() as f32
}
