//! A small still picture of a game, for the launcher and the settings.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::StatefulWidget;
use strum::VariantArray;

use super::Env;
use crate::engine::{Action, Game, Setup};
use crate::games::{ByGame, dispatch};
use crate::store::{AnyRecord, AnyRequest};
use crate::tetris::{self, Goal, Move, Tetris};
use crate::twenty48::{self, Direction, Twenty48};
use crate::ui::widgets::{GameResult, GameView, OnScreen, ResultCard, Targets};

const SAMPLE_SEED: u64 = 7;
const SAMPLE_WELL: &str = "L........./L....SS.../LLZZSSOO../JJJZZTOO.I/OOJLTTTS.I/OOLLLJJS.I";

pub type Preview = ByGame<(Game<Twenty48>, twenty48::Setup), (Game<Tetris>, tetris::Setup)>;

impl Preview {
    pub const SMALL: Size = Size::new(37, 15);
    pub const LARGE: Size = Size::new(64, 26);

    pub fn of(record: AnyRecord) -> Self {
        match record {
            ByGame::Twenty48(it) => Self::Twenty48((it.timeline().game().clone(), it.setup)),
            ByGame::Tetris(it) => Self::Tetris((it.timeline().game().clone(), it.setup)),
        }
    }

    pub fn sample(request: &AnyRequest) -> Self {
        match request {
            ByGame::Twenty48(request) => Self::of_twenty48(request.setup),
            ByGame::Tetris(request) => Self::of_tetris(request.setup.clone()),
        }
    }

    /// A game some way in, as a player who favours a corner would have it.
    pub fn of_twenty48(setup: twenty48::Setup) -> Self {
        let mut game = Game::<Twenty48>::new(&setup, SAMPLE_SEED);
        for turn in 0..setup.size().get().pow(3) * 2 {
            let mut favoured = [Direction::Left, Direction::Down];
            favoured.rotate_left(turn % 2);
            let moves =
                |direction: &&Direction| game.player().board().pushed(**direction).is_some();
            if let Some(&direction) = favoured.iter().chain(Direction::VARIANTS).find(moves) {
                game.apply(Action::press(direction));
            }
        }
        Self::Twenty48((game, setup))
    }

    pub fn of_tetris(mut setup: tetris::Setup) -> Self {
        let has_own_well = matches!(setup.goal, Goal::Garbage(_) | Goal::Targets(_));
        setup.board = SAMPLE_WELL.parse().ok().filter(|_| !has_own_well);
        let mut game = Game::<Tetris>::new(&setup, SAMPLE_SEED);
        for step in [Move::Hold].into_iter().chain([Move::SoftDrop; 4]) {
            game.apply(Action::press(step));
        }
        // It is shown in full, as a practice position is.
        setup.board = Some(game.player().well().clone());
        Self::Tetris((game, setup))
    }

    /// Draws nothing if the game does not fit.
    pub fn render(&self, area: Rect, buf: &mut Buffer, env: &Env) {
        dispatch!(self, |(game, setup)| render(game, setup, area, buf, env));
    }
}

fn render<G: OnScreen>(game: &Game<G>, setup: &G::Setup, area: Rect, buf: &mut Buffer, env: &Env) {
    let (skin, minimum) = (&env.skin, G::minimum(game, &env.skin));
    if minimum.width > area.width || minimum.height > area.height {
        return;
    }
    let view = GameView::new(game, setup, &env.config.settings, skin);
    if setup.allows_undo() {
        G::render(&view, area, buf);
    } else if !skin.is_plain() {
        // A pause hides the well of a ranked game, so only its figures can be shown.
        let result = G::result(&view);
        let remark = result.headline.label.to_string();
        let result = &GameResult { title: "Paused".into(), remark, ..result };
        let card = ResultCard { result, is_best: false, buttons: &[], skin };
        card.render(area, buf, &mut Targets::default());
    }
}
