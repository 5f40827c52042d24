//! A whole game: one field, or a contest between two.

use serde::{Deserialize, Serialize};

use super::{Action, ActionOf, Contest, Finish, Input, Opponent, Outcome, Rules, Setup, Side};

#[derive(Clone, Debug, PartialEq)]
pub enum Game<G: Rules> {
    Solo(G),
    Contest(Box<Contest<G>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Playing,
    Won,
    Lost,
    Drawn,
}

impl Status {
    /// The result of a contest as one of its sides sees it.
    pub fn seen_by(self, side: Side) -> Self {
        match (self, side) {
            (Self::Won, Side::Opponent) => Self::Lost,
            (Self::Lost, Side::Opponent) => Self::Won,
            _ => self,
        }
    }

    pub fn winner(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seen_by(side) == Self::Won)
    }
}

impl<G: Rules> Game<G> {
    /// A game under the newest rules.
    pub fn new(setup: &G::Setup, seed: u64) -> Self {
        Self::under_rules(G::VERSION, setup, seed)
    }

    pub fn under_rules(version: u32, setup: &G::Setup, seed: u64) -> Self {
        let deal = |side| G::deal(setup, seed, side, version);
        match setup.opponent() {
            Some(opponent) => Self::Contest(Box::new(Contest::new(Side::BOTH.map(deal), opponent))),
            None => Self::Solo(deal(Side::Player)),
        }
    }

    pub fn player(&self) -> &G {
        self.field(Side::Player)
    }

    pub fn opponent(&self) -> Option<&G> {
        self.contest().map(|contest| &contest.fields[Side::Opponent])
    }

    /// In a game for one, that is the only field whichever side is asked for.
    pub fn field(&self, side: Side) -> &G {
        match self {
            Self::Solo(field) => field,
            Self::Contest(contest) => &contest.fields[side],
        }
    }

    pub fn contest(&self) -> Option<&Contest<G>> {
        if let Self::Contest(contest) = self { Some(contest) } else { None }
    }

    /// Whether two people play it at one keyboard.
    pub fn is_shared(&self) -> bool {
        self.contest().is_some_and(|contest| matches!(contest.opponent, Opponent::Beside(_)))
    }

    /// Applies an action, and reports each event with the side that it happened on.
    pub fn play(
        &mut self,
        action: ActionOf<G>,
        report: &mut impl FnMut(Side, G::Event),
    ) -> Outcome {
        if self.is_over() {
            return Outcome::Ignored;
        }
        let outcome = match (&mut *self, action) {
            (Self::Contest(contest), _) => contest.play(action, report),
            (_, Action { side: Side::Opponent, .. })
            | (_, Action { input: Input::Attack(_) | Input::Stop, .. }) => Outcome::Ignored,
            (Self::Solo(field), Action { side, input }) => {
                field.play(input, &mut |event| report(side, event))
            }
        };
        if self.is_over() { Outcome::TurnEnded } else { outcome }
    }

    /// Applies an action whose events are of no interest.
    pub fn apply(&mut self, action: ActionOf<G>) -> Outcome {
        self.play(action, &mut |_, _| {})
    }

    pub fn status(&self) -> Status {
        match self {
            Self::Contest(contest) => contest.status(),
            Self::Solo(field) => match field.finish() {
                None => Status::Playing,
                Some(Finish::Failed { .. }) => Status::Lost,
                Some(Finish::Stopped | Finish::ReachedGoal { .. }) => Status::Won,
            },
        }
    }

    /// No action changes the game any more. A won 2048 game may still go on.
    pub fn is_over(&self) -> bool {
        !matches!(self, Self::Solo(field) if field.goes_on()) && self.status() != Status::Playing
    }

    /// Whether a person has done anything worth keeping.
    pub fn has_begun(&self) -> bool {
        self.contest().map_or(self.player().has_begun(), Contest::has_begun)
    }

    /// The milliseconds until the game changes by itself, if it will.
    pub fn until_change(&self) -> Option<u32> {
        let until = self.contest().map_or(self.player().until_change(), Contest::until_change);
        until.filter(|_| !self.is_over())
    }
}
