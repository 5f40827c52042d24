//! Turns keys, the passing of time and the bots' plans into actions.

use super::guard::Guard;
use super::held_keys::HeldKeys;
use super::pilot::Pilot;
use super::{Picture, callout, figures};
use crate::config::{Command, Common, Scope};
use crate::engine::Side;
use crate::engine::{Game, Outcome, Status};
use crate::terminal::{KeyEvent, KeyState};
use crate::tetris::bot::Bot;
use crate::tetris::{Action, Goal, Move, Rotation, Ruleset, Tetris};
use crate::ui::Millis;
use crate::ui::context::Context;
use crate::ui::draw::KeyHint;
use crate::ui::game::{Curtain, Driver, Pause, Prompt};

type Seat = crate::ui::game::Seat<Picture>;

const COUNTDOWN: Millis = 3000;
const FREEZE: Millis = 1000;
/// A wake-up later than this means that the process or its link was stalled.
const STALL: Millis = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Clock {
    Countdown {
        until: Millis,
    },
    /// Until then, or until a move.
    Frozen {
        until: Option<Millis>,
    },
    Running {
        played_to: Millis,
    },
}

pub struct Controls {
    clock: Clock,
    held: HeldKeys,
    guard: Guard,
    pilot: Pilot,
    /// With its milliseconds a piece.
    opponent: Option<(Pilot, Millis)>,
}

impl Clock {
    /// How a game starts or goes on at `now`.
    fn starting(game: &Tetris, now: Millis) -> Self {
        match game.player() {
            field if field.clock() > 0 => Self::Frozen { until: Some(now + FREEZE) },
            field if field.mode().is_timed() => Self::Countdown { until: now + COUNTDOWN },
            _ => Self::Running { played_to: now },
        }
    }
}

impl Controls {
    /// Plays from `at` up to now, stopping at each change so that held keys act in their turn.
    fn pass_time(&mut self, mut at: Millis, seat: &mut Seat, cx: &Context) -> Option<Prompt> {
        while at < cx.now && !seat.game().is_over() {
            let next_change = seat.game().until_change().map(|millis| at + Millis::from(millis));
            let next = [next_change, self.held.next_due(at)]
                .into_iter()
                .flatten()
                .fold(cx.now, Millis::min);
            let millis = (next - at) as u32;
            let would_lock = seat.game().player().until_lock() == Some(millis);
            if would_lock && self.guard.is_deserted() && cx.config.settings.pause_when_idle {
                seat.apply(Action::Wait(millis - 1));
                return Some(Prompt::Paused(Pause::Idle));
            }
            at = next;
            self.act(Action::Wait(millis), at, seat);
            self.repeat_held(at, seat, cx);
        }
        self.clock = Clock::Running { played_to: cx.now };
        None
    }

    fn repeat_held(&mut self, at: Millis, seat: &mut Seat, cx: &Context) {
        let due = self.held.take_due(at, seat.game().player(), &cx.config.settings);
        for step in due.into_iter().flatten() {
            self.guard.touch();
            self.act(Action::Repeat(Side::Player, step), at, seat);
        }
    }

    fn act(&mut self, action: Action, at: Millis, seat: &mut Seat) {
        if seat.apply(action) == Outcome::TurnEnded {
            self.guard
                .note_lock((action != Action::Press(Side::Player, Move::HardDrop)).then_some(at));
            if seat.save.setup().mode().rules() == Ruleset::Classic {
                self.held.drop_soft_drop();
            }
        }
    }

    fn let_bots_play(&mut self, seat: &mut Seat) {
        let is_on = |seat: &Seat| !seat.game().is_over();
        while seat.bot_drives
            && is_on(seat)
            && let Some(step) = self.pilot.next_move(seat.game().player(), seat.pace())
        {
            seat.apply(Action::Press(Side::Player, step));
        }
        while let Some(((pilot, pace), field)) = self.opponent.as_mut().zip(seat.game().opponent())
            && is_on(seat)
            && let Some(step) = pilot.next_move(field, *pace)
        {
            seat.apply(Action::Press(Side::Opponent, step));
        }
    }

    /// When a game that has been played up to `at` next needs attention.
    fn next_change(&self, at: Millis, seat: &Seat) -> Millis {
        let (game, field) = (seat.game(), seat.game().player());
        let opponent = self.opponent.as_ref().zip(game.opponent());
        let waits = [
            game.until_change().map(Millis::from),
            self.held.next_due(at).map(|due| due - at),
            self.pilot.until_move(field, seat.pace()).filter(|_| seat.bot_drives),
            opponent.and_then(|((pilot, pace), field)| pilot.until_move(field, *pace)),
            callout::until_change(field),
            game.opponent().and_then(callout::until_change),
        ];
        at + waits.into_iter().flatten().fold(figures::until_tick(field), Millis::min)
    }
}

impl Driver for Controls {
    type View = Picture;
    const SCOPE: Scope = Scope::Tetris;
    const IS_REAL_TIME: bool = true;

