//! What every screen may read. Only the app changes it.

use std::sync::Arc;

use jiff::civil::Date;

use crate::config::Config;
use crate::engine::Strength;
use crate::league::League;
use crate::net::{Address, Connector, Hosts, Transport, local_hosts};
use crate::play::{Adviser, Millis, Playable, Workers};
use crate::store::Store;
use crate::terminal::platform::today;
use crate::terminal::{Colours, Copied, Glyphs, Key, copy};
use crate::ui::widgets::Skin;

/// What the command line and the environment decide.
pub struct Startup {
    pub config: Config,
    pub store: Store,
    pub colours: Colours,
    pub glyphs: Glyphs,
    pub strength: Strength,
}

pub struct Env {
    pub config: Config,
    pub store: Store,
    pub skin: Skin,
    pub strength: Strength,
    pub workers: Workers,
    /// Asks the hosts on this machine what they offer. It may take seconds.
    pub find_hosts: fn() -> Hosts,
    /// Makes the way to a host.
    pub connect: Box<dyn Fn(Address) -> Box<dyn Transport>>,
    /// Puts text on the clipboard. It may take as long as tmux does.
    pub copy: fn(&str) -> Copied,
    pub today: fn() -> Date,
    /// The milliseconds since the program began.
    pub now: Millis,
    pub releases: Releases,
    /// Whether the boss screen is up.
    pub is_boss_up: bool,
    /// Whether a game is being hosted out of sight.
    pub is_hosting: bool,
    /// As it was last read. `None` for a player who has not joined one.
    pub league: Option<Arc<League>>,
}

impl Env {
    pub fn new(startup: Startup, workers: Workers) -> Self {
        let Startup { config, store, colours, glyphs, strength } = startup;
        let skin = Skin::new(&config, colours, glyphs);
        Self {
            config,
            store,
            skin,
            strength,
            workers,
            find_hosts: local_hosts,
            connect: Box::new(|address| Box::new(Connector::new(address))),
            copy,
            today,
            now: 0,
            releases: Releases::None,
            is_boss_up: false,
            is_hosting: false,
            league: None,
        }
    }

    /// Whether the terminal is known to say when this key comes up.
    pub fn reports_release(&self, key: Key) -> bool {
        self.config.settings.key_releases && self.releases >= Releases::needed_for(key)
    }

    /// Whether keys can be held, as far as is known yet.
    pub fn has_releases(&self) -> bool {
        self.config.settings.key_releases && self.releases != Releases::None
    }

    pub fn adviser<G: Playable>(&self) -> Adviser<G> {
        Adviser::new(self.config.settings.previews as usize, &self.workers)
    }

    pub fn is_animated(&self) -> bool {
        self.config.settings.animation && !self.skin.is_plain()
    }
}

/// Which keys the terminal has been seen to release. Some release arrows but not letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Releases {
    None,
    NamedKeys,
    All,
}

impl Releases {
    /// The terminal has reported a release or a repeat of this key.
    pub fn learn(&mut self, key: Key) {
        *self = Self::needed_for(key).max(*self);
    }

    fn needed_for(key: Key) -> Self {
        if key.is_character() { Self::All } else { Self::NamedKeys }
    }
}
