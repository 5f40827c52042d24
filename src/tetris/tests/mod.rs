//! The rules of Tetris, tested by playing them.
//!
//! A script is actions as a record spells them: `L` `R` shift, `[` `]` go to a wall, `C` `A` `V`
//! turn clockwise, anticlockwise and half, `D` is a soft drop, `F` a drop without locking, `X` a
//! hard drop, `H` hold, `{` `}` start and stop hovering, `@` marks the opponent's moves, and a
//! number waits that many milliseconds. A board is its rows, top first. In both, `word*3` stands
//! for the word three times.

mod classic;
mod finesse;
mod garbage;
mod gravity;
mod locking;
mod modes;
mod movement;
mod properties;
mod queue;
mod remote;
mod rotation;
mod scoring;
mod spins;
mod text;
mod training;

use super::{Event, Kind, Lock, Mode, Move, Piece, Setup, Tetris, VISIBLE, WIDTH, Well};
use crate::engine::text::by_name;
use crate::engine::{Action, Fields, Finish, Game, Input, Outcome, Rules, Setup as _, Side};

const SEED: u64 = 42;

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split_whitespace().flat_map(|word| {
        let (word, times) = word.split_once('*').unwrap_or((word, "1"));
        std::iter::repeat_n(word, times.parse().unwrap())
    })
}

fn well(board: &str) -> Well {
    words(board).collect::<Vec<_>>().join("/").parse().unwrap()
}

/// Reads settings such as `mode=zen level=5`.
fn fields(settings: &str) -> Fields {
    settings.split_whitespace().map(|pair| pair.split_once('=').unwrap()).collect()
}

/// The standard setup, except for these settings.
fn setup(settings: &str) -> Setup {
    let chosen = fields(settings);
    let mode = chosen.clone().take("mode", by_name).unwrap().unwrap_or_default();
    let standard = Setup::standard(mode).to_fields();
    Setup::from_fields(standard.iter().chain(chosen.iter()).collect()).unwrap()
}

fn setup_on(settings: &str, board: &str) -> Setup {
    Setup { board: Some(well(board)), ..setup(settings) }
}

fn start(settings: &str) -> Game<Tetris> {
    Game::<Tetris>::new(&setup(settings), SEED)
}

fn start_on(settings: &str, board: &str) -> Game<Tetris> {
    Game::<Tetris>::new(&setup_on(settings, board), SEED)
}

/// Returns the greatest outcome of the script's actions.
fn play(game: &mut Game<Tetris>, script: &str) -> Outcome {
    let outcomes = words(script).map(|word| game.apply(word.parse().unwrap()));
    outcomes.max().unwrap_or(Outcome::Ignored)
}

/// Plays the script, and returns what the player's field reported.
fn events(game: &mut Game<Tetris>, script: &str) -> Vec<Event> {
    let mut events = Vec::new();
    for word in words(script) {
        game.play(word.parse().unwrap(), &mut |side, event| {
            events.extend((side == Side::Player).then_some(event));
        });
    }
    events
}

/// Plays a script that locks one piece.
fn lock(game: &mut Game<Tetris>, script: &str) -> Lock {
    match events(game, script)[..] {
        [Event::Locked(lock)] => lock,
        ref others => panic!("{others:?}"),
    }
}

fn has_topped_out(field: &Tetris) -> bool {
    matches!(field.finish(), Some(Finish::Failed { .. }))
}

fn press_all(field: &mut Tetris, script: &str) {
    for word in words(script) {
        field.play(Input::Press(word.parse().unwrap()), &mut |_| {});
    }
}

/// A copy of the game with the script played.
fn after(game: &Game<Tetris>, script: &str) -> Game<Tetris> {
    let mut game = game.clone();
    play(&mut game, script);
    game
}

/// Plays the script and locks the piece below. Returns the points of the lock without the drop's.
fn place(game: &mut Game<Tetris>, script: &str) -> u64 {
    play(game, script);
    play(game, "F");
    let before = game.player().score();
    play(game, "X");
    skip_entry_delay(game);
    game.player().score() - before
}

fn skip_entry_delay(game: &mut Game<Tetris>) {
    if let (None, Some(millis)) = (game.player().piece(), game.until_change()) {
        game.apply(Action::wait(millis));
    }
}

/// A game that deals enough O pieces for [`clear_lines`].
fn start_with_squares(settings: &str) -> Game<Tetris> {
    start(&format!("{settings} queue={}", "O".repeat(1000)))
}

/// Clears an even number of lines, with five O pieces side by side for every two.
/// Returns the points of the last lock.
fn clear_lines(game: &mut Game<Tetris>, lines: usize) -> u64 {
    let scripts = ["[", "L L", "", "R R", "]"].repeat(lines / 2);
    scripts.into_iter().fold(0, |_, script| place(game, script))
}

/// The script, ending in a hard drop, that leaves the tidiest stack.
fn tidy_script(field: &Tetris) -> String {
    let scripts = (0..4).flat_map(|turns| (0..WIDTH).map(move |x| format!("C*{turns} [ R*{x} X")));
    let outcome = |script: &String| {
        let mut field = field.clone();
        press_all(&mut field, script);
        untidiness(field.well())
    };
    scripts.min_by_key(outcome).unwrap()
}

/// Grows with the height of blocks, with upright edges, and above all with overhangs.
fn untidiness(well: &Well) -> u32 {
    let cost = |x, y: i8| {
        let filled = well.is_filled(x, y);
        let is_edge = filled != well.is_filled(x - 1, y);
        let overhangs = filled && !well.is_filled(x, y - 1);
        u32::from(filled) * y as u32 + 3 * u32::from(is_edge) + 20 * u32::from(overhangs)
    };
    (0..=WIDTH as i8).flat_map(|x| (0..VISIBLE as i8).map(move |y| cost(x, y))).sum()
}

fn piece(game: &Game<Tetris>) -> Piece {
    game.player().piece().expect("a piece is in play")
}

fn origin(game: &Game<Tetris>) -> (i8, i8) {
    (piece(game).x, piece(game).y)
}

fn locked(game: &Game<Tetris>) -> u64 {
    game.player().stats().pieces
}

fn letters(kinds: &[Kind]) -> String {
    kinds.iter().map(|kind| kind.letter()).collect()
}

/// The hole in each garbage row, oldest first.
fn holes(field: &Tetris) -> Vec<usize> {
    let hole = |y| field.well().row_text(y as usize).find('.').unwrap();
    (0..field.garbage_in_well()).rev().map(hole).collect()
}

#[track_caller]
fn assert_well(game: &Game<Tetris>, board: &str) {
    assert_eq!(game.player().well().to_string(), well(board).to_string());
}

/// Checks that each action of the script is refused and changes nothing.
#[track_caller]
fn assert_ignored(game: &Game<Tetris>, script: &str) {
    for word in words(script) {
        let mut tried = game.clone();
        assert_eq!(play(&mut tried, word), Outcome::Ignored, "{word}");
        assert_eq!(&tried, game, "{word}");
    }
}

/// Checks that the piece locks by itself after exactly this long.
#[track_caller]
fn assert_locks_after(game: &Game<Tetris>, millis: u32) {
    let locks = |millis: u32| locked(&after(game, &millis.to_string())) - locked(game);
    assert_eq!([locks(millis - 1), locks(millis)], [0, 1]);
}
