//! Keys as real terminals, links and keyboards deliver them.

use std::time::{Duration, Instant};

use crate::harness::keys::*;
use crate::harness::*;

/// After a longer gap in a sequence, its Esc rightly counts as a key.
const LONGEST_GAP: Duration = Duration::from_millis(45);
/// What is no key, and never ends or is not known.
const DEBRIS: [&[u8]; 8] = [
    b"\x1b[1;",
    b"\x1b[?",
    b"\x1b[?997;1n",
    b"\x1b[<0;10",
    b"\x1b[M ",
    b"\x1b]11;rgb",
    b"\xc3",
    b"\x1b\xe2\x82",
];

/// The moves that these pieces of input make in 2048, each read before the next is sent.
#[track_caller]
fn moves_of(pieces: &[impl AsRef<[u8]>]) -> String {
    let home = Home::new();
    let mut game = home.play(ROOMY_2048);
    for piece in pieces {
        game.send(piece);
        game.wait_until_read();
    }
    game.quit();
    home.moves()
}

#[test]
fn arrows_in_both_encodings_and_both_sets_of_letters_slide() {
    let arrows = [LEFT, DOWN, RIGHT, UP].concat();
    for keys in [&arrows, &arrows.replace('[', "O"), "asdw", "hjlk"] {
        assert_eq!(moves_of(&[keys]), "L D R U", "{keys:?}");
    }
}

#[test]
fn caps_lock_other_layouts_and_the_keypad_play_alike() {
    let caps_lock_in_kitty = "\x1b[97;65u\x1b[115;65u\x1b[100;65u\x1b[119;65u";
    let keypad_in_kitty = "\x1b[57403;129u\x1b[57401;129u\x1b[57405;129u\x1b[57407;129u";
    let layouts = ["фывц", "ФЫВЦ", "фівц", "ασδς", "יחךל", "شسيص", "ㅁㄴㅇㅈ", "ａｓｄｗ"];
    for keys in ["ASDW", caps_lock_in_kitty, "4268", keypad_in_kitty].into_iter().chain(layouts) {
        assert_eq!(moves_of(&[keys]), "L D R U", "{keys:?}");
    }
}

#[test]
fn quitting_works_in_any_layout_and_encoding() {
    let ctrl_c = ["99", "1089", "968::99", "1489::99", "12618", "4330::99"];
    let in_kitty = ctrl_c.map(|code| format!("\x1b[{code};5u"));
    for key in ["Q", "й", "\x1b[113u"].into_iter().chain(in_kitty.iter().map(String::as_str)) {
        let home = Home::new();
        let mut game = home.play("blockgames 2048");
        game.send(key);
        assert_eq!(game.wait_for_exit(), Some(0), "{key:?}");
    }
}

#[test]
fn backspace_undoes_in_both_encodings() {
    for backspace in ["\x7f", "\x08"] {
        assert_eq!(moves_of(&["as", backspace]), "L D help(0) undo(1)");
    }
}

#[test]
fn any_character_can_be_bound() {
    let home = Home::with_config("[keys.2048]\nleft = 'é'\n");
    let mut game = home.play(ROOMY_2048);
    game.send("aÉs");
    game.quit();
    assert_eq!(home.moves(), "L D");
}

#[test]
fn a_sequence_that_is_cut_after_its_start_is_one_key() {
    assert_eq!(moves_of(&["\x1b[", "A"]), "U");
    assert_eq!(moves_of(&["\x1bO", "A"]), "U");
    assert_eq!(moves_of(&["\x1b[11", "9;1", "u"]), "U");
    let letter = "ц".as_bytes();
    assert_eq!(moves_of(&[&letter[..1], &letter[1..]]), "U");
}

/// Sends an Esc, and the rest as soon as the game has read it.
fn send_split(game: &mut Terminal, sequence: &str) {
    // Timed from the last look that found the Esc unread, so that a slow program is no excuse.
    let mut unread_at = Instant::now();
    game.send(ESC);
    eventually("the Esc to be read", || {
        let (now, is_read) = (Instant::now(), game.has_read_all());
        if !is_read {
            unread_at = now;
        }
        is_read.then_some(())
    });
    game.send(&sequence[1..]);
    if unread_at.elapsed() >= LONGEST_GAP {
        note_lateness();
    }
}

