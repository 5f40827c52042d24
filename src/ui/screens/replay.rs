//! The screen that plays a record back.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::widgets::{LineGauge, StatefulWidget, Widget};

use super::games::{Adviser, OnScreen};
use super::screen::WATCHING_FRAME;
use super::speed::Speed;
use super::{Destination, Env, Interruption, Outbox, Screen, Start, Topic};
use crate::config::{Command, Common, Playback, Role, Scope};
use crate::engine::{Flaw, Record, Setup, Timeline};
use crate::play::Millis;
use crate::store::Save;
use crate::ui::widgets::{
    Blank, Effects, GameView, Input, KeyHint, KeyHints, Regions, Skin, Targets, last_row,
};

/// A seek goes this part of the whole.
const SEEKS: usize = 10;
/// After a stall, no more than this much time is made up.
const LONGEST_STEP: Millis = 200;
const SHORTEST_BAR: u16 = 16;

pub struct ReplayScreen<G: OnScreen> {
    record: Record<G>,
    timeline: Timeline<G>,
    /// The timeline's game, after as much of the next action's time as has passed.
    shown: G,
    /// How much of the next action's time has passed.
    into_action: Millis,
    effects: G::Effects,
    adviser: Adviser<G>,
    speed: Speed,
    /// The time that it has been played up to, unless it is paused.
    played_to: Option<Millis>,
}

impl<G: OnScreen> ReplayScreen<G>
where
    Destination: From<Start<G>>,
{
    pub fn open(record: Record<G>, env: &Env, out: &mut Outbox) -> Self {
        if let Some(Flaw::Damaged { line }) = record.flaw {
            out.notices.push(format!("The record is damaged at line {line}, and ends there."));
        }
        let mut timeline = record.timeline();
        timeline.forget_undone();
        timeline.seek(0);
        Self {
            record,
            shown: timeline.game().clone(),
            timeline,
            into_action: 0,
            effects: G::Effects::default(),
            adviser: Adviser::new(env),
            speed: Speed::REPLAY,
            played_to: Some(env.now),
        }
    }

    fn is_at_end(&self) -> bool {
        self.timeline.next_action().is_none()
    }

    fn seek_turn(&mut self, turn: usize) {
        self.timeline.seek_turn(turn);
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

    fn control(&mut self, control: Playback, env: &Env) {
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

    /// The state, a bar to click on, the turn, and as many hints as leave room for the bar.
    fn render_progress(&self, row: Rect, buf: &mut Buffer, skin: &Skin, targets: &mut Targets) {
        let (turn, turns) = (self.timeline.turn(), self.timeline.turns());
        let state = match self.played_to {
            Some(_) => self.speed.name(),
            None if self.is_at_end() => "end",
            None => "paused",
        };
        let state = skin.bold(Role::Accent, format!("{state:^6}"));
        let count = format!(" {turn:>digits$}/{turns} ", digits = turns.to_string().len());
        let room =
            row.width.saturating_sub((state.width() + count.len()) as u16 + SHORTEST_BAR + 2);
        let all = self.hints();
        let mut hints = (0..all.len()).map(|dropped| KeyHints::new(&all[dropped..], skin));
        let hints = hints.find(|hints| hints.width() < room);
        let hints_width = hints.as_ref().map_or(0, |hints| hints.width() + 2);

        let parts = [Fill(1), Length(count.len() as u16), Length(hints_width)];
        let [gauge, count_area, hints_area] = Layout::horizontal(parts).areas(row);
        let bar = Rect { x: gauge.x + 7, width: gauge.width.saturating_sub(7), ..gauge };
        Blank(skin.colour(Role::Background)).render(row, buf);
        LineGauge::default()
            .label(state)
            .ratio(if turns == 0 { 1.0 } else { turn as f64 / turns as f64 })
            .filled_symbol(skin.glyph("━", "="))
            .filled_style(skin.ink(Role::Accent))
            .unfilled_symbol(skin.glyph("─", "-"))
            .unfilled_style(skin.ink(Role::Border))
            .render(gauge, buf);
        skin.span(Role::Text, count).render(count_area, buf);
        for (index, column) in bar.columns().enumerate() {
            targets.add(column, Input::Seek(index * turns / usize::from(bar.width - 1).max(1)));
        }
        if let Some(hints) = hints {
            hints.render(hints_area, buf, targets);
        }
    }

    /// The least important first.
    fn hints(&self) -> [KeyHint; 5] {
        let play = if self.played_to.is_some() { "pause" } else { "play " };
        [
            KeyHint::group([Common::Faster, Common::Slower], "speed"),
            KeyHint::group([Playback::StepBack, Playback::Step].map(Command::Replay), "step"),
            KeyHint::new(Command::Replay(Playback::Play), play),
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
        match input {
            Input::Seek(turn) => self.seek_turn(turn),
            Input::Command(Command::Replay(control)) => self.control(control, env),
            Input::Command(Command::Common(command)) => match command {
                Common::Confirm => self.take_over(env, out),
                Common::Pause => self.control(Playback::Play, env),
                Common::Undo => self.control(Playback::StepBack, env),
                Common::Redo => self.control(Playback::Step, env),
                Common::Faster => self.speed.step(1),
                Common::Slower => self.speed.step(-1),
                Common::Hint if env.store.mark_helped::<G>(&self.record.header).is_err() => {
                    out.toast("No hints while it is in play");
                }
                Common::Hint => {
                    self.played_to = None;
                    self.adviser.ask(&self.shown);
                }
                _ => {}
            },
            _ => {}
        }
    }

    fn advance(&mut self, env: &Env, _: &mut Outbox) {
        if let Some(from) = self.played_to {
            self.played_to = Some(env.now);
            self.play_for((env.now - from).min(LONGEST_STEP) * self.speed.value() / 100, env);
        }
    }

    fn deadline(&self, env: &Env) -> Option<Millis> {
        self.played_to.map(|from| from + WATCHING_FRAME).or(self.effects.deadline(env.now))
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
            hint: self.adviser.hint(&self.shown),
            tag: "replay".into(),
            ..GameView::new(&self.shown, &self.record.setup, &env.config.settings, &env.skin)
        };
        view.render(pane, buf, &mut Regions::default());
        self.render_progress(last_row(pane), buf, &env.skin, targets);
    }
}
