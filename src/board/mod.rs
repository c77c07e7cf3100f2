//! The board: cells with costs, layers, and the pins to join.

mod cell;
pub mod generate;
mod layout;

pub use cell::{Cell, Direction};
pub use layout::{Layout, STRIP_WIDTH, Slot};

use crate::{Result, memory, msg};
use generate::Recipe;

pub const MAX_CELLS: u64 = 1 << 24;
pub const MAX_LAYERS: u32 = 4;
pub const MAX_PINS: usize = 1 << 16;
/// The most that a bend or a via may cost.
pub const MAX_PENALTY: u32 = 1000;

/// The cost that marks a wall. Any other cost is the price of entering the cell.
pub const WALL: u8 = 0;
pub const FREE: u8 = 1;

/// Pins that one wire must join. `a` and `b` are the first two pins of the first net.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Net {
    pub id: u32,
    pub pins: Vec<Cell>,
}

#[derive(Clone, Debug)]
pub struct Board {
    layout: Layout,
    costs: Vec<u8>,
    nets: Vec<Net>,
    /// How many cells have each cost.
    census: Vec<u32>,
    /// The extra cost of a turn, unless the `bend` setting overrides it.
    pub bend: u32,
    /// The extra cost of changing layer, unless the `via` setting overrides it.
    pub via: u32,
    /// What the board was generated from. Links store that, and only the edits since.
    pub recipe: Option<Recipe>,
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        (self.bend, self.via) == (other.bend, other.via)
            && self.layout == other.layout
            && self.nets == other.nets
            && self.costs == other.costs
    }
}

impl Board {
    /// Refuses a size that no board may have, without allocating.
    pub fn check_size(rows: u32, cols: u32, layers: u32) -> Result<()> {
        if rows == 0 || cols == 0 {
            Err(msg!("board-empty"))
        } else if !(1..=MAX_LAYERS).contains(&layers) {
            Err(msg!("layer-count", layers, MAX_LAYERS))
        } else if (u64::from(rows) * u64::from(cols)).saturating_mul(layers.into()) > MAX_CELLS {
            Err(msg!("board-too-large", rows, cols, MAX_CELLS))
        } else {
            Ok(())
        }
    }

    /// A board with no walls, and `a` and `b` in opposite corners.
    pub fn new(rows: u32, cols: u32, layers: u32) -> Result<Self> {
        Self::filled(rows, cols, layers, FREE)
    }

