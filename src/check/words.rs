//! What the words in a program's output mean.

use crate::read::plain::{DIGITS, at, part, skip};
use crate::{Result, memory};

/// Words that matter, and their stand-ins, which are as many bytes long.
const STAND_INS: [(&str, &[u8]); 26] = [
    ("长度長度距离距離步数步數", b" len  "),
    ("不含不包如下以下以上", b"      "),
    ("进程進程代码", b" code "),
    ("队列式隊列式佇列式", b"         "),
    ("队列隊列佇列", b"queue "),
    ("入队入隊出队出隊障碍障礙", b" push "),
    ("路径路徑路线路線最短布线佈線", b"route "),
    ("起点起點入口", b" from "),
    ("输入輸入", b"input "),
    ("n't", b" no"),
    ("无無没沒不未失", b"no "),
    ("到至终終", b"to "),
    ("时時", b"tim"),
    ("访訪扩擴", b"vis"),
    ("行列第", b"   "),
    ("层層", b"lay"),
    ("上", b" u "),
    ("下", b" d "),
    ("左", b" l "),
    ("右", b" r "),
    ("东東", b" e "),
    ("南", b" s "),
    ("西", b" w "),
    ("北", b" n "),
    ("NonenullNULL", b"inf "),
    ("nanNaN", b"inf"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Word {
    /// It names the number after it as the length.
    Length,
    /// The same, or the number just before it.
    Unit,
    Denial,
    /// The number after it is no part of the answer.
    Aside,
    /// Nor is the rest of its line, which the console printed.
    Console,
    /// The same where the line shows the queue, rather than names the method.
    Queue,
    /// Its cells are those of the search, or the walls.
    Trace,
    /// The same, or it counts them.
    Visit,
    Route,
    /// It asks for the input, which may follow.
    Prompt,
    Source,
    Target,
    Column,
    Axis,
    Layer,
    Other,
}

/// How the words of each kind begin. A full stop marks the end of a word.
const WORDS: [(Word, &str); 15] = [
    (Word::Length, "len dist"),
    (Word::Unit, "steps moves"),
    (Word::Denial, "no. not. nopath nosol cannot impos unreach fail false inf. infin"),
    (Word::Aside, "case test tim line."),
    (Word::Console, "process. exited code."),
    (Word::Queue, "queue."),
    (Word::Trace, "push pop enqueu dequeu obst wall blocked"),
    (Word::Visit, "vis expand explor"),
    (Word::Route, "path route shortest"),
    (Word::Prompt, "enter. input"),
    (Word::Column, "col"),
    (Word::Source, "a. from. start source src"),
    (Word::Target, "b. to. end dst dest target finish goal exit"),
    (Word::Axis, "row x. y. z. r. c. i. j. l."),
    (Word::Layer, "lay"),
];

/// Plain text keeps no Chinese words, and takes `None` for prose, so they are replaced first.
pub fn in_english(answer: &str) -> Result<String> {
    let mut bytes = memory::copied(answer.as_bytes())?;
    for offset in 0..bytes.len() {
        let rest = &mut bytes[offset..];
        if rest.starts_with(b"np.int") {
            unwrap_number(rest);
        } else if matches!(rest[0], b'N' | b'n' | 0xe4..=0xe9) {
            for (words, stand_in) in STAND_INS {
                if words.as_bytes().chunks(stand_in.len()).any(|word| rest.starts_with(word)) {
                    rest[..stand_in.len()].copy_from_slice(stand_in);
                }
            }
        }
    }
    Ok(String::from_utf8(bytes).unwrap_or_default())
}

/// numpy prints a 3 as `np.int64(3)`.
fn unwrap_number(text: &mut [u8]) {
    let open = skip(text, "np.int".len(), DIGITS);
    let close = skip(text, open + 1, b"-0123456789");
    if [at(text, open), at(text, close)] == *b"()" {
        text[..=open].fill(b' ');
        text[close] = b' ';
    }
}

pub fn kind_of(word: &[u8]) -> Word {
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

pub fn word_end(text: &[u8], mut offset: usize) -> usize {
    while at(text, offset).is_ascii_alphabetic() {
        offset += 1;
    }
    offset
}

/// The kinds of word on a line.
#[derive(Clone, Copy, Default)]
pub struct Kinds(u16);

impl Kinds {
    /// Of the line that starts at `start`.
    pub fn of_line(text: &[u8], mut start: usize) -> Self {
        let mut kinds = 0;
        while at(text, start) != b'\n' {
            let end = word_end(text, start);
            if end > start {
                kinds |= 1 << kind_of(part(text, start, end)) as u16;
            }
            start = end.max(start + 1);
        }
        Self(kinds)
    }

    pub fn any(self, wanted: &[Word]) -> bool {
        wanted.iter().any(|&kind| self.0 & 1 << kind as u16 != 0)
    }
}
