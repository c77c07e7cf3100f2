//! Depth-first search: go on from the first new neighbour, in order, and back out of a cell that has none.
//!
//! Cells keep their labels after a retreat, so each is entered once. It stops when `b` is labelled.

use super::record::Record;
use super::tree::{NONE, Tree};
use crate::Result;

impl Tree {
    pub fn backtrack(&mut self, budget: u32) -> Result<bool> {
        let target = self.problem.layout().slot(self.problem.target());
        for _ in 0..budget {
            if self.goal.is_some() {
                return Ok(true);
            }
            let newest = self.nodes() - 1;
            let last = self.taken.last().map(|taken| (taken.node, taken.start));
            // The last turn either labelled a cell, which comes next, or found a dead end.
            let dead_end = last.filter(|&(_, start)| self.born(newest) < start).map(|(node, _)| node);
            let Some(node) = dead_end.map_or(Some(newest), |node| self.parent(node)) else {
                self.branches[0].closed = self.step + 1;
                return Ok(true);
            };
            let was_retreating = self.turns() > 0 && self.turn(self.turns() - 1).first_try > 0;
            self.begin_turn(node, was_retreating != dead_end.is_some())?;
            if let Some(dead_end) = dead_end {
                self.close(dead_end);
            }
            for way in self.turn(self.turns() - 1).first_try as usize..self.problem.directions().len() {
                self.step += 1;
                let direction = self.problem.rules.order[way];
                let slot = self.problem.layout().neighbour(self.slot(node), direction);
                if self.problem.price(slot) != 0 && self.newest[slot as usize] == NONE {
                    let child = self.grow(slot, self.label(node) + 1, node, Some(direction))?;
                    if slot == target {
                        self.goal = Some(child);
                    } else {
                        self.open(child);
                    }
                    break;
                }
            }
        }
        Ok(self.goal.is_some())
    }
}
