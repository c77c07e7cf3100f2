//! The session as a scene: on screen, and as a figure to export.

use super::Session;
use super::gestures::Held;
use super::nets::Snapshot;
use crate::Setting;
use crate::board::Slot;
use crate::scene::{self, Figure, Mark, MarkKind, Scene, Viewport, Wire, WireKind};
use crate::search::Step;

impl Session {
    pub(super) fn layers_apart(&self) -> bool {
        self.board().layers() > 1
            && (self.settings.choice(Setting::Layers) == Some(1) || self.practice().is_some())
            && self.rival().is_none()
    }

    pub(super) fn pane_count(&self) -> usize {
        if self.layers_apart() { self.board().layers() as usize } else { 1 + usize::from(self.rival().is_some()) }
    }

    fn figures<'a>(&'a self, step: Step, snapshot: &'a Snapshot) -> Vec<Figure<'a>> {
        let figure = |lane: usize| {
            let run = self.runs().get(lane).map(|run| &**run);
            let overlay = self.settings.is_on(Setting::Overlay) && run.is_some_and(|run| step >= run.search_end());
            let caption =
                run.filter(|_| self.rival().is_some()).and_then(|run| self.router_names.get(run.algorithm() as usize));
            let mut figure = Figure {
                census: self.stage.census().filter(|_| overlay),
                layer: self.layer,
                caption: caption.cloned().unwrap_or_default(),
                ..Figure::new(self.board(), run.map(|run| (run, run.cursor(step))))
            };
            self.draw_nets(snapshot, &mut figure);
            self.draw_lesson(&mut figure);
            figure
        };
        if self.layers_apart() { figure(0).by_layer() } else { (0..self.pane_count()).map(figure).collect() }
    }

    /// What is on screen. `ease` runs from 0 to 1 as the last step comes into place.
    pub fn scene(&self, ease: f32) -> Scene {
        let snapshot = self.snapshot(self.step());
        let mut figures = self.figures(self.step(), &snapshot);
        let way_back = |figure: &Figure<'_>| -> Option<Vec<Slot>> {
            let (run, cursor) = figure.search.filter(|_| !self.editor.in_stroke() && self.practice().is_none())?;
            run.record().way_back(run.node_at(self.pointed?, cursor)?).ok()
        };
        let trails: Vec<Option<Vec<Slot>>> = figures.iter().map(way_back).collect();
        let held = self.held.map(|held| match held {
            Held::Pin((net, pin)) => self.board().nets()[net].pins[pin],
            Held::FirstPinOfNewNet(cell) => cell,
        });
        for (figure, trail) in figures.iter_mut().zip(&trails) {
            figure.wires.extend(trail.as_ref().map(|slots| Wire { slots, kind: WireKind::Trail }));
            figure.marks.extend(self.pointed.map(|cell| Mark::new(cell, MarkKind::Pointed)));
            figure.marks.extend(held.map(|cell| Mark::new(cell, MarkKind::Held)));
        }
        scene::draw(&figures, &self.viewport, &self.look, ease)
    }

    /// The screen's picture at any step, without the pointer. A board that is not zoomed is cropped to its edges.
    pub fn figure(&self, step: Step, longest_side: f32) -> Scene {
        let whole = Viewport::for_figure(self.board(), self.pane_count(), longest_side);
        let viewport = if self.viewport.region.is_some() { Viewport { ratio: 1.0, ..self.viewport } } else { whole };
        scene::draw(&self.figures(step, &self.snapshot(step)), &viewport, &self.look, 1.0)
    }
}
