//! The record of the routers that keep an explicit search tree: the best-first ones, and backtracking.

use super::frontier::{Frontier, Rank};
use super::record::{Counts, Cursor, Lattice, Node, Record, Step, Turn, prefix_length, shade};
use super::{Algorithm, Problem};
use crate::board::{Direction, Slot};
use crate::{Result, memory};

pub const NONE: u32 = u32::MAX;

/// Nodes are grouped in blocks of this many, so that listing the live ones can skip the blocks that hold none.
const BLOCK: usize = 64;
const MANY_NODES: usize = 1 << 20;
/// Added to the level of a node that is not the first on its cell.
const HAS_EARLIER: u8 = 0x80;

#[derive(Clone, Copy)]
pub struct Branch {
    pub slot: Slot,
    /// What the way from the source costs; its moves, for a router that ignores costs.
    pub cost: u32,
    pub parent: Node,
    pub born: Step,
    /// When it stops being live: taken, outdone by a cheaper node or, in backtracking, backed out of.
    pub closed: Step,
    /// The node before this one on the same cell.
    pub earlier: Node,
    pub heading: Option<Direction>,
    /// Soukup: it carries on a run at the target.
    pub running: bool,
}

#[derive(Clone, Copy)]
pub struct Taken {
    pub node: Node,
    pub start: Step,
    /// Cells labelled before the turn.
    pub labelled: u32,
}

pub struct Tree {
    pub problem: Problem,
    pub branches: Vec<Branch>,
    pub taken: Vec<Taken>,
    /// For each slot, its newest node.
    pub newest: Vec<Node>,
    pub wave_ends: Vec<Step>,
    pub frontier: Frontier,
    /// The key of the last node taken. A wave ends when it changes.
    pub key: u32,
    pub step: Step,
    pub labelled: u32,
    pub live: u32,
    pub most_live: u32,
    /// The node on the target, once it is reached.
    pub goal: Option<Node>,
    /// For each block of nodes, the last step at which one of them closes.
    block_closed: Vec<Step>,
    /// Each node's label as a level of shade. Drawing reads these, which fit in a cache where the branches do not.
    levels: Vec<u8>,
    /// Once the search has ended: how many nodes the two passes of `index` have seen, and the largest label.
    indexed: Option<(usize, u32)>,
    /// The goal and its ancestors.
    route_nodes: Vec<Node>,
    /// The distance from the source to the target, from which Hadlock counts detours.
    direct: u32,
}

impl Tree {
    pub fn new(problem: Problem) -> Result<Self> {
        let mut tree = Self {
            newest: memory::filled(NONE, problem.layout().slots())?,
            problem,
            branches: Vec::new(),
            taken: Vec::new(),
            wave_ends: Vec::new(),
            frontier: Frontier::default(),
            key: 0,
            step: 0,
            labelled: 0,
            live: 0,
            most_live: 0,
            goal: None,
            block_closed: Vec::new(),
            levels: Vec::new(),
            indexed: None,
            route_nodes: Vec::new(),
            direct: 0,
        };
        tree.restart()?;
        Ok(tree)
    }

    /// Starts again from the problem's sources, in time proportional to the last search rather than to the board.
    pub fn restart(&mut self) -> Result<()> {
        for branch in &self.branches {
            self.newest[branch.slot as usize] = NONE;
        }
        self.branches.clear();
        self.taken.clear();
        self.wave_ends.clear();
        self.frontier.clear();
        (self.step, self.labelled, self.live, self.most_live, self.goal) = (0, 0, 0, 0, None);
        self.direct = self.problem.estimate(self.problem.source(), None);
        for index in 0..self.problem.sources.len() {
            let cell = self.problem.sources[index];
            let node = self.grow(self.problem.layout().slot(cell), 0, NONE, None)?;
            if self.problem.targets.contains(&cell) {
                self.goal = Some(node);
            } else {
                self.enlist(node, cell)?;
            }
        }
        Ok(())
    }

