//! Splits plain text into rows, and rows into cells.

use super::plain::{ASSIGN, BREAK, COMMENT, PROSE, Plain, SUBSCRIPT, WORD, WORDS, WRAP, at, line_end, part};
use crate::job::{self, Pause};
use crate::message::BILLION;

/// What a cell holds: a byte of plain text, or a whole number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Symbol(pub u32);

impl Symbol {
    const ZERO: i32 = 512;

    #[inline(always)]
    pub fn of_byte(byte: u8) -> Self {
        Self(if byte.is_ascii_digit() { Self::ZERO as u32 + u32::from(byte - b'0') } else { byte.into() })
    }

    pub fn of_number(number: i32) -> Self {
        Self((number.max(-256) + Self::ZERO) as u32)
    }

    #[inline(always)]
    pub fn number(self) -> Option<i32> {
        if self.0 < 256 { None } else { Some(self.0 as i32 - Self::ZERO) }
    }

    pub fn is_character(self) -> bool {
        self.0 < 256 && self.0.wrapping_sub(WORD.into()) as usize >= WORDS.len()
    }

    /// As it was typed.
    pub fn name(self, plain: &Plain) -> String {
        match (self.number(), WORDS.get(self.0.wrapping_sub(WORD.into()) as usize)) {
            (Some(number), _) => [if number < 0 { "-" } else { "" }, &number.unsigned_abs().to_string()].concat(),
            (_, Some(&word)) => word.into(),
            _ => plain.letter(self.0 as u8).into(),
        }
    }
}

#[inline(always)]
pub fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b'|' | WRAP)
}

/// A whole number, perhaps printed as `1.`, `1.0` or `1.00e+00`. It saturates at a billion.
pub fn number(word: &[u8]) -> Option<i32> {
    let start = usize::from(at(word, 0) == b'-');
    let (mut end, mut value) = (start, 0_i32);
    while at(word, end).is_ascii_digit() {
        value = value.min(BILLION / 10) * 10 + i32::from(word[end] - b'0');
        end += 1;
    }
    let rest = part(word, end, word.len());
    let is_whole = matches!(rest, [] | [b'.', ..] | [b'e' | b'E', b'+', ..])
        && rest.iter().skip(1).all(|byte| b"0eE+".contains(byte));
    (end > start && is_whole).then_some(if start > 0 { -value } else { value })
}

/// The one cell that a whole word stands for.
fn whole_cell(word: &[u8]) -> Option<Symbol> {
    number(word).map(Symbol::of_number).or_else(|| {
        let place = WORDS.iter().position(|known| word.eq_ignore_ascii_case(known.as_bytes()))?;
        Some(Symbol(u32::from(WORD) + place as u32))
    })
}

/// Whether there is a word of a language here, as against letters that draw cells, like `SOOXE`.
pub fn is_prose(text: &[u8]) -> bool {
    const fn set(letters: &[u8]) -> u32 {
        if let [first, rest @ ..] = letters { (1 << (*first & 31)) | set(rest) } else { 0 }
    }
    const CELL_LETTERS: u32 = set(b"abdefghopstwx");
    let (mut letters, mut start) = (0_u32, 0);
    let past_end = text.len() + 1;
    for offset in 0..past_end {
        let byte = at(text, offset);
        if byte == PROSE || byte == SUBSCRIPT {
            return true;
        } else if byte.is_ascii_alphabetic() {
            letters |= 1 << (byte & 31);
            continue;
        } else if letters & !CELL_LETTERS != 0 && letters.count_ones() > 2 {
            let among_cells = b"#.".contains(&byte) && b"#.".contains(&at(text, start.max(1) - 1));
            if !among_cells && whole_cell(part(text, start, offset)).is_none() {
                return true;
            }
        }
        (letters, start) = (0, offset + 1);
    }
    false
}

/// The cells in a stretch of text. A word that is no single cell gives one for each character.
#[derive(Clone)]
pub struct Cells<'a> {
    text: &'a [u8],
    /// Just past the last cell given.
    pub offset: usize,
    /// Up to here, each character is a cell.
    packed_until: usize,
}

impl<'a> Cells<'a> {
    pub fn new(bytes: &'a [u8], start: usize, end: usize, packed: bool) -> Self {
        Self { text: part(bytes, 0, end), offset: start, packed_until: if packed { end } else { 0 } }
    }
}

#[inline(always)]
fn ends_word(byte: u8) -> bool {
    byte <= WRAP || is_separator(byte)
}

