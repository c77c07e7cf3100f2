//! Many nets on one board. The record is a list of moves, each of which gives one net a new wire.

mod planner;
mod router;
pub mod solution;

pub use planner::Planner;
pub use router::Wire;

use crate::board::{Board, Slot};
use crate::search::{Problem, Rules, Step, Timeline, Unit};
use crate::{Result, Setting, Settings};
use router::{Router, Terms};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    Negotiate,
    InOrder,
}

impl Strategy {
    pub fn new(settings: &Settings) -> Self {
        [Self::Negotiate, Self::InOrder][settings.choice(Setting::Strategy).unwrap_or(0)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Route,
    /// It shared cells, so it was ripped up and routed again.
    Reroute,
    /// It found a better route among the free cells.
    Tidy,
    RipUp,
    /// It goes back to its wire in the best wiring found.
    Restore,
}

pub struct Move {
    pub net: usize,
    pub wire: Rc<Wire>,
    pub action: Action,
    pub round: usize,
    terms: Terms,
    /// Whether a pin was left to search for. A net is also incomplete, with no search, if another has its pin.
    had_targets: bool,
}

impl Move {
    /// How many searches made the wire: one a branch, and one that failed if the net is incomplete.
    pub fn searches(&self, board: &Board) -> usize {
        match self.action {
            Action::RipUp | Action::Restore => 0,
            _ if self.wire.branches.first().is_some_and(|branch| branch.len() == 1) => 0,
            _ => self.wire.branches.len() + usize::from(self.had_targets && !is_complete(board, self.net, &self.wire)),
        }
    }
}

pub struct Round {
    /// The number of moves up to its end.
    pub end: usize,
    /// The slots that were shared at its end.
    pub overlaps: Vec<Slot>,
    /// What each of them costs extra from then on.
    surcharge: u16,
}

impl Round {
    fn add_to(&self, history: &mut [u16]) {
        for &slot in &self.overlaps {
            history[slot as usize] = history[slot as usize].saturating_add(self.surcharge);
        }
    }
}

/// Step 0 is the empty board, each move is a step, and a finished wiring has one more for the result.
pub struct Wiring {
    pub board: Rc<Board>,
    pub rules: Rules,
    pub strategy: Strategy,
    pub moves: Vec<Move>,
    pub rounds: Vec<Round>,
    pub finished: bool,
}

pub fn is_complete(board: &Board, net: usize, wire: &Wire) -> bool {
    wire.sinks as usize + 1 == board.nets()[net].pins.len()
}

/// The nets whose wires cross the route that a net was refused.
pub fn in_the_way(wires: &[Rc<Wire>], net: usize) -> Vec<usize> {
    let refused = &wires[net].refused;
    let (low, high) = refused.iter().fold((Slot::MAX, 0), |(low, high), &slot| (low.min(slot), high.max(slot)));
    let crosses = |slot: Slot| (low..=high).contains(&slot) && refused.contains(&slot);
    (0..wires.len()).filter(|&other| other != net && wires[other].slots().any(crosses)).collect()
}

impl Wiring {
    /// Each net's wire at a step.
    pub fn wires(&self, step: Step) -> Vec<Rc<Wire>> {
        let mut wires = vec![Rc::default(); self.board.nets().len()];
        for made in self.moves.iter().take(step as usize) {
            wires[made.net] = made.wire.clone();
        }
        wires
    }

    /// The problem that one of a move's searches solved, at the prices of the time.
    pub fn problem(&self, step: Step, search: usize) -> Result<Option<Problem>> {
        let made = self.moves.get((step as usize).wrapping_sub(1));
        let Some(made) = made.filter(|made| search < made.searches(&self.board)) else { return Ok(None) };
        let mut router = Router::new(self.board.clone(), self.rules)?;
        for round in &self.rounds[..made.round] {
            round.add_to(&mut router.history);
        }
        router.set_terms(made.terms);
        for (_, wire) in self.wires(step).iter().enumerate().filter(|&(net, _)| net != made.net) {
            router.lay(wire, 1);
        }
        router.begin(made.net)?;
        for branch in &made.wire.branches[..search] {
            router.extend(branch.clone())?;
        }
        Ok(router.into_problem())
    }
}

/// It is stepped by net, or with the unit `wave` by round.
impl Timeline for Wiring {
    fn steps(&self) -> Step {
        self.search_end() + u32::from(self.finished)
    }

    fn search_end(&self) -> Step {
        self.moves.len() as Step
    }

    fn search_stops(&self, unit: Unit) -> u32 {
        let unfinished = self.rounds.last().map_or(0, |round| round.end) < self.moves.len();
        if unit == Unit::Wave { self.rounds.len() as u32 + u32::from(unfinished) } else { self.search_end() }
    }

    fn stop(&self, unit: Unit, index: u32) -> Step {
        match index.checked_sub(self.search_stops(unit)) {
            Some(beyond) => self.search_end().saturating_add(beyond).min(self.steps()),
            None if unit == Unit::Wave && index > 0 => self.rounds[index as usize - 1].end as Step,
            None => index,
        }
    }
}

/// Wires every net of a board.
pub fn wire(board: impl Into<Rc<Board>>, settings: &Settings) -> Result<Wiring> {
    let board = board.into();
    let rules = Rules::new(&board, settings);
    let mut planner = Planner::new(board, rules, Strategy::new(settings))?;
    while !planner.work(1 << 15)? {}
    Ok(planner.wiring)
}
