use ratatui::style::Color;
use strum::VariantArray;

use super::*;
use crate::config::colour::{channels, contrast};
use crate::config::{BlockStyle, Theme, nearest_in_palette, tile_ink};
use crate::twenty48::Tile;

#[test]
fn every_number_on_a_solid_tile_has_a_contrast_of_at_least_4_5() {
    let solid =
        Config::default().themes.into_iter().filter(|theme| theme.block_style == BlockStyle::Solid);
    let themes: Vec<_> = solid.flat_map(|theme| [theme.in_sixteen_colours(), theme]).collect();
    assert!(!themes.is_empty());
    for theme in themes {
        for tile in (1..=30).filter_map(|exponent| Tile::from_value(1 << exponent)) {
            let paper = theme.colour(Role::of_tile(tile));
            let ratio = contrast(tile_ink(tile, paper, theme.colour(Role::Tile2048)), paper);
            assert!(ratio >= 4.5, "{} in {}: {ratio}", tile.value(), theme.name);
        }
    }
}

#[test]
fn contrast_is_that_of_wcag() {
    let on_white = |grey| contrast(Color::Rgb(grey, grey, grey), Color::Indexed(231));
    assert_eq!(
        [0, 0x76, 0xff].map(|grey| (on_white(grey) * 100.0).round()),
        [2100.0, 454.0, 100.0]
    );
}

#[test]
fn an_rgb_colour_falls_back_to_the_nearest_of_the_palette() {
    let colours = [Color::Rgb(250, 3, 3), Color::Rgb(20, 20, 20), Color::Indexed(1)];
    assert_eq!(colours.map(nearest_in_palette), [196, 233, 1].map(Color::Indexed));
}

#[test]
fn the_file_of_format_1_recolours_some_roles_of_a_base() {
    let config = fixture();
    let colours = [Role::Well, Role::T, Role::Accent, Role::Background, Role::Board];
    let board = config.theme_named("light").unwrap().colour(Role::Board);
    assert_eq!(
        colours.map(|role| config.theme().colour(role)),
        [Color::Indexed(17), Color::Rgb(0xb4, 0x8e, 0xad), Color::Indexed(1), Color::Reset, board]
    );
}

#[test]
fn a_theme_with_a_built_in_name_changes_that_theme() {
    let (config, default) = (parsed("[Themes.LIGHT]\nTile_2 = 9"), Config::default());
    let mut expected = default.theme_named("light").unwrap().clone();
    expected.colours[Role::Tile2 as usize] = Color::Indexed(9);
    assert_eq!(config.theme_named("light").ok(), Some(&expected));
    assert_eq!(config.themes.len(), default.themes.len());
}

#[test]
fn the_example_in_the_printed_defaults_loads() {
    let text = defaults_file();
    let example = text.lines().skip_while(|line| !line.contains("[themes."));
    let lines: Vec<_> = example.map_while(|line| line.strip_prefix("# ")).collect();
    assert_eq!(
        parsed(&lines.join("\n")).themes.last().unwrap().colour(Role::Well),
        Color::Indexed(17)
    );
}

