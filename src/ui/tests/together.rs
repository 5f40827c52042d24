//! A host, a guest and a watcher, each with an app of their own, on a simulated network.

use super::manners::STEALTH;
use super::pictures::at_sizes;
use super::sizes::{DESKS, sizes};
use super::*;
use crate::engine::{Name, Opponent, Status};
use crate::net::tests::Network;
use crate::net::{HostConfig, HostInfo, Identity};
use crate::store::SaveState;
use crate::tetris::Goal;
use crate::ui::screens::{Meeting, Part};

const ANN: usize = 0;
const BOB: usize = 1;
const EVE: usize = 2;
const COMMAND: &str = "blockgames join ann";
const COUNTDOWN: Millis = 3100;

/// Ann hosts, Bob joins and Eve watches.
struct Office {
    desk: Desk,
    network: Network,
    host: HostInfo,
    people: Vec<Player>,
}

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

fn person(called: &str) -> Identity {
    Identity { name: name(called), is_bot: false }
}

impl Office {
    fn hosting<G: Stored>(desk: Desk, setup: G::Setup, first_to: u32) -> Self {
        let mut config = HostConfig::new::<G>(person("ann"), &setup, first_to);
        config.seed = Some(1);
        let (network, host) = (Network::new(10), Network::host_info(&config));
        let meeting = Meeting::Host(Box::new(config), COMMAND.into(), network.listener());
        let ann = desk.open(Destination::Together(Box::new(meeting)));
        Self { desk, network, host, people: vec![ann] }
    }

    fn tetris(desk: Desk, first_to: u32) -> Self {
        let goal = Goal::Versus(Opponent::Remote(name("ann")));
        let setup = crate::tetris::Setup { goal, ..crate::tetris::Setup::standard(Mode::Versus) };
        Self::hosting::<Tetris>(desk, setup, first_to)
    }

    /// A race to 8.
    fn race(desk: Desk) -> Self {
        let goal = crate::twenty48::parse_goal("8").unwrap();
        let setup =
            crate::twenty48::Setup { goal, remote: Some(name("ann")), ..Default::default() };
        Self::hosting::<Twenty48>(desk, setup, 1)
    }

    fn arrive(&mut self, user: &'static str, part: Part) -> &mut Self {
        let (first, network) = (Destination::visit(self.host.clone(), part), self.network.clone());
        let now = network.now();
        let mut person = self.desk.open_with(self.desk.home(), first, |env| {
            env.connect = Box::new(move |_| network.connector(user));
        });
        person.now = now;
        self.people.push(person);
        self.pass(100)
    }

    fn bob_joins(&mut self) -> &mut Self {
        self.arrive("bob", Part::Guest(person("bob")))
    }

    fn eve_joins(&mut self) -> &mut Self {
        self.arrive("eve", Part::Guest(person("eve"))).pass(100)
    }

    fn eve_asks(&mut self) -> &mut Self {
        self.arrive("eve", Part::Watcher(name("eve")))
    }

    fn in_play(mut self) -> Self {
        self.bob_joins().keys(BOB, "Enter").keys(ANN, "Enter").pass(COUNTDOWN);
        self
    }

    fn watched(mut self) -> Self {
        self.eve_asks().keys(ANN, "y");
        self
    }

    /// As in the real loop, nobody is woken except by a deadline or an arrival.
    fn pass(&mut self, millis: Millis) -> &mut Self {
        let end = self.network.now() + millis;
        while self.network.now() < end {
            let deadlines = self.people.iter().filter_map(|person| person.app.deadline());
            let next = deadlines.chain(self.network.next_arrival()).fold(end, Millis::min);
            let now = next.max(self.network.now() + 1);
            self.network.set_time(now);
            for person in &mut self.people {
                person.now = now;
                person.wake();
            }
        }
        self
    }

    /// Presses keys, and leaves time for the others to hear of them.
    fn keys(&mut self, person: usize, names: &str) -> &mut Self {
        self.people[person].keys(names);
        self.pass(110)
    }

    /// With this seed, eleven pieces that are dropped where they spawn top out.
    fn bob_tops_out(&mut self) -> &mut Self {
        (0..13).for_each(|_| _ = self.keys(BOB, "Space"));
        self
    }

    fn at(&mut self, person: usize) -> &mut Player {
        &mut self.people[person]
    }
}

