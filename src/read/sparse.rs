//! Tables whose free cells are left empty: drawings with spaces, and spreadsheets with blank cells.

use super::grid::Grid;
use super::plain::{BLANK, Plain, at};
use super::roles::{is_floor, is_marker};
use super::table::Table;
use super::tokens::{Row, Symbol, rows};
use crate::{Board, Result};

/// How many cells are enough to tell what a row is drawn with.
const SAMPLE: usize = 256;

struct Sheet<'a> {
    bytes: &'a [u8],
    /// What separates fields, or 0 in a drawing.
    delimiter: u8,
    /// Whether a character outside ASCII is as wide as two spaces.
    wide: bool,
}

/// Where the cells of some rows lie.
struct Shape {
    rows: usize,
    blank_lines: usize,
    widths: Spread,
    indents: Spread,
    steps: Spread,
    /// The column of each row's last cell.
    reaches: Spread,
    /// With trailing spaces or fields.
    lengths: Spread,
    /// The greatest common divisor of the distances between cells.
    pitch: usize,
}

#[derive(Clone, Copy)]
struct Spread {
    least: usize,
    most: usize,
}

impl Spread {
    const EMPTY: Self = Self { least: usize::MAX, most: 0 };

    fn add(&mut self, value: usize) {
        *self = Self { least: self.least.min(value), most: self.most.max(value) };
    }

    fn varies(self) -> bool {
        self.least < self.most
    }
}

pub fn common_divisor(first: usize, second: usize) -> usize {
    if second == 0 { first } else { common_divisor(second, first % second) }
}

impl Sheet<'_> {
    /// Gives each cell with its column, and returns the row's length.
    fn visit(&self, row: &Row, each: &mut dyn FnMut(usize, Symbol)) -> usize {
        let (mut cells, mut column, mut offset) = (row.cells(self.bytes), 0, row.start);
        loop {
            let symbol = cells.next();
            let next = if symbol.is_some() { cells.offset - 1 } else { row.end };
            while offset < next {
                let byte = self.bytes[offset];
                column += match self.delimiter {
                    0 => 1 + usize::from(self.wide && byte >= 128),
                    delimiter => usize::from(byte == delimiter),
                };
                offset += 1;
            }

            match symbol {
                Some(symbol) => each(column, symbol),
                None => return column + usize::from(self.delimiter != 0),
            }
        }
    }

    async fn measure(&self, start: usize, end: usize) -> Result<Shape> {
        let none = Spread::EMPTY;
        let mut shape = Shape {
            rows: 0,
            blank_lines: 0,
            widths: none,
            indents: none,
            steps: none,
            reaches: none,
            lengths: none,
            pitch: 0,
        };
        let mut origin = None;
        for row in rows(self.bytes, start, end) {
            row.spend().await;
            if !self.is_row(&row) {
                shape.blank_lines += usize::from(row.whole_line);
                continue;
            }
            let mut last = None;
            let length = self.visit(&row, &mut |column, _| {
                match last.replace(column) {
                    Some(last) => shape.steps.add(column - last),
                    None => shape.indents.add(column),
                }
                if shape.pitch != 1 {
                    shape.pitch = common_divisor(column.abs_diff(*origin.get_or_insert(column)), shape.pitch);
                }
            });
            shape.rows += 1;
            shape.widths.add(row.width);
            shape.lengths.add(length);
            shape.reaches.add(last.unwrap_or(0));
            Board::check_size(shape.rows as u32, shape.widths.most.max(1) as u32, 1)?;
        }
        Ok(shape)
    }

    fn is_row(&self, row: &Row) -> bool {
        row.is_data() || (row.whole_line && row.text(self.bytes).contains(&self.delimiter))
    }

    /// The rows on either side of `table` that are drawn with its symbols, whatever their width.
    async fn extent(&self, table: &Table, known: &[Symbol]) -> (usize, usize) {
        let (mut start, mut end) = (None, table.end);
        for row in rows(self.bytes, table.block.0, table.start).chain(rows(self.bytes, table.end + 1, table.block.1)) {
            row.spend().await;
            let text = row.text(self.bytes);
            let (mut familiar, mut markers) = (0, 0);
            for symbol in row.cells(self.bytes).take(SAMPLE) {
                let is_lone_one = self.delimiter != 0 && row.width == 1 && symbol.number() == Some(1);
                if known.contains(&symbol) || symbol.0 == BLANK.into() || symbol.0 == b'#'.into() || is_lone_one {
                    familiar += 1;
                } else if markers < 2 && is_marker(symbol) {
                    markers += 1;
                }
            }
            let is_indented_field = self.delimiter == at(text, 0);
            let belongs = ((familiar + markers) * 2 > row.width.min(SAMPLE) && (self.delimiter != 0 || !row.numeric))
                || (self.delimiter != 0 && (is_indented_field || !row.numeric) && text.contains(&self.delimiter));
            match (self.is_row(&row), row.start < table.start) {
                (false, _) => {}
                (true, true) => start = belongs.then_some(start.unwrap_or(row.start)),
                (true, false) if belongs => end = row.end,
                (true, false) => break,
            }
        }
        (start.unwrap_or(table.start), end)
    }
}

