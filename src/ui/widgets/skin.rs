//! The theme and the names of the keys, as this terminal can show them.

use std::borrow::Cow;

use ratatui::style::{Color, Style};
use ratatui::symbols::border;
use ratatui::text::Span;
use strum::{EnumCount, VariantArray};

use crate::config::{BlockStyle, Command, Config, Keymap, Role, nearest_in_palette};
use crate::engine::GameName;
use crate::store::Category;
use crate::terminal::{Colours, Glyphs, Key};

const ASCII_BORDER: border::Set = border::Set {
    top_left: "+",
    top_right: "+",
    bottom_left: "+",
    bottom_right: "+",
    vertical_left: "|",
    vertical_right: "|",
    horizontal_top: "-",
    horizontal_bottom: "-",
};

const DISGUISES: [(&str, &str); 15] = [
    ("Bot's", "Auto"),
    ("PPS", "rate"),
    ("bests", "tops"),
    ("boss", "log"),
    ("bot", "auto"),
    ("drop", "send"),
    ("finesse", "keys"),
    ("game", "job"),
    ("hold", "swap"),
    ("piece", "item"),
    ("play", "run"),
    ("player", "peer"),
    ("replay", "history"),
    ("rotate", "turn"),
    ("slide", "move"),
];

#[derive(Clone, Debug)]
pub struct Skin {
    colours: [Color; Role::COUNT],
    depth: Colours,
    glyphs: Glyphs,
    block_style: BlockStyle,
    keymap: Keymap,
}

impl Skin {
    pub fn new(config: &Config, depth: Colours, glyphs: Glyphs) -> Self {
        let theme = config.theme();
        let theme = match depth {
            Colours::None => theme.without_colour(),
            Colours::Sixteen => theme.in_sixteen_colours(),
            Colours::Palette | Colours::True => theme.clone(),
        };
        let colours = std::array::from_fn(|role| match theme.colour(Role::VARIANTS[role]) {
            colour if depth == Colours::True => colour,
            colour => nearest_in_palette(colour),
        });
        Self {
            colours,
            depth,
            glyphs,
            block_style: theme.block_style,
            keymap: config.keymap.clone(),
        }
    }

    /// The skin for the same terminal after the config has changed.
    pub fn with_config(&self, config: &Config) -> Self {
        Self::new(config, self.depth, self.glyphs)
    }

    /// Everything should pass for the text output of some other program.
    pub fn is_plain(&self) -> bool {
        self.block_style == BlockStyle::Plain
    }

    pub fn is_unicode(&self) -> bool {
        self.glyphs() == Glyphs::Unicode
    }

    pub fn has_lines(&self) -> bool {
        self.glyphs() != Glyphs::Ascii
    }

    pub fn glyphs(&self) -> Glyphs {
        if self.is_plain() { Glyphs::Ascii } else { self.glyphs }
    }

    /// Blocks and tiles can be told by their colour.
    pub fn has_colour(&self) -> bool {
        !self.is_plain() && self.depth > Colours::None
    }

    /// The terminal shows colour, whether or not the theme uses it.
    pub fn terminal_has_colour(&self) -> bool {
        self.depth > Colours::None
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

    /// A role's colour for painting pixels, which the terminal's own text colour cannot do.
    pub fn solid_ink(&self, role: Role) -> Color {
        match self.colour(role) {
            Color::Reset => self.colour(Role::Accent),
            colour => colour,
        }
    }

    pub fn ink(&self, role: Role) -> Style {
        Style::new().fg(self.colour(role))
    }

    pub fn strong(&self, role: Role) -> Style {
        if self.is_plain() { self.ink(role) } else { self.ink(role).bold() }
    }

    pub fn span<'a>(&self, role: Role, text: impl Into<Cow<'a, str>>) -> Span<'a> {
        Span::styled(text, self.ink(role))
    }

    pub fn bold<'a>(&self, role: Role, text: impl Into<Cow<'a, str>>) -> Span<'a> {
        Span::styled(text, self.strong(role))
    }

    pub fn glyph<'a>(&self, unicode: &'a str, ascii: &'a str) -> &'a str {
        self.glyphs().choose(unicode, ascii)
    }

    /// The word that players use, or in plain text one that gives no game away.
    pub fn word<'a>(&self, of_the_game: &'a str, of_work: &'a str) -> &'a str {
        if self.is_plain() { of_work } else { of_the_game }
    }

    /// Braille dots, which in plain text pass for the graph of a system monitor.
    pub fn has_braille(&self) -> bool {
        self.is_plain() && self.glyphs == Glyphs::Unicode
    }

    pub fn border_set(&self) -> border::Set<'static> {
        match self.glyphs() {
            Glyphs::Ascii => ASCII_BORDER,
            Glyphs::Console => border::PLAIN,
            Glyphs::Unicode => border::ROUNDED,
        }
    }

    pub fn game_name(&self, game: GameName) -> &'static str {
        match game {
            GameName::Twenty48 => self.word(game.title(), "grid"),
            GameName::Tetris => self.word(game.title(), "stack"),
        }
    }

    /// Such as `2048 4x4` or `sprint, daily`: a mode needs no name of the game before it.
    pub fn category_name(&self, category: &Category) -> String {
        match category.game {
            GameName::Twenty48 => {
                format!("{} {}", self.game_name(category.game), category.describe())
            }
            GameName::Tetris => category.describe(),
        }
    }

    /// A heading or a label: capitals would stand out in plain text.
    pub fn label(&self, text: &str) -> String {
        if self.is_plain() { text.to_lowercase() } else { text.to_uppercase() }
    }

    /// What a key does, or in plain text the same in words that give no game away.
    pub fn disguised(&self, label: &str) -> String {
        if !self.is_plain() {
            return label.into();
        }
        let disguise = |word| DISGUISES.iter().find(|it| it.0 == word).map_or(word, |it| it.1);
        label.split(' ').map(disguise).collect::<Vec<_>>().join(" ")
    }

    pub fn key_names(&self, command: impl Into<Command>) -> impl Iterator<Item = String> {
        self.keymap.keys(command.into()).map(|key| self.key_name(key))
    }

    /// An arrow key is an arrow where the terminal has them.
    pub fn key_name(&self, key: Key) -> String {
        match key.arrow().map(String::from) {
            Some(arrow) if self.glyphs().can_draw(&arrow) => arrow,
            _ => key.to_string(),
        }
    }
}
