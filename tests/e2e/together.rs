//! Two real programs playing each other.

use std::collections::BTreeSet;
use std::fs;
use std::os::fd::AsRawFd;
use std::os::unix::fs::FileTypeExt;
use std::path::PathBuf;

use nix::errno::Errno;
use nix::sys::socket::{AddressFamily, SockFlag, SockType, UnixAddr, connect, socket};

use crate::harness::*;

/// On a busy machine a test may well leave the keys alone for a while.
pub const PATIENT: &str = "pause_when_idle = false";
pub const HOST_TETRIS: &str = "blockgames tetris --host --delay 60 --seed 1";
const DROPS_TO_LOSE: usize = 8;
/// Linux says "try again" of a full backlog, and macOS "connection refused".
const CONNECT_AS_ON_MACOS: &str = "
    #include <errno.h>
    #include <sys/syscall.h>
    #include <unistd.h>
    int connect(int handle, const void *address, unsigned length) {
        int outcome = syscall(SYS_connect, handle, address, length);
        if (outcome && errno == EAGAIN) errno = ECONNREFUSED;
        return outcome;
    }";

/// A command that finds the games that are hosted from `home`.
fn beside(home: &Home, line: &str) -> String {
    format!("BLOCKGAMES_SOCKETS={} {line}", home.path("").display())
}

pub fn socket_paths(home: &Home) -> Vec<PathBuf> {
    let entries = fs::read_dir(home.path("")).unwrap().flatten();
    entries.filter(|entry| entry.file_type().unwrap().is_socket()).map(|it| it.path()).collect()
}

fn sockets(home: &Home) -> usize {
    socket_paths(home).len()
}

/// Both press Enter, the host once it is asked about `guest_name`.
#[track_caller]
pub fn begin(host: &mut Terminal, guest: &mut Terminal, guest_name: &str) {
    guest.wait_for("ready");
    guest.send("\r");
    host.wait_for(&format!("{guest_name} asks to play"));
    host.send("\r");
}

/// The guest of [`HOST_TETRIS`] piles up pieces in the middle, with not a key to spare.
/// A rotation between hard drops shows that each is meant.
#[track_caller]
pub fn guest_loses(host: &mut Terminal, guest: &mut Terminal) {
    let clock = |guest: &Terminal| {
        let screen = guest.screen().0;
        let (minutes, seconds) =
            screen.split_once("TIME")?.1.split_whitespace().next()?.split_once(':')?;
        // A dialog may cover it, or a part of it.
        Some((minutes.parse::<u32>().ok()?, seconds.get(..2)?.parse::<u32>().ok()?))
    };
    // Keys count only once the clock runs. The host's output is taken too, or it would stall.
    let mut first = None;
    guest.wait("the clock to run", |guest| {
        host.let_pass(1);
        let now = clock(guest)?;
        (*first.get_or_insert(now) < now).then_some(())
    });
    guest.send("x ".repeat(DROPS_TO_LOSE));
    host.wait_for("You win");
    guest.wait_for("You lose");
}

/// Checks the records of [`guest_loses`], since a pile that lacks a rotation may top out as well.
#[track_caller]
pub fn assert_every_key_acted(home: &Home) {
    let count = |game: &Value| {
        let record = home.read(game["file"].as_str().unwrap()).replace('@', "");
        ["C", "X"].map(|action| record.split_whitespace().filter(|&word| word == action).count())
    };
    let counts: BTreeSet<_> = home.games().iter().map(count).collect();
    assert_eq!(counts, [[DROPS_TO_LOSE; 2]].into());
}

/// Asserts that each side's record has the other's field, and returns the two results.
#[track_caller]
fn results_of_mirrored_records(homes: [&Home; 2], names: [&str; 2]) -> [Value; 2] {
    let mut positions = homes.map(Home::position);
    let mut opponents = positions.each_mut().map(|position| {
        let position = position.as_object_mut().unwrap();
        position.remove("game");
        position.remove("opponent").unwrap()
    });
    opponents.reverse();
    for ((position, seen), name) in positions.iter().zip(&mut opponents).zip(names) {
        assert_eq!(seen.as_object_mut().unwrap().remove("name").unwrap(), name);
        assert_eq!(position, seen);
    }
    positions.map(|position| position["result"].clone())
}

#[test]
fn host_and_join_are_all_that_it_takes_and_a_killed_side_comes_back() {
    again_if_late(|| {
        let (anns, bobs) = (Home::with_config(PATIENT), Home::with_config(PATIENT));
        let (hosting, joining) =
            (format!("{HOST_TETRIS} --name ann"), beside(&anns, "blockgames join --name bob"));
        let mut ann = anns.play(&hosting);
        ann.wait_for("blockgames join ann");
        let mut bob = bobs.open_sized(&joining, (24, 12));
        let login = anns.stdout("id -nu");
        begin(&mut ann, &mut bob, &format!("bob ({})", login.trim()));
        bob.wait_for("0:01");

        bob.send("\t");
        ann.wait_for("bob is away");
        drop(bob);
        ann.wait_for("bob has gone");
        let mut bob = bobs.play(&joining);
        bob.wait_for("ann is waiting for you");
        bob.send("\r");
        ann.wait_for_no("Paused");

        drop(ann);
        bob.wait_for("ann has gone");
        let mut ann = anns.play(&hosting);
        ann.wait_for("bob is waiting for you");
        ann.send("\r");
        guest_loses(&mut ann, &mut bob);
        ann.quit();
        bob.quit();

        assert_eq!(results_of_mirrored_records([&anns, &bobs], ["ann", "bob"]), ["won", "lost"]);
        assert_every_key_acted(&anns);
        assert_eq!((anns.games().len(), bobs.games().len(), sockets(&anns)), (1, 1, 0));
        assert_has(&anns.stdout("blockgames scores"), "against bob");
    });
}

