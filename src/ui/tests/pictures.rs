//! Snapshots of whole screens. `INSTA_UPDATE=always cargo test pictures` takes them anew.

use ratatui::style::Color;

use super::*;

const TILES: &str = "2 4 8 16/256 128 64 32/512 1024 2048 8/16384 8192 4096 0";
const STACK: &str = "L........./L....SS.../LLZZSSOO../JJJZZTOO.I/OOJLTTTS.I/OOLLLJJS.I";

impl Player {
    /// The text, in which a coloured blank is a letter: `a` for the first colour met, and so on.
    fn picture(&mut self) -> String {
        let (frame, mut colours) = (self.frame(), vec![Color::Reset]);
        let mut show = |at: Position| match (frame[at].symbol(), frame[at].bg) {
            (" ", colour) if colour != Color::Reset => {
                colours.extend(Some(colour).filter(|colour| !colours.contains(colour)));
                char::from(b'`' + colours.iter().position(|&known| known == colour).unwrap() as u8)
                    .into()
            }
            (symbol, _) => symbol.to_owned(),
        };
        frame
            .area
            .rows()
            .map(|row| row.positions().map(&mut show).collect::<String>() + "|\n")
            .collect()
    }
}

pub(super) fn at_sizes(player: &mut Player, sizes: &[(u16, u16)]) -> String {
    sizes
        .iter()
        .map(|&(width, height)| {
            format!("{width}x{height}\n{}", player.resize(width, height).picture())
        })
        .collect()
}

#[test]
fn twenty48() {
    insta::assert_snapshot!(at_sizes(
        &mut COLOUR.open(board(TILES)),
        &[(80, 24), (40, 24), (80, 12), (20, 5)]
    ));
}

#[test]
fn largest_board_in_its_smallest_pane() {
    insta::assert_snapshot!(at_sizes(&mut COLOUR.open(sized("8")), &[(40, 9)]));
}

#[test]
fn tetris() {
    let mut player = COLOUR.open(practice(STACK, "TS"));
    insta::assert_snapshot!(at_sizes(
        player.keys("c Down"),
        &[(80, 24), (40, 24), (30, 50), (80, 12), (24, 12)]
    ));
}

#[test]
fn versus() {
    insta::assert_snapshot!(at_sizes(
        &mut COLOUR.open(mode(Mode::Versus)),
        &[(80, 24), (50, 24), (24, 12)]
    ));
}

#[test]
fn tetris_in_bare_ascii() {
    let mut player = Desk { glyphs: Glyphs::Ascii, ..MONOCHROME }.open(practice(STACK, "TS"));
    insta::assert_snapshot!(at_sizes(player.keys("c Down"), &[(40, 24), (24, 23)]));
}

#[test]
fn stealth() {
    let desk = COLOUR.with("theme = 'stealth'");
    let tetris = at_sizes(&mut desk.open(practice(STACK, "TS")), &[(60, 24), (24, 12)]);
    insta::assert_snapshot!(tetris + &at_sizes(&mut desk.open(board(TILES)), &[(60, 14)]));
}

#[test]
fn dialogs() {
    let mut player = MONOCHROME.open(mode(Mode::Marathon));
    let help = at_sizes(player.keys("?"), &[(80, 24)]);
    player.keys("Esc p");
    (0..20).for_each(|_| _ = player.keys("Space").wait(200));
    let over = at_sizes(&mut player, &[(80, 24)]);
    insta::assert_snapshot!(
        help + &over + &at_sizes(MONOCHROME.open(board(TILES)).keys("Down").wait(200), &[(20, 5)])
    );
}

#[test]
fn launcher() {
    insta::assert_snapshot!(at_sizes(
        &mut COLOUR.open(Destination::Launcher),
        &[(80, 24), (20, 5)]
    ));
}

#[test]
fn the_coach_stands_beside_the_well_and_the_target_is_outlined() {
    let mut player = COLOUR.open(mode(Mode::Finesse));
    insta::assert_snapshot!(
        "drill",
        at_sizes(player.keys("z z z Left Space"), &[(80, 24), (30, 30), (24, 12)])
    );
}

#[test]
fn a_mistake_has_its_hole_marked_and_its_queue_in_pieces() {
    let mut player = COLOUR.open(practice(STACK, "OT"));
    player.keys("Space");
    let mut player = super::replay::reopen_last(COLOUR, player, Destination::Review);
    insta::assert_snapshot!(
        "mistake",
        at_sizes(player.wait(3000).keys("Enter"), &[(80, 24), (24, 12)])
    );
}
