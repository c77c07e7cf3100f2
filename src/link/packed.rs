//! A board as one checksummed word. `docs/links.md` describes the format.

use super::coder::{Coder, Model};
use crate::board::generate::{Pattern, Recipe};
use crate::board::{Board, Cell, FREE, MAX_PENALTY, MAX_PINS, Net, WALL};
use crate::{Result, memory, msg};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};

const VERSION: &str = "1";
const CHECKSUM_LENGTH: usize = 6;

/// Its last character holds only two bits, so it is always a letter, which linkifiers keep.
fn checksum(text: &str) -> String {
    const CRC: crc::Crc<u32, crc::NoTable> = crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC);
    BASE64.encode(CRC.checksum(text.as_bytes()).to_be_bytes())
}

pub fn pack(board: &Board) -> Result<String> {
    let mut packer = Packer::new(board)?;
    packer.work(board, u32::MAX)?;
    Ok(packer.finish())
}

/// Packs a board a little at a time, since the largest takes a third of a second.
pub struct Packer(Transfer);

impl Packer {
    pub fn new(board: &Board) -> Result<Self> {
        Transfer::begin(Coder::writer(), board).map(Self)
    }

    /// Packs about `budget` more cells of the same board, and says whether it has packed them all.
    pub fn work(&mut self, board: &Board, budget: u32) -> Result<bool> {
        self.0.rows(board, budget)
    }

    pub fn finish(self) -> String {
        let text = [VERSION, &BASE64.encode(self.0.coder.finish())].concat();
        [text.as_str(), &checksum(&text)].concat()
    }
}

pub fn unpack(packed: &str) -> Result<Board> {
    if let Some(version @ b'2'..=b'9') = packed.bytes().next() {
        return Err(msg!("link-newer", version - b'0'));
    }
    let intact = packed
        .split_at_checked(packed.len().saturating_sub(CHECKSUM_LENGTH))
        .filter(|(text, sum)| checksum(text) == *sum);
    let bytes = intact.and_then(|(text, _)| BASE64.decode(text.strip_prefix(VERSION)?).ok());
    let (coder, stand_in) = (Coder::reader(bytes.ok_or_else(|| msg!("link-damaged"))?), Board::new(1, 1, 1)?);
    let mut transfer = Transfer::begin(coder, &stand_in)?;
    transfer.rows(&stand_in, u32::MAX)?;
    let (mut board, nets) = transfer.read.ok_or_else(|| msg!("link-damaged"))?;
    board.set_nets(nets)?;
    Ok(board)
}

/// Writes the `given` board, or reads one; when reading, `given` is only a stand-in.
struct Transfer {
    coder: Coder,
    cells: CellCoder,
    generated: Option<Board>,
    /// The nets wait for the cells, since a pin cannot go on a wall.
    read: Option<(Board, Vec<Net>)>,
    line: Vec<u8>,
    expected: Vec<u8>,
    /// Counted through all layers.
    next_row: u32,
}

impl Transfer {
    fn begin(mut coder: Coder, given: &Board) -> Result<Self> {
        let rows = coder.number(given.rows() - 1).saturating_add(1);
        let cols = coder.number(given.cols() - 1).saturating_add(1);
        let layers = coder.number(given.layers() - 1).saturating_add(1);
        Board::check_size(rows, cols, layers)?;
        let (bend, via) = (coder.number(given.bend), coder.number(given.via));
        let recipe = transfer_recipe(&mut coder, given.recipe)?;
        let nets = transfer_nets(&mut coder, given.nets(), [rows, cols, layers])?;
        if bend.max(via) > MAX_PENALTY || coder.overran() {
            return Err(msg!("link-damaged"));
        }
        let generated = recipe.map(|recipe| recipe.generate(rows, cols)).transpose()?;
        let mut read = coder.reading.then(|| Board::filled(rows, cols, layers, WALL)).transpose()?;
        if let Some(board) = &mut read {
            (board.bend, board.via, board.recipe) = (bend, via, recipe);
        }
        let cells = CellCoder::new(coder.flag(given.has_costs()), generated.is_some());
        let (line, expected) = (memory::filled(FREE, cols as usize)?, memory::filled(FREE, cols as usize)?);
        Ok(Self { coder, cells, generated, read: read.zip(Some(nets)), line, expected, next_row: 0 })
    }

