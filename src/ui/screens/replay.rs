//! The screen that plays a record back.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::StatefulWidget;

use super::games::{Adviser, OnScreen};
use super::reviewer::Reviewer;
use super::screen::WATCHING_FRAME;
use super::speed::Speed;
use super::{Destination, Env, Interruption, Outbox, Screen, Start, Topic};
use crate::config::{Command, Common, Playback, Scope};
use crate::engine::{Record, Setup, Side, Timeline};
use crate::play::Millis;
use crate::review::{Grade, Mistake};
use crate::store::Save;
use crate::ui::widgets::review::explanation;
use crate::ui::widgets::{
    Effects, GameView, Input, KeyHint, Regions, ReplayBar, Skin, Targets, last_row,
};

/// A seek goes this part of the whole.
const SEEKS: usize = 10;
/// After a stall, no more than this much time is made up.
const LONGEST_STEP: Millis = 200;
/// A game of more turns would keep a core busy for minutes, so it is reviewed only when asked.
const LONGEST_REVIEWED_UNASKED: usize = 20_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Jump {
    Back,
    On,
}

pub struct ReplayScreen<G: OnScreen> {
    record: Record<G>,
    timeline: Timeline<G>,
    /// The timeline's game, after as much of the next action's time as has passed.
    shown: G,
    /// How much of the next action's time has passed.
    into_action: Millis,
    effects: G::Effects,
    /// It is there while hints are on.
    adviser: Option<Adviser<G>>,
    /// It finds the mistakes. In an unfinished game that is help, which waits to be asked for.
    reviewer: Option<Reviewer<G>>,
    /// A jump to a mistake that waits for the review.
    jump: Option<Jump>,
    /// The number of the mistake that the last jump stopped at, until the next seek.
    jumped_to: Option<usize>,
    speed: Speed,
    /// The time that it has been played up to, unless it is paused.
    played_to: Option<Millis>,
}

