//! A theme: a colour for every role.

use ratatui::style::Color;
use strum::{EnumCount, IntoStaticStr, VariantArray};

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
}

pub(super) fn find<'a>(themes: &'a [Theme], name: &str) -> Result<&'a Theme, ValueError> {
    let plain =
        |name: &str| name.to_lowercase().replace("colour", "color").replace(['-', '_', ' '], "");
    themes.iter().find(|theme| plain(&theme.name) == plain(name)).ok_or_else(|| {
        let known = themes.iter().map(|theme| theme.name.clone()).collect();
        ValueError::UnknownTheme { name: name.into(), known }
    })
}
