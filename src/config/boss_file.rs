//! The player's own boss screen.

use std::path::Path;

use super::error::ValueError;
use crate::engine::text::{lines, printable};
use crate::files::read_limited;
use crate::terminal::platform;

const MOST_BYTES: usize = 256 << 10;
const TAB_WIDTH: usize = 8;

/// The lines of the file, made safe to show. A relative name starts beside the config file.
pub(super) fn read(name: &str, config_file: Option<&Path>) -> Result<Vec<String>, ValueError> {
    let path = match (name.strip_prefix("~/"), platform::home_folder()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => config_file.and_then(Path::parent).unwrap_or(Path::new("")).join(name),
    };
    let bytes =
        read_limited(&path, MOST_BYTES).map_err(|cause| ValueError::BossFile { path, cause })?;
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