    /// Transfers rows of about `budget` cells in all, and says whether none is left.
    fn rows(&mut self, given: &Board, budget: u32) -> Result<bool> {
        let board = self.read.as_ref().map_or(given, |(board, _)| board);
        let (rows, total) = (board.rows(), board.rows() * board.layers());
        let end = self.next_row.saturating_add(budget.div_ceil(board.cols())).min(total);
        for index in std::mem::replace(&mut self.next_row, end)..end {
            let (row, layer) = (index % rows, index / rows);
            match &self.generated {
                Some(generated) => generated.read_row(row, 0, &mut self.expected),
                None => self.expected.copy_from_slice(&self.line),
            }
            if !self.coder.reading {
                given.read_row(row, layer, &mut self.line);
            }
            self.cells.transfer_row(&mut self.coder, &mut self.line, &self.expected);
            if self.coder.overran() {
                return Err(msg!("link-damaged"));
            }
            if let Some((board, _)) = &mut self.read {
                board.write_row(row, layer, &self.line);
            }
        }
        Ok(end == total)
    }
}

fn transfer_recipe(coder: &mut Coder, given: Option<Recipe>) -> Result<Option<Recipe>> {
    let Some(pattern) = coder.number(given.map_or(0, |recipe| recipe.pattern as u32 + 1)).checked_sub(1) else {
        return Ok(None);
    };
    Ok(Some(Recipe {
        pattern: *Pattern::ALL.get(pattern as usize).ok_or_else(|| msg!("link-damaged"))?,
        seed: coder.number(given.map_or(0, |recipe| recipe.seed)),
        density: coder.number(given.map_or(0, |recipe| recipe.density)),
    }))
}

fn transfer_nets(coder: &mut Coder, given: &[Net], [rows, cols, layers]: [u32; 3]) -> Result<Vec<Net>> {
    let mut nets = Vec::new();
    let (mut id, mut total) = (0_u32, 0);
    for index in 0..=coder.number(given.len() as u32 - 1) as usize {
        let net = given.get(index).unwrap_or(&given[0]);
        id = id.wrapping_add(1);
        id = id.wrapping_add(coder.number(net.id.wrapping_sub(id)));
        let mut pins = Vec::new();
        for index in 0..coder.number(net.pins.len() as u32 - 2).saturating_add(2) as usize {
            total += 1;
            if total > MAX_PINS {
                return Err(msg!("link-damaged"));
            }
            let pin = net.pins.get(index).copied().unwrap_or_default();
            let (row, col) = (coder.bounded(pin.row, rows.into()), coder.bounded(pin.col, cols.into()));
            pins.push(Cell { row, col, layer: coder.bounded(pin.layer, layers.into()) });
        }
        nets.push(Net { id, pins });
    }
    Ok(nets)
}

/// Codes each row against the one expected: the recipe's, or else the row above.
struct CellCoder {
    has_costs: bool,
    /// Which neighbours predict a cell. The recipe's own cell says all there is to say.
    context_mask: usize,
    as_expected: Model,
    wall: [Model; 16],
    repeated_cost: [Model; 2],
    cost_tree: [Model; 256],
}

impl CellCoder {
    fn new(has_costs: bool, generated: bool) -> Self {
        let even = Model::EVEN;
        let context_mask = if generated { 0b0010 } else { 0b1111 };
        Self {
            has_costs,
            context_mask,
            as_expected: even,
            wall: [even; 16],
            repeated_cost: [even; 2],
            cost_tree: [even; 256],
        }
    }

    fn transfer_row(&mut self, coder: &mut Coder, line: &mut [u8], expected: &[u8]) {
        if coder.bit(&mut self.as_expected, line == expected) {
            return line.copy_from_slice(expected);
        }
        let (mut left, mut walls_above) = (FREE, usize::from(expected[0] == WALL));
        for (col, cost) in line.iter_mut().enumerate() {
            walls_above = (walls_above << 1 | usize::from(expected.get(col + 1) == Some(&WALL))) & 0b111;
            let context = (usize::from(left == WALL) << 3 | walls_above) & self.context_mask;
            let wall = coder.bit(&mut self.wall[context], *cost == WALL);
            left = if self.has_costs && !wall {
                self.transfer_cost(coder, *cost, [expected[col], left])
            } else {
                u8::from(!wall)
            };
            *cost = left;
        }
    }

    fn transfer_cost(&mut self, coder: &mut Coder, cost: u8, guesses: [u8; 2]) -> u8 {
        for (model, guess) in self.repeated_cost.iter_mut().zip(guesses) {
            if guess != WALL && coder.bit(model, cost == guess) {
                return guess;
            }
        }
        let mut node = 1;
        for place in (0..8).rev() {
            node = node << 1 | usize::from(coder.bit(&mut self.cost_tree[node], cost >> place & 1 == 1));
        }
        node as u8
    }
}
