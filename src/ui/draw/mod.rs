//! What every screen draws with.

mod canvas;
mod dialog;
mod figures;
mod font;
mod key_hints;
mod look;
mod pixels;

pub use canvas::{Canvas, Input, below, centred, row_of};
pub use dialog::{Dialog, wrapped};
pub use figures::Figure;
pub use font::FontScale;
pub use key_hints::KeyHint;
pub use look::Look;
pub use pixels::Patch;
