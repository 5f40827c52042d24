//! Makes `network.bin` from nothing, by temporal-difference learning in self-play:
//! `cargo test --release --features tune make_the_network -- --ignored`

mod learner;
mod practice;

use super::packed::Packed;
use crate::engine::Random;
use learner::Learner;
use practice::Practice;

const SEED: u64 = 1_000_000;
/// Many games are shuffled together, since the boards of one are too much alike to learn from.
const BATCH_MOVES: usize = 50_000;
/// The learning rate falls evenly from this to nothing.
const FIRST_RATE: f32 = 0.0006;

/// A board just after a push, and the risk of losing soon from there.
struct Example {
    board: Packed,
    risk: f32,
}

fn train(batches: u32) -> Learner {
    let mut random = Random::new(SEED);
    let mut learner = Learner::new(&mut random);
    let mut practice = Practice::default();
    let mut batch = Vec::new();
    for left in (1..=batches).rev() {
        batch.clear();
        while batch.len() < BATCH_MOVES {
            practice.play(&learner, &mut random, &mut batch);
        }
        random.shuffle(&mut batch);
        learner.learn(&batch, FIRST_RATE * left as f32 / batches as f32);
    }
    learner
}

/// Behind the feature, so that running every ignored test does not start it.
#[cfg(feature = "tune")]
#[test]
#[ignore = "takes a quarter of an hour, and overwrites network.bin"]
fn make_the_network() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/twenty48/bot/network.bin");
    std::fs::write(path, train(16_000).to_bytes()).unwrap();
}

#[test]
fn a_little_training_tells_a_crowded_board_from_an_open_one() {
    let learner = train(4);
    let (crowded, open) = (Packed(0x7654_2345_5432_1210), Packed(0x3210_1000_0000_0000));
    assert!(learner.danger(crowded) > learner.danger(open));
    assert_eq!(learner.to_bytes().len(), include_bytes!("../network.bin").len());
}
