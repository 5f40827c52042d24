//! A theme as this terminal can show it.

use ratatui::style::{Color, Style};
use strum::{EnumCount, VariantArray};

use crate::config::{BlockStyle, Role, Theme, nearest_in_palette};
use crate::terminal::{Colours, Glyphs, Key};

#[derive(Clone, Debug)]
pub struct Look {
    colours: [Color; Role::COUNT],
    depth: Colours,
    glyphs: Glyphs,
    block_style: BlockStyle,
}

impl Look {
    pub fn new(theme: &Theme, depth: Colours, glyphs: Glyphs) -> Self {
        let theme = match depth {
            Colours::None => theme.without_colour(),
            Colours::Sixteen => theme.in_sixteen_colours(),
            Colours::Palette | Colours::True => theme.clone(),
        };
        let colours = std::array::from_fn(|role| match theme.colour(Role::VARIANTS[role]) {
            colour if depth == Colours::True => colour,
            colour => nearest_in_palette(colour),
        });
        let glyphs = if theme.block_style == BlockStyle::Plain { Glyphs::Ascii } else { glyphs };
        Self { colours, depth, glyphs, block_style: theme.block_style }
    }

    /// Everything should pass for the text output of some other program.
    pub fn is_plain(&self) -> bool {
        self.block_style == BlockStyle::Plain
    }

    pub fn is_unicode(&self) -> bool {
        self.glyphs == Glyphs::Unicode
    }

    /// Blocks and tiles can be told by their colour.
    pub fn has_colour(&self) -> bool {
        !self.is_plain() && self.depth > Colours::None
    }

    /// There are quiet shades, fit for backgrounds.
    pub fn has_shades(&self) -> bool {
        !self.is_plain() && self.depth > Colours::Sixteen
    }

    pub fn has_half_blocks(&self) -> bool {
        self.has_colour() && self.is_unicode()
    }

    /// Quarter and eighth blocks, which the consoles that have only sixteen colours lack.
    pub fn has_fine_blocks(&self) -> bool {
        self.has_shades() && self.is_unicode()
    }

    pub fn colour(&self, role: Role) -> Color {
        self.colours[role as usize]
    }

    pub fn ink(&self, role: Role) -> Style {
        Style::new().fg(self.colour(role))
    }

    pub fn strong(&self, role: Role) -> Style {
        if self.is_plain() { self.ink(role) } else { self.ink(role).bold() }
    }

    pub fn glyph<'a>(&self, unicode: &'a str, ascii: &'a str) -> &'a str {
        if self.is_unicode() { unicode } else { ascii }
    }

    /// A heading or a label: capitals would stand out in plain text.
    pub fn label(&self, text: &str) -> String {
        if self.is_plain() { text.to_lowercase() } else { text.to_uppercase() }
    }

    pub fn key_name(&self, key: Key) -> String {
        key.arrow().filter(|_| self.is_unicode()).map_or_else(|| key.to_string(), String::from)
    }
}
