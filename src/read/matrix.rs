//! Reads a table of cells: shapes it, weighs the evidence for the wall and the base, and places the endpoints.

use super::Reading;
use super::around::{self, Around};
use super::context::Context;
use super::draft::{Draft, cell_at};
use super::endpoints::Terrain;
use super::grid::Grid;
use super::labels::{SIZE, SOURCE, TARGET};
use super::plain::Plain;
use super::roles::{self, ROUTE, Roles};
use super::sparse;
use super::table::Table;
use super::tokens::Symbol;
use crate::board::{FREE, WALL};
use crate::{Cell, Result, job, memory, msg};

/// More kinds of character than this are text, not terrain.
const MOST_SYMBOLS: usize = 12;

struct Matrix<'a> {
    plain: &'a Plain,
    table: Table,
    grid: Grid,
    roles: Roles,
    around: Around,
    /// Coordinates of the endpoints that no symbol marks.
    given: [Option<[i32; 2]>; 2],
}

/// One way to read the coordinates and the symbols.
#[derive(Clone, Copy)]
struct Theory {
    wall: Option<Symbol>,
    base: u32,
    /// The column comes first.
    swapped: bool,
}

pub async fn read(plain: &Plain, mut table: Table, mut draft: Draft<'_>) -> Result<Reading> {
    let (mut grid, mut is_doubtful) = if let Some(sparse) = sparse::read(plain, &mut table).await? {
        sparse
    } else {
        fold_flat(plain, &mut table).await?;
        (Grid::dense(&plain.bytes, &table).await?, table.gaps > 0 && table.gaps + 1 < table.rows)
    };
    is_doubtful |= grid.drop_numbering();
    let tallies = grid.tallies().await;
    let corner = grid.symbol(0);
    let frame =
        (grid.rows.min(grid.cols) > 2 && grid.edge().all(|index| grid.symbol(index) == corner)).then_some(corner);
    let around = Around::new(plain, &table, [grid.rows, grid.cols], &tallies, frame.is_some()).await?;
    let roles = Roles::new(plain, &grid, &tallies, frame);

    let is_thin = grid.rows.min(grid.cols) == 1 && !around.has_header;
    let has_floor = roles.source.is_some() || tallies.iter().any(|tally| roles::is_floor(plain, tally.symbol));
    let kinds = roles.terrain.iter().filter(|tally| tally.symbol.number().is_none_or(|value| value > 255)).count();
    let is_chance = around.context.has_words && !table.is_literal(&plain.bytes) && roles.source.is_none();
    if kinds > MOST_SYMBOLS || (is_thin && (is_chance || !has_floor || roles.terrain.len() > 2 || grid.cells.len() < 2))
    {
        return Err(msg!("no-grid"));
    }
    if around.has_leftovers
        || (is_doubtful && !around.has_header)
        || (is_thin && (roles.source.is_none() || grid.rows > 1))
    {
        draft
            .note("layout", msg!("guess-layout", plain.line(table.start), plain.line(table.end), grid.rows, grid.cols));
    }
    let bare = around.endpoints.map(|[row, col, end_row, end_col]| [[row, col], [end_row, end_col]]);
    let given = [(SOURCE, roles.source), (TARGET, roles.target)].map(|(slot, marker)| {
        let (named, bare) = (around.context.pair(slot), bare.map(|ends| ends[slot / 2]));
        // The words around a judge's sample may speak of other cells.
        let place = if around.has_header && !around.has_leftovers { bare.or(named) } else { named.or(bare) };
        let place = place.filter(|_| marker.is_none() || roles.has_labels);
        draft.ends_are_guessed |= place.is_some()
            && (around.context.has_rival_ends || named.zip(bare).is_some_and(|(named, bare)| named != bare));
        place
    });
    Matrix { plain, table, grid, roles, around, given }.finish(draft).await
}

