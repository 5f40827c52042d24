//! The second press that a costly key takes.

use crate::config::Command;
use crate::play::Millis;

/// It must come while the toast that asks for it is in view.
const TIME: Millis = super::messages::TOAST_TIME;

/// The command that has had its first press, and when.
#[derive(Default)]
pub struct SecondPress(Option<(Command, Millis)>);

impl SecondPress {
    /// Notes any command, and says whether it is a guarded one that must come again.
    pub fn is_awaited(&mut self, command: Command, is_guarded: bool, now: Millis) -> bool {
        let is_second = self.0.is_some_and(|(first, then)| first == command && now < then + TIME);
        self.0 = (is_guarded && !is_second).then_some((command, now));
        self.0.is_some()
    }
}
