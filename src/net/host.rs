//! The side that listens: it accepts a guest and watchers, plays the one, and tells the others.

use super::connection::{Connection, Transport};
use super::lobby::Lobby;
use super::protocol::{Handshake, LinkError, Offer, Refusal, Terms};
use super::session_file::{PlayerRole, SavedSession, SessionInfo};
use super::watcher::Subscriber;
use super::{
    Code, Endpoint, Identity, JoinRequest, LinkPhase, LocalPlayer, Peer, RequestKind, Session,
};
use crate::engine::{Rules, Setup, Side};
use crate::play::Millis;
use crate::store::{Store, Stored, entropy};

const MAX_WATCHERS: usize = 8;

/// What is settled before a host listens.
pub struct HostConfig {
    pub identity: Identity,
    pub offer: Offer,
    pub code: Option<Code>,
    /// That of the first round, if it is not left to chance.
    pub seed: Option<u64>,
    /// A match that an earlier process left unfinished.
    unfinished: Option<SavedSession>,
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
        };
        Self { identity, offer, code: None, seed: None, unfinished: None }
    }

    /// Takes up a match that the same command left unfinished, if there is one. That brings back
    /// its id and its code, so that the guest's command works as it did.
    pub fn take_up_unfinished(&mut self, store: &Store) {
        let is_alike = |SavedSession { info, .. }: &SavedSession| {
            (info.role, info.is_bot) == (PlayerRole::Host, self.identity.is_bot)
                && info.code.is_some() == self.code.is_some()
                && info.offer == Offer { id: info.offer.id, ..self.offer.clone() }
        };
        if let Some(saved) = SavedSession::all(store).into_iter().find(is_alike) {
            (self.offer.id, self.code) = (saved.info.offer.id, saved.info.code.clone());
            self.unfinished = Some(saved);
        }
    }
}

pub struct Host<G: Stored> {
    local: LocalPlayer<G>,
    config: HostConfig,
    lobby: Lobby,
    session: Option<Session<G>>,
    /// Whether a guest has been accepted since this process began.
    has_met: bool,
    watchers: Vec<Subscriber>,
    /// Why the last match broke off.
    error: Option<LinkError>,
    now: Millis,
}

impl<G: Stored> Host<G> {
    pub fn new(
        local: LocalPlayer<G>,
        mut config: HostConfig,
        transport: Box<dyn Transport>,
        now: Millis,
    ) -> Self {
        let resume = |saved: SavedSession| {
            Session::new(local.clone(), saved.info, &saved.transcript, now).ok()
        };
        Self {
            session: config.unfinished.take().and_then(resume),
            local,
            config,
            lobby: Lobby::new(transport),
            has_met: false,
            watchers: Vec::new(),
            error: None,
            now,
        }
    }

    pub(super) fn offer(&self) -> Offer {
        Offer { open: self.has_free_seat(), ..self.config.offer.clone() }
    }

    /// The guest whose unfinished match would end if another were accepted.
    fn awaited(&self) -> Option<Peer> {
        let session = self.session.as_ref()?;
        let is_unfinished = session.series().round() > 0 && session.series().winner().is_none();
        is_unfinished.then_some(session.opponent())
    }

    /// A bot cannot be asked whether to give up on a guest who has gone, so it never does.
    fn has_free_seat(&self) -> bool {
        let is_held = self.local.identity.is_bot && self.has_met && self.awaited().is_some();
        !is_held && !self.session.as_ref().is_some_and(Session::is_connected)
    }

    fn advance_session(&mut self) {
        if let Some(Err(error)) = self.session.as_mut().map(|session| session.advance(self.now)) {
            (self.error, self.session) = (Some(error), None);
        }
    }

    /// A guest who shows the session's ticket is let back in without a question.
    fn accept_returning_guest(&mut self) {
        let Some(session) = &mut self.session else { return };
        let SessionInfo { ticket: own, terms, .. } = session.info;
        let is_back = |request: JoinRequest| matches!(request.kind, RequestKind::Play { ticket, .. } if ticket == own);
        if let Some((mut connection, request)) = self.lobby.take(is_back)
            && let RequestKind::Play { heard, .. } = request.kind
        {
            connection
                .send(Handshake::Welcome { terms, heard: session.series().lines(Side::Opponent) });
            session.attach(connection, heard);
            self.has_met = true;
            self.advance_session();
        }
    }

