//! The fewest keys that bring a piece to its place, found by the real rules.

use super::reach::{Placement, Rotations};
use crate::tetris::{Move, Piece, Rotation, Ruleset, Spin, WIDTH, Well};

/// Among routes of one length the earlier moves win, so a piece rotates, then shifts, then drops.
const MOVES: [Move; 9] = [
    Move::Rotate(Rotation::Clockwise),
    Move::Rotate(Rotation::CounterClockwise),
    Move::Rotate(Rotation::Half),
    Move::Left,
    Move::Right,
    Move::LeftWall,
    Move::RightWall,
    Move::SonicDrop,
    Move::SoftDrop,
];

pub struct Route {
    /// The last is the hard drop.
    pub moves: Vec<Move>,
    pub end: Placement,
}

/// A piece on its way, and the earlier waypoint that it came from.
#[derive(Clone, Copy)]
struct Waypoint {
    at: Placement,
    came_by: Option<(usize, Move)>,
}

/// The route to the cells of `target` with its spin. An I, S or Z may end the other way up.
pub fn to(well: &Well, start: Piece, target: Placement) -> Option<Route> {
    let wanted = target.outcome();
    let is_target = |end: Placement| end.outcome() == wanted;
    shortest(well, start, Rotations::All, is_target)
}

/// Searches breadth first for a route whose end `is_wanted`.
pub fn shortest(
    well: &Well,
    start: Piece,
    rotations: Rotations,
    mut is_wanted: impl FnMut(Placement) -> bool,
) -> Option<Route> {
    let mut waypoints = Vec::new();
    // The rows seen, by spin, facing and column. An origin can be one column outside the well.
    let mut seen = [[[0_u64; WIDTH + 1]; 4]; 3];
    let mut visit = |waypoints: &mut Vec<Waypoint>, waypoint: Waypoint| {
        let Placement { piece, spin } = waypoint.at;
        let rows = &mut seen[spin as usize][piece.facing as usize][(piece.x + 1) as usize];
        if *rows >> piece.y & 1 == 1 {
            return None;
        }
        *rows |= 1 << piece.y;
        waypoints.push(waypoint);
        let end = dropped(well, waypoint.at);
        is_wanted(end).then(|| Route { moves: moves_to(waypoints, waypoint), end })
    };
    let first = Waypoint { at: Placement { piece: start, spin: Spin::None }, came_by: None };
    let mut found = visit(&mut waypoints, first);
    let mut index = 0;
    while found.is_none() {
        let piece = waypoints.get(index)?.at.piece;
        found = MOVES.into_iter().find_map(|key| {
            if matches!(key, Move::Rotate(rotation) if !rotations.allow(rotation)) {
                return None;
            }
            visit(
                &mut waypoints,
                Waypoint { at: moved(well, piece, key)?, came_by: Some((index, key)) },
            )
        });
        index += 1;
    }
    found
}

/// Where a hard drop locks a piece.
fn dropped(well: &Well, from: Placement) -> Placement {
    let piece = well.slid(from.piece, 0, -1);
    if piece == from.piece { from } else { Placement { piece, spin: Spin::None } }
}

/// `None` if the key does not move the piece.
fn moved(well: &Well, from: Piece, key: Move) -> Option<Placement> {
    let piece = match key {
        Move::Rotate(rotation) => {
            let (piece, kick) = well.rotated(from, rotation)?;
            let spin = Spin::of(piece, rotation, kick, |x, y| well.is_filled(x, y));
            return Some(Placement { piece, spin });
        }
        Move::Left => well.stepped(from, -1, 0)?,
        Move::Right => well.stepped(from, 1, 0)?,
        Move::SoftDrop => well.stepped(from, 0, -1)?,
        Move::LeftWall => well.slid(from, -1, 0),
        Move::RightWall => well.slid(from, 1, 0),
        Move::SonicDrop if from.rules == Ruleset::Modern => well.slid(from, 0, -1),
        Move::SonicDrop | Move::HardDrop | Move::Hold => return None,
    };
    (piece != from).then_some(Placement { piece, spin: Spin::None })
}

fn moves_to(waypoints: &[Waypoint], last: Waypoint) -> Vec<Move> {
    let backwards = std::iter::successors(last.came_by, |&(index, _)| waypoints[index].came_by);
    let mut moves: Vec<_> = backwards.map(|(_, key)| key).collect();
    moves.reverse();
    moves.push(Move::HardDrop);
    moves
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tetris::{Facing, Kind};

    fn keys(rows: &str, piece: Piece, spin: Spin) -> String {
        let start = Piece::spawned(piece.rules, piece.kind);
        let route = to(&rows.parse().unwrap(), start, Placement { piece, spin }).unwrap();
        route.moves.iter().map(Move::to_string).collect()
    }

    fn t_at(facing: Facing, x: i8, y: i8) -> Piece {
        Piece { rules: Ruleset::Modern, kind: Kind::T, facing, x, y }
    }

    #[test]
    fn a_piece_rotates_then_shifts_then_drops() {
        assert_eq!(keys("..........", t_at(Facing::North, 4, 0), Spin::None), "X");
        assert_eq!(keys("..........", t_at(Facing::East, 0, 1), Spin::None), "C[X");
    }

    #[test]
    fn a_spin_ends_with_a_rotation_on_the_ground() {
        let slot = "XXXX....../XXX...XXXX/XXXX.XXXXX";
        assert_eq!(keys(slot, t_at(Facing::South, 4, 1), Spin::Full), "CFCX");
    }

    #[test]
    fn a_classic_tuck_drops_row_by_row() {
        let piece = Piece { rules: Ruleset::Classic, kind: Kind::O, ..t_at(Facing::North, 4, 1) };
        let keys = keys("XXXX....../XXX......./XXX.......", piece, Spin::None);
        assert_eq!(keys, format!("{}LX", "D".repeat(18)));
    }
}
