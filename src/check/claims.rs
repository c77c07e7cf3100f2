//! Reads lengths, coordinates and "no route" out of a program's sentences.

use crate::board::Cell;
use crate::read::plain::{PROSE, at, line_end, part, skip};
use crate::read::tokens::number;
use crate::search::Problem;
use crate::{Result, memory};

/// Words that matter, and their stand-ins, which are as many bytes long.
const STAND_INS: [(&str, &[u8]); 16] = [
    ("长度長度距离距離步数步數", b" len  "),
    ("不含不包如下以下以上", b"      "),
    ("进程進程代码队列隊列佇列", b" code "),
    ("输入輸入", b"input "),
    ("n't", b" no"),
    ("无無没沒不未失", b"no "),
    ("到至", b"to "),
    ("时時访訪扩擴", b"tim"),
    ("行列第", b"   "),
    ("层層", b"lay"),
    ("上", b" u "),
    ("下", b" d "),
    ("左", b" l "),
    ("右", b" r "),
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
    /// Nor is the rest of its line, which the console printed or which shows the queue.
    Console,
    /// It asks for the input, which may follow.
    Prompt,
    Target,
    Column,
    Axis,
    Layer,
    Other,
}

/// How the words of each kind begin. A full stop marks the end of a word.
const WORDS: [(Word, &str); 10] = [
    (Word::Length, "len dist"),
    (Word::Unit, "steps moves"),
    (Word::Denial, "no. not. nopath nosol cannot impos unreach fail false inf. infin"),
    (Word::Aside, "case test tim visit expand explor line."),
    (Word::Console, "process. exited code. queue."),
    (Word::Prompt, "enter. input"),
    (Word::Column, "col"),
    (Word::Target, "to. end dst dest target finish goal exit"),
    (Word::Axis, "row x. y. z. r. c. i. j. l."),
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
    is_column_first: bool,
    /// Whether the numbers here may be the program's input, typed after a prompt.
    is_input: bool,
    /// Whether this line has had a word.
    has_words: bool,
    /// Whether the last line was one move, so that the next may start where it ended.
    follows_move: bool,
}

impl Claims {
    pub fn read(text: &[u8], problem: &Problem, base: u32) -> Result<Self> {
        let claims = Self::default();
        let mut reader = Reader {
            problem,
            base,
            claims,
            group: Vec::new(),
            lead: Word::Other,
            expects_target: false,
            is_column_first: false,
            is_input: false,
            has_words: false,
            follows_move: false,
        };
        let (mut offset, mut cells_before, mut numbers_before, mut lengths_before) = (0, 0, 0, 0);
        let mut farthest = None;
        while offset < text.len() {
            let ends_line = text[offset] == b'\n';
            offset = reader.token(text, offset)?;
            if ends_line {
                let claims = &mut reader.claims;
                // A number beside a line's only cell is that cell's place in the list, or its distance.
                let added = claims.cells.len().wrapping_sub(cells_before);
                if added == 1 {
                    claims.numbers.truncate(numbers_before);
                    if claims.lengths.len() > lengths_before {
                        farthest = farthest.max(claims.lengths.pop());
                    }
                }
                (cells_before, numbers_before) = (claims.cells.len(), claims.numbers.len());
                lengths_before = claims.lengths.len();
                reader.follows_move = added == 2 || (added == 1 && reader.follows_move);
                reader.has_words = false;
            }
        }
        if let Some(length) = farthest {
            memory::push(&mut reader.claims.lengths, length)?;
        }
        reader.drop_size(problem.source());
        Ok(reader.claims)
    }
}

impl Reader<'_> {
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
            while at(text, end).is_ascii_alphabetic() {
                end += 1;
            }
            let kind = kind_of(part(text, start, end));
            self.word(kind)?;
            if kind == Word::Console {
                end = line_end(text, end);
            }
        } else if b"\\/".contains(&byte) && next.is_ascii_alphabetic() && !previous.is_ascii_alphabetic() {
            // A path, in the command that ran the program.
            end = line_end(text, end);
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
            Word::Axis | Word::Column | Word::Layer => {
                self.is_column_first |= kind == Word::Column && self.group.is_empty();
                return Ok(());
            }
            Word::Length | Word::Unit | Word::Aside => self.lead = kind,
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
            self.claims.cells.clear();
            self.is_input = true;
        }
    }

    /// A pair or a bracketed triple is a cell. A longer group is several, after a length if one number is left over.
    fn end_group(&mut self, is_bracketed: bool) -> Result<()> {
        let (count, is_layered) = (self.group.len(), self.problem.layout().layers > 1);
        let width = if count == 2 || !(is_layered || (is_bracketed && count == 3)) { 2 } else { 3 };
        let mut group = std::mem::take(&mut self.group);
        let (lone, cells) = group.split_at(count % width);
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
                cells.clear();
                self.claims.numbers.clear();
            } else if is_question && self.expects_target {
                // "From a to b" repeats the question.
                cells.pop();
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
