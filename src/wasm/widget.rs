//! A session, as the element drives it.

use super::headless::Opened;
use super::{Thrown, cell, plain};
use crate::board::generate::{Pattern, Recipe};
use crate::export::{animation::Animation, text};
use crate::practice::Move;
use crate::scene::{self, Figure, Palette, Scene, Viewport, css};
use crate::session::{Opening, Session, Tool, Twig};
use crate::wiring::solution;
use crate::{Setting, examples, paint, read, search};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

#[derive(serde::Serialize, tsify::Tsify)]
pub struct Outline(Vec<Twig>);

#[wasm_bindgen]
pub struct Widget {
    session: Session,
    scratch: Context,
}

#[wasm_bindgen]
impl Widget {
    /// `scratch` is a spare canvas for bitmaps.
    #[wasm_bindgen(constructor)]
    pub fn new(scratch: Context) -> Thrown<Self> {
        let document = examples::open(examples::DEFAULT)?;
        Ok(Self { session: Session::new(document.board.into(), &document.settings), scratch })
    }

    /// Frees the session, and with it the arrays kept for the next search.
    pub fn dispose(self) {
        drop(self);
        search::release_spare();
    }

    /// `opening` is 0 for the host's board, 1 for a link and 2 for any other.
    pub fn open(&mut self, opened: Opened, opening: usize) -> Thrown<()> {
        Ok(self.session.open(
            opened.board,
            &opened.settings,
            [Opening::Afresh, Opening::Link, Opening::Board][opening % 3],
        )?)
    }

    pub fn get(&self, name: &str) -> String {
        Setting::named(name).map_or("", |setting| self.session.settings().get(setting)).into()
    }

    pub fn set(&mut self, name: &str, value: Option<String>) -> Thrown<()> {
        Ok(Setting::named(name).map_or(Ok(()), |setting| self.session.set(setting, value.as_deref()))?)
    }

    /// `omit` names the settings to leave out, with spaces between.
    pub fn link(&mut self, omit: &str) -> Thrown<String> {
        Ok(self.session.link(&omit.split(' ').filter_map(Setting::named).collect::<Vec<_>>())?)
    }

    pub fn work(&mut self) -> Thrown<bool> {
        Ok(self.session.work()?)
    }

    #[wasm_bindgen(js_name = stopWork)]
    pub fn stop_work(&mut self) {
        self.session.stop_work();
    }

    pub fn restart(&mut self) {
        self.session.restart();
    }

    #[wasm_bindgen(js_name = countRoutes)]
    pub fn count_routes(&mut self) -> Thrown<()> {
        Ok(self.session.count_routes()?)
    }

    pub fn tabulate(&mut self) {
        self.session.tabulate();
    }

    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(&self) -> JsValue {
        plain(&self.session.view())
    }

    #[wasm_bindgen(unchecked_return_type = "Outline")]
    pub fn outline(&self) -> JsValue {
        plain(&Outline(self.session.outline()))
    }
}

/// The timeline.
#[wasm_bindgen]
impl Widget {
    pub fn seek(&mut self, step: u32) {
        self.session.seek(step);
    }

    #[wasm_bindgen(js_name = seekSlider)]
    pub fn seek_slider(&mut self, position: f64) {
        self.session.seek_slider(position);
    }

    pub fn skip(&mut self, stops: i32) {
        self.session.skip(stops);
        self.session.follow();
    }

    pub fn advance(&mut self, seconds: f64) -> bool {
        self.session.advance(seconds)
    }

    pub fn pace(&self) -> f64 {
        self.session.pace()
    }

    pub fn samples(&self, most: u32) -> Vec<u32> {
        self.session.samples(most)
    }
}

/// Pointing and editing.
#[wasm_bindgen]
impl Widget {
    pub fn tool(&mut self, name: &str, cost: u8) {
        self.session.choose_tool(match name {
            "wall" => Tool::Wall,
            "erase" => Tool::Erase,
            "cost" => Tool::Cost(cost.max(2)),
            "net" => Tool::Net,
            _ => Tool::Pan,
        });
    }

    pub fn layer(&mut self, layer: u32) {
        self.session.choose_layer(layer);
    }

    pub fn hover(&mut self, x: f32, y: f32) -> bool {
        self.session.hover(Some([x, y]))
    }

    #[wasm_bindgen(js_name = pointAt)]
    pub fn point_at(&mut self, place: &[u32]) {
        self.session.point_at(cell(place));
    }

    #[wasm_bindgen(js_name = movePointer)]
    pub fn move_pointer(&mut self, rows: i32, cols: i32) {
        self.session.move_pointer(rows, cols);
    }

    pub fn press(&mut self, x: f32, y: f32, only_moves: bool) -> Thrown<()> {
        Ok(self.session.press([x, y], only_moves)?)
    }

