//! Delays, boards, queues, setups and actions as people and records write them.

use std::error::Error;
use std::fmt::Debug;
use std::str::FromStr;

use strum::VariantArray;

use super::*;
use crate::tetris::{Block, Delay, Move, Opening, PracticePosition, Rotation};

#[track_caller]
fn assert_refused<T: FromStr<Err: Error> + Debug>(text: &str, parts: &[&str]) {
    let error = text.parse::<T>().unwrap_err().to_string();
    assert!(parts.iter().all(|part| error.contains(part)), "{text:?}: {error}");
}

#[test]
fn a_delay_has_many_spellings() {
    for text in ["0.3", ".3", "0,3", "0.3s", "300ms", "300MS", " 300 ms "] {
        let setup = Setup { delay: text.parse().unwrap(), ..setup("") };
        assert_eq!(Game::<Tetris>::new(&setup, SEED).player().row_nanos(), 300_000_000, "{text}");
    }
}

#[test]
fn a_delay_may_be_at_either_end_of_its_range() {
    let nanos = |text| start(&format!("delay={text}")).player().row_nanos();
    assert_eq!(["0.001", "1ms"].map(nanos), [1_000_000; 2]);
    assert_eq!(["60", "60000ms"].map(nanos), [60_000_000_000; 2]);
}

#[test]
fn a_wrong_delay_is_refused_with_the_range() {
    for text in ["0", "-1", "nan", "inf", "abc", "", "ms", "0.0009", "0.5ms", "60001ms", "1e99"] {
        assert_refused::<Delay>(text, &["0.001 to 60"]);
        assert!(!text.parse::<Delay>().unwrap_err().to_string().contains("did you mean"), "{text}");
    }
}

#[test]
fn milliseconds_that_could_be_read_two_ways_are_refused() {
    for text in ["1,000ms", "1.500 ms"] {
        assert_refused::<Delay>(text, &["thousands", "1500ms"]);
    }
    assert_eq!("1,5ms".parse::<Delay>(), "0.0015".parse());
    assert_eq!("1,500".parse::<Delay>(), "1500ms".parse());
}

#[test]
fn a_delay_that_looks_like_milliseconds_gets_a_suggestion() {
    assert_refused::<Delay>("300", &["0.001 to 60", "300ms"]);
}

#[test]
fn a_board_rests_on_the_floor_with_its_top_row_first() {
    let board: Well = "T........./.........#".parse().unwrap();
    assert_eq!(board.height(), 2);
    assert_eq!(board.block(0, 1), Some(Block::Piece(Kind::T)));
    assert_eq!(board.block(9, 0), Some(Block::Garbage));
    assert_eq!(board.block(0, 0), None);
}

#[test]
fn a_board_takes_any_line_end_and_either_case() {
    for text in ["IOTSZJL.../XG#.......", "iotszjl...\nxg#.......\n", " IOTSZJL...\r\nGGG......./"]
    {
        assert_eq!(text.parse::<Well>().unwrap().to_string(), "IOTSZJL.../GGG.......");
    }
}

#[test]
fn a_position_is_taken_in_the_forms_that_people_paste() {
    for text in [
        "XXXX______/XXX___XXXX",
        "4/xxxx...... / xxx...xxxx/",
        "\u{feff}4\r\nXXXX______\r\nXXX___XXXX\r\n",
        r#"["..........", "GGGG......", "GGG...GGGG"]"#,
        r#"{"game":"tetris","score":0,"above":[],"board":["GGGG......","GGG...GGGG"],"time_ms":5}"#,
        r#""XXXX......\nXXX...XXXX""#,
        "# by me@example.org: 100%\n4\n####......\n#\n# XX_______X\n#todo\n###...####\n",
        "####################\n####...... # the top\n###...####",
        "# was v115@vhAAgH\nXXXX......\nXXX...XXXX",
        "Look at this position...\n```text\nXXXX......\nXXX...XXXX\n```\nAny solutions?",
        "~~~\n|XXXX......|\n|XXX...XXXX|\n+----------+\n~~~",
        "> # mine\n> XXXX......\n> XXX...XXXX",
        "I'm stuck at `XXXX....../XXX...XXXX`.",
        "so is XXXX....../XXX...XXXX, lol!",
        "“XXXX......\u{200b}/XXX...XXXX”",
        "[XXXX....../XXX...XXXX](https://example.org/a?b=1)",
        "11:09 <ann> **XXXX....../XXX...XXXX**",
    ] {
        let board = well("XXXX...... XXX...XXXX");
        let position = PracticePosition { board, hold: None, queue: None, notices: Vec::new() };
        assert_eq!(text.parse::<PracticePosition>().ok(), Some(position), "{text}");
    }
}

