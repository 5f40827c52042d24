//! Finds the player's placements among a record's keys and waits.

use super::{Event, Lock, Move, Tetris, Well};
use crate::engine::{Action, Game, Input, Side};

/// A piece that the player locked.
pub struct Locked {
    /// The field as the turn's first piece entered.
    pub start: Tetris,
    /// The well that it locked in, before it did.
    pub well: Well,
    pub lock: Lock,
    /// The presses that count toward its finesse. A held key is given as a move to the wall.
    pub pressed: Vec<Move>,
}

pub struct Locks {
    game: Game<Tetris>,
    actions: Vec<Action<Move>>,
    /// How many of the actions have been played in full.
    position: usize,
}

impl Locks {
    pub fn new(game: Game<Tetris>, actions: Vec<Action<Move>>) -> Self {
        Self { game, actions, position: 0 }
    }

    /// The next action. A wait is cut at each change, since it may span several pieces.
    fn next_action(&mut self) -> Option<Action<Move>> {
        let action = self.actions.get_mut(self.position)?;
        if let Action { side: Side::Player, input: Input::Wait(left) } = action
            && let Some(step) = self.game.until_change().filter(|step| (1..*left).contains(step))
        {
            *left -= step;
            return Some(Action::wait(step));
        }
        self.position += 1;
        Some(*action)
    }

    /// Plays an action, and gives the player's lock if it makes one.
    fn play(&mut self, action: Action<Move>) -> Option<Lock> {
        let mut locked = None;
        self.game.play(action, &mut |side, event| {
            if let (Side::Player, Event::Locked(lock)) = (side, event) {
                locked = Some(lock);
            }
        });
        locked
    }
}

impl Iterator for Locks {
    type Item = Locked;

    fn next(&mut self) -> Option<Locked> {
        // Under classic rules there is a pause before the piece enters.
        while self.game.player().piece().is_none() {
            let action = self.next_action()?;
            self.play(action);
        }
        let start = self.game.player().clone();
        let mut pressed = Vec::new();
        loop {
            let (action, well) = (self.next_action()?, self.game.player().well().clone());
            if let Some(lock) = self.play(action) {
                return Some(Locked { start, well, lock, pressed });
            }
            if action.side == Side::Player {
                note_press(&mut pressed, action.input, self.game.player().presses());
            }
        }
    }
}

/// Keeps a list of presses in step with the field's `count` of them, just after an input.
fn note_press(pressed: &mut Vec<Move>, input: Input<Move>, count: usize) {
    match input {
        Input::Press(step) if count > pressed.len() => pressed.push(step),
        // A hold takes back every press, and taps that turn out to be a held key all but one.
        Input::Press(step) if count < pressed.len() => {
            pressed.truncate(count);
            mark_held(pressed, step);
        }
        Input::Repeat(step) => mark_held(pressed, step),
        _ => {}
    }
}

fn mark_held(pressed: &mut [Move], step: Move) {
    let (tap, held) = match step {
        Move::Left | Move::LeftWall => (Move::Left, Move::LeftWall),
        Move::Right | Move::RightWall => (Move::Right, Move::RightWall),
        _ => return,
    };
    if let Some(press) = pressed.iter_mut().rfind(|press| [tap, held].contains(press)) {
        *press = held;
    }
}
