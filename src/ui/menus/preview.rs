//! A small still picture of a game, for the launcher.

use ratatui::layout::{Rect, Size};
use strum::VariantArray;

use crate::engine::Game;
use crate::engine::Side;
use crate::store::AnyRecord;
use crate::tetris::{self, Action, Mode, Move, Tetris};
use crate::twenty48::{self, Direction, Twenty48};
use crate::ui::context::Context;
use crate::ui::draw::Canvas;
use crate::ui::game::{Scene, View};

const SAMPLE_SEED: u64 = 7;
const SAMPLE_WELL: &str = "L........./L....SS.../LLZZSSOO../JJJZZTOO.I/OOJLTTTS.I/OOLLLJJS.I";

pub enum Preview {
    Twenty48(Box<(Twenty48, twenty48::Setup)>),
    Tetris(Box<(Tetris, tetris::Setup)>),
}

impl Preview {
    pub fn of(record: AnyRecord) -> Self {
        match record {
            AnyRecord::Twenty48(record) => {
                Self::Twenty48(Box::new((record.timeline().game().clone(), record.setup)))
            }
            AnyRecord::Tetris(record) => {
                Self::Tetris(Box::new((record.timeline().game().clone(), record.setup)))
            }
        }
    }

    /// A game some way in, as a player who favours a corner would have it.
    pub fn of_twenty48(setup: twenty48::Setup) -> Self {
        let mut game = Twenty48::new(&setup, SAMPLE_SEED);
        for turn in 0..setup.size().get().pow(3) * 2 {
            let mut pushes = [Direction::Left, Direction::Down];
            pushes.rotate_left(turn % 2);
            let moves = |push: &&Direction| game.board().pushed(**push).is_some();
            if let Some(&push) = pushes.iter().chain(Direction::VARIANTS).find(moves) {
                game.apply(push);
            }
        }
        Self::Twenty48(Box::new((game, setup)))
    }

    pub fn of_tetris(mut setup: tetris::Setup) -> Self {
        setup.board = SAMPLE_WELL.parse().ok().filter(|_| setup.mode() != Mode::Dig);
        let mut game = Tetris::new(&setup, SAMPLE_SEED);
        game.apply(Action::Press(Side::Player, Move::Hold));
        (0..4).for_each(|_| _ = game.apply(Action::Press(Side::Player, Move::SoftDrop)));
        Self::Tetris(Box::new((game, setup)))
    }

    /// Draws nothing if the game does not fit.
    pub fn draw(&self, area: Rect, canvas: &mut Canvas, cx: &Context) {
        match self {
            Self::Twenty48(sample) => draw::<crate::ui::twenty48::Picture>(
                &Scene::of(&sample.0, &sample.1, cx),
                area,
                canvas,
                cx,
            ),
            Self::Tetris(sample) => draw::<crate::ui::tetris::Picture>(
                &Scene::of(&sample.0, &sample.1, cx),
                area,
                canvas,
                cx,
            ),
        }
    }
}

fn draw<V: View>(scene: &Scene<V::Game>, area: Rect, canvas: &mut Canvas, cx: &Context) {
    let Size { width, height } = V::minimum(scene.game, canvas.look);
    if width <= area.width && height <= area.height {
        V::new(cx).draw(scene, area, canvas);
    }
}
