//! What a whole program holds besides its grid, and where it may keep one.

use super::plain::{ASSIGN, BREAK, COMMENT, DIGITS, SUBSCRIPT, at, fill, holds, part, skip};
use super::table::Table;

const SIGNS: [&str; 5] = ["#include", "main(", "def ", "import ", "return"];

pub fn is_program(bytes: &[u8]) -> bool {
    SIGNS.iter().any(|sign| holds(bytes, sign.as_bytes()))
}

/// Whether it is too slight to be a program's grid, as `{0}`, `(x, y)` and a list of offsets are.
pub fn is_scrap(table: &Table) -> bool {
    (table.rows == 1 && table.cols < 10) || (table.cols < 3 && !table.numeric)
}

/// Blanks all but the block comment with the most numbers and walls, where a sample input may be.
pub fn keep_comment(bytes: &mut [u8]) {
    let length = bytes.len();
    let find =
        |from: usize, mark: [u8; 2]| (from..length).find(|&offset| [bytes[offset], at(bytes, offset + 1)] == mark);
    let (mut best, mut start) = ((0, 0, 0), 0);
    while let Some(open) = find(start, *b"/*") {
        let close = find(open + 2, *b"*/").unwrap_or(length);
        let cells = part(bytes, open, close).iter().filter(|byte| b"0123456789#".contains(byte)).count();
        (best, start) = (best.max((cells, open + 2, close)), close + 2);
    }
    let (_, open, close) = best;
    let mut lines = part(bytes, open, close).trim_ascii_end().split(|&byte| byte == b'\n').skip(1);
    if lines.all(|line| line.starts_with(b" *")) {
        for offset in open + 2..close {
            if bytes[offset - 2] == b'\n' {
                bytes[offset] = b' ';
            }
        }
    }
    fill(bytes, 0, open, b' ');
    fill(bytes, close, length, b' ');
}

/// Where stripped code first sets one cell of an array, as `grid[1][2] = 1` does.
pub fn cell_assignment(bytes: &[u8], mut offset: usize, end: usize) -> Option<usize> {
    let index = |start: usize| {
        let after = skip(bytes, start + 1, DIGITS);
        (at(bytes, start) == SUBSCRIPT && after > start + 1).then(|| skip(bytes, after, b" "))
    };
    while offset < end {
        if let Some(sign) = index(offset).and_then(index).filter(|&sign| at(bytes, sign) == ASSIGN) {
            // A declaration goes on with a bracket.
            let value = skip(bytes, sign + 1, b" ");
            if !matches!(at(bytes, value), BREAK | b'\n' | b'=' | COMMENT) {
                return Some(offset);
            }
        }
        offset += 1;
    }
    None
}
