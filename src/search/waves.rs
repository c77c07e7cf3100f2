//! A flood read as a record. Labels, parents and steps all follow from a cell's place in the queue.

use super::flood::Flood;
use super::record::{Counts, Cursor, Lattice, Node, Record, Step, Turn, shade};
use super::{LabelCode, Problem};
use crate::board::{Direction, Slot, WALL};
use crate::{Result, memory};
use std::cell::OnceCell;

/// Places in the queue are grouped into at most this many bands, each with one shade.
const BANDS: usize = 2048;

/// A sample is a cell's node, with this bit if it is the target's wave's, or one of two numbers that no node reaches.
const FROM_TARGET: u32 = 1 << 31;
const ON_WALL: u32 = FROM_TARGET - 1;
const NEVER_LABELLED: u32 = FROM_TARGET - 2;

pub struct Waves {
    flood: Flood,
    band_levels: OnceCell<Vec<u8>>,
}

impl Waves {
    pub fn new(problem: Problem) -> Result<Self> {
        Ok(Self { flood: Flood::new(problem)?, band_levels: OnceCell::new() })
    }

    fn steps_a_turn(&self) -> u32 {
        self.problem().directions().len() as u32 + 1
    }

    fn wave_of(&self, node: Node) -> usize {
        self.flood.starts.partition_point(|&start| start <= node) - 1
    }

    #[inline]
    fn place(&self, slot: Slot) -> Option<Node> {
        let (Flood { buffers, sides, .. }, slot) = (&self.flood, slot as usize);
        let labelled = buffers.marks[0][slot] & buffers.marks[*sides as usize - 1][slot] == 0;
        (labelled && self.problem().board.costs()[slot] != WALL).then(|| buffers.places[slot])
    }

    /// The first node of a wave to try `slot`, and the step at which it does.
    fn first_try(&self, wave: usize, slot: Slot) -> (Node, Step) {
        let (layout, directions) = (self.problem().layout(), self.problem().directions());
        let in_wave = self.flood.starts[wave]..self.flood.starts[wave + 1];
        let neighbours = directions.iter().filter_map(|&direction| self.place(layout.neighbour(slot, direction)));
        let node = neighbours.filter(|node| in_wave.contains(node)).min().unwrap_or(0);
        let way = directions.iter().position(|&direction| layout.neighbour(self.slot(node), direction) == slot);
        (node, self.turn(node).start + 1 + way.unwrap_or(0) as u32)
    }

    /// The try that ended the search, if it found a route that has a move.
    fn last_try(&self) -> Option<(Node, Step)> {
        let wave = self.flood.starts.len().checked_sub(self.flood.sides as usize + 2)?;
        Some(self.first_try(wave, self.flood.contact?))
    }

    /// The live nodes are a slice of the queue. A lone wave's target is labelled, but never joins it.
    fn live_range(&self, cursor: Cursor) -> std::ops::Range<Node> {
        let target_labelled = self.flood.sides == 1 && self.flood.contact.is_some() && cursor.born == self.nodes();
        cursor.turns..cursor.born - u32::from(target_labelled)
    }

    fn sample(&self, lattice: &Lattice, samples: &mut Vec<u32>) {
        let Flood { buffers, sides, problem, .. } = &self.flood;
        let (marks, others) = (&buffers.marks[0][..], &buffers.marks[*sides as usize - 1][..]);
        let (costs, places) = (problem.board.costs(), &buffers.places[..]);
        samples.resize(lattice.rows.len() * lattice.cols.len(), 0);
        lattice.fill(samples, |slot| {
            let (slot, mark) = (slot as usize, marks[slot as usize]);
            let node = places[slot] | (u32::from(mark != 0) * FROM_TARGET);
            let node = std::hint::select_unpredictable(mark & others[slot] == 0, node, NEVER_LABELLED);
            std::hint::select_unpredictable(costs[slot] == WALL, ON_WALL, node)
        });
    }

    fn band_shift(&self) -> u32 {
        (self.nodes() as usize).div_ceil(BANDS).next_power_of_two().ilog2()
    }
}

impl Record for Waves {
    fn work(&mut self, budget: u32) -> Result<bool> {
        self.flood.spread(budget)
    }

    fn problem(&self) -> &Problem {
        &self.flood.problem
    }

    fn nodes(&self) -> u32 {
        self.flood.starts[self.flood.starts.len() - 1]
    }

    fn turns(&self) -> u32 {
        self.last_try().map_or(self.flood.expanded_in_full(), |(node, _)| node + 1)
    }

    fn turn(&self, index: u32) -> Turn {
        Turn { node: index, start: 1 + index * self.steps_a_turn(), first_try: 0 }
    }

    fn last_step(&self) -> Step {
        self.last_try().map_or(self.flood.expanded_in_full() * self.steps_a_turn(), |(_, step)| step)
    }

    fn waves(&self) -> u32 {
        self.flood.starts.len() as u32 - 1 - self.flood.sides
    }

    fn wave_end(&self, index: u32) -> Step {
        self.flood.starts[index as usize + 1] * self.steps_a_turn()
    }

    fn route(&self) -> Result<(Vec<Slot>, usize)> {
        let Some(contact) = self.flood.contact.and_then(|slot| self.place(slot)) else { return Ok((Vec::new(), 0)) };
        let (source_side, target_side) = match self.last_try().filter(|_| self.flood.sides == 2) {
            None => (contact, None),
            Some((node, _)) if self.wave_of(node).is_multiple_of(2) => (node, Some(contact)),
            Some((node, _)) => (contact, Some(node)),
        };
        let mut route = self.way_back(source_side)?;
        route.reverse();
        let meeting = route.len() - 1;
        if let Some(node) = target_side {
            let rest = self.way_back(node)?;
            memory::reserve_exact(&mut route, rest.len())?;
            route.extend(rest);
        }
        Ok((route, meeting))
    }

