//! Finesse: bringing a piece to its column and facing with the fewest presses.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use super::falling::Falling;
use super::{Kind, Move, Piece, Rotation, Ruleset, WIDTH, Well};

/// Among routes of one length the earlier moves win, so a piece goes to the wall before it rotates.
const MOVES: [Move; 7] = [
    Move::LeftWall,
    Move::RightWall,
    Move::Left,
    Move::Right,
    Move::Rotate(Rotation::Clockwise),
    Move::Rotate(Rotation::CounterClockwise),
    Move::Rotate(Rotation::Half),
];

/// The milliseconds between a terminal's own repeats of a held key. Fingers tap more slowly, and
/// keys that come faster were sent together.
const KEY_REPEAT: RangeInclusive<u64> = 10..=100;

/// A piece that took more presses than it needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FinesseFault {
    pub presses: usize,
    /// What would have done, without the drop.
    pub fewest: &'static [Move],
}

/// A finesse fault, with the keys that made it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fumble {
    /// Where it locked.
    pub piece: Piece,
    /// Drops are free, so neither list has them.
    pub pressed: Vec<Move>,
    pub fewest: &'static [Move],
}

/// The fewest presses to one place on the floor of an empty well.
#[derive(Debug, PartialEq, Eq)]
pub struct ShortestWay {
    pub end: Piece,
    /// A move to the wall is one press, whether by a held key or by its own.
    pub moves: Vec<Move>,
}

impl ShortestWay {
    /// One route to each set of cells that the piece can cover on the floor.
    pub fn all(rules: Ruleset, kind: Kind) -> &'static [Self] {
        static ROUTES: [[OnceLock<Vec<ShortestWay>>; 7]; 2] =
            [const { [const { OnceLock::new() }; 7] }; 2];
        ROUTES[rules as usize][kind as usize].get_or_init(|| search(Piece::spawned(rules, kind)))
    }

    /// The route to a piece's columns and shape, at whatever height it is.
    pub fn to(piece: Piece) -> Option<&'static Self> {
        let cells = piece.on_the_floor().footprint();
        Self::all(piece.rules, piece.kind).iter().find(|route| route.end.footprint() == cells)
    }

    /// Whether these presses and a hard drop would put the piece there in this well too.
    fn leads_to(&self, piece: Piece, well: &Well) -> bool {
        let start = Piece::spawned(piece.rules, piece.kind);
        let Some(mut falling) = Falling::enter(start, well) else { return false };
        for &step in &self.moves {
            steer(&mut falling, step, well);
        }
        well.slid(falling.piece, 0, -1).footprint() == piece.footprint()
    }
}

/// Searches breadth first, so the first route to each place is a shortest one.
fn search(start: Piece) -> Vec<ShortestWay> {
    let well = Well::default();
    let mut reached = Vec::from_iter(Falling::enter(start, &well).map(|start| (start, Vec::new())));
    let mut routes: Vec<ShortestWay> = Vec::new();
    let mut index = 0;
    while let Some((falling, moves)) = reached.get(index).cloned() {
        for step in MOVES {
            let mut next = falling;
            steer(&mut next, step, &well);
            if reached.iter().all(|(earlier, _)| earlier.piece != next.piece) {
                reached.push((next, [&moves[..], &[step]].concat()));
            }
        }
        let end = well.slid(falling.piece, 0, -1);
        if routes.iter().all(|route| route.end.footprint() != end.footprint()) {
            routes.push(ShortestWay { end, moves });
        }
        index += 1;
    }
    routes
}

fn steer(falling: &mut Falling, step: Move, well: &Well) {
    match step {
        Move::Left => falling.shift(-1, well),
        Move::Right => falling.shift(1, well),
        Move::LeftWall => falling.shift(-(WIDTH as i8), well),
        Move::RightWall => falling.shift(WIDTH as i8, well),
        Move::Rotate(rotation) => falling.rotate(rotation, well),
        Move::SoftDrop | Move::SonicDrop | Move::HardDrop | Move::Hold => false,
    };
}

/// The presses that have moved or rotated the piece in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Presses {
    before_run: usize,
    run: Option<Run>,
    is_exempt: bool,
}

/// The latest presses of one key, with no other between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Run {
    step: Move,
    length: usize,
    last_at: u64,
    /// They are one press and its repeats, from a terminal that does not report releases.
    is_held: bool,
}

impl Presses {
    /// Counts a press that did something, at this time on the game's clock. Drops are free.
    pub fn add(&mut self, step: Move, clock: u64) {
        if !MOVES.contains(&step) {
            return;
        }
        match &mut self.run {
            Some(run) if run.step == step => {
                run.length += 1;
                // The first repeat comes after a pause, so only the second gives a held key away.
                run.is_held |= matches!(step, Move::Left | Move::Right)
                    && run.length >= 3
                    && KEY_REPEAT.contains(&(clock - run.last_at));
                run.last_at = clock;
            }
            _ => {
                self.before_run = self.count();
                self.run = Some(Run { step, length: 1, last_at: clock, is_held: false });
            }
        }
    }

    /// Tucks and spins need more presses than a plain drop, so such a piece is not judged.
    pub fn exempt(&mut self) {
        self.is_exempt = true;
    }

    /// Judges a piece that is about to lock in this well.
    pub fn judge(&self, piece: Piece, well: &Well) -> Option<FinesseFault> {
        let route = ShortestWay::to(piece).filter(|_| !self.is_exempt)?;
        self.compare(route).filter(|_| route.leads_to(piece, well))
    }

    /// The fault, if these presses outnumber the route's.
    pub fn compare(&self, route: &'static ShortestWay) -> Option<FinesseFault> {
        let presses = self.count();
        (presses > route.moves.len()).then_some(FinesseFault { presses, fewest: &route.moves })
    }

    pub fn count(&self) -> usize {
        self.before_run + self.run.map_or(0, |run| if run.is_held { 1 } else { run.length })
    }
}
