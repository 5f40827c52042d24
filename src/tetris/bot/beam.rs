//! The best few positions among the many that one more piece leads to.

use super::position::Position;

/// Where a line of play has led.
#[derive(Clone, Copy)]
pub struct Node {
    pub position: Position,
    /// The index of the choice that the line began with.
    pub first: u16,
    /// What its placements earned.
    pub earned: f32,
    /// That, and what its position promises.
    pub worth: f32,
}

impl Node {
    pub fn root(position: Position, first: u16) -> Self {
        Self { position, first, earned: 0.0, worth: 0.0 }
    }
}

/// Stands for a node, and is much cheaper to sort.
#[derive(Clone, Copy)]
struct Entry {
    worth: f32,
    fingerprint: u64,
    index: usize,
}

pub struct Beam {
    width: usize,
    nodes: Vec<Node>,
    entries: Vec<Entry>,
    /// `width` different nodes are known to be worth this much.
    bar: f32,
}

impl Beam {
    pub fn new(width: usize) -> Self {
        let (nodes, entries) = (Vec::with_capacity(8 * width), Vec::with_capacity(2 * width));
        Self { width, nodes, entries, bar: f32::MIN }
    }

    pub fn offer(&mut self, node: &Node) {
        if node.worth > self.bar {
            let (fingerprint, index) = (node.position.fingerprint(), self.nodes.len());
            self.entries.push(Entry { worth: node.worth, fingerprint, index });
            self.nodes.push(*node);
            if self.entries.len() == 2 * self.width {
                self.prune();
            }
        }
    }

    /// Best first.
    pub fn into_nodes(mut self) -> Vec<Node> {
        self.prune();
        self.entries.iter().map(|entry| self.nodes[entry.index]).collect()
    }

    /// The same placements in another order are worth the same, so they sort side by side.
    fn prune(&mut self) {
        self.entries
            .sort_by(|a, b| b.worth.total_cmp(&a.worth).then(a.fingerprint.cmp(&b.fingerprint)));
        self.entries.dedup_by_key(|entry| entry.fingerprint);
        self.entries.truncate(self.width);
        if let Some(last) = self.entries.get(self.width - 1) {
            self.bar = last.worth;
        }
    }
}
