//! Painted frames as a looping GIF. Each frame holds only the pixels that changed, in colours of its own.

use crate::{Result, memory, msg};
use std::collections::BinaryHeap;

const UNCHANGED: u8 = 255;
/// Colours are told apart to six bits a channel.
const BINS: usize = 1 << 18;

type Pixel = [u8; 4];

pub struct Animation {
    encoder: gif::Encoder<Vec<u8>>,
    width: usize,
    previous: Vec<Pixel>,
    /// For each bin, how many pixels fall in it, and later its place in the palette. All 0 between frames.
    bins: Vec<u32>,
}

#[inline]
fn bin([red, green, blue, _]: Pixel) -> usize {
    usize::from(red >> 2) << 12 | usize::from(green >> 2) << 6 | usize::from(blue >> 2)
}

impl Animation {
    pub fn new(width: u16, height: u16) -> Result<Self> {
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[]).map_err(|_| msg!("out-of-memory"))?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(|_| msg!("out-of-memory"))?;
        let previous = memory::filled([0; 4], usize::from(width) * usize::from(height))?;
        Ok(Self { encoder, width: width.into(), previous, bins: memory::filled(0, BINS)? })
    }

    /// Adds an opaque RGBA frame that shows for `delay` hundredths of a second.
    pub fn add(&mut self, frame: &[u8], delay: u16) -> Result<()> {
        let pixels = frame.as_chunks::<4>().0;
        let changed =
            |row: &usize| pixels[row * self.width..][..self.width] != self.previous[row * self.width..][..self.width];
        let rows = 0..pixels.len() / self.width;
        let (top, bottom) = (rows.clone().find(changed).unwrap_or(0), rows.rev().find(changed).unwrap_or(0));
        let span = top * self.width..(bottom + 1) * self.width;
        let (pixels, previous) = (&pixels[span.clone()], &mut self.previous[span]);

        let mut seen = Vec::new();
        for (&pixel, _) in pixels.iter().zip(&*previous).filter(|(new, old)| new != old) {
            if self.bins[bin(pixel)] == 0 {
                seen.push(pixel);
            }
            self.bins[bin(pixel)] += 1;
        }
        let mut by_use = BinaryHeap::new();
        for (index, &pixel) in seen.iter().enumerate() {
            by_use.push(u64::from(self.bins[bin(pixel)]) << 32 | index as u64);
        }
        let commonest = std::iter::from_fn(|| by_use.pop()).take(UNCHANGED.into());
        let palette: Vec<Pixel> = commonest.map(|entry| seen[entry as u32 as usize]).collect();
        for &pixel in &seen {
            let error =
                |other: &Pixel| (0..3).map(|channel| u32::from(pixel[channel].abs_diff(other[channel]))).sum::<u32>();
            self.bins[bin(pixel)] = (0..palette.len()).min_by_key(|&place| error(&palette[place])).unwrap_or(0) as u32;
        }
        let indices = pixels
            .iter()
            .zip(&*previous)
            .map(|(new, old)| if new == old { UNCHANGED } else { self.bins[bin(*new)] as u8 });
        let mut colours = vec![0; 3 * 256];
        for (colour, pixel) in colours.chunks_mut(3).zip(&palette) {
            colour.copy_from_slice(&pixel[..3]);
        }
        let frame = gif::Frame {
            delay,
            transparent: Some(UNCHANGED),
            top: top as u16,
            width: self.width as u16,
            height: (bottom + 1 - top) as u16,
            palette: Some(colours),
            buffer: indices.collect(),
            ..gif::Frame::default()
        };
        previous.copy_from_slice(pixels);
        for &pixel in &seen {
            self.bins[bin(pixel)] = 0;
        }
        self.encoder.write_frame(&frame).map_err(|_| msg!("out-of-memory"))
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        self.encoder.into_inner().map_err(|_| msg!("out-of-memory"))
    }
}
