//! Exercises on a run of Lee's wave. An exercise's whole state is the list of the student's moves, so a link holds it.

mod reasons;
mod variant;

pub use variant::{variant, varying};

use crate::board::{Cell, Slot};
use crate::search::{Cursor, Node, Run, Timeline, Unit};
use crate::{Message, Result, msg};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Choose the next cell to be labelled.
    Queue,
    /// Mark every cell of the next wave.
    Wave,
    /// Draw the route from the labels.
    Trace,
}

impl Kind {
    /// In the order of the `practice` setting's words.
    pub const ALL: [Self; 3] = [Self::Queue, Self::Wave, Self::Trace];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Pick(Cell),
    Hint,
    /// Starts over. What was missed stays missed.
    Again,
}

/// Misses on one question before the hint, and before the answer.
const HINT_AFTER: u32 = 2;
const ANSWER_AFTER: u32 = 3;

pub struct Exercise {
    run: Rc<Run>,
    pub kind: Kind,
    /// Whether the trace-back must be the one that the rules give.
    strict: bool,
    /// For each question met so far, whether the first try at it was right.
    first_tries: Vec<bool>,
    /// Questions answered since the last fresh start.
    pub done: u32,
    misses: u32,
    /// The cells marked in the wave in hand, or the route from `b` so far.
    pub chosen: Vec<Slot>,
    /// The last pick, if it was wrong, and why.
    pub mistake: Option<(Cell, Message)>,
}

impl Exercise {
    /// `run` is of Lee's wave, with full labels.
    pub fn new(run: Rc<Run>, kind: Kind, strict: bool) -> Result<Self> {
        let mut exercise =
            Self { run, kind, strict, first_tries: Vec::new(), done: 0, misses: 0, chosen: Vec::new(), mistake: None };
        if exercise.total() == 0 {
            return Err(msg!(if kind == Kind::Trace && exercise.run.length().is_none() {
                "practice-no-route"
            } else {
                "practice-nothing"
            }));
        }
        exercise.play(Move::Again);
        Ok(exercise)
    }

    /// How many questions there are.
    pub fn total(&self) -> u32 {
        match (self.kind, self.run.length()) {
            (Kind::Trace, length) => length.unwrap_or(0),
            // The search stops in the middle of `b`'s wave, so that wave asks only for `b`.
            (Kind::Wave, Some(length @ 1..)) => self.after_wave(length - 1).born,
            _ => self.run.record().nodes() - 1,
        }
    }

    /// The questions whose first try was right.
    pub fn score(&self) -> u32 {
        self.first_tries.iter().filter(|&&right| right).count() as u32
    }

    /// How many questions have had their first try.
    pub fn tried(&self) -> u32 {
        self.first_tries.len() as u32
    }

    pub fn is_finished(&self) -> bool {
        self.done == self.total()
    }

    fn after_wave(&self, wave: u32) -> Cursor {
        self.run.cursor(self.run.stop(Unit::Wave, wave))
    }

    /// The distance of the cells that are being asked for, when labelling.
    fn wave(&self) -> u32 {
        self.run.record().label(self.done + 1)
    }

    /// The step of the run that the board shows.
    pub fn cursor(&self) -> Cursor {
        match self.kind {
            Kind::Trace => self.run.cursor(self.run.search_end()),
            _ if self.is_finished() => self.run.cursor(self.run.search_end()),
            Kind::Queue => self.run.cursor(self.run.record().born(self.done)),
            Kind::Wave => self.after_wave(self.wave() - 1),
        }
    }

    /// The label that the cells asked for get, or have.
    pub fn label(&self) -> u32 {
        self.run.problem().rules.shown(if self.kind == Kind::Trace {
            self.total() - self.done - 1
        } else {
            self.wave()
        })
    }

    /// A cell's labelled neighbour that was labelled first.
    fn first_neighbour(&self, cell: Cell) -> Option<Node> {
        let cursor = self.cursor();
        self.run.problem().directions().iter().filter_map(|&way| self.run.node_at(cell.towards(way), cursor)).min()
    }

    fn is_last_wave(&self) -> bool {
        self.done + 1 == self.total() && self.run.length().is_some()
    }

    /// The end of the route so far.
    fn head(&self) -> Cell {
        self.run.problem().layout().cell(self.chosen[self.chosen.len() - 1])
    }

    /// A right answer to the question in hand.
    pub fn answer(&self) -> Cell {
        let (run, record) = (&self.run, self.run.record());
        match self.kind {
            Kind::Queue => run.cell(self.done + 1),
            Kind::Wave if self.is_last_wave() => run.problem().target(),
            Kind::Wave => run.cell(
                (self.cursor().born..record.nodes())
                    .find(|&node| !self.chosen.contains(&record.slot(node)))
                    .unwrap_or(0),
            ),
            Kind::Trace => {
                let (head, cursor, label) = (self.head(), self.cursor(), Some(self.label()));
                let mut neighbours = run.problem().directions().iter().map(|&way| head.towards(way));
                neighbours.find(|&cell| run.label(cell, cursor) == label).unwrap_or(head)
            }
        }
    }

    /// The answer, once the student has missed often enough to be shown it.
    pub fn revealed(&self) -> Option<Cell> {
        (self.misses >= ANSWER_AFTER).then(|| self.answer())
    }

    /// Makes a move, and says whether it changed anything.
    pub fn play(&mut self, made: Move) -> bool {
        let slot = |cell| self.run.problem().layout().slot(cell);
        match made {
            Move::Again => {
                (self.done, self.misses, self.mistake) = (0, 0, None);
                self.chosen =
                    if self.kind == Kind::Trace { vec![slot(self.run.problem().target())] } else { Vec::new() };
            }
            _ if self.is_finished() => return false,
            Move::Hint if self.misses >= ANSWER_AFTER => return false,
            Move::Hint => {
                self.note_try(false);
                (self.misses, self.mistake) = ((self.misses + 1).max(HINT_AFTER), None);
            }
            // A second click on what was just chosen is a slip of the hand, not of the mind.
            Move::Pick(cell) if !self.run.problem().board.contains(cell) || self.is_chosen(cell) => return false,
            Move::Pick(cell) => match self.fault(cell) {
                Some(why) => {
                    self.note_try(false);
                    (self.misses, self.mistake) = (self.misses + 1, Some((cell, why)));
                }
                None => self.accept(cell),
            },
        }
        true
    }

    fn is_chosen(&self, cell: Cell) -> bool {
        match self.kind {
            Kind::Queue => self.done > 0 && self.run.cell(self.done) == cell,
            Kind::Wave => self.chosen.contains(&self.run.problem().layout().slot(cell)),
            Kind::Trace => self.head() == cell,
        }
    }

    fn note_try(&mut self, right: bool) {
        if self.tried() == self.done {
            self.first_tries.push(right);
        }
    }

    fn accept(&mut self, cell: Cell) {
        let target = self.run.problem().target();
        self.chosen.push(self.run.problem().layout().slot(cell));
        self.mistake = None;
        if self.kind == Kind::Wave && cell != target && self.is_last_wave() {
            return;
        }
        let label = self.label();
        self.note_try(true);
        (self.done, self.misses) = (self.done + 1, 0);
        if self.kind == Kind::Queue || (self.kind == Kind::Wave && (self.is_finished() || self.label() != label)) {
            self.chosen.clear();
        }
    }
}
