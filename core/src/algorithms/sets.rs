//! Disjoint sets, with union by size and path compression.

pub(crate) struct Sets {
    parent: Vec<usize>,
    /// Of the set, for a root.
    pub(crate) size: Vec<usize>,
}

impl Sets {
    pub(crate) fn new(count: usize) -> Self {
        Self { parent: (0..count).collect(), size: vec![1; count] }
    }

    /// Merges the sets of two roots, and returns the root that stays and the one that does not.
    pub(crate) fn union(&mut self, first: usize, second: usize) -> (usize, usize) {
        let (large, small) =
            if self.size[second] > self.size[first] { (second, first) } else { (first, second) };
        self.parent[small] = large;
        self.size[large] += self.size[small];
        (large, small)
    }

    /// The root of `item`, with nothing changed on the way.
    pub(crate) fn root(&self, mut item: usize) -> usize {
        while self.parent[item] != item {
            item = self.parent[item];
        }
        item
    }

    /// The root of `item`, and the items on the way that now point straight to it.
    pub(crate) fn find(&mut self, item: usize) -> (usize, Vec<usize>) {
        let (mut root, mut passed) = (item, Vec::new());
        while self.parent[root] != root {
            passed.push(root);
            root = self.parent[root];
        }
        passed.pop();
        passed.iter().for_each(|&item| self.parent[item] = root);
        (root, passed)
    }
}
