//! What is settled before a host listens.

use super::protocol::Offer;
use super::session_file::{PlayerRole, SavedSession, SessionInfo};
use super::{Address, Code, Identity};
use crate::engine::{Rules, Setup};
use crate::store::{Store, entropy};

pub struct HostConfig {
    pub identity: Identity,
    pub offer: Offer,
    /// The address to listen on and the code to ask for, unless it is a game on this machine.
    pub tcp: Option<(String, Code)>,
    /// That of the first round, if it is not left to chance.
    pub seed: Option<u64>,
    /// A match that an earlier process left unfinished, which the offer is that of.
    pub(super) unfinished: Option<SavedSession>,
    /// What was asked for, and is offered if that match is given up.
    pub(super) fresh_offer: Offer,
}

impl HostConfig {
    /// The setup is that of a game against a remote person, of any name.
    pub fn new<G: Rules>(identity: Identity, setup: &G::Setup, first_to: u32) -> Self {
        let offer = Offer {
            id: entropy(),
            host: identity.name,
            game: G::NAME,
            rules: G::VERSION,
            setup: setup.to_fields(),
            first_to,
            open: true,
            bot: identity.is_bot,
        };
        Self::offering(identity, offer)
    }

    /// To carry on a match where it was hosted.
    pub fn resuming(saved: SavedSession) -> Self {
        let SessionInfo { offer, address, code, .. } = saved.info.clone();
        let mut config = Self::offering(saved.info.identity(), Offer { id: entropy(), ..offer });
        if let (Some(Address::Tcp(address)), Some(code)) = (address, code) {
            config.tcp = Some((address, code));
        }
        config.take_up(saved);
        config
    }

    /// Takes up a match that the same command left unfinished, if there is one.
    pub fn take_up_unfinished(&mut self, store: &Store) {
        let (offer, seed) = (self.offer.clone(), self.seed);
        self.take_up_first(store, |SavedSession { info, .. }| {
            info.offer == Offer { id: info.offer.id, ..offer.clone() }
                && seed.is_none_or(|seed| seed == info.terms.seed)
        });
    }

    /// Takes up the latest unfinished match of this game, whatever its settings.
    pub fn take_up_any_unfinished(&mut self, store: &Store) {
        let game = self.offer.game;
        self.take_up_first(store, |saved| {
            saved.info.offer.game == game && saved.unsettled().is_some()
        });
        self.take_up_unfinished(store);
    }

    fn offering(identity: Identity, offer: Offer) -> Self {
        let fresh_offer = offer.clone();
        Self { identity, offer, tcp: None, seed: None, unfinished: None, fresh_offer }
    }

    /// A match over TCP is never taken up by a host on this machine alone, nor the other way round.
    fn take_up_first(&mut self, store: &Store, is_wanted: impl Fn(&SavedSession) -> bool) {
        let is_own = |SavedSession { info, .. }: &SavedSession| {
            (info.role, info.identity()) == (PlayerRole::Host, self.identity)
                && info.code.is_some() == self.tcp.is_some()
        };
        if self.unfinished.is_none()
            && let Some(saved) = SavedSession::all(store).into_iter().filter(is_own).find(is_wanted)
        {
            self.take_up(saved);
        }
    }

    /// That brings back its id and its code, so that the guest's command works as it did.
    fn take_up(&mut self, saved: SavedSession) {
        self.offer = Offer { bot: self.identity.is_bot, ..saved.info.offer.clone() };
        if let (Some((_, code)), Some(saved)) = (&mut self.tcp, &saved.info.code) {
            code.clone_from(saved);
        }
        self.unfinished = Some(saved);
    }
}
