//! Judges what a student's program printed, against Lee's wave or, where the router weighs costs, against its cost.
//!
//! `sheet` and `gaps` find the tables of the board's size, which `labels` and `picture` read. `claims` reads the rest of the
//! text by its `words`: a length, "no route", and coordinates; `directions` reads a route such as `RRDD`, and `denial` a
//! line that only says "no", or a crash. `route` judges a list of cells. Everything that is said must be right.

mod claims;
mod denial;
mod directions;
mod gaps;
mod labels;
mod picture;
mod route;
mod sheet;
mod words;

use crate::board::{Cell, Slot};
use crate::message::BILLION;
use crate::read::plain::Plain;
use crate::read::syntax;
use crate::read::table::Table;
use crate::scene::{Mark, MarkKind};
use crate::search::Problem;
use crate::{Message, Result, Run, job, memory, msg};
use claims::Claims;
use sheet::Sheet;

#[derive(Clone, Debug)]
pub struct Verdict {
    pub correct: bool,
    pub message: Message,
    /// The student's cells that are on the board, in order. They may jump.
    pub route: Vec<Slot>,
    /// The first wrong cell, then any other wrong labels. A wrong label has the student's number.
    pub marks: Vec<Mark>,
}

/// Judges an answer whose coordinates count from `base`. Text that cannot be read is a wrong answer, not an error.
pub fn check(run: &Run, answer: &str, base: u32) -> Result<Verdict> {
    job::finish(checking(run, answer, base))
}

pub async fn checking(run: &Run, answer: &str, base: u32) -> Result<Verdict> {
    crate::memory::check_text(answer.len())?;
    let (problem, english) = (run.problem(), words::in_english(answer)?);
    let rest = Plain::new(&english).await?;
    let mut tables = memory::copied(&rest.bytes)?;
    syntax::strip(&mut tables).await;
    let wave = distances(problem, problem.source()).await?;
    let mut judge = Judge::new(run, &wave, base).read(rest, tables).await?;
    if judge.shortest != UNREACHED && denial::is_in(answer, problem.layout().cols) {
        judge.judge_length(-1);
    }
    if denial::has_crash(answer) && (judge.verdict.correct || judge.verdict.message.code == "check-unreadable") {
        (judge.verdict.correct, judge.verdict.message) = (false, msg!("check-crash"));
    }
    Ok(judge.verdict)
}

const UNREACHED: u32 = u32::MAX;

/// Every slot's distance from a cell. A run will not do: it stops at `b`, and a student's program need not.
async fn distances(problem: &Problem, from: Cell) -> Result<Vec<u32>> {
    let layout = problem.layout();
    let (mut distances, mut queue) = (memory::filled(UNREACHED, layout.slots())?, vec![layout.slot(from)]);
    distances[queue[0] as usize] = 0;
    let mut head = 0;
    while let Some(&slot) = queue.get(head) {
        for &direction in problem.directions() {
            let next = layout.neighbour(slot, direction);
            if distances[next as usize] == UNREACHED && problem.price(next) > 0 {
                distances[next as usize] = distances[slot as usize] + 1;
                memory::push(&mut queue, next)?;
            }
        }
        head += 1;
        job::spend(1).await;
    }
    Ok(distances)
}

/// A verdict in the making. The first fault stands.
struct Judge<'a> {
    run: &'a Run,
    problem: &'a Problem,
    /// Each slot's distance from `a`.
    wave: &'a [u32],
    /// The moves of a shortest route, or `UNREACHED`.
    shortest: u32,
    /// The least cost of a route, if that is what counts.
    cheapest: Option<u64>,
    base: u32,
    /// The moves of the last route that was judged.
    moves_given: Option<u32>,
    /// Whether a route or labels have been judged.
    has_answer: bool,
    /// A picture without a route says that there is none, unless it only repeats the board before the answer.
    has_bare_picture: bool,
    verdict: Verdict,
}

