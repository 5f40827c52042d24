//! Turns frames into text for the terminal, in as few bytes as it reasonably can.
//!
//! ratatui's own backends address every run of cells absolutely, set both colours for each, and
//! send the sixteen basic colours in a form that old terminals lack.

use std::fmt::Write;
use std::mem;

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier};

/// A longer frame may reach the terminal in pieces, so the terminal is asked to show it whole.
const LARGE_FRAME: usize = 1024;
/// Erased cells take the pen's background, so the pen is reset first.
const RESET_AND_CLEAR: &str = "\x1b[0m\x1b[2J";

/// Whether a frame shows the terminal's cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caret {
    Hidden,
    /// At the start of the last row, where it would wait for a command to finish.
    OnLastRow,
}

#[derive(Debug)]
pub struct Painter {
    /// What the terminal shows.
    shown: Buffer,
    /// The frame before that one, whose memory the next frame uses again.
    spare: Buffer,
    /// The text of the frame so far.
    pending: String,
    pen: Pen,
    /// Where the terminal's cursor is, if that is certain.
    cursor: Option<Position>,
    /// `None` until the first frame.
    caret: Option<Caret>,
}

impl Painter {
    /// Its first frame clears the screen, so nothing is assumed of what the terminal shows.
    pub fn new(size: Size) -> Self {
        Self {
            shown: Buffer::empty(size.into()),
            spare: Buffer::empty(size.into()),
            pending: RESET_AND_CLEAR.into(),
            pen: Pen::default(),
            cursor: None,
            caret: None,
        }
    }

    pub fn size(&self) -> Size {
        self.shown.area.as_size()
    }

    /// The text that turns the last frame into the one that `render` draws. It should be written
    /// in one piece, so that the frame does not tear.
    pub fn next_frame(&mut self, caret: Caret, render: impl FnOnce(&mut Buffer)) -> String {
        let mut next = mem::take(&mut self.spare);
        next.reset();
        render(&mut next);
        drop_invisible_styles(&mut next);
        self.paint_changes(&next);
        self.spare = mem::replace(&mut self.shown, next);
        self.set_caret(caret);

        let text = mem::take(&mut self.pending);
        if text.len() > LARGE_FRAME { format!("\x1b[?2026h{text}\x1b[?2026l") } else { text }
    }

    fn paint_changes(&mut self, next: &Buffer) {
        let mut changes: Vec<(Position, &Cell)> = Vec::new();
        let mut backgrounds = vec![self.pen.background];
        for (x, y, cell) in self.shown.diff_iter(next) {
            // Painting the second half of a wide glyph would erase the glyph.
            if changes.last().is_some_and(|(at, last)| at.y == y && x - at.x < width(last)) {
                continue;
            }
            changes.push((Position { x, y }, cell));
            if !backgrounds.contains(&cell.bg) {
                backgrounds.push(cell.bg);
            }
        }
        // Changing colour costs more than moving, so all that has one background goes together.
        for background in backgrounds {
            for &(at, cell) in changes.iter().filter(|(_, cell)| cell.bg == background) {
                self.paint(at, cell);
            }
        }
    }

    fn paint(&mut self, at: Position, cell: &Cell) {
        self.move_to(at);
        self.pen.change_for(cell, &mut self.pending);
        let (symbol, width) = (cell.symbol(), width(cell));
        if symbol.contains(char::is_control) {
            // Whatever a screen has let through, no control code gets further than here.
            self.pending.push('?');
            self.cursor = None;
        } else if symbol.chars().count() > 1 {
            // Terminals disagree about the width of such a symbol, so its cells are wiped first,
            // and the next one is addressed afresh.
            self.pending.push_str(&" ".repeat(width.into()));
            self.cursor = None;
            self.move_to(at);
            self.pending.push_str(symbol);
            self.cursor = None;
        } else {
            self.pending.push_str(symbol);
            self.cursor = Some(Position { x: at.x.saturating_add(width), ..at });
        }
    }

    /// The only relative move is along a row, so a glyph of unexpected width spoils no other row.
    fn move_to(&mut self, to: Position) {
        let gap = self.cursor.filter(|at| at.y == to.y).and_then(|at| to.x.checked_sub(at.x));
        _ = match gap {
            Some(0) => Ok(()),
            Some(1) => write!(self.pending, "\x1b[C"),
            Some(gap) => write!(self.pending, "\x1b[{gap}C"),
            None => write!(self.pending, "\x1b[{};{}H", to.y + 1, to.x + 1),
        };
        self.cursor = Some(to);
    }

    /// The cursor is hidden before the cells are painted and shown after, so it never darts about.
    fn set_caret(&mut self, caret: Caret) {
        if self.caret.replace(caret) != Some(caret) {
            match caret {
                Caret::Hidden => self.pending.insert_str(0, "\x1b[?25l"),
                Caret::OnLastRow => self.pending.push_str("\x1b[?25h"),
            }
        }
        if caret == Caret::OnLastRow {
            self.move_to(Position::new(0, self.size().height.saturating_sub(1)));
        }
    }
}

