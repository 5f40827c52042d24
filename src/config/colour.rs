//! Colours as a player writes them, and the arithmetic of choosing between them.

use ratatui::style::Color;

use super::error::ValueError;
use crate::twenty48::Tile;

/// The contrast that WCAG 2 asks of text.
const LEGIBLE: f32 = 4.5;
const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
/// xterm's; other terminals differ a little.
#[rustfmt::skip]
const BASIC: [[u8; 3]; 16] = [
    [0, 0, 0], [205, 0, 0], [0, 205, 0], [205, 205, 0], [0, 0, 238], [205, 0, 205], [0, 205, 205], [229, 229, 229],
    [127, 127, 127], [255, 0, 0], [0, 255, 0], [255, 255, 0], [92, 92, 255], [255, 0, 255], [0, 255, 255], [255, 255, 255],
];
const BASIC_NAMES: [&str; 8] =
    ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];

pub(super) fn parse(text: &str) -> Result<Color, ValueError> {
    let text = text.trim().to_ascii_lowercase();
    let hex = text.strip_prefix('#').filter(|hex| hex.len() == 6 && !hex.starts_with('+'));
    let named = BASIC_NAMES.iter().position(|&name| name == text).map(|index| index as u8);
    match (hex.and_then(|hex| u32::from_str_radix(hex, 16).ok()), named.or(text.parse().ok())) {
        (Some(rgb), _) => Ok(Color::from_u32(rgb)),
        (_, Some(index)) => Ok(Color::Indexed(index)),
        _ if text == "default" => Ok(Color::Reset),
        _ => Err(ValueError::NotAColour),
    }
}

/// The colour itself, or for an RGB one the closest of the 240 that every 256-colour terminal shares.
pub fn nearest_in_palette(colour: Color) -> Color {
    let Color::Rgb(red, green, blue) = colour else { return colour };
    nearest([red, green, blue], 16..=255)
}

fn nearest(rgb: [u8; 3], among: impl Iterator<Item = u8>) -> Color {
    let distance = |&index: &u8| -> u32 {
        indexed_rgb(index).into_iter().zip(rgb).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    among.min_by_key(distance).map_or(Color::Reset, Color::Indexed)
}

/// Dark or light ink, whichever reads better on `paper`.
pub fn legible_on(paper: Color) -> Color {
    let inks = match paper {
        Color::Indexed(0..16) => [0, 15],
        Color::Indexed(_) | Color::Rgb(..) => [16, 231],
        _ => return Color::Reset,
    };
    let [dark, light] = inks.map(Color::Indexed);
    if contrast(dark, paper) >= contrast(light, paper) { dark } else { light }
}

/// A tile beyond 2048 is written in `prize`, the colour of that one, where it reads well enough.
pub fn tile_ink(tile: Tile, paper: Color, prize: Color) -> Color {
    let is_gilded = tile > Tile::TWENTY_FORTY_EIGHT && contrast(prize, paper) >= LEGIBLE;
    if is_gilded { prize } else { legible_on(paper) }
}

/// The grey that is most of the way from `colour` to `backdrop`.
pub fn faded(colour: Color, backdrop: Color) -> Color {
    // The palette's 24 greys are evenly spaced in lightness, which is near the root of luminance.
    let lightness = 0.25 * luminance(colour).sqrt() + 0.75 * luminance(backdrop).sqrt();
    Color::Indexed(232 + (lightness * 26.0).min(23.0) as u8)
}

/// The palette's colour that is `percent` of the way from one colour to another.
pub fn mixed(from: Color, to: Color, percent: u16) -> Color {
    nearest(between(from, to, percent), 16..=255)
}

/// The same, but never a grey, which the palette has nearest to many dim colours.
pub fn tinted(from: Color, to: Color, percent: u16) -> Color {
    let has_hue = |&index: &u8| {
        let [red, green, blue] = indexed_rgb(index);
        red != green || green != blue
    };
    nearest(between(from, to, percent), (16..=255).filter(has_hue))
}

fn between(from: Color, to: Color, percent: u16) -> [u8; 3] {
    std::array::from_fn(|channel| {
        let [from, to] = [from, to].map(|colour| u16::from(channels(colour)[channel]));
        ((from * (100 - percent) + to * percent) / 100) as u8
    })
}

/// The contrast ratio of WCAG 2, from 1 to 21.
pub(super) fn contrast(a: Color, b: Color) -> f32 {
    let [a, b] = [a, b].map(|colour| luminance(colour) + 0.05);
    a.max(b) / a.min(b)
}

pub(super) fn channels(colour: Color) -> [u8; 3] {
    match colour {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Indexed(index) => indexed_rgb(index),
        _ => [0; 3],
    }
}

fn luminance(colour: Color) -> f32 {
    let [red, green, blue] = channels(colour).map(|channel| match f32::from(channel) / 255.0 {
        level @ ..=0.04045 => level / 12.92,
        level => libm::powf((level + 0.055) / 1.055, 2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

fn indexed_rgb(index: u8) -> [u8; 3] {
    match index {
        0..16 => BASIC[usize::from(index)],
        16..232 => [36, 6, 1].map(|step| CUBE_LEVELS[usize::from((index - 16) / step % 6)]),
        232.. => [8 + 10 * (index - 232); 3],
    }
}
