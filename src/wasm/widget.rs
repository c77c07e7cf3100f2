//! A session, as the element drives it.

use super::headless::Opened;
use super::work::Work;
use super::{Thrown, cell, plain};
use crate::practice::Move;
use crate::session::{Opening, Session, Tool, Twig};
use crate::{Setting, examples, search};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

#[derive(serde::Serialize, tsify::Tsify)]
pub struct Outline(Vec<Twig>);

#[wasm_bindgen]
pub struct Widget {
    pub(super) session: Session,
    pub(super) scratch: Context,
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

    #[wasm_bindgen(js_name = prepareLink)]
    pub fn prepare_link(&mut self) -> f32 {
        self.session.prepare_link()
    }

    #[wasm_bindgen(js_name = prepareTravel)]
    pub fn prepare_travel(&mut self, forwards: bool) -> f32 {
        self.session.prepare_travel(forwards)
    }

    #[wasm_bindgen(js_name = changesMade)]
    pub fn changes_made(&self) -> u32 {
        self.session.changes_made()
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

    pub fn tabulate(&mut self, wanted: bool) {
        self.session.tabulate(wanted);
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

    /// Quicker than `get`, since an answer may be megabytes long.
    #[wasm_bindgen(js_name = hasAnswer)]
    pub fn has_answer(&self) -> bool {
        self.session.settings().is_on(Setting::Answer)
    }

    #[wasm_bindgen(js_name = letGo)]
    pub fn let_go(&mut self) {
        self.session.let_go();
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

    /// Returns how many pins were cut off.
    pub fn resize(&mut self, rows: u32, cols: u32, layers: u32) -> Thrown<usize> {
        let pins = |session: &Session| session.board().nets().iter().map(|net| net.pins.len()).sum::<usize>();
        let before = pins(&self.session);
        self.session.resize(rows, cols, layers)?;
        Ok(before - pins(&self.session))
    }

    pub fn clear(&mut self) -> Thrown<()> {
        Ok(self.session.clear()?)
    }

    /// Swaps in a board, and keeps the rules.
    pub fn remake(&mut self, opened: Opened) -> Thrown<()> {
        Ok(self.session.remake(opened.board)?)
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

    /// The next seeded board of this size.
    #[wasm_bindgen(unchecked_return_type = "Yielding<Opened>")]
    pub fn variant(&self) -> Work {
        let board = self.session.board();
        Opened::variant(board.rows(), board.cols(), self.session.next_seed())
    }
}
