//! The bot's side of the Tetris Bot Protocol. It is handed messages, and knows no transport.

mod messages;
#[cfg(test)]
mod tests;

pub use self::messages::{BotMessage, FrontEndMessage};
use self::messages::{Location, StartMessage, TbpMove};
use super::board::{Bitboard, Rows};
use super::reach::{Placement, Rotations};
use super::search::{Root, Search};
use super::{Position, Style, width_at};
use crate::engine::Strength;
use crate::tetris::{Chain, HEIGHT, Kind, PREVIEWS, Piece, Ruleset, WIDTH};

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
pub struct Conversation {
    strength: Strength,
    game: Option<FrontEndGame>,
}

impl Conversation {
    pub fn new(strength: Strength) -> Self {
        Self { strength, game: None }
    }

    /// The message that opens the conversation.
    pub fn info(&self) -> BotMessage {
        BotMessage::Info {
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
    pub fn receive(
        &mut self,
        message: FrontEndMessage,
    ) -> Result<Option<BotMessage>, ProtocolError> {
        match message {
            FrontEndMessage::Rules => return Ok(Some(BotMessage::Ready)),
            FrontEndMessage::Suggest => {
                // Even with no game there is an answer, or the front end would wait for ever.
                let moves = self.game.as_mut().map(|game| game.think().to_vec());
                return Ok(Some(BotMessage::Suggestion { moves: moves.unwrap_or_default() }));
            }
            // A front end that has raised garbage starts again, with or without a `stop`.
            FrontEndMessage::Start(start) => {
                self.game.insert(FrontEndGame::new(start, self.strength)?).think();
            }
            FrontEndMessage::NewPiece { piece } => {
                let game = self.game.as_mut().ok_or(ProtocolError::NoGame)?;
                game.add_piece(piece)?;
                game.think();
            }
            FrontEndMessage::Play { played } => {
                self.game.as_mut().ok_or(ProtocolError::NoGame)?.play(played)?;
            }
            FrontEndMessage::Stop | FrontEndMessage::Quit => self.game = None,
            FrontEndMessage::Unknown => {}
        }
        Ok(None)
    }
}

/// A front end's game, as far as its messages tell it.
struct FrontEndGame {
    strength: Strength,
    /// The spare piece of this position is the one in the hold.
    position: Position,
    /// The piece in play comes first.
    queue: Vec<Kind>,
    /// Kept until the position or the queue changes.
    suggestions: Option<Vec<TbpMove>>,
}

impl FrontEndGame {
    fn new(start: StartMessage, strength: Strength) -> Result<Self, ProtocolError> {
        if start.board.len() != HEIGHT {
            return Err(ProtocolError::BoardHeight(start.board.len()));
        }
        if start.queue.len() > LONGEST_QUEUE {
            return Err(ProtocolError::LongQueue);
        }
        let mut columns: [Rows; WIDTH] = [0; WIDTH];
        for (y, row) in start.board.iter().enumerate() {
            for (column, cell) in columns.iter_mut().zip(row) {
                *column |= Rows::from(cell.is_some()) << y;
            }
        }
        let is_garbage = |cell: &Option<String>| cell.as_deref() == Some("G");
        let garbage = start.board.iter().take_while(|row| row.iter().any(is_garbage)).count();
        let position = Position {
            board: Bitboard::from_columns(columns),
            spare: start.hold,
            chain: Chain { clears: start.combo.into(), difficult: start.back_to_back.into() },
            garbage: garbage as u8,
            // The protocol has no word for garbage that is on its way.
            incoming: 0,
            risen: 0,
        };
        Ok(Self { strength, position, queue: start.queue, suggestions: None })
    }

    fn add_piece(&mut self, kind: Kind) -> Result<(), ProtocolError> {
        if self.queue.len() == LONGEST_QUEUE {
            return Err(ProtocolError::LongQueue);
        }
        self.queue.push(kind);
        self.suggestions = None;
        Ok(())
    }

    /// A hold is implied by playing any piece but the first of the queue.
    fn play(&mut self, TbpMove { location, spin }: TbpMove) -> Result<(), ProtocolError> {
        let (kind, held) = (location.kind, self.position.spare);
        let (taken, held) = match self.queue[..] {
            [first, ..] if first == kind => (1, held),
            [first, ..] if held == Some(kind) => (1, Some(first)),
            [first, second, ..] if held.is_none() && second == kind => (2, Some(first)),
            _ => return Err(ProtocolError::NotInHand(kind)),
        };
        let piece = self.fitted(location).ok_or(ProtocolError::DoesNotFit)?;
        self.position.lock(Placement { piece, spin });
        self.position.spare = held;
        self.queue.drain(..taken);
        self.suggestions = None;
        Ok(())
    }

    /// The moves to suggest, best first.
    fn think(&mut self) -> &[TbpMove] {
        let moves = self.suggestions.take().unwrap_or_else(|| self.search());
        self.suggestions.insert(moves)
    }

    fn search(&self) -> Vec<TbpMove> {
        let Some(&first) = self.queue.first() else { return Vec::new() };
        // The network was trained on no more previews than our own game shows.
        let queue = &self.queue[..self.queue.len().min(1 + PREVIEWS)];
        let mut search =
            Search::new(Ruleset::Modern, Style::Versus, width_at(self.strength), queue);
        search.rotations = Rotations::Quarter;
        let root = Root { position: self.position, piece: self.entry(first), can_hold: true };
        // A front end plays the first move that it can reach, and a bot with none forfeits. Its
        // rules may differ a little from ours, so the moves that lost the search follow.
        let mut moves = Vec::new();
        for choice in search.rank(&root).into_iter().chain(search.choices(&root)) {
            let suggestion = TbpMove::of(choice.placement);
            if !moves.contains(&suggestion) {
                moves.push(suggestion);
            }
        }
        moves
    }

    /// A front end's piece enters a row lower than ours, unless the stack is in the way.
    fn entry(&self, kind: Kind) -> Piece {
        let ours = Piece::spawned(Ruleset::Modern, kind);
        let lower = ours.moved(0, -1);
        if self.position.board.fits(lower) { lower } else { ours }
    }

    /// The piece at a location, if it is inside the well and clear of the stack.
    fn fitted(&self, location: Location) -> Option<Piece> {
        let is_inside = |(x, y)| (0..WIDTH as i8).contains(&x) && (0..HEIGHT as i8).contains(&y);
        if !is_inside((location.x, location.y)) {
            return None;
        }
        let piece = location.piece();
        let fits = piece.cells().into_iter().all(is_inside) && self.position.board.fits(piece);
        fits.then_some(piece)
    }
}
