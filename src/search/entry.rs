//! An entry of the flood's queue: a slot, and which of its neighbours the wave came from.
//!
//! That neighbour always has a label, so leaving it out changes nothing, and saves a quarter of the tries.

use super::Problem;
use crate::board::{Direction, STRIP_WIDTH, Slot};

const WAY_BITS: u32 = 3;
/// The low bits of an entry, its column within a strip and its way back, settle where its neighbours lie.
const KINDS: usize = (STRIP_WIDTH as usize) << WAY_BITS;

/// The way back is a place in the neighbour order. Even the thinnest board has fewer than 2^27 slots, so both fit.
#[derive(Clone, Copy, Default)]
#[repr(transparent)]
pub struct Entry(u32);

impl Entry {
    #[inline]
    fn new(slot: Slot, way_back: usize) -> Self {
        Self(slot << WAY_BITS | way_back as u32)
    }

    /// A source leaves out the first neighbour in the order, which is then up to [`Self::first_try`].
    pub fn source(slot: Slot) -> Self {
        Self::new(slot, 0)
    }

    pub fn first_try(self, problem: &Problem) -> Self {
        let direction = problem.directions()[0];
        Self::new(problem.layout().neighbour(self.slot(), direction), way_back(problem, direction))
    }

    #[inline]
    pub fn slot(self) -> Slot {
        self.0 >> WAY_BITS
    }

    /// The neighbour's entry, by one of the moves in [`Tries`].
    #[inline]
    pub fn after(self, made: u32) -> Self {
        Self(self.0.wrapping_add(made))
    }
}

fn way_back(problem: &Problem, direction: Direction) -> usize {
    problem.directions().iter().position(|&way| way == direction.opposite()).unwrap_or(0)
}

/// For each kind of entry, the moves to its neighbours in order, less the way back (rows of 8, for cheap indexing).
pub struct Tries {
    moves: [[u32; 8]; KINDS],
    /// The rows, columns and layers, and the neighbour order, that they are for.
    made_for: ((u32, u32, u32), [Direction; 6]),
}

impl Tries {
    /// Takes the `last` ones if they fit, since working them out is a good part of a small search.
    pub fn reusing(last: Option<Box<Self>>, problem: &Problem) -> Box<Self> {
        let board = &problem.board;
        let made_for = ((board.rows(), board.cols(), board.layers()), problem.rules.order);
        if let Some(tries) = last.filter(|tries| tries.made_for == made_for) {
            return tries;
        }
        let (mut tries, ways) = (Box::new(Self { moves: [[0; 8]; KINDS], made_for }), problem.directions().len());
        for way in 0..ways {
            let direction = problem.directions()[way];
            let way_back = way_back(problem, direction);
            for col in 0..STRIP_WIDTH {
                let next = Entry::new(problem.layout().neighbour(col, direction), way_back);
                for back in 0..ways {
                    let entry = Entry::new(col, back).0;
                    if back != way {
                        tries.moves[entry as usize][way - usize::from(way > back)] = next.0.wrapping_sub(entry);
                    }
                }
            }
        }
        tries
    }

    #[inline]
    pub fn of(&self, entry: Entry) -> &[u32; 8] {
        &self.moves[entry.0 as usize % KINDS]
    }
}
