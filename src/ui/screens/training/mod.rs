//! The screen of a puzzle or of the finesse drill, and the list of puzzles.

mod demo;
mod list;
mod render;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use self::demo::Demo;
pub use self::list::PuzzleList;
use super::games::OnScreen;
use super::play::{KeysDown, person};
use super::{Destination, Env, Interruption, Outbox, Screen, Start, Topic};
use crate::config::{Command, Common, Scope};
use crate::engine::{Game, Origin, Side, Status};
use crate::play::{Match, Millis, Options, Pause, State};
use crate::store::{Request, Save};
use crate::terminal::KeyEvent;
use crate::tetris::puzzles::Puzzle;
use crate::tetris::{Mode, Tetris};
use crate::ui::widgets::{Drawable, Effects, Input, Skin, Targets};

type TetrisEffects = <Tetris as Drawable>::Effects;

pub struct TrainingScreen {
    play: Match<Tetris, Save<Tetris>>,
    /// `None` in the drill, and in a replay's puzzle that this version does not have.
    puzzle: Option<Puzzle>,
    /// The solution, while it is being watched. The player's own try waits behind it.
    demo: Option<Demo>,
    shows_hints: bool,
    effects: TetrisEffects,
    keys_down: KeysDown,
    has_noted_solved: bool,
}

impl TrainingScreen {
    /// A try is short, so none is ever resumed.
    pub fn open(start: Start<Tetris>, env: &Env, out: &mut Outbox) -> Option<Self> {
        let save = match start {
            Start::Resume(request) | Start::Replace(request) | Start::Begin(request) => {
                begin(request, env)
            }
            Start::Saved(path) => env.store.open(&path, &mut out.notices)?,
            Start::TakenOver(save) => *save,
        };
        Some(Self {
            puzzle: Puzzle::of(save.setup()),
            play: Match::new(save, vec![person(env)], Options::default(), env.now),
            demo: None,
            shows_hints: false,
            effects: TetrisEffects::default(),
            keys_down: KeysDown::default(),
            has_noted_solved: false,
        })
    }

    fn is_drill(&self) -> bool {
        self.play.game().player().mode() == Mode::Finesse
    }

    fn obey(&mut self, command: Common, env: &Env, out: &mut Outbox) {
        let is_won = self.play.game().status() == Status::Won;
        match (command, self.play.state()) {
            (Common::Pause, _) if !self.is_drill() => {
                out.go(Destination::Puzzles(self.play.history().setup().puzzle.clone()));
            }
            (Common::Pause | Common::Confirm, State::Paused(_)) => self.play.resume(),
            (Common::Pause, _) => self.play.pause(Pause::Asked),
            (Common::Confirm, State::Over) => match self.puzzle.as_ref().filter(|_| is_won) {
                Some(puzzle) => {
                    out.go(Start::Begin(Request::<Tetris>::plain(puzzle.next().setup())))
                }
                None => self.retry(env),
            },
            (Common::NewGame, _) => self.retry(env),
            (Common::Undo | Common::Redo, _) if self.is_drill() => {
                out.toast("No undo in the drill")
            }
            (Common::Undo, _) => self.travel(Save::undo, "Nothing to undo", out),
            (Common::Redo, _) => self.travel(Save::redo, "Nothing to redo", out),
            (Common::Hint, _) => self.shows_hints = !self.shows_hints,
            (Common::Bot, _) => self.watch_solution(env, out),
            _ => {}
        }
    }

    /// While the solution is shown, the keys that confirm or go back return to the puzzle.
    fn obey_in_demo(&mut self, command: Common, env: &Env, out: &mut Outbox) {
        match command {
            Common::Bot => self.watch_solution(env, out),
            Common::Pause => self.demo = None,
            Common::Confirm | Common::NewGame => self.retry(env),
            _ => {}
        }
    }

    fn retry(&mut self, env: &Env) {
        let save = begin(self.play.history().request(), env);
        self.play = Match::new(save, vec![person(env)], Options::default(), env.now);
        self.demo = None;
        self.effects = TetrisEffects::default();
    }

