//! The side that listens: it lets a player and watchers in, plays the one, and tells the others.

use jiff::Timestamp;

use super::audience::Audience;
use super::gate::{Gate, Knock, Wish};
use super::link::{Link, Source};
use super::linked::describe;
use super::peer::Person;
use super::protocol::{Fault, Handshake, Offer, Refusal, Terms};
use super::seat::{KeptSeat, Role, Seat};
use super::{Entrant, Linked, Session, Table};
use crate::engine::Side;
use crate::play::Millis;
use crate::store::entropy;

pub struct Host<G: Linked> {
    entrant: Entrant<G>,
    offer: Offer,
    seed: Option<u64>,
    gate: Gate,
    session: Option<Session<G>>,
    /// Whether a player has been let in since this process began.
    has_met: bool,
    audience: Audience,
    /// Why the last match broke off.
    fault: Option<Fault>,
    now: Millis,
}

impl<G: Linked> Host<G> {
    pub fn new(entrant: Entrant<G>, table: Table, source: Box<dyn Source>, now: Millis) -> Self {
        let resume =
            |kept: KeptSeat| Session::new(entrant.clone(), kept.seat, &kept.transcript, now).ok();
        Self {
            session: table.unfinished.and_then(resume),
            entrant,
            offer: table.offer,
            seed: table.seed,
            gate: Gate::new(source, table.code),
            has_met: false,
            audience: Audience::default(),
            fault: None,
            now,
        }
    }

    pub fn describe(&self) -> String {
        describe(&self.offer)
    }

    /// The match, once its other player has been here.
    pub fn session(&self) -> Option<&Session<G>> {
        self.session.as_ref().filter(|_| self.has_met)
    }

    pub fn session_mut(&mut self) -> Option<&mut Session<G>> {
        self.session.as_mut().filter(|_| self.has_met)
    }

    /// The player whose unfinished match would end if another were let in.
    pub fn awaited(&self) -> Option<Person> {
        let is_unfinished = |session: &&Session<G>| {
            session.series().round() > 0 && session.series().winner().is_none()
        };
        self.session.as_ref().filter(is_unfinished).map(Session::opponent)
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    /// Whom [`Self::accept`] and [`Self::refuse`] would answer.
    pub fn knock(&self) -> Option<Knock> {
        self.gate.knock()
    }

    pub fn deadline(&self) -> Option<Millis> {
        let session = self.session.as_ref().and_then(Session::deadline);
        [session, self.audience.deadline(), self.gate.deadline()].into_iter().flatten().min()
    }

    pub fn advance(&mut self, now: Millis) {
        self.now = now;
        if let Some(Err(fault)) = self.session.as_mut().map(|session| session.advance(now)) {
            self.fault = Some(fault);
            self.session = None;
        }
        self.gate.advance(&self.offer(), now);
        self.answer_without_asking();
        self.audience.advance(self.session.as_ref(), now);
    }

    /// Letting a player in also says that the host is ready.
    pub fn accept(&mut self) {
        let Some((link, Knock { person, wish })) = self.gate.take(|_| true) else { return };
        match wish {
            Wish::Play { ticket, .. } => self.begin_match(link, person, ticket),
            Wish::Watch => self.audience.admit(link),
        }
        self.refuse_for_want_of_room();
    }

    /// Turns away every knock of the same person, so that a pest takes one key.
    pub fn refuse(&mut self) {
        if let Some(first) = self.knock() {
            self.gate.refuse(|knock| knock.person == first.person, Refusal::Declined);
        }
    }

    pub(super) fn offer(&self) -> Offer {
        Offer { open: self.has_free_seat(), ..self.offer.clone() }
    }

    /// A bot cannot be asked whether to give up on a player who has gone, so it never does.
    fn has_free_seat(&self) -> bool {
        let is_held = self.entrant.is_bot && self.has_met && self.awaited().is_some();
        !is_held && !self.session.as_ref().is_some_and(Session::is_linked)
    }

    fn answer_without_asking(&mut self) {
        if let Some(session) = &mut self.session {
            let (ticket, terms) = (session.seat().ticket, session.seat().terms);
            let is_back = |knock: Knock| knock.wish.ticket() == Some(ticket);
            if let Some((mut link, knock)) = self.gate.take(is_back)
                && let Wish::Play { heard, .. } = knock.wish
            {
                link.send(Handshake::Welcome {
                    terms,
                    heard: session.series().lines(Side::Opponent),
                });
                session.attach(link, heard);
                self.has_met = true;
            }
        }
        self.refuse_for_want_of_room();
        while self.entrant.is_bot && self.knock().is_some() {
            self.accept();
        }
    }

    fn refuse_for_want_of_room(&mut self) {
        let (has_free_seat, has_room) = (self.has_free_seat(), self.audience.has_room());
        let is_one_too_many = |knock: Knock| match knock.wish {
            Wish::Play { .. } => !has_free_seat,
            Wish::Watch => !has_room,
        };
        self.gate.refuse(is_one_too_many, Refusal::Full);
    }

    fn begin_match(&mut self, mut link: Link, opponent: Person, ticket: u64) {
        if let Some(earlier) = self.session.take() {
            earlier.give_up();
        }
        let seed = self.seed.unwrap_or_else(entropy);
        let terms = Terms { id: entropy(), seed, guest: opponent.name };
        let seat = Seat {
            role: Role::Host,
            name: self.entrant.name,
            is_bot: self.entrant.is_bot,
            opponent,
            offer: self.offer.clone(),
            terms,
            ticket,
            code: self.gate.code.clone(),
            record_key: entropy(),
            began: Timestamp::now(),
        };
        match Session::new(self.entrant.clone(), seat, "", self.now) {
            Ok(mut session) => {
                link.send(Handshake::Welcome { terms, heard: 0 });
                session.attach(link, 0);
                session.confirm();
                (self.session, self.fault, self.has_met) = (Some(session), None, true);
            }
            Err(fault) => self.fault = Some(fault),
        }
    }
}
