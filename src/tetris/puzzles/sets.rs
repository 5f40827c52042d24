//! The sets of puzzles, read from the files in `sets/` when they are first needed.

use std::collections::BTreeSet;
use std::error::Error;
use std::sync::OnceLock;

use strum::VariantArray;
use toml_edit::{DocumentMut, Item};

use super::{Puzzle, endless};
use crate::tetris::PuzzleName;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Set {
    TSpins,
    PerfectClears,
    Digging,
    Openers,
    Endless,
}

impl Set {
    pub fn title(self) -> &'static str {
        match self {
            Self::TSpins => "T-spins",
            Self::PerfectClears => "Perfect clears",
            Self::Digging => "Digging out",
            Self::Openers => "Openers",
            Self::Endless => "Endless",
        }
    }

    /// The set that holds a puzzle. A name that no other has belongs with the endless ones.
    pub fn of(name: &PuzzleName) -> Self {
        let holds_it = |set: &Self| set.puzzles().iter().any(|puzzle| puzzle.name == *name);
        Self::VARIANTS.iter().copied().find(holds_it).unwrap_or(Self::Endless)
    }

    /// Easiest first. The endless problems go as far as the first that is not solved.
    pub fn names(self, solved: &BTreeSet<PuzzleName>) -> Vec<PuzzleName> {
        if self == Self::Endless {
            let done = (1..).take_while(|&number| solved.contains(&endless::name(number))).count();
            return (1..).map(endless::name).take(done + 1).collect();
        }
        self.puzzles().iter().map(|puzzle| puzzle.name.clone()).collect()
    }

    /// How many puzzles are solved, and how many there are. An endless one counts once it is solved.
    pub fn progress(solved: &BTreeSet<PuzzleName>) -> (usize, usize) {
        let endless = solved.iter().filter_map(endless::number_of).count();
        let others = Self::all_puzzles().filter(|puzzle| solved.contains(&puzzle.name)).count();
        (endless + others, endless + Self::all_puzzles().count())
    }

    /// Those that are kept as data.
    pub(super) fn puzzles(self) -> &'static [Puzzle] {
        static SETS: [OnceLock<Vec<Puzzle>>; Set::VARIANTS.len()] = [const { OnceLock::new() }; _];
        SETS[self as usize].get_or_init(|| read(self.file()).expect("the tests read every set"))
    }

    pub(super) fn all_puzzles() -> impl Iterator<Item = &'static Puzzle> {
        Self::VARIANTS.iter().flat_map(|set| set.puzzles())
    }

    fn file(self) -> &'static str {
        match self {
            Self::TSpins => include_str!("sets/t-spins.toml"),
            Self::PerfectClears => include_str!("sets/perfect-clears.toml"),
            Self::Digging => include_str!("sets/digging.toml"),
            Self::Openers => include_str!("sets/openers.toml"),
            Self::Endless => "",
        }
    }
}

fn read(file: &str) -> Result<Vec<Puzzle>, Box<dyn Error>> {
    let document: DocumentMut = file.parse()?;
    let puzzle = |(name, table)| {
        read_puzzle(name, table).map_err(|cause| format!("puzzle {name}: {cause}").into())
    };
    document.iter().map(puzzle).collect()
}

fn read_puzzle(name: &str, table: &Item) -> Result<Puzzle, Box<dyn Error>> {
    let optional = |field| table.get(field).and_then(Item::as_str);
    let required = |field| optional(field).ok_or_else(|| format!("it has no {field}"));
    let step = |word: &str| word.parse().map_err(|_| format!("{word} is not a move"));
    let shaped = table.get("shape").and_then(Item::as_integer).unwrap_or(0).try_into()?;
    let mut puzzle = Puzzle {
        name: name.parse()?,
        task: required("goal")?.parse()?,
        board: optional("board").map(str::parse).transpose()?.unwrap_or_default(),
        queue: required("queue")?.parse()?,
        tip: required("tip")?.into(),
        solution: required("solution")?.split_whitespace().map(step).collect::<Result<_, _>>()?,
        shape: Vec::new(),
    };
    puzzle.shape = puzzle.solution_locks().take(shaped).map(|it| it.lock.piece).collect();
    Ok(puzzle)
}
