//! The match itself. It is handed commands and the time, and says when it next needs the time.

use super::absence::LastKey;
use super::{BotPlayer, History, Keyboard, Millis, Playable, Player, Unrecorded};
use crate::engine::{Action, ActionOf, Contest, Game, Input, Outcome, Setup, Side, Status, Timing};

/// After a pause, the game is in view for this long before it moves.
const READY_TIME: Millis = 1000;
/// A caller that comes this much later than the deadline was stalled.
const STALL: Millis = 400;

/// Where a match stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// Play is about to start. Keys can be held down, but do not act yet.
    Countdown {
        until: Millis,
    },
    /// The game stands still, in view, until this time or until the next move.
    Ready {
        until: Option<Millis>,
    },
    Running,
    Paused(Pause),
    Over,
}

/// Why a match is paused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    /// The player asked for it, or cannot see the game.
    Asked,
    /// The pane of a match with another terminal has lost the focus.
    Unfocused,
    /// A saved game has just been opened.
    Resumed,
    /// Nobody was at the keys, so the game has gone back to the last one.
    Absent,
    /// The process or its terminal stood still for a while.
    Stalled,
    /// The player has yet to say whether to give up this game for a new one.
    Restart,
    /// The goal is reached, and the game can go on.
    Won,
}

/// How a match treats time.
#[derive(Clone, Copy, Debug)]
pub struct Pacing {
    pub timing: Timing,
    /// The wait before a game against the clock or against a person.
    pub countdown: Millis,
    /// Whether to pause when nobody seems to be at the keys.
    pub minds_absence: bool,
}

impl Pacing {
    /// With no countdown, and no pause for a player who takes their time.
    pub fn unhurried(timing: Timing) -> Self {
        Self { timing, countdown: 0, minds_absence: false }
    }
}

pub struct Match<G: Playable, H> {
    history: H,
    /// The player's seat, then the opponent's if there is one.
    seats: Vec<Player<G>>,
    pacing: Pacing,
    state: State,
    /// The caller's time, as far as the match has been brought.
    now: Millis,
    /// The time for which it has been running.
    clock: Millis,
    last_key: LastKey,
    events: Vec<(Side, G::Event)>,
}

impl<G: Playable> Match<G, Unrecorded<G>> {
    /// Has bots play as fast as they can think, until the game is over or `is_enough`.
    pub fn between_bots(
        setup: &G::Setup,
        seed: u64,
        bots: impl IntoIterator<Item = BotPlayer<G>>,
        mut is_enough: impl FnMut(&G) -> bool,
    ) -> Game<G> {
        let seats = bots.into_iter().map(Player::Bot).collect();
        let pacing = Pacing::unhurried(setup.timing());
        let mut play = Self::new(Unrecorded::new(Game::new(setup, seed)), seats, pacing, 0);
        while !is_enough(play.game().player())
            && let Some(deadline) = play.deadline()
        {
            play.advance(deadline);
            play.events.clear();
        }
        play.game().clone()
    }
}

/// What can be seen of a match.
impl<G: Playable, H: History<G>> Match<G, H> {
    pub fn new(history: H, seats: Vec<Player<G>>, pacing: Pacing, now: Millis) -> Self {
        let last_key = LastKey { at: now, turns_touched: history.game().player().turns() };
        let (state, events) = (State::Running, Vec::new());
        let mut play = Self { history, seats, pacing, state, now, clock: 0, last_key, events };
        play.history.bookmark();
        play.answer_remote();
        play.get_ready();
        play
    }

    pub fn game(&self) -> &Game<G> {
        self.history.game()
    }

    pub fn history(&self) -> &H {
        &self.history
    }

    pub fn state(&self) -> State {
        self.state
    }

    pub fn is_stopped(&self) -> bool {
        matches!(self.state, State::Paused(_) | State::Over)
    }

    /// Whether it is over, or stands at a win that can be played on from.
    pub fn has_result(&self) -> bool {
        matches!(self.state, State::Over | State::Paused(Pause::Won))
    }

