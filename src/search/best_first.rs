//! One loop for the routers that differ only in which live node comes next.
//!
//! | Router | Takes next | Ties | Stops when `b` is |
//! |---|---|---|---|
//! | Dijkstra | least cost `g` | oldest | taken |
//! | A* | least `g + h` | newest | taken |
//! | Hadlock | least detour number | newest | taken |
//! | Soukup | the head of a run at the target, else the oldest | a run keeps its heading, else goes by the order | labelled |

use super::Algorithm;
use super::frontier::Rank;
use super::record::{Node, Record};
use super::tree::{Branch, NONE, Tree};
use crate::board::{Cell, Direction, Slot};
use crate::{Result, msg};

impl Tree {
    #[inline(always)]
    pub fn rank(&self, node: Node, cell: Cell) -> Rank {
        let branch = &self.branches[node as usize];
        match self.problem.rules.algorithm {
            Algorithm::Dijkstra => Rank::new(branch.cost, node, false),
            Algorithm::Soukup => Rank::new(u32::from(!branch.running), node, branch.running),
            // A detour adds 2 to the moves plus the distance left, so Hadlock's order is A*'s on a plain board.
            _ => Rank::new(branch.cost + self.problem.estimate(cell, branch.heading), node, true),
        }
    }

    #[inline]
    pub fn enlist(&mut self, node: Node, cell: Cell) -> Result<()> {
        self.open(node);
        let rank = self.rank(node, cell);
        self.frontier.push(rank)
    }

    pub fn take_best(&mut self, mut budget: u32) -> Result<bool> {
        while self.goal.is_none() {
            if budget == 0 {
                return Ok(false);
            }
            budget -= 1;
            let Some(rank) = self.frontier.pop() else { break };
            if self.branches[rank.node() as usize].closed == NONE {
                let last_key = std::mem::replace(&mut self.key, rank.key());
                self.begin_turn(rank.node(), last_key != rank.key())?;
                self.close(rank.node());
                self.expand(rank.node())?;
            }
        }
        Ok(true)
    }

    #[inline]
    fn expand(&mut self, node: Node) -> Result<()> {
        let (branch, rules) = (self.branches[node as usize], self.problem.rules);
        let cell = self.problem.layout().cell(branch.slot);
        if self.problem.targets.contains(&cell) {
            self.goal = Some(node);
            return Ok(());
        }
        let (weighs, soukup) = (rules.algorithm.weighs_costs(), rules.algorithm == Algorithm::Soukup);
        let run = if soukup { self.run_direction(&branch, cell) } else { None };
        for way in 0..self.problem.directions().len() {
            self.step += 1;
            let direction = rules.order[way];
            let slot = self.problem.layout().neighbour(branch.slot, direction);
            let price = self.problem.price(slot);
            // The way back to the parent is never an improvement.
            if price == 0 || branch.heading == Some(direction.opposite()) {
                continue;
            }
            let cost = branch.cost + if weighs { price + rules.penalty(branch.heading, direction) } else { 1 };
            if self.newest[slot as usize] != NONE && (soukup || !self.make_way(slot, cost, direction, node)) {
                continue;
            }
            if cost > u32::MAX / 2 {
                return Err(msg!("cost-too-large"));
            }
            let (child, next) = (self.grow(slot, cost, node, Some(direction))?, cell.towards(direction));
            if soukup && next == self.problem.target() {
                self.goal = Some(child);
                break;
            }
            self.branches[child as usize].running = run == Some(direction);
            self.enlist(child, next)?;
        }
        Ok(())
    }

    /// Whether a new way into a labelled cell is worth a node; if so, the live nodes that it outdoes are closed.
    ///
    /// With a cost for bends, a dearer way may still win by arriving in a better direction, so a cell holds a node for
    /// each direction that no other beats even after paying for a bend.
    #[inline]
    fn make_way(&mut self, slot: Slot, cost: u32, direction: Direction, parent: Node) -> bool {
        let rules = &self.problem.rules;
        let bend = if rules.algorithm.weighs_costs() { rules.bend } else { 0 };
        // What a node heading one way must pay to go wherever a node heading the other way goes for nothing.
        let handicap = |own: Option<Direction>, other: Option<Direction>| match (own, other) {
            (Some(own), other)
                if !own.is_via() && other.is_none_or(|other| other.is_via() || (own as u8 ^ other as u8) & 1 == 1) =>
            {
                bend
            }
            _ => 0,
        };
        for (node, old) in self.nodes_on(slot) {
            if old.cost + handicap(old.heading, Some(direction)) <= cost {
                return false;
            }
            // Two vias can cost less than a bend, but a wire may not come back to its own cell to dodge one.
            let could_loop = self.problem.board.layers() > 1 && old.cost + 2 * rules.via + 2 <= cost;
            if could_loop
                && self.lineage(parent).take_while(|&ancestor| ancestor >= node).any(|ancestor| ancestor == node)
            {
                return false;
            }
        }
        let mut node = self.newest[slot as usize];
        while let Some(&old) = self.branches.get(node as usize) {
            if old.closed == NONE && cost + handicap(Some(direction), old.heading) <= old.cost {
                self.close(node);
            }
            node = old.earlier;
        }
        true
    }

    /// The way that Soukup runs from a cell: to a new cell nearer the target, straight on if it can.
    fn run_direction(&self, branch: &Branch, cell: Cell) -> Option<Direction> {
        let (problem, target) = (&self.problem, self.problem.target());
        let straight_on = branch.heading.filter(|_| branch.running);
        straight_on.iter().chain(problem.directions()).copied().find(|&direction| {
            let slot = problem.layout().neighbour(branch.slot, direction);
            problem.price(slot) != 0
                && self.node_at(slot, NONE).is_none()
                && cell.towards(direction).distance(target) < cell.distance(target)
        })
    }
}
