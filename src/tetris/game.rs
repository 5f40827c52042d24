//! A whole game: the player's field, and in versus the opponent's.

use super::{Action, Field, Setup, Side};
use crate::engine::{Game, Outcome, Status};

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

    /// The milliseconds until the game changes by itself, if it will.
    pub fn until_change(&self) -> Option<u32> {
        // The opponent is always a bot, whose piece never falls.
        self.player.until_change().filter(|_| !self.is_over())
    }

    fn wait(&mut self, mut millis: u32) -> Outcome {
        let mut outcome = Outcome::Ignored;
        while millis > 0 && !self.is_over() {
            let step = self.player.until_change().map_or(millis, |next| next.min(millis));
            if let Some(opponent) = &mut self.opponent {
                opponent.wait(step);
            }
            outcome = outcome.max(self.player.wait(step));
            self.exchange_attacks();
            millis -= step;
        }
        outcome
    }

    fn exchange_attacks(&mut self) {
        if let Some(opponent) = &mut self.opponent {
            self.player.send_attack_to(opponent);
            opponent.send_attack_to(&mut self.player);
        }
    }
}

impl Game for Tetris {
    const NAME: &str = "tetris";
    const RULES: u32 = 1;

    type Setup = Setup;
    type Action = Action;

    fn new(setup: &Setup, seed: u64) -> Self {
        let player = Field::new(setup, seed);
        let opponent = setup.opponent.map(|_| {
            let mut twin = Box::new(player.clone());
            twin.hover(true);
            twin
        });
        Self { player, opponent }
    }

    fn apply(&mut self, action: Action) -> Outcome {
        if self.is_over() {
            return Outcome::Ignored;
        }
        let outcome = match (action, &mut self.opponent) {
            (Action::Wait(millis), _) => self.wait(millis),
            (Action::Hover(hovers), _) => self.player.hover(hovers),
            (Action::Repeat(step), _) => self.player.play(step),
            (Action::Press(Side::Player, step), _) => self.player.press(step),
            // Turns are the player's: undo goes back by their pieces.
            (Action::Press(Side::Opponent, step), Some(opponent)) => {
                opponent.press(step).min(Outcome::Changed)
            }
            (Action::Press(Side::Opponent, _), None) => Outcome::Ignored,
        };
        self.exchange_attacks();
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
