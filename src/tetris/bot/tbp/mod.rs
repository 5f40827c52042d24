//! The bot's side of the Tetris Bot Protocol. It is handed messages, and knows no transport.

mod game;
mod messages;
#[cfg(test)]
mod tests;

use self::game::Game;
pub use self::messages::{Reply, Request};
use crate::engine::Strength;
use crate::tetris::{HEIGHT, Kind};

/// The most pieces that may wait in the queue.
const LONGEST_QUEUE: usize = 1000;

/// Why a message was refused. A refused message changes nothing.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProtocolError {
    #[error("no game has been started")]
    NoGame,
    #[error("a board has {HEIGHT} rows, not {0}")]
    BoardHeight(usize),
    #[error("the queue is longer than the limit of {LONGEST_QUEUE} pieces")]
    LongQueue,
    #[error("{} is neither the piece in play nor the one that a hold gives", .0.letter())]
    NotInHand(Kind),
    #[error("the piece overlaps the stack or lies outside the well")]
    DoesNotFit,
}

/// One conversation with a front end, which may hold many games.
pub struct Session {
    strength: Strength,
    game: Option<Game>,
}

impl Session {
    pub fn new(strength: Strength) -> Self {
        Self { strength, game: None }
    }

    /// The message that opens the conversation.
    pub fn info(&self) -> Reply {
        Reply::Info {
            name: env!("CARGO_PKG_NAME"),
            version: format!("{} {}", env!("CARGO_PKG_VERSION"), self.strength),
            author: env!("CARGO_PKG_NAME"),
            features: [],
        }
    }

    /// Takes in a message, and gives the reply if it calls for one.
    ///
    /// The bot thinks as soon as it knows a position, while the front end is still moving the last
    /// piece, so that `suggest` is answered at once.
    pub fn receive(&mut self, request: Request) -> Result<Option<Reply>, ProtocolError> {
        match request {
            Request::Rules => return Ok(Some(Reply::Ready)),
            Request::Suggest => {
                // Even with no game there is an answer, or the front end would wait for ever.
                let moves = self.game.as_mut().map(|game| game.think().to_vec());
                return Ok(Some(Reply::Suggestion { moves: moves.unwrap_or_default() }));
            }
            // A front end that has raised garbage starts again, with or without a `stop`.
            Request::Start(start) => {
                self.game.insert(Game::new(start, self.strength)?).think();
            }
            Request::NewPiece { piece } => {
                let game = self.game.as_mut().ok_or(ProtocolError::NoGame)?;
                game.add_piece(piece)?;
                game.think();
            }
            Request::Play { played } => {
                self.game.as_mut().ok_or(ProtocolError::NoGame)?.play(played)?;
            }
            Request::Stop | Request::Quit => self.game = None,
            Request::Unknown => {}
        }
        Ok(None)
    }
}
