//! Lists of blocked cells: a size, a count, the cells, and the endpoints before or after them.

use super::Reading;
use super::context::{Context, Number};
use super::draft::{Draft, cell_at};
use super::endpoints::Terrain;
use super::labels::{SIZE, SOURCE, TARGET};
use super::plain::{Plain, line_end};
use super::table::Table;
use crate::board::{FREE, WALL};
use crate::{Board, Result, memory, msg};

pub struct List {
    size: [i32; 2],
    /// Rows and columns in turn.
    walls: Vec<Number>,
    ends: [Option<[i32; 2]>; 2],
    ends_are_guessed: bool,
    /// Whether the header could mean something else, or some cells were left out.
    is_guess: bool,
}

fn pair(numbers: &[Number], place: usize) -> Option<[i32; 2]> {
    Some([numbers.get(place)?.value, numbers.get(place + 1)?.value])
}

/// Whether each cell and the next pass `test`.
fn each_step(numbers: &[Number], test: fn([i32; 2], [i32; 2]) -> bool) -> bool {
    (1..numbers.len() / 2)
        .all(|cell| pair(numbers, 2 * cell - 2).zip(pair(numbers, 2 * cell)).is_some_and(|(from, to)| test(from, to)))
}

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    Usual,
    /// The endpoints come between the size and the count.
    CountAfterEnds,
    /// There is no count, and `0 0` ends the walls.
    Terminated,
    /// One number gives the size.
    Square,
}

/// Rewrites other layouts as `rows cols count`, the walls and the endpoints.
fn regularise(plain: &Plain, numbers: &mut Vec<Number>) -> Result<Layout> {
    let length = numbers.len();
    let counts_rest = |place: usize, ends: usize| {
        numbers
            .get(place)
            .is_some_and(|count| count.value >= 0 && place + 1 + 2 * count.value as usize + ends == length)
    };
    let is_last_on_line = |place: usize| {
        numbers
            .get(place + 1)
            .is_some_and(|next| line_end(&plain.bytes, numbers[place].offset as usize) < next.offset as usize)
    };
    let zeros = numbers.iter().filter(|number| number.value == 0).count();
    let terminator = [2, 6]
        .into_iter()
        .filter_map(|back| length.checked_sub(back))
        .find(|&place| place > 2 && pair(numbers, place) == Some([0, 0]));
    if counts_rest(6, 0) && is_last_on_line(5) && is_last_on_line(6) {
        numbers[2..].rotate_left(4);
        return Ok(Layout::CountAfterEnds);
    } else if length % 2 == 1 || !is_last_on_line(1) {
        return Ok(Layout::Usual);
    } else if let Some(place) = terminator.filter(|_| zeros == 2) {
        numbers.remove(place);
        numbers[place].value = place as i32 / 2 - 1;
        numbers[2..=place].rotate_right(1);
        return Ok(Layout::Terminated);
    } else if counts_rest(1, 0) || counts_rest(1, 4) {
        memory::reserve(numbers, 1)?;
        numbers.insert(0, numbers[0]);
        return Ok(Layout::Square);
    }
    Ok(Layout::Usual)
}