impl<'a> Judge<'a> {
    fn new(run: &'a Run, wave: &'a [u32], base: u32) -> Self {
        let problem = run.problem();
        let by_cost = run.algorithm().weighs_costs() && problem.has_costs();
        let cheapest = run.price().filter(|_| by_cost).map(|price| price.cost);
        let shortest = wave[problem.layout().slot(problem.target()) as usize];
        let message = match cheapest {
            Some(cost) => msg!("check-right-cost", cost),
            None if shortest == UNREACHED => msg!("check-right-none"),
            None => msg!("check-right", shortest),
        };
        let verdict = Verdict { correct: true, message, route: Vec::new(), marks: Vec::new() };
        Self {
            run,
            problem,
            wave,
            shortest,
            cheapest,
            base,
            moves_given: None,
            has_answer: false,
            has_bare_picture: false,
            verdict,
        }
    }

    fn refuse(&mut self, message: Message, cell: Option<Cell>) {
        if self.verdict.correct {
            (self.verdict.correct, self.verdict.message) = (false, message);
            if let Some(cell) = cell {
                self.verdict.marks.push(Mark::new(cell, MarkKind::Wrong));
            }
        }
    }

    fn is_wall(&self, cell: Cell) -> bool {
        self.problem.price(self.problem.layout().slot(cell)) == 0
    }

    /// `tables` is the same text as `rest`, less its syntax.
    async fn read(mut self, mut rest: Plain, mut tables: Vec<u8>) -> Result<Self> {
        let (layout, mut as_tables) = (self.problem.layout(), Self::new(self.run, self.wave, self.base));
        self.read_claims(&rest)?;
        let mut has_tables = false;
        for (ring, has_gaps) in [(1, false), (0, false), (1, true), (0, true)] {
            if has_gaps && (has_tables || self.verdict.correct) {
                break;
            }
            let find = |tables: &[u8], typed: &[u8], offset| {
                if has_gaps {
                    gaps::find(tables, offset, self.problem, ring)
                } else {
                    Sheet::find(tables, typed, offset, layout, ring)
                }
            };
            let mut next = find(&tables, &rest.bytes, 0)?;
            while let Some(sheet) = next {
                next = find(&tables, &rest.bytes, sheet.end)?;
                match &next {
                    // A program may print its labels after each wave. The last matrix is its answer.
                    Some(later) if sheet.grows_into(later, self.problem.target()) => {
                        for heading in sheet.shared_headings(later, &tables).into_iter().flatten() {
                            rest.bytes[heading].fill(b' ');
                        }
                    }
                    _ => as_tables.read_sheet(&sheet)?,
                }
                rest.bytes[sheet.start..sheet.end].fill(b' ');
                tables[sheet.start..sheet.end].fill(b' ');
                has_tables = true;
            }
        }
        if !has_tables {
            return Ok(self.or_wrong_size(&tables).await);
        }
        as_tables.read_claims(&rest)?;
        // On a narrow or flat board, a list of coordinates can have the shape of a table.
        let is_list = self.verdict.correct && !self.verdict.route.is_empty() && (layout.cols < 4 || layout.rows == 1);
        Ok(if is_list && !as_tables.verdict.correct { self } else { as_tables })
    }

    fn read_sheet(&mut self, sheet: &Sheet) -> Result<()> {
        let mut labels = Self::new(self.run, self.wave, self.base);
        labels.judge_labels(sheet)?;
        if !labels.verdict.correct && self.is_picture(sheet, &labels.verdict.marks) {
            return self.judge_picture(sheet);
        }
        self.has_answer = true;
        if self.cheapest.is_some() {
            self.refuse(msg!("check-cost-labels"), None);
        } else if self.verdict.correct && !labels.verdict.correct {
            self.refuse(labels.verdict.message, None);
            self.verdict.marks = labels.verdict.marks;
        }
        Ok(())
    }

