//! Grades the moves of a game, with no terminal. `docs/review.md` gives the method.

#[cfg(any(test, feature = "tune"))]
pub mod planted;
#[cfg(test)]
mod tests;
pub mod tetris;
pub mod twenty48;

use std::fmt::{Debug, Display};

use serde::Serialize;

use crate::engine::{ActionOf, Game, Rules};

/// A game whose moves can be graded.
pub trait Reviewable: Rules {
    /// What a player does with a turn.
    type Choice: Copy + PartialEq + Debug + Send + Sync;
    /// What is wrong with a move. It is displayed as the words that follow the move's name.
    type Reason: Copy + PartialEq + Debug + Display + Send + Sync;

    /// The player's turns among these actions of a game.
    fn turns_of(
        start: Game<Self>,
        actions: Vec<ActionOf<Self>>,
    ) -> impl Iterator<Item = Turn<Self>> + Send;

    /// A judge for the turns of a game that ended in this position. The same turn always gets the
    /// same verdict.
    fn judge(self) -> impl FnMut(&Turn<Self>) -> Verdict<Self> + Send;

    /// Whether moves are graded in this kind of game.
    fn is_graded(&self) -> bool {
        true
    }
}

/// A move, and the position in which it was chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn<G: Reviewable> {
    pub before: G,
    pub played: G::Choice,
}

#[derive(Clone, Debug)]
pub struct Verdict<G: Reviewable> {
    /// The share of the player's chances that the move gave away, from 0 to 1.
    pub loss: f32,
    /// How near the move leaves the game to being lost, from 0 to 1.
    pub danger: f32,
    /// `None` for a move that is about as good as any.
    pub fault: Option<Fault<G>>,
}

#[derive(Clone, Debug)]
pub struct Fault<G: Reviewable> {
    pub grade: Grade,
    pub reason: G::Reason,
    pub best: G::Choice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    /// The least loss that earns this grade.
    const fn least_loss(self) -> f32 {
        match self {
            Self::Inaccuracy => 0.025,
            Self::Mistake => 0.05,
            Self::Blunder => 0.2,
        }
    }

    fn of(loss: f32) -> Option<Self> {
        let worst_first = [Self::Blunder, Self::Mistake, Self::Inaccuracy];
        worst_first.into_iter().find(|grade| loss >= grade.least_loss())
    }
}

/// A turn with a fault.
#[derive(Clone, Debug)]
pub struct Mistake<G: Reviewable> {
    /// Counted from 1.
    pub number: usize,
    pub turn: Turn<G>,
    pub fault: Fault<G>,
    pub loss: f32,
}

/// The verdicts on a game's turns so far.
#[derive(Clone, Debug)]
pub struct Review<G: Reviewable> {
    /// The danger after each turn.
    dangers: Vec<f32>,
    /// In the order of play.
    mistakes: Vec<Mistake<G>>,
    /// The sum of the turns' accuracies.
    accuracies: f64,
}

/// Judges the turns that these actions play, one by one as they are asked for.
pub fn verdicts<G: Reviewable>(
    start: Game<G>,
    actions: Vec<ActionOf<G>>,
) -> impl Iterator<Item = (Turn<G>, Verdict<G>)> + Send {
    let mut end = start.clone();
    for &action in &actions {
        end.apply(action);
    }
    let mut judge = end.player().clone().judge();
    G::turns_of(start, actions).map(move |turn| {
        let verdict = judge(&turn);
        (turn, verdict)
    })
}

impl<G: Reviewable> Default for Review<G> {
    fn default() -> Self {
        Self { dangers: Vec::new(), mistakes: Vec::new(), accuracies: 0.0 }
    }
}

impl<G: Reviewable> Review<G> {
    /// A move's accuracy halves with each so much loss.
    const HALVING_LOSS: f32 = 0.05;
    /// Mistakes within so many turns of each other are mostly one trouble.
    const NEAR: usize = 2;

    /// Reviews a whole game.
    pub fn of(start: Game<G>, actions: Vec<ActionOf<G>>) -> Self {
        let mut review = Self::default();
        for (turn, verdict) in verdicts(start, actions) {
            review.add(turn, verdict);
        }
        review
    }

    /// Takes in the next turn.
    pub fn add(&mut self, turn: Turn<G>, Verdict { loss, danger, fault }: Verdict<G>) {
        self.dangers.push(danger);
        self.accuracies += f64::from(100.0 * libm::exp2f(-loss / Self::HALVING_LOSS));
        if let Some(fault) = fault {
            self.mistakes.push(Mistake { number: self.turns(), turn, fault, loss });
        }
    }

    pub fn turns(&self) -> usize {
        self.dangers.len()
    }

    pub fn mistakes(&self) -> &[Mistake<G>] {
        &self.mistakes
    }

    pub fn dangers(&self) -> &[f32] {
        &self.dangers
    }

    /// So many of the mistakes that lost the most, in the order of play. One that is near a worse
    /// one comes last, so that the final moves of a lost game do not crowd out its causes.
    pub fn worst(&self, count: usize) -> Vec<Mistake<G>> {
        let mut all: Vec<_> = self.mistakes.iter().collect();
        all.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        let (mut worst, mut near) = (Vec::<&Mistake<G>>::new(), Vec::new());
        for mistake in all {
            if worst.iter().any(|worse| worse.number.abs_diff(mistake.number) <= Self::NEAR) {
                near.push(mistake);
            } else if worst.len() < count {
                worst.push(mistake);
            }
        }
        worst.extend(near);
        worst.truncate(count);
        worst.sort_by_key(|mistake| mistake.number);
        worst.into_iter().cloned().collect()
    }

    /// The mean of the turns' accuracies, from 0 to 100. A game of no turns has made no error.
    pub fn accuracy(&self) -> f64 {
        if self.turns() == 0 { 100.0 } else { self.accuracies / self.turns() as f64 }
    }
}
