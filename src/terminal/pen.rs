//! The colours and modifiers that the terminal writes with, and the codes that change them.

use std::fmt::Write;

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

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
const ON_CODES: [(Modifier, u8); 9] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::SLOW_BLINK, 5),
    (Modifier::RAPID_BLINK, 6),
    (Modifier::REVERSED, 7),
    (Modifier::HIDDEN, 8),
    (Modifier::CROSSED_OUT, 9),
];
const VISIBLE_ON_A_BLANK: Modifier =
    Modifier::REVERSED.union(Modifier::UNDERLINED).union(Modifier::CROSSED_OUT);

/// The code of black in each role. The other colours' codes are counted from it.
const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pen {
    foreground: Color,
    pub background: Color,
    modifier: Modifier,
}

impl Pen {
    pub fn shows_only_background(cell: &Cell) -> bool {
        cell.symbol() == " " && !cell.modifier.intersects(VISIBLE_ON_A_BLANK)
    }

    /// Changes as little as will draw the cell rightly, and appends the sequence that does so.
    pub fn change_for(&mut self, cell: &Cell, out: &mut String) {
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
    for (modifier, code) in ON_CODES {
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
