//! Routes one net at a time by A*, at prices that reflect the other nets.

use crate::board::{Board, Cell, Slot};
use crate::search::{Algorithm, LabelCode, Problem, Record, Rules, Tree};
use crate::{Result, memory};
use std::rc::Rc;

/// What a cell that another net holds costs when there is to be no sharing. A route that pays it has failed, and shows
/// what is in the way.
const TRESPASS: u32 = 1 << 18;

/// What other nets' wires do to the price of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terms {
    /// A cell costs its history extra, and each net on it adds this pressure for each point of history, and once more.
    Shared(u32),
    Exclusive,
}

/// A net's wire, as a tree.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wire {
    /// The first runs from the first pin. Each later one starts on a cell of an earlier one, and ends on a pin.
    pub branches: Vec<Vec<Slot>>,
    /// The pins that it joins, other than the first.
    pub sinks: u32,
    /// Every cell, pins included, plus bends and vias.
    pub cost: u64,
    /// If other nets kept a pin out: the route to it that crosses them least.
    pub refused: Vec<Slot>,
}

impl Wire {
    /// Each slot once.
    pub fn slots(&self) -> impl Iterator<Item = Slot> {
        self.branches.iter().enumerate().flat_map(|(index, branch)| &branch[index.min(1)..]).copied()
    }
}

pub struct Router {
    tree: Tree,
    /// The board's costs, with every pin closed. A net opens its own while it is routed.
    base: Vec<u8>,
    /// How many nets hold each slot.
    pub usage: Vec<u16>,
    /// What each slot has come to cost by being fought over.
    pub history: Vec<u16>,
    terms: Terms,
    /// Each net's pins, less any that an earlier pin has already claimed.
    pins: Vec<Vec<Cell>>,
    net: usize,
    wire: Wire,
}

impl Router {
    pub fn new(board: Rc<Board>, rules: Rules) -> Result<Self> {
        let layout = board.layout();
        let mut base = memory::copied(board.costs())?;
        let mut pins: Vec<Vec<Cell>> = board.nets().iter().map(|net| net.pins.clone()).collect();
        for own in &mut pins {
            own.retain(|&pin| std::mem::take(&mut base[layout.slot(pin) as usize]) != 0);
        }
        let (usage, history) = (memory::filled(0, base.len())?, memory::filled(0, base.len())?);
        let rules = Rules { algorithm: Algorithm::AStar, first_label: 0, code: LabelCode::Full, ..rules };
        let problem = Problem { prices: memory::filled(0, base.len())?, ..Problem::new(board, rules) };
        Ok(Self {
            tree: Tree::new(problem)?,
            base,
            usage,
            history,
            terms: Terms::Exclusive,
            pins,
            net: 0,
            wire: Wire::default(),
        })
    }

    /// The search for the branch in hand, if there is one, with cells that may not be shared shown as blocked.
    pub fn into_problem(self) -> Option<Problem> {
        let mut problem = self.tree.problem;
        for price in problem.prices.iter_mut().filter(|price| self.terms == Terms::Exclusive && **price > TRESPASS) {
            *price = 0;
        }
        (!problem.targets.is_empty()).then_some(problem)
    }

    #[inline]
    fn reprice(&mut self, slot: usize) {
        let (base, usage) = (u32::from(self.base[slot]), u32::from(self.usage[slot]));
        self.tree.problem.prices[slot] = match self.terms {
            _ if base == 0 => 0,
            Terms::Shared(pressure) => {
                let history = u32::from(self.history[slot]);
                base + history + (usage * pressure).saturating_mul(1 + history).min(TRESPASS)
            }
            Terms::Exclusive => base + usage.min(1) * TRESPASS,
        };
    }

    pub fn set_terms(&mut self, terms: Terms) {
        self.terms = terms;
        for slot in 0..self.base.len() {
            self.reprice(slot);
        }
    }

    /// Lays a wire on the board (+1), or rips it up (-1).
    pub fn lay(&mut self, wire: &Wire, change: i16) {
        for slot in wire.slots() {
            self.usage[slot as usize] = self.usage[slot as usize].wrapping_add_signed(change);
            self.reprice(slot as usize);
        }
    }

    /// How many of a laid wire's cells it shares.
    pub fn overlaps(&self, wire: &Wire) -> usize {
        wire.slots().filter(|&slot| self.usage[slot as usize] > 1).count()
    }

    fn open_pins(&mut self, open: bool) {
        let problem = &mut self.tree.problem;
        for &pin in &self.pins[self.net] {
            problem.prices[problem.board.layout().slot(pin) as usize] =
                if open { problem.board.cost(pin).into() } else { 0 };
        }
    }

    /// Starts on a net that is not on the board.
    pub fn begin(&mut self, net: usize) -> Result<()> {
        (self.net, self.wire) = (net, Wire::default());
        self.open_pins(true);
        let (problem, pins) = (&mut self.tree.problem, &self.pins[net]);
        let (all, first) = (&problem.board.nets()[net].pins, pins.first());
        // A pin that is listed twice is joined as soon as it is reached once.
        self.wire.sinks = first.map_or(0, |first| all.iter().filter(|&pin| pin == first).count() as u32 - 1);
        if let Some(&first) = first.filter(|_| self.wire.sinks as usize + 1 == all.len()) {
            (self.wire.branches, self.wire.cost) =
                (vec![vec![problem.layout().slot(first)]], problem.board.cost(first).into());
        }
        (problem.sources, problem.targets) = (vec![all[0]], pins.get(1..).unwrap_or_default().to_vec());
        problem.sources[0] = first.copied().unwrap_or(all[0]);
        self.restart()
    }

    /// Whether the latest net has a pin left to search for. A pin that an earlier net has claimed is not one.
    pub fn has_targets(&self) -> bool {
        !self.tree.problem.targets.is_empty()
    }

    fn restart(&mut self) -> Result<()> {
        if self.has_targets() { self.tree.restart() } else { Ok(()) }
    }

    /// Adds a branch to the wire in hand, and starts on the next from all of the wire.
    pub fn extend(&mut self, branch: Vec<Slot>) -> Result<()> {
        let problem = &mut self.tree.problem;
        let (board, wire) = (&problem.board, &mut self.wire);
        let new = branch[1..].iter().map(|&slot| board.layout().cell(slot));
        let end = board.layout().cell(branch[branch.len() - 1]);
        wire.sinks += board.nets()[self.net].pins.iter().filter(|&&pin| pin == end).count() as u32;
        wire.cost += problem.rules.price(board, &branch).cost;
        if wire.branches.is_empty() {
            wire.cost += u64::from(board.costs()[branch[0] as usize]);
        }
        problem.targets.retain(|&pin| pin != end);
        memory::reserve(&mut problem.sources, branch.len())?;
        problem.sources.extend(new);
        wire.branches.push(branch);
        self.restart()
    }

    /// Searches on for about `budget` expansions, and returns the wire once it is as complete as it can be.
    pub fn work(&mut self, budget: u32) -> Result<Option<Wire>> {
        if self.has_targets() {
            if !self.tree.take_best(budget)? {
                return Ok(None);
            }
            let (branch, _) = self.tree.route()?;
            if self.terms == Terms::Exclusive && branch.iter().any(|&slot| self.usage[slot as usize] > 0) {
                self.wire.refused = branch;
            } else if !branch.is_empty() {
                self.extend(branch)?;
                return Ok(None);
            }
        }
        self.open_pins(false);
        if self.wire.branches.is_empty() {
            self.wire.sinks = 0;
        }
        Ok(Some(std::mem::take(&mut self.wire)))
    }
}
