//! Names in any script, logins of any shape, and the commands that are printed with them.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::net::UnixStream;

use crate::harness::*;
use crate::together::{PATIENT, begin, socket_paths};

const HOST_RACE: &str = "blockgames 2048 --host --goal 16 --seed 1";

/// The command that a host's screen shows, as it would be copied.
#[track_caller]
fn shown_command(host: &mut Terminal) -> String {
    host.wait_for("quit");
    let screen = host.screen().0;
    let start = screen.find("blockgames join").unwrap();
    screen[start..].split(['│', '\n']).next().unwrap().trim().into()
}

/// A command line that has a shell read `command` as if it had been pasted.
fn pasted(home: &Home, shell: &str, command: &str) -> String {
    home.write("pasted", format!("exec {command}\n"));
    // As zsh always does, bash then refuses a pattern that fits no file.
    format!("{shell} {} pasted", if shell == "bash" { "-O failglob" } else { "" })
}

/// The guest, who is called `typed`, wins a race against `home`, whose screen calls them `shown`.
#[track_caller]
fn lose_a_race(home: &Home, typed: &str, shown: &str) {
    let guests = Home::with_config(PATIENT);
    let mut host = home.play(&format!("{HOST_RACE} --listen 0 --name ann"));
    let mut guest = guests.play(&format!("{} --name \"{typed}\"", shown_command(&mut host)));
    begin(&mut host, &mut guest, &format!("{shown} (127.0.0.1)"));
    guest.wait_for_toast("starting");
    guest.wait_until("the start", |screen| screen.has("slide") && !screen.has("starting"));
    guest.send("asdwasdwasdwa");
    host.wait_until("the tally", |screen| screen.has("All time") && screen.has(shown));
    host.quit();
    guest.quit();
}

/// The start of a command line under which the system gives this login, which is also
/// left in the file `login`.
fn logged_in_as(home: &Home, login: &[u8]) -> String {
    home.write("login", login);
    let login = String::from_iter(login.iter().map(|byte| format!("\\x{byte:02x}")));
    home.preloading(&format!(
        r#"#include <pwd.h>
        int getpwuid_r(uid_t id, struct passwd *user, char *room, size_t size, struct passwd **found) {{
            *user = (struct passwd) {{ .pw_name = "{login}", .pw_uid = id }};
            *found = user;
            return 0;
        }}"#
    ))
}

/// The column at which a terminal shows the last `mark` of each row that has one.
fn columns_of(mark: &str, text: &str) -> Vec<u16> {
    let column = |(before, _): (&str, _)| {
        let mut terminal = vt100::Parser::new(1.try_into().unwrap(), 200.try_into().unwrap(), 0);
        terminal.process(before.as_bytes());
        terminal.screen().cursor_position().1
    };
    text.lines().filter_map(|row| row.rsplit_once(mark)).map(column).collect()
}

#[test]
fn a_host_is_found_by_a_name_in_any_script_however_it_is_typed() {
    let cases = [
        ("प्रिया शर्मा", "प्रिया शर्मा", "प्रिया\u{a0}शर्मा"),
        ("น้ำ", "น้ำ", "น้ำ\u{200b}"),
        ("தமிழ்", "தமிழ்", "தமிழ்"),
        ("علی\u{200c}رضا", "علی\u{200c}رضا", "علی\u{200c}رضا"),
        ("Jose\u{301}", "José", "JOSÉ"),
        ("José", "José", "jose\u{301}"),
        ("O’Neil", "O'Neil", "o’neil"),
        ("山田\u{3000}太郎", "山田 太郎", "山田\u{3000}太郎"),
        ("ｼﾞｮﾝ･ｽﾐｽ", "ジョン・スミス", "ジョン・スミス"),
    ];
    for (typed, shown, asked_for) in cases {
        let home = Home::new();
        let _host = home.play(&format!("{HOST_RACE} --name '{typed}'"));
        home.play(&format!("blockgames join '{asked_for}'")).wait_for(&format!("with {shown} ("));
    }
}

#[test]
fn what_is_no_name_is_refused_with_its_cause() {
    let home = Home::new();
    let cases = [
        ("a\x1b[2J", "this has U+001B"),
        ("a\u{202e}b", "this has U+202E"),
        ("\u{301}\u{302}", "must begin with a letter"),
        ("\u{93e}", "must begin with a letter"),
        (&"山".repeat(17), "at most 32 columns"),
    ];
    for (name, cause) in cases {
        for command in ["join", "tetris --host", "tetris --two-players"] {
            let refusal = home.refusal(&format!("blockgames {command} --name '{name}'"), 2);
            assert_has(&refusal, cause);
            assert!(!refusal.contains(['\x1b', '\u{202e}']), "{refusal:?}");
        }
    }
}