    /// Adds a node, born at the current step.
    #[inline(always)]
    pub fn grow(&mut self, slot: Slot, cost: u32, parent: Node, heading: Option<Direction>) -> Result<Node> {
        let (node, earlier) = (self.branches.len() as Node, self.newest[slot as usize]);
        let branch =
            Branch { slot, cost, parent, born: self.step, closed: self.step, earlier, heading, running: false };
        memory::push(&mut self.branches, branch)?;
        self.newest[slot as usize] = node;
        self.labelled += u32::from(earlier == NONE);
        Ok(node)
    }

    #[inline(always)]
    pub fn open(&mut self, node: Node) {
        self.branches[node as usize].closed = NONE;
        self.live += 1;
        self.most_live = self.most_live.max(self.live);
    }

    #[inline(always)]
    pub fn close(&mut self, node: Node) {
        self.branches[node as usize].closed = self.step;
        self.live -= 1;
    }

    /// Spends a step on taking `node`.
    #[inline]
    pub fn begin_turn(&mut self, node: Node, ends_wave: bool) -> Result<()> {
        if ends_wave && self.step > 0 {
            memory::push(&mut self.wave_ends, self.step)?;
        }
        self.step += 1;
        memory::push(&mut self.taken, Taken { node, start: self.step, labelled: self.labelled })
    }

    fn backtracks(&self) -> bool {
        self.problem.rules.algorithm == Algorithm::DepthFirst
    }

    /// Works out, for `budget` more nodes, what showing the run needs and searching does not. Says whether it is done.
    fn index(&mut self, budget: usize) -> Result<bool> {
        let count = self.branches.len();
        if self.indexed.is_none() {
            self.frontier = Frontier::default();
            self.block_closed = memory::filled(0, count.div_ceil(BLOCK))?;
            self.levels = memory::filled(0, count)?;
        }
        let (start, mut largest) = self.indexed.unwrap_or_default();
        let end = start.saturating_add(budget);
        for node in start..end.min(count) {
            largest = largest.max(self.label(node as Node));
        }
        let scale = f32::from(shade::LEVELS - 1) / largest.max(1) as f32;
        for node in start.saturating_sub(count)..end.saturating_sub(count).min(count) {
            let flag = if self.branches[node].earlier == NONE { 0 } else { HAS_EARLIER };
            self.levels[node] = (self.label(node as Node) as f32 * scale) as u8 | flag;
            self.block_closed[node / BLOCK] = self.block_closed[node / BLOCK].max(self.branches[node].closed);
        }
        self.indexed = Some((end, largest));
        if end < 2 * count {
            return Ok(false);
        }
        let mut ancestor = self.goal;
        while let Some(node) = ancestor {
            memory::push(&mut self.route_nodes, node)?;
            ancestor = self.parent(node);
        }
        memory::push(&mut self.wave_ends, self.step).map(|()| true)
    }

    /// Moving millions of nodes to a larger array would stall a page, so a search that gets large makes room for the
    /// whole board. If there is none, it goes on growing as needed.
    fn make_room(&mut self) {
        let cells = self.problem.board.free_cells();
        if self.branches.len() > MANY_NODES {
            let _ = self.branches.try_reserve_exact(cells.saturating_sub(self.branches.len()));
            let turns = cells * (1 + usize::from(self.backtracks()));
            let _ = self.taken.try_reserve_exact(turns.saturating_sub(self.taken.len()));
        }
    }

    /// The nodes on a slot, newest first.
    #[inline]
    pub fn nodes_on(&self, slot: Slot) -> impl Iterator<Item = (Node, &Branch)> {
        let mut next = self.newest[slot as usize];
        std::iter::from_fn(move || {
            let (node, branch) = (next, self.branches.get(next as usize)?);
            next = branch.earlier;
            Some((node, branch))
        })
    }

