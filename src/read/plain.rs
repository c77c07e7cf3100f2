//! Text with one byte for each character, so that everything after it can work on bytes and columns.

use crate::{Result, job, memory};

// Control characters never survive in plain text, which frees their bytes for these marks.
/// A bracket or a quote that ends a row.
pub const BREAK: u8 = 1;
/// The `=` or `:` after a label.
pub const ASSIGN: u8 = 2;
/// Starts a comment, which runs to the end of its line.
pub const COMMENT: u8 = 3;
/// The `[` of a declared size.
pub const SUBSCRIPT: u8 = 4;
/// A line break inside a row.
pub const WRAP: u8 = 11;
/// A cell with nothing in it.
pub const BLANK: u8 = 16;
/// The first of the [`WORDS`].
pub const WORD: u8 = 17;
/// A character that belongs to prose, never to a grid.
pub const PROSE: u8 = 127;

pub const DIGITS: &[u8] = b"0123456789";

/// The words that may stand for a cell.
pub const WORDS: [&str; 3] = ["false", "true", "inf"];

const CHINESE_CELLS: &str = "墙牆路口起终終入出空田回";
/// Pairs of characters that label something, and an English label no longer than they are.
const CHINESE_LABELS: [(&str, &str); 10] = [
    ("起点起點入口起始开始開始源点", " src "),
    ("终点終點出口目标目標结束結束", " end "),
    ("障碍障礙封锁封鎖", " wall "),
    ("行数列數", " rows "),
    ("列数行數", " cols "),
    ("大小尺寸", " size "),
    ("没有沒有不是无障無障非障无墙無牆没墙沒牆未被未封", " not "),
    ("输出輸出", "output"),
    ("示列是列为列為列表列", " col "),
    ("行第", ","),
];

pub struct Plain {
    pub bytes: Vec<u8>,
    /// The character behind each byte from 128 up.
    glyphs: Vec<char>,
}

pub fn among(letter: char, letters: &str) -> bool {
    letters.chars().any(|other| other == letter)
}

impl Plain {
    pub async fn new(text: &str) -> Result<Self> {
        let mut plain = Self { bytes: Vec::new(), glyphs: Vec::new() };
        memory::reserve(&mut plain.bytes, text.len() + 1)?;
        let mut rest = text;
        while !rest.is_empty() {
            let before = rest.len();
            rest = plain.take(rest);
            job::spend(before - rest.len()).await;
        }
        plain.bytes.push(b'\n');
        Ok(plain)
    }

