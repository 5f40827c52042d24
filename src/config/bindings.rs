//! Each command's name, and its keys unless the player says otherwise.

use super::Command::{self, Menu, Piece, Replay, Slide};
use super::{AfterGame, Common, Navigate, Playback};
use crate::engine::Side;
use crate::tetris::{Move, Rotation};
use crate::twenty48::Direction;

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
    pub fn of(command: Command) -> Option<&'static Self> {
        BINDINGS.iter().find(|binding| binding.command == command)
    }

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

const fn p1(step: Move) -> Command {
    Command::Shared(Side::Player, step)
}

const fn p2(step: Move) -> Command {
    Command::Shared(Side::Opponent, step)
}

const CW: Move = Move::Rotate(Rotation::Clockwise);
const CCW: Move = Move::Rotate(Rotation::CounterClockwise);
const HALF: Move = Move::Rotate(Rotation::Half);

#[rustfmt::skip]
pub static BINDINGS: [Binding; 78] = [
    bind(Slide(Direction::Left),  "left",  "slide left",  "Left a h"),
    bind(Slide(Direction::Right), "right", "slide right", "Right d l"),
    bind(Slide(Direction::Up),    "up",    "slide up",    "Up w k"),
    bind(Slide(Direction::Down),  "down",  "slide down",  "Down s j"),

    bind(Piece(Move::Left),      "left",          "move left",     "Left a h"),
    bind(Piece(Move::Right),     "right",         "move right",    "Right d l"),
    bind(Piece(Move::SoftDrop),  "soft_drop",     "soft drop",     "Down s j"),
    bind(Piece(Move::HardDrop),  "hard_drop",     "hard drop",     "Space"),
    bind(Piece(CW),              "clockwise",     "rotate CW",     "Up w k x"),
    bind(Piece(CCW),             "anticlockwise", "rotate CCW",    "z"),
    bind(Piece(HALF),            "half_turn",     "rotate 180",    "v"),
    bind(Piece(Move::Hold),      "hold",          "hold",          "c"),
    bind(Piece(Move::LeftWall),  "left_wall",     "to left wall",  "Home ,"),
    bind(Piece(Move::RightWall), "right_wall",    "to right wall", "End ."),
    bind(Piece(Move::SonicDrop), "sonic_drop",    "sonic drop",    "PageDown f"),

    newer(p1(Move::Left),      "p1_left",          "P1 left",       "a"),
    newer(p1(Move::Right),     "p1_right",         "P1 right",      "d"),
    newer(p1(Move::SoftDrop),  "p1_soft_drop",     "P1 soft drop",  "s"),
    newer(p1(Move::HardDrop),  "p1_hard_drop",     "P1 hard drop",  "Space"),
    newer(p1(CW),              "p1_clockwise",     "P1 rotate CW",  "w"),
    newer(p1(CCW),             "p1_anticlockwise", "P1 rotate CCW", "v"),
    newer(p1(HALF),            "p1_half_turn",     "P1 rotate 180", "e"),
    newer(p1(Move::Hold),      "p1_hold",          "P1 hold",       "f"),
    newer(p1(Move::LeftWall),  "p1_left_wall",     "P1 left wall",  "z"),
    newer(p1(Move::RightWall), "p1_right_wall",    "P1 right wall", "c"),
    newer(p1(Move::SonicDrop), "p1_sonic_drop",    "P1 sonic drop", "x"),

    newer(p2(Move::Left),      "p2_left",          "P2 left",       "Left"),
    newer(p2(Move::Right),     "p2_right",         "P2 right",      "Right"),
    newer(p2(Move::SoftDrop),  "p2_soft_drop",     "P2 soft drop",  "Down"),
    newer(p2(Move::HardDrop),  "p2_hard_drop",     "P2 hard drop",  "/"),
    newer(p2(CW),              "p2_clockwise",     "P2 rotate CW",  "Up"),
    newer(p2(CCW),             "p2_anticlockwise", "P2 rotate CCW", "l"),
    newer(p2(HALF),            "p2_half_turn",     "P2 rotate 180", "j"),
    newer(p2(Move::Hold),      "p2_hold",          "P2 hold",       "k"),
    newer(p2(Move::LeftWall),  "p2_left_wall",     "P2 left wall",  ", Home"),
    newer(p2(Move::RightWall), "p2_right_wall",    "P2 right wall", ". End"),
    newer(p2(Move::SonicDrop), "p2_sonic_drop",    "P2 sonic drop", "; PageDown"),

    bind(Menu(Navigate::Up),       "up",        "up",        "Up w k"),
    bind(Menu(Navigate::Down),     "down",      "down",      "Down s j"),
    bind(Menu(Navigate::Left),     "left",      "left",      "Left a h"),
    bind(Menu(Navigate::Right),    "right",     "right",     "Right d l"),
    bind(Menu(Navigate::PageUp),   "page_up",   "page up",   "PageUp"),
    bind(Menu(Navigate::PageDown), "page_down", "page down", "PageDown"),
    bind(Menu(Navigate::First),    "first",     "first row", "Home ,"),
    bind(Menu(Navigate::Last),     "last",      "last row",  "End ."),
    newer(Command::Delete,         "delete",    "delete",    "x Delete"),
    newer(Command::Chart,          "chart",     "chart",     "c"),

    bind(Replay(Playback::Play),             "play",             "play or pause",    "Space"),
    bind(Replay(Playback::StepBack),         "step_back",        "step back",        "Left a h"),
    bind(Replay(Playback::Step),             "step",             "step forward",     "Right d l"),
    bind(Replay(Playback::SeekBack),         "seek_back",        "seek back",        "Up w k PageUp"),
    bind(Replay(Playback::Seek),             "seek",             "seek forward",     "Down s j PageDown"),
    bind(Replay(Playback::Start),            "start",            "to start",         "Home ,"),
    bind(Replay(Playback::End),              "end",              "to end",           "End ."),
    newer(Replay(Playback::PreviousMistake), "previous_mistake", "previous mistake", "["),
    newer(Replay(Playback::NextMistake),     "next_mistake",     "next mistake",     "] n"),
    newer(Replay(Playback::Swap),            "swap",             "swap sides",       "x"),

    newer(Command::AfterGame(AfterGame::Review), "review", "review", "g"),
    newer(Command::AfterGame(AfterGame::Replay), "replay", "replay", "o"),
    newer(Command::AfterGame(AfterGame::Share),  "share",  "share",  "e"),
    newer(Command::AfterGame(AfterGame::Drill),  "drill",  "drill",  "f"),

    newer(Command::Decline, "decline", "say no", "n"),

    bind(Command::Common(Common::Pause),    "pause",    "pause or back", "p Esc"),
    bind(Command::Common(Common::Boss),     "boss",     "boss screen",   "Tab `"),
    bind(Command::Common(Common::NewGame),  "new_game", "new game",      "r"),
    bind(Command::Common(Common::Undo),     "undo",     "undo",          "u Backspace"),
    bind(Command::Common(Common::Redo),     "redo",     "redo",          "Ctrl-R"),
    bind(Command::Common(Common::Hint),     "hint",     "hint",          "i"),
    bind(Command::Common(Common::Bot),      "bot",      "bot on or off", "b"),
    bind(Command::Common(Common::Faster),   "faster",   "faster",        "+ ="),
    bind(Command::Common(Common::Slower),   "slower",   "slower",        "-"),
    bind(Command::Common(Common::Theme),    "theme",    "next theme",    "t"),
    bind(Command::Common(Common::Launcher), "launcher", "menu",          "m"),
    bind(Command::Common(Common::Confirm),  "confirm",  "confirm",       "Enter y"),
    bind(Command::Common(Common::Help),     "help",     "help",          "? F1"),
    bind(Command::Common(Common::Repaint),  "repaint",  "repaint",       "Ctrl-L"),
    bind(Command::Common(Common::Suspend),  "suspend",  "suspend",       "Ctrl-Z"),
    bind(Command::Common(Common::Quit),     "quit",     "save and quit", "q Ctrl-C"),
];
