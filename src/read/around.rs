//! Accounts for everything next to the table, so that no row and no number is dropped in silence.

use super::context::{Context, Number};
use super::grid::Tally;
use super::labels::SIZE;
use super::plain::{ASSIGN, COMMENT, Plain, at, line_end};
use super::roles::is_marker;
use super::table::Table;
use super::tokens::{Row, Symbol, rows};
use crate::{Message, Result, msg};

/// More bare numbers than this on one side are no header, whatever they are.
const MOST_BARE: usize = 80;

pub struct Around {
    pub context: Context,
    /// Endpoints given as bare numbers.
    pub endpoints: Option<[i32; 4]>,
    pub has_header: bool,
    /// The header leaves out a ring of walls, so coordinates from 1 skip that ring.
    pub adds_ring: bool,
    /// Some numbers or rows have no explanation.
    pub has_leftovers: bool,
}

pub async fn scan(plain: &Plain, table: &Table) -> Result<(Context, usize)> {
    let mut context = Context::default();
    context.scan(plain, 0, table.start, MOST_BARE).await?;
    let leading = context.bare.len();
    context.scan(plain, table.end, plain.bytes.len(), MOST_BARE).await?;
    Ok((context, leading))
}

/// How many numbers at the start of `numbers` give this size, and whether they leave out a ring.
fn header(numbers: &[Number], rows: i32, cols: i32, single: bool) -> Option<(usize, bool)> {
    let length = if single { 1 } else { 2 };
    let (first, second) = (numbers.first()?.value, numbers.get(length - 1)?.value);
    let ring = [0, 2].into_iter().find(|ring| [[rows, cols], [cols, rows]].contains(&[first + ring, second + ring]))?;
    Some((length, ring > 0))
}

/// Drops the line of numbers that heads the columns.
fn drop_column_numbers(bytes: &[u8], numbers: &mut Vec<Number>, cols: usize) {
    let mut first = numbers.len().saturating_sub(1);
    while first > 0 && line_end(bytes, numbers[first - 1].offset as usize) > numbers[first].offset as usize {
        first -= 1;
    }
    let line = &numbers[first..];
    let counts_up = line.windows(2).all(|pair| pair[0].value + 1 == pair[1].value);
    // After a size, `1 2 3 4` is two endpoints.
    if counts_up && line.len() >= cols.clamp(3, MOST_BARE - 8) && line[0].value < 2 && (line.len(), first) != (4, 2) {
        numbers.truncate(first);
    }
}

impl Around {
    pub async fn new(
        plain: &Plain,
        table: &Table,
        size: [usize; 2],
        tallies: &[Tally],
        is_framed: bool,
    ) -> Result<Self> {
        let (mut context, leading) = scan(plain, table).await?;
        let mut before = std::mem::take(&mut context.bare);
        let mut after = before.split_off(leading);
        // Code copied from a blog may be followed by its line numbers.
        if after.len() > 4 && (1..).zip(&after).all(|(line, number)| number.value == line) {
            after.clear();
        }
        drop_column_numbers(&plain.bytes, &mut before, size[1]);
        let all: Vec<i32> = before.iter().chain(&after).map(|number| number.value).collect();
        let (rows, cols) = (size[0] as i32, size[1] as i32);
        let mut around = Self { context, endpoints: None, has_header: false, adds_ring: false, has_leftovers: true };

        // A header may follow a count of test cases, or the endpoints. The first reading that explains everything wins.
        for (place, single) in [(0, false), (0, true), (1, false), (1, true), (4, false)] {
            let Some((length, adds_ring)) = header(before.get(place..).unwrap_or_default(), rows, cols, single) else {
                continue;
            };
            if adds_ring && !is_framed {
                continue;
            }
            let mut rest = all.clone();
            rest.drain(if place == 4 { place } else { 0 }..place + length);
            let explained = around.explain(&rest, true);
            // A lone number that fits one side of a pair is a wrong header, not a right one.
            if explained || (!single && !around.has_header && before.len() != 4) {
                (around.has_header, around.adds_ring) = (true, adds_ring);
            }
            if explained {
                break;
            }
        }
        if !around.has_header {
            around.explain(&all, false);
        }
        around.check_rows(plain, table, tallies).await?;
        let claimed = match before[..] {
            [both] | [both, _, _, _, _] if both.value == cols => Some((both, both)),
            [first, second] | [first, second, _] | [first, second, _, _, _, _] => Some((first, second)),
            _ => None,
        };
        if let Some((first, second)) = claimed.filter(|_| !around.has_header && around.has_leftovers) {
            return Err(msg!(
                "size-mismatch",
                plain.line(first.offset as usize),
                first.value,
                second.value,
                rows,
                cols
            ));
        }
        if let Some(named) = around.context.pair(SIZE) {
            around.has_leftovers |= named != [rows, cols] && named != [cols, rows] && named != [rows - 2, cols - 2];
        }
        Ok(around)
    }

