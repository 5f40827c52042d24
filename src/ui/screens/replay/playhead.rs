//! Where a replay stands in its record, and how time moves it on.

use crate::engine::{Side, Timeline};
use crate::play::Millis;
use crate::ui::screens::Env;
use crate::ui::screens::games::OnScreen;
use crate::ui::screens::screen::WATCHING_FRAME;
use crate::ui::screens::speed::Speed;
use crate::ui::widgets::Effects;

/// After a stall, no more than this much time is made up.
const LONGEST_STEP: Millis = 200;

pub struct Playhead<G: OnScreen> {
    timeline: Timeline<G>,
    /// The timeline's game, after as much of the next action's time as has passed.
    pub shown: G,
    /// How much of the next action's time has passed.
    into_action: Millis,
    pub effects: G::Effects,
    pub speed: Speed,
    /// The time that it has been played up to, unless it is paused.
    played_to: Option<Millis>,
}

impl<G: OnScreen> Playhead<G> {
    /// It plays from the start.
    pub fn new(mut timeline: Timeline<G>, now: Millis) -> Self {
        timeline.forget_undone();
        timeline.seek(0);
        Self {
            shown: timeline.game().clone(),
            timeline,
            into_action: 0,
            effects: G::Effects::default(),
            speed: Speed::REPLAY,
            played_to: Some(now),
        }
    }

    /// How many of the turns have been played.
    pub fn turn(&self) -> usize {
        self.timeline.turn()
    }

    pub fn turns(&self) -> usize {
        self.timeline.turns()
    }

    pub fn is_at_end(&self) -> bool {
        self.timeline.next_action().is_none()
    }

    pub fn is_playing(&self) -> bool {
        self.played_to.is_some()
    }

    /// The actions that lead to the game that is shown.
    pub fn played(&self) -> Vec<G::Action> {
        let part = G::wait(self.into_action).filter(|_| self.into_action > 0);
        self.timeline.played().iter().copied().chain(part).collect()
    }

    pub fn pause(&mut self) {
        self.played_to = None;
    }

    pub fn play_or_pause(&mut self, now: Millis) {
        self.played_to = self.played_to.is_none().then_some(now);
    }

    pub fn seek_turn(&mut self, turn: usize) {
        self.timeline.seek_turn(turn);
        self.effects = G::Effects::default();
        self.show_timeline();
    }

    /// Plays to the end of this turn at once.
    pub fn step(&mut self, env: &Env) {
        let turn = self.turn();
        while self.turn() == turn && !self.is_at_end() {
            self.play_action(env);
        }
    }

    /// Passes the pause that classic rules make before a piece, in which there is nothing to see.
    pub fn bring_on_piece(&mut self, env: &Env) {
        if self.shown.sight(Side::Player).is_none()
            && let Some(pause) = self.shown.until_change()
        {
            self.play_for(pause.into(), env);
        }
    }

    pub fn advance(&mut self, env: &Env) {
        if let Some(from) = self.played_to {
            self.played_to = Some(env.now);
            self.play_for((env.now - from).min(LONGEST_STEP) * self.speed.value() / 100, env);
        }
    }

    pub fn deadline(&self, now: Millis) -> Option<Millis> {
        self.played_to.map(|from| from + WATCHING_FRAME).or(self.effects.deadline(now))
    }

    /// Lets this much of the record's time pass.
    fn play_for(&mut self, mut time: Millis, env: &Env) {
        while let Some(action) = self.timeline.next_action() {
            let left = G::duration(action) - self.into_action;
            if time < left {
                self.into_action += time;
                G::wait(time).map(|wait| self.shown.apply(wait));
                return;
            }
            time -= left;
            self.play_action(env);
        }
        self.pause();
    }

    /// Plays the next action whole, with its effects.
    fn play_action(&mut self, env: &Env) {
        let is_animated = env.is_animated() && self.speed.value() <= 100;
        self.timeline.step(&mut |event| self.effects.observe(event, env.now, is_animated));
        self.show_timeline();
    }

    fn show_timeline(&mut self) {
        self.shown.clone_from(self.timeline.game());
        self.into_action = 0;
    }
}
