//! The player's own boss screen.

use std::path::PathBuf;

use super::error::ValueError;
use crate::engine::text::{lines, printable};
use crate::files::read_limited;

const MOST_BYTES: usize = 256 << 10;
const TAB_WIDTH: usize = 8;

/// The lines of the file, made safe to show.
pub(super) fn read(path: PathBuf) -> Result<Vec<String>, ValueError> {
    let mut bytes =
        read_limited(&path, MOST_BYTES).map_err(|cause| ValueError::BossFile { path, cause })?;
    bytes.truncate(MOST_BYTES);
    let text = String::from_utf8_lossy(&bytes);
    Ok(lines(&text).map(|line| printable(&expand_tabs(line))).collect())
}

fn expand_tabs(line: &str) -> String {
    let mut expanded = String::new();
    for piece in line.split_inclusive('\t') {
        match piece.strip_suffix('\t') {
            Some(column) => {
                expanded += column;
                expanded += &" ".repeat(TAB_WIDTH - column.chars().count() % TAB_WIDTH);
            }
            None => expanded += piece,
        }
    }
    expanded
}