#[test]
fn a_mistyped_row_is_not_passed_over_as_a_word_or_a_comment() {
    for row in [
        "XXX",
        "#..",
        "###...###",
        "#XX?......",
        "XXX   XXXX",
        "iiii.zzoo",
        "@@@@@@@@..",
        "X..........",
    ] {
        assert_refused::<PracticePosition>(&format!("{row}\nXXXX.XXXXX"), &["row 1"]);
        assert_refused::<PracticePosition>(&format!("XXXX.XXXXX\n{row}"), &["row 2"]);
    }
    assert_refused::<PracticePosition>("`XXX...XXXX` or `XXXX.XXXXX`", &["row 2", "'r'"]);
    for text in ["", "4", "# XXX...XXXX", "hello"] {
        assert_refused::<PracticePosition>(text, &["neither rows"]);
    }
}

#[test]
fn a_piece_may_start_in_the_hold_except_in_classic() {
    let game = after(&start("hold=t queue=IO"), "H");
    assert_eq!((piece(&game).kind, game.player().held()), (Kind::T, Some(Kind::I)));
    assert_eq!(game.player().previews()[0], Kind::O);
    assert_eq!(setup("hold=t").describe(), "marathon, practice");
    assert!(Setup::from_fields(fields("mode=classic level=0 hold=T")).is_err());
    assert_refused::<Kind>("TI", &["one piece letter", "'TI'"]);
    assert_refused::<Kind>("x", &["'x'", "I O T S Z J L"]);
}

#[test]
fn a_wrong_board_is_refused_with_the_row_and_the_cause() {
    assert_refused::<Well>("X........./X........", &["row 2", "10 cells, not 9"]);
    assert_refused::<Well>("X..........", &["row 1", "10 cells, not 11"]);
    assert_refused::<Well>("........../....é.....", &["row 2", "'é'"]);
    assert_refused::<Well>("XXXXXIIIII/X.........", &["row 1", "full"]);
    assert_refused::<Well>("", &["1 to 20 rows", "not 0"]);
    assert_refused::<Well>(&"X........./".repeat(21), &["1 to 20 rows", "not 21"]);
}

#[test]
fn a_queue_ignores_case_commas_and_spaces() {
    assert_eq!("t, i oSZjl".parse::<Opening>().unwrap().to_string(), "TIOSZJL");
}

#[test]
fn a_wrong_queue_is_refused_with_the_cause() {
    assert_refused::<Opening>("TIX", &["'X'", "I O T S Z J L"]);
    assert_refused::<Opening>(" ", &["1 to 1000", "not 0"]);
    assert_refused::<Opening>(&"T".repeat(1001), &["1 to 1000", "not 1001"]);
}

#[test]
fn levels_start_at_1_to_19_and_in_classic_at_0_too() {
    for &mode in Mode::VARIANTS {
        let lowest = u32::from(mode != Mode::Classic);
        assert_eq!(Setup::standard(mode).level, lowest);
        for level in 0..=20 {
            let allowed = (lowest..=19).contains(&level);
            assert_eq!(Setup::standard(mode).at_level(level).is_ok(), allowed, "{mode} {level}");
        }
    }
}

#[test]
fn every_setup_survives_being_written_and_read() {
    let extras = ["", "delay=0.001", "delay=1.23456789", "queue=TI board=........../T.#......."];
    let mut setups = vec![setup("mode=versus opponent=brutal"), setup("board=..........")];
    setups.extend(["sprint", "dig", "ultra"].map(|mode| setup(&format!("mode={mode} goal=7"))));
    setups.extend(["mode=finesse goal=5", "mode=zen hold=T"].map(setup));
    for &mode in Mode::VARIANTS.iter().filter(|&&mode| mode != Mode::Finesse) {
        for level in mode.spec().levels.starting() {
            setups.extend(extras.map(|extra| setup(&format!("mode={mode} level={level} {extra}"))));
        }
    }
    for setup in setups {
        assert_eq!(Setup::from_fields(setup.to_fields()).unwrap(), setup);
    }
}

