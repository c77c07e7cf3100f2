//! What the text around the table says: labelled endpoints and sizes, a legend, and bare numbers.

use super::labels::{Label, SIZE, label};
use super::plain::{ASSIGN, BREAK, COMMENT, DIGITS, PROSE, Plain, SUBSCRIPT, among, at, line_end, part, seek, skip};
use super::tokens::{Symbol, number};
use crate::{Result, job, memory};

/// Whether `(column, row)` starts at the word at `start`.
fn names_column_first(line: &[u8], start: usize) -> bool {
    let is_at = |offset: usize, word: &[u8]| part(line, offset, offset + word.len()).eq_ignore_ascii_case(word);
    let row = skip(line, skip(line, start + 3, b"umnUMN"), b", ");
    at(line, start.wrapping_sub(1)) == BREAK && is_at(start, b"col") && is_at(row, b"row") && at(line, row + 3) == BREAK
}

/// Whether a number is part of a sum, as in `ROWS - 1`, whose value is not known.
fn is_operand(line: &[u8], start: usize, end: usize) -> bool {
    let before = part(line, 0, start + usize::from(line[start] == b'-')).trim_ascii_end();
    let follows_term =
        matches!(before, [term @ .., b'-' | b'+'] if term.trim_ascii_end().last().is_some_and(u8::is_ascii_alphabetic));
    follows_term || matches!(part(line, end, end + 4), [b' ', b'-' | b'+', b' ', b'0'..=b'9'])
}

#[derive(Clone, Copy)]
pub struct Number {
    pub value: i32,
    pub offset: u32,
}

#[derive(Default)]
#[allow(clippy::struct_excessive_bools)]
pub struct Context {
    slots: [Option<i32>; 6],
    /// Whether coordinates were called x and y, which does not say which is the row.
    pub names_x: bool,
    /// Whether the text says that a column comes before its row.
    pub puts_column_first: bool,
    /// Whether an endpoint was given twice, in two ways.
    pub has_rival_ends: bool,
    /// Whether a cell in brackets is neither an endpoint nor a wall.
    pub has_stray_cells: bool,
    /// Where the first range of cells is, such as `(6,1)-(6,3)`.
    pub range: Option<usize>,
    /// Numbers on lines without words, and after a label for walls.
    pub bare: Vec<Number>,
    /// The first numbers among words, which may give the size.
    pub mentioned: Vec<i32>,
    /// The symbol that a legend calls the wall.
    pub legend: Option<Symbol>,
    pub has_words: bool,
    /// Whether the walls are expected as a list of cells.
    pub lists_walls: bool,
    /// Whether the table has gone by, and whether its answer has begun.
    has_input: bool,
    in_output: bool,
    /// The slots that the next numbers fill.
    awaited: Vec<usize>,
    /// The last endpoint named.
    subject: Option<usize>,
    /// The first number of a pair, until the second comes.
    half: Option<i32>,
    /// Whether the walls were the last thing named, so that a cell in brackets is one of them.
    speaks_of_walls: bool,
    /// Where the brackets of the last such cell close.
    cell_end: usize,
}

/// What one line has said so far.
#[derive(Default)]
#[allow(clippy::struct_excessive_bools)]
struct Sentence {
    has_words: bool,
    in_comment: bool,
    lists_walls: bool,
    is_begun: bool,
    is_denied: bool,
    /// Words since the last label.
    distance: u32,
    /// Whether the clause has had a lone `x`, and no number since.
    follows_x: bool,
    /// Words since the last cell in brackets, if the line has had one.
    past_cell: Option<u32>,
    has_assignment: bool,
    has_brackets: bool,
    names_walls: bool,
    /// For the current clause: whether it speaks of walls, how many symbols it has, and the last of them.
    clause: (bool, u32, Option<Symbol>),
}

/// Marks an awaited slot as the first of a pair whose numbers must be next to each other.
const PAIRED: usize = 8;
/// Labels are looked for in this much of the text on either side of the table.
const MAX_WORDS: usize = 1 << 16;

