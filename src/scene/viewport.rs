//! Where the board lies on the canvas: panes, panning, zooming, and which cell is under a point.

use super::shape::Area;
use crate::board::{Board, Cell};
use std::ops::Range;

/// The largest that a cell gets by fitting, and by zooming.
const LARGEST_FITTED: f64 = 150.0;
const LARGEST_ZOOMED: f64 = 160.0;
const CAPTION_HEIGHT: f32 = 24.0;

/// The part of the board that must be in view, in cells: its middle and its size, each as `[x, y]`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Region {
    pub middle: [f64; 2],
    pub size: [f64; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub width: f32,
    pub height: f32,
    /// Device pixels to a CSS pixel.
    pub ratio: f32,
    /// `None` fits the whole board.
    pub region: Option<Region>,
    /// Thumbnails go without.
    pub axes: bool,
}

/// One picture of the board. Comparisons and layers have several, which pan and zoom together.
#[derive(Clone, Debug)]
pub struct Pane {
    /// Where cells show.
    pub area: Area,
    /// The position of the board's top left corner, which may be far outside the area.
    pub origin: [f64; 2],
    /// A cell's side.
    pub size: f32,
    pub ratio: f32,
    pub axis_font: f32,
    pub rows: Range<u32>,
    pub cols: Range<u32>,
}

/// `f64::clamp` formats its bounds when they are crossed, which would add 10 KB to the page.
pub fn within(value: f64, least: f64, most: f64) -> f64 {
    value.max(least).min(most)
}

fn extent(board: &Board) -> [f64; 2] {
    [board.cols().into(), board.rows().into()]
}

fn digits(number: u32) -> f32 {
    (number.max(1).ilog10() + 1) as f32
}

impl Viewport {
    /// Just large enough to show a whole board at a good size for a figure.
    pub fn for_figure(board: &Board, panes: usize, longest_side: f32) -> Self {
        let [cols, rows] = extent(board).map(|cells| cells as f32);
        let size = (longest_side / cols.max(rows)).min(64.0);
        let size = if size > 1.0 { size.floor() } else { size };
        let caption = if panes > 1 { CAPTION_HEIGHT } else { 0.0 };
        let width = ((cols * size).ceil() + 30.0 + 8.0 * digits(board.rows())) * panes as f32;
        Self { width, height: (rows * size).ceil() + 38.0 + caption, ratio: 1.0, region: None, axes: true }
    }

    pub fn panes(&self, board: &Board, count: usize) -> Vec<Pane> {
        let across = (1..=count)
            .max_by_key(|&across| (self.pane(board, None, count, across, 0).size * 1024.0) as u32)
            .unwrap_or(1);
        (0..count).map(|index| self.pane(board, self.region, count, across, index)).collect()
    }

    fn pane(&self, board: &Board, region: Option<Region>, count: usize, across: usize, index: usize) -> Pane {
        let (width, height) = (self.width / across as f32, self.height / count.div_ceil(across) as f32);
        let cells = extent(board);
        let roughly = (width / cells[0] as f32).min(height / cells[1] as f32);
        let axis_font = if self.axes { (within((roughly * 0.1 + 6.0).into(), 10.0, 20.0) as f32).round() } else { 1.5 };
        let left = axis_font * (0.9 + 0.62 * digits(board.rows()));
        let top = axis_font * 2.0 + if count > 1 { CAPTION_HEIGHT } else { 0.0 };
        // On tiny cells, a pin at the edge reaches beyond the board.
        let overhang = if self.axes && roughly < 8.0 { 8.0 } else { 4.0 };
        let margin = if across > 1 { 12.0 } else { overhang };
        let corner = [(index % across) as f32 * width + left, (index / across) as f32 * height + top].map(f64::from);
        let room = [width - left - margin, height - top - overhang].map(|room| f64::from(room.max(1.0)));

        let shown = region.unwrap_or(Region { middle: cells.map(|cells| cells / 2.0), size: cells });
        let largest = if region.is_some() { LARGEST_ZOOMED } else { LARGEST_FITTED };
        let mut size = (room[0] / shown.size[0]).min(room[1] / shown.size[1]).min(largest);
        let snap = |length: f64| (length * f64::from(self.ratio)).floor() / f64::from(self.ratio);
        // Whole device pixels keep cells equal and edges sharp.
        if region.is_none() && size * f64::from(self.ratio) >= 5.0 {
            size = snap(size);
        }
        let axis = |axis: usize| {
            let length = (cells[axis] * size).min(room[axis]);
            let start = snap(corner[axis] + (room[axis] - length) / 2.0);
            let hidden = (shown.middle[axis] * size - length / 2.0).min(cells[axis] * size - length).max(0.0);
            let visible = (hidden / size) as u32..((hidden + length) / size).ceil().min(cells[axis]) as u32;
            (start as f32, length as f32, start - hidden, visible)
        };
        let ((x, width, origin_x, cols), (y, height, origin_y, rows)) = (axis(0), axis(1));
        let area = Area { x, y, width, height };
        Pane { area, origin: [origin_x, origin_y], size: size as f32, ratio: self.ratio, axis_font, rows, cols }
    }

