//! A scene on a canvas, or as SVG.

#[cfg(target_arch = "wasm32")]
pub mod canvas;
pub mod svg;
