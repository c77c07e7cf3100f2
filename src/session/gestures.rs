//! What the pointer and the keyboard do on the board.

use super::Session;
use crate::board::{Cell, FREE, Net, WALL};
use crate::practice::{Kind, Move};
use crate::scene::Pane;
use crate::{Result, Setting};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Wall,
    Erase,
    Pan,
    Cost(u8),
    Net,
}

/// A net's index, and a pin's index in it.
type Pin = (usize, usize);

/// What the pointer is doing while it is down.
#[derive(Clone, Copy, Default)]
pub enum Gesture {
    #[default]
    None,
    Paint {
        cost: u8,
        pane: usize,
        last: [i64; 2],
    },
    Drag {
        pin: Pin,
        moved: bool,
    },
    /// Tracing a route in an exercise.
    Draw,
    /// A press that never moves is a tap.
    Pan {
        last: [f32; 2],
        tapped: Option<Cell>,
    },
}

/// What a click picked up, for the next click to put down. Every drag can be done this way too.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Held {
    Pin(Pin),
    FirstPinOfNewNet(Cell),
}

impl Session {
    fn panes(&self) -> Vec<Pane> {
        self.viewport.panes(self.board(), self.pane_count())
    }

    fn cell_in(&self, pane: usize, [x, y]: [i64; 2]) -> Option<Cell> {
        let layer = if self.layers_apart() { pane as u32 } else { self.layer };
        Some(Cell { row: y.try_into().ok()?, col: x.try_into().ok()?, layer })
            .filter(|&cell| self.board().contains(cell))
    }

    /// The pane under a point, and the cell there.
    fn hit(&self, point: [f32; 2]) -> Option<(usize, Cell)> {
        let panes = self.panes();
        let index = panes.iter().position(|pane| pane.area.contains(point[0], point[1]))?;
        Some((index, self.cell_in(index, panes[index].locate(point))?))
    }

    /// A pin is drawn larger than a tiny cell, and can be grabbed wherever it is drawn.
    fn pin_near(&self, pane: &Pane, point: [f32; 2], cell: Cell) -> Option<Pin> {
        let near = |&pin: &usize| {
            let end = self.board().nets()[0].pins[pin];
            let [x, y] = pane.middle(end);
            end.layer == cell.layer && (x - point[0]).abs().max((y - point[1]).abs()) < 8.0
        };
        let by_size = [1, 0].into_iter().find(near).filter(|_| !self.board().needs_wiring());
        self.board().pin_at(cell).or(by_size.map(|pin| (0, pin)))
    }

    pub fn is_editable(&self) -> bool {
        !self.settings.is_on(Setting::Readonly) && self.practice().is_none()
    }

    pub fn choose_tool(&mut self, tool: Tool) {
        (self.tool, self.held) = (tool, None);
    }

    /// Drops what a click picked up.
    pub fn let_go(&mut self) {
        self.held = None;
    }

    /// Says whether a pin is under the point.
    pub fn hover(&mut self, point: Option<[f32; 2]>) -> bool {
        let hit = point.and_then(|point| self.hit(point));
        self.point_at(hit.map(|(_, cell)| cell));
        self.is_editable()
            && point
                .zip(hit)
                .is_some_and(|(point, (pane, cell))| self.pin_near(&self.panes()[pane], point, cell).is_some())
    }

    pub fn point_at(&mut self, cell: Option<Cell>) {
        self.pointed = cell.filter(|&cell| self.board().contains(cell));
    }

    /// Moves the keyboard's cell, which starts on `a`.
    pub fn move_pointer(&mut self, rows: i32, cols: i32) {
        let board = self.board();
        let cell = self.pointed.map_or(
            if self.practice() == Some(Kind::Trace) { board.target() } else { board.source() },
            |cell| Cell {
                row: cell.row.saturating_add_signed(rows).min(board.rows() - 1),
                col: cell.col.saturating_add_signed(cols).min(board.cols() - 1),
                layer: self.layer,
            },
        );
        (self.pointed, self.layer) = (Some(cell), cell.layer);
        self.viewport.reveal(&self.editor.board, self.pane_count(), cell);
    }

    pub fn transform(&mut self, factor: f32, at: [f32; 2], shift: [f32; 2]) {
        self.viewport.transform(&self.editor.board, self.pane_count(), factor, at, shift);
    }

