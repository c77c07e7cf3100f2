//! A reading in progress: the user's choices, the guesses so far, and the steps that every form ends with.

use super::endpoints::Terrain;
use super::{Assumption, Choices, Reading};
use crate::board::WALL;
use crate::{Board, Cell, Document, Message, Result, Setting, Settings, job, msg};

pub struct Draft<'a> {
    pub choices: &'a Choices,
    assumptions: Vec<Assumption>,
    /// What the text's coordinates count from, if it has any.
    pub base: Option<u32>,
    /// The source and the target, as far as the text gives them.
    pub ends: [Option<Cell>; 2],
    /// Whether those rest on a guess.
    pub ends_are_guessed: bool,
    /// Whether guessed endpoints must be connected even where the corners are free.
    pub connects_ends: bool,
}

/// The cell at coordinates that count from `base`. One that would be before the first is off every board.
pub fn cell_at([row, col]: [i32; 2], base: u32) -> Cell {
    Cell::new((row as u32).wrapping_sub(base), (col as u32).wrapping_sub(base))
}

impl<'a> Draft<'a> {
    pub fn new(choices: &'a Choices) -> Self {
        Self {
            choices,
            assumptions: Vec::new(),
            base: None,
            ends: [None; 2],
            ends_are_guessed: false,
            connects_ends: false,
        }
    }

    pub fn assume(&mut self, about: &'static str, message: Message, options: Vec<String>, chosen: String) {
        self.assumptions.push(Assumption { about, message, options, chosen });
    }

    /// Lists a guess that has no options.
    pub fn note(&mut self, about: &'static str, message: Message) {
        self.assume(about, message, Vec::new(), String::new());
    }

    /// The bases to try, in order.
    pub fn bases(&self, usual: u32) -> [u32; 2] {
        self.choices.base.map_or([usual, 1 - usual], |base| [base.min(1); 2])
    }

    pub fn count_from(&mut self, base: u32, is_guess: bool) {
        self.base = Some(base);
        if is_guess && self.choices.base.is_none() {
            self.assume("base", msg!("guess-base", base), vec!["0".into(), "1".into()], base.to_string());
        }
    }

    pub async fn finish(mut self, terrain: Terrain) -> Result<Reading> {
        let cols = terrain.cols;
        let mut board = Board::filled((terrain.costs.len() / cols) as u32, cols as u32, 1, WALL)?;
        for (row, costs) in (0..).zip(terrain.costs.chunks(cols)) {
            board.write_row(row, 0, costs);
            job::spend(cols).await;
        }
        let (mut known, mut is_guess) = ([None; 2], false);
        for (end, chosen) in [self.choices.source, self.choices.target].into_iter().enumerate() {
            is_guess |= chosen.is_none() && (self.ends_are_guessed || self.ends[end].is_none());
            if let Some(cell) = chosen.or(self.ends[end]) {
                board.check_pin(cell)?;
                known[end] = Some(cell.row as usize * cols + cell.col as usize);
            }
        }
        let [source, target] = terrain.complete(known, self.connects_ends).await?;
        board.set_endpoints(source, target)?;
        if is_guess {
            self.note("endpoints", msg!("guess-endpoints", source, target));
        }
        let mut settings = Settings::default();
        if self.base.or(self.choices.base) == Some(0) {
            settings.put(Setting::Base, "0");
        }
        Ok(Reading { document: Document { board, settings }, assumptions: self.assumptions })
    }
}
