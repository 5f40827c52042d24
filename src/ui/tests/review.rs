//! Reviewing a game, and trying its mistakes again.

use super::replay::reopen_last;
use super::*;

/// Up loses at once, where left or right would merge the 64s.
const BRINK: &str = "0 8 16 32/64 64 128 256/16 32 8 16/128 8 16 32";
const DESKS: [Desk; 4] = [
    COLOUR,
    MONOCHROME,
    Desk { glyphs: Glyphs::Ascii, ..COLOUR },
    Desk { config: "theme = 'stealth'", ..COLOUR },
];

fn lost_2048(desk: Desk) -> Player {
    let mut player = desk.open(board(BRINK));
    player.keys("Up").wait(2000);
    player
}

/// A game in which the second and the fourth piece are dropped over a gap.
fn two_holes() -> Player {
    let board = Some("X.XXX.XXXX/X.XXX.XXXX/X.XXX.XXXX".parse().unwrap());
    let queue = Some("OOOOIIJLI".parse().unwrap());
    let setup =
        crate::tetris::Setup { board, queue, ..crate::tetris::Setup::standard(Mode::Sprint) };
    let mut player = MONOCHROME.open(seeded::<Tetris>(setup).into());
    player.wait(3000);
    for keys in ["End Space", "Space", "End Left Left Space", "Home Space"] {
        player.keys(keys).wait(600);
    }
    player
}

#[test]
fn one_key_on_the_result_shows_the_blunder_and_changes_no_score() {
    let mut player = lost_2048(MONOCHROME);
    let standing = |player: &Player| -> Vec<_> {
        player
            .games()
            .into_iter()
            .map(|game| (game.id, game.score, game.unassisted_score))
            .collect()
    };
    let before = standing(&player);
    player.click("review").wait(10).sees("ACCURACY").sees("1 blunder ").misses("BETTER");
    player.click("Up lets the next tile end the game").sees("PLAYED Up").sees("BETTER");
    player.keys("r Left Esc").wait(1000);
    assert_eq!((standing(&player), player.app.deadline()), (before, None));
}

#[test]
fn a_second_try_hides_the_answer_until_it_is_asked_for() {
    let mut player = lost_2048(MONOCHROME);
    player.keys("g").wait(10).keys("r").misses("BETTER").misses("best");
    player.keys("Up").sees("Not that one").sees("lets the next tile");
    let better = if player.keys("i").text().contains("BETTER Left") { "Left" } else { "Right" };
    player.keys("r").keys(better).sees("Good move").keys("Enter").sees("ACCURACY");
}

#[test]
fn a_second_try_has_no_gravity_takes_any_good_move_and_leads_to_the_next() {
    let mut player = reopen_last(MONOCHROME, two_holes(), Destination::Review);
    player.wait(10).sees("piece 2  The O covers 3 empty cells").sees("finesse fault");
    let entered = player.keys("r").piece();
    assert_eq!(player.wait(60_000).piece(), entered);
    player.keys("Space").sees("Not that one").keys("Enter End Space").sees("Good move");
    player.keys("r Left Left Space").sees("Good move");
    player.keys("Enter Esc Enter").sees("PIECE 4");
}

#[test]
fn a_second_try_says_so_in_a_pane_that_is_too_small_and_can_be_left() {
    let mut player = reopen_last(MONOCHROME, two_holes(), Destination::Review);
    player.wait(10).resize(24, 12).sees("piece 2").keys("r").sees("needs 24x23");
    player.keys("Esc").sees("piece 2");
}

#[test]
fn a_review_or_a_jump_is_help_to_an_unfinished_game_and_watching_is_not() {
    let unfinished = || {
        let mut player = MONOCHROME.open(sized("4"));
        player.keys("Left Down Right Up");
        player
    };
    let mut replay = reopen_last(MONOCHROME, unfinished(), Destination::Replay);
    assert!(!replay.wait(2000).games()[0].assisted);
    assert!(replay.keys("] ]").games()[0].assisted);
    let mut review = reopen_last(MONOCHROME, unfinished(), Destination::Review);
    assert!(review.sees("now counts as assisted").games()[0].assisted);
}

#[test]
fn a_failed_puzzle_is_not_praised() {
    let puzzle = crate::tetris::puzzles::Puzzle::named(&"first-spin".parse().unwrap()).unwrap();
    let mut player = MONOCHROME.open(seeded::<Tetris>(puzzle.setup()).into());
    player.keys("Space");
    let mut player = reopen_last(MONOCHROME, player, Destination::Review);
    player.wait(10).sees("not graded").misses("ACCURACY").misses("mistakes");
}

#[test]
fn it_shows_its_progress_and_stops_work_behind_the_boss_screen() {
    let mut player = MONOCHROME.open(sized("4"));
    (0..16).for_each(|_| _ = player.keys("Left Down Right Up"));
    let mut player = reopen_last(MONOCHROME, player, Destination::Review);
    player.sees(" 25%").misses("ACCURACY").keys("Tab").wait(1000).misses("25%");
    assert_eq!(player.app.deadline(), None);
    player.keys("Tab").sees(" 50%").wait(10).sees("ACCURACY").sees("weak moves");
}