impl List {
    /// `None` if the text is better read as a matrix.
    pub async fn find(plain: &Plain, table: &Table) -> Result<Option<Self>> {
        let is_pairs = table.cols == 2 && !table.first.packed;
        if !table.numeric || !(is_pairs || table.rows == 1 || (table.rows == 2 && table.cols < 5)) {
            return Ok(None);
        }
        let mut context = Context::default();
        context.lists_walls = true;
        context.scan(plain, 0, plain.bytes.len(), usize::MAX).await?;
        if let Some(offset) = context.range {
            return Err(msg!("list-range", plain.line(offset)));
        }
        let mut numbers = std::mem::take(&mut context.bare);
        let is_binary = numbers.iter().filter(|number| number.value > 1).count() < 3;
        let line = |number: Option<&Number>| plain.line(number.map_or(table.start, |number| number.offset as usize));
        let header_line = line(numbers.first());
        let mut size = context.pair(SIZE);
        let layout = if size.is_none() && !is_binary { regularise(plain, &mut numbers)? } else { Layout::Usual };
        if size.is_none() && numbers.len() % 2 == 1 {
            size = pair(&numbers, 0);
            numbers.drain(..numbers.len().min(2));
        } else if size.is_none() && context.has_words {
            size = context.mentioned.first_chunk().copied();
        }
        let mut ends = [context.pair(SOURCE), context.pair(TARGET)];
        let count = (numbers.len() % 2 == 1).then(|| numbers.remove(0).value);
        let pairs = numbers.len() as i32 / 2;
        let fits = count.map_or(is_pairs && !is_binary, |count| count >= 0 && (count == pairs || count + 2 == pairs));
        let Some(size) = size.filter(|&[rows, cols]| fits && rows > 0 && cols > 0 && rows.max(cols) > 1) else {
            let is_route = each_step(&numbers, |from, to| from[0].abs_diff(to[0]) + from[1].abs_diff(to[1]) == 1);
            return match count {
                _ if !is_pairs || is_binary => Ok(None),
                Some(count) => Err(msg!("list-count", header_line, count, pairs)),
                None if is_route => Err(msg!("route-only")),
                None => Err(msg!("list-header", header_line)),
            };
        };
        let mut ends_are_guessed = false;
        if count.is_some_and(|count| count < pairs) {
            let last = numbers.len() - 4;
            let on_one_line = |first: usize| {
                line_end(&plain.bytes, numbers[first].offset as usize) > numbers[first + 3].offset as usize
            };
            let is_sorted = |first: usize| each_step(&numbers[first..first + last], |from, to| from < to);
            // Only line breaks tell the layouts apart. Failing those, walls tend to be listed in order.
            let may_lead = matches!(layout, Layout::Usual | Layout::Square);
            ends_are_guessed = may_lead && on_one_line(0) == on_one_line(last) && last > 0;
            let leads = if ends_are_guessed { is_sorted(4) && !is_sorted(0) } else { may_lead && on_one_line(0) };
            let first = if leads { 0 } else { last };
            ends = [pair(&numbers, first), pair(&numbers, first + 2)];
            numbers.drain(first..first + 4);
        }
        if context.puts_column_first {
            numbers.chunks_exact_mut(2).for_each(<[_]>::reverse);
            ends.iter_mut().flatten().for_each(|end| end.reverse());
        }
        ends_are_guessed |= context.has_rival_ends || context.puts_column_first;
        let is_guess = matches!(layout, Layout::Terminated | Layout::Square)
            || context.has_stray_cells
            || context.puts_column_first;
        Ok(Some(Self { size, walls: numbers, ends, ends_are_guessed, is_guess }))
    }

    /// The first cell that is off the board, with its offset if it is a wall.
    fn stray(&self, base: u32) -> Option<([i32; 2], Option<u32>)> {
        let is_off = |place: &[i32; 2]| {
            let cell = cell_at(*place, base);
            cell.row >= self.size[0] as u32 || cell.col >= self.size[1] as u32
        };
        let walls = self.walls.chunks_exact(2).map(|wall| ([wall[0].value, wall[1].value], Some(wall[0].offset)));
        walls.chain(self.ends.iter().flatten().map(|&end| (end, None))).find(|(place, _)| is_off(place))
    }

    pub async fn read(&self, plain: &Plain, table: &Table, is_code: bool, mut draft: Draft<'_>) -> Result<Reading> {
        let [rows, cols] = self.size;
        Board::check_size(rows as u32, cols as u32, 1)?;
        let [usual, other] = draft.bases(u32::from(!is_code));
        let base = match (self.stray(usual), self.stray(other).is_none()) {
            (None, is_guess) => {
                draft.count_from(usual, is_guess);
                usual
            }
            (_, true) => {
                draft.count_from(other, false);
                other
            }
            (Some(([row, col], offset)), _) => {
                let line = plain.line(offset.map_or(table.end, |offset| offset as usize));
                return Err(msg!("cell-off-board", line, row, col, rows, cols));
            }
        };
        let mut terrain = Terrain { cols: cols as usize, costs: memory::filled(FREE, (rows * cols) as usize)? };
        for wall in self.walls.chunks_exact(2) {
            let cell = cell_at([wall[0].value, wall[1].value], base);
            terrain.costs[(cell.row * cols as u32 + cell.col) as usize] = WALL;
        }
        if self.is_guess {
            draft.note("layout", msg!("guess-list", self.walls.len() / 2, rows, cols));
        }
        draft.ends = self.ends.map(|end| end.map(|place| cell_at(place, base)));
        draft.ends_are_guessed = self.ends_are_guessed;
        draft.finish(terrain).await
    }
}
