//! A theme, which is a colour for every role, and those that are built in.

use ratatui::style::Color;
use strum::{EnumCount, IntoStaticStr, VariantArray};

use super::Config;
use super::entry::bare;
use super::error::ValueError;
use crate::tetris::Kind;
use crate::twenty48::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    Background,
    Text,
    Label,
    Accent,
    Good,
    Danger,
    Border,
    /// Dialogs, buttons and menus, which have colours of their own on any terminal.
    Panel,
    PanelText,
    PanelLabel,
    PanelAccent,

    Well,
    Grid,
    Ghost,
    Garbage,
    I,
    O,
    T,
    S,
    Z,
    J,
    L,

    Board,
    Empty,
    Tile2,
    Tile4,
    Tile8,
    Tile16,
    Tile32,
    Tile64,
    Tile128,
    Tile256,
    Tile512,
    Tile1024,
    Tile2048,
    Tile4096,
    Tile8192,
    Tile16384,
    Tile32768,
    Tile65536,
    Tile131072,
}

impl Role {
    pub fn of_piece(kind: Kind) -> Self {
        Self::VARIANTS[Self::I as usize + kind as usize]
    }

    /// Past 131072, the colours from 4096 up come round again.
    pub fn of_tile(tile: Tile) -> Self {
        let index = Self::Tile2 as usize + usize::from(tile.exponent() - 1);
        let cycle = &Self::VARIANTS[Self::Tile4096 as usize..];
        match index.checked_sub(Self::COUNT) {
            None => Self::VARIANTS[index],
            Some(beyond) => cycle[beyond % cycle.len()],
        }
    }
}

/// How blocks and tiles are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockStyle {
    Solid,
    /// As unadorned text, like the output of some other program.
    Plain,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Theme {
    pub name: String,
    pub block_style: BlockStyle,
    pub(super) colours: [Color; Role::COUNT],
}

impl Theme {
    pub fn colour(&self, role: Role) -> Color {
        self.colours[role as usize]
    }

    pub fn in_sixteen_colours(&self) -> Self {
        match self.block_style {
            BlockStyle::Solid => SIXTEEN.theme(&self.name),
            BlockStyle::Plain => self.without_colour(),
        }
    }

    pub fn without_colour(&self) -> Self {
        Self { colours: [Color::Reset; Role::COUNT], ..self.clone() }
    }
}

impl Config {
    pub fn theme(&self) -> &Theme {
        self.theme_named(&self.settings.theme).unwrap_or(&self.themes[0])
    }

    /// The error lists the themes.
    pub fn theme_named(&self, name: &str) -> Result<&Theme, ValueError> {
        let plain = |name: &str| bare(&name.to_lowercase().replace("colour", "color"));
        self.themes.iter().find(|theme| plain(&theme.name) == plain(name)).ok_or_else(|| {
            let known = self.themes.iter().map(|theme| theme.name.clone()).collect();
            ValueError::UnknownTheme { name: name.into(), known }
        })
    }
}

/// The terminal's own colour, which suits its own background.
const OWN: u8 = 0;

/// A built-in theme, in the 256-colour palette, which survives SSH, tmux and screen. Each row runs
/// in the order of [`Role`].
struct Palette {
    /// Background, text, label, accent, good, danger, border.
    page: [u8; 7],
    /// Panel, and its text, label and accent.
    panel: [u8; 4],
    /// Well, grid, ghost, garbage.
    well: [u8; 4],
    /// I O T S Z J L.
    pieces: [u8; 7],
    /// Board, empty cell.
    board: [u8; 2],
    /// 2 to 131072.
    tiles: [u8; 17],
}

/// The terminal's background is unknown, so what is drawn on the page has a middle lightness.
/// Tiles deepen as a sunset does, from cream to violet. Gold is for 2048, and night follows it.
const DEFAULT: Palette = Palette {
    page: [OWN, OWN, 244, 166, 29, 197, 241],
    panel: [236, 255, 247, 221],
    well: [234, 237, 235, 245],
    pieces: [44, 220, 135, 77, 203, 33, 208],
    board: [235, 237],
    tiles: [230, 223, 216, 209, 203, 160, 161, 126, 91, 55, 220, 88, 53, 18, 232, 94, 231],
};

const LIGHT: Palette = Palette {
    page: [231, 235, 242, 130, 28, 160, 247],
    panel: [254, 234, 240, 94],
    well: [255, 251, 254, 243],
    pieces: [38, 178, 98, 35, 167, 26, 208],
    board: [248, 252],
    ..DEFAULT
};

/// Pieces follow the set of Okabe and Ito, with the palest deepened for white terminals. Tiles
/// alternate light and dark along blue and orange, which the common kinds of colour blindness
/// leave apart.
const COLORBLIND: Palette = Palette {
    page: [OWN, OWN, 244, 133, 32, 166, 241],
    pieces: [39, 220, 175, 36, 166, 25, 208],
    well: [233, 237, 234, 231],
    tiles: [231, 189, 103, 24, 229, 180, 95, 117, 130, 26, 220, 19, 51, 202, 57, 218, 89],
    ..DEFAULT
};

/// Terminals with sixteen colours get these whatever the theme. Only the first eight can be
/// backgrounds everywhere.
const SIXTEEN: Palette = Palette {
    page: [OWN, OWN, OWN, 3, 2, 1, OWN],
    panel: [OWN, OWN, OWN, 3],
    well: [BLACK, 8, 8, 12],
    pieces: [6, 3, 5, 2, 1, 4, 7],
    board: [OWN, OWN],
    tiles: [7, 3, 1, 5, 4, 6, 2, 3, 1, 5, 6, 2, 4, 3, 1, 5, 6],
};
/// Stands for colour 0, whose number [`OWN`] has.
const BLACK: u8 = 16;

impl Palette {
    fn theme(&self, name: &str) -> Theme {
        let rows =
            [&self.page[..], &self.panel, &self.well, &self.pieces, &self.board, &self.tiles]
                .concat();
        let colour = |role: usize| match rows[role] {
            OWN => Color::Reset,
            BLACK => Color::Indexed(0),
            index => Color::Indexed(index),
        };
        Theme {
            name: name.into(),
            block_style: BlockStyle::Solid,
            colours: std::array::from_fn(colour),
        }
    }
}

pub const BUILT_IN_THEMES: [&str; 4] = ["default", "light", "colorblind", "stealth"];

pub(super) fn built_in() -> Vec<Theme> {
    let [default, light, colorblind, stealth] = BUILT_IN_THEMES;
    let stealth =
        Theme { block_style: BlockStyle::Plain, ..DEFAULT.theme(stealth).without_colour() };
    vec![DEFAULT.theme(default), LIGHT.theme(light), COLORBLIND.theme(colorblind), stealth]
}
