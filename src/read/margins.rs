//! Clears what stands beside the rows: line numbers, prompts, the names of rows, and notes.

use super::plain::{ASSIGN, COMMENT, DIGITS, PROSE, at, fill, line_end, line_start, part, skip};
use super::roles::is_marker;
use super::table::Table;
use super::tokens::{Cells, Row, Symbol, is_prose, is_separator, number};
use crate::{Result, job, memory};

/// Named rows are looked for in this many lines, since a sheet starts near the top of its file.
const TOP_LINES: usize = 16;

/// Removes the numbers that a blog or an editor puts before every line of code.
pub fn erase_line_numbers(bytes: &mut [u8]) {
    for is_proven in [false, true] {
        let (mut start, mut last, mut count) = (0, None, 0);
        while start < bytes.len() {
            let first = skip(bytes, start, b" \t");
            let end = skip(bytes, first, DIGITS);
            if at(bytes, first) != b'\n' {
                let line = number(part(bytes, first, end));
                if line.is_none() || last.is_some_and(|last| Some(last + 1) != line) {
                    return;
                }
                if is_proven {
                    fill(bytes, first, end + usize::from(at(bytes, end) == b'.'), b' ');
                }
                (last, count) = (line, count + 1);
            }
            start = line_end(bytes, end) + 1;
        }
        if count < 3 {
            return;
        }
    }
}

/// Removes Python's `>>>` and `...`, and the `>` of a quotation.
pub async fn erase_prompts(bytes: &mut [u8]) {
    let (mut start, mut follows_prompt) = (if bytes.contains(&b'>') { 0 } else { bytes.len() }, false);
    while start < bytes.len() {
        let end = line_end(bytes, start);
        let line = part(bytes, start, end);
        // A lone `>` may be an arrow in a row.
        let is_quoted = line.starts_with(b"> ") && (follows_prompt || part(bytes, end + 1, end + 3) == b"> ");
        follows_prompt = is_quoted || line.starts_with(b">>> ") || (follows_prompt && line.starts_with(b"... "));
        if follows_prompt {
            fill(bytes, start, start + if is_quoted { 1 } else { 3 }, b' ');
        }
        job::spend(end - start).await;
        start = end + 1;
    }
}

/// Where a line's first field ends, and the number in it, if it is a name such as `Row 3`, `r3` or `第3行`.
fn row_name(bytes: &[u8], start: usize) -> Option<(usize, i32)> {
    let first = skip(bytes, start, b"|\" ");
    let mut near = bytes.iter().skip(first).take(12).take_while(|&&byte| byte != b'\n');
    let length = near.position(|byte| b",;|\t".contains(byte))?;
    let name = part(bytes, first, first + length);
    let digits = name.iter().position(u8::is_ascii_digit).filter(|&letters| letters > 0)?;
    let is_name = name.iter().all(|&byte| byte.is_ascii_alphanumeric() || [b' ', b'"', PROSE].contains(&byte));
    Some((first + length, number(part(name, digits, skip(name, digits, DIGITS))).filter(|_| is_name)?))
}

/// The start of the next line that has more than separators and rules.
fn next_filled(bytes: &[u8], mut start: usize) -> usize {
    loop {
        start = line_end(bytes, start) + 1;
        if start >= bytes.len() || at(bytes, skip(bytes, start, b" \t,;|\"-:")) != b'\n' {
            return start;
        }
    }
}

fn counts_rows(bytes: &[u8], start: usize) -> bool {
    let mut starts = std::iter::successors(Some(start), |&start| Some(next_filled(bytes, start)));
    let mut counts = |first: i32| {
        (first..first + 3)
            .all(|row| starts.next().and_then(|start| row_name(bytes, start)).is_some_and(|name| name.1 == row))
    };
    matches!(row_name(bytes, start), Some((_, first @ 0..2)) if counts(first))
}

