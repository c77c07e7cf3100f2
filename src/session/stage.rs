//! Whatever has been worked out from the board, and the work still to do, a slice at a time.

use super::nets::Snapshot;
use crate::check::Verdict;
use crate::job::Job;
use crate::practice::Exercise;
use crate::scene::Region;
use crate::search::{Algorithm, Census, Problem, Rules, Run, Search, Step};
use crate::wiring::solution::Solution;
use crate::wiring::{Planner, Wiring};
use crate::{Message, Result, msg};
use serde::Serialize;
use std::cell::Cell;
use std::rc::Rc;
use tsify::Tsify;

/// Cells in a slice: a few milliseconds of the slowest router.
const SLICE: u32 = 1 << 15;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Show,
    Count,
    Tabulate,
}

/// One router's row in the table of all of them.
#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Score {
    algorithm: &'static str,
    length: Option<u32>,
    cost: Option<f64>,
    bends: Option<u32>,
    labelled: u32,
    most_live: u32,
}

#[derive(Default)]
#[allow(clippy::struct_excessive_bools, reason = "each notes a request of its own")]
pub struct Stage {
    /// The runs on screen: one, or two that are compared.
    pub runs: Vec<Rc<Run>>,
    pub scores: Vec<Score>,
    /// Why there is nothing to show.
    pub failure: Option<Message>,
    /// Whether the user stopped the work before there was a result.
    pub stopped: bool,
    pub counting_stopped: bool,
    pub planner: Option<Planner>,
    wiring: Option<Wiring>,
    /// The view and the scene of a frame need the same one.
    pub last_snapshot: Cell<Option<Rc<Snapshot>>>,
    /// Whether the run is one of the wiring's searches.
    pub inspecting: bool,
    /// The wiring's step and view, to come back to.
    pub left_at: Option<(Step, Option<Region>)>,
    pub lesson_prepared: bool,
    pub exercise: Option<Exercise>,
    pub checking: Option<Job<Result<Verdict>>>,
    pub verdict: Option<Verdict>,
    pub solution: Option<Solution>,
    problem: Option<Problem>,
    waiting: Vec<(Purpose, Problem)>,
    search: Option<(Purpose, Search)>,
    counting: Option<Census>,
    census: Option<Census>,
    asked_to_count: bool,
}

fn by(algorithm: Algorithm, problem: &Problem) -> Problem {
    Problem { rules: Rules { algorithm, ..problem.rules }, ..problem.clone() }
}

impl Stage {
    pub fn new(problem: &Problem, rival: Option<Algorithm>) -> Self {
        let shown = [problem.rules.algorithm].into_iter().chain(rival);
        Self {
            problem: Some(problem.clone()),
            waiting: shown.map(|algorithm| (Purpose::Show, by(algorithm, problem))).collect(),
            ..Self::default()
        }
    }

    /// The wiring so far.
    pub fn wiring(&self) -> Option<&Wiring> {
        self.planner.as_ref().map(|planner| &planner.wiring).or(self.wiring.as_ref())
    }

    /// Shows one of the wiring's searches, or with `None` the wiring itself.
    pub fn inspect(&mut self, problem: Option<Problem>) {
        (self.runs, self.search, self.inspecting) = (Vec::new(), None, problem.is_some());
        self.waiting = problem.map(|problem| (Purpose::Show, problem)).into_iter().collect();
    }

    /// Whether every run that is to be shown has been made.
    pub fn is_ready(&self) -> bool {
        let purposes = self.search.iter().map(|job| job.0).chain(self.waiting.iter().map(|job| job.0));
        !self.runs.is_empty() && !purposes.into_iter().any(|purpose| purpose == Purpose::Show)
    }

    /// The run that sets the length of the timeline.
    pub fn longest(&self) -> Option<&Run> {
        self.runs.iter().map(|run| &**run).max_by_key(|run| run.steps()).filter(|_| self.is_ready())
    }