#[test]
fn with_mandatory_locks_a_guest_takes_over_from_one_that_still_runs_and_a_host_does_not() {
    let home = Home::with_config(PATIENT);
    let locks = home.preloading(include_str!("harness/locks.c"));
    let hosting = format!("{locks} blockgames 2048 --host --name ann");
    let joining = format!("{locks} blockgames join --name bob");
    let mut ann = home.play(&hosting);
    let mut bob = home.play(&joining);
    begin(&mut ann, &mut bob, ")");
    bob.wait_for_toast("starting");

    let mut bob_again = home.open(&joining);
    bob_again.wait_for("bob is in this match from another terminal");
    bob_again.send("r");
    bob.wait_for("You have rejoined from another terminal");
    bob_again.wait_for("ann is waiting for you");

    let mut second_host = home.play(&hosting);
    second_host.wait_for("A 4x4 race");
    assert_eq!(sockets(&home), 2);

    drop((second_host, ann));
    home.play(&hosting).wait_for("bob is away");
}

#[test]
fn a_match_that_began_on_a_failing_disk_can_be_rejoined_once_that_has_recovered() {
    let home = Home::with_config(PATIENT);
    // In some deals neither of the keys below moves a tile.
    let hosting = "blockgames 2048 --host --seed 1";
    let obstacle = format!("{}/matches", Home::DATA);
    home.write(&obstacle, "in the way");
    let mut ann = home.play(hosting);
    let mut bob = home.play("blockgames join --name bob");
    begin(&mut ann, &mut bob, ")");
    bob.wait_for_toast("starting");
    fs::remove_file(home.path(&obstacle)).unwrap();
    ann.wait("the host's file, which a move makes", |ann| {
        ann.send("as");
        ann.let_pass(100);
        home.run(&format!("ls {obstacle}")).stdout.contains(".host").then_some(())
    });
    drop(ann);
    home.play(hosting).wait_for("bob is");
}

#[test]
fn a_command_that_is_too_long_for_the_result_s_card_is_whole_under_it() {
    again_if_late(|| {
        let home = Home::with_config(PATIENT);
        let mut ann = home.play(&format!("{HOST_TETRIS} --name 'Annabel Lee'"));
        let mut bob = home.play("blockgames join --name bob");
        begin(&mut ann, &mut bob, ")");
        guest_loses(&mut ann, &mut bob);
        drop(bob);
        ann.wait_for("has gone");
        ann.wait_for("blockgames join \"Annabel Lee\"");
    });
}

#[test]
fn a_stopped_host_keeps_its_socket_where_a_full_backlog_refuses_and_a_dead_one_does_not() {
    let home = Home::new();
    let joining = format!("{} blockgames join", home.preloading(CONNECT_AS_ON_MACOS));
    let host = home.play(HOST_TETRIS);
    host.process.signal(Signal::STOP);
    eventually("the host to stop", || host.process.is_stopped().then_some(()));
    let address = UnixAddr::new(&socket_paths(&home)[0]).unwrap();
    let call = || {
        let flags = SockFlag::SOCK_NONBLOCK | SockFlag::SOCK_CLOEXEC;
        connect(socket(AddressFamily::Unix, SockType::Stream, flags, None)?.as_raw_fd(), &address)
    };
    assert_eq!(std::iter::repeat_with(call).find_map(Result::err), Some(Errno::EAGAIN));

    assert_has(&home.refusal(&joining, 1), "nobody is waiting");
    assert_eq!(sockets(&home), 1);
    drop(host);
    assert_has(&home.refusal(&joining, 1), "nobody is waiting");
    assert_eq!(sockets(&home), 0);
}

