//! The game that a command or a menu asks for.

use jiff::Timestamp;

use super::{Category, Stored};
use crate::engine::{Deal, Header, Origin, Setup};
use crate::games::{ByGame, dispatch};
use crate::tetris::Tetris;
use crate::twenty48::Twenty48;

pub type AnyRequest = ByGame<Request<Twenty48>, Request<Tetris>>;

#[derive(Clone, Debug)]
pub struct Request<G: Stored> {
    pub setup: G::Setup,
    pub deal: Deal,
    pub origin: Origin,
}

impl AnyRequest {
    pub fn category(&self) -> Category {
        dispatch!(self, |request| request.category())
    }
}

impl<G: Stored> Request<G> {
    pub fn plain(setup: G::Setup) -> Self {
        Self { setup, deal: Deal::Random, origin: Origin::Player }
    }

    pub fn category(&self) -> Category {
        Category::of::<G>(&self.setup, self.deal)
    }

    /// Whether it would carry on the game with this header: one of its setup and deal that the
    /// player began or took over. The bot always begins a new game.
    pub(super) fn matches(&self, header: &Header) -> bool {
        self.origin == Origin::Player
            && header.origin != Origin::Bot
            && header.deal == self.deal
            && header.setup_of::<G>().is_ok_and(|setup| setup == self.setup)
    }

    /// The header of a game that begins now.
    pub(super) fn header(&self, seed: u64) -> Header {
        let (deal, origin, setup) = (self.deal, self.origin, self.setup.to_fields());
        Header {
            game: G::NAME,
            rules: G::VERSION,
            seed,
            deal,
            origin,
            started: this_second(),
            player: None,
            round: None,
            setup,
        }
    }
}

/// The time as a header holds it.
pub(super) fn this_second() -> Timestamp {
    Timestamp::from_second(Timestamp::now().as_second()).unwrap_or_default()
}
