//! Turns frames into as few bytes as it reasonably can.
//!
//! ratatui's backends spend about twice as much: they address every run absolutely, set both
//! colours for each, and send the sixteen basic colours in a form that old terminals lack.

use std::fmt::Write;
use std::iter;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};
use ratatui::text::Span;

/// A longer frame may reach the terminal in pieces, so it is asked to show it whole.
const LARGE_FRAME: usize = 1024;
const MODIFIERS: [(Modifier, u8, u8); 2] = [(Modifier::BOLD, 1, 22), (Modifier::REVERSED, 7, 27)];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Pen {
    foreground: Color,
    background: Color,
    modifier: Modifier,
}

#[derive(Debug, Default)]
pub struct Painter {
    /// What the terminal shows, if that is known.
    shown: Option<Buffer>,
    pen: Pen,
    cursor: Option<Position>,
}

impl Painter {
    /// The text that turns the last frame into this one. Empty if they look alike.
    pub fn paint(&mut self, frame: Buffer) -> String {
        let mut out = String::new();
        let changes = match self.shown.take().filter(|shown| shown.area == frame.area) {
            Some(shown) => changes(shown.content.iter(), &frame),
            None => {
                *self = Self::default();
                out.push_str("\x1b[0m\x1b[2J");
                changes(iter::repeat(&Cell::EMPTY), &frame)
            }
        };
        self.paint_by_colour(&changes, &mut out);
        self.shown = Some(frame);
        if out.len() > LARGE_FRAME { format!("\x1b[?2026h{out}\x1b[?2026l") } else { out }
    }

    /// Changing colour costs more than moving, so all that has one background goes together.
    fn paint_by_colour(&mut self, changes: &[(Position, &Cell)], out: &mut String) {
        let mut backgrounds = vec![self.pen.background];
        for (_, cell) in changes {
            if !backgrounds.contains(&cell.bg) {
                backgrounds.push(cell.bg);
            }
        }
        for background in backgrounds {
            for &(at, cell) in changes.iter().filter(|(_, cell)| cell.bg == background) {
                self.move_to(at, out);
                self.take_pen(cell, out);
                // Whatever a screen has let through, no control code gets further than here.
                out.push_str(if cell.symbol().contains(char::is_control) {
                    "?"
                } else {
                    cell.symbol()
                });
                self.cursor = Some(Position { x: at.x.saturating_add(width(cell)), ..at });
            }
        }
    }

    /// The only relative move is along a row, so a glyph of unexpected width spoils no other row.
    fn move_to(&self, to: Position, out: &mut String) {
        _ = match self.cursor.filter(|at| at.y == to.y).and_then(|at| to.x.checked_sub(at.x)) {
            Some(0) => Ok(()),
            Some(1) => write!(out, "\x1b[C"),
            Some(gap) => write!(out, "\x1b[{gap}C"),
            None => write!(out, "\x1b[{};{}H", to.y + 1, to.x + 1),
        };
    }

    fn take_pen(&mut self, cell: &Cell, out: &mut String) {
        let (old, background) = (self.pen, cell.bg);
        self.pen = match is_blank(cell) {
            true => Pen { background, modifier: old.modifier - Modifier::REVERSED, ..old },
            false => Pen { foreground: cell.fg, background, modifier: cell.modifier },
        };
        let start = out.len();
        for (modifier, on, off) in MODIFIERS {
            if (old.modifier ^ self.pen.modifier).contains(modifier) {
                _ = write!(out, "{};", if self.pen.modifier.contains(modifier) { on } else { off });
            }
        }
        if self.pen.foreground != old.foreground {
            write_colour(cell.fg, 30, out);
        }
        if background != old.background {
            write_colour(background, 40, out);
        }
        if out.len() > start {
            out.insert_str(start, "\x1b[");
            out.pop();
            out.push('m');
        }
    }
}

