//! What is shown of a puzzle or the drill: the game, the coach's card, and the drill's result.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::TrainingScreen;
use crate::config::{Command, Common, Role, Settings};
use crate::engine::text::counted;
use crate::engine::{Game, Status};
use crate::play::State;
use crate::tetris::bot::Plan;
use crate::tetris::{Drill, Miss, Move, PREVIEWS, PuzzleName, Rotation, Tetris};
use crate::ui::screens::Env;
use crate::ui::widgets::{
    Blank, Coach, Dialog, Drawable, Fade, Footer, GameView, KeyHint, Regions, ResultCard, Skin,
    Targets,
};

impl TrainingScreen {
    pub(super) fn render_training(
        &self,
        pane: Rect,
        buf: &mut Buffer,
        env: &Env,
        targets: &mut Targets,
    ) {
        // A puzzle cannot be planned without its queue.
        let settings = Settings { previews: PREVIEWS as _, ..env.config.settings.clone() };
        let (skin, hint) = (&env.skin, self.hint());
        let view = GameView {
            state: match self.play.state() {
                paused @ State::Paused(_) => paused,
                _ => State::Running,
            },
            now: env.now,
            effects: Some(self.demo.as_ref().map_or(&self.effects, |demo| &demo.effects)),
            hint: hint.as_ref(),
            ..GameView::new(self.shown(), self.play.history().setup(), &settings, skin)
        };
        let mut regions = Regions::default();
        view.render(pane, buf, &mut regions);
        if let Some(row) = regions.footer {
            Footer { hints: &self.footer(), skin }.render(row, buf, targets);
        }
        let well = regions.board;
        match self.shown().player().drill() {
            Some(_) if view.game.is_over() || view.state != State::Running => {
                render_stopped(&view, well, pane, buf, targets);
            }
            Some(drill) => self.render_drill_card(drill, well, buf, skin, targets),
            None => self.render_puzzle_card(&view, well, buf, targets),
        }
    }

    fn shown(&self) -> &Tetris {
        self.demo.as_ref().map_or(self.play.game(), |demo| &demo.game)
    }

    fn hint(&self) -> Option<Plan> {
        let field = self.play.game().player();
        let puzzle = self.puzzle.as_ref().filter(|_| self.shows_hints && self.demo.is_none())?;
        let placement = puzzle.hint(field)?;
        Some(Plan { moves: Vec::new(), placement, holds: placement.kind != field.piece()?.kind })
    }

    fn render_puzzle_card(
        &self,
        view: &GameView<Tetris>,
        well: Rect,
        buf: &mut Buffer,
        targets: &mut Targets,
    ) {
        let (game, skin, buttons) = (view.game, view.skin, &self.puzzle_buttons());
        let (goal, tip) =
            (game.player().goal().blurb(), self.puzzle.as_ref().map(|puzzle| &puzzle.tip));
        let (message, remark) = match &self.demo {
            Some(_) if game.is_over() => ("Your turn", ""),
            Some(_) => ("Solution", ""),
            None if game.is_over() => (Tetris::result(view).title, ""),
            None if self.shows_hints && self.puzzle.is_some() && view.hint.is_none() => {
                ("Undo for a hint", "The solution goes another way.")
            }
            None => (goal.as_str(), tip.map_or("", String::as_str)),
        };
        let name = view.setup.puzzle.as_ref();
        let last_key = self.demo.as_ref().and_then(|demo| demo.last).filter(|_| !game.is_over());
        let card = Coach {
            title: name.map_or("", PuzzleName::as_str),
            moves: last_key.as_slice(),
            remark,
            buttons,
            ..Coach::new(message, game.player(), skin)
        };
        card.render(well, buf, targets);
    }

    /// What can be done when the puzzle on the screen has ended.
    fn puzzle_buttons(&self) -> Vec<KeyHint> {
        use Common::{Bot, Confirm, NewGame, Undo};
        let (hint, list) = (KeyHint::new, KeyHint::escape("list"));
        match self.shown().status() {
            Status::Playing => Vec::new(),
            _ if self.demo.is_some() => vec![hint(Confirm, "try"), hint(Bot, "again")],
            Status::Won if self.puzzle.is_none() => vec![hint(NewGame, "again"), list],
            Status::Won => vec![hint(Confirm, "next"), hint(NewGame, "again"), list],
            Status::Lost | Status::Drawn => {
                vec![hint(NewGame, "retry"), hint(Undo, "undo"), hint(Bot, "solution")]
            }
        }
    }

    /// It shows the right keys after a miss, and for every target while hints are on.
    fn render_drill_card(
        &self,
        drill: &Drill,
        well: Rect,
        buf: &mut Buffer,
        skin: &Skin,
        targets: &mut Targets,
    ) {
        let shows_keys = self.shows_hints || drill.miss().is_some();
        let (message, remark) = match drill.miss() {
            Some(Miss::TooManyPresses(fault)) => (
                "Try again",
                format!("{}, not {}", counted(fault.fewest.len() as u64, "key"), fault.presses),
            ),
            Some(Miss::WrongPlace) => ("Try again", "Wrong place".into()),
            None if drill.reached() == 0 && !shows_keys => {
                ("Hit the target", "with as few keys as you can".into())
            }
            None => ("", String::new()),
        };
        let moves = match drill.right_keys() {
            _ if !shows_keys => &[],
            [] => &[Move::HardDrop][..],
            moves => moves,
        };
        let card = Coach::new(message, self.shown().player(), skin);
        Coach { moves, remark: &remark, ..card }.render(well, buf, targets);
    }

    fn footer(&self) -> Vec<KeyHint> {
        let hint = KeyHint::new(Common::Hint, if self.shows_hints { "no hints" } else { "hints" });
        if self.demo.is_some() {
            vec![KeyHint::new(Common::Confirm, "try"), KeyHint::back()]
        } else if self.is_drill() {
            let rotations = [Rotation::CounterClockwise, Rotation::Clockwise, Rotation::Half];
            let rotations = rotations.map(|rotation| Command::Piece(Move::Rotate(rotation)));
            vec![
                KeyHint::group(rotations, "rotate"),
                KeyHint::new(Command::Piece(Move::HardDrop), "drop"),
                hint,
                KeyHint::new(Common::NewGame, "restart"),
                KeyHint::new(Common::Launcher, "menu"),
            ]
        } else {
            vec![
                KeyHint::new(Common::Undo, "undo"),
                KeyHint::new(Common::NewGame, "retry"),
                hint,
                KeyHint::new(Common::Bot, "solution"),
                KeyHint::escape("list"),
                KeyHint::new(Command::Piece(Move::Hold), "hold"),
            ]
        }
    }
}

/// The drill's pause, or its result.
fn render_stopped(
    view: &GameView<Tetris>,
    well: Rect,
    pane: Rect,
    buf: &mut Buffer,
    targets: &mut Targets,
) {
    let (skin, menu) = (view.skin, KeyHint::new(Common::Launcher, "menu"));
    if view.game.is_over() {
        // The drill leaves no final position to look at.
        Blank(skin.colour(Role::Background)).render(pane, buf);
        targets.cover(pane);
        let buttons = &[vec![KeyHint::new(Common::Confirm, "again"), menu]];
        let result = &Tetris::result(view);
        ResultCard { result, standing: "at the first try", is_best: false, buttons, skin }
            .render(pane, buf, targets);
    } else {
        Fade(skin).render(pane, buf);
        let buttons = &[KeyHint::new(Common::Pause, "resume"), menu];
        Dialog { title: "Paused", remark: "", buttons, focus: well, skin }
            .render(pane, buf, targets);
    }
}
