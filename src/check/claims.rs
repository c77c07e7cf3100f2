//! Reads lengths, coordinates and "no route" out of a program's sentences.

use crate::board::Cell;
use crate::read::plain::{PROSE, at, part, skip};
use crate::read::tokens::number;
use crate::search::Problem;
use crate::{Result, memory};

/// Words that matter, and their stand-ins, which are as many bytes long.
const STAND_INS: [(&str, &[u8]); 10] = [
    ("长度長度距离距離步数步數", b" len  "),
    ("不含不包", b"      "),
    ("n't", b" no"),
    ("无無没沒不未失", b"no "),
    ("到至", b"to "),
    ("时時访訪扩擴", b"tim"),
    ("行列第", b"   "),
    ("层層", b"lay"),
    ("NonenullNULL", b"inf "),
    ("nanNaN", b"inf"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Word {
    /// It names the number after it as the length.
    Length,
    /// The same, or the number just before it.
    Unit,
    Denial,
    /// The number after it is no part of the answer.
    Aside,
    Target,
    Axis,
    Layer,
    Other,
}

/// How the words of each kind begin. A full stop marks the end of a word.
const WORDS: [(Word, &str); 7] = [
    (Word::Length, "len dist"),
    (Word::Unit, "steps moves"),
    (Word::Denial, "no. not. nopath nosol cannot impos unreach fail false inf. infin"),
    (Word::Aside, "case test tim visit expand explor"),
    (Word::Target, "to. end dst dest target finish goal exit"),
    (Word::Axis, "row col x. y. z. r. c. i. j. l."),
    (Word::Layer, "lay"),
];

/// Plain text keeps no Chinese words, and takes `None` for prose, so they are replaced first.
pub fn in_english(answer: &str) -> Result<String> {
    let mut bytes = memory::filled(0, answer.len())?;
    bytes.copy_from_slice(answer.as_bytes());
    for offset in 0..bytes.len() {
        let rest = &mut bytes[offset..];
        if matches!(rest[0], b'N' | b'n' | 0xe4..=0xe9) {
            for (words, stand_in) in STAND_INS {
                if words.as_bytes().chunks(stand_in.len()).any(|word| rest.starts_with(word)) {
                    rest[..stand_in.len()].copy_from_slice(stand_in);
                }
            }
        }
    }
    Ok(String::from_utf8(bytes).unwrap_or_default())
}

fn kind_of(word: &[u8]) -> Word {
    for (kind, stems) in WORDS {
        for stem in stems.as_bytes().split(|&byte| byte == b' ') {
            let letter = |index| word.get(index).map_or(b'.', u8::to_ascii_lowercase);
            if (0..stem.len()).all(|index| stem[index] == letter(index)) {
                return kind;
            }
        }
    }
    Word::Other
}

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
}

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
}

impl Claims {
    pub fn read(text: &[u8], problem: &Problem, base: u32) -> Result<Self> {
        let claims = Self::default();
        let mut reader = Reader { problem, base, claims, group: Vec::new(), lead: Word::Other, expects_target: false };
        let (mut offset, mut cells_before, mut numbers_before) = (0, 0, 0);
        while offset < text.len() {
            let ends_line = text[offset] == b'\n';
            offset = reader.token(text, offset)?;
            if ends_line {
                let claims = &mut reader.claims;
                // A number beside a line's only cell is that cell's place in the list.
                if claims.cells.len() == cells_before + 1 {
                    claims.numbers.truncate(numbers_before);
                }
                (cells_before, numbers_before) = (claims.cells.len(), claims.numbers.len());
            }
        }
        Ok(reader.claims)
    }
}

impl Reader<'_> {
    /// Reads the number, word or mark at `start`, and returns its end.
    fn token(&mut self, text: &[u8], start: usize) -> Result<usize> {
        let (byte, previous, mut end) = (text[start], at(text, start.wrapping_sub(1)), start + 1);
        let next = at(text, end);
        let is_minus = byte == b'-' && next.is_ascii_digit() && !previous.is_ascii_digit();
        if byte.is_ascii_digit() || is_minus {
            end = skip(text, end, b"0123456789.");
            if let Some(value) = number(part(text, start, end)) {
                // The screen writes layers as L1, L2, … whatever its base.
                self.number(if previous == b'L' { value - 1 + self.base as i32 } else { value })?;
            }
            if text[end - 1] == b'.' || at(text, end) == b':' {
                self.end_group(false)?;
            }
        } else if byte.is_ascii_alphabetic() {
            while at(text, end).is_ascii_alphabetic() {
                end += 1;
            }
            self.word(kind_of(part(text, start, end)))?;
        } else if byte == b']' && next == b'[' && self.group.len() == 1 {
            end += 1;
        } else if byte >= PROSE || b"\n()[]{}<>;".contains(&byte) {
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
            Word::Axis | Word::Layer => return Ok(()),
            Word::Length | Word::Unit | Word::Aside => self.lead = kind,
            _ => {}
        }
        self.end_group(false)?;
        self.claims.denies |= kind == Word::Denial;
        self.expects_target |= kind == Word::Target;
        Ok(())
    }

    /// A pair or a bracketed triple is a cell. A longer group is several, after a length if one number is left over.
    fn end_group(&mut self, is_bracketed: bool) -> Result<()> {
        let (count, is_layered) = (self.group.len(), self.problem.layout().layers > 1);
        let width = if count == 2 || !(is_layered || (is_bracketed && count == 3)) { 2 } else { 3 };
        let (lone, cells) = self.group.split_at(count % width);
        for &value in lone {
            memory::push(&mut self.claims.numbers, value)?;
        }
        for typed in cells.chunks(width) {
            let from_zero = |axis: usize| typed.get(axis).map_or(0, |&value| (value as u32).wrapping_sub(self.base));
            let cell = Cell { row: from_zero(0), col: from_zero(1), layer: if is_layered { from_zero(2) } else { 0 } };
            let cells = &mut self.claims.cells;
            // "From a to b" repeats the question.
            if self.expects_target && cell == self.problem.target() && cells.last() == Some(&self.problem.source()) {
                cells.pop();
            } else {
                memory::push(cells, cell)?;
            }
            self.expects_target = false;
        }
        self.group.clear();
        Ok(())
    }
}
