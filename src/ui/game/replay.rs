//! The screen that plays a record back.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::dial::Dial;
use super::{Scene, View};
use crate::config::{Command, Common, Role, Scope, Transport};
use crate::engine::{Flaw, Game, Record, Timeline};
use crate::store::Save;
use crate::ui::context::Context;
use crate::ui::draw::{Canvas, Input, KeyHint, Look};
use crate::ui::screen::{Interruption, Screen, WATCHING_FRAME};
use crate::ui::{Destination, Millis, Start};

/// A seek goes this part of the whole.
const SEEKS: usize = 10;
/// After a stall, no more than this much time is made up.
const LONGEST_STEP: Millis = 200;
const SHORTEST_BAR: u16 = 16;

pub struct Replay<V: View> {
    record: Record<V::Game>,
    timeline: Timeline<V::Game>,
    /// The timeline's game, after as much of the next action's time as has passed.
    shown: V::Game,
    /// That time.
    into_action: Millis,
    view: V,
    speed: Dial,
    /// The time that it has been played up to, unless it is paused.
    played_to: Option<Millis>,
}

impl<V: View> Replay<V>
where
    Destination: From<Start<V::Game>>,
{
    pub fn open(record: Record<V::Game>, cx: &mut Context) -> Box<dyn Screen> {
        if let Some(Flaw::Damaged { line }) = record.flaw {
            cx.messages
                .notices
                .push(format!("The record is damaged at line {line}, and ends there."));
        }
        let mut timeline = record.timeline();
        timeline.forget_undone();
        timeline.seek(0);
        let (shown, view, speed) = (timeline.game().clone(), V::new(cx), Dial::replay_speed());
        Box::new(Self {
            record,
            timeline,
            shown,
            into_action: 0,
            view,
            speed,
            played_to: Some(cx.now),
        })
    }

    fn is_at_end(&self) -> bool {
        self.timeline.next_action().is_none()
    }

    fn seek_turn(&mut self, turn: usize) {
        self.timeline.seek_turn(turn);
        self.show_timeline();
    }

    fn show_timeline(&mut self) {
        self.shown.clone_from(self.timeline.game());
        self.into_action = 0;
    }

    fn transport(&mut self, transport: Transport, cx: &Context) {
        let (turn, leap) = (self.timeline.turn(), self.timeline.turns().div_ceil(SEEKS));
        match transport {
            Transport::Play => {
                if self.is_at_end() {
                    self.seek_turn(0);
                }
                self.played_to = self.played_to.is_none().then_some(cx.now);
            }
            Transport::StepBack => self.seek_turn(turn.saturating_sub(1)),
            Transport::Step => {
                if let Some(action) = self.timeline.next_action() {
                    self.view.animate(&self.shown, action, cx);
                }
                self.seek_turn(turn + 1);
            }
            Transport::SeekBack => self.seek_turn(turn.saturating_sub(leap)),
            Transport::Seek => self.seek_turn(turn + leap),
            Transport::Start => self.seek_turn(0),
            Transport::End => self.seek_turn(usize::MAX),
        }
        if matches!(transport, Transport::Step | Transport::StepBack) {
            self.played_to = None;
        }
    }

    /// Lets this much of the record's time pass.
    fn play_for(&mut self, mut time: Millis, cx: &Context) {
        while let Some(action) = self.timeline.next_action() {
            let left = V::duration(action) - self.into_action;
            if time < left {
                self.into_action += time;
                V::waiting(time).map(|wait| self.shown.apply(wait));
                return;
            }
            time -= left;
            if self.speed.value() <= 100 {
                self.view.animate(&self.shown, action, cx);
            }
            self.timeline.seek(self.timeline.position() + 1);
            self.show_timeline();
        }
        self.played_to = None;
    }

    fn take_over(&self, cx: &mut Context) -> Option<Destination> {
        if self.shown.is_over() {
            cx.toast("Over: step back first");
            return None;
        }
        let part = V::waiting(self.into_action).filter(|_| self.into_action > 0);
        let actions: Vec<_> = self.timeline.played().iter().copied().chain(part).collect();
        Some(Start::TakenOver(Box::new(Save::take_over(&cx.store, &self.record, &actions))).into())
    }

    /// The state, a bar to click on, the turn, and as many hints as leave room for the bar.
    fn draw_progress(&self, canvas: &mut Canvas) {
        let (row, look) = (canvas.bottom_row(), canvas.look);
        let (turn, turns) = (self.timeline.turn(), self.timeline.turns());
        let state = match self.played_to {
            Some(_) => self.speed.name(),
            None if self.is_at_end() => "end",
            None => "paused",
        };
        let state = Span::styled(format!("{state:^6} "), look.strong(Role::Accent));
        let count = format!(" {turn:>digits$}/{turns} ", digits = turns.to_string().len());
        let taken = (state.width() + count.len()) as u16;

        let all = self.hints();
        let fits =
            |hints: &&[KeyHint]| taken + SHORTEST_BAR + canvas.width_of(hints) + 2 <= row.width;
        let hints = (0..all.len()).map(|dropped| &all[dropped..]).find(fits).unwrap_or_default();
        let hints_width = if hints.is_empty() { 0 } else { canvas.width_of(hints) + 2 };
        let bar = Rect {
            x: state.width() as u16,
            width: row.width.saturating_sub(taken + hints_width),
            ..row
        };

        let length = usize::from(bar.width);
        let done = (length * turn).checked_div(turns).unwrap_or(length);
        let done_part = Span::styled(look.glyph("━", "=").repeat(done), look.ink(Role::Accent));
        let rest = Span::styled(look.glyph("─", "-").repeat(length - done), look.ink(Role::Border));
        canvas.fill(row, Role::Background);
        canvas.write(
            row,
            Line::from(vec![state, done_part, rest, Span::styled(count, look.ink(Role::Text))]),
        );
        for (index, column) in bar.columns().enumerate() {
            canvas.on_click(column, Input::Seek(index * turns / (length - 1).max(1)));
        }
        let hints_row = Rect { x: row.width - hints_width, width: hints_width, ..row };
        canvas.key_hints(hints_row, hints, [Role::Text, Role::Label]);
    }

    /// The least important first.
    fn hints(&self) -> [KeyHint; 5] {
        let play = if self.played_to.is_some() { "pause" } else { "play " };
        [
            KeyHint::group([Common::Faster, Common::Slower].map(Command::Common), "speed"),
            KeyHint::group([Transport::StepBack, Transport::Step].map(Command::Replay), "step"),
            KeyHint::new(Command::Replay(Transport::Play), play),
            KeyHint::new(Common::Confirm, "take over"),
            KeyHint::new(Common::Help, "help"),
        ]
    }
}

