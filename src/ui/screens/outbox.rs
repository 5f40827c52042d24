//! What a screen asks of the app, which acts on it as soon as the screen returns.

use super::Destination;
use crate::config::{Rebinding, Setting};
use crate::store::Notices;

#[derive(Default)]
pub struct Outbox {
    pub destination: Option<Destination>,
    /// A few words that pass by themselves.
    pub toast: Option<String>,
    /// Whole sentences that wait for a key.
    pub notices: Notices,
    /// Text for the terminal to put on the clipboard.
    pub clipboard: Option<String>,
    pub config_change: Option<ConfigChange>,
}

pub enum ConfigChange {
    Set(&'static Setting, String),
    Rebind(Rebinding),
}

impl Outbox {
    pub fn go(&mut self, destination: impl Into<Destination>) {
        self.destination = Some(destination.into());
    }

    pub fn toast(&mut self, text: impl Into<String>) {
        self.toast = Some(text.into());
    }
}
