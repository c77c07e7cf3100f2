//! Routes and nets: lines where there are few enough corners, and otherwise pixels of the bitmap.

use super::palette::{HIGHLIGHTER, WIRES};
use super::{Artist, Bitmap, Cell, Colour, Ink, Shape, Slot, Wire, WireKind, mix};
use crate::search::{Event, shade};

/// Past this many corners in view, lines would not be drawn within a frame.
const MOST_CORNERS: usize = 2500;

/// The part of a wire that is in view, by layer.
#[derive(Default)]
struct Tracing {
    lines: [Vec<Vec<[f32; 2]>>; 4],
    vias: Vec<[f32; 2]>,
    corners: usize,
}

impl<'a> Artist<'a> {
    /// The part of the route that has been traced.
    fn route(&self) -> &'a [Slot] {
        let traced = self.figure.search.map(|(run, cursor)| &run.route_slots()[run.traced(cursor.step)]);
        traced.filter(|slots| !slots.is_empty()).unwrap_or(self.figure.own_route)
    }

    /// `ground` is the place of the bitmap among the shapes, if there is one.
    pub fn wires(&mut self, ground: Option<usize>) {
        let route = self.figure.search.map(|_| Wire { slots: self.route(), kind: WireKind::Route });
        let wires = route.iter().chain(&self.figure.wires);
        let mut tracings: Vec<(WireKind, Tracing)> = wires.map(|wire| (wire.kind, self.trace(wire))).collect();
        if let (Some(_), Some((_, tracing))) = (route, tracings.first_mut()) {
            self.ease_route(tracing);
        }
        let intricate = tracings.iter().map(|(_, tracing)| tracing.corners).sum::<usize>() > MOST_CORNERS;
        let (figure, size) = (self.figure, self.pane.size);
        // The layer in hand is drawn last, on top.
        for layer in
            (0..figure.board.layers()).filter(|&layer| figure.overlaid && layer != figure.layer).chain([figure.layer])
        {
            for (kind, tracing) in &mut tracings {
                let (lines, ink) = (std::mem::take(&mut tracing.lines[layer as usize]), self.ink(*kind, layer));
                let as_pixels = tracing.corners > MOST_CORNERS
                    || (intricate && matches!(*kind, WireKind::Net(id) if figure.focus != Some(id)));
                match ground.filter(|_| as_pixels).map(|place| &mut self.shapes[place]) {
                    _ if lines.is_empty() => {}
                    Some(Shape::Bitmap(bitmap)) => plot(bitmap, &lines, ink.stroke),
                    _ => self.shapes.push(Shape::Lines { lines, ink }),
                }
            }
        }
        for (kind, tracing) in
            tracings.iter().filter(|(kind, _)| size >= 4.0 && !matches!(kind, WireKind::Halo | WireKind::Refused))
        {
            let ink =
                Ink::stroke(self.ink(*kind, figure.layer).stroke, (size * 0.1).max(1.0)).filled(self.palette.paper);
            for &via in &tracing.vias {
                self.rect(super::Area::around(via, size * 0.3), size * 0.06, ink);
            }
        }
    }

    fn ink(&self, kind: WireKind, layer: u32) -> Ink {
        let (palette, size) = (self.palette, self.pane.size);
        let ink = match kind {
            WireKind::Route if self.figure.board.needs_wiring() && self.label_size.is_none() => {
                Ink::stroke(palette.route, (size * 0.3).max(2.5))
            }
            WireKind::Route => Ink::stroke(palette.route, (size * 0.17).max((self.pane.area.width / 150.0).min(2.5))),
            WireKind::Trail => Ink::stroke(palette.accent & !0xff | 0x70, (size * 0.13).max(2.0)),
            WireKind::Answer if self.label_size.is_some() => Ink::stroke(HIGHLIGHTER, size * 0.55),
            WireKind::Answer => Ink::stroke(palette.accent, (size * 0.3).max(2.5)),
            WireKind::Halo => return Ink::stroke(palette.live & !0xff | 0xa0, (size * 0.75).max(5.0)),
            WireKind::Refused => {
                return Ink::stroke(palette.wrong, (size * 0.08).max(1.5)).dashed((size * 0.15).max(3.0));
            }
            WireKind::Net(id) if self.figure.focus == Some(id) => Ink::stroke(palette.net(id), (size * 0.3).max(2.5)),
            // Nets fade under a search, so that its labels can be read, and around the one that was chosen.
            WireKind::Net(id) => Ink::stroke(
                palette.net(id) & if self.figure.search.is_some() || self.figure.focus.is_some() { !0xaf } else { !0 },
                (size * 0.3).max(size.min(2.0) * 0.8),
            ),
        };
        if layer == self.figure.layer {
            return ink;
        }
        // The route has to stand out on every layer.
        let (ink, dash) = match kind {
            WireKind::Route => (ink, size * 0.25 + 2.0),
            _ => (Ink::stroke(mix(ink.stroke, palette.paper, 0.35), ink.width * 0.7), size * 0.16),
        };
        if size >= 8.0 { ink.dashed(dash * layer.abs_diff(self.figure.layer) as f32) } else { ink }
    }

    /// Takes time for what is in view, not for the whole wire: it strides over cells that share a pixel, and leaps
    /// over as many as it would take to come back into view.
    fn trace(&self, wire: &Wire<'_>) -> Tracing {
        let (pane, layout) = (self.pane, self.figure.board.layout());
        let may_jump = wire.kind == WireKind::Answer;
        let stride = if may_jump { 1 } else { (1.0 / pane.size).max(1.0) as usize };
        let mut tracing = Tracing::default();
        let (mut index, mut last): (usize, Option<Cell>) = (0, None);
        while let Some(&slot) = wire.slots.get(index) {
            let cell = layout.cell(slot);
            let away = if may_jump { 0 } else { pane.moves_away(cell) as usize };
            if away > stride {
                (index, last) = (index + away - stride, None);
                continue;
            }
            let (point, lines) = (pane.middle(cell), &mut tracing.lines[cell.layer as usize]);
            match (last, lines.last_mut()) {
                (Some(last), Some(line)) if last.layer == cell.layer => {
                    let straight_on = |from: &[f32; 2], via: &[f32; 2]| {
                        [0, 1]
                            .iter()
                            .any(|&axis| (from[axis] - point[axis]).abs() + (via[axis] - point[axis]).abs() < 1e-3)
                    };
                    match &mut line[..] {
                        [.., from, via] if !may_jump && straight_on(from, via) => *via = point,
                        _ => {
                            line.push(point);
                            tracing.corners += 1;
                        }
                    }
                }
                _ => {
                    tracing.vias.extend(last.filter(|&last| self.shows(last) || self.shows(cell)).map(|_| point));
                    lines.push(vec![point]);
                }
            }
            last = Some(cell);
            index = if index + 1 == wire.slots.len() { index + 1 } else { (index + stride).min(wire.slots.len() - 1) };
        }
        tracing
    }

    /// Draws the newest move of the trace-back only part of the way.
    fn ease_route(&self, tracing: &mut Tracing) {
        let Some((run, cursor)) = self.figure.search.filter(|_| self.ease < 1.0) else { return };
        let Event::Trace { from, to } = run.event(cursor) else { return };
        let (cell, [start, end]) =
            (run.route_cell(to), [from, to].map(|index| self.pane.middle(run.route_cell(index))));
        let mut points = tracing.lines[cell.layer as usize].iter_mut().flatten();
        if let Some(tip) = (if to < from { points.next() } else { points.last() }).filter(|_| self.shows(cell)) {
            *tip = [0, 1].map(|axis| start[axis] + (end[axis] - start[axis]) * self.ease);
        }
    }

    /// The route's cells that are in view, each with its place in what has been traced.
    pub fn route_in_view(&self) -> Vec<(usize, Cell)> {
        let (route, mut cells, mut index) = (self.route(), Vec::new(), 0);
        while let Some(&slot) = route.get(index) {
            let cell = self.figure.board.layout().cell(slot);
            cells.extend(self.shows(cell).then_some((index, cell)));
            index += self.pane.moves_away(cell).max(1) as usize;
        }
        cells
    }

    /// Redraws the route's labels on discs, so that the line does not strike them out.
    pub fn labels_on_route(&mut self) {
        let (Some(font), Some((run, cursor))) = (self.label_size, self.figure.search) else { return };
        let size = self.pane.size;
        let traced = run.traced(cursor.step);
        let newest = if let Event::Trace { to, .. } = run.event(cursor) { Some(to - traced.start) } else { None };
        for (index, cell) in self.route_in_view() {
            let arrived = newest != Some(index) || self.ease > 0.6;
            if cell.layer == self.figure.layer && !self.has_pin(cell) && arrived {
                let node = if traced.is_empty() {
                    run.node_at(cell, cursor).unwrap_or(0)
                } else {
                    run.route_node(traced.start + index)
                };
                let (at, text) = (self.pane.middle(cell), run.shown(node).to_string());
                let radius = (font * (0.42 + 0.2 * text.len() as f32)).max(size * 0.27).min(size * 0.47);
                self.disc(
                    at,
                    radius,
                    Ink::stroke(self.palette.route, (size * 0.045).max(1.2)).filled(self.palette.paper),
                );
                self.text(at, font.min(radius * 2.9 / text.len() as f32), true, self.palette.ink, text);
            }
        }
    }
}

