//! A run as text. Layers follow one another, with a blank line between.

use crate::board::{Board, Cell, WALL};
use crate::read::saved;
use crate::search::{Cursor, Run, Step};
use crate::{Result, Setting, Settings, job, memory, msg};
use std::fmt::Write;
use std::rc::Rc;

/// One line a row, each cell `width` characters and a space, showing `#` on walls and `free` elsewhere.
struct Sheet<'a> {
    board: &'a Board,
    bytes: Vec<u8>,
    width: usize,
    line: usize,
}

impl<'a> Sheet<'a> {
    async fn new(board: &'a Board, width: usize, free: u8, trailing_space: bool) -> Result<Self> {
        let line = board.cols() as usize * (width + 1) + usize::from(trailing_space);
        let mut sheet = Self { board, bytes: Vec::new(), width, line };
        memory::reserve_exact(&mut sheet.bytes, (board.rows() as usize * line + 1) * board.layers() as usize)?;
        let blank = memory::filled(b' ', line)?;
        let mut costs = memory::filled(WALL, board.cols() as usize)?;
        for layer in 0..board.layers() {
            for row in 0..board.rows() {
                job::spend(line).await;
                board.read_row(row, layer, &mut costs);
                let start = sheet.bytes.len();
                sheet.bytes.extend_from_slice(&blank);
                for (col, &cost) in costs.iter().enumerate() {
                    sheet.bytes[start + col * (width + 1) + width - 1] = if cost == WALL { b'#' } else { free };
                }
                sheet.bytes[start + line - 1] = b'\n';
            }
            sheet.bytes.push(b'\n');
        }
        sheet.bytes.pop();
        Ok(sheet)
    }

    /// Where a cell's last character goes.
    fn place(&self, cell: Cell) -> usize {
        let line = (cell.layer * self.board.rows() + cell.row) as usize;
        line * self.line + cell.layer as usize + cell.col as usize * (self.width + 1) + self.width - 1
    }

    fn finish(self) -> String {
        String::from_utf8(self.bytes).unwrap_or_default()
    }
}

/// What the classic C++ program prints: `#` for a wall, `$` for the route so far and `=` for the rest.
pub fn picture(run: &Run, step: Step) -> Result<String> {
    job::finish(picturing(run, step))
}

async fn picturing(run: &Run, step: Step) -> Result<String> {
    let mut sheet = Sheet::new(&run.problem().board, 1, b'=', true).await?;
    for index in run.traced(step) {
        let place = sheet.place(run.route_cell(index));
        sheet.bytes[place] = b'$';
    }
    Ok(sheet.finish())
}

/// The labels, right-aligned, with `#` for a wall and `.` for a cell without one.
pub fn labels(run: &Run, cursor: Cursor) -> Result<String> {
    job::finish(labelling(run, cursor))
}

async fn labelling(run: &Run, cursor: Cursor) -> Result<String> {
    let mut largest = 0;
    for node in 0..cursor.born {
        largest = largest.max(run.shown(node));
        job::spend(1).await;
    }
    let mut sheet = Sheet::new(&run.problem().board, largest.max(1).ilog10() as usize + 1, b'.', false).await?;
    for node in
        (0..cursor.born).filter(|&node| run.record().node_at(run.record().slot(node), cursor.born) == Some(node))
    {
        job::spend(4).await;
        let (place, mut label) = (sheet.place(run.cell(node)), run.shown(node));
        for digit in sheet.bytes[..=place].iter_mut().rev() {
            *digit = b'0' + (label % 10) as u8;
            label /= 10;
            if label == 0 {
                break;
            }
        }
    }
    Ok(sheet.finish())
}

/// The route on one line, as `(row, col)` pairs counted from `base`, with the layer third if there are several.
pub fn route(run: &Run, base: u32) -> Result<String> {
    let mut text = String::new();
    for cell in run.route() {
        text.try_reserve(32).map_err(|_| msg!("out-of-memory"))?;
        let _ = write!(text, "({}, {}", cell.row + base, cell.col + base);
        if run.problem().board.layers() > 1 {
            let _ = write!(text, ", {}", cell.layer + base);
        }
        text.push_str(") ");
    }
    text.pop();
    text.push('\n');
    Ok(text)
}

/// The board as a file, followed by each run's labels, route and picture. Two runs are headed by their routers' names.
/// It comes in parts, since joining them could take a hundred megabytes more.
pub async fn reporting(board: &Board, settings: &Settings, runs: &[Rc<Run>]) -> Result<Vec<String>> {
    let mut parts = vec![saved::writing(board, settings).await];
    for run in runs {
        if runs.len() > 1 {
            parts.push(["\nrouter ", run.algorithm().name(), "\n"].concat());
        }
        let (labels, picture) = (labelling(run, run.cursor(Step::MAX)).await?, picturing(run, Step::MAX).await?);
        let route = route(run, settings.number(Setting::Base))?;
        parts.extend(["\nlabels\n".into(), labels, "\nroute\n".into(), route, "\npicture\n".into(), picture]);
    }
    Ok(parts)
}
