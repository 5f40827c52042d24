//! One player's side of a match.
//!
//! The player's own field is played here and now, so no key waits for the network. Its actions
//! become lines of the series, and the opponent's lines become the actions of a remote player.

use std::rc::Rc;

use super::connection::Connection;
use super::protocol::{LinkError, Message, NumberedLine, Payload, Presence, Refusal, checksum};
use super::rate_limit::RateLimit;
use super::series::read_actions;
use super::session_file::{SessionFile, SessionInfo};
use super::{Identity, Peer, Series, Unsettled};
use crate::engine::{Name, Origin, Random, Setup, Side};
use crate::play::{Match, Millis, Pacing, Pause, Player, State};
use crate::store::{Request, RoundStart, Save, Store, Stored};

const COUNTDOWN: Millis = 3000;
/// Actions are gathered for this long, which keeps a player under a kilobyte a second.
const LINE_INTERVAL: Millis = 25;
/// A key's frame has this long to reach the terminal before its line wakes other threads.
const HEAD_START: Millis = 2;
const ACTIONS_PER_LINE: usize = 64;
/// The game time that the opponent may claim. A backlog is short, since a silence pauses both.
const OPPONENT_CLOCK: RateLimit = RateLimit::new(1100, 30_000);
/// A bot leaves a result in view for this long before it is ready again.
const BOT_REST: Millis = 2000;

/// Who plays on this side.
#[derive(Clone)]
pub struct LocalPlayer<G: Stored> {
    pub identity: Identity,
    /// A record says which name the player went by, unless it was this one.
    pub login: Name,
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
    Silence,
    Disconnected,
}

pub struct Session<G: Stored> {
    local: LocalPlayer<G>,
    pub(super) info: SessionInfo,
    file: SessionFile,
    series: Series<G>,
    /// The latest round. Unlike the series, it has the actions that have yet to be sent.
    pub play: Match<G, Save<G>>,
    connection: Option<Connection>,
    /// How many of the player's lines a new connection need not be sent.
    resend_after: Option<u64>,
    /// Why the player is away, if they are.
    away: Option<Pause>,
    wants_next_round: bool,
    /// Who will have left, if the match goes no further.
    leaver: Side,
    /// The player's as it was last sent on this connection, and the opponent's as last received.
    presences: [Option<Presence>; 2],
    opponent_clock: RateLimit,
    now: Millis,
    /// When the player's last line was sent.
    sent_at: Millis,
    /// When the actions that are being gathered must be sent.
    send_at: Option<Millis>,
}

/// What the player sees of a session, and does with it.
impl<G: Stored> Session<G> {
    pub fn series(&self) -> &Series<G> {
        &self.series
    }

    pub fn opponent(&self) -> Peer {
        self.info.opponent
    }

    pub fn unsettled(&self) -> Option<Unsettled> {
        let (opponent, wins) = (self.opponent().name, self.series.wins());
        self.series.is_unsettled().then_some(Unsettled { opponent, wins })
    }

    pub fn is_with_oneself(&self) -> bool {
        self.opponent().is_oneself(self.info.name)
    }

    pub fn is_connected(&self) -> bool {
        self.connection.is_some()
    }

    pub fn presence(&self, side: Side) -> Presence {
        let hears = self.connection.as_ref().is_some_and(|it| !it.is_silent(self.now));
        match side {
            Side::Player if self.away.is_some() => Presence::Away,
            Side::Player if hears => Presence::Here,
            _ => self.presences[Side::Opponent].filter(|_| hears).unwrap_or(Presence::Waiting),
        }
    }

    pub fn obstacle(&self) -> Option<Obstacle> {
        match (self.away, self.presences[Side::Opponent]) {
            (away, _) if self.plays_on_alone() => away.map(Obstacle::Away),
            _ if !self.is_connected() => Some(Obstacle::Disconnected),
            (Some(reason), _) => Some(Obstacle::Away(reason)),
            (None, Some(Presence::Away)) => Some(Obstacle::OpponentAway),
            _ => (self.presence(Side::Opponent) != Presence::Here).then_some(Obstacle::Silence),
        }
    }

    /// An opponent who is stuck has no more to do, and so cannot hold the round up by leaving.
    fn plays_on_alone(&self) -> bool {
        let [own, theirs] = Side::BOTH.map(|side| self.play.game().field(side));
        own.must_pass(theirs) && own.finish().is_none() && !self.play.history().is_scratch()
    }

    pub(super) fn step_away(&mut self, reason: Pause) {
        self.away.get_or_insert(reason);
    }

    /// The player is here, and ready for the next round if none is in play.
    pub(super) fn confirm(&mut self) {
        (self.away, self.wants_next_round) = (None, true);
    }
}

