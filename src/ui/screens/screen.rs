//! What the app asks of a screen, and what a screen can ask of the app.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::{Answer, Call, Destination, Env, Keys, Legend};
use crate::config::{Command, Rebinding, Setting};
use crate::engine::Flaw;
use crate::play::Millis;
use crate::store::Notices;
use crate::terminal::KeyEvent;
use crate::ui::widgets::{Skin, Targets};

/// Frames that no key asked for come at most this often, unless the screen says otherwise.
pub const FRAME: Millis = 8;
/// Under thirty a second, for a screen that is only watched.
pub const WATCHING_FRAME: Millis = 34;

/// The smallest pane of a screen without a board, which is that of the smallest game.
pub const MENU_MINIMUM: Size = Size::new(15, 4);

pub trait Screen: 'static {
    /// What each key does as things now stand.
    fn keys(&self, env: &Env) -> Keys<Self>
    where
        Self: Sized;

    fn render(&mut self, pane: Rect, buf: &mut Buffer, env: &Env, targets: &mut Targets);

    /// The smallest pane that it works in.
    fn minimum(&self, _: &Skin) -> Size {
        MENU_MINIMUM
    }

    /// The row of a list, or the turn of a replay, has been clicked.
    fn select(&mut self, _index: usize) {}

    /// Sees a key before its binding is looked up. Returns whether the key is used up.
    fn intercept(&mut self, _: KeyEvent, _: &Env, _: &mut Outbox) -> bool {
        false
    }

    /// Whether it cannot take a key until a task is done. The app keeps such keys for it.
    fn is_busy(&self) -> bool {
        false
    }

    /// Whether it needs to know when a key comes up.
    fn holds_keys(&self) -> bool {
        false
    }

    /// Brings it up to `env.now`. It is called after every command too.
    fn advance(&mut self, _: &Env, _: &mut Outbox) {}

    /// When it next changes by itself.
    fn deadline(&self, _: &Env) -> Option<Millis> {
        None
    }

    /// Whether it is advanced even while it cannot be seen, as a link must be to stay alive.
    fn runs_while_hidden(&self) -> bool {
        false
    }

    fn interrupt(&mut self, _: Interruption, _: &Env) {}

    /// What another terminal is asking of the player.
    fn call(&self, _: &Skin) -> Option<Call> {
        None
    }

    fn answer_call(&mut self, _: Answer, _: &mut Outbox) {}

    /// It is about to be closed. Returns whether it stays open out of sight, as a waiting host does.
    fn park(&mut self) -> bool {
        false
    }

    /// Whether it has paused because nobody was at the keys.
    fn found_nobody(&self) -> bool {
        false
    }

    fn frame_interval(&self) -> Millis {
        FRAME
    }
}

/// A screen of any type, as the app holds it. `Keys<S>` names the screen's type, so a
/// `dyn Screen` cannot return one.
pub trait AnyScreen: Screen {
    fn legend(&self, env: &Env) -> Legend;
    /// Returns whether the command is one of its own.
    fn obey(&mut self, command: Command, env: &Env, out: &mut Outbox) -> bool;
}

impl<S: Screen> AnyScreen for S {
    fn legend(&self, env: &Env) -> Legend {
        self.keys(env).legend
    }

    fn obey(&mut self, command: Command, env: &Env, out: &mut Outbox) -> bool {
        self.keys(env).obey(self, command, env, out)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interruption {
    /// The player cannot see the screen. It may not be advanced for a while.
    Hidden,
    FocusLost,
    /// The program is about to end, and the player did not ask for that.
    CutOff,
}

/// The app acts on it as soon as the screen returns.
#[derive(Default)]
pub struct Outbox {
    pub transition: Option<Transition>,
    /// A few words that pass by themselves.
    pub toast: Option<String>,
    /// Whole sentences that wait for a key.
    pub notices: Notices,
    pub config_change: Option<ConfigChange>,
    /// Someone at another terminal is ready for the player, who may be in another window.
    pub rings: bool,
    pub league: Option<LeagueNeed>,
}

/// Why the league should be brought up to date.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LeagueNeed {
    ToShow,
    ToPublish,
}

/// A change to the stack of screens that are open over the launcher.
pub enum Transition {
    /// Closes them all, and then opens another.
    Go(Destination),
    /// Opens another over them.
    Over(Destination),
    /// The same, for a screen that is made already.
    Push(Box<dyn AnyScreen>),
    /// Closes the top one, and puts this in its place.
    Replace(Option<Box<dyn AnyScreen>>),
    /// Closes the top one.
    Back,
    /// Closes all but a link's screen, which alone may ask for this while it is out of sight.
    Surface,
}

pub enum ConfigChange {
    Set(&'static Setting, String),
    Rebind(Rebinding),
}

impl Outbox {
    pub fn go(&mut self, destination: Destination) {
        self.transition = Some(Transition::Go(destination));
    }

    pub fn open_over(&mut self, destination: Destination) {
        self.transition = Some(Transition::Over(destination));
    }

    pub fn push(&mut self, screen: impl Screen) {
        self.transition = Some(Transition::Push(Box::new(screen)));
    }

    pub fn back(&mut self) {
        self.transition = Some(Transition::Back);
    }

    pub fn surface(&mut self) {
        self.transition = Some(Transition::Surface);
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
