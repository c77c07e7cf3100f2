//! Finds a matrix that prints nothing for some cells, by where its other symbols stand.

use super::sheet::{Sheet, is_step, symbol_of};
use crate::board::Cell;
use crate::read::plain::{BREAK, at, line_end, part};
use crate::read::sparse::common_divisor;
use crate::read::tokens::{Symbol, is_prose, is_separator, number};
use crate::search::Problem;
use crate::{Result, memory};

/// A line with no more symbols than this may be a coordinate.
const FEW: usize = 3;

#[derive(Clone, Copy)]
struct Entry {
    line: u32,
    /// Three ways to count its column: by delimiters, by its last character, and by its first.
    columns: [usize; 3],
    symbol: Symbol,
}

/// The first from `offset` on, with a ring of walls `ring` cells thick.
pub fn find(text: &[u8], mut offset: usize, problem: &Problem, ring: u32) -> Result<Option<Sheet>> {
    let (height, source_line) = (problem.layout().rows + 2 * ring, problem.source().row + ring);
    while offset < text.len() && problem.layout().layers == 1 {
        let (start, mut entries, mut lines, mut widest) = (offset, Vec::new(), 0, 0);
        // Empty rows at the top cannot be told from blank lines, but `a`'s row shows how many there were.
        let (mut least, mut top, mut is_staggered) = (i32::MAX, 0, false);
        while offset < text.len() && top + lines < height {
            let line = part(text, offset, line_end(text, offset));
            let is_length = number(line).is_some() && lines == 0;
            if is_prose(line) || is_step(line) || line.contains(&BREAK) || is_length {
                break;
            }
            let before = entries.len();
            split(line, lines, &mut entries)?;
            if let (Some(first), Some(lead)) = (entries.first(), entries.get(before)) {
                is_staggered |= first.columns[1] != lead.columns[1] && first.columns[2] != lead.columns[2];
            }
            for label in entries[before..].iter().filter_map(|entry| entry.symbol.number()) {
                if (0..least).contains(&label) && lines <= source_line {
                    least = label;
                    top = if label == problem.rules.first_label as i32 { source_line - lines } else { 0 };
                }
            }
            (lines, widest) = (lines + u32::from(!entries.is_empty()), widest.max(entries.len() - before));
            offset += line.len() + 1;
        }
        // Coordinates all start at the margin, and a wave does not.
        let is_wide = widest > FEW || (is_staggered && least == problem.rules.first_label as i32);
        let has_gaps = is_wide && (entries.len() < widest * lines as usize || top > 0);
        for way in (0..3).filter(|_| has_gaps && (ring == 0 || lines == height)) {
            if let Some(cells) = arrange(&entries, way, top, problem, ring)? {
                return Ok(Some(Sheet { start, end: offset - 1, cells }));
            }
        }
        if offset == start {
            offset = line_end(text, offset) + 1;
        }
    }
    Ok(None)
}

fn split(text: &[u8], line: u32, entries: &mut Vec<Entry>) -> Result<()> {
    let (mut start, mut field) = (0, 0);
    for end in 0..=text.len() {
        if end == text.len() || is_separator(text[end]) {
            if let Some(symbol) = symbol_of(part(text, start, end)) {
                memory::push(entries, Entry { line, columns: [field, end - 1, start], symbol })?;
            }
            (start, field) = (end + 1, field + usize::from(at(text, end) != b' '));
        }
    }
    Ok(())
}

/// The board's cells, if counting columns in that way spaces the entries evenly, within the board and with one on `a`.
fn arrange(
    entries: &[Entry],
    way: usize,
    top: u32,
    problem: &Problem,
    ring: u32,
) -> Result<Option<Vec<(Cell, Symbol)>>> {
    let (layout, blank) = (problem.layout(), Symbol::of_byte(b' '));
    let (mut least, mut most, mut pitch) = (usize::MAX, 0, 0);
    for entry in entries {
        let column = entry.columns[way];
        (least, most) = (least.min(column), most.max(column));
        pitch = common_divisor(column.abs_diff(entries[0].columns[way]), pitch);
    }
    let width = (layout.cols + 2 * ring) as usize;
    if pitch == 0 || (most - least) / pitch >= width {
        return Ok(None);
    }
    // Lines may be indented, but not by more than leaves room for the last column.
    let first = (least / pitch).min(width - 1 - (most - least) / pitch);
    let mut cells = memory::filled((Cell::default(), blank), layout.cells())?;
    for (index, (cell, _)) in (0..).zip(&mut cells) {
        *cell = Cell::new(index / layout.cols, index % layout.cols);
    }
    let mut shows_source = false;
    for entry in entries {
        let col = first + (entry.columns[way] - least) / pitch;
        let cell = Cell::new((top + entry.line).wrapping_sub(ring), (col as u32).wrapping_sub(ring));
        if layout.contains(cell) {
            cells[(cell.row * layout.cols + cell.col) as usize].1 = entry.symbol;
            shows_source |= cell == problem.source();
        }
    }
    Ok(shows_source.then_some(cells))
}
