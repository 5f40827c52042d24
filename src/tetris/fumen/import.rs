//! Finding a fumen string in a text, and taking a position from one of its pages.

use std::ops::Range;

use percent_encoding::percent_decode_str;

use super::grid::Grid;
use super::quiz::Quiz;
use super::reader::{Page, read};
use super::{CELLS, FumenError};
use crate::tetris::position::Notice;
use crate::tetris::queue::LONGEST_OPENING;
use crate::tetris::{Kind, PracticePosition, WIDTH};

/// The versions that can be read, with the cells of a page in each.
const VERSIONS: [(&str, usize); 2] = [("115", CELLS), ("110", CELLS - 2 * WIDTH)];

/// The position of the one fumen string in a text, bare or in a web address, if there is any.
pub fn import(text: &str) -> Result<Option<PracticePosition>, FumenError> {
    let text = percent_decode_str(text).decode_utf8_lossy();
    let strings = strings_in(&text);
    let mut positions = strings.iter().map(|&(string, cells)| import_string(string, cells));
    let Some(first) = positions.next() else { return Ok(None) };
    // A link often has its own address for a label.
    let is_first = |other: Result<_, _>| matches!((&first, other), (Ok(a), Ok(b)) if *a == b);
    if positions.all(is_first) { first.map(Some) } else { Err(FumenError::Several(strings.len())) }
}

/// The text after each version, as far as the next `@`, with the cells of its pages.
fn strings_in(text: &str) -> Vec<(&str, usize)> {
    let string_after = |(at, _): (usize, &str)| {
        let (_, cells) = VERSIONS.iter().find(|(version, _)| text[..at].ends_with(version))?;
        Some((text[at + 1..].split('@').next()?, *cells))
    };
    text.match_indices('@').filter_map(string_after).collect()
}

fn import_string(string: &str, cells: usize) -> Result<PracticePosition, FumenError> {
    let (pages, rest) = read(string, cells)?;
    let count = pages.len();
    if let Some(asked) = pages_asked_for(rest) {
        let missing = || FumenError::NoSuchPage { asked: asked.into(), pages: count };
        let range = range_of(asked, count).ok_or_else(missing)?;
        return position_at(&pages[..range.end], range.start);
    }
    let mut position = position_at(&pages, 0)?;
    if position.hold.is_none()
        && position.queue.is_none()
        && pages[0].grid == Grid::EMPTY
        && let Some(drawn) = pages.iter().position(|page| page.grid != Grid::EMPTY)
    {
        return Err(FumenError::EmptyFirstPage { pages: count, drawn: drawn + 1 });
    }
    position.notices.extend((count > 1).then_some(Notice::FirstPage { of: count }));
    Ok(position)
}

/// The `4` of `#4` or `&page=4`, or the `2:5` of `#2:5`, in what follows a string.
fn pages_asked_for(rest: &str) -> Option<&str> {
    // After a space, a number that more words follow is part of their sentence.
    let address = if rest.trim().contains(char::is_whitespace) { rest } else { rest.trim() };
    let address = address.split(char::is_whitespace).next()?;
    address.match_indices(['#', '&']).find_map(|(at, mark)| {
        let field = &address[at + 1..];
        let value = field.strip_prefix("page=").or((mark == "#").then_some(field))?;
        let value = value.split(|c: char| !c.is_alphanumeric() && !":-".contains(c)).next()?;
        let value = value.trim_end_matches([':', '-']);
        (!value.is_empty() && !value.contains(char::is_alphabetic)).then_some(value)
    })
}

/// People count pages from 1, and include the last.
fn range_of(asked: &str, count: usize) -> Option<Range<usize>> {
    let (first, last) = match asked.split_once([':', '-']) {
        Some((first, last)) => (first, last.parse().ok()?),
        None => (asked, count),
    };
    let first: usize = first.parse().ok()?;
    (1 <= first && first <= last && last <= count).then(|| first - 1..last)
}

/// The pieces are those of the quiz, or without one those that the pages go on to place.
fn position_at(pages: &[Page], index: usize) -> Result<PracticePosition, FumenError> {
    let rows = pages[index].grid.rows().ok_or(FumenError::Cells)?;
    let position = PracticePosition::of_rows(rows)
        .map_err(|cause| FumenError::Board { page: index + 1, cause })?;
    let quiz = quiz_at(pages, index)?;
    let (hold, queue) = if quiz.is_empty() {
        let unlocked = pages.last().filter(|page| !page.locks).and_then(|page| page.piece);
        (None, locked(&pages[index..]).chain(unlocked).take(LONGEST_OPENING).collect())
    } else {
        (quiz.hold, quiz.queue)
    };
    let queue = (!queue.is_empty()).then(|| queue[..].into());
    Ok(PracticePosition { hold, queue, ..position })
}

fn quiz_at(pages: &[Page], index: usize) -> Result<Quiz<'_>, FumenError> {
    let start = pages[..=index].iter().rposition(|page| page.comment.is_some()).unwrap_or(0);
    let quiz = Quiz::of(pages[start].comment.as_deref().unwrap_or_default())?;
    locked(&pages[start..index]).try_fold(quiz, Quiz::after)
}

fn locked(pages: &[Page]) -> impl Iterator<Item = Kind> {
    pages.iter().filter(|page| page.locks).filter_map(|page| page.piece)
}
