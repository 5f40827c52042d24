//! What keys can do, and on which screens.

use strum::{IntoStaticStr, VariantArray};

use crate::engine::Side;
use crate::tetris::Move;
use crate::twenty48::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Common(Common),
    /// Leaves a page, or says no to a question. It has the keys of [`Common::Pause`], last first.
    Back,
    /// Says yes to a call. It has the keys of [`Common::Confirm`], last first.
    Accept,
    /// Says no to a call.
    Decline,
    Slide(Direction),
    Piece(Move),
    /// A move of one of two people at one keyboard. The player has its left half.
    Shared(Side, Move),
    Menu(Navigate),
    /// Deletes the selected game of the scores.
    Delete,
    /// Turns to the next chart of the scores.
    Chart,
    Replay(Playback),
    AfterGame(AfterGame),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Common {
    Quit,
    Boss,
    Pause,
    Help,
    Confirm,
    NewGame,
    Undo,
    Redo,
    Hint,
    Bot,
    Faster,
    Slower,
    Theme,
    Launcher,
    Suspend,
    Repaint,
}

/// A move through a menu or help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Navigate {
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    First,
    Last,
}

/// The controls of a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Playback {
    Play,
    StepBack,
    Step,
    SeekBack,
    Seek,
    Start,
    End,
    PreviousMistake,
    NextMistake,
    Swap,
}

/// What can be done with a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterGame {
    Review,
    Replay,
    Share,
    Drill,
}

/// Where a binding is in force. Each is a table of the config file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Scope {
    Everywhere,
    #[strum(serialize = "2048")]
    Twenty48,
    Tetris,
    #[strum(serialize = "two_players")]
    TwoPlayers,
    Menu,
    Replay,
    Result,
    Call,
}

impl Scope {
    /// Whether one key could mean a command of both at once.
    pub fn overlaps(self, other: Self) -> bool {
        self == other || self == Self::Everywhere || other == Self::Everywhere
    }

    /// Whether a command is one of its own, or one that works everywhere.
    pub fn covers(self, command: Command) -> bool {
        [self, Self::Everywhere].contains(&command.scope())
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Everywhere => "Everywhere",
            Self::Twenty48 => "2048",
            Self::Tetris => "Tetris",
            Self::TwoPlayers => "Two players",
            Self::Menu => "Menus",
            Self::Replay => "Replays",
            Self::Result => "Results",
            Self::Call => "Calls",
        }
    }

    /// Those that have a table within `[keys]`.
    pub(super) fn nested() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied().filter(|&scope| scope != Self::Everywhere)
    }

    /// The names that lead to its table in the config file.
    pub(super) fn table_path(self) -> Vec<&'static str> {
        if self == Self::Everywhere { vec!["keys"] } else { vec!["keys", self.into()] }
    }
}

impl Command {
    /// Whether holding its key should do it again and again.
    pub fn repeats(self) -> bool {
        use Common::{Faster, Redo, Slower, Undo};
        match self {
            Self::Common(common) => matches!(common, Undo | Redo | Faster | Slower),
            Self::Piece(step) | Self::Shared(_, step) => {
                matches!(step, Move::Left | Move::Right | Move::SoftDrop)
            }
            Self::Replay(control) => !matches!(control, Playback::Play | Playback::Swap),
            Self::Slide(_) | Self::Menu(_) => true,
            Self::AfterGame(_) | Self::Delete | Self::Chart => false,
            Self::Back | Self::Accept | Self::Decline => false,
        }
    }

    /// Whose piece it would move.
    pub fn side(self) -> Side {
        if let Self::Shared(side, _) = self { side } else { Side::Player }
    }

    pub fn scope(self) -> Scope {
        match self {
            Self::Common(_) | Self::Back => Scope::Everywhere,
            Self::Slide(_) => Scope::Twenty48,
            Self::Piece(_) => Scope::Tetris,
            Self::Shared(..) => Scope::TwoPlayers,
            Self::Menu(_) | Self::Delete | Self::Chart => Scope::Menu,
            Self::Replay(_) => Scope::Replay,
            Self::AfterGame(_) => Scope::Result,
            Self::Accept | Self::Decline => Scope::Call,
        }
    }
}

impl From<Common> for Command {
    fn from(common: Common) -> Self {
        Self::Common(common)
    }
}

impl From<AfterGame> for Command {
    fn from(command: AfterGame) -> Self {
        Self::AfterGame(command)
    }
}

impl From<Navigate> for Command {
    fn from(way: Navigate) -> Self {
        Self::Menu(way)
    }
}

impl From<Playback> for Command {
    fn from(control: Playback) -> Self {
        Self::Replay(control)
    }
}
