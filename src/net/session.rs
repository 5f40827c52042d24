//! One player's side of a match.
//!
//! The player's own field is played here and now, so no key waits for the link. Its actions become
//! lines of the series, and the opponent's lines become actions in the other field.

use std::rc::Rc;

use super::allowance::Allowance;
use super::link::{BATCH, Link, Loss};
use super::linked::setup_against;
use super::peer::Person;
use super::protocol::{Entry, Fault, Line, Message, Presence, Refusal};
use super::round::Round;
use super::seat::{Seat, SeatFile};
use super::series::read_actions;
use super::{Linked, Series};
use crate::engine::{Deal, Name, Origin, Random, Side};
use crate::play::{Match, Millis, Options, Pause, Player, State, Timing};
use crate::store::{Request, Save, Store};

const OPTIONS: Options = Options { countdown: 3000, minds_absence: false };
/// Actions are gathered for this long, which keeps a player under a kilobyte a second.
const LINE_INTERVAL: Millis = 25;
const ACTIONS_PER_LINE: usize = 64;
/// The game time that the opponent may claim. A backlog is short, since a silent link pauses both.
const OPPONENT_CLOCK: Allowance = Allowance::new(1100, 30_000);
/// A person who presses no key for this long has gone. It costs little where nothing falls.
const ABSENCE: Millis = 5000;
const ABSENCE_IF_TURN_BASED: Millis = 20_000;
/// So has one who lets this many pieces lock untouched.
const UNTOUCHED_TURNS: u64 = 2;
/// A bot leaves a result in view for this long before it is ready again.
const BOT_REST: Millis = 2000;

/// Who plays on this side.
#[derive(Clone)]
pub struct Entrant<G: Linked> {
    pub name: Name,
    pub is_bot: bool,
    /// Whether to pause when nobody seems to be at the keys.
    pub minds_absence: bool,
    /// Makes the player of each round.
    pub player: Rc<dyn Fn() -> Player<G>>,
    pub store: Store,
}

/// Why play cannot go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Away(Pause),
    OpponentAway,
    SilentLink,
    NoLink,
}

pub struct Session<G: Linked> {
    entrant: Entrant<G>,
    seat: Seat,
    file: SeatFile,
    series: Series<G>,
    /// `None` between rounds.
    play: Option<Match<G, Round<G>>>,
    link: Option<Link>,
    now: Millis,
    away: Option<Pause>,
    /// The presence that the other side was last told of on this link.
    told: Option<Presence>,
    opponent: Presence,
    opponent_clock: Allowance,
    line_sent_at: Millis,
    round_ended_at: Option<Millis>,
    /// The time of the last key, and the number of turns that had ended by then.
    last_key: (Millis, u64),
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
        self.link.is_some()
    }

    pub fn obstacle(&self) -> Option<Obstacle> {
        let Some(link) = &self.link else { return Some(Obstacle::NoLink) };
        match (self.away, self.opponent) {
            (Some(reason), _) => Some(Obstacle::Away(reason)),
            (None, Presence::Away) => Some(Obstacle::OpponentAway),
            (None, Presence::Waiting) => Some(Obstacle::SilentLink),
            (None, Presence::Here) => link.is_silent(self.now).then_some(Obstacle::SilentLink),
        }
    }

    /// What the rules have reported since the last call.
    pub fn take_events(&mut self) -> Vec<G::Event> {
        self.collect_events();
        std::mem::take(&mut self.events)
    }

    pub(super) fn seat(&self) -> &Seat {
        &self.seat
    }

    pub(super) fn presence(&self, side: Side) -> Presence {
        match side {
            Side::Player if self.away.is_some() => Presence::Away,
            _ if self.link.as_ref().is_none_or(|link| link.is_silent(self.now)) => {
                Presence::Waiting
            }
            Side::Player => Presence::Here,
            Side::Opponent => self.opponent,
        }
    }

    pub(super) fn deadline(&self) -> Option<Millis> {
        let play = self.play.as_ref().and_then(Match::deadline);
        let line = self.has_news().then_some(self.line_sent_at + LINE_INTERVAL);
        [play, line, self.link.as_ref().map(Link::deadline)].into_iter().flatten().min()
    }

    /// Whether the unsent actions would show on the other side. Mere time does not.
    fn has_news(&self) -> bool {
        self.unsent().iter().any(|&action| G::millis(action) == 0)
            || self.game().checksum(Side::Player) != self.series.game().checksum(Side::Player)
    }

    fn unsent(&self) -> &[G::Action] {
        self.play.as_ref().map_or(&[], |play| &play.history().unsent)
    }
}

/// What the player can do. Each acts at the time of the last advance.
impl<G: Linked> Session<G> {
    /// Passes on what a key did to the round in play.
    pub fn use_keys(&mut self, keys: impl FnOnce(&mut Match<G, Round<G>>)) {
        if let Some(play) = &mut self.play {
            keys(play);
            self.last_key = (self.now, play.game().turns(Side::Player));
            self.settle();
        }
    }

    /// Pauses both sides until [`Self::confirm`].
    pub fn step_away(&mut self, reason: Pause) {
        self.away.get_or_insert(reason);
        self.settle();
    }

