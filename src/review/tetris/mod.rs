//! Grades a placement against the best tidy one, by the goal of the mode.
//!
//! The bot's values say how much a placement cost, but it is a fault only if something is plainly
//! wrong with the stack that it leaves. So nobody is blamed for not playing like the bot.

mod reason;
pub(super) mod stack;

pub use self::reason::Reason;
use self::stack::Stack;
use super::{Fault, Grade, Reviewable, Turn, Verdict};
use crate::engine::{Action, Game};
use crate::tetris::bot::{Analysis, Choice, Placement};
use crate::tetris::{Locked, Locks, Move, PREVIEWS, Sight, Tetris, VISIBLE};

/// The cost that is taken to halve the player's chances. It makes a careless hole nearly a blunder.
const HALVING_COST: f32 = 3.4;
/// Each covered cell after the first adds this share to a placement's cost.
const SHARE_OF_A_COVERED_CELL: f32 = 0.25;
/// The most that a placement with nothing wrong counts against the accuracy.
const MOST_BLAMELESS_LOSS: f32 = 0.01;

impl Reviewable for Tetris {
    type Choice = Choice;
    type Reason = Reason;

    fn turns_of(
        start: Game<Self>,
        actions: Vec<Action<Move>>,
    ) -> impl Iterator<Item = Turn<Self>> + Send {
        Locks::new(start, actions).map(|Locked { start, lock, .. }| {
            let holds = start.piece().is_some_and(|first| first.kind != lock.piece.kind);
            let placement = Placement { piece: lock.piece, spin: lock.clear.spin };
            Turn { before: start, played: Choice { holds, placement } }
        })
    }

    fn judge(self) -> impl FnMut(&Turn<Self>) -> Verdict<Self> + Send {
        let graded_pieces = match self.has_finished() {
            _ if !self.is_graded() => 0,
            // Once the goal is among the previews, the stack that will be left over no longer
            // matters, and the bot does not know that.
            true => self.stats().pieces.saturating_sub(PREVIEWS as u64),
            false => u64::MAX,
        };
        move |&Turn { ref before, played }| {
            // In zen a hold can top out and empty the well, so the piece locks in another stack.
            let sight = Sight::of(before).filter(|sight| sight.well.fits(played.placement.piece));
            let Some(sight) = sight else { return Verdict { loss: 0.0, danger: 0.0, fault: None } };
            let danger = f32::from(Stack::after(&sight, played).height()) / VISIBLE as f32;
            let is_graded = before.stats().pieces < graded_pieces;
            let (loss, fault) = if is_graded { compare(&sight, played) } else { (0.0, None) };
            Verdict { loss, danger: danger.min(1.0), fault }
        }
    }

    /// The bot knows nothing of a puzzle's goal, or of a drill's targets.
    fn is_graded(&self) -> bool {
        !self.mode().is_training()
    }
}

/// The loss of a placement, and its fault if it has one.
fn compare(sight: &Sight, played: Choice) -> (f32, Option<Fault<Tetris>>) {
    let (best, mut cost) = match Comparison::of(&Analysis::of(sight), sight, played) {
        Comparison::Hopeless => return (0.0, None),
        Comparison::Fatal { best } => {
            return (1.0, Some(Fault { grade: Grade::Blunder, reason: Reason::TopsOut, best }));
        }
        Comparison::Costs { best, cost } => (best, cost),
    };
    let Some(reason) = Reason::find(sight, played, best) else {
        return (loss_of(cost).min(MOST_BLAMELESS_LOSS), None);
    };

    // What looks untidy may be the start of a long combo, which the bot itself plays for.
    if let Some(analysis) = Analysis::second_opinion(sight)
        && let Comparison::Costs { cost: other, .. } = Comparison::of(&analysis, sight, played)
    {
        cost = cost.min(other);
    }
    let mut loss = loss_of(cost * reason.weight() * depth_weight(sight, played));
    if matches!(reason, Reason::MakesDeepGap | Reason::Jagged) {
        // The stack is still clean and safe.
        loss = loss.min(Grade::Inaccuracy.least_loss());
    }
    (loss, Grade::of(loss).map(|grade| Fault { grade, reason, best }))
}

/// The bot digs out a deep hole far more cheaply than a person does. This only scales a cost, so a
/// placement that covers the well for a T-spin, and costs nothing, is not blamed.
fn depth_weight(sight: &Sight, played: Choice) -> f32 {
    let covered = Stack::after(sight, played).holes().saturating_sub(Stack::before(sight).holes());
    1.0 + SHARE_OF_A_COVERED_CELL * covered.saturating_sub(1) as f32
}

fn loss_of(cost: f32) -> f32 {
    1.0 - libm::exp2f(-cost.max(0.0) / HALVING_COST)
}

/// How a placement compares with the best of its rivals.
enum Comparison {
    /// Every placement tops out within the previews, so none loses anything.
    Hopeless,
    /// This one tops out, and the best does not.
    Fatal {
        best: Choice,
    },
    Costs {
        best: Choice,
        cost: f32,
    },
}

impl Comparison {
    fn of(analysis: &Analysis, sight: &Sight, played: Choice) -> Self {
        let surviving_line =
            |choices: &[Choice]| analysis.best_line(choices).filter(|it| it.survives);
        let Some(own) = surviving_line(&[played]) else {
            // Tidiness gives way to staying alive.
            let best = surviving_line(&analysis.choices());
            return best.map_or(Self::Hopeless, |best| Self::Fatal { best: best.first });
        };
        let best = surviving_line(&tidiest(sight, analysis.choices())).unwrap_or(own);
        Self::Costs { best: best.first, cost: analysis.cost(own, best) }
    }
}

/// The choices that leave no more holes than there are, or else the fewest more.
fn tidiest(sight: &Sight, mut choices: Vec<Choice>) -> Vec<Choice> {
    let holes = |choice: &Choice| Stack::after(sight, *choice).holes();
    let fewest = choices.iter().map(holes).min().unwrap_or(0);
    let allowed = fewest.max(Stack::before(sight).holes());
    choices.retain(|choice| holes(choice) <= allowed);
    choices
}
