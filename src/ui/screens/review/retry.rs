//! A second try at the turn of a mistake, with no gravity and the answer hidden. Nothing is saved.

use std::cell::Cell;
use std::rc::Rc;

use crate::config::{Command, Common, Role};
use crate::engine::{Game, Timeline, Timing};
use crate::play::{Match, Pacing, Pause, Player, State, Worker};
use crate::review::{Fault, Mistake, Turn};
use crate::store::Save;
use crate::ui::screens::live::{Activity, LivePane, Play};
use crate::ui::screens::{Env, Keys, Outbox, Place};
use crate::ui::widgets::review::{Diagram, explanation};
use crate::ui::widgets::{Advice, GameView, OnScreen, Skin};

/// Where a review stands: at which of its mistakes, and at which diagram of it, if at any.
#[derive(Clone, Copy)]
pub struct ReviewPage {
    pub index: usize,
    pub diagram: Option<Diagram>,
}

pub struct Retry<G: OnScreen> {
    mistakes: Vec<Mistake<G>>,
    index: usize,
    play: Play<G>,
    judge: Worker<Turn<G>, Option<Fault<G>>>,
    /// It tells the review where to open when this closes.
    return_page: Rc<Cell<Option<ReviewPage>>>,
}

impl<G: OnScreen> Retry<G> {
    /// `end` is the last position of the game that has these mistakes.
    pub fn open(
        mistakes: Vec<Mistake<G>>,
        index: usize,
        setup: &G::Setup,
        end: G,
        return_page: Rc<Cell<Option<ReviewPage>>>,
        env: &Env,
    ) -> LivePane<Self> {
        let (mut judge, known) = (end.judge(), mistakes.clone());
        let judge = Worker::new(&env.workers, move |turn: &Turn<G>| {
            // The record may have told against a move that would pass with no sequel.
            let is_repeat = |it: &&Mistake<G>| {
                G::is_same_choice(it.turn.played, turn.played)
                    && it.turn.before.turns() == turn.before.turns()
            };
            known
                .iter()
                .find(is_repeat)
                .map(|it| it.fault.clone())
                .or_else(|| judge(turn, &[]).fault)
        });
        let play = begin(&mistakes[index], setup, env);
        LivePane::new(Self { mistakes, index, play, judge, return_page })
    }

    fn try_mistake(&mut self, index: usize, env: &Env, out: &mut Outbox) {
        let Some(mistake) = self.mistakes.get(index) else { return self.close(None, out) };
        (self.index, self.play) = (index, begin(mistake, self.play.history().setup(), env));
        self.judge.forget();
    }

    fn close(&self, diagram: Option<Diagram>, out: &mut Outbox) {
        self.return_page.set(Some(ReviewPage { index: self.index, diagram }));
        out.back();
    }

    fn before(&self) -> &G {
        &self.mistakes[self.index].turn.before
    }

    fn is_played(&self) -> bool {
        self.play.game().player().turns() > self.before().turns()
    }
}

fn begin<G: OnScreen>(mistake: &Mistake<G>, setup: &G::Setup, env: &Env) -> Play<G> {
    let timeline = Timeline::new(Game::Solo(mistake.turn.before.clone()), &[]);
    let seats = vec![Player::person(env.config.settings.handling())];
    Match::new(
        Save::scratch(setup.clone(), 0, timeline),
        seats,
        Pacing::unhurried(Timing::TurnBased),
        env.now,
    )
}

impl<G: OnScreen> Activity for Retry<G> {
    type Game = G;

    fn play(&self) -> Option<&Play<G>> {
        Some(&self.play)
    }

    fn play_mut(&mut self) -> Option<&mut Play<G>> {
        Some(&mut self.play)
    }

    fn add_keys(&self, keys: &mut Keys<LivePane<Self>>, _: &Env) {
        keys.legend.purpose = "Find a better move. Any good one will do.".into();
        let index = self.index;
        let onward = if index + 1 < self.mistakes.len() { "next" } else { "done" };
        let go_to = |index| {
            move |pane: &mut LivePane<Self>, env: &Env, out: &mut Outbox| {
                pane.activity.try_mistake(index, env, out)
            }
        };
        // Any move passes that the review would have had nothing to say about.
        match self.judge.answer() {
            Some((_, None)) => keys.add(Place::Dialog, Common::Confirm, onward, go_to(index + 1)),
            Some(_) => keys.add(Place::Dialog, Common::Confirm, "again", go_to(index)),
            None => {}
        }
        keys.add(Place::Dialog, Common::Hint, "answer", |pane, _, out| {
            pane.activity.close(Some(Diagram::Better(0)), out)
        });
        keys.add(Place::Dialog, Command::Back, "back", |pane, _, out| {
            pane.activity.close(None, out)
        });
        let is_refused = matches!(self.judge.answer(), Some((_, Some(_))));
        let place = if is_refused { Place::Hidden } else { Place::Help };
        keys.add(place, Common::NewGame, "try again", go_to(index));
        keys.hide(Common::Undo, go_to(index));
    }

    fn advance(&mut self, env: &Env, _: &mut Outbox) {
        self.play.advance(env.now);
        if self.is_played() {
            self.play.pause(Pause::Asked);
            let (start, actions) =
                (Game::Solo(self.before().clone()), self.play.history().record().actions);
            G::turns_of(start, actions).take(1).for_each(|turn| self.judge.ask(turn));
        }
    }

    fn advice(&self, _: &Skin) -> Option<Advice> {
        Some(match self.judge.answer() {
            None if self.is_played() => Advice::new(Role::Label, "Checking"),
            None => Advice::new(Role::Accent, "Find a better move").saying("Any good one will do."),
            Some((_, None)) => Advice::new(Role::Good, "Good move"),
            Some((turn, Some(fault))) => Advice::new(Role::Danger, "Not that one")
                .saying(explanation::<G>(turn.played, fault.reason)),
        })
    }

    fn is_judged(&self) -> bool {
        self.is_played()
    }

    fn amend_view<'a>(&'a self, view: &mut GameView<'a, G>) {
        // It is paused only to stop a second move, so there is nothing to hide.
        (view.state, view.tag) = (State::Running, "retry".into());
    }
}