impl<V: View> Screen for Replay<V>
where
    Destination: From<Start<V::Game>>,
{
    fn scope(&self) -> Scope {
        Scope::Replay
    }

    fn minimum(&self, look: &Look) -> Size {
        V::minimum(&self.shown, look)
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Option<Destination> {
        match input {
            Input::Seek(turn) => self.seek_turn(turn),
            Input::Command(Command::Replay(transport)) => self.transport(transport, cx),
            Input::Command(Command::Common(command)) => match command {
                Common::Confirm => return self.take_over(cx),
                Common::Pause => self.transport(Transport::Play, cx),
                Common::Undo => self.transport(Transport::StepBack, cx),
                Common::Redo => self.transport(Transport::Step, cx),
                Common::Faster | Common::Slower => self.speed.turn(command),
                Common::Hint => {
                    self.played_to = None;
                    self.view.ask_hint(&self.shown);
                }
                _ => {}
            },
            _ => {}
        }
        None
    }

    fn advance(&mut self, cx: &mut Context) {
        if let Some(from) =
            self.played_to.as_mut().map(|played_to| std::mem::replace(played_to, cx.now))
        {
            self.play_for((cx.now - from).min(LONGEST_STEP) * self.speed.value() / 100, cx);
        }
    }

    fn deadline(&self, cx: &Context) -> Option<Millis> {
        self.played_to.map(|from| from + WATCHING_FRAME).or(self.view.deadline(cx.now))
    }

    fn interrupt(&mut self, interruption: Interruption, _: &mut Context) {
        self.played_to.take_if(|_| interruption == Interruption::Hidden);
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let scene =
            Scene { tag: "replay".into(), ..Scene::of(&self.shown, &self.record.setup, cx) };
        self.view.draw(&scene, canvas.area(), canvas);
        self.draw_progress(canvas);
    }
}