#[test]
fn a_sequence_that_is_cut_after_its_esc_is_one_key() {
    for (sequence, moves) in
        [(UP, "U D"), ("\x1bOD", "L D"), (&tap('w'), "U D"), (&drag((40, 10), (40, 10)), "D")]
    {
        again_if_late(|| {
            let home = Home::new();
            let mut game = home.play(ROOMY_2048);
            send_split(&mut game, sequence);
            game.send("s");
            game.quit();
            assert_eq!(home.moves(), moves, "{sequence:?}");
        });
    }
}

#[test]
fn a_paste_that_is_cut_after_its_esc_plays_nothing() {
    again_if_late(|| {
        let home = Home::new();
        let mut game = home.play(ROOMY_2048);
        send_split(&mut game, "\x1b[200~wasd\x1b[201~");
        game.send("s");
        game.quit();
        assert_eq!(home.moves(), "D");
    });
}

#[test]
fn a_lone_esc_pauses_and_its_late_tail_destroys_nothing() {
    let home = Home::new();
    let mut game = home.play(ROOMY_2048);
    game.send(["s", ESC].concat());
    game.wait_for("Paused");
    game.send("p[A");
    game.quit();
    assert_eq!(home.moves(), "D U");
}

#[test]
fn an_arrow_after_alt_bracket_is_still_an_arrow() {
    assert_eq!(moves_of(&["\x1b[", LEFT, UP]), "L U");
}

#[test]
fn an_unfinished_sequence_stops_neither_the_clock_nor_resizing() {
    again_if_late(|| {
        let home = Home::new();
        let mut game = home.play("blockgames tetris --delay 0.05 --queue OT --color never");
        game.send("\x1b[");
        game.wait_until_read();
        game.wait_until("the fall", |screen| screen.piece('O').is_some_and(|(_, row)| row > 10));
        game.resize((20, 10));
        game.wait_for("needs");
    });
}

#[test]
fn a_paste_plays_nothing() {
    let long = "wasd q\r".repeat(2000);
    assert_eq!(moves_of(&["\x1b[200~wasdq\x1b[201~s"]), "D");
    assert_eq!(moves_of(&["\x1b[200~", &long, "\x1b[201~", "s"]), "D");
}

#[test]
fn stray_replies_and_bytes_play_nothing() {
    let replies = ["\x1b[12;40R", "\x1b[?62;22c", "\x1b[?15u", "\x1b[I", "\x1b[<0;0;0M", "\0", "s"];
    assert_eq!(moves_of(&replies), "D");
    assert_eq!(moves_of(&[b"\xff\xfe\x80s"]), "D");
}

#[test]
fn replies_meant_for_other_programs_are_dropped_whole() {
    for reply in [
        "\x1b]11;rgb:0000/0000/0000\x07",
        "\x1b]11;rgb:aaaa/dddd/2468\x1b\\",
        "\x1bP>|tmux 3.3a\x1b\\",
        "\x1b_Gi=1;OK\x1b\\",
        "\x1b[>84;0;0c",
        "\x1b[8;24;80t",
        "\x1b[?997;1n",
        "\x1b[?2026;2$y",
        "\x1b[>1;2 q",
    ] {
        assert_eq!(moves_of(&[format!("a{reply}s")]), "L D", "{reply:?}");
    }
}

#[test]
fn alt_with_a_key_is_not_that_key() {
    let arrows_and_letters = ["\x1b[1;3D", "\x1b\x1b[D", "\x1b[97;3u", "\x1b[97;9u", "\x1bф"];
    assert_eq!(
        moves_of(&[&arrows_and_letters[..], &["\x1bb", "\x1ba", "\x1b]", "s"]].concat()),
        "D"
    );
}

