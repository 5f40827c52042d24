//! Writing fumen strings. A game has a page for each of the player's pieces, and one for the end.

use std::io::{self, Write};

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::grid::{Grid, Placement};
use super::{
    BASE, CELLS, COMMENT_FLAG, DIGITS, GUIDELINE_COLOURS_FLAG, LETTERS, QUIZ, SHAPES, UNCHANGED,
};
use crate::engine::Record;
use crate::tetris::queue::{LONGEST_OPENING, Queue};
use crate::tetris::{Goal, Kind, Locks, PREVIEWS, Setup, Tetris};

const VERSION: &str = "v115@";

/// Writes the pages as the game is played again, so a long game needs no memory for them.
pub fn export(record: &Record<Tetris>, output: &mut impl Write) -> io::Result<()> {
    let end = Grid::of(record.timeline().game().player().well());
    let locks = || Locks::new(record.first_position(), record.played().to_vec());
    // A drill deals a piece again after a miss, which no quiz can say.
    let has_quiz = !matches!(record.setup.goal, Goal::Targets(_));
    let locked = locks().take(LONGEST_OPENING).count();
    let mut quiz = has_quiz.then(|| quiz(&record.setup, record.header.seed, locked));
    let pages = locks().map(|it| (Grid::of(&it.well), Placement::of(it.lock.piece)));
    let mut writer = Writer::new();
    output.write_all(VERSION.as_bytes())?;
    for (grid, placement) in pages.chain([(end, None)]) {
        writer.page(grid, placement, quiz.take());
        writer.send_settled(output)?;
    }
    writer.finish(output)
}

/// One page: the well, with the hold, the piece in play and the previews as its quiz.
pub fn of_position(field: &Tetris) -> String {
    let pieces = field.piece().map(|piece| piece.kind).into_iter();
    let quiz = quiz_of(field.held(), pieces.chain(field.previews().iter().copied()));
    let mut writer = Writer::new();
    writer.page(Grid::of(field.well()), None, Some(quiz));
    VERSION.chars().chain(writer.digits.into_iter().map(|it| char::from(letter(it)))).collect()
}

/// The pieces in the order of their dealing, from which editors work out the hold and the previews.
fn quiz(setup: &Setup, seed: u64, locked: usize) -> String {
    let mut queue = Queue::of(setup, seed);
    // At the end one more piece may be in the hold, and one in play.
    let seen = (locked + 2 + PREVIEWS).min(queue.left().unwrap_or(LONGEST_OPENING));
    quiz_of(setup.hold, std::iter::repeat_with(|| queue.pop()).take(seen))
}

fn quiz_of(hold: Option<Kind>, pieces: impl Iterator<Item = Kind>) -> String {
    let (hold, mut pieces) = (String::from_iter(hold.map(Kind::letter)), pieces.map(Kind::letter));
    let current = String::from_iter(pieces.next());
    format!("{QUIZ}[{hold}]({current}){}", String::from_iter(pieces))
}

fn letter(digit: usize) -> u8 {
    DIGITS.as_bytes()[digit]
}

struct Writer {
    /// Those that are not sent yet.
    digits: Vec<usize>,
    /// What the last page leaves for the next, once there is one.
    left: Option<Grid>,
    /// Which digit counts the pages that leave their cells out, while such pages follow each other.
    repeats_at: Option<usize>,
}

impl Writer {
    fn new() -> Self {
        Self { digits: Vec::new(), left: None, repeats_at: None }
    }

    /// Sends all but the digits from a count of repeats on, since the next page may add to it.
    fn send_settled(&mut self, output: &mut impl Write) -> io::Result<()> {
        let settled = self.repeats_at.as_mut().map_or(self.digits.len(), std::mem::take);
        let letters = self.digits.drain(..settled).map(letter);
        output.write_all(&Vec::from_iter(letters))
    }

    fn finish(mut self, output: &mut impl Write) -> io::Result<()> {
        self.repeats_at = None;
        self.send_settled(output)
    }

    fn number(&mut self, number: usize, digits: u32) {
        self.digits.extend((0..digits).map(|place| number / BASE.pow(place) % BASE));
    }

    fn page(&mut self, mut grid: Grid, placement: Option<Placement>, comment: Option<String>) {
        self.changes(&grid);
        let flags = usize::from(self.left.is_none()) * GUIDELINE_COLOURS_FLAG
            + usize::from(comment.is_some()) * COMMENT_FLAG;
        self.number(placement.map_or(0, Placement::number) + flags * SHAPES * CELLS, 3);
        if let Some(comment) = comment {
            self.comment(&comment);
        }
        grid.lock(placement);
        self.left = Some(grid);
    }

    fn changes(&mut self, grid: &Grid) {
        let left = self.left.unwrap_or(Grid::EMPTY);
        let is_unchanged = *grid == left;
        if let Some(at) = self.repeats_at.filter(|&at| is_unchanged && self.digits[at] < BASE - 1) {
            self.digits[at] += 1;
            return;
        }
        let changes: [u8; CELLS] = std::array::from_fn(|at| UNCHANGED + grid.0[at] - left.0[at]);
        for run in changes.chunk_by(|a, b| a == b) {
            self.number(usize::from(run[0]) * CELLS + run.len() - 1, 2);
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