    /// Zooms about the pointed cell, or else the middle. A factor of 0 fits the board.
    pub fn zoom(&mut self, factor: f32) {
        let pane = &self.panes()[0];
        let middle = [pane.area.x + pane.area.width / 2.0, pane.area.y + pane.area.height / 2.0];
        self.transform(factor, self.pointed.map_or(middle, |cell| pane.middle(cell)), [0.0; 2]);
    }

    /// With `only_moves`, as for the middle button, the tool does not matter.
    pub fn press(&mut self, point: [f32; 2], only_moves: bool) -> Result<()> {
        self.release()?;
        let hit = self.hit(point).filter(|_| !only_moves);
        self.gesture = Gesture::Pan { last: point, tapped: hit.map(|(_, cell)| cell) };
        self.point_at(hit.map(|(_, cell)| cell));
        if let Some((_, cell)) = hit.filter(|_| self.practice() == Some(Kind::Trace) && self.viewport.region.is_none())
        {
            self.gesture = Gesture::Draw;
            self.draw_on(cell);
        }
        match hit.filter(|_| self.is_editable()) {
            Some((pane, cell)) => self.begin(cell, pane, self.pin_near(&self.panes()[pane], point, cell)),
            None => Ok(()),
        }
    }

    fn draw_on(&mut self, cell: Cell) {
        self.play(Move::Pick(cell));
        if self
            .stage
            .exercise
            .as_ref()
            .is_some_and(|exercise| exercise.mistake.as_ref().is_some_and(|mistake| mistake.0 == cell))
        {
            self.gesture = Gesture::None;
        }
    }

    /// Does to the keyboard's cell what a click would.
    pub fn activate(&mut self) -> Result<()> {
        let Some(cell) = self.pointed else { return Ok(()) };
        self.gesture = Gesture::Pan { last: [0.0; 2], tapped: Some(cell) };
        if self.is_editable() {
            self.begin(cell, 0, self.board().pin_at(cell))?;
        }
        self.release()
    }

    fn begin(&mut self, cell: Cell, pane: usize, pin: Option<Pin>) -> Result<()> {
        self.layer = cell.layer;
        let cost = match (self.held, pin, self.tool) {
            (Some(_), ..) | (_, None, Tool::Pan | Tool::Net) => return Ok(()),
            // Following a checked route from `a` must not change the question.
            (.., Tool::Pan) if self.settings.is_on(Setting::Answer) => return Ok(()),
            (_, Some(pin), Tool::Erase) if self.board().needs_wiring() => {
                self.gesture = Gesture::None;
                return self.remove_pin(pin);
            }
            (_, Some(pin), _) => {
                self.gesture = Gesture::Drag { pin, moved: false };
                return Ok(());
            }
            // A stroke that starts on what the tool makes takes it away.
            (.., Tool::Wall) if !self.board().is_wall(cell) => WALL,
            (.., Tool::Cost(cost)) if self.board().cost(cell) != cost => cost,
            _ => FREE,
        };
        self.gesture = Gesture::Paint { cost, pane, last: [cell.col.into(), cell.row.into()] };
        self.paint(cell, cost)
    }

    fn paint(&mut self, cell: Cell, cost: u8) -> Result<()> {
        let erases_wall = cost > FREE && self.board().is_wall(cell);
        if erases_wall || !self.editor.would_paint(cell, cost) {
            return Ok(());
        }
        self.edit(&mut |editor| editor.paint(cell, cost))
    }

    pub fn drag(&mut self, point: [f32; 2]) -> Result<()> {
        let cell = self.hit(point).map(|(_, cell)| cell);
        match self.gesture {
            Gesture::None => {}
            // A route can be drawn in one stroke, but only until it goes wrong.
            Gesture::Draw => {
                // Only the middle of a cell counts, so that cutting a corner picks nothing.
                let aimed = self.hit(point).filter(|&(pane, cell)| {
                    let pane = &self.panes()[pane];
                    pane.square(cell).inset(pane.size * 0.2).contains(point[0], point[1])
                });
                if let Some((_, cell)) = aimed {
                    self.draw_on(cell);
                }
            }
            Gesture::Pan { last, tapped } => {
                let shift = [point[0] - last[0], point[1] - last[1]];
                if tapped.is_none() || shift[0].abs() + shift[1].abs() > 6.0 {
                    self.gesture = Gesture::Pan { last: point, tapped: None };
                    self.transform(1.0, point, shift);
                }
                return Ok(());
            }
            Gesture::Drag { pin, .. } => {
                if let Some(cell) = cell.filter(|&cell| self.can_hold(pin.0, cell) && Some(cell) != self.pointed) {
                    self.gesture = Gesture::Drag { pin, moved: true };
                    self.move_pin(pin, cell)?;
                }
            }
            Gesture::Paint { cost, pane, last } => {
                let Some(view) = self.panes().get(pane).cloned() else { return Ok(()) };
                let end = view.locate(point);
                self.gesture = Gesture::Paint { cost, pane, last: end };
                for place in cells_between(last, end) {
                    if let Some(cell) = self.cell_in(pane, place).filter(|&cell| view.moves_away(cell) == 0) {
                        self.paint(cell, cost)?;
                    }
                }
            }
        }
        self.pointed = cell;
        Ok(())
    }

