//! The dialog over a game that is paused.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::config::Common;
use crate::play::Pause;
use crate::ui::widgets::{Dialog, Fade, KeyHint, Skin, Targets};

pub struct PausePrompt<'a> {
    pub pause: Pause,
    pub board: Rect,
    pub skin: &'a Skin,
}

impl StatefulWidget for PausePrompt<'_> {
    type State = Targets;

    fn render(self, pane: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let Self { pause, board, skin } = self;
        let remark = match pause {
            Pause::Asked | Pause::Won => "",
            Pause::Resumed => skin.word("Saved game resumed", "Resumed"),
            Pause::Absent => skin.word("Nobody at the keys", "Idle"),
            Pause::Stalled => "The link stalled",
            Pause::Restart => skin.word("This one goes to the history.", ""),
        };
        let (title, buttons) = match pause {
            Pause::Restart => (
                skin.word("New game?", "Restart?"),
                [(Common::Confirm, "yes"), (Common::Pause, "go back")],
            ),
            _ => ("Paused", [(Common::Pause, "resume"), (Common::Launcher, "menu")]),
        };
        let buttons = &buttons.map(|(command, label)| KeyHint::new(command, label));
        Fade(skin).render(pane, buf);
        Dialog { title, remark, buttons, focus: board, skin }.render(pane, buf, targets);
    }
}
