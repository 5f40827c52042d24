//! Wake-ups and output while nobody touches a key.

use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::Result;
use tempfile::{TempDir, tempdir};

use crate::pane::Pane;
use crate::programs::{Program, Programs};
use crate::table::{Unit, print_head, print_row};
use crate::usage;

/// Long enough for the last frame that a key asked for.
const SETTLING: Duration = Duration::from_millis(500);
/// It ends before the first piece lands.
const WINDOW: Duration = Duration::from_secs(10);

/// Wake-ups and bytes a second.
type Limits = Option<[f64; 2]>;

const NOTHING: Limits = Some([0.0, 0.0]);
/// For a screen that keeps a look out for hosts.
const LOOKING: Limits = Some([3.0, 0.0]);
const LEVEL_ONE: Limits = Some([3.0, 300.0]);

struct Subject {
    name: String,
    limits: Limits,
    pane: Pane,
    _home: TempDir,
}

impl Subject {
    fn start(program: &Program, state: &str, key: Option<&str>, limits: Limits) -> Result<Self> {
        let home = tempdir()?;
        let mut pane = Pane::playing(program, home.path())?;
        if let Some(key) = key {
            pane.press(key)?;
        }
        Ok(Self { name: format!("{}{state}", program.name), limits, pane, _home: home })
    }

    /// Wake-ups and bytes so far.
    fn totals(&mut self) -> Result<[f64; 2]> {
        self.pane.watch(Duration::ZERO)?;
        Ok([usage::wake_ups(self.pane.process_id()?)? as f64, self.pane.bytes_shown as f64])
    }
}

pub fn report(programs: &Programs) -> Result<()> {
    let peers = programs.peers().map(|peer| Subject::start(peer, "", None, None));
    let mut subjects = peers.collect::<Result<Vec<_>>>()?;
    let waiting = |name, arguments| Program::ours(name, arguments, "quit");
    subjects.extend([
        Subject::start(&programs.twenty48, "", None, NOTHING)?,
        Subject::start(&programs.tetris, ", level 1", None, LEVEL_ONE)?,
        Subject::start(&programs.tetris, ", paused", Some("p"), NOTHING)?,
        Subject::start(&programs.tetris, ", boss screen", Some("\t"), NOTHING)?,
        Subject::start(
            &waiting("blockgames tetris --host", &["tetris", "--host"]),
            "",
            None,
            NOTHING,
        )?,
        Subject::start(&waiting("blockgames join --wait", &["join", "--wait"]), "", None, LOOKING)?,
        Subject::start(&waiting("blockgames, at the launcher", &[]), "", None, LOOKING)?,
    ]);
    sleep(SETTLING);
    let began = Instant::now();
    let before = subjects.iter_mut().map(Subject::totals).collect::<Result<Vec<_>>>()?;
    sleep(WINDOW);
    let seconds = began.elapsed().as_secs_f64();
    let after = subjects.iter_mut().map(Subject::totals).collect::<Result<Vec<_>>>()?;

    print_head(&["Hands off", "Wake-ups", "Output"]);
    for ((subject, before), after) in subjects.iter().zip(before).zip(after) {
        let cell = |index: usize, unit: Unit| {
            let limit = subject.limits.map(|limits| limits[index]);
            unit.judged((after[index] - before[index]) / seconds, limit)
        };
        print_row(&subject.name, &[cell(0, Unit::PerSecond), cell(1, Unit::BytesPerSecond)]);
    }
    Ok(())
}
