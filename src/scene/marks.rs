//! What sits on top of cells: pins, the expanding cell, and marks.

use super::{Area, Artist, Cell, Ink, MarkKind};
use crate::search::{Event, Outcome};

impl Artist<'_> {
    pub fn has_pin(&self, cell: Cell) -> bool {
        match self.figure.search.filter(|_| !self.figure.board.needs_wiring()) {
            Some((run, _)) => cell == run.problem().source() || cell == run.problem().target(),
            None => self.figure.board.pin_at(cell).is_some(),
        }
    }

    pub fn pins(&mut self) {
        let board = self.figure.board;
        let mut ends = [Some(board.source()), Some(board.target())];
        if board.needs_wiring() {
            for net in board.nets() {
                for &pin in &net.pins {
                    self.pin(pin, self.palette.net(net.id), &net.id.to_string(), (self.pane.size * 0.42).max(1.5));
                }
            }
            ends = [None; 2];
        }
        if let Some((run, _)) = self.figure.search {
            // A net's search may start from a whole tree, and make for any of several pins.
            ends = [&run.problem().sources, &run.problem().targets]
                .map(|cells| cells.first().copied().filter(|_| cells.len() == 1));
        }
        let radius = (self.pane.size * 0.325)
            .max(self.pane.size.min(20.0) * 0.42)
            .max((self.pane.area.width.max(self.pane.area.height) / 30.0).min(8.0));
        let radius = if board.needs_wiring() { radius.max(self.pane.size * 0.42) } else { radius };
        for (end, name) in ends.into_iter().zip(["a", if ends[0] == ends[1] { "ab" } else { "b" }]) {
            if let Some(cell) = end {
                self.pin(cell, self.palette.route, name, radius);
            }
        }
    }

    fn pin(&mut self, cell: Cell, colour: u32, name: &str, radius: f32) {
        if !self.shows(cell) {
            return;
        }
        let (at, paper) = (self.pane.middle(cell), self.palette.paper);
        if radius < 2.5 {
            return self.rect(Area::around(at, radius), 0.0, Ink::fill(colour));
        }
        // A pin on another layer is hollow.
        let (fill, ink) = if cell.layer == self.figure.layer { (colour, paper) } else { (paper, colour) };
        let rim = if fill == paper || (radius > self.pane.size / 2.0 && radius > 4.0) {
            Ink::stroke(ink, (radius * 0.14).max(1.0))
        } else {
            Ink::default()
        };
        self.disc(at, radius, rim.filled(fill));
        let font = (radius * 0.95 + 3.5).min(radius * 2.5 / name.len() as f32);
        if font >= 7.0 {
            // Small letters sit lower than digits.
            self.text([at[0], at[1] - if name == "a" { font * 0.08 } else { 0.0 }], font, true, ink, name.into());
        }
    }

    /// Frames the expanding cell, and points from it to the neighbour being tried.
    pub fn expansion(&mut self) {
        let Some((run, cursor)) = self.figure.search.filter(|_| self.figure.shows_progress) else { return };
        let Some(cell) = run.turn(cursor).map(|turn| run.cell(turn.node)).filter(|&cell| self.shows(cell)) else {
            return;
        };
        let (size, palette, event) = (self.pane.size, self.palette, run.event(cursor));
        let line = (size * 0.06).max(1.5);
        let arriving = if matches!(event, Event::Try { .. }) { 0.0 } else { 1.0 - self.ease };
        self.frame(cell, -arriving * size * 0.15, Ink::stroke(palette.ink, line));
        let (Event::Try { direction, outcome, .. }, true) = (event, size >= 12.0) else { return };
        if direction.is_via() {
            if self.shows(cell.towards(direction)) {
                self.rect(
                    Area::around(self.pane.middle(cell), size * 0.3),
                    size * 0.06,
                    Ink::stroke(palette.ink, line * 0.6),
                );
            }
            return;
        }
        let ([x, y], (down, across, _)) = (self.pane.middle(cell), direction.offset());
        let point = |forward: f32, aside: f32| {
            [
                x + size * (forward * across as f32 + aside * down as f32),
                y + size * (forward * down as f32 + aside * across as f32),
            ]
        };
        let tip = 0.48 + 0.22 * self.ease;
        let arrow = [point(0.47, -0.16), point(tip, 0.0), point(0.47, 0.16)];
        // A try that fails gets a hollow arrow, which also shows against a wall.
        let fails = matches!(outcome, Outcome::Edge | Outcome::Wall | Outcome::Seen(_));
        self.line(
            &arrow,
            if fails { Ink::stroke(palette.ink, line * 0.5).filled(palette.paper) } else { Ink::fill(palette.ink) },
        );
    }

    /// Outlines a cell, never so small that it cannot be found.
    fn frame(&mut self, cell: Cell, inset: f32, ink: Ink) {
        let (area, radius) = self.tile_of(cell);
        let area = if area.width < 8.0 { Area::around(self.pane.middle(cell), 4.0) } else { area };
        self.rect(area.inset(inset), radius, ink);
    }

    pub fn marks(&mut self) {
        let (size, palette) = (self.pane.size, self.palette);
        let line = (size * 0.05).max(2.0);
        for mark in &self.figure.marks {
            if !self.shows(mark.cell) {
                continue;
            }
            let ink = match mark.kind {
                MarkKind::Shared if size < 8.0 => {
                    self.rect(
                        Area::around(self.pane.middle(mark.cell), (size * 0.6).max(1.5)),
                        0.0,
                        Ink::fill(palette.ink),
                    );
                    continue;
                }
                MarkKind::Shared => Ink::stroke(palette.ink, line),
                MarkKind::Pointed => Ink::stroke(palette.accent, line * 0.8),
                MarkKind::Held | MarkKind::Hint => Ink::stroke(palette.accent, line).dashed(line * 2.0),
                MarkKind::Right => Ink::stroke(palette.right, line * 0.6),
                MarkKind::Wrong => Ink::stroke(palette.wrong, line),
            };
            let ([x, y], number) = (self.pane.middle(mark.cell), mark.number.zip(self.label_size));
            let covers = number.is_some() && !self.has_pin(mark.cell);
            self.frame(
                mark.cell,
                0.0,
                if covers { ink.filled(super::mix(palette.paper, ink.stroke, 0.12)) } else { ink },
            );
            if let Some((number, font)) = number.filter(|_| covers) {
                let text = number.to_string();
                self.text([x, y], font.min(size * 1.3 / text.len() as f32), true, palette.ink, text);
            }
            if mark.kind == MarkKind::Wrong && size >= 14.0 {
                let (at, arm) = ([x - size * 0.34, y - size * 0.34], size * 0.06);
                self.disc(at, size * 0.17, Ink::fill(palette.wrong));
                for slope in [arm, -arm] {
                    self.line(
                        &[[at[0] - arm, at[1] - slope], [at[0] + arm, at[1] + slope]],
                        Ink::stroke(palette.paper, line * 0.6),
                    );
                }
            }
        }
    }
}
