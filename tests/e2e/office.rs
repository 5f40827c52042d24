//! People finding each other without arranging it.

use crate::harness::*;
use crate::league::{play_daily, table};
use crate::together::{HOST_TETRIS, PATIENT, begin, guest_loses};

const BELL: char = '\x07';

/// The command that a host's screen shows for a game over TCP.
fn command_shown(host: &mut Terminal) -> String {
    host.wait_for("--code");
    let screen = host.screen().0;
    screen[screen.find("blockgames join").unwrap()..].split("  ").next().unwrap().into()
}

#[test]
#[ignore = "needs root or sudo"]
fn three_users_meet_queue_play_and_share_a_league() {
    again_if_late(|| {
        let machine = Machine::new(PATIENT);
        let accounts = machine.accounts();
        let [daemon, games, nobody] = &accounts;
        daemon.stdout("mkdir -m 1777 league");
        for (account, name) in accounts.iter().zip(["", "--name Gail", "--name daemon"]) {
            // Whatever its umask, a member's files can be read.
            let joined = machine.0.run(
                &account
                    .line(&format!("sh -c 'umask 077; blockgames league --join league {name}'")),
            );
            let Finished { stdout: joined, stderr, .. } = joined;
            assert_eq!(stderr.contains("another member is called daemon"), name.contains("daemon"));
            assert_has(&joined, "Every user of this machine can read it");
        }

        let mut guest = games.play("blockgames join --wait --name boss");
        guest.wait_for("Nobody is hosting yet");
        let mut host = daemon.play(&format!("{HOST_TETRIS} --name alias"));
        guest.wait_for("with daemon.");
        begin(&mut host, &mut guest, "games");
        guest.wait_for("SENT");
        let mut third = nobody.play("blockgames join");
        host.wait_for("nobody is in line, and asks to watch");
        host.send("y");
        third.wait_for("SENT");
        guest_loses(&mut host, &mut guest);
        third.wait_for("daemon wins!");

        host.wait_for("give seat");
        host.send("r");
        third.wait_for("daemon is ready");
        third.send("\r");
        guest.wait_for("In line");
        guest_loses(&mut host, &mut third);
        guest.wait_for("daemon wins!");
        for mut terminal in [third, guest, host] {
            terminal.send("q");
            terminal.wait_for_exit();
        }

        for (account, keys) in [(games, "asdw"), (nobody, "asdw")] {
            play_daily(account.play("blockgames 2048 --daily"), keys);
            account.json("blockgames league --json");
        }
        let tables = daemon.json("blockgames league --json");
        let column = |kind, field: &str| {
            let rows = table(&tables, kind)["rows"].as_array().unwrap().iter();
            Value::from_iter(rows.map(|row| row[field].clone()))
        };
        assert_eq!(column("daily", "name"), json!(["Gail (games)", "daemon (nobody)"]));
        assert_eq!(column("matches", "name"), json!(["daemon", "Gail (games)", "daemon (nobody)"]));
        assert_eq!(column("matches", "score"), json!([2, 0, 0]));
        let id = table(&tables, "matches")["games"][0]["id"].as_str().unwrap();
        assert_eq!(games.json(&format!("blockgames replay {id} --json"))["result"], "won");

        assert_has(&nobody.stdout("blockgames league --leave"), "taken 3 files away");
        assert_eq!(nobody.stdout("find league -user nobody"), "");
        let tables = games.json("blockgames league --json");
        assert_eq!(table(&tables, "matches")["rows"][0]["name"], "daemon");
    });
}

#[test]
fn a_waiting_host_sleeps_in_a_game_of_its_own_and_rings_for_a_caller() {
    let home = Home::new();
    let mut ann = home.play("blockgames 2048 --host --name ann");
    ann.wait_for("A 4x4 race to 512");
    ann.send("\rasdw");
    ann.wait_for("MOVES");
    ann.wait_for_no("Still hosting");
    ann.process.wait_until_asleep();
    let sleeps = ann.process.sleeps();
    ann.let_pass(1000);
    assert_eq!(ann.process.sleeps(), sleeps);
    assert!(!ann.output().contains(BELL));

    let mut bob = home.play("blockgames join --name bob");
    ann.wait_for("asks to play");
    ann.wait("the bell", |ann| ann.output().contains(BELL).then_some(()));
    ann.process.signal(Signal::STOP);
    bob.wait_for("ann is away");
    assert_has(&home.refusal("blockgames join", 1), "is hosting, but is away");
    ann.process.signal(Signal::CONT);
    bob.wait_for("Waiting to be let in");
    ann.send("y");
    bob.wait_for("ann is ready");
    assert_eq!(home.games()[0]["state"], "saved");
}

#[test]
fn with_no_host_join_says_how_to_wait_and_what_a_private_tmp_needs() {
    let home = Home::new();
    for command in ["blockgames join", "blockgames join ann"] {
        let refusal = home.refusal(command, 1);
        for advice in ["join --wait", "BLOCKGAMES_SOCKETS", "--listen"] {
            assert_has(&refusal, advice);
        }
    }
}

