//! What is said and offered when a game ends.

use super::*;
use crate::tetris::Goal;

fn short_ultra() -> Destination {
    let standard = crate::tetris::Setup::standard(Mode::Ultra);
    seeded::<Tetris>(crate::tetris::Setup { goal: Goal::Seconds(2), ..standard }).into()
}

#[test]
fn a_result_says_how_far_it_is_from_the_best() {
    let mut player = MONOCHROME.with("countdown = 0").open(short_ultra());
    player.keys("Space").wait(2000).sees("Time is up").sees("Your first result");
    player.keys("Enter Down").wait(2000).sees("37 short of your").misses("new best");
    player.keys("r Space Left Space").wait(2000).sees("A new best, by");
}

#[test]
fn the_final_position_stays_in_view_where_there_is_room() {
    let mut player = MONOCHROME.with("countdown = 0").open(short_ultra());
    player.keys("Space").wait(2000).sees("Time is up").sees("└────────────────────┘");
    player.resize(24, 23).sees("Time is up").keys("Esc").misses("Time is up");
}

#[test]
fn one_key_shares_a_result_and_another_replays_it() {
    let mut player = MONOCHROME.with("countdown = 0").open(short_ultra());
    player.keys("Space").wait(2000).click("share").sees("38 points");
    player.sees("blockgames Tetris ultra").sees("Not copied");
    player.keys("Esc").sees("Time is up").keys("o").sees("] mistake");
}

#[test]
fn a_title_too_long_for_the_pane_is_whole_and_inside_its_border() {
    let mut player = COLOUR.with("countdown = 0").open(short_ultra());
    let card = player.keys("Space").wait(2000).keys("e").resize(24, 12).text();
    for part in ["Not copied: no", "clipboard here"] {
        let row = card.lines().find(|row| row.contains(part)).expect(&card);
        assert!(row.starts_with('│') && row.ends_with('│'), "{card}");
    }
    player.sees("38 points").click("back").sees("Time is up");
}

#[test]
fn a_lost_match_names_the_opponent_and_gives_both_sides_figures() {
    let mut player = MONOCHROME.open(mode(Mode::Versus));
    (0..15).for_each(|_| _ = player.keys("Space").wait(120));
    player.sees("You lose").sees("All time 0-1").sees("you  normal bot").misses("beat");
}

#[test]
fn a_win_throws_confetti_that_settles_and_delays_no_key() {
    let winning = || board("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    let mut player = COLOUR.open(winning());
    player.keys("Left").wait(400).sees("*").wait(1600).misses("*");
    assert_eq!(player.app.deadline(), None);
    COLOUR.open(winning()).keys("Left").wait(400).keys("Enter").misses("*").sees("MOVES");
    COLOUR.with("animation = false").open(winning()).keys("Left").wait(400).misses("*");
}

#[test]
fn stealth_shows_no_word_of_a_game() {
    let stealth = COLOUR.with("theme = 'stealth'\ncountdown = 0");
    for (first, keys) in
        [(short_ultra(), "c Space"), (mode(Mode::Versus), "p"), (sized("4"), "Left r")]
    {
        let mut player = stealth.open(first);
        let text = player.text() + &player.keys(keys).text() + &player.wait(2000).text();
        for word in
            ["score", "best", "game", "hold", "next", "level", "drop", "slide", "2048", "you"]
        {
            assert!(!text.to_lowercase().contains(word), "{word} in\n{text}");
        }
    }
}

#[test]
fn figures_of_handling_are_for_games_against_the_clock() {
    for (chosen, has_them) in [(Mode::Marathon, false), (Mode::Sprint, true)] {
        let mut player = MONOCHROME.with("countdown = 0").open(mode(chosen));
        (0..15).for_each(|_| _ = player.keys("Space").wait(120));
        let card = player.sees("Game over").text();
        assert_eq!(["PPS", "KEYS A PIECE", "FINESSE"].map(|it| card.contains(it)), [has_them; 3]);
    }
}

#[test]
fn a_shared_game_of_2048_shows_its_whole_last_board_even_in_a_small_pane() {
    let mut player = COLOUR.open(board("0 8 16 32/64 64 128 256/16 32 8 16/128 8 16 32"));
    player.keys("Up e").resize(24, 12).sees("64 8 16 32").sees("128 32 8 16").sees("🟪");
    player.click("back").sees("Game over");
}

#[test]
fn a_headline_is_solid_where_it_has_room_and_else_plain() {
    let mut great = COLOUR.open(board("65536 65536 16 32/4 64 128 256/16 32 8 16/128 8 16 32"));
    let card = great.keys("Left").resize(24, 12).sees("Game over").sees("131,072").text();
    assert!(!card.contains('▄'), "{card}");
    great.resize(80, 24).misses("131,072").sees("▄▄▄ ▄▄▄");
}