    /// Numbers are explained if they are two endpoints or none, and after a header perhaps a judge's terminator.
    fn explain(&mut self, numbers: &[i32], has_header: bool) -> bool {
        let is_terminator =
            |tail: &[i32]| tail.is_empty() || (has_header && tail.len() < 4 && tail.iter().all(|&value| value <= 0));
        match numbers.split_first_chunk() {
            // Four zeros and ones with no header are more likely a row that was cut.
            Some((&four, tail)) if has_header || four.iter().any(|&value| value > 1) => {
                self.has_leftovers = !is_terminator(tail);
                self.endpoints = (tail.len() < 2 || !self.has_leftovers).then_some(four);
            }
            _ => self.has_leftovers = !is_terminator(numbers),
        }
        !self.has_leftovers
    }

    /// Refuses a table beside a row that belongs to it but has another width. Rows further off are leftovers.
    async fn check_rows(&mut self, plain: &Plain, table: &Table, tallies: &[Tally]) -> Result<()> {
        let bytes = &plain.bytes[..];
        let is_known =
            |symbol| symbol == Symbol::of_byte(b'#') || tallies.iter().take(32).any(|tally| tally.symbol == symbol);
        let familiar = |row: &Row| row.cells(bytes).filter(|&symbol| is_known(symbol)).count();
        let markers =
            |row: &Row| row.cells(bytes).filter(|&symbol| is_marker(symbol) && !is_known(symbol)).take(2).count();
        let mut neighbours = [None; 2];
        let mut has_rival = false;
        for row in rows(bytes, 0, table.start).chain(rows(bytes, table.end + 1, bytes.len())) {
            row.spend().await;
            let side = usize::from(row.start > table.start);
            if row.width > 0 && (side == 0 || neighbours[1].is_none()) {
                neighbours[side] = Some(row);
            }
            let is_wide = row.width == table.cols || !row.numeric;
            has_rival = has_rival
                || (!row.prose
                    && row.width > 2
                    && is_wide
                    && row.end != table.end
                    && familiar(&row) + markers(&row) == row.width);
        }
        for row in neighbours.iter().flatten().filter(|_| table.first.width > 0) {
            let is_line = row.whole_line || at(bytes, row.end) == COMMENT;
            let is_labelled =
                at(bytes, row.end) == ASSIGN || !(is_line || table.is_literal(bytes) || !table.first.whole_line);
            let is_explained = row.numeric && !self.has_leftovers && (is_line || row.width < 3);
            let known = familiar(row);
            // A whole row with words after it.
            let head = row.cells(bytes).take_while(|&symbol| is_known(symbol) || is_marker(symbol)).count();
            let resembles = (known + markers(row) == row.width && (known > 0 || !row.prose && table.cols < 4))
                || (known > 2 && known * 2 > table.cols && known * 3 > row.width)
                || (known > 2 && head >= table.cols)
                || (known > 1 && row.text(bytes).trim_ascii().contains(&b'\t'));
            if resembles && !is_labelled && !is_explained && !self.has_header {
                return Err(wrong_row(plain, row, table.cols));
            }
            let is_drawn = !row.prose
                && row.text(bytes).iter().any(|byte| matches!(byte, b'#' | b'*' | b'@' | b'X' | 128..))
                && !row.text(bytes).iter().any(u8::is_ascii_digit);
            has_rival |= (resembles || is_drawn) && !is_labelled && !is_explained;
        }
        self.has_leftovers |= has_rival;
        Ok(())
    }
}

fn wrong_row(plain: &Plain, row: &Row, cols: usize) -> Message {
    let line = plain.line(row.start);
    if row.prose || row.width == cols {
        msg!("line-unreadable", line)
    } else {
        msg!("row-length", line, row.width, cols)
    }
}
