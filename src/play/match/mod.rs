//! The match itself. It is handed commands and the time, and says when it next needs the time.

mod commands;
mod running;

use super::absence::LastKey;
use super::{BotPlayer, History, Keyboard, Millis, Playable, State, Unrecorded};
use crate::engine::Side;

pub enum Player<G: Playable> {
    Person(Keyboard<G>),
    Bot(BotPlayer<G>),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// The wait before a timed game starts.
    pub countdown: Millis,
    /// Whether to pause, and go back to the last key, when nobody seems to be there.
    pub minds_absence: bool,
}

pub struct Match<G: Playable, H> {
    history: H,
    /// The player's seat, then the opponent's if there is one.
    seats: Vec<Player<G>>,
    options: Options,
    state: State,
    /// The caller's time, as far as the match has been brought.
    now: Millis,
    /// The time for which it has been running.
    clock: Millis,
    last_key: LastKey,
    events: Vec<G::Event>,
}

impl<G: Playable> Match<G, Unrecorded<G>> {
    /// Has bots play as fast as they can think, until the game is over or `is_enough`.
    pub fn between_bots(
        game: G,
        bots: impl IntoIterator<Item = BotPlayer<G>>,
        mut is_enough: impl FnMut(&G) -> bool,
    ) -> G {
        let seats = bots.into_iter().map(Player::Bot).collect();
        let mut play = Self::new(Unrecorded::new(game), seats, Options::default(), 0);
        while !is_enough(play.game())
            && let Some(deadline) = play.deadline()
        {
            play.advance(deadline);
            play.events.clear();
        }
        play.game().clone()
    }
}

impl<G: Playable, H: History<Game = G>> Match<G, H> {
    pub fn new(history: H, seats: Vec<Player<G>>, options: Options, now: Millis) -> Self {
        let last_key = LastKey { at: now, turns_touched: history.game().turns(Side::Player) };
        let (state, events) = (State::Running, Vec::new());
        let mut play = Self { history, seats, options, state, now, clock: 0, last_key, events };
        play.history.bookmark();
        play.get_ready();
        play
    }

    pub fn game(&self) -> &G {
        self.history.game()
    }

    pub fn history(&self) -> &H {
        &self.history
    }

    pub fn state(&self) -> State {
        self.state
    }

    pub fn is_bot(&self, side: Side) -> bool {
        matches!(self.seats.get(side as usize), Some(Player::Bot(_)))
    }

    /// For a match that cannot go back to the last key, and so must be paused sooner.
    pub fn seems_unattended(&self) -> bool {
        self.state == State::Running && self.last_key.has_lapsed(self.game(), self.now)
    }

    /// What the rules have reported since the last call.
    pub fn take_events(&mut self) -> Vec<G::Event> {
        std::mem::take(&mut self.events)
    }

    fn keyboard(&mut self, side: Side) -> Option<&mut Keyboard<G>> {
        match self.seats.get_mut(side as usize)? {
            Player::Person(keyboard) => Some(keyboard),
            Player::Bot(_) => None,
        }
    }
}