    pub fn census(&self) -> Option<&Census> {
        self.census.as_ref()
    }

    pub fn can_count(&self) -> bool {
        !self.asked_to_count && !self.inspecting && self.is_ready() && self.runs[0].length().is_some()
    }

    pub fn count_routes(&mut self) -> Result<()> {
        if self.can_count() {
            self.asked_to_count = true;
            self.counting = Census::new(self.runs[0].clone())?;
            if self.counting.is_none() {
                self.waiting.push((Purpose::Count, by(Algorithm::Lee, self.runs[0].problem())));
            }
        }
        Ok(())
    }

    /// Starts or drops the work on the table of all routers, and leaves other work alone.
    pub fn tabulate(&mut self, wanted: bool) {
        self.waiting.retain(|job| job.0 != Purpose::Tabulate);
        self.search.take_if(|job| job.0 == Purpose::Tabulate);
        if let Some(problem) = self.problem.as_ref().filter(|_| wanted) {
            for &algorithm in &Algorithm::ALL[self.scores.len()..] {
                self.waiting.push((Purpose::Tabulate, by(algorithm, problem)));
            }
        }
    }

    /// How far the job in hand has come, if there is one.
    pub fn progress(&self) -> Option<f32> {
        let searching = self.search.as_ref().map(|(_, search)| search.progress());
        searching
            .or(self.planner.as_ref().map(Planner::progress))
            .or(self.counting.as_ref().map(Census::progress))
            .or(self.checking.as_ref().map(Job::progress))
            .or((!self.waiting.is_empty()).then_some(0.0))
    }

    /// Does a slice of the work.
    pub fn work(&mut self) -> Result<()> {
        if let Some((purpose, mut search)) = self.search.take() {
            if search.work(SLICE)? {
                self.keep(purpose, Rc::new(search.finish()?))?;
            } else {
                self.search = Some((purpose, search));
            }
        } else if !self.waiting.is_empty() {
            let (purpose, problem) = self.waiting.remove(0);
            self.search = Some((purpose, Search::new(problem)?));
        } else if let Some(planner) = &mut self.planner {
            if planner.work(SLICE)? {
                self.wiring = self.planner.take().map(|planner| planner.wiring);
            }
        } else if let Some(checking) = &mut self.checking {
            if checking.work() >= 1.0 {
                self.verdict = self.checking.take().map(Job::finish).transpose()?;
            }
        } else if let Some(census) = &mut self.counting
            && census.work(SLICE)?
        {
            self.census = self.counting.take();
        }
        Ok(())
    }

    fn keep(&mut self, purpose: Purpose, run: Rc<Run>) -> Result<()> {
        match purpose {
            Purpose::Show => self.runs.push(run),
            Purpose::Count => self.counting = Census::new(run)?,
            Purpose::Tabulate => self.scores.push(Score {
                algorithm: run.algorithm().name(),
                length: run.length(),
                cost: run.price().map(|price| price.cost as f64),
                bends: run.price().map(|price| price.bends),
                labelled: run.counts(run.cursor(run.steps())).labelled,
                most_live: run.record().most_live(),
            }),
        }
        Ok(())
    }

    /// Drops the work in hand, and keeps what is finished.
    pub fn stop(&mut self, why: Option<Message>) {
        self.stopped |= self.planner.is_some() || (self.progress().is_some() && !self.is_ready());
        // Half of a comparison is no result.
        if !self.is_ready() {
            self.runs.clear();
        }
        self.wiring = self.planner.take().map(|planner| planner.wiring).or(self.wiring.take());
        self.counting_stopped |= self.asked_to_count;
        (self.search, self.counting, self.checking) = (None, None, None);
        self.asked_to_count = self.census.is_some();
        self.waiting.clear();
        if self.runs.is_empty() && self.wiring.is_none() {
            self.failure = Some(why.unwrap_or_else(|| msg!("search-stopped")));
        }
    }
}