fn plot(bitmap: &mut Bitmap, lines: &[Vec<[f32; 2]>], colour: Colour) {
    let unused = bitmap.colours[usize::from(shade::FREE)];
    let colour = mix(unused, colour | 0xff, (colour & 0xff) as f32 / 255.0);
    let mut spare = WIRES..shade::NEAR;
    let shade = spare.find(|&shade| [colour, unused].contains(&bitmap.colours[usize::from(shade)])).unwrap_or(WIRES);
    bitmap.colours[usize::from(shade)] = colour;
    let (cols, rows, area) = (bitmap.cols as i32, (bitmap.shades.len() / bitmap.cols) as i32, bitmap.area);
    let scale = [cols as f32 / area.width, rows as f32 / area.height];
    let pixel = |[x, y]: [f32; 2]| (((x - area.x) * scale[0]).floor() as i32, ((y - area.y) * scale[1]).floor() as i32);
    for line in lines {
        let (mut x, mut y) = pixel(line[0]);
        for &point in line {
            let end = pixel(point);
            loop {
                if (0..cols).contains(&x) && (0..rows).contains(&y) {
                    bitmap.shades[(y * cols + x) as usize] = shade;
                }
                if (x, y) == end {
                    break;
                }
                (x, y) = (x + (end.0 - x).signum(), y + (end.1 - y).signum());
            }
        }
    }
}