    /// A board whose cells all have one cost. Filling with walls is quickest; the caller then frees the pins.
    pub fn filled(rows: u32, cols: u32, layers: u32, cost: u8) -> Result<Self> {
        Self::check_size(rows, cols, layers)?;
        let layout = Layout::new(rows, cols, layers);
        let mut costs = memory::filled(WALL, layout.slots())?;
        if cost != WALL {
            for line in 0..rows * layers {
                layout.stretches(line % rows, line / rows, |slot, _, length| costs[slot..slot + length].fill(cost));
            }
        }
        let mut census = vec![0; 256];
        census[usize::from(cost)] = layout.cells() as u32;
        let nets = vec![Net { id: 1, pins: vec![Cell::new(0, 0), Cell::new(rows - 1, cols - 1)] }];
        Ok(Self { layout, costs, nets, census, bend: 0, via: 0, recipe: None })
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn rows(&self) -> u32 {
        self.layout.rows
    }

    pub fn cols(&self) -> u32 {
        self.layout.cols
    }

    pub fn layers(&self) -> u32 {
        self.layout.layers
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.layout.contains(cell)
    }

    /// Every cost, indexed by [`Slot`].
    pub fn costs(&self) -> &[u8] {
        &self.costs
    }

    /// Places off the board count as walls.
    pub fn cost(&self, cell: Cell) -> u8 {
        if self.contains(cell) { self.costs[self.layout.slot(cell) as usize] } else { WALL }
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        self.cost(cell) == WALL
    }

    pub fn walls(&self) -> usize {
        self.census[usize::from(WALL)] as usize
    }

    pub fn free_cells(&self) -> usize {
        self.layout.cells() - self.walls()
    }

    /// Whether any cell costs more than 1.
    pub fn has_costs(&self) -> bool {
        self.census[usize::from(FREE)] as usize != self.free_cells()
    }

    /// Does nothing off the board. The caller keeps walls off the pins.
    pub fn set_cost(&mut self, cell: Cell, cost: u8) {
        if self.contains(cell) {
            let old = std::mem::replace(&mut self.costs[self.layout.slot(cell) as usize], cost);
            self.census[usize::from(old)] -= 1;
            self.census[usize::from(cost)] += 1;
        }
    }

    /// Copies one row's costs into `costs`, which is `cols` long.
    pub fn read_row(&self, row: u32, layer: u32, costs: &mut [u8]) {
        self.layout.stretches(row, layer, |slot, col, length| {
            costs[col..col + length].copy_from_slice(&self.costs[slot..slot + length]);
        });
    }

    /// Sets one row from `costs`, which is `cols` long.
    pub fn write_row(&mut self, row: u32, layer: u32, costs: &[u8]) {
        // Walls and plain cells are tallied in registers: counting them in the table is several times slower.
        let (mut walls, mut plain) = (0_i32, 0_i32);
        self.layout.stretches(row, layer, |slot, col, length| {
            for (old, &new) in self.costs[slot..slot + length].iter_mut().zip(&costs[col..]) {
                if (*old | new) > FREE {
                    self.census[usize::from(*old)] = self.census[usize::from(*old)].wrapping_sub(1);
                    self.census[usize::from(new)] = self.census[usize::from(new)].wrapping_add(1);
                } else {
                    plain += i32::from(new) - i32::from(*old);
                    walls += i32::from(*old) - i32::from(new);
                }
                *old = new;
            }
        });
        self.census[0] = self.census[0].wrapping_add_signed(walls);
        self.census[1] = self.census[1].wrapping_add_signed(plain);
    }

    pub fn nets(&self) -> &[Net] {
        &self.nets
    }

    /// Whether there is more to do than one search from `a` to `b`.
    pub fn needs_wiring(&self) -> bool {
        self.nets.len() > 1 || self.nets[0].pins.len() > 2
    }

    pub fn source(&self) -> Cell {
        self.nets[0].pins[0]
    }

    pub fn target(&self) -> Cell {
        self.nets[0].pins[1]
    }

    /// Refuses a cell that cannot hold a pin.
    pub fn check_pin(&self, pin: Cell) -> Result<()> {
        if !self.contains(pin) {
            Err(msg!("endpoint-off-board", pin))
        } else if self.is_wall(pin) {
            Err(msg!("endpoint-on-wall", pin))
        } else {
            Ok(())
        }
    }

    /// Replaces the nets with one from `source` to `target`.
    pub fn set_endpoints(&mut self, source: Cell, target: Cell) -> Result<()> {
        self.set_nets(vec![Net { id: 1, pins: vec![source, target] }])
    }

    /// There must be a net, each with at least two pins, all on free cells.
    pub fn set_nets(&mut self, nets: Vec<Net>) -> Result<()> {
        if nets.is_empty() || nets.iter().any(|net| net.pins.len() < 2) {
            return Err(msg!("too-few-pins"));
        }
        if nets.iter().map(|net| net.pins.len()).sum::<usize>() > MAX_PINS {
            return Err(msg!("too-many-pins", MAX_PINS));
        }
        for net in &nets {
            for &pin in &net.pins {
                self.check_pin(pin)?;
            }
        }
        self.nets = nets;
        Ok(())
    }

    /// The net and the pin number at a cell. Where pins coincide, the last wins.
    pub fn pin_at(&self, cell: Cell) -> Option<(usize, usize)> {
        let mut nets = self.nets.iter().enumerate().rev();
        nets.find_map(|(index, net)| Some((index, net.pins.iter().rposition(|&pin| pin == cell)?)))
    }
}
