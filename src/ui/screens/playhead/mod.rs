//! Where a game that is only watched stands in its actions, and how time moves it on.

mod feed;

pub use self::feed::Feed;
use super::Env;
use super::screen::WATCHING_FRAME;
use super::speed::Speed;
use crate::engine::{Action, ActionOf, Game, Input, Side, Timeline};
use crate::play::Millis;
use crate::ui::widgets::{Effects, OnScreen};

/// After a stall, no more than this much time is made up.
const LONGEST_STEP: Millis = 200;
/// The time that a move is given, in a game that has no time of its own.
const MOVE_TIME: Millis = 250;

pub struct Playhead<G: OnScreen> {
    pub setup: G::Setup,
    timeline: Timeline<G>,
    /// The timeline's game, after as much of the next action's time as has passed.
    pub shown: Game<G>,
    /// How much of the next action's time has passed.
    into_action: Millis,
    effects: G::Effects,
    speed: Speed,
    /// In a game for two, whose field has the larger place.
    side: Side,
    /// The time that it has been played up to, unless it is paused.
    played_to: Option<Millis>,
    /// Whether more actions may come, so that it waits at the end and does not stop there.
    is_open: bool,
}

impl<G: OnScreen> Playhead<G> {
    /// It plays from the start.
    pub fn new(setup: G::Setup, mut timeline: Timeline<G>, now: Millis) -> Self {
        timeline.forget_undone();
        timeline.seek(0);
        Self {
            setup,
            shown: timeline.game().clone(),
            timeline,
            into_action: 0,
            effects: G::Effects::default(),
            speed: Speed::REPLAY,
            side: Side::Player,
            played_to: Some(now),
            is_open: false,
        }
    }

    /// It follows a game that is still being played, from where that has got to.
    pub fn live(setup: G::Setup, timeline: Timeline<G>, now: Millis) -> Self {
        let mut head = Self { is_open: true, ..Self::new(setup, timeline, now) };
        head.seek_turn(usize::MAX);
        head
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

    pub fn is_live(&self) -> bool {
        self.is_open && self.is_playing() && self.is_at_end()
    }

    /// The actions that lead to the game that is shown.
    pub fn played(&self) -> Vec<ActionOf<G>> {
        let part = (G::IS_REAL_TIME && self.into_action > 0)
            .then(|| Action::wait(self.into_action as u32));
        self.timeline.played().iter().copied().chain(part).collect()
    }

    pub fn pause(&mut self) {
        self.played_to = None;
    }

    pub fn seek_turn(&mut self, turn: usize) {
        self.timeline.seek_turn(turn);
        self.effects = G::Effects::default();
        self.show_timeline();
    }

    /// Goes back to the start if nothing more can be played from here.
    pub fn rewind_if_at_end(&mut self) {
        if self.is_at_end() && !self.is_open {
            self.seek_turn(0);
        }
    }

    /// Adds actions at the end. They are shown at once if it is live.
    pub fn append(&mut self, actions: &[ActionOf<G>], env: &Env) {
        let (position, is_live) = (self.timeline.position(), self.is_live());
        self.timeline.seek(usize::MAX);
        for &action in actions {
            self.timeline.play(action, &mut |side, event| {
                if is_live {
                    self.effects.observe(side, event, env.now, env.is_animated());
                }
            });
        }
        if is_live { self.show_timeline() } else { self.timeline.seek(position) }
    }

    /// Passes the pause that classic rules make before a piece, in which there is nothing to see.
    pub fn bring_on_piece(&mut self, env: &Env) {
        if self.shown.player().sight().is_none()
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

    fn deadline(&self, now: Millis) -> Option<Millis> {
        let next_frame =
            self.played_to.filter(|_| !self.is_live()).map(|from| from + WATCHING_FRAME);
        next_frame.or(self.effects.deadline(now))
    }

    fn play_or_pause(&mut self, env: &Env) {
        self.rewind_if_at_end();
        self.played_to = self.played_to.is_none().then_some(env.now);
    }

    /// Plays to the end of this turn at once.
    fn step(&mut self, env: &Env) {
        let turn = self.turn();
        while self.turn() == turn && !self.is_at_end() {
            self.play_action(env);
        }
        self.pause();
    }

    fn step_back(&mut self) {
        self.seek_turn(self.turn().saturating_sub(1));
        self.pause();
    }

    fn go_to_end(&mut self, env: &Env) {
        self.seek_turn(usize::MAX);
        self.played_to = self.is_open.then_some(env.now);
    }

    /// Lets this much of the game's time pass.
    fn play_for(&mut self, mut time: Millis, env: &Env) {
        while let Some(action) = self.timeline.next_action() {
            let left = duration::<G>(action) - self.into_action;
            if time < left {
                self.into_action += time;
                self.shown.apply(Action::wait(time as u32));
                return;
            }
            time -= left;
            self.play_action(env);
        }
        if !self.is_open {
            self.pause();
        }
    }

    /// Plays the next action whole, with its effects.
    fn play_action(&mut self, env: &Env) {
        let is_animated = env.is_animated() && self.speed.value() <= 100;
        self.timeline
            .step(&mut |side, event| self.effects.observe(side, event, env.now, is_animated));
        self.show_timeline();
    }

    fn show_timeline(&mut self) {
        self.shown.clone_from(self.timeline.game());
        self.into_action = 0;
    }
}

/// How long an action takes at the game's own speed.
fn duration<G: OnScreen>(action: ActionOf<G>) -> Millis {
    match action {
        Action { side: Side::Player, input: Input::Press(_) } if !G::IS_REAL_TIME => MOVE_TIME,
        _ => action.millis().into(),
    }
}
