//! What the app asks of a screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::{Env, Outbox, Topic};
use crate::config::Scope;
use crate::play::Millis;
use crate::terminal::KeyEvent;
use crate::ui::widgets::{Input, Skin, Targets};

/// Frames that no key asked for come at most this often, unless the screen says otherwise.
pub const FRAME: Millis = 8;
/// Under thirty a second, for a screen that is only watched.
pub const WATCHING_FRAME: Millis = 34;

/// The smallest pane of a screen without a board, which is that of the smallest game.
pub const MENU_MINIMUM: Size = Size::new(15, 4);

pub trait Screen {
    /// Whose key bindings are in force.
    fn scope(&self) -> Scope;
    fn handle(&mut self, input: Input, env: &Env, out: &mut Outbox);
    fn render(&mut self, pane: Rect, buf: &mut Buffer, env: &Env, targets: &mut Targets);

    /// What help says of it.
    fn topic(&self, _: &Env) -> Topic {
        Topic::new("", self.scope(), &[])
    }

    /// The smallest pane that it works in.
    fn minimum(&self, _: &Skin) -> Size {
        MENU_MINIMUM
    }

    /// Whether it is advanced even while it cannot be seen, as a link must be to stay alive.
    fn runs_while_hidden(&self) -> bool {
        false
    }

    /// Sees a key before its binding is looked up. Returns whether the key is used up.
    fn intercept(&mut self, _: KeyEvent, _: &Env, _: &mut Outbox) -> bool {
        false
    }

    /// Brings it up to `env.now`.
    fn advance(&mut self, _: &Env, _: &mut Outbox) {}

    /// When it next changes by itself.
    fn deadline(&self, _: &Env) -> Option<Millis> {
        None
    }

    fn interrupt(&mut self, _: Interruption, _: &Env) {}

    /// Whether it has paused because nobody was at the keys.
    fn found_nobody(&self) -> bool {
        false
    }

    fn frame_interval(&self) -> Millis {
        FRAME
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interruption {
    /// The player cannot see the screen. It may not be advanced for a while.
    Hidden,
    FocusLost,
}
