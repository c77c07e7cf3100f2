//! All the shortest routes at once: how many there are, and which cells they use.

use super::record::Node;
use super::{Algorithm, Run};
use crate::{Result, memory};

/// `mantissa × 2^exponent`. An open 4096×4096 board has about 10^2463 shortest routes, far past any float.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RouteCount {
    mantissa: u64,
    exponent: u32,
}

impl RouteCount {
    #[inline]
    fn add(&mut self, other: Self) {
        let exponent = self.exponent.max(other.exponent);
        let aligned = |count: Self| count.mantissa.checked_shr(exponent - count.exponent).unwrap_or(0);
        let sum = aligned(*self) + aligned(other);
        let carry = (sum >> 62) as u32;
        *self = Self { mantissa: sum >> carry, exponent: exponent + carry };
    }

    /// The count, if it is at most 2^53.
    pub fn exact(self) -> Option<u64> {
        (self.exponent == 0 && self.mantissa <= 1 << 53).then_some(self.mantissa)
    }

    /// The first three digits, rounded, and the power of ten of the first.
    pub fn approximate(self) -> (u32, u32) {
        let (mut value, mut power) = (self.mantissa as f64, 2);
        for doublings_left in (0..=self.exponent).rev() {
            while value >= if doublings_left == 0 { 999.5 } else { 1000.0 } {
                (value, power) = (value / 10.0, power + 1);
            }
            value *= if doublings_left == 0 { 1.0 } else { 2.0 };
        }
        ((value + 0.5) as u32, power)
    }
}

/// Counts the routes from each cell to the target, a wave at a time from the last, in as many sittings as needed.
pub struct Census {
    /// A run of Lee's wave that found a route.
    run: std::rc::Rc<Run>,
    /// One bit a slot: whether a shortest route passes through it.
    used: Vec<u8>,
    /// The counts of the wave in hand, and the node that it starts with.
    counts: Vec<RouteCount>,
    first: Node,
    wave: u32,
}

impl Census {
    /// There is a census only of a run of Lee's wave that found a route.
    pub fn new(run: std::rc::Rc<Run>) -> Result<Option<Self>> {
        let Some(wave) = run.length().filter(|_| run.algorithm() == Algorithm::Lee) else { return Ok(None) };
        let used = memory::filled(0, run.problem().layout().slots() / 8)?;
        let (first, counts) = (run.record.nodes() - 1, vec![RouteCount { mantissa: 1, exponent: 0 }]);
        Ok(Some(Self { run, used, counts, first, wave }))
    }

    /// Counts on through about `budget` cells, and says whether it has finished.
    pub fn work(&mut self, budget: u32) -> Result<bool> {
        let (record, problem) = (self.run.record(), self.run.problem());
        let steps_a_turn = problem.directions().len() as u32 + 1;
        let wave_start = |wave: u32| wave.checked_sub(1).map_or(0, |before| record.wave_end(before) / steps_a_turn);
        let pause = self.first.saturating_sub(budget);
        let mut earlier = Vec::new();
        while !self.counts.is_empty() && self.first >= pause {
            let (start, end) = (wave_start(self.wave.saturating_sub(1)), wave_start(self.wave));
            earlier.clear();
            memory::reserve(&mut earlier, (end - start) as usize)?;
            earlier.resize((end - start) as usize, RouteCount::default());
            for (node, &count) in (self.first..).zip(&self.counts).filter(|(_, count)| count.mantissa > 0) {
                let slot = record.slot(node);
                self.used[slot as usize / 8] |= 1 << (slot % 8);
                for &direction in problem.directions() {
                    if let Some(before) = record.node_at(problem.layout().neighbour(slot, direction), end) {
                        earlier[(before - start) as usize].add(count);
                    }
                }
            }
            if self.wave == 0 {
                return Ok(true);
            }
            std::mem::swap(&mut self.counts, &mut earlier);
            (self.first, self.wave) = (start, self.wave - 1);
        }
        Ok(false)
    }

    /// The share of the work that is done.
    pub fn progress(&self) -> f32 {
        1.0 - self.first as f32 / self.run.record.nodes() as f32
    }

    /// Meaningful once [`Self::work`] has finished.
    pub fn count(&self) -> RouteCount {
        self.counts[0]
    }

    pub fn uses(&self, slot: u32) -> bool {
        self.used[slot as usize / 8] >> (slot % 8) & 1 == 1
    }
}
