//! What is chosen before the first piece.

use super::{Delay, Mode, Opening, Opponent, Well};
use crate::engine::text::{by_name, quoted};
use crate::engine::{self, Fields};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    pub level: u32,
    pub delay: Delay,
    /// Present in versus, and only there.
    pub opponent: Option<Opponent>,
    pub board: Option<Well>,
    pub queue: Option<Opening>,
}

impl Setup {
    /// A mode as it is played when nothing else is asked for.
    pub fn standard(mode: Mode) -> Self {
        let level = *mode.starting_levels().start();
        let opponent = (mode == Mode::Versus).then(Opponent::default);
        let delay = Delay::standard(mode.rules(), level);
        Self { mode, level, delay, opponent, board: None, queue: None }
    }

    /// The same from another starting level, at that level's own speed.
    pub fn at_level(self, level: u32) -> Result<Self, String> {
        let levels = self.mode.starting_levels();
        if !levels.contains(&level) {
            let (mode, first, last) = (self.mode, levels.start(), levels.end());
            return Err(format!("{mode} starts at a level from {first} to {last}"));
        }
        Ok(Self { level, delay: Delay::standard(self.mode.rules(), level), ..self })
    }

    pub fn allows_undo(&self) -> bool {
        self.mode == Mode::Zen || engine::Setup::is_practice(self)
    }

    fn own_delay(&self) -> Option<Delay> {
        (self.delay != Delay::standard(self.mode.rules(), self.level)).then_some(self.delay)
    }
}

impl engine::Setup for Setup {
    fn to_fields(&self) -> Fields {
        let fields = [
            ("mode", Some(self.mode.to_string())),
            ("level", Some(self.level.to_string())),
            ("delay", self.own_delay().map(|delay| delay.to_string())),
            ("opponent", self.opponent.map(|opponent| opponent.to_string())),
            ("board", self.board.as_ref().map(Well::to_string)),
            ("queue", self.queue.as_ref().map(Opening::to_string)),
        ];
        fields.into_iter().filter_map(|(name, value)| Some((name.into(), value?))).collect()
    }

    fn from_fields(fields: &Fields) -> Result<Self, String> {
        let required = |name| fields.get(name).ok_or_else(|| format!("the {name} is missing"));
        let level = required("level")?.parse().map_err(|_| "the level is not a whole number")?;
        let mut setup = Self::standard(by_name(required("mode")?)?).at_level(level)?;
        for (name, value) in fields {
            match name.as_str() {
                "mode" | "level" => {}
                "delay" => setup.delay = value.parse()?,
                "opponent" if setup.mode == Mode::Versus => setup.opponent = Some(by_name(value)?),
                "board" => setup.board = Some(value.parse()?),
                "queue" => setup.queue = Some(value.parse()?),
                _ => return Err(format!("{} has no setting {}", setup.mode, quoted(name))),
            }
        }
        Ok(setup)
    }

    fn describe(&self) -> String {
        let parts = [
            Some(self.mode.to_string()),
            self.opponent.map(|opponent| opponent.to_string()),
            (self.level != Self::standard(self.mode).level)
                .then(|| format!("level {}", self.level)),
            self.own_delay().map(|delay| format!("delay {delay}")),
            self.is_practice().then(|| "practice".into()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    fn is_practice(&self) -> bool {
        self.board.is_some() || self.queue.is_some()
    }
}
