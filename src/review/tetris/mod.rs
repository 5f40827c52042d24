//! Grades a placement against the one that a hint would give.
//!
//! It is a fault only if something is plainly wrong with the stack that it leaves, and the record
//! shows no plan behind that. So nobody is blamed for not playing like the bot.

mod advice;
mod finesse;
mod reason;
mod sequel;
mod stack;

use std::mem;

pub use self::advice::hint;
use self::advice::{advised, cost};
pub use self::finesse::Habit;
use self::reason::Flaw;
pub use self::reason::Reason;
use self::sequel::{Fate, Sequel};
#[cfg(test)]
pub use self::stack::Columns;
use self::stack::{Cell, Stack};
use super::{Fault, Grade, Reviewable, Turn, Verdict};
use crate::engine::{Action, Game, Rules};
use crate::tetris::bot::{Analysis, Choice, Placement};
use crate::tetris::{Fumble, Locked, Locks, Move, PREVIEWS, Sight, Tetris, VISIBLE};

/// A flaw that covers nothing is a matter of taste, unless the bot puts it at this many holes.
const TELLING_COST: f32 = 0.5;

impl Reviewable for Tetris {
    type Choice = Choice;
    type Reason = Reason;
    type Cell = Cell;

    /// Ten bags, since the lowest of several stacked T-spins waits for all those above it.
    const HINDSIGHT: usize = 70;

    fn turns_of(
        start: Game<Self>,
        actions: Vec<Action<Move>>,
    ) -> impl Iterator<Item = Turn<Self>> + Send {
        Locks::new(start, actions).map(|Locked { start, lock, pressed, .. }| {
            let piece = lock.piece;
            let holds = start.piece().is_some_and(|first| first.kind != piece.kind);
            let played = Choice { holds, placement: Placement { piece, spin: lock.clear.spin } };
            let fumble = lock.fault.map(|fault| Fumble { piece, pressed, fewest: fault.fewest });
            Turn { before: start, played, fumble }
        })
    }

    fn judge(self) -> impl FnMut(&Turn<Self>, &[Turn<Self>]) -> Verdict<Self> + Send {
        let graded_pieces = match self.has_finished() {
            _ if !self.is_graded() => 0,
            // Once the goal is among the previews, the stack that will be left over no longer
            // matters, and the bot does not know that.
            true => self.stats().pieces.saturating_sub(PREVIEWS as u64),
            false => u64::MAX,
        };
        move |turn, next| {
            let &Turn { ref before, played, .. } = turn;
            // In zen a hold can top out and empty the well, so the piece locks in another stack.
            let sight = Sight::of(before).filter(|sight| sight.well.fits(played.placement.piece));
            let Some(sight) = sight else {
                return Verdict { accuracy: None, danger: 0.0, fault: None };
            };
            let danger =
                (f32::from(Stack::after(&sight, played).height()) / VISIBLE as f32).min(1.0);
            if before.turns() >= graded_pieces {
                return Verdict { accuracy: None, danger, fault: None };
            }
            let fault = find_fault(&sight, played, &Sequel { turn, next });
            // The least of mistakes takes one piece from the accuracy, and a blunder three.
            let loss = fault.as_ref().map_or(0.0, |it| it.loss.min(Grade::Blunder.least_loss()));
            let accuracy = 1.0 - loss / Grade::Mistake.least_loss();
            Verdict { accuracy: Some(accuracy), danger, fault }
        }
    }

    fn is_same_choice(one: Choice, other: Choice) -> bool {
        one.holds == other.holds && one.placement.outcome() == other.placement.outcome()
    }

    /// Each new hole is a misdrop of its own, and all are worth seeing.
    fn is_same_advice(one: Reason, other: Reason) -> bool {
        match one {
            Reason::CoversHoles { .. } => one == other,
            _ => mem::discriminant(&one) == mem::discriminant(&other),
        }
    }

    /// The bot knows nothing of a puzzle's goal, or of a drill's targets.
    fn is_graded(&self) -> bool {
        !self.mode().is_training()
    }
}

fn find_fault(sight: &Sight, played: Choice, sequel: &Sequel) -> Option<Fault<Tetris>> {
    let analysis = Analysis::of(sight);
    // Where every placement tops out within the previews, none loses anything.
    let best = advised(&analysis, sight).filter(|best| best.survives)?;
    let survives = || analysis.best_line(&[played]).is_some_and(|own| own.survives);
    let flaw = if sequel.outlasts(sight.previews.len()) || survives() {
        Flaw::find(sight, played, best.first)?
    } else {
        Flaw::top_out(played)
    };
    let is_a_fault = match flaw.reason {
        Reason::TopsOut => true,
        Reason::BlocksWell | Reason::CoversHoles { .. } => match sequel.fate_of(&flaw.cells) {
            Fate::Planned => false,
            Fate::Unclear => cost(sight, played) > 0.0,
            Fate::Lingered => true,
        },
        _ => !sequel.pays_off() && cost(sight, played) >= TELLING_COST,
    };
    let (reason, loss) = (flaw.reason, flaw.loss(sight));
    let grade = Grade::of(loss).filter(|_| is_a_fault)?;
    Some(Fault { grade, loss, reason, marked: flaw.cells, line: analysis.steps(best) })
}
