//! What a whole program holds besides its grid, and where it may keep one.

use super::plain::{ASSIGN, BREAK, COMMENT, DIGITS, SUBSCRIPT, at, fill, holds, skip};
use super::table::Table;

const SIGNS: [&str; 5] = ["#include", "main(", "def ", "import ", "return"];

pub fn is_program(bytes: &[u8]) -> bool {
    SIGNS.iter().any(|sign| holds(bytes, sign.as_bytes()))
}

/// Whether it is too slight to be a program's grid, as `{0}`, `(x, y)` and a list of offsets are.
pub fn is_scrap(table: &Table) -> bool {
    (table.rows == 1 && table.cols < 10) || (table.cols < 3 && !table.numeric)
}

/// Blanks all but what stands in block comments of several lines, where a sample input may be.
pub fn keep_comments(bytes: &mut [u8]) {
    let find = |bytes: &[u8], from: usize, mark: [u8; 2]| {
        (from..bytes.len()).find(|&offset| [bytes[offset], at(bytes, offset + 1)] == mark).unwrap_or(bytes.len())
    };
    let mut start = 0;
    while start < bytes.len() {
        let open = find(bytes, start, *b"/*");
        let close = find(bytes, open + 2, *b"*/");
        let is_long = bytes[open..close].contains(&b'\n');
        fill(bytes, start, if is_long { open + 2 } else { close }, b' ');
        fill(bytes, close, close + 2, b' ');
        start = close + 2;
    }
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
