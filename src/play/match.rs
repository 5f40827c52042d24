//! The match itself. It is handed commands and the time, and says when it next needs the time.

use super::absence::LastKey;
use super::{BotPlayer, History, Keyboard, Millis, Pause, Playable, State, Timing, Unrecorded};
use crate::engine::{Outcome, Side, Status};

/// After a pause, the game is in view for this long before it moves.
const READY_TIME: Millis = 1000;
/// A caller that comes this much later than the deadline was stalled.
const STALL: Millis = 400;

pub enum Player<G: Playable> {
    Person(Keyboard<G>),
    Bot(BotPlayer<G>),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// The wait before a timed game starts.
    pub countdown: Millis,
    /// Whether to pause, and go back to the last key, when nobody seems to be there.
    pub minds_absence: bool,
}

pub struct Match<G: Playable, H> {
    history: H,
    /// The player's seat, then the opponent's if there is one.
    seats: Vec<Player<G>>,
    options: Options,
    state: State,
    /// The caller's time, as far as the match has been brought.
    now: Millis,
    /// The time for which it has been running.
    clock: Millis,
    last_key: LastKey,
    events: Vec<G::Event>,
}

impl<G: Playable> Match<G, Unrecorded<G>> {
    /// Has bots play as fast as they can think, until the game is over or `is_enough`.
    pub fn between_bots(
        game: G,
        bots: impl IntoIterator<Item = BotPlayer<G>>,
        mut is_enough: impl FnMut(&G) -> bool,
    ) -> G {
        let seats = bots.into_iter().map(Player::Bot).collect();
        let mut play = Self::new(Unrecorded::new(game), seats, Options::default(), 0);
        while !is_enough(play.game())
            && let Some(deadline) = play.deadline()
        {
            play.advance(deadline);
            play.events.clear();
        }
        play.game().clone()
    }
}

/// What can be seen of a match.
impl<G: Playable, H: History<Game = G>> Match<G, H> {
    pub fn game(&self) -> &G {
        self.history.game()
    }

    pub fn history(&self) -> &H {
        &self.history
    }

    pub fn state(&self) -> State {
        self.state
    }

    pub fn is_bot(&self, side: Side) -> bool {
        matches!(self.seats.get(side as usize), Some(Player::Bot(_)))
    }

    /// For a match that cannot go back to the last key, and so must be paused sooner.
    pub fn seems_unattended(&self) -> bool {
        self.state == State::Running && self.last_key.has_lapsed(self.game(), self.now)
    }

    /// What the rules have reported since the last call.
    pub fn take_events(&mut self) -> Vec<G::Event> {
        std::mem::take(&mut self.events)
    }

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
}

/// The commands that a match takes. Each acts at the time of the last [`Match::advance`].
impl<G: Playable, H: History<Game = G>> Match<G, H> {
    pub fn new(history: H, seats: Vec<Player<G>>, options: Options, now: Millis) -> Self {
        let last_key = LastKey { at: now, turns_touched: history.game().turns(Side::Player) };
        let (state, events) = (State::Running, Vec::new());
        let mut play = Self { history, seats, options, state, now, clock: 0, last_key, events };
        play.history.bookmark();
        play.get_ready();
        play
    }

    /// A person has pressed the key of a move.
    pub fn press(&mut self, side: Side, step: G::Move) {
        let now = self.now;
        let is_playable = matches!(self.state, State::Running | State::Ready { .. });
        let Some(keyboard) = self.keyboard(side).filter(|_| is_playable) else { return };
        let is_meant = keyboard.press(step, now);
        let turn = self.game().turns(Side::Player);
        if is_meant {
            self.start_running();
            self.act(G::press(side, step), G::is_hard_drop(step));
            self.repeat_held_keys();
        }
        self.note_key(turn);
    }

    /// The key of a move has been down since `since`, and [`Self::release`] will follow.
    pub fn hold(&mut self, side: Side, step: G::Move, since: Millis) {
        if let Some(Player::Person(keyboard)) = self.seats.get_mut(side as usize) {
            keyboard.hold(step, since, self.now, self.history.game(), side);
        }
        if self.state == State::Running {
            self.repeat_held_keys();
            self.note_key(self.game().turns(Side::Player));
        }
    }

