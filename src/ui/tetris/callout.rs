//! The flash and the name of a clear. Both run on the game's clock, so a replay shows them too.

use crate::tetris::{Clear, Field, Landing, Ruleset, Spin};
use crate::ui::Millis;

const FLASH_TIME: Millis = 250;
const NAME_TIME: Millis = 1500;

/// The rows to flash beside, as bits by y.
pub fn flashing_rows(field: &Field) -> u64 {
    recent(field, FLASH_TIME).map_or(0, |landing| landing.rows)
}

/// The name of a recent clear, in full if that fits `width`.
pub fn name(field: &Field, width: u16) -> Option<String> {
    let mut clear = recent(field, NAME_TIME)?.clear;
    if field.mode().rules() == Ruleset::Classic {
        (clear.back_to_back, clear.combo) = (false, 0);
    }
    let spelt = [spell(clear, " combo "), spell(clear, " x")];
    Some(spelt.into_iter().find(|name| name.len() <= width.into()).unwrap_or_else(|| kind(clear)))
}

/// Until the flash or the name goes.
pub fn until_change(field: &Field) -> Option<Millis> {
    let age = field.clock() - field.last_landing()?.at;
    [FLASH_TIME, NAME_TIME].into_iter().find(|&time| time > age).map(|time| time - age)
}

fn recent(field: &Field, time: Millis) -> Option<Landing> {
    field.last_landing().filter(|landing| field.clock() < landing.at + time)
}

fn spell(clear: Clear, before_combo: &str) -> String {
    let combo =
        if clear.combo > 0 { format!("{before_combo}{}", clear.combo) } else { String::new() };
    format!("{}{}{combo}", if clear.back_to_back { "B2B " } else { "" }, kind(clear))
}

fn kind(clear: Clear) -> String {
    let lines = ["", "single", "double", "triple", "tetris"][clear.lines as usize];
    let name = match clear.spin {
        _ if clear.perfect => "perfect clear".into(),
        Spin::None => lines.into(),
        Spin::Mini => format!("mini T-spin {lines}"),
        Spin::Full => format!("T-spin {lines}"),
    };
    name.trim_end().into()
}
