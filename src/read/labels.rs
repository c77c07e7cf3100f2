//! The words that say what the numbers after them are.

use super::plain::{at, part};

/// Places among the six numbers that labels can give, each the first of a row and a column.
pub const SOURCE: usize = 0;
pub const TARGET: usize = 2;
pub const SIZE: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Label {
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
    ("sx sr x1 r1 startx beginx stx", Label::Slot(SOURCE)),
    ("sy sc y1 c1 starty beginy sty", Label::Slot(SOURCE + 1)),
    ("ex tx gx fx er tr x2 r2 endx edx targetx goalx destx", Label::Slot(TARGET)),
    ("ey ty gy fy ec tc y2 c2 endy edy targety goaly desty", Label::Slot(TARGET + 1)),
    ("start* source src begin* entr* origin s= a= from= st=", Label::Pair(SOURCE)),
    ("end endp* goal* target* dest* dst exit finish* e= t= b= g= to= ed=", Label::Pair(TARGET)),
    ("size shape reshape", Label::Pair(SIZE)),
    ("rows height n= h=", Label::Slot(SIZE)),
    ("cols columns width m= w=", Label::Slot(SIZE + 1)),
    ("row x r", Label::Axis(0)),
    ("col column y c", Label::Axis(1)),
    ("wall* obst* block* barrier*", Label::Wall),
    ("no not non isn without free count return", Label::Not),
    ("output", Label::Output),
];

pub fn label(word: &[u8], is_assigned: bool) -> Option<Label> {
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