    fn travel(&mut self, step: fn(&mut Save<Tetris>) -> bool, if_none: &str, out: &mut Outbox) {
        if self.play.travel(step) {
            self.effects = TetrisEffects::default();
        } else {
            out.toast(if_none);
        }
    }

    fn watch_solution(&mut self, env: &Env, out: &mut Outbox) {
        let Some(puzzle) = &self.puzzle else { return out.toast("No solution to watch") };
        self.play.release_all();
        self.demo = Some(Demo::new(puzzle, env.now));
    }

    fn note_if_solved(&mut self, env: &Env, out: &mut Outbox) {
        let is_newly_won = self.play.game().status() == Status::Won && !self.has_noted_solved;
        if let Some(puzzle) = self.puzzle.as_ref().filter(|_| is_newly_won) {
            self.has_noted_solved = true;
            if let Err(error) = env.store.mark_solved(&puzzle.name) {
                out.toast(format!("Not saved: {error}"));
            }
        }
    }
}

/// Training is always the player's, even where a menu offered it to the bot.
fn begin(request: Request<Tetris>, env: &Env) -> Save<Tetris> {
    Save::begin(&env.store, &Request { origin: Origin::Player, ..request })
}

impl Screen for TrainingScreen {
    fn scope(&self) -> Scope {
        Scope::Tetris
    }

    fn topic(&self, _: &Env) -> Topic {
        use Common::{Bot, Hint, NewGame, Pause, Redo, Undo};
        let goal = self.play.game().player().goal().blurb();
        match &self.puzzle {
            _ if self.is_drill() => Topic::new(goal, Scope::Tetris, &[Pause, NewGame, Hint])
                .with_labels(&[(NewGame, "restart"), (Hint, "show the keys")]),
            puzzle => {
                let tip = puzzle.as_ref().map_or("", |puzzle| &puzzle.tip);
                let commands = [Undo, Redo, NewGame, Hint, Bot, Pause];
                Topic::new(format!("{goal}. {tip}"), Scope::Tetris, &commands).with_labels(&[
                    (NewGame, "retry"),
                    (Bot, "solution"),
                    (Pause, "list"),
                ])
            }
        }
    }

    fn minimum(&self, skin: &Skin) -> Size {
        self.play.game().minimum(skin)
    }

    fn intercept(&mut self, event: KeyEvent, env: &Env, _: &mut Outbox) -> bool {
        self.demo.is_none() && self.keys_down.track(event, Scope::Tetris, &mut self.play, env)
    }

    fn handle(&mut self, input: Input, env: &Env, out: &mut Outbox) {
        let Input::Command(command) = input else { return };
        match (command, self.demo.is_some()) {
            (Command::Common(command), false) => self.obey(command, env, out),
            (Command::Common(command), true) => self.obey_in_demo(command, env, out),
            (_, false) => {
                if let Some(step) = Tetris::move_of(command) {
                    self.play.press(Side::Player, step);
                }
            }
            (_, true) => {}
        }
        self.advance(env, out);
    }

    fn advance(&mut self, env: &Env, out: &mut Outbox) {
        if let Some(demo) = &mut self.demo {
            return demo.advance(env);
        }
        self.play.advance(env.now);
        // The match has skipped the time that nobody saw, and nothing falls, so no pause is needed.
        if self.play.state() == State::Paused(Pause::Stalled) {
            self.play.resume();
        }
        for event in self.play.take_events() {
            self.effects.observe(event, env.now, env.is_animated());
        }
        self.note_if_solved(env, out);
    }

    fn deadline(&self, env: &Env) -> Option<Millis> {
        match &self.demo {
            Some(demo) => demo.deadline(env.now),
            None => self.play.deadline().into_iter().chain(self.effects.deadline(env.now)).min(),
        }
    }

    fn interrupt(&mut self, _: Interruption, _: &Env) {
        self.play.release_all();
        self.keys_down = KeysDown::default();
    }

    fn render(&mut self, pane: Rect, buf: &mut Buffer, env: &Env, targets: &mut Targets) {
        self.render_training(pane, buf, env, targets);
    }
}
