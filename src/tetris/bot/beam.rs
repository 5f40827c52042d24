//! The best few positions among the many that one more piece leads to.

use super::position::Position;

/// Where a line of play has led.
#[derive(Clone, Copy)]
pub struct Node {
    pub position: Position,
    /// The index of the choice that the line began with.
    pub first: u16,
    /// The sum of the rewards of its placements.
    pub reward: f32,
    /// The reward so far, plus what the network expects of the position.
    pub value: f32,
}

impl Node {
    pub fn root(position: Position, first: u16) -> Self {
        Self { position, first, reward: 0.0, value: 0.0 }
    }
}

/// A key for a node, which is much cheaper to sort than the node itself.
#[derive(Clone, Copy)]
struct Entry {
    value: f32,
    fingerprint: u64,
    index: usize,
}

pub struct Beam {
    width: usize,
    nodes: Vec<Node>,
    entries: Vec<Entry>,
    /// A node of no more value than this is dropped at once, since `width` others match it.
    threshold: f32,
}

impl Beam {
    pub fn new(width: usize) -> Self {
        let nodes = Vec::with_capacity(8 * width);
        let entries = Vec::with_capacity(2 * width);
        Self { width, nodes, entries, threshold: f32::MIN }
    }

    pub fn offer(&mut self, node: &Node) {
        if node.value > self.threshold {
            let (fingerprint, index) = (node.position.fingerprint(), self.nodes.len());
            self.entries.push(Entry { value: node.value, fingerprint, index });
            self.nodes.push(*node);
            if self.entries.len() == 2 * self.width {
                self.prune();
            }
        }
    }

    /// The nodes that were kept, the best first.
    pub fn into_nodes(mut self) -> Vec<Node> {
        self.prune();
        self.entries.iter().map(|entry| self.nodes[entry.index]).collect()
    }

    /// Keeps the best `width` different positions. The same placements made in another order have
    /// the same value, so such duplicates sort side by side.
    fn prune(&mut self) {
        self.entries
            .sort_by(|a, b| b.value.total_cmp(&a.value).then(a.fingerprint.cmp(&b.fingerprint)));
        self.entries.dedup_by_key(|entry| entry.fingerprint);
        self.entries.truncate(self.width);
        if let Some(last) = self.entries.get(self.width - 1) {
            self.threshold = last.value;
        }
    }
}