impl Context {
    pub fn pair(&self, slot: usize) -> Option<[i32; 2]> {
        Some([self.slots[slot]?, self.slots[slot + 1]?])
    }

    /// Takes in a stretch of text, keeping at most `most` more bare numbers.
    pub async fn scan(&mut self, plain: &Plain, start: usize, end: usize, most: usize) -> Result<()> {
        let text = part(&plain.bytes, 0, end);
        let most = self.bare.len().saturating_add(most);
        let (mut offset, mut words) = (start, 0);
        self.awaited.clear();
        (self.has_input, self.in_output) = (start > 0, false);
        while offset < text.len() && self.bare.len() < most && words < MAX_WORDS {
            let line = part(text, 0, line_end(text, offset));
            let code = part(line, offset, seek(line, offset, COMMENT));
            job::spend(4 * (line.len() + 1 - offset)).await;
            let has_words = code.iter().any(|&byte| byte.is_ascii_alphabetic() || byte == PROSE);
            let mut sentence = Sentence { has_words, ..Sentence::default() };
            self.has_words |= has_words;
            while offset < line.len() && self.bare.len() < most && words < MAX_WORDS {
                words += usize::from(line[offset].is_ascii_alphabetic());
                offset = self.token(plain, line, offset, &mut sentence)?;
            }
            self.end_clause(&mut sentence);
            let last = part(line, 0, offset).iter().rev().take(9).find(|&&byte| byte != b' ');
            let is_half_done = self.half.is_some() && last != Some(&b',');
            let trails_off =
                (sentence.distance > 0 && last != Some(&ASSIGN)) || last == Some(&b'.') || !sentence.is_begun;
            if is_half_done || (has_words && trails_off) || sentence.in_comment {
                self.awaited.clear();
                self.half = None;
            }
            self.speaks_of_walls &= last != Some(&BREAK) || !has_words;
            offset = line.len() + 1;
        }
        Ok(())
    }

    /// Takes in the token at `start`, and returns its end.
    fn token(&mut self, plain: &Plain, line: &[u8], start: usize, sentence: &mut Sentence) -> Result<usize> {
        let (byte, mut end) = (line[start], start + 1);
        let mut symbol = None;
        if byte.is_ascii_digit() || (byte == b'-' && at(line, end).is_ascii_digit()) {
            end = skip(line, end, DIGITS);
            let value = number(part(line, start, end)).unwrap_or(0);
            if at(line, end) == b'.' {
                end = skip(line, end + 1, DIGITS);
            }
            symbol = Some(Symbol::of_number(value));
            sentence.follows_x = false;
            let is_declared = at(line, start.wrapping_sub(1)) == SUBSCRIPT;
            let is_code = sentence.has_brackets || self.awaited.first().is_some_and(|&slot| slot < PAIRED);
            if sentence.has_assignment && is_code && is_operand(line, start, end) {
                self.awaited.clear();
            }
            if is_declared || !self.fill(value, sentence) {
                let is_in_cell = self.is_in_cell(line, start, end);
                if is_in_cell {
                    sentence.past_cell = Some(0);
                }
                let is_wall = self.speaks_of_walls && is_in_cell;
                let is_bare = !sentence.has_words || (self.lists_walls && (sentence.lists_walls || is_wall));
                self.has_stray_cells |= is_in_cell && !is_bare && !self.in_output;
                self.keep(Number { value, offset: start as u32 }, is_bare && !is_declared && !sentence.in_comment)?;
            }
        } else if byte.is_ascii_alphabetic() {
            end = self.name(line, start, sentence);
        } else if b",;".contains(&byte) {
            self.end_clause(sentence);
        } else if byte == COMMENT {
            sentence.in_comment = true;
        } else if byte == ASSIGN {
            sentence.has_assignment = true;
            self.speaks_of_walls &= sentence.lists_walls || sentence.clause.0;
        } else if byte == BREAK {
            sentence.has_brackets = true;
        } else if byte == b'.' && at(line, end) != b'.' && at(line, start.wrapping_sub(1)) != b'.' {
            (self.speaks_of_walls, sentence.lists_walls) = (false, false);
        } else if byte == PROSE {
            self.half = None;
            sentence.lists_walls &= !sentence.has_brackets;
            self.count_word(sentence);
        } else if among(plain.letter(byte), "墙牆") {
            sentence.clause.0 = true;
        } else if byte >= 128 || b"#*@+".contains(&byte) {
            symbol = Some(Symbol::of_byte(byte));
        }
        if symbol.is_some() {
            sentence.clause = (sentence.clause.0, sentence.clause.1 + 1, symbol);
        }
        Ok(end)
    }

