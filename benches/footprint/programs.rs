//! The programs that are measured, and how to tell that each has started.

use std::env;
use std::path::{self, PathBuf};

/// The build that `BLOCKGAMES` names, or else the one that Cargo has just made.
pub fn binary() -> PathBuf {
    let named = env::var_os("BLOCKGAMES").and_then(|name| path::absolute(name).ok());
    named.unwrap_or_else(|| env!("CARGO_BIN_EXE_blockgames").into())
}

#[derive(Clone)]
pub struct Program {
    pub name: &'static str,
    pub path: PathBuf,
    pub arguments: &'static [&'static str],
    /// Text that is on the screen once the first frame is drawn.
    pub first_words: &'static str,
    /// The keys that lead from the first frame to a game, each with text that it brings up.
    pub way_in: &'static [(&'static str, &'static str)],
    /// Columns at the left where a clock runs, so that a change there is no answer to a key.
    pub clock_columns: u16,
}

pub struct Programs {
    pub twenty48: Program,
    pub tetris: Program,
    pub debian_2048: Option<Program>,
    pub vitetris: Option<Program>,
    pub tetro_tui: Option<Program>,
}

impl Program {
    pub fn ours(
        name: &'static str,
        arguments: &'static [&'static str],
        first_words: &'static str,
    ) -> Self {
        Self { name, path: binary(), arguments, first_words, way_in: &[], clock_columns: 0 }
    }

    pub fn is_ours(&self) -> bool {
        self.path == binary()
    }

    fn peer(name: &'static str, file: &str, first_words: &'static str) -> Option<Self> {
        let search_path = env::var_os("PATH").unwrap_or_default();
        let folders = env::split_paths(&search_path).chain(["/usr/games".into()]);
        let Some(path) = folders.map(|folder| folder.join(file)).find(|path| path.is_file()) else {
            eprintln!("{name} is not installed, and is left out");
            return None;
        };
        Some(Self { name, path, arguments: &[], first_words, way_in: &[], clock_columns: 0 })
    }
}

impl Programs {
    pub fn find() -> Self {
        Self {
            twenty48: Program::ours("blockgames 2048", &["2048"], "quit"),
            tetris: Program::ours("blockgames tetris", &["tetris"], "quit"),
            debian_2048: Program::peer("Debian's 2048", "2048", "or q"),
            vitetris: Program::peer("vitetris", "vitetris", "PRESS KEY").map(|program| Program {
                arguments: &["-nomenu"],
                way_in: &[(" ", "Sum 0001")],
                ..program
            }),
            tetro_tui: Program::peer("tetro-tui", "tetro-tui", "Quit").map(|program| Program {
                way_in: &[("\r", "Custom"), ("\r", "Lines")],
                clock_columns: 34,
                ..program
            }),
        }
    }

    pub fn peers(&self) -> impl Iterator<Item = &Program> {
        [&self.debian_2048, &self.vitetris, &self.tetro_tui].into_iter().flatten()
    }
}
