//! The side that listens: it accepts a guest and watchers, plays the one, and tells the others.

use super::connection::{Connection, Transport};
use super::lobby::{JoinRequest, Lobby, RequestKind};
use super::protocol::{Handshake, LinkError, Offer, Presence, Refusal, Terms};
use super::session_file::{PlayerRole, SavedSession, SessionInfo};
use super::watcher::Subscriber;
use super::{Address, Endpoint, HostConfig, LinkPhase, LocalPlayer, Peer, Session, Unsettled};
use crate::engine::Side;
use crate::play::Millis;
use crate::store::{Stored, entropy};

const MAX_WATCHERS: usize = 8;

pub struct Host<G: Stored> {
    local: LocalPlayer<G>,
    config: HostConfig,
    lobby: Lobby,
    session: Option<Session<G>>,
    /// Whether the session's guest has been here since the host last began to wait.
    has_met: bool,
    watchers: Vec<Subscriber>,
    /// Those who may watch without asking, and those who may not ask again.
    welcome_watchers: Vec<Peer>,
    unwelcome_watchers: Vec<Peer>,
    /// Whether the player cannot see a caller, as behind the boss screen.
    pub is_away: bool,
    /// Why the last match broke off.
    error: Option<LinkError>,
    now: Millis,
}

/// What the player sees of those who call, and does about them.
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
            welcome_watchers: Vec::new(),
            unwelcome_watchers: Vec::new(),
            is_away: false,
            error: None,
            now,
        }
    }

    pub fn has_guest(&self) -> bool {
        self.session.as_ref().is_some_and(Session::is_connected)
    }

    /// The match that would end if another guest were given the seat.
    pub fn awaited(&self) -> Option<Unsettled> {
        self.session.as_ref()?.unsettled()
    }

    /// Whoever has waited longest to play.
    pub fn caller(&self) -> Option<Peer> {
        self.lobby.requests().find(|request| request.is_to_play()).map(|request| request.peer)
    }

    /// The caller, unless the seat is that of a guest who is here and has a match to finish.
    pub fn next_in_line(&self) -> Option<Peer> {
        let is_here = |session: &Session<G>| session.presence(Side::Opponent) == Presence::Here;
        let is_playing = self.awaited().is_some() && self.session.as_ref().is_some_and(is_here);
        self.caller().filter(|_| !is_playing)
    }

    /// Gives the seat to the next in line, which also says that the host is ready.
    pub fn seat_caller(&mut self) {
        if self.next_in_line().is_some()
            && let Some((connection, request)) = self.lobby.take(JoinRequest::is_to_play)
            && let RequestKind::Play { ticket, .. } = request.kind
        {
            self.error = self.begin_match(connection, request.peer, ticket).err();
            self.refuse_for_want_of_room();
        }
    }

    /// Every request of the same peer is refused, so that a pest takes one key.
    pub fn decline_caller(&mut self) {
        if let Some(caller) = self.caller() {
            self.lobby.refuse(|request| request.peer == caller, Refusal::Declined);
        }
    }

    /// Whoever has waited longest to watch.
    pub fn would_be_watcher(&self) -> Option<Peer> {
        self.lobby.requests().find(|request| request.is_to_watch()).map(|request| request.peer)
    }

    /// The answer stands for as long as the host does.
    pub fn answer_watcher(&mut self, is_welcome: bool) {
        let watcher = self.would_be_watcher();
        let list =
            if is_welcome { &mut self.welcome_watchers } else { &mut self.unwelcome_watchers };
        list.extend(watcher);
        self.answer_known_watchers();
    }

    /// Goes back to waiting for a guest, which may be the one who left a match unfinished.
    pub fn wait_again(&mut self) {
        self.has_met = false;
        self.session.take_if(|session| session.unsettled().is_none());
    }

    /// Gives up the match that is awaited, and offers what was asked for.
    pub fn start_afresh(&mut self) {
        self.session.take().into_iter().for_each(Session::give_up);
        self.config.offer = self.config.fresh_offer.clone();
        // Those who are connected were offered the old game.
        self.lobby.clear();
        self.watchers.clear();
    }
}