    /// A node and its ancestors.
    pub fn lineage(&self, node: Node) -> impl Iterator<Item = Node> {
        std::iter::successors(Some(node), |&node| self.parent(node))
    }

    /// Live if any node on the slot is, and otherwise by its first label.
    fn shade_of(&self, slot: Slot, cursor: Cursor) -> Option<u8> {
        let mut finished = None;
        for (node, branch) in self.nodes_on(slot).filter(|&(node, _)| node < cursor.born) {
            if branch.closed > cursor.step {
                return Some(shade::LIVE);
            }
            finished = Some(shade::NEAR + (self.levels[node as usize] & !HAS_EARLIER));
        }
        finished
    }

    fn live_by_rank(&self, cursor: Cursor, limit: usize) -> (Vec<Node>, u32) {
        let mut ranks = std::collections::BinaryHeap::new();
        let mut count = 0;
        for (block, &closed) in self.block_closed[..(cursor.born as usize).div_ceil(BLOCK)].iter().enumerate() {
            let nodes = (block * BLOCK) as Node..(((block + 1) * BLOCK) as Node).min(cursor.born);
            for node in nodes.take_while(|_| closed > cursor.step).filter(|&node| self.is_live(node, cursor)) {
                count += 1;
                let rank = self.rank(node, self.problem.layout().cell(self.slot(node))).0;
                // Complemented ranks put the last of the nodes kept on top.
                if ranks.len() < limit || ranks.peek().is_some_and(|&last| !rank < last) {
                    ranks.push(!rank);
                }
                if ranks.len() > limit {
                    ranks.pop();
                }
            }
        }
        let mut nodes: Vec<Node> = std::iter::from_fn(|| ranks.pop()).map(|rank| Rank(!rank).node()).collect();
        nodes.reverse();
        (nodes, count)
    }
}

impl Record for Tree {
    fn work(&mut self, budget: u32) -> Result<bool> {
        self.make_room();
        let ended =
            self.indexed.is_some() || if self.backtracks() { self.backtrack(budget)? } else { self.take_best(budget)? };
        Ok(ended && self.index((budget as usize).saturating_mul(8))?)
    }

    fn problem(&self) -> &Problem {
        &self.problem
    }

    fn nodes(&self) -> u32 {
        self.branches.len() as u32
    }

    fn turns(&self) -> u32 {
        self.taken.len() as u32
    }

    fn turn(&self, index: u32) -> Turn {
        let Taken { node, start, .. } = self.taken[index as usize];
        let before = index.checked_sub(1).map(|before| self.branches[self.taken[before as usize].node as usize]);
        let dead_end = before.filter(|child| self.backtracks() && child.parent == node);
        let tried =
            dead_end.and_then(|child| self.problem.directions().iter().position(|&way| Some(way) == child.heading));
        Turn { node, start, first_try: tried.map_or(0, |way| way as u32 + 1) }
    }

    fn last_step(&self) -> Step {
        self.step
    }

    fn waves(&self) -> u32 {
        self.wave_ends.len() as u32
    }

    fn wave_end(&self, index: u32) -> Step {
        self.wave_ends[index as usize]
    }

    fn route(&self) -> Result<(Vec<Slot>, usize)> {
        let mut route = self.goal.map_or(Ok(Vec::new()), |goal| self.way_back(goal))?;
        route.reverse();
        let last = route.len().saturating_sub(1);
        Ok((route, last))
    }

    fn slot(&self, node: Node) -> Slot {
        self.branches[node as usize].slot
    }

    #[inline(always)]
    fn label(&self, node: Node) -> u32 {
        let Branch { cost, slot, .. } = self.branches[node as usize];
        match self.problem.rules.algorithm {
            Algorithm::Hadlock => {
                (cost + self.problem.estimate(self.problem.layout().cell(slot), None) - self.direct) / 2
            }
            _ => cost,
        }
    }

