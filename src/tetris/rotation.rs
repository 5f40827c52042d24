//! Shapes and kicks. The modern ones are the Super Rotation System as tetris.wiki gives it,
//! with TETR.IO's 180; the classic ones are those of the NES game.

use super::{Facing, Kind, Rotation, Ruleset};

pub type Offset = (i8, i8);
type Shape = [Offset; 4];

/// By kind, then by facing.
#[rustfmt::skip]
const SHAPES: [[Shape; 4]; 7] = [
    [[(-1,0),(0,0),(1,0),(2,0)],  [(1,-2),(1,-1),(1,0),(1,1)], [(-1,-1),(0,-1),(1,-1),(2,-1)], [(0,-2),(0,-1),(0,0),(0,1)]],
    [[(0,0),(0,1),(1,0),(1,1)]; 4],
    [[(-1,0),(0,0),(0,1),(1,0)],  [(0,-1),(0,0),(0,1),(1,0)],  [(-1,0),(0,-1),(0,0),(1,0)],    [(-1,0),(0,-1),(0,0),(0,1)]],
    [[(-1,0),(0,0),(0,1),(1,1)],  [(0,0),(0,1),(1,-1),(1,0)],  [(-1,-1),(0,-1),(0,0),(1,0)],   [(-1,0),(-1,1),(0,-1),(0,0)]],
    [[(-1,1),(0,0),(0,1),(1,0)],  [(0,-1),(0,0),(1,0),(1,1)],  [(-1,0),(0,-1),(0,0),(1,-1)],   [(-1,-1),(-1,0),(0,0),(0,1)]],
    [[(-1,0),(-1,1),(0,0),(1,0)], [(0,-1),(0,0),(0,1),(1,1)],  [(-1,0),(0,0),(1,-1),(1,0)],    [(-1,-1),(0,-1),(0,0),(0,1)]],
    [[(-1,0),(0,0),(1,0),(1,1)],  [(0,-1),(0,0),(0,1),(1,-1)], [(-1,-1),(-1,0),(0,0),(1,0)],   [(-1,1),(0,-1),(0,0),(0,1)]],
];

/// Lying as it spawns, then standing.
#[rustfmt::skip]
const fn classic_shapes(kind: Kind) -> Option<[Shape; 2]> {
    match kind {
        Kind::I => Some([[(-2,0),(-1,0),(0,0),(1,0)],  [(0,2),(0,1),(0,0),(0,-1)]]),
        Kind::O => Some([[(-1,0),(0,0),(-1,-1),(0,-1)]; 2]),
        Kind::S => Some([[(0,0),(1,0),(-1,-1),(0,-1)], [(0,1),(0,0),(1,0),(1,-1)]]),
        Kind::Z => Some([[(-1,0),(0,0),(0,-1),(1,-1)], [(1,1),(0,0),(1,0),(0,-1)]]),
        Kind::T | Kind::J | Kind::L => None,
    }
}

/// By the facing rotated from, then clockwise, 180 and counter-clockwise.
type Kicks = [[&'static [Offset]; 3]; 4];

#[rustfmt::skip]
const KICKS: Kicks = [
    [&[(0,0),(-1,0),(-1,1),(0,-2),(-1,-2)], &[(0,0),(0,1),(1,1),(-1,1),(1,0),(-1,0)],    &[(0,0),(1,0),(1,1),(0,-2),(1,-2)]],
    [&[(0,0),(1,0),(1,-1),(0,2),(1,2)],     &[(0,0),(1,0),(1,2),(1,1),(0,2),(0,1)],      &[(0,0),(1,0),(1,-1),(0,2),(1,2)]],
    [&[(0,0),(1,0),(1,1),(0,-2),(1,-2)],    &[(0,0),(0,-1),(-1,-1),(1,-1),(-1,0),(1,0)], &[(0,0),(-1,0),(-1,1),(0,-2),(-1,-2)]],
    [&[(0,0),(-1,0),(-1,-1),(0,2),(-1,2)],  &[(0,0),(-1,0),(-1,2),(-1,1),(0,2),(0,1)],   &[(0,0),(-1,0),(-1,-1),(0,2),(-1,2)]],
];

#[rustfmt::skip]
const I_KICKS: Kicks = [
    [&[(0,0),(-2,0),(1,0),(-2,-1),(1,2)], &[(0,0),(0,1)],  &[(0,0),(-1,0),(2,0),(-1,2),(2,-1)]],
    [&[(0,0),(-1,0),(2,0),(-1,2),(2,-1)], &[(0,0),(1,0)],  &[(0,0),(2,0),(-1,0),(2,1),(-1,-2)]],
    [&[(0,0),(2,0),(-1,0),(2,1),(-1,-2)], &[(0,0),(0,-1)], &[(0,0),(1,0),(-2,0),(1,-2),(-2,1)]],
    [&[(0,0),(1,0),(-2,0),(1,-2),(-2,1)], &[(0,0),(-1,0)], &[(0,0),(-2,0),(1,0),(-2,-1),(1,2)]],
];

impl Ruleset {
    /// A piece's cells around its origin.
    pub const fn shape(self, kind: Kind, facing: Facing) -> Shape {
        match (self, classic_shapes(kind)) {
            (Self::Classic, Some(shapes)) => shapes[facing as usize % 2],
            _ => SHAPES[kind as usize][facing as usize],
        }
    }

    /// The places that a rotation tries, in order; none if these rules lack the rotation.
    pub const fn kicks(self, kind: Kind, from: Facing, rotation: Rotation) -> &'static [Offset] {
        match (self, kind, rotation) {
            (Self::Classic, _, Rotation::Half) => &[],
            (Self::Classic, _, _) | (_, Kind::O, _) => &[(0, 0)],
            (Self::Modern, Kind::I, _) => I_KICKS[from as usize][rotation as usize - 1],
            (Self::Modern, _, _) => KICKS[from as usize][rotation as usize - 1],
        }
    }
}
