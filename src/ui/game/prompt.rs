//! The dialogs that stop a game.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Scene, Stage, View};
use crate::config::{Common, Role};
use crate::engine::Game;
use crate::ui::draw::{Canvas, Dialog, Figure, KeyHint};

/// In a lower pane a dialog would hide the whole board, so a verdict takes one line.
const DIALOG_HEIGHT: u16 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Paused(Pause),
    NewGame,
    /// The game is won, and can go on.
    Won,
    /// The game has ended, with this title.
    Over(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    Asked,
    Resumed,
    Idle,
    Stalled,
}

impl Prompt {
    pub fn is_verdict(self) -> bool {
        matches!(self, Self::Won | Self::Over(_))
    }

    pub fn draw<V: View>(
        self,
        scene: &Scene<V::Game>,
        allows_undo: bool,
        stage: Stage,
        canvas: &mut Canvas,
    ) {
        let dialog = self.dialog::<V>(scene, allows_undo);
        if self.is_verdict() && canvas.area().height < DIALOG_HEIGHT {
            draw_as_line(&dialog, scene.game.score(), canvas);
        } else {
            if self != Self::Won {
                canvas.fade();
            }
            canvas.dialog(stage.focus, &dialog);
        }
    }

    fn dialog<V: View>(self, scene: &Scene<V::Game>, allows_undo: bool) -> Dialog {
        let (title, remark, buttons) = match self {
            Self::Paused(pause) => (
                "Paused",
                pause.remark(),
                vec![(Common::Pause, "resume"), (Common::Launcher, "menu")],
            ),
            Self::NewGame => (
                "New game?",
                Some("This one goes to the history."),
                vec![(Common::Confirm, "yes"), (Common::Pause, "no")],
            ),
            Self::Won => {
                ("You win!", None, vec![(Common::Confirm, "keep going"), (Common::NewGame, "new")])
            }
            Self::Over(title) => {
                let other =
                    if allows_undo { (Common::Undo, "undo") } else { (Common::Launcher, "menu") };
                (
                    title,
                    scene.leads().then_some("A new best!"),
                    vec![(Common::Confirm, "new game"), other],
                )
            }
        };
        Dialog {
            title,
            remark,
            figures: if self.is_verdict() { V::summary(scene) } else { Vec::new() },
            buttons: buttons
                .into_iter()
                .map(|(command, label)| KeyHint::new(command, label))
                .collect(),
        }
    }
}

impl Pause {
    fn remark(self) -> Option<&'static str> {
        match self {
            Self::Asked => None,
            Self::Resumed => Some("Saved game resumed"),
            Self::Idle => Some("Nobody at the keys"),
            Self::Stalled => Some("The link stalled"),
        }
    }
}

/// The title and the score, with the first button if it fits and else with its key.
fn draw_as_line(dialog: &Dialog, score: u64, canvas: &mut Canvas) {
    let (row, look) = (canvas.bottom_row(), canvas.look);
    let room = row.width.saturating_sub(dialog.title.len() as u16 + 1);
    let line = Line::from(vec![
        Span::styled(format!("{} ", dialog.title), look.strong(Role::Accent)),
        Span::styled(Figure::number("", score).value(room.min(7)), look.strong(Role::Text)),
    ]);
    let taken = (line.width() as u16 + 1).min(row.width);
    canvas.targets.retain(|(target, _)| !target.intersects(row));
    canvas.fill(row, Role::Background);
    canvas.write(row, line);
    let rest = Rect { x: row.x + taken, width: row.width - taken, ..row };
    canvas.key_hints(rest, &dialog.buttons, [Role::Text, Role::Label]);
}
