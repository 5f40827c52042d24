//! Every place where a piece can come to rest, tucks and spins included.
//!
//! This is a flood fill over shifts, drops and rotations that handles a whole column of origins at
//! once. Everything under open sky is reached from the start, so the work is only in the few
//! places under overhangs.

use strum::VariantArray;

use super::board::{Bitboard, Rows, each_row, rows_below};
use crate::tetris::{Facing, HEIGHT, Kind, Piece, Rotation, Spin, WIDTH};

/// A piece at rest, and the best spin that it can arrive with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub piece: Piece,
    pub spin: Spin,
}

impl Placement {
    /// What it does to the well, which for an I, an S, a Z or an O is the same more than one way up.
    pub fn outcome(self) -> impl PartialEq + Copy {
        (self.piece.footprint(), self.spin)
    }
}

/// The rotations that a player has keys for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rotations {
    All,
    /// Clockwise and counter-clockwise, as in the games that have no 180.
    Quarter,
}

impl Rotations {
    pub fn allow(self, rotation: Rotation) -> bool {
        self == Self::All || rotation != Rotation::Half
    }
}

/// The columns that an origin can be in: a standing I's is to the left of its blocks.
const ORIGINS: std::ops::Range<i8> = -1..WIDTH as i8;
/// No block of a piece is further than this below its origin.
const ROOM_TO_ROTATE: i8 = 2;

/// A set of origins for each facing.
#[derive(Clone, Copy, Default)]
struct Places([[Rows; 16]; 4]);

/// Columns wrap around through empty spare ones, so that a kick needs no check for the walls.
impl std::ops::Index<(Facing, i8)> for Places {
    type Output = Rows;

    fn index(&self, (facing, x): (Facing, i8)) -> &Rows {
        &self.0[facing as usize][x as usize % 16]
    }
}

impl std::ops::IndexMut<(Facing, i8)> for Places {
    fn index_mut(&mut self, (facing, x): (Facing, i8)) -> &mut Rows {
        &mut self.0[facing as usize][x as usize % 16]
    }
}

/// Moves rows up, or down if `by` is negative. What wraps around lands far above the ceiling.
fn raised(rows: Rows, by: i8) -> Rows {
    rows.rotate_left(by as u32)
}

/// The rows, and all that can be fallen to from them through `free` ones.
fn with_falls(mut rows: Rows, free: Rows) -> Rows {
    while rows >> 1 & free & !rows != 0 {
        rows |= rows >> 1 & free;
    }
    rows
}

pub struct Reach<'a> {
    board: &'a Bitboard,
    start: Piece,
    rotations: Rotations,
    free: Places,
    reached: Places,
}

impl<'a> Reach<'a> {
    /// Nothing is reached if `start` overlaps the stack.
    pub fn new(board: &'a Bitboard, start: Piece, rotations: Rotations) -> Self {
        let (free, reached) = (Places::default(), Places::default());
        let mut reach = Self { board, start, rotations, free, reached };
        reach.find_room();
        if start.y >= board.height() as i8 + ROOM_TO_ROTATE {
            reach.fall_from_the_sky();
        } else if start.y >= 0 {
            let at = (start.facing, start.x);
            reach.reached[at] = with_falls(reach.free[at] & 1 << start.y, reach.free[at]);
        }
        while reach.spread() {}
        reach
    }

    /// Visits each set of cells that the piece can rest in, once.
    pub fn for_each(&self, mut visit: impl FnMut(Placement)) {
        let mut resting = Places::default();
        for &facing in self.facings() {
            let (twin, dx, dy) = self.first_twin(facing);
            for x in ORIGINS {
                let grounded = self.reached[(facing, x)] & !(self.free[(facing, x)] << 1);
                resting[(twin, x + dx)] |= raised(grounded, dy);
            }
        }
        for &facing in self.facings() {
            for x in ORIGINS {
                for y in each_row(resting[(facing, x)]) {
                    let piece = Piece { facing, x, y, ..self.start };
                    visit(Placement { piece, spin: self.best_spin(piece) });
                }
            }
        }
    }