#[test]
fn a_race_over_tcp_needs_its_code_and_can_be_watched() {
    let (anns, bobs, eves) = (Home::with_config(PATIENT), Home::with_config(PATIENT), Home::new());
    let mut ann = anns.play("blockgames 2048 --host --goal 16 --seed 1 --listen 0 --name ann");
    ann.wait_for("--code");
    let screen = ann.screen().0;
    let command =
        screen[screen.find("blockgames join 127.0.0.1:").unwrap()..].split("  ").next().unwrap();
    let (without_code, _) = command.split_once(" --code").unwrap();
    assert_eq!(sockets(&anns), 0);
    assert_has(&bobs.refusal(without_code, 2), "needs --code");
    assert_has(&bobs.refusal(&format!("{without_code} --code 1234"), 1), "the code is wrong");

    let mut bob = bobs.play(&format!("{command} --name bob"));
    begin(&mut ann, &mut bob, "bob (127.0.0.1)");
    bob.wait_for_toast("starting");
    bob.wait_until("the start", |screen| screen.has("slide") && !screen.has("starting"));
    // This deal needs every one of these keys.
    bob.send("asdwasdwasdwa");
    ann.wait_for("You lose");
    bob.wait_for("You win");
    let mut eve = eves.play(&format!("{command} --watch --name eve"));
    ann.wait_for("eve (127.0.0.1) asks to watch");
    assert!(ann.screen().has("You lose"));
    ann.send("y");
    eve.wait_for("bob wins!");
    [ann, bob, eve].iter_mut().for_each(Terminal::quit);

    assert_eq!(results_of_mirrored_records([&anns, &bobs], ["ann", "bob"]), ["lost", "won"]);
    assert_eq!(bobs.moves(), "L D R U L D R U L D R U L @S");
    assert_eq!(eves.games().len(), 0);
}

#[test]
fn join_lists_several_games_passes_over_dead_ones_and_says_when_there_is_none() {
    let home = Home::new();
    assert_has(&home.refusal("blockgames join", 1), "nobody is waiting");
    let mut hosts = ["ann", "bob", "cy"].map(|name| {
        Some(home.play(&format!("blockgames tetris --host --first-to 3 --name {name}")))
    });
    hosts[2] = None;
    home.write("blockgames-0.sock", "not a socket");
    assert_eq!(sockets(&home), 3);
    let list = home.stdout("blockgames join");
    assert_has(&list, "There are 2 games");
    assert_has(&list, "blockgames join bob");
    assert_has(&list, "Tetris, first to 3");
    assert_eq!(sockets(&home), 2);
    let refusal = home.refusal("blockgames join cy", 1);
    assert_has(&refusal, "'cy' has no game waiting on this machine; try bob or ann");
}

#[test]
fn two_hosts_of_one_name_can_be_told_apart_and_a_full_game_has_a_line() {
    let home = Home::new();
    let mut tetris = home.play("blockgames tetris --host --level 5 --name ann");
    let _race = home.play("blockgames 2048 --host --goal 64 --name ann");
    let list = home.stdout("blockgames join Ann");
    assert_has(&list, "A 4x4 race to 64");
    let row = list.lines().find(|row| row.contains("Tetris, level 5")).unwrap();
    let command = row.trim().split("  ").next().unwrap();
    let mut guest = home.play(&format!("{command} --name bob"));
    begin(&mut tetris, &mut guest, ")");
    guest.wait_for("SENT");
    home.play(command).wait_for("In line");
}

#[test]
fn the_launcher_hosts_shows_who_is_waiting_and_joins() {
    let (anns, bobs) = (Home::new(), Home::new());
    let click = |terminal: &mut Terminal, text| {
        terminal.wait_for(text);
        let at = terminal.screen().find(text).unwrap();
        terminal.send(keys::drag(at, at));
    };
    let mut ann = anns.open_sized("blockgames", (100, 40));
    click(&mut ann, "Two players");
    ann.wait_for("Host Tetris");
    assert_eq!(sockets(&anns), 0);
    click(&mut ann, "Host Tetris");
    ann.wait_for("Waiting for a player");

    let mut bob = bobs.open_sized(&beside(&anns, "blockgames"), (100, 40));
    bob.wait_for("1 waiting");
    click(&mut bob, "Two players");
    click(&mut bob, "Join ");
    ann.wait_for("asks to play");
    click(&mut ann, "Esc no");
    bob.wait_for("The host said no");
    ann.send("m");
    ann.wait_for("hosting");
    bob.send("m");
    bob.wait_for("1 waiting");
    click(&mut ann, "Two players");
    click(&mut ann, "Esc stop");
    bob.wait_for_no("1 waiting");
    assert_eq!(sockets(&anns), 0);
}

#[test]
fn flags_that_do_not_go_together_are_refused() {
    let home = Home::new();
    let cases = [
        ("tetris --host --mode sprint", "leave --host out"),
        ("tetris --host --two-players", "cannot be used with"),
        ("tetris --host --opponent hard", "cannot be used with"),
        ("tetris --first-to 2", "--host"),
        ("tetris --two-players --first-to 2", "cannot be used with"),
        ("tetris --two-players --listen 7777", "cannot be used with"),
        ("tetris --two-players --code abc", "cannot be used with"),
        ("tetris --opponent easy --first-to 2", "cannot be used with"),
        ("tetris --opponent easy --name ann", "cannot be used with"),
        ("tetris --host --first-to 0", "from 1 to 99"),
        ("2048 --host --code abc", "--listen"),
        ("2048 --host --listen 70000", "give a port"),
        ("tetris --host --daily", "a rehearsal"),
        ("join --name 'a;b'", "a name is"),
        ("join ann --code abc", "ADDRESS:PORT"),
        ("join 7777", "needs --code"),
    ];
    for (flags, cause) in cases {
        assert_has(&home.refusal(&format!("blockgames {flags}"), 2), cause);
    }
}
