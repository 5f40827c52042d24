//! Moves by the player's own keys for them. A move to the wall is given as a held key.

use crate::config::Command;
use crate::tetris::{Move, Rotation};
use crate::ui::widgets::Skin;

#[derive(Clone, Copy)]
pub enum Wording {
    Brief,
    Full,
}

/// Such as `↑ cw ×3, hold ←`.
pub fn keys_in_words(moves: &[Move], skin: &Skin) -> String {
    let run = |run: &[Move]| match (key_words(run[0], Wording::Brief, skin).concat(), run.len()) {
        (words, 1) => words,
        (words, times) => format!("{words} {}{times}", skin.glyph("×", "x")),
    };
    let runs = Vec::from_iter(moves.chunk_by(PartialEq::eq).map(run));
    if runs.is_empty() { skin.disguised("just drop") } else { runs.join(", ") }
}

/// What comes before the key, its name, and what comes after it.
pub fn key_words(step: Move, wording: Wording, skin: &Skin) -> [String; 3] {
    let held = skin.word("hold ", "keep ");
    let (before, pressed, after) = match (step, wording) {
        (Move::Left | Move::Right, _) => ("tap ", step, ""),
        (Move::LeftWall, Wording::Full) => (held, Move::Left, " to wall"),
        (Move::LeftWall, Wording::Brief) => (held, Move::Left, ""),
        (Move::RightWall, Wording::Full) => (held, Move::Right, " to wall"),
        (Move::RightWall, Wording::Brief) => (held, Move::Right, ""),
        (Move::Rotate(Rotation::Clockwise), Wording::Full) => ("", step, " rotate cw"),
        (Move::Rotate(Rotation::Clockwise), Wording::Brief) => ("", step, " cw"),
        (Move::Rotate(Rotation::CounterClockwise), Wording::Full) => ("", step, " rotate ccw"),
        (Move::Rotate(Rotation::CounterClockwise), Wording::Brief) => ("", step, " ccw"),
        (Move::Rotate(Rotation::Half), Wording::Full) => ("", step, " rotate 180"),
        (Move::Rotate(Rotation::Half), Wording::Brief) => ("", step, " 180"),
        (Move::SoftDrop, _) => ("", step, " soft"),
        (Move::SonicDrop, Wording::Full) => (held, Move::SoftDrop, " to floor"),
        (Move::SonicDrop, Wording::Brief) => (held, Move::SoftDrop, ""),
        (Move::HardDrop, _) => ("", step, " drop"),
        (Move::Hold, _) => ("", step, " hold"),
    };
    let key = skin.key_names(Command::Piece(pressed)).next().unwrap_or_default();
    [before.into(), key, skin.disguised(after)]
}
