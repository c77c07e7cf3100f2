//! What the text around the table says: labelled endpoints and sizes, a legend, and bare numbers.

use super::plain::{ASSIGN, BREAK, COMMENT, PROSE, Plain, SUBSCRIPT, among, at, line_end, part, seek, skip};
use super::tokens::{Symbol, number};
use crate::{Result, job, memory};

/// Places in [`Context::slots`], each the first of a row and a column.
pub const SOURCE: usize = 0;
pub const TARGET: usize = 2;
pub const SIZE: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Label {
    /// A row and a column follow.
    Pair(usize),
    Slot(usize),
    /// A row (0) or a column (1) of whatever was named last.
    Axis(usize),
    Wall,
    /// Its clause is no legend, though it may speak of walls.
    Not,
    /// It heads the answer to a judge's sample.
    Output,
}

/// A word ending in `*` matches any word that starts so. One ending in `=` counts only before `=`, `:` or a bracket.
const LABELS: [(&str, Label); 14] = [
    ("start* source src begin* entr* origin s= a= from= st=", Label::Pair(SOURCE)),
    ("end endp* goal* target* dest* dst exit finish* e= t= b= g= to= ed=", Label::Pair(TARGET)),
    ("size shape reshape", Label::Pair(SIZE)),
    ("sx sr x1", Label::Slot(SOURCE)),
    ("sy sc y1", Label::Slot(SOURCE + 1)),
    ("ex tx gx fx er tr x2 endx", Label::Slot(TARGET)),
    ("ey ty gy fy ec tc y2 endy", Label::Slot(TARGET + 1)),
    ("rows height n= h=", Label::Slot(SIZE)),
    ("cols columns width m= w=", Label::Slot(SIZE + 1)),
    ("row x r", Label::Axis(0)),
    ("col column y c", Label::Axis(1)),
    ("wall* obst* block* barrier*", Label::Wall),
    ("no not non isn without free count return", Label::Not),
    ("output", Label::Output),
];

fn label(word: &[u8], is_assigned: bool) -> Option<Label> {
    let matches = |pattern: &[u8]| {
        let stem = part(pattern, 0, pattern.len() - 1);
        match at(pattern, stem.len()) {
            b'*' => stem.eq_ignore_ascii_case(part(word, 0, stem.len())),
            b'=' => is_assigned && stem.eq_ignore_ascii_case(word),
            _ => pattern.eq_ignore_ascii_case(word),
        }
    };
    LABELS.iter().find(|(words, _)| words.as_bytes().split(|&byte| byte == b' ').any(matches)).map(|entry| entry.1)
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
            if is_half_done || (has_words && sentence.distance > 0 && last != Some(&ASSIGN)) || sentence.in_comment {
                self.awaited.clear();
                self.half = None;
            }
            offset = line.len() + 1;
        }
        Ok(())
    }

    /// Takes in the token at `start`, and returns its end.
    fn token(&mut self, plain: &Plain, line: &[u8], start: usize, sentence: &mut Sentence) -> Result<usize> {
        let (byte, mut end) = (line[start], start + 1);
        let mut symbol = None;
        if byte.is_ascii_digit() || (byte == b'-' && at(line, end).is_ascii_digit()) {
            end = skip(line, end, b"0123456789");
            let value = number(part(line, start, end)).unwrap_or(0);
            if at(line, end) == b'.' {
                end = skip(line, end + 1, b"0123456789");
            }
            symbol = Some(Symbol::of_number(value));
            if at(line, start.wrapping_sub(1)) == SUBSCRIPT || !self.fill(value, sentence) {
                self.keep(Number { value, offset: start as u32 }, sentence)?;
            }
        } else if byte.is_ascii_alphabetic() {
            // A capital after a small letter starts a new word, as in `startRow`.
            while at(line, end).is_ascii_lowercase() || (at(line, end).is_ascii_uppercase() && line[end - 1] < b'a') {
                end += 1;
            }
            // The digits of `Point2D` are no coordinate.
            if end > start + 3 {
                end = skip(line, end, b"0123456789");
            }
            let is_numbered = end == start + 1 && b"xy".contains(&byte) && b"12".contains(&at(line, end));
            end += usize::from(is_numbered && !at(line, start.wrapping_sub(1)).is_ascii_digit());
            let is_assigned = matches!(at(line, skip(line, end, b" ")), ASSIGN | BREAK | b'(' | b'=' | b':');
            self.word(part(line, start, end), is_assigned, sentence);
        } else if b",;".contains(&byte) {
            self.end_clause(sentence);
        } else if byte == COMMENT {
            sentence.in_comment = true;
        } else if byte == PROSE {
            self.half = None;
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

    fn end_clause(&mut self, sentence: &mut Sentence) {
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
        let label = label(word, is_assigned);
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
                sentence.clause.0 = true;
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
            // A comment may hold an old value, so code overrides it.
            if !sentence.in_comment || self.slots[slot].is_none() {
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

    fn keep(&mut self, number: Number, sentence: &Sentence) -> Result<()> {
        let is_bare = !sentence.has_words || (sentence.lists_walls && self.lists_walls);
        if is_bare && !sentence.in_comment && !self.in_output {
            self.has_input |= self.lists_walls && self.bare.len() > 4;
            memory::reserve(&mut self.bare, 1)?;
            self.bare.push(number);
        } else if self.mentioned.len() < 64 {
            self.mentioned.push(number.value);
        }
        Ok(())
    }
}
