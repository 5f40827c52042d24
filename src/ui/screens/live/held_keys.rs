//! Tells a match which moves are held, from the terminal's presses, repeats and releases.

use super::{Play, scope_of};
use crate::play::Millis;
use crate::terminal::{Key, KeyEvent, KeyState};
use crate::ui::screens::Env;
use crate::ui::widgets::OnScreen;

/// The keys of moves that have been pressed and not released, each with the time of its press.
#[derive(Debug, Default)]
pub struct HeldKeys(Vec<(Key, Millis)>);

impl HeldKeys {
    /// Returns whether the event is used up, as the terminal's own repeat of a move is.
    pub fn track<G: OnScreen>(
        &mut self,
        KeyEvent { key, state }: KeyEvent,
        play: &mut Play<G>,
        env: &Env,
    ) -> bool {
        let scope = scope_of(play);
        let move_of = |key| {
            let command = env.config.keymap.command(key, |command| scope.covers(command))?;
            Some((command.side(), G::move_of(command)?))
        };
        if state == KeyState::Press {
            play.note_key_down(move_of(key).map(|(_, step)| step));
        }
        let Some((side, step)) = move_of(key) else { return false };
        let pressed_at = self.0.iter().find(|&&(down, _)| down == key).map(|&(_, at)| at);
        self.0.retain(|&(down, _)| down != key);
        match state {
            KeyState::Press | KeyState::Repeat => {
                // A repeat may be the first sign that this terminal reports releases.
                let since = pressed_at.filter(|_| state == KeyState::Repeat).unwrap_or(env.now);
                self.0.push((key, since));
                if env.reports_release(key) {
                    play.hold(side, step, since);
                }
            }
            KeyState::Release => {
                let is_held_by =
                    |&(key, _): &_| env.reports_release(key) && move_of(key) == Some((side, step));
                if !self.0.iter().any(is_held_by) {
                    play.release(side, step);
                }
            }
        }
        state == KeyState::Repeat && env.reports_release(key)
    }
}
