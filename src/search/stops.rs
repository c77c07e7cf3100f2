//! Where the timeline stops when it is stepped by neighbour, cell or wave.

use super::Run;
use super::record::{Step, prefix_length};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Neighbour,
    Cell,
    Wave,
}

impl Unit {
    /// In the order of the `unit` setting's words.
    pub const ALL: [Self; 3] = [Self::Neighbour, Self::Cell, Self::Wave];
}

/// A timeline in two parts: the search, and what follows it.
pub trait Timeline {
    fn steps(&self) -> Step;
    fn search_end(&self) -> Step;
    /// The stops after step 0, up to the end of the search.
    fn search_stops(&self, unit: Unit) -> u32;
    /// The step of a stop. Stop 0 is step 0, and the stops past the last are all the last step.
    fn stop(&self, unit: Unit, index: u32) -> Step;

    /// The last stop at or before a step.
    fn stop_index(&self, unit: Unit, step: Step) -> u32 {
        let stops = self.search_stops(unit) + self.steps() - self.search_end();
        prefix_length(stops, &|index| self.stop(unit, index + 1) <= step)
    }
}

impl Timeline for Run {
    fn steps(&self) -> Step {
        Run::steps(self)
    }

    fn search_end(&self) -> Step {
        Run::search_end(self)
    }

    fn search_stops(&self, unit: Unit) -> u32 {
        match unit {
            Unit::Neighbour => self.search_end(),
            Unit::Cell => self.turns(),
            Unit::Wave => self.record.waves().min(self.search_end()),
        }
    }

    /// Every move of the trace-back is a stop, in any unit.
    fn stop(&self, unit: Unit, index: u32) -> Step {
        match (index.checked_sub(self.search_stops(unit)), unit) {
            (Some(moves), _) => self.search_end().saturating_add(moves).min(self.steps()),
            (None, Unit::Neighbour) => index,
            (None, Unit::Cell) => self.record.turn(index).start - 1,
            (None, Unit::Wave) => index.checked_sub(1).map_or(0, |wave| self.record.wave_end(wave)),
        }
    }
}
