//! What outlives any one screen.

use super::Millis;
use super::draw::Look;
use super::game::Thinking;
use super::messages::Messages;
use crate::config::{Config, Setting};
use crate::engine::Strength;
use crate::store::Store;
use crate::terminal::{Colours, Glyphs, Key};

/// What the command line and the environment decide.
pub struct Options {
    pub config: Config,
    pub store: Store,
    pub colours: Colours,
    pub glyphs: Glyphs,
    pub strength: Strength,
}

pub struct Context {
    pub config: Config,
    pub store: Store,
    pub strength: Strength,
    pub thinking: Thinking,
    pub now: Millis,
    pub messages: Messages,
    pub releases: Releases,
    colours: Colours,
    glyphs: Glyphs,
}

impl Context {
    pub fn new(
        Options { config, store, colours, glyphs, strength }: Options,
        thinking: Thinking,
    ) -> Self {
        let (messages, releases) = Default::default();
        Self { config, store, strength, thinking, now: 0, messages, releases, colours, glyphs }
    }

    pub fn look(&self) -> Look {
        Look::new(self.config.theme(), self.colours, self.glyphs)
    }

    pub fn toast(&mut self, text: impl Into<String>) {
        self.messages.toast(text.into(), self.now);
    }

    /// Changes a setting and saves it.
    pub fn change(&mut self, setting: &Setting, value: &str) {
        if let Err(cause) = self.config.change(setting, value) {
            self.messages.notices.push(format!("The setting was not saved: {cause}."));
        }
    }

    /// Whether this key is known to be down until the terminal says that it is up.
    pub fn can_hold(&self, key: Key) -> bool {
        self.config.settings.key_releases && self.releases.are_seen_for(key)
    }
}

/// Which keys the terminal has been seen to release. Some release arrows but not letters.
#[derive(Clone, Copy, Debug, Default)]
pub struct Releases {
    characters: bool,
    others: bool,
}

impl Releases {
    pub fn learn(&mut self, key: Key) {
        *if key.is_character() { &mut self.characters } else { &mut self.others } = true;
    }

    pub fn are_seen(self) -> bool {
        self.characters || self.others
    }

    fn are_seen_for(self, key: Key) -> bool {
        if key.is_character() { self.characters } else { self.others }
    }
}
