//! A board as people paste it: among other words, with other marks for empty, or as exponents.

use std::str::FromStr;

use super::{BOX_DRAWING, BoardError, board_of, parse_board, parse_tile, rows, size_with};
use crate::engine::text::pasted::{Likeness, passages};
use crate::twenty48::{Board, Size};

const LIKENESS: Likeness = Likeness { passage: is_like_a_board, word: is_like_cells };
/// Any number of one of these is an empty cell.
const BLANKS: [char; 6] = ['.', '_', '0', '-', '–', '·'];

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        parse_board(text).or_else(|_| of_pasted(text)).or_else(|error| {
            // The dash of a list looks like an empty cell, so it goes only if it does not fit.
            text.strip_prefix("- ").and_then(|item| of_pasted(item).ok()).ok_or(error)
        })
    }
}

fn of_pasted(text: &str) -> Result<Board, BoardError> {
    let text = LIKENESS.uncommented(text);
    let text = LIKENESS.board_in(&text).unwrap_or_else(|| passages(&text).join("\n"));
    let text = respelled(&text);
    let rows = rows(&text);
    of_exponents(&rows.concat()).unwrap_or_else(|| of_tiles(rows))
}

/// Without the marks that `rows` would mistake: `--` for a rule, and a full stop for part of a tile.
fn respelled(text: &str) -> String {
    let words =
        text.split_inclusive([' ', '\t', '\n', '/', ';']).map(|word| match word.trim_end() {
            "--" | "--/" => word.replace("--", "."),
            _ => word.replace(';', " "),
        });
    let text = String::from_iter(words);
    let sentence = text.trim_end_matches('.');
    let has_full_stop = sentence.ends_with(|c: char| c.is_alphanumeric() || "]|_".contains(c));
    if has_full_stop { sentence.into() } else { text }
}

fn of_tiles(mut rows: Vec<Vec<&str>>) -> Result<Board, BoardError> {
    rows.iter_mut().flatten().filter(|word| is_blank(word)).for_each(|word| *word = ".");
    board_of(rows)
}

/// Reads a hexadecimal exponent a cell, in one word or a word a row. `None` for other words.
fn of_exponents(words: &[&str]) -> Option<Result<Board, BoardError>> {
    let groups: Vec<_> = words.iter().map(|word| hexadecimal(word)).collect::<Option<_>>()?;
    let is_square = groups.len() >= Size::MIN && groups.iter().all(|row| row.len() == groups.len());
    let are_whole_boards = groups.iter().all(|group| group.len() >= Size::MIN.pow(2));
    let digits = groups.concat();
    Some(match groups.len() {
        // Four tiles of four digits are more likely a board's first row than the whole of it.
        _ if words.iter().all(|word| parse_tile(word).is_some() && !word.starts_with('0')) => {
            return None;
        }
        _ if !is_square && !are_whole_boards => return None,
        count @ 2.. if !is_square => Err(BoardError::Several(count)),
        _ if size_with(digits.len()).is_none() => Err(BoardError::Digits(digits.len())),
        _ if could_be_tiles(&words.concat()) => Err(BoardError::TilesOrExponents),
        _ => {
            let exponents = digits.chars().filter_map(|digit| digit.to_digit(16));
            let values = exponents.map(|exponent| if exponent == 0 { 0 } else { 1 << exponent });
            let values = Vec::from_iter(values.map(|value: u32| value.to_string()));
            board_of(vec![values.iter().map(String::as_str).collect()])
        }
    })
}

fn could_be_tiles(digits: &str) -> bool {
    digits.chars().all(|digit| "0248".contains(digit)) && !is_blank(digits)
}

/// The digits of a hexadecimal number, without any `0x`.
fn hexadecimal(word: &str) -> Option<&str> {
    let digits = word.strip_prefix("0x").or(word.strip_prefix("0X")).unwrap_or(word);
    digits.chars().all(|digit| digit.is_ascii_hexdigit()).then_some(digits)
}

fn is_blank(word: &str) -> bool {
    BLANKS.iter().any(|&blank| word.chars().all(|c| c == blank))
}

/// One number alone may be a score or the name of the game, unless it is long enough for a board.
fn is_like_a_board(passage: &str) -> bool {
    let passage = respelled(passage);
    let words = rows(&passage).concat();
    let is_cell = |word: &&str| is_blank(word) || parse_tile(word).is_some();
    let cells = words.iter().copied().filter(is_cell).count();
    let is_exponents = |word: &str| {
        let word = word.trim_end_matches(['.', ',', '!', '?']).replace('/', "");
        hexadecimal(&word).is_some_and(|digits| size_with(digits.len()).is_some())
    };
    words.windows(Size::MIN).any(|run| run.iter().all(is_cell))
        || (cells >= 2 && cells > words.len() - cells)
        || passage.split_whitespace().any(is_exponents)
}

fn is_like_cells(word: &str) -> bool {
    let is_mark = |c: char| BLANKS.contains(&c) || "[]|/,+".contains(c) || BOX_DRAWING.contains(&c);
    let is_exponents = word.len() >= Size::MIN && word.chars().all(|c| matches!(c, 'A'..='F'));
    word.contains(|c: char| c.is_ascii_digit()) || word.chars().all(is_mark) || is_exponents
}
