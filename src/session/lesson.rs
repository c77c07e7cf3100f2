//! Exercises and the checking of answers, as the session offers them.

use super::Session;
use crate::board::Cell;
use crate::job::Job;
use crate::practice::{Exercise, Kind, Move};
use crate::scene::{Figure, Mark, MarkKind, Wire, WireKind};
use crate::{Message, Result, Setting, check, msg};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub struct ExerciseView {
    said: Vec<Message>,
    wrong: bool,
    done: u32,
    total: u32,
    score: u32,
    tried: u32,
}

#[derive(Serialize, Tsify)]
pub struct VerdictView {
    pub(super) correct: bool,
    pub(super) said: Vec<Message>,
}

impl From<&check::Verdict> for VerdictView {
    fn from(verdict: &check::Verdict) -> Self {
        Self { correct: verdict.correct, said: vec![verdict.message.clone()] }
    }
}

impl Session {
    /// The kind of exercise that is set.
    pub(super) fn practice(&self) -> Option<Kind> {
        self.settings.choice(Setting::Practice).map(|choice| Kind::ALL[choice])
    }

    /// The `attempt` setting spells a hint as 0, a fresh start as 1, and a cell as 2 plus its place in reading order.
    fn code(&self, made: Move) -> u32 {
        let board = self.board();
        match made {
            Move::Hint => 0,
            Move::Again => 1,
            Move::Pick(cell) => 2 + (cell.layer * board.rows() + cell.row) * board.cols() + cell.col,
        }
    }

    /// Sets up the exercise, or marks the answer, once the run that they need is there.
    pub(super) fn prepare_lesson(&mut self) -> Result<()> {
        if self.stage.lesson_prepared {
            return Ok(());
        }
        if self.board().needs_wiring() {
            self.stage.lesson_prepared = true;
            return self.practice().map_or(Ok(()), |_| Err(msg!("practice-nothing")));
        }
        let Some(run) = self.runs().first().cloned() else { return Ok(()) };
        self.stage.lesson_prepared = true;
        if let Some(kind) = self.practice() {
            let mut exercise = Exercise::new(run, kind, self.settings.is_on(Setting::Strict))?;
            let (rows, cols) = (self.board().rows(), self.board().cols());
            for code in self.settings.numbers(Setting::Attempt) {
                exercise.play(match code.checked_sub(2) {
                    Some(at) => Move::Pick(Cell { row: at / cols % rows, col: at % cols, layer: at / cols / rows }),
                    None => [Move::Hint, Move::Again][code as usize],
                });
            }
            self.stage.exercise = Some(exercise);
        } else if self.settings.is_on(Setting::Answer) {
            let (answer, base) = (self.settings.get(Setting::Answer).to_owned(), self.look.base);
            let expected = self.board().layout().cells() + 6 * answer.len();
            self.stage.checking = Some(Job::new(expected, async move { check::checking(&run, &answer, base).await }));
        }
        Ok(())
    }

    pub fn play(&mut self, made: Move) {
        if self.stage.exercise.as_mut().is_some_and(|exercise| exercise.play(made)) {
            let before = self.settings.get(Setting::Attempt);
            let attempt = [before, if before.is_empty() { "" } else { "," }, &self.code(made).to_string()].concat();
            self.settings.put(Setting::Attempt, &attempt);
        }
    }

    /// Where "Another like this" starts looking.
    pub fn next_seed(&self) -> u32 {
        self.board().recipe.map_or(1, |recipe| recipe.seed.wrapping_add(1))
    }

    pub(super) fn exercise_view(&self) -> Option<ExerciseView> {
        self.stage.exercise.as_ref().map(|exercise| ExerciseView {
            said: exercise.said(),
            wrong: exercise.mistake.is_some(),
            done: exercise.done,
            total: exercise.total(),
            score: exercise.score(),
            tried: exercise.tried(),
        })
    }

    pub(super) fn verdict_view(&self) -> Option<VerdictView> {
        self.stage.verdict.as_ref().map(VerdictView::from).or_else(|| self.solution_view())
    }

    /// The label that the student has given a cell in the wave in hand.
    pub(super) fn marked_label(&self, cell: Cell) -> Option<u32> {
        let exercise = self.stage.exercise.as_ref().filter(|exercise| exercise.kind == Kind::Wave)?;
        exercise.chosen.contains(&self.board().layout().slot(cell)).then(|| exercise.label())
    }

    pub(super) fn draw_lesson<'a>(&'a self, figure: &mut Figure<'a>) {
        if let Some(verdict) = &self.stage.verdict {
            figure.wires.push(Wire { slots: &verdict.route, kind: WireKind::Answer });
            figure.marks.extend(&verdict.marks);
            figure.shows_progress = false;
        }
        let Some(exercise) = &self.stage.exercise else { return };
        figure.shows_progress = false;
        if exercise.kind == Kind::Trace {
            figure.own_route = &exercise.chosen;
        } else {
            let marked = |&slot| Mark {
                cell: self.board().layout().cell(slot),
                kind: MarkKind::Right,
                number: Some(exercise.label().into()),
            };
            figure.marks.extend(exercise.chosen.iter().map(marked));
        }
        figure.marks.extend(exercise.mistake.as_ref().map(|&(cell, _)| Mark::new(cell, MarkKind::Wrong)));
        figure.marks.extend(exercise.revealed().map(|cell| Mark::new(cell, MarkKind::Hint)));
    }
}
