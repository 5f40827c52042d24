//! Finds the placements among a record's keys and waits.

use crate::engine::{Game, Side};
use crate::review::Turn;
use crate::tetris::bot::{Choice, Placement};
use crate::tetris::{Action, Event, Lock, Tetris};

/// What a lock amounts to, given the game as it was when the turn's first piece entered.
pub fn choice_of(before: &Tetris, lock: Lock) -> Choice {
    let holds = before.player().piece().is_some_and(|first| first.kind != lock.piece.kind);
    Choice { holds, placement: Placement { piece: lock.piece, spin: lock.clear.spin } }
}

pub struct Turns {
    game: Tetris,
    actions: Vec<Action>,
    /// How many of the actions have been played in full.
    position: usize,
}

impl Turns {
    pub fn new(game: Tetris, actions: Vec<Action>) -> Self {
        Self { game, actions, position: 0 }
    }

    /// The next action. A wait is cut at each change, since it may span several pieces.
    fn next_action(&mut self) -> Option<Action> {
        let action = self.actions.get_mut(self.position)?;
        if let Action::Wait(left) = action
            && let Some(step) = self.game.until_change().filter(|step| (1..*left).contains(step))
        {
            *left -= step;
            return Some(Action::Wait(step));
        }
        self.position += 1;
        Some(*action)
    }

    /// Plays the next action, and gives the player's lock if it makes one. `None` at the end.
    fn step(&mut self) -> Option<Option<Lock>> {
        let action = self.next_action()?;
        let mut locked = None;
        self.game.play(action, &mut |event| {
            if let (Side::Player, Event::Locked(lock)) = event {
                locked = Some(lock);
            }
        });
        Some(locked)
    }
}

impl Iterator for Turns {
    type Item = Turn<Tetris>;

    fn next(&mut self) -> Option<Turn<Tetris>> {
        // Under classic rules there is a pause before the piece enters.
        while self.game.player().piece().is_none() {
            self.step()?;
        }
        let before = self.game.clone();
        loop {
            if let Some(lock) = self.step()? {
                return Some(Turn { played: choice_of(&before, lock), before });
            }
        }
    }
}
