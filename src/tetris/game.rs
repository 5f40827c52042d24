//! A whole game: the player's field, and in versus the opponent's.

use super::{Action, Event, Field, Setup};
use crate::engine::{Game, Outcome, Side, Status};

/// Before this version of the rules, the opponent was always a bot, and its piece always hovered.
const EQUAL_SIDES_SINCE: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tetris {
    player: Field,
    opponent: Option<Box<Field>>,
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

    fn pass_time(&mut self, mut millis: u32, report: &mut impl FnMut((Side, Event))) -> Outcome {
        let mut outcome = Outcome::Ignored;
        while millis > 0 && !self.is_over() {
            let step = self.until_change().map_or(millis, |next| next.min(millis));
            for side in Side::BOTH {
                outcome = outcome.max(self.act(side, |field| field.wait(step)));
            }
            self.pass_on_events(report);
            millis -= step;
        }
        outcome
    }

    /// Reports the events of both fields, and delivers the attacks among them.
    fn pass_on_events(&mut self, report: &mut impl FnMut((Side, Event))) {
        for side in Side::BOTH {
            for event in self.field_mut(side).map(Field::take_events).unwrap_or_default() {
                if let Event::Locked(lock) = event
                    && let Some(other) = self.field_mut(side.other())
                {
                    other.receive(lock.sent);
                }
                report((side, event));
            }
        }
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
        let opponent = setup.opponent().map(|_| {
            let mut twin = Box::new(player.clone());
            twin.hover(rules < EQUAL_SIDES_SINCE);
            twin
        });
        Self { player, opponent }
    }

    fn play(&mut self, action: Action, report: &mut impl FnMut((Side, Event))) -> Outcome {
        if self.is_over() {
            return Outcome::Ignored;
        }
        let outcome = match action {
            Action::Wait(millis) => self.pass_time(millis, report),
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
        if self.player.has_topped_out() {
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
        let stats = self.player.stats();
        stats.keys > 0 || stats.pieces > 0
    }

    fn clock(&self) -> u64 {
        self.player.clock()
    }

    fn until_change(&self) -> Option<u32> {
        if self.is_over() {
            return None;
        }
        Side::BOTH.into_iter().filter_map(|side| self.field(side)?.until_change()).min()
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
