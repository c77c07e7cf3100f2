//! What a widget paints and exports.

use super::Thrown;
use super::headless::Opened;
use super::widget::Widget;
use super::work::Work;
use crate::export::{animation::Animation, text};
use crate::scene::{self, Figure, Palette, Scene, Viewport};
use crate::wiring::solution;
use crate::{Setting, job, paint, search};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, CanvasRenderingContext2d as Context};

/// Copying this much out of the module takes a few milliseconds.
const BLOB_BYTES: usize = 1 << 21;

#[wasm_bindgen]
impl Widget {
    /// `colours` are the host's for the paper, walls, route and accent; 0 leaves one as it is. Returns the palette
    /// as CSS declarations.
    pub fn dress(&mut self, dark: bool, font: String, colours: &[u32], router_names: Vec<String>) -> String {
        let mut palette = if dark { Palette::DARK } else { Palette::LIGHT };
        for (own, &given) in
            [&mut palette.paper, &mut palette.wall, &mut palette.route, &mut palette.accent].into_iter().zip(colours)
        {
            *own = if given == 0 { *own } else { given };
        }
        (self.session.look.palette, self.session.look.font, self.session.router_names) = (palette, font, router_names);
        self.session.look.palette.declarations()
    }

    pub fn viewport(&mut self, width: f32, height: f32, ratio: f32) {
        self.session.viewport = Viewport { width, height, ratio, ..self.session.viewport };
    }

    pub fn paint(&self, context: &Context, ease: f32) -> Thrown<()> {
        paint::canvas::paint(&self.session.scene(ease), context, &self.scratch, self.session.viewport.ratio)
    }

    /// Sizes the canvas to the scene.
    fn paint_whole(&self, scene: &Scene, context: &Context, ratio: f32) -> Thrown<()> {
        if let Some(canvas) = context.canvas() {
            canvas.set_width((scene.width * ratio) as u32);
            canvas.set_height((scene.height * ratio) as u32);
        }
        paint::canvas::paint(scene, context, &self.scratch, ratio)
    }

    /// Paints another board: a thumbnail has its run and no axes, and a preview has axes and no run.
    #[wasm_bindgen(js_name = paintOther)]
    pub fn paint_other(
        &self,
        opened: &Opened,
        context: &Context,
        width: f32,
        height: f32,
        thumbnail: bool,
    ) -> Thrown<()> {
        // An example that compares two routers is about the second.
        let mut settings = opened.settings.clone();
        if let Some(rival) = opened.settings.given(Setting::Compare) {
            settings.put(Setting::Algorithm, rival);
        }
        let run =
            (thumbnail && !opened.board.needs_wiring()).then(|| search(opened.board.clone(), &settings)).transpose()?;
        let wiring = (thumbnail && run.is_none())
            .then(|| crate::wiring::wire(opened.board.clone(), &opened.settings))
            .transpose()?;
        let wires = wiring.map(|wiring| wiring.wires(u32::MAX)).unwrap_or_default();
        let mut figure = Figure::new(&opened.board, run.as_ref().map(|run| (run, run.cursor(u32::MAX))));
        figure.add_nets(&wires);
        let viewport =
            Viewport { width, height, ratio: self.session.viewport.ratio.max(2.0), region: None, axes: !thumbnail };
        let look = scene::Look { base: opened.settings.number(Setting::Base), ..self.session.look.clone() };
        self.paint_whole(&scene::draw(&[figure], &viewport, &look, 1.0), context, viewport.ratio)
    }

    #[wasm_bindgen(js_name = paintFigure)]
    pub fn paint_figure(&self, context: &Context, step: u32, longest_side: f32, ratio: f32) -> Thrown<()> {
        self.paint_whole(&self.session.figure(step, longest_side), context, ratio)
    }

    pub fn svg(&self, step: u32, longest_side: f32) -> String {
        paint::svg::write(&self.session.figure(step, longest_side))
    }

    /// The board as a file, followed with `result` by the labels, the route and the picture. The result of many nets is a `.router` file.
    #[wasm_bindgen(unchecked_return_type = "Yielding<Blob[]>")]
    pub fn text(&self, result: bool) -> Work {
        let (board, settings) = (self.session.board().clone(), self.session.settings().clone());
        let (wires, runs) = (self.session.wires(), if result { self.session.runs().to_vec() } else { Vec::new() });
        Work::new(board.layout().cells() * (1 + 12 * runs.len()), async move {
            let parts = if result && board.needs_wiring() {
                vec![solution::write(&board, &wires.ok_or_else(|| crate::msg!("wiring-unfinished"))?)]
            } else if result && runs.is_empty() {
                return Err(crate::msg!("search-unfinished"));
            } else {
                text::reporting(&board, &settings, &runs).await?
            };
            let blobs = Array::new();
            for part in parts {
                for piece in part.as_bytes().chunks(BLOB_BYTES) {
                    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(piece)));
                    blobs.push(&blob.map_err(|_| crate::msg!("out-of-memory"))?.into());
                    job::spend(piece.len()).await;
                }
            }
            Ok(blobs.into())
        })
    }
}

#[wasm_bindgen]
pub struct Gif(Animation);

#[wasm_bindgen]
impl Gif {
    #[wasm_bindgen(constructor)]
    pub fn new(width: u16, height: u16) -> Thrown<Self> {
        Ok(Self(Animation::new(width, height)?))
    }

    pub fn add(&mut self, pixels: &[u8], delay: u16) -> Thrown<()> {
        Ok(self.0.add(pixels, delay)?)
    }

    pub fn finish(self) -> Thrown<Vec<u8>> {
        Ok(self.0.finish()?)
    }
}