    fn read_claims(&mut self, text: &Plain) -> Result<()> {
        let (source, target) = (self.problem.source(), self.problem.target());
        let mut claims = Claims::read(&text.bytes, self.problem, self.base)?;
        if claims.cells.is_empty() {
            let walk = directions::walk(text, self.problem)?;
            // Beside another answer, a direction or two are only words.
            let is_alone = claims.lengths.len() + claims.numbers.len() == 0 && !claims.denies && !self.has_answer;
            if walk.cells.len() > if is_alone && self.shortest < 3 { 0 } else { 3 } {
                claims.cells = walk.cells;
                for list in [&mut claims.numbers, &mut claims.lengths] {
                    // "1 step" is a number and "2 steps" a length, so each list may lack a few of the counts.
                    let mut counts = &walk.counts[..];
                    list.retain(|number| {
                        let place = counts.iter().take(4).position(|count| count == number);
                        counts = &counts[place.map_or(0, |place| place + 1)..];
                        place.is_none()
                    });
                }
                if claims.numbers.len() > 2 {
                    // They number the moves.
                    claims.numbers.clear();
                }
            }
        }
        // Where an endpoint follows a route's end, another route begins.
        let is_end = |index: usize| [source, target].contains(&claims.cells[index]);
        let mut start = 0;
        for end in 1..=claims.cells.len() {
            if end == claims.cells.len() || (end > start + 2 && self.shortest > 1 && is_end(end - 1) && is_end(end)) {
                self.judge_list(&claims.cells[start..end])?;
                start = end;
            }
        }
        // Beside a route or a named length, a "no" is about something else.
        let denies =
            claims.denies && claims.cells.is_empty() && (claims.lengths.is_empty() || self.shortest == UNREACHED);
        let lengths = if claims.lengths.is_empty() { &claims.numbers } else { &claims.lengths };
        if denies
            || (!self.has_answer && if lengths.is_empty() { self.has_bare_picture } else { claims.has_empty_route })
        {
            self.judge_length(-1);
        } else if let Some(&length) = lengths.first() {
            if let Some(&other) = lengths.iter().find(|&&other| other != length) {
                self.refuse(msg!("check-several", length, other), None);
            }
            self.judge_length(length);
        } else if !self.has_answer {
            self.refuse(msg!("check-unreadable"), None);
        }
        Ok(())
    }

    /// -1 stands for no route.
    fn judge_length(&mut self, length: i32) {
        if let Some(cost) = self.cheapest {
            // Beside a route, the number may be that route's moves.
            let counts_moves = Some(length as u32) == self.moves_given;
            if u64::try_from(length) != Ok(cost) && !counts_moves {
                self.refuse(msg!("check-cost", length, cost), None);
            }
            return;
        }
        let shortest = self.shortest as i32;
        let counts_cells = length == shortest + 1;
        let message = match length {
            _ if length == shortest => return,
            _ if self.shortest == UNREACHED => msg!("check-none"),
            _ if counts_cells && self.problem.rules.first_label == 1 => return,
            _ if counts_cells => msg!("check-cells", length, shortest),
            -1 => msg!("check-exists", shortest),
            _ if length.abs() >= BILLION => msg!("check-huge", shortest),
            _ => msg!("check-length", length, shortest),
        };
        self.refuse(message, None);
    }

    /// A table of the wrong size explains a wrong answer better than its numbers, read as coordinates, do.
    async fn or_wrong_size(mut self, tables: &[u8]) -> Self {
        let layout = self.problem.layout();
        if !self.verdict.correct
            && let Some(Table { rows, cols, .. }) = Table::find(tables).await
            && rows > 1
            && cols > 3
        {
            self = Self::new(self.run, self.wave, self.base);
            let is_swapped = (rows, cols) == (layout.cols as usize, layout.rows as usize);
            let size = msg!("check-size", rows, cols, layout.rows * layout.layers, layout.cols);
            self.refuse(if is_swapped { msg!("check-swapped") } else { size }, None);
        }
        self
    }
}
