//! What the review makes of players that share nothing with it.

use std::io::{self, Write};

use super::mean;
use crate::engine::{Rules, Strength};
use crate::review::players::tetris::Stacked;
use crate::review::players::twenty48::Pusher;
use crate::review::players::{Played, rank_correlation};
use crate::review::tetris::hint;
use crate::review::twenty48::{Reason, leaves_corner};
use crate::review::{Mistake, Review, Reviewable};
use crate::tetris::Mode;
use crate::tetris::bot::Bot;
use crate::twenty48::{Setup, Size, Twenty48};

/// For each player, and each size or mode.
const GAMES: u64 = 10;
/// A game on a larger board may never end.
const MOST_MOVES: [(usize, u64); 4] = [(3, 5000), (4, 5000), (5, 2000), (8, 500)];
const MOST_PIECES: usize = 300;
/// Advice is tried out by playing on from both pushes so many times, for at most so many moves.
const TRIALS: u64 = 20;
const TRIAL_MOVES: u64 = 100;

pub fn twenty48(out: &mut impl Write) -> io::Result<()> {
    for (size, moves) in
        MOST_MOVES.map(|(side, moves)| (Size::new(side).unwrap_or_default(), moves))
    {
        let (mut pairs, mut mistakes) = (Vec::new(), Vec::new());
        // Two tiles ahead take too long on a large board.
        let is_quick = |it: &Pusher| size.get() <= 4 || *it != Pusher::BEST;
        for player in Pusher::ALL.into_iter().filter(is_quick) {
            let reviews = (1..=GAMES).map(|seed| player.play(size, seed, moves).review());
            let reviews = Vec::from_iter(reviews);
            writeln!(out, "{size}x{size}, {player}: {}", in_brief(&reviews))?;
            pairs.extend(reviews.iter().map(|it| [it.accuracy(), it.turns() as f64]));
            mistakes.extend(reviews.iter().flat_map(Review::worst));
        }
        // On the largest board nearly every game lasts to the limit, so lengths tell nothing.
        if size.get() < Size::MAX {
            writeln!(
                out,
                "{size}x{size}: rank correlation with length {:.2}",
                rank_correlation(&pairs)
            )?;
        }
        let count =
            |test: fn(&Mistake<Twenty48>) -> bool| mistakes.iter().filter(|it| test(it)).count();
        writeln!(
            out,
            "{size}x{size}: of {} listed faults, {} have no reason on the board, and {} advise \
             leaving the corner",
            mistakes.len(),
            count(|it| matches!(it.fault.reason, Reason::RaisesRisk { .. })),
            count(|it| leaves_corner(it.turn.before.board(), it.fault.best())),
        )?;
        if size == Size::default() {
            let [played, advised] = try_advice(&mistakes);
            writeln!(
                out,
                "playing on: {played:.0} moves after the fault, {advised:.0} after the advice"
            )?;
        }
    }
    Ok(())
}

/// How long the good corner player lasts after the pushes that were played, and after the advised.
fn try_advice(mistakes: &[Mistake<Twenty48>]) -> [f64; 2] {
    let mut sums = [0.0; 2];
    for Mistake { turn, fault, .. } in mistakes {
        for (sum, push) in sums.iter_mut().zip([turn.played, fault.best()]) {
            let start = Setup::practice(*turn.before.board());
            let moves =
                |seed| Pusher::GOOD.play_on(&start, push, seed, TRIAL_MOVES).game.player().turns();
            *sum += mean((1..=TRIALS).map(|seed| moves(seed) as f64));
        }
    }
    sums.map(|sum| sum / mistakes.len() as f64)
}

pub fn tetris(out: &mut impl Write) -> io::Result<()> {
    for mode in [Mode::Marathon, Mode::Sprint, Mode::Dig, Mode::Classic] {
        let bot = Bot::new(Strength::Fast);
        let bot_game =
            |seed| Played::following(mode, seed, MOST_PIECES as u64, |it| bot.plan(it)).review();
        writeln!(out, "{mode}, the bot: {}", in_brief(&Vec::from_iter((1..=GAMES).map(bot_game))))?;
        let hinted =
            (1..=GAMES).map(|seed| Played::following(mode, seed, MOST_PIECES as u64, hint));
        let ends = Vec::from_iter(hinted.map(|played| played.game.player().stats().clone()));
        let (points, pieces) = (
            mean(ends.iter().map(|it| it.score as f64)),
            mean(ends.iter().map(|it| it.pieces as f64)),
        );
        writeln!(out, "{mode}, every hint taken: {points:.0} points in {pieces:.0} pieces")?;
        for percent in [0, 2, 5, 10, 20] {
            let games = (1..=GAMES).map(|seed| Stacked::play(mode, seed, MOST_PIECES, percent));
            let (mut reviews, mut misdrops, mut found) = (Vec::new(), 0, 0);
            for game in games {
                let review = game.played.review();
                (misdrops, found) =
                    (misdrops + game.misdrops.len(), found + game.found_by(&review));
                reviews.push(review);
            }
            let brief = in_brief(&reviews);
            writeln!(out, "{mode}, {percent}% misdrops: {brief}; found {found} of {misdrops}")?;
        }
    }
    Ok(())
}

fn in_brief<G: Reviewable>(reviews: &[Review<G>]) -> String {
    let accuracies = || reviews.iter().map(Review::accuracy);
    let faults = || reviews.iter().map(|review| review.mistakes().len());
    format!(
        "{:.0} turns, accuracy {:.0} ({:.0} to {:.0}), {:.1} faults (at most {})",
        mean(reviews.iter().map(|review| review.turns() as f64)),
        mean(accuracies()),
        accuracies().fold(100.0, f64::min),
        accuracies().fold(0.0, f64::max),
        mean(faults().map(|count| count as f64)),
        faults().max().unwrap_or(0),
    )
}