/// Reads the rows around `table` by position, if their gaps are cells. Also says whether the extent is a guess.
pub async fn read(plain: &Plain, table: &mut Table) -> Result<Option<(Grid, bool)>> {
    let bytes = &plain.bytes[..];
    let text = table.first.text(bytes);
    let is_delimiter = |byte: &u8| text.split(|other| other == byte).count() >= table.cols.max(2);
    let delimiter = b",;|\t".iter().copied().find(is_delimiter).unwrap_or(0);
    let known = table.symbols(bytes, SAMPLE, 16);
    let has_floor = known.iter().any(|&symbol| symbol.0 != BLANK.into() && is_floor(plain, symbol));
    let has_numbers = !table.first.packed && known.iter().any(|symbol| !symbol.is_character());
    let is_dense = if delimiter == 0 { table.numeric || has_numbers } else { has_floor };
    if is_dense {
        return Ok(None);
    }
    let mut sheet = Sheet { bytes, delimiter, wide: false };
    let (start, end) = sheet.extent(table, &known).await;
    if has_floor && (start, end) == (table.start, table.end) {
        return Ok(None);
    }
    let mut shape = sheet.measure(start, end).await?;
    if shape.reaches.varies() && delimiter == 0 && known.iter().any(|symbol| (128..256).contains(&symbol.0)) {
        let wide = Sheet { wide: true, ..sheet };
        let wide_shape = wide.measure(start, end).await?;
        if wide_shape.reaches.most <= wide_shape.reaches.least + 1 && wide_shape.pitch == 2 && shape.pitch == 1 {
            (sheet, shape) = (wide, wide_shape);
        }
    }
    let has_holes = shape.steps.varies()
        || (shape.widths.varies() && shape.indents.varies())
        || (delimiter != 0 && (shape.steps.most > 1 || (shape.widths.varies() && !shape.lengths.varies())));
    if !has_holes || (has_floor && shape.reaches.varies()) {
        return Ok(None);
    }
    let has_left_wall = !shape.indents.varies();
    let (pitch, margin, length) = match delimiter {
        0 => {
            let (pitch, indent) = (shape.pitch.max(1), shape.indents.least);
            let is_padded = shape.reaches.varies() && !shape.lengths.varies();
            let margin = if has_left_wall || indent > 3 { indent } else { indent % pitch };
            (pitch, margin, if is_padded { shape.lengths.most } else { shape.reaches.most + 1 })
        }
        b'|' if at(text.trim_ascii(), 0) == b'|' => (1, 1, shape.lengths.most - 1),
        // Empty fields count only if every row has them.
        _ => (1, 0, shape.lengths.least.max(shape.reaches.most + 1)),
    };
    // Where every row has all its fields, so would an empty one.
    let is_padded = delimiter != 0 && !shape.lengths.varies();
    let keeps_blank_lines = shape.blank_lines + 1 < shape.rows && !is_padded;
    let height = shape.rows + if keeps_blank_lines { shape.blank_lines } else { 0 };
    let mut grid = Grid::blank(height, length.saturating_sub(margin).div_ceil(pitch))?;
    let (mut first, cols) = (0, grid.cols);
    for row in rows(bytes, start, end).filter(|row| sheet.is_row(row) || (keeps_blank_lines && row.whole_line)) {
        sheet.visit(&row, &mut |column, symbol| grid.put(first + column.saturating_sub(margin) / pitch, symbol));
        first += cols;
        row.spend().await;
    }
    (table.start, table.end) = (start, end);
    let is_empty = |row: Option<&[u16]>| row.unwrap_or_default().iter().all(|&cell| cell == BLANK.into());
    // A sheet's empty edge may be only its margin. One empty column is usual, unless it lies outside a wall.
    let has_doubtful_margin = if delimiter == 0 {
        !has_left_wall && shape.indents.least > 0
    } else {
        is_empty(grid.cells.get(..cols))
            || is_empty(grid.cells.get(first - cols..))
            || shape.indents.least > margin + usize::from(!has_left_wall)
            || length > shape.reaches.most + 1 + usize::from(shape.reaches.varies())
    };
    Ok(Some((grid, height > shape.rows || has_doubtful_margin || pitch > 1)))
}