/// What a host or a guest does with a session.
impl<G: Stored> Session<G> {
    /// It carries on after the lines that an earlier process left, if there are any.
    pub(super) fn new(
        local: LocalPlayer<G>,
        info: SessionInfo,
        transcript: &str,
        now: Millis,
    ) -> Result<Self, LinkError> {
        let setup = info.offer.setup_against::<G>(info.opponent.name)?;
        let mut series = Series::new(setup, info.terms.seed, info.offer.first_to);
        series.catch_up(transcript)?;
        // The record that the earlier process left says who left, and stays until play goes on.
        let mut play = round_to_play(shown_round(&series), &local, now);
        play.pause(Pause::Asked);
        Ok(Self {
            file: SessionFile::create(&local.store, &info, series.transcript()),
            // A person who comes back says when they are ready for it.
            away: (series.is_in_round() && !local.identity.is_bot).then_some(Pause::Resumed),
            local,
            info,
            series,
            play,
            connection: None,
            resend_after: None,
            wants_next_round: false,
            leaver: Side::Player,
            presences: [None; 2],
            opponent_clock: OPPONENT_CLOCK,
            now,
            sent_at: 0,
            send_at: None,
        })
    }

    /// Carries on over a new connection, to an opponent who has `heard` this many lines.
    pub(super) fn attach(&mut self, connection: Connection, heard: u64) {
        if let Some(old) = self.connection.replace(connection) {
            old.refuse(Refusal::Replaced);
        }
        (self.resend_after, self.presences) = (Some(heard), [None; 2]);
        self.leaver = Side::Player;
    }

    pub(super) fn deadline(&self) -> Option<Millis> {
        let connection = self.connection.as_ref().map(Connection::deadline);
        [self.play.deadline(), self.send_at, connection].into_iter().flatten().min()
    }

    /// After an error the session is of no more use, and only its records are kept.
    pub(super) fn advance(&mut self, now: Millis) -> Result<(), LinkError> {
        self.now = now;
        self.file.keep_locked();
        self.exchange().inspect_err(|error| {
            self.connection.take().into_iter().for_each(|it| it.refuse(Refusal::Broken));
            if !matches!(error, LinkError::Refused(_)) {
                self.leaver = Side::Opponent;
            }
            // The file is now that of the process that took over.
            if *error != LinkError::Refused(Refusal::Replaced) {
                self.file.delete();
            }
        })
    }

    /// Nobody will come back to this match. An opponent who is still connected has lost the seat.
    pub(super) fn give_up(mut self) {
        if self.presence(Side::Opponent) == Presence::Away {
            self.leaver = Side::Opponent;
        }
        self.connection.take().into_iter().for_each(|it| it.refuse(Refusal::Full));
        self.file.delete();
    }
}

/// The steps of an exchange with the other side.
impl<G: Stored> Session<G> {
    fn exchange(&mut self) -> Result<(), LinkError> {
        self.resend_unheard()?;
        if self.is_connected() && self.series.is_in_round() && self.play.history().is_scratch() {
            self.open_round();
            self.play.pause(Pause::Asked);
        }
        self.run_round();
        self.send_ready()?;
        while let Some(message) = self.receive()? {
            self.apply(message)?;
            self.pause_or_resume();
            self.send_actions_if_due()?;
        }
        self.pause_or_resume();
        self.send_actions_if_due()?;
        self.send_verdict()?;
        self.send_presence(self.presence(Side::Player));
        Ok(())
    }

    fn resend_unheard(&mut self) -> Result<(), LinkError> {
        if let (Some(heard), Some(connection)) = (self.resend_after.take(), &mut self.connection) {
            connection.send_lines(&self.series.own_lines_after(heard)?);
        }
        Ok(())
    }

    /// Begins to play and to record the round, from as far as the series has it.
    fn open_round(&mut self) {
        let Self { series, local, info, .. } = self;
        let origin = if local.identity.is_bot { Origin::Bot } else { Origin::Player };
        let needs_name = info.name != local.login || info.name == info.opponent.name;
        let start = RoundStart {
            seed: series.round_seed(),
            key: Random::new(info.record_key.wrapping_add(series.round())).word(),
            player: needs_name.then_some(info.name),
            round: series.place_in_match(info.terms.id),
        };
        let request = Request { origin, ..Request::plain(series.setup().clone()) };
        let save = Save::round(&local.store, &request, start, series.actions());
        self.play = round_to_play(save, local, self.now);
    }

    fn run_round(&mut self) {
        self.play.advance(self.now);
        match self.play.state() {
            State::Paused(Pause::Absent) => self.step_away(Pause::Absent),
            // This side is about to count down again, and the other must not play on meanwhile.
            State::Paused(Pause::Stalled) => self.send_presence(Presence::Waiting),
            _ => {}
        }
    }

    /// The round runs only while nothing stands in its way, and then from a countdown.
    fn pause_or_resume(&mut self) {
        if self.obstacle().is_none() && self.series.is_in_round() {
            self.play.resume();
        } else if self.play.state() != State::Paused(Pause::Asked) {
            self.play.pause(Pause::Asked);
        }
    }

    fn receive(&mut self) -> Result<Option<Message>, LinkError> {
        match self.connection.as_mut().map_or(Ok(None), |it| it.receive(self.now)) {
            Err(LinkError::Closed) => {
                (self.connection, self.leaver) = (None, Side::Opponent);
                Ok(None)
            }
            outcome => outcome,
        }
    }

