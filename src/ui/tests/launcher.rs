//! The first screen.

use super::menus::{a_month_of_play, daily};
use super::*;
use crate::terminal::platform::today;

const ROWS: [&str; 8] =
    ["2048", "Tetris", "Daily", "Train", "Two players", "Watch bot", "Scores", "Settings"];

#[test]
fn it_has_nine_rows_and_three_saved_games_however_many_there_are() {
    let mut player = MONOCHROME.open(Destination::Launcher);
    for side in ["4", "5", "6", "7", "8"] {
        player = MONOCHROME.reopen(player, sized(side));
        player.keys("Left Down");
    }
    let text = player.keys("m").wake().resize(24, 12).text();
    let labels = ["Continue"].into_iter().chain(ROWS);
    assert!(text.lines().zip(labels).all(|(line, label)| line.contains(label)), "{text}");
    assert_eq!(player.keys(&["Down"; 9].join(" ")).text(), text);
    assert_ne!(player.keys("Right Right").text(), text);
    assert_eq!(player.keys("Right").text(), text);
}

#[test]
fn one_key_continues_the_game_that_was_left() {
    let mut player = MONOCHROME.open(sized("5"));
    player.keys("Left Down m").wake().sees("▌ Continue    2048 5x5, seed 1");
    assert_eq!(player.keys("Enter").figure("MOVES"), "2");
}

#[test]
fn it_starts_any_size_level_goal_and_opponent() {
    let mut player = MONOCHROME.open(Destination::Launcher);
    player.resize(40, 30).keys("Right Enter Left Down m").wake();
    for choice in ["level 1", "40 lines", "normal"] {
        player.keys("Home Down Down");
        while !player.text().contains("‹ more options ›") {
            player.keys("Left");
        }
        player.keys("Enter").click(choice).keys("Enter").wait(5000).keys("Space m").wake();
    }
    let mut setups: Vec<_> = player.games().into_iter().map(|game| game.setup).collect();
    setups.sort();
    assert_eq!(setups, ["5x5", "marathon, level 2", "sprint, 100 lines", "versus, hard"]);
    player.sees("versus, hard").keys("Home Down Down Left").sees("‹ classic ›");
    player.keys("Left Left Left Left").sees("‹ sprint, 100 lines ›");
}

#[test]
fn it_comes_back_to_a_choice_that_was_left_before_its_first_move() {
    let mut player = MONOCHROME.open_after(a_month_of_play(), Destination::Launcher);
    player.wake().keys("Home Down Down Right Enter m").wake().sees("‹ Tetris ›");
    player.keys("Down Right Enter Space m").wake().sees("‹ finesse ›");
}

#[test]
fn the_page_of_modes_leads_back() {
    let mut player = MONOCHROME.open(Destination::Launcher);
    player
        .keys("Down Left Enter")
        .sees("Classic")
        .misses("Settings")
        .keys("Esc")
        .sees("‹ more options ›");
}

#[test]
fn it_shows_each_best_and_begins_at_the_mode_played_last() {
    let mut player = MONOCHROME.open_after(a_month_of_play(), Destination::Launcher);
    assert_eq!(player.resize(40, 30).line_with("Tetris"), "▌ Tetris ‹ sprint › 1:01.000");
    assert_eq!(player.line_with("4x4"), "2048 4x4 best 412");
    assert_eq!(player.keys("Left").line_with("Tetris"), "▌ Tetris ‹ marathon ›");
    assert_eq!(player.resize(24, 30).line_with("412"), "2048 best 412");
    assert_eq!(player.app.deadline(), Some(1500), "only the next look for hosts is due");
}

#[test]
fn no_setting_changes_the_daily_games() {
    let desk = MONOCHROME.with("size = 6\nmode = 'dig'\ndelay = 2");
    for (keys, setup) in [("Enter Left Down", "4x4"), ("Right Enter Space", "marathon")] {
        let games = desk.open(Destination::Launcher).keys("Down Down").keys(keys).games();
        assert_eq!(games[0].setup, format!("{setup}, daily {}", today()));
    }
}

#[test]
fn left_open_overnight_it_opens_the_new_day_s_game() {
    let mut player = MONOCHROME.open(Destination::Launcher);
    player.app.env_mut().today = || jiff::civil::date(2040, 2, 29);
    player.wake().keys("Down Down Enter Left Down Right");
    assert_eq!(player.games()[0].setup, "4x4, daily 2040-02-29");
}

#[test]
fn the_daily_row_shows_the_state_and_the_streak() {
    let yesterday = today().yesterday().unwrap();
    let mut games = vec![daily(yesterday.yesterday().unwrap(), 100), daily(yesterday, 200)];
    let mut player = MONOCHROME.open_after(games.clone(), Destination::Launcher);
    assert_eq!(player.resize(40, 30).line_with("Daily"), "Daily 2048 to play ×2");

    games.extend([daily(today(), 300), daily(today(), 900)]);
    let mut player = MONOCHROME.open_after(games, Destination::Launcher);
    assert_eq!(player.resize(40, 30).line_with("Daily"), "▌ Daily ‹ 2048 › done ×3");
    player.sees("Today: 300. Streak: 3 days");
}

#[test]
fn the_daily_game_is_resumed_and_a_watched_one_is_not_kept() {
    let mut player = MONOCHROME.open(Destination::Launcher);
    player.click("Daily").sees("daily").keys("Left Down Right m").wake();
    player.sees("saved").click("Daily").sees("resumed");
    player.keys("m").click("Watch bot").wake().wait(250).keys("m Home").misses("‹");
    assert_eq!(player.games().len(), 2);
}

#[test]
fn the_arrows_of_a_row_can_be_clicked() {
    let mut player = MONOCHROME.open(Destination::Launcher);
    player.click("‹ 4x4").sees("‹ 3x3 ›").click("›").click("›").sees("‹ 5x5 ›");
}

#[test]
fn it_tells_of_a_save_that_it_cannot_offer() {
    for (text, news) in [("junk\n", "was damaged"), ("blockgames record 99\n", "left untouched")] {
        let mut player = MONOCHROME.open(sized("4"));
        player.resize(80, 50).keys("Left Down");
        std::fs::write(player.home.path().join("saves/0123456789.record"), text).unwrap();
        player.keys("m").sees(news).sees("Continue");
    }
}
