//! Inside a real GNU screen with its default settings, which has no alternate screen.

use crate::harness::*;

const SCREEN: &str = "SCREENDIR=$HOME/sockets SHELL=/bin/sh screen -c /dev/null";
const STATUS_LINE: &str = "hardstatus alwayslastline '%n=%t'";

/// The session's own process, which outlives its client.
fn session(home: &Home) -> Process {
    let socket =
        eventually("the socket", || home.path("sockets").read_dir().ok()?.flatten().next());
    let name = socket.file_name().into_string().unwrap();
    Process::with_id(name.split('.').next().unwrap().parse().unwrap())
}

#[test]
#[ignore = "needs GNU screen"]
fn quitting_or_suspending_leaves_nothing_of_the_game() {
    for key in ["q", keys::CTRL_Z] {
        let home = Home::new();
        let mut client = home.open(&format!("PS1='ready> ' {SCREEN} sh -i"));
        let _session = session(&home);
        client.wait_for("ready>");
        client.send("sh -c 'echo $$ >game; exec blockgames 2048'\r");
        let _game = home.process_in("game");
        client.wait_for("quit");
        client.send(key);
        client.wait_until("a clear screen", |screen| {
            screen.has("ready>") && !["SCORE", "MOVES", "quit"].iter().any(|word| screen.has(word))
        });
    }
}

#[test]
#[ignore = "needs GNU screen"]
fn the_boss_key_hides_the_window_s_title() {
    let home = Home::new();
    home.write("screenrc", STATUS_LINE);
    let mut client = home.open(&format!("{SCREEN} -c screenrc blockgames 2048"));
    let _session = session(&home);
    client.wait_until("the game", |screen| screen.has("quit") && screen.has("0=blockgames"));
    client.send(keys::TAB);
    client.wait_until("the disguise", |screen| screen.has("Compiling") && screen.has("0=cargo"));
    client.let_pass(750);
    client.send(keys::TAB);
    client.wait_for("0=blockgames");
    client.quit();
}

#[test]
#[ignore = "needs GNU screen"]
fn a_title_with_odd_characters_comes_back_exactly() {
    for title in [r#"2048 a\n \\ \101 $HOME ^A "x" #y %n \"#, "2048 тетрис é \\ \" $x"] {
        let home = Home::new();
        // On the command line, screen would turn the title into Latin-1.
        home.write("screenrc", format!("{STATUS_LINE}\nscreen -t '{title}' blockgames 2048\n"));
        let mut client = home.open(&format!("{SCREEN} -c screenrc"));
        let _session = session(&home);
        client.wait_for("quit");
        client.send(keys::TAB);
        // screen takes one query at a time, so one from here could make the game's own fail.
        client.wait_for("0=cargo");
        client.let_pass(750);
        client.send(keys::TAB);
        let query = format!("{SCREEN} -p 0 -Q @title");
        client.wait(title, |_| (home.run(&query).stdout == title).then_some(()));
        client.quit();
    }
}

#[test]
#[ignore = "needs GNU screen"]
fn the_boss_key_and_quit_work_after_any_key_that_screen_has_held() {
    for (before, boss) in keys::LIKE_A_START.iter().flat_map(|it| [(it, keys::TAB), (it, "`")]) {
        let home = Home::new();
        let mut client = home.open(&format!("{SCREEN} {ROOMY_2048}"));
        let _session = session(&home);
        client.wait_for("quit");
        client.send(["s", before].concat());
        client.wait_for_figure("MOVES", 1);
        client.send(boss);
        client.wait_for("Compiling");
        // screen itself takes Alt-Shift-O and `q` for the keypad's 1.
        client.send(before.replace("\x1bO", ""));
        client.quit();
        assert_eq!(home.moves(), "D", "{before:?}");
    }
}

#[test]
#[ignore = "needs GNU screen"]
fn esc_pauses_when_it_is_pressed_twice_or_the_mouse_is_off() {
    for (flag, presses) in [("", 2), ("--no-mouse", 1)] {
        let home = Home::new();
        let mut client = home.open(&format!("{SCREEN} blockgames 2048 {flag}"));
        let _session = session(&home);
        client.wait_for("quit");
        for _ in 0..presses {
            client.send(keys::ESC);
            client.wait_until_read();
        }
        client.wait_for("Paused");
        client.quit();
    }
}

#[test]
#[ignore = "needs GNU screen"]
fn a_shared_result_gets_through_to_the_terminal() {
    let home = Home::new();
    let mut client = home.open(&format!("{SCREEN} {DYING_2048}"));
    let _session = session(&home);
    client.wait_for("quit");
    client.send("ae");
    client.wait_for("Offered to the clipboard");
    let text = home.stdout("sh -c 'blockgames export --as result | base64 -w 0'");
    client.wait_for_toast(&format!("\x1b]52;c;{text}\x07"));
}
