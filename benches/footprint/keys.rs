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
/// A guard against growth, for a plain release build. Nobody feels a megabyte less.
const MOST_MEGABYTES: f64 = 7.0;
/// A key that has changed nothing by then is a push against a wall, and is not counted.
const PATIENCE: Duration = Duration::from_millis(200);

const ROUNDS: usize = 120;

/// A way of playing.
#[derive(Clone, Copy)]
struct Script {
    keys: [&'static str; 4],
    keys_a_game: usize,
    /// How long a key's output may go on.
    aftermath: Duration,
}

const PUSHES: Script = Script {
    keys: [LEFT, DOWN, RIGHT, UP],
    // Debian's 2048 exits at game over, which these keys hardly ever reach so soon.
    keys_a_game: 60,
    // Debian's 2048 draws the new tile 150 ms after the push.
    aftermath: Duration::from_millis(200),
};
const SHIFTS: Script = Script {
    keys: [LEFT, LEFT, RIGHT, RIGHT],
    // Pieces differ in cost, so there are many games, and each ends before its first piece lands.
    keys_a_game: 8,
    aftermath: Duration::from_millis(25),
};

struct Player {
    program: Program,
    script: Script,
    most_bytes: Option<f64>,
    game: Option<(Pane, TempDir)>,
    delays: Vec<Duration>,
    bytes: Vec<f64>,
    megabytes: f64,
}

impl Player {
    fn new(program: &Program, script: Script, most_bytes: Option<f64>) -> Self {
        let (game, delays, bytes, megabytes) = Default::default();
        Self { program: program.clone(), script, most_bytes, game, delays, bytes, megabytes }
    }

    fn play(&mut self, round: usize) -> Result<()> {
        let Script { keys, keys_a_game, aftermath } = self.script;
        let Some((pane, _)) = self.game.as_mut() else { return self.begin() };
        pane.watch(Duration::ZERO)?;
        let bytes_before = pane.bytes_shown;
        if let Some(delay) = pane.try_press(keys[round % keys.len()], PATIENCE)? {
            pane.watch(aftermath)?;
            self.delays.push(delay);
            self.bytes.push((pane.bytes_shown - bytes_before) as f64);
        }
        self.megabytes = self.megabytes.max(usage::peak_megabytes(pane.process_id()?)?);
        if round.is_multiple_of(keys_a_game) { self.begin() } else { Ok(()) }
    }

    fn begin(&mut self) -> Result<()> {
        let home = tempdir()?;
        self.game = Some((Pane::playing(&self.program, home.path())?, home));
        Ok(())
    }
}

pub fn report(programs: &Programs) -> Result<()> {
    let mut players = players(programs);
    // A key each in turn, so that the machine's load falls on all alike.
    for round in 0..=ROUNDS {
        players.iter_mut().try_for_each(|player| player.play(round))?;
    }

    let yardstick = programs.vitetris.as_ref().map(|peer| peer.name);
    let yardstick = players.iter().find(|player| Some(player.program.name) == yardstick);
    let longest = yardstick.map(|player| TIMES_VITETRIS * median_millis(&player.delays));
    print_head(&["Program", "Key to output", "Bytes a key", "Peak memory"]);
    for Player { program, most_bytes, delays, bytes, megabytes, .. } in players {
        let cells = [
            Unit::Milliseconds
                .judged(median_millis(&delays), longest.filter(|_| program.is_ours())),
            Unit::Bytes.judged(median(bytes), most_bytes),
            Unit::Megabytes.judged(megabytes, program.is_ours().then_some(MOST_MEGABYTES)),
        ];
        print_row(program.name, &cells);
    }
    Ok(())
}

fn players(programs: &Programs) -> Vec<Player> {
    let still = Program {
        name: "blockgames 2048 --no-animation",
        arguments: &["2048", "--no-animation"],
        ..programs.twenty48.clone()
    };
    let entries = [
        (programs.debian_2048.as_ref(), PUSHES, None),
        (programs.vitetris.as_ref(), SHIFTS, None),
        (programs.tetro_tui.as_ref(), SHIFTS, None),
        (Some(&programs.twenty48), PUSHES, Some(8000.0)),
        (Some(&still), PUSHES, Some(1400.0)),
        (Some(&programs.tetris), SHIFTS, Some(200.0)),
    ];
    let player = |(program, script, most_bytes): (Option<_>, _, _)| {
        Some(Player::new(program?, script, most_bytes))
    };
    entries.into_iter().filter_map(player).collect()
}
