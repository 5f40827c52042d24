//! Stands in for a screen while a long history or record is read for it.

use std::task::Poll;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::task::Task;
use super::{AnyScreen, Env, Keys, Outbox, Screen, Transition};
use crate::config::Role;
use crate::play::Millis;
use crate::store::{Notices, Store};
use crate::ui::widgets::Targets;

/// A word that was gone sooner would only be a flicker.
const SILENCE: Millis = 150;

/// `None` for a screen that cannot be opened, of which a notice says why.
pub type Opened = Option<Box<dyn AnyScreen>>;
type Opener = dyn FnMut(&Env, &mut Outbox) -> Poll<Opened>;

struct Loading {
    open: Box<Opener>,
    speaks_at: Millis,
}

/// Does `read` as a task, and has `open` make a screen of the result, at once if that is quick.
pub fn load<T: Send + 'static>(
    env: &Env,
    out: &mut Outbox,
    read: impl FnOnce(&Store, &mut Notices) -> T + Send + 'static,
    open: impl Fn(T, &Env, &mut Outbox) -> Opened + 'static,
) -> Opened {
    let mut task = Task::start(env, read);
    let mut open = move |env: &Env, out: &mut Outbox| {
        task.take(out).map_or(Poll::Pending, |result| Poll::Ready(open(result, env, out)))
    };
    match open(env, out) {
        Poll::Ready(screen) => screen,
        Poll::Pending => {
            Some(Box::new(Loading { open: Box::new(open), speaks_at: env.now + SILENCE }))
        }
    }
}

impl Screen for Loading {
    fn keys(&self, _: &Env) -> Keys<Self> {
        Keys::new("")
    }

    fn is_busy(&self) -> bool {
        true
    }

    fn advance(&mut self, env: &Env, out: &mut Outbox) {
        if let Poll::Ready(screen) = (self.open)(env, out) {
            out.transition = Some(Transition::Replace(screen));
        }
    }

    fn deadline(&self, env: &Env) -> Option<Millis> {
        (env.now < self.speaks_at).then_some(self.speaks_at)
    }

    fn render(&mut self, pane: Rect, buf: &mut Buffer, env: &Env, _: &mut Targets) {
        if env.now >= self.speaks_at {
            let line = env.skin.span(Role::Label, "Loading").into_centered_line();
            line.render(pane.centered_vertically(Length(1)), buf);
        }
    }
}
