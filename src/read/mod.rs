//! Text to board, with every guess listed.
//!
//! Links, [`saved`] boards, benchmarks and course files say what they are. Any other text goes through one pipeline:
//!
//! 1. `plain`, `lattice`, `syntax` and `margins` reduce it to rows of one-byte characters.
//! 2. `table` finds the table, perhaps in a `program`, and `grid` or `sparse` reads its symbols. A table of coordinates
//!    goes to `list`.
//! 3. `context` and `around` account for the words and numbers around it, by their `labels`.
//! 4. `roles` and `matrix` weigh the evidence for the wall, the base and the endpoints.
//! 5. `draft` makes the board, with `endpoints` for those that the text lacks.

mod around;
mod benchmark;
mod context;
pub(crate) mod course;
mod draft;
mod endpoints;
pub(crate) mod grid;
mod labels;
mod lattice;
mod list;
mod margins;
mod matrix;
pub(crate) mod plain;
mod program;
mod roles;
pub mod saved;
pub(crate) mod sparse;
pub(crate) mod syntax;
pub(crate) mod table;
pub(crate) mod text;
pub(crate) mod tokens;

use crate::{Cell, Document, Message, Result, job, link, msg};
use draft::Draft;
use list::List;
use plain::{Plain, WRAP};
use serde::Serialize;
use table::Table;
use tsify::Tsify;

pub use crate::memory::MAX_TEXT_BYTES;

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
pub fn read(texts: &[&str], choices: &Choices) -> Result<Reading> {
    job::finish(reading(texts, choices))
}

pub async fn reading(texts: &[&str], choices: &Choices) -> Result<Reading> {
    texts.iter().try_for_each(|text| crate::memory::check_text(text.len()))?;
    if let Some(document) = course::read(texts).await? {
        return with_choices(document, choices);
    }
    let (mut grid, mut scenarios) = (None, None);
    for &text in texts.iter().filter(|text| text::filled_lines(text).next().is_some()) {
        let kind = if benchmark::is_scenarios(text) { &mut scenarios } else { &mut grid };
        if kind.replace(text::without_mark(text)).is_some() {
            return Err(msg!("several-files"));
        }
    }
    let mut draft = Draft::new(choices);
    match (grid, scenarios) {
        (Some(map), Some(scenarios)) if benchmark::is_map(map) => {
            benchmark::apply(scenarios, benchmark::read_map(map).await?, draft).await
        }
        (_, Some(_)) => Err(msg!("scenarios-only")),
        (None, _) => Err(msg!("no-grid")),
        (Some(map), _) if benchmark::is_map(map) => {
            draft.connects_ends = true;
            draft.finish(benchmark::read_map(map).await?).await
        }
        (Some(text), _) if saved::is_saved(text) => with_choices(saved::read(text).await?, choices),
        (Some(text), _) if link::is_link(text) => with_choices(link::reading(text).await?, choices),
        (Some(text), _) => read_typed(text, draft).await,
    }
}

/// Leeway's own forms leave nothing open, but their endpoints can still be overridden.
fn with_choices(mut document: Document, choices: &Choices) -> Result<Reading> {
    let board = &mut document.board;
    if choices.source.or(choices.target).is_some() {
        board.set_endpoints(choices.source.unwrap_or(board.source()), choices.target.unwrap_or(board.target()))?;
    }
    Ok(Reading { document, assumptions: Vec::new() })
}

/// Reduces the text to rows. Returns the table, and whether the text stops inside a literal.
async fn find_table(plain: &mut Plain) -> Result<(Option<Table>, bool)> {
    margins::erase_prompts(&mut plain.bytes).await;
    margins::erase_row_names(&mut plain.bytes).await;
    let is_unclosed = syntax::strip(&mut plain.bytes).await;
    let mut table = Table::find(&plain.bytes).await;
    if let Some(found) = &table
        && margins::move_notes(&mut plain.bytes, found).await?
    {
        table = Table::find(&plain.bytes).await;
    }
    Ok((table, is_unclosed))
}

async fn read_typed(text: &str, mut draft: Draft<'_>) -> Result<Reading> {
    let mut plain = Plain::new(text).await?;
    lattice::redraw(&mut plain).await?;
    let mut is_code = plain.bytes.contains(&b'[') || plain.bytes.contains(&b'{');
    if is_code {
        margins::erase_line_numbers(&mut plain.bytes);
    }
    let (mut table, mut is_unclosed) = find_table(&mut plain).await?;
    if is_code && table.as_ref().is_none_or(program::is_scrap) && program::is_program(text.as_bytes()) {
        let mut comments = Plain::new(text).await?;
        program::keep_comment(&mut comments.bytes);
        (table, is_unclosed) = find_table(&mut comments).await?;
        table = table.filter(|table| !program::is_scrap(table));
        if table.is_some() {
            (plain, is_code) = (comments, false);
        }
    }
    let (start, end) = table.map_or((0, 0), |table| (table.start, table.end));
    let after = || program::cell_assignment(&plain.bytes, end, plain.bytes.len());
    if let Some(offset) =
        is_code.then(|| after().or_else(|| program::cell_assignment(&plain.bytes, 0, start))).flatten()
    {
        // It may add a wall, or only mark the start as visited.
        if table.is_none_or(|table| table.rows == 1 && table.cols < 5) {
            return Err(msg!("cells-assigned", plain.line(offset)));
        }
        draft.note("layout", msg!("guess-assigned", plain.line(offset)));
    }
    let table = table.ok_or_else(|| msg!("no-grid"))?;
    table.check_complete(&plain)?;
    if is_unclosed && table.opens_literal(&plain.bytes) && !plain.bytes[table.end..].iter().any(u8::is_ascii_alphabetic)
    {
        let last = plain.bytes.iter().rposition(|byte| ![b' ', b'\t', b'\n', WRAP].contains(byte));
        return Err(msg!("unclosed", plain.line(last.unwrap_or(0))));
    }
    let stream = table.as_stream(&plain.bytes);
    if stream.is_none()
        && let Some(list) = List::find(&plain, &table).await?
    {
        return list.read(&plain, &table, is_code, draft).await;
    }
    matrix::read(&plain, stream.unwrap_or(table), draft).await
}
