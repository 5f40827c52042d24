//! The dialog that lists the key bindings in force.

use std::cell::Cell;

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::context::Context;
use super::draw::{Canvas, Input, KeyHint, row_of, wrapped};
use crate::config::{BINDINGS, Binding, Command, Common, Role, Scope};
use crate::twenty48::Direction::{Down, Up};

const COLUMN_WIDTH: u16 = 32;
const COLUMN_GAP: u16 = 4;

pub struct Help {
    scope: Scope,
    scroll: usize,
    /// How far the last frame could scroll.
    furthest: Cell<usize>,
    rows_in_view: Cell<usize>,
}

impl Help {
    pub fn new(scope: Scope) -> Self {
        Self { scope, scroll: 0, furthest: Cell::new(usize::MAX), rows_in_view: Cell::new(1) }
    }

    /// `None` if the input closes it.
    pub fn after(self, input: Input) -> Option<Self> {
        let scroll = self.scroll.min(self.furthest.get());
        let scroll = match input {
            Input::Command(Command::Common(Common::Help | Common::Pause | Common::Confirm)) => {
                return None;
            }
            Input::Command(Command::Menu(Up)) => scroll.saturating_sub(1),
            Input::Command(Command::Menu(Down)) => scroll.saturating_add(1),
            Input::Command(Command::Leap(leap)) => {
                leap.landing(scroll, self.rows_in_view.get(), self.furthest.get())
            }
            _ => scroll,
        };
        Some(Self { scroll, ..self })
    }

    pub fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let pane = canvas.area();
        let width = COLUMN_WIDTH.min(pane.width.saturating_sub(4));
        let mut own = section(self.scope, width, canvas);
        let note = wrapped(self.note(cx), width).into_iter();
        own.extend(note.map(|line| Line::styled(line, canvas.look.ink(Role::PanelLabel))));
        let everywhere = section(Scope::Everywhere, width, canvas);
        let columns = match pane.width >= 2 * COLUMN_WIDTH + COLUMN_GAP + 4 {
            true => vec![own, everywhere],
            false => vec![[own, vec![Line::default()], everywhere].concat()],
        };

        let length = columns.iter().map(Vec::len).max().unwrap_or(0) as u16;
        let pitch = width + COLUMN_GAP;
        canvas.targets.clear();
        canvas.fill(pane, Role::Background);
        let inside =
            canvas.panel(pane, Size::new(columns.len() as u16 * pitch - COLUMN_GAP, length + 1));
        let page = Rect { height: inside.height.saturating_sub(1), ..inside };
        self.furthest.set(length.saturating_sub(page.height).into());
        self.rows_in_view.set(page.height.into());
        for (column, x) in columns.into_iter().zip((page.x..).step_by(pitch.into())) {
            let shown = column.into_iter().skip(self.scroll.min(self.furthest.get()));
            shown
                .zip(Rect { x, width, ..page }.rows())
                .for_each(|(line, row)| canvas.write(row, line));
        }

        let scroll = KeyHint::group([Up, Down].map(Command::Menu), "scroll");
        let mut hints = Vec::from_iter((self.furthest.get() > 0).then_some(scroll));
        hints.push(KeyHint::new(Common::Help, "close"));
        canvas.key_hints(
            row_of(inside, page.height),
            &hints,
            [Role::PanelAccent, Role::PanelLabel],
        );
    }

    fn note(&self, cx: &Context) -> &'static str {
        let settings = &cx.config.settings;
        match self.scope {
            Scope::Tetris if settings.key_releases && cx.releases.are_seen() => {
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
fn section(scope: Scope, width: u16, canvas: &Canvas) -> Vec<Line<'static>> {
    let heading = Line::styled(scope.title(), canvas.look.strong(Role::PanelAccent));
    let bindings = BINDINGS.iter().filter(|binding| binding.command.scope() == scope);
    let lines = bindings.map(|binding| binding_line(binding, width.into(), canvas));
    [heading].into_iter().chain(lines).chain([Line::default()]).collect()
}

/// The label at the left, and as many keys as fit at the right. One key matters more than the label.
fn binding_line(binding: &Binding, width: usize, canvas: &Canvas) -> Line<'static> {
    let mut names = canvas.keymap.keys(binding.command).map(|key| canvas.look.key_name(key));
    let mut keys = names.next().unwrap_or_default();
    for name in names {
        if binding.label.len() + keys.chars().count() + name.chars().count() + 2 <= width {
            keys = format!("{keys} {name}");
        }
    }
    let room = width.saturating_sub(keys.chars().count() + 1);
    Line::from(vec![
        Span::styled(format!("{:room$.room$} ", binding.label), canvas.look.ink(Role::PanelLabel)),
        Span::styled(keys, canvas.look.strong(Role::PanelText)),
    ])
}
