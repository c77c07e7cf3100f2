//! Places on a board, and the moves between them.

use serde::{Serialize, Serializer};

/// Counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    pub row: u32,
    pub col: u32,
    pub layer: u32,
}

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const CELL_TYPE: &str = "export type Cell = [row: number, col: number, layer?: number];";

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row, self.col, self.layer][..if self.layer > 0 { 3 } else { 2 }].serialize(serializer)
    }
}

impl Cell {
    /// A cell of the first layer.
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col, layer: 0 }
    }

    pub const fn on_layer(self, layer: u32) -> Self {
        Self { layer, ..self }
    }

    /// The neighbouring place, which may be off the board: coordinates wrap below 0.
    #[inline(always)]
    pub fn towards(self, direction: Direction) -> Self {
        let (row, col, layer) = direction.offset();
        Self {
            row: self.row.wrapping_add_signed(row),
            col: self.col.wrapping_add_signed(col),
            layer: self.layer.wrapping_add_signed(layer),
        }
    }

    /// Moves between two cells on an empty board; a via is one move.
    pub fn distance(self, other: Self) -> u32 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col) + self.layer.abs_diff(other.layer)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Right,
    Down,
    Left,
    Up,
    NextLayer,
    PreviousLayer,
}

impl Direction {
    pub const ALL: [Self; 6] = [Self::Right, Self::Down, Self::Left, Self::Up, Self::NextLayer, Self::PreviousLayer];

    /// The change of row, column and layer.
    pub const fn offset(self) -> (i32, i32, i32) {
        [(0, 1, 0), (1, 0, 0), (0, -1, 0), (-1, 0, 0), (0, 0, 1), (0, 0, -1)][self as usize]
    }

    pub const fn opposite(self) -> Self {
        [Self::Left, Self::Up, Self::Right, Self::Down, Self::PreviousLayer, Self::NextLayer][self as usize]
    }

    pub const fn is_via(self) -> bool {
        self as u8 >= 4
    }

    /// Whether this move turns within a layer after one in `heading`.
    #[inline]
    pub fn bends_from(self, heading: Option<Self>) -> bool {
        heading.is_some_and(|heading| !heading.is_via() && !self.is_via() && heading != self)
    }

    /// The move from a cell to its neighbour, if it is one.
    pub fn between(from: Cell, to: Cell) -> Option<Self> {
        Self::ALL.into_iter().find(|&direction| from.towards(direction) == to)
    }
}
