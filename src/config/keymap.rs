//! The key bindings in force.

use super::{BINDINGS, Binding, Command, Common, Scope};
use crate::terminal::Key;

const BOSS: Command = Command::Common(Common::Boss);
const QUIT: Command = Command::Common(Common::Quit);
const PAUSE: Command = Command::Common(Common::Pause);

#[derive(Clone, Debug, PartialEq)]
pub struct Keymap {
    bound: Vec<(Key, &'static Binding)>,
}

/// Why a command cannot have a key. Commands go by their full names in the config file.
#[derive(Debug, thiserror::Error)]
pub enum Clash {
    #[error("{key} always quits, and cannot be bound to {command}")]
    Interrupt { key: Key, command: String },
    #[error("'{key}' is bound twice, to {first} and {second}; give one another key")]
    BoundTwice { key: Key, first: String, second: String },
}

impl Default for Keymap {
    fn default() -> Self {
        let with_keys = |binding: &'static Binding| {
            binding.default_keys.split(' ').flat_map(str::parse).map(move |key| (key, binding))
        };
        Self { bound: BINDINGS.iter().flat_map(with_keys).collect() }
    }
}

impl Keymap {
    /// Which of the commands that are in force a key stands for. Ctrl-C quits whatever is bound.
    pub fn command(&self, key: Key, is_in_force: impl Fn(Command) -> bool) -> Option<Command> {
        self.command_as_sent(key, &is_in_force).or_else(|| {
            // tmux and GNU screen send an Esc and the next key together, which reads as Alt.
            let command = self.command_as_sent(key.without_alt(), &is_in_force);
            command.filter(|&command| command == BOSS || command == QUIT)
        })
    }

    fn command_as_sent(&self, key: Key, is_in_force: impl Fn(Command) -> bool) -> Option<Command> {
        let meaning = |key| self.meaning(key, &is_in_force);
        if key.on_qwerty() == Key::INTERRUPT {
            return Some(QUIT);
        }
        let lookup = |key: Key| meaning(key).or_else(|| meaning(key.on_qwerty()));
        lookup(key).or_else(|| {
            // A modifier that is bound is a key like any other, and may be down with the next.
            let (modifier, rest) = key.split_chord()?;
            meaning(modifier).and(lookup(rest))
        })
    }

    pub fn keys(&self, command: Command) -> std::vec::IntoIter<Key> {
        let bound_to = |command| {
            self.bound
                .iter()
                .filter(move |(_, binding)| binding.command == command)
                .map(|&(key, _)| key)
        };
        let keys: Vec<_> = match command {
            Command::Back => bound_to(PAUSE).rev().collect(),
            Command::Accept => bound_to(Common::Confirm.into()).rev().collect(),
            _ => bound_to(command).collect(),
        };
        keys.into_iter()
    }

    /// A result's keys give way to those of a menu or a replay, which a player may have bound to the
    /// same key. A screen that can both pause and go back gives each its first key: `p`, and Esc.
    fn meaning(&self, key: Key, is_in_force: impl Fn(Command) -> bool) -> Option<Command> {
        let bound = self.bound.iter().filter(|&&(bound, _)| bound == key);
        let mut commands: Vec<_> = bound.map(|(_, binding)| binding.command).collect();
        if commands.contains(&PAUSE) {
            commands.push(Command::Back);
        }
        commands.retain(|&command| is_in_force(command));
        let rank = |command| self.keys(command).position(|bound| bound == key);
        commands
            .into_iter()
            .min_by_key(|&command| (command.scope() == Scope::Result, rank(command)))
    }

    pub(super) fn unbind(&mut self, binding: &Binding) {
        self.bound.retain(|&(_, bound)| bound != binding);
    }

    /// Gives a command one more key. Other commands give the key up if `may_yield` lets them and
    /// they have another, or give way.
    pub(super) fn bind(
        &mut self,
        binding: &'static Binding,
        key: Key,
        may_yield: impl Fn(&Binding) -> bool,
    ) -> Result<(), Clash> {
        if key.on_qwerty() == Key::INTERRUPT && binding.command != QUIT {
            return Err(Clash::Interrupt { key, command: binding.full_name() });
        }
        let clashes = |&(bound, other): &(Key, &Binding)| {
            bound == key && other.command.scope().overlaps(binding.command.scope())
        };
        for &(_, other) in self.bound.iter().filter(|bound| clashes(bound) && bound.1 != binding) {
            if !may_yield(other) || (self.keys(other.command).count() == 1 && !other.gives_way) {
                let (first, second) = (other.full_name(), binding.full_name());
                return Err(Clash::BoundTwice { key, first, second });
            }
        }
        self.bound.retain(|bound| !clashes(bound));
        self.bound.push((key, binding));
        Ok(())
    }
}
