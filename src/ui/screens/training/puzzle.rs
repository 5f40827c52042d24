//! A puzzle in play.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::solution::Solution;
use super::{again, hint_label, seated};
use crate::config::{Command, Common, Role};
use crate::engine::{Setup, Status};
use crate::store::Save;
use crate::tetris::bot::Plan;
use crate::tetris::puzzles::Puzzle;
use crate::tetris::{PuzzleName, Tetris};
use crate::ui::screens::live::{Activity, LivePane, Play};
use crate::ui::screens::{Destination, Env, Keys, Outbox, Place};
use crate::ui::widgets::{Advice, GameView, Regions, ShapeToBuild, Skin};

pub struct PuzzleTry {
    play: Play<Tetris>,
    /// `None` for a replay's puzzle that this version does not have.
    puzzle: Option<Puzzle>,
    shows_hints: bool,
    hint: Option<Plan>,
    has_noted_solved: bool,
}

impl PuzzleTry {
    pub fn open(save: Save<Tetris>, env: &Env) -> LivePane<Self> {
        LivePane::new(Self {
            puzzle: Puzzle::of(save.setup()),
            play: seated(save, env),
            shows_hints: false,
            hint: None,
            has_noted_solved: false,
        })
    }

    fn retry(pane: &mut LivePane<Self>, env: &Env, _: &mut Outbox) {
        pane.activity.play = seated(again(&pane.activity.play, env), env);
    }

    fn find_hint(&self) -> Option<Plan> {
        let field = self.play.game().player();
        let placement = self.puzzle.as_ref().filter(|_| self.shows_hints)?.hint(field)?;
        Some(Plan { moves: Vec::new(), placement, holds: placement.kind != field.piece()?.kind })
    }
}

impl Activity for PuzzleTry {
    type Game = Tetris;

    fn play(&self) -> Option<&Play<Tetris>> {
        Some(&self.play)
    }

    fn play_mut(&mut self) -> Option<&mut Play<Tetris>> {
        Some(&mut self.play)
    }

    fn add_keys(&self, keys: &mut Keys<LivePane<Self>>, _: &Env) {
        if !self.play.has_result() {
            keys.add(Place::Dialog, Common::Hint, hint_label(self.shows_hints), |pane, _, _| {
                pane.activity.shows_hints ^= true
            });
        }
        let is_solved = self.play.game().status() == Status::Won;
        let unless_solved = if is_solved { Place::Help } else { Place::Dialog };
        if let Some(puzzle) = self.puzzle.as_ref() {
            keys.legend.purpose += &format!(". {}", puzzle.tip);
        }
        if is_solved && self.puzzle.is_some() {
            keys.add(Place::Dialog, Common::Confirm, "next", |pane, _, out| {
                pane.activity.puzzle.iter().for_each(|it| out.go(Destination::puzzle(&it.next())))
            });
        } else if self.play.has_result() {
            keys.hide(Common::Confirm, Self::retry);
        }
        let again = if is_solved { "again" } else { "retry" };
        keys.add(Place::Dialog, Common::NewGame, again, Self::retry);
        LivePane::add_undo(keys, unless_solved);
        keys.add(unless_solved, Common::Bot, "solution", |pane, env, out| {
            match &pane.activity.puzzle {
                Some(puzzle) => out.push(Solution::new(puzzle.clone(), env.now)),
                None => out.toast("No solution to watch"),
            }
        });
        if !self.play.has_result() {
            keys.guard(Common::Bot, "for the answer");
        }
        keys.add(Place::Dialog, Command::Back, "list", |pane, _, out| {
            out.go(Destination::Puzzles(pane.activity.play.history().setup().puzzle.clone()))
        });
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

    fn advice(&self, skin: &Skin) -> Option<Advice> {
        let setup = self.play.history().setup();
        let advice = match &self.puzzle {
            Some(_) if self.shows_hints && self.hint.is_none() => {
                Advice::new(Role::Danger, "Undo for a hint")
                    .saying("The solution goes another way.")
            }
            puzzle => Advice::new(Role::Accent, skin.word(&setup.blurb(), ""))
                .saying(puzzle.as_ref().map_or("", |it| &it.tip)),
        };
        Some(Advice {
            title: setup.puzzle.as_ref().map_or("", PuzzleName::as_str).into(),
            ..advice
        })
    }

    fn render_over(&self, view: &GameView<Tetris>, regions: Regions, _: Rect, buf: &mut Buffer) {
        if let Some(puzzle) = &self.puzzle {
            let (field, hint) = (view.field, view.hint.map(|plan| plan.placement));
            ShapeToBuild { puzzle, field, hint, skin: view.skin }.render(regions.board, buf);
        }
    }
}