#[test]
fn a_name_is_made_safe_to_show() {
    let name = |theme: &Theme| theme.name.clone();
    assert_eq!(parsed(r#"[themes."a\u001b"]"#).themes.last().map(name).unwrap(), "a?");
}

#[test]
fn wrong_colours_and_bases_and_too_many_themes_are_refused() {
    for colour in ["256", "-1", "'#fff'", "'#+12345'", "'mauve'"] {
        assert_refused(&format!("[themes.mine]\nwell = {colour}"), 2, "a colour is a number");
    }
    assert_refused("[themes.mine]\nbase = 'mine'", 2, "not one of the themes");
    let many: String = (0..200).map(|number| format!("[themes.{number}]\n")).collect();
    assert_refused(&many, 101 - Config::default().themes.len(), "100 themes at most");
}

fn solid_themes() -> Vec<Theme> {
    let mut themes = Config::default().themes;
    themes.retain(|theme| theme.block_style == BlockStyle::Solid);
    assert_eq!(themes.len(), 3);
    themes
}

#[track_caller]
fn assert_contrast(theme: &Theme, inks: &[Role], paper: Color, least: f32) {
    // The terminal's own ink is made for its own background.
    for &ink in inks.iter().filter(|&&ink| theme.colour(ink) != Color::Reset) {
        let ratio = contrast(theme.colour(ink), paper);
        assert!(ratio >= least, "{ink:?} on {paper:?} in {}: {ratio}", theme.name);
    }
}

#[test]
fn every_theme_reads_on_dark_and_on_light_terminals() {
    use Role::*;
    let pieces = [I, O, T, S, Z, J, L];
    for theme in solid_themes() {
        let pages = match theme.colour(Background) {
            // Black, two popular dark backgrounds, Solarized's light one, and white.
            Color::Reset => [0, 0x1e1e1e, 0x282a36, 0xfdf6e3, 0xffffff].map(Color::from_u32).into(),
            own => vec![own],
        };
        for page in pages {
            assert_contrast(&theme, &[Text, Label, Accent, Good, Danger], page, 3.0);
            assert_contrast(&theme, &[Border], page, 2.0);
            // Small previews lie on the page. Yellow is the limit, and its hue makes up the rest.
            assert_contrast(&theme, &pieces, page, 1.25);
        }
        assert_contrast(&theme, &[PanelText, PanelLabel, PanelAccent], theme.colour(Panel), 4.5);
        assert_contrast(&theme, &pieces, theme.colour(Well), 1.8);
        assert_contrast(&theme, &[Garbage], theme.colour(Well), 3.0);
    }
}

fn distance(a: Color, b: Color) -> u32 {
    let steps = channels(a).into_iter().zip(channels(b));
    steps.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>().isqrt()
}

#[test]
fn tiles_darken_step_by_step_until_2048_shines_out() {
    let theme = Config::default().theme().clone();
    let lightness = |role: &Role| contrast(theme.colour(*role), Color::Indexed(16));
    let steps = &Role::VARIANTS[Role::Tile2 as usize..Role::Tile2048 as usize];
    // Two neighbours may differ in hue alone.
    assert!(steps.windows(3).all(|three| lightness(&three[0]) > lightness(&three[2])));
    assert!(lightness(&Role::Tile2048) > 4.0 * lightness(&Role::Tile1024));
}

#[test]
fn no_two_tiles_are_alike_and_good_is_far_from_bad() {
    for theme in solid_themes() {
        let tiles = &Role::VARIANTS[Role::Tile2 as usize..];
        let apart = |a, b| distance(theme.colour(a), theme.colour(b));
        for (index, &tile) in tiles.iter().enumerate() {
            for &lesser in &tiles[..index] {
                assert!(apart(tile, lesser) >= 40, "{tile:?} and {lesser:?} in {}", theme.name);
            }
        }
        assert!(apart(Role::Good, Role::Danger) >= 200, "{}", theme.name);
    }
}

#[test]
fn the_colorblind_tiles_from_128_are_far_apart_and_grow_richer() {
    let theme = Config::default().theme_named("colorblind").unwrap().clone();
    let tiles = &Role::VARIANTS[Role::Tile128 as usize..];
    let colours = Vec::from_iter(tiles.iter().map(|&tile| theme.colour(tile)));
    for (index, &colour) in colours.iter().enumerate() {
        for &lesser in &colours[..index] {
            assert!(distance(colour, lesser) >= 80, "{colour:?} and {lesser:?}");
        }
    }
    let chroma = |&colour: &Color| {
        let rgb = channels(colour);
        rgb.iter().max().unwrap() - rgb.iter().min().unwrap()
    };
    let up_to_2048 = &colours[..5];
    assert!(up_to_2048.iter().map(chroma).is_sorted());
    assert_eq!(chroma(&colours[4]), 255);
}
