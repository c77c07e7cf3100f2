//! Boards and runs with no screen: what `leeway-router/core` wraps.

use super::work::Work;
use super::{Thrown, cell, plain};
use crate::board::MAX_CELLS;
use crate::board::generate::{Pattern, Recipe};
use crate::read::{self, Assumption, Choices};
use crate::search::{Cursor, Problem, Rules, Search, Timeline, Unit};
use crate::session::VerdictView;
use crate::{
    Board, Cell, Document, Run, Setting, Settings, check, examples, export, link, memory, paint, practice, scene,
    wiring,
};
use js_sys::Uint8Array;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// About how often the reader goes over a text.
const READING_PASSES: usize = 8;

#[derive(serde::Serialize, tsify::Tsify)]
pub struct Summary {
    rows: u32,
    cols: u32,
    layers: u32,
    walls: u32,
    nets: u32,
    seed: Option<u32>,
    source: Cell,
    target: Cell,
    settings: Vec<(&'static str, String)>,
    assumptions: Vec<Assumption>,
}

#[derive(serde::Serialize, tsify::Tsify)]
pub struct WiredNet {
    pins: Vec<Cell>,
    cells: Vec<Cell>,
    complete: bool,
}

#[derive(serde::Serialize, tsify::Tsify)]
pub struct Wired {
    nets: Vec<WiredNet>,
    cost: f64,
    text: String,
}

/// A board that has been opened, with what came with it.
#[wasm_bindgen]
pub struct Opened {
    pub(super) board: Rc<Board>,
    pub(super) settings: Settings,
    assumptions: Vec<Assumption>,
}

impl From<Document> for Opened {
    fn from(Document { board, settings }: Document) -> Self {
        Self { board: Rc::new(board), settings, assumptions: Vec::new() }
    }
}

impl From<Rc<Board>> for Opened {
    fn from(board: Rc<Board>) -> Self {
        Self { board, settings: Settings::default(), assumptions: Vec::new() }
    }
}

/// Settings from names and values in turn. Names that are not settings are passed over.
fn settings(pairs: &[String]) -> crate::Result<Settings> {
    let mut settings = Settings::default();
    for [name, value] in pairs.as_chunks::<2>().0 {
        Setting::named(name).map_or(Ok(()), |setting| settings.set(setting, value))?;
    }
    Ok(settings)
}

fn flat(cells: &mut dyn ExactSizeIterator<Item = Cell>) -> Thrown<Vec<u32>> {
    let mut numbers = Vec::new();
    memory::reserve_exact(&mut numbers, 3 * cells.len())?;
    for Cell { row, col, layer } in cells {
        numbers.extend_from_slice(&[row, col, layer]);
    }
    Ok(numbers)
}

#[wasm_bindgen]
impl Opened {
    pub fn example(id: &str) -> Thrown<Self> {
        Ok(examples::open(id)?.into())
    }

    #[wasm_bindgen(js_name = fromLink, unchecked_return_type = "Yielding<Opened>")]
    pub fn from_link(text: String) -> Work {
        Work::new(MAX_CELLS as usize, async move { Ok(Self::from(link::reading(&text).await?).into()) })
    }

    /// `pattern` is 0 for random walls, 1 for a maze and 2 for rooms.
    #[wasm_bindgen(unchecked_return_type = "Yielding<Opened>")]
    pub fn generate(pattern: usize, rows: u32, cols: u32, seed: u32, density: u32) -> Work {
        let pattern = Pattern::ALL[pattern % Pattern::ALL.len()];
        let recipe = Recipe { pattern, seed, density: if pattern == Pattern::Random { density.min(100) } else { 0 } };
        Work::new(rows.saturating_mul(cols) as usize, async move {
            Ok(Self::from(Rc::new(recipe.generating(rows, cols).await?)).into())
        })
    }

