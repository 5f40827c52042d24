//! How time passes in a match, and what follows from each action.

use super::{Match, Player};
use crate::engine::{Outcome, Side, Status};
use crate::play::{History, Millis, Pause, Playable, State, Timing};

/// After a pause, the game is in view for this long before it moves.
const READY_TIME: Millis = 1000;
/// A caller that comes this much later than the deadline was stalled.
const STALL: Millis = 400;

impl<G: Playable, H: History<Game = G>> Match<G, H> {
    /// When [`Self::advance`] should next be called. A bot on a thread wakes the caller itself.
    pub fn deadline(&self) -> Option<Millis> {
        match self.state {
            // The next whole second of the countdown.
            State::Countdown { until } => {
                Some(until - until.saturating_sub(self.now + 1) / 1000 * 1000)
            }
            State::Ready { until } => until,
            State::Running => self.changes().min(),
            State::Paused(_) | State::Over => None,
        }
    }

    /// The times at which the game, its clock or a player next does something.
    fn changes(&self) -> impl Iterator<Item = Millis> {
        let until_tick = |tick: Millis| tick - self.game().clock() % tick;
        let tick = match self.game().timing() {
            Timing::TurnBased => None,
            Timing::RealTime => Some(until_tick(1000)),
            Timing::Timed => Some(until_tick(100)),
        };
        let waits = [tick, self.game().until_change().map(Millis::from)];
        let players = self.seats.iter().filter_map(|player| match player {
            Player::Person(keyboard) => keyboard.due(self.now),
            Player::Bot(bot) => {
                Some(self.now.saturating_add(bot.due()?.saturating_sub(self.clock)))
            }
        });
        waits.into_iter().flatten().map(|wait| self.now + wait).chain(players)
    }

    /// Plays up to `now`, stopping at each change so that everything happens in its turn.
    pub fn advance(&mut self, now: Millis) {
        if let State::Countdown { until } | State::Ready { until: Some(until) } = self.state
            && until <= now
        {
            self.now = until;
            self.last_key.at = until;
            self.start_running();
            self.repeat_held_keys();
        }
        if self.state == State::Running && self.deadline().is_some_and(|due| now > due + STALL) {
            // Time that nobody could see is never played.
            self.now = now;
            if self.needs_its_player() {
                self.pause(Pause::Stalled);
            }
        }
        while self.state == State::Running {
            let next = self.changes().filter(|&change| change > self.now).fold(now, Millis::min);
            self.wait_until(next);
            self.repeat_held_keys();
            self.let_bots_play();
            if next == now {
                break;
            }
        }
        self.now = now;
    }

    /// Enters the state in which play starts, or goes on after a break.
    pub(super) fn get_ready(&mut self) {
        let game = self.history.game();
        for (side, player) in Side::BOTH.into_iter().zip(&mut self.seats) {
            if let Player::Bot(bot) = player {
                bot.restart_turn(self.clock);
                bot.think(game, side);
            }
        }
        self.state = match game.timing() {
            _ if game.is_over() => State::Over,
            Timing::TurnBased => State::Running,
            _ if game.clock() > 0 => State::Ready { until: Some(self.now + READY_TIME) },
            Timing::Timed => State::Countdown { until: self.now + self.options.countdown },
            Timing::RealTime => State::Running,
        };
    }

    pub(super) fn start_running(&mut self) {
        self.state = State::Running;
        self.set_hovering();
    }

    /// Bots play without gravity, and people with it. The rules ignore what is already so.
    fn set_hovering(&mut self) {
        for side in Side::BOTH.into_iter().take(self.seats.len()) {
            if let Some(action) = G::hover(side, self.is_bot(side)) {
                self.act(action, false);
            }
        }
    }

    pub(super) fn stop(&mut self, state: State) {
        self.state = state;
        self.release_all();
        self.history.note_stop();
    }

    fn wait_until(&mut self, then: Millis) {
        self.set_hovering();
        let millis = then - self.now;
        self.now = then;
        self.clock += millis;
        let Some(wait) = G::wait(millis).filter(|_| millis > 0) else { return };
        let has_opponent = self.seats.len() > 1;
        let minds_absence = self.options.minds_absence && self.needs_its_player();
        if minds_absence && self.last_key.is_absent(self.game(), wait, then, has_opponent) {
            self.history.rewind();
            self.pause(Pause::Absent);
        } else {
            self.act(wait, false);
        }
    }

    pub(super) fn repeat_held_keys(&mut self) {
        for side in Side::BOTH {
            if let Some(Player::Person(keyboard)) = self.seats.get_mut(side as usize) {
                for action in keyboard.take_due(self.now, self.history.game(), side) {
                    self.act(action, false);
                }
            }
        }
    }

    fn let_bots_play(&mut self) {
        for side in Side::BOTH {
            let Some(Player::Bot(bot)) = self.seats.get_mut(side as usize) else { continue };
            bot.think(self.history.game(), side);
            for step in bot.take_due(self.clock) {
                self.act(G::press(side, step), true);
            }
            // It starts on the next turn at once, so that its answer is ready in time.
            if let Player::Bot(bot) = &mut self.seats[side as usize] {
                bot.think(self.history.game(), side);
            }
        }
    }

    /// Plays an action, if the match is running, and sees to whatever follows from it.
    pub(super) fn act(&mut self, action: G::Action, is_hard_drop: bool) {
        if self.state != State::Running {
            return;
        }
        let turns = Side::BOTH.map(|side| self.game().turns(side));
        let was_won = self.game().status() == Status::Won;
        if self.history.play(action, &mut |event| self.events.push(event)) == Outcome::Ignored {
            return;
        }
        let locked_by_itself = (!is_hard_drop).then_some(self.now);
        for side in Side::BOTH {
            if self.game().turns(side) > turns[side as usize]
                && let Some(keyboard) = self.keyboard(side)
            {
                keyboard.note_turn_ended(locked_by_itself);
            }
        }
        if self.game().is_over() {
            self.stop(State::Over);
        } else if !was_won && self.game().status() == Status::Won && !self.is_bot(Side::Player) {
            self.pause(Pause::Won);
        }
    }

    /// Whether time that passes unseen would cost a person something.
    fn needs_its_player(&self) -> bool {
        self.game().timing() != Timing::TurnBased && !self.is_bot(Side::Player)
    }
}
