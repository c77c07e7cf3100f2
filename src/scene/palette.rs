//! The board's colours. The page takes those of its legend and queue from here too.

use super::shape::{Colour, css, mix};
use crate::search::shade;

/// Shades that the scene adds to the search's own.
pub const ON_SOME_ROUTE: u8 = 3;
pub const WALL_ON_OTHER_LAYER: u8 = 4;
/// The first of 8 shades for dear cells, and of 8 for cells that nets have fought over.
pub const DEAR: u8 = 8;
pub const HEAT: u8 = 16;
/// The first of the shades that are given to wires too intricate to draw as lines.
pub const WIRES: u8 = 24;

/// A student's route. It shows on walls and on waves in both themes, and labels can be read through it.
pub const HIGHLIGHTER: Colour = 0xa06c_ff80;

#[derive(Clone, Debug, PartialEq)]
pub struct Palette {
    pub paper: Colour,
    pub wall: Colour,
    pub route: Colour,
    pub accent: Colour,
    pub ink: Colour,
    pub muted: Colour,
    pub free: Colour,
    pub outline: Colour,
    pub live: Colour,
    pub live_outline: Colour,
    pub live_ink: Colour,
    pub dear: Colour,
    pub right: Colour,
    pub wrong: Colour,
    /// From near to far. Labels stay legible on the first three; the rest serve cells too small for labels.
    pub wave: [Colour; 5],
    pub target_wave: [Colour; 5],
    pub nets: [Colour; 8],
}

impl Palette {
    pub const LIGHT: Self = Self {
        paper: 0xffff_ffff,
        wall: 0x3940_4eff,
        route: 0xc241_0cff,
        accent: 0x1f5f_c4ff,
        ink: 0x1c23_33ff,
        muted: 0x5d66_76ff,
        free: 0xf6f5_f1ff,
        outline: 0xdfe1_e6ff,
        live: 0xffd8_75ff,
        live_outline: 0x9a67_00ff,
        live_ink: 0x1c23_33ff,
        dear: 0xb08a_5aff,
        right: 0x1580_3dff,
        wrong: 0xc81e_3cff,
        wave: [0xdaf6_f1ff, 0xb0e2_efff, 0x94c6_f5ff, 0x7f9f_f0ff, 0x9585_e6ff],
        target_wave: [0xfbe9_f3ff, 0xefd3_f3ff, 0xd7bf_f5ff, 0xc9a0_eaff, 0xc583_d6ff],
        nets: [0xc241_0cff, 0x1f5f_c4ff, 0x1580_3dff, 0x8b3f_d1ff, 0x0e74_90ff, 0xbe18_5dff, 0x8a6d_00ff, 0x4f46_e5ff],
    };

    pub const DARK: Self = Self {
        paper: 0x1b1f_29ff,
        wall: 0x6670_85ff,
        route: 0xff8a_4cff,
        accent: 0x6ea8_ffff,
        ink: 0xe8eb_f2ff,
        muted: 0x9fa8_b8ff,
        free: 0x1215_1cff,
        outline: 0x2d33_40ff,
        live: 0xffd8_75ff,
        live_outline: 0x9a67_00ff,
        live_ink: 0x1c23_33ff,
        dear: 0x8f6b_3fff,
        right: 0x4ade_80ff,
        wrong: 0xff70_85ff,
        wave: [0x1338_35ff, 0x1548_5cff, 0x2c52_88ff, 0x3a44_a8ff, 0x5d32_a8ff],
        target_wave: [0x3d1f_38ff, 0x4a28_5aff, 0x5238_80ff, 0x6e35_90ff, 0x8c30_88ff],
        nets: [0xff8a_4cff, 0x6ea8_ffff, 0x4ade_80ff, 0xc49b_ffff, 0x3ed3_e8ff, 0xff7e_b6ff, 0xe8cf_4aff, 0xa5b4_fcff],
    };

    /// The colour of every shade. Only `labelled` cells need a ramp that text can be read on.
    pub fn shades(&self, labelled: bool) -> Box<[Colour; 256]> {
        let mut colours = Box::new([self.free; 256]);
        colours[usize::from(shade::WALL)] = self.wall;
        colours[usize::from(shade::LIVE)] = self.live;
        colours[usize::from(ON_SOME_ROUTE)] = mix(self.paper, self.route, 0.35);
        colours[usize::from(WALL_ON_OTHER_LAYER)] = mix(self.free, self.wall, 0.22);
        for level in 0..8 {
            colours[usize::from(DEAR + level)] = mix(self.free, self.dear, 0.16 + 0.085 * f32::from(level));
            colours[usize::from(HEAT + level)] = mix(self.free, self.wrong, 0.18 + 0.06 * f32::from(level));
        }
        for level in 0..shade::LEVELS {
            let along = f32::from(level) / f32::from(shade::LEVELS) * if labelled { 2.0 } else { 4.0 };
            for (first, ramp) in [(shade::NEAR, &self.wave), (shade::NEAR_TARGET, &self.target_wave)] {
                colours[usize::from(first + level)] =
                    mix(ramp[along as usize], ramp[along as usize + 1], along.fract());
            }
        }
        colours
    }

    /// The colours that the panels share with the board, as CSS custom properties.
    pub fn declarations(&self) -> String {
        let named = [
            ("paper", self.paper),
            ("wall", self.wall),
            ("route", self.route),
            ("accent", self.accent),
            ("ink", self.ink),
            ("muted", self.muted),
            ("free", self.free),
            ("outline", self.outline),
            ("live", self.live),
            ("live-outline", self.live_outline),
            ("live-ink", self.live_ink),
            ("right", self.right),
            ("wrong", self.wrong),
            ("wave", self.wave[1]),
            ("highlighter", HIGHLIGHTER),
        ];
        named.map(|(name, colour)| ["--", name, ":", &css(colour), ";"].concat()).concat()
    }

    pub fn net(&self, id: u32) -> Colour {
        self.nets[id.wrapping_sub(1) as usize % self.nets.len()]
    }
}

/// How a scene is dressed.
#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    pub palette: Palette,
    pub font: String,
    /// The number of the first row and column.
    pub base: u32,
}

impl Default for Look {
    fn default() -> Self {
        Self { palette: Palette::LIGHT, font: "Inter, system-ui, sans-serif".into(), base: 1 }
    }
}
