//! The keys that players bring from other games.

use strum::{Display, IntoStaticStr, VariantArray};

use super::{BINDINGS, Binding};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum KeysPreset {
    #[default]
    Default,
    Guideline,
    Jstris,
    Vim,
}

/// The keys of the official games. Shift and Ctrl need a terminal that reports them.
const GUIDELINE: &[(&str, &str)] = &[
    ("keys.tetris.left", "Left"),
    ("keys.tetris.right", "Right"),
    ("keys.tetris.soft_drop", "Down"),
    ("keys.tetris.clockwise", "Up x"),
    ("keys.tetris.anticlockwise", "z Ctrl"),
    ("keys.tetris.half_turn", "a"),
    ("keys.tetris.hold", "c Shift"),
];

const JSTRIS: &[(&str, &str)] = &[
    ("keys.tetris.left", "Left"),
    ("keys.tetris.right", "Right"),
    ("keys.tetris.soft_drop", "Down"),
    ("keys.tetris.clockwise", "Up"),
    ("keys.tetris.half_turn", "a"),
    ("keys.new_game", "F4 r"),
];

/// The right hand moves, and the left rotates and holds without leaving the home row.
const VIM: &[(&str, &str)] = &[
    ("keys.2048.left", "h Left"),
    ("keys.2048.right", "l Right"),
    ("keys.2048.up", "k Up"),
    ("keys.2048.down", "j Down"),
    ("keys.tetris.left", "h Left"),
    ("keys.tetris.right", "l Right"),
    ("keys.tetris.soft_drop", "j Down"),
    ("keys.tetris.clockwise", "k f Up"),
    ("keys.tetris.anticlockwise", "d"),
    ("keys.tetris.half_turn", "s"),
    ("keys.tetris.hold", "a"),
    ("keys.tetris.left_wall", "0 ^ ,"),
    ("keys.tetris.right_wall", "$ ."),
    ("keys.tetris.sonic_drop", "g"),
];

impl KeysPreset {
    /// The commands whose keys it changes, each with its keys separated by spaces.
    pub(super) fn bindings(self) -> Vec<(&'static Binding, &'static str)> {
        let binding = |name| BINDINGS.iter().find(|binding| binding.full_name() == name);
        self.rows().iter().filter_map(|&(name, keys)| Some((binding(name)?, keys))).collect()
    }

    pub(super) fn rows(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Default => &[],
            Self::Guideline => GUIDELINE,
            Self::Jstris => JSTRIS,
            Self::Vim => VIM,
        }
    }
}
