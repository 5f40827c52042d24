//! Everything that is seen. A widget borrows its model, owns no thread and makes no action.

mod big_text;
mod confetti;
mod dialog;
mod game_view;
mod key_hints;
mod line_digits;
mod logo;
mod menu;
mod pixels;
mod result;
mod skin;
mod stats;
mod targets;
mod tetris;
mod text;
mod twenty48;

pub use confetti::Confetti;
pub use dialog::{Dialog, Fade, Panel};
pub use game_view::{Drawable, Effects, GameView, Regions};
pub use key_hints::{Buttons, Footer, KeyHint, KeyHints};
pub use logo::Logo;
pub use menu::{Menu, MenuRow, Page};
pub use pixels::Blank;
pub use result::{GameResult, ResultCard};
pub use skin::Skin;
pub use stats::Stat;
pub use targets::{Input, Targets};
pub use text::{below, last_row, wrap};
