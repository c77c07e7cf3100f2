//! A finished search. Every view of it is a function of a step.
//!
//! The timeline is the search, then one step for each move of the trace-back, then one that gives the result.

use super::record::{Counts, Cursor, Node, Record, Step, Turn, prefix_length};
use super::{Algorithm, Price, Problem};
use crate::Result;
use crate::board::{Cell, Direction, Slot};
use serde::Serialize;
use std::cell::OnceCell;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Label,
    Trace,
    Done,
    NoRoute,
}

/// What a step does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Start,
    Take(Node),
    /// Backtracking returns to `node` from a dead end.
    Retreat {
        node: Node,
        dead_end: Node,
    },
    Try {
        node: Node,
        direction: Direction,
        outcome: Outcome,
    },
    /// The route grows from one of its indices to the next.
    Trace {
        from: usize,
        to: usize,
    },
    Done,
    NoRoute,
}

/// What came of trying a neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Edge,
    Wall,
    /// It has a label already, and keeps it.
    Seen(Node),
    Labelled(Node),
    /// It has a label, but this way to it is cheaper, or arrives in a better direction.
    Improved {
        new: Node,
        old: Node,
    },
    /// It is the target, and labelling it ends the search.
    Reached(Node),
    /// It belongs to the other wave.
    Met(Node),
}

pub struct Run {
    pub(super) record: Box<dyn Record>,
    route: Vec<Slot>,
    /// The index from which the route is traced: its end, or where two waves met.
    origin: usize,
    search_end: Step,
    turns: u32,
    price: OnceCell<Price>,
}

impl Run {
    pub(super) fn new(record: Box<dyn Record>) -> Result<Self> {
        let (route, origin) = record.route()?;
        Ok(Self {
            route,
            origin,
            search_end: record.last_step(),
            turns: record.turns(),
            record,
            price: OnceCell::new(),
        })
    }

    pub fn problem(&self) -> &Problem {
        self.record.problem()
    }

    pub fn algorithm(&self) -> Algorithm {
        self.problem().rules.algorithm
    }

    pub fn record(&self) -> &dyn Record {
        &*self.record
    }

    /// The route's moves.
    pub fn length(&self) -> Option<u32> {
        (self.route.len() as u32).checked_sub(1)
    }

    /// From source to target, or empty.
    pub fn route_slots(&self) -> &[Slot] {
        &self.route
    }

