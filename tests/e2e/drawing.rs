//! What is written to each kind and size of terminal.

use crate::harness::keys::*;
use crate::harness::*;

const RGB_THEME: &str = "theme = 'own'\n[themes.own]\ntext = '#123456'\nlabel = '#b48ead'\n";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Depth {
    None,
    Sixteen,
    /// More than the Linux console has.
    BrightBackgrounds,
    Palette,
    True,
}

/// All that both games write for a move, for help and for leaving.
#[track_caller]
fn output_of(home: &Home, environment: &str, flags: &str) -> String {
    let play = |command| {
        let mut game = home.play(&format!("{environment} blockgames {command} --new {flags}"));
        game.send("as ");
        game.catch_up();
        game.send("?");
        game.wait_for("close");
        game.quit();
        game.output()
    };
    play("2048") + &play("tetris")
}

fn depth_of(output: &str) -> Depth {
    let depth = |style: Sequence| {
        let codes: Vec<u8> = style.parameters.split(';').map(|n| n.parse().unwrap()).collect();
        let depths = (0..codes.len()).map(|at| match codes[at..] {
            [38 | 48, 2, _, _, _, ..] => Depth::True,
            [38 | 48, 5, _, ..] => Depth::Palette,
            [100..=107, ..] => Depth::BrightBackgrounds,
            [30..=37 | 40..=47 | 90..=97, ..] => Depth::Sixteen,
            _ => Depth::None,
        });
        depths.max()
    };
    sequences(output).filter(|sequence| sequence.ending == 'm').filter_map(depth).max().unwrap()
}

#[test]
fn the_colours_follow_the_environment() {
    for (environment, depth) in [
        ("", Depth::Palette),
        ("COLORTERM=truecolor", Depth::True),
        ("COLORTERM=truecolor STY=1.pts TERM=screen-256color", Depth::Palette),
        ("TERM=linux", Depth::Sixteen),
        ("TERM=vt100", Depth::None),
        ("NO_COLOR=1", Depth::None),
        ("NO_COLOR=", Depth::Palette),
    ] {
        let output = output_of(&Home::with_config(RGB_THEME), environment, "");
        assert_eq!(depth_of(&output), depth, "{environment}");
    }
}

#[test]
fn the_colour_flag_beats_the_environment() {
    for (environment, when, depth) in [
        ("NO_COLOR=1", "always", Depth::Palette),
        ("NO_COLOR=1", "16", Depth::Sixteen),
        ("TERM=linux", "256", Depth::Palette),
        ("TERM=linux", "truecolor", Depth::True),
        ("COLORTERM=truecolor", "never", Depth::None),
    ] {
        let home = Home::with_config(RGB_THEME);
        assert_eq!(depth_of(&output_of(&home, environment, &format!("--color {when}"))), depth);
    }
}

#[test]
fn the_default_theme_needs_no_rgb() {
    assert_eq!(depth_of(&output_of(&Home::new(), "COLORTERM=truecolor", "")), Depth::Palette);
}

#[test]
fn without_colour_the_piece_and_its_ghost_differ_and_bold_survives() {
    let home = Home::new();
    let mut game = home.play("NO_COLOR=1 blockgames tetris --delay 60 --queue O");
    game.wait_for_piece('O', 4);
    game.wait_for("::::");
    game.wait_for("quit");
    let is_bold = |(x, y)| game.cells().cell(y, x).unwrap().bold();
    assert!((0..80).flat_map(|x| (0..24).map(move |y| (x, y))).any(is_bold));
}

#[test]
fn the_glyphs_follow_the_locale_and_the_flags() {
    for (environment, flags, is_ascii) in [
        ("", "", false),
        ("LANG=C", "", true),
        ("LC_ALL=ru_RU.KOI8-R", "", true),
        ("-u LANG", "", true),
        ("", "--ascii", true),
        ("LANG=C", "--unicode", false),
    ] {
        let output = output_of(&Home::new(), environment, flags);
        assert_eq!(output.is_ascii(), is_ascii, "{environment} {flags}");
    }
}

#[test]
fn the_terminal_is_never_asked_anything() {
    let output = output_of(&Home::new(), "", "");
    assert!(!output.replace("\x1b[", "").contains(char::is_control));
    for sequence in sequences(&output) {
        let is_a_command = match sequence.ending {
            'u' => sequence.parameters.starts_with(['>', '<']),
            's' | 'r' => sequence.parameters.starts_with('?'),
            ending => "hlmHCJK".contains(ending),
        };
        assert!(is_a_command, "{sequence:?}");
    }
}

#[test]
fn a_whole_frame_is_synchronized_and_an_unchanged_one_is_not_sent() {
    let home = Home::new();
    let [touched, untouched] = ["n", ""].map(|key| {
        let mut game = home.play(ROOMY_2048);
        for _ in 0..5 {
            game.send(key);
            game.wait_until_read();
            game.process.wait_until_asleep();
        }
        game.quit();
        game.output()
    });
    assert_eq!(touched, untouched);
    assert_has(&touched, "\x1b[?2026h");
}

#[test]
fn ctrl_l_paints_over_what_another_program_wrote() {
    let home = Home::new();
    let mut game = home.play("blockgames 2048");
    std::io::Write::write_all(&mut game.device(), b"\x1b[HBroadcast message").unwrap();
    game.wait_for("Broadcast");
    game.send(CTRL_L);
    game.wait_until("a clean frame", |screen| !screen.has("Broadcast") && screen.has("SCORE"));
}

#[test]
fn a_terminal_that_reports_no_size_is_taken_for_80x24() {
    let home = Home::new();
    let standard = home.play(ROOMY_2048).screen();
    home.open_sized(ROOMY_2048, (0, 0)).wait_until("the same frame", |screen| *screen == standard);
}

#[test]
fn resizing_leaves_no_debris() {
    let home = Home::new();
    let mut game = home.play(ROOMY_2048);
    let first = game.screen();
    for (size, text) in
        [((19, 4), "needs 20x5"), ((500, 200), "MOVES"), ((5, 2), "20x5"), ((20, 5), "SCORE 0")]
    {
        game.resize(size);
        game.wait_for(text);
    }
    game.resize(Terminal::STANDARD_SIZE);
    game.wait_until("the first frame again", |screen| *screen == first);
}

#[test]
fn tetris_pauses_in_a_pane_that_is_too_small() {
    let home = Home::new();
    let mut game = home.play("blockgames tetris");
    game.resize((23, 12));
    game.wait_for("needs 24x12");
    game.resize((24, 12));
    game.wait_for("Paused");
}

#[test]
fn the_linux_console_gets_no_glyph_that_its_fonts_lack() {
    let home = Home::new();
    for command in ["", "2048", "tetris", "tetris --theme stealth", "tetris --opponent easy"] {
        let mut game = home.play(&format!("TERM=linux blockgames {command}"));
        game.send("a ?");
        game.settle();
        game.quit();
        let mut strange = game.output();
        strange.retain(|it| !it.is_ascii() && !"·←↑→↓─│┌┐└┘█░".contains(it));
        assert_eq!(strange, "", "{command}");
    }
}

#[test]
fn the_linux_console_is_not_said_to_have_copied_a_result() {
    let home = Home::new();
    let mut game = home.play(&format!("TERM=linux {DYING_2048}"));
    game.send("ae");
    game.wait_for("Not copied");
    assert!(!game.output().contains("\x1b]52"));
}
