//! What a player sees of a field, which is all that a bot is shown.

use std::iter;

use super::{Chain, Kind, Mode, Piece, Tetris, Well};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sight {
    pub mode: Mode,
    pub well: Well,
    /// Where it is now, which need not be where it spawned.
    pub piece: Piece,
    pub held: Option<Kind>,
    pub can_hold: bool,
    pub previews: Vec<Kind>,
    pub chain: Chain,
    /// Garbage rows on their way.
    pub incoming: u32,
    /// Garbage rows at the bottom of the well.
    pub garbage: u32,
}

impl Sight {
    /// `None` while no piece is in play.
    pub fn of(field: &Tetris) -> Option<Self> {
        Some(Self {
            piece: field.piece()?,
            mode: field.mode(),
            well: field.well().clone(),
            held: field.held(),
            can_hold: field.can_hold(),
            previews: field.previews().to_vec(),
            chain: field.chain(),
            incoming: field.incoming(),
            garbage: field.garbage_in_well(),
        })
    }

    /// The piece in play, and then the previews.
    pub fn queue(&self) -> impl Iterator<Item = Kind> {
        iter::once(self.piece.kind).chain(self.previews.iter().copied())
    }
}
