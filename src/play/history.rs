//! Where a match keeps its game.

use crate::engine::{ActionOf, Game, Outcome, Rules, Side};

/// A game and as much of its past as the owner of the match wants. A saved game is one.
pub trait History<G: Rules> {
    fn game(&self) -> &Game<G>;

    fn play(&mut self, action: ActionOf<G>, report: &mut impl FnMut(Side, G::Event)) -> Outcome;

    /// Remembers the present position for [`Self::rewind`].
    fn bookmark(&mut self);

    /// Goes back to the bookmark. Unlike an undo, this does not count as help.
    fn rewind(&mut self);

    /// Play has stopped, so nothing should be left unwritten.
    fn note_stop(&mut self) {}
}

/// A game that keeps no record, however long it lasts.
pub struct Unrecorded<G: Rules> {
    game: Game<G>,
    bookmark: Game<G>,
}

impl<G: Rules> Unrecorded<G> {
    pub fn new(game: Game<G>) -> Self {
        Self { bookmark: game.clone(), game }
    }
}

impl<G: Rules> History<G> for Unrecorded<G> {
    fn game(&self) -> &Game<G> {
        &self.game
    }

    fn play(&mut self, action: ActionOf<G>, report: &mut impl FnMut(Side, G::Event)) -> Outcome {
        self.game.play(action, report)
    }

    fn bookmark(&mut self) {
        self.bookmark.clone_from(&self.game);
    }

    fn rewind(&mut self) {
        self.game.clone_from(&self.bookmark);
    }
}
