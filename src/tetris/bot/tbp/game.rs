//! A front end's game, as far as its messages tell it.

use super::messages::{Location, Move, Start};
use super::{LONGEST_QUEUE, ProtocolError};
use crate::engine::Strength;
use crate::tetris::bot::board::{Board, Rows};
use crate::tetris::bot::position::Position;
use crate::tetris::bot::reach::{Placement, Rotations};
use crate::tetris::bot::search::{Root, Search};
use crate::tetris::bot::style::Style;
use crate::tetris::bot::width_at;
use crate::tetris::{Chain, HEIGHT, Kind, PREVIEWS, Piece, Ruleset, WIDTH};

pub struct Game {
    strength: Strength,
    /// Its spare piece is the one in the hold.
    position: Position,
    /// The piece in play comes first.
    queue: Vec<Kind>,
    /// Kept until the position or the queue changes.
    suggestions: Option<Vec<Move>>,
}

impl Game {
    pub fn new(start: Start, strength: Strength) -> Result<Self, ProtocolError> {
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
            board: Board::from_columns(columns),
            spare: start.hold,
            chain: Chain { clears: start.combo.into(), difficult: start.back_to_back.into() },
            garbage: garbage as u8,
            // The protocol has no word for garbage that is on its way.
            incoming: 0,
            risen: 0,
        };
        Ok(Self { strength, position, queue: start.queue, suggestions: None })
    }

    pub fn add_piece(&mut self, kind: Kind) -> Result<(), ProtocolError> {
        if self.queue.len() == LONGEST_QUEUE {
            return Err(ProtocolError::LongQueue);
        }
        self.queue.push(kind);
        self.suggestions = None;
        Ok(())
    }

    /// A hold is implied by playing any piece but the first of the queue.
    pub fn play(&mut self, Move { location, spin }: Move) -> Result<(), ProtocolError> {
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
    pub fn think(&mut self) -> &[Move] {
        let moves = self.suggestions.take().unwrap_or_else(|| self.search());
        self.suggestions.insert(moves)
    }

    fn search(&self) -> Vec<Move> {
        let Some(&first) = self.queue.first() else { return Vec::new() };
        let search = Search {
            rules: Ruleset::Modern,
            rotations: Rotations::Quarter,
            style: Style::Versus,
            network: Style::Versus.network(),
            width: width_at(self.strength),
            // The network was trained on no more previews than our own game shows.
            queue: &self.queue[..self.queue.len().min(1 + PREVIEWS)],
        };
        let root = Root { position: self.position, piece: self.entry(first), can_hold: true };
        // A front end plays the first move that it can reach, and a bot with none forfeits. Its
        // rules may differ a little from ours, so the moves that lost the search follow.
        let mut moves = Vec::new();
        for choice in search.rank(&root).into_iter().chain(search.choices(&root)) {
            let suggestion = Move::of(choice.placement);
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