/// Folds a flat list of cells to a size that the text mentions, as in `int maze[5][7] = {…}`.
async fn fold_flat(plain: &Plain, table: &mut Table) -> Result<()> {
    if table.rows > 1 {
        return Ok(());
    }
    let (context, _) = around::scan(plain, table).await?;
    let bare: Vec<i32> = context.bare.iter().map(|number| number.value).collect();
    let named = context.pair(SIZE).unwrap_or_default();
    for sizes in [&named[..], &bare, &context.mentioned] {
        for pair in sizes.windows(2) {
            if pair[0] > 0 && i64::from(pair[0]) * i64::from(pair[1]) == table.cols as i64 {
                (table.rows, table.cols) = (pair[0] as usize, pair[1] as usize);
                return Ok(());
            }
        }
    }
    let mut cells = table.first.cells(&plain.bytes).map(Symbol::number);
    match (cells.next().flatten(), cells.next().flatten()) {
        (Some(rows @ 2..), Some(cols @ 2..)) if !table.first.packed => {
            crate::Board::check_size(rows as u32, cols as u32, 1)?;
            Err(msg!("cell-count", plain.line(table.start), rows, cols, table.cols - 2))
        }
        _ => Ok(()),
    }
}

impl Matrix<'_> {
    fn place(&self, end: usize, theory: Theory) -> Option<Cell> {
        self.given[end].map(|[row, col]| cell_at(if theory.swapped { [col, row] } else { [row, col] }, theory.base))
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        let (row, col) = (cell.row as usize, cell.col as usize);
        (row < self.grid.rows && col < self.grid.cols).then(|| row * self.grid.cols + col)
    }

    /// Whether it puts the given endpoints on free cells.
    fn holds(&self, theory: Theory) -> bool {
        (0..2).filter_map(|end| self.place(end, theory)).all(|cell| {
            self.index(cell)
                .is_some_and(|index| roles::cost(self.plain, self.grid.symbol(index), theory.wall, false) != WALL)
        })
    }

    /// Picks the most usual theory that holds, and lists what it leaves open.
    fn weigh(&self, draft: &mut Draft) -> Result<Theory> {
        let (plain, terrain) = (self.plain, &self.roles.terrain);
        let named = |name: &String| {
            let is_named = |symbol: &Symbol| symbol.name(plain).trim_ascii().eq_ignore_ascii_case(name.trim_ascii());
            terrain.iter().map(|tally| tally.symbol).find(is_named).ok_or_else(|| msg!("no-such-symbol", name.as_str()))
        };
        let legend = self.around.context.legend.filter(|&wall| terrain.iter().any(|tally| tally.symbol == wall));
        let stated = draft.choices.wall.as_ref().map(named).transpose()?.or(legend);
        let lowest = terrain.iter().map(|tally| tally.symbol).find(|symbol| matches!(symbol.number(), Some(..=0)));
        let mut usual = self.roles.usual_wall(plain);
        if self.roles.has_costs() && usual.is_some_and(|wall| wall.number() > Some(0)) {
            usual = lowest;
        }
        let wall = stated.or(usual);
        // Words are easily mistaken for a legend, so one that goes against the usual wall settles nothing.
        let is_settled =
            draft.choices.wall.is_some() || (wall == usual && (legend.is_some() || self.roles.is_plain(plain, wall)));
        let rival = terrain.iter().find(|tally| Some(tally.symbol) != wall && (tally.count > 1 || terrain.len() == 2));
        let rival = rival.filter(|_| !is_settled).map_or(wall, |tally| Some(tally.symbol));

        let is_literal = self.table.is_literal(&plain.bytes);
        let bases = draft.bases(u32::from(!is_literal && !self.around.adds_ring));
        let theory = |number: usize| Theory {
            base: bases[number & 1],
            wall: if number & 2 == 0 { wall } else { rival },
            swapped: (number & 4 != 0) != (self.around.context.puts_column_first && !is_literal),
        };
        let best = (0..8).find(|&number| self.holds(theory(number))).unwrap_or(0);
        let chosen = theory(best);
        let is_open = |flips: [usize; 2]| flips.iter().any(|flip| self.holds(theory(best ^ flip)));
        let has_coordinates = self.given != [None; 2];
        if has_coordinates {
            draft.count_from(chosen.base, is_open([1, 3]));
        }
        let Context { names_x, puts_column_first, .. } = self.around.context;
        draft.ends_are_guessed |= has_coordinates && (chosen.swapped || names_x || puts_column_first);
        // Bare numbers are only presumed to be endpoints, so what lies under them proves nothing.
        let is_proven = has_coordinates && self.around.endpoints.is_none() && best < 2 && !is_open([2, 3]);
        if !is_settled && !is_proven {
            let options = terrain.iter().take(MOST_SYMBOLS).map(|tally| tally.symbol.name(plain)).collect();
            let name = chosen.wall.map(|wall| wall.name(plain)).unwrap_or_default();
            let message = if chosen.wall.is_some() { msg!("guess-wall", name.as_str()) } else { msg!("guess-no-wall") };
            draft.assume("wall", message, options, name);
        }
        Ok(chosen)
    }

    async fn finish(mut self, mut draft: Draft<'_>) -> Result<Reading> {
        let theory = self.weigh(&mut draft)?;
        let has_costs = self.roles.has_costs();
        if self.given == [None; 2] && !has_costs {
            self.roles.adopt_markers(self.plain, theory.wall);
        }
        let mut cost_of = vec![FREE; 1 << 16];
        let mut floors = Vec::new();
        for tally in &self.roles.terrain {
            let cost = roles::cost(self.plain, tally.symbol, theory.wall, has_costs);
            cost_of[tally.symbol.0 as usize] = cost;
            if cost != WALL && floors.len() < MOST_SYMBOLS {
                floors.push(tally.symbol.name(self.plain));
            }
        }
        if has_costs {
            draft.note("symbols", msg!("guess-costs"));
        } else if floors.len() > 1 {
            draft.note("symbols", msg!("guess-floors", floors.join(" ").as_str()));
        }
        let mut terrain = Terrain { cols: self.grid.cols, costs: memory::filled(FREE, self.grid.cells.len())? };
        for (costs, symbols) in terrain.costs.chunks_mut(job::SLICE).zip(self.grid.cells.chunks(job::SLICE)) {
            for index in 0..costs.len().min(symbols.len()) {
                costs[index] = cost_of[usize::from(symbols[index])];
            }
            job::spend(costs.len()).await;
        }
        let marked = self.marked_ends(&terrain, &mut draft).await?;
        for (end, index) in marked.into_iter().enumerate() {
            draft.ends[end] = self.place(end, theory).or(index.map(|index| terrain.cell(index)));
        }
        drop(self);
        draft.finish(terrain).await
    }

    /// The endpoints that the picture shows: by markers, by the ends of a route, or by two gaps in its outer wall.
    async fn marked_ends(&self, terrain: &Terrain, draft: &mut Draft<'_>) -> Result<[Option<usize>; 2]> {
        let (grid, roles) = (&self.grid, &self.roles);
        let mut ends = [roles.source, roles.target].map(|marker| marker.map(|marker| marker.first));
        draft.ends_are_guessed |= !roles.markers_are_clear;
        if let (Some(source), Some(goals)) =
            (ends[0], roles.target.filter(|goals| goals.count > 1 && !roles.has_labels))
        {
            let costs = memory::copied(&terrain.costs)?;
            let mut reached = Vec::new();
            Terrain { cols: grid.cols, costs }.flood(source, &mut reached).await?;
            ends[1] = reached
                .iter()
                .map(|&index| index as usize)
                .find(|&index| grid.symbol(index) == goals.symbol)
                .or(ends[1]);
        } else if ends == [None; 2] && self.given == [None; 2] {
            let is_tip = |&index: &usize| {
                let col = index % grid.cols;
                let beside = [
                    (col + 1 < grid.cols, index + 1),
                    (col > 0, index.wrapping_sub(1)),
                    (true, index + grid.cols),
                    (true, index.wrapping_sub(grid.cols)),
                ];
                grid.symbol(index) == ROUTE
                    && beside.iter().filter(|&&(exists, other)| exists && grid.symbol(other) == ROUTE).count() < 2
            };
            let tips: &mut dyn Iterator<Item = usize> = if roles.has_route {
                &mut (0..grid.cells.len()).filter(is_tip)
            } else {
                &mut grid.edge().filter(|&index| terrain.is_free(index) && grid.rows.min(grid.cols) > 4)
            };
            let (first, second) = (tips.next(), tips.next());
            if (second.is_some() || roles.has_route) && tips.next().is_none() {
                ends = [first, second.or(first)];
            }
            draft.ends_are_guessed = true;
        }
        Ok(ends)
    }
}
