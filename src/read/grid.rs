//! The symbols of a table, cell by cell.

use super::plain::BLANK;
use super::table::Table;
use super::tokens::{Cells, Symbol, rows};
use crate::{Board, Result, job, memory};

pub struct Grid {
    pub rows: usize,
    pub cols: usize,
    /// Row by row. Numbers too large for this are all one symbol.
    pub cells: Vec<u16>,
}

/// A symbol that a grid holds.
#[derive(Clone, Copy)]
pub struct Tally {
    pub symbol: Symbol,
    pub count: usize,
    /// The index of its first cell.
    pub first: usize,
}

impl Grid {
    pub fn blank(rows: usize, cols: usize) -> Result<Self> {
        Board::check_size(rows as u32, cols as u32, 1)?;
        Ok(Self { rows, cols, cells: memory::filled(BLANK.into(), rows * cols)? })
    }

    /// Reads a table that has a symbol for every cell.
    pub async fn dense(bytes: &[u8], table: &Table) -> Result<Self> {
        let mut grid = Self::blank(table.rows, table.cols)?;
        let mut index = 0;
        if table.has_lead_ins {
            for row in rows(bytes, table.start, table.end).filter(|row| !row.prose) {
                index = grid.take(&mut row.cells(bytes), index, row.width);
                row.spend().await;
            }
        } else {
            let mut cells = Cells::new(bytes, table.start, table.end, table.first.packed);
            while index < grid.cells.len() {
                let most = job::SLICE.min(grid.cells.len() - index);
                grid.take(&mut cells, index, most);
                index += most;
                job::spend(most).await;
            }
        }
        Ok(grid)
    }

    /// Puts in at most `most` cells from `index` on, and returns the index after them.
    #[inline(never)]
    fn take(&mut self, cells: &mut Cells, mut index: usize, most: usize) -> usize {
        let end = index + most;
        while index < end
            && let Some(symbol) = cells.next()
        {
            self.put(index, symbol);
            index += 1;
        }
        index
    }

    #[inline(always)]
    pub fn put(&mut self, index: usize, symbol: Symbol) {
        if index < self.cells.len() {
            self.cells[index] = if symbol.0 > 0xffff { 0xffff } else { symbol.0 as u16 };
        }
    }

    pub fn symbol(&self, index: usize) -> Symbol {
        Symbol(self.cells.get(index).map_or(0, |&cell| cell.into()))
    }

    /// Characters first, then numbers in rising order.
    pub async fn tallies(&self) -> Vec<Tally> {
        let mut seen = vec![(0_u32, 0_u32); 1 << 16];
        let mut end = self.cells.len();
        while end > 0 {
            let start = end.saturating_sub(job::SLICE);
            for index in (start..end).rev() {
                let entry = &mut seen[usize::from(self.cells[index])];
                *entry = (entry.0 + 1, index as u32);
            }
            job::spend(std::mem::replace(&mut end, start) - start).await;
        }
        let mut tallies = Vec::new();
        for (symbol, (count, first)) in (0..).zip(seen) {
            if count > 0 {
                tallies.push(Tally { symbol: Symbol(symbol), count: count as usize, first: first as usize });
            }
        }
        tallies
    }

    pub fn is_on_edge(&self, index: usize) -> bool {
        let (row, col) = (index / self.cols, index % self.cols);
        row == 0 || col == 0 || row + 1 == self.rows || col + 1 == self.cols
    }

    /// The cells of the outer ring, row by row.
    pub fn edge(&self) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(0), |&index| {
            let next = if self.is_on_edge(index + 1) { index + 1 } else { index + self.cols - 1 };
            (next < self.cells.len()).then_some(next)
        })
    }

    /// Whether the first row or column counts up from its second cell on, and so numbers the others.
    fn is_numbering(&self, step: usize, length: usize, inward: usize) -> bool {
        let value = |place: usize| self.symbol(place * step).0;
        let starts_well = matches!(Symbol(value(1)).number(), Some(0..=2)) || matches!(value(1), 65 | 66);
        // Single digits start again after 9.
        let counts_up = (2..length).all(|place| [value(place), value(place) + 10].contains(&(value(place - 1) + 1)));
        let beside = |place: usize| self.symbol(place * step + inward).0;
        let is_long = length > 4 || !matches!(Symbol(value(length - 1)).number(), Some(0..=2));
        // Distances from a corner count up too, but they go on into the cells beside them.
        let spreads = |place: usize| {
            (beside(place) == value(place) + 1 && Symbol(value(place)).number() > Some(1))
                || (beside(0) == value(0) + 1 && beside(place) < 256)
        };
        length > 2 && self.cells.len() > length && starts_well && counts_up && is_long && !(1..length).any(spreads)
    }

    /// Drops a first row and a first column that only number the rest. Returns whether there were any.
    pub fn drop_numbering(&mut self) -> bool {
        let top = usize::from(self.is_numbering(1, self.cols, self.cols));
        let left = usize::from(self.is_numbering(self.cols, self.rows, 1));
        if top + left == 0 {
            return false;
        }
        let (mut index, cols) = (0, self.cols);
        self.cells.retain(|_| {
            index += 1;
            index > top * cols && (index - 1) % cols >= left
        });
        (self.rows, self.cols) = (self.rows - top, cols - left);
        true
    }
}