    /// Takes in the word at `start`, and returns its end.
    fn name(&mut self, line: &[u8], start: usize, sentence: &mut Sentence) -> usize {
        let mut end = start + 1;
        // A capital after a small letter starts a new word, as in `startRow`.
        while at(line, end).is_ascii_lowercase() || (at(line, end).is_ascii_uppercase() && line[end - 1] < b'a') {
            end += 1;
        }
        let is_numbered = matches!(part(line, start, end + 1), [b'x' | b'y' | b'r' | b'c', b'1' | b'2'])
            && !at(line, end + 1).is_ascii_alphanumeric()
            && !at(line, start.wrapping_sub(1)).is_ascii_digit();
        end += usize::from(is_numbered);
        let (word, after_digits) = (part(line, start, end), skip(line, end, DIGITS));
        // The digits of `Point2D` and `end2 =` are no coordinate.
        if word.len() > 3 || (word.len() > 2 && at(line, skip(line, after_digits, b" ")) == ASSIGN) {
            end = after_digits;
        }
        self.puts_column_first |= self.awaited.is_empty() && names_column_first(line, start);
        if word != b"and" {
            self.count_word(sentence);
        }
        self.word(word, matches!(at(line, skip(line, end, b" ")), ASSIGN | BREAK | b'(' | b'=' | b':'), sentence);
        // A word that closes a remark in brackets, as in "(0 0 to end):", labels nothing after it.
        let next = skip(line, end, b" ");
        let closes_remark = at(line, next) == BREAK && at(line, skip(line, next + 1, &[b' ', ASSIGN])) == b'\n';
        if closes_remark && sentence.has_brackets && sentence.distance == 0 {
            self.awaited.retain(|&slot| slot < PAIRED);
        }
        end
    }

    /// A list of walls goes on across a word, such as 和, and across a line break, but no further.
    fn count_word(&mut self, sentence: &mut Sentence) {
        sentence.past_cell = sentence.past_cell.map(|words| words + 1);
        if sentence.past_cell > Some(1) || !(sentence.past_cell.is_some() || sentence.names_walls) {
            self.speaks_of_walls = false;
            sentence.lists_walls &= sentence.past_cell.is_none();
        }
    }

    /// Whether a number is one of two in brackets.
    fn is_in_cell(&mut self, line: &[u8], start: usize, end: usize) -> bool {
        let before = part(line, 0, start).trim_ascii_end();
        let second = skip(line, end, b", ");
        let close = skip(line, skip(line, second, DIGITS), b" ");
        if before.ends_with(&[BREAK]) && at(line, second).is_ascii_digit() && at(line, close) == BREAK {
            let between = part(line, self.cell_end + 1, before.len() - 1).trim_ascii();
            if self.speaks_of_walls && matches!(between, b"-" | b"~" | b".." | b"..." | b"to") {
                self.range.get_or_insert(start);
            }
            self.cell_end = close;
        }
        start < self.cell_end
    }

    fn end_clause(&mut self, sentence: &mut Sentence) {
        sentence.follows_x = false;
        // The clause spoke of walls, and listed none.
        if sentence.clause.0 && sentence.clause.1 == 0 {
            (sentence.names_walls, sentence.lists_walls) = (false, false);
        }
        if let ((true, 1, symbol), false) =
            (std::mem::take(&mut sentence.clause), std::mem::take(&mut sentence.is_denied))
        {
            self.legend = self.legend.or(symbol);
        }
    }

