//! Giving a command a key that other commands may have.

use super::{BINDINGS, Binding, Keymap};
use crate::terminal::Key;

/// A command gets `key` as its one key, and those that had it get its old key in exchange.
#[derive(Clone, Debug)]
pub struct Rebinding {
    pub binding: &'static Binding,
    pub key: Key,
    pub displaced: Vec<Displaced>,
}

/// A command that gives up a key.
#[derive(Clone, Debug)]
pub struct Displaced {
    pub binding: &'static Binding,
    /// `None` if there is no old key to give it, or that key has another use on one of its screens.
    pub gains: Option<Key>,
    pub keeps: Vec<Key>,
}

impl Rebinding {
    pub fn new(binding: &'static Binding, key: Key, keymap: &Keymap) -> Self {
        // The other commands that have `key`, and share a screen with `with`.
        let holders = |key: Key, with: &'static Binding| {
            BINDINGS.iter().filter(move |&other| {
                other != binding
                    && other.command.scope().overlaps(with.command.scope())
                    && keymap.keys(other.command).any(|bound| bound == key)
            })
        };
        let old_key = keymap.keys(binding.command).find(|&old| old != Key::INTERRUPT);
        let displace = |other: &'static Binding| Displaced {
            binding: other,
            gains: old_key.filter(|&old| holders(old, other).count() == 0),
            keeps: keymap.keys(other.command).filter(|&bound| bound != key).collect(),
        };
        Self { binding, key, displaced: holders(key, binding).map(displace).collect() }
    }

    /// A command that would be left with no key at all.
    pub fn stranded(&self) -> Option<&'static Binding> {
        let is_stranded = |other: &&Displaced| other.gains.is_none() && other.keeps.is_empty();
        self.displaced.iter().find(is_stranded).map(|other| other.binding)
    }

    pub(super) fn new_keys(&self) -> Vec<(&'static Binding, Vec<Key>)> {
        let mut changes = vec![(self.binding, vec![self.key])];
        for Displaced { binding, gains, keeps } in &self.displaced {
            changes.push((binding, gains.iter().chain(keeps).copied().collect()));
        }
        changes
    }
}
