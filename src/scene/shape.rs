//! What painters draw. Lengths are CSS pixels.

/// `0xRRGGBBAA`.
pub type Colour = u32;

pub const CLEAR: Colour = 0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn around([x, y]: [f32; 2], radius: f32) -> Self {
        Self { x: x - radius, y: y - radius, width: 2.0 * radius, height: 2.0 * radius }
    }

    pub fn inset(self, by: f32) -> Self {
        Self { x: self.x + by, y: self.y + by, width: self.width - 2.0 * by, height: self.height - 2.0 * by }
    }

    pub fn contains(self, x: f32, y: f32) -> bool {
        (self.x..self.x + self.width).contains(&x) && (self.y..self.y + self.height).contains(&y)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ink {
    pub fill: Colour,
    pub stroke: Colour,
    pub width: f32,
    /// The length of a dash, or 0 for a solid line.
    pub dash: f32,
}

impl Ink {
    pub fn fill(fill: Colour) -> Self {
        Self { fill, ..Self::default() }
    }

    pub fn stroke(stroke: Colour, width: f32) -> Self {
        Self { stroke, width, ..Self::default() }
    }

    pub fn filled(self, fill: Colour) -> Self {
        Self { fill, ..self }
    }

    pub fn dashed(self, dash: f32) -> Self {
        Self { dash, ..self }
    }

    /// The lengths of a dash and of the gap after it, allowing for round caps.
    pub fn dashes(self) -> Option<[f32; 2]> {
        (self.dash > 0.0).then_some([self.dash, self.dash * 0.5 + self.width * 1.2])
    }
}

/// Pixels as indices into a table of colours.
#[derive(Clone, Debug, PartialEq)]
pub struct Bitmap {
    pub area: Area,
    pub cols: usize,
    pub shades: Vec<u8>,
    pub colours: Box<[Colour; 256]>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// With a radius of half its side, a circle.
    Rect {
        area: Area,
        radius: f32,
        ink: Ink,
    },
    Lines {
        lines: Vec<Vec<[f32; 2]>>,
        ink: Ink,
    },
    /// Centred on `at`.
    Text {
        at: [f32; 2],
        size: f32,
        bold: bool,
        colour: Colour,
        text: String,
    },
    Bitmap(Bitmap),
    /// Confines the shapes that follow, until the next clip.
    Clip(Option<Area>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub width: f32,
    pub height: f32,
    pub background: Colour,
    pub font: String,
    pub shapes: Vec<Shape>,
}

/// How far below the middle of a line of digits its baseline lies, as a share of the font size.
pub const BASELINE: f32 = 0.355;

/// `from`, moved a share of the way to `to`.
pub fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    let (from, to) = (from.to_be_bytes(), to.to_be_bytes());
    let channel = |index: usize| (f32::from(from[index]) * (1.0 - share) + f32::from(to[index]) * share + 0.5) as u8;
    Colour::from_be_bytes([channel(0), channel(1), channel(2), channel(3)])
}

/// As CSS writes it, with the alpha only where it is needed.
pub fn css(colour: Colour) -> String {
    let digits = if colour & 0xff == 0xff { 6 } else { 8 };
    let digit = |place: u32| char::from(b"0123456789abcdef"[(colour >> (28 - 4 * place) & 15) as usize]);
    std::iter::once('#').chain((0..digits).map(digit)).collect()
}