    /// The player is here, and ready for the next round if none is in play.
    pub fn confirm(&mut self) {
        self.away = None;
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
        // A line without its end was being written when the process died, so it was never sent.
        for text in transcript.split_inclusive('\n').filter_map(|text| text.strip_suffix('\n')) {
            let Message::Line(side, line) = text.parse()? else { return Err(Fault::OutOfTurn) };
            series.add(side, line, &mut |_| {})?;
        }
        let mut session = Self {
            file: SeatFile::create(&entrant.store, &seat, series.transcript()),
            // A person who comes back says when they are ready for it.
            away: (series.is_in_round() && !entrant.is_bot).then_some(Pause::Resumed),
            entrant,
            seat,
            series,
            play: None,
            link: None,
            now,
            told: None,
            opponent: Presence::Waiting,
            opponent_clock: OPPONENT_CLOCK,
            line_sent_at: 0,
            round_ended_at: None,
            last_key: (now, 0),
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
        if let Some(old) = self.link.replace(link) {
            old.refuse(Refusal::Replaced);
        }
        (self.told, self.opponent) = (None, Presence::Waiting);
        self.settle();
    }

    /// After a fault the session is of no more use, and only its records are kept.
    pub(super) fn advance(&mut self, now: Millis) -> Result<(), Fault> {
        self.now = now;
        self.run_the_round();
        match self.listen() {
            Ok(()) => {}
            Err(Loss::Cut) => self.link = None,
            Err(Loss::Fault(fault)) => self.fault = Some(fault),
        }
        if now >= self.line_sent_at + LINE_INTERVAL && self.has_news() {
            self.send_actions();
        }
        if self.entrant.is_bot && self.round_ended_at.is_none_or(|then| now >= then + BOT_REST) {
            self.get_ready();
        }
        self.settle();
        let Some(fault) = self.fault.clone() else { return Ok(()) };
        if let Some(link) = self.link.take() {
            link.refuse(Refusal::Broken);
        }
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
        let was_running = play.state() == State::Running;
        play.advance(self.now);
        let (game, (pressed_at, turns_then)) = (play.game(), self.last_key);
        let turns = game.turns(Side::Player);
        let patience =
            if game.timing() == Timing::TurnBased { ABSENCE_IF_TURN_BASED } else { ABSENCE };
        if !was_running || !self.entrant.minds_absence || game.has_ended(Side::Player) {
            self.last_key = (self.now, turns);
        } else if self.now >= pressed_at + patience || turns > turns_then + UNTOUCHED_TURNS {
            self.away.get_or_insert(Pause::Absent);
        }
    }

    fn listen(&mut self) -> Result<(), Loss> {
        for _ in 0..BATCH {
            let Some(link) = self.link.as_mut().filter(|_| self.fault.is_none()) else { break };
            match link.receive(self.now)? {
                None => break,
                Some(Message::Beat) => {}
                Some(Message::Presence(Side::Player, presence)) => self.opponent = presence,
                Some(Message::Line(Side::Player, line)) => self.hear(line)?,
                Some(_) => return Err(Fault::OutOfTurn.into()),
            }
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
        self.settle();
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
            let is_full = play.history().unsent.len() >= ACTIONS_PER_LINE;
            if is_full || is_held_up || play.game().has_ended(Side::Player) {
                self.send_actions();
            }
        }
        if !self.series.is_in_round() && !self.series.has_verdict(Side::Player) {
            self.close_round();
        }
        self.file.keep_up_with(self.series.transcript());
        let presence = self.presence(Side::Player);
        if let Some(link) = &mut self.link
            && self.told.replace(presence) != Some(presence)
        {
            link.send(Message::Presence(Side::Player, presence));
        }
    }

    fn open_round(&self) -> Match<G, Round<G>> {
        let Self { entrant, series, .. } = self;
        let origin = if entrant.is_bot { Origin::Bot } else { Origin::Player };
        let request = Request { setup: series.setup().clone(), deal: Deal::Random, origin };
        let key = Random::new(self.seat.record_key.wrapping_add(series.round())).word();
        let save =
            Save::round(&entrant.store, &request, series.round_seed(), key, series.actions());
        let round = Round { save, unsent: Vec::new() };
        let mut play = Match::new(round, vec![(entrant.player)()], OPTIONS, self.now);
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
        let Some(play) = &mut self.play else { return };
        let unsent = play.history_mut().unsent.drain(..);
        let words: Vec<_> = unsent.map(|action| action.to_string()).collect();
        if !words.is_empty() {
            let checksum = play.game().checksum(Side::Player);
            self.line_sent_at = self.now;
            self.write(Entry::Play { words: words.join(" "), checksum });
        }
    }

    fn write(&mut self, entry: Entry) {
        let line = Line { number: self.series.lines(Side::Player) + 1, entry };
        if let Err(fault) = self.series.add(Side::Player, line.clone(), &mut |_| {}) {
            self.fault.get_or_insert(fault);
            return;
        }
        self.file.keep_up_with(self.series.transcript());
        if let Some(link) = &mut self.link {
            link.send(Message::Line(Side::Player, line));
        }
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
