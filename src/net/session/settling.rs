//! How a session keeps the round, the series and the other side in step.

use super::Session;
use super::contact::News;
use super::round::Round;
use crate::engine::Side;
use crate::net::Linked;
use crate::net::protocol::{Entry, Fault, Line, Presence};
use crate::net::series::read_actions;
use crate::play::{Match, Millis, Options, Pause, State};

/// A match would mind an absence by going back, which the other side cannot do.
const OPTIONS: Options = Options { countdown: 3000, minds_absence: false };
/// Actions are gathered for this long, which keeps a player under a kilobyte a second.
const LINE_INTERVAL: Millis = 25;

impl<G: Linked> Session<G> {
    pub(super) fn run_the_round(&mut self) {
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

    pub(super) fn listen(&mut self) -> Result<(), Fault> {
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

    pub(super) fn get_ready(&mut self) {
        if self.series.has_verdict(Side::Player) && !self.series.is_ready(Side::Player) {
            self.write(Entry::Ready);
        }
    }

    /// Sees to whatever follows from the latest change.
    pub(super) fn settle(&mut self) {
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

    pub(super) fn collect_events(&mut self) {
        self.events.extend(self.play.iter_mut().flat_map(Match::take_events));
    }

    pub(super) fn send_actions(&mut self) {
        if let Some(entry) = self.play.as_mut().and_then(|play| play.history_mut().take_unsent()) {
            self.gathers_until = self.now + LINE_INTERVAL;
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
