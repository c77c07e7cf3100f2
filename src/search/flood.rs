//! The flood loop behind Lee's wave and the two-way wave: a first-in, first-out queue that is never shortened.
//!
//! Ties go to the cell that was labelled first. Two waves take turns a whole wave at a time, the source's first, and
//! that is what makes their first contact a shortest route; taking turns cell by cell does not.

use super::entry::{Entry, Tries};
use super::{Algorithm, Lattice, Problem};
use crate::board::{Board, Slot};
use crate::{Result, memory};
use std::cell::RefCell;

/// The mark of a free cell that a wave has yet to label; walls and labelled cells have 0. Adding a mark to the tail
/// keeps just the entries that count.
const OPEN: u8 = 1;

const WAVES_AT_ONCE: usize = 2048;

#[derive(Default)]
pub struct Buffers {
    /// For each wave, a mark for each slot.
    pub marks: [Vec<u8>; 2],
    /// Every labelled slot, in order. A node is a place in this queue.
    pub queue: Vec<Entry>,
    /// Each labelled slot's place in the queue. Other entries are stale, so it never needs clearing.
    pub places: Vec<u32>,
    /// The cells last drawn. Fetching them from a large board takes most of a frame, and seeking needs the same again.
    pub sampled: RefCell<(Lattice, Vec<u32>)>,
    tries: Option<Box<Tries>>,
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
        refit(&mut buffers.places, layout.slots())?;
        refit(&mut buffers.queue, room)?;
        buffers.sampled.get_mut().0 = Lattice::default();

        let ends = [layout.slot(problem.source()), layout.slot(problem.target())];
        let same = ends[0] == ends[1];
        let sides = 1 + u32::from(problem.rules.algorithm == Algorithm::Bidirectional && !same);
        for (side, slot) in (0..sides).zip(ends) {
            let marks = &mut buffers.marks[side as usize];
            refit(marks, layout.slots())?;
            mark_free_cells(&problem.board, marks);
            marks[slot as usize] = 0;
            buffers.queue[side as usize] = Entry::source(slot);
            buffers.places[slot as usize] = side;
        }
        let starts = (0..=sides).collect();
        buffers.tries = Some(Tries::reusing(buffers.tries.take(), &problem));
        Ok(Self { problem, buffers, starts, sides, expanded: 0, contact: same.then_some(ends[1]), ended: same })
    }

    /// How many turns were taken in whole waves.
    pub fn expanded_in_full(&self) -> u32 {
        self.starts[self.expanded]
    }

    pub fn spread(&mut self, budget: u32) -> Result<bool> {
        let pause = self.starts[self.expanded].saturating_add(budget) as usize;
        let is_clear = self.problem.board.walls() * 50 <= self.problem.layout().cells();
        while !self.ended && (self.starts[self.expanded] as usize) < pause {
            match (self.problem.directions().len(), self.sides) {
                (4, 1) if is_clear => self.spread_in::<4, true, true>(pause),
                (4, 1) => self.spread_in::<4, true, false>(pause),
                (4, _) => self.spread_in::<4, false, false>(pause),
                _ => self.spread_in::<6, false, false>(pause),
            }?;
        }
        Ok(self.ended)
    }

    /// Expands whole waves until the head passes `pause`, the search ends, or an array has to grow.
    #[inline(never)]
    fn spread_in<const WAYS: usize, const ONE_SIDE: bool, const CLEAR: bool>(&mut self, pause: usize) -> Result<()> {
        let target = self.problem.layout().slot(self.problem.target()) as usize;
        let (sides, mut wave) = (if ONE_SIDE { 1 } else { self.sides as usize }, self.expanded);
        // The list of waves is written in place, since a maze has a wave for every few cells.
        let at_once = (self.buffers.queue.len() / 16).min(WAVES_AT_ONCE);
        memory::extend(&mut self.starts, at_once)?;
        let starts = &mut self.starts[..];
        let Buffers { marks: [source_marks, target_marks], queue, places, tries: Some(tries), .. } = &mut self.buffers
        else {
            unreachable!("`new` made the tries");
        };
        let (queue, places, tries) = (&mut queue[..], &mut places[..], &**tries);
        let (mut marks, mut others) = (&mut source_marks[..], &mut target_marks[..]);
        if wave % sides == 1 {
            std::mem::swap(&mut marks, &mut others);
        }
        let (mut head, mut tail) = (starts[wave] as usize, starts[wave + sides] as usize);
        let (last_wave, mut shortfall, mut ending) = (wave + at_once, 0, None);
        while head < pause && wave < last_wave {
            let (end, new) = (if ONE_SIDE { tail } else { starts[wave + 1] as usize }, tail);
            if tail + (end - head) * WAYS >= queue.len() {
                shortfall = (end - head) * WAYS;
                break;
            }
            // A source came from nowhere, so the try that its entry leaves out is made here.
            if wave < sides {
                queue[tail] = queue[head].first_try(&self.problem);
                tail += usize::from(std::mem::take(&mut marks[queue[tail].slot() as usize]) != 0);
            }
            tail = expand::<WAYS, CLEAR>(marks, queue, places, tries, head..end, tail);
            head = end;
            // One wave looks for the target once it is complete; two look through each new wave for the other's cells.
            let mut contact = if sides == 1 && marks[target] != 0 { tail } else { new };
            while contact < tail
                && if sides == 1 {
                    queue[contact].slot() as usize != target
                } else {
                    others[queue[contact].slot() as usize] != 0
                }
            {
                contact += 1;
            }
            if contact < tail || tail == new {
                ending = Some((contact < tail).then_some(contact));
                break;
            }
            wave += 1;
            starts[wave + sides] = tail as u32;
            if sides == 2 {
                std::mem::swap(&mut marks, &mut others);
            }
        }
        self.expanded = wave;
        self.starts.truncate(wave + sides + 1);
        ending.map_or(Ok(()), |contact| self.stop(head, contact, tail))?;
        memory::reserve_exact(&mut self.buffers.queue, shortfall)?;
        memory::extend(&mut self.buffers.queue, shortfall)
    }

    /// The loop finishes a wave before it looks for a contact, so this takes back what it labelled after one.
    #[cold]
    fn stop(&mut self, head: usize, contact: Option<usize>, tail: usize) -> Result<()> {
        let Buffers { marks, queue, places, .. } = &mut self.buffers;
        // The target gets a label; a cell of the other wave keeps its own.
        let kept = contact.map_or(tail, |place| place + usize::from(self.sides == 1));
        for entry in &queue[kept..tail] {
            marks[self.expanded % self.sides as usize][entry.slot() as usize] = OPEN;
        }
        for place in head..kept {
            places[queue[place].slot() as usize] = place as u32;
        }
        self.expanded += usize::from(contact.is_none());
        (self.contact, self.ended) = (contact.map(|place| queue[place].slot()), true);
        memory::push(&mut self.starts, kept as u32)
    }
}

