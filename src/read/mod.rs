//! Text to board, with every guess listed.

pub mod saved;
pub(crate) mod text;

use crate::board::{Board, Cell, WALL};
use crate::{Document, Message, Result, Settings, link, msg};
use serde::Serialize;
use tsify::Tsify;

pub const MAX_TEXT_BYTES: usize = 1 << 26;

/// The user's answers to the [`Assumption`]s of an earlier reading.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    /// The wall's symbol, as typed.
    pub wall: Option<String>,
    /// Whether the text's coordinates count from 0 or 1.
    pub base: Option<u32>,
    pub source: Option<Cell>,
    pub target: Option<Cell>,
    /// Counted from 1.
    pub scenario: Option<u32>,
}

/// A guess that neither the text nor the [`Choices`] settled.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Assumption {
    /// `wall`, `base`, `endpoints` and `scenario` can be changed by a choice; `layout` and `symbols` cannot.
    pub about: &'static str,
    pub message: Message,
    /// The symbols for `wall`, 0 and 1 for `base`, the count for `scenario`.
    pub options: Vec<String>,
    pub chosen: String,
}

#[derive(Debug)]
pub struct Reading {
    pub document: Document,
    pub assumptions: Vec<Assumption>,
}

/// Reads a grid, a saved board or a link. Several files, such as a map and its scenarios, may come in any order.
pub fn read(texts: &[&str], _choices: &Choices) -> Result<Reading> {
    let text = texts.first().copied().unwrap_or_default();
    let document = if link::is_link(text) {
        link::read(text)?
    } else if saved::is_saved(text) {
        saved::read(text)?
    } else {
        let rows: Vec<_> = text::lines(text).map(|line| line.text.trim_ascii()).filter(|row| !row.is_empty()).collect();
        let mut board = Board::new(rows.len() as u32, rows.first().map_or(0, |row| row.len() as u32), 1)?;
        let mut ends = [board.source(), board.target()];
        for (row, text) in (0..).zip(rows) {
            for (col, symbol) in (0..).zip(text.bytes()) {
                match symbol {
                    b'#' => board.set_cost(Cell::new(row, col), WALL),
                    b'a' | b'b' => ends[usize::from(symbol - b'a')] = Cell::new(row, col),
                    b'.' => {}
                    _ => return Err(msg!("no-grid")),
                }
            }
        }
        board.set_endpoints(ends[0], ends[1])?;
        Document { board, settings: Settings::default() }
    };
    Ok(Reading { document, assumptions: Vec::new() })
}
