//! Inside a real tmux, on a socket of the test's own and with its default settings.

use crate::harness::*;

const TMUX: &str = "tmux -S tmux.socket -f tmux.conf";

/// A server whose first pane, `%0`, runs a shell, and a client that is attached to it.
struct Tmux<'a> {
    home: &'a Home,
    client: Terminal,
    server: Process,
    /// Kept, since dropping it would end the pane.
    _shell: Process,
    game: Process,
}

impl<'a> Tmux<'a> {
    /// Types a command at the shell, and waits for its first frame.
    #[track_caller]
    fn play(home: &'a Home, config: &str, line: &str) -> Self {
        home.write("tmux.conf", config);
        let mut client = home.open_sized(&format!("PS1='ready> ' {TMUX} new sh -i"), (80, 25));
        client.wait_for("ready>");
        let [server, shell] = ["pid", "pane_pid"].map(|name| {
            let id = home.stdout(&format!("{TMUX} display -p '#{{{name}}}'"));
            Process::with_id(id.trim().parse().unwrap())
        });
        client.send(format!("{line}\r"));
        client.wait_for("quit");
        Self { home, client, game: shell.foreground_job(), server, _shell: shell }
    }

    #[track_caller]
    fn command(&self, arguments: &str) -> String {
        self.home.stdout(&format!("{TMUX} {arguments}"))
    }

    /// Waits until a format expands to this.
    #[track_caller]
    fn wait_for(&mut self, format: &str, expected: &str) {
        let (home, line) = (self.home, format!("{TMUX} display -p '{format}'"));
        self.client.wait(expected, |_| (home.stdout(&line).trim_end() == expected).then_some(()));
    }

    #[track_caller]
    fn quit(&mut self) {
        self.client.send("q");
        self.client.wait_for("ready>");
        self.game.wait_until_gone();
    }
}

#[test]
#[ignore = "needs tmux"]
fn a_game_plays_to_its_end_and_leaves_the_pane_as_it_was() {
    let home = Home::new();
    let mut tmux = Tmux::play(&home, "", "blockgames 2048 --size 3 --seed 1");
    let modes = "display -p '#{alternate_on} #{cursor_flag} #{wrap_flag} #{mouse_any_flag}'";
    assert_eq!(tmux.command(modes), "1 0 0 1\n");
    tmux.client.send("asdw".repeat(100));
    tmux.client.wait_for("Game over");
    tmux.quit();
    assert_eq!(tmux.command(modes), "0 1 1 0\n");
    assert_eq!(home.position()["result"], "lost");
}

#[test]
#[ignore = "needs tmux"]
fn arrows_and_drags_get_through_and_a_paste_does_not() {
    let home = Home::new();
    let mut tmux = Tmux::play(&home, "", ROOMY_2048);
    tmux.command("set-buffer wasdq");
    tmux.command("paste-buffer -p");
    tmux.client.send([keys::LEFT, &keys::drag((40, 5), (40, 15))].concat());
    tmux.client.wait_for_figure("MOVES", 2);
    tmux.quit();
    assert_eq!(home.moves(), "L D");
}

#[test]
#[ignore = "needs tmux"]
fn the_layout_follows_a_split_a_resize_and_a_zoom() {
    let home = Home::new();
    let mut tmux = Tmux::play(&home, "", "blockgames tetris --delay 60");
    tmux.command("split-window -d -v -l 11 cat");
    tmux.command("split-window -d -h -l 55 cat");
    assert_eq!(tmux.command("display -p '#{pane_width}x#{pane_height}'"), "24x12\n");
    tmux.client.wait_until("the small layout", |screen| {
        (screen.has("NEXT") || screen.has("Paused")) && !screen.has("quit")
    });
    tmux.command("resize-pane -x 23");
    tmux.client.wait_for("needs 24x12");
    tmux.command("resize-pane -Z");
    tmux.client.wait_until("the whole layout", |screen| screen.has("Paused") && screen.has("quit"));
    tmux.command("resize-pane -Z");
    tmux.client.wait_for("needs 24x12");
}

