//! What a host and a guest have in common, which is all that a screen sees of either.

use super::protocol::Offer;
use super::{HostInfo, JoinRequest, LinkError, Peer, Session};
use crate::play::{Millis, Pause};
use crate::store::Stored;

/// How far an endpoint has got toward a match.
pub enum LinkPhase<'a> {
    /// A host has no guest. `awaited` left a match unfinished, and `error` broke the last one off.
    Listening {
        offer: &'a Offer,
        awaited: Option<Peer>,
        error: Option<&'a LinkError>,
    },
    /// A host is asked to let someone in, which would end any match with `awaited`.
    Asked {
        request: JoinRequest,
        awaited: Option<Peer>,
    },
    /// A client is on its way in. Once it `has_asked`, it is the host's answer that is awaited.
    Joining {
        host: &'a HostInfo,
        has_asked: bool,
        is_ready: bool,
    },
    InSession,
    Failed(&'a LinkError),
}

/// What the player does takes effect at the next [`Self::advance`].
pub trait Endpoint<G: Stored> {
    fn phase(&self) -> LinkPhase<'_>;

    fn session(&self) -> Option<&Session<G>>;

    fn session_mut(&mut self) -> Option<&mut Session<G>>;

    /// When [`Self::advance`] should next be called, if nothing arrives.
    fn deadline(&self) -> Option<Millis>;

    fn advance(&mut self, now: Millis);

    /// Accepts a request if there is one, and else says that the player is here and ready.
    fn confirm(&mut self);

    /// Refuses a request, if there is one.
    fn decline(&mut self) {}

    /// Pauses both sides until [`Self::confirm`].
    fn step_away(&mut self) {
        self.session_mut().into_iter().for_each(|session| session.step_away(Pause::Asked));
    }
}
