//! A binary arithmetic coder whose one `bit` call both writes and reads, so that the format is described once.
//!
//! Predicting each cell from its neighbours packs boards tighter than deflate does, and deflate would take a tenth of
//! the page's size budget.

/// The chance that a bit is set, learnt from the bits seen so far.
#[derive(Clone, Copy)]
pub struct Model {
    /// Out of 65,536.
    chance: u16,
    seen: u8,
}

impl Model {
    pub const EVEN: Self = Self { chance: 1 << 15, seen: 0 };

    #[inline]
    fn learn(&mut self, bit: bool) {
        let patience = (u32::from(self.seen) + 2).ilog2();
        self.seen = self.seen.saturating_add(1);
        self.chance =
            if bit { self.chance + (!self.chance >> patience) } else { self.chance - (self.chance >> patience) };
    }
}

pub struct Coder {
    pub reading: bool,
    bytes: Vec<u8>,
    /// When reading: how many bytes have entered `window`.
    taken: usize,
    window: u32,
    low: u32,
    high: u32,
}

impl Coder {
    pub fn writer() -> Self {
        Self { reading: false, bytes: Vec::new(), taken: 0, window: 0, low: 0, high: u32::MAX }
    }

    pub fn reader(bytes: Vec<u8>) -> Self {
        let mut coder = Self { reading: true, bytes, ..Self::writer() };
        for _ in 0..4 {
            coder.take_byte();
        }
        coder
    }

    fn take_byte(&mut self) {
        self.window = self.window << 8 | u32::from(self.bytes.get(self.taken).copied().unwrap_or(0));
        self.taken += 1;
    }

    /// Whether reading has gone past all that was written.
    pub fn overran(&self) -> bool {
        self.taken > self.bytes.len() + 3
    }

    /// Writes `bit` and returns it, or ignores it and returns the bit read.
    #[inline]
    pub fn bit(&mut self, model: &mut Model, bit: bool) -> bool {
        let split = self.low + ((u64::from(self.high - self.low) * u64::from(model.chance)) >> 16) as u32;
        let bit = if self.reading { self.window <= split } else { bit };
        (self.low, self.high) = if bit { (self.low, split) } else { (split + 1, self.high) };
        model.learn(bit);
        while (self.low ^ self.high) >> 24 == 0 {
            if self.reading {
                self.take_byte();
            } else {
                self.bytes.push((self.low >> 24) as u8);
            }
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
        }
        bit
    }

    pub fn flag(&mut self, flag: bool) -> bool {
        self.bit(&mut { Model::EVEN }, flag)
    }

    /// A number below `bound`, in as many bits as the bound needs. What is read may still reach the bound.
    pub fn bounded(&mut self, number: u32, bound: u64) -> u32 {
        let width = u64::BITS - (bound - 1).leading_zeros();
        (0..width).rev().fold(0, |read, place| read << 1 | u32::from(self.flag(number >> place & 1 == 1)))
    }

    /// Any number, short when small: its width in unary, then the bits after its leading one.
    pub fn number(&mut self, number: u32) -> u32 {
        let mut width = 0;
        while width < 32 && self.flag(number >> width != 0) {
            width += 1;
        }
        if width == 0 { 0 } else { 1 << (width - 1) | self.bounded(number, 1 << (width - 1)) }
    }

    pub fn finish(mut self) -> Vec<u8> {
        // The ends differ in their top byte, so that of `high`, followed by zeros, lies between them.
        self.bytes.push((self.high >> 24) as u8);
        self.bytes
    }
}
