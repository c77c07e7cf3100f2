//! Finds the table in a text: its longest run of rows of one width.

use super::plain::{BREAK, COMMENT, Plain, at, holds, part};
use super::tokens::{Cells, Row, Symbol, rows};
use crate::{Result, msg};

#[derive(Clone, Copy, Default)]
pub struct Table {
    pub start: usize,
    pub end: usize,
    pub rows: usize,
    pub cols: usize,
    pub first: Row,
    /// Nothing but numbers.
    pub numeric: bool,
    /// How many of its rows come after a blank line.
    pub gaps: usize,
    /// Whether words stand between its rows.
    pub has_lead_ins: bool,
    /// The stretch around it that no prose interrupts.
    pub block: (usize, usize),
}

fn letters(text: &[u8]) -> impl Iterator<Item = &u8> {
    text.iter().filter(|byte| byte.is_ascii_alphabetic())
}

impl Table {
    pub async fn find(bytes: &[u8]) -> Option<Self> {
        // `rival` is the best before this run.
        let [mut best, mut rival, mut run] = [Self::default(); 3];
        let (mut block_start, mut after_blank, mut in_best_block) = (0, false, false);
        let (mut lead_in, mut rows_since_prose) = (Row::default(), 0);
        for row in rows(bytes, 0, bytes.len()) {
            row.spend().await;
            if row.prose {
                // `row 3:` and `vec!` lead into each row in the same words, and do not end the table.
                let repeats = letters(row.text(bytes)).eq(letters(lead_in.text(bytes)));
                if repeats && rows_since_prose == 1 && run.cols > 2 && at(bytes, row.end) != b'\n' {
                    run.has_lead_ins = true;
                } else {
                    run.rows = 0;
                }
                (lead_in, rows_since_prose) = (row, 0);
                (block_start, in_best_block) = (row.end + 1, false);
            } else if row.width == 0 {
                after_blank |= row.whole_line;
            } else {
                let continues = run.rows > 0 && row.width == run.cols && row.packed == run.first.packed;
                if !continues {
                    let block = (block_start, 0);
                    run =
                        Self { start: row.start, cols: row.width, first: row, numeric: true, block, ..Self::default() };
                }
                run.gaps += usize::from(continues && after_blank);
                run.numeric &= row.numeric;
                rows_since_prose += 1;
                (run.end, run.rows, after_blank) = (row.end, run.rows + 1, false);
                if !continues {
                    rival = best;
                }
                if run.lists_offsets(bytes) {
                    (best, in_best_block) = (rival, false);
                } else if run.weight(bytes) > best.weight(bytes) {
                    (best, in_best_block) = (run, true);
                }
            }
            if in_best_block {
                best.block.1 = row.end;
            }
        }
        (best.rows > 0).then_some(best)
    }

    /// Whether it is a program's steps to a cell's neighbours, such as `{{0,1},{1,0},{0,-1},{-1,0}}`.
    fn lists_offsets(&self, bytes: &[u8]) -> bool {
        let count =
            |value| Cells::new(bytes, self.start, self.end, false).filter(|cell| cell.number() == Some(value)).count();
        matches!((self.rows, self.cols), (4 | 8, 2) | (2, 4 | 8))
            && self.opens_literal(bytes)
            && matches!([-1, 0, 1].map(count), [2, 4, 2] | [6, 4, 6])
    }

    /// A few short lines of numbers are more likely a size and endpoints, and a lone line a rule or `7 x 7`.
    fn weight(&self, bytes: &[u8]) -> usize {
        let text = self.first.text(bytes);
        let is_rule =
            matches!(text, [first, second, .., last] if first == second && first == last && b"=-*#_~".contains(first));
        let is_size =
            self.cols == 3 && matches!(text.trim_ascii(), [b'1'..=b'9', .., b'0'..=b'9']) && text.contains(&b'x');
        if self.rows == 1 && (is_rule || is_size) {
            return 1;
        }
        let is_aside = self.numeric && (self.cols < 3 || self.rows == 1);
        self.rows * self.cols * if is_aside { 1 } else { 1 + self.rows.min(4) }
    }