impl<G: OnScreen> ReplayScreen<G>
where
    Destination: From<Start<G>>,
{
    pub fn open(record: Record<G>, env: &Env, out: &mut Outbox) -> Self {
        out.note_damage(record.flaw);
        let mut timeline = record.timeline();
        timeline.forget_undone();
        timeline.seek(0);
        let is_reviewed = timeline.turns() <= LONGEST_REVIEWED_UNASKED
            && !env.store.is_unfinished(&record.header);
        Self {
            reviewer: is_reviewed.then(|| Reviewer::start(&record, env)),
            jump: None,
            jumped_to: None,
            record,
            shown: timeline.game().clone(),
            timeline,
            into_action: 0,
            effects: G::Effects::default(),
            adviser: None,
            speed: Speed::REPLAY,
            played_to: Some(env.now),
        }
    }

    fn is_at_end(&self) -> bool {
        self.timeline.next_action().is_none()
    }

    fn seek_turn(&mut self, turn: usize) {
        self.timeline.seek_turn(turn);
        self.jumped_to = None;
        if let Some(adviser) = &mut self.adviser {
            adviser.forget();
        }
        self.effects = G::Effects::default();
        self.show_timeline();
    }

    fn show_timeline(&mut self) {
        self.shown.clone_from(self.timeline.game());
        self.into_action = 0;
    }

    /// Plays the next action whole, with its effects.
    fn play_action(&mut self, env: &Env) {
        let is_animated = env.is_animated() && self.speed.value() <= 100;
        self.timeline.step(&mut |event| self.effects.observe(event, env.now, is_animated));
        self.show_timeline();
    }

    fn control(&mut self, control: Playback, env: &Env, out: &mut Outbox) {
        let (turn, seek) = (self.timeline.turn(), self.timeline.turns().div_ceil(SEEKS));
        match control {
            Playback::Play => {
                if self.is_at_end() {
                    self.seek_turn(0);
                }
                self.played_to = self.played_to.is_none().then_some(env.now);
            }
            Playback::StepBack => self.seek_turn(turn.saturating_sub(1)),
            Playback::Step => {
                while self.timeline.turn() == turn && !self.is_at_end() {
                    self.play_action(env);
                }
            }
            Playback::SeekBack => self.seek_turn(turn.saturating_sub(seek)),
            Playback::Seek => self.seek_turn(turn + seek),
            Playback::Start => self.seek_turn(0),
            Playback::End => self.seek_turn(usize::MAX),
            Playback::PreviousMistake => self.ask_jump(Jump::Back, env, out),
            Playback::NextMistake => self.ask_jump(Jump::On, env, out),
        }
        if matches!(control, Playback::Step | Playback::StepBack) {
            self.played_to = None;
        }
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
        self.played_to = None;
    }

    fn take_over(&self, env: &Env, out: &mut Outbox) {
        if self.record.setup.remote().is_some() {
            return out.toast("This game takes two");
        }
        if self.shown.is_over() {
            return out.toast("Over: step back first");
        }
        let part = G::wait(self.into_action).filter(|_| self.into_action > 0);
        let actions: Vec<_> = self.timeline.played().iter().copied().chain(part).collect();
        out.go(Start::TakenOver(Box::new(Save::take_over(&env.store, &self.record, &actions))));
    }

    /// Marks the game as assisted if it is still to be finished. Returns whether help may be given.
    fn take_help(&self, env: &Env, out: &mut Outbox) -> bool {
        let is_marked = env.store.mark_helped::<G>(&self.record.header).is_ok();
        if !is_marked {
            out.toast("No hints while it is in play");
        }
        is_marked
    }

    fn toggle_hints(&mut self, env: &Env, out: &mut Outbox) {
        if self.adviser.take().is_none() && self.take_help(env, out) {
            self.adviser = Some(Adviser::new(env));
            self.played_to = None;
        }
    }

    /// Asks for the hint of the turn in view, once, if hints are on.
    fn keep_hint(&mut self, env: &Env) {
        if self.adviser.is_some() && self.played_to.is_none() {
            self.bring_on_piece(env);
        }
        if let Some(adviser) = &mut self.adviser {
            adviser.follow(&self.shown);
        }
    }

    /// Passes the pause that classic rules make before a piece, in which there is nothing to see.
    fn bring_on_piece(&mut self, env: &Env) {
        if self.shown.sight(Side::Player).is_none()
            && let Some(pause) = self.shown.until_change()
        {
            self.play_for(pause.into(), env);
        }
    }

    /// The mistakes and blunders that have been found so far. Inaccuracies would crowd the bar.
    fn mistakes(&self) -> impl DoubleEndedIterator<Item = &Mistake<G>> {
        let all = self.reviewer.iter().flat_map(|reviewer| reviewer.review.mistakes());
        all.filter(|mistake| mistake.fault.grade >= Grade::Mistake)
    }

    /// Carries out a jump that was asked for, as soon as the review has got far enough.
    fn try_jump(&mut self, env: &Env, out: &mut Outbox) {
        let (Some(jump), Some(reviewer)) = (self.jump, &self.reviewer) else { return };
        let next_move = self.timeline.turn() + 1;
        let found = match jump {
            Jump::Back if reviewer.review.turns() + 1 < next_move && !reviewer.is_done() => return,
            Jump::Back => self.mistakes().rfind(|mistake| mistake.number < next_move),
            // A mistake just ahead counts, unless a jump has stopped at it already.
            Jump::On => self.mistakes().find(|mistake| {
                mistake.number >= next_move && Some(mistake.number) != self.jumped_to
            }),
        };
        match found.cloned() {
            Some(Mistake { number, turn, fault, .. }) => {
                self.seek_turn(number - 1);
                self.bring_on_piece(env);
                self.jumped_to = Some(number);
                out.toast(explanation::<G>(turn.played, fault.reason));
            }
            None if jump == Jump::On && !reviewer.is_done() => return,
            None if jump == Jump::On => out.toast("No later mistake"),
            None => out.toast("No earlier mistake"),
        }
        self.jump = None;
    }

    fn ask_jump(&mut self, jump: Jump, env: &Env, out: &mut Outbox) {
        if self.reviewer.is_none() && self.take_help(env, out) {
            self.reviewer = Some(Reviewer::start(&self.record, env));
        }
        if self.reviewer.is_some() {
            // A replay that has played to its end starts again, as it does for the play key.
            if jump == Jump::On && self.is_at_end() {
                self.seek_turn(0);
            }
            self.jump = Some(jump);
            self.played_to = None;
        }
    }

    fn render_bar(&self, row: Rect, buf: &mut Buffer, skin: &Skin, targets: &mut Targets) {
        let state = match self.played_to {
            Some(_) => self.speed.name(),
            None if self.jump.is_some() => "search",
            None if self.is_at_end() => "end",
            None => "paused",
        };
        let mark = |mistake: &Mistake<G>| (mistake.number - 1, mistake.fault.grade);
        let marks = &self.mistakes().map(mark).collect::<Vec<_>>();
        let (turn, turns, hints) = (self.timeline.turn(), self.timeline.turns(), &self.hints());
        ReplayBar { state, turn, turns, marks, hints, skin }.render(row, buf, targets);
    }

    /// The least important first.
    fn hints(&self) -> [KeyHint; 6] {
        let play = if self.played_to.is_some() { "pause" } else { "play " };
        [
            KeyHint::group([Common::Faster, Common::Slower], "speed"),
            KeyHint::group([Playback::StepBack, Playback::Step].map(Command::Replay), "step"),
            KeyHint::new(Command::Replay(Playback::Play), play),
            KeyHint::new(Command::Replay(Playback::NextMistake), "mistake"),
            KeyHint::new(Common::Confirm, "take over"),
            KeyHint::new(Common::Help, "help"),
        ]
    }
}

