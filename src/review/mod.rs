//! Grades the moves of a game, with no terminal. `docs/review.md` gives the method.

#[cfg(any(test, feature = "tune"))]
pub mod players;
#[cfg(test)]
mod tests;
pub mod tetris;
pub mod twenty48;

use std::collections::VecDeque;
use std::fmt::{Debug, Display};
use std::{iter, mem};

use serde::Serialize;

use crate::engine::{ActionOf, Game, Rules};
use crate::tetris::Fumble;

/// A game whose moves can be graded.
pub trait Reviewable: Rules {
    /// What a player does with a turn.
    type Choice: Copy + PartialEq + Debug + Send + Sync;
    /// What is wrong with a move. It is displayed as the words that follow the move's name.
    type Reason: Copy + PartialEq + Debug + Display + Send + Sync;
    /// A place that a reason can be about.
    type Cell: Copy + PartialEq + Debug + Send + Sync;

    /// How many of the turns after a move its judge is shown.
    const HINDSIGHT: usize;
    /// Faults within so many turns of each other are one trouble, of which only the worst is kept.
    const TROUBLE: usize = 0;

    /// The player's turns among these actions of a game.
    fn turns_of(
        start: Game<Self>,
        actions: Vec<ActionOf<Self>>,
    ) -> impl Iterator<Item = Turn<Self>> + Send;

    /// A judge for the turns of a game that ended in this position. It gets a turn and those that
    /// came next, and always gives the same verdict on them.
    fn judge(self) -> impl FnMut(&Turn<Self>, &[Turn<Self>]) -> Verdict<Self> + Send;

    /// Whether two choices leave the same position.
    fn is_same_choice(one: Self::Choice, other: Self::Choice) -> bool {
        one == other
    }

    /// Whether a player would read two reasons as the same advice.
    fn is_same_advice(one: Self::Reason, other: Self::Reason) -> bool {
        mem::discriminant(&one) == mem::discriminant(&other)
    }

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
    /// Present if it took more presses than it needed.
    pub fumble: Option<Fumble>,
}

#[derive(Clone, Debug)]
pub struct Verdict<G: Reviewable> {
    /// 1 for a move as good as the advice, and less, even below 0, for a worse one. `None` for one
    /// that says nothing of the player.
    pub accuracy: Option<f32>,
    /// How near the move leaves the game to being lost, from 0 to 1.
    pub danger: f32,
    pub fault: Option<Fault<G>>,
}

#[derive(Clone, Debug)]
pub struct Fault<G: Reviewable> {
    pub grade: Grade,
    /// The share of the player's chances that the move gave away, from 0 to 1.
    pub loss: f32,
    pub reason: G::Reason,
    /// What the reason is about, in the position before the move.
    pub marked: Vec<G::Cell>,
    /// The better move, and then those that follow it.
    pub line: Vec<G::Choice>,
}

impl<G: Reviewable> Fault<G> {
    pub fn best(&self) -> G::Choice {
        self.line[0]
    }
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
            Self::Inaccuracy => 0.05,
            Self::Mistake => 0.1,
            Self::Blunder => 0.3,
        }
    }

    fn of(loss: f32) -> Option<Self> {
        let worst_first = [Self::Blunder, Self::Mistake, Self::Inaccuracy];
        worst_first.into_iter().find(|grade| percent(loss) >= percent(grade.least_loss()))
    }
}

/// A loss or a risk as it is given, and graded.
pub fn percent(share: f32) -> u8 {
    (100.0 * share).round() as u8
}

/// A turn with a fault.
#[derive(Clone, Debug)]
pub struct Mistake<G: Reviewable> {
    /// Counted from 1.
    pub number: usize,
    pub turn: Turn<G>,
    pub fault: Fault<G>,
}

