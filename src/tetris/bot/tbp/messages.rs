//! The messages of the protocol, as tetris-bot-protocol/tbp-spec defines them.

use serde::{Deserialize, Serialize};

use crate::tetris::bot::reach::Placement;
use crate::tetris::{Facing, Kind, Piece, Ruleset, Spin, WIDTH};

/// What a front end sends. The protocol has a bot ignore the types and fields that it does not know.
#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", expecting = "an object with a type")]
pub enum FrontEndMessage {
    Rules,
    Start(StartMessage),
    Stop,
    Suggest,
    Play {
        #[serde(rename = "move")]
        played: TbpMove,
    },
    NewPiece {
        piece: Kind,
    },
    Quit,
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Deserialize)]
pub struct StartMessage {
    pub hold: Option<Kind>,
    /// The piece in play comes first.
    pub queue: Vec<Kind>,
    /// The clears in a row.
    pub combo: u16,
    pub back_to_back: bool,
    /// The bottom row comes first. A block is a piece's letter, or `G` for garbage.
    pub board: Vec<[Option<String>; WIDTH]>,
}

/// What the bot sends.
#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum BotMessage {
    Info { name: &'static str, version: String, author: &'static str, features: [&'static str; 0] },
    Ready,
    Suggestion { moves: Vec<TbpMove> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TbpMove {
    pub location: Location,
    pub spin: Spin,
}

/// A piece, placed by the block that the protocol calls its centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Location {
    #[serde(rename = "type")]
    pub kind: Kind,
    pub orientation: Facing,
    pub x: i8,
    pub y: i8,
}

/// Where the protocol's centre is from our origin. Its centres of I and O move as they rotate.
fn centre(kind: Kind, facing: Facing) -> (i8, i8) {
    match (kind, facing) {
        (Kind::I, Facing::East) | (Kind::O, Facing::West) => (1, 0),
        (Kind::I, Facing::South) => (1, -1),
        (Kind::I, Facing::West) => (0, -1),
        (Kind::O, Facing::East) => (0, 1),
        (Kind::O, Facing::South) => (1, 1),
        _ => (0, 0),
    }
}

impl TbpMove {
    pub(super) fn of(Placement { piece, spin }: Placement) -> Self {
        let (dx, dy) = centre(piece.kind, piece.facing);
        let Piece { kind, facing, x, y, .. } = piece.moved(dx, dy);
        Self { location: Location { kind, orientation: facing, x, y }, spin }
    }
}

impl Location {
    /// The centre must be inside the well.
    pub(super) fn piece(self) -> Piece {
        let Self { kind, orientation: facing, x, y } = self;
        let (dx, dy) = centre(kind, facing);
        Piece { rules: Ruleset::Modern, kind, facing, x, y }.moved(-dx, -dy)
    }
}