    pub fn release(&mut self, side: Side, step: G::Move) {
        let now = self.now;
        if let Some(keyboard) = self.keyboard(side) {
            keyboard.release(step, now);
        }
    }

    /// Any key at all has gone down, bound to a move or not.
    pub fn note_key_down(&mut self, step: Option<G::Move>) {
        self.keyboards().for_each(|keyboard| keyboard.note_key_down(step));
    }

    /// No release will come for the keys that are down.
    pub fn release_all(&mut self) {
        self.keyboards().for_each(Keyboard::release_all);
    }

    pub fn pause(&mut self, reason: Pause) {
        if self.state != State::Over {
            self.stop(State::Paused(reason));
        }
    }

    pub fn resume(&mut self) {
        if matches!(self.state, State::Paused(_)) {
            self.note_key(self.game().turns(Side::Player));
            self.get_ready();
        }
    }

    /// Goes on after the whole countdown, which no move cuts short.
    pub fn count_down(&mut self) {
        self.resume();
        if self.state != State::Over {
            self.state = State::Countdown { until: self.now + self.options.countdown };
        }
    }

    /// Plays an action that comes from no seat, such as a remote opponent's, even during a pause.
    pub fn force(&mut self, action: G::Action) {
        self.history.play(action, &mut |event| self.events.push(event));
        if self.game().is_over() {
            self.stop(State::Over);
        }
    }

    /// Gives a seat to another player.
    pub fn seat(&mut self, side: Side, player: Player<G>) {
        self.seats[side as usize] = player;
        if let Player::Bot(bot) = &mut self.seats[side as usize] {
            bot.restart_turn(self.clock);
            bot.think(self.history.game(), side);
        }
        self.note_key(self.game().turns(Side::Player));
    }

    pub fn set_pace(&mut self, side: Side, pace: Millis) {
        if let Some(Player::Bot(bot)) = self.seats.get_mut(side as usize) {
            bot.pace = pace;
        }
    }

    /// For what changes the record and not the position, such as marking it as assisted.
    pub fn history_mut(&mut self) -> &mut H {
        &mut self.history
    }

    /// Has the history undo or redo. `step` says whether there was anywhere to go.
    pub fn travel(&mut self, step: impl FnOnce(&mut H) -> bool) -> bool {
        if !step(&mut self.history) {
            return false;
        }
        self.release_all();
        self.note_key(self.game().turns(Side::Player));
        self.get_ready();
        if self.state != State::Over && self.game().timing() != Timing::TurnBased {
            // Any time that passed would be a new action, after which nothing could be redone.
            self.state = State::Ready { until: None };
        }
        true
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
}

/// How a match plays.
impl<G: Playable, H: History<Game = G>> Match<G, H> {
    /// Enters the state in which play starts, or goes on after a break.
    fn get_ready(&mut self) {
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

    fn start_running(&mut self) {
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

    fn stop(&mut self, state: State) {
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

    fn repeat_held_keys(&mut self) {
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
    fn act(&mut self, action: G::Action, is_hard_drop: bool) {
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

    /// Someone was there during the player's turn of this number, counted from 0.
    fn note_key(&mut self, turn: u64) {
        self.last_key = LastKey { at: self.now, turns_touched: turn + 1 };
        self.history.bookmark();
    }

    /// Whether time that passes unseen would cost a person something.
    fn needs_its_player(&self) -> bool {
        self.game().timing() != Timing::TurnBased && !self.is_bot(Side::Player)
    }

    fn keyboard(&mut self, side: Side) -> Option<&mut Keyboard<G>> {
        match self.seats.get_mut(side as usize)? {
            Player::Person(keyboard) => Some(keyboard),
            Player::Bot(_) => None,
        }
    }

    fn keyboards(&mut self) -> impl Iterator<Item = &mut Keyboard<G>> {
        self.seats.iter_mut().filter_map(|player| match player {
            Player::Person(keyboard) => Some(keyboard),
            Player::Bot(_) => None,
        })
    }
}