    /// Magnifies by `factor` about the point `at`, then moves the picture by `shift`.
    pub fn transform(&mut self, board: &Board, count: usize, factor: f32, at: [f32; 2], shift: [f32; 2]) {
        let panes = self.panes(board, count);
        let pane = panes.iter().find(|pane| pane.area.contains(at[0], at[1])).unwrap_or(&panes[0]);
        let fitted = Self { region: None, ..*self }.panes(board, count)[0].size;
        let size = f64::from(pane.size * factor).min(LARGEST_ZOOMED);
        if size <= f64::from(fitted) * 1.001 {
            self.region = None;
            return;
        }
        // A one-cell region is shown as large as can be; a huge board then fills the pane, which measures its room.
        let whole = Self { region: Some(Region { middle: [0.0; 2], size: [1.0; 2] }), ..*self }.panes(board, count);
        let (room, area) = ([whole[0].area.width, whole[0].area.height], pane.area);
        let middle = [area.x + area.width / 2.0, area.y + area.height / 2.0];
        let moved = |axis: usize| {
            (f64::from(at[axis]) - pane.origin[axis]) / f64::from(pane.size)
                + f64::from(middle[axis] - at[axis] - shift[axis]) / size
        };
        self.region = Some(Region { middle: [moved(0), moved(1)], size: room.map(|room| f64::from(room) / size) });
    }

    /// Pans just enough to bring a cell into view.
    pub fn reveal(&mut self, board: &Board, count: usize, cell: Cell) {
        let Some(Region { middle, .. }) = &mut self.region.clone() else { return };
        let pane = &self.panes(board, count)[0];
        for (axis, at, visible) in [(0, cell.col, &pane.cols), (1, cell.row, &pane.rows)] {
            let reach = (f64::from(visible.end - visible.start) / 2.0 - 2.5).max(0.0);
            middle[axis] = within(middle[axis], f64::from(at) + 0.5 - reach, f64::from(at) + 0.5 + reach);
        }
        self.region = self.region.map(|region| Region { middle: *middle, ..region });
    }
}

impl Pane {
    /// The `[x, y]` of the cell under a point, which may be off the board.
    pub fn locate(&self, point: [f32; 2]) -> [i64; 2] {
        [0, 1].map(|axis| ((f64::from(point[axis]) - self.origin[axis]) / f64::from(self.size)).floor() as i64)
    }

    /// Where a column's (axis 0) or a row's (axis 1) edge lies, on a device pixel.
    pub fn edge(&self, axis: usize, index: u32) -> f32 {
        ((self.origin[axis] + f64::from(index) * f64::from(self.size)) as f32 * self.ratio + 0.5).floor() / self.ratio
    }

    pub fn square(&self, cell: Cell) -> Area {
        let (x, y) = (self.edge(0, cell.col), self.edge(1, cell.row));
        Area { x, y, width: self.edge(0, cell.col + 1) - x, height: self.edge(1, cell.row + 1) - y }
    }

    #[inline]
    pub fn middle(&self, cell: Cell) -> [f32; 2] {
        let along =
            |axis: usize, index: u32| (self.origin[axis] + (f64::from(index) + 0.5) * f64::from(self.size)) as f32;
        [along(0, cell.col), along(1, cell.row)]
    }

    /// How many moves a cell is from the nearest one in view.
    #[inline]
    pub fn moves_away(&self, cell: Cell) -> u32 {
        let outside = |at: u32, range: &Range<u32>| range.start.saturating_sub(at) + (at + 1).saturating_sub(range.end);
        outside(cell.row, &self.rows) + outside(cell.col, &self.cols)
    }

    pub fn cells_in_view(&self) -> usize {
        self.rows.len() * self.cols.len()
    }

    /// Where a caption is centred.
    pub fn caption(&self) -> [f32; 2] {
        [self.area.x + self.area.width / 2.0, self.area.y - self.axis_font * 2.0 - CAPTION_HEIGHT / 2.0 + 2.0]
    }
}
