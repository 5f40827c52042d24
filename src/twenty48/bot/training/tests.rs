use super::super::book::{GOALS, SHIPPED};
use super::super::network::{WEIGHTS_3X3, every_vector_width};
use super::*;

/// A trainer with few games, so that a batch is quick.
fn after_batches(batches: u32, vectors: Arch) -> Trainer<'static, 3> {
    let mut trainer = Trainer::with_vectors(1, vectors);
    trainer.games.truncate(16);
    for _ in 0..batches {
        trainer.train_batch(1.0, &mut TrainingCounts::default());
    }
    trainer
}

#[test]
fn a_little_training_tells_a_crowded_board_from_an_open_one() {
    let trainer = after_batches(150, Arch::new());
    let network = trainer.learner.network();
    let (crowded, open) = (Packed(0x0543_0432_0210), Packed(0x0210_0100_0000));
    assert!(network.danger(crowded) > network.danger(open) + 0.5);
    assert_eq!(trainer.to_bytes().len(), size_of_val(WEIGHTS_3X3.rows()));
}

#[test]
fn every_width_of_vector_learns_the_same_weights() {
    let plain = after_batches(3, Arch::Scalar).to_bytes();
    assert!(plain.iter().any(|&byte| byte != 0));
    for vectors in every_vector_width() {
        assert!(after_batches(3, vectors).to_bytes() == plain, "{vectors:?}");
    }
}

#[test]
fn training_goes_on_from_stored_weights_of_the_right_size() {
    let bytes = after_batches(3, Arch::new()).to_bytes();
    let mut trainer = Trainer::<3>::new(2).with_weights(&bytes).unwrap();
    trainer.games.truncate(16);
    trainer.train_batch(0.0, &mut TrainingCounts::default());
    assert!(trainer.to_bytes() == bytes);
    assert!(Trainer::<4>::new(2).with_weights(&bytes).is_none());
}

#[test]
fn a_drill_is_an_endgame_with_six_different_large_tiles() {
    let (teacher, mut random) = (Teacher::<4>::new(SHIPPED).unwrap(), Random::new(1));
    for _ in 0..100 {
        let board = teacher.drill(&mut random).unwrap();
        assert!((board.exponents_present() >> GOALS[0]).count_ones() >= 6, "{board:x?}");
    }
    assert!(Teacher::<4>::new(b"no book").is_none());
}
