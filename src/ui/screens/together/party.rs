//! A host or a guest, which differ only in how they come by their session.

use crate::net::{Guest, Host, Knock, Linked, Session};
use crate::play::{Millis, Pause};

pub enum Party<G: Linked> {
    Host {
        host: Host<G>,
        /// What a guest types to get in.
        command: String,
    },
    Guest(Guest<G>),
}

impl<G: Linked> Party<G> {
    pub fn session(&self) -> Option<&Session<G>> {
        match self {
            Self::Host { host, .. } => host.session(),
            Self::Guest(guest) => guest.session(),
        }
    }

    pub fn session_mut(&mut self) -> Option<&mut Session<G>> {
        match self {
            Self::Host { host, .. } => host.session_mut(),
            Self::Guest(guest) => guest.session_mut(),
        }
    }

    pub fn knock(&self) -> Option<Knock> {
        match self {
            Self::Host { host, .. } => host.knock(),
            Self::Guest(_) => None,
        }
    }

    pub fn deadline(&self) -> Option<Millis> {
        match self {
            Self::Host { host, .. } => host.deadline(),
            Self::Guest(guest) => guest.deadline(),
        }
    }

    pub fn advance(&mut self, now: Millis) {
        match self {
            Self::Host { host, .. } => host.advance(now),
            Self::Guest(guest) => guest.advance(now),
        }
    }

    /// Says yes to whatever is being asked.
    pub fn confirm(&mut self) {
        match self {
            Self::Host { host, .. } if host.knock().is_some() => host.accept(),
            Self::Host { host, .. } => host.session_mut().into_iter().for_each(Session::confirm),
            Self::Guest(guest) => guest.confirm(),
        }
    }

    pub fn refuse(&mut self) {
        if let Self::Host { host, .. } = self {
            host.refuse();
        }
    }

    pub fn step_away(&mut self, reason: Pause) {
        if let Some(session) = self.session_mut() {
            session.step_away(reason);
        }
        if let Self::Guest(guest) = self {
            guest.is_ready = false;
        }
    }
}