#[test]
fn a_setup_is_written_in_one_way_however_it_was_typed() {
    let typed = setup("mode=VERSUS delay=300ms opponent=Hard board=x#........ queue=ti");
    let written = "mode=versus level=1 delay=0.3 opponent=hard board=GG........ queue=TI";
    assert_eq!(typed.to_fields(), fields(written));
    assert_eq!(setup("delay=1").to_fields(), fields("mode=marathon level=1"));
}

#[test]
fn a_wrong_setup_is_refused_with_the_cause() {
    for (settings, cause) in [
        ("level=1", "'mode' is missing"),
        ("mode=zen", "'level' is missing"),
        ("mode=zen level=x", "'x' is not valid for 'level'"),
        ("mode=zen level=0", "from 1 to 19"),
        ("mode=blitz level=1", "'blitz' is not one of marathon"),
        ("mode=zen level=1 opponent=easy", "no setting 'opponent'"),
        ("mode=versus level=1 opponent=me", "'me' is not one of easy"),
        ("mode=zen level=1 goal=5", "zen has no goal to set"),
        ("mode=ultra level=1 goal=0", "seconds from 1 to 3600"),
        ("mode=zen level=1 delay=0", "0.001 to 60"),
    ] {
        let error = Setup::from_fields(fields(settings)).unwrap_err().to_string();
        assert!(error.contains(cause), "{settings}: {error}");
    }
}

#[test]
fn a_description_names_what_is_not_standard() {
    assert_eq!(setup("").describe(), "marathon");
    assert_eq!(setup("mode=classic").describe(), "classic");
    assert_eq!(setup("mode=sprint goal=20").describe(), "sprint, 20 lines");
    assert_eq!(setup("mode=sprint goal=40").describe(), "sprint");
    let unusual = setup("mode=versus level=5 delay=2 queue=T");
    assert_eq!(unusual.describe(), "versus, normal, level 5, delay 2, practice");
}

/// Saved games depend on these spellings never changing.
#[test]
fn every_action_survives_being_written_and_read() {
    let moves = [
        ("L", Move::Left),
        ("R", Move::Right),
        ("[", Move::LeftWall),
        ("]", Move::RightWall),
        ("D", Move::SoftDrop),
        ("F", Move::SonicDrop),
        ("X", Move::HardDrop),
        ("C", Move::Rotate(Rotation::Clockwise)),
        ("A", Move::Rotate(Rotation::CounterClockwise)),
        ("V", Move::Rotate(Rotation::Half)),
        ("H", Move::Hold),
    ];
    let check = |word: &str, action: Action<Move>| {
        assert_eq!((action.to_string().as_str(), word.parse()), (word, Ok(action)));
    };
    for (word, step) in moves {
        check(word, Action::press(step));
        check(&format!("@{word}"), Action { side: Side::Opponent, input: Input::Press(step) });
        check(&format!("+{word}"), Action { side: Side::Player, input: Input::Repeat(step) });
        check(&format!("@+{word}"), Action { side: Side::Opponent, input: Input::Repeat(step) });
    }
    check("0", Action::wait(0));
    check("4294967295", Action::wait(u32::MAX));
    check("{", Action { side: Side::Player, input: Input::Untimed });
    check("@{", Action { side: Side::Opponent, input: Input::Untimed });
    check("}", Action { side: Side::Player, input: Input::Timed });
}

#[test]
fn other_words_are_not_actions() {
    for word in ["", "Q", "LL", "@", "+", "@G", "+5", "-5", "+@L", "{L", "é", "4294967296"] {
        assert_eq!(word.parse::<Action<Move>>(), Err(()), "{word}");
    }
}

#[test]
fn only_waits_merge_and_only_while_their_sum_fits() {
    let merged = |a: &str, b: &str| Action::<Move>::merged(a.parse().unwrap(), b.parse().unwrap());
    assert_eq!(merged("20", "30"), Some(Action::wait(50)));
    assert_eq!([merged("4294967295", "1"), merged("L", "L"), merged("5", "L")], [None; 3]);
}
