//! However the program ends, the terminal is put back and the game is kept.

use std::io::Write;

use nix::libc::{SIGRTMAX, SIGRTMIN};

use crate::harness::*;

/// The signals below the real-time ones that end a process, but for SIGKILL and those of a crash.
const ENDING_SIGNALS: [Signal; 16] = [
    Signal::HUP,
    Signal::INT,
    Signal::QUIT,
    Signal::TRAP,
    Signal::ABORT,
    Signal::USR1,
    Signal::USR2,
    Signal::ALARM,
    Signal::TERM,
    Signal::STKFLT,
    Signal::XCPU,
    Signal::VTALARM,
    Signal::PROF,
    Signal::IO,
    Signal::POWER,
    Signal::SYS,
];

#[test]
fn only_the_modes_that_a_game_needs_are_turned_on() {
    let home = Home::new();
    let modes = |line| Vec::from_iter(home.play(line).changed_modes()).join(" ");
    let usual = "?1000h ?1004h ?1006h ?1007l ?1049h ?2004h ?25l ?7l raw";
    assert_eq!([modes("blockgames"), modes("blockgames 2048")], [usual; 2]);
    assert_eq!(modes("blockgames tetris"), format!(">15u {usual}"));
}

#[test]
fn quitting_leaves_the_shell_s_screen_as_it_was() {
    for command in ["", "2048", "tetris", "tetris --opponent easy", "2048 --bot"] {
        for key in ["q", keys::CTRL_C] {
            let home = Home::new();
            let mut game = home.play(&format!("sh -c 'echo earlier; exec blockgames {command}'"));
            game.send(key);
            assert_eq!(game.wait_for_exit(), Some(0), "{command}");
            game.assert_restored();
            assert_eq!(game.screen().0.trim_end(), "earlier");
            assert_eq!(game.cells().cursor_position(), (1, 0));
        }
    }
}

#[test]
fn ctrl_c_quits_whatever_is_bound() {
    let home = Home::with_config("[keys]\nquit = []\n");
    let mut game = home.play("blockgames 2048");
    game.send("q?");
    game.wait_for("close");
    game.send(keys::CTRL_C);
    assert_eq!(game.wait_for_exit(), Some(0));
}

#[test]
fn a_signal_saves_the_game_and_restores_the_terminal() {
    let is_a_crash = |signal| cfg!(target_arch = "aarch64") && signal == Signal::TRAP;
    for signal in ENDING_SIGNALS.into_iter().filter(|&signal| !is_a_crash(signal)) {
        let (home, mut game) = shifted_tetris();
        game.process.signal(signal);
        assert_eq!(game.wait_for_exit(), Some(0), "{signal:?}");
        game.assert_restored();
        assert_eq!(home.moves(), "L");
    }
}

#[test]
fn a_real_time_signal_saves_the_game_and_restores_the_terminal() {
    for signal in [SIGRTMIN(), SIGRTMAX()] {
        let home = Home::new();
        let mut game = home.play(&format!("sh -c \"echo \\$\\$ >game; exec {ROOMY_2048}\""));
        game.send("s");
        game.wait_for_figure("MOVES", 1);
        home.stdout(&format!("kill -{signal} $(cat game)"));
        assert_eq!(game.wait_for_exit(), Some(0), "{signal}");
        game.assert_restored();
        assert_eq!(home.moves(), "D");
    }
}

#[test]
fn the_boss_screen_sets_both_titles_and_leaves_the_default_under_the_one_it_pops() {
    for (variables, default) in [("", ""), ("ZELLIJ_PANE_ID=0", "Pane #1")] {
        let home = Home::new();
        let mut game = home.play(&format!("{variables} blockgames 2048"));
        game.send(keys::TAB);
        game.wait_for("Compiling");
        game.quit();
        assert_has(&game.output(), "\x1b[22;0t\x1b]0;cargo test\x07");
        assert_has(&game.output(), &format!("\x1b]0;{default}\x07\x1b[23;0t"));
    }
}

#[test]
fn a_closed_terminal_saves_the_game_and_ends_the_process() {
    let (home, game) = shifted_tetris();
    assert_eq!(game.hang_up(), Some(0));
    assert_eq!(home.moves(), "L");
}

#[test]
fn a_closed_terminal_ends_the_process_on_any_screen_even_without_sighup() {
    for command in ["", "2048", "tetris", "2048 --bot", "tetris --bot"] {
        let home = Home::new();
        // SIGHUP goes to the session's leader alone, and this one neither dies nor passes it on.
        let line = format!("sh -c 'trap \"\" HUP; blockgames {command}; exit $?'");
        let mut game = home.play(&line);
        game.send("n");
        game.wait_until_read();
        assert_eq!(game.hang_up(), Some(0), "{command}");
    }
}

/// Leaves the game blocked in the middle of a frame, since nobody takes its output.
fn stall_the_link(game: &mut Terminal) {
    let mut device = game.device();
    eventually("the link to fill", || {
        game.send(keys::CTRL_L);
        game.wait_until_read();
        device.write(&[0; 4096]).err()
    });
    game.send(keys::CTRL_L);
    game.wait_until_read();
    game.process.wait_until_asleep();
}

#[test]
fn a_signal_on_a_stalled_link_still_saves_and_restores() {
    let (home, mut game) = shifted_tetris();
    stall_the_link(&mut game);
    game.process.signal(Signal::TERM);
    game.process.wait_until_gone();
    assert_eq!(game.wait_for_exit(), Some(0));
    game.assert_restored();
    assert_eq!(home.moves(), "L");
}

#[test]
fn a_stalled_link_that_then_drops_loses_nothing() {
    let (home, mut game) = shifted_tetris();
    stall_the_link(&mut game);
    assert_eq!(game.hang_up(), Some(0));
    assert_eq!(home.moves(), "L");
}