#[test]
fn every_page_works_in_a_small_pane_and_none_panics_in_any() {
    for desk in DESKS {
        let games = [(lost_2048(desk), "game."), (two_holes(), "column 6.")];
        for (game, last_word) in games {
            let mut player = reopen_last(desk, game, Destination::Review);
            player.wait(10).resize(24, 12).sees("%").sees(last_word).sees("try again");
            for keys in ["Down Up", "Enter", "Right", "e", "Esc r", "Esc End Enter", "f"] {
                player.resize(80, 24).keys(keys);
                for (width, height) in
                    (15..110).step_by(9).flat_map(|w| [4, 5, 7, 12, 17, 24, 45].map(|h| (w, h)))
                {
                    let text = player.resize(width, height).text();
                    assert!(desk.glyphs == Glyphs::Unicode || text.is_ascii(), "{text}");
                }
            }
        }
    }
}

#[test]
fn a_narrow_pane_shows_one_diagram_at_a_time() {
    let mut player = lost_2048(MONOCHROME);
    player.keys("g").wait(10).resize(24, 12).keys("Enter").sees("PLAYED").sees("256");
    player.click("›").sees("BETTER").sees("1/4").keys("Right").sees("THEN").sees("2/4");
    player.keys("Right Right Right").sees("BEFORE");
}

#[test]
fn a_review_is_titled_with_the_mode_the_result_and_the_day() {
    let mut player = reopen_last(MONOCHROME, two_holes(), Destination::Review);
    let day = player.games()[0].played_on();
    player.sees("sprint, practice").sees("0/40").sees(&day);
}

#[test]
fn the_trouble_is_marked_and_the_better_line_is_stepped_through_by_key_or_click() {
    let mut player = reopen_last(MONOCHROME, two_holes(), Destination::Review);
    player.wait(10).keys("Enter").sees("Better: ").sees("1/3");
    assert_eq!(player.text().matches("><").count(), 3);
    player.keys("Right").sees("2/3").click("THEN").sees("3/3").keys("Right").sees("1/3");

    let mut player = MONOCHROME.open(board("0 0 0 2/0 0 4 8/2 8 16 2/512 128 32 2"));
    player.keys("Up");
    let mut player = reopen_last(MONOCHROME, player, Destination::Review);
    player.wait(10).keys("Enter").sees("Up pulls 512 out of its corner");
    assert_eq!(player.text().replace(' ', "").matches("[512]").count(), 3);
}

#[test]
fn a_habit_shows_its_keys_and_one_key_drills_its_place() {
    let mut player = MONOCHROME.open(practice("", "OOJL"));
    player.keys("Left Right Home Space").wait(600).keys("Right Left Home Space");
    let mut player = reopen_last(MONOCHROME, player, Destination::Review);
    player.wait(10).sees("2 finesse faults").misses("No mistakes").sees("2 times");
    player.click("O, left wall took 3 keys, not 1").sees("PIECES 1, 2").sees("FEWEST hold ←");
    player
        .sees("PRESSED tap ←, tap →, hold ←")
        .keys("Tab")
        .misses("PRESSED")
        .wait(1000)
        .keys("Tab");
    let games = player.games().len();
    player.click("drill").sees("0/4").keys("End Space").sees("Wrong place");
    (0..4).for_each(|_| _ = player.wait(200).keys("Home Space"));
    player.sees("Finished!").misses("replay").keys("Enter").sees("0/4").keys("Esc").sees("PRESSED");
    player.keys("Esc f").sees("0/4");
    assert!(player.games().len() == games && !player.home.path().join("training").exists());
}

#[test]
fn a_position_is_copied_from_a_review_or_a_replay() {
    let mut player = reopen_last(MONOCHROME, two_holes(), Destination::Review);
    player.wait(10).keys("e").sees("As fumen").sees("v115@").sees("Not copied");
    player.click("rows").sees("G.GGG.GGGG/G.GGG.GGGG").keys("Esc").sees("ACCURACY");
    let mut player = lost_2048(MONOCHROME);
    player.keys("o Home e").sees(BRINK).keys("Esc").sees("0/1");
}

#[test]
fn a_replay_marks_the_mistakes_of_a_finished_game() {
    let mut player = lost_2048(MONOCHROME);
    player.keys("o").wait(2000).sees("1/1").click("!").sees("0/1");
}

#[test]
fn a_replay_jumps_between_mistakes() {
    let mut player = reopen_last(MONOCHROME, two_holes(), Destination::Replay);
    player.keys("] ]").wait(3000).sees("O covers 3 empty").sees("paused").sees("1/4");
    player.keys("]").wait(3000).sees("3/4").keys("]").sees("No later mistake");
    player.keys("[").wait(3000).sees("1/4").keys("[").sees("No earlier mistake");
}

#[test]
fn a_hint_stays_on_in_a_replay_until_its_key_is_pressed_again() {
    let mut player = reopen_last(MONOCHROME, two_holes(), Destination::Replay);
    player.misses("[]").keys("i i").sees("[]").keys("Right").sees("[]").keys("Home").sees("[]");
    player.keys("i").misses("[]");
}
