//! A job, as JavaScript drives it.

use super::Thrown;
use crate::job::Job;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const YIELDING_TYPE: &str = "export type Yielding<T> = Omit<Work, 'finish'> & { finish(): T };";

#[wasm_bindgen]
pub struct Work(Job<crate::Result<JsValue>>);

impl Work {
    pub fn new(expected: usize, work: impl Future<Output = crate::Result<JsValue>> + 'static) -> Self {
        Self(Job::new(expected, work))
    }
}

#[wasm_bindgen]
impl Work {
    /// Does a slice, and returns the progress.
    pub fn work(&mut self) -> f32 {
        self.0.work()
    }

    /// Does whatever is left, and frees the job.
    pub fn finish(self) -> Thrown<JsValue> {
        Ok(self.0.finish()?)
    }
}
