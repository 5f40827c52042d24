//! The best few positions among the many that one more piece leads to.

use std::cmp::Reverse;

use super::position::Position;

/// Where a line of play has led.
#[derive(Clone, Copy)]
pub struct Node {
    pub position: Position,
    /// The index of the choice that the line began with.
    pub first: u16,
    /// What its placements earned.
    pub earned: i32,
    /// That, and what its position promises.
    pub worth: i32,
}

pub struct Beam {
    width: usize,
    /// Each with its fingerprint.
    nodes: Vec<(u64, Node)>,
    /// `width` different nodes are known to be worth this much.
    bar: i32,
}

impl Beam {
    pub fn new(width: usize) -> Self {
        Self { width, nodes: Vec::with_capacity(2 * width), bar: i32::MIN }
    }

    pub fn offer(&mut self, node: &Node) {
        if node.worth > self.bar {
            self.nodes.push((node.position.fingerprint(), *node));
            if self.nodes.len() == 2 * self.width {
                self.prune();
            }
        }
    }

    /// Best first.
    pub fn into_nodes(mut self) -> Vec<Node> {
        self.prune();
        self.nodes.into_iter().map(|(_, node)| node).collect()
    }

    fn prune(&mut self) {
        self.nodes.sort_by_cached_key(|(fingerprint, node)| (*fingerprint, Reverse(node.worth)));
        self.nodes.dedup_by_key(|(fingerprint, _)| *fingerprint);
        self.nodes.sort_by_cached_key(|(_, node)| Reverse(node.worth));
        self.nodes.truncate(self.width);
        if let Some((_, last)) = self.nodes.get(self.width - 1) {
            self.bar = last.worth;
        }
    }
}