    /// The first board of a size, from `seed` on, that has a route and needs a detour.
    #[wasm_bindgen(unchecked_return_type = "Yielding<Opened>")]
    pub fn variant(rows: u32, cols: u32, seed: u32) -> Work {
        Work::new(2 * (rows * cols) as usize, async move {
            Ok(Self::from(practice::varying(rows, cols, seed).await?).into())
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Yielding<Opened>")]
    pub fn read(
        files: Vec<Uint8Array>,
        wall: Option<String>,
        base: Option<u32>,
        source: &[u32],
        target: &[u32],
        scenario: Option<u32>,
    ) -> Work {
        let choices = Choices { wall, base, source: cell(source), target: cell(target), scenario };
        let length: usize = files.iter().map(|file| file.length() as usize).sum();
        Work::new(READING_PASSES.saturating_mul(length), async move {
            memory::check_text(length)?;
            let mut bytes = memory::filled(0, length)?;
            let (mut rest, mut texts) = (&mut bytes[..], Vec::new());
            for file in files {
                let text = rest.split_off_mut(..file.length() as usize).unwrap_or_default();
                file.copy_to(text);
                texts.push(str::from_utf8(text).unwrap_or_default());
            }
            let reading = read::reading(&texts, &choices).await?;
            Ok(Self { assumptions: reading.assumptions, ..reading.document.into() }.into())
        })
    }

    /// Refuses a text by its length, before it is copied into this module.
    #[wasm_bindgen(js_name = checkLength)]
    pub fn check_length(length: f64) -> Thrown<()> {
        Ok(memory::check_text(length as usize)?)
    }

    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self) -> JsValue {
        let board = &self.board;
        plain(&Summary {
            rows: board.rows(),
            cols: board.cols(),
            layers: board.layers(),
            walls: board.walls() as u32,
            nets: board.nets().len() as u32,
            seed: board.recipe.map(|recipe| recipe.seed),
            source: board.source(),
            target: board.target(),
            settings: self.settings.iter().map(|(setting, value)| (setting.name(), value.into())).collect(),
            assumptions: self.assumptions.clone(),
        })
    }

    #[wasm_bindgen(js_name = isWall)]
    pub fn is_wall(&self, row: u32, col: u32, layer: u32) -> bool {
        self.board.is_wall(Cell { row, col, layer })
    }

    pub fn text(&self) -> String {
        read::saved::write(&self.board, &self.settings)
    }

    pub fn link(&self, pairs: Vec<String>) -> Thrown<String> {
        Ok(link::write(&self.board, &settings(&pairs)?)?)
    }

    #[wasm_bindgen(unchecked_return_type = "Wired")]
    pub fn wire(&self, pairs: Vec<String>) -> Thrown<JsValue> {
        let (board, wires) = (&self.board, wiring::wire(self.board.clone(), &settings(&pairs)?)?.wires(u32::MAX));
        let nets = board.nets().iter().zip(&wires).enumerate().map(|(index, (net, wire))| WiredNet {
            pins: net.pins.clone(),
            cells: wire.slots().map(|slot| board.layout().cell(slot)).collect(),
            complete: wiring::is_complete(board, index, wire),
        });
        let cost = wires.iter().map(|wire| wire.cost as f64).sum();
        Ok(plain(&Wired { nets: nets.collect(), cost, text: wiring::solution::write(board, &wires) }))
    }

    pub fn search(&self, pairs: Vec<String>, source: &[u32], target: &[u32]) -> Thrown<Searched> {
        let (board, settings) = (&self.board, settings(&pairs)?);
        let problem = Problem::new(board.clone(), Rules::new(board, &settings));
        let problem = problem.between(cell(source).unwrap_or(board.source()), cell(target).unwrap_or(board.target()));
        let run = Search::new(problem)?.finish()?;
        // Unless told otherwise, the screen counts as the board's own text did.
        let base = self.settings.clone().with(&settings).number(Setting::Base);
        Ok(Searched { cursor: run.cursor(u32::MAX), run, base, dark: settings.get(Setting::Theme) == "dark" })
    }
}

#[wasm_bindgen]
pub struct Searched {
    run: Run,
    /// Kept, since callers ask for many labels at one step.
    cursor: Cursor,
    base: u32,
    dark: bool,
}

#[wasm_bindgen]
impl Searched {
    fn at(&mut self, step: u32) -> Cursor {
        if self.cursor.step != step.min(self.run.steps()) {
            self.cursor = self.run.cursor(step);
        }
        self.cursor
    }

    /// The length (-1 for none), the steps, the final counts of labelled and expanded cells, and the screen's base.
    pub fn figures(&mut self) -> Vec<i32> {
        let end = self.at(u32::MAX);
        let counts = self.run.counts(end);
        [self.run.length().unwrap_or(u32::MAX), self.run.steps(), counts.labelled, counts.expanded, self.base]
            .map(u32::cast_signed)
            .into()
    }

    pub fn cost(&self) -> Option<f64> {
        self.run.price().map(|price| price.cost as f64)
    }

    /// Three numbers a cell, as in `queue`.
    pub fn route(&self) -> Thrown<Vec<u32>> {
        flat(&mut self.run.route())
    }

    pub fn queue(&mut self, step: u32) -> Thrown<Vec<u32>> {
        let cursor = self.at(step);
        flat(&mut self.run.queue(cursor).into_iter())
    }

    pub fn label(&mut self, row: u32, col: u32, layer: u32, step: u32) -> Option<u32> {
        let cursor = self.at(step);
        self.run.label(Cell { row, col, layer }, cursor)
    }

    pub fn svg(&self, step: u32) -> String {
        let palette = if self.dark { scene::Palette::DARK } else { scene::Palette::LIGHT };
        paint::svg::write(&scene::still(
            &self.run,
            step,
            &scene::Look { palette, base: self.base, ..scene::Look::default() },
        ))
    }

    /// The step that completes a wave, counted from 1.
    #[wasm_bindgen(js_name = afterWave)]
    pub fn after_wave(&self, wave: u32) -> Option<u32> {
        (wave <= self.run.search_stops(Unit::Wave)).then(|| self.run.stop(Unit::Wave, wave))
    }

    #[wasm_bindgen(unchecked_return_type = "VerdictView")]
    pub fn check(&self, answer: &str) -> Thrown<JsValue> {
        Ok(plain(&VerdictView::from(&check::check(&self.run, answer, self.base)?)))
    }

    pub fn text(&self, step: u32) -> Thrown<String> {
        Ok(export::text::picture(&self.run, step)?)
    }
}