    pub fn route(&self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator {
        self.route.iter().map(|&slot| self.problem().layout().cell(slot))
    }

    pub fn route_cell(&self, index: usize) -> Cell {
        self.problem().layout().cell(self.route[index])
    }

    pub fn route_node(&self, index: usize) -> Node {
        self.record.route_node(index, self.route[index])
    }

    /// The cells that the route enters, plus its bends and vias, whether or not the router weighed them.
    pub fn price(&self) -> Option<Price> {
        self.length()?;
        Some(*self.price.get_or_init(|| self.problem().rules.price(&self.problem().board, &self.route)))
    }

    /// The step at which the search ends and the trace-back can begin.
    pub fn search_end(&self) -> Step {
        self.search_end
    }

    /// The last step.
    pub fn steps(&self) -> Step {
        self.search_end + self.length().unwrap_or(0) + 1
    }

    pub(super) fn turns(&self) -> u32 {
        self.turns
    }

    pub fn phase(&self, step: Step) -> Phase {
        match (step >= self.steps(), self.length()) {
            (true, Some(_)) => Phase::Done,
            (true, None) => Phase::NoRoute,
            _ if step > self.search_end => Phase::Trace,
            _ => Phase::Label,
        }
    }

    /// Locates a step, or the end if it is past that, by binary search.
    pub fn cursor(&self, step: Step) -> Cursor {
        let step = step.min(self.steps());
        if step >= self.search_end {
            return Cursor { step, born: self.record.nodes(), turns: self.turns };
        }
        Cursor {
            step,
            born: prefix_length(self.record.nodes(), &|node| self.record.born(node) <= step),
            turns: prefix_length(self.turns, &|index| self.record.turn(index).start <= step),
        }
    }

    /// The turn in progress.
    pub fn turn(&self, cursor: Cursor) -> Option<Turn> {
        (cursor.turns > 0 && cursor.step <= self.search_end).then(|| self.record.turn(cursor.turns - 1))
    }

    pub fn cell(&self, node: Node) -> Cell {
        self.problem().layout().cell(self.record.slot(node))
    }

    pub fn node_at(&self, cell: Cell, cursor: Cursor) -> Option<Node> {
        let layout = self.problem().layout();
        layout.contains(cell).then(|| self.record.node_at(layout.slot(cell), cursor.born))?
    }

    /// A*'s `h` for a node.
    pub fn estimate(&self, node: Node) -> u32 {
        self.problem().estimate(self.cell(node), self.record.heading(node))
    }

    /// A node's label as the board shows it.
    pub fn shown(&self, node: Node) -> u32 {
        self.problem().rules.shown(self.record.label(node))
    }

    /// A cell's label as the board shows it at a step.
    pub fn label(&self, cell: Cell, cursor: Cursor) -> Option<u32> {
        self.node_at(cell, cursor).map(|node| self.shown(node))
    }

    pub fn counts(&self, cursor: Cursor) -> Counts {
        self.record.live(cursor, 0).1
    }

    /// The live cells, the next to be taken first.
    pub fn queue(&self, cursor: Cursor) -> Vec<Cell> {
        let expanding = self.turn(cursor).map(|turn| turn.node);
        let live = self.record.live(cursor, usize::MAX).0;
        live.into_iter().filter(|&node| Some(node) != expanding).map(|node| self.cell(node)).collect()
    }

    /// The index at which the trace-back starts.
    pub fn traced_from(&self) -> usize {
        self.origin
    }

    /// The indices of the route that have been traced by a step: first back to the source, then on to the target.
    pub fn traced(&self, step: Step) -> std::ops::Range<usize> {
        match (step.min(self.steps() - 1).checked_sub(self.search_end), self.length()) {
            (Some(moves), Some(_)) if step > self.search_end => {
                self.origin.saturating_sub(moves as usize)..self.origin.max(moves as usize) + 1
            }
            _ => 0..0,
        }
    }

    pub fn event(&self, cursor: Cursor) -> Event {
        let step = cursor.step;
        match (self.phase(step), self.turn(cursor)) {
            (Phase::Done, _) => Event::Done,
            (Phase::NoRoute, _) => Event::NoRoute,
            (Phase::Trace, _) => match ((step - self.search_end) as usize, self.origin) {
                (moves, origin) if moves <= origin => Event::Trace { from: origin - moves + 1, to: origin - moves },
                (moves, _) => Event::Trace { from: moves - 1, to: moves },
            },
            (Phase::Label, None) => Event::Start,
            (Phase::Label, Some(turn)) if step > turn.start => {
                let direction = self.problem().directions()[(step - turn.start - 1 + turn.first_try) as usize];
                let outcome = self.outcome(self.cell(turn.node).towards(direction), cursor);
                Event::Try { node: turn.node, direction, outcome }
            }
            (Phase::Label, Some(turn)) if turn.first_try == 0 => Event::Take(turn.node),
            (Phase::Label, Some(turn)) => {
                Event::Retreat { node: turn.node, dead_end: self.record.turn(cursor.turns - 2).node }
            }
        }
    }

    fn outcome(&self, cell: Cell, cursor: Cursor) -> Outcome {
        if !self.problem().board.contains(cell) {
            return Outcome::Edge;
        }
        let (slot, newest) = (self.problem().layout().slot(cell), cursor.born - 1);
        let is_new = self.record.born(newest) == cursor.step;
        let found = cursor.step == self.search_end && self.length().is_some();
        match (is_new, self.record.node_at(slot, cursor.born - u32::from(is_new))) {
            (true, None) if found => Outcome::Reached(newest),
            (true, None) => Outcome::Labelled(newest),
            (true, Some(old)) => Outcome::Improved { new: newest, old },
            (false, Some(node)) if found => Outcome::Met(node),
            (false, Some(node)) => Outcome::Seen(node),
            (false, None) => Outcome::Wall,
        }
    }
}
