//! The table of a screen's keys. What a key does, the hint that names it and its line in help all
//! come from one row, so they cannot disagree.

use super::cursor::Cursor;
use super::{Env, Outbox};
use crate::config::{Binding, Command, Common, Keymap, Navigate, Scope};
use crate::terminal::Key;
use crate::ui::widgets::KeyHint;

/// The app obeys these on every screen.
const EVERYWHERE: [Common; 7] = [
    Common::Launcher,
    Common::Boss,
    Common::Theme,
    Common::Quit,
    Common::Help,
    Common::Repaint,
    Common::Suspend,
];
/// So many of them are worth a line in help.
const LISTED_EVERYWHERE: usize = 4;

/// What a second press is for, on a key such as review that makes the game assisted as a side effect.
pub const AS_HELP: &str = "to get help";

/// Where a key is named. Help lists all but the hidden ones.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Footer,
    /// Beside the board where there is room, and else last in the footer.
    Button,
    /// On the dialog or the card that is up.
    Dialog,
    Help,
    Hidden,
}

/// All that can be seen of a table of keys.
#[derive(Default)]
pub struct Legend {
    /// What the screen is for, which help says first.
    pub purpose: String,
    /// How the keys behave here, which help says last.
    pub note: &'static str,
    /// Each command with its label in help, if it has one.
    rows: Vec<(Command, Option<&'static str>)>,
    hints: Vec<(Place, KeyHint)>,
    /// The commands that take a second press, each with what that is for.
    guarded: Vec<(Command, &'static str)>,
    /// Whether any key that means nothing else means no.
    pub is_question: bool,
}

type Handler<S> = Box<dyn Fn(&mut S, &Env, &mut Outbox)>;

/// Of two rows for one command, the first counts.
pub struct Keys<S> {
    pub legend: Legend,
    /// One for each row of the legend.
    handlers: Vec<Handler<S>>,
}

impl Legend {
    pub fn has(&self, command: impl Into<Command>) -> bool {
        let command = command.into();
        self.rows.iter().any(|&(own, _)| own == command)
    }

    /// Whether the screen has it, and says so.
    pub fn names(&self, command: impl Into<Command>) -> bool {
        let command = command.into();
        self.rows.iter().any(|&(own, label)| own == command && label.is_some())
    }

    /// What a key does on this screen.
    pub fn command(&self, key: Key, keymap: &Keymap) -> Option<Command> {
        let is_in_force =
            |command| self.has(command) || EVERYWHERE.map(Command::from).contains(&command);
        keymap.command(key, is_in_force).or(self.is_question.then_some(Command::Back))
    }

    /// Such as `for a hint`, if the command takes a second press.
    pub fn guard(&self, command: Command) -> Option<&'static str> {
        self.guarded.iter().find(|&&(own, _)| own == command).map(|&(_, purpose)| purpose)
    }

    pub fn hints(&self, place: Place, env: &Env) -> Vec<KeyHint> {
        let is_true = |hint: &&KeyHint| hint.commands.iter().all(|&it| self.is_reached(it, env));
        self.hints
            .iter()
            .filter(|(own, _)| *own == place)
            .map(|(_, hint)| hint)
            .filter(is_true)
            .cloned()
            .collect()
    }

    /// What help lists. Neighbours with one label share a line there.
    pub fn listed(&self, env: &Env) -> Vec<(Command, &'static str)> {
        let everywhere = EVERYWHERE[..LISTED_EVERYWHERE]
            .iter()
            .filter(|&&it| !self.has(it))
            .map(|&it| (it.into(), label_of(it.into())));
        let rows = self
            .rows
            .iter()
            .copied()
            .chain(everywhere)
            .filter(|&(command, _)| self.is_reached(command, env));
        rows.filter_map(|(command, label)| Some((command, label?))).collect()
    }

    /// Those of a command's keys that mean nothing else here.
    pub fn keys_of(&self, command: Command, env: &Env) -> impl Iterator<Item = Key> {
        let keymap = &env.config.keymap;
        keymap.keys(command).filter(move |&key| self.command(key, keymap) == Some(command))
    }

    /// Whether its first key, which is the one that a hint shows, does not mean something else here.
    /// Only the keys of a result and those that go back can be another command's too.
    fn is_reached(&self, command: Command, env: &Env) -> bool {
        let may_give_way = command == Command::Back || command.scope() == Scope::Result;
        !may_give_way || env.config.keymap.keys(command).next() == self.keys_of(command, env).next()
    }
}

impl<S: 'static> Keys<S> {
    pub fn new(purpose: impl Into<String>) -> Self {
        Self {
            legend: Legend { purpose: purpose.into(), ..Legend::default() },
            handlers: Vec::new(),
        }
    }

