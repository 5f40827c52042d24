//! A second try at one turn, with no gravity and the answer hidden. Nothing of it is saved.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::config::{Common, Role};
use crate::engine::Side;
use crate::play::{Millis, Worker};
use crate::review::{Judge, Mistake, Verdict};
use crate::ui::screens::Env;
use crate::ui::screens::games::OnScreen;
use crate::ui::widgets::review::explanation;
use crate::ui::widgets::{
    Blank, Dialog, Effects, GameView, KeyHint, KeyHints, Regions, Targets, last_row,
};

pub struct Retry<G: OnScreen> {
    mistake: Mistake<G>,
    game: G,
    /// What has been played since the start of the turn.
    actions: Vec<G::Action>,
    effects: G::Effects,
    judge: Worker<G::Choice, Verdict<G>>,
    is_played: bool,
}

impl<G: OnScreen> Retry<G> {
    pub fn new(mistake: &Mistake<G>, end: &G, env: &Env) -> Self {
        let (before, mut judge) = (mistake.turn.before.clone(), G::Judge::new(end));
        let mut retry = Self {
            mistake: mistake.clone(),
            game: before.clone(),
            actions: Vec::new(),
            effects: G::Effects::default(),
            judge: Worker::new(&env.workers, move |&choice| judge.judge(&before, choice)),
            is_played: false,
        };
        // No time passes here, but a piece that does not hover locks after so many moves.
        if let Some(hover) = G::hover(Side::Player, true) {
            retry.play(hover, env);
        }
        retry
    }

    pub fn press(&mut self, step: G::Move, env: &Env) {
        if self.is_played {
            return;
        }
        self.play(G::press(Side::Player, step), env);
        let before = &self.mistake.turn.before;
        if self.game.turns(Side::Player) > before.turns(Side::Player)
            && let Some(turn) = before.clone().turns_of(self.actions.clone()).next()
        {
            self.is_played = true;
            self.judge.ask(turn.played);
        }
    }

    /// Any move passes that the review would have had nothing to say about.
    pub fn is_solved(&self) -> bool {
        self.judge.answer().is_some_and(|(_, verdict)| verdict.fault.is_none())
    }

    pub fn deadline(&self, now: Millis) -> Option<Millis> {
        self.effects.deadline(now)
    }

    pub fn render(
        &self,
        setup: &G::Setup,
        pane: Rect,
        buf: &mut Buffer,
        env: &Env,
        targets: &mut Targets,
    ) {
        let skin = &env.skin;
        let view = GameView {
            now: env.now,
            effects: Some(&self.effects),
            tag: "retry".into(),
            ..GameView::new(&self.game, setup, &env.config.settings, skin)
        };
        let mut regions = Regions::default();
        view.render(pane, buf, &mut regions);

        let answer = KeyHint::new(Common::Hint, "answer");
        let back = KeyHint::back();
        let Some((&played, verdict)) = self.judge.answer() else {
            let mut hints = vec![answer, back];
            hints.extend(G::move_hints().into_iter().take(4));
            Blank(skin.colour(Role::Background)).render(last_row(pane), buf);
            return KeyHints::new(&hints, skin).render(last_row(pane), buf, targets);
        };
        let (title, remark, go_on) = match &verdict.fault {
            None => ("Good move", String::new(), "next"),
            Some(fault) => ("Not that one", explanation::<G>(played, fault.reason), "again"),
        };
        let buttons = &[KeyHint::new(Common::Confirm, go_on), answer, back];
        // At the top it hides the least of a stack.
        let focus = Rect { height: 0, ..regions.board };
        Dialog { title, remark: &remark, buttons, focus, skin }.render(pane, buf, targets);
    }

    fn play(&mut self, action: G::Action, env: &Env) {
        self.game
            .play(action, &mut |event| self.effects.observe(event, env.now, env.is_animated()));
        self.actions.push(action);
    }
}
