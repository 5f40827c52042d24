//! Tells a click from a drag.

use ratatui::layout::Position;

use crate::twenty48::Direction;

/// A shorter drag, in columns, is a click.
const SHORTEST_DRAG: i32 = 3;

/// The way that the mouse was dragged, or `None` for a click. A row is as long as two columns.
pub fn drag(from: Position, to: Position) -> Option<Direction> {
    let across = i32::from(to.x) - i32::from(from.x);
    let down = 2 * (i32::from(to.y) - i32::from(from.y));
    if across.abs().max(down.abs()) < SHORTEST_DRAG {
        None
    } else if across.abs() > down.abs() {
        Some(if across < 0 { Direction::Left } else { Direction::Right })
    } else {
        Some(if down < 0 { Direction::Up } else { Direction::Down })
    }
}