    /// Returns whether there was a request. Accepting a guest also says that the host is ready.
    fn accept_first_request(&mut self) -> bool {
        let Some((connection, JoinRequest { peer, kind })) = self.lobby.take(|_| true) else {
            return false;
        };
        match kind {
            RequestKind::Play { ticket, .. } => {
                self.error = self.begin_match(connection, peer, ticket).err()
            }
            RequestKind::Watch => self.watchers.push(Subscriber::new(connection)),
        }
        self.refuse_for_want_of_room();
        true
    }

    fn refuse_for_want_of_room(&mut self) {
        let has_free_seat = self.has_free_seat();
        let is_one_too_many = |request: JoinRequest| match request.kind {
            RequestKind::Play { .. } => !has_free_seat,
            RequestKind::Watch => self.watchers.len() >= MAX_WATCHERS,
        };
        self.lobby.refuse(is_one_too_many, Refusal::Full);
    }

    fn begin_match(
        &mut self,
        mut connection: Connection,
        guest: Peer,
        ticket: u64,
    ) -> Result<(), LinkError> {
        if let Some(earlier) = self.session.take() {
            earlier.give_up();
        }
        let HostConfig { identity, ref offer, ref code, seed, .. } = self.config;
        let terms = Terms { id: entropy(), seed: seed.unwrap_or_else(entropy), guest: guest.name };
        let info =
            SessionInfo::new(PlayerRole::Host, identity, guest, offer.clone(), terms, ticket);
        let info = SessionInfo { code: code.clone(), ..info };
        let session = self.session.insert(Session::new(self.local.clone(), info, "", self.now)?);
        connection.send(Handshake::Welcome { terms, heard: 0 });
        session.attach(connection, 0);
        session.confirm();
        self.has_met = true;
        Ok(())
    }
}

impl<G: Stored> Endpoint<G> for Host<G> {
    fn phase(&self) -> LinkPhase<'_> {
        let awaited = self.awaited();
        match (self.lobby.first_request(), self.session()) {
            (Some(request), _) => LinkPhase::Asked { request, awaited },
            (None, Some(session)) if session.is_connected() || session.series().round() > 0 => {
                LinkPhase::InSession
            }
            (None, _) => LinkPhase::Listening {
                offer: &self.config.offer,
                awaited,
                error: self.error.as_ref(),
            },
        }
    }

    /// A match that an earlier process left is not shown until its guest is back.
    fn session(&self) -> Option<&Session<G>> {
        self.session.as_ref().filter(|_| self.has_met)
    }

    fn session_mut(&mut self) -> Option<&mut Session<G>> {
        self.session.as_mut().filter(|_| self.has_met)
    }

    fn deadline(&self) -> Option<Millis> {
        let session = self.session.as_ref().and_then(Session::deadline);
        self.watchers
            .iter()
            .map(Subscriber::deadline)
            .chain(session)
            .chain(self.lobby.deadline())
            .min()
    }

    fn advance(&mut self, now: Millis) {
        self.now = now;
        self.advance_session();
        self.lobby.advance(&self.offer(), self.config.code.as_ref(), now);
        self.accept_returning_guest();
        self.refuse_for_want_of_room();
        while self.local.identity.is_bot && self.accept_first_request() {
            self.advance_session();
        }
        self.watchers.retain_mut(|watcher| watcher.advance(self.session.as_ref(), now));
    }

    fn confirm(&mut self) {
        if !self.accept_first_request() {
            self.session_mut().into_iter().for_each(Session::confirm);
        }
    }

    /// Every request of the same peer is refused, so that a pest takes one key.
    fn decline(&mut self) {
        if let Some(first) = self.lobby.first_request() {
            self.lobby.refuse(|request| request.peer == first.peer, Refusal::Declined);
        }
    }
}
