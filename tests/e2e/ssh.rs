//! Through a real sshd, which each test starts on a loopback port with throwaway keys.
//!
//! It logs in as whoever runs the tests. For anyone but root, sshd can give out a terminal only if
//! /dev/pts is mounted for the group `tty`, as it usually is.

use std::fs;
use std::net::TcpListener;
use std::process::Child;

use crate::harness::*;
use crate::together;

const SSH: &str = "ssh -F ssh_config";

struct Server<'a> {
    home: &'a Home,
    sshd: Child,
}

impl<'a> Server<'a> {
    fn start(home: &'a Home) -> Self {
        for key in ["host_key", "user_key"] {
            home.stdout(&format!("ssh-keygen -q -t ed25519 -N '' -f {key}"));
        }
        if rustix::process::geteuid().is_root() {
            // Root's sshd insists on it, and only the system's own service makes it.
            fs::create_dir_all("/run/sshd").unwrap();
        }
        eventually("a port that stays free", || Self::listen(home))
    }

    /// `None` if another program took the port first.
    fn listen(home: &'a Home) -> Option<Self> {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        write_configs(home, port);
        home.write("sshd.log", "");
        let sshd = home.command("/usr/sbin/sshd -D -f sshd_config -e 2>sshd.log").spawn().unwrap();
        let mut server = Self { home, sshd };
        eventually("sshd", || {
            let has_ended = server.sshd.try_wait().unwrap().is_some();
            let log = home.read("sshd.log");
            assert!(!has_ended || log.contains("already in use"), "{log}");
            (has_ended || log.contains("Server listening")).then_some(!has_ended)
        })
        .then_some(server)
    }

    /// The client's terminal once it shows a frame, and the process at the far end.
    #[track_caller]
    fn play(&self, line: &str) -> (Terminal, Process) {
        let remote = format!("echo \\$\\$ >~/remote.pid; exec {line}");
        let mut client = self.home.open(&format!("{SSH} -t box \"{remote}\""));
        client.wait_for("quit");
        (client, self.home.process_in("remote.pid"))
    }
}

impl Drop for Server<'_> {
    fn drop(&mut self) {
        _ = self.sshd.kill();
        _ = self.sshd.wait();
        // Shown only if the test fails.
        println!("{}", self.home.read("sshd.log"));
    }
}

fn write_configs(home: &Home, port: u16) {
    let [host_key, user_key, known_hosts] =
        ["host_key", "user_key", "known_hosts"].map(|name| home.path(name).display().to_string());
    let environment =
        home.environment().map(|(name, value)| format!("\"{name}={value}\"")).join(" ");
    let server = format!(
        "ListenAddress 127.0.0.1:{port}
        HostKey {host_key}
        AuthorizedKeysFile {user_key}.pub
        AuthenticationMethods publickey
        StrictModes no
        PermitUserRC no
        PidFile none
        SetEnv {environment}\n"
    );
    let client = format!(
        "HostName 127.0.0.1
        Port {port}
        IdentityFile {user_key}
        IdentitiesOnly yes
        BatchMode yes
        HostKeyAlias box
        UserKnownHostsFile {known_hosts}\n"
    );
    home.write("sshd_config", server);
    home.write("ssh_config", client);
    home.write("known_hosts", format!("box {}", home.read("host_key.pub")));
}

#[test]
#[ignore = "needs sshd"]
fn a_game_plays_follows_a_resize_and_restores_the_local_terminal() {
    let home = Home::new();
    let server = Server::start(&home);
    let (mut client, _game) = server.play(ROOMY_2048);
    client.send([keys::LEFT, keys::DOWN].concat());
    client.wait_for_figure("MOVES", 2);
    client.resize((19, 24));
    client.wait_for("needs 20x5");
    client.send(keys::CTRL_C);
    assert_eq!(client.wait_for_exit(), Some(0));
    client.assert_restored();
    assert_eq!(home.moves(), "L D");
}

#[test]
#[ignore = "needs sshd"]
fn without_dash_t_the_remedy_is_named() {
    let home = Home::new();
    let _server = Server::start(&home);
    assert_has(&home.refusal(&format!("{SSH} box blockgames 2048"), 1), "ssh -t");
    assert_eq!(home.run(&format!("{SSH} box blockgames scores --json")).stdout, "[]\n");
}

#[test]
#[ignore = "needs sshd"]
fn after_a_dropped_connection_the_same_command_resumes() {
    again_if_late(|| {
        let home = Home::new();
        let server = Server::start(&home);
        let (mut client, game) = server.play(SLOW_TETRIS);
        client.send("a");
        client.wait_for_piece('O', 3);
        client.process.signal(Signal::KILL);
        game.wait_until_gone();

        let (mut client, _game) = server.play(SLOW_TETRIS);
        client.wait_for("resumed");
        client.send("pa");
        client.wait_for_piece('O', 2);
        client.quit();
        assert_eq!(home.moves(), "L L");
    });
}

#[test]
#[ignore = "needs sshd"]
fn a_game_behind_a_silent_link_is_left_alone_until_the_link_drops() {
    let home = Home::new();
    let server = Server::start(&home);
    let (mut silent, game) = server.play(ROOMY_2048);
    silent.send("as");
    silent.wait_for_figure("MOVES", 2);
    silent.process.signal(Signal::STOP);

    let (mut second, _game) = server.play(ROOMY_2048);
    second.wait_for_figure("MOVES", 0);
    second.quit();
    silent.process.signal(Signal::KILL);
    game.wait_until_gone();
    let (mut third, _game) = server.play(ROOMY_2048);
    third.wait_for_figure("MOVES", 2);
}

#[test]
#[ignore = "needs sshd and tmux"]
fn in_tmux_a_game_outlives_its_connection() {
    let home = Home::new();
    let server = Server::start(&home);
    let tmux = "tmux -S ~/tmux.socket -f /dev/null new -A -s work blockgames 2048 --seed 1";
    let (mut client, tmux_client) = server.play(tmux);
    home.stdout("tmux -S tmux.socket display -p '#{pid}' >tmux.pid");
    let _tmux_server = home.process_in("tmux.pid");
    client.send("asd?");
    client.wait_for("close");
    client.process.signal(Signal::KILL);
    tmux_client.wait_until_gone();

    let mut client = home.open(&format!("{SSH} -t box \"{tmux}\""));
    client.wait_for("close");
    client.quit();
    assert_eq!(home.games().len(), 1);
}

#[test]
#[ignore = "needs sshd"]
fn a_colleague_joins_over_ssh_and_a_dropped_link_loses_nothing() {
    again_if_late(|| {
        let home = Home::with_config(together::PATIENT);
        let server = Server::start(&home);
        let mut host = home.play(&format!("{} --name ann", together::HOST_TETRIS));
        let (mut guest, game) = server.play("blockgames join --name bob");
        together::begin(&mut host, &mut guest, ")");
        guest.wait_for("0:01");
        drop(guest);
        game.wait_until_gone();
        host.wait_for("bob has gone");

        let (mut guest, _game) = server.play("blockgames join --name bob");
        guest.wait_for("ann is waiting for you");
        guest.send("\r");
        together::guest_loses(&mut host, &mut guest);
        host.quit();
        guest.quit();
        together::assert_every_key_acted(&home);
        let mut results: Vec<_> =
            home.games().iter().map(|game| game["result"].to_string()).collect();
        results.sort();
        assert_eq!(results, ["\"lost\"", "\"won\""]);
    });
}