/// The cells to paint, in reading order. `Buffer::diff` is slower, since it measures every glyph.
fn changes<'a>(shown: impl Iterator<Item = &'a Cell>, frame: &Buffer) -> Vec<(Position, &Cell)> {
    let mut changes = Vec::new();
    // The second half of a wide glyph is a blank in the buffer, but not on the screen.
    let mut is_uncovered = false;
    for (index, (old, new)) in shown.zip(&frame.content).enumerate() {
        if is_uncovered || !looks_alike(old, new) {
            is_uncovered = width(old) > 1;
            let is_covered = index > 0 && width(&frame.content[index - 1]) > 1;
            if !is_covered {
                changes.push((frame.pos_of(index).into(), new));
            }
        }
    }
    changes
}

/// Only its background shows.
fn is_blank(cell: &Cell) -> bool {
    cell.symbol() == " " && !cell.modifier.contains(Modifier::REVERSED)
}

fn looks_alike(a: &Cell, b: &Cell) -> bool {
    a.bg == b.bg && (is_blank(a) && is_blank(b) || a == b)
}

fn width(cell: &Cell) -> u16 {
    match cell.symbol() {
        ascii if ascii.len() == 1 => 1,
        symbol => Span::raw(symbol).width() as u16,
    }
}

/// Ends with a semicolon. `base` is 30 for the foreground and 40 for the background.
fn write_colour(colour: Color, base: u8, out: &mut String) {
    _ = match colour {
        Color::Indexed(index @ 0..8) => write!(out, "{};", base + index),
        Color::Indexed(index @ 8..16) => write!(out, "{};", base + 52 + index),
        Color::Indexed(index) => write!(out, "{};5;{index};", base + 8),
        Color::Rgb(red, green, blue) => write!(out, "{};2;{red};{green};{blue};", base + 8),
        _ => write!(out, "{};", base + 9),
    };
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Rect;
    use ratatui::style::Style;

    use super::*;
    use crate::engine::Random;

    fn random_frame(random: &mut Random) -> Buffer {
        let colours = [
            Color::Reset,
            Color::Indexed(3),
            Color::Indexed(9),
            Color::Indexed(200),
            Color::Rgb(1, 2, 3),
        ];
        let modifiers = [Modifier::empty(), Modifier::BOLD, Modifier::REVERSED];
        let mut frame = Buffer::empty(Rect::new(0, 0, 12, 4));
        for at in frame.area.positions() {
            let style = Style::new().fg(colours[random.below(5)]).bg(colours[random.below(5)]);
            frame[at].set_symbol([" ", " ", "x", "▀"][random.below(4)]);
            frame[at].set_style(style.add_modifier(modifiers[random.below(3)]));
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
        let (mut random, mut painter) = (Random::new(1), Painter::default());
        let mut emulator = emulator(4, 12);
        for _ in 0..200 {
            let frame = random_frame(&mut random);
            emulator.process(painter.paint(frame.clone()).as_bytes());
            for at in frame.area.positions() {
                let (drawn, shown) = (&frame[at], emulator.screen().cell(at.y, at.x).unwrap());
                assert_eq!(shown.contents().trim(), drawn.symbol().trim());
                assert_eq!(shown.bgcolor(), emulated(drawn.bg));
                assert_eq!(shown.inverse(), drawn.modifier == Modifier::REVERSED);
                if !is_blank(drawn) {
                    assert_eq!(shown.fgcolor(), emulated(drawn.fg));
                    assert_eq!(shown.bold(), drawn.modifier == Modifier::BOLD);
                }
            }
        }
    }

    #[test]
    fn an_unchanged_frame_costs_nothing() {
        let (frame, mut painter) = (random_frame(&mut Random::new(2)), Painter::default());
        assert_ne!(painter.paint(frame.clone()), "");
        assert_eq!(painter.paint(frame), "");
    }

    #[test]
    fn wide_glyphs_of_any_colour_replace_each_other() {
        let (mut random, mut painter) = (Random::new(3), Painter::default());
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
        let (mut painter, mut emulator) = (Painter::default(), emulator(1, 6));
        for line in ["abcde ", "日本x ", " 本   ", "a     "] {
            emulator.process(painter.paint(Buffer::with_lines([line])).as_bytes());
            assert_eq!(emulator.screen().contents().trim_end(), line.trim_end());
        }
    }
}
