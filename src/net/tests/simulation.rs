//! Whole matches over a link with delay, stalls, cuts and restarts of either process.
//!
//! `MATCHES=10000 cargo test --bin blockgames every_match -- --nocapture` plays more of them.

use strum::VariantArray;

use super::*;
use crate::engine::{Random, Record};
use crate::play::{BotPlayer, Pause, Workers};
use crate::tetris::{Kind, Rotation, Sight};
use crate::twenty48::{self, Direction, Size, Twenty48, parse_goal};

const MATCHES: u64 = 36;
/// No match is so unlucky as to need this long.
const PATIENCE: Millis = 3_600_000;

/// A game whose rounds are short, and a player of it that needs no thought.
pub(super) trait Simulated: Stored {
    fn setup(random: &mut Random) -> Self::Setup;
    fn turn(sight: &Self::Sight, random: &mut Random) -> Vec<Self::Move>;
}

impl Simulated for Tetris {
    /// A well with a shaft at the right, and enough I pieces for some attacks.
    fn setup(random: &mut Random) -> tetris::Setup {
        let board = ["XXXXXXXXX."; 12].join("/").parse().ok();
        let setup = versus().at_level([1, 10, 19][random.below(3)]).unwrap();
        tetris::Setup { board, queue: "III"[random.below(3)..].parse().ok(), ..setup }
    }

    fn turn(sight: &Sight, random: &mut Random) -> Vec<Move> {
        let clockwise = Move::Rotate(Rotation::Clockwise);
        if sight.piece.kind == Kind::I && random.below(4) > 0 {
            return vec![clockwise, Move::RightWall, Move::HardDrop];
        }
        let steps = [Move::Left, Move::Right, Move::SoftDrop, Move::Hold, clockwise];
        vec![steps[random.below(steps.len())], Move::HardDrop]
    }
}

impl Simulated for Twenty48 {
    fn setup(random: &mut Random) -> twenty48::Setup {
        let goal = parse_goal(["16", "32", "128"][random.below(3)]).unwrap();
        let remote = Some(name("anyone"));
        twenty48::Setup { goal, remote, ..twenty48::Setup::fresh(Size::new(3).unwrap()) }
    }

    fn turn(_: &twenty48::Board, random: &mut Random) -> Vec<Direction> {
        let mut directions = Direction::VARIANTS.to_vec();
        random.shuffle(&mut directions);
        directions
    }
}

/// What the matches came to, which shows that the hard cases were among them.
#[derive(Debug, Default)]
struct Census {
    rounds: u64,
    draws: u64,
    rounds_with_garbage: u64,
    /// Rounds in which both sides ended before either had heard of the other.
    close_finishes: u64,
    stalls: u64,
    cuts: u64,
    restarts_in_play: u64,
}

/// Bots of one seed and pace play alike, and so end at about the same time.
fn seat_bot<G: Simulated>(player: &mut LocalPlayer<G>, seed: u64, pace: Millis) {
    (player.identity.is_bot, player.minds_absence) = (true, false);
    player.player = Rc::new(move || {
        let mut random = Random::new(seed);
        let plan = move |sight: &G::Sight| G::turn(sight, &mut random);
        Player::Bot(BotPlayer::new(&Workers::Inline, plan).at_pace(pace))
    });
}

impl<G: Simulated> Office<G> {
    fn at_random(random: &mut Random) -> Self {
        let mut office = Self::new(G::setup(random), random.word(), 1 + random.below(2) as u32);
        office.network.set_delays([(); 2].map(|()| 1 + random.below(300) as Millis));
        let (seed, pace) = (random.word(), 50 + random.below(200) as Millis);
        seat_bot(&mut office.players[0], seed, pace);
        match random.below(3) {
            // With gravity, unlike a bot.
            0 => {}
            1 => seat_bot(&mut office.players[1], seed, pace),
            _ => seat_bot(&mut office.players[1], random.word(), 50 + random.below(200) as Millis),
        }
        office
    }

    /// Does what the people at the two terminals would.
    fn attend(&mut self, random: &mut Random) {
        if error_of(self.guest().phase()).is_some() {
            // The host has no match for a guest that it never welcomed.
            let error = error_of(self.guest().phase()).unwrap();
            assert_eq!(error, LinkError::OtherGame);
            self.start_guest();
        }
        assert_eq!(error_of(self.host().phase()), None);
        for session in self.sessions().into_iter().flatten() {
            session.confirm();
            session.play.take_events();
        }
        let is_person = !self.players[1].identity.is_bot;
        if let [_, Some(session)] = self.sessions()
            && let Some(sight) = session.play.game().player().sight().filter(|_| is_person)
        {
            for step in G::turn(&sight, random) {
                session.play.press(Side::Player, step);
            }
        }
    }

