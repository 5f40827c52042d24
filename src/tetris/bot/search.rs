//! A beam search through the previews and the hold.

use super::beam::{Beam, Node};
use super::features;
use super::network::{Appraisal, Network};
use super::position::Position;
use super::reach::{Placement, Reach};
use super::style::Style;
use crate::tetris::{Kind, Piece, Ruleset, Sight};

/// Something to do with the piece in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub holds: bool,
    /// Where the piece that is placed starts from.
    pub start: Piece,
    pub placement: Placement,
}

pub struct Search<'a> {
    pub rules: Ruleset,
    pub style: Style,
    pub network: &'a Network,
    /// The positions kept after each piece.
    pub width: usize,
    /// The piece in play, then the previews to look at.
    pub queue: &'a [Kind],
}

impl Search<'_> {
    /// The first steps of the best lines, best first. Empty if every placement loses at once.
    pub fn run(&self, sight: &Sight) -> Vec<Choice> {
        // An empty hold offers the first preview, just as if that were held already.
        let drawn = self.queue.get(1).copied().filter(|_| sight.can_hold && sight.held.is_none());
        let played = 1 + usize::from(drawn.is_some());
        let (choices, mut nodes) = self.first_steps(sight, sight.held.or(drawn), played);
        for index in played..self.queue.len() {
            if nodes.iter().all(|node| node.first == nodes[0].first) {
                break;
            }
            let deeper = self.deepen(&nodes, index);
            if deeper.is_empty() {
                break;
            }
            nodes = deeper;
        }
        nodes.iter().map(|node| choices[usize::from(node.first)]).collect()
    }

    fn first_steps(
        &self,
        sight: &Sight,
        spare: Option<Kind>,
        played: usize,
    ) -> (Vec<Choice>, Vec<Node>) {
        let position = Position::of(sight);
        let swapped = spare.filter(|_| sight.can_hold).map(|kind| position.entry(self.rules, kind));
        let starts = [(false, Some(sight.piece), spare), (true, swapped, Some(sight.piece.kind))];

        let (mut choices, mut layer) = (Vec::new(), Layer::new(self, played));
        for (holds, start, spare) in starts {
            let Some(start) = start else { continue };
            Reach::new(&position.board, start).for_each(|placement| {
                let root = Node::root(Position { spare, ..position }, choices.len() as u16);
                layer.offer(&root, placement);
                choices.push(Choice { holds, start, placement });
            });
        }
        (choices, layer.beam.into_nodes())
    }

    /// The best that the piece at `index` of the queue makes of these nodes, best first.
    pub fn deepen(&self, nodes: &[Node], index: usize) -> Vec<Node> {
        let next = self.queue[index];
        let mut layer = Layer::new(self, index + 1);
        for node in nodes {
            let Position { ref board, spare, .. } = node.position;
            // The next piece must enter even if it is to be held.
            if !board.fits(node.position.entry(self.rules, next)) {
                continue;
            }
            let mut play = |kind, spare| {
                let parent = Node { position: Position { spare, ..node.position }, ..*node };
                Reach::new(board, node.position.entry(self.rules, kind))
                    .for_each(|placement| layer.offer(&parent, placement));
            };
            play(next, spare);
            if let Some(kind) = spare.filter(|&kind| kind != next) {
                play(kind, Some(next));
            }
        }
        layer.beam.into_nodes()
    }
}

/// The positions that come after the same number of pieces.
struct Layer<'a> {
    search: &'a Search<'a>,
    /// What the network makes of the queue, which they all share.
    outlook: Appraisal<'a>,
    beam: Beam,
}

impl<'a> Layer<'a> {
    fn new(search: &'a Search<'a>, played: usize) -> Self {
        let (played, coming) = search.queue.split_at(played);
        let mut outlook = search.network.appraisal();
        features::of_queue(played, coming, &mut outlook);
        Self { search, outlook, beam: Beam::new(search.width) }
    }

    fn offer(&mut self, parent: &Node, placement: Placement) {
        let Search { rules, style, .. } = *self.search;
        let mut node = *parent;
        let Some(effect) = node.position.place(placement) else { return };
        let mut appraisal = self.outlook;
        features::of_position(&node.position, rules, &mut appraisal);
        node.earned += style.reward(effect, &node.position);
        node.worth = node.earned + appraisal.promise();
        self.beam.offer(&node);
    }
}
