//! Pushes, from the player or from the bot.

use super::Picture;
use super::motion::Motion;
use crate::config::{Command, Scope};
use crate::engine::Outcome;
use crate::twenty48::bot::Bot;
use crate::twenty48::{Board, Direction, Twenty48};
use crate::ui::Millis;
use crate::ui::context::Context;
use crate::ui::draw::KeyHint;
use crate::ui::game::{Driver, Prompt, Seat, Thinker, View};

pub struct Controls {
    bot: Thinker<Board, Option<Direction>>,
    last_push: Millis,
}

impl Controls {
    fn push(
        &mut self,
        direction: Direction,
        seat: &mut Seat<Picture>,
        cx: &Context,
    ) -> Option<Prompt> {
        // A slide that the next push would cut short is only a blur.
        if !seat.bot_drives || seat.pace() >= Motion::DURATION {
            seat.view.animate(seat.save.game(), direction, cx);
        }
        self.last_push = cx.now;
        let has_moved = seat.apply(direction) != Outcome::Ignored;
        (has_moved && seat.game().just_won()).then_some(Prompt::Won)
    }
}

impl Driver for Controls {
    type View = Picture;
    const SCOPE: Scope = Scope::Twenty48;
    const IS_REAL_TIME: bool = false;

    fn new(_: &Seat<Picture>, cx: &Context) -> Self {
        let strength = cx.strength;
        Self {
            bot: Thinker::new(&cx.thinking, move || Bot::new(strength), Bot::choose),
            last_push: cx.now,
        }
    }

    fn move_hints() -> Vec<KeyHint> {
        let directions = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
        vec![KeyHint::group(directions.map(Command::Slide), "slide")]
    }

    fn allows_undo(_: &Seat<Picture>) -> bool {
        true
    }

    fn verdict(game: &Twenty48) -> &'static str {
        if game.just_won() { "You win!" } else { "Game over" }
    }

    fn play(
        &mut self,
        command: Command,
        seat: &mut Seat<Picture>,
        cx: &mut Context,
    ) -> Option<Prompt> {
        let Command::Slide(direction) = command else { return None };
        self.push(direction, seat, cx)
    }

    fn advance(&mut self, seat: &mut Seat<Picture>, cx: &mut Context) -> Option<Prompt> {
        if !seat.bot_drives {
            return None;
        }
        let direction = (*self.bot.ask(*seat.game().board())?)?;
        if cx.now >= self.last_push + seat.pace() {
            if self.push(direction, seat, cx).is_some() {
                cx.toast(format!("The bot made {}", seat.save.setup().size().goal()));
            }
            self.bot.ask(*seat.game().board());
        }
        None
    }

    fn deadline(&self, seat: &Seat<Picture>, cx: &Context) -> Option<Millis> {
        // Once the push is due, it is the bot's answer that wakes the loop.
        Some(self.last_push + seat.pace()).filter(|&due| seat.bot_drives && due > cx.now)
    }
}
