//! The launcher, the scores, the settings and help.

use super::*;

fn config_file(player: &Player) -> String {
    std::fs::read_to_string(player.home.path().join("config.toml")).unwrap()
}

#[test]
fn one_key_continues_the_game_that_was_left() {
    let mut player = MONOCHROME.open(sized("5"));
    player.keys("Left Down m").sees("Continue 2048").sees("5x5, seed 1");
    assert_eq!(player.keys("Enter").figure("MOVES"), "2");
}

#[test]
fn the_launcher_starts_any_size_mode_and_opponent() {
    let mut player = MONOCHROME.open(Destination::Launcher);
    player.keys("Right Enter Left Down m Down Down Left Left").sees("vs hard").keys("Enter Space");
    let mut setups: Vec<_> = player.games().into_iter().map(|game| game.setup).collect();
    setups.sort();
    assert_eq!(setups, ["5x5", "versus, hard"]);
}

#[test]
fn the_launcher_begins_at_the_settings_defaults() {
    MONOCHROME
        .with("size = 6\nmode = 'dig'")
        .open(Destination::Launcher)
        .sees("‹ 6x6 ›")
        .sees("‹ dig ›");
}

#[test]
fn the_daily_game_is_resumed_and_a_watched_one_is_not_kept() {
    let mut player = MONOCHROME.open(Destination::Launcher);
    player
        .click("Daily game")
        .sees("daily")
        .keys("Left Down Right m")
        .click("Daily game")
        .sees("resumed");
    player.keys("m").click("Watch a bot").wake().wait(250).keys("m");
    assert_eq!(player.text().matches("Continue").count(), 1);
    assert_eq!(player.games().len(), 2);
}

#[test]
fn the_arrows_of_a_row_can_be_clicked() {
    let mut player = MONOCHROME.open(Destination::Launcher);
    player.click("‹ 4x4").sees("‹ 3x3 ›").click("‹ marathon").sees("vs brutal");
}

#[test]
fn the_scores_lead_to_replays() {
    let mut player = MONOCHROME.open(Destination::Scores);
    player
        .sees("None yet")
        .keys("Down Enter Right Up Enter Esc Enter Left Down Right Down Left Down Right Up r y m");
    player.click("Scores").sees("2048 4x4").keys("Enter").sees("take over");
}

#[test]
fn a_changed_setting_is_saved_beside_the_comments() {
    let mut player = COLOUR.with("# mine\nghost = true # for now\n").open(Destination::Settings);
    player.click("Ghost").keys("Down Left t").sees("Theme: light");
    assert_eq!(
        config_file(&player),
        "# mine\nghost = false # for now\npreviews = 4\ntheme = \"light\"\n"
    );
}

#[test]
fn a_rebound_key_works_and_shows_in_footer_and_help() {
    let mut player = MONOCHROME.open(Destination::Settings);
    player.resize(80, 50).click("Tetris: hard drop").sees("press a key").keys("g");
    let mut player = MONOCHROME.reopen(player, mode(Mode::Marathon));
    assert!(player.sees("g drop").keys("Space").games().is_empty());
    assert_eq!(player.keys("g").games().len(), 1);
    player.keys("?").misses("Space");
}

#[test]
fn a_rebinding_can_be_cancelled_or_refused() {
    let mut player = MONOCHROME.open(Destination::Settings);
    player.resize(80, 50).click("Tetris: hard drop").keys("Esc").sees("SETTINGS");
    player.keys("Enter c").sees("bound twice");
    assert_eq!(player.keys("Enter").stroke("Ctrl-C", KeyState::Press), Flow::Quit);
    assert_eq!(config_file(&player), "");
}

#[test]
fn help_scrolls_to_its_end_and_straight_back() {
    let mut player = COLOUR.open(sized("4"));
    player.resize(20, 5).keys("?").sees("slide left");
    (0..99).for_each(|_| _ = player.keys("Down"));
    player.sees("quit").keys("Up Up").misses("quit").keys("Esc").sees("SCORE");
}

#[test]
fn help_is_paged_and_left_at_either_end() {
    let mut player = COLOUR.open(sized("4"));
    player.resize(20, 5).keys("? End").sees("quit").keys("PageUp").misses("quit");
    player.keys("Home").sees("slide left").keys("PageDown").misses("slide left").sees("slide up");
}

#[test]
fn a_long_menu_is_paged_without_going_round() {
    let mut player = MONOCHROME.open(Destination::Settings);
    player.keys("PageUp").sees("Theme").misses("Tetris: hold");
    player.keys("PageDown PageDown").sees("Tetris: hold").misses("Theme");
    player.keys("End PageDown").sees("Key: save and quit").keys("Home").sees("Theme");
    MONOCHROME.open(Destination::Scores).keys("End PageDown Enter").sees("None yet");
}

#[test]
fn a_remark_on_a_setting_is_never_cut_short() {
    let mut player = COLOUR.open(Destination::Settings);
    player.keys("Down Down").resize(40, 12).sees("Off leaves").sees("selecting text.");
    player.resize(20, 12).misses("Off leaves").misses("selecting text.");
}

#[test]
fn the_launcher_tells_of_a_save_that_it_cannot_offer() {
    for (text, news) in [("junk\n", "was damaged"), ("blockgames record 99\n", "left untouched")] {
        let mut player = MONOCHROME.open(sized("4"));
        player.keys("Left Down");
        std::fs::write(player.home.path().join("saves/0123456789.record"), text).unwrap();
        player.keys("m").sees(news).sees("Continue 2048");
    }
}
