//! The screen that plays a record back.

mod marks;
mod playhead;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::StatefulWidget;

use self::marks::{Jump, Landing, marked};
use self::playhead::Playhead;
use super::games::{Adviser, OnScreen};
use super::reviewer::Reviewer;
use super::{Destination, Env, Interruption, Outbox, Screen, Start, Topic};
use crate::config::{Command, Common, Playback, Scope};
use crate::engine::{Record, Setup};
use crate::play::Millis;
use crate::store::Save;
use crate::ui::widgets::review::explanation;
use crate::ui::widgets::{GameView, Input, KeyHint, Regions, ReplayBar, Skin, Targets, last_row};

/// A seek goes this part of the whole.
const SEEKS: usize = 10;
/// A game of more turns would keep a core busy for minutes, so it is reviewed only when asked.
const LONGEST_REVIEWED_UNASKED: usize = 20_000;

pub struct ReplayScreen<G: OnScreen> {
    record: Record<G>,
    head: Playhead<G>,
    /// It is there while hints are on.
    adviser: Option<Adviser<G>>,
    /// It finds the mistakes. In an unfinished game that is help, which waits to be asked for.
    reviewer: Option<Reviewer<G>>,
    /// A jump to a mistake that waits for the review.
    jump: Option<Jump>,
    /// The turn that the last jump stopped at, until the next seek.
    jumped_to: Option<usize>,
}

