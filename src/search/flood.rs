//! The flood loop behind Lee's wave and the two-way wave: a first-in, first-out queue that is never shortened.
//!
//! Ties go to the cell that was labelled first. Two waves take turns a whole wave at a time, the source's first, and
//! that is what makes their first contact a shortest route; taking turns cell by cell does not.

use super::{Algorithm, Problem};
use crate::board::{Offsets, Slot};
use crate::{Result, memory};
use std::cell::RefCell;

/// A free cell's mark. Each wave clears its own bit, and walls are 0.
pub const UNTOUCHED: u8 = 0b111;
pub const SOURCE_BIT: u8 = 0b001;

#[derive(Default)]
pub struct Buffers {
    pub marks: Vec<u8>,
    /// Every labelled slot, in order. A node is a place in this queue.
    pub queue: Vec<Slot>,
    /// Each labelled slot's place in the queue. Other entries are stale, so it never needs clearing.
    pub places: Vec<u32>,
}

thread_local! {
    /// The last run's arrays. Zeroing new ones would add a quarter to the time of a search.
    static SPARE: RefCell<Buffers> = RefCell::default();
}

/// Gives back the memory that is kept for the next search.
pub fn release_spare() {
    SPARE.take();
}

fn refit<T: Copy + Default>(list: &mut Vec<T>, len: usize) -> Result<()> {
    if !(len..=len + len / 4).contains(&list.len()) {
        *list = Vec::new();
        *list = memory::filled(T::default(), len)?;
    }
    Ok(())
}

pub struct Flood {
    pub problem: Problem,
    pub buffers: Buffers,
    /// Where each wave starts in the queue, and lastly where the queue ends. Two sides' waves alternate.
    pub starts: Vec<u32>,
    /// 1, or 2 when a wave spreads from the target as well.
    pub sides: u32,
    /// Waves expanded so far.
    expanded: usize,
    /// Once there is a route: the target, or the cell of the other wave that was touched.
    pub contact: Option<Slot>,
    ended: bool,
}

impl Drop for Flood {
    fn drop(&mut self) {
        SPARE.set(std::mem::take(&mut self.buffers));
    }
}

impl Flood {
    pub fn new(problem: Problem) -> Result<Self> {
        let layout = problem.layout();
        let mut buffers = SPARE.take();
        // Rounded up, so that editing a few walls does not call for a new queue.
        let room = problem.board.free_cells().next_multiple_of(layout.cells() / 16 + 1) + layout.cells() / 32 + 64;
        refit(&mut buffers.marks, layout.slots())?;
        refit(&mut buffers.places, layout.slots())?;
        refit(&mut buffers.queue, room)?;
        mark_free_cells(problem.board.costs(), &mut buffers.marks);

        let ends = [layout.slot(problem.source()), layout.slot(problem.target())];
        let same = ends[0] == ends[1];
        let sides = 1 + u32::from(problem.rules.algorithm == Algorithm::Bidirectional && !same);
        for (side, slot) in (0..sides).zip(ends) {
            buffers.queue[side as usize] = slot;
            buffers.places[slot as usize] = side;
            buffers.marks[slot as usize] &= !(SOURCE_BIT << side);
        }
        let starts = (0..=sides).collect();
        Ok(Self { problem, buffers, starts, sides, expanded: 0, contact: same.then_some(ends[1]), ended: same })
    }

    /// How many turns were taken in whole waves.
    pub fn expanded_in_full(&self) -> u32 {
        self.starts[self.expanded]
    }

    pub fn spread(&mut self, budget: u32) -> Result<bool> {
        match (self.ended, self.problem.directions().len()) {
            (true, _) => Ok(true),
            (_, 4) => self.spread_in::<4>(budget),
            _ => self.spread_in::<6>(budget),
        }
    }

