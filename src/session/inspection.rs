//! Opening one of a wiring's searches, and coming back.

use super::Session;
use crate::scene::Region;
use crate::search::Step;
use crate::{Result, Setting};

/// Cells of context around a search.
const MARGIN: u32 = 8;

impl Session {
    /// The wiring's own step. While a search is open, the timeline is that search's.
    pub(super) fn wiring_step(&self, step: Step) -> Step {
        self.settings.numbers(Setting::Inspect).first().copied().filter(|_| self.stage.inspecting).unwrap_or(step)
    }

    /// The step of the search behind the wire that the net in hand has now, or of its first if it has none yet.
    pub(super) fn searching_move(&self) -> Option<usize> {
        let (wiring, net, step) = (self.stage.wiring()?, self.current_net()?, self.wiring_step(self.step()) as usize);
        let searched =
            |&index: &usize| wiring.moves[index].net == net && wiring.moves[index].searches(self.board()) > 0;
        (0..step.min(wiring.moves.len()))
            .rfind(searched)
            .or_else(|| (0..wiring.moves.len()).find(searched))
            .map(|index| index + 1)
    }

    /// Opens one of the searches of the net in hand, or with `None` goes back to where the wiring was left.
    pub fn inspect(&mut self, search: Option<u32>) -> Result<()> {
        let Some(step) = self.searching_move() else { return Ok(()) };
        let here = (if self.stage.inspecting { step as Step } else { self.step }, self.viewport.region);
        let left_at = self.stage.left_at.take().unwrap_or(here);
        let value = search.map(|search| [step.to_string(), search.to_string()].join(","));
        self.set(Setting::Inspect, Some(&value.unwrap_or_default()))?;
        self.stage.left_at = search.and(Some(left_at));
        (self.step, self.viewport.region) =
            search.map_or(left_at, |search| (0, self.region_of(step, search as usize).or(left_at.1)));
        Ok(())
    }

    /// The surroundings of what a search found or was refused, if they are much less than the board.
    fn region_of(&self, step: usize, search: usize) -> Option<Region> {
        let (board, wire) = (self.board(), &self.stage.wiring()?.moves[step - 1].wire);
        let (mut low, mut high) = ([board.cols(), board.rows()], [0; 2]);
        for &slot in wire.branches.get(search).unwrap_or(&wire.refused) {
            let cell = board.layout().cell(slot);
            low = [low[0].min(cell.col), low[1].min(cell.row)];
            high = [high[0].max(cell.col + 1), high[1].max(cell.row + 1)];
        }
        let size = [high[0].checked_sub(low[0])? + 2 * MARGIN, high[1].checked_sub(low[1])? + 2 * MARGIN];
        let middle = [0, 1].map(|axis| f64::from(low[axis] + high[axis]) / 2.0);
        let is_small = size[0] * 3 < board.cols() * 2 && size[1] * 3 < board.rows() * 2;
        is_small.then_some(Region { middle, size: size.map(f64::from) })
    }
}
