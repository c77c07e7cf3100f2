//! Where each cell lives in memory.
//!
//! Cells are stored in vertical strips 16 wide, so that a wave front touches few cache lines, and inside a ring of
//! walls, so that no search checks for edges.

use super::{Cell, Direction};

/// An index into any per-cell array.
pub type Slot = u32;

pub const STRIP_WIDTH: u32 = 16;

/// For each column of a strip, the offset of the slot in each of six directions (rows of 8, for cheap indexing).
pub type Offsets = [[u32; 8]; STRIP_WIDTH as usize];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub rows: u32,
    pub cols: u32,
    pub layers: u32,
    /// Log2 of the strip width. Narrow boards get narrower strips, or they would be mostly padding.
    shift: u32,
    /// Slots in one layer of one strip.
    plane: u32,
    /// Slots in one strip.
    strip: u32,
    /// The slot of the ring's corner on the first layer.
    origin: u32,
    offsets: Offsets,
}

impl Layout {
    pub(super) fn new(rows: u32, cols: u32, layers: u32) -> Self {
        let width = (cols + 2).next_power_of_two().min(STRIP_WIDTH);
        // One row of walls serves the planes above and below it. An odd height keeps strides off powers of two.
        let plane = ((rows + 1) | 1) * width;
        let (origin, strip) = if layers > 1 { (plane, plane * (layers + 1)) } else { (0, plane) };
        let mut offsets = Offsets::default();
        for (col, row) in (0..).zip(&mut offsets) {
            let right = if col % width == width - 1 { strip - (width - 1) } else { 1 };
            let left = if col % width == 0 { strip - (width - 1) } else { 1 };
            *row = [right, width, left.wrapping_neg(), width.wrapping_neg(), origin, origin.wrapping_neg(), 0, 0];
        }
        Self { rows, cols, layers, shift: width.ilog2(), plane, strip, origin, offsets }
    }

    /// The length of a per-cell array: a multiple of 8, so that it can be handled a word at a time.
    pub fn slots(&self) -> usize {
        let strips = (self.cols + 2).div_ceil(1 << self.shift);
        (strips * self.strip + self.origin + STRIP_WIDTH).next_multiple_of(8) as usize
    }

    pub fn cells(&self) -> usize {
        (self.rows * self.cols * self.layers) as usize
    }

    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols && cell.layer < self.layers
    }

    /// A slot is the sum of a row's part and a column's part, so loops can work out each once.
    #[inline]
    pub fn row_part(&self, row: u32, layer: u32) -> Slot {
        self.origin + layer * self.plane + ((row + 1) << self.shift)
    }

    #[inline]
    pub fn col_part(&self, col: u32) -> Slot {
        ((col + 1) >> self.shift) * self.strip + ((col + 1) & ((1 << self.shift) - 1))
    }

    /// The slot of a cell that is on the board.
    #[inline]
    pub fn slot(&self, cell: Cell) -> Slot {
        self.row_part(cell.row, cell.layer) + self.col_part(cell.col)
    }

    /// The cell in a slot that is not padding.
    #[inline]
    pub fn cell(&self, slot: Slot) -> Cell {
        let (strip, within) = (slot / self.strip, slot % self.strip - self.origin);
        let (layer, within) = if self.layers > 1 { (within / self.plane, within % self.plane) } else { (0, within) };
        Cell {
            row: (within >> self.shift) - 1,
            col: (strip << self.shift) + (within & ((1 << self.shift) - 1)) - 1,
            layer,
        }
    }

    /// The slot beside that of a cell. Past the edge it is padding, which is always a wall.
    #[inline]
    pub fn neighbour(&self, slot: Slot, direction: Direction) -> Slot {
        slot.wrapping_add(self.offsets[(slot % STRIP_WIDTH) as usize][direction as usize])
    }

    /// The table behind [`Self::neighbour`], with its directions in the given order.
    pub fn offsets_in(&self, order: &[Direction]) -> Offsets {
        let mut ordered = Offsets::default();
        for (to, from) in ordered.iter_mut().zip(&self.offsets) {
            for (offset, &direction) in to.iter_mut().zip(order) {
                *offset = from[direction as usize];
            }
        }
        ordered
    }

    /// Calls `visit(slot, col, length)` for each stretch of a row that is contiguous in memory.
    pub(super) fn stretches(&self, row: u32, layer: u32, mut visit: impl FnMut(usize, usize, usize)) {
        let mut col = 0;
        while col < self.cols {
            let end = ((col + 1) | ((1 << self.shift) - 1)).min(self.cols);
            visit(self.slot(Cell { row, col, layer }) as usize, col as usize, (end - col) as usize);
            col = end;
        }
    }
}
