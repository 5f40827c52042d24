//! Grades a placement against the best tidy one, by the goal of the mode.
//!
//! The bot's values say how much a placement cost, but it is a fault only if something is plainly
//! wrong with the stack that it leaves. So nobody is blamed for not playing like the bot.

mod reason;
pub(super) mod stack;

pub use self::reason::Reason;
use self::stack::Stack;
use super::{Fault, Grade, Judge, Reviewable, Turn, Verdict};
use crate::tetris::bot::{Analysis, Choice, Placement};
use crate::tetris::{Action, Locked, Locks, PREVIEWS, Sight, Tetris, VISIBLE};

/// The cost that is taken to halve the player's chances. It makes a careless hole nearly a blunder.
const HALVING_COST: f32 = 3.4;
/// Each covered cell after the first adds this share to a placement's cost.
const SHARE_OF_A_COVERED_CELL: f32 = 0.25;
/// The most that a placement with nothing wrong counts against the accuracy.
const MOST_BLAMELESS_LOSS: f32 = 0.01;

impl Reviewable for Tetris {
    type Choice = Choice;
    type Reason = Reason;
    type Judge = PlacementJudge;

    fn turns_of(self, actions: Vec<Action>) -> impl Iterator<Item = Turn<Self>> + Send {
        Locks::new(self, actions).map(|Locked { start, lock, .. }| {
            let holds = start.player().piece().is_some_and(|first| first.kind != lock.piece.kind);
            let placement = Placement { piece: lock.piece, spin: lock.clear.spin };
            Turn { before: start, played: Choice { holds, placement } }
        })
    }

    /// The bot knows nothing of a puzzle's goal, or of a drill's targets.
    fn is_graded(&self) -> bool {
        !self.player().mode().is_training()
    }
}

pub struct PlacementJudge {
    /// How many pieces are graded. Once the goal is among the previews, the stack that will be
    /// left over no longer matters, and the bot does not know that.
    graded_pieces: u64,
}

impl Judge<Tetris> for PlacementJudge {
    fn new(end: &Tetris) -> Self {
        if !end.is_graded() {
            return Self { graded_pieces: 0 };
        }
        let has_met_goal = end.player().has_finished();
        let before_the_finish = end.player().stats().pieces.saturating_sub(PREVIEWS as u64);
        Self { graded_pieces: if has_met_goal { before_the_finish } else { u64::MAX } }
    }

    fn judge(&mut self, before: &Tetris, played: Choice) -> Verdict<Tetris> {
        // In zen a hold can top out and empty the well, and the piece then locks in another stack.
        let sight = Sight::of(before.player());
        let Some(sight) = sight.filter(|sight| sight.well.fits(played.placement.piece)) else {
            return Verdict { loss: 0.0, danger: 0.0, fault: None };
        };
        let danger = (f32::from(Stack::after(&sight, played).height()) / VISIBLE as f32).min(1.0);
        let is_graded = before.player().stats().pieces < self.graded_pieces;
        let (loss, fault) = if is_graded { compare(&sight, played) } else { (0.0, None) };
        Verdict { loss, danger, fault }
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