    /// A peer speaks only for itself, so all that it sends is spelt as the player's.
    fn apply(&mut self, message: Message) -> Result<(), LinkError> {
        match message {
            Message::Presence(Side::Player, presence) => {
                self.presences[Side::Opponent] = Some(presence)
            }
            Message::Line(Side::Player, line) => {
                if let Payload::Play { words, .. } = &line.payload {
                    let actions = read_actions::<G>(Side::Player, words)?;
                    let claimed = actions.iter().map(|action| u64::from(action.millis())).sum();
                    if !self.opponent_clock.spend(claimed, self.now) {
                        return Err(LinkError::FastClock);
                    }
                }
                self.add_line(Side::Opponent, line)?;
            }
            _ => return Err(LinkError::OutOfTurn),
        }
        Ok(())
    }

    /// The series checks a line before any of it reaches the round, and so the record.
    fn add_line(&mut self, side: Side, line: NumberedLine) -> Result<(), LinkError> {
        let round = self.series.round();
        let actions = self.series.add(side, line)?;
        if self.series.round() > round {
            self.open_round();
        } else if side == Side::Opponent {
            self.play.receive(&actions);
        }
        self.file.keep_up_with(self.series.transcript());
        Ok(())
    }

    /// Without a connection, the line is left for the next one.
    fn send_line(&mut self, payload: Payload) -> Result<(), LinkError> {
        let line = NumberedLine { number: self.series.lines(Side::Player) + 1, payload };
        self.add_line(Side::Player, line.clone())?;
        self.sent_at = self.now;
        if let Some(connection) = &mut self.connection {
            connection.send(Message::Line(Side::Player, line));
        }
        Ok(())
    }

    fn send_ready(&mut self) -> Result<(), LinkError> {
        let has_rested = self.series.round() == 0 || self.now >= self.sent_at + BOT_REST;
        let is_wanted = std::mem::take(&mut self.wants_next_round)
            || (self.local.identity.is_bot && has_rested);
        let may_be = self.series.has_verdict(Side::Player) && !self.series.is_ready(Side::Player);
        if is_wanted && may_be { self.send_line(Payload::Ready) } else { Ok(()) }
    }

    fn send_verdict(&mut self) -> Result<(), LinkError> {
        let is_due = !self.series.is_in_round() && !self.series.has_verdict(Side::Player);
        if is_due { self.send_line(Payload::Done) } else { Ok(()) }
    }

    /// Time that merely passes is not sent until something can be seen to have changed.
    fn send_actions_if_due(&mut self) -> Result<(), LinkError> {
        let (field, unsent) = (self.play.game().player(), self.play.unsent());
        let has_changed = unsent.iter().any(|action| action.millis() == 0)
            || checksum(field) != checksum(self.series.game().player());
        if has_changed {
            self.send_at.get_or_insert((self.sent_at + LINE_INTERVAL).max(self.now + HEAD_START));
        }
        let is_urgent =
            unsent.len() >= ACTIONS_PER_LINE || self.play.is_stopped() || field.finish().is_some();
        let is_due = is_urgent || self.send_at.is_some_and(|then| self.now >= then);
        if is_due { self.send_actions() } else { Ok(()) }
    }

    /// Those of a round that is only shown are made again when it is opened, and then recorded.
    fn send_actions(&mut self) -> Result<(), LinkError> {
        self.send_at = None;
        let words: Vec<_> = self.play.take_unsent().iter().map(ToString::to_string).collect();
        if words.is_empty() || self.play.history().is_scratch() {
            return Ok(());
        }
        self.send_line(Payload::Play {
            words: words.join(" "),
            checksum: checksum(self.play.game().player()),
        })
    }

    /// Only a change is sent.
    fn send_presence(&mut self, presence: Presence) {
        if let Some(connection) = &mut self.connection
            && self.presences[Side::Player].replace(presence) != Some(presence)
        {
            connection.send(Message::Presence(Side::Player, presence));
        }
    }
}

/// The latest round of a series, of which nothing is written.
fn shown_round<G: Stored>(series: &Series<G>) -> Save<G> {
    Save::scratch(series.setup().clone(), series.round_seed(), series.timeline())
}

fn round_to_play<G: Stored>(
    save: Save<G>,
    local: &LocalPlayer<G>,
    now: Millis,
) -> Match<G, Save<G>> {
    let (timing, minds_absence) = (save.setup().timing(), local.minds_absence);
    let pacing = Pacing { timing, countdown: COUNTDOWN, minds_absence };
    Match::new(save, vec![(local.player)(), Player::Remote { unsent: Vec::new() }], pacing, now)
}

impl<G: Stored> Drop for Session<G> {
    fn drop(&mut self) {
        _ = self.send_actions();
        if self.series.is_unsettled() {
            self.play.history_mut().note_left_by(self.leaver);
        }
        if self.series.winner().is_some() && self.series.has_verdict(Side::Opponent) {
            self.file.delete();
        }
    }
}
