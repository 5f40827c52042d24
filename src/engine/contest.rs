//! Two fields of any game, joined: time passes for both, attacks cross over, and one side wins.
//!
//! Against a remote person each field has its own clock, and an attack arrives by an action of the
//! side that receives it. So a field depends on its own actions alone, however late they are heard.

use std::cmp::Ordering;
use std::collections::VecDeque;

use super::{Action, ActionOf, Input, Opponent, Outcome, Rules, Side, Status};

#[derive(Clone, Debug, PartialEq)]
pub struct Contest<G: Rules> {
    pub(super) fields: [G; 2],
    pub opponent: Opponent,
    /// For each side, the attacks that have yet to reach it.
    in_flight: [VecDeque<u32>; 2],
}

impl<G: Rules> Contest<G> {
    pub(super) fn new(fields: [G; 2], opponent: Opponent) -> Self {
        Self { fields, opponent, in_flight: Default::default() }
    }

    /// What the player must do about what a remote opponent has done: take their attack, or stop
    /// because that has settled the contest. It is never ignored.
    pub fn reply(&self) -> Option<ActionOf<G>> {
        let input = match (self.has_ended(Side::Player), self.may_stop(Side::Player)) {
            (true, _) => return None,
            (false, true) => Input::Stop,
            (false, false) => Input::Attack(*self.in_flight[Side::Player].front()?),
        };
        Some(Action { side: Side::Player, input })
    }

    pub(super) fn play(
        &mut self,
        Action { side, input }: ActionOf<G>,
        report: &mut impl FnMut(Side, G::Event),
    ) -> Outcome {
        let outcome = match input {
            _ if self.has_ended(side) => Outcome::Ignored,
            Input::Wait(millis) if !self.is_remote() => match side {
                Side::Player => self.wait_together(millis, report),
                Side::Opponent => Outcome::Ignored,
            },
            Input::Stop if !self.may_stop(side) => Outcome::Ignored,
            Input::Attack(size) if self.in_flight[side].front() != Some(&size) => Outcome::Ignored,
            _ => self.play_on(side, input, report),
        };
        self.deliver_local_attacks(report);
        outcome
    }

    pub(super) fn status(&self) -> Status {
        let order = match self.fields.each_ref().map(G::finish) {
            // A bot is given the benefit of a tie.
            [Some(_), _] if self.is_against_bot() => Ordering::Less,
            [Some(player), Some(opponent)] => player.cmp(&opponent),
            // The other side may yet turn out to have ended first.
            _ if self.is_remote() => return Status::Playing,
            [None, None] => return Status::Playing,
            [Some(_), None] => Ordering::Less,
            [None, Some(_)] => Ordering::Greater,
        };
        match order {
            Ordering::Greater => Status::Won,
            Ordering::Equal => Status::Drawn,
            Ordering::Less => Status::Lost,
        }
    }

    pub(super) fn has_begun(&self) -> bool {
        let [player, opponent] = self.fields.each_ref().map(G::has_begun);
        player || (opponent && !self.is_against_bot())
    }

    pub(super) fn until_change(&self) -> Option<u32> {
        let [player, opponent] = self.fields.each_ref().map(G::until_change);
        player.into_iter().chain(opponent.filter(|_| !self.is_remote())).min()
    }

    fn has_ended(&self, side: Side) -> bool {
        self.fields[side].finish().is_some()
    }

    fn may_stop(&self, side: Side) -> bool {
        self.has_ended(side.other()) && !self.fields[side].must_pass(&self.fields[side.other()])
    }

    fn is_against_bot(&self) -> bool {
        matches!(self.opponent, Opponent::Bot(_))
    }

    fn is_remote(&self) -> bool {
        matches!(self.opponent, Opponent::Remote(_))
    }

    /// Plays an input on one field, and sends any attack on its way.
    fn play_on(
        &mut self,
        side: Side,
        input: Input<G::Move>,
        report: &mut impl FnMut(Side, G::Event),
    ) -> Outcome {
        if let Input::Attack(_) = input {
            self.in_flight[side].pop_front();
        }
        let outcome = self.fields[side].play(input, &mut |event| {
            self.in_flight[side.other()].extend(Some(G::attack(event)).filter(|&size| size > 0));
            report(side, event);
        });
        match side {
            Side::Player => outcome,
            // Turns are the player's: undo and replays go by their moves.
            Side::Opponent => outcome.min(Outcome::Changed),
        }
    }

    /// Stops at each change of either field, so that an attack arrives when it was made.
    fn wait_together(
        &mut self,
        mut millis: u32,
        report: &mut impl FnMut(Side, G::Event),
    ) -> Outcome {
        let mut outcome = Outcome::Ignored;
        while millis > 0 && self.status() == Status::Playing {
            let step = self.until_change().map_or(millis, |next| next.min(millis));
            for side in Side::BOTH {
                outcome = outcome.max(self.play_on(side, Input::Wait(step), report));
            }
            self.deliver_local_attacks(report);
            millis -= step;
        }
        outcome
    }

    fn deliver_local_attacks(&mut self, report: &mut impl FnMut(Side, G::Event)) {
        for side in Side::BOTH {
            while let Some(&size) = self.in_flight[side].front().filter(|_| !self.is_remote()) {
                self.play_on(side, Input::Attack(size), report);
            }
        }
    }
}
