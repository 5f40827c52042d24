//! The player who joins.

use super::client::{Accepted, Client};
use super::protocol::{Handshake, LinkError, Refusal};
use super::session_file::{PlayerRole, SavedSession, SessionInfo};
use super::{Endpoint, HostInfo, Identity, JoinStage, LinkPhase, LocalPlayer, Session, Transport};
use crate::engine::Side;
use crate::play::{Millis, Pause};
use crate::store::{Stored, entropy};

pub struct Guest<G: Stored> {
    local: LocalPlayer<G>,
    client: Client,
    ticket: u64,
    session: Option<Session<G>>,
    /// Whether the player said so before the host let them in.
    is_ready: bool,
    /// Whether the player has yet to say if they are the one who has the seat in another process.
    is_seat_in_use: bool,
    /// Why it is all over.
    error: Option<LinkError>,
    now: Millis,
}

impl<G: Stored> Guest<G> {
    /// Takes up the session that an earlier process had with this host, if there is one. If that
    /// process still runs it may be someone else's, on a shared account, and the player is asked.
    pub fn new(
        local: LocalPlayer<G>,
        host: HostInfo,
        transport: Box<dyn Transport>,
        now: Millis,
    ) -> Self {
        let mut guest = Self {
            ticket: entropy(),
            error: host.offer.setup_against::<G>(local.identity.name).err(),
            is_ready: local.identity.is_bot,
            is_seat_in_use: false,
            client: Client::new(transport, host, now),
            local,
            session: None,
            now,
        };
        match guest.saved_session() {
            Some(saved) if saved.is_in_use => guest.is_seat_in_use = !guest.local.identity.is_bot,
            saved => guest.resume(saved),
        }
        guest
    }

    pub fn host(&self) -> &HostInfo {
        &self.client.host
    }

    /// Whether the host cannot be reached, or has gone on to another game.
    pub fn has_lost_host(&self) -> bool {
        match self.error {
            Some(ref error) => *error == LinkError::OtherGame,
            None => !self.is_seat_in_use && !self.is_connected() && !self.client.is_connected(),
        }
    }

    /// Moves the match here from the process that has it.
    pub fn take_over_seat(&mut self) {
        self.is_seat_in_use = false;
        self.resume(self.saved_session());
    }

    fn saved_session(&self) -> Option<SavedSession> {
        self.host().saved_session(self.local.identity, &self.local.store)
    }

    fn resume(&mut self, saved: Option<SavedSession>) {
        let Some(SavedSession { info, transcript, .. }) = saved else { return };
        let HostInfo { address, code, .. } = self.host().clone();
        let info = SessionInfo { address: Some(address), code, ..info };
        self.session = Session::new(self.local.clone(), info, &transcript, self.now).ok();
        self.ticket = self.session.as_ref().map_or(self.ticket, |session| session.info.ticket);
    }

    fn is_connected(&self) -> bool {
        self.session.as_ref().is_some_and(Session::is_connected)
    }

    fn try_advance(&mut self, now: Millis) -> Result<(), LinkError> {
        if !self.is_connected() {
            let heard = self.session.as_ref().map_or(0, |it| it.series().lines(Side::Opponent));
            let Identity { name, is_bot: bot } = self.local.identity;
            let request = Handshake::Play { name, ticket: self.ticket, heard, bot, waits: true };
            if let Some(accepted) = self.client.advance(request, now)? {
                self.enter(accepted, now)?;
            }
        }
        self.session.as_mut().map_or(Ok(()), |session| session.advance(now))
    }

    fn enter(
        &mut self,
        Accepted { connection, terms, heard }: Accepted,
        now: Millis,
    ) -> Result<(), LinkError> {
        // The host has given up the match that this guest came back to, and begun a new one.
        if let Some(earlier) = self.session.take_if(|session| session.info.terms != terms) {
            earlier.give_up();
        }
        let session = match &mut self.session {
            Some(session) => session,
            none => {
                let HostInfo { address, code, peer, offer } = self.client.host.clone();
                let info = SessionInfo::new(
                    PlayerRole::Guest,
                    self.local.identity,
                    peer,
                    offer,
                    terms,
                    self.ticket,
                );
                let info = SessionInfo { address: Some(address), code, ..info };
                none.insert(Session::new(self.local.clone(), info, "", now)?)
            }
        };
        session.attach(connection, heard);
        if std::mem::take(&mut self.is_ready) {
            session.confirm();
        }
        Ok(())
    }
}

impl<G: Stored> Endpoint<G> for Guest<G> {
    fn phase(&self) -> LinkPhase<'_> {
        let stage = self.client.stage(self.now);
        match (&self.error, &self.session) {
            (Some(error), _) => LinkPhase::Failed(error),
            _ if self.is_seat_in_use => LinkPhase::SeatInUse(self.local.identity.name),
            (None, Some(_)) if matches!(stage, JoinStage::Calling | JoinStage::HostAway) => {
                LinkPhase::InSession
            }
            (None, _) => LinkPhase::Joining { host: self.host(), stage, is_ready: self.is_ready },
        }
    }

    fn session(&self) -> Option<&Session<G>> {
        self.session.as_ref()
    }

    fn session_mut(&mut self) -> Option<&mut Session<G>> {
        self.session.as_mut()
    }

    fn deadline(&self) -> Option<Millis> {
        let is_calling = self.error.is_none() && !self.is_seat_in_use && !self.is_connected();
        let client = self.client.deadline().filter(|_| is_calling);
        client.into_iter().chain(self.session.as_ref().and_then(Session::deadline)).min()
    }

    fn advance(&mut self, now: Millis) {
        self.now = now;
        if self.error.is_some() || self.is_seat_in_use {
            return;
        }
        match self.try_advance(now) {
            Ok(()) => {}
            Err(LinkError::Refused(Refusal::Full)) => {
                self.session.take().into_iter().for_each(Session::give_up);
                self.ticket = entropy();
                self.client.get_in_line();
            }
            Err(error) => {
                // Only a host that has moved on is sure never to want the match again.
                let session = self.session.take().filter(|_| error == LinkError::OtherGame);
                session.into_iter().for_each(Session::give_up);
                self.error = Some(error);
            }
        }
    }

    /// Where the seat is in use, this player is someone else, who gets in line.
    fn confirm(&mut self) {
        if !std::mem::take(&mut self.is_seat_in_use) {
            self.is_ready = !self.is_connected();
            self.session.iter_mut().for_each(Session::confirm);
        }
    }

    fn step_away(&mut self, reason: Pause) {
        self.is_ready = false;
        self.session.iter_mut().for_each(|session| session.step_away(reason));
    }
}
