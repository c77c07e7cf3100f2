//! The only exports to JavaScript. They convert, and leave every decision to the modules behind them.

#![allow(clippy::needless_pass_by_value, reason = "wasm-bindgen passes optional strings and lists by value")]

mod figures;
mod headless;
mod widget;
mod work;

use crate::{Cell, Message, Setting};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const STEP_TYPE: &str = "export type Step = number;";

type Thrown<T> = Result<T, JsValue>;

/// An error crosses as a plain `Message`, which TypeScript words.
impl From<Message> for JsValue {
    fn from(message: Message) -> Self {
        plain(&message)
    }
}

fn plain<T: Tsify + serde::Serialize>(value: &T) -> JsValue {
    value.into_js().map_or(JsValue::UNDEFINED, Into::into)
}

/// A cell from `[row, col]` or `[row, col, layer]`, and nothing from an empty list.
fn cell(numbers: &[u32]) -> Option<Cell> {
    Some(Cell { row: *numbers.first()?, col: *numbers.get(1)?, layer: numbers.get(2).copied().unwrap_or(0) })
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen(js_name = settingNames)]
pub fn setting_names() -> String {
    Setting::all().map(Setting::name).collect::<Vec<_>>().join(" ")
}

#[wasm_bindgen(js_name = exampleIds)]
pub fn example_ids() -> String {
    crate::examples::ids().collect::<Vec<_>>().join(" ")
}
