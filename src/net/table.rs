//! What a host offers, which is settled before it listens.

use super::protocol::Offer;
use super::seat::{KeptSeat, Role};
use super::{Code, Linked};
use crate::engine::{Name, Setup};
use crate::store::{GameName, Store, entropy};

/// The match that a host asks for.
pub struct Proposal<G: Linked> {
    pub name: Name,
    pub is_bot: bool,
    /// A game against a remote person, of any name.
    pub setup: G::Setup,
    pub seed: Option<u64>,
    pub first_to: u32,
}

pub struct Table {
    pub(super) offer: Offer,
    pub code: Option<Code>,
    pub is_bot: bool,
    pub(super) seed: Option<u64>,
    /// A match that an earlier process left unfinished here.
    pub(super) unfinished: Option<KeptSeat>,
}

impl Table {
    pub fn new<G: Linked>(proposal: &Proposal<G>, code: Option<Code>) -> Self {
        let offer = Offer {
            table: entropy(),
            host: proposal.name,
            game: G::GAME,
            rules: G::RULES,
            setup: proposal.setup.to_fields(),
            first_to: proposal.first_to,
            open: true,
        };
        Self { offer, code, is_bot: proposal.is_bot, seed: proposal.seed, unfinished: None }
    }

    /// The table that the same command left with a match unfinished, or else this one. It has its
    /// old code, so that the guest's command works as it did.
    pub fn or_unfinished(self, store: &Store) -> Self {
        let is_alike = |KeptSeat { seat, is_taken, .. }: &KeptSeat| {
            !is_taken
                && (seat.role, seat.is_bot) == (Role::Host, self.is_bot)
                && seat.code.is_some() == self.code.is_some()
                && seat.offer == Offer { table: seat.offer.table, ..self.offer.clone() }
        };
        match KeptSeat::all(store).into_iter().find(is_alike) {
            Some(kept) => Self {
                offer: kept.seat.offer.clone(),
                code: kept.seat.code.clone(),
                unfinished: Some(kept),
                ..self
            },
            None => self,
        }
    }

    pub fn game(&self) -> GameName {
        self.offer.game
    }

    pub(super) fn number(&self) -> u64 {
        self.offer.table
    }

    pub fn host(&self) -> Name {
        self.offer.host
    }
}
