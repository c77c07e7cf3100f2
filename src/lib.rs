//! Lee's maze router, recorded so that any step can be shown.
//!
//! ```
//! use leeway_router::{Cell, read, search};
//!
//! let document = read::read(&["a..#\n.#..\n...b"], &read::Choices::default())?.document;
//! let run = search(document.board, &document.settings)?;
//! assert_eq!(run.length(), Some(5));
//!
//! // Step 1 takes `a` from the queue, and step 2 labels the cell to its right.
//! assert_eq!(run.label(Cell::new(0, 1), run.cursor(1)), None);
//! assert_eq!(run.label(Cell::new(0, 1), run.cursor(2)), Some(1));
//! # Ok::<(), leeway_router::Message>(())
//! ```

pub mod board;
pub mod check;
pub mod examples;
pub mod export;
pub mod job;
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