    fn new(seat: &Seat, cx: &Context) -> Self {
        let (strength, field) = (cx.strength, seat.game().player());
        let opponent = seat.save.setup().opponent().map(|opponent| {
            (
                Pilot::new(&cx.thinking, move || Bot::opponent(opponent), field),
                opponent.millis_per_piece(),
            )
        });
        Self {
            clock: Clock::starting(seat.game(), cx.now),
            held: HeldKeys::default(),
            guard: Guard::default(),
            pilot: Pilot::new(&cx.thinking, move || Bot::new(strength), field),
            opponent,
        }
    }

    fn move_hints() -> Vec<KeyHint> {
        let hint = |step, label| KeyHint::new(Command::Piece(step), label);
        vec![
            KeyHint::group([Move::Left, Move::Right].map(Command::Piece), "shift"),
            hint(Move::Rotate(Rotation::Clockwise), "turn"),
            hint(Move::HardDrop, "drop"),
            hint(Move::Hold, "hold"),
            KeyHint::new(Common::Pause, "pause"),
        ]
    }

    fn allows_undo(seat: &Seat) -> bool {
        seat.save.setup().allows_undo()
    }

    fn verdict(game: &Tetris) -> &'static str {
        match (game.status(), game.player().goal()) {
            (Status::Won, Goal::Versus(_)) => "You win!",
            (_, Goal::Versus(_)) => "You lose",
            (Status::Won, Goal::Ultra { .. }) => "Time is up",
            (Status::Won, _) => "Finished!",
            _ => "Game over",
        }
    }

    fn play(&mut self, command: Command, seat: &mut Seat, cx: &mut Context) -> Option<Prompt> {
        let Command::Piece(step) = command else { return None };
        if !matches!(self.clock, Clock::Countdown { .. }) && self.guard.admits(step, cx.now) {
            self.clock = Clock::Running { played_to: cx.now };
            seat.apply(Action::Hover(Side::Player, false));
            self.act(Action::Press(Side::Player, step), cx.now, seat);
            self.repeat_held(cx.now, seat, cx);
        }
        None
    }

    fn advance(&mut self, seat: &mut Seat, cx: &mut Context) -> Option<Prompt> {
        let from = match self.clock {
            Clock::Running { played_to } => played_to,
            Clock::Countdown { until } | Clock::Frozen { until: Some(until) }
                if until <= cx.now =>
            {
                until
            }
            Clock::Countdown { .. } | Clock::Frozen { .. } => return None,
        };
        seat.apply(Action::Hover(Side::Player, seat.bot_drives));
        seat.apply(Action::Hover(Side::Opponent, true));
        let has_stalled = cx.now > self.next_change(from, seat) + STALL;
        if has_stalled && !seat.bot_drives {
            return Some(Prompt::Paused(Pause::Stalled));
        }
        let prompt = self.pass_time(if has_stalled { cx.now } else { from }, seat, cx);
        self.let_bots_play(seat);
        prompt
    }

    fn deadline(&self, seat: &Seat, cx: &Context) -> Option<Millis> {
        match self.clock {
            Clock::Countdown { until } => {
                Some(until - until.saturating_sub(cx.now + 1) / 1000 * 1000)
            }
            Clock::Frozen { until } => until,
            Clock::Running { played_to } => Some(self.next_change(played_to, seat)),
        }
    }

    fn resume(&mut self, seat: &Seat, cx: &Context) {
        self.clock = Clock::starting(seat.game(), cx.now);
        self.guard.touch();
        self.pilot.forget_plan(seat.game().player());
    }

    fn hand_over(&mut self, seat: &Seat) {
        self.pilot.forget_plan(seat.game().player());
    }

    fn rewind(&mut self, seat: &Seat) {
        // Any time that passed would be a new action, after which nothing could be redone.
        self.clock = Clock::Frozen { until: None };
        self.held.clear();
        if let Some(((pilot, _), field)) = self.opponent.as_mut().zip(seat.game().opponent()) {
            pilot.forget_plan(field);
        }
    }

    fn track(&mut self, KeyEvent { key, state }: KeyEvent, seat: &Seat, cx: &Context) -> bool {
        let step = match cx.config.keymap.command(Self::SCOPE, key) {
            Some(Command::Piece(step)) => Some(step),
            _ => None,
        };
        match state {
            KeyState::Press => {
                if step != Some(Move::HardDrop) {
                    self.guard.note_other_key();
                }
                let step = step.filter(|_| cx.can_hold(key));
                self.held.press(key, step, cx.now, seat.game().player(), &cx.config.settings);
            }
            KeyState::Repeat => return self.held.hear(key, cx.now),
            KeyState::Release => self.held.release(key, cx.now, &cx.config.settings),
        }
        false
    }

    fn forget_keys(&mut self) {
        self.held.clear();
    }

    fn curtain(&self, now: Millis) -> Curtain {
        match self.clock {
            Clock::Countdown { until } => {
                Curtain::Countdown(until.saturating_sub(now).div_ceil(1000))
            }
            Clock::Frozen { .. } => Curtain::Ready,
            Clock::Running { .. } => Curtain::Open,
        }
    }
}
