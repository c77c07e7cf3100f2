//! Judges a list of cells as a route.

use super::{Judge, distances};
use crate::board::Cell;
use crate::{Message, Result, job, memory, msg};

/// A way to misnumber cells.
#[derive(Clone, Copy, Default)]
struct Slip {
    is_swapped: bool,
    /// What puts each coordinate right.
    shift: u32,
}

/// A list of cells, read from `a`'s end and without `a` itself.
struct Moves<'a> {
    cells: &'a [Cell],
    slip: Slip,
    is_layered: bool,
    is_backwards: bool,
    first: usize,
}

impl Moves<'_> {
    fn cell(&self, index: usize) -> Cell {
        let Cell { row, col, layer } = self.cells[if self.is_backwards { self.cells.len() - 1 - index } else { index }];
        let (row, col) = if self.slip.is_swapped { (col, row) } else { (row, col) };
        let shift = self.slip.shift;
        let layer = if self.is_layered { layer.wrapping_add(shift) } else { layer };
        Cell { row: row.wrapping_add(shift), col: col.wrapping_add(shift), layer }
    }
}

impl Judge<'_> {
    /// Judges typed coordinates, and names the slip if they would be a route but for one.
    pub(super) fn judge_list(&mut self, cells: &[Cell]) -> Result<()> {
        let is_first_fault = self.verdict.correct;
        self.judge_route(cells)?;
        if !is_first_fault || self.flaw(&self.moves(cells, Slip::default())).is_none() {
            return Ok(());
        }
        let shift = if self.base == 0 { u32::MAX } else { 1 };
        for (is_swapped, shift) in [(false, shift), (true, 0), (true, shift)] {
            if self.flaw(&self.moves(cells, Slip { is_swapped, shift })).is_none() {
                let (swapped, base) = (msg!("check-swapped"), msg!("check-base", u32::from(self.base == 0), self.base));
                self.verdict.message = match (is_swapped, shift) {
                    (false, _) => base,
                    (true, 0) => swapped,
                    _ => msg!("check-both", swapped, base),
                };
                break;
            }
        }
        Ok(())
    }

    /// There must be a cell.
    pub(super) fn judge_route(&mut self, cells: &[Cell]) -> Result<()> {
        let layout = self.problem.layout();
        self.has_answer = true;
        if self.verdict.correct {
            self.verdict.route.clear();
            for &cell in cells {
                if layout.contains(cell) {
                    memory::push(&mut self.verdict.route, layout.slot(cell))?;
                }
            }
        }
        let moves = self.moves(cells, Slip::default());
        let length = (cells.len() - moves.first) as u32;
        self.moves_given = Some(length);
        if let Some((message, cell)) = self.flaw(&moves) {
            self.refuse(message, Some(cell));
        } else if let Some(cheapest) = self.cheapest {
            let mut route = vec![layout.slot(self.problem.source())];
            for index in moves.first..cells.len() {
                memory::push(&mut route, layout.slot(moves.cell(index)))?;
            }
            let cost = self.problem.rules.price(&self.problem.board, &route).cost;
            if cost > cheapest {
                self.refuse(msg!("check-dearer", cost, cheapest), None);
            }
        } else if length > self.shortest {
            let (to_go, mut left) = (job::finish(distances(self.problem, self.problem.target()))?, self.shortest);
            for index in moves.first..cells.len() {
                let cell = moves.cell(index);
                if to_go[layout.slot(cell) as usize] >= left {
                    self.refuse(msg!("check-longer", length, self.shortest, cell), Some(cell));
                    break;
                }
                left -= 1;
            }
        }
        Ok(())
    }

    fn moves<'a>(&self, cells: &'a [Cell], slip: Slip) -> Moves<'a> {
        let (source, target) = (self.problem.source(), self.problem.target());
        let is_layered = self.problem.layout().layers > 1;
        let mut moves = Moves { cells, slip, is_layered, is_backwards: false, first: 0 };
        let (head, tail) = (moves.cell(0), moves.cell(cells.len() - 1));
        moves.is_backwards = (head == target && tail != target) || (tail == source && head != source);
        moves.first = usize::from(moves.cell(0) == source);
        moves
    }

    /// Why the cells do not lead from `a` to `b`, and the cell to mark.
    fn flaw(&self, moves: &Moves) -> Option<(Message, Cell)> {
        let mut here = self.problem.source();
        for index in moves.first..moves.cells.len() {
            let next = moves.cell(index);
            if !self.problem.layout().contains(next) {
                let typed = |place: u32| place.wrapping_add(self.base) as i32;
                return Some((msg!("check-off-board", typed(next.row), typed(next.col)), here));
            }
            let code = match here.distance(next) {
                _ if self.is_wall(next) => "check-wall",
                1 => {
                    here = next;
                    continue;
                }
                _ if index == 0 => "check-start",
                _ => "check-jump",
            };
            return Some((msg!(code, next, here), next));
        }
        (here != self.problem.target()).then(|| (msg!("check-end", here), here))
    }
}
