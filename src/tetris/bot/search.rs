//! A beam search through the previews and the hold.

use super::features;
use super::network::{Evaluation, Network};
use super::position::Position;
use super::reach::{Placement, Reach, Rotations};
use super::style::Style;
use crate::tetris::{Kind, Piece, Ruleset, Sight};

/// The placements that a line of play remembers, for a review to show.
const REMEMBERED: usize = 3;

/// Where a search starts.
#[derive(Clone, Copy, Debug)]
pub struct Root {
    pub position: Position,
    /// The piece in play, wherever it is now.
    pub piece: Piece,
    pub can_hold: bool,
}

impl Root {
    pub fn of(sight: &Sight) -> Self {
        Self { position: Position::of(sight), piece: sight.piece, can_hold: sight.can_hold }
    }
}

/// Something to do with the piece in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub holds: bool,
    pub placement: Placement,
}

/// Where a line of play has led.
#[derive(Clone, Copy)]
pub struct Node {
    pub position: Position,
    /// The index of the choice that the line began with.
    pub first: u16,
    pub opening: [Option<Placement>; REMEMBERED],
    /// The sum of the rewards of its placements.
    pub reward: f32,
    /// The reward so far, plus what the network expects of the position.
    pub value: f32,
}

impl Node {
    pub fn root(position: Position, first: u16) -> Self {
        Self { position, first, opening: [None; REMEMBERED], reward: 0.0, value: 0.0 }
    }
}

/// The best line of play that a search found.
#[derive(Clone, Copy, Debug)]
pub struct Variation {
    pub first: Choice,
    /// Its first few placements.
    pub opening: [Option<Placement>; REMEMBERED],
    /// The rewards of its placements, plus what the network expects of its last position.
    pub value: f32,
    /// Whether it places every piece in the queue.
    pub survives: bool,
}

pub struct Search<'a> {
    pub rules: Ruleset,
    pub rotations: Rotations,
    pub style: Style,
    pub network: &'a Network,
    /// The positions kept after each piece.
    pub width: usize,
    /// What is taken from a line's value for each hole that it makes, besides the network's own price.
    pub hole_fine: f32,
    /// The piece in play, then the previews to look at.
    pub queue: &'a [Kind],
}

impl<'a> Search<'a> {
    /// With every rotation, and the network that was trained for the style.
    pub fn new(rules: Ruleset, style: Style, width: usize, queue: &'a [Kind]) -> Self {
        let (rotations, network) = (Rotations::All, style.network());
        Self { rules, rotations, style, network, width, hole_fine: 0.0, queue }
    }

    /// Every placement of the piece in play, then every placement of the one that a hold gives.
    pub fn choices(&self, root: &Root) -> Vec<Choice> {
        let mut choices = Vec::new();
        let mut add = |holds, start| {
            Reach::new(&root.position.board, start, self.rotations)
                .for_each(|placement| choices.push(Choice { holds, placement }));
        };
        add(false, root.piece);
        if let Some(kind) = self.spare(root)
            && root.can_hold
        {
            add(true, root.position.entry(self.rules, kind));
        }
        choices
    }

