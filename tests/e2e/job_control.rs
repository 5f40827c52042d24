//! Ctrl-Z, `fg`, `bg` and `kill %1`.

use crate::harness::keys::*;
use crate::harness::*;

/// A shell that edits no lines, and so neither sets modes of its own nor repairs the game's.
fn shell(home: &Home) -> Terminal {
    let mut shell = home.open("PS1='ready> ' sh -i +o emacs");
    shell.wait_for("ready>");
    shell
}

#[track_caller]
fn start(shell: &mut Terminal, line: &str) -> Process {
    shell.send(format!("{line}\r"));
    shell.wait_for("quit");
    shell.process.foreground_job()
}

/// Waits until the shell has the terminal, and all that the game wrote has been taken.
#[track_caller]
fn wait_for_the_stop(shell: &mut Terminal, game: &Process) {
    shell.wait("the stop", |_| game.is_stopped().then_some(()));
    shell.wait_for("Stopped");
}

#[track_caller]
fn quit_to_the_shell(shell: &mut Terminal, game: &Process) {
    shell.send("q");
    shell.wait("the exit", |_| (!game.is_alive()).then_some(()));
    shell.send("echo code $?\r");
    shell.wait_for("code 0");
    shell.assert_restored();
}

#[test]
fn suspending_saves_and_restores_and_fg_returns_paused() {
    let by_key: fn(&mut Terminal, &Process) = |shell, _| shell.send(CTRL_Z);
    for suspend in [by_key, |_, game| game.signal(Signal::TSTP)] {
        again_if_late(|| {
            let home = Home::new();
            let mut shell = shell(&home);
            let game = start(&mut shell, SLOW_TETRIS);
            let modes = shell.changed_modes();
            shell.send("a");
            shell.wait_for_piece('O', 3);
            suspend(&mut shell, &game);
            wait_for_the_stop(&mut shell, &game);
            shell.assert_restored();
            assert_eq!(home.moves(), "L");

            shell.send("fg\r");
            shell.wait_for("Paused");
            shell.send("pa");
            shell.wait_for_piece('O', 2);
            assert_eq!(shell.changed_modes(), modes);
            quit_to_the_shell(&mut shell, &game);
        });
    }
}

#[test]
fn a_resize_during_a_stop_is_noticed() {
    let home = Home::new();
    let mut shell = shell(&home);
    let game = start(&mut shell, "blockgames 2048");
    shell.send(CTRL_Z);
    wait_for_the_stop(&mut shell, &game);
    shell.resize((19, 24));
    shell.send("fg\r");
    shell.wait_for("needs 20x5");
}

#[test]
fn the_boss_screen_stays_up_through_a_stop() {
    let home = Home::new();
    let mut shell = shell(&home);
    let game = start(&mut shell, "blockgames 2048");
    shell.send(TAB);
    shell.wait_for("Compiling");
    let hidden_from = shell.output().rfind("Compiling").unwrap();
    shell.send(CTRL_Z);
    wait_for_the_stop(&mut shell, &game);
    shell.send("fg\r");
    shell.wait_for("Compiling");
    assert!(!shell.output()[hidden_from..].contains("SCORE"));
}

#[test]
fn after_a_stop_from_outside_raw_mode_is_set_again() {
    let home = Home::new();
    let mut shell = shell(&home);
    let game = start(&mut shell, ROOMY_2048);
    game.signal(Signal::STOP);
    wait_for_the_stop(&mut shell, &game);
    shell.send("stty sane; fg\n");
    shell.wait("the repaint", |shell| (shell.output().matches("[2J").count() > 1).then_some(()));
    shell.send("s");
    shell.wait_for_figure("MOVES", 1);
    quit_to_the_shell(&mut shell, &game);
}

#[test]
fn killing_a_stopped_job_ends_it() {
    let by_key: fn(&mut Terminal, &Process) = |shell, _| shell.send(CTRL_Z);
    let from_outside: fn(&mut Terminal, &Process) = |_, game| game.signal(Signal::STOP);
    // The last is reported after SIGCONT, since its number is higher.
    let signals = [Signal::TERM, Signal::INT, Signal::XCPU];
    for (stop, signal) in signals.into_iter().flat_map(|it| [(by_key, it), (from_outside, it)]) {
        let home = Home::new();
        let mut shell = shell(&home);
        let game = start(&mut shell, "blockgames 2048");
        stop(&mut shell, &game);
        wait_for_the_stop(&mut shell, &game);
        // What `kill %1` does in bash.
        game.signal(signal);
        game.signal(Signal::CONT);
        shell.wait("the exit", |shell| {
            (!game.is_alive() && !shell.cells().alternate_screen()).then_some(())
        });
    }
}

#[test]
fn a_game_sent_to_the_background_stops_again_unseen() {
    let home = Home::new();
    let mut shell = shell(&home);
    let game = start(&mut shell, "blockgames 2048");
    shell.send(CTRL_Z);
    wait_for_the_stop(&mut shell, &game);
    shell.send("bg; echo code $?\r");
    shell.wait_for("code 0");
    wait_for_the_stop(&mut shell, &game);
    shell.assert_restored();
    shell.send("fg\r");
    shell.wait_for("SCORE");
}

#[test]
fn a_game_started_in_the_background_does_not_keep_the_prompt_s_modes() {
    let home = Home::new();
    let mut shell = shell(&home);
    // As a shell that edits lines has them while it waits for a command.
    shell.send("stty -echo; blockgames 2048 & echo $! >game.pid\r");
    let game = home.process_in("game.pid");
    shell.wait("the stop", |_| game.is_stopped().then_some(()));
    shell.send("stty echo; fg\r");
    shell.wait_for("quit");
    quit_to_the_shell(&mut shell, &game);
}

#[test]
fn without_a_shell_to_return_to_ctrl_z_only_pauses() {
    let home = Home::new();
    let mut game = home.play(SLOW_TETRIS);
    game.send(CTRL_Z);
    game.wait_for("Paused");
    game.quit();
}
