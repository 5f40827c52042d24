//! The player who joins.

use super::client::{Accepted, Client};
use super::protocol::{Handshake, LinkError};
use super::session_file::{PlayerRole, SessionInfo};
use super::{Endpoint, HostInfo, LinkPhase, LocalPlayer, Session, Transport};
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
    /// Why it is all over.
    error: Option<LinkError>,
}

impl<G: Stored> Guest<G> {
    /// Takes up the session that an earlier process had with this host, if there is one.
    pub fn new(
        local: LocalPlayer<G>,
        host: HostInfo,
        transport: Box<dyn Transport>,
        now: Millis,
    ) -> Self {
        let saved = host.saved_session(local.identity.name, &local.store);
        let session = saved
            .filter(|saved| saved.info.is_bot == local.identity.is_bot)
            .and_then(|saved| Session::new(local.clone(), saved.info, &saved.transcript, now).ok());
        Self {
            ticket: session.as_ref().map_or_else(entropy, |session| session.info.ticket),
            error: host.offer.setup_against::<G>(local.identity.name).err(),
            is_ready: local.identity.is_bot,
            client: Client::new(transport, host, now),
            local,
            session,
        }
    }

    fn is_connected(&self) -> bool {
        self.session.as_ref().is_some_and(Session::is_connected)
    }

    fn try_advance(&mut self, now: Millis) -> Result<(), LinkError> {
        if !self.is_connected() {
            let heard = self.session.as_ref().map_or(0, |it| it.series().lines(Side::Opponent));
            let request =
                Handshake::Play { name: self.local.identity.name, ticket: self.ticket, heard };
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
                let HostInfo { peer, offer, .. } = self.client.host.clone();
                let info = SessionInfo::new(
                    PlayerRole::Guest,
                    self.local.identity,
                    peer,
                    offer,
                    terms,
                    self.ticket,
                );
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
        let Client { ref host, has_asked, .. } = self.client;
        match (&self.error, &self.session) {
            (Some(error), _) => LinkPhase::Failed(error),
            (None, Some(_)) if !has_asked => LinkPhase::InSession,
            (None, _) => LinkPhase::Joining { host, has_asked, is_ready: self.is_ready },
        }
    }

    fn session(&self) -> Option<&Session<G>> {
        self.session.as_ref()
    }

    fn session_mut(&mut self) -> Option<&mut Session<G>> {
        self.session.as_mut()
    }

    fn deadline(&self) -> Option<Millis> {
        let client =
            self.client.deadline().filter(|_| self.error.is_none() && !self.is_connected());
        client.into_iter().chain(self.session.as_ref().and_then(Session::deadline)).min()
    }

    fn advance(&mut self, now: Millis) {
        if self.error.is_none()
            && let Err(error) = self.try_advance(now)
        {
            (self.error, self.session) = (Some(error), None);
        }
    }

    fn confirm(&mut self) {
        self.is_ready = !self.is_connected();
        self.session.iter_mut().for_each(Session::confirm);
    }

    fn step_away(&mut self) {
        self.is_ready = false;
        self.session.iter_mut().for_each(|session| session.step_away(Pause::Asked));
    }
}