    /// The first steps of the best lines, best first. Empty if every placement loses at once.
    pub fn rank(&self, root: &Root) -> Vec<Choice> {
        let choices = self.choices(root);
        let mut nodes = self.first_layer(root, &choices);
        for index in self.taken_at_first(root)..self.queue.len() {
            let is_decided = nodes.iter().all(|node| node.first == nodes[0].first);
            if is_decided {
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

    /// The best line that begins with one of these choices, unless they all lock out of view.
    pub fn best_line(&self, root: &Root, choices: &[Choice]) -> Option<Variation> {
        let mut nodes = self.first_layer(root, choices);
        let mut survives = true;
        for index in self.taken_at_first(root)..self.queue.len() {
            let deeper = self.deepen(&nodes, index);
            if deeper.is_empty() {
                survives = false;
                break;
            }
            nodes = deeper;
        }
        let &Node { first, opening, value, .. } = nodes.first()?;
        Some(Variation { first: choices[usize::from(first)], opening, value, survives })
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
                Reach::new(board, node.position.entry(self.rules, kind), self.rotations)
                    .for_each(|placement| layer.offer(&parent, placement));
            };
            play(next, spare);
            if let Some(kind) = spare.filter(|&kind| kind != next) {
                play(kind, Some(next));
            }
        }
        layer.beam.into_nodes()
    }

    /// The best positions that these choices lead to, best first.
    fn first_layer(&self, root: &Root, choices: &[Choice]) -> Vec<Node> {
        let mut layer = Layer::new(self, self.taken_at_first(root));
        for (index, choice) in (0..).zip(choices) {
            let spare = if choice.holds { Some(root.piece.kind) } else { self.spare(root) };
            layer.offer(&Node::root(Position { spare, ..root.position }, index), choice.placement);
        }
        layer.beam.into_nodes()
    }

    /// An empty hold offers the first preview, so the search treats that piece as held already.
    fn borrowed_preview(&self, root: &Root) -> Option<Kind> {
        let is_offered = root.can_hold && root.position.spare.is_none();
        self.queue.get(1).copied().filter(|_| is_offered)
    }

    /// The piece that can be played in place of the first.
    fn spare(&self, root: &Root) -> Option<Kind> {
        root.position.spare.or(self.borrowed_preview(root))
    }

    /// How many pieces the first placement takes from the queue.
    fn taken_at_first(&self, root: &Root) -> usize {
        if self.borrowed_preview(root).is_some() { 2 } else { 1 }
    }
}

/// The positions that come after the same number of pieces.
struct Layer<'a> {
    search: &'a Search<'a>,
    /// The network with the inputs of the queue switched on, since every position shares those.
    with_queue: Evaluation<'a>,
    beam: Beam,
}

impl<'a> Layer<'a> {
    fn new(search: &'a Search<'a>, played: usize) -> Self {
        let (played, coming) = search.queue.split_at(played);
        let mut with_queue = search.network.evaluation();
        features::of_queue(played, coming, &mut with_queue);
        Self { search, with_queue, beam: Beam::new(search.width) }
    }

    fn offer(&mut self, parent: &Node, placement: Placement) {
        let Search { rules, style, hole_fine, .. } = *self.search;
        let mut node = *parent;
        let Some(effect) = node.position.place(placement) else { return };
        if let Some(free) = node.opening.iter_mut().find(|step| step.is_none()) {
            *free = Some(placement);
        }
        let mut evaluation = self.with_queue;
        features::of_position(&node.position, rules, &mut evaluation);
        node.reward += style.reward(effect, &node.position);
        if hole_fine > 0.0 {
            let made =
                node.position.board.hole_count().saturating_sub(parent.position.board.hole_count());
            node.reward -= hole_fine * made as f32;
        }
        node.value = node.reward + evaluation.value();
        self.beam.offer(&node);
    }
}

/// A key for a node, which is much cheaper to sort than the node itself.
#[derive(Clone, Copy)]
struct SortKey {
    value: f32,
    fingerprint: u64,
    index: usize,
}

/// The best few positions among the many that one more piece leads to.
struct Beam {
    width: usize,
    nodes: Vec<Node>,
    keys: Vec<SortKey>,
    /// A node of no more value than this is dropped at once, since `width` others match it.
    threshold: f32,
}

impl Beam {
    fn new(width: usize) -> Self {
        let nodes = Vec::with_capacity(8 * width);
        let keys = Vec::with_capacity(2 * width);
        Self { width, nodes, keys, threshold: f32::MIN }
    }

    fn offer(&mut self, node: &Node) {
        if node.value > self.threshold {
            let (fingerprint, index) = (node.position.fingerprint(), self.nodes.len());
            self.keys.push(SortKey { value: node.value, fingerprint, index });
            self.nodes.push(*node);
            if self.keys.len() == 2 * self.width {
                self.prune();
            }
        }
    }

    /// The nodes that were kept, the best first.
    fn into_nodes(mut self) -> Vec<Node> {
        self.prune();
        self.keys.iter().map(|key| self.nodes[key.index]).collect()
    }

    /// Keeps the best `width` different positions. The same placements made in another order have
    /// the same value, so such duplicates sort side by side.
    fn prune(&mut self) {
        self.keys
            .sort_by(|a, b| b.value.total_cmp(&a.value).then(a.fingerprint.cmp(&b.fingerprint)));
        self.keys.dedup_by_key(|key| key.fingerprint);
        self.keys.truncate(self.width);
        if let Some(last) = self.keys.get(self.width - 1) {
            self.threshold = last.value;
        }
    }
}
