//! What a key costs in time and bytes, and the memory that play takes.

use std::time::Duration;

use anyhow::Result;
use tempfile::{TempDir, tempdir};

use crate::pane::Pane;
use crate::programs::{Program, Programs};
use crate::table::{Unit, median, median_millis, print_head, print_row};
use crate::usage;

pub const LEFT: &str = "\x1b[D";
pub const RIGHT: &str = "\x1b[C";
pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";

const TIMES_VITETRIS: f64 = 3.0;
const MOST_MEGABYTES: f64 = 4.4;
/// A key that has changed nothing by then is a push against a wall, and is not counted.
const PATIENCE: Duration = Duration::from_millis(200);

/// A way of playing.
struct Script {
    keys: &'static [&'static str],
    presses: usize,
    /// How long a key's output may go on.
    aftermath: Duration,
}

/// Debian's 2048 draws the new tile 150 ms after the push.
const PUSHES: Script =
    Script { keys: &[LEFT, DOWN, RIGHT, UP], presses: 60, aftermath: Duration::from_millis(200) };
/// Few enough to end before the first piece lands.
const SHIFTS: Script =
    Script { keys: &[LEFT, LEFT, RIGHT, RIGHT], presses: 12, aftermath: Duration::from_millis(25) };
/// Each game of Tetris begins with another piece, and pieces differ in cost.
const TETRIS_GAMES: usize = 11;

struct Player {
    program: Program,
    most_bytes: Option<f64>,
    delays: Vec<Duration>,
    bytes: Vec<f64>,
    megabytes: f64,
}

impl Player {
    fn new(program: &Program, most_bytes: Option<f64>) -> Self {
        let program = program.clone();
        Self { program, most_bytes, delays: Vec::new(), bytes: Vec::new(), megabytes: 0.0 }
    }

    fn press(&mut self, key: &str, aftermath: Duration, pane: &mut Pane) -> Result<()> {
        pane.watch(Duration::ZERO)?;
        let bytes_before = pane.bytes_shown;
        if let Some(delay) = pane.try_press(key, PATIENCE)? {
            pane.watch(aftermath)?;
            self.delays.push(delay);
            self.bytes.push((pane.bytes_shown - bytes_before) as f64);
        }
        self.megabytes = self.megabytes.max(usage::peak_megabytes(pane.process_id()?)?);
        Ok(())
    }
}

pub fn report(programs: &Programs) -> Result<()> {
    let peer = |program: &Option<Program>| program.as_ref().map(|peer| Player::new(peer, None));
    let still = Program {
        name: "blockgames 2048 --no-animation",
        arguments: &["2048", "--no-animation"],
        ..programs.twenty48.clone()
    };
    let mut pushers = Vec::from_iter(peer(&programs.debian_2048));
    pushers.push(Player::new(&programs.twenty48, Some(8000.0)));
    pushers.push(Player::new(&still, Some(1400.0)));
    play(&mut pushers, &PUSHES)?;

    let mut shifters = Vec::from_iter(peer(&programs.vitetris));
    shifters.extend(peer(&programs.tetro_tui));
    shifters.push(Player::new(&programs.tetris, Some(200.0)));
    for _ in 0..TETRIS_GAMES {
        play(&mut shifters, &SHIFTS)?;
    }

    let vitetris = programs.vitetris.as_ref().map(|_| &shifters[0]);
    let longest = vitetris.map(|vitetris| TIMES_VITETRIS * median_millis(&vitetris.delays));
    print_head(&["Program", "Key to output", "Bytes a key", "Peak memory"]);
    for player in pushers.iter().chain(&shifters) {
        let is_ours = player.program.is_ours();
        let cells = [
            Unit::Milliseconds.judged(median_millis(&player.delays), longest.filter(|_| is_ours)),
            Unit::Bytes.judged(median(player.bytes.iter().copied()), player.most_bytes),
            Unit::Megabytes.judged(player.megabytes, is_ours.then_some(MOST_MEGABYTES)),
        ];
        print_row(player.program.name, &cells);
    }
    Ok(())
}

/// One game each, a key at a time in turn, so that the machine's load falls on all alike.
fn play(players: &mut [Player], script: &Script) -> Result<()> {
    let mut games: Vec<(Pane, TempDir)> = Vec::new();
    for player in players.iter() {
        let home = tempdir()?;
        games.push((Pane::playing(&player.program, home.path())?, home));
    }
    for key in script.keys.iter().cycle().take(script.presses) {
        for (player, (pane, _)) in players.iter_mut().zip(&mut games) {
            player.press(key, script.aftermath, pane)?;
        }
    }
    Ok(())
}
