//! What is chosen before the first piece.

use std::error::Error;
use std::ops::RangeInclusive;

use strum::VariantArray;

use super::goal::Quota;
use super::{Delay, Goal, Kind, Levels, Mode, Opening, PuzzleName, Task, Well};
use crate::engine::text::{by_name, counted, ungrouped};
use crate::engine::{self, Difficulty, FieldError, Fields, Opponent, Ranking, Timing};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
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

#[derive(Debug, thiserror::Error)]
pub enum GoalError {
    #[error("{0} has no goal to set; leave it out")]
    Fixed(Mode),
    #[error("the goal of {mode} is a whole number of {unit}s from 1 to {most}")]
    OutOfRange { mode: Mode, unit: &'static str, most: u32 },
}

impl Setup {
    /// A mode as it is played when nothing else is asked for.
    pub fn standard(mode: Mode) -> Self {
        let level = *mode.spec().levels.starting().start();
        let delay = Delay::standard(mode.spec().ruleset, level);
        Self {
            mode,
            goal: mode.spec().goal,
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
        let (mode, levels) = (self.mode, self.mode.spec().levels.starting());
        if !levels.contains(&level) {
            return Err(LevelError { mode, levels });
        }
        Ok(Self { level, delay: Delay::standard(mode.spec().ruleset, level), ..self })
    }

    /// The same with another number in its goal, as `--goal` gives it.
    pub fn with_goal(self, text: &str) -> Result<Self, GoalError> {
        let mode = self.mode;
        let Quota { unit, most, with, .. } = self.goal.quota().ok_or(GoalError::Fixed(mode))?;
        let count = ungrouped(text).and_then(|count| count.try_into().ok());
        let count = count.filter(|count| (1..=most).contains(count));
        Ok(Self { goal: with(count.ok_or(GoalError::OutOfRange { mode, unit, most })?), ..self })
    }

    /// The ways in which the launcher offers it, each with its name. There is at least one.
    pub fn variants(&self) -> Vec<(String, Self)> {
        let spec = self.mode.spec();
        let with_goal = |name, goal| (name, Self { goal, ..self.clone() });
        if let Some(quota) = self.goal.quota().filter(|_| !spec.offered.is_empty()) {
            let goals = spec.offered.iter().copied().map(quota.with);
            goals.map(|goal| with_goal(goal.amount(), goal)).collect()
        } else if let Goal::Versus(_) = self.goal {
            let bots = Difficulty::VARIANTS.iter().copied().map(Opponent::Bot);
            bots.map(|bot| with_goal(bot.to_string(), Goal::Versus(bot))).collect()
        } else if spec.levels != Levels::Fixed {
            let levels = spec.levels.starting().flat_map(|level| self.clone().at_level(level));
            levels.map(|setup| (format!("level {}", setup.level), setup)).collect()
        } else {
            vec![(self.goal.amount(), self.clone())]
        }
    }

    /// The number in the goal, unless it is the mode's standard one.
    fn own_quota(&self) -> Option<Quota> {
        self.goal.quota().filter(|_| self.goal != self.mode.spec().goal)
    }

    fn task(&self) -> Option<Task> {
        match self.goal {
            Goal::Puzzle(task) => Some(task),
            _ => None,
        }
    }

    /// The delay, unless it is the starting level's own.
    pub fn own_delay(&self) -> Option<Delay> {
        (self.delay != Delay::standard(self.mode.spec().ruleset, self.level)).then_some(self.delay)
    }
}

impl engine::Setup for Setup {
    fn to_fields(&self) -> Fields {
        self.opponent()
            .map_or_else(Fields::default, Opponent::to_fields)
            .with("mode", Some(self.mode))
            .with("level", Some(self.level))
            .with("goal", self.own_quota().map(|quota| quota.count))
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
        let goal = match standard.goal {
            Goal::Versus(_) => Opponent::take_from(&mut fields)?.map(Goal::Versus),
            Goal::Puzzle(_) => fields.take("goal", str::parse)?.map(Goal::Puzzle),
            _ => fields.take("goal", |goal| standard.clone().with_goal(goal))?.map(|it| it.goal),
        };
        let mut setup = Self {
            goal: goal.unwrap_or(standard.goal),
            delay: fields.take("delay", str::parse)?.unwrap_or(standard.delay),
            queue: fields.take("queue", str::parse)?,
            ..standard
        };
        if !matches!(setup.goal, Goal::Targets(_)) {
            setup.board = fields.take("board", str::parse)?;
        }
        if mode.spec().has_hold {
            setup.hold = fields.take("hold", str::parse)?;
        }
        if setup.task().is_some() {
            setup.puzzle = fields.take("puzzle", str::parse)?;
        }
        fields.finish()?;
        Ok(setup)
    }

    fn describe(&self) -> String {
        if let Some(name) = &self.puzzle {
            return format!("{}, {name}", self.mode);
        }
        let has_own_level = self.level != Self::standard(self.mode).level;
        let parts = [
            Some(self.mode.to_string()),
            self.own_quota().map(|quota| counted(quota.count.into(), quota.unit)),
            self.opponent().map(Opponent::describe),
            has_own_level.then(|| format!("level {}", self.level)),
            self.own_delay().map(|delay| format!("delay {delay}")),
            self.is_practice().then(|| "practice".into()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    fn blurb(&self) -> String {
        match self.goal {
            Goal::Puzzle(task) if self.is_practice() => task.blurb(),
            Goal::Versus(Opponent::Bot(difficulty)) => {
                format!("Bury the {difficulty} bot in garbage")
            }
            _ => self.mode.spec().blurb.replace("{}", &self.goal.amount()),
        }
    }

    fn describe_match(&self) -> String {
        let level = (self.level > 1).then(|| format!(", level {}", self.level));
        let delay = self.own_delay().map(|delay| format!(", delay {delay}"));
        format!("Tetris{}{}", level.unwrap_or_default(), delay.unwrap_or_default())
    }

    fn timing(&self) -> Timing {
        self.mode.spec().timing
    }

    fn ranking(&self) -> Ranking {
        self.mode.spec().ranking
    }

    fn allows_undo(&self) -> bool {
        self.mode.spec().is_forgiving || self.is_practice()
    }

    fn opponent(&self) -> Option<Opponent> {
        if let Goal::Versus(opponent) = self.goal { Some(opponent) } else { None }
    }

    fn is_practice(&self) -> bool {
        self.board.is_some() || self.queue.is_some() || self.hold.is_some()
    }
}