impl Iterator for Cells<'_> {
    type Item = Symbol;

    fn next(&mut self) -> Option<Symbol> {
        let (text, mut start) = (self.text, self.offset);
        while start < text.len() && ends_word(text[start]) {
            start = if text[start] == COMMENT { line_end(text, start) } else { start + 1 };
        }
        if start >= text.len() {
            return None;
        }
        self.offset = start + 1;
        if start >= self.packed_until && !ends_word(at(text, start + 1)) {
            let mut end = start + 2;
            while !ends_word(at(text, end)) {
                end += 1;
            }
            if let Some(symbol) = whole_cell(part(text, start, end)) {
                self.offset = end;
                return Some(symbol);
            }
            self.packed_until = end;
        }
        Some(Symbol::of_byte(text[start]))
    }
}

/// A line, or the part of one between brackets, quotes or semicolons.
#[derive(Clone, Copy, Default)]
#[allow(clippy::struct_excessive_bools)]
pub struct Row {
    pub start: usize,
    pub end: usize,
    /// How many cells it has.
    pub width: usize,
    /// One word, in which each character is a cell.
    pub packed: bool,
    /// Nothing but numbers.
    pub numeric: bool,
    pub prose: bool,
    /// Nothing else is on its line.
    pub whole_line: bool,
}

impl Row {
    /// The row that starts at `start`, if the text goes on that far.
    pub fn at(bytes: &[u8], start: usize) -> Option<Self> {
        bytes.get(start)?;
        let mut row = Self { start, end: start, numeric: true, ..Self::default() };
        let (mut words, mut fractions, mut last) = (0, false, &bytes[..0]);
        loop {
            let (first, mut bits) = (row.end, 0);
            while !ends_word(at(bytes, row.end)) {
                bits |= bytes[row.end];
                row.end += 1;
            }
            if row.end > first {
                last = &bytes[first..row.end];
                words += 1;
                if let [byte] = last {
                    row.numeric &= byte.is_ascii_digit();
                    row.prose |= *byte == PROSE;
                    row.width += 1;
                } else if let Some(symbol) = whole_cell(last) {
                    row.numeric &= symbol.number().is_some();
                    row.width += 1;
                } else {
                    row.numeric = false;
                    // Every letter has this bit, and most drawn cells do not.
                    row.prose = row.prose || (bits & 0x40 != 0 && is_prose(last));
                    row.width += last.len();
                    fractions |=
                        matches!(last, [.., b'0'..=b'9', b'.', b'1'..=b'9'] | [b'0'..=b'9', b'.', b'0'..=b'9', ..]);
                }
            }
            match at(bytes, row.end) {
                b'\n' | BREAK | COMMENT => break,
                ASSIGN => {
                    row.prose = true;
                    break;
                }
                byte => row.prose |= byte == SUBSCRIPT,
            }
            row.end += 1;
        }
        row.prose |= words > 1 && fractions;
        row.packed = words == 1 && (row.width > 1 || (last.len() > 1 && last.iter().all(u8::is_ascii_digit)));
        if row.packed {
            row.width = last.len();
        }
        row.whole_line = at(bytes, start.wrapping_sub(1)) == b'\n' && at(bytes, row.end) == b'\n';
        Some(row)
    }

    pub fn text<'a>(&self, bytes: &'a [u8]) -> &'a [u8] {
        part(bytes, self.start, self.end)
    }

    pub fn cells<'a>(&self, bytes: &'a [u8]) -> Cells<'a> {
        Cells::new(bytes, self.start, self.end, self.packed)
    }

    /// Counts the work of going over it.
    pub fn spend(&self) -> Pause {
        job::spend(self.end + 1 - self.start)
    }

    /// Whether it has cells and no prose.
    pub fn is_data(&self) -> bool {
        self.width > 0 && !self.prose
    }
}

/// The rows that start in a range.
pub struct Rows<'a> {
    bytes: &'a [u8],
    start: usize,
    end: usize,
}

pub fn rows(bytes: &[u8], start: usize, end: usize) -> Rows<'_> {
    Rows { bytes, start, end }
}

impl Iterator for Rows<'_> {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
        if self.start >= self.end {
            return None;
        }
        let row = Row::at(self.bytes, self.start)?;
        self.start = 1 + if at(self.bytes, row.end) == COMMENT { line_end(self.bytes, row.end) } else { row.end };
        Some(row)
    }
}
