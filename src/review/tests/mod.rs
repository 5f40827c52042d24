//! Reviews of positions whose verdict is clear, and of games by players that share nothing with them.

mod finesse;
mod tetris;
mod twenty48;

use super::players::rank_correlation;
use super::*;

fn actions<G: Reviewable>(words: &str) -> Vec<ActionOf<G>> {
    words.split_whitespace().map(|word| word.parse().ok().unwrap()).collect()
}

fn review<G: Reviewable>(start: Game<G>, words: &str) -> Review<G> {
    Review::of(start, actions::<G>(words))
}

#[track_caller]
fn only_fault<G: Reviewable>(review: &Review<G>) -> &Fault<G> {
    let [mistake] = review.mistakes() else { panic!("{:?}", review.mistakes()) };
    &mistake.fault
}

/// A review that has been given a fault of each of these losses, or none for a loss of 0.
fn with_losses<G: Reviewable>(turn: &Turn<G>, losses: &[(f32, G::Reason)]) -> Review<G> {
    let mut review = Review::default();
    for &(loss, reason) in losses {
        let (marked, line) = (Vec::new(), vec![turn.played]);
        let fault = Grade::of(loss).map(|grade| Fault { grade, loss, reason, marked, line });
        review.add(turn.clone(), Verdict { accuracy: None, danger: 0.0, fault });
    }
    review
}

fn numbers<G: Reviewable>(mistakes: &[Mistake<G>]) -> Vec<usize> {
    mistakes.iter().map(|mistake| mistake.number).collect()
}

#[test]
fn rank_correlation_goes_by_order_alone() {
    assert_eq!(rank_correlation(&[[1.0, 900.0], [2.0, 5.0], [3.0, 4.0]]), -1.0);
    assert_eq!(rank_correlation(&[[1.0, 1.0], [2.0, 3.0], [3.0, 2.0], [4.0, 9.0]]), 0.8);
}

#[test]
fn a_loss_is_graded_as_it_is_given() {
    let grades = [0.044, 0.046, 0.0999, 0.3].map(Grade::of);
    assert_eq!(grades, [None, Some(Grade::Inaccuracy), Some(Grade::Mistake), Some(Grade::Blunder)]);
}
