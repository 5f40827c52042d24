//! A position as text, put on the clipboard and shown, in each form that `--board` reads.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use super::cursor::cycled;
use super::task::{Task, take_done};
use super::{Env, Keys, Outbox, Place, Screen};
use crate::config::Navigate;
use crate::terminal::Copied;
use crate::ui::widgets::{Dialog, Notation, OnScreen, Prompt, Targets};

pub struct CopyScreen {
    /// There is at least one.
    forms: Vec<Notation>,
    shown: usize,
    copying: Option<Task<Copied>>,
    copied: Copied,
}

/// What has become of a text, in a sentence.
pub fn copy_report(copied: Copied) -> &'static str {
    match copied {
        Copied::ToClipboard => "Copied to the clipboard.",
        Copied::ToTmux => "Copied to tmux's paste buffer.",
        Copied::Offered => "Offered to the clipboard.",
        Copied::No => "Not copied: no clipboard here.",
    }
}

impl CopyScreen {
    pub fn open(field: &impl OnScreen, env: &Env) -> Self {
        let mut screen =
            Self { forms: field.notations(), shown: 0, copying: None, copied: Copied::No };
        screen.copy(0, env);
        screen
    }

    fn copy(&mut self, form: usize, env: &Env) {
        let (copy, text) = (env.copy, self.forms[form].text.clone());
        (self.shown, self.copying) = (form, Some(Task::start(env, move |_, _| copy(&text))));
    }
}

impl Screen for CopyScreen {
    fn keys(&self, _: &Env) -> Keys<Self> {
        let mut keys = Keys::<Self>::new("The position, as --board and other tools read it.");
        let next = cycled(self.shown, 1, self.forms.len());
        if next != self.shown {
            let name = self.forms[next].name;
            keys.add(Place::Dialog, Navigate::Right, name, move |it, env, _| it.copy(next, env));
            keys.hide(Navigate::Left, move |it, env, _| it.copy(next, env));
        }
        keys.back(Place::Dialog);
        keys
    }

    fn is_busy(&self) -> bool {
        self.copying.is_some()
    }

    fn advance(&mut self, _: &Env, out: &mut Outbox) {
        self.copied = take_done(&mut self.copying, out).unwrap_or(self.copied);
    }

    fn render(&mut self, pane: Rect, buf: &mut Buffer, env: &Env, targets: &mut Targets) {
        let Notation { name, text } = &self.forms[self.shown];
        let news = if self.is_busy() { "Copying." } else { copy_report(self.copied) };
        // The news comes first, since a small pane cuts off the end.
        let prompt = &Prompt::new(format!("As {name}")).saying(news).saying(text);
        let buttons = &self.keys(env).legend.hints(Place::Dialog, env);
        Dialog { prompt, buttons, focus: pane, skin: &env.skin }.render(pane, buf, targets);
    }
}
