//! Random trees and graphs, as edges between nodes that are numbered from 0.

use std::collections::HashSet;

use super::Rng;

impl Rng {
    /// Each node hangs from one of the `reach` before it, so 1 gives a path and `nodes` a bush.
    /// Nodes, edges and their ends are then shuffled.
    pub fn tree(&self, nodes: usize, reach: usize) -> Vec<[usize; 2]> {
        let labels = self.shuffled(0..nodes);
        let edge = |node: usize| {
            let parent = self.count(node.saturating_sub(reach.max(1))..=node - 1);
            let (a, b) = (labels[node], labels[parent]);
            if self.chance(0.5) { [a, b] } else { [b, a] }
        };
        self.shuffled((1..nodes).map(edge))
    }

    /// Adds to `edges` until there are `count`, or all: no loops, and no two nodes joined twice.
    pub fn graph(&self, nodes: usize, mut edges: Vec<[usize; 2]>, count: usize) -> Vec<[usize; 2]> {
        let pair = |[a, b]: [usize; 2]| (a.min(b), a.max(b));
        let mut joined: HashSet<_> = edges.iter().copied().map(pair).collect();
        while edges.len() < count.min(nodes.saturating_mul(nodes.saturating_sub(1)) / 2) {
            let edge = [(); 2].map(|()| self.count(0..=nodes - 1));
            if edge[0] != edge[1] && joined.insert(pair(edge)) {
                edges.push(edge);
            }
        }
        self.shuffled(edges)
    }
}