    fn parent(&self, node: Node) -> Option<Node> {
        Some(self.branches[node as usize].parent).filter(|&parent| parent != NONE)
    }

    fn child(&self, node: Node, direction: Direction) -> Option<Node> {
        let mut candidates = self.nodes_on(self.problem.layout().neighbour(self.slot(node), direction));
        candidates.find(|(_, branch)| branch.parent == node).map(|(child, _)| child)
    }

    fn route_node(&self, index: usize, _: Slot) -> Node {
        self.route_nodes[self.route_nodes.len() - 1 - index]
    }

    fn heading(&self, node: Node) -> Option<Direction> {
        self.branches[node as usize].heading
    }

    fn born(&self, node: Node) -> Step {
        self.branches[node as usize].born
    }

    #[inline]
    fn is_live(&self, node: Node, cursor: Cursor) -> bool {
        node < cursor.born && self.branches[node as usize].closed > cursor.step
    }

    fn first_turn(&self, node: Node) -> Option<u32> {
        let branch = &self.branches[node as usize];
        let start = if self.backtracks() { branch.born + 1 } else { branch.closed };
        let index = prefix_length(self.turns(), &|index| self.taken[index as usize].start < start);
        self.taken.get(index as usize).filter(|taken| taken.node == node).map(|_| index)
    }

    #[inline]
    fn node_at(&self, slot: Slot, born: u32) -> Option<Node> {
        self.nodes_on(slot).filter(|&(node, _)| node < born).min_by_key(|(_, branch)| branch.cost).map(|(node, _)| node)
    }

    fn way_back(&self, node: Node) -> Result<Vec<Slot>> {
        let mut way = Vec::new();
        self.lineage(node).try_for_each(|node| memory::push(&mut way, self.slot(node)))?;
        Ok(way)
    }

    fn live(&self, cursor: Cursor, limit: usize) -> (Vec<Node>, Counts) {
        let turn = cursor.turns.checked_sub(1).map(|index| self.taken[index as usize]);
        let newborn = (0..cursor.born).rev().take_while(|&node| self.born(node) >= turn.map_or(0, |turn| turn.start));
        let new_cells = newborn.filter(|&node| self.branches[node as usize].earlier == NONE).count() as u32;
        let labelled = turn.map_or(0, |turn| turn.labelled) + new_cells;
        if self.backtracks() {
            // The stack is the way to its top, which is the newest node if that has yet to be entered.
            let candidates = [cursor.born - 1, turn.map_or(0, |turn| turn.node)];
            let top = candidates.into_iter().find(|&node| self.is_live(node, cursor));
            let live = top.map_or(0, |top| self.label(top) + 1);
            let stack = top.map_or_else(Vec::new, |top| self.lineage(top).take(limit).collect());
            return (stack, Counts { labelled, expanded: labelled - new_cells, live });
        }
        let (nodes, live) = self.live_by_rank(cursor, limit);
        let took_target = turn.is_some_and(|turn| Some(turn.node) == self.goal);
        (nodes, Counts { labelled, expanded: cursor.turns - u32::from(took_target), live })
    }

    fn most_live(&self) -> u32 {
        self.most_live
    }

    fn shades(&self, cursor: Cursor, lattice: &Lattice, shades: &mut [u8]) {
        lattice.fill(shades, |slot| {
            let (node, unlabelled) = (self.newest[slot as usize], u8::from(self.problem.price(slot) != 0));
            let known = if node == NONE { 0 } else { node as usize };
            let (level, born) = (self.levels[known], node < cursor.born);
            // Most cells have one node, in a block that is all finished or all unborn.
            if (born && self.block_closed[known / BLOCK] > cursor.step) || level >= HAS_EARLIER {
                return self.shade_of(slot, cursor).unwrap_or(unlabelled);
            }
            [unlabelled, shade::NEAR + level][usize::from(born)]
        });
    }
}
