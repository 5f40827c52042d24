//! The plain settings, and their defaults.

use super::KeysPreset;
use crate::tetris::{Delay, Mode, PREVIEWS, Setup};
use crate::twenty48::Size;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub theme: String,
    pub animation: bool,
    pub mouse: bool,
    pub boss_file: String,
    pub size: Size,
    pub mode: Mode,
    pub delay: Option<Delay>,
    pub ghost: bool,
    pub previews: u64,
    /// In seconds.
    pub countdown: u64,
    pub pause_on_focus_loss: bool,
    pub pause_when_idle: bool,
    pub keys_preset: KeysPreset,
    pub key_releases: bool,
    pub auto_shift_delay_ms: u64,
    pub auto_shift_repeat_ms: u64,
    pub soft_drop_speed: u64,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: "default".into(),
            animation: true,
            mouse: true,
            boss_file: String::new(),
            size: Size::default(),
            mode: Mode::default(),
            delay: None,
            ghost: true,
            previews: PREVIEWS as u64,
            countdown: 3,
            pause_on_focus_loss: true,
            pause_when_idle: true,
            keys_preset: KeysPreset::Default,
            key_releases: true,
            auto_shift_delay_ms: 167,
            auto_shift_repeat_ms: 33,
            soft_drop_speed: 20,
        }
    }
}

impl Settings {
    /// A mode as it is played when no flag says otherwise.
    pub fn tetris_setup(&self, mode: Mode) -> Setup {
        let standard = Setup::standard(mode);
        Setup { delay: self.delay_in(mode).unwrap_or(standard.delay), ..standard }
    }

    /// The player's own delay, in a mode where pieces fall.
    pub fn delay_in(&self, mode: Mode) -> Option<Delay> {
        self.delay.filter(|_| !mode.is_training())
    }
}
