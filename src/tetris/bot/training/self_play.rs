//! An endless game that yields samples.
//!
//! It jumps to where each search ends, and only then sees new pieces. A game that went one piece
//! at a time would reach risky stacks only when the previews suited them, and would teach that
//! they are safe.

use crate::engine::Random;
use crate::tetris::bot::board::{Bitboard, rows_below};
use crate::tetris::bot::features::{self, Inputs};
use crate::tetris::bot::network::Network;
use crate::tetris::bot::position::Position;
use crate::tetris::bot::search::{Node, Search};
use crate::tetris::bot::style::Style;
use crate::tetris::garbage::{DIG_DEPTH, DIG_ROWS};
use crate::tetris::queue::Queue;
use crate::tetris::{HEIGHT, Kind, Ruleset, WIDTH};

/// The value of a position from which every line tops out.
const TOP_OUT: f32 = -40.0;
/// A game starts afresh once in so many steps, so that openings are learnt too.
const STEPS_A_GAME: usize = 100;
/// One step in so many goes to any node of the beam, so that second-best stacks are learnt too.
const STEPS_AN_EXPLORATION: usize = 4;

/// How far the searches look.
#[derive(Clone, Copy, Debug)]
pub struct SearchSize {
    /// The most pieces that one plays.
    pub depth: usize,
    /// The positions that it keeps after each.
    pub width: usize,
}

/// What a search found from one position.
pub struct Sample {
    /// The inputs of the position, and those of its mirror image.
    pub inputs: [Vec<usize>; 2],
    /// How many pieces the search played, or 0 if it topped out.
    pub pieces: usize,
    pub reward: f32,
    pub value: f32,
}

pub struct SelfPlay {
    style: Style,
    rules: Ruleset,
    random: Random,
    upcoming: Queue,
    position: Position,
    /// What the last search saw, and how much of that it played.
    queue: Vec<Kind>,
    played: usize,
    /// The garbage rows that a race has yet to be given.
    supply: usize,
}

impl SelfPlay {
    pub fn new(style: Style, seed: u64) -> Self {
        let rules = if style == Style::Classic { Ruleset::Classic } else { Ruleset::Modern };
        let mut random = Random::new(seed);
        let mut upcoming = Queue::new(rules, None, random.word());
        let spare = (rules == Ruleset::Modern).then(|| upcoming.pop());
        let position = Position { spare, ..Position::default() };
        let queue = (0..=upcoming.previews().len()).map(|_| upcoming.pop()).collect();
        // Half of all races are digs.
        let supply = if style == Style::Race { random.below(2) * DIG_ROWS as usize } else { 0 };
        let mut game = Self { style, rules, random, upcoming, position, queue, played: 0, supply };
        game.add_garbage(0);
        game
    }

    pub fn step(&mut self, network: &Network, SearchSize { depth, width }: SearchSize) -> Sample {
        let inputs = [self.inputs(&self.position, &self.queue), self.mirrored_inputs()];
        let pieces = 1 + self.random.below(depth.min(self.queue.len()));
        self.reveal(pieces);
        self.add_garbage(pieces);

        let search = Search { network, ..Search::new(self.rules, self.style, width, &self.queue) };
        let root = vec![Node::root(self.position, 0)];
        let indexes = self.played..self.played + pieces;
        let nodes = indexes.fold(root, |nodes, index| search.deepen(&nodes, index));
        self.played += pieces;
        let sample = match nodes.first() {
            Some(&Node { reward, value, .. }) => Sample { inputs, pieces, reward, value },
            None => Sample { inputs, pieces: 0, reward: 0.0, value: TOP_OUT },
        };
        self.advance(&nodes);
        sample
    }

    /// Brings at least so many pieces into sight. Often it is no more than that, since a real
    /// search has to judge positions with any number of previews left.
    fn reveal(&mut self, pieces: usize) {
        let least = pieces.saturating_sub(self.queue.len() - self.played);
        let fresh = if self.random.below(3) == 0 { self.played } else { least };
        self.queue.drain(..fresh);
        self.queue.extend((0..fresh).map(|_| self.upcoming.pop()));
        self.played -= fresh;
    }

    /// Moves on to the end of one of the lines that a search found, or to a new game.
    fn advance(&mut self, nodes: &[Node]) {
        let explores = self.random.below(STEPS_AN_EXPLORATION) == 0;
        let index = if explores { self.random.below(nodes.len()) } else { 0 };
        let steps_a_game = if self.style == Style::Race { STEPS_A_GAME / 4 } else { STEPS_A_GAME };
        match nodes.get(index).filter(|_| self.random.below(steps_a_game) > 0) {
            Some(node) => self.position = node.position,
            None => *self = Self::new(self.style, self.random.word()),
        }
    }

    fn add_garbage(&mut self, pieces: usize) {
        let risen = std::mem::take(&mut self.position.risen);
        self.raise(risen);
        while self.supply > 0 && self.position.garbage < DIG_DEPTH {
            self.supply -= 1;
            self.raise(1);
        }
        // About 0.45 rows a piece.
        if self.style == Style::Versus && self.random.below(8) < pieces {
            self.position.incoming += 1 + self.random.below(6) as u8;
        }
    }

    /// Pushes in rows of garbage that share a hole.
    fn raise(&mut self, rows: u8) {
        let hole = self.random.below(WIDTH);
        let columns = self.position.board.columns();
        let garbage = |x| if x == hole { 0 } else { rows_below(rows) };
        let column = |x: usize| (columns[x] << rows | garbage(x)) & rows_below(HEIGHT as u8);
        self.position.board = Bitboard::from_columns(std::array::from_fn(column));
        self.position.garbage += rows;
    }

    /// The rules are all but symmetric, so one search teaches twice.
    fn mirrored_inputs(&self) -> Vec<usize> {
        let mut columns = *self.position.board.columns();
        columns.reverse();
        let (board, spare) = (Bitboard::from_columns(columns), self.position.spare.map(mirrored));
        let queue: Vec<_> = self.queue.iter().copied().map(mirrored).collect();
        self.inputs(&Position { board, spare, ..self.position }, &queue)
    }

    fn inputs(&self, position: &Position, queue: &[Kind]) -> Vec<usize> {
        let (played, coming) = queue.split_at(self.played);
        let mut inputs = Vec::with_capacity(64);
        features::of_queue(played, coming, &mut inputs);
        features::of_position(position, self.rules, &mut inputs);
        inputs
    }
}

impl Inputs for Vec<usize> {
    fn switch_on(&mut self, input: usize) {
        self.push(input);
    }
}

fn mirrored(kind: Kind) -> Kind {
    match kind {
        Kind::S => Kind::Z,
        Kind::Z => Kind::S,
        Kind::J => Kind::L,
        Kind::L => Kind::J,
        Kind::I | Kind::O | Kind::T => kind,
    }
}
