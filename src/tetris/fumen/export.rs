//! Writing a game as a fumen string: a page for each of the player's pieces, and one for the end.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::{
    BASE, CELLS, COLOURS, COMMENT_FLAG, DIGITS, GUIDELINE_COLOURS_FLAG, LETTERS, QUIZ, SHAPES,
    UNCHANGED,
};
use crate::engine::Record;
use crate::tetris::queue::{LONGEST_OPENING, Queue};
use crate::tetris::{
    Block, Facing, Goal, Kind, Locks, PREVIEWS, Piece, Setup, Tetris, WIDTH, Well,
};

/// The rows of a page that are above the floor. Whatever is higher in the well is left out.
const ROWS: usize = CELLS / WIDTH - 1;

/// The colours of a page, from the top left.
type Cells = [usize; CELLS];

pub fn export(record: &Record<Tetris>) -> String {
    let timeline = record.timeline();
    let locks = Locks::new(record.first_position(), timeline.played().to_vec());
    let mut pages = Vec::from_iter(locks.map(|it| (cells_of(&it.well), Some(it.lock.piece))));
    // A drill deals a piece again after a miss, which no quiz can say.
    let has_quiz = !matches!(record.setup.goal, Goal::Targets(_));
    let mut quiz = has_quiz.then(|| quiz(&record.setup, record.header.seed, pages.len()));
    pages.push((cells_of(timeline.game().player().well()), None));
    let mut writer = Writer::new();
    for (cells, piece) in pages {
        writer.page(cells, piece, quiz.take());
    }
    let digits = writer.digits.into_iter().map(|digit| char::from(DIGITS.as_bytes()[digit]));
    "v115@".chars().chain(digits).collect()
}

/// The pieces in the order of their dealing, from which editors work out the hold and the previews.
fn quiz(setup: &Setup, seed: u64, locked: usize) -> String {
    let mut queue = Queue::of(setup, seed);
    // At the end one more piece may be in the hold, and one in play.
    let seen = (locked + 2 + PREVIEWS).min(queue.left().unwrap_or(LONGEST_OPENING));
    let mut dealt = std::iter::repeat_with(|| queue.pop()).take(seen).map(Kind::letter);
    let hold = String::from_iter(setup.hold.map(Kind::letter));
    let current = String::from_iter(dealt.next());
    format!("{QUIZ}[{hold}]({current}){}", String::from_iter(dealt))
}

fn cells_of(well: &Well) -> Cells {
    let mut cells = [0; CELLS];
    for y in 0..ROWS {
        for x in 0..WIDTH {
            cells[index_of((x as i8, y as i8))] = colour_of(well.block(x, y));
        }
    }
    cells
}

fn index_of((x, y): (i8, i8)) -> usize {
    (ROWS - 1 - y as usize) * WIDTH + x as usize
}

fn colour_of(block: Option<Block>) -> usize {
    COLOURS.iter().position(|&colour| colour == block).unwrap_or(0)
}

/// The number for a piece's kind, facing and place.
fn number_of(piece: Piece) -> usize {
    let mut cells = piece.cells().map(index_of);
    cells.sort_unstable();
    // A piece is placed by one of its cells, which only for T, J and L is the centre of rotation.
    let place = match (piece.kind, piece.facing) {
        (Kind::O, _) | (Kind::S, Facing::North | Facing::South) => cells[0],
        (Kind::I | Kind::Z, _) => cells[1],
        (Kind::S, _) => cells[2],
        (Kind::T | Kind::J | Kind::L, _) => index_of((piece.x, piece.y)),
    };
    let facing = match piece.facing {
        Facing::South => 0,
        Facing::East => 1,
        Facing::North => 2,
        Facing::West => 3,
    };
    colour_of(Some(Block::Piece(piece.kind))) + 8 * facing + SHAPES * place
}

/// What a reader makes of a page before it turns to the next: the piece locks, and full rows go.
fn after_lock(mut cells: Cells, piece: Piece) -> Cells {
    for cell in piece.cells() {
        cells[index_of(cell)] = colour_of(Some(Block::Piece(piece.kind)));
    }
    for top in (0..ROWS).map(|row| row * WIDTH) {
        if !cells[top..top + WIDTH].contains(&0) {
            cells.copy_within(..top, WIDTH);
            cells[..WIDTH].fill(0);
        }
    }
    cells
}

struct Writer {
    digits: Vec<usize>,
    /// What the last page leaves for the next.
    cells: Cells,
    /// Which digit counts the pages that leave their cells out, while such pages follow each other.
    repeats_at: Option<usize>,
}

impl Writer {
    fn new() -> Self {
        Self { digits: Vec::new(), cells: [0; CELLS], repeats_at: None }
    }

    fn number(&mut self, number: usize, digits: u32) {
        self.digits.extend((0..digits).map(|place| number / BASE.pow(place) % BASE));
    }

    fn page(&mut self, cells: Cells, piece: Option<Piece>, comment: Option<String>) {
        let is_first = self.digits.is_empty();
        let piece = piece.filter(|piece| piece.cells().iter().all(|&(_, y)| y < ROWS as i8));
        self.changes(&cells);
        let flags = usize::from(is_first) * GUIDELINE_COLOURS_FLAG
            + usize::from(comment.is_some()) * COMMENT_FLAG;
        self.number(piece.map_or(0, number_of) + flags * SHAPES * CELLS, 3);
        if let Some(comment) = comment {
            self.comment(&comment);
        }
        self.cells = piece.map_or(cells, |piece| after_lock(cells, piece));
    }

    fn changes(&mut self, cells: &Cells) {
        let is_unchanged = *cells == self.cells;
        if let Some(at) = self.repeats_at.filter(|&at| is_unchanged && self.digits[at] < BASE - 1) {
            self.digits[at] += 1;
            return;
        }
        let changes: Cells = std::array::from_fn(|at| UNCHANGED + cells[at] - self.cells[at]);
        for run in changes.chunk_by(|a, b| a == b) {
            self.number(run[0] * CELLS + run.len() - 1, 2);
        }
        self.repeats_at = is_unchanged.then_some(self.digits.len());
        if is_unchanged {
            self.number(0, 1);
        }
    }

    fn comment(&mut self, comment: &str) {
        let encoded = utf8_percent_encode(comment, NON_ALPHANUMERIC).to_string();
        self.number(encoded.len(), 2);
        for letters in encoded.as_bytes().chunks(4) {
            let places = letters.iter().rev().map(|letter| usize::from(letter - b' '));
            self.number(places.fold(0, |number, letter| number * LETTERS + letter), 5);
        }
    }
}
