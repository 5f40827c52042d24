//! What a screen asks of the app, which acts on it as soon as the screen returns.

use super::Destination;
use crate::config::{Rebinding, Setting};
use crate::engine::Flaw;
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

    /// Says so if a record could not be read to its end. A torn last line is too small to mention.
    pub fn note_damage(&mut self, flaw: Option<Flaw>) {
        if let Some(Flaw::Damaged { line }) = flaw {
            self.notices.push(format!("The record is damaged at line {line}, and ends there."));
        }
    }

    pub fn toast(&mut self, text: impl Into<String>) {
        self.toast = Some(text.into());
    }
}