    /// Returns whether the table has the command.
    pub fn obey(&self, screen: &mut S, command: Command, env: &Env, out: &mut Outbox) -> bool {
        let row = self.legend.rows.iter().position(|&(own, _)| own == command);
        row.inspect(|&row| self.handlers[row](screen, env, out)).is_some()
    }

    pub fn add(
        &mut self,
        place: Place,
        command: impl Into<Command>,
        label: &'static str,
        handler: impl Fn(&mut S, &Env, &mut Outbox) + 'static,
    ) {
        let command = command.into();
        if !self.legend.has(command) {
            self.legend.rows.push((command, (place != Place::Hidden).then_some(label)));
            self.handlers.push(Box::new(handler));
            if !matches!(place, Place::Help | Place::Hidden) {
                self.show(place, KeyHint::new(command, label));
            }
        }
    }

    /// A key that only help names, by its usual label.
    pub fn list(
        &mut self,
        command: impl Into<Command>,
        handler: impl Fn(&mut S, &Env, &mut Outbox) + 'static,
    ) {
        let command = command.into();
        self.add(Place::Help, command, label_of(command).unwrap_or_default(), handler);
    }

    /// A key that nothing names, such as a second way to do something.
    pub fn hide(
        &mut self,
        command: impl Into<Command>,
        handler: impl Fn(&mut S, &Env, &mut Outbox) + 'static,
    ) {
        self.add(Place::Hidden, command, "", handler);
    }

    /// Keys that a player may well try, and that only say why they do not work here.
    pub fn refuse(&mut self, commands: &[Common], reason: &'static str) {
        for &command in commands {
            self.hide(command, move |_, _, out| out.toast(reason));
        }
    }

    /// Asks for a second press of a key that costs something, since the first may be a slip.
    pub fn guard(&mut self, command: impl Into<Command>, purpose: &'static str) {
        self.legend.guarded.push((command.into(), purpose));
    }

    /// Names some keys of the table at once, or one of those that work everywhere.
    pub fn show(&mut self, place: Place, hint: KeyHint) {
        self.legend.hints.push((place, hint));
    }

    /// The key that closes the screen.
    pub fn back(&mut self, place: Place) {
        self.add(place, Command::Back, "back", |_, _, out| out.back());
    }

    /// The way to say no to a question. People answer with `n`, so any key that is not in the table does.
    pub fn decline(
        &mut self,
        label: &'static str,
        handler: impl Fn(&mut S, &Env, &mut Outbox) + 'static,
    ) {
        self.add(Place::Dialog, Command::Back, label, handler);
        self.legend.is_question = true;
    }

    /// The keys that move up and down a list of this length.
    pub fn menu(&mut self, length: usize, cursor: fn(&mut S) -> &mut Cursor) {
        use Navigate::{Down, First, Last, PageDown, PageUp, Up};
        for way in [Up, Down] {
            self.add(Place::Help, way, "choose", move |it, _, _| cursor(it).go(way, length));
        }
        for way in [PageUp, PageDown, First, Last] {
            self.hide(way, move |screen, _, _| cursor(screen).go(way, length));
        }
    }

    /// Left and right, which the handler gets as -1 and 1.
    pub fn sideways(
        &mut self,
        label: &'static str,
        handler: impl Fn(&mut S, isize, &Env, &mut Outbox) + Copy + 'static,
    ) {
        for (way, by) in [(Navigate::Left, -1), (Navigate::Right, 1)] {
            self.add(Place::Help, way, label, move |it, env, out| handler(it, by, env, out));
        }
        self.show(Place::Footer, KeyHint::group([Navigate::Left, Navigate::Right], label));
    }
}

fn label_of(command: Command) -> Option<&'static str> {
    Binding::of(command).map(|binding| binding.label)
}