    pub fn is_bot(&self, side: Side) -> bool {
        matches!(self.seats.get(side as usize), Some(Player::Bot(_)))
    }

    /// Whether the game changes while nobody touches it.
    pub fn runs_by_itself(&self) -> bool {
        matches!(self.pacing.timing, Timing::RealTime | Timing::Stopwatch)
    }

    /// What the rules have reported since the last call.
    pub fn take_events(&mut self) -> Vec<(Side, G::Event)> {
        std::mem::take(&mut self.events)
    }

    /// The player's actions that a remote opponent has yet to be sent.
    pub fn unsent(&self) -> &[ActionOf<G>] {
        if let Some(Player::Remote { unsent }) = self.seats.last() { unsent } else { &[] }
    }

    pub fn take_unsent(&mut self) -> Vec<ActionOf<G>> {
        match self.seats.last_mut() {
            Some(Player::Remote { unsent }) => std::mem::take(unsent),
            _ => Vec::new(),
        }
    }

    pub fn is_remote(&self) -> bool {
        matches!(self.seats.last(), Some(Player::Remote { .. }))
    }

    /// Whether time that passes unseen would cost a person something.
    fn needs_its_player(&self) -> bool {
        self.runs_by_itself() && !self.is_bot(Side::Player)
    }

    /// Whether an absence takes the game back to the last key.
    fn may_go_back(&self) -> bool {
        self.pacing.minds_absence && self.needs_its_player() && !self.is_remote()
    }

    /// The keyboard in a seat, with the field that it plays.
    fn keyboard(&mut self, side: Side) -> Option<(&mut Keyboard<G>, &G)> {
        match self.seats.get_mut(side as usize)? {
            Player::Person(keyboard) => Some((keyboard, self.history.game().field(side))),
            Player::Bot(_) | Player::Remote { .. } => None,
        }
    }

    /// The bot in a seat, with the field that it plays.
    fn bot(&mut self, side: Side) -> Option<(&mut BotPlayer<G>, &G)> {
        match self.seats.get_mut(side as usize)? {
            Player::Bot(bot) => Some((bot, self.history.game().field(side))),
            Player::Person(_) | Player::Remote { .. } => None,
        }
    }
}

/// The commands that a match takes. Each acts at the time of the last [`Match::advance`].
impl<G: Playable, H: History<G>> Match<G, H> {
    /// A person has pressed the key of a move.
    pub fn press(&mut self, side: Side, step: G::Move) {
        let (now, turn) = (self.now, self.game().player().turns());
        let is_playable = matches!(self.state, State::Running | State::Ready { .. });
        let Some((keyboard, field)) = self.keyboard(side).filter(|_| is_playable) else { return };
        if keyboard.press(step, now, field) {
            self.state = State::Running;
            self.set_turn_timers();
            self.act(side, Input::Press(step));
            self.repeat_held_keys();
        }
        self.note_key_during(turn);
    }

    /// The key of a move has been down since `since`, and [`Self::release`] will follow.
    pub fn hold(&mut self, side: Side, step: G::Move, since: Millis) {
        let now = self.now;
        if let Some((keyboard, field)) = self.keyboard(side) {
            keyboard.hold(step, since, now, field);
        }
        if self.state == State::Running {
            self.repeat_held_keys();
            self.note_key();
        }
    }

