//! One player's side of a match.
//!
//! The player's own field is played here and now, so no key waits for the link. Its actions become
//! lines of the series, and the opponent's lines become actions in the other field.

mod contact;
mod entrant;
mod round;

pub use self::contact::Obstacle;
use self::contact::{Contact, News};
pub use self::entrant::Entrant;
use self::round::Round;
use super::allowance::Allowance;
use super::link::Link;
use super::linked::setup_against;
use super::peer::Person;
use super::protocol::{Entry, Fault, Line, Presence, Refusal};
use super::seat::{Seat, SeatFile};
use super::series::read_actions;
use super::{Linked, Series};
use crate::engine::Side;
use crate::play::{Match, Millis, Options, Pause, State};
use crate::store::Save;

/// A match would mind an absence by going back, which the other side cannot do.
const OPTIONS: Options = Options { countdown: 3000, minds_absence: false };
/// Actions are gathered for this long, which keeps a player under a kilobyte a second.
const LINE_INTERVAL: Millis = 25;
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
    line_sent_at: Millis,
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
        has_news.then_some(self.line_sent_at + LINE_INTERVAL)
    }
}

/// What the player can do. Each acts at the time of the last advance.
impl<G: Linked> Session<G> {
    /// Passes on what a key did to the round in play.
    pub fn use_keys(&mut self, keys: impl FnOnce(&mut Match<G, Round<G>>)) {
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
            line_sent_at: 0,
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

/// How a session keeps the round, the series and the other side in step.
impl<G: Linked> Session<G> {
    fn run_the_round(&mut self) {
        let Some(play) = &mut self.play else { return };
        play.advance(self.now);
        let has_ended = play.game().has_ended(Side::Player);
        if self.entrant.minds_absence && !has_ended && play.seems_unattended() {
            self.contact.away.get_or_insert(Pause::Absent);
        }
        if play.state() == State::Paused(Pause::Stalled) {
            // This side is about to count down again, and the other must not play on meanwhile.
            self.contact.tell(Presence::Waiting);
        }
    }

    fn listen(&mut self) -> Result<(), Fault> {
        while self.fault.is_none()
            && let Some(news) = self.contact.receive(self.now)?
        {
            if let News::Line(line) = news {
                self.hear(line)?;
            }
            self.settle();
        }
        Ok(())
    }

    /// A line is checked by the series before any of it reaches the record.
    fn hear(&mut self, line: Line) -> Result<(), Fault> {
        if let Entry::Play { words, .. } = &line.entry {
            let claimed = read_actions::<G>(Side::Player, words)?.into_iter().map(G::millis);
            if !self.opponent_clock.spend(claimed.map(u64::from).sum(), self.now) {
                return Err(Fault::FastClock);
            }
        }
        let actions = self.series.add(Side::Opponent, line, &mut |_| {})?;
        if let Some(play) = &mut self.play {
            actions.into_iter().for_each(|action| play.force(action));
        }
        Ok(())
    }

    fn get_ready(&mut self) {
        if self.series.has_verdict(Side::Player) && !self.series.is_ready(Side::Player) {
            self.write(Entry::Ready);
        }
    }

    /// Sees to whatever follows from the latest change.
    fn settle(&mut self) {
        if self.fault.is_some() {
            return;
        }
        if self.series.is_in_round() && self.play.is_none() {
            self.play = Some(self.open_round());
        }
        let is_held_up = self.obstacle().is_some();
        if let Some(play) = &mut self.play {
            while let Some(reply) = play.game().reply() {
                play.force(reply);
            }
            match (play.state(), is_held_up) {
                (State::Paused(_), false) => play.count_down(),
                (State::Paused(_), true) | (_, false) => {}
                (_, true) => play.pause(Pause::Asked),
            }
            if play.history().fills_a_line() || is_held_up || play.game().has_ended(Side::Player) {
                self.send_actions();
            }
        }
        if !self.series.is_in_round() && !self.series.has_verdict(Side::Player) {
            self.close_round();
        }
        self.file.keep_up_with(self.series.transcript());
        self.contact.tell(self.presence(Side::Player));
    }

    fn open_round(&self) -> Match<G, Round<G>> {
        let round = Round::open(&self.series, &self.entrant, self.seat.record_key);
        let mut play = Match::new(round, vec![(self.entrant.player)()], OPTIONS, self.now);
        play.pause(Pause::Asked);
        play
    }

    /// Dropping the round files its record.
    fn close_round(&mut self) {
        self.collect_events();
        self.play = None;
        self.round_ended_at = Some(self.now);
        self.write(Entry::Done);
    }

    fn collect_events(&mut self) {
        self.events.extend(self.play.iter_mut().flat_map(Match::take_events));
    }

    fn send_actions(&mut self) {
        if let Some(entry) = self.play.as_mut().and_then(|play| play.history_mut().take_unsent()) {
            self.line_sent_at = self.now;
            self.write(entry);
        }
    }

    fn write(&mut self, entry: Entry) {
        let line = Line { number: self.series.lines(Side::Player) + 1, entry };
        if let Err(fault) = self.series.add(Side::Player, line.clone(), &mut |_| {}) {
            self.fault.get_or_insert(fault);
            return;
        }
        self.file.keep_up_with(self.series.transcript());
        self.contact.send(line);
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