    fn spread_in<const WAYS: usize>(&mut self, budget: u32) -> Result<bool> {
        let offsets = self.problem.layout().offsets_in(self.problem.directions());
        let target = self.problem.layout().slot(self.problem.target());
        let (two_way, mut wave) = (self.sides == 2, self.expanded);
        let (mut head, mut tail) = (self.starts[wave] as usize, self.starts[self.starts.len() - 1] as usize);
        let pause = head.saturating_add(budget as usize);
        while head < pause {
            let (end, new) = (self.starts[wave + 1] as usize, tail);
            let bit = SOURCE_BIT << (wave & usize::from(two_way));
            let needed = tail + (end - head) * WAYS;
            if needed >= self.buffers.queue.len() {
                grow(&mut self.buffers.queue, needed + 1)?;
            }
            tail = expand::<WAYS>(&mut self.buffers, &offsets, head..end, tail, bit);
            head = end;

            let Buffers { marks, queue, .. } = &self.buffers;
            let contact = if two_way {
                queue[new..tail].iter().position(|&slot| marks[slot as usize] & (bit ^ 0b11) == 0)
            } else if marks[target as usize] == UNTOUCHED {
                None
            } else {
                queue[new..tail].iter().position(|&slot| slot == target)
            };
            if contact.is_some() || tail == new {
                self.expanded = wave + usize::from(contact.is_none());
                return self.stop(end, contact.map(|index| new + index), tail, bit).map(|()| true);
            }
            memory::push(&mut self.starts, tail as u32)?;
            wave += 1;
        }
        self.expanded = wave;
        Ok(false)
    }

    /// The loop looks for the target once a wave, so this takes back what it labelled after the contact.
    #[cold]
    fn stop(&mut self, head: usize, contact: Option<usize>, tail: usize, bit: u8) -> Result<()> {
        let Buffers { marks, queue, places } = &mut self.buffers;
        // The target gets a label; a cell of the other wave keeps its own.
        let kept = contact.map_or(tail, |place| place + usize::from(self.sides == 1));
        for &slot in &queue[kept..tail] {
            marks[slot as usize] |= bit;
        }
        for place in head..kept {
            places[queue[place] as usize] = place as u32;
        }
        (self.contact, self.ended) = (contact.map(|place| queue[place]), true);
        memory::push(&mut self.starts, kept as u32)
    }
}

#[cold]
fn grow(queue: &mut Vec<Slot>, len: usize) -> Result<()> {
    memory::reserve_exact(queue, len - queue.len())?;
    queue.resize(len, 0);
    Ok(())
}

/// Sets each mark to `UNTOUCHED` where the cost is not 0, eight cells at a time.
fn mark_free_cells(costs: &[u8], marks: &mut [u8]) {
    const LOW_BITS: u64 = u64::from_ne_bytes([0x7f; 8]);
    let (costs, marks) = (costs.as_chunks::<8>().0, marks.as_chunks_mut::<8>().0);
    for index in 0..costs.len().min(marks.len()) {
        let word = u64::from_ne_bytes(costs[index]);
        let nonzero = ((((word & LOW_BITS) + LOW_BITS) | word) & !LOW_BITS) >> 7;
        marks[index] = (nonzero * u64::from(UNTOUCHED)).to_ne_bytes();
    }
}

/// Expands the cells at `wave` in the queue, and returns the new tail. Every neighbour is written to the queue and
/// the tail moves only past those that count, so there is no branch to mispredict.
#[allow(
    clippy::inline_always,
    reason = "a maze's waves are a few cells long, so a call would cost as much as the work"
)]
#[inline(always)]
fn expand<const WAYS: usize>(
    buffers: &mut Buffers,
    offsets: &Offsets,
    wave: std::ops::Range<usize>,
    mut tail: usize,
    bit: u8,
) -> usize {
    let (marks, queue, places) = (&mut buffers.marks[..], &mut buffers.queue[..], &mut buffers.places[..]);
    let mut head = wave.start;
    while head < wave.end {
        // SAFETY: `head < tail`, and the caller made room for `WAYS` more entries a cell, so both index the queue.
        // Below `tail` it holds only endpoints, which `Search::new` checked, and slots whose mark was not 0: all are cells
        // of the board. `Layout` keeps every neighbour of a cell below `slots()`, the least length of the other two
        // arrays. Debug builds check each index, and the property tests run in them.
        unsafe {
            let slot = *queue.get_unchecked(head);
            *places.get_unchecked_mut(slot as usize) = head as u32;
            let offsets = &offsets[slot as usize % offsets.len()];
            // Unrolled by hand, because the build optimises for size.
            macro_rules! try_ways {
                ($($way:literal)*) => {$(if $way < WAYS {
                    let next = slot.wrapping_add(offsets[$way]);
                    let mark = marks.get_unchecked_mut(next as usize);
                    *queue.get_unchecked_mut(tail) = next;
                    tail += usize::from(*mark & bit != 0);
                    *mark &= !bit;
                })*};
            }
            try_ways!(0 1 2 3 4 5);
        }
        head += 1;
    }
    tail
}