    pub fn release(&mut self, side: Side, step: G::Move) {
        let now = self.now;
        if let Some((keyboard, _)) = self.keyboard(side) {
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

    /// Plays what a remote opponent has done, even during a pause: they did it before they knew.
    pub fn receive(&mut self, actions: &[ActionOf<G>]) {
        actions.iter().for_each(|&action| _ = self.record(action));
        self.answer_remote();
        if self.game().is_over() {
            self.stop(State::Over);
        }
    }

    pub fn pause(&mut self, reason: Pause) {
        if self.state != State::Over {
            self.stop(State::Paused(reason));
        }
    }

    /// The player has gone, so what has happened since their last key is taken back.
    pub fn note_absence(&mut self) {
        if self.may_go_back()
            && matches!(self.state, State::Running | State::Paused(Pause::Stalled))
        {
            self.history.rewind();
            self.pause(Pause::Absent);
        }
    }

    pub fn resume(&mut self) {
        if matches!(self.state, State::Paused(_)) {
            self.note_key();
            self.get_ready();
        }
    }

    /// Gives a seat to another player.
    pub fn seat(&mut self, side: Side, player: Player<G>) {
        self.seats[side as usize] = player;
        self.restart_turn(side);
        self.note_key();
    }

    pub fn set_pace(&mut self, side: Side, pace: Millis) {
        if let Some((bot, _)) = self.bot(side) {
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
        self.note_key();
        self.get_ready();
        if self.state != State::Over && self.pacing.timing != Timing::TurnBased {
            // Any time that passed would be a new action, after which nothing could be redone.
            self.state = State::Ready { until: None };
        }
        true
    }

    /// Someone is there.
    fn note_key(&mut self) {
        self.note_key_during(self.game().player().turns());
    }

    /// Someone was there during the player's turn of this number, counted from 0.
    fn note_key_during(&mut self, turn: u64) {
        self.last_key = LastKey { at: self.now, turns_touched: turn + 1 };
        self.history.bookmark();
    }

    fn keyboards(&mut self) -> impl Iterator<Item = &mut Keyboard<G>> {
        self.seats.iter_mut().filter_map(|player| match player {
            Player::Person(keyboard) => Some(keyboard),
            Player::Bot(_) | Player::Remote { .. } => None,
        })
    }
}

/// How time passes, and what follows from each action.
impl<G: Playable, H: History<G>> Match<G, H> {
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

    /// Plays up to `now`, stopping at each change so that everything happens in its turn.
    pub fn advance(&mut self, now: Millis) {
        if let State::Countdown { until } | State::Ready { until: Some(until) } = self.state
            && until <= now
        {
            (self.now, self.last_key.at, self.state) = (until, until, State::Running);
            self.set_turn_timers();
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

    /// The times at which the game, its clock or a player next does something.
    fn changes(&self) -> impl Iterator<Item = Millis> {
        let until_tick = |tick: Millis| Some(tick - self.game().player().clock() % tick);
        let until_change = self.game().until_change().map(Millis::from);
        let waits = match self.pacing.timing {
            Timing::TurnBased => [None, None],
            Timing::SelfPaced | Timing::RealTime => [until_tick(1000), until_change],
            Timing::Stopwatch => [until_tick(100), until_change],
        };
        let players = self.seats.iter().filter_map(|player| match player {
            Player::Person(keyboard) => keyboard.due(self.now),
            Player::Bot(bot) => {
                Some(self.now.saturating_add(bot.due()?.saturating_sub(self.clock)))
            }
            Player::Remote { .. } => None,
        });
        waits.into_iter().flatten().map(|wait| self.now + wait).chain(players)
    }

    /// Enters the state in which play starts, or goes on after a break.
    fn get_ready(&mut self) {
        Side::BOTH.into_iter().for_each(|side| self.restart_turn(side));
        let countdown = State::Countdown { until: self.now + self.pacing.countdown };
        self.state = match self.pacing.timing {
            _ if self.game().is_over() => State::Over,
            // Neither of two people may start before the other.
            _ if self.seats.len() > 1 && !self.is_bot(Side::Opponent) => countdown,
            Timing::TurnBased | Timing::SelfPaced => State::Running,
            _ if self.game().player().clock() > 0 => {
                State::Ready { until: Some(self.now + READY_TIME) }
            }
            Timing::Stopwatch => countdown,
            Timing::RealTime => State::Running,
        };
    }

    fn restart_turn(&mut self, side: Side) {
        let clock = self.clock;
        if let Some((bot, field)) = self.bot(side) {
            bot.restart_turn(clock);
            bot.think(field);
        }
    }

    /// A bot's thinking must cost it nothing. The rules ignore what is already so.
    fn set_turn_timers(&mut self) {
        for side in Side::BOTH {
            match self.seats.get(side as usize) {
                Some(Player::Person(_)) if self.runs_by_itself() => self.act(side, Input::Timed),
                Some(Player::Person(_) | Player::Bot(_)) => self.act(side, Input::Untimed),
                Some(Player::Remote { .. }) | None => {}
            }
        }
    }

    fn stop(&mut self, state: State) {
        self.state = state;
        self.release_all();
        self.history.note_stop();
    }

    fn wait_until(&mut self, then: Millis) {
        self.set_turn_timers();
        let millis = then - self.now;
        self.now = then;
        self.clock += millis;
        let millis = millis.try_into().unwrap_or(u32::MAX);
        if self.may_go_back()
            && millis > 0
            && self.last_key.is_absent(self.game(), Action::wait(millis), then)
        {
            return self.note_absence();
        }
        if millis > 0 && self.pacing.timing != Timing::TurnBased {
            self.act(Side::Player, Input::Wait(millis));
        }
        // What a remote opponent has been sent cannot be taken back, so the pause must come sooner.
        let field = self.game().player();
        let has_lapsed = field.finish().is_none() && self.last_key.has_lapsed(field, then);
        let minds_absence = self.pacing.minds_absence && !self.is_bot(Side::Player);
        if minds_absence && self.is_remote() && has_lapsed {
            self.pause(Pause::Absent);
        }
    }

    fn repeat_held_keys(&mut self) {
        for side in Side::BOTH {
            let now = self.now;
            let Some((keyboard, field)) = self.keyboard(side) else { continue };
            for step in keyboard.take_due(now, field) {
                self.act(side, Input::Repeat(step));
            }
        }
    }

    fn let_bots_play(&mut self) {
        for side in Side::BOTH {
            let clock = self.clock;
            let Some((bot, field)) = self.bot(side) else { continue };
            bot.think(field);
            for step in bot.take_due(clock) {
                self.act(side, Input::Press(step));
            }
            // It starts on the next turn at once, so that its answer is ready in time.
            if let Some((bot, field)) = self.bot(side) {
                bot.think(field);
            }
        }
    }

    /// Takes a remote opponent's attacks, or stops because the contest is settled.
    fn answer_remote(&mut self) {
        while let Some(reply) =
            self.game().contest().filter(|_| self.is_remote()).and_then(Contest::reply)
        {
            self.record(reply);
        }
    }

    /// Plays an input if the match is running, and stops the match if that ends or wins the game.
    fn act(&mut self, side: Side, input: Input<G::Move>) {
        let turns = Side::BOTH.map(|side| self.game().field(side).turns());
        let was_won = self.game().status() == Status::Won;
        if self.state != State::Running || self.record(Action { side, input }) == Outcome::Ignored {
            return;
        }
        self.answer_remote();
        for side in Side::BOTH {
            let now = self.now;
            if let Some((keyboard, field)) = self.keyboard(side)
                && field.turns() > turns[side]
            {
                keyboard.note_turn_ended(now);
            }
        }
        if self.game().is_over() {
            self.stop(State::Over);
        } else if !was_won && self.game().status() == Status::Won && !self.is_bot(Side::Player) {
            self.pause(Pause::Won);
        }
    }

    /// Plays an action into the history, and keeps it for a remote opponent if it is the player's.
    fn record(&mut self, action: ActionOf<G>) -> Outcome {
        let outcome = self.history.play(action, &mut |side, event| self.events.push((side, event)));
        let is_news = outcome != Outcome::Ignored && action.side == Side::Player;
        if let Some(Player::Remote { unsent }) = self.seats.last_mut().filter(|_| is_news) {
            let merged = unsent.last().and_then(|last| last.merged(action));
            unsent.truncate(unsent.len() - usize::from(merged.is_some()));
            unsent.push(merged.unwrap_or(action));
        }
        outcome
    }
}