    /// Rotating an O changes nothing.
    fn facings(&self) -> &'static [Facing] {
        let facing = self.start.facing as usize;
        if self.start.kind == Kind::O {
            &Facing::VARIANTS[facing..=facing]
        } else {
            Facing::VARIANTS
        }
    }

    /// The first facing that has the same shape, and the offset at which it covers the same cells.
    fn first_twin(&self, facing: Facing) -> (Facing, i8, i8) {
        let Piece { rules, kind, .. } = self.start;
        if !matches!((kind, facing), (Kind::I | Kind::S | Kind::Z, Facing::South | Facing::West)) {
            return (facing, 0, 0);
        }
        let corner = |facing| rules.shape(kind, facing).into_iter().fold((0x7f, 0), Ord::min);
        let twin = facing.rotated(Rotation::Half);
        let (own, twins) = (corner(facing), corner(twin));
        (twin, own.0 - twins.0, own.1 - twins.1)
    }

    fn find_room(&mut self) {
        let mut empty = [0; 16];
        for (empty, column) in empty.iter_mut().zip(self.board.columns()) {
            *empty = !column & rows_below(HEIGHT as u8);
        }
        for &facing in self.facings() {
            let shape = self.start.rules.shape(self.start.kind, facing);
            for x in ORIGINS {
                let room = shape.map(|(dx, dy)| raised(empty[(x + dx) as usize % 16], -dy));
                self.free[(facing, x)] = room[0] & room[1] & room[2] & room[3];
            }
        }
    }

    /// Above the stack a piece rotates and shifts freely. The rows above its own lead nowhere new.
    fn fall_from_the_sky(&mut self) {
        let below = rows_below(self.start.y as u8);
        for &facing in self.facings() {
            for x in ORIGINS {
                let free = self.free[(facing, x)];
                let lowest = (!free & below).checked_ilog2().map_or(0, |blocked| blocked + 1);
                self.reached[(facing, x)] = free >> lowest << lowest;
            }
        }
    }

    /// Adds the places that are one move away. Returns whether there were any.
    fn spread(&mut self) -> bool {
        let mut grew = false;
        for &facing in self.facings() {
            for x in ORIGINS {
                let wanted = self.free[(facing, x)] & !self.reached[(facing, x)];
                if wanted == 0 {
                    continue;
                }
                let beside = self.reached[(facing, x - 1)] | self.reached[(facing, x + 1)];
                let mut found = wanted & beside;
                self.rotations_into(facing, x, wanted & !found, |rows, _, _| found |= rows);
                self.reached[(facing, x)] |= with_falls(found, wanted);
                grew |= found != 0;
            }
        }
        grew
    }

    /// Visits each rotation and kick that leads from a reached place into some of the `wanted` rows.
    fn rotations_into(
        &self,
        facing: Facing,
        x: i8,
        wanted: Rows,
        mut visit: impl FnMut(Rows, Rotation, usize),
    ) {
        for &rotation in Rotation::VARIANTS {
            if !self.rotations.allow(rotation) {
                continue;
            }
            let from = Facing::VARIANTS[(facing as usize + 4 - rotation as usize) % 4];
            let kicks = self.start.rules.kicks(self.start.kind, from, rotation);
            for (kick, &(dx, dy)) in kicks.iter().enumerate() {
                let sources = self.reached[(from, x - dx)] & raised(wanted, -dy);
                if sources == 0 {
                    continue;
                }
                let fits = |&(ex, ey): &(i8, i8)| raised(self.free[(facing, x - dx + ex)], -ey);
                let taken_earlier = kicks[..kick].iter().map(fits).fold(0, |all, rows| all | rows);
                if sources & !taken_earlier != 0 {
                    visit(raised(sources & !taken_earlier, dy), rotation, kick);
                }
            }
        }
    }

    fn best_spin(&self, piece: Piece) -> Spin {
        let is_filled =
            |x, y: i8| !(0..HEIGHT as i8).contains(&y) || self.board.filled(x) >> y & 1 == 1;
        let spin_by = |rotation, kick| Spin::of(piece, rotation, kick, is_filled);
        let mut best = Spin::None;
        if piece.kind == Kind::T && spin_by(Rotation::Clockwise, 0) != Spin::None {
            let note = |_, rotation, kick| best = best.max(spin_by(rotation, kick));
            self.rotations_into(piece.facing, piece.x, 1 << piece.y, note);
        }
        best
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::tetris::Ruleset;
    use crate::tetris::bot::route::shortest;
    use crate::tetris::bot::samples::{board, messy_positions, placements};

    fn modern(rows: &str, kind: Kind) -> Vec<Placement> {
        placements(&board(rows), Piece::spawned(Ruleset::Modern, kind))
    }

    #[test]
    fn an_empty_well_has_each_placement_once() {
        let counts: Vec<_> =
            Kind::VARIANTS.iter().map(|&k| modern("..........", k).len()).collect();
        assert_eq!(counts, [17, 9, 34, 17, 17, 34, 34]);
    }

    #[test]
    fn a_t_is_kicked_into_a_triple() {
        let found = modern("XX......../X........./X.XXXXXXXX/X..XXXXXXX/X.XXXXXXXX", Kind::T);
        let deepest = found.iter().min_by_key(|placement| placement.piece.y).unwrap();
        assert_eq!((deepest.piece.x, deepest.piece.y, deepest.spin), (1, 1, Spin::Full));
    }

    #[test]
    fn the_flood_finds_exactly_what_the_real_rules_allow() {
        let mut spins = 0;
        for (well, piece) in messy_positions(1500) {
            let mut real = BTreeMap::new();
            shortest(&well, piece, Rotations::All, |placement| {
                let best = real.entry(placement.piece.footprint()).or_insert(Spin::None);
                *best = placement.spin.max(*best);
                false
            });
            let found = placements(&Bitboard::of(&well), piece);
            let mut fast: Vec<_> = found.iter().map(|at| (at.piece.footprint(), at.spin)).collect();
            fast.sort();
            assert_eq!(fast, Vec::from_iter(real), "{piece:?} in {well}");
            spins += found.iter().filter(|placement| placement.spin != Spin::None).count();
        }
        assert!(spins > 50, "only {spins} spins were tried");
    }
}