#[test]
#[ignore = "needs tmux"]
fn with_focus_events_a_switch_of_pane_pauses() {
    again_if_late(|| {
        let home = Home::new();
        let mut tmux = Tmux::play(&home, "set -g focus-events on", SLOW_TETRIS);
        tmux.command("split-window -h -l 10 cat");
        tmux.client.wait_for("Paused");
    });
}

#[test]
#[ignore = "needs tmux"]
fn a_player_who_detaches_comes_back_to_a_living_game() {
    let home = Home::new();
    let mut tmux = Tmux::play(&home, "", "blockgames tetris --delay 20ms");
    tmux.client.send("\x02d");
    assert_eq!(tmux.client.wait_for_exit(), Some(0));
    eventually("the pause", || tmux.command("capture-pane -p").contains("Paused").then_some(()));
    tmux.client = home.open(&format!("{TMUX} attach"));
    tmux.client.wait_for("Paused");
    tmux.quit();
    assert!(home.games().iter().all(|game| game["result"] == "playing"));
}

#[test]
#[ignore = "needs tmux"]
fn killing_the_pane_or_the_server_ends_the_process_and_keeps_the_game() {
    for command in ["kill-pane -t %0", "kill-server"] {
        again_if_late(|| {
            let home = Home::new();
            let mut tmux = Tmux::play(&home, "", SLOW_TETRIS);
            tmux.command("new-window -d cat");
            tmux.client.send("a");
            tmux.client.wait_for_piece('O', 3);
            tmux.command(command);
            tmux.game.wait_until_gone();
            assert_eq!(home.moves(), "L");
        });
    }
}

#[test]
#[ignore = "needs tmux"]
fn the_boss_key_hides_the_window_s_name_and_title_until_any_exit() {
    const NAMES: &str = "#{window_name} #{automatic-rename} #{pane_title}";
    for exit in [None, Some(Signal::TERM), Some(Signal::TSTP)] {
        let home = Home::new();
        let mut tmux = Tmux::play(&home, "", "tmux select-pane -T my-2048; blockgames 2048");
        tmux.client.send(keys::TAB);
        tmux.client.wait_until("an innocent screen", |screen| {
            let tells = screen.has("blockgames") || screen.has("2048");
            screen.has("Compiling") && screen.has("0:cargo") && !tells
        });
        match exit {
            Some(signal) => tmux.game.signal(signal),
            None => {
                tmux.client.let_pass(750);
                tmux.client.send(keys::TAB);
            }
        }
        let program = if exit.is_some() { "sh" } else { "blockgames" };
        tmux.wait_for(NAMES, &format!("{program} 1 my-2048"));
        assert_eq!(tmux.command("show-options -w"), "");
    }
}

