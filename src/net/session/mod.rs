//! One player's side of a match.
//!
//! The player's own field is played here and now, so no key waits for the link. Its actions become
//! lines of the series, and the opponent's lines become actions in the other field.

mod contact;
mod entrant;
mod round;
mod settling;

use self::contact::Contact;
pub use self::contact::Obstacle;
pub use self::entrant::Entrant;
use self::round::Round;
use super::allowance::Allowance;
use super::link::Link;
use super::linked::setup_against;
use super::peer::Person;
use super::protocol::{Fault, Presence, Refusal};
use super::seat::{Seat, SeatFile};
use super::{Linked, Series};
use crate::engine::Side;
use crate::play::{Match, Millis, Pause, State};
use crate::store::Save;

/// A key's frame has this long to reach the terminal before its line wakes other threads.
const HEAD_START: Millis = 2;
/// The game time that the opponent may claim. A backlog is short, since a silent link pauses both.
const OPPONENT_CLOCK: Allowance = Allowance::new(1100, 30_000);
/// A bot leaves a result in view for this long before it is ready again.
const BOT_REST: Millis = 2000;

pub struct Session<G: Linked> {
    entrant: Entrant<G>,
    seat: Seat,
    file: SeatFile,
    series: Series<G>,
    /// `None` between rounds.
    play: Option<Match<G, Round<G>>>,
    contact: Contact,
    now: Millis,
    opponent_clock: Allowance,
    /// Actions are not sent before this time, unless they must be.
    gathers_until: Millis,
    round_ended_at: Option<Millis>,
    events: Vec<G::Event>,
    fault: Option<Fault>,
}

/// What can be seen of a session.
impl<G: Linked> Session<G> {
    pub fn series(&self) -> &Series<G> {
        &self.series
    }

    /// Unlike the game of the series, it has the actions that have yet to be sent.
    pub fn game(&self) -> &G {
        self.play.as_ref().map_or(self.series.game(), Match::game)
    }

    /// `None` between rounds.
    pub fn state(&self) -> Option<State> {
        self.play.as_ref().map(Match::state)
    }

    /// The record of the round in play.
    pub fn save(&self) -> Option<&Save<G>> {
        self.play.as_ref().map(|play| &play.history().save)
    }

    pub fn opponent(&self) -> Person {
        self.seat.opponent
    }

    pub fn is_linked(&self) -> bool {
        self.contact.is_linked()
    }

    pub fn obstacle(&self) -> Option<Obstacle> {
        self.contact.obstacle(self.now)
    }

    /// What the rules have reported since the last call.
    pub fn take_events(&mut self) -> Vec<G::Event> {
        self.collect_events();
        std::mem::take(&mut self.events)
    }

    pub(super) fn seat(&self) -> &Seat {
        &self.seat
    }

    pub fn presence(&self, side: Side) -> Presence {
        self.contact.presence(side, self.now)
    }

    pub(super) fn deadline(&self) -> Option<Millis> {
        let play = self.play.as_ref().and_then(Match::deadline);
        [play, self.next_line_at(), self.contact.deadline()].into_iter().flatten().min()
    }

    fn next_line_at(&self) -> Option<Millis> {
        let has_news = self.play.as_ref()?.history().has_news(self.series.game());
        has_news.then_some(self.gathers_until)
    }
}

/// What the player can do. Each acts at the time of the last advance.
impl<G: Linked> Session<G> {
    /// Passes on what a key did to the round in play.
    pub fn use_keys(&mut self, keys: impl FnOnce(&mut Match<G, Round<G>>)) {
        if self.next_line_at().is_none() {
            self.gathers_until = self.gathers_until.max(self.now + HEAD_START);
        }
        if let Some(play) = &mut self.play {
            keys(play);
            self.settle();
        }
    }

    /// Pauses both sides until [`Self::confirm`].
    pub fn step_away(&mut self, reason: Pause) {
        self.contact.away.get_or_insert(reason);
        self.settle();
    }

    /// The player is here, and ready for the next round if none is in play.
    pub fn confirm(&mut self) {
        self.contact.away = None;
        self.get_ready();
        self.settle();
    }
}

/// What a host or a guest does with a session.
impl<G: Linked> Session<G> {
    /// Takes a seat, after the lines that an earlier process left in it, if any.
    pub(super) fn new(
        entrant: Entrant<G>,
        seat: Seat,
        transcript: &str,
        now: Millis,
    ) -> Result<Self, Fault> {
        let setup = setup_against::<G>(&seat.offer, seat.opponent.name)?;
        let mut series = Series::new(setup, seat.terms.seed, seat.offer.first_to);
        series.catch_up(transcript)?;
        // A person who comes back says when they are ready for it.
        let away = (series.is_in_round() && !entrant.is_bot).then_some(Pause::Resumed);
        let mut session = Self {
            file: SeatFile::create(&entrant.store, &seat, series.transcript()),
            entrant,
            seat,
            series,
            play: None,
            contact: Contact::new(away),
            now,
            opponent_clock: OPPONENT_CLOCK,
            gathers_until: 0,
            round_ended_at: None,
            events: Vec::new(),
            fault: None,
        };
        session.settle();
        Ok(session)
    }

    /// Carries on over a new link, to an opponent who has `heard` this many lines.
    pub(super) fn attach(&mut self, mut link: Link, heard: u64) {
        match self.series.own_lines_after(heard) {
            Ok(lines) => link.send_lines(&lines),
            Err(fault) => self.fault = Some(fault),
        }
        self.contact.attach(link);
        self.settle();
    }

    /// After a fault the session is of no more use, and only its records are kept.
    pub(super) fn advance(&mut self, now: Millis) -> Result<(), Fault> {
        self.now = now;
        self.run_the_round();
        if let Err(fault) = self.listen() {
            self.fault = Some(fault);
        }
        if self.next_line_at().is_some_and(|due| now >= due) {
            self.send_actions();
        }
        if self.entrant.is_bot && self.round_ended_at.is_none_or(|then| now >= then + BOT_REST) {
            self.get_ready();
        }
        self.settle();
        let Some(fault) = self.fault.clone() else { return Ok(()) };
        self.contact.hang_up(Refusal::Broken);
        // The seat's file is now that of the process that took over.
        if fault != Fault::Refused(Refusal::Replaced) {
            self.file.delete();
        }
        Err(fault)
    }

    /// Nobody will come back to this match.
    pub(super) fn give_up(mut self) {
        self.file.delete();
    }
}

impl<G: Linked> Drop for Session<G> {
    fn drop(&mut self) {
        if self.fault.is_none() {
            self.send_actions();
        }
        if self.series.winner().is_some() && self.series.has_verdict(Side::Opponent) {
            self.file.delete();
        }
    }
}
