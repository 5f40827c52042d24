//! What every game must obey, checked on seeded random play.

use jiff::Timestamp;

use super::{
    ActionOf, Deal, Game, Header, Origin, Outcome, Random, Record, Rules, Setup, Timeline,
};

const SEEDS: u64 = 12;
const ACTIONS: usize = 1500;

pub fn header<G: Rules>(setup: &G::Setup, seed: u64) -> Header {
    Header {
        game: G::NAME,
        rules: G::VERSION,
        seed,
        deal: Deal::Chosen(seed),
        origin: Origin::Player,
        started: Timestamp::UNIX_EPOCH,
        player: None,
        round: None,
        setup: setup.to_fields(),
    }
}

/// Checks each law on games of `setup` in which `choose` picks the actions.
pub fn check<G: Rules>(setup: &G::Setup, choose: impl Fn(&mut Random) -> ActionOf<G>) {
    for seed in 0..SEEDS {
        let mut random = Random::new(seed);
        let actions: Vec<_> = (0..ACTIONS).map(|_| choose(&mut random)).collect();
        let (timeline, turns) = play::<G>(setup, seed, &actions);
        assert_eq!(play::<G>(setup, seed, &actions).0.game(), timeline.game(), "determinism");
        record_round_trip(setup, seed, &timeline);
        exact_undo(timeline, &turns);
    }
}

/// Returns the timeline, and the game at the start and after each turn.
fn play<G: Rules>(
    setup: &G::Setup,
    seed: u64,
    actions: &[ActionOf<G>],
) -> (Timeline<G>, Vec<Game<G>>) {
    let mut timeline = Timeline::new(Game::new(setup, seed), &[]);
    let mut turns = vec![timeline.game().clone()];
    for &action in actions {
        let before = timeline.game().clone();
        match timeline.play(action, &mut |_, _| {}) {
            Outcome::Ignored => assert_eq!(timeline.game(), &before, "{action} was ignored"),
            Outcome::Changed => {}
            Outcome::TurnEnded => turns.push(timeline.game().clone()),
        }
    }
    (timeline, turns)
}

fn record_round_trip<G: Rules>(setup: &G::Setup, seed: u64, timeline: &Timeline<G>) {
    let header = header::<G>(setup, seed);
    let lines: String = timeline.played().iter().map(|action| format!("{action}\n")).collect();
    let record = Record::<G>::parse(format!("{header}{lines}").as_bytes()).unwrap();
    assert_eq!((&record.header, &record.setup, record.flaw), (&header, setup, None));
    assert_eq!(record.timeline().game(), timeline.game());
}

fn exact_undo<G: Rules>(mut timeline: Timeline<G>, turns: &[Game<G>]) {
    let end = timeline.game().clone();
    for earlier in turns.iter().rev().skip(1) {
        timeline.undo();
        assert_eq!(timeline.game(), earlier);
    }
    for later in turns.iter().skip(1).chain([&end]) {
        timeline.redo();
        assert_eq!(timeline.game(), later);
    }
}
