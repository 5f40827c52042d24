//! What a lock sets off: a flash, the name of the clear, and confetti for a perfect one.

use crate::config::Role;
use crate::engine::Side;
use crate::play::Millis;
use crate::tetris::{Clear, Event, Kind, Lock, Spin};
use crate::ui::widgets::{Confetti, Effects};

/// The flash over cleared rows closes in this many steps.
pub const FLASH_STEPS: u64 = 3;
const FLASH_STEP: Millis = 50;
/// The walls glow for this long after a rare clear, or as garbage rises.
const GLOW_TIME: Millis = 450;
const NAME_TIME: Millis = 1600;

/// Something that happened at a time.
#[derive(Clone, Copy, Debug)]
struct Recent<T> {
    what: T,
    at: Millis,
}

impl<T: Copy> Recent<T> {
    fn within(self, time: Millis, now: Millis) -> Option<T> {
        (now < self.at + time).then_some(self.what)
    }
}

/// What is showing on one side.
#[derive(Clone, Copy, Debug, Default)]
pub struct FieldEffects {
    clear: Option<Recent<Clear>>,
    level: Option<Recent<u32>>,
    /// The cleared rows, as bits by y.
    flash: Option<Recent<u64>>,
    glow: Option<Recent<(u64, Role)>>,
    confetti_thrown: Option<Millis>,
}

#[derive(Debug, Default)]
pub struct TetrisEffects([FieldEffects; 2]);

impl TetrisEffects {
    pub fn of(&self, side: Side) -> FieldEffects {
        self.0[side]
    }
}

impl Effects<Event> for TetrisEffects {
    fn observe(&mut self, side: Side, event: Event, at: Millis, is_animated: bool) {
        let effects = &mut self.0[side];
        match event {
            Event::Locked(Lock { clear, rows, .. }) if clear.points() > 0 => {
                effects.clear = Some(Recent { what: clear, at });
                if is_animated {
                    effects.flash = Some(Recent { what: rows, at });
                    let is_rare = clear.lines == 4 || (clear.spin != Spin::None && clear.lines > 0);
                    let glowing = if is_rare { u64::MAX } else { rows };
                    effects.glow = Some(Recent { what: (glowing, colour_of(clear)), at });
                    effects.confetti_thrown =
                        clear.perfect.then_some(at).or(effects.confetti_thrown);
                }
            }
            Event::GarbageRose { rows } if is_animated => {
                effects.glow = Some(Recent { what: ((1 << rows) - 1, Role::Danger), at });
            }
            Event::LevelRose { to } => effects.level = Some(Recent { what: to, at }),
            _ => {}
        }
    }

    fn deadline(&self, now: Millis) -> Option<Millis> {
        let mut changes = Vec::new();
        for effects in &self.0 {
            changes.extend(effects.clear.map(|clear| clear.at + NAME_TIME));
            changes.extend(effects.glow.map(|glow| glow.at + GLOW_TIME));
            if let Some(flash) = effects.flash {
                changes.extend((1..=FLASH_STEPS).map(|step| flash.at + step * FLASH_STEP));
            }
            changes.extend(effects.confetti_thrown.and_then(|at| Confetti::next_frame(at, now)));
        }
        changes.into_iter().filter(|&change| change > now).min()
    }
}

impl FieldEffects {
    pub fn clear(&self, now: Millis) -> Option<Clear> {
        self.clear?.within(NAME_TIME, now)
    }

    pub fn new_level(&self, now: Millis) -> Option<u32> {
        self.level?.within(NAME_TIME, now)
    }

    /// The rows that flash, and the step that the flash has reached.
    pub fn flash(&self, now: Millis) -> Option<(u64, u64)> {
        let flash = self.flash?;
        Some((flash.within(FLASH_STEPS * FLASH_STEP, now)?, (now - flash.at) / FLASH_STEP))
    }

    /// The rows beside which the walls glow, and their colour.
    pub fn glow(&self, now: Millis) -> Option<(u64, Role)> {
        self.glow?.within(GLOW_TIME, now)
    }

    pub fn confetti_age(&self, now: Millis) -> Option<Millis> {
        self.confetti_thrown
            .filter(|&at| Confetti::next_frame(at, now).is_some())
            .map(|at| now - at)
    }
}

/// A tetris has the colour of the I, and a spin that of the T.
pub fn colour_of(clear: Clear) -> Role {
    match (clear.spin, clear.lines) {
        _ if clear.perfect => Role::Accent,
        (Spin::None, 4) => Role::of_piece(Kind::I),
        (Spin::None, _) => Role::Text,
        _ => Role::of_piece(Kind::T),
    }
}

pub fn name_of(clear: Clear) -> String {
    let lines = ["", "single", "double", "triple", "tetris"][clear.lines as usize];
    let name = match clear.spin {
        _ if clear.perfect => "perfect clear".into(),
        Spin::None => lines.into(),
        Spin::Mini => format!("mini T-spin {lines}"),
        Spin::Full => format!("T-spin {lines}"),
    };
    name.trim_end().into()
}
