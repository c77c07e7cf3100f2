//! Edits to a board, with undo and redo.

use crate::board::{Board, Cell, FREE, MAX_CELLS, Net, Slot, WALL};
use crate::job::Job;
use crate::{Result, Settings, link, memory};
use std::rc::Rc;

const UNDO_DEPTH: usize = 500;

/// What to put back. Applying a change gives the change that undoes it.
enum Change {
    Costs(Vec<(Slot, u8)>),
    Nets(Vec<Net>),
    /// A whole board, packed as in a link, with the settings that it had.
    Board(String, Settings),
}

pub struct Editor {
    /// Runs share the board. They are dropped before an edit, or it would be copied.
    pub board: Rc<Board>,
    /// The packed board, kept from the last link until the next edit.
    packing: Option<Job<Result<String>>>,
    /// The board that undoing (`false`) or redoing would bring back, if it is being unpacked ahead of need.
    unpacking: Option<(bool, Job<Result<Board>>)>,
    undo: Vec<Change>,
    redo: Vec<Change>,
    /// Whether the last change is still growing, as under a drag.
    in_stroke: bool,
    /// How many changes were ever recorded.
    pub recorded: u32,
}

impl Editor {
    pub fn new(board: Rc<Board>) -> Self {
        Self {
            board,
            packing: None,
            unpacking: None,
            undo: Vec::new(),
            redo: Vec::new(),
            in_stroke: false,
            recorded: 0,
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    fn board_mut(&mut self) -> &mut Board {
        self.packing = None;
        Rc::make_mut(&mut self.board)
    }

    fn packing(&mut self) -> &mut Job<Result<String>> {
        let board = self.board.clone();
        self.packing.get_or_insert_with(|| Job::new(board.layout().cells(), async move { link::packing(&board).await }))
    }

    /// Does a slice of the packing, and returns its progress.
    pub fn pack_ahead(&mut self) -> f32 {
        self.packing().work()
    }

    pub fn packed(&mut self) -> Result<String> {
        loop {
            match self.packing() {
                Job::Done(Ok(packed)) => return Ok(packed.clone()),
                Job::Done(Err(failure)) => {
                    let failure = failure.clone();
                    self.packing = None;
                    return Err(failure);
                }
                job @ Job::Working { .. } => job.work(),
            };
        }
    }

    /// Does a slice of what [`Self::travel`] needs, and returns its progress.
    pub fn travel_ahead(&mut self, forwards: bool) -> f32 {
        let Some(Change::Board(packed, _)) = (if forwards { &self.redo } else { &self.undo }).last() else {
            return 1.0;
        };
        self.unpacking.take_if(|(direction, _)| *direction != forwards);
        let (_, unpacking) = self.unpacking.get_or_insert_with(|| {
            let packed = packed.clone();
            (forwards, Job::new(MAX_CELLS as usize, async move { link::unpacking(&packed).await }))
        });
        match unpacking.work() {
            1.0 => f32::midpoint(1.0, self.pack_ahead()),
            share => share / 2.0,
        }
    }

    fn record(&mut self, change: Change) {
        (self.unpacking, self.recorded) = (None, self.recorded.wrapping_add(1));
        if self.undo.len() == UNDO_DEPTH {
            self.undo.remove(0);
        }
        self.undo.push(change);
        self.redo.clear();
        self.in_stroke = true;
    }

    pub fn end_stroke(&mut self) {
        self.in_stroke = false;
    }

    pub fn in_stroke(&self) -> bool {
        self.in_stroke
    }

    /// Whether painting a cell would change it. Walls never go on pins.
    pub fn would_paint(&self, cell: Cell, cost: u8) -> bool {
        self.board.contains(cell)
            && self.board.cost(cell) != cost
            && (cost != WALL || self.board.pin_at(cell).is_none())
    }

    pub fn paint(&mut self, cell: Cell, cost: u8) -> Result<()> {
        if !self.would_paint(cell, cost) {
            return Ok(());
        }
        let old = (self.board.layout().slot(cell), self.board.cost(cell));
        match self.undo.last_mut() {
            Some(Change::Costs(costs)) if self.in_stroke => memory::push(costs, old)?,
            _ => self.record(Change::Costs(vec![old])),
        }
        self.board_mut().set_cost(cell, cost);
        Ok(())
    }

    pub fn set_nets(&mut self, nets: Vec<Net>) -> Result<()> {
        let old = self.board.nets().to_vec();
        self.board_mut().set_nets(nets)?;
        if !(self.in_stroke && matches!(self.undo.last(), Some(Change::Nets(_)))) {
            self.record(Change::Nets(old));
        }
        Ok(())
    }

    /// `settings` are those of the board that goes.
    pub fn replace(&mut self, board: Rc<Board>, settings: Settings) -> Result<()> {
        let old = self.swap(board, settings)?;
        self.record(old);
        self.end_stroke();
        Ok(())
    }

    fn swap(&mut self, board: Rc<Board>, settings: Settings) -> Result<Change> {
        let packed = self.packed()?;
        (self.board, self.packing) = (board, None);
        Ok(Change::Board(packed, settings))
    }

    /// Undoes or redoes one change. If that swaps the whole board, it returns the settings that come with it.
    pub fn travel(&mut self, forwards: bool, settings: &Settings) -> Result<Option<Settings>> {
        self.end_stroke();
        let Some(change) = (if forwards { &mut self.redo } else { &mut self.undo }).pop() else { return Ok(None) };
        let unpacking = self.unpacking.take().filter(|(direction, _)| *direction == forwards);
        let inverse = self.apply(&change, unpacking.map(|(_, job)| job), settings);
        let [from, to] = if forwards { [&mut self.redo, &mut self.undo] } else { [&mut self.undo, &mut self.redo] };
        match inverse {
            Ok(inverse) => to.push(inverse),
            Err(error) => {
                from.push(change);
                return Err(error);
            }
        }
        Ok(if let Change::Board(_, settings) = change { Some(settings) } else { None })
    }

    fn apply(&mut self, change: &Change, unpacking: Option<Job<Result<Board>>>, settings: &Settings) -> Result<Change> {
        match change {
            Change::Board(packed, _) => {
                let board = unpacking.map_or_else(|| link::unpack(packed), Job::finish)?;
                self.swap(Rc::new(board), settings.clone())
            }
            Change::Nets(nets) => {
                let old = self.board.nets().to_vec();
                self.board_mut().set_nets(nets.clone())?;
                Ok(Change::Nets(old))
            }
            Change::Costs(costs) => {
                let board = self.board_mut();
                let mut inverse = Vec::new();
                for &(slot, cost) in costs.iter().rev() {
                    inverse.push((slot, board.costs()[slot as usize]));
                    board.set_cost(board.layout().cell(slot), cost);
                }
                Ok(Change::Costs(inverse))
            }
        }
    }
}

/// A board of another size that keeps what fits. `a` and `b` move in from the edge; other pins past it are dropped.
pub fn resized(old: &Board, rows: u32, cols: u32, layers: u32) -> Result<Board> {
    let mut board = Board::new(rows, cols, layers)?;
    let mut line = memory::filled(FREE, cols.max(old.cols()) as usize)?;
    for layer in 0..layers.min(old.layers()) {
        for row in 0..rows.min(old.rows()) {
            old.read_row(row, layer, &mut line);
            board.write_row(row, layer, &line);
        }
    }
    let mut nets = old.nets().to_vec();
    for net in &mut nets {
        net.pins.retain(|&pin| board.contains(pin));
    }
    nets.retain(|net| net.pins.len() > 1);
    if nets.is_empty() {
        let inside = |pin: Cell| Cell {
            row: pin.row.min(rows - 1),
            col: pin.col.min(cols - 1),
            layer: pin.layer.min(layers - 1),
        };
        let pins = vec![inside(old.source()), inside(old.target())];
        for &pin in &pins {
            board.set_cost(pin, board.cost(pin).max(FREE));
        }
        nets.push(Net { id: 1, pins });
    }
    board.set_nets(nets)?;
    (board.bend, board.via) = (old.bend, old.via);
    Ok(board)
}

/// The same pins, with no walls or costs.
pub fn cleared(old: &Board) -> Result<Board> {
    let mut board = Board::new(old.rows(), old.cols(), old.layers())?;
    board.set_nets(old.nets().to_vec())?;
    (board.bend, board.via) = (old.bend, old.via);
    Ok(board)
}
