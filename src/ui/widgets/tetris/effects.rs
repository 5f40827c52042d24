//! The flash and the name of a clear.

use crate::engine::Side;
use crate::play::Millis;
use crate::tetris::{Clear, Event, Lock, Ruleset, Spin};
use crate::ui::widgets::Effects;

const FLASH_TIME: Millis = 250;
const NAME_TIME: Millis = 1500;

#[derive(Clone, Copy, Debug)]
struct Callout {
    lock: Lock,
    at: Millis,
    is_animated: bool,
}

/// The last clear or spin of each side.
#[derive(Debug, Default)]
pub struct Callouts([Option<Callout>; 2]);

impl Effects<(Side, Event)> for Callouts {
    fn observe(&mut self, (side, event): (Side, Event), now: Millis, is_animated: bool) {
        if let Event::Locked(lock) = event
            && lock.clear.points() > 0
        {
            self.0[side as usize] = Some(Callout { lock, at: now, is_animated });
        }
    }

    fn deadline(&self, now: Millis) -> Option<Millis> {
        let callouts = self.0.iter().flatten();
        let ends = callouts.flat_map(|callout| [callout.at + FLASH_TIME, callout.at + NAME_TIME]);
        ends.filter(|&end| end > now).min()
    }
}

impl Callouts {
    /// The rows to flash beside, as bits by y.
    pub fn flashing_rows(&self, side: Side, now: Millis) -> u64 {
        match self.0[side as usize] {
            Some(Callout { lock, at, is_animated: true }) if now < at + FLASH_TIME => lock.rows,
            _ => 0,
        }
    }

    /// The name of a recent clear, in full if that fits `width`.
    pub fn name(&self, side: Side, now: Millis, width: u16) -> Option<String> {
        let Lock { clear, piece, .. } =
            self.0[side as usize].filter(|callout| now < callout.at + NAME_TIME)?.lock;
        let kind = kind_of(clear);
        if piece.rules == Ruleset::Classic {
            return Some(kind);
        }
        let back_to_back = if clear.back_to_back { "B2B " } else { "" };
        let names = [" combo ", " x"].map(|word| match clear.combo {
            0 => format!("{back_to_back}{kind}"),
            combo => format!("{back_to_back}{kind}{word}{combo}"),
        });
        Some(names.into_iter().find(|name| name.len() <= width.into()).unwrap_or(kind))
    }
}

fn kind_of(clear: Clear) -> String {
    let lines = ["", "single", "double", "triple", "tetris"][clear.lines as usize];
    let name = match clear.spin {
        _ if clear.perfect => "perfect clear".into(),
        Spin::None => lines.into(),
        Spin::Mini => format!("mini T-spin {lines}"),
        Spin::Full => format!("T-spin {lines}"),
    };
    name.trim_end().into()
}
