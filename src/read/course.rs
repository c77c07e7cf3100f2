//! The boards of routing courses: a `.grid` with its `.nl`, or an `.infile`, perhaps with a `.router` to judge.

use super::text::{Lines, filled_lines};
use super::tokens::{is_separator, number};
use crate::board::{FREE, MAX_PENALTY, Net, WALL};
use crate::{Board, Cell, Document, Message, Result, Setting, Settings, job, memory, msg};

/// The bytes of a no-break space, a full-width space and DOS's end of file.
const GAPS: &[u8] = "\u{a0}\u{3000}\x1a".as_bytes();
const TITLE_LINES: u32 = 8;

/// A file of whole numbers, a line at a time.
pub(crate) struct Records<'a> {
    lines: Lines<'a>,
    pub line: u32,
    pub numbers: Vec<i32>,
}

impl<'a> Records<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { lines: filled_lines(text), line: 0, numbers: Vec::new() }
    }

    /// Moves to the next line that has numbers, past comments and a title, and returns how many it has.
    pub fn advance(&mut self) -> Result<usize> {
        self.numbers.clear();
        while self.numbers.is_empty() {
            let line = self.lines.next().ok_or_else(|| msg!("course-cut", self.line))?;
            for word in line.text.as_bytes().split(|&byte| is_separator(byte) || GAPS.contains(&byte)) {
                let may_be_title = self.line == 0 && line.number <= TITLE_LINES;
                match (number(word), word) {
                    (_, []) => {}
                    (Some(value), _) => {
                        self.line = line.number;
                        memory::push(&mut self.numbers, value)?;
                    }
                    (_, [b'#' | b'/' | b'`', ..]) => break,
                    _ if may_be_title => break,
                    _ => return Err(line.unreadable()),
                }
            }
        }
        Ok(self.numbers.len())
    }

    /// Moves to the next line, which must have `count` numbers.
    pub fn expect(&mut self, count: usize) -> Result<()> {
        self.advance()?;
        self.require(count)
    }

    pub fn require(&self, count: usize) -> Result<()> {
        let found = self.numbers.len();
        if found == count { Ok(()) } else { Err(msg!("course-count", self.line, found, count)) }
    }

    /// The next line's only number.
    pub fn single(&mut self) -> Result<u32> {
        self.expect(1)?;
        self.within(0, 0, u32::MAX)
    }

    pub fn misfit(&self, index: usize) -> Message {
        msg!("course-value", self.line, self.numbers[index])
    }

    pub fn within(&self, index: usize, least: u32, most: u32) -> Result<u32> {
        let value = u32::try_from(self.numbers[index]).ok();
        value.filter(|value| (least..=most).contains(value)).ok_or_else(|| self.misfit(index))
    }

    /// The cell of the first layer whose x and y start at `index`.
    pub fn cell(&self, index: usize, board: &Board) -> Result<Cell> {
        let col = self.within(index, 0, board.cols() - 1)?;
        Ok(Cell::new(self.within(index + 1, 0, board.rows() - 1)?, col))
    }

    pub fn finish(mut self) -> Result<()> {
        match self.advance() {
            Ok(_) => Err(msg!("course-extra", self.line)),
            Err(error) if error.code == "course-cut" => Ok(()),
            Err(error) => Err(error),
        }
    }
}

#[derive(Clone, Copy)]
enum Kind {
    Grid,
    Netlist,
    Infile,
    Router,
}

/// A file's kind, by the shape of its lines. Alone, it must be one that no typed grid has.
async fn kind_of(text: &str, is_alone: bool) -> Option<Kind> {
    let mut file = Records::new(text);
    let header = file.advance().ok()?;
    let first = *file.numbers.first()? as usize;
    match (header, file.advance().unwrap_or(0)) {
        (4, width) => {
            // A whole grid with more after it has had its nets pasted on.
            let is_whole =
                |read: Result<Board>| read.err().is_none_or(|error| error.code == "course-extra" && first > 1);
            (!is_alone || (width == first && is_whole(read_grid(text).await))).then_some(Kind::Grid)
        }
        (2, 1) => {
            for _ in 0..file.numbers[0] {
                file.expect(2).ok()?;
            }
            file.single().ok()?;
            let width = file.advance().ok()?;
            (width > 4 && file.numbers[0] > 1).then_some(Kind::Infile)
        }
        (1, 1) => {
            let (mut has_end, mut has_route) = (false, false);
            while is_alone && !(has_end && has_route) {
                file.advance().ok()?;
                match file.numbers[..] {
                    [id] => has_end |= id == 0,
                    [1..=5, x, y] => has_route |= x > 1 || y > 1,
                    _ => return None,
                }
            }
            Some(Kind::Router)
        }
        (1, _) => {
            let mut nets = 0;
            while matches!(file.numbers[..], [id, 1 | 2, _, _, 1 | 2, _, _] if id == nets + 1) {
                nets += 1;
                let _ = file.advance();
            }
            (!is_alone || (nets > 0 && nets as usize == first)).then_some(Kind::Netlist)
        }
        _ => None,
    }
}

