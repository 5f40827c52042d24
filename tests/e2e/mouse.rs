//! Drags and clicks.

use crate::harness::keys::drag;
use crate::harness::*;

const MIDDLE: (u16, u16) = (40, 12);

#[track_caller]
fn click(game: &mut Terminal, label: &str) {
    let at = game.wait(label, |game| game.screen().find(label));
    game.send(drag(at, at));
}

#[test]
fn a_drag_slides_along_its_longer_axis_and_a_row_counts_double() {
    let home = Home::new();
    let mut game = home.play(ROOMY_2048);
    for to in [(30, 13), (45, 15), (47, 9), (40, 4)] {
        game.send(drag(MIDDLE, to));
    }
    game.quit();
    assert_eq!(home.moves(), "L D R U");
}

#[test]
fn a_tiny_drag_the_wheel_and_the_right_button_do_nothing() {
    let home = Home::new();
    let mut game = home.play(ROOMY_2048);
    game.send(drag(MIDDLE, (41, 12)));
    game.send("\x1b[<64;40;12M\x1b[<65;40;12M");
    game.send(drag(MIDDLE, (10, 12)).replace("<0", "<2") + "s");
    game.quit();
    assert_eq!(home.moves(), "D");
}

#[test]
fn a_report_of_the_old_kind_is_read_whole_in_bytes_or_in_utf_8() {
    // The columns are 99 and 109, and each row would be a move if it were taken for a key.
    for [from, to] in [[&b"\x84"[..], b"\x8e"], [b"\xc2\x84", b"\xc2\x8e"]] {
        let home = Home::new();
        let mut game = home.open_sized(ROOMY_2048, (120, 40));
        game.wait_for_a_frame();
        game.send([b"\x1b[M ", from, b"A\x1b[M#", to, b"A"].concat());
        game.quit();
        assert_eq!(home.moves(), "R");
    }
}

#[test]
fn buttons_can_be_clicked() {
    let home = Home::new();
    let mut game = home.play(ROOMY_2048);
    game.send("as");
    game.wait_for_figure("MOVES", 2);
    click(&mut game, "undo");
    game.wait_for_figure("MOVES", 1);
    click(&mut game, "retry");
    game.wait_for_figure("MOVES", 0);
    game.quit();
    assert_eq!(home.games()[0]["state"], "abandoned");
}

#[test]
fn a_dialog_can_be_clicked() {
    let home = Home::new();
    let mut game = home.play("blockgames 2048 --seed 1");
    game.send("asdw");
    click(&mut game, "new game");
    click(&mut game, "yes");
    game.quit();
    assert_eq!(home.games()[0]["state"], "abandoned");
}

#[test]
fn no_mouse_leaves_the_mouse_to_the_terminal() {
    let home = Home::new();
    let mut game = home.play(&format!("{ROOMY_2048} --no-mouse"));
    game.send(drag(MIDDLE, (10, 12)) + "s");
    game.quit();
    assert!(!game.output().contains("?1000h") && !game.output().contains("?1006h"));
    assert_eq!(home.moves(), "D");
}
