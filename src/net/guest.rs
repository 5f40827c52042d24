//! The player who joins, and who dials again whenever the link is down.

use jiff::Timestamp;

use super::caller::{Admission, Caller};
use super::link::Source;
use super::linked::setup_against;
use super::protocol::{Fault, Handshake};
use super::seat::{Role, Seat};
use super::{Entrant, Invitation, Linked, Session};
use crate::engine::Side;
use crate::play::Millis;
use crate::store::entropy;

pub struct Guest<G: Linked> {
    entrant: Entrant<G>,
    caller: Caller,
    ticket: u64,
    session: Option<Session<G>>,
    /// Whether the player said so before the host let them in.
    pub is_ready: bool,
    /// Why it is all over.
    fault: Option<Fault>,
}

impl<G: Linked> Guest<G> {
    /// Takes up the seat that an earlier process had at this table, if there is one.
    pub fn new(
        entrant: Entrant<G>,
        invitation: Invitation,
        source: Box<dyn Source>,
        now: Millis,
    ) -> Self {
        let kept = invitation.seat_of(entrant.name, &entrant.store);
        let session = kept
            .filter(|kept| kept.seat.is_bot == entrant.is_bot)
            .and_then(|kept| Session::new(entrant.clone(), kept.seat, &kept.transcript, now).ok());
        Self {
            ticket: session.as_ref().map_or_else(entropy, |session| session.seat().ticket),
            fault: setup_against::<G>(&invitation.offer, entrant.name).err(),
            is_ready: entrant.is_bot,
            caller: Caller::new(source, invitation, now),
            entrant,
            session,
        }
    }

    pub fn invitation(&self) -> &Invitation {
        &self.caller.invitation
    }

    /// Whether the host is there, and has yet to answer.
    pub fn has_knocked(&self) -> bool {
        self.caller.has_knocked()
    }

    pub fn session(&self) -> Option<&Session<G>> {
        self.session.as_ref()
    }

    pub fn session_mut(&mut self) -> Option<&mut Session<G>> {
        self.session.as_mut()
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    pub fn deadline(&self) -> Option<Millis> {
        let caller = self.caller.deadline().filter(|_| self.fault.is_none() && !self.is_linked());
        caller.into_iter().chain(self.session.as_ref().and_then(Session::deadline)).min()
    }

    /// The player is here, and ready for the next round.
    pub fn confirm(&mut self) {
        self.is_ready = !self.is_linked();
        self.session.iter_mut().for_each(Session::confirm);
    }

    pub fn advance(&mut self, now: Millis) {
        if self.fault.is_none()
            && let Err(fault) = self.try_advance(now)
        {
            self.fault = Some(fault);
            self.session = None;
        }
    }

    fn is_linked(&self) -> bool {
        self.session.as_ref().is_some_and(Session::is_linked)
    }

    fn try_advance(&mut self, now: Millis) -> Result<(), Fault> {
        if let Some(session) = &mut self.session {
            session.advance(now)?;
        }
        if self.is_linked() {
            return Ok(());
        }
        let heard =
            self.session.as_ref().map_or(0, |session| session.series().lines(Side::Opponent));
        let wish = Handshake::Play { name: self.entrant.name, ticket: self.ticket, heard };
        match self.caller.advance(&wish, now)? {
            Some(admission) => self.enter(admission, now),
            None => Ok(()),
        }
    }

    fn enter(
        &mut self,
        Admission { link, terms, heard }: Admission,
        now: Millis,
    ) -> Result<(), Fault> {
        // The host has given up the match that this guest came back to, and begun a new one.
        if let Some(earlier) = self.session.take_if(|session| session.seat().terms != terms) {
            earlier.give_up();
        }
        let mut session = match self.session.take() {
            Some(session) => session,
            None => {
                let seat = Seat {
                    role: Role::Guest,
                    name: self.entrant.name,
                    is_bot: self.entrant.is_bot,
                    opponent: self.invitation().host,
                    offer: self.invitation().offer.clone(),
                    terms,
                    ticket: self.ticket,
                    code: None,
                    record_key: entropy(),
                    began: Timestamp::now(),
                };
                Session::new(self.entrant.clone(), seat, "", now)?
            }
        };
        session.attach(link, heard);
        if std::mem::take(&mut self.is_ready) {
            session.confirm();
        }
        self.session = Some(session);
        Ok(())
    }
}
