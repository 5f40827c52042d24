//! Everything that is seen. A widget borrows its model, owns no thread and makes no action.

mod big_text;
mod confetti;
mod dialog;
mod game_view;
mod key_hints;
mod line_digits;
mod logo;
mod menu;
mod page;
mod pixels;
mod progress_chart;
mod result;
mod scroll;
mod skin;
mod stats;
mod tab_bar;
mod targets;
mod tetris;
mod text;
mod twenty48;

pub use confetti::Confetti;
pub use dialog::{Dialog, Fade, Panel};
pub use game_view::{Drawable, Effects, GameView, Regions};
pub use key_hints::{Buttons, Footer, KeyHint, KeyHints};
pub use logo::Logo;
pub use menu::{Heading, Menu, MenuRow, selection_mark};
pub use page::{Page, Remark};
pub use pixels::Blank;
pub use progress_chart::{ProgressChart, Trend};
pub use result::{GameResult, ResultCard};
pub use scroll::{Scroll, ScrollMark};
pub use skin::Skin;
pub use stats::Stat;
pub use tab_bar::TabBar;
pub use targets::{Input, Targets};
pub use text::{below, last_row, whole_words, width_of, wrap};
