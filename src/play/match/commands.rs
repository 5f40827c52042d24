//! The commands that a match takes. Each acts at the time of the last [`Match::advance`].

use super::{Match, Player};
use crate::engine::Side;
use crate::play::absence::LastKey;
use crate::play::{History, Keyboard, Millis, Pause, Playable, State, Timing};

impl<G: Playable, H: History<Game = G>> Match<G, H> {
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

    /// Someone was there during the player's turn of this number, counted from 0.
    fn note_key(&mut self, turn: u64) {
        self.last_key = LastKey { at: self.now, turns_touched: turn + 1 };
        self.history.bookmark();
    }

    fn keyboards(&mut self) -> impl Iterator<Item = &mut Keyboard<G>> {
        self.seats.iter_mut().filter_map(|player| match player {
            Player::Person(keyboard) => Some(keyboard),
            Player::Bot(_) => None,
        })
    }
}
