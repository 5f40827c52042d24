//! A puzzle or the finesse drill in play, with a coach's card in the well.

mod list;
mod solution;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

pub use self::list::PuzzleList;
use self::solution::Solution;
use super::live::{Activity, LivePane, Play};
use super::{Destination, Env, Keys, Outbox, Place};
use crate::config::{Command, Common};
use crate::engine::text::counted;
use crate::engine::{Origin, Setup, Status, Timing};
use crate::play::{Match, Pacing, Player};
use crate::store::{Request, Save};
use crate::tetris::bot::Plan;
use crate::tetris::puzzles::Puzzle;
use crate::tetris::{Drill, Miss, Move, PuzzleName, Tetris};
use crate::ui::widgets::{Coach, GameView, KeyHint, Regions, Targets};

pub struct Training {
    play: Play<Tetris>,
    /// `None` in the drill, and in a replay's puzzle that this version does not have.
    puzzle: Option<Puzzle>,
    shows_hints: bool,
    hint: Option<Plan>,
    has_noted_solved: bool,
}

impl Training {
    pub fn open(save: Save<Tetris>, env: &Env) -> LivePane<Self> {
        let puzzle = Puzzle::of(save.setup());
        LivePane::new(Self {
            play: seated(save, env),
            puzzle,
            shows_hints: false,
            hint: None,
            has_noted_solved: false,
        })
    }

    fn retry(pane: &mut LivePane<Self>, env: &Env, _: &mut Outbox) {
        let play = &mut pane.activity.play;
        let request = Request { origin: Origin::Player, ..play.history().request() };
        *play = seated(Save::begin(&env.store, &request), env);
    }

    fn add_drill_keys(&self, keys: &mut Keys<LivePane<Self>>) {
        if self.play.has_result() {
            keys.add(Place::Dialog, Common::Confirm, "again", Self::retry);
            keys.show(Place::Dialog, KeyHint::new(Common::Launcher, "menu"));
        }
        keys.add(Place::Footer, Common::NewGame, "restart", Self::retry);
        keys.refuse(&[Common::Undo, Common::Redo], "No undo in the drill");
    }

    fn add_puzzle_keys(&self, keys: &mut Keys<LivePane<Self>>) {
        let is_solved = self.play.game().status() == Status::Won;
        let place = if self.play.has_result() { Place::Dialog } else { Place::Footer };
        let unless_solved = if is_solved { Place::Help } else { place };
        if let Some(puzzle) = self.puzzle.as_ref() {
            keys.legend.purpose += &format!(". {}", puzzle.tip);
        }
        if is_solved && self.puzzle.is_some() {
            keys.add(place, Common::Confirm, "next", |pane, _, out| {
                pane.activity.puzzle.iter().for_each(|it| out.go(Destination::puzzle(&it.next())))
            });
        } else if self.play.has_result() {
            keys.hide(Common::Confirm, Self::retry);
        }
        keys.add(place, Common::NewGame, if is_solved { "again" } else { "retry" }, Self::retry);
        LivePane::add_undo(keys, unless_solved);
        keys.add(unless_solved, Common::Bot, "solution", |pane, env, out| {
            match &pane.activity.puzzle {
                Some(puzzle) => out.push(Solution::new(puzzle.clone(), env.now)),
                None => out.toast("No solution to watch"),
            }
        });
        keys.add(place, Command::Back, "list", |pane, _, out| {
            out.go(Destination::Puzzles(pane.activity.play.history().setup().puzzle.clone()))
        });
    }

    fn find_hint(&self) -> Option<Plan> {
        let field = self.play.game().player();
        let placement = self.puzzle.as_ref().filter(|_| self.shows_hints)?.hint(field)?;
        Some(Plan { moves: Vec::new(), placement, holds: placement.kind != field.piece()?.kind })
    }

    /// A message, a remark, and the right keys after a miss or while hints are on.
    fn drill_advice<'a>(&self, drill: &'a Drill) -> (&'static str, String, &'a [Move]) {
        let moves = match drill.right_keys() {
            _ if !self.shows_hints && drill.miss().is_none() => &[],
            [] => &[Move::HardDrop][..],
            moves => moves,
        };
        match drill.miss() {
            Some(Miss::TooManyPresses(fault)) => (
                "Try again",
                format!("{}, not {}", counted(fault.fewest.len() as u64, "key"), fault.presses),
                moves,
            ),
            Some(Miss::WrongPlace) => ("Try again", "Wrong place".into(), moves),
            None if drill.reached() == 0 && moves.is_empty() => {
                ("Hit the target", "with as few keys as you can".into(), moves)
            }
            None => ("", String::new(), moves),
        }
    }
}

fn seated(save: Save<Tetris>, env: &Env) -> Play<Tetris> {
    let seats = vec![Player::person(env.config.settings.handling())];
    Match::new(save, seats, Pacing::unhurried(Timing::SelfPaced), env.now)
}

impl Activity for Training {
    type Game = Tetris;

    fn play(&self) -> Option<&Play<Tetris>> {
        Some(&self.play)
    }

    fn play_mut(&mut self) -> Option<&mut Play<Tetris>> {
        Some(&mut self.play)
    }

    fn add_keys(&self, keys: &mut Keys<LivePane<Self>>, _: &Env) {
        let label = if self.shows_hints { "no hints" } else { "hints" };
        keys.add(Place::Footer, Common::Hint, label, |pane, _, _| {
            pane.activity.shows_hints ^= true
        });
        match self.play.game().player().drill() {
            Some(_) => self.add_drill_keys(keys),
            None => self.add_puzzle_keys(keys),
        }
    }

    fn advance(&mut self, env: &Env, out: &mut Outbox) {
        self.play.advance(env.now);
        self.hint = self.find_hint();
        let is_newly_won = self.play.game().status() == Status::Won && !self.has_noted_solved;
        if let Some(puzzle) = self.puzzle.as_ref().filter(|_| is_newly_won) {
            self.has_noted_solved = true;
            if let Err(error) = env.store.mark_solved(&puzzle.name) {
                out.toast(format!("Not saved: {error}"));
            }
        }
    }

    fn amend_view<'a>(&'a self, view: &mut GameView<'a, Tetris>) {
        (view.hint, view.tag) = (self.hint.as_ref(), String::new());
    }

    fn render_over(&self, view: &GameView<Tetris>, regions: Regions, _: Rect, buf: &mut Buffer) {
        let goal = view.setup.blurb();
        let (message, remark, moves) = match (view.field.drill(), &self.puzzle) {
            (Some(drill), _) => self.drill_advice(drill),
            (None, Some(_)) if self.shows_hints && self.hint.is_none() => {
                ("Undo for a hint", "The solution goes another way.".into(), &[][..])
            }
            (None, puzzle) => {
                (goal.as_str(), puzzle.iter().map(|it| it.tip.as_str()).collect(), &[][..])
            }
        };
        let title = view.setup.puzzle.as_ref().map_or("", PuzzleName::as_str);
        let card =
            Coach { title, moves, remark: &remark, ..Coach::new(message, view.field, view.skin) };
        card.render(regions.board, buf, &mut Targets::default());
    }
}