impl<G: OnScreen> ReplayScreen<G>
where
    Destination: From<Start<G>>,
{
    pub fn open(record: Record<G>, env: &Env, out: &mut Outbox) -> Self {
        out.note_damage(record.flaw);
        let head = Playhead::new(record.timeline(), env.now);
        let is_reviewed =
            head.turns() <= LONGEST_REVIEWED_UNASKED && !env.store.is_unfinished(&record.header);
        let reviewer = is_reviewed.then(|| Reviewer::start(&record, env));
        Self { record, head, adviser: None, reviewer, jump: None, jumped_to: None }
    }

    fn seek_turn(&mut self, turn: usize) {
        self.head.seek_turn(turn);
        self.jumped_to = None;
        if let Some(adviser) = &mut self.adviser {
            adviser.forget();
        }
    }

    fn rewind_if_at_end(&mut self) {
        if self.head.is_at_end() {
            self.seek_turn(0);
        }
    }

    fn control(&mut self, control: Playback, env: &Env, out: &mut Outbox) {
        let (turn, seek) = (self.head.turn(), self.head.turns().div_ceil(SEEKS));
        match control {
            Playback::Play => {
                self.rewind_if_at_end();
                self.head.play_or_pause(env.now);
            }
            Playback::StepBack => self.seek_turn(turn.saturating_sub(1)),
            Playback::Step => self.head.step(env),
            Playback::SeekBack => self.seek_turn(turn.saturating_sub(seek)),
            Playback::Seek => self.seek_turn(turn + seek),
            Playback::Start => self.seek_turn(0),
            Playback::End => self.seek_turn(usize::MAX),
            Playback::PreviousMistake => self.ask_jump(Jump::Back, env, out),
            Playback::NextMistake => self.ask_jump(Jump::On, env, out),
        }
        if matches!(control, Playback::Step | Playback::StepBack) {
            self.head.pause();
        }
    }

    fn take_over(&self, env: &Env, out: &mut Outbox) {
        if self.record.setup.remote().is_some() {
            return out.toast("This game takes two");
        }
        if self.head.shown.is_over() {
            return out.toast("Over: step back first");
        }
        let save = Save::take_over(&env.store, &self.record, &self.head.played());
        out.go(Start::TakenOver(Box::new(save)));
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
            self.head.pause();
        }
    }

    /// Asks for the hint of the turn in view, once, if hints are on.
    fn keep_hint(&mut self, env: &Env) {
        let Some(adviser) = &mut self.adviser else { return };
        if !self.head.is_playing() {
            self.head.bring_on_piece(env);
        }
        adviser.follow(&self.head.shown);
    }

    fn ask_jump(&mut self, jump: Jump, env: &Env, out: &mut Outbox) {
        if self.reviewer.is_none() && self.take_help(env, out) {
            self.reviewer = Some(Reviewer::start(&self.record, env));
        }
        if self.reviewer.is_some() {
            if jump == Jump::On {
                self.rewind_if_at_end();
            }
            self.jump = Some(jump);
            self.head.pause();
        }
    }

    /// Carries out a jump that was asked for, as soon as the review has got far enough.
    fn try_jump(&mut self, env: &Env, out: &mut Outbox) {
        let (Some(jump), Some(reviewer)) = (self.jump, &self.reviewer) else { return };
        // A mistake just ahead counts, unless a jump has stopped at it already.
        let turn = self.head.turn();
        let is_passed = jump == Jump::On && self.jumped_to == Some(turn);
        match jump.land(turn + usize::from(is_passed), reviewer) {
            Landing::Unknown => return,
            Landing::Nowhere if jump == Jump::On => out.toast("No later mistake"),
            Landing::Nowhere => out.toast("No earlier mistake"),
            Landing::At(mistake) => {
                self.seek_turn(mistake.number - 1);
                self.head.bring_on_piece(env);
                self.jumped_to = Some(mistake.number - 1);
                out.toast(explanation::<G>(mistake.turn.played, mistake.fault.reason));
            }
        }
        self.jump = None;
    }

    fn render_bar(&self, row: Rect, buf: &mut Buffer, skin: &Skin, targets: &mut Targets) {
        let state = if self.head.is_playing() {
            self.head.speed.name()
        } else if self.jump.is_some() {
            "search"
        } else if self.head.is_at_end() {
            "end"
        } else {
            "paused"
        };
        let mistakes = self.reviewer.iter().flat_map(marked);
        let marks = &Vec::from_iter(mistakes.map(|it| (it.number - 1, it.fault.grade)));
        let (turn, turns, hints) = (self.head.turn(), self.head.turns(), &self.hints());
        ReplayBar { state, turn, turns, marks, hints, skin }.render(row, buf, targets);
    }

    /// The least important first.
    fn hints(&self) -> [KeyHint; 6] {
        let play = if self.head.is_playing() { "pause" } else { "play " };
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
        self.head.shown.minimum(skin)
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
                Common::Faster => self.head.speed.step(1),
                Common::Slower => self.head.speed.step(-1),
                Common::Hint => self.toggle_hints(env, out),
                _ => {}
            },
            _ => {}
        }
        self.try_jump(env, out);
        self.keep_hint(env);
    }

    fn advance(&mut self, env: &Env, out: &mut Outbox) {
        self.head.advance(env);
        if let Some(reviewer) = &mut self.reviewer {
            reviewer.advance();
        }
        self.try_jump(env, out);
        self.keep_hint(env);
    }

    fn deadline(&self, env: &Env) -> Option<Millis> {
        let batch = self.reviewer.as_ref().and_then(|reviewer| reviewer.deadline(env.now));
        batch.or(self.head.deadline(env.now))
    }

    fn interrupt(&mut self, interruption: Interruption, _: &Env) {
        if interruption == Interruption::Hidden {
            self.head.pause();
        }
    }

    fn render(&mut self, pane: Rect, buf: &mut Buffer, env: &Env, targets: &mut Targets) {
        let view = GameView {
            now: env.now,
            effects: Some(&self.head.effects),
            hint: self.adviser.as_ref().and_then(|adviser| adviser.hint(&self.head.shown)),
            tag: "replay".into(),
            ..GameView::new(&self.head.shown, &self.record.setup, &env.config.settings, &env.skin)
        };
        view.render(pane, buf, &mut Regions::default());
        self.render_bar(last_row(pane), buf, &env.skin, targets);
    }
}
