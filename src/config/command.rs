//! What keys can do, and the keys that do it unless the player says otherwise.

use strum::{IntoStaticStr, VariantArray};

use crate::engine::Side;
use crate::tetris::{Move, Rotation};
use crate::twenty48::Direction::{self, Down, Left, Right, Up};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Common(Common),
    Slide(Direction),
    Piece(Move),
    /// A move of one of two people at one keyboard. The player has its left half.
    Shared(Side, Move),
    Menu(Navigate),
    /// Deletes the selected game of the scores.
    Delete,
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
}

/// What can be done with a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterGame {
    Review,
    Replay,
    Share,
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
}

impl Scope {
    /// Whether one key could mean a command of both at once.
    pub fn overlaps(self, other: Self) -> bool {
        self == other || self == Self::Everywhere || other == Self::Everywhere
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
        }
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
            Self::Replay(control) => control != Playback::Play,
            Self::Slide(_) | Self::Menu(_) => true,
            Self::AfterGame(_) | Self::Delete => false,
        }
    }

    /// Whose piece it would move.
    pub fn side(self) -> Side {
        if let Self::Shared(side, _) = self { side } else { Side::Player }
    }

    pub fn scope(self) -> Scope {
        match self {
            Self::Common(_) => Scope::Everywhere,
            Self::Slide(_) => Scope::Twenty48,
            Self::Piece(_) => Scope::Tetris,
            Self::Shared(..) => Scope::TwoPlayers,
            Self::Menu(_) | Self::Delete => Scope::Menu,
            Self::Replay(_) => Scope::Replay,
            Self::AfterGame(_) => Scope::Result,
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

#[derive(Debug, PartialEq, Eq)]
pub struct Binding {
    pub command: Command,
    /// In the config file.
    pub name: &'static str,
    /// In help.
    pub label: &'static str,
    /// Separated by spaces.
    pub(super) default_keys: &'static str,
    /// It gives up even its last key to the player's own binding, which may be older than it is.
    pub(super) gives_way: bool,
}

impl Binding {
    /// The name with its table, such as `keys.tetris.hold`.
    pub(super) fn full_name(&self) -> String {
        format!("{}.{}", self.command.scope().table_path().join("."), self.name)
    }
}

const fn bind(
    command: Command,
    name: &'static str,
    label: &'static str,
    default_keys: &'static str,
) -> Binding {
    Binding { command, name, label, default_keys, gives_way: false }
}

/// A binding that the first release did not have.
const fn newer(
    command: Command,
    name: &'static str,
    label: &'static str,
    default_keys: &'static str,
) -> Binding {
    Binding { gives_way: true, ..bind(command, name, label, default_keys) }
}

#[rustfmt::skip]
pub static BINDINGS: [Binding; 74] = [
    bind(Command::Slide(Left),  "left",  "slide left",  "Left a h"),
    bind(Command::Slide(Right), "right", "slide right", "Right d l"),
    bind(Command::Slide(Up),    "up",    "slide up",    "Up w k"),
    bind(Command::Slide(Down),  "down",  "slide down",  "Down s j"),

    bind(Command::Piece(Move::Left),                      "left",          "move left",         "Left a h"),
    bind(Command::Piece(Move::Right),                     "right",         "move right",        "Right d l"),
    bind(Command::Piece(Move::SoftDrop),                  "soft_drop",     "soft drop",         "Down s j"),
    bind(Command::Piece(Move::HardDrop),                  "hard_drop",     "hard drop",         "Space"),
    bind(Command::Piece(Move::Rotate(Rotation::Clockwise)),     "clockwise",     "rotate CW",         "Up w k x"),
    bind(Command::Piece(Move::Rotate(Rotation::CounterClockwise)), "anticlockwise", "rotate CCW",        "z"),
    bind(Command::Piece(Move::Rotate(Rotation::Half)),          "half_turn",     "rotate 180",        "v"),
    bind(Command::Piece(Move::Hold),                      "hold",          "hold",              "c"),
    bind(Command::Piece(Move::LeftWall),                  "left_wall",     "to left wall",      "Home ,"),
    bind(Command::Piece(Move::RightWall),                 "right_wall",    "to right wall",     "End ."),
    bind(Command::Piece(Move::SonicDrop),                 "sonic_drop",    "sonic drop",        "PageDown f"),

    newer(Command::Shared(Side::Player, Move::Left),                                "p1_left",          "P1 left",       "a"),
    newer(Command::Shared(Side::Player, Move::Right),                               "p1_right",         "P1 right",      "d"),
    newer(Command::Shared(Side::Player, Move::SoftDrop),                            "p1_soft_drop",     "P1 soft drop",  "s"),
    newer(Command::Shared(Side::Player, Move::HardDrop),                            "p1_hard_drop",     "P1 hard drop",  "Space"),
    newer(Command::Shared(Side::Player, Move::Rotate(Rotation::Clockwise)),         "p1_clockwise",     "P1 rotate CW",  "w"),
    newer(Command::Shared(Side::Player, Move::Rotate(Rotation::CounterClockwise)),  "p1_anticlockwise", "P1 rotate CCW", "v"),
    newer(Command::Shared(Side::Player, Move::Rotate(Rotation::Half)),              "p1_half_turn",     "P1 rotate 180", "e"),
    newer(Command::Shared(Side::Player, Move::Hold),                                "p1_hold",          "P1 hold",       "f"),
    newer(Command::Shared(Side::Player, Move::LeftWall),                            "p1_left_wall",     "P1 left wall",  "z"),
    newer(Command::Shared(Side::Player, Move::RightWall),                           "p1_right_wall",    "P1 right wall", "c"),
    newer(Command::Shared(Side::Player, Move::SonicDrop),                           "p1_sonic_drop",    "P1 sonic drop", "x"),

    newer(Command::Shared(Side::Opponent, Move::Left),                              "p2_left",          "P2 left",       "Left"),
    newer(Command::Shared(Side::Opponent, Move::Right),                             "p2_right",         "P2 right",      "Right"),
    newer(Command::Shared(Side::Opponent, Move::SoftDrop),                          "p2_soft_drop",     "P2 soft drop",  "Down"),
    newer(Command::Shared(Side::Opponent, Move::HardDrop),                          "p2_hard_drop",     "P2 hard drop",  "/"),
    newer(Command::Shared(Side::Opponent, Move::Rotate(Rotation::Clockwise)),       "p2_clockwise",     "P2 rotate CW",  "Up"),
    newer(Command::Shared(Side::Opponent, Move::Rotate(Rotation::CounterClockwise)), "p2_anticlockwise", "P2 rotate CCW", "l"),
    newer(Command::Shared(Side::Opponent, Move::Rotate(Rotation::Half)),            "p2_half_turn",     "P2 rotate 180", "j"),
    newer(Command::Shared(Side::Opponent, Move::Hold),                              "p2_hold",          "P2 hold",       "k"),
    newer(Command::Shared(Side::Opponent, Move::LeftWall),                          "p2_left_wall",     "P2 left wall",  ", Home"),
    newer(Command::Shared(Side::Opponent, Move::RightWall),                         "p2_right_wall",    "P2 right wall", ". End"),
    newer(Command::Shared(Side::Opponent, Move::SonicDrop),                         "p2_sonic_drop",    "P2 sonic drop", "; PageDown"),

    bind(Command::Menu(Navigate::Up),    "up",    "up",              "Up w k"),
    bind(Command::Menu(Navigate::Down),  "down",  "down",            "Down s j"),
    bind(Command::Menu(Navigate::Left),  "left",  "left",            "Left a h"),
    bind(Command::Menu(Navigate::Right), "right", "right",           "Right d l"),

    bind(Command::Menu(Navigate::PageUp),   "page_up",   "page up",       "PageUp"),
    bind(Command::Menu(Navigate::PageDown), "page_down", "page down",     "PageDown"),
    bind(Command::Menu(Navigate::First),    "first",     "first row",     "Home ,"),
    bind(Command::Menu(Navigate::Last),     "last",      "last row",      "End ."),
    newer(Command::Delete,                  "delete",    "delete",        "x Delete"),

    bind(Command::Replay(Playback::Play),     "play",      "play or pause", "Space"),
    bind(Command::Replay(Playback::StepBack), "step_back", "step back",     "Left a h"),
    bind(Command::Replay(Playback::Step),     "step",      "step forward",  "Right d l"),
    bind(Command::Replay(Playback::SeekBack), "seek_back", "seek back",     "Up w k PageUp"),
    bind(Command::Replay(Playback::Seek),     "seek",      "seek forward",  "Down s j PageDown"),
    bind(Command::Replay(Playback::Start),    "start",     "to start",      "Home ,"),
    bind(Command::Replay(Playback::End),      "end",       "to end",        "End ."),

    newer(Command::Replay(Playback::PreviousMistake), "previous_mistake", "previous mistake", "["),
    newer(Command::Replay(Playback::NextMistake),     "next_mistake",     "next mistake",     "] n"),

    newer(Command::AfterGame(AfterGame::Review), "review", "review", "g"),
    newer(Command::AfterGame(AfterGame::Replay), "replay", "replay", "o"),
    newer(Command::AfterGame(AfterGame::Share),  "share",  "share",  "e"),

    bind(Command::Common(Common::Pause),    "pause",    "pause or back",  "p Esc"),
    bind(Command::Common(Common::Boss),     "boss",     "boss screen",    "Tab `"),
    bind(Command::Common(Common::NewGame),  "new_game", "new game",       "r"),
    bind(Command::Common(Common::Undo),     "undo",     "undo",           "u Backspace"),
    bind(Command::Common(Common::Redo),     "redo",     "redo",           "Ctrl-R"),
    bind(Command::Common(Common::Hint),     "hint",     "hint",           "i"),
    bind(Command::Common(Common::Bot),      "bot",      "bot on or off",  "b"),
    bind(Command::Common(Common::Faster),   "faster",   "faster",         "+ ="),
    bind(Command::Common(Common::Slower),   "slower",   "slower",         "-"),
    bind(Command::Common(Common::Theme),    "theme",    "next theme",     "t"),
    bind(Command::Common(Common::Launcher), "launcher", "menu",           "m"),
    bind(Command::Common(Common::Confirm),  "confirm",  "confirm",        "Enter y"),
    bind(Command::Common(Common::Help),     "help",     "help",           "? F1"),
    bind(Command::Common(Common::Repaint),  "repaint",  "repaint",        "Ctrl-L"),
    bind(Command::Common(Common::Suspend),  "suspend",  "suspend",        "Ctrl-Z"),
    bind(Command::Common(Common::Quit),     "quit",     "save and quit",  "q Ctrl-C"),
];
