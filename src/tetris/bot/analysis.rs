//! What the placements of one piece are worth, for hints and reviews to compare them.

use super::search::{Choice, Root, Search, Variation};
use super::style::Style;
use crate::tetris::{Kind, Sight};

/// The positions kept after each piece. A review runs one such search for a clean piece, and
/// several for a doubtful one.
const WIDTH: usize = 16;
/// It outweighs any clear, so that a tidy line makes no hole that it can avoid.
const HOLE_FINE: f32 = 20.0;

/// It knows only what the player could see when the piece came.
pub struct Analysis {
    root: Root,
    style: Style,
    queue: Vec<Kind>,
}

impl Analysis {
    /// Goes by the goal of the mode.
    pub fn of(sight: &Sight) -> Self {
        let queue = sight.queue().collect();
        Self { root: Root::of(sight), style: Style::for_advice(sight.mode), queue }
    }

    /// Goes by what the bot plays for in this mode, if that is something else.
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

    /// The same for a player who builds no overhangs. Only `Versus` has a use for one, so only it is
    /// fined for them.
    pub fn tidy_line(&self, choices: &[Choice]) -> Option<Variation> {
        let hole_fine = if self.style == Style::Versus { HOLE_FINE } else { 0.0 };
        Search { hole_fine, ..self.search() }.best_line(&self.root, choices)
    }

    /// The first few choices of a line. The search does not tell an empty hold from a preview, so
    /// the holds are worked out again.
    pub fn steps(&self, line: Variation) -> Vec<Choice> {
        let (mut queue, mut is_hold_empty) =
            (self.queue.iter(), self.root.position.spare.is_none());
        let mut steps = Vec::new();
        for placement in line.opening.into_iter().flatten() {
            let holds = queue.next() != Some(&placement.piece.kind);
            if holds && std::mem::take(&mut is_hold_empty) {
                queue.next();
            }
            steps.push(Choice { holds, placement });
        }
        steps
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
