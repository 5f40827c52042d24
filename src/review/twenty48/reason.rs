//! Why one push is worse than another, in facts that can be seen on the board.

use std::fmt;

use super::Rating;
use super::facts::{
    LARGE, after, corner_risk, cornered, distance, followed, leaves_corner, risk_within,
};
use crate::review::{Grade, percent};
use crate::twenty48::{Board, Cell, Direction, Tile};

/// An end that is further off is slow to find, and says less than the tiles that bring it about.
const NEAR_END: u32 = 5;
/// Smaller tiles come by themselves, so it is no loss to keep two apart.
const MADE: u64 = 8;
/// A risk that can be seen is the reason if it makes up this share of the loss.
const TELLING_SHARE: f32 = 1.0 / 3.0;

/// Each is true of the push that was played, and not of the better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// So many new tiles may leave no push at all, whichever pushes come between them.
    RisksTheGameWithin(u32),
    LeavesCorner(Tile),
    /// The largest tile merges into this one, away from its corner.
    MergesOutOfCorner(Tile),
    /// After some new tile, every push takes the largest tile out of its corner.
    RisksCorner(Tile),
    /// The better line makes this tile.
    MissesMerge(Tile),
    /// Two neighbours that were equal, or one merge from it, are apart.
    Separates(Tile, Tile),
    /// All its neighbours are at least four times as large.
    Traps(Tile),
    /// The better push would have put two tiles of this value side by side.
    MissesPair(Tile),
    /// The better line ends with so many more empty cells.
    Crowds(usize),
    /// Nothing shows on the board yet. These are the bot's two risks, in percent.
    RaisesRisk {
        from: u8,
        to: u8,
    },
}

impl Reason {
    /// Whether it is about the empty cells, and not about any tile.
    pub fn is_about_room(self) -> bool {
        matches!(self, Self::RisksTheGameWithin(_) | Self::Crowds(_))
    }
}

/// A reason, and the cells that its tiles were in before the push.
type Finding = (Reason, Vec<Cell>);

/// Two cells and their tiles, the larger first.
type Pair = ([Cell; 2], [Tile; 2]);

/// Pushes in order, each with the board that it is made on.
type Line = [(Board, Direction)];

/// Two pushes on one board, each at the start of its line.
pub struct Comparison<'a> {
    pub own: Rating,
    pub own_line: &'a Line,
    pub best: Rating,
    pub better_line: &'a Line,
}