/// The verdicts on a game's turns so far.
#[derive(Clone, Debug)]
pub struct Review<G: Reviewable> {
    /// The danger after each turn.
    dangers: Vec<f32>,
    /// The turns that have an accuracy, and the sum of those.
    rated_turns: usize,
    accuracy_sum: f64,
    /// The turns with no fault that were no better than a guess.
    weak_turns: usize,
    /// In the order of play.
    mistakes: Vec<Mistake<G>>,
    /// Each with the number of its turn, in the order of play.
    fumbles: Vec<(usize, Fumble)>,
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
    let (mut turns, mut ahead) = (G::turns_of(start, actions).fuse(), VecDeque::new());
    iter::from_fn(move || {
        ahead.extend(turns.by_ref().take(G::HINDSIGHT + 1 - ahead.len()));
        let turn = ahead.pop_front()?;
        let verdict = judge(&turn, ahead.make_contiguous());
        Some((turn, verdict))
    })
}

impl<G: Reviewable> Default for Review<G> {
    fn default() -> Self {
        Self {
            dangers: Vec::new(),
            rated_turns: 0,
            accuracy_sum: 0.0,
            weak_turns: 0,
            mistakes: Vec::new(),
            fumbles: Vec::new(),
        }
    }
}

impl<G: Reviewable> Review<G> {
    /// A few large errors teach more than a list of them all.
    const MOST_LISTED: usize = 8;
    const MOST_WITH_ONE_REASON: usize = 4;
    /// The turns on either side of a mistake that count as near it.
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
    pub fn add(&mut self, turn: Turn<G>, Verdict { accuracy, danger, fault }: Verdict<G>) {
        self.dangers.push(danger);
        if let Some(accuracy) = accuracy {
            self.rated_turns += 1;
            self.accuracy_sum += f64::from(accuracy);
            self.weak_turns += usize::from(fault.is_none() && accuracy <= 0.0);
        }
        let number = self.turns();
        self.fumbles.extend(turn.fumble.clone().map(|fumble| (number, fumble)));
        let Some(fault) = fault else { return };
        let mistake = Mistake { number, turn, fault };
        match self.mistakes.last_mut().filter(|last| number - last.number <= G::TROUBLE) {
            Some(last) if last.fault.loss >= mistake.fault.loss => {}
            Some(last) => *last = mistake,
            None => self.mistakes.push(mistake),
        }
    }

    pub fn turns(&self) -> usize {
        self.dangers.len()
    }

    pub fn mistakes(&self) -> &[Mistake<G>] {
        &self.mistakes
    }

    pub fn weak_turns(&self) -> usize {
        self.weak_turns
    }

    pub fn fumbles(&self) -> &[(usize, Fumble)] {
        &self.fumbles
    }

    pub fn dangers(&self) -> &[f32] {
        &self.dangers
    }

    /// The few mistakes that lost the most, in the order of play. One that is near a worse one
    /// comes last, so that the final moves of a lost game do not crowd out its causes.
    pub fn worst(&self) -> Vec<Mistake<G>> {
        let mut all: Vec<_> = self.mistakes.iter().collect();
        all.sort_by(|a, b| b.fault.loss.total_cmp(&a.fault.loss));
        let mut worst: Vec<&Mistake<G>> = Vec::new();
        for spacing in [Self::NEAR, 0] {
            for &mistake in &all {
                let is_apart = worst.iter().all(|it| it.number.abs_diff(mistake.number) > spacing);
                let reasons = worst.iter().map(|it| it.fault.reason);
                let alike = reasons.filter(|&it| G::is_same_advice(it, mistake.fault.reason));
                let has_room = worst.len() < Self::MOST_LISTED;
                if has_room && is_apart && alike.count() < Self::MOST_WITH_ONE_REASON {
                    worst.push(mistake);
                }
            }
        }
        worst.sort_by_key(|mistake| mistake.number);
        worst.into_iter().cloned().collect()
    }

    /// The mean of the turns' accuracies, from 0 to 100. It is rounded down to a tenth, so that
    /// only a game with no error gets 100.
    pub fn accuracy(&self) -> f64 {
        if self.rated_turns == 0 {
            return 100.0;
        }
        (1000.0 * self.accuracy_sum.max(0.0) / self.rated_turns as f64).floor() / 10.0
    }
}
