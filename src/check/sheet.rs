//! Finds the tables that have a symbol for each cell of the board.

use crate::board::{Cell, Layout};
use crate::read::plain::{at, part};
use crate::read::tokens::{Row, Symbol, is_separator, number, rows};
use crate::{Result, memory};

pub struct Sheet {
    /// Where it is in the text.
    pub start: usize,
    pub end: usize,
    /// Row by row and layer by layer, without the ring.
    pub cells: Vec<(Cell, Symbol)>,
}

impl Sheet {
    /// The first from `offset` on that has a ring of walls `ring` cells thick. `typed` is the text with its syntax.
    pub fn find(text: &[u8], typed: &[u8], offset: usize, layout: &Layout, ring: u32) -> Result<Option<Self>> {
        let (height, width) = (layout.rows + 2 * ring, (layout.cols + 2 * ring) as usize);
        let (mut sheet, mut symbols, mut found) = (Self { start: 0, end: 0, cells: Vec::new() }, Vec::new(), 0);
        for line in rows(text, offset, text.len()) {
            let is_in_list = width < 4 && [at(typed, line.start.wrapping_sub(1)), at(typed, line.end)].contains(&b')');
            if line.is_data() && !is_in_list && split(text, line, width, &mut symbols)? {
                if found == 0 {
                    sheet.start = line.start;
                    sheet.cells.clear();
                }
                let (row, layer) = ((found % height).wrapping_sub(ring), found / height);
                for (index, &symbol) in symbols.iter().enumerate() {
                    let cell = Cell { row, col: (index as u32).wrapping_sub(ring), layer };
                    if layout.contains(cell) {
                        memory::push(&mut sheet.cells, (cell, symbol))?;
                    }
                }
                found += 1;
                if found == height * layout.layers {
                    sheet.end = line.end;
                    return Ok(Some(sheet));
                }
            } else if line.width > 0 && found % height > 0 {
                // Only between layers may there be a heading.
                found = 0;
            }
        }
        Ok(None)
    }

    pub fn symbol(&self, layout: &Layout, cell: Cell) -> Symbol {
        self.cells[((cell.layer * layout.rows + cell.row) * layout.cols + cell.col) as usize].1
    }
}

/// Splits a line into `width` symbols, if it can be: by words, by characters, or by columns where blanks are cells.
fn split(text: &[u8], line: Row, width: usize, symbols: &mut Vec<Symbol>) -> Result<bool> {
    let (bytes, mut start) = (line.text(text), 0);
    symbols.clear();
    for end in 0..=bytes.len() {
        let next = at(bytes, end);
        // Narrow columns leave no space before a minus.
        let is_minus = next == b'-' && at(bytes, end.wrapping_sub(1)).is_ascii_digit();
        if end == bytes.len() || is_separator(next) || is_minus {
            if let word @ [first, ..] = part(bytes, start, end) {
                memory::push(symbols, number(word).map_or(Symbol::of_byte(*first), Symbol::of_number))?;
            }
            start = end + usize::from(!is_minus);
        }
    }
    if symbols.len() != width && (line.packed || (line.whole_line && !line.numeric)) {
        let is_spaced = (1..bytes.len()).step_by(2).all(|index| bytes[index] == b' ') && bytes.len() > width;
        let bytes = if line.packed && line.width == width { bytes.trim_ascii() } else { bytes };
        symbols.clear();
        for &byte in bytes.iter().step_by(1 + usize::from(is_spaced)) {
            memory::push(symbols, Symbol::of_byte(byte))?;
        }
    }
    Ok(symbols.len() == width)
}