    pub fn release(&mut self) -> Result<()> {
        let done = match std::mem::take(&mut self.gesture) {
            Gesture::Drag { pin, moved: false } => {
                self.held = Some(Held::Pin(pin));
                Ok(())
            }
            Gesture::Pan { tapped: Some(cell), .. } => self.tap(cell),
            _ => Ok(()),
        };
        self.editor.end_stroke();
        done
    }

    /// Takes back the gesture in hand and drops what is held, as when a second finger lands or on Escape.
    pub fn abandon(&mut self) -> Result<bool> {
        self.gesture = Gesture::None;
        if self.editor.in_stroke() {
            self.travel(false)?;
        }
        Ok(self.held.take().is_some())
    }

    fn tap(&mut self, cell: Cell) -> Result<()> {
        self.play(Move::Pick(cell));
        self.choose_net_at(cell);
        if !self.is_editable() {
            return Ok(());
        }
        let mut nets = self.board().nets().to_vec();
        let vacant = self.can_hold(usize::MAX, cell);
        match (self.held.take(), self.tool) {
            (Some(Held::Pin((net, _))), Tool::Net) if vacant => nets[net].pins.push(cell),
            (Some(Held::Pin(pin)), _) => return self.move_pin(pin, cell),
            (Some(Held::FirstPinOfNewNet(first)), _) if vacant && first != cell => {
                let id = nets.iter().map(|net| net.id).max().unwrap_or(0).saturating_add(1);
                nets.push(Net { id, pins: vec![first, cell] });
            }
            (None, Tool::Net) if vacant => self.held = Some(Held::FirstPinOfNewNet(cell)),
            _ => {}
        }
        self.set_nets(&nets)
    }

    /// Whether a pin of a net may go on a cell. Only `a` and `b` may share one.
    fn can_hold(&self, net: usize, cell: Cell) -> bool {
        let board = self.board();
        !board.is_wall(cell) && board.pin_at(cell).is_none_or(|(other, _)| other == net && !board.needs_wiring())
    }

    pub(super) fn set_nets(&mut self, nets: &[Net]) -> Result<()> {
        if nets == self.board().nets() { Ok(()) } else { self.edit(&mut |editor| editor.set_nets(nets.to_vec())) }
    }

    fn move_pin(&mut self, (net, pin): Pin, cell: Cell) -> Result<()> {
        let mut nets = self.board().nets().to_vec();
        if self.can_hold(net, cell) {
            nets[net].pins[pin] = cell;
        }
        self.set_nets(&nets)
    }

    /// Puts `a` (0) or `b` (1) on the keyboard's cell.
    pub fn place_endpoint(&mut self, pin: usize) -> Result<()> {
        let cell = self.pointed.filter(|_| self.is_editable() && !self.board().needs_wiring());
        cell.map_or(Ok(()), |cell| self.move_pin((0, pin.min(1)), cell))?;
        self.release()
    }

    fn remove_pin(&mut self, (net, pin): Pin) -> Result<()> {
        let mut nets = self.board().nets().to_vec();
        nets[net].pins.remove(pin);
        nets.retain(|net| net.pins.len() > 1);
        self.set_nets(&nets)
    }
}

/// The cells from `from`, exclusive, to `to`, each sharing a side with the last, so that a wall has no gaps.
fn cells_between(from: [i64; 2], to: [i64; 2]) -> impl Iterator<Item = [i64; 2]> {
    let (across, down) = (to[0] - from[0], to[1] - from[1]);
    let moves = across.abs() + down.abs();
    (1..=moves).map(move |done| {
        let sideways = (2 * done * across.abs() + moves) / (2 * moves);
        [from[0] + sideways * across.signum(), from[1] + (done - sideways) * down.signum()]
    })
}
