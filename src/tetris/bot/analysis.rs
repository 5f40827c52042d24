//! What the placements of one piece are worth, for a review to compare them.

use super::search::{Choice, Root, Search, Variation};
use super::style::Style;
use crate::tetris::{Kind, Sight};

/// The positions kept after each piece. A review runs up to four such searches for a piece.
const WIDTH: usize = 16;

/// It knows only what the player could see when the piece came.
pub struct Analysis {
    root: Root,
    style: Style,
    queue: Vec<Kind>,
}

impl Analysis {
    /// Goes by the same goal as the hints do.
    pub fn of(sight: &Sight) -> Self {
        let mut queue = vec![sight.piece.kind];
        queue.extend(&sight.previews);
        Self { root: Root::of(sight), style: Style::for_advice(sight.mode), queue }
    }

    /// Goes by what the bot plays for in this mode, if that is not what the hints go by.
    pub fn second_opinion(sight: &Sight) -> Option<Self> {
        let style = Style::of(sight.mode);
        (style != Style::for_advice(sight.mode)).then(|| Self { style, ..Self::of(sight) })
    }

    /// Everything that can be done with the piece in play.
    pub fn choices(&self) -> Vec<Choice> {
        self.search().choices(&self.root)
    }

    /// The best line through all the previews that begins with one of these choices.
    ///
    /// A choice that is given alone has the whole search to itself, so it is never pruned in favour
    /// of others. `None` if every one of them locks out of view.
    pub fn best_line(&self, choices: &[Choice]) -> Option<Variation> {
        self.search().best_line(&self.root, choices)
    }

    /// How much worse a line is than its rival. In every style a careless hole costs about 1.
    pub fn cost(&self, line: Variation, rival: Variation) -> f32 {
        let hole = match self.style {
            Style::Race if self.root.position.garbage == 0 => 0.7,
            Style::Versus => 3.0,
            Style::Attack | Style::Score => 3.5,
            Style::Race | Style::Classic => 5.0,
        };
        (rival.value - line.value) / hole
    }

    fn search(&self) -> Search<'_> {
        Search::new(self.root.piece.rules, self.style, WIDTH, &self.queue)
    }
}