#[test]
#[ignore = "needs tmux"]
fn a_name_that_the_player_chose_is_hidden_only_if_it_tells_and_comes_back_exactly() {
    for (typed, hidden) in [
        ("build", "build"),
        ("Tetris ##S é", "cargo"),
        (r"2048 a\b \\ \101 \", "cargo"),
        ("-2048 $HOME ${x} \"~%H\t\x01\n\u{1faff}", "cargo"),
        (r"2048 #[bold] ##[x ##{y} ##, \\;", "cargo"),
    ] {
        let home = Home::new();
        let mut tmux = Tmux::play(&home, "", "blockgames 2048");
        tmux.command(&format!("rename-window -- '{typed}'"));
        let name = tmux.command("display -p '#{window_name}'");
        tmux.client.send(keys::TAB);
        tmux.wait_for("#{window_name} #{pane_title}", &format!("{hidden} cargo test"));
        tmux.quit();
        tmux.wait_for("#{window_name} #{automatic-rename}", &format!("{} 0", name.trim_end()));
    }
}

#[test]
#[ignore = "needs tmux"]
fn the_boss_key_and_quit_work_straight_after_any_key() {
    for (before, boss) in keys::LIKE_A_START.iter().flat_map(|it| [(it, keys::TAB), (it, "`")]) {
        let home = Home::new();
        let mut tmux = Tmux::play(&home, "", ROOMY_2048);
        tmux.client.send(["s", before, boss].concat());
        tmux.client.wait_for("Compiling");
        tmux.client.send(before);
        tmux.client.wait_until_read();
        tmux.quit();
        assert_eq!(home.moves(), "D", "{before:?}");
    }
}

#[test]
#[ignore = "needs tmux"]
fn a_stopped_server_holds_up_neither_the_boss_key_nor_the_end() {
    let home = Home::new();
    let tmux = Tmux::play(&home, "", "blockgames 2048");
    tmux.server.signal(Signal::STOP);
    // A stopped server passes on no key, so these games are typed at from elsewhere.
    let variables = "TMUX=$HOME/tmux.socket,0,0 TMUX_PANE=%0";
    let mut game = home.play(&format!("{variables} {ROOMY_2048}"));
    game.send(["s", keys::TAB].concat());
    game.wait_for("Compiling");
    game.quit();
    game.assert_restored();

    let mut game = home.play(&format!("{variables} blockgames tetris --delay 1ms"));
    game.wait_until("a pause", |screen| screen.has("Nobody at the keys") || screen.has("stalled"));
    game.quit();
}

#[test]
#[ignore = "needs tmux"]
fn a_boss_file_with_symbols_of_doubtful_width_is_clean_both_ways() {
    let home = Home::with_config("boss_file = '~/log'");
    let line = "\u{26a0}\u{fe0f} a \u{2714}\u{fe0f} \u{1f468}\u{200d}\u{1f4bb} ".repeat(7);
    home.write("log", format!("{line}\n").repeat(23));
    let mut tmux = Tmux::play(&home, "", "blockgames 2048");
    let before = tmux.command("capture-pane -p");
    tmux.client.send(keys::TAB);
    tmux.wait_for("#{window_name}", "cargo");
    let hidden = tmux.command("capture-pane -p");
    assert!(hidden.chars().all(|shown| shown == '\n' || line.contains(shown)), "{hidden}");
    tmux.client.let_pass(750);
    tmux.client.send(keys::TAB);
    tmux.wait_for("#{automatic-rename}", "1");
    assert_eq!(tmux.command("capture-pane -p"), before);
}

#[test]
#[ignore = "needs tmux"]
fn an_absence_brings_advice_unless_focus_events_are_on() {
    for (config, is_advised) in [("", true), ("set -g focus-events on", false)] {
        again_if_late(|| {
            let home = Home::new();
            let mut tmux = Tmux::play(&home, config, "blockgames tetris --delay 1ms");
            tmux.client.wait_for("Nobody at the keys");
            assert_eq!(tmux.command("capture-pane -p").contains("focus-events"), is_advised);
        });
    }
}

#[test]
#[ignore = "needs tmux"]
fn a_switch_of_pane_during_versus_is_no_loss() {
    again_if_late(|| {
        let home = Home::new();
        let line = "blockgames tetris --opponent brutal --seed 1 --delay 50ms";
        let mut tmux = Tmux::play(&home, "", line);
        tmux.client.send(" ");
        tmux.command("split-window -l 2 sh");
        tmux.client.wait_for("Nobody at the keys");
        tmux.command("kill-pane");
        tmux.quit();
        let game = &home.games()[0];
        assert_eq!((&game["state"], &game["pieces"]), (&json!("saved"), &json!(1)));
    });
}

#[test]
#[ignore = "needs tmux"]
fn a_shared_result_reaches_the_paste_buffer_and_the_terminal() {
    let home = Home::new();
    let mut tmux = Tmux::play(&home, "", DYING_2048);
    tmux.client.send("ae");
    tmux.client.wait_for("Copied to tmux");
    assert_eq!(tmux.command("show-buffer"), home.stdout("blockgames export --as result"));
    // `blockgames ` in base 64.
    tmux.client.wait_for_toast("YmxvY2tnYW1lcy");
}
