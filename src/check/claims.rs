//! Reads lengths, coordinates and "no route" out of a program's sentences.

use super::words::{Kinds, Word, kind_of, word_end};
use crate::board::Cell;
use crate::read::plain::{DIGITS, PROSE, at, line_end, part, skip};
use crate::read::tokens::number;
use crate::search::Problem;
use crate::{Result, memory};

#[derive(Default)]
pub struct Claims {
    /// Counted from 0, and perhaps off the board.
    pub cells: Vec<Cell>,
    /// Numbers that a word names as the length.
    pub lengths: Vec<i32>,
    /// Numbers that stand alone.
    pub numbers: Vec<i32>,
    /// Whether a word says that there is no route.
    pub denies: bool,
    /// Whether the output ends by announcing a route, and gives none.
    pub has_empty_route: bool,
}

#[allow(clippy::struct_excessive_bools)]
struct Reader<'a> {
    problem: &'a Problem,
    base: u32,
    claims: Claims,
    /// The numbers since the last word, bracket or arrow.
    group: Vec<i32>,
    /// The word that bears on the next number.
    lead: Word,
    /// Whether the next cell has been announced as the target.
    expects_target: bool,
    /// Whether the group has had a word such as `row`.
    names_axes: bool,
    is_column_first: bool,
    /// Whether the numbers here may be the program's input, typed after a prompt.
    is_input: bool,
    /// Whether this line has had a word.
    has_words: bool,
    /// Whether the last line was one move, so that the next may start where it ended.
    follows_move: bool,
    /// Whether a heading such as "Visited:" stands over this line.
    is_under_trace: bool,
    /// Whether the console's footer has begun, after an empty route.
    is_over: bool,
    kinds: Kinds,
    /// How many cells, numbers and lengths there were before this line.
    before: [usize; 3],
    /// The greatest distance given beside a cell.
    farthest: Option<i32>,
    /// The cells on lines that seem to follow the search.
    traced: Vec<Cell>,
    /// Endpoints that a sentence names, each by its place among the cells and with the number beside it.
    mentions: Vec<(usize, Option<i32>)>,
}

impl Claims {
    pub fn read(text: &[u8], problem: &Problem, base: u32) -> Result<Self> {
        let mut reader = Reader {
            problem,
            base,
            claims: Self::default(),
            group: Vec::new(),
            lead: Word::Other,
            expects_target: false,
            names_axes: false,
            is_column_first: false,
            is_input: false,
            has_words: false,
            follows_move: false,
            is_under_trace: false,
            is_over: false,
            traced: Vec::new(),
            kinds: Kinds::default(),
            before: [0; 3],
            farthest: None,
            mentions: Vec::new(),
        };
        let mut offset = 0;
        while offset < text.len() {
            let (start, end) = (offset, line_end(text, offset));
            (reader.kinds, reader.before) = (Kinds::of_line(text, start), reader.claims.counts());
            let printed = part(text, 0, command_start(part(text, start, end)).map_or(end, |command| start + command));
            while offset < printed.len() {
                offset = reader.token(printed, offset)?;
            }
            reader.end_group(false)?;
            (reader.lead, offset) = (Word::Other, end + 1);
            reader.end_line(part(text, start, end).trim_ascii_end())?;
        }
        if let Some(length) = reader.farthest {
            memory::push(&mut reader.claims.lengths, length)?;
        }
        reader.drop_mentions()?;
        reader.drop_size(problem.source());
        if reader.claims.cells.is_empty() && is_route(&reader.traced, problem) {
            reader.claims.cells = reader.traced;
        }
        Ok(reader.claims)
    }

    fn counts(&self) -> [usize; 3] {
        [self.cells.len(), self.numbers.len(), self.lengths.len()]
    }
}

/// Typed cells may be too far apart for `Cell::distance`.
fn touch(one: Cell, other: Cell) -> bool {
    one.row.abs_diff(other.row) < 2
        && one.col.abs_diff(other.col) < 2
        && one.layer.abs_diff(other.layer) < 2
        && one.distance(other) == 1
}

/// A search jumps about, and a list of walls starts on one.
fn is_route(cells: &[Cell], problem: &Problem) -> bool {
    let jumps = cells.windows(2).filter(|pair| !touch(pair[0], pair[1])).count();
    cells.len() > 2 && 4 * jumps < cells.len() && !problem.board.is_wall(cells[0])
}

/// Where a shell's prompt begins, if something was typed at it. Output with no line break runs into it.
fn command_start(line: &[u8]) -> Option<usize> {
    let sign = line.iter().position(|byte| b"$%".contains(byte))?;
    let user_end = if sign == 0 { 0 } else { line[..sign].iter().position(|&byte| byte == b'@')? };
    let is_typed = at(line, sign + 1) == b' ' && at(line, sign + 2).is_ascii_lowercase() && at(line, sign + 3) > b' ';
    is_typed.then(|| {
        let user = line[..user_end].iter().rev().take_while(|byte| byte.is_ascii_alphanumeric()).count();
        skip(line, user_end - user, DIGITS)
    })
}

