//! The boss key, and everything else that pauses a game for a player who is not looking.

use ratatui::style::Color;

use super::*;

#[test]
fn the_boss_key_hides_every_screen_behind_work_in_cargo_s_colours() {
    let screens = [
        sized("4"),
        mode(Mode::Versus),
        Destination::Launcher,
        Destination::Scores,
        Destination::Settings,
    ];
    for (screen, before) in screens.into_iter().zip(["?", "r", "t", "Down", "Up Enter"]) {
        let mut player = COLOUR.with("theme = 'light'").open(screen);
        player.keys(before).keys("Tab").sees("Compiling").sees("... ok");
        let text = player.text().to_lowercase();
        for word in ["2048", "tetris", "score", "game", "paused", "block", "theme"] {
            assert!(!text.contains(word), "{word} in {text}");
        }
        for cell in player.frame().content {
            assert!([Color::Reset, Color::Green, Color::LightGreen].contains(&cell.fg));
            assert_eq!(cell.bg, Color::Reset);
        }
        assert_eq!(player.app.deadline(), None);
    }
}

#[test]
fn the_log_fills_a_pane_of_any_height() {
    let mut player = COLOUR.open(sized("4"));
    player.keys("`");
    for height in [1, 5, 24, 200] {
        let text = player.resize(80, height).text();
        // One is cargo's own, and the other holds the cursor.
        assert!(text.lines().filter(|line| line.trim().is_empty()).count() <= 2, "{text}");
    }
}

#[test]
fn other_keys_do_nothing_behind_the_boss_screen() {
    let mut player = COLOUR.open(sized("4"));
    let before = player.text();
    player.keys("Tab Left Down r Enter t m ? b u").drag((10, 10), (40, 10)).sees("Compiling");
    assert_eq!(player.stroke("Ctrl-Z", KeyState::Press), Flow::Suspend);
    assert_eq!(player.stroke("q", KeyState::Press), Flow::Quit);
    assert_eq!(player.sees("Compiling").wait(700).keys("Tab").text(), before);
}

#[test]
fn a_double_tap_or_a_held_boss_key_stays_hidden() {
    let mut player = COLOUR.open(mode(Mode::Marathon));
    player.keys("Tab").wait(699).keys("Tab").wait(699).sees("Compiling");
    player.stroke("Tab", KeyState::Repeat);
    player.wait(699).keys("Tab").sees("Compiling").wait(700).keys("Tab").sees("Paused");
}

#[test]
fn tetris_pauses_for_whatever_takes_the_player_away() {
    for event in [TerminalEvent::FocusLost, TerminalEvent::Suspend, TerminalEvent::Continued] {
        let mut player = MONOCHROME.open(mode(Mode::Marathon));
        player.wait(1500).app.handle(event);
        assert_eq!(player.sees("Paused").wait(60_000).figure("TIME"), "0:01");
        assert_eq!(player.app.deadline(), None);
    }
}

#[test]
fn focus_loss_can_be_ignored() {
    let mut player = MONOCHROME.with("pause_on_focus_loss = false").open(mode(Mode::Marathon));
    player.app.handle(TerminalEvent::FocusLost);
    player.misses("Paused");
}

#[test]
fn a_stall_pauses_and_plays_none_of_the_missed_time() {
    let mut player = MONOCHROME.open(mode(Mode::Marathon));
    let before = player.wait(2000).piece();
    player.now += 30_000;
    player.app.advance(player.now);
    assert_eq!(player.sees("The link stalled").keys("p").piece(), before);
}

#[test]
fn a_pane_that_is_too_small_pauses_and_takes_no_moves() {
    let mut player = COLOUR.open(mode(Mode::Marathon));
    player.resize(23, 12).sees("needs 24x12").keys("p Space").wait(9000);
    assert_eq!(player.resize(80, 24).sees("Paused").figure("TIME"), "0:00");
    assert!(player.games().is_empty());
}

#[test]
fn an_absence_goes_back_to_the_last_key_and_is_neither_help_nor_a_loss() {
    let mut player = MONOCHROME.open(mode(Mode::Versus));
    player.keys("Space Left Space Right Space").wait(600_000).sees("Nobody at the keys");
    let mut player = MONOCHROME.reopen(player, mode(Mode::Versus));
    let game = &player.sees("Saved game resumed").games()[0];
    assert_eq!((game.pieces, game.time_ms, game.assisted), (Some(3), Some(0), false));
}

#[test]
fn without_the_idle_pause_an_untouched_game_tops_out() {
    MONOCHROME
        .with("pause_when_idle = false")
        .open(mode(Mode::Marathon))
        .wait(600_000)
        .sees("Game over");
}

#[test]
fn a_game_at_rest_sets_no_timer() {
    let mut player = COLOUR.open(sized("4"));
    assert_eq!(player.app.deadline(), None);
    assert!(player.keys("Left Down").app.deadline().is_some());
    assert_eq!(player.wait(150).app.deadline(), None);
}

#[test]
fn a_text_of_the_players_own_is_shown_as_text() {
    let player = COLOUR.open(sized("4"));
    std::fs::write(player.home.path().join("notes.txt"), "Agenda\n\x1b[31m\tbudget").unwrap();
    std::fs::write(player.home.path().join("config.toml"), "boss_file = 'notes.txt'").unwrap();
    COLOUR.reopen(player, sized("4")).keys("Tab").sees("Agenda").sees("?[31m   budget");
}