    fn slot(&self, node: Node) -> Slot {
        self.flood.buffers.queue[node as usize].slot()
    }

    fn label(&self, node: Node) -> u32 {
        self.wave_of(node) as u32 / self.flood.sides
    }

    fn parent(&self, node: Node) -> Option<Node> {
        Some(self.first_try(self.wave_of(node).checked_sub(self.flood.sides as usize)?, self.slot(node)).0)
    }

    fn child(&self, node: Node, direction: Direction) -> Option<Node> {
        self.place(self.problem().layout().neighbour(self.slot(node), direction))
            .filter(|&child| self.parent(child) == Some(node))
    }

    fn route_node(&self, _: usize, slot: Slot) -> Node {
        self.flood.buffers.places[slot as usize]
    }

    fn born(&self, node: Node) -> Step {
        self.wave_of(node)
            .checked_sub(self.flood.sides as usize)
            .map_or(0, |wave| self.first_try(wave, self.slot(node)).1)
    }

    fn is_live(&self, node: Node, cursor: Cursor) -> bool {
        self.live_range(cursor).contains(&node)
    }

    fn first_turn(&self, node: Node) -> Option<u32> {
        (node < self.turns()).then_some(node)
    }

    fn node_at(&self, slot: Slot, born: u32) -> Option<Node> {
        self.place(slot).filter(|&node| node < born)
    }

    /// Goes by labels, not by parents: to the first neighbour, in order, that shows the label of the wave before.
    fn way_back(&self, node: Node) -> Result<Vec<Slot>> {
        let Flood { problem, buffers, starts, sides, .. } = &self.flood;
        let (rules, ways) = (&problem.rules, problem.directions().len());
        let offsets = problem.layout().offsets_in(problem.directions());
        let (mut slot, mut wave, mut label) = (self.slot(node), self.wave_of(node), self.label(node));
        let (costs, starts, coded) = (problem.board.costs(), &starts[..], rules.label_code() != LabelCode::Full);
        // Slices of one length share one bounds check.
        let (marks, places) = (&buffers.marks[wave % *sides as usize][..costs.len()], &buffers.places[..costs.len()]);
        let mut way = memory::filled(slot, label as usize + 1)?;
        for entry in &mut way[1..] {
            // Neighbours on a grid are one wave earlier or one wave later, and their places tell which.
            let (earlier, wave_start) = (label - 1, starts[wave]);
            let later_matches = coded && rules.shown(label + 1) == rules.shown(earlier);
            let from = slot;
            for offset in &offsets[from as usize % offsets.len()][..ways] {
                slot = from.wrapping_add(*offset);
                let next = slot as usize;
                if costs[next] != WALL && (places[next] < wave_start || later_matches) && marks[next] == 0 {
                    break;
                }
            }
            (*entry, wave, label) = (slot, wave - *sides as usize, earlier);
        }
        Ok(way)
    }

    fn live(&self, cursor: Cursor, limit: usize) -> (Vec<Node>, Counts) {
        let live = self.live_range(cursor);
        let counts = Counts { labelled: cursor.born, expanded: cursor.turns, live: live.len() as u32 };
        (live.take(limit).collect(), counts)
    }

    fn most_live(&self) -> u32 {
        let (layout, directions) = (self.problem().layout(), self.problem().directions());
        let joined = self.live_range(Cursor { step: 0, born: self.nodes(), turns: 0 }).end;
        let (mut tail, mut most) = (self.flood.sides.min(joined), self.flood.sides.min(joined));
        for node in 0..self.turns() {
            for &direction in directions {
                tail += u32::from(tail < joined && self.slot(tail) == layout.neighbour(self.slot(node), direction));
            }
            most = most.max(tail - node - 1);
        }
        most
    }

    fn shades(&self, cursor: Cursor, lattice: &Lattice, shades: &mut [u8]) {
        let shift = self.band_shift();
        let levels = self.band_levels.get_or_init(|| {
            let (last, largest) = (self.nodes() - 1, self.label(self.nodes() - 1));
            (0..BANDS as u32).map(|band| shade::level(self.label((band << shift).min(last)), largest)).collect()
        });
        let (live, levels) = (self.live_range(cursor), &levels[..BANDS]);
        let (last_lattice, samples) = &mut *self.flood.buffers.sampled.borrow_mut();
        if last_lattice != lattice {
            last_lattice.clone_from(lattice);
            self.sample(lattice, samples);
        }
        // Chosen by table, not by branches: on a random board every branch would be a coin toss.
        for index in 0..samples.len().min(shades.len()) {
            let (sample, node) = (samples[index], samples[index] & !FROM_TARGET);
            let side = u8::from(sample & FROM_TARGET != 0) * shade::LEVELS;
            let finished = shade::NEAR + side + levels[(node >> shift) as usize % BANDS];
            let is_live = node.wrapping_sub(live.start) < live.end.saturating_sub(live.start);
            let choice = u32::from(node != ON_WALL) + u32::from(node < cursor.born) + u32::from(is_live);
            shades[index] =
                (u32::from_le_bytes([shade::WALL, shade::FREE, finished, shade::LIVE]) >> (choice * 8)) as u8;
        }
    }
}