    /// At most `most` of the different symbols among its first `sample` cells.
    pub fn symbols(&self, bytes: &[u8], sample: usize, most: usize) -> Vec<Symbol> {
        let mut symbols = Vec::new();
        for symbol in Cells::new(bytes, self.start, self.end, self.first.packed).take(sample) {
            if symbols.len() < most && !symbols.contains(&symbol) {
                symbols.push(symbol);
            }
        }
        symbols
    }

    pub fn opens_literal(&self, bytes: &[u8]) -> bool {
        part(bytes, 0, self.start).trim_ascii_end().ends_with(&[BREAK])
    }

    /// Whether it came from source code, where coordinates count from 0. A bracket before it may only end a sentence.
    pub fn is_literal(&self, bytes: &[u8]) -> bool {
        let next = bytes.iter().skip(self.end).find(|&&byte| !byte.is_ascii_whitespace() && byte != b',');
        self.opens_literal(bytes) && matches!(next, Some(&(BREAK | COMMENT)))
    }

    /// Refuses a table that numpy or pandas printed with its middle left out.
    pub fn check_complete(&self, plain: &Plain) -> Result<()> {
        let bytes = &plain.bytes;
        if self.numeric && self.rows > 1 && self.block == (self.start, self.end) {
            return Ok(());
        }
        if self.first.packed || !self.first.cells(bytes).take(2).all(|cell| cell.number().is_some()) {
            return Ok(());
        }
        let (start, end) = if self.numeric { (self.end, self.block.1) } else { self.block };
        for row in rows(bytes, self.block.0, self.start).chain(rows(bytes, start, end)) {
            if !row.numeric && holds(row.text(bytes), b"...") {
                return Err(msg!("elided", plain.line(row.start)));
            }
        }
        Ok(())
    }

    /// Reads numbers as a judge's `cin` does, if they are a size, that many cells and perhaps two endpoints.
    /// Line breaks then mean nothing, as in a file flattened to one line or a table no wider than its header.
    pub fn as_stream(&self, bytes: &[u8]) -> Option<Self> {
        let stream = Cells::new(bytes, self.block.0, self.block.1, false);
        let header = rows(bytes, self.block.0, self.block.1).find(Row::is_data)?;
        let is_flat = header.start == self.start && (self.rows == 1 || self.cols == 1);
        let mut sizes = stream.clone().map(|cell| cell.number().map_or(0, |size| size.max(0) as usize));
        let (first, second) = (sizes.next()?, sizes.next()?);
        let fits_header = header.start < self.start && self.rows + self.cols == first + second;
        let is_regular = self.rows > 1 && (self.cols > 4 || fits_header) && (self.cols == first || self.cols == second);
        if is_regular || (self.first.packed && self.rows > 1) || !(is_flat || header.packed || header.width < 3) {
            return None;
        }
        let (mut total, mut small) = (0, 0);
        for cell in stream.clone() {
            total += 1;
            small += usize::from(cell.number() < Some(2));
        }
        let swapped = self.rows > 1 && self.cols == first && first != 1;
        let shapes = [if swapped { (2, second, first) } else { (2, first, second) }, (1, first, first)];
        let (skipped, rows, cols) = shapes.into_iter().find(|&(skipped, rows, cols)| {
            let cells = rows.saturating_mul(cols);
            let fits_line = is_flat || skipped == if header.packed { 1 } else { header.width };
            // Mostly larger numbers are coordinates.
            fits_line
                && cells > 1
                && small * 5 >= cells.min(total) * 2
                && matches!((total - skipped).checked_sub(cells), Some(0 | 4))
        })?;
        let large = |from: usize| stream.clone().skip(from).take(4).filter(|cell| cell.number() > Some(1)).count();
        let has_endpoints = total > skipped + rows * cols;
        if has_endpoints && self.cols == 4 && large(skipped) + large(total - 4) == 0 {
            // Four more zeros and ones may just as well be a row too many.
            return None;
        }
        let endpoints_lead = has_endpoints && large(skipped) > large(total - 4);
        let mut cells = stream;
        cells.nth(skipped - 1 + if endpoints_lead { 4 } else { 0 });
        let start = cells.offset;
        cells.nth(rows * cols - 1);
        Some(Self { start, end: cells.offset, rows, cols, first: Row::default(), gaps: 0, ..*self })
    }
}
