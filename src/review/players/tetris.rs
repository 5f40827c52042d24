//! A player of Tetris who stacks flat beside a well, never spins, and sometimes misdrops.

use std::iter;

use super::Played;
use crate::engine::{Action, Game, Input, Random, Rules, Side};
use crate::review::{Grade, Review};
use crate::tetris::bot::Plan;
use crate::tetris::{Mode, Move, Rotation, Setup, Sight, Tetris, WIDTH, Well};

/// Above this height, or over a hole, it gives up the well and clears what it can.
const CALM_HEIGHT: usize = 10;
/// Long enough for a classic piece to enter.
const MILLIS_A_PIECE: u32 = 600;

impl Played<Tetris> {
    /// A game of a player who is given as a function, such as a bot, and is no outsider.
    pub fn following(
        mode: Mode,
        seed: u64,
        pieces: u64,
        mut plan: impl FnMut(&Sight) -> Plan,
    ) -> Self {
        let mut played = Self::hovering(mode, seed);
        while played.game.player().turns() < pieces
            && let Some(sight) = Sight::of(played.game.player())
        {
            played.place(plan(&sight).moves);
        }
        played
    }

    fn hovering(mode: Mode, seed: u64) -> Self {
        let mut played = Self::new(Game::new(&Setup::standard(mode), seed));
        played.apply(Action { side: Side::Player, input: Input::Untimed });
        played
    }

    fn place(&mut self, keys: impl IntoIterator<Item = Move>) {
        keys.into_iter().for_each(|key| self.apply(Action::press(key)));
        self.apply(Action::wait(MILLIS_A_PIECE));
    }
}

pub struct Stacked {
    pub played: Played<Tetris>,
    /// The turns on which a piece went a column wide and so made a hole, counted from 1.
    pub misdrops: Vec<usize>,
}

impl Stacked {
    /// Plays until the game ends, or has had so many pieces.
    pub fn play(mode: Mode, seed: u64, pieces: usize, misdrop_percent: usize) -> Self {
        let mut played = Played::hovering(mode, seed);
        let (mut random, mut misdrops) = (Random::new(!seed), Vec::new());
        for turn in 1..=pieces {
            let field = played.game.player();
            let flattest = drops(field).min_by_key(|keys| untidiness(field, keys));
            let Some(mut keys) = flattest.filter(|_| !played.game.is_over()) else { break };
            if random.below(100) < misdrop_percent {
                let meant = holes(dropped(field, &keys).well());
                keys.push([Move::Left, Move::Right][random.below(2)]);
                if holes(dropped(field, &keys).well()) > meant.max(holes(field.well())) {
                    misdrops.push(turn);
                }
            }
            played.place(keys.into_iter().chain([Move::HardDrop]));
        }
        Self { played, misdrops }
    }

    /// How many of the misdrops a review of the game calls mistakes or blunders.
    pub fn found_by(&self, review: &Review<Tetris>) -> usize {
        let blamed = review.mistakes().iter().filter(|it| it.fault.grade >= Grade::Mistake);
        blamed.filter(|mistake| self.misdrops.contains(&mistake.number)).count()
    }
}

/// The keys to every column and facing, without the drop. It taps, so its finesse is poor.
fn drops(field: &Tetris) -> impl Iterator<Item = Vec<Move>> + use<> {
    let mut all = Vec::new();
    for holds in 0..=usize::from(field.can_hold()) {
        for turns in 0..4 {
            for across in -5..=5_isize {
                let step = if across < 0 { Move::Left } else { Move::Right };
                let keys = iter::repeat_n(Move::Hold, holds)
                    .chain(iter::repeat_n(Move::Rotate(Rotation::Clockwise), turns))
                    .chain(iter::repeat_n(step, across.unsigned_abs()));
                all.push(Vec::from_iter(keys));
            }
        }
    }
    // Of equally good drops the first is played, which then has no press against a wall.
    all.sort_by_key(Vec::len);
    all.into_iter()
}

fn dropped(field: &Tetris, keys: &[Move]) -> Tetris {
    let mut field = field.clone();
    for &key in keys.iter().chain(&[Move::HardDrop]) {
        field.play(Input::Press(key), &mut |_| {});
    }
    field
}

/// Holes count for most, then spoiling the well, and then the steps and the height of the stack.
fn untidiness(field: &Tetris, keys: &[Move]) -> (usize, bool, usize) {
    let is_calm = field.well().height() <= CALM_HEIGHT && holes(field.well()) == 0;
    let after = dropped(field, keys);
    let heights = Vec::from_iter((0..WIDTH).map(|x| height(after.well(), x)));
    let stacked = &heights[..WIDTH - usize::from(is_calm)];
    let steps: usize = stacked.windows(2).map(|pair| pair[0].abs_diff(pair[1]).pow(2)).sum();
    let spoils_well = is_calm && heights[WIDTH - 1] > 0;
    (
        holes(after.well()),
        spoils_well,
        steps + stacked.iter().sum::<usize>() + after.well().height(),
    )
}

fn height(well: &Well, x: usize) -> usize {
    (0..well.height()).rfind(|&y| well.block(x, y).is_some()).map_or(0, |top| top + 1)
}

fn holes(well: &Well) -> usize {
    (0..WIDTH).map(|x| (0..height(well, x)).filter(|&y| well.block(x, y).is_none()).count()).sum()
}
