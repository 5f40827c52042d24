//! A small still picture of a game, for the launcher.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;
use strum::VariantArray;

use super::Env;
use crate::engine::{Game, Side};
use crate::play::{Pause, State};
use crate::store::AnyRecord;
use crate::tetris::{self, Action, Mode, Move, Tetris};
use crate::twenty48::{self, Direction, Twenty48};
use crate::ui::widgets::{Drawable, GameView, Regions};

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
            let mut favoured = [Direction::Left, Direction::Down];
            favoured.rotate_left(turn % 2);
            let moves = |direction: &&Direction| game.board().pushed(**direction).is_some();
            if let Some(&direction) = favoured.iter().chain(Direction::VARIANTS).find(moves) {
                game.apply(direction.into());
            }
        }
        Self::Twenty48(Box::new((game, setup)))
    }

    pub fn of_tetris(mut setup: tetris::Setup) -> Self {
        setup.board =
            SAMPLE_WELL.parse().ok().filter(|_| !matches!(setup.mode(), Mode::Dig | Mode::Finesse));
        let mut game = Tetris::new(&setup, SAMPLE_SEED);
        for step in [Move::Hold].into_iter().chain([Move::SoftDrop; 4]) {
            game.apply(Action::Press(Side::Player, step));
        }
        // It is shown in full, as a practice position is.
        setup.board = Some(game.player().well().clone());
        Self::Tetris(Box::new((game, setup)))
    }

    /// Draws nothing if the game does not fit.
    pub fn render(&self, area: Rect, buf: &mut Buffer, env: &Env) {
        match self {
            Self::Twenty48(sample) => render(&sample.0, &sample.1, State::Running, area, buf, env),
            Self::Tetris(sample) => {
                // The launcher must not show what the pause of a ranked game hides.
                let is_ranked = !sample.1.allows_undo();
                let state = if is_ranked { State::Paused(Pause::Asked) } else { State::Running };
                render(&sample.0, &sample.1, state, area, buf, env);
            }
        }
    }
}

fn render<G: Drawable>(
    game: &G,
    setup: &G::Setup,
    state: State,
    area: Rect,
    buf: &mut Buffer,
    env: &Env,
) {
    let minimum = game.minimum(&env.skin);
    if minimum.width <= area.width && minimum.height <= area.height {
        let view =
            GameView { state, ..GameView::new(game, setup, &env.config.settings, &env.skin) };
        view.render(area, buf, &mut Regions::default());
    }
}