/// Removes the names of a sheet's rows where they count up, and the names of the columns over them.
pub async fn erase_row_names(bytes: &mut [u8]) {
    let (mut heading, mut start, mut lines) = (0, 0, 0);
    while !counts_rows(bytes, start) {
        if lines == TOP_LINES {
            return;
        }
        (heading, start, lines) = (start, next_filled(bytes, start), lines + 1);
        job::spend(start - heading).await;
    }
    let (delimiter, heading_end) = (row_name(bytes, start).map_or(0, |name| bytes[name.0]), line_end(bytes, heading));
    let is_name = |field: &&[u8]| field.iter().any(|&byte| byte.is_ascii_alphabetic() || byte == PROSE);
    if heading < start
        && part(bytes, heading, heading_end).split(|&byte| byte == delimiter).skip(1).take(2).filter(is_name).count()
            == 2
    {
        fill(bytes, heading, heading_end, b' ');
    }
    while let Some((name_end, _)) = row_name(bytes, start) {
        fill(bytes, skip(bytes, start, b"|"), name_end + 1, b' ');
        let next = next_filled(bytes, name_end);
        job::spend(next - std::mem::replace(&mut start, next)).await;
    }
}

/// Where the cells end, if the line at `start` begins with a row that fits `table`.
fn row_end(bytes: &[u8], start: usize, table: &Table, known: &[Symbol]) -> Option<usize> {
    let mut cells = Cells::new(bytes, start, line_end(bytes, start), table.first.packed);
    for _ in 0..table.cols {
        cells
            .next()
            .filter(|&symbol| known.contains(&symbol) || is_marker(symbol) || symbol == Symbol::of_byte(b'#'))?;
    }
    let row = Row::at(part(bytes, 0, cells.offset), start)?;
    (row.end == cells.offset && row.is_data() && row.packed == table.first.packed).then_some(cells.offset)
}

/// Whether what follows a row is words, set off by `gap` separators in such a way that none can be one more cell.
fn is_note(rest: &[u8], gap: usize, is_packed: bool) -> bool {
    let first_word = rest[gap..].split(|&byte| is_separator(byte)).next().unwrap_or_default();
    let is_wide = gap > 1 && !(rest[0] != b' ' && rest[1..gap].trim_ascii().is_empty() && rest[1] == b' ');
    (is_prose(rest) || rest.contains(&ASSIGN)) && (is_wide || (gap > 0 && !is_packed && is_prose(first_word)))
}

/// Moves the notes beside the rows next to `table` to the end of the text. Says whether there were any.
pub async fn move_notes(bytes: &mut Vec<u8>, table: &Table) -> Result<bool> {
    let length = bytes.len();
    if table.cols < 3 || table.is_literal(bytes) {
        return Ok(false);
    }
    let known = table.symbols(bytes, 4096, 32);
    for is_upwards in [true, false] {
        let mut start = line_start(bytes, if is_upwards { table.start } else { table.end });
        while let Some(next) = if is_upwards {
            start.checked_sub(1).map(|end| line_start(bytes, end))
        } else {
            Some(line_end(bytes, start) + 1).filter(|&next| next < length)
        } {
            start = next;
            if at(bytes, skip(bytes, next, b" \t,;")) == b'\n' {
                continue;
            }
            let Some(cells_end) = row_end(bytes, next, table, &known) else { break };
            let end = line_end(bytes, cells_end);
            let rest = part(bytes, cells_end, end);
            if let Some(gap) = rest.iter().position(|&byte| !is_separator(byte)).filter(|&gap| rest[gap] != COMMENT) {
                if !is_note(rest, gap, table.first.packed) {
                    break;
                }
                memory::reserve(bytes, end - cells_end + 2)?;
                // The mark keeps a note from being taken for a row.
                bytes.push(PROSE);
                bytes.extend_from_within(cells_end + gap..=end);
                fill(bytes, cells_end, end, b' ');
            }
            job::spend(end - next).await;
        }
    }
    Ok(bytes.len() > length)
}
