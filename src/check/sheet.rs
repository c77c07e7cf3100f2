//! Finds the tables that have a symbol for each cell of the board.

use super::labels::FAR;
use super::picture::is_ink;
use crate::board::{Cell, Layout};
use crate::read::plain::{ASSIGN, at, line_start, part};
use crate::read::tokens::{Row, Symbol, is_separator, number, rows};
use crate::{Result, memory};
use std::ops::Range;

/// Sheets that have been read are blanked, so looking further back for a heading would go over them all again.
const HEADING_REACH: usize = 200;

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
        let (mut first_number, mut is_headed, mut has_lead_ins) = (None, false, false);
        let mut follows_row = false;
        for line in rows(text, offset, text.len()) {
            let is_in_list = width < 4 && [at(typed, line.start.wrapping_sub(1)), at(typed, line.end)].contains(&b')');
            if !is_in_list && split_row(text, line, width, &mut symbols)? {
                let may_be_heading =
                    !std::mem::replace(&mut follows_row, true) && width > 2 && height > 1 && layout.layers == 1;
                let number =
                    if symbols.len() > width { Some(symbols.remove(0).0.wrapping_sub(found % height)) } else { None };
                if number != first_number {
                    (found, first_number) = (0, number.map(|number| number.wrapping_add(found % height)));
                }
                if found == 0 {
                    if !std::mem::take(&mut is_headed) {
                        sheet.start = line.start;
                    }
                    sheet.cells.clear();
                    // Labels can count up too, so column numbers must also be a row too many.
                    if may_be_heading && counts_up(&symbols) && rows_after(text, line, width, height)? == height {
                        is_headed = true;
                        continue;
                    }
                    if first_number.is_some_and(|number| !is_base(Symbol(number))) {
                        continue;
                    }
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
                    while has_lead_ins && sheet.start > offset && text[sheet.start - 1] != b'\n' {
                        sheet.start -= 1;
                    }
                    return Ok(Some(sheet));
                }
            } else if is_lead_in(text, line) && width > 2 {
                has_lead_ins |= found > 0;
            } else if line.width > 0 {
                follows_row = false;
                // Only between layers may there be a heading.
                if found % height > 0 {
                    found = 0;
                }
            }
        }
        Ok(None)
    }

    /// Whether `later` is the same but for more labels, which have all taken the place of one symbol.
    pub fn grows_into(&self, later: &Self, target: Cell) -> bool {
        let mut paper = None;
        self.cells.iter().zip(&later.cells).all(|(&(cell, old), &(_, new))| {
            let is_blank = old.number().is_none_or(|number| !(1..FAR).contains(&number)) && !is_ink(old);
            old == new || (new.number().is_some() && is_blank && (cell == target || *paper.get_or_insert(old) == old))
        })
    }

    /// The lines that stand before this and a `later` sheet, if they differ only in their numbers.
    pub fn shared_headings(&self, later: &Self, text: &[u8]) -> Option<[Range<usize>; 2]> {
        let [first, second] = [self.start, later.start].map(|start| {
            let first = start.saturating_sub(HEADING_REACH);
            let before = part(text, first, start).trim_ascii_end();
            first + line_start(before, before.len())..first + before.len()
        });
        let words = |line: &Range<usize>| part(text, line.start, line.end).iter().filter(|byte| !byte.is_ascii_digit());
        (second.start >= self.end && words(&first).eq(words(&second))).then_some([first, second])
    }

    pub fn symbol(&self, layout: &Layout, cell: Cell) -> Symbol {
        self.cells[((cell.layer * layout.rows + cell.row) * layout.cols + cell.col) as usize].1
    }
}

/// Whether it stands before a row on its line, like `row 2:`.
fn is_lead_in(text: &[u8], line: Row) -> bool {
    at(text, line.end) == ASSIGN && at(text, line.end + 1) != b'\n'
}

/// The word is all letters that draw cells, so it does not pass for prose.
pub fn is_step(line: &[u8]) -> bool {
    part(line.trim_ascii_start(), 0, 4).eq_ignore_ascii_case(b"step")
}

/// A word stands for its number, or else for its first character.
pub fn symbol_of(word: &[u8]) -> Option<Symbol> {
    Some(number(word).map_or(Symbol::of_byte(*word.first()?), Symbol::of_number))
}

fn is_base(symbol: Symbol) -> bool {
    matches!(symbol.number(), Some(0 | 1))
}

fn counts_up(symbols: &[Symbol]) -> bool {
    is_base(symbols[0]) && symbols.windows(2).all(|pair| pair[0].0 + 1 == pair[1].0)
}

/// How many rows follow a heading and perhaps its rule, until it comes again or there are more than `most`.
fn rows_after(text: &[u8], line: Row, width: usize, most: u32) -> Result<u32> {
    let (mut count, mut symbols) = (0, Vec::new());
    for next in rows(text, line.end + 1, text.len()) {
        if count > most || (count == most && next.text(text) == line.text(text)) {
            break;
        } else if split_row(text, next, width, &mut symbols)? {
            count += 1;
        } else if next.width > 0 && !is_lead_in(text, next) && !(count == 0 && next.packed) {
            break;
        }
    }
    Ok(count)
}

/// Splits a line into a row's symbols, perhaps after its number.
fn split_row(text: &[u8], line: Row, width: usize, symbols: &mut Vec<Symbol>) -> Result<bool> {
    let may_be_numbered = width > 2 && !line.packed;
    Ok(line.is_data()
        && !is_step(line.text(text))
        && (split(text, line, width, symbols)? || (may_be_numbered && split(text, line, width + 1, symbols)?)))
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
            if let Some(symbol) = symbol_of(part(bytes, start, end)) {
                memory::push(symbols, symbol)?;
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
