//! Wells and pieces for the bot's tests.

use strum::VariantArray;

use super::board::Bitboard;
use super::reach::{Placement, Reach, Rotations};
use crate::engine::Random;
use crate::tetris::{Facing, HEIGHT, Kind, Piece, Ruleset, VISIBLE, WIDTH, Well};

pub fn board(rows: &str) -> Bitboard {
    Bitboard::of(&rows.parse().unwrap())
}

/// A ragged stack in view, full of caves and overhangs.
pub fn messy_well(random: &mut Random) -> Well {
    let height = 1 + random.below(VISIBLE);
    let rows: Vec<String> = (0..height)
        .map(|depth| {
            let (density, gap) = (2 + depth.min(4) + random.below(5), random.below(WIDTH));
            let cell = |x| if x != gap && random.below(10) < density { 'X' } else { '.' };
            (0..WIDTH).map(cell).collect()
        })
        .collect();
    rows.join("/").parse().unwrap()
}

/// Wells of any height up to the ceiling, each with a piece of either ruleset wherever it fits.
pub fn messy_positions(count: usize) -> impl Iterator<Item = (Well, Piece)> {
    let mut random = Random::new(1);
    let attempts = std::iter::repeat_with(move || {
        let mut well = messy_well(&mut random);
        for _ in 0..random.below(2) * random.below(HEIGHT - well.height() + 1) {
            well.raise(random.below(WIDTH));
        }
        let piece = Piece {
            rules: [Ruleset::Modern, Ruleset::Modern, Ruleset::Classic][random.below(3)],
            kind: Kind::VARIANTS[random.below(7)],
            facing: Facing::VARIANTS[random.below(4)],
            x: random.below(WIDTH + 1) as i8 - 1,
            y: random.below(HEIGHT + 1) as i8,
        };
        (well, piece)
    });
    attempts.filter(|(well, piece)| well.fits(*piece)).take(count)
}

pub fn placements(board: &Bitboard, start: Piece) -> Vec<Placement> {
    let mut all = Vec::new();
    Reach::new(board, start, Rotations::All).for_each(|placement| all.push(placement));
    all
}
