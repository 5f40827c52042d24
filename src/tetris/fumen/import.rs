//! Reading a position from the first page of a fumen string.

use percent_encoding::percent_decode_str;

use super::{BASE, CELLS, COLOURS, COMMENT_FLAG, DIGITS, LETTERS, QUIZ, SHAPES, UNCHANGED};
use crate::engine::text::quoted;
use crate::tetris::queue::QueueError;
use crate::tetris::well::BoardError;
use crate::tetris::{Block, PracticePosition, WIDTH, Well};

/// The ends of the versions that can be read, with the cells of a page in each.
const VERSIONS: [(&str, usize); 2] = [("115@", CELLS), ("110@", CELLS - 2 * WIDTH)];

#[derive(Debug, thiserror::Error)]
pub enum FumenError {
    #[error("it is neither rows nor a fumen string, which starts with v115@ or v110@")]
    NoVersion,
    #[error("the fumen string is damaged: {} cannot be in one", quoted(&.0.to_string()))]
    NotADigit(char),
    #[error("the fumen string is cut short; copy the whole of it")]
    CutShort,
    #[error("the fumen string is damaged: its cells do not make a board")]
    Cells,
    #[error("the fumen string's first page cannot be played: {0}")]
    Board(#[from] BoardError),
    #[error("the fumen string's quiz is {}, not of the form #Q=[hold](current)next", quoted(.0))]
    Quiz(String),
    #[error("the fumen string's quiz cannot be played: {0}")]
    Queue(#[from] QueueError),
}

/// Takes a bare string or a web address that holds one.
pub fn import(text: &str) -> Result<PracticePosition, FumenError> {
    let mut reader = Reader::new(&percent_decode_str(text).decode_utf8_lossy())?;
    let first = reader.page()?;
    // Nothing in the later pages is used, but they show whether the string is whole.
    while reader.digits.len() > 0 || reader.repeats > 0 {
        reader.page()?;
    }
    let mut position = PracticePosition { board: first.board()?, hold: None, queue: None };
    if let Some(quiz) = first.comment.strip_prefix(QUIZ) {
        let malformed = || FumenError::Quiz(first.comment.clone());
        let (hold, queue) = split_quiz(quiz).ok_or_else(malformed)?;
        position.hold = (!hold.is_empty()).then(|| hold.parse()).transpose()?;
        position.queue = (!queue.is_empty()).then(|| queue.parse()).transpose()?;
    }
    Ok(position)
}

/// The letter in the hold, and those of the current and next pieces. A remark may follow a `;`.
fn split_quiz(quiz: &str) -> Option<(String, String)> {
    let pieces: String = quiz.split(';').next()?.split_whitespace().collect();
    let (hold, rest) = pieces.strip_prefix('[')?.split_once("](")?;
    let (current, next) = rest.split_once(')')?;
    Some((hold.into(), format!("{current}{next}")))
}

struct FumenPage {
    /// How each cell differs from the last page's. It is empty if the page leaves them out.
    changes: Vec<usize>,
    comment: String,
}

impl FumenPage {
    /// The board of a first page, whose changes are from an empty one.
    fn board(&self) -> Result<Well, FumenError> {
        let block = |change: &usize| COLOURS.get(change.checked_sub(UNCHANGED)?).copied();
        let blocks: Option<Vec<Option<Block>>> = self.changes.iter().map(block).collect();
        let blocks = blocks.ok_or(FumenError::Cells)?;
        let above_the_floor = blocks[..blocks.len() - WIDTH].as_chunks::<WIDTH>().0;
        let top = above_the_floor.iter().position(|row| row.iter().any(Option::is_some));
        Ok(top.map_or(Ok(Well::default()), |top| Well::from_rows(&above_the_floor[top..]))?)
    }
}

struct Reader {
    digits: std::vec::IntoIter<usize>,
    /// The cells of a page in this version.
    cells: usize,
    /// How many of the coming pages leave their cells out.
    repeats: usize,
}

impl Reader {
    fn new(text: &str) -> Result<Self, FumenError> {
        let data_of =
            |&(version, cells): &(&str, usize)| Some((text.split_once(version)?.1, cells));
        let (data, cells) = VERSIONS.iter().find_map(data_of).ok_or(FumenError::NoVersion)?;
        // A web address may go on after it, and a long string is broken by `?` or by line ends.
        let letters = data.chars().take_while(|letter| !matches!(letter, '&' | '#'));
        let letters = letters.filter(|&letter| letter != '?' && !letter.is_whitespace());
        let digits = letters.map(|letter| DIGITS.find(letter).ok_or(FumenError::NotADigit(letter)));
        let digits: Vec<_> = digits.collect::<Result<_, _>>()?;
        Ok(Self { digits: digits.into_iter(), cells, repeats: 0 })
    }

    fn number(&mut self, digits: u32) -> Result<usize, FumenError> {
        let mut number = 0;
        for place in 0..digits {
            number += self.digits.next().ok_or(FumenError::CutShort)? * BASE.pow(place);
        }
        Ok(number)
    }

    fn page(&mut self) -> Result<FumenPage, FumenError> {
        let changes = self.changes()?;
        let flags = self.number(3)? / SHAPES / self.cells;
        let comment = if flags & COMMENT_FLAG == 0 { String::new() } else { self.comment()? };
        Ok(FumenPage { changes, comment })
    }

    fn changes(&mut self) -> Result<Vec<usize>, FumenError> {
        let mut changes = Vec::new();
        if self.repeats > 0 {
            self.repeats -= 1;
            return Ok(changes);
        }
        while changes.len() < self.cells {
            let run = self.number(2)?;
            let (change, length) = (run / self.cells, run % self.cells + 1);
            if change > 2 * UNCHANGED || changes.len() + length > self.cells {
                return Err(FumenError::Cells);
            }
            if (change, length) == (UNCHANGED, self.cells) {
                self.repeats = self.number(1)?;
            }
            changes.extend(std::iter::repeat_n(change, length));
        }
        Ok(changes)
    }

    fn comment(&mut self) -> Result<String, FumenError> {
        let length = self.number(2)?;
        let mut encoded = String::new();
        while encoded.len() < length {
            let mut letters = self.number(5)?;
            for _ in 0..4 {
                encoded.push(char::from(b' ' + (letters % LETTERS) as u8));
                letters /= LETTERS;
            }
        }
        Ok(percent_decode_str(&encoded[..length]).decode_utf8_lossy().into_owned())
    }
}