impl<G: Stored> Host<G> {
    pub(super) fn offer(&self) -> Offer {
        Offer { open: self.has_free_seat(), ..self.config.offer.clone() }
    }

    /// Whether callers wait in line, where otherwise the player would be asked about them.
    fn is_seat_taken(&self) -> bool {
        self.has_guest() || (self.has_met && self.awaited().is_some())
    }

    /// A bot cannot be asked whether to give up on a guest who has gone, so it keeps the seat of
    /// one who left in mid-match until it is restarted.
    fn has_free_seat(&self) -> bool {
        if self.local.identity.is_bot { !self.is_seat_taken() } else { !self.has_guest() }
    }

    /// A bot gives the seat to the next in line once a result has been in view for a while.
    fn bot_would_seat_caller(&self) -> bool {
        let has_rested = |session: &Session<G>| {
            session.series().winner().is_some() && session.series().is_ready(Side::Player)
        };
        self.local.identity.is_bot
            && (!self.is_seat_taken() || self.session.as_ref().is_some_and(has_rested))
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

    fn answer_known_watchers(&mut self) {
        let is_unwelcome =
            |it: JoinRequest| it.is_to_watch() && self.unwelcome_watchers.contains(&it.peer);
        self.lobby.refuse(is_unwelcome, Refusal::Declined);
        let match_id = self.session.as_ref().map(|session| session.info.terms.id);
        let is_welcome = |JoinRequest { peer, kind }| match kind {
            RequestKind::Play { .. } => false,
            RequestKind::Watch { pass } => {
                let has_pass = pass.is_some() && pass == match_id;
                has_pass || self.local.identity.is_bot || self.welcome_watchers.contains(&peer)
            }
        };
        while self.watchers.len() < MAX_WATCHERS
            && let Some((connection, _)) = self.lobby.take(is_welcome)
        {
            self.watchers.push(Subscriber::new(connection));
        }
    }

    fn refuse_for_want_of_room(&mut self) {
        let has_free_seat = self.has_free_seat();
        let is_one_too_many = |request: JoinRequest| match request.kind {
            RequestKind::Play { waits, .. } => !has_free_seat && !waits,
            RequestKind::Watch { .. } => self.watchers.len() >= MAX_WATCHERS,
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
            // They go to the end of the line, and have been let in once already.
            if !self.local.identity.is_bot {
                self.welcome_watchers.push(earlier.opponent());
            }
            earlier.give_up();
        }
        let HostConfig { identity, ref offer, ref tcp, seed, .. } = self.config;
        let terms = Terms { id: entropy(), seed: seed.unwrap_or_else(entropy), guest: guest.name };
        let (address, code) = tcp.clone().unzip();
        let info = SessionInfo {
            address: address.map(Address::Tcp),
            code,
            ..SessionInfo::new(PlayerRole::Host, identity, guest, offer.clone(), terms, ticket)
        };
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
        match (self.caller().filter(|_| !self.is_seat_taken()), self.session()) {
            (Some(caller), _) => LinkPhase::Asked { caller, awaited },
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

    /// A match that was left earlier is not shown until its guest is back.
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
        self.lobby.advance(&self.offer(), self.config.tcp.as_ref().map(|(_, code)| code), now);
        self.accept_returning_guest();
        if self.bot_would_seat_caller() {
            self.seat_caller();
            self.advance_session();
        }
        self.answer_known_watchers();
        self.refuse_for_want_of_room();
        self.lobby.announce(match (self.is_seat_taken(), self.is_away) {
            (true, _) => Presence::Waiting,
            (false, true) => Presence::Away,
            (false, false) => Presence::Here,
        });
        self.watchers.retain_mut(|watcher| watcher.advance(self.session.as_ref(), now));
    }

    fn confirm(&mut self) {
        if let LinkPhase::Asked { .. } = self.phase() {
            self.seat_caller();
        } else {
            self.session_mut().into_iter().for_each(Session::confirm);
        }
    }
}