/// Takes from blank cells the styles that cannot be seen, so that two frames which look alike are
/// equal, and cost nothing.
fn drop_invisible_styles(frame: &mut Buffer) {
    for cell in frame.content.iter_mut().filter(|cell| Pen::shows_only_background(cell)) {
        (cell.fg, cell.modifier) = Default::default();
    }
}

fn width(cell: &Cell) -> u16 {
    if cell.symbol().len() == 1 { 1 } else { cell.cell_width() }
}

/// The modifiers that one code turns off together, and that code.
const OFF_CODES: [(Modifier, u8); 7] = [
    (Modifier::BOLD.union(Modifier::DIM), 22),
    (Modifier::ITALIC, 23),
    (Modifier::UNDERLINED, 24),
    (Modifier::SLOW_BLINK.union(Modifier::RAPID_BLINK), 25),
    (Modifier::REVERSED, 27),
    (Modifier::HIDDEN, 28),
    (Modifier::CROSSED_OUT, 29),
];
const VISIBLE_ON_A_BLANK: Modifier =
    Modifier::REVERSED.union(Modifier::UNDERLINED).union(Modifier::CROSSED_OUT);

/// The code of black in each role. The other colours' codes are counted from it.
const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;

/// The colours and modifiers that the terminal writes with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Pen {
    foreground: Color,
    background: Color,
    modifier: Modifier,
}

impl Pen {
    fn shows_only_background(cell: &Cell) -> bool {
        cell.symbol() == " " && !cell.modifier.intersects(VISIBLE_ON_A_BLANK)
    }

    /// Changes as little as will draw the cell rightly, and appends the sequence that does so.
    fn change_for(&mut self, cell: &Cell, out: &mut String) {
        let new = if Self::shows_only_background(cell) {
            Self { background: cell.bg, modifier: self.modifier - VISIBLE_ON_A_BLANK, ..*self }
        } else {
            Self { foreground: cell.fg, background: cell.bg, modifier: cell.modifier }
        };
        if new == *self {
            return;
        }
        out.push_str("\x1b[");
        write_modifiers(self.modifier, new.modifier, out);
        if new.foreground != self.foreground {
            write_colour(new.foreground, FOREGROUND, out);
        }
        if new.background != self.background {
            write_colour(new.background, BACKGROUND, out);
        }
        // Every code was written with a semicolon after it, and the last needs none.
        out.pop();
        out.push('m');
        *self = new;
    }
}

fn write_modifiers(mut old: Modifier, new: Modifier, out: &mut String) {
    for (group, code) in OFF_CODES {
        if (old - new).intersects(group) {
            _ = write!(out, "{code};");
            old -= group;
        }
    }
    // ratatui declares its modifiers in the order of the codes that turn them on, from bold at 1.
    for (modifier, code) in Modifier::all().iter().zip(1..) {
        if (new - old).contains(modifier) {
            _ = write!(out, "{code};");
        }
    }
}

fn write_colour(colour: Color, black: u8, out: &mut String) {
    _ = match (colour, palette_index(colour)) {
        (_, Some(index @ 0..8)) => write!(out, "{};", black + index),
        (_, Some(index @ 8..16)) => write!(out, "{};", black + 60 + (index - 8)),
        (_, Some(index)) => write!(out, "{};5;{index};", black + 8),
        (Color::Rgb(red, green, blue), _) => write!(out, "{};2;{red};{green};{blue};", black + 8),
        _ => write!(out, "{};", black + 9),
    };
}

