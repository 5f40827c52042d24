//! A ratatui backend that spends as few bytes as it reasonably can.
//!
//! The stock backends address every run of cells absolutely, set both colours for each, and send
//! the sixteen basic colours in a form that old terminals lack.

use std::fmt::Write as _;
use std::io::{self, Write};

use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::{Position, Size};

use super::pen::Pen;

/// A longer frame may reach the terminal in pieces, so the terminal is asked to show it whole.
const LARGE_FRAME: usize = 1024;

#[derive(Debug)]
pub struct Painter<W> {
    output: W,
    /// The size is kept here so that drawing a frame makes no system call to learn it.
    size: Size,
    /// The frame so far. It is written in one piece, so that it does not tear.
    pending: String,
    pen: Pen,
    /// Where the terminal's cursor is, if that is certain.
    cursor: Option<Position>,
    /// Whether the cursor can be seen, if that is certain.
    is_cursor_shown: Option<bool>,
}

impl<W: Write> Painter<W> {
    /// Its first frame clears the screen, which is the empty one that ratatui starts from.
    pub fn new(output: W, size: Size) -> Self {
        let (pending, pen) = (String::new(), Pen::default());
        let mut painter = Self { output, size, pending, pen, cursor: None, is_cursor_shown: None };
        painter.erase("\x1b[2J");
        painter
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

    /// Erased cells take the pen's background, so the pen is reset first.
    fn erase(&mut self, code: &str) {
        let sequence = format!("\x1b[0m{code}");
        // ratatui may clear the screen more than once in a resize.
        if !self.pending.ends_with(&sequence) {
            self.pending.push_str(&sequence);
        }
        self.pen = Pen::default();
    }
}

impl<W: Write> Backend for Painter<W> {
    type Error = io::Error;

    fn draw<'a, I>(&mut self, content: I) -> io::Result<()>
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        let mut changes: Vec<(Position, &Cell)> = Vec::new();
        let mut backgrounds = vec![self.pen.background];
        for (x, y, cell) in content {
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
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut frame = std::mem::take(&mut self.pending);
        if frame.len() > LARGE_FRAME {
            frame = format!("\x1b[?2026h{frame}\x1b[?2026l");
        }
        self.output.write_all(frame.as_bytes())
    }

    fn hide_cursor(&mut self) -> io::Result<()> {
        if self.is_cursor_shown.replace(false) != Some(false) {
            self.pending.insert_str(0, "\x1b[?25l");
        }
        Ok(())
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        if self.is_cursor_shown.replace(true) != Some(true) {
            self.pending.push_str("\x1b[?25h");
        }
        Ok(())
    }

    /// The terminal is never asked, since its answer could be taken for keys.
    fn get_cursor_position(&mut self) -> io::Result<Position> {
        Ok(self.cursor.unwrap_or_default())
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        self.move_to(position.into());
        Ok(())
    }

    fn clear(&mut self) -> io::Result<()> {
        self.clear_region(ClearType::All)
    }

    fn clear_region(&mut self, region: ClearType) -> io::Result<()> {
        self.erase(match region {
            ClearType::All => "\x1b[2J",
            ClearType::AfterCursor => "\x1b[J",
            ClearType::BeforeCursor => "\x1b[1J",
            ClearType::CurrentLine => "\x1b[2K",
            ClearType::UntilNewLine => "\x1b[K",
        });
        Ok(())
    }

    fn size(&self) -> io::Result<Size> {
        Ok(self.size)
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        Ok(WindowSize { columns_rows: self.size, pixels: Size::ZERO })
    }
}

/// Takes from blank cells the styles that cannot be seen, so that two frames which look alike are
/// equal, and cost nothing.
pub fn drop_invisible_styles(frame: &mut Buffer) {
    for cell in frame.content.iter_mut().filter(|cell| Pen::shows_only_background(cell)) {
        (cell.fg, cell.modifier) = Default::default();
    }
}

fn width(cell: &Cell) -> u16 {
    if cell.symbol().len() == 1 { 1 } else { cell.cell_width() }
}

#[cfg(test)]
mod tests {
    use ratatui::Terminal;
    use ratatui::layout::Rect;
    use ratatui::style::{Color, Modifier, Style};
    use ratatui::text::Span;

    use super::*;
    use crate::engine::Random;

    struct TestTerminal(Terminal<Painter<Vec<u8>>>);

    impl TestTerminal {
        fn new(width: u16, height: u16) -> Self {
            Self(Terminal::new(Painter::new(Vec::new(), Size::new(width, height))).unwrap())
        }

        /// The text that turns the last frame into this one.
        fn paint(&mut self, mut next: Buffer) -> String {
            drop_invisible_styles(&mut next);
            self.0.draw(|frame| *frame.buffer_mut() = next).unwrap();
            String::from_utf8(std::mem::take(&mut self.0.backend_mut().output)).unwrap()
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
