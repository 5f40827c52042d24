//! Where a match keeps its game.

use crate::engine::{Game, Outcome};

/// A game and as much of its past as the owner of the match wants. A saved game is one.
pub trait History {
    type Game: Game;

    fn game(&self) -> &Self::Game;

    fn play(
        &mut self,
        action: <Self::Game as Game>::Action,
        report: &mut impl FnMut(<Self::Game as Game>::Event),
    ) -> Outcome;

    /// Remembers the present position for [`Self::rewind`].
    fn bookmark(&mut self);

    /// Goes back to the bookmark. Unlike an undo, this does not count as help.
    fn rewind(&mut self);

    /// Play has stopped, so nothing should be left unwritten.
    fn note_stop(&mut self) {}
}

/// A game that keeps no record, however long it lasts.
pub struct Unrecorded<G> {
    game: G,
    bookmark: G,
}

impl<G: Game> Unrecorded<G> {
    pub fn new(game: G) -> Self {
        Self { bookmark: game.clone(), game }
    }
}

impl<G: Game> History for Unrecorded<G> {
    type Game = G;

    fn game(&self) -> &G {
        &self.game
    }

    fn play(&mut self, action: G::Action, report: &mut impl FnMut(G::Event)) -> Outcome {
        self.game.play(action, report)
    }

    fn bookmark(&mut self) {
        self.bookmark.clone_from(&self.game);
    }

    fn rewind(&mut self) {
        self.game.clone_from(&self.bookmark);
    }
}