/// The board, if the texts are course files.
pub async fn read(texts: &[&str]) -> Result<Option<Document>> {
    let is_filled = |text: &&&str| filled_lines(text).next().is_some();
    let (mut files, is_alone) = ([None; 4], texts.iter().filter(is_filled).count() == 1);
    for &text in texts.iter().filter(is_filled) {
        if kind_of(text, is_alone).await.is_none_or(|kind| files[kind as usize].replace(text).is_some()) {
            return Ok(None);
        }
    }
    let board = match files {
        [Some(grid), Some(netlist), None, _] => read_netlist(netlist, read_grid(grid).await?)?,
        [None, None, Some(infile), _] => read_infile(infile)?,
        [None, None, None, Some(_)] => return Err(msg!("router-only")),
        [None, None, None, None] | [_, _, Some(_), _] => return Ok(None),
        _ => return Err(msg!("course-partner")),
    };
    let mut settings = Settings::of(&board);
    settings.put(Setting::Base, "0");
    if let Some(router) = files[Kind::Router as usize] {
        settings.put(Setting::Answer, router);
    }
    Ok(Some(Document { board, settings }))
}

async fn read_grid(text: &str) -> Result<Board> {
    let mut file = Records::new(text);
    file.expect(4)?;
    let (cols, rows) = (file.within(0, 1, u32::MAX)?, file.within(1, 1, u32::MAX)?);
    let mut board = Board::filled(rows, cols, 2, WALL)?;
    (board.bend, board.via) = (file.within(2, 0, MAX_PENALTY)?, file.within(3, 0, MAX_PENALTY)?);
    for line in 0..2 * rows {
        file.expect(cols as usize)?;
        job::spend(4 * cols as usize).await;
        for col in 0..cols {
            if file.numbers[col as usize] != -1 {
                let cost = file.within(col as usize, 1, u8::MAX.into())?;
                board.set_cost(Cell { row: line % rows, col, layer: line / rows }, cost as u8);
            }
        }
    }
    file.finish()?;
    Ok(board)
}

fn read_netlist(text: &str, mut board: Board) -> Result<Board> {
    let (mut file, mut nets) = (Records::new(text), Vec::new());
    for _ in 0..file.single()? {
        file.expect(7)?;
        let mut pins = Vec::new();
        for index in [1, 4] {
            let pin = file.cell(index + 1, &board)?.on_layer(file.within(index, 1, 2)? - 1);
            memory::push(&mut pins, open(&mut board, pin))?;
        }
        memory::push(&mut nets, Net { id: file.within(0, 0, u32::MAX)?, pins })?;
    }
    file.finish()?;
    board.set_nets(nets)?;
    Ok(board)
}

fn read_infile(text: &str) -> Result<Board> {
    let (mut file, mut nets) = (Records::new(text), Vec::new());
    file.expect(2)?;
    let mut board = Board::new(file.within(1, 1, u32::MAX)?, file.within(0, 1, u32::MAX)?, 1)?;
    for _ in 0..file.single()? {
        file.expect(2)?;
        board.set_cost(file.cell(0, &board)?, WALL);
    }
    for index in 0..file.single()? {
        file.advance()?;
        let (count, mut pins) = (file.numbers.first().map_or(0, |&count| count.max(2) as usize), Vec::new());
        file.require(1 + 2 * count)?;
        for pin in 0..count {
            let pin = file.cell(1 + 2 * pin, &board)?;
            memory::push(&mut pins, open(&mut board, pin))?;
        }
        memory::push(&mut nets, Net { id: index + 1, pins })?;
    }
    file.finish()?;
    board.set_nets(nets)?;
    Ok(board)
}

/// Files block a pin to keep other nets off it, which the router does anyway.
fn open(board: &mut Board, pin: Cell) -> Cell {
    board.set_cost(pin, board.cost(pin).max(FREE));
    pin
}
