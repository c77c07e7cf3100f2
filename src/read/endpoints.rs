//! Finds endpoints where the text gives none: the corners, or the free cells nearest to them.

use crate::board::WALL;
use crate::{Cell, Result, job, memory, msg};

/// On a board with more cells, a pocket in a corner would make a poor first search.
const LARGE: usize = 1024;

/// Costs, row by row. Flooding turns the cells it reaches into walls.
pub struct Terrain {
    pub cols: usize,
    pub costs: Vec<u8>,
}

impl Terrain {
    pub fn cell(&self, index: usize) -> Cell {
        Cell::new((index / self.cols) as u32, (index % self.cols) as u32)
    }

    pub fn is_free(&self, index: usize) -> bool {
        self.costs.get(index).is_some_and(|&cost| cost != WALL)
    }

    /// Lists the cells connected to `from`, nearest first.
    pub async fn flood(&mut self, from: usize, reached: &mut Vec<u32>) -> Result<()> {
        reached.clear();
        reached.push(from as u32);
        if let Some(cost) = self.costs.get_mut(from) {
            *cost = WALL;
        }
        let mut next = 0;
        while next < reached.len() {
            let before = next;
            next = self.spread(reached, before)?;
            job::spend(next - before).await;
        }
        Ok(())
    }

    /// Expands a slice of the cells reached, from `next` on, and returns the one after them.
    #[inline(never)]
    fn spread(&mut self, reached: &mut Vec<u32>, mut next: usize) -> Result<usize> {
        let (cols, costs, pause) = (self.cols, &mut self.costs[..], next + job::SLICE);
        while next < reached.len().min(pause) {
            let here = reached[next] as usize;
            let col = here % cols;
            if reached.capacity() - reached.len() < 4 {
                memory::reserve(reached, 4)?;
            }
            let right = if col + 1 < cols { here + 1 } else { here };
            for &there in &[right, here + cols, here - usize::from(col > 0), here.wrapping_sub(cols)] {
                if there < costs.len() && costs[there] != WALL {
                    costs[there] = WALL;
                    reached.push(there as u32);
                }
            }
            next += 1;
        }
        Ok(next)
    }

    /// Fills the missing `ends` with the `cells` nearest to the first and the last corner.
    async fn nearest(&self, ends: [Option<usize>; 2], cells: &mut dyn Iterator<Item = usize>) -> Option<[usize; 2]> {
        let (mut least, mut most) = ((usize::MAX, None), (0, None));
        for index in cells.filter(|&index| !ends.contains(&Some(index))) {
            job::spend(1).await;
            let depth = index / self.cols + index % self.cols;
            if depth < least.0 {
                least = (depth, Some(index));
            }
            if depth >= most.0 {
                most = (depth, Some(index));
            }
        }
        let source = ends[0].or(least.1).or(ends[1])?;
        Some([source, ends[1].or(most.1).unwrap_or(source)])
    }

    /// `connect` asks for connected endpoints on a large board even where the corners are free.
    pub async fn complete(mut self, ends: [Option<usize>; 2], connect: bool) -> Result<[Cell; 2]> {
        let count = self.costs.len();
        let corners = [ends[0].unwrap_or(0), ends[1].unwrap_or(count - 1)];
        let mut found = Some(corners);
        let suits = self.is_free(corners[0]) && self.is_free(corners[1]) && corners[0] != corners[1] && !connect;
        if ends.contains(&None) && !suits {
            found = if count > LARGE {
                let region = self.main_region(ends[0].or(ends[1])).await?;
                self.nearest(ends, &mut region.iter().map(|&index| index as usize)).await
            } else {
                self.nearest(ends, &mut (0..count).filter(|&index| self.is_free(index))).await
            };
        }
        let [source, target] = found.ok_or_else(|| msg!("no-free-cell"))?;
        Ok([self.cell(source), self.cell(target)])
    }

    /// The cells connected to `anchor`, or else the largest connected region.
    async fn main_region(&mut self, anchor: Option<usize>) -> Result<Vec<u32>> {
        let (mut largest, mut region) = (Vec::new(), Vec::new());
        for from in anchor.map_or(0..self.costs.len(), |anchor| anchor..anchor + 1) {
            if self.is_free(from) {
                self.flood(from, &mut region).await?;
                if region.len() > largest.len() {
                    std::mem::swap(&mut largest, &mut region);
                }
            }
        }
        Ok(largest)
    }
}
