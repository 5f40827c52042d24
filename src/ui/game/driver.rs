//! What the screen of a game in play asks of each game.

use super::{Curtain, Prompt, Seat, View};
use crate::config::{Command, Scope};
use crate::terminal::KeyEvent;
use crate::ui::Millis;
use crate::ui::context::Context;
use crate::ui::draw::KeyHint;

pub type GameOf<D> = <<D as Driver>::View as View>::Game;

/// Turns keys, time and a bot's answers into the actions of one game.
pub trait Driver: 'static {
    type View: View;
    const SCOPE: Scope;
    /// The game runs by itself, so it must pause when the player looks away.
    const IS_REAL_TIME: bool;

    fn new(seat: &Seat<Self::View>, cx: &Context) -> Self;
    fn move_hints() -> Vec<KeyHint>;
    fn allows_undo(seat: &Seat<Self::View>) -> bool;
    /// The title of the dialog of a game that is over.
    fn verdict(game: &GameOf<Self>) -> &'static str;

    /// Plays a command of the driver's own scope.
    fn play(
        &mut self,
        command: Command,
        seat: &mut Seat<Self::View>,
        cx: &mut Context,
    ) -> Option<Prompt>;
    fn advance(&mut self, seat: &mut Seat<Self::View>, cx: &mut Context) -> Option<Prompt>;
    fn deadline(&self, seat: &Seat<Self::View>, cx: &Context) -> Option<Millis>;

    /// Play goes on after a pause, or in the player's hands again.
    fn resume(&mut self, _: &Seat<Self::View>, _: &Context) {}

    /// The bot takes over a game that is running.
    fn hand_over(&mut self, _: &Seat<Self::View>) {}

    /// The game has been undone or redone.
    fn rewind(&mut self, _: &Seat<Self::View>) {}

    /// As `Screen::intercept`.
    fn track(&mut self, _: KeyEvent, _: &Seat<Self::View>, _: &Context) -> bool {
        false
    }

    /// No release will come for the keys that are down.
    fn forget_keys(&mut self) {}

    fn curtain(&self, _now: Millis) -> Curtain {
        Curtain::Open
    }
}