    fn word(&mut self, word: &[u8], is_assigned: bool, sentence: &mut Sentence) {
        if word == b"x" && self.half.is_some() {
            return;
        }
        let mut label = label(word, is_assigned);
        // These may be about other cells, so they name only an endpoint that is still missing.
        let is_loose = matches!(word, b"from" | b"to" | [b'r' | b'c', b'1' | b'2']);
        label.take_if(|label| {
            is_loose && matches!(*label, Label::Pair(slot) | Label::Slot(slot) if self.slots[slot].is_some())
        });
        // "(6,1) to (6,3)" is a range of walls.
        label.take_if(|_| self.lists_walls && self.speaks_of_walls && word == b"to");
        // A label may have its numbers, or its `row` and `col`, on the next line, but not after other words.
        if !std::mem::replace(&mut sentence.is_begun, true) && !matches!(label, Some(Label::Axis(_))) {
            self.awaited.clear();
            self.subject = None;
        }
        let distance = std::mem::take(&mut sentence.distance);
        if self.half.take().is_some() || distance > 3 {
            self.awaited.clear();
        }
        sentence.lists_walls = label == Some(Label::Wall) || (sentence.lists_walls && label.is_none() && distance < 2);
        self.names_x |= word.len() < 3 && word.contains(&b'x') && (word.len() > 1 || self.subject.is_some());
        // "x is the column".
        self.puts_column_first |= label == Some(Label::Axis(1)) && word.len() > 1 && sentence.follows_x && distance < 3;
        sentence.follows_x = (word == b"x" && self.awaited.is_empty()) || (sentence.follows_x && label.is_none());
        if let Some(label) = label.filter(|label| !matches!(label, Label::Axis(_))) {
            self.speaks_of_walls = label == Label::Wall || (self.speaks_of_walls && label == Label::Not);
        }
        match label {
            Some(Label::Pair(slot)) => {
                self.subject = Some(slot).filter(|&slot| slot != SIZE);
                if !self.awaited.contains(&(slot + PAIRED)) {
                    self.awaited.push(slot + PAIRED);
                }
            }
            Some(Label::Slot(slot)) => self.awaited.push(slot),
            Some(Label::Axis(axis)) => {
                if let Some(subject) = self.subject {
                    self.awaited.retain(|&slot| slot != subject + PAIRED);
                    self.awaited.push(subject + axis);
                }
            }
            Some(Label::Wall) => {
                self.awaited.clear();
                (sentence.clause.0, sentence.names_walls, sentence.past_cell) = (true, true, None);
            }
            Some(Label::Not) => sentence.is_denied = true,
            Some(Label::Output) => self.in_output = self.has_input,
            None => sentence.distance = distance + 1,
        }
        self.awaited.truncate(6);
    }

    /// Gives a number to the label that awaits one.
    fn fill(&mut self, value: i32, sentence: &Sentence) -> bool {
        let Some(&slot) = self.awaited.first() else { return false };
        let mut set = |slot: usize, value: i32| {
            let old = self.slots[slot];
            self.has_rival_ends |= slot < SIZE && !sentence.in_comment && old.is_some_and(|old| old != value);
            // A comment may hold an old value, so code overrides it.
            if old.is_none() || !sentence.in_comment {
                self.slots[slot] = Some(value);
            }
        };
        if slot < PAIRED {
            set(slot, value);
        } else if let Some(row) = self.half.take() {
            set(slot - PAIRED, row);
            set(slot - PAIRED + 1, value);
        } else {
            self.half = Some(value);
            if slot == SIZE + PAIRED {
                (self.slots[SIZE], self.slots[SIZE + 1]) = (Some(value), Some(value));
            }
            return true;
        }
        self.awaited.remove(0);
        true
    }

    fn keep(&mut self, number: Number, is_bare: bool) -> Result<()> {
        if is_bare && !self.in_output {
            self.has_input |= self.lists_walls && self.bare.len() > 4;
            memory::reserve(&mut self.bare, 1)?;
            self.bare.push(number);
        } else if self.mentioned.len() < 64 {
            self.mentioned.push(number.value);
        }
        Ok(())
    }
}
