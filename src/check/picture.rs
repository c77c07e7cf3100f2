//! Reads a route out of a picture.

use super::sheet::Sheet;
use super::{Judge, UNREACHED};
use crate::read::tokens::Symbol;
use crate::scene::Mark;
use crate::{Result, memory, msg};

/// What free cells are drawn with, the likeliest first. `/` stands for -1.
const PAPERS: &[u8] = b" =._/0";
/// What a route is drawn with. Beside these, any other symbol is a cell that was only visited.
const INKS: &[u8] = b"$*";

pub fn is_ink(symbol: Symbol) -> bool {
    INKS.contains(&(symbol.0.min(255) as u8))
}

impl Judge<'_> {
    /// A picture has at most two numbers on its free cells, one for the route and one for the rest, unless the route is
    /// drawn over labels that have no other fault.
    pub(super) fn is_picture(&self, sheet: &Sheet, wrong_labels: &[Mark]) -> bool {
        let is_inked = |mark: &Mark| is_ink(sheet.symbol(self.problem.layout(), mark.cell));
        if !wrong_labels.is_empty() && wrong_labels.iter().all(is_inked) {
            return true;
        }
        // A route may be drawn with the numbers of its moves.
        let (paper, ends) = (self.first_used(sheet, PAPERS), [self.problem.source(), self.problem.target()]);
        let is_move = |&&(cell, symbol): &&_| Some(symbol) != paper && !self.is_wall(cell) && !ends.contains(&cell);
        if wrong_labels.iter().all(|mark| mark.number.is_none() && !ends.contains(&mark.cell))
            && !wrong_labels.is_empty()
            && sheet.cells.iter().filter(is_move).count() + 1 == self.shortest as usize
        {
            return true;
        }
        // The endpoints may have numbers of their own, where labels would need more than two between them.
        let has_markers =
            (4..UNREACHED).contains(&self.shortest) && sheet.symbol(self.problem.layout(), ends[1]).number() > Some(1);
        let mut seen = [None; 2];
        for &(cell, symbol) in &sheet.cells {
            let is_marker = has_markers && ends.contains(&cell);
            if symbol.number().is_some() && !self.is_wall(cell) && !is_marker && !seen.contains(&Some(symbol)) {
                if seen[1].is_some() {
                    return false;
                }
                seen = [Some(symbol), seen[0]];
            }
        }
        // A lone number is a length.
        sheet.cells.len() > 1 || seen[0].is_none()
    }

    /// The first of some symbols that is on a free cell.
    fn first_used(&self, sheet: &Sheet, symbols: &[u8]) -> Option<Symbol> {
        for &byte in symbols {
            let wanted = if byte == b'/' { Symbol::of_number(-1) } else { Symbol::of_byte(byte) };
            if sheet.cells.iter().any(|&(cell, symbol)| symbol == wanted && !self.is_wall(cell)) {
                return Some(wanted);
            }
        }
        None
    }

    /// The symbol of the free cells that are off the route: a usual one, or else that of the farthest from it.
    fn paper(&self, sheet: &Sheet) -> Option<Symbol> {
        let (mut paper, mut greatest) = (None, self.shortest.saturating_add(1));
        for &(cell, symbol) in &sheet.cells {
            let distance = self.wave[self.problem.layout().slot(cell) as usize];
            let detour = distance.saturating_add(cell.distance(self.problem.target()));
            if detour >= greatest && !self.is_wall(cell) {
                (paper, greatest) = (Some(symbol), detour);
            }
        }
        let ends = [self.problem.source(), self.problem.target()].map(|end| sheet.symbol(self.problem.layout(), end));
        let is_drawn_with_minus = ends == [Symbol::of_number(-1); 2];
        self.first_used(sheet, if is_drawn_with_minus { b"0/" } else { PAPERS }).or(paper)
    }

    pub(super) fn judge_picture(&mut self, sheet: &Sheet) -> Result<()> {
        let (layout, source, target) = (self.problem.layout(), self.problem.source(), self.problem.target());
        let paper = self.paper(sheet);
        let mut ink = self.first_used(sheet, INKS);
        // The endpoints may be the only cells to have such a symbol.
        ink.take_if(|&mut ink| !sheet.cells.iter().any(|&(cell, it)| it == ink && cell != source && cell != target));
        let is_drawn = |symbol| if ink.is_some() { Some(symbol) == ink } else { Some(symbol) != paper };
        let (mut drawn, mut count) = (memory::filled(false, layout.slots())?, 0);
        // A wall counts as crossed only if it stands out from the other walls.
        let has_plain_walls = sheet.cells.iter().any(|&(cell, symbol)| self.is_wall(cell) && Some(symbol) != ink);
        for &(cell, symbol) in &sheet.cells {
            let shows = !self.is_wall(cell) || (ink.is_some() && (has_plain_walls || symbol.0 == b'$'.into()));
            if shows && is_drawn(symbol) && cell != source && cell != target {
                (drawn[layout.slot(cell) as usize], count) = (true, count + 1);
            }
        }
        if count == 0 && (self.shortest > 1 || Some(sheet.symbol(layout, target)) == paper) {
            self.has_bare_picture = true;
            return Ok(());
        }

        // A shortest route never touches itself, so following the drawing finds it.
        let (mut route, mut here) = (vec![source], source);
        while here != target {
            let mut onward = (here.distance(target) == 1).then_some(target);
            for &direction in self.problem.directions() {
                if drawn[layout.neighbour(layout.slot(here), direction) as usize] {
                    onward = Some(here.towards(direction));
                }
            }
            let Some(next) = onward else { break };
            (here, drawn[layout.slot(next) as usize]) = (next, false);
            memory::push(&mut route, next)?;
        }
        self.judge_route(&route)?;
        if let Some(&(cell, _)) = sheet.cells.iter().find(|(cell, _)| drawn[layout.slot(*cell) as usize]) {
            self.refuse(msg!("check-stray", cell), Some(cell));
        }
        Ok(())
    }
}
