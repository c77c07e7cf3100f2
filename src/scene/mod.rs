//! A board at a step, seen through a viewport, as shapes. A scene holds only what is in view.

mod axes;
mod cells;
mod marks;
mod palette;
mod shape;
mod viewport;
mod wires;

pub use palette::{Look, Palette};
pub use shape::{Area, BASELINE, Bitmap, CLEAR, Colour, Ink, Scene, Shape, css, mix};
pub use viewport::{Pane, Region, Viewport, within};

use crate::board::{Board, Cell, Slot};
use crate::search::{Census, Cursor, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkKind {
    /// Under the pointer or the keyboard.
    Pointed,
    /// Picked up, or chosen and not yet judged.
    Held,
    Hint,
    Right,
    Wrong,
    /// More than one net holds it.
    Shared,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub cell: Cell,
    pub kind: MarkKind,
    /// A number to write in the cell, in place of its label.
    pub number: Option<i64>,
}

impl Mark {
    pub fn new(cell: Cell, kind: MarkKind) -> Self {
        Self { cell, kind, number: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WireKind {
    Route,
    /// A way that is only pointed out.
    Trail,
    /// A student's route, which may jump.
    Answer,
    /// The net with this id.
    Net(u32),
    /// Lies under the net in hand.
    Halo,
    /// The route that a net could not have.
    Refused,
}

#[derive(Clone, Copy, Debug)]
pub struct Wire<'a> {
    pub slots: &'a [Slot],
    pub kind: WireKind,
}

/// What one pane shows.
#[derive(Clone)]
pub struct Figure<'a> {
    pub board: &'a Board,
    pub search: Option<(&'a Run, Cursor)>,
    /// Marks the cells on some shortest route.
    pub census: Option<&'a Census>,
    /// For each slot, how hard nets have fought over it; or empty.
    pub heat: &'a [u8],
    /// A route that a student is tracing, drawn as the run's own would be.
    pub own_route: &'a [Slot],
    pub wires: Vec<Wire<'a>>,
    /// The id of a net that stands out from the others.
    pub focus: Option<u32>,
    pub marks: Vec<Mark>,
    pub layer: u32,
    /// Whether the other layers show through.
    pub overlaid: bool,
    /// Whether to show which cells are live and which is expanding. Exercises hide that.
    pub shows_progress: bool,
    pub caption: String,
}

impl<'a> Figure<'a> {
    pub fn new(board: &'a Board, search: Option<(&'a Run, Cursor)>) -> Self {
        let (wires, marks, caption) = (Vec::new(), Vec::new(), String::new());
        Self {
            board,
            search,
            census: None,
            heat: &[],
            own_route: &[],
            focus: None,
            wires,
            marks,
            layer: 0,
            overlaid: true,
            shows_progress: true,
            caption,
        }
    }

    pub fn add_nets(&mut self, wires: &'a [std::rc::Rc<crate::wiring::Wire>]) {
        for (wire, net) in wires.iter().zip(self.board.nets()) {
            for slots in &wire.branches {
                self.wires.push(Wire { slots, kind: WireKind::Net(net.id) });
            }
        }
    }

    /// One figure for each layer.
    pub fn by_layer(self) -> Vec<Self> {
        let layers = self.board.layers();
        let caption = |layer: u32| if layers > 1 { ["L", &(layer + 1).to_string()].concat() } else { String::new() };
        (0..layers).map(|layer| Self { layer, overlaid: false, caption: caption(layer), ..self.clone() }).collect()
    }
}

/// Draws one figure into one pane.
struct Artist<'a> {
    figure: &'a Figure<'a>,
    pane: &'a Pane,
    look: &'a Look,
    palette: &'a Palette,
    /// How far the last step has come into place, from 0 to 1.
    ease: f32,
    /// The size of labels, if cells are large enough to have them.
    label_size: Option<f32>,
    shapes: &'a mut Vec<Shape>,
}

impl Artist<'_> {
    fn rect(&mut self, area: Area, radius: f32, ink: Ink) {
        self.shapes.push(Shape::Rect { area, radius, ink });
    }

    fn disc(&mut self, at: [f32; 2], radius: f32, ink: Ink) {
        self.rect(Area::around(at, radius), radius, ink);
    }

    fn line(&mut self, points: &[[f32; 2]], ink: Ink) {
        self.shapes.push(Shape::Lines { lines: vec![points.to_vec()], ink });
    }

    fn text(&mut self, at: [f32; 2], size: f32, bold: bool, colour: Colour, text: String) {
        self.shapes.push(Shape::Text { at, size, bold, colour, text });
    }

    fn shows(&self, cell: Cell) -> bool {
        self.pane.moves_away(cell) == 0 && (self.figure.overlaid || cell.layer == self.figure.layer)
    }
}

/// `ease` runs from 0 to 1 as the last step comes into place.
pub fn draw(figures: &[Figure<'_>], viewport: &Viewport, look: &Look, ease: f32) -> Scene {
    let mut shapes = Vec::new();
    for (figure, pane) in figures.iter().zip(&viewport.panes(figures[0].board, figures.len())) {
        let mut artist =
            Artist { figure, pane, look, palette: &look.palette, ease, label_size: None, shapes: &mut shapes };
        if viewport.axes {
            artist.axes();
        }
        if viewport.region.is_some() {
            artist.shapes.push(Shape::Clip(Some(pane.area)));
        }
        artist.cells();
        artist.labels_on_route();
        artist.expansion();
        artist.pins();
        artist.marks();
        if viewport.region.is_some() {
            artist.shapes.push(Shape::Clip(None));
        }
    }
    Scene {
        width: viewport.width,
        height: viewport.height,
        background: look.palette.paper,
        font: look.font.clone(),
        shapes,
    }
}

/// A run at a step, whole, with its layers side by side.
pub fn still(run: &Run, step: u32, look: &Look) -> Scene {
    let board = &run.problem().board;
    let figures = Figure::new(board, Some((run, run.cursor(step)))).by_layer();
    draw(&figures, &Viewport::for_figure(board, figures.len(), 1024.0), look, 1.0)
}
