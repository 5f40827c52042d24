//! A game as text: a header, then actions appended as they happen. See `docs/formats.md`.
//!
//! Reading a record plays nothing, so it takes time in proportion to its size, whatever it holds.

use std::fmt;
use std::str::FromStr;

use super::lines::{Line, Lines, is_line_end};
use super::{Action, ActionOf, Game, Header, HeaderError, Rules, Timeline};

pub const MAX_BYTES: usize = 16 << 20;
pub const MAX_MILLIS: u64 = 100 * 60 * 60 * 1000;
/// Mail may break a much longer line, and damage to a line costs all of it.
const ACTIONS_PER_LINE: usize = 64;

#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    #[error("it is not a blockgames record: its first line is not 'blockgames record 1'")]
    NotARecord,
    #[error("it is empty")]
    Empty,
    #[error("it is not UTF-8 text; if it is a record, save it as UTF-8")]
    NotUtf8,
    #[error("it comes from a newer version of blockgames; upgrade to open it")]
    Newer,
    #[error("its header is damaged: {0}")]
    Header(#[from] HeaderError),
    #[error("it is larger than the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("it holds more than the limit of {} hours of play", MAX_MILLIS / 3_600_000)]
    TooLong,
}

/// Why reading stopped before the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The last line was cut short as it was written.
    Torn,
    Damaged {
        line: usize,
    },
}

/// A word of a record that is not an action. The closing bracket shows that it is whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Back by this many actions.
    Undo(usize),
    Redo(usize),
    /// The first help came at this score.
    Help(u64),
    /// The opponent left the match unfinished.
    Deserted,
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Undo(actions) => write!(f, "undo({actions})"),
            Self::Redo(actions) => write!(f, "redo({actions})"),
            Self::Help(score) => write!(f, "help({score})"),
            Self::Deserted => f.write_str("deserted()"),
        }
    }
}

impl FromStr for Mark {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        let (name, number) =
            word.strip_suffix(')').and_then(|word| word.split_once('(')).ok_or(())?;
        let mark = match name.to_ascii_lowercase().as_str() {
            "undo" => number.parse().map(Self::Undo),
            "redo" => number.parse().map(Self::Redo),
            "help" => number.parse().map(Self::Help),
            "deserted" if number.is_empty() => Ok(Self::Deserted),
            _ => return Err(()),
        };
        mark.map_err(drop)
    }
}

#[derive(Clone, Debug)]
pub struct Record<G: Rules> {
    pub header: Header,
    pub setup: G::Setup,
    /// The line of play, with any undone actions that could be redone.
    pub actions: Vec<ActionOf<G>>,
    /// How many of the actions are in force.
    pub position: usize,
    pub score_before_help: Option<u64>,
    pub is_deserted: bool,
    /// All the time in the record, undone or not.
    pub millis: u64,
    /// How many bytes were read before any flaw.
    pub sound_bytes: usize,
    pub flaw: Option<Flaw>,
}

impl<G: Rules> Record<G> {
    /// A record with no action in it yet.
    pub fn new(header: Header, setup: G::Setup) -> Self {
        Self {
            header,
            setup,
            actions: Vec::new(),
            position: 0,
            score_before_help: None,
            is_deserted: false,
            millis: 0,
            sound_bytes: 0,
            flaw: None,
        }
    }

    /// The actions in force.
    pub fn played(&self) -> &[ActionOf<G>] {
        &self.actions[..self.position]
    }

    /// The same game, played with these actions instead.
    pub fn with_actions(self, actions: Vec<ActionOf<G>>) -> Self {
        Self { position: actions.len(), actions, ..self }
    }

    /// Reads as far as the first flaw.
    pub fn parse(bytes: &[u8]) -> Result<Self, RecordError> {
        if bytes.len() > MAX_BYTES {
            return Err(RecordError::TooLarge);
        }
        let mut lines = Lines::new(bytes);
        let header = Header::read(&mut lines)?;
        let setup = header.setup_of::<G>()?;
        let mut record = Self { sound_bytes: bytes.len(), ..Self::new(header, setup) };
        let mut scratch = Vec::new();
        let mut is_sound =
            |line: &Line| line.text.and_then(|text| record.read_line(text, &mut scratch)).is_some();
        if let Some(Line { number, start, end, .. }) = lines.find(|line| !is_sound(line)) {
            let is_whole = bytes[..end].last().is_some_and(is_line_end);
            record.flaw = Some(if is_whole { Flaw::Damaged { line: number } } else { Flaw::Torn });
            record.sound_bytes = start;
        }
        if record.millis > MAX_MILLIS { Err(RecordError::TooLong) } else { Ok(record) }
    }

    /// The game before its first action, under the rules that it was played by.
    pub fn first_position(&self) -> Game<G> {
        Game::under_rules(self.header.rules, &self.setup, self.header.seed)
    }

    /// Plays the record.
    pub fn timeline(&self) -> Timeline<G> {
        let mut timeline = Timeline::new(self.first_position(), &self.actions);
        timeline.seek(self.position);
        timeline
    }

    /// Takes in a whole line, or none of it.
    fn read_line(&mut self, text: &str, actions: &mut Vec<ActionOf<G>>) -> Option<()> {
        if let Ok(mark) = text.parse() {
            return self.read_mark(mark);
        }
        actions.clear();
        for word in text.split_whitespace() {
            actions.push(Action::read::<G>(word)?);
        }
        self.millis += actions.iter().map(|action| u64::from(action.millis())).sum::<u64>();
        self.actions.truncate(self.position);
        self.actions.append(actions);
        self.position = self.actions.len();
        Some(())
    }

    fn read_mark(&mut self, mark: Mark) -> Option<()> {
        match mark {
            Mark::Undo(count) => self.position = self.position.checked_sub(count)?,
            Mark::Redo(count) if count <= self.actions.len() - self.position => {
                self.position += count
            }
            Mark::Redo(_) => return None,
            Mark::Help(score) => _ = self.score_before_help.get_or_insert(score),
            Mark::Deserted => self.is_deserted = true,
        }
        Some(())
    }
}

/// The lines of a record that hold these actions, without the last line end.
pub fn action_lines(actions: &[impl fmt::Display]) -> String {
    let words: Vec<_> = actions.iter().map(ToString::to_string).collect();
    Vec::from_iter(words.chunks(ACTIONS_PER_LINE).map(|line| line.join(" "))).join("\n")
}