    /// Takes in a stretch of ordinary characters or one that is not, and returns the rest.
    #[inline(never)]
    fn take<'a>(&mut self, text: &'a str) -> &'a str {
        let (bytes, mut ordinary) = (part(text.as_bytes(), 0, text.len().min(job::SLICE)), 0);
        while ordinary < bytes.len() && matches!(bytes[ordinary], b' '..=b'~' | b'\t' | b'\n') {
            ordinary += 1;
        }
        let mut letters = text.get(ordinary..).unwrap_or_default().chars();
        if ordinary > 0 {
            self.bytes.extend_from_slice(part(bytes, 0, ordinary));
        } else if let Some(letter) = letters.next() {
            if let Some(label) = chinese_label(letter, text) {
                self.bytes.extend_from_slice(label.as_bytes());
                letters.next();
            } else if let Some(word) = self.word_by_cell(letter, letters.as_str()) {
                self.bytes.extend_from_slice(word.as_bytes());
            } else if letter == '…' {
                self.bytes.extend_from_slice(b"...");
            } else if !matches!(bytes, [b'\r', b'\n', ..] | [b'\r', b'\r', b'\n', ..]) {
                self.push(letter);
            }
        }
        letters.as_str()
    }

    /// The English for a character that counts only beside brackets, as in `从(3,2)到(4,6)` and `(列,行)`.
    fn word_by_cell(&self, letter: char, rest: &str) -> Option<&'static str> {
        let opens = || rest.trim_ascii_start().starts_with(['(', '（']);
        let follows = |end: &[u8]| self.bytes.trim_ascii_end().ends_with(end);
        match letter {
            '从' | '從' if opens() => Some(" from"),
            '到' | '至' if opens() && follows(b")") => Some(" to"),
            '列' if follows(b"(") => Some("col"),
            '行' if follows(b"(col,") => Some("row"),
            _ => None,
        }
    }

    fn push(&mut self, letter: char) {
        let byte = match letter {
            '\0' | '\x1a' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => return,
            '\r' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => b' ',
            '\u{ff01}'..='\u{ff5e}' => (letter as u32 - 0xfee0) as u8,
            '−' | '\u{2010}'..='\u{2015}' | '─' | '━' | '═' => b'-',
            '│' | '┃' | '║' => b'|',
            '┌'..='╋' | '╒'..='╰' => b'+',
            '‘' | '’' => b'\'',
            '“' | '”' => b'"',
            '、' => b',',
            '。' => b'.',
            '【' => b'[',
            '】' => b']',
            '\0'..='\u{9f}' | 'À'..='Ö' | 'Ø'..='\u{1fff}' | '\u{3040}'..='\u{ffff}'
                if !among(letter, CHINESE_CELLS) =>
            {
                PROSE
            }
            _ => self.intern(letter),
        };
        self.bytes.push(byte);
    }

    fn intern(&mut self, letter: char) -> u8 {
        let place = self.glyphs.iter().position(|&glyph| glyph == letter).unwrap_or(self.glyphs.len());
        if place == 128 {
            return PROSE;
        }
        if place == self.glyphs.len() {
            self.glyphs.push(letter);
        }
        128 + place as u8
    }

    pub fn letter(&self, byte: u8) -> char {
        match byte {
            BLANK => ' ',
            128.. => self.glyphs.get(usize::from(byte - 128)).copied().unwrap_or(' '),
            _ => byte.into(),
        }
    }

    /// The line, counted from 1, that holds a byte.
    pub fn line(&self, offset: usize) -> usize {
        1 + self.bytes.iter().take(offset).filter(|&&byte| byte == b'\n' || byte == WRAP).count()
    }
}

fn chinese_label(letter: char, text: &str) -> Option<&'static str> {
    if !('一'..='龥').contains(&letter) {
        return None;
    }
    let pair = text.as_bytes().get(..6)?;
    let entry = CHINESE_LABELS.iter().find(|(pairs, _)| pairs.as_bytes().chunks(6).any(|other| other == pair));
    entry.map(|entry| entry.1)
}

/// The byte at `offset`. Past either end, the text is all line breaks.
#[inline(always)]
pub fn at(bytes: &[u8], offset: usize) -> u8 {
    if offset < bytes.len() { bytes[offset] } else { b'\n' }
}

/// The offset of the first byte from `offset` on that is not one of `skipped`, which holds no line break.
pub fn skip(bytes: &[u8], mut offset: usize, skipped: &[u8]) -> usize {
    while skipped.contains(&at(bytes, offset)) {
        offset += 1;
    }
    offset
}

/// The offset of the next `wanted` byte on this line, or else of the line's end.
pub fn seek(bytes: &[u8], mut offset: usize, wanted: u8) -> usize {
    while offset < bytes.len() && bytes[offset] != wanted && bytes[offset] != b'\n' {
        offset += 1;
    }
    offset
}

pub fn line_end(bytes: &[u8], offset: usize) -> usize {
    seek(bytes, offset, b'\n')
}

pub fn line_start(bytes: &[u8], offset: usize) -> usize {
    part(bytes, 0, offset).iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1)
}

/// Overwrites a range, but keeps its line breaks.
pub fn fill(bytes: &mut [u8], start: usize, end: usize, with: u8) {
    for byte in bytes.iter_mut().take(end).skip(start).filter(|byte| **byte != b'\n') {
        *byte = with;
    }
}

/// The bytes in a range, or none if it is not one.
pub fn part(bytes: &[u8], start: usize, end: usize) -> &[u8] {
    bytes.get(start..end).unwrap_or_default()
}

pub fn holds(bytes: &[u8], wanted: &[u8]) -> bool {
    bytes.windows(wanted.len()).any(|window| window == wanted)
}
