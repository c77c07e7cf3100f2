//! The live nodes of a best-first search, best first.

use super::record::Node;
use crate::{Result, memory, msg};
use std::collections::BinaryHeap;

/// Orders live nodes, the greatest first: the complemented key in the upper half, and the tie-break in the lower.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Rank(pub u64);

impl Rank {
    #[inline]
    pub fn new(key: u32, node: Node, newest_first: bool) -> Self {
        Self(u64::from(!key) << 32 | u64::from(if newest_first { node } else { !node }))
    }

    #[inline]
    pub fn key(self) -> u32 {
        !(self.0 >> 32) as u32
    }

    /// Node numbers stay below 2^31, so the top bit tells whether one was complemented.
    #[inline]
    fn is_newest_first(self) -> bool {
        self.0 & 1 << 31 == 0
    }

    #[inline]
    pub fn node(self) -> Node {
        if self.is_newest_first() { self.0 as Node } else { !self.0 as Node }
    }
}

/// How many keys, from the least, have a stack of their own.
const STACKS: u32 = 512;

/// Where ties go to the newest, nodes with one key form a stack, which is much quicker than a heap. The heap takes
/// the nodes whose keys are out of the stacks' reach, and those whose ties go to the oldest.
#[derive(Default)]
pub struct Frontier {
    heap: BinaryHeap<u64>,
    stacks: Vec<Vec<Node>>,
    stacked: usize,
    /// Every stacked key lies between these.
    least: u32,
    greatest: u32,
}

impl Frontier {
    pub fn clear(&mut self) {
        self.heap.clear();
        self.stacks.resize_with(STACKS as usize, Vec::new);
        self.stacks.iter_mut().for_each(Vec::clear);
        self.stacked = 0;
    }

    #[inline]
    pub fn push(&mut self, rank: Rank) -> Result<()> {
        let key = rank.key();
        let (least, greatest) =
            if self.stacked == 0 { (key, key) } else { (self.least.min(key), self.greatest.max(key)) };
        if rank.is_newest_first() && greatest - least < STACKS {
            (self.least, self.greatest, self.stacked) = (least, greatest, self.stacked + 1);
            return memory::push(&mut self.stacks[(key % STACKS) as usize], rank.node());
        }
        self.heap.try_reserve(1).map_err(|_| msg!("out-of-memory"))?;
        self.heap.push(rank.0);
        Ok(())
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Rank> {
        while self.stacked > 0 {
            let stack = &mut self.stacks[(self.least % STACKS) as usize];
            let Some(&node) = stack.last() else {
                self.least += 1;
                continue;
            };
            let rank = Rank::new(self.least, node, true);
            if self.heap.peek().is_some_and(|&best| best > rank.0) {
                break;
            }
            stack.pop();
            self.stacked -= 1;
            return Some(rank);
        }
        self.heap.pop().map(Rank)
    }
}