#[test]
fn the_scores_have_one_row_for_each_person_and_their_columns_line_up() {
    let home = Home::with_config(PATIENT);
    let guests =
        [("Jose\u{301}", "José"), ("José", "José"), ("山田太郎", "山田太郎"), ("น้ำ", "น้ำ")];
    for (typed, shown) in guests {
        lose_a_race(&home, typed, shown);
    }
    let mut names: Vec<_> = home.games().iter().map(|game| game["remote"].to_string()).collect();
    names.sort();
    assert_eq!(names, ["\"José\"", "\"José\"", "\"น้ำ\"", "\"山田太郎\""]);

    let report = home.stdout("blockgames scores");
    let (matches, recent) = report.split_once("RECENT").unwrap();
    assert_eq!(columns_of("0-", matches), [47; 3], "{report}");
    assert_eq!(columns_of(" lost ", recent), [37; 4], "{report}");
}

#[test]
fn a_list_of_games_lines_up_and_each_command_keeps_the_guests_flags() {
    let home = Home::new();
    let mut hosts = ["山田太郎", "น้ำ", "-x", "Anne-Marie O'Neil of Accounts"]
        .map(|name| home.play(&format!("{HOST_RACE} \"--name={name}\"")));
    let list = home.stdout("blockgames join --watch '--name=-e v'");
    assert_eq!(columns_of("A 4x4 race", &list), [73; 4], "{list}");
    for (row, host) in list.lines().skip(1).zip(hosts.iter_mut().rev()) {
        let _watcher = home.play(&pasted(&home, "sh", row.split_once("A 4x4").unwrap().0));
        host.wait_until("the watcher", |it| it.has("-e v (") && it.has("asks to watch"));
    }
}

#[test]
fn a_login_becomes_the_nearest_name() {
    let cases: [(&[u8], &str); 9] = [
        (b"CORP\\ann", "ann"),
        (b"CORP+ann", "ann"),
        (b"ann.lee@engineering.emea.corp.example", "ann.lee"),
        (b"ann@corp.example", "ann@corp.example"),
        ("CORP\\Jose\u{301}".as_bytes(), "José"),
        (b"desk$", "desk"),
        (b"ann+games\x1b", "ann-games"),
        (b"Jos\xe9", "Jos"),
        (b"abcdefghijklmnopqrstuvwxyz0123456789", "abcdefghijklmnopqrstuvwxyz012345"),
    ];
    for (login, name) in cases {
        let home = Home::new();
        let logged_in = logged_in_as(&home, login);
        let mut host = home.play(&format!("{logged_in} {HOST_RACE}"));
        assert_eq!(shown_command(&mut host), format!("blockgames join {name}"));
        let _guest =
            home.play(&format!("{logged_in} blockgames join \"$(cat login | tr -d '\\351')\""));
        host.wait_for(&format!(" {name} asks to play"));
    }
}

#[test]
fn the_command_on_a_hosts_screen_can_be_pasted_and_added_to() {
    let mut flags = vec![
        "--name=-x",
        "--name=--watch",
        "--name \"Ann O'Neil\"",
        "--name 'علاء سلامة'",
        "--name प्रिया",
        "--name @ann",
        "--name 7777",
        "--name 127.0.0.1",
        "--listen 0 --code=-x",
        "--listen 0 --code 'red fox'",
    ];
    if std::net::TcpListener::bind("[::1]:0").is_ok() {
        flags.push("--listen '[::1]:0'");
    }
    for (flags, shell) in flags.iter().flat_map(|flags| [(flags, "sh"), (flags, "bash")]) {
        let home = Home::new();
        let mut host = home.play(&format!("{HOST_RACE} {flags}"));
        let command = shown_command(&mut host) + " --name bob";
        let _guest = home.play(&pasted(&home, shell, &command));
        host.wait_until(&command, |screen| screen.has("bob (") && screen.has("asks to play"));
    }
}

#[test]
fn the_link_gives_an_older_release_a_name_that_it_reads() {
    let home = Home::new();
    let mut host = home.play(&format!("{HOST_RACE} --name น้ำ"));
    let mut link = UnixStream::connect(&socket_paths(&home)[0]).unwrap();
    let lines = BufReader::new(link.try_clone().unwrap()).lines().map(Result::unwrap);
    let mut messages = lines.filter_map(|line| serde_json::from_str::<Value>(&line).ok());

    writeln!(link, "blockgames link 1\n{}", json!({"hello": {"code": null}})).unwrap();
    let offer = &messages.next().unwrap()["offer"];
    assert_eq!([&offer["host"], &offer["full_name"]], ["นำ", "น้ำ"]);

    // A full name that this release refuses gives way to the other.
    let play = json!({"name": "bob", "full_name": "eve\x1b[2J", "ticket": 1, "heard": 0});
    writeln!(link, "{}", json!({"play": play})).unwrap();
    host.wait_for("bob (");
}
