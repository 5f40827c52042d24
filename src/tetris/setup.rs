//! What is chosen before the first piece.

use std::error::Error;
use std::ops::RangeInclusive;

use super::{Delay, Goal, Kind, Mode, Opening, Opponent, PuzzleName, Rival, Task, Well};
use crate::engine::text::{by_name, counted};
use crate::engine::{self, FieldError, Fields, Name};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub goal: Goal,
    pub level: u32,
    pub delay: Delay,
    pub board: Option<Well>,
    pub queue: Option<Opening>,
    /// The piece that starts in the hold.
    pub hold: Option<Kind>,
    pub puzzle: Option<PuzzleName>,
}

/// A starting level that the mode does not have.
#[derive(Debug, thiserror::Error)]
#[error("{mode} starts at a level from {} to {}", .levels.start(), .levels.end())]
pub struct LevelError {
    mode: Mode,
    levels: RangeInclusive<u32>,
}

impl Setup {
    /// A mode as it is played when nothing else is asked for.
    pub fn standard(mode: Mode) -> Self {
        let level = *mode.starting_levels().start();
        let delay = Delay::standard(mode.rules(), level);
        Self {
            goal: Goal::standard(mode),
            level,
            delay,
            board: None,
            queue: None,
            hold: None,
            puzzle: None,
        }
    }

    /// The same from another starting level, at that level's own speed.
    pub fn at_level(self, level: u32) -> Result<Self, LevelError> {
        let (mode, levels) = (self.mode(), self.mode().starting_levels());
        if !levels.contains(&level) {
            return Err(LevelError { mode, levels });
        }
        Ok(Self { level, delay: Delay::standard(mode.rules(), level), ..self })
    }

    pub fn mode(&self) -> Mode {
        self.goal.mode()
    }

    pub fn rival(&self) -> Option<Rival> {
        match self.goal {
            Goal::Versus(rival) => Some(rival),
            _ => None,
        }
    }

    /// The rival, if that is a bot.
    pub fn opponent(&self) -> Option<Opponent> {
        match self.rival()? {
            Rival::Bot(opponent) => Some(opponent),
            Rival::Beside(_) | Rival::Remote(_) => None,
        }
    }

    fn task(&self) -> Option<Task> {
        match self.goal {
            Goal::Puzzle(task) => Some(task),
            _ => None,
        }
    }

    /// Whether two people play it at one keyboard.
    pub fn is_shared(&self) -> bool {
        matches!(self.rival(), Some(Rival::Beside(_)))
    }

    pub fn allows_undo(&self) -> bool {
        self.goal == Goal::Zen || engine::Setup::is_practice(self)
    }

    /// The delay, unless it is the starting level's own.
    pub fn own_delay(&self) -> Option<Delay> {
        (self.delay != Delay::standard(self.mode().rules(), self.level)).then_some(self.delay)
    }
}

impl engine::Setup for Setup {
    fn to_fields(&self) -> Fields {
        self.rival()
            .map_or_else(Fields::default, Rival::to_fields)
            .with("mode", Some(self.mode()))
            .with("level", Some(self.level))
            .with("goal", self.goal.own_figure().map(|(figure, _)| figure))
            .with("goal", self.task())
            .with("puzzle", self.puzzle.as_ref())
            .with("delay", self.own_delay())
            .with("board", self.board.as_ref())
            .with("queue", self.queue.as_ref())
            .with("hold", self.hold.map(Kind::letter))
    }

    fn from_fields(mut fields: Fields) -> Result<Self, FieldError> {
        let mode = fields.require("mode", by_name)?;
        let at_level = |level: &str| -> Result<Self, Box<dyn Error + Send + Sync>> {
            Ok(Self::standard(mode).at_level(level.parse()?)?)
        };
        let standard = fields.require("level", at_level)?;
        let goal = match mode {
            Mode::Versus => Rival::take_from(&mut fields)?.map(Goal::Versus),
            Mode::Puzzle => fields.take("goal", str::parse)?.map(Goal::Puzzle),
            _ => fields.take("goal", |goal| Goal::parse(mode, goal))?,
        };
        let mut setup = Self {
            goal: goal.unwrap_or(standard.goal),
            delay: fields.take("delay", str::parse)?.unwrap_or(standard.delay),
            queue: fields.take("queue", str::parse)?,
            ..standard
        };
        if mode != Mode::Finesse {
            setup.board = fields.take("board", str::parse)?;
        }
        if mode.has_hold() {
            setup.hold = fields.take("hold", str::parse)?;
        }
        if mode == Mode::Puzzle {
            setup.puzzle = fields.take("puzzle", str::parse)?;
        }
        fields.finish()?;
        Ok(setup)
    }

    fn describe(&self) -> String {
        if let Some(name) = &self.puzzle {
            return format!("{}, {name}", self.mode());
        }
        let has_own_level = self.level != Self::standard(self.mode()).level;
        let parts = [
            Some(self.mode().to_string()),
            self.goal.own_figure().map(|(figure, unit)| counted(figure.into(), unit)),
            self.rival().map(Rival::describe),
            has_own_level.then(|| format!("level {}", self.level)),
            self.own_delay().map(|delay| format!("delay {delay}")),
            self.is_practice().then(|| "practice".into()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    fn remote(&self) -> Option<Name> {
        if let Some(Rival::Remote(name)) = self.rival() { Some(name) } else { None }
    }

    fn is_practice(&self) -> bool {
        self.board.is_some() || self.queue.is_some() || self.hold.is_some()
    }
}
