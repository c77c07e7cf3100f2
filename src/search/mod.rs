//! The routers, and the recorded run that gives the state at any step.

mod backtrack;
mod best_first;
mod census;
mod entry;
mod flood;
mod frontier;
mod record;
mod rules;
mod run;
mod stops;
mod tree;
mod waves;

pub use census::{Census, RouteCount};
pub use flood::release_spare;
pub use record::{Counts, Cursor, Lattice, Node, Record, Step, Turn, prefix_length, shade};
pub use rules::{Algorithm, LabelCode, Price, Problem, Rules};
pub use run::{Event, Outcome, Phase, Run};
pub use stops::{Timeline, Unit};
pub(crate) use tree::Tree;

use crate::{Board, Result, Settings};
use std::rc::Rc;

/// A search that can be done a little at a time, so that a page stays responsive.
pub struct Search {
    record: Box<dyn Record>,
    ended: bool,
}

impl Search {
    pub fn new(problem: Problem) -> Result<Self> {
        for &pin in problem.sources.iter().chain(&problem.targets) {
            problem.board.check_pin(pin)?;
        }
        let record: Box<dyn Record> = match problem.rules.algorithm {
            Algorithm::Lee | Algorithm::Bidirectional => Box::new(waves::Waves::new(problem)?),
            _ => Box::new(Tree::new(problem)?),
        };
        Ok(Self { record, ended: false })
    }

    /// Does about `budget` expansions, and says whether the search has ended.
    pub fn work(&mut self, budget: u32) -> Result<bool> {
        self.ended = self.ended || self.record.work(budget)?;
        Ok(self.ended)
    }

    /// The share of the free cells that have been labelled.
    pub fn progress(&self) -> f32 {
        (self.record.nodes() as f32 / self.record.problem().board.free_cells() as f32).min(1.0)
    }

    /// Does whatever is left.
    pub fn finish(mut self) -> Result<Run> {
        // Coming back often lets a WebAssembly engine switch to the optimised code that it compiles meanwhile.
        while !self.work(1 << 15)? {}
        Run::new(self.record)
    }
}

/// Searches a board from its `a` to its `b`.
pub fn search(board: impl Into<Rc<Board>>, settings: &Settings) -> Result<Run> {
    let board = board.into();
    let rules = Rules::new(&board, settings);
    Search::new(Problem::new(board, rules))?.finish()
}
