//! A board as one checksummed word. `docs/links.md` describes the format.

use super::coder::{Coder, Model};
use crate::board::generate::{Pattern, Recipe};
use crate::board::{Board, Cell, FREE, MAX_PENALTY, MAX_PINS, Net, WALL};
use crate::{Result, job, memory, msg};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};

const VERSION: &str = "1";
const CHECKSUM_LENGTH: usize = 6;

/// Its last character holds only two bits, so it is always a letter, which linkifiers keep.
fn checksum(text: &str) -> String {
    const CRC: crc::Crc<u32, crc::NoTable> = crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC);
    BASE64.encode(CRC.checksum(text.as_bytes()).to_be_bytes())
}

pub fn pack(board: &Board) -> Result<String> {
    job::finish(packing(board))
}

pub async fn packing(board: &Board) -> Result<String> {
    let mut coder = Coder::writer();
    transfer(&mut coder, board).await?;
    let text = [VERSION, &BASE64.encode(coder.finish())].concat();
    Ok([text.as_str(), &checksum(&text)].concat())
}

pub fn unpack(packed: &str) -> Result<Board> {
    job::finish(unpacking(packed))
}

pub async fn unpacking(packed: &str) -> Result<Board> {
    if let Some(version @ b'2'..=b'9') = packed.bytes().next() {
        return Err(msg!("link-newer", version - b'0'));
    }
    let intact = packed
        .split_at_checked(packed.len().saturating_sub(CHECKSUM_LENGTH))
        .filter(|(text, sum)| checksum(text) == *sum);
    let bytes = intact.and_then(|(text, _)| BASE64.decode(text.strip_prefix(VERSION)?).ok());
    let (mut coder, stand_in) = (Coder::reader(bytes.ok_or_else(|| msg!("link-damaged"))?), Board::new(1, 1, 1)?);
    transfer(&mut coder, &stand_in).await?.ok_or_else(|| msg!("link-damaged"))
}

/// Writes the `given` board, or reads one and returns it; when reading, `given` is only a stand-in.
async fn transfer(coder: &mut Coder, given: &Board) -> Result<Option<Board>> {
    let rows = coder.number(given.rows() - 1).saturating_add(1);
    let cols = coder.number(given.cols() - 1).saturating_add(1);
    let layers = coder.number(given.layers() - 1).saturating_add(1);
    Board::check_size(rows, cols, layers)?;
    let (bend, via) = (coder.number(given.bend), coder.number(given.via));
    let recipe = transfer_recipe(coder, given.recipe)?;
    let nets = transfer_nets(coder, given.nets(), [rows, cols, layers])?;
    if bend.max(via) > MAX_PENALTY || coder.overran() {
        return Err(msg!("link-damaged"));
    }
    let generated = match recipe {
        Some(recipe) => Some(recipe.generating(rows, cols).await?),
        None => None,
    };
    let mut read = coder.reading.then(|| Board::filled(rows, cols, layers, WALL)).transpose()?;
    let mut cells = CellCoder::new(coder.flag(given.has_costs()), generated.is_some());
    let (mut line, mut expected) = (memory::filled(FREE, cols as usize)?, memory::filled(FREE, cols as usize)?);
    for index in 0..rows * layers {
        let (row, layer) = (index % rows, index / rows);
        match &generated {
            Some(generated) => generated.read_row(row, 0, &mut expected),
            None => expected.copy_from_slice(&line),
        }
        if !coder.reading {
            given.read_row(row, layer, &mut line);
        }
        cells.transfer_row(coder, &mut line, &expected);
        if coder.overran() {
            return Err(msg!("link-damaged"));
        }
        if let Some(board) = &mut read {
            board.write_row(row, layer, &line);
        }
        job::spend(line.len()).await;
    }
    // The nets waited for the cells, since a pin cannot go on a wall.
    if let Some(board) = &mut read {
        (board.bend, board.via, board.recipe) = (bend, via, recipe);
        board.set_nets(nets)?;
    }
    Ok(read)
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

    #[inline(never)]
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
