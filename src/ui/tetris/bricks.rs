//! One cell of a well or a preview, at any scale and in any look.
//!
//! A scale is the side of a cell in pixels, so at 1 two cells share a character.

use ratatui::layout::Position;
use ratatui::style::{Color, Style};

use crate::config::{Role, legible_on};
use crate::tetris::{Block, Kind};
use crate::ui::draw::{Canvas, Look, Patch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brick {
    Empty,
    Solid(Block),
    /// A held piece that cannot be taken yet.
    Spent(Kind),
    Ghost,
    /// Where the bot would put this piece.
    Hint(Kind),
}

/// Whether bricks can be drawn at this scale.
pub fn allows(scale: u16, look: &Look) -> bool {
    if look.is_plain() { scale <= 2 } else { scale.is_multiple_of(2) || look.has_half_blocks() }
}

pub fn draw(brick: Brick, patch: Patch, canvas: &mut Canvas) {
    let look = canvas.look;
    if look.is_plain() && patch.width == 1 {
        return punctuate(brick, patch, canvas);
    }
    if !look.has_colour() {
        return spell(brick, patch, canvas);
    }
    let is_whole = patch.width.is_multiple_of(2);
    let well = look.colour(Role::Well);
    match brick {
        Brick::Empty if is_whole => {
            let middle = Position::new(patch.x + (patch.width - 1) / 2, patch.middle_row().y);
            canvas.put(middle, look.glyph("·", "."), look.ink(Role::Grid));
        }
        Brick::Empty => {}
        Brick::Hint(kind) if patch.width > 2 && look.has_half_blocks() => {
            canvas.paint(patch, look.colour(Role::of_piece(kind)));
            canvas.paint(patch.grown(-1, -1), well);
        }
        Brick::Hint(kind) if is_whole => {
            pattern(["[", "]"], look.strong(Role::of_piece(kind)), patch, canvas)
        }
        Brick::Hint(_) => canvas.paint(patch, legible_on(well)),
        // Sixteen colours have no dim background to spare.
        Brick::Ghost | Brick::Spent(_) if is_whole && !look.has_shades() => {
            pattern([":", ":"], look.ink(Role::Garbage), patch, canvas);
        }
        Brick::Solid(Block::Garbage) if is_whole && !look.has_shades() => {
            pattern(["#", "#"], look.ink(Role::Garbage), patch, canvas);
        }
        Brick::Ghost | Brick::Spent(_) => canvas.paint(patch, look.colour(Role::Ghost)),
        Brick::Solid(block) => canvas.paint(patch, colour_of(block, look)),
    }
}

fn colour_of(block: Block, look: &Look) -> Color {
    look.colour(match block {
        Block::Piece(kind) => Role::of_piece(kind),
        Block::Garbage => Role::Garbage,
    })
}

/// Without colour, a piece is known by its letter.
fn spell(brick: Brick, patch: Patch, canvas: &mut Canvas) {
    let is_plain = canvas.look.is_plain();
    let letter = |kind: Kind| canvas.look.label(&kind.letter().to_string());
    let [first, rest] = match brick {
        Brick::Empty => [".".into(), " ".into()],
        Brick::Solid(Block::Piece(kind)) if is_plain => [letter(kind), letter(kind)],
        Brick::Solid(Block::Piece(kind)) | Brick::Spent(kind) => [letter(kind), " ".into()],
        Brick::Solid(Block::Garbage) => ["#", "#"].map(String::from),
        Brick::Ghost => [":", ":"].map(String::from),
        Brick::Hint(_) => ["[", "]"].map(String::from),
    };
    pattern([&first, &rest], Style::new(), patch, canvas);
    if matches!(brick, Brick::Solid(Block::Piece(_))) && !is_plain {
        canvas.reverse(patch.cells());
    }
}

/// Fills a patch with two characters, side by side.
fn pattern([first, second]: [&str; 2], style: Style, patch: Patch, canvas: &mut Canvas) {
    for at in patch.cells().positions() {
        if let Some(cell) = canvas.cell(at) {
            cell.set_symbol(if (at.x - patch.x).is_multiple_of(2) { first } else { second })
                .set_style(style);
        }
    }
}

/// Half blocks that pass for text. A character shows its solid half rather than its ghostly one.
fn punctuate(brick: Brick, patch: Patch, canvas: &mut Canvas) {
    const SOLID: [&str; 3] = ["\"", "o", "8"];
    const FAINT: [&str; 3] = ["'", ".", ":"];
    let Some(cell) = canvas.cell(Position::new(patch.x, patch.y / 2)) else { return };
    let marks = match brick {
        Brick::Solid(_) => SOLID,
        Brick::Empty => return,
        _ if SOLID.contains(&cell.symbol()) => return,
        _ => FAINT,
    };
    let half = usize::from(patch.y % 2);
    let has_other_half = [marks[1 - half], marks[2]].contains(&cell.symbol());
    cell.set_symbol(marks[if has_other_half { 2 } else { half }]);
}