#[test]
fn a_guest_and_a_watcher_whose_host_starts_another_game_are_offered_it() {
    let home = Home::new();
    let mut ann = home.play("blockgames tetris --host --name ann");
    let mut bob = home.play("blockgames join --name bob");
    let mut eve = home.play("blockgames join --watch --name eve");
    ann.wait_for("asks to play");
    ann.quit();
    let mut ann = home.play("blockgames 2048 --host --goal 64 --name ann");
    for visitor in [&mut eve, &mut bob] {
        visitor.wait_for("ann has a new game: A 4x4 race to 64");
        visitor.send("\r");
    }
    ann.wait_for("asks to play");
    ann.send("\r");
    ann.wait_for("asks to watch");
}

#[test]
fn a_command_for_a_game_over_tcp_works_for_the_hosts_next_game_too() {
    let (anns, bobs) = (Home::new(), Home::new());
    let mut ann = anns.play("blockgames tetris --host --listen 0 --name ann");
    let command = command_shown(&mut ann);
    let port = command.split([':', ' ']).nth(3).unwrap();
    let mut bob = bobs.play(&command);
    ann.wait_for("asks to play");
    ann.quit();
    let mut eve = bobs.play(&format!("{command} --wait"));
    eve.wait_for("Nobody is hosting there yet");

    let mut ann = anns.play(&format!("blockgames 2048 --host --listen {port} --name ann"));
    assert_eq!(command_shown(&mut ann), command);
    bob.wait_for("ann has a new game");
    eve.wait_for("A 4x4 race to 512");
}

#[test]
fn an_unfinished_match_is_offered_by_a_plain_host_and_by_the_launcher() {
    again_if_late(|| {
        let home = Home::with_config(PATIENT);
        let mut ann = home.play(&format!("{HOST_TETRIS} --first-to 2 --name ann"));
        let mut bob = home.play("blockgames join --name bob");
        begin(&mut ann, &mut bob, ")");
        guest_loses(&mut ann, &mut bob);
        bob.quit();
        ann.wait_for("bob has gone");
        ann.quit();
        let scores = home.stdout("blockgames scores");
        assert_has(&scores, "against bob, as ann  0-0, bob left 1");
        assert_has(&scores, "against ann, as bob  0-0, you left 1");

        let mut ann = home.play("blockgames tetris --host --name ann");
        ann.wait_for("The match with bob at 1-0 can go on");
        let mut bob = home.play("blockgames");
        bob.wait_for("Tetris vs ann");
        bob.send(",\r");
        ann.wait_for("You win the round");
        ann.quit();
        let mut ann = home.play("blockgames");
        ann.wait_for("Tetris vs bob");
        assert!(!ann.screen().has("Tetris vs ann"), "that seat is in use");
        ann.send(",\r");
        ann.wait_for("You win the round");
    });
}

/// Both sides were killed as it began.
#[track_caller]
fn home_with_an_unfinished_race(flags: &str) -> Home {
    let home = Home::with_config(PATIENT);
    let mut ann = home.play(&format!("blockgames 2048 --host {flags}"));
    let mut bob = home.play("blockgames join --name bob");
    begin(&mut ann, &mut bob, ")");
    bob.wait_for_toast("starting");
    ann.wait_for_toast("starting");
    drop((bob, ann));
    home
}

#[test]
fn a_plain_host_can_give_up_the_unfinished_match_for_a_plain_one() {
    let home = home_with_an_unfinished_race("--goal 64");
    let mut ann = home.play("blockgames 2048 --host");
    ann.wait_for("race to 64");
    ann.send("r");
    ann.wait_for("race to 512");
    home.play("blockgames join --name bob").wait_for("race to 512");
}

#[test]
fn an_unfinished_match_is_taken_up_only_by_its_own_seed() {
    let home = home_with_an_unfinished_race("--seed 1");
    for (seed, can_go_on) in [(2, false), (1, true)] {
        let mut ann = home.play(&format!("blockgames 2048 --host --seed {seed}"));
        ann.wait_for("To join");
        assert_eq!(ann.screen().has("match with bob"), can_go_on, "{}", ann.screen());
        ann.quit();
    }
}

#[test]
fn on_a_shared_account_a_third_person_leaves_the_guest_in_the_seat() {
    let home = Home::with_config(PATIENT);
    let mut ann = home.play("blockgames 2048 --host");
    let mut bob = home.play("blockgames join");
    ann.wait_for("asks to play");
    ann.send("\r");
    bob.wait_for("is ready");
    let mut eve = home.play("blockgames join");
    eve.wait_for("from another terminal");
    eve.send("\r");
    eve.wait_for("In line");
    bob.send("\r");
    bob.wait_for_toast("starting");
}

#[test]
fn two_panes_of_one_person_play_although_only_one_can_have_the_focus() {
    const FOCUS_LOST: &str = "\x1b[O";
    let home = Home::with_config(PATIENT);
    let mut host = home.play("blockgames 2048 --host");
    host.send(FOCUS_LOST);
    let mut guest = home.play("blockgames join");
    guest.wait_for("ready");
    guest.send(format!("\r{FOCUS_LOST}"));
    host.wait_for("asks to play");
    host.send(format!("\r{FOCUS_LOST}"));
    guest.wait_for_toast("starting");
}

#[test]
fn a_bot_is_declared_before_anyone_agrees_to_play_it() {
    let home = Home::new();
    let _bot = home.play("blockgames 2048 --host --bot --name ann");
    home.play("blockgames join --name bob").wait_for("with ann's bot");
    let mut eve = home.play("blockgames tetris --host --name eve");
    let _bot = home.play("blockgames join eve --bot --name cy");
    eve.wait_for("cy's bot");
}