impl Comparison<'_> {
    /// Losing the game matters most, then the corner, and then whatever befalls the largest tiles.
    pub fn reason(&self) -> Finding {
        let of_tiles = || {
            let findings =
                [self.missed_pair(), self.trap(), self.separation(), self.missed_merge()];
            let largest =
                |(_, cells): &Finding| cells.iter().map(|&it| self.before().get(it)).max();
            findings.into_iter().flatten().max_by_key(largest)
        };
        let found = self.risk_of_the_end().or_else(|| self.corner()).or_else(of_tiles);
        found.or_else(|| self.crowding()).unwrap_or_else(|| {
            let [from, to] = [self.best, self.own].map(|it| percent(it.risk));
            (Reason::RaisesRisk { from, to }, Vec::new())
        })
    }

    fn before(&self) -> &Board {
        &self.own_line[0].0
    }

    /// Something about the push that was played, and the same about the better one.
    fn both<T>(&self, fact: impl Fn(Direction) -> T) -> [T; 2] {
        [self.own.direction, self.best.direction].map(fact)
    }

    /// How far apart each push leaves the tiles in two cells.
    fn distances(&self, cells: [Cell; 2]) -> [usize; 2] {
        self.both(|push| {
            let [one, other] = cells.map(|cell| followed(cell, self.before(), push));
            distance(one, other)
        })
    }

    fn risk_of_the_end(&self) -> Option<Finding> {
        let mut telling = TELLING_SHARE * self.own.loss;
        if leaves_corner(self.before(), self.best.direction) {
            // Such a risk is the only ground on which that is advised.
            telling = telling.min(Grade::Inaccuracy.least_loss());
        }
        let moves = (1..=NEAR_END).find(|&moves| {
            let [own, better] = self.both(|push| risk_within(moves, &after(self.before(), push)));
            own - better >= telling
        })?;
        Some((Reason::RisksTheGameWithin(moves), Vec::new()))
    }

    fn corner(&self) -> Option<Finding> {
        let before = self.before();
        let (corner, tile) = cornered(before)?;
        let [own_risk, better_risk] = self.both(|push| corner_risk(before, push));
        match self.both(|push| leaves_corner(before, push)) {
            [true, false] if after(before, self.own.direction).largest() > Some(tile) => {
                Some((Reason::MergesOutOfCorner(tile.doubled()), vec![corner]))
            }
            [true, false] => Some((Reason::LeavesCorner(tile), vec![corner])),
            [false, false] if own_risk > better_risk => {
                Some((Reason::RisksCorner(tile), vec![corner]))
            }
            _ => None,
        }
    }

    /// The largest merge of the better line, if the other has none as large.
    fn missed_merge(&self) -> Option<Finding> {
        let (tile, cells) = largest_merge(self.better_line)?;
        let is_missed = largest_merge(self.own_line).is_none_or(|(own, _)| own < tile);
        is_missed.then_some((Reason::MissesMerge(tile), cells))
    }

    fn separation(&self) -> Option<Finding> {
        let is_link = |&([one, other], [large, small]): &Pair| {
            distance(one, other) == 1 && large <= small.doubled() && large.value() >= LARGE
        };
        let is_parted = |&(cells, _): &Pair| {
            let [own, better] = self.distances(cells);
            own > 1 && better <= 1
        };
        let parted = self.unmerged_pairs().into_iter().filter(is_link).filter(is_parted);
        let (cells, [large, small]) = parted.max_by_key(|it| it.1)?;
        Some((Reason::Separates(large, small), cells.into()))
    }

    fn missed_pair(&self) -> Option<Finding> {
        let are_twins = |&(_, [one, other]): &Pair| one == other && one.value() >= MADE;
        let is_missed = |&(cells, _): &Pair| {
            let [own, better] = self.distances(cells);
            own > 1 && better == 1
        };
        let missed = self.unmerged_pairs().into_iter().filter(are_twins).filter(is_missed);
        let (cells, [tile, _]) = missed.max_by_key(|it| it.1)?;
        Some((Reason::MissesPair(tile), cells.into()))
    }

    /// Every two tiles that the played push leaves unmerged.
    fn unmerged_pairs(&self) -> Vec<Pair> {
        let (before, push) = (self.before(), self.own.direction);
        let own = after(before, push);
        let mut unmerged = Vec::from_iter(before.tiles());
        unmerged.retain(|&(cell, tile)| own.get(followed(cell, before, push)) == Some(tile));
        let mut pairs = Vec::new();
        for &(cell, tile) in &unmerged {
            let lesser = unmerged.iter().filter(|other| other.0 != cell && other.1 <= tile);
            pairs.extend(lesser.map(|other| ([cell, other.0], [tile, other.1])));
        }
        pairs
    }

    fn trap(&self) -> Option<Finding> {
        let before = self.before();
        let is_trapped_now = |&(cell, _): &(Cell, Tile)| {
            let after_push = |push| is_trapped(followed(cell, before, push), &after(before, push));
            !is_trapped(cell, before) && self.both(after_push) == [true, false]
        };
        let (cell, _) = before.tiles().find(is_trapped_now)?;
        let push = self.own.direction;
        let tile = after(before, push).get(followed(cell, before, push))?;
        Some((Reason::Traps(tile), vec![cell]))
    }

    fn crowding(&self) -> Option<Finding> {
        let room = |line: &Line| {
            line.last().map_or(0, |(board, push)| after(board, *push).empty_cells().count())
        };
        let lost = room(self.better_line).saturating_sub(room(self.own_line));
        (lost > 1).then(|| (Reason::Crowds(lost), Vec::new()))
    }
}

/// The largest tile that a line makes, and the cells of its first board that go into that.
fn largest_merge(line: &Line) -> Option<(Tile, Vec<Cell>)> {
    let mut merges = Vec::new();
    for (step, (board, push)) in line.iter().enumerate() {
        board.trace(*push, |slide| merges.extend(slide.merges.then_some((step, slide))));
    }
    let (step, slide) = merges.into_iter().max_by_key(|(_, slide)| slide.tile)?;
    let end =
        |cell| line[..=step].iter().fold(cell, |at, (board, push)| followed(at, board, *push));
    let parts = line[0].0.tiles().map(|(cell, _)| cell).filter(|&cell| end(cell) == slide.to);
    Some((slide.tile.doubled(), parts.collect()))
}

fn is_trapped(cell: Cell, board: &Board) -> bool {
    let mut neighbours = board.cells().filter(|&other| distance(cell, other) == 1);
    neighbours.all(|other| board.get(other) > board.get(cell).map(Tile::doubled))
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::RisksTheGameWithin(1) => write!(f, "lets the next tile end the game"),
            Self::RisksTheGameWithin(moves) => write!(f, "risks losing within {moves} moves"),
            Self::LeavesCorner(tile) => write!(f, "pulls {tile} out of its corner"),
            Self::MergesOutOfCorner(tile) => write!(f, "makes {tile} away from the corner"),
            Self::RisksCorner(tile) => write!(f, "may force {tile} out of its corner"),
            Self::MissesMerge(tile) => write!(f, "misses a merge into {tile}"),
            Self::Separates(one, other) if one == other => write!(f, "splits the two {one}s"),
            Self::Separates(large, small) => write!(f, "separates {large} from {small}"),
            Self::Traps(tile) => write!(f, "traps the {tile} among larger tiles"),
            Self::MissesPair(tile) => write!(f, "keeps the two {tile}s apart"),
            Self::Crowds(cells) => write!(f, "costs {cells} free cells"),
            Self::RaisesRisk { from, to } => {
                write!(f, "raises the risk of losing from {from}% to {to}%")
            }
        }
    }
}
