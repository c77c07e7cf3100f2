//! The ground: walls, costs, the wave and its labels. Large cells are shapes; small ones are a bitmap.

use super::palette::{DEAR, HEAT, ON_SOME_ROUTE, WALL_ON_OTHER_LAYER};
use super::{Area, Artist, Bitmap, Cell, Ink, Shape, Slot, mix};
use crate::board::{FREE, WALL};
use crate::search::{Algorithm, Cursor, Lattice, Node, shade};

/// Past this many cells in view, rounded tiles would not be drawn within a frame.
const MOST_TILES: usize = 700;
const MOST_LABELS: usize = 3000;
const SMALLEST_TILE: f32 = 12.0;
const SMALLEST_LABEL: f32 = 7.5;

impl Artist<'_> {
    /// Draws the ground, the wires on it, and the labels over both.
    pub fn cells(&mut self) {
        let pane = self.pane;
        let stride = (1.0 / pane.size).max(1.0);
        let sample = |range: &std::ops::Range<u32>| -> Vec<u32> {
            let count = (range.len() as f32 / stride).ceil().max(1.0) as u64;
            (0..count).map(|index| range.start + ((2 * index + 1) * range.len() as u64 / (2 * count)) as u32).collect()
        };
        let (rows, cols) = (sample(&pane.rows), sample(&pane.cols));
        let mut shades = self.shades(&rows, &cols, stride as u32);
        let nodes = self.nodes_in_view();
        let colours = self.palette.shades(pane.cells_in_view() <= MOST_LABELS);

        let tiled = pane.size >= SMALLEST_TILE && pane.cells_in_view() <= MOST_TILES;
        let ground = (!tiled).then_some(self.shapes.len());
        if tiled {
            for (cell, &shade) in self.cells_in_view().zip(&shades) {
                self.tile(cell, shade, colours[usize::from(shade)]);
            }
        } else {
            let (x, y) = (pane.edge(0, pane.cols.start), pane.edge(1, pane.rows.start));
            let (width, height) =
                ((pane.edge(0, pane.cols.end) - x).max(1.0), (pane.edge(1, pane.rows.end) - y).max(1.0));
            let area = Area { x, y, width, height };
            let shades = if nodes.is_empty() { std::mem::take(&mut shades) } else { shades.clone() };
            self.shapes.push(Shape::Bitmap(Bitmap { area, cols: cols.len(), shades, colours }));
            self.grid_lines(area);
        }
        // Colour alone must not be what tells a live cell, as long as there is room for more.
        for (cell, _) in self.cells_in_view().zip(&shades).filter(|&(_, &shade)| !tiled && shade == shade::LIVE) {
            self.rect(pane.square(cell).inset(1.0), 0.0, Ink::stroke(self.palette.live_outline, 1.0));
        }
        self.wires(ground);
        self.labels(&nodes, &shades);
    }

    fn cells_in_view(&self) -> impl Iterator<Item = Cell> + use<> {
        let (Cell { row, col, layer }, across) = (
            Cell::new(self.pane.rows.start, self.pane.cols.start).on_layer(self.figure.layer),
            self.pane.cols.len() as u32,
        );
        (0..self.pane.cells_in_view() as u32).map(move |index| Cell {
            row: row + index / across,
            col: col + index % across,
            layer,
        })
    }

    fn shades(&self, rows: &[u32], cols: &[u32], stride: u32) -> Vec<u8> {
        let (figure, layout, costs) = (self.figure, self.figure.board.layout(), self.figure.board.costs());
        let lattice = Lattice {
            rows: rows.iter().map(|&row| layout.row_part(row, figure.layer)).collect(),
            cols: cols.iter().map(|&col| layout.col_part(col)).collect(),
        };
        let mut shades = vec![shade::WALL; rows.len() * cols.len()];
        let search = figure.search.map(|(run, cursor)| {
            let record = run.record();
            let front = cursor.born.saturating_sub(cursor.turns);
            // Sampling would miss most of a wave front, so it is drawn as deep as the cells that a pixel covers.
            let deepened = cursor.turns.saturating_sub(front.saturating_mul(2 * (stride - 1)));
            let turns = if cursor.step < run.search_end() { deepened } else { cursor.turns };
            (record, Cursor { turns: if figure.shows_progress { turns } else { cursor.born }, ..cursor })
        });
        let other_layers = figure.overlaid && layout.layers > 1;
        let plain = !figure.board.has_costs() && figure.census.is_none() && figure.heat.is_empty() && !other_layers;
        match search {
            Some((record, cursor)) => record.shades(cursor, &lattice, &mut shades),
            None => lattice.fill(&mut shades, |slot| u8::from(costs[slot as usize] != WALL)),
        }
        for across in 0..if plain { 0 } else { cols.len() } {
            for (down, &row) in rows.iter().enumerate() {
                let (col, shade) = (lattice.cols[across], &mut shades[down * cols.len() + across]);
                let slot = lattice.rows[down] + col;
                if figure.census.is_some_and(|census| census.uses(slot)) {
                    *shade = ON_SOME_ROUTE;
                } else if *shade == shade::FREE {
                    *shade = self.ground_shade(slot, row, col);
                }
            }
        }
        shades
    }

    /// The shade of a cell with no label, in a row and a column's part of its slot.
    fn ground_shade(&self, slot: Slot, row: u32, col: Slot) -> u8 {
        let (layout, cost) = (self.figure.board.layout(), self.figure.board.costs()[slot as usize]);
        let heat_at = |slot: Slot| self.figure.heat.get(slot as usize).copied().unwrap_or(0);
        let (mut heat, mut walled) = (heat_at(slot), false);
        for layer in 0..if self.figure.overlaid { layout.layers } else { 0 } {
            let slot = layout.row_part(row, layer) + col;
            heat = heat.max(heat_at(slot));
            walled |= self.figure.board.costs()[slot as usize] == WALL;
        }
        match (heat, cost) {
            (1.., _) => HEAT + (heat - 1).min(7),
            (_, 2..) => DEAR + (((u32::from(cost) - 1).pow(2)).ilog2() as u8).min(7),
            _ if walled => WALL_ON_OTHER_LAYER,
            _ => shade::FREE,
        }
    }

    /// A cell's tile, less the gap between tiles, and the radius of its corners.
    pub fn tile_of(&self, cell: Cell) -> (Area, f32) {
        let gap = ((self.pane.size * 0.033 * self.pane.ratio).round()).max(1.0) / self.pane.ratio;
        (self.pane.square(cell).inset(if self.pane.size < SMALLEST_TILE { 0.0 } else { gap }), self.pane.size * 0.11)
    }

    /// How far a cell has come into place: short of 1 only while the step that labels it eases in.
    fn arrival(&self, cell: Cell) -> f32 {
        let Some((run, cursor)) = self.figure.search.filter(|_| self.ease < 1.0) else { return 1.0 };
        if run.cell(cursor.born - 1) == cell && run.record().born(cursor.born - 1) == cursor.step {
            self.ease
        } else {
            1.0
        }
    }

    fn tile(&mut self, cell: Cell, shade: u8, colour: u32) {
        let ((area, radius), palette, size) = (self.tile_of(cell), self.palette, self.pane.size);
        let arrival = self.arrival(cell);
        let area = area.inset((1.0 - arrival) * size * 0.2);
        let line = (size * 0.026).max(1.0);
        let ink = match shade {
            shade::FREE => Ink::stroke(palette.outline, 1.0),
            shade::LIVE => Ink::stroke(palette.live_outline, line).dashed(line * 1.8),
            ON_SOME_ROUTE => Ink::stroke(palette.route, line),
            _ => Ink::default(),
        };
        self.rect(area.inset(ink.width / 2.0), radius, ink.filled(mix(palette.free, colour, arrival)));
        let cost = self.figure.board.cost(cell);
        if cost > FREE {
            let (x, y, leg) = (area.x, area.y + area.height, size * 0.4);
            if size >= 30.0 && self.label_size.is_some() {
                let badge =
                    Area { x, y: y - size * 0.28, width: leg * if cost > 9 { 1.3 } else { 1.0 }, height: size * 0.28 };
                self.rect(badge, radius, Ink::fill(mix(palette.paper, palette.dear, 0.6)));
                self.text(
                    [x + badge.width / 2.0, y - size * 0.14],
                    size * 0.21,
                    true,
                    palette.ink,
                    ["×", &cost.to_string()].concat(),
                );
            } else {
                self.line(&[[x, y - leg], [x + leg, y], [x, y]], Ink::fill(palette.dear));
            }
        }
    }

    fn grid_lines(&mut self, area: Area) {
        let pane = self.pane;
        if pane.size >= 6.0 {
            let (width, colour) = (1.0 / pane.ratio, self.palette.paper & !0xff | 0x90);
            for col in pane.cols.clone() {
                self.rect(Area { x: pane.edge(0, col), width, ..area }, 0.0, Ink::fill(colour));
            }
            for row in pane.rows.clone() {
                self.rect(Area { y: pane.edge(1, row), height: width, ..area }, 0.0, Ink::fill(colour));
            }
        }
        self.rect(area.inset(-0.5), 0.0, Ink::stroke(self.palette.outline, 1.0));
    }

    /// The node on each cell in view, and with them the size of labels; nothing if labels would be too small.
    fn nodes_in_view(&mut self) -> Vec<Option<Node>> {
        let size = self.pane.size;
        let font = size * 0.28 + 4.5;
        if font < SMALLEST_LABEL + 1.0
            || self.pane.axis_font < SMALLEST_LABEL
            || self.pane.cells_in_view() > MOST_LABELS
        {
            return Vec::new();
        }
        let Some((run, cursor)) = self.figure.search else {
            self.label_size = Some(font);
            return Vec::new();
        };
        let nodes: Vec<Option<Node>> = self.cells_in_view().map(|cell| run.node_at(cell, cursor)).collect();
        // Sized for the end of the run, so that labels do not shrink as it plays.
        let largest = nodes.iter().flatten().chain([&(run.record().nodes() - 1)]).map(|&node| run.shown(node)).max();
        let font = font.min(size * 1.3 / (largest.unwrap_or(0).max(1).ilog10() + 1) as f32);
        self.label_size = (font >= SMALLEST_LABEL).then_some(font);
        nodes
    }

    fn labels(&mut self, nodes: &[Option<Node>], shades: &[u8]) {
        let (Some(font), Some((run, _))) = (self.label_size, self.figure.search) else { return };
        let size = self.pane.size;
        let sums = run.algorithm() == Algorithm::AStar && size >= 40.0;
        // The route would strike a sum out.
        let crossed = if sums { self.route_in_view() } else { Vec::new() };
        for ((cell, &node), &shade) in self.cells_in_view().zip(nodes).zip(shades) {
            let Some(node) = node else { continue };
            let colour = if shade == shade::LIVE { self.palette.live_ink } else { self.palette.ink };
            let ([x, y], label) = (self.pane.middle(cell), run.shown(node));
            if self.has_pin(cell) {
                let text = label.to_string();
                if size >= 28.0 {
                    let small = (font * 0.55).max(8.0).min(size * 0.6 / text.len() as f32);
                    self.text(
                        [x + size * 0.43 - small * 0.33 * text.len() as f32, y - size * 0.33],
                        small,
                        true,
                        colour,
                        text,
                    );
                }
                continue;
            }
            self.text([x, y], font * self.arrival(cell), true, colour, label.to_string());
            if sums && !crossed.iter().any(|(_, other)| (other.row, other.col) == (cell.row, cell.col)) {
                let left = run.estimate(node);
                let sum = ["+", &left.to_string(), "=", &(label + left).to_string()].concat();
                self.text([x, y - size * 0.32], (size * 0.19).min(size * 1.4 / sum.len() as f32), false, colour, sum);
            }
        }
    }
}