    pub fn drag(&mut self, x: f32, y: f32) -> Thrown<()> {
        Ok(self.session.drag([x, y])?)
    }

    pub fn release(&mut self) -> Thrown<()> {
        Ok(self.session.release()?)
    }

    pub fn abandon(&mut self) -> Thrown<bool> {
        Ok(self.session.abandon()?)
    }

    pub fn activate(&mut self) -> Thrown<()> {
        Ok(self.session.activate()?)
    }

    #[wasm_bindgen(js_name = placeEndpoint)]
    pub fn place_endpoint(&mut self, pin: usize) -> Thrown<()> {
        Ok(self.session.place_endpoint(pin)?)
    }

    pub fn transform(&mut self, factor: f32, x: f32, y: f32, right: f32, down: f32) {
        self.session.transform(factor, [x, y], [right, down]);
    }

    pub fn zoom(&mut self, factor: f32) {
        self.session.zoom(factor);
    }

    pub fn travel(&mut self, forwards: bool) -> Thrown<()> {
        Ok(self.session.travel(forwards)?)
    }

    pub fn resize(&mut self, rows: u32, cols: u32, layers: u32) -> Thrown<()> {
        Ok(self.session.resize(rows, cols, layers)?)
    }

    pub fn clear(&mut self) -> Thrown<()> {
        Ok(self.session.clear()?)
    }

    /// `pattern` is 0 for random walls, 1 for a maze and 2 for rooms.
    pub fn generate(&mut self, pattern: usize, rows: u32, cols: u32, seed: u32, density: u32) -> Thrown<()> {
        let pattern = Pattern::ALL[pattern % Pattern::ALL.len()];
        let density = if pattern == Pattern::Random { density.min(100) } else { 0 };
        Ok(self.session.generate(Recipe { pattern, seed, density }, rows, cols)?)
    }
}

/// Nets and exercises.
#[wasm_bindgen]
impl Widget {
    #[wasm_bindgen(js_name = chooseNet)]
    pub fn choose_net(&mut self, id: u32) {
        self.session.choose_net(id);
    }

    pub fn reorder(&mut self, places: i32) -> Thrown<()> {
        Ok(self.session.reorder(places)?)
    }

    pub fn inspect(&mut self, search: Option<u32>) -> Thrown<()> {
        Ok(self.session.inspect(search)?)
    }

    pub fn hint(&mut self) {
        self.session.play(Move::Hint);
    }

    pub fn again(&mut self) {
        self.session.play(Move::Again);
    }

    pub fn vary(&mut self) -> Thrown<()> {
        Ok(self.session.vary()?)
    }
}

/// Painting and exporting.
#[wasm_bindgen]
impl Widget {
    /// `colours` are the host's for the paper, walls, route and accent; 0 leaves one as it is. Returns the palette as
    /// CSS colours, with spaces between, in the order of `PALETTE` in `www/theme.ts`.
    pub fn dress(&mut self, dark: bool, font: String, colours: &[u32], router_names: Vec<String>) -> String {
        let mut palette = if dark { Palette::DARK } else { Palette::LIGHT };
        for (own, &given) in
            [&mut palette.paper, &mut palette.wall, &mut palette.route, &mut palette.accent].into_iter().zip(colours)
        {
            *own = if given == 0 { *own } else { given };
        }
        let Palette {
            paper,
            wall,
            route,
            accent,
            ink,
            muted,
            free,
            outline,
            live,
            live_outline,
            live_ink,
            dear,
            right,
            wrong,
            wave,
            ..
        } = palette;
        (self.session.look.palette, self.session.look.font, self.session.router_names) = (palette, font, router_names);
        [
            paper,
            wall,
            route,
            accent,
            ink,
            muted,
            free,
            outline,
            live,
            live_outline,
            live_ink,
            dear,
            right,
            wrong,
            wave[1],
        ]
        .map(css)
        .join(" ")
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
        let run = (thumbnail && !opened.board.needs_wiring())
            .then(|| search(opened.board.clone(), &opened.settings))
            .transpose()?;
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
    pub fn text(&self, result: bool) -> Thrown<String> {
        if result && self.session.board().needs_wiring() {
            let wires = self.session.wires().ok_or_else(|| crate::msg!("wiring-unfinished"))?;
            return Ok(solution::write(self.session.board(), &wires));
        }
        let mut file = read::saved::write(self.session.board(), self.session.settings());
        if let Some(run) = self.session.runs().first().filter(|_| result) {
            let (labels, route) = (text::labels(run, run.cursor(u32::MAX))?, text::route(run, self.session.look.base)?);
            for part in ["\nlabels\n", &labels, "\nroute\n", &route, "\npicture\n", &text::picture(run, u32::MAX)?] {
                file.try_reserve_exact(part.len()).map_err(|_| crate::msg!("out-of-memory"))?;
                file.push_str(part);
            }
        }
        Ok(file)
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
