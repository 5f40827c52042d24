//! A question from another terminal. It takes the last row of whatever screen is in view, and
//! pauses nothing.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::{Env, Legend};
use crate::config::{Command, Common, Role};
use crate::terminal::Key;
use crate::ui::widgets::{Blank, KeyHint, KeyHints, Targets, width_of};

const GAP: u16 = 2;

#[derive(Clone, PartialEq, Eq)]
pub struct Call {
    /// From the longest to the shortest.
    pub texts: Vec<String>,
    pub kind: CallKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CallKind {
    /// The screen that it comes from says it too, and so needs no line while it is in view.
    Play,
    /// It comes at any moment of a match, when Enter is pressed for other reasons.
    Watch,
    NewGame,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
}

impl Call {
    /// The answer that a key gives over a screen with this legend, whose own keys come first. Of
    /// the keys that confirm, the last is the call's, so that both can be reached.
    pub fn answer_by(&self, key: Key, legend: &Legend, env: &Env) -> Option<Command> {
        let keymap = &env.config.keymap;
        let stands_for =
            |command: Command| keymap.command(key, |it| it == command) == Some(command);
        if stands_for(Common::Confirm.into()) {
            let is_last = keymap.keys(Command::Accept).next() == Some(key);
            let is_free = self.kind != CallKind::Watch && !legend.names(Common::Confirm);
            (is_last || is_free).then_some(Command::Accept)
        } else {
            let is_free = legend.command(key, keymap).is_none();
            (is_free && stands_for(Command::Decline)).then_some(Command::Decline)
        }
    }

    pub fn render(
        &self,
        row: Rect,
        buf: &mut Buffer,
        legend: &Legend,
        env: &Env,
        targets: &mut Targets,
    ) {
        let is_reached = |&(command, _): &(Command, &str)| {
            let key = env.config.keymap.keys(command).next();
            key.is_some_and(|key| self.answer_by(key, legend, env) == Some(command))
        };
        let answers = [(Command::Accept, "yes"), (Command::Decline, "no")].into_iter();
        let hints: Vec<_> = answers
            .filter(is_reached)
            .map(|(command, label)| KeyHint::new(command, label))
            .collect();
        let hints = KeyHints::on_panel(&hints, &env.skin);
        let fits = |text: &&String| width_of(text) + GAP + hints.width() <= row.width;
        let Some(text) = self.texts.iter().find(fits).or(self.texts.last()) else { return };
        let line = row.centered_horizontally(Length(width_of(text) + GAP + hints.width()));
        let [left, right] =
            Layout::horizontal([Fill(1), Length(hints.width())]).spacing(1).areas(line);
        targets.cover(row);
        Blank(env.skin.colour(Role::Panel)).render(row, buf);
        env.skin.bold(Role::PanelAccent, text).render(left, buf);
        hints.render(right, buf, targets);
    }
}
