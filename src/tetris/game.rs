//! A whole game: the player's field, and in versus the opponent's.

use std::collections::VecDeque;

use super::{Action, Event, Field, Goal, Lock, Rival, Setup};
use crate::engine::{Game, Outcome, Side, Status};

/// Before this version of the rules, the opponent was always a bot, and its piece always hovered.
const EQUAL_SIDES_SINCE: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tetris {
    player: Field,
    opponent: Option<Box<Field>>,
    /// For each side, the rows of the remote side's attacks that have yet to reach it.
    attacks_in_flight: [VecDeque<u32>; 2],
}

impl Tetris {
    pub fn player(&self) -> &Field {
        &self.player
    }

    pub fn opponent(&self) -> Option<&Field> {
        self.opponent.as_deref()
    }

    /// `None` for the opponent in a game that has none.
    pub fn field(&self, side: Side) -> Option<&Field> {
        match side {
            Side::Player => Some(&self.player),
            Side::Opponent => self.opponent(),
        }
    }

    /// The same game with this side as its player.
    pub fn seen_by(&self, side: Side) -> Self {
        let mut game = self.clone();
        if let (Side::Opponent, Some(opponent)) = (side, &mut game.opponent) {
            std::mem::swap(&mut game.player, opponent);
            game.attacks_in_flight.reverse();
        }
        game
    }

    /// The rows of the oldest attack that has yet to reach this side from a remote one.
    pub fn attack_in_flight(&self, side: Side) -> Option<u32> {
        self.attacks_in_flight[side as usize].front().copied()
    }

    /// Whether this side has topped out, met its goal or stopped.
    pub fn has_ended(&self, side: Side) -> bool {
        self.field(side).is_some_and(Field::has_ended)
    }

    fn field_mut(&mut self, side: Side) -> Option<&mut Field> {
        match side {
            Side::Player => Some(&mut self.player),
            Side::Opponent => self.opponent.as_deref_mut(),
        }
    }

    fn act(&mut self, side: Side, action: impl FnOnce(&mut Field) -> Outcome) -> Outcome {
        let outcome = self.field_mut(side).map_or(Outcome::Ignored, action);
        match side {
            Side::Player => outcome,
            // Turns are the player's: undo goes back by their pieces.
            Side::Opponent => outcome.min(Outcome::Changed),
        }
    }

    fn is_against_bot(&self) -> bool {
        matches!(self.player.goal(), Goal::Versus(Rival::Bot(_)))
    }

    fn is_remote(&self) -> bool {
        matches!(self.player.goal(), Goal::Versus(Rival::Remote(_)))
    }

    /// The sides whose time goes by the player's clock.
    fn local_sides(&self) -> &'static [Side] {
        if self.is_remote() { &[Side::Player] } else { &Side::BOTH }
    }

    fn until_change_of(&self, sides: &[Side]) -> Option<u32> {
        sides.iter().filter_map(|&side| self.field(side)?.until_change()).min()
    }

    fn pass_time(
        &mut self,
        sides: &[Side],
        mut millis: u32,
        report: &mut impl FnMut((Side, Event)),
    ) -> Outcome {
        let mut outcome = Outcome::Ignored;
        while millis > 0 && !sides.iter().any(|&side| self.has_ended(side)) {
            let step = self.until_change_of(sides).map_or(millis, |next| next.min(millis));
            for &side in sides {
                outcome = outcome.max(self.act(side, |field| field.wait(step)));
            }
            self.pass_on_events(report);
            millis -= step;
        }
        outcome
    }

    /// Reports the events of both fields, and sends the attacks among them on their way.
    fn pass_on_events(&mut self, report: &mut impl FnMut((Side, Event))) {
        for side in Side::BOTH {
            for event in self.field_mut(side).map(Field::take_events).unwrap_or_default() {
                if let Event::Locked(Lock { sent: rows @ 1.., .. }) = event {
                    if self.is_remote() {
                        self.attacks_in_flight[side.other() as usize].push_back(rows);
                    } else if let Some(other) = self.field_mut(side.other()) {
                        other.receive(rows);
                    }
                }
                report((side, event));
            }
        }
    }

    fn receive(&mut self, side: Side, rows: u32) -> Outcome {
        if self.attack_in_flight(side) != Some(rows) || self.has_ended(side) {
            return Outcome::Ignored;
        }
        self.attacks_in_flight[side as usize].pop_front();
        self.act(side, |field| {
            field.receive(rows);
            Outcome::Changed
        })
    }

    /// Of two fields that have both ended, one that stopped beats one that topped out, and else
    /// the one that lasted longer by its own clock wins.
    fn judge(player: &Field, opponent: &Field) -> Status {
        let merit = |field: &Field| (field.has_finished(), field.clock());
        Status::of_match(merit(player).cmp(&merit(opponent)))
    }
}

