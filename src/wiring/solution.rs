//! The `.router` file: the net count, then for each net its id, a `layer x y` line for each cell, and `0`.

use super::{Wire, is_complete};
use crate::board::{Board, Cell, Slot};
use crate::read::course::Records;
use crate::search::Rules;
use crate::{Message, Result, memory, msg};
use std::rc::Rc;

pub struct Solution {
    /// By net index. A branch that follows a gap starts with its first cell twice, as if that were where it joined.
    pub wires: Vec<Rc<Wire>>,
    /// Each open, short or blocked cell.
    pub faults: Vec<(Message, Cell)>,
}

/// The layer number that marks a via. The format has two layers; boards with more take the next number.
fn via_mark(board: &Board) -> u32 {
    board.layers().max(2) + 1
}

/// An incomplete net has no cells. A tree lists its branches in turn, each starting on a cell already listed.
pub fn write(board: &Board, wires: &[Rc<Wire>]) -> String {
    let mut text = String::new();
    let mut put = |number: u32, end: char| {
        text.push_str(&number.to_string());
        text.push(end);
    };
    put(wires.len() as u32, '\n');
    for (net, wire) in wires.iter().enumerate() {
        put(board.nets()[net].id, '\n');
        for branch in if is_complete(board, net, wire) { &wire.branches[..] } else { &[] } {
            let mut previous = None;
            for &slot in branch {
                let cell = board.layout().cell(slot);
                let is_via = previous.replace(cell.layer).is_some_and(|layer| layer != cell.layer);
                for &layer in &[via_mark(board), cell.layer + 1][usize::from(!is_via)..] {
                    put(layer, ' ');
                    put(cell.col, ' ');
                    put(cell.row, '\n');
                }
            }
        }
        put(0, '\n');
    }
    text
}

/// Draws and prices a `.router`, and finds its faults. It is an error if the text is none for this board.
pub fn judge(board: &Board, rules: &Rules, text: &str) -> Result<Solution> {
    let (nets, slots) = (board.nets(), board.layout().slots());
    let mut file = Records::new(text);
    let count = file.single()?;
    if count as usize != nets.len() {
        return Err(msg!("router-nets", count, nets.len()));
    }
    let (owners, pieces) = (memory::filled(NOBODY, slots)?, memory::filled(0, slots)?);
    let mut inspector = Inspector { board, rules, owners, pieces, last_piece: 0, faults: Vec::new() };
    for (index, net) in nets.iter().enumerate().rev() {
        for &pin in &net.pins {
            inspector.owners[board.layout().slot(pin) as usize] = index as u32;
        }
    }
    // The unread nets, chained by their ids. Each net has a link to the next, and the chains' heads follow those.
    let mut links = memory::filled(NOBODY, 2 * nets.len())?;
    let head = |id: u32| nets.len() + id as usize % nets.len();
    for (index, net) in nets.iter().enumerate().rev() {
        links[index] = std::mem::replace(&mut links[head(net.id)], index as u32);
    }
    let unread = Rc::new(Wire::default());
    let mut wires = vec![unread; nets.len()];
    for _ in nets {
        let id = file.single()?;
        let mut link = head(id);
        while nets.get(links[link] as usize).ok_or_else(|| file.misfit(0))?.id != id {
            link = links[link] as usize;
        }
        let net = links[link] as usize;
        links[link] = links[net];
        wires[net] = Rc::new(inspector.read_wire(net, &mut file)?);
    }
    file.finish()?;
    Ok(Solution { wires, faults: inspector.faults })
}

const NOBODY: u32 = u32::MAX;

struct Inspector<'a> {
    board: &'a Board,
    rules: &'a Rules,
    /// The net that first claimed each slot, with a pin or a wire.
    owners: Vec<u32>,
    /// The unbroken piece of wire that last used each slot. Pieces are numbered from 1, across all nets.
    pieces: Vec<u32>,
    last_piece: u32,
    faults: Vec<(Message, Cell)>,
}

impl Inspector<'_> {
    fn fault(&mut self, code: &'static str, net: usize, cell: Cell, other: usize, line: u32) -> Result<()> {
        let nets = self.board.nets();
        memory::push(&mut self.faults, (msg!(code, nets[net].id, cell, nets[other].id, line), cell))
    }

    fn read_wire(&mut self, net: usize, file: &mut Records) -> Result<Wire> {
        let (board, layout, earlier) = (self.board, self.board.layout(), self.last_piece);
        let (mut wire, mut branch, mut piece, mut previous) = (Wire::default(), Vec::new(), 0, None);
        while file.advance()? != 1 || file.numbers[0] != 0 {
            file.require(3)?;
            let cell = file.cell(1, board)?;
            if file.numbers[0] as u32 == via_mark(board) {
                continue;
            }
            let cell = cell.on_layer(file.within(0, 1, board.layers())? - 1);
            let (slot, gap) = (layout.slot(cell), previous.replace(cell).map(|previous| cell.distance(previous)));
            if self.pieces[slot as usize] > earlier {
                // Two pins need no branch, so saying a cell twice must not hide a bend.
                if gap == Some(0) && board.nets()[net].pins.len() == 2 {
                    continue;
                }
                self.end_branch(&mut wire, &mut branch)?;
                piece = self.pieces[slot as usize];
            } else {
                if gap != Some(1) {
                    self.end_branch(&mut wire, &mut branch)?;
                    self.last_piece += 1;
                    piece = self.last_piece;
                    wire.cost += u64::from(board.cost(cell));
                }
                if gap > Some(1) {
                    self.fault("router-gap", net, cell, net, file.line)?;
                    branch.push(slot);
                }
                self.pieces[slot as usize] = piece;
                self.claim(net, cell, file.line)?;
            }
            memory::push(&mut branch, slot)?;
        }
        self.end_branch(&mut wire, &mut branch)?;

        let mut trunk = None;
        for &pin in &board.nets()[net].pins {
            let piece = self.pieces[layout.slot(pin) as usize];
            if piece <= earlier {
                self.fault("router-open", net, pin, net, file.line)?;
            } else {
                wire.sinks += u32::from(trunk == Some(piece));
                trunk = trunk.or(Some(piece));
            }
        }
        Ok(wire)
    }

    fn claim(&mut self, net: usize, cell: Cell, line: u32) -> Result<()> {
        let owner = &mut self.owners[self.board.layout().slot(cell) as usize];
        if *owner == NOBODY {
            *owner = net as u32;
        }
        match *owner as usize {
            _ if self.board.is_wall(cell) => self.fault("router-blocked", net, cell, net, line),
            other if other != net => self.fault("router-short", net, cell, other, line),
            _ => Ok(()),
        }
    }

    /// Prices all of a branch but its first cell.
    fn end_branch(&self, wire: &mut Wire, branch: &mut Vec<Slot>) -> Result<()> {
        let branch = std::mem::take(branch);
        if branch.len() <= usize::from(!wire.branches.is_empty()) {
            return Ok(());
        }
        let follows_gap = branch.get(1) == branch.first();
        wire.cost += self.rules.price(self.board, &branch[usize::from(follows_gap)..]).cost;
        memory::push(&mut wire.branches, branch)
    }
}
