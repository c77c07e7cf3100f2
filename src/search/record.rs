//! What every router leaves behind: enough to show any step without running again.
//!
//! Step 0 labels the source. After it, the search is a series of turns: one step takes a live node, and one step
//! tries each of its neighbours.

use super::Problem;
use crate::Result;
use crate::board::{Direction, Slot};

pub type Step = u32;

/// A node of the search tree, numbered in order of birth.
pub type Node = u32;

/// One node's spell as the expanding node.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub node: Node,
    /// The step that takes the node.
    pub start: Step,
    /// Which neighbour it tries first. Only backtracking comes back to a node, and goes on where it left off.
    pub first_try: u32,
}

/// A step, with the counts that locate it in the record.
#[derive(Clone, Copy, Debug)]
pub struct Cursor {
    pub step: Step,
    /// Nodes born so far.
    pub born: u32,
    /// Turns begun so far.
    pub turns: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, tsify::Tsify)]
pub struct Counts {
    pub labelled: u32,
    /// Includes the node being expanded.
    pub expanded: u32,
    pub live: u32,
}

/// How a cell looks, as an index into a table of colours.
pub mod shade {
    pub const WALL: u8 = 0;
    pub const FREE: u8 = 1;
    pub const LIVE: u8 = 2;
    /// The first of `LEVELS` shades for finished cells, by their label.
    pub const NEAR: u8 = 64;
    /// The same for the wave that spreads from the target.
    pub const NEAR_TARGET: u8 = NEAR + LEVELS;
    pub const LEVELS: u8 = 96;

    pub fn level(label: u32, largest: u32) -> u8 {
        (u64::from(label) * u64::from(LEVELS - 1) / u64::from(largest.max(label).max(1))) as u8
    }
}

/// The cells where some rows cross some columns, each given by its part of a slot.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Lattice {
    pub rows: Vec<Slot>,
    pub cols: Vec<Slot>,
}

impl Lattice {
    /// Stores a value for each cell, row by row. It visits them column by column, which is how strips lie in memory.
    #[inline(always)]
    pub fn fill<T>(&self, values: &mut [T], mut value_of: impl FnMut(Slot) -> T) {
        for across in 0..self.cols.len() {
            for down in 0..self.rows.len() {
                values[down * self.cols.len() + across] = value_of(self.rows[down] + self.cols[across]);
            }
        }
    }
}

pub trait Record {
    /// Searches on for about `budget` expansions, and says whether the search has ended.
    fn work(&mut self, budget: u32) -> Result<bool>;

    fn problem(&self) -> &Problem;
    fn nodes(&self) -> u32;
    fn turns(&self) -> u32;
    fn turn(&self, index: u32) -> Turn;
    /// The step at which the search ended, with or without a route.
    fn last_step(&self) -> Step;
    fn waves(&self) -> u32;
    /// The step that completes a wave. It rises with `index`, and may pass the last step.
    fn wave_end(&self, index: u32) -> Step;
    /// The route from source to target (empty if there is none), and the index from which it is traced.
    fn route(&self) -> Result<(Vec<Slot>, usize)>;

    fn slot(&self, node: Node) -> Slot;
    /// Counted from 0, and not coded.
    fn label(&self, node: Node) -> u32;
    fn parent(&self, node: Node) -> Option<Node>;
    fn child(&self, node: Node, direction: Direction) -> Option<Node>;
    /// The node through which the route passes at one of its indices, whose slot is given.
    fn route_node(&self, index: usize, slot: Slot) -> Node;
    /// The move that reached a node, where the router keeps it.
    fn heading(&self, _node: Node) -> Option<Direction> {
        None
    }
    fn born(&self, node: Node) -> Step;
    fn is_live(&self, node: Node, cursor: Cursor) -> bool;
    /// The turn in which a node is first taken, if it ever is.
    fn first_turn(&self, node: Node) -> Option<u32>;
    /// The cell's best node among the first `born`.
    fn node_at(&self, slot: Slot, born: u32) -> Option<Node>;
    /// The slots from a node back to its source, as a trace-back would go.
    fn way_back(&self, node: Node) -> Result<Vec<Slot>>;

    /// At most `limit` live nodes, the next to be taken first, and the counts.
    fn live(&self, cursor: Cursor, limit: usize) -> (Vec<Node>, Counts);
    /// The most nodes that were ever live at once.
    fn most_live(&self) -> u32;
    /// The shade of each cell of the lattice, row by row.
    fn shades(&self, cursor: Cursor, lattice: &Lattice, shades: &mut [u8]);
}

/// How many of `0..count` pass a test that holds for a prefix of them.
pub fn prefix_length(count: u32, holds: &dyn Fn(u32) -> bool) -> u32 {
    let (mut low, mut high) = (0, count);
    while low < high {
        let middle = low + (high - low) / 2;
        if holds(middle) { low = middle + 1 } else { high = middle }
    }
    low
}
