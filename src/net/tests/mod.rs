//! Hosts, guests and watchers on a simulated network, with a clock that the tests turn.

mod attention;
mod line;
mod lobby;
mod mutations;
mod network;
mod simulation;

use std::rc::Rc;

use tempfile::TempDir;

pub use self::network::Network;
use super::peer::Credentials;
use super::*;
use crate::engine::{Game, Name, Opponent, Rules, Side, Status};
use crate::play::{Handling, Millis, Player, State};
use crate::store::{Store, Stored, Summary};
use crate::tetris::{self, Goal, Mode, Move, Tetris};

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

fn versus() -> tetris::Setup {
    let goal = Goal::Versus(Opponent::Remote(name("anyone")));
    tetris::Setup { goal, ..tetris::Setup::standard(Mode::Versus) }
}

fn person<G: Stored>(called: &str, home: &TempDir) -> LocalPlayer<G> {
    let handling = Handling { das: 100, arr: 20, sdf: 20 };
    LocalPlayer {
        identity: Identity { name: name(called), is_bot: false },
        login: name(called),
        minds_absence: true,
        player: Rc::new(move || Player::person(handling)),
        store: Store::new(Some(home.path().into())),
    }
}

/// Ann hosts and Bob joins. Dropping either of them is the end of its process.
struct Office<G: Stored> {
    network: Network,
    homes: [TempDir; 2],
    players: [LocalPlayer<G>; 2],
    setup: G::Setup,
    seed: u64,
    first_to: u32,
    code: Option<Code>,
    host: Option<Host<G>>,
    guest: Option<Guest<G>>,
    watcher: Option<Watcher<G>>,
}

impl<G: Stored> Office<G> {
    fn new(setup: G::Setup, seed: u64, first_to: u32) -> Self {
        let homes = [(); 2].map(|()| TempDir::new().unwrap());
        Self {
            network: Network::new(10),
            players: [person("ann", &homes[0]), person("bob", &homes[1])],
            homes,
            setup,
            seed,
            first_to,
            code: None,
            host: None,
            guest: None,
            watcher: None,
        }
    }

    fn now(&self) -> Millis {
        self.network.now()
    }

    fn start_host(&mut self) {
        self.host = None;
        let player = self.players[0].clone();
        let mut config = HostConfig::new::<G>(player.identity, &self.setup, self.first_to);
        (config.seed, config.tcp) =
            (Some(self.seed), self.code.clone().map(|code| (String::new(), code)));
        config.take_up_unfinished(&player.store);
        self.host = Some(Host::new(player, config, self.network.listener(), self.now()));
    }

    fn start_guest(&mut self) {
        self.guest = None;
        let (player, transport) = (self.players[1].clone(), self.network.connector("bob"));
        self.guest = Some(Guest::new(player, self.host_info(), transport, self.now()));
    }

    fn start_watcher(&mut self) {
        let transport = self.network.connector("eve");
        self.watcher = Some(Watcher::new(name("eve"), self.host_info(), transport, self.now()));
    }

    fn host_info(&self) -> HostInfo {
        HostInfo {
            address: Address::Tcp(String::new()),
            code: self.code.clone(),
            peer: Credentials::OtherUser(name("ann"))
                .claiming(name("ann"))
                .played_by_bot(self.players[0].identity.is_bot),
            offer: self.host.as_ref().unwrap().offer(),
        }
    }

    fn host(&mut self) -> &mut Host<G> {
        self.host.as_mut().unwrap()
    }

    fn guest(&mut self) -> &mut Guest<G> {
        self.guest.as_mut().unwrap()
    }

    /// The host's, and then the guest's.
    fn sessions(&mut self) -> [Option<&mut Session<G>>; 2] {
        [
            self.host.as_mut().and_then(Host::session_mut),
            self.guest.as_mut().and_then(Guest::session_mut),
        ]
    }

    fn ann(&mut self) -> &mut Session<G> {
        self.host().session_mut().unwrap()
    }

    fn bob(&mut self) -> &mut Session<G> {
        self.guest().session_mut().unwrap()
    }

    fn obstacles(&mut self) -> [Option<Obstacle>; 2] {
        self.sessions().map(|session| session.unwrap().obstacle())
    }

    /// `None` for a side that has no round in play.
    fn states(&mut self) -> [Option<State>; 2] {
        self.sessions()
            .map(|session| session.filter(|it| it.series().is_in_round()).map(|it| it.play.state()))
    }

    fn games(&self, home: usize) -> Vec<Summary> {
        let mut notices = Vec::new();
        let games = Store::new(Some(self.homes[home].path().into())).games(&mut notices);
        assert_eq!(notices, [""; 0]);
        games
    }

    /// Goes to the next time at which anything is due, or to `limit`. As in the real loop, nobody
    /// is woken except by a deadline or an arrival.
    fn step(&mut self, limit: Millis) {
        let deadlines = [
            self.host.as_ref().and_then(Host::deadline),
            self.guest.as_ref().and_then(Guest::deadline),
            self.watcher.as_ref().and_then(Watcher::deadline),
            self.network.next_arrival(),
        ];
        let now = deadlines.into_iter().flatten().fold(limit, Millis::min).max(self.now());
        self.network.set_time(now);
        self.host.iter_mut().for_each(|host| host.advance(now));
        self.guest.iter_mut().for_each(|guest| guest.advance(now));
        self.watcher.iter_mut().for_each(|watcher| watcher.advance(now));
    }

    fn pass(&mut self, millis: Millis) -> &mut Self {
        let end = self.now() + millis;
        // As in the app, what a player has just done takes effect at once.
        self.step(self.now());
        while self.now() < end {
            self.step(end);
        }
        self
    }

    /// Both have pressed Enter, and the countdown has run out.
    fn in_play(mut self) -> Self {
        self.start_host();
        self.start_guest();
        self.guest().confirm();
        self.pass(100).host().confirm();
        assert_eq!(self.pass(3100).states(), [Some(State::Running); 2]);
        self
    }
}

/// Why a link has broken off, if it has.
fn error_of(phase: LinkPhase) -> Option<LinkError> {
    match phase {
        LinkPhase::Failed(error) | LinkPhase::Listening { error: Some(error), .. } => {
            Some(error.clone())
        }
        _ => None,
    }
}

impl Session<Tetris> {
    fn press(&mut self, step: Move) {
        self.play.press(Side::Player, step);
    }
}

impl Office<Tetris> {
    fn versus() -> Self {
        Self::new(versus(), 1, 1)
    }

    /// Bob drops pieces until he tops out, while Ann only shows that she is there.
    fn bob_loses(&mut self) {
        while self.bob().series().is_in_round() {
            self.bob().press(Move::HardDrop);
            self.ann().press(Move::LeftWall);
            self.pass(200);
        }
        assert_eq!(self.pass(100).ann().play.game().status(), Status::Won);
    }
}
