//! Which game it is, where that is known only when the program runs.

/// A value that belongs to one game or the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ByGame<A, B> {
    Twenty48(A),
    Tetris(B),
}

/// Runs generic code for whichever game is at hand.
///
/// - `dispatch!(record, |record| record.flaw)` takes the value out of a [`ByGame`].
/// - `dispatch!(name, G => G::VERSION)` makes `G` the game that a `GameName` names.
macro_rules! dispatch {
    ($by_game:expr, |$value:pat_param| $body:expr) => {
        match $by_game {
            $crate::games::ByGame::Twenty48($value) => $body,
            $crate::games::ByGame::Tetris($value) => $body,
        }
    };
    ($name:expr, $G:ident => $body:expr) => {
        match $name {
            $crate::engine::GameName::Twenty48 => {
                type $G = $crate::twenty48::Twenty48;
                $body
            }
            $crate::engine::GameName::Tetris => {
                type $G = $crate::tetris::Tetris;
                $body
            }
        }
    };
}

pub(crate) use dispatch;