#[test]
fn a_guest_is_let_in_plays_and_loses() {
    let mut office = Office::tetris(MONOCHROME, 1);
    office.at(ANN).sees("Waiting for a player").sees("blockgames join ann");
    office.bob_joins().at(BOB).sees("Waiting to be let in");
    office.at(ANN).sees("bob asks to play").click("yes");
    office.pass(100).at(BOB).sees("ann is ready").click("Enter ready");
    office.pass(COUNTDOWN).bob_tops_out();
    office.at(ANN).sees("You win!").sees("rematch").keys("Esc").misses("You win!");
    office.at(BOB).sees("You lose");
    let results = [ANN, BOB].map(|person| office.at(person).games()[0].result);
    assert_eq!(results, [Status::Won, Status::Lost]);
}

#[test]
fn a_result_has_its_review_replay_and_share_and_the_link_outlasts_them() {
    let mut office = Office::tetris(MONOCHROME, 1).in_play();
    office.bob_tops_out().at(BOB).click("share").sees("Sent 0 to 0, 0 APM").keys("Esc");
    office.keys(BOB, "g").pass(30_000).at(BOB).sees("ACCURACY");
    office.keys(ANN, "o").pass(30_000).at(ANN).sees("end");
    office.keys(ANN, "Esc Enter").keys(BOB, "Esc").at(BOB).sees("ann is ready");
    office.keys(BOB, "Enter").pass(COUNTDOWN).keys(BOB, "Space");
    assert_eq!(office.at(BOB).games().len(), 2);
}

#[test]
fn no_screen_of_a_match_gives_it_away_in_stealth() {
    for_each_screen(STEALTH, |_, person, _| {
        // The command that a guest must type cannot be disguised.
        if !person.text().contains("blockgames join") {
            person.gives_nothing_away();
        }
    });
}

#[test]
fn a_guest_who_is_refused_is_told_so() {
    let mut office = Office::tetris(MONOCHROME, 1);
    office.bob_joins().keys(ANN, "Esc").at(BOB).sees("The host said no");
    office.at(ANN).sees("Waiting for a player");
}

#[test]
fn a_name_is_wrapped_and_centred_by_the_cells_that_it_takes() {
    // The first takes fewer cells than it has characters, and the second more than a span says.
    for (guest, cells) in [("น้ำผึ้ง ศรีสุข", 9), ("علاء سلامة", 10), ("山田太郎", 8)]
    {
        let mut office = Office::tetris(MONOCHROME, 1);
        office.arrive(guest, Part::Guest(person(guest)));
        let frame = office.at(ANN).frame();
        let columns_of = |symbol| {
            let cells = frame.area.positions().filter(|&at| frame[at].symbol() == symbol);
            cells.map(|at| at.x).collect::<Vec<_>>()
        };
        let width = columns_of("╮")[0] - columns_of("╭")[0];
        assert_eq!(usize::from(width), cells + " asks to play.".len() + 5, "{guest}");
        office.at(ANN).sees(" asks to play.");
    }
}

#[test]
fn rounds_add_up_to_a_match() {
    let mut office = Office::tetris(MONOCHROME, 2).in_play();
    office.bob_tops_out().at(ANN).sees("You win the round").sees("1-0").sees("First to 2");
    office.keys(BOB, "Enter").at(ANN).sees("bob is ready");
    office.keys(ANN, "Enter").pass(COUNTDOWN).bob_tops_out().at(BOB).sees("You lose the match");
}

#[test]
fn the_boss_key_pauses_both_and_keeps_the_link() {
    let mut office = Office::tetris(MONOCHROME, 1).in_play();
    office.keys(BOB, "Tab").pass(60_000).at(BOB).sees("Compiling");
    office.at(ANN).sees("bob is away");
    office.keys(BOB, "Tab").at(BOB).sees("ann is waiting for you");
    office.keys(BOB, "Enter").pass(COUNTDOWN).at(ANN).misses("Paused");
}

#[test]
fn nobody_gets_help_in_a_match() {
    let mut office = Office::tetris(MONOCHROME, 1).in_play();
    office.keys(BOB, "Space i u b").at(BOB).sees("No help in a match").misses("[]");
    assert!(!office.at(BOB).games()[0].assisted);
}

#[test]
fn a_race_is_won_by_making_the_goal() {
    let mut office = Office::race(MONOCHROME).in_play();
    office.keys(BOB, "Left Down Right Down Left Down Right Down");
    office.at(BOB).sees("You win!");
    office.at(ANN).sees("You lose");
}

#[test]
fn a_watcher_follows_the_round_and_can_look_back() {
    let mut office = Office::tetris(MONOCHROME, 1).in_play();
    office.eve_asks().keys(ANN, "Enter").at(ANN).sees("eve asks to watch");
    office.keys(ANN, "y").keys(ANN, "Space").keys(BOB, "Space");
    let blocks = |office: &mut Office| {
        let cells = office.at(EVE).frame().content;
        cells.iter().filter(|cell| cell.modifier.contains(Modifier::REVERSED)).count()
    };
    let live = blocks(&mut office);
    assert!(blocks(office.keys(EVE, "Home")) < live);
    assert_eq!(blocks(office.keys(EVE, "End")), live);
    office.bob_tops_out().at(EVE).sees("ANN").sees("ann wins!");
}

