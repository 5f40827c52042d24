//! Inside a real GNU screen with its default settings, which has no alternate screen.

use crate::harness::*;

const SCREEN: &str = "SCREENDIR=$HOME/sockets SHELL=/bin/sh screen -c /dev/null";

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
    home.write("screenrc", "hardstatus alwayslastline '%n=%t'");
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
