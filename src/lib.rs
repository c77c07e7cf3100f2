//! Lee's maze router, recorded so that any step can be shown.

pub mod board;
pub mod check;
pub mod examples;
pub mod export;
pub mod link;
mod memory;
pub mod message;
pub mod paint;
pub mod practice;
pub mod random;
pub mod read;
pub mod scene;
pub mod search;
pub mod session;
pub mod settings;
#[cfg(target_arch = "wasm32")]
mod wasm;
pub mod wiring;

pub use board::{Board, Cell};
pub use message::{Message, Result};
pub use search::{Run, search};
pub use settings::{Document, Setting, Settings};