impl Reader<'_> {
    /// Takes back what turns out, once its whole line is known, not to be a claim.
    fn end_line(&mut self, line: &[u8]) -> Result<()> {
        let (claims, kinds, [cells, numbers, lengths]) = (&mut self.claims, self.kinds, self.before);
        let ends = [self.problem.source(), self.problem.target()];
        let added = claims.cells.get(cells..).unwrap_or_default();
        let is_trace = if self.has_words {
            kinds.any(&[Word::Trace, Word::Visit, Word::Queue]) && !kinds.any(&[Word::Route, Word::Prompt])
        } else {
            self.is_under_trace && !line.is_empty()
        };
        self.is_under_trace = is_trace && (!self.has_words || line.ends_with(b":"));
        self.follows_move = !is_trace && (added.len() == 2 || (added.len() == 1 && self.follows_move));
        self.has_words = false;
        if kinds.any(&[Word::Console]) || line.starts_with(b"---") {
            self.is_over = claims.has_empty_route;
        } else if !line.is_empty() && !self.is_over {
            claims.has_empty_route = kinds.any(&[Word::Route]) && (line.ends_with(b":") || line.ends_with(b"[]"));
        }
        match *added {
            // A whole route may well end in a remark on what was visited.
            [first, .., last] if is_trace && added.len() > 2 && ends.contains(&first) && ends.contains(&last) => {}
            [.., last] if is_trace => {
                for &cell in added {
                    memory::push(&mut self.traced, cell)?;
                }
                if last == ends[1] {
                    self.farthest = self.farthest.max(claims.lengths.get(lengths).copied());
                }
                claims.cells.truncate(cells);
                claims.numbers.truncate(numbers + usize::from(last == ends[1] && kinds.any(&[Word::Target])));
                claims.lengths.truncate(lengths);
            }
            // "Walls: 14".
            [] if is_trace
                && kinds.any(&[Word::Trace])
                && line.contains(&b':')
                && line.last().is_some_and(u8::is_ascii_digit) =>
            {
                claims.numbers.truncate(numbers);
            }
            // A number beside a line's only cell or move is its place in the list, or its distance.
            [cell] => {
                let before_cell = line.split(|byte| b"([".contains(byte)).next().unwrap_or_default().trim_ascii_end();
                let is_listed = kinds.any(&[Word::Route]) && matches!(before_cell.last(), Some(b':' | b'='));
                if ends.contains(&cell) && kinds.any(&[Word::Source, Word::Target, Word::Length]) && !is_listed {
                    let beside = claims.numbers.get(numbers).copied().filter(|&number| cell == ends[1] || number > 1);
                    memory::push(&mut self.mentions, (cells, beside))?;
                }
                claims.numbers.truncate(numbers);
                if claims.lengths.len() > lengths {
                    self.farthest = self.farthest.max(claims.lengths.pop());
                }
            }
            [from, to] if touch(from, to) && ends[0].distance(ends[1]) > 1 => claims.numbers.truncate(numbers),
            _ => {}
        }
        Ok(())
    }

    /// An endpoint that a sentence names is part of the route only if a cell next to it comes before or after.
    fn drop_mentions(&mut self) -> Result<()> {
        let Claims { cells, numbers, .. } = &mut self.claims;
        let (mut kept, mut mentions) = (0, self.mentions.iter().peekable());
        for index in 0..cells.len() {
            let previous = if kept == 0 { self.problem.source() } else { cells[kept - 1] };
            let is_apart = |other: &Cell| !touch(*other, cells[index]);
            match mentions.next_if(|mention| mention.0 == index) {
                Some(&(_, beside)) if is_apart(&previous) && cells.get(index + 1).is_none_or(is_apart) => {
                    beside.map_or(Ok(()), |length| memory::push(numbers, length))?;
                }
                _ => (cells[kept], kept) = (cells[index], kept + 1),
            }
        }
        cells.truncate(kept);
        Ok(())
    }

    /// Forgets the cells from `first` on, which were no part of the route.
    fn forget_cells(&mut self, first: usize) {
        self.claims.cells.truncate(first);
        while self.mentions.pop_if(|mention| mention.0 >= first).is_some() {}
    }

    /// Reads the number, word or mark at `start`, and returns its end.
    fn token(&mut self, text: &[u8], start: usize) -> Result<usize> {
        let (byte, previous, mut end) = (text[start], at(text, start.wrapping_sub(1)), start + 1);
        let next = at(text, end);
        let is_minus = byte == b'-' && next.is_ascii_digit() && !previous.is_ascii_digit();
        if (byte.is_ascii_alphabetic() || byte == PROSE) && !std::mem::replace(&mut self.has_words, true) {
            self.is_input = false;
        }
        if byte.is_ascii_digit() || is_minus {
            end = skip(text, end, b"0123456789.");
            if let Some(value) = number(part(text, start, end)) {
                // The screen writes layers as L1, L2, … whatever its base.
                self.number(if previous == b'L' { value - 1 + self.base as i32 } else { value })?;
            }
            // "Route 2:" is a heading.
            if self.has_words && self.group.len() == 1 && at(text, end) == b':' {
                self.group.clear();
            }
            if text[end - 1] == b'.' || at(text, end) == b':' {
                self.end_group(false)?;
            }
        } else if byte.is_ascii_alphabetic() {
            end = word_end(text, end);
            let kind = kind_of(part(text, start, end));
            self.word(kind)?;
            let names_method = self.kinds.any(&[Word::Route]) && self.claims.counts() == self.before;
            let after_digits = skip(text, end, DIGITS);
            if kind == Word::Console || (kind == Word::Queue && !names_method) {
                end = line_end(text, end);
            } else if kind == Word::Other
                && self.lead == Word::Other
                && end > start + 2
                && !b"\n,".contains(&at(text, skip(text, after_digits, b" ")))
            {
                // The digits of `python3` are part of its name.
                end = after_digits;
            }
        } else if b"\\/".contains(&byte) && next.is_ascii_alphabetic() && !previous.is_ascii_alphabetic() {
            // A path, in the command that ran the program.
            end = line_end(text, end);
        } else if byte == b']' && next == b'[' && self.group.len() == 1 {
            end += 1;
        } else if byte >= PROSE || b"()[]{}<>;".contains(&byte) {
            self.claims.denies |= byte == b'[' && next == b']';
            self.end_group(byte == b')')?;
            if byte < PROSE {
                self.lead = Word::Other;
            }
        }
        Ok(end)
    }

    fn number(&mut self, value: i32) -> Result<()> {
        match std::mem::replace(&mut self.lead, Word::Other) {
            Word::Length | Word::Unit => memory::push(&mut self.claims.lengths, value),
            Word::Aside => Ok(()),
            _ => memory::push(&mut self.group, value),
        }
    }

    fn word(&mut self, kind: Word) -> Result<()> {
        match kind {
            Word::Unit if self.group.len() == 1 => return memory::push(&mut self.claims.lengths, self.group.remove(0)),
            Word::Layer if self.group.is_empty() => self.lead = Word::Aside,
            Word::Axis | Word::Column | Word::Layer => {
                // In `D2 R3`, the 2 is no coordinate.
                if !self.names_axes && self.group.len() == 1 {
                    self.end_group(false)?;
                }
                self.names_axes = true;
                self.is_column_first |= kind == Word::Column && self.group.is_empty();
                return Ok(());
            }
            Word::Length | Word::Unit | Word::Aside => self.lead = kind,
            Word::Visit => self.lead = Word::Aside,
            _ => {}
        }
        self.end_group(false)?;
        self.claims.denies |= kind == Word::Denial;
        self.expects_target |= kind == Word::Target;
        self.is_input |= kind == Word::Prompt;
        Ok(())
    }

    /// A first pair that equals the board's size repeats the input, unless the route goes on from there to `next`.
    fn drop_size(&mut self, next: Cell) {
        let layout = self.problem.layout();
        let size = Cell::new(layout.rows - self.base, layout.cols - self.base);
        if self.claims.cells == [size] && !(layout.contains(next) && size.distance(next) < 2) {
            self.forget_cells(0);
            self.is_input = true;
        }
    }

    /// A pair or a bracketed triple is a cell. A longer group is several, after a length if one number is left over.
    fn end_group(&mut self, is_bracketed: bool) -> Result<()> {
        let (count, is_layered) = (self.group.len(), self.problem.layout().layers > 1);
        let width = if count == 2 || !(is_layered || (is_bracketed && count == 3)) { 2 } else { 3 };
        let mut group = std::mem::take(&mut self.group);
        let (lone, cells) = group.split_at(count % width);
        self.names_axes = false;
        let swap = usize::from(std::mem::take(&mut self.is_column_first));
        for &value in lone {
            memory::push(&mut self.claims.numbers, value)?;
        }
        for typed in cells.chunks(width) {
            let from_zero = |axis: usize| typed.get(axis).map_or(0, |&value| (value as u32).wrapping_sub(self.base));
            let cell = Cell {
                row: from_zero(swap),
                col: from_zero(1 - swap),
                layer: if is_layered { from_zero(2) } else { 0 },
            };
            self.drop_size(cell);
            let (cells, source) = (&mut self.claims.cells, self.problem.source());
            let is_question = cell == self.problem.target() && cells.last() == Some(&source);
            if is_question && self.is_input && (self.expects_target || cell.distance(source) > 1) {
                // The input ends with `a` and `b`.
                self.forget_cells(0);
                self.claims.numbers.clear();
            } else if is_question && self.expects_target {
                // "From a to b" repeats the question.
                self.forget_cells(self.claims.cells.len() - 1);
            } else if !self.follows_move || cells.last() != Some(&cell) {
                memory::push(cells, cell)?;
            }
            self.expects_target = false;
        }
        group.clear();
        self.group = group;
        Ok(())
    }
}