impl<G: OnScreen> Screen for ReplayScreen<G>
where
    Destination: From<Start<G>>,
{
    fn scope(&self) -> Scope {
        Scope::Replay
    }

    fn topic(&self, _: &Env) -> Topic {
        Topic::of_replay()
    }

    fn minimum(&self, skin: &Skin) -> Size {
        self.shown.minimum(skin)
    }

    fn handle(&mut self, input: Input, env: &Env, out: &mut Outbox) {
        self.jump = None;
        match input {
            Input::Seek(turn) => self.seek_turn(turn),
            Input::Command(Command::Replay(control)) => self.control(control, env, out),
            Input::Command(Command::Common(command)) => match command {
                Common::Confirm => self.take_over(env, out),
                Common::Pause => self.control(Playback::Play, env, out),
                Common::Undo => self.control(Playback::StepBack, env, out),
                Common::Redo => self.control(Playback::Step, env, out),
                Common::Faster => self.speed.step(1),
                Common::Slower => self.speed.step(-1),
                Common::Hint => self.toggle_hints(env, out),
                _ => {}
            },
            _ => {}
        }
        self.try_jump(env, out);
        self.keep_hint(env);
    }

    fn advance(&mut self, env: &Env, out: &mut Outbox) {
        if let Some(from) = self.played_to {
            self.played_to = Some(env.now);
            self.play_for((env.now - from).min(LONGEST_STEP) * self.speed.value() / 100, env);
        }
        if let Some(reviewer) = &mut self.reviewer {
            reviewer.advance();
        }
        self.try_jump(env, out);
        self.keep_hint(env);
    }

    fn deadline(&self, env: &Env) -> Option<Millis> {
        let frame = self.played_to.map(|from| from + WATCHING_FRAME);
        let batch = self.reviewer.as_ref().and_then(|reviewer| reviewer.deadline(env.now));
        batch.or(frame).or(self.effects.deadline(env.now))
    }

    fn interrupt(&mut self, interruption: Interruption, _: &Env) {
        if interruption == Interruption::Hidden {
            self.played_to = None;
        }
    }

    fn render(&mut self, pane: Rect, buf: &mut Buffer, env: &Env, targets: &mut Targets) {
        let view = GameView {
            now: env.now,
            effects: Some(&self.effects),
            hint: self.adviser.as_ref().and_then(|adviser| adviser.hint(&self.shown)),
            tag: "replay".into(),
            ..GameView::new(&self.shown, &self.record.setup, &env.config.settings, &env.skin)
        };
        view.render(pane, buf, &mut Regions::default());
        self.render_bar(last_row(pane), buf, &env.skin, targets);
    }
}