    fn suffer(&mut self, random: &mut Random, census: &mut Census) {
        let is_in_play = self.states() == [Some(State::Running); 2];
        // Trouble comes mostly in play, or there would be little but countdowns.
        match random.below(if is_in_play { 25 } else { 400 }) {
            0 => {
                self.network.stall(random.below(2), random.below(6000) as Millis);
                census.stalls += 1;
            }
            1 => {
                self.network.cut([(); 2].map(|()| random.below(4) > 0));
                census.cuts += 1;
            }
            2 => {
                self.start_host();
                census.restarts_in_play += u64::from(is_in_play);
            }
            3 => {
                self.start_guest();
                census.restarts_in_play += u64::from(is_in_play);
            }
            4 => {
                if let Some(session) = &mut self.sessions()[random.below(2)] {
                    session.step_away(Pause::Asked);
                }
            }
            _ => {}
        }
    }

    /// Plays until both sides know who has won the match, and returns that as each sees it.
    fn play_out(&mut self, random: &mut Random, census: &mut Census) -> [Side; 2] {
        self.start_host();
        self.start_guest();
        let mut winners = [None; 2];
        loop {
            let until = self.now() + 50 + random.below(300) as Millis;
            while self.now() < until {
                self.step(until);
                for (winner, session) in winners.iter_mut().zip(self.sessions()) {
                    *winner = winner.or(session.and_then(|session| session.series().winner()));
                }
                if let [Some(host), Some(guest)] = winners {
                    return [host, guest];
                }
            }
            assert!(self.now() < PATIENCE, "the match never ends");
            self.attend(random);
            self.step(self.now());
            self.suffer(random, census);
        }
    }

    /// The final position of each round, from the records on disk, with the record's text.
    fn rounds(&self, home: usize) -> Vec<(Game<G>, String)> {
        let mut games = self.games(home);
        games.sort_by_key(|game| game.seed.clone());
        let read = |game: &Summary| {
            assert_eq!(game.state, crate::store::SaveState::Finished);
            let path = self.players[home].store.file_of(game).unwrap();
            // A field holds its opponent's name, in which alone the two records may differ.
            let text = std::fs::read_to_string(path).unwrap();
            let text = text.replace(&format!("remote: {}", game.remote.unwrap()), "remote: anyone");
            let record = Record::<G>::parse(text.as_bytes()).unwrap();
            assert_eq!(record.flaw, None);
            (record.timeline().game().clone(), text)
        };
        games.iter().map(read).collect()
    }
}

fn check_match<G: Simulated>(seed: u64, census: &mut Census) {
    let mut random = Random::new(seed);
    let mut office = Office::<G>::at_random(&mut random);
    let [host, guest] = office.play_out(&mut random, census);
    assert_eq!(host, guest.other());
    (office.host, office.guest) = (None, None);

    let (hosts, guests) = (office.rounds(0), office.rounds(1));
    assert_eq!(hosts.len(), guests.len());
    let wins = hosts.iter().filter(|(game, _)| game.status().seen_by(host) == Status::Won).count();
    assert_eq!(wins as u32, office.first_to);
    for ((game, text), (other, _)) in hosts.iter().zip(&guests) {
        assert_eq!(game.status(), other.status().seen_by(Side::Opponent));
        assert!(Side::BOTH.into_iter().all(|side| game.field(side) == other.field(side.other())));
        let has = |start| {
            let mut words = text.split_once("actions:").unwrap().1.split_whitespace();
            words.any(|word| Side::split_prefix(word).1.starts_with(start))
        };
        census.rounds += 1;
        census.draws += u64::from(game.status() == Status::Drawn);
        census.rounds_with_garbage += u64::from(has('G'));
        census.close_finishes += u64::from(!has('S'));
    }
}

/// Says which match it was, if one fails.
struct Blame(u64);

impl Drop for Blame {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("in the match of seed {}", self.0);
        }
    }
}

#[test]
fn every_match_ends_with_one_verdict_and_the_same_two_fields() {
    let matches = std::env::var("MATCHES").map_or(MATCHES, |count| count.parse().unwrap());
    let mut census = Census::default();
    for seed in 0..matches {
        let _blame = Blame(seed);
        match seed % 4 {
            0 => check_match::<Twenty48>(seed, &mut census),
            _ => check_match::<Tetris>(seed, &mut census),
        }
    }
    println!("{matches} matches: {census:?}");
    let Census {
        draws, rounds_with_garbage, close_finishes, stalls, cuts, restarts_in_play, ..
    } = census;
    let hard_cases = [draws, rounds_with_garbage, close_finishes, stalls, cuts, restarts_in_play];
    assert!(!hard_cases.contains(&0), "{census:?}");
}
