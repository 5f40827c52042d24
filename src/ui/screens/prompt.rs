//! The dialog over a game that has stopped.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::games::OnScreen;
use crate::config::{Common, Role};
use crate::play::{Pause, State};
use crate::ui::widgets::{
    Blank, Dialog, Fade, GameView, KeyHint, KeyHints, Stat, Targets, last_row,
};

/// In a lower pane a dialog would hide the whole board, so a result takes one line.
const DIALOG_HEIGHT: u16 = 10;

pub struct Prompt<'a, G: OnScreen> {
    pub view: &'a GameView<'a, G>,
    pub board: Rect,
}

impl<G: OnScreen> StatefulWidget for Prompt<'_, G> {
    type State = Targets;

    fn render(self, pane: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let Self { view, board } = self;
        let paused =
            |remark| ("Paused", remark, [(Common::Pause, "resume"), (Common::Launcher, "menu")]);
        let (title, remark, buttons) = match view.state {
            State::Paused(Pause::Asked) => paused(""),
            State::Paused(Pause::Resumed) => paused("Saved game resumed"),
            State::Paused(Pause::Absent) => paused("Nobody at the keys"),
            State::Paused(Pause::Stalled) => paused("The link stalled"),
            State::Paused(Pause::Restart) => {
                let buttons = [(Common::Confirm, "yes"), (Common::Pause, "no")];
                ("New game?", "This one goes to the history.", buttons)
            }
            State::Paused(Pause::Won) => {
                ("You win!", "", [(Common::Confirm, "keep going"), (Common::NewGame, "new")])
            }
            State::Over => {
                let remark = if view.is_best() { "A new best!" } else { "" };
                let other = match G::allows_undo(view.setup) {
                    true => (Common::Undo, "undo"),
                    false => (Common::Launcher, "menu"),
                };
                (view.game.verdict(), remark, [(Common::Confirm, "new game"), other])
            }
            State::Countdown { .. } | State::Ready { .. } | State::Running => return,
        };
        let buttons = &buttons.map(|(command, label)| KeyHint::new(command, label));
        let is_result = matches!(view.state, State::Over | State::Paused(Pause::Won));
        let stats = &if is_result { G::result(view) } else { Vec::new() };
        let dialog = Dialog { title, remark, stats, buttons, focus: board, skin: view.skin };
        if is_result && pane.height < DIALOG_HEIGHT {
            return render_as_line(&dialog, view.game.score(), last_row(pane), buf, targets);
        }
        if view.state != State::Paused(Pause::Won) {
            Fade(view.skin).render(pane, buf);
        }
        dialog.render(pane, buf, targets);
    }
}

/// The title and the score, with the first button if it fits and else with its key.
fn render_as_line(dialog: &Dialog, score: u64, row: Rect, buf: &mut Buffer, targets: &mut Targets) {
    let skin = dialog.skin;
    let room = row.width.saturating_sub(dialog.title.len() as u16 + 1);
    let score = Stat::number("score", score).value(room.min(7));
    let line = skin.bold(Role::Accent, format!("{} ", dialog.title)) + skin.bold(Role::Text, score);
    let taken = (line.width() as u16 + 1).min(row.width);
    targets.cover(row);
    Blank(skin.colour(Role::Background)).render(row, buf);
    line.render(row, buf);
    let rest = Rect { x: row.x + taken, width: row.width - taken, ..row };
    KeyHints::new(dialog.buttons, skin).render(rest, buf, targets);
}