/// Sets each mark to `OPEN` where the cost is not 0: by copying if every cost is 0 or 1, or else eight at a time.
fn mark_free_cells(board: &Board, marks: &mut [u8]) {
    const LOW_BITS: u64 = u64::from_ne_bytes([0x7f; 8]);
    let costs = board.costs();
    if !board.has_costs() {
        return marks[..costs.len()].copy_from_slice(costs);
    }
    let (costs, marks) = (costs.as_chunks::<8>().0, marks.as_chunks_mut::<8>().0);
    for index in 0..costs.len().min(marks.len()) {
        let word = u64::from_ne_bytes(costs[index]);
        let nonzero = ((((word & LOW_BITS) + LOW_BITS) | word) & !LOW_BITS) >> 7;
        marks[index] = nonzero.to_ne_bytes();
    }
}

/// Expands the cells at `wave` in the queue, and returns the new tail. Every neighbour is written to the queue and
/// the tail moves only past those that count, so there is no branch to mispredict. On a board that is nearly `CLEAR`
/// of walls, a branch is predicted well and costs less than the writes.
#[inline(always)]
fn expand<const WAYS: usize, const CLEAR: bool>(
    marks: &mut [u8],
    queue: &mut [Entry],
    places: &mut [u32],
    tries: &Tries,
    wave: std::ops::Range<usize>,
    tail: usize,
) -> usize {
    debug_assert!(wave.end <= tail && tail + wave.len() * (WAYS - 1) < queue.len());
    // SAFETY: the wave lies below `tail`, and the caller made room for an entry for each try of each of its cells, so
    // `front` and `back` stay in the queue, since a mark is 0 or 1. Below `back` the
    // queue holds only endpoints, which `Search::new` checked, and slots whose mark was not 0: all are cells of the
    // board. `Layout` keeps every neighbour of a cell below `slots()`, the least length of the other two arrays. Debug
    // builds check those indices, and the property tests run in them.
    unsafe {
        let front = queue.as_mut_ptr();
        let (mut head, mut back) = (wave.start, front.add(tail));
        // Unrolled by hand, because the build optimises for size.
        macro_rules! take_next {
            ($($way:literal)*) => {
                let entry = *front.add(head);
                *places.get_unchecked_mut(entry.slot() as usize) = head as u32;
                let moves = tries.of(entry);
                $(if $way < WAYS - 1 {
                    let next = entry.after(moves[$way]);
                    let mark = marks.get_unchecked_mut(next.slot() as usize);
                    if !CLEAR {
                        *back = next;
                        back = back.add(std::mem::take(mark).into());
                    } else if *mark != 0 {
                        (*mark, *back, back) = (0, next, back.add(1));
                    }
                })*
                head += 1;
            };
        }
        // An engine checks for interrupts on each turn of a loop, so eight cells share one.
        while WAYS == 4 && head + 8 <= wave.end {
            take_next!(0 1 2);
            take_next!(0 1 2);
            take_next!(0 1 2);
            take_next!(0 1 2);
            take_next!(0 1 2);
            take_next!(0 1 2);
            take_next!(0 1 2);
            take_next!(0 1 2);
        }
        while head < wave.end {
            take_next!(0 1 2 3 4);
        }
        back.offset_from_unsigned(front)
    }
}
