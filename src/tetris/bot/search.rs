//! A beam search through the previews and the hold.

use super::beam::{Beam, Node};
use super::features;
use super::position::Position;
use super::reach::{Placement, Reach, placements};
use super::weights::Weights;
use crate::tetris::{Kind, Piece, Ruleset, Sight};

/// How far a search looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// The positions kept after each piece.
    pub width: usize,
    /// The previews looked at.
    pub previews: usize,
}

/// Something to do with the piece in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub holds: bool,
    /// Where the piece that is placed starts from.
    pub start: Piece,
    pub placement: Placement,
}

pub struct Search<'a> {
    sight: &'a Sight,
    weights: &'a Weights,
    width: usize,
    /// The pieces to come once the first is placed and the hold is in use.
    queue: &'a [Kind],
}

impl<'a> Search<'a> {
    pub fn new(sight: &'a Sight, weights: &'a Weights, budget: Budget) -> Self {
        let fills_hold = usize::from(sight.can_hold && sight.held.is_none());
        let previews = sight.previews.get(fills_hold..).unwrap_or_default();
        let queue = &previews[..budget.previews.min(previews.len())];
        Self { sight, weights, width: budget.width, queue }
    }

    /// The first steps of the best lines, best first. Empty if every placement loses at once.
    pub fn run(&self) -> Vec<Choice> {
        let (choices, mut nodes) = self.first_steps();
        for (index, &next) in self.queue.iter().enumerate() {
            if nodes.iter().all(|node| node.first == nodes[0].first) {
                break;
            }
            let deeper = self.deepen(&nodes, next, self.t_wait(index + 1));
            if deeper.is_empty() {
                break;
            }
            nodes = deeper;
        }
        nodes.iter().map(|node| choices[usize::from(node.first)]).collect()
    }

    fn first_steps(&self) -> (Vec<Choice>, Vec<Node>) {
        let Sight { piece, held, can_hold, ref previews, .. } = *self.sight;
        // An empty hold offers the first preview, just as if that were held already.
        let spare = held.or(previews.first().copied().filter(|_| can_hold));
        let position = Position::of(self.sight);
        let swapped = spare.filter(|_| can_hold).map(|kind| position.entry(piece.rules, kind));
        let starts = [(false, Some(piece), spare), (true, swapped, Some(piece.kind))];

        let (mut choices, mut beam) = (Vec::new(), Beam::new(self.width));
        for (holds, start, spare) in starts {
            let Some(start) = start else { continue };
            for placement in placements(&position.board, start) {
                let (position, first) = (Position { spare, ..position }, choices.len() as u16);
                let root = Node { position, first, earned: 0, worth: 0 };
                self.offer(root, placement, self.t_wait(0), &mut beam);
                choices.push(Choice { holds, start, placement });
            }
        }
        (choices, beam.into_nodes())
    }

    fn deepen(&self, nodes: &[Node], next: Kind, t_wait: Option<u8>) -> Vec<Node> {
        let rules = self.sight.piece.rules;
        let mut beam = Beam::new(self.width);
        for node in nodes {
            let Position { ref board, spare, .. } = node.position;
            // The next piece must enter even if it is to be held.
            if !board.fits(node.position.entry(rules, next)) {
                continue;
            }
            let mut play = |kind, spare| {
                let parent = Node { position: Position { spare, ..node.position }, ..*node };
                Reach::new(board, node.position.entry(rules, kind))
                    .for_each(|placement| self.offer(parent, placement, t_wait, &mut beam));
            };
            play(next, spare);
            if let Some(kind) = spare.filter(|&kind| kind != next) {
                play(kind, Some(next));
            }
        }
        beam.into_nodes()
    }

    fn offer(&self, mut node: Node, placement: Placement, t_wait: Option<u8>, beam: &mut Beam) {
        let Some(effect) = node.position.place(placement) else { return };
        features::of_effect(effect, &mut |name, amount| node.earned += self.weights[name] * amount);
        let mut promise = 0;
        features::of_position(&node.position, t_wait, &mut |name, amount| {
            promise += self.weights[name] * amount;
        });
        node.worth = node.earned + promise;
        beam.offer(&node);
    }

    /// The pieces before the next T, once `dealt` of the queue are gone.
    fn t_wait(&self, dealt: usize) -> Option<u8> {
        let is_t = |&kind: &Kind| kind == Kind::T;
        let seen = self.queue[dealt..].iter().position(is_t);
        let since = self.queue.iter().rev().position(is_t).unwrap_or(self.queue.len() + 1);
        let guess = self.queue.len() - dealt + 6_usize.saturating_sub(since * 3 / 4);
        (self.sight.piece.rules == Ruleset::Modern).then_some(seen.unwrap_or(guess).min(7) as u8)
    }
}
