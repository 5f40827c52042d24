//! What a host and a guest have in common, which is all that a screen sees of either.

use super::protocol::Offer;
use super::{HostInfo, JoinStage, LinkError, Peer, Session};
use crate::engine::Name;
use crate::play::{Millis, Pause};
use crate::store::Stored;

/// How far an endpoint has got toward a match.
pub enum LinkPhase<'a> {
    /// A host has no guest. `error` broke the last match off.
    Listening {
        offer: &'a Offer,
        awaited: Option<Unsettled>,
        error: Option<&'a LinkError>,
    },
    /// A host is asked for the seat.
    Asked {
        caller: Peer,
        awaited: Option<Unsettled>,
    },
    /// A guest of this name is in the match already, from another process that still runs.
    SeatInUse(Name),
    /// A client is on its way in.
    Joining {
        host: &'a HostInfo,
        stage: JoinStage,
        is_ready: bool,
    },
    InSession,
    Failed(&'a LinkError),
}

/// A match that has begun, and has no winner yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unsettled {
    pub opponent: Name,
    pub wins: [u32; 2],
}

/// What the player does takes effect at the next [`Self::advance`].
pub trait Endpoint<G: Stored> {
    fn phase(&self) -> LinkPhase<'_>;

    fn session(&self) -> Option<&Session<G>>;

    fn session_mut(&mut self) -> Option<&mut Session<G>>;

    /// When [`Self::advance`] should next be called, if nothing arrives.
    fn deadline(&self) -> Option<Millis>;

    fn advance(&mut self, now: Millis);

    /// Says yes to what its phase asks, which in a session is whether the player is ready.
    fn confirm(&mut self);

    /// Pauses both sides until [`Self::confirm`].
    fn step_away(&mut self, reason: Pause) {
        self.session_mut().into_iter().for_each(|session| session.step_away(reason));
    }
}
