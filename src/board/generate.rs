//! Seeded boards. Links store the recipe, so what a recipe makes never changes; frozen links test that.

use super::{Board, Cell, Direction, FREE, WALL};
use crate::random::Random;
use crate::{Result, job, memory};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Random,
    Maze,
    Rooms,
}

impl Pattern {
    pub const ALL: [Self; 3] = [Self::Random, Self::Maze, Self::Rooms];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub pattern: Pattern,
    pub seed: u32,
    /// The percentage of walls on a random board.
    pub density: u32,
}

impl Recipe {
    /// A one-layer board with `a` and `b` in opposite corners.
    pub fn generate(self, rows: u32, cols: u32) -> Result<Board> {
        job::finish(self.generating(rows, cols))
    }

    pub async fn generating(self, rows: u32, cols: u32) -> Result<Board> {
        let mut board = Board::filled(rows, cols, 1, WALL)?;
        let mut random = Random::new(self.seed);
        let mut target = Cell::new(rows - 1, cols - 1);
        match self.pattern {
            Pattern::Random => scatter(&mut board, &mut random, self.density).await?,
            Pattern::Rooms => build_rooms(&mut board, &mut random).await?,
            Pattern::Maze => {
                let mut walk = MazeWalk::new(&mut board)?;
                while !walk.carve(&mut board, &mut random) {
                    job::spend(2 * MOVES_AT_ONCE).await;
                }
                target = Cell::new(target.row & !1, target.col & !1);
            }
        }
        board.set_endpoints(Cell::new(0, 0), target)?;
        board.recipe = Some(self);
        Ok(board)
    }
}

async fn scatter(board: &mut Board, random: &mut Random, density: u32) -> Result<()> {
    let (rows, cols) = (board.rows(), board.cols());
    let mut line = memory::filled(WALL, cols as usize)?;
    for row in 0..rows {
        line.fill_with(|| u8::from(random.below(100) >= density));
        board.write_row(row, 0, &line);
        job::spend(line.len()).await;
    }
    // Clear corners make it rare for an endpoint to be shut in.
    let reach = (rows.min(cols) / 4).clamp(1, 6);
    for row in 0..reach {
        for col in 0..reach - row {
            board.set_cost(Cell::new(row, col), FREE);
            board.set_cost(Cell::new(rows - 1 - row, cols - 1 - col), FREE);
        }
    }
    Ok(())
}

const MOVES_AT_ONCE: usize = 1 << 16;

/// Carves a perfect maze on the even rows and columns, by a random walk that backs out of dead ends.
struct MazeWalk {
    /// For each junction: 0 until visited, then 1 + the move that reached it. The border counts as visited.
    reached_by: Vec<u8>,
    stride: usize,
    cell: Cell,
}

impl MazeWalk {
    fn new(board: &mut Board) -> Result<Self> {
        let (rows, cols) = (board.rows().div_ceil(2) as usize, board.cols().div_ceil(2) as usize);
        let (stride, cell) = (cols + 1, Cell::new(0, 0));
        let mut reached_by = memory::filled(u8::MAX, (rows + 2) * stride)?;
        for row in 1..=rows {
            reached_by[row * stride..][..cols].fill(0);
        }
        reached_by[stride] = u8::MAX;
        board.set_cost(cell, FREE);
        Ok(Self { reached_by, stride, cell })
    }

    /// Makes some moves, and says whether the maze is complete.
    fn carve(&mut self, board: &mut Board, random: &mut Random) -> bool {
        let (reached_by, stride, mut cell) = (&mut self.reached_by[..], self.stride, self.cell);
        let moves = [1, stride, 1_usize.wrapping_neg(), stride.wrapping_neg()];
        let mut here = (cell.row as usize / 2 + 1) * stride + cell.col as usize / 2;
        for _ in 0..MOVES_AT_ONCE {
            let (mut open, mut count) = ([0; 4], 0);
            for (way, offset) in moves.iter().enumerate() {
                open[count & 3] = way;
                count += usize::from(reached_by[here.wrapping_add(*offset)] == 0);
            }
            if count == 0 && here == stride {
                return true;
            }
            let way = if count > 0 {
                open[random.below(count as u32) as usize]
            } else {
                usize::from(reached_by[here] - 1) ^ 2
            };
            let passage = cell.towards(Direction::ALL[way]);
            (here, cell) = (here.wrapping_add(moves[way]), passage.towards(Direction::ALL[way]));
            if count > 0 {
                reached_by[here] = way as u8 + 1;
                board.set_cost(passage, FREE);
                board.set_cost(cell, FREE);
            }
        }
        self.cell = cell;
        false
    }
}

/// Square rooms with one door in each wall.
async fn build_rooms(board: &mut Board, random: &mut Random) -> Result<()> {
    let (rows, cols) = (board.rows(), board.cols());
    let pitch = (rows.max(cols) / 4 + 1).clamp(3, 16);
    let divides = |at: u32, size: u32| at % pitch == pitch - 1 && at + 1 < size;
    let solid = memory::filled(WALL, cols as usize)?;
    let mut across_rooms = solid.clone();
    for (col, cost) in (0..).zip(&mut across_rooms) {
        *cost = u8::from(!divides(col, cols));
    }
    for row in 0..rows {
        board.write_row(row, 0, if divides(row, rows) { &solid } else { &across_rooms });
        job::spend(solid.len()).await;
    }
    for top in (0..rows).step_by(pitch as usize) {
        for left in (0..cols).step_by(pitch as usize) {
            let door_row = top + random.below((pitch - 1).min(rows - top));
            let door_col = left + random.below((pitch - 1).min(cols - left));
            board.set_cost(Cell::new(door_row, left + pitch - 1), FREE);
            board.set_cost(Cell::new(top + pitch - 1, door_col), FREE);
        }
    }
    Ok(())
}
