//! The dialog that lists the key bindings in force.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, StatefulWidget, Widget};

use super::cursor::scrolled;
use super::{Env, Releases};
use crate::config::{BINDINGS, Binding, Command, Common, Navigate, Role, Scope};
use crate::ui::widgets::{Input, KeyHint, KeyHints, Panel, Skin, Targets, wrap};

const COLUMN_WIDTH: u16 = 32;
const COLUMN_GAP: u16 = 4;

pub struct Help {
    scope: Scope,
    scroll: usize,
    /// How far the last frame could scroll.
    furthest: usize,
    rows_in_view: usize,
}

impl Help {
    pub fn new(scope: Scope) -> Self {
        Self { scope, scroll: 0, furthest: u16::MAX.into(), rows_in_view: 1 }
    }

    /// Returns whether it stays open.
    pub fn handle(&mut self, input: Input) -> bool {
        match input {
            Input::Command(Command::Common(Common::Help | Common::Pause | Common::Confirm)) => {
                return false;
            }
            Input::Command(Command::Menu(way)) => {
                self.scroll = scrolled(self.scroll, way, self.rows_in_view, self.furthest);
            }
            _ => {}
        }
        true
    }

    pub fn render(&mut self, pane: Rect, buf: &mut Buffer, env: &Env, targets: &mut Targets) {
        let (skin, width) = (&env.skin, COLUMN_WIDTH.min(pane.width.saturating_sub(4)));
        let mut own = section(self.scope, width, skin);
        let note = wrap(self.note(env), width).into_iter();
        own.extend(note.map(|line| skin.span(Role::PanelLabel, line).into()));
        let everywhere = section(Scope::Everywhere, width, skin);
        let columns = if pane.width >= 2 * COLUMN_WIDTH + COLUMN_GAP + 4 {
            vec![own, everywhere]
        } else {
            vec![[own, vec![Line::default()], everywhere].concat()]
        };

        let length = columns.iter().map(Vec::len).max().unwrap_or(0);
        let content_width = columns.len() as u16 * (width + COLUMN_GAP) - COLUMN_GAP;
        let panel = Panel::around(Size::new(content_width, length as u16 + 1), pane, pane, skin);
        panel.render(panel.area, buf, targets);
        let [page, footer] = Layout::vertical([Fill(1), Length(1)]).areas(panel.inside);
        self.rows_in_view = page.height.into();
        self.furthest = length.saturating_sub(self.rows_in_view);
        self.scroll = self.scroll.min(self.furthest);
        let areas =
            Layout::horizontal(vec![Fill(1); columns.len()]).spacing(COLUMN_GAP).split(page);
        for (column, &area) in columns.into_iter().zip(areas.iter()) {
            Paragraph::new(column).scroll((self.scroll as u16, 0)).render(area, buf);
        }

        let scroll = KeyHint::group([Navigate::Up, Navigate::Down], "scroll");
        let mut hints = Vec::from_iter((self.furthest > 0).then_some(scroll));
        hints.push(KeyHint::new(Common::Help, "close"));
        KeyHints::new(&hints, skin).on_panel().render(footer, buf, targets);
    }

    fn note(&self, env: &Env) -> &'static str {
        let settings = &env.config.settings;
        match self.scope {
            Scope::Tetris if settings.key_releases && env.releases != Releases::None => {
                "Held keys use auto-shift: this terminal reports key releases."
            }
            Scope::Tetris => "One key event is one step: no key releases are reported here.",
            Scope::Twenty48 if settings.mouse => "A drag with the mouse slides too.",
            Scope::Replay => "Confirm takes the game over from where the replay stands.",
            _ => "",
        }
    }
}

/// A heading, a line for each binding, and a blank line.
fn section(scope: Scope, width: u16, skin: &Skin) -> Vec<Line<'static>> {
    let mut lines = vec![skin.bold(Role::PanelAccent, scope.title()).into()];
    let bindings = BINDINGS.iter().filter(|binding| binding.command.scope() == scope);
    lines.extend(bindings.map(|binding| binding_line(binding, width.into(), skin)));
    lines.push(Line::default());
    lines
}

/// The label at the left, and as many keys as fit at the right. One key matters more than the label.
fn binding_line(binding: &Binding, width: usize, skin: &Skin) -> Line<'static> {
    let mut names = skin.key_names(binding.command);
    let mut keys = names.next().unwrap_or_default();
    for name in names {
        if binding.label.len() + keys.chars().count() + name.chars().count() + 2 <= width {
            keys = format!("{keys} {name}");
        }
    }
    let room = width.saturating_sub(keys.chars().count() + 1);
    let label = format!("{:room$.room$} ", binding.label);
    skin.span(Role::PanelLabel, label) + skin.bold(Role::PanelText, keys)
}