#[test]
fn a_host_plays_alone_is_told_of_a_caller_in_one_line_and_keeps_that_game() {
    for accept in ["y", "Enter"] {
        let mut office = Office::tetris(MONOCHROME, 1);
        office.keys(ANN, "Enter Left Space").at(ANN).sees("MARATHON");
        assert!(!office.at(ANN).app.take_bell());
        office.bob_joins().keys(BOB, "Enter").at(ANN).sees("bob asks to play").misses("Paused");
        assert!(office.at(ANN).app.take_bell() && !office.pass(2000).at(ANN).app.take_bell());
        office.keys(ANN, "Right Space").keys(ANN, accept).pass(COUNTDOWN).at(ANN).sees("BOB");
        let [solo] = &office.at(ANN).games()[..] else { panic!("not one game") };
        assert_eq!((solo.outcome(), solo.pieces), ("saved", Some(2)));
        assert!(!office.at(ANN).app.take_bell());
    }
}

#[test]
fn a_call_is_answered_on_any_screen_whose_own_keys_come_first() {
    let mut office = Office::tetris(MONOCHROME, 1);
    office.keys(ANN, "m").at(ANN).sees("hosting");
    office.bob_joins().keys(ANN, "End Enter").at(ANN).sees("SETTINGS").sees("bob asks to play");
    office.at(ANN).resize(24, 12).click("n no");
    office.pass(100).at(BOB).sees("The host said no");
    office.eve_joins().at(ANN).click("y yes");
    office.pass(100).at(EVE).sees("ann is ready");
}

#[test]
fn behind_the_boss_screen_no_bell_rings_and_the_caller_is_told_that_the_host_is_away() {
    let mut office = Office::tetris(MONOCHROME, 1);
    office.keys(ANN, "Enter Tab").bob_joins().pass(1000).at(BOB).sees("ann is away");
    office.keys(ANN, "y").at(ANN).sees("Compiling").misses("bob");
    assert!(!office.at(ANN).app.take_bell());
    office.keys(ANN, "Tab").at(ANN).sees("bob asks to play");
    office.at(BOB).sees("Waiting to be let in");
}

#[test]
fn the_bell_rings_when_an_opponent_is_back() {
    let mut office = Office::tetris(MONOCHROME, 1).in_play();
    office.at(ANN).app.take_bell();
    assert!(!office.keys(BOB, "p").pass(60_000).at(ANN).app.take_bell());
    assert!(office.keys(BOB, "Enter").at(ANN).app.take_bell());
}

#[test]
fn a_third_person_watches_in_line_and_changes_places_with_the_guest() {
    let mut office = Office::tetris(MONOCHROME, 1).in_play();
    office
        .eve_joins()
        .bob_tops_out()
        .at(ANN)
        .sees("You win!")
        .sees("eve is in line, and asks to watch");
    office.keys(ANN, "y").at(EVE).sees("ann wins!").sees("In line");
    office.at(ANN).sees("All time 1-0 vs bob").click("give seat");
    office.pass(1000).at(EVE).sees("ann is ready");
    office.at(BOB).sees("Someone else has the seat");
    office.pass(2000).at(BOB).sees("EVE").sees("In line");
    office.at(ANN).misses("asks to watch");
}

#[test]
fn giving_away_the_seat_of_an_unfinished_match_or_leaving_it_is_asked_first() {
    let mut office = Office::tetris(MONOCHROME, 2).in_play();
    office.bob_tops_out().eve_joins().keys(ANN, "n r").at(ANN).misses("Let them in?");
    office.keys(BOB, "m").at(BOB).sees("Leave the match?").sees("ann at 0-1");
    office.keys(ANN, "r").at(ANN).sees("That ends the match with bob at 1-0").keys("Esc");
    office.keys(BOB, "Enter").at(BOB).sees("Tetris vs ann").sees("0-1");
    office.keys(ANN, "m").at(ANN).sees("eve asks to play").keys("n");
    office.keys(BOB, "Home Enter").pass(1000).at(ANN).sees("bob is back");
    office.keys(ANN, "y Enter").keys(BOB, "Enter").pass(COUNTDOWN).bob_tops_out();
    office.at(ANN).sees("You win the match").sees("2-0").sees("All time 1-0 vs bob").misses("left");
}