impl Game for Tetris {
    const NAME: &str = "tetris";
    const RULES: u32 = 2;

    type Setup = Setup;
    type Action = Action;
    type Event = (Side, Event);

    fn under_rules(rules: u32, setup: &Setup, seed: u64) -> Self {
        let player = Field::new(setup, seed);
        let opponent = setup.rival().map(|_| {
            let mut twin = Box::new(player.clone());
            twin.hover(rules < EQUAL_SIDES_SINCE);
            twin
        });
        Self { player, opponent, attacks_in_flight: Default::default() }
    }

    fn play(&mut self, action: Action, report: &mut impl FnMut((Side, Event))) -> Outcome {
        if self.is_over() {
            return Outcome::Ignored;
        }
        let outcome = match action {
            Action::Wait(millis) => self.pass_time(self.local_sides(), millis, report),
            Action::RemoteWait(millis) if self.is_remote() => {
                self.pass_time(&[Side::Opponent], millis, report)
            }
            Action::Stop(side) if self.has_ended(side.other()) => self.act(side, Field::stop),
            Action::RemoteWait(_) | Action::Stop(_) => Outcome::Ignored,
            Action::Garbage(side, rows) => self.receive(side, rows),
            Action::Press(side, step) => self.act(side, |field| field.press(step)),
            Action::Repeat(side, step) => self.act(side, |field| field.play(step)),
            Action::Hover(side, hovers) => self.act(side, |field| field.hover(hovers)),
        };
        self.pass_on_events(report);
        if self.is_over() { Outcome::TurnEnded } else { outcome }
    }

    fn score(&self) -> u64 {
        self.player.stats().score
    }

    fn status(&self) -> Status {
        if let Some(opponent) = self.opponent()
            && !self.is_against_bot()
            && self.player.has_ended()
            && opponent.has_ended()
        {
            Self::judge(&self.player, opponent)
        } else if self.is_remote() {
            // The other side may yet turn out to have topped out first.
            Status::Playing
        } else if self.player.has_topped_out() {
            Status::Lost
        } else if self.player.has_finished() || self.opponent().is_some_and(Field::has_topped_out) {
            Status::Won
        } else {
            Status::Playing
        }
    }

    fn is_over(&self) -> bool {
        self.status() != Status::Playing
    }

    fn has_begun(&self) -> bool {
        let has_moved = |field: &Field| field.stats().keys > 0 || field.stats().pieces > 0;
        has_moved(&self.player)
            || (!self.is_against_bot() && self.opponent().is_some_and(has_moved))
    }

    fn clock(&self) -> u64 {
        self.player.clock()
    }

    fn until_change(&self) -> Option<u32> {
        if self.is_over() {
            return None;
        }
        self.until_change_of(self.local_sides())
    }

    fn wait(millis: u64) -> Option<Action> {
        millis.try_into().ok().map(Action::Wait)
    }

    fn millis(action: Action) -> u32 {
        if let Action::Wait(millis) = action { millis } else { 0 }
    }

    fn merge(first: Action, second: Action) -> Option<Action> {
        match (first, second) {
            (Action::Wait(a), Action::Wait(b)) => a.checked_add(b).map(Action::Wait),
            _ => None,
        }
    }
}