#[test]
fn the_boss_key_and_quit_work_straight_after_anything() {
    for (config, boss, quit) in [
        ("", TAB, "q"),
        ("", "`", "\x1b[113u"),
        ("", "ё", "й"),
        ("keys = { boss = 'F12', quit = 'e' }", "\x1b[24~", "e"),
        ("keys = { boss = 'Alt-B', quit = 'Ctrl-X' }", "\x1bb", "\x18"),
    ] {
        for before in LIKE_A_START.map(str::as_bytes).into_iter().chain(DEBRIS) {
            println!("{} and then {boss:?} or {quit:?}", before.escape_ascii());
            let home = Home::with_config(config);
            let mut game = home.play(ROOMY_2048);
            game.send([b"s", before, boss.as_bytes()].concat());
            game.wait_for("Compiling");
            game.send([before, quit.as_bytes()].concat());
            assert_eq!(game.wait_for_exit(), Some(0));
            assert_eq!(home.moves(), "D");
        }
    }
}

/// Lets the longest wait for the end of something run out.
fn rest(game: &mut Terminal) {
    game.settle();
    game.settle();
}

#[test]
fn a_key_plays_once_what_never_ended_has_rested() {
    for start in ["\x1b[", "\x1b[1", "\x1b]11;rgb", "\x1b[200~wasd"] {
        let home = Home::new();
        let mut game = home.play(ROOMY_2048);
        game.send(start);
        rest(&mut game);
        game.send("2");
        game.wait_for_figure("MOVES", 1);
        game.quit();
        assert_eq!(home.moves(), "D", "{start:?}");
    }
}

#[test]
fn a_slow_link_may_rest_in_an_arrow_a_reply_or_a_paste() {
    for (start, tail, moves) in [
        ("\x1b[", "A", "U"),
        ("\x1b]11;rgb:", "aa/dd/22\x07s", "D"),
        ("\x1b[200~wa", "sdq\x1b[201~s", "D"),
    ] {
        let home = Home::new();
        let mut game = home.play(ROOMY_2048);
        game.send(start);
        rest(&mut game);
        game.send(tail);
        game.quit();
        assert_eq!(home.moves(), moves, "{start:?}");
    }
}

#[test]
fn ctrl_c_quits_and_saves_even_when_the_reader_is_waiting_for_the_end_of_something() {
    for start in ["\x1b[200~abc", "\x1b[1", "\x1b]11;rgb"] {
        let home = Home::new();
        let mut game = home.play(ROOMY_2048);
        game.send(format!("s{start}"));
        game.wait_for_figure("MOVES", 1);
        game.send(CTRL_C);
        assert_eq!(game.wait_for_exit(), Some(0), "{start:?}");
        game.assert_restored();
        assert_eq!(home.moves(), "D");
    }
}

#[test]
fn no_key_of_a_burst_of_ten_thousand_is_lost() {
    for pair in ["ad", &[LEFT, RIGHT].concat()] {
        again_if_late(|| {
            let home = Home::new();
            let mut game = home.play(SLOW_TETRIS);
            // Each part is more than one read, and less than the driver would cut in mid-sequence.
            for _ in 0..20 {
                game.send(pair.repeat(250));
                game.wait_until_read();
            }
            game.catch_up();
            game.quit();
            let moves = home.moves();
            assert!(moves == ["L R"; 5000].join(" "), "{} moves", moves.split(' ').count());
        });
    }
}

#[test]
fn a_resize_that_meets_a_burst_is_not_lost() {
    let home = Home::new();
    let mut game = home.play(ROOMY_2048);
    game.send("n".repeat(3000));
    game.resize((19, 5));
    game.send("n".repeat(3000));
    game.wait_for("needs 20x5");
}

#[test]
fn a_held_space_drops_one_piece() {
    again_if_late(|| {
        let home = Home::new();
        let mut game = home.play(SLOW_TETRIS);
        let began = Instant::now();
        game.send("     ");
        game.catch_up();
        // The guard is a tenth of a second, so each such gap between the keys lets one through.
        let most = 1 + began.elapsed().as_millis() as usize / 100;
        game.quit();
        assert!((1..=most).contains(&home.moves().matches('X').count()), "{}", home.moves());
    });
}