#[test]
fn a_pane_that_has_lost_the_focus_says_so() {
    let mut office = Office::tetris(MONOCHROME, 1).in_play();
    office.at(BOB).app.handle(TerminalEvent::FocusLost);
    office.pass(100).at(BOB).sees("This pane lost the focus");
}

#[test]
fn a_hosts_command_can_be_read_whole_in_the_smallest_panes() {
    let command = "blockgames join desk.example:7777 --code 4821-0937-5566";
    let config = HostConfig::new::<Twenty48>(person("ann"), &Default::default(), 1);
    let meeting = Meeting::Host(Box::new(config), command.into(), Network::new(10).listener());
    let mut ann = MONOCHROME.open(Destination::Together(Box::new(meeting)));
    let squeezed = |text: &str| text.replace([' ', '\n', '│'], "");
    for (width, height) in (15..40).flat_map(|width| (4..14).map(move |height| (width, height))) {
        let text = ann.resize(width, height).text();
        assert!(squeezed(&text).contains(&squeezed(command)), "{width}x{height}\n{text}");
    }
}

#[test]
fn a_race_shows_its_goal_and_then_the_score_to_pass() {
    let setup = crate::twenty48::Setup::race("3".parse().unwrap(), name("ann"));
    let mut office = Office::hosting::<Twenty48>(MONOCHROME, setup, 1).in_play();
    office.at(ANN).resize(24, 12).sees("YOU 2/128");
    (0..30).for_each(|_| _ = office.keys(BOB, "Left Up Right Down"));
    office.at(BOB).sees("You are stuck: ann must pass");
    office.at(ANN).resize(80, 24).sees("bob is stuck: pass").misses("You win");

    office.keys(BOB, "Tab").at(ANN).misses("Paused");
    office.people.truncate(1);
    office.keys(ANN, "p").at(ANN).sees("bob has gone");
    office.keys(ANN, "Enter").pass(COUNTDOWN);
    (0..30).for_each(|_| _ = office.keys(ANN, "Left Down Right Down Up"));
    assert_eq!(
        office.at(ANN).games()[0].state,
        SaveState::Finished,
        "the stuck side holds nobody up"
    );
}

/// Calls `check` with a name for each screen of a match, the person who sees it, and words in it.
fn for_each_screen(desk: Desk, mut check: impl FnMut(&str, &mut Player, &str)) {
    let mut office = Office::tetris(desk, 2);
    check("lobby", office.at(ANN), "waiting");
    check("joining", office.bob_joins().at(BOB), "joining");
    check("request", office.at(ANN), "let them in");
    office.keys(ANN, "Enter");
    check("ready", office.at(BOB), "ready");
    let mut office = Office::tetris(desk, 2).in_play().watched();
    check("watching", office.keys(ANN, "Space").keys(BOB, "Left Space").at(EVE), "sent");
    check("paused", office.keys(BOB, "p").at(ANN), "bob is away");
    let mut office = Office::tetris(desk, 2).in_play();
    check("result", office.bob_tops_out().at(ANN), "enter ready");
    check("playing", Office::tetris(desk, 2).in_play().keys(BOB, "Space").at(ANN), "sent");
    let mut office = Office::tetris(desk, 2);
    check("called", office.keys(ANN, "Enter").bob_joins().at(ANN), "y yes");
    let mut office = Office::tetris(desk, 2).in_play();
    check("in line", office.eve_joins().at(EVE), "in line");
    check("leaving", office.keys(BOB, "Space m").at(BOB), "leave the match");
    check("racing", Office::race(desk).in_play().keys(BOB, "Down").at(ANN), "2");
}

#[test]
fn pictures() {
    let mut pictures = String::new();
    for_each_screen(COLOUR, |name, person, _| {
        pictures += &format!("{name} {}", at_sizes(person, &[(24, 12), (80, 24)]));
    });
    insta::assert_snapshot!(pictures);
}

#[test]
fn every_screen_says_its_piece_at_every_size_that_the_game_fits() {
    for (desk, lowest) in DESKS.into_iter().zip([12, 23, 12, 23, 12]) {
        for_each_screen(desk, |name, person, words| {
            // A pane that is too small pauses the match, so those sizes come last.
            let (fitting, small): (Vec<_>, Vec<_>) =
                sizes((24, lowest)).into_iter().partition(|size| size.0 >= 24 && size.1 >= lowest);
            for (width, height) in fitting.into_iter().step_by(3) {
                let text = person.resize(width, height).text().to_lowercase();
                assert!(text.contains(words), "{name} at {width}x{height}\n{text}");
                assert!(desk.glyphs == Glyphs::Unicode || text.is_ascii(), "{name}\n{text}");
            }
            small.into_iter().for_each(|(width, height)| _ = person.resize(width, height).frame());
            person.resize(80, 24);
        });
    }
}