fn palette_index(colour: Color) -> Option<u8> {
    Some(match colour {
        Color::Reset | Color::Rgb(..) => return None,
        Color::Indexed(index) => index,
        Color::Black => 0,
        Color::Red => 1,
        Color::Green => 2,
        Color::Yellow => 3,
        Color::Blue => 4,
        Color::Magenta => 5,
        Color::Cyan => 6,
        Color::Gray => 7,
        Color::DarkGray => 8,
        Color::LightRed => 9,
        Color::LightGreen => 10,
        Color::LightYellow => 11,
        Color::LightBlue => 12,
        Color::LightMagenta => 13,
        Color::LightCyan => 14,
        Color::White => 15,
    })
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Rect;
    use ratatui::style::Style;
    use ratatui::text::Span;

    use super::*;
    use crate::engine::Random;

    struct TestTerminal(Painter);

    impl TestTerminal {
        fn new(width: u16, height: u16) -> Self {
            Self(Painter::new(Size::new(width, height)))
        }

        /// The text that turns the last frame into this one.
        fn paint(&mut self, next: Buffer) -> String {
            self.0.next_frame(Caret::Hidden, |frame| *frame = next)
        }
    }

    fn random_frame(random: &mut Random) -> Buffer {
        let colours = [
            Color::Reset,
            Color::Indexed(3),
            Color::Indexed(9),
            Color::Indexed(200),
            Color::Rgb(1, 2, 3),
        ];
        let modifiers = [
            Modifier::empty(),
            Modifier::BOLD,
            Modifier::DIM,
            Modifier::ITALIC,
            Modifier::UNDERLINED,
            Modifier::REVERSED,
        ];
        let mut frame = Buffer::empty(Rect::new(0, 0, 12, 4));
        for at in frame.area.positions() {
            let style = Style::new().fg(colours[random.below(5)]).bg(colours[random.below(5)]);
            frame[at].set_symbol([" ", " ", "x", "▀"][random.below(4)]);
            frame[at].set_style(style.add_modifier(modifiers[random.below(6)]));
        }
        frame
    }

    fn emulator(rows: u16, columns: u16) -> vt100::Parser {
        vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0)
    }

    fn emulated(colour: Color) -> vt100::Color {
        match colour {
            Color::Indexed(index) => vt100::Color::Idx(index),
            Color::Rgb(red, green, blue) => vt100::Color::Rgb(red, green, blue),
            _ => vt100::Color::Default,
        }
    }

    #[test]
    fn an_emulator_shows_each_frame_as_it_was_drawn() {
        let (mut random, mut painter) = (Random::new(1), TestTerminal::new(12, 4));
        let mut emulator = emulator(4, 12);
        for _ in 0..200 {
            let frame = random_frame(&mut random);
            emulator.process(painter.paint(frame.clone()).as_bytes());
            for at in frame.area.positions() {
                let (drawn, shown) = (&frame[at], emulator.screen().cell(at.y, at.x).unwrap());
                assert_eq!(shown.contents().trim(), drawn.symbol().trim());
                assert_eq!(shown.bgcolor(), emulated(drawn.bg));
                assert_eq!(shown.inverse(), drawn.modifier == Modifier::REVERSED);
                assert_eq!(shown.underline(), drawn.modifier == Modifier::UNDERLINED);
                if !Pen::shows_only_background(drawn) {
                    assert_eq!(shown.dim(), drawn.modifier == Modifier::DIM);
                    assert_eq!(shown.italic(), drawn.modifier == Modifier::ITALIC);
                    assert_eq!(shown.fgcolor(), emulated(drawn.fg));
                    assert_eq!(shown.bold(), drawn.modifier == Modifier::BOLD);
                }
            }
        }
    }

    #[test]
    fn an_unchanged_frame_costs_nothing() {
        let (frame, mut painter) = (random_frame(&mut Random::new(2)), TestTerminal::new(12, 4));
        assert_ne!(painter.paint(frame.clone()), "");
        assert_eq!(painter.paint(frame), "");
    }

    #[test]
    fn a_blank_that_changes_only_its_ink_costs_nothing() {
        let (mut frame, mut painter) = (Buffer::with_lines([" "]), TestTerminal::new(1, 1));
        painter.paint(frame.clone());
        frame.set_style(frame.area, Style::new().red().bold());
        assert_eq!(painter.paint(frame), "");
    }

    #[test]
    fn named_colours_are_the_sixteen_basic_ones() {
        let frame = Buffer::with_lines([Span::styled("x", Style::new().red().on_light_blue())]);
        assert!(TestTerminal::new(1, 1).paint(frame).ends_with("\x1b[31;104mx"));
    }

    #[test]
    fn a_symbol_of_several_code_points_covers_its_cells_whatever_its_width() {
        let (mut painter, mut emulator) = (TestTerminal::new(4, 1), emulator(1, 4));
        for line in ["abcd", "\u{26a0}\u{fe0f}xy"] {
            emulator.process(painter.paint(Buffer::with_lines([line])).as_bytes());
        }
        let shown = |x| emulator.screen().cell(0, x).unwrap().contents().trim().to_owned();
        assert_eq!([1, 2, 3].map(shown), ["", "x", "y"]);
    }

    #[test]
    fn wide_glyphs_of_any_colour_replace_each_other() {
        let (mut random, mut painter) = (Random::new(3), TestTerminal::new(12, 1));
        let mut emulator = emulator(1, 12);
        for _ in 0..500 {
            let glyphs = [(); 5].map(|()| [" ", "x", "日", "本"][random.below(4)]);
            let spans = glyphs.map(|glyph| {
                Span::styled(glyph, Style::new().bg(Color::Indexed(random.below(2) as u8)))
            });
            let mut frame = Buffer::empty(Rect::new(0, 0, 12, 1));
            frame.set_line(0, 0, &Vec::from(spans).into(), 12);
            emulator.process(painter.paint(frame).as_bytes());
            assert_eq!(emulator.screen().contents().trim_end(), glyphs.concat().trim_end());
        }
    }

    #[test]
    fn a_wide_glyph_leaves_no_debris() {
        let (mut painter, mut emulator) = (TestTerminal::new(6, 1), emulator(1, 6));
        for line in ["abcde ", "日本x ", " 本   ", "a     "] {
            emulator.process(painter.paint(Buffer::with_lines([line])).as_bytes());
            assert_eq!(emulator.screen().contents().trim_end(), line.trim_end());
        }
    }
}
