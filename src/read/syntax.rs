//! Turns the syntax of source code and Markdown into row breaks, in place, so that a literal reads like any table.

use super::plain::{
    ASSIGN, BLANK, BREAK, COMMENT, DIGITS, PROSE, SUBSCRIPT, WRAP, at, fill, holds, line_end, part, seek, skip,
};
use super::tokens::{is_prose, is_separator, number};
use crate::job;

/// How far ahead a decision may look, which keeps one long line linear.
const LOOKAHEAD: usize = 80;

struct Stripper<'a> {
    bytes: &'a mut [u8],
    /// Open `[` and `{`.
    depth: u32,
    /// Inside a row of a nested literal, which may span lines.
    in_row: bool,
    /// The last byte, spaces and commas aside, as it was typed.
    previous: u8,
    /// Where the current row starts.
    row_start: usize,
    /// Whether semicolons separate the cells of this line rather than rows.
    semicolon_cells: bool,
    /// After `\begin`, `&` separates cells and `\\` rows.
    is_latex: bool,
}

/// Returns whether the text stops inside a literal.
pub async fn strip(bytes: &mut [u8]) -> bool {
    erase_rules(bytes).await;
    let mut stripper =
        Stripper { bytes, depth: 0, in_row: false, previous: 0, row_start: 0, semicolon_cells: false, is_latex: false };
    let mut offset = 0;
    while offset < stripper.bytes.len() {
        let reached = stripper.strip(offset, stripper.bytes.len().min(offset + job::SLICE));
        job::spend(reached - std::mem::replace(&mut offset, reached)).await;
    }
    stripper.depth > 0 && stripper.previous != b';'
}

/// Removes the ruled lines of Markdown and boxed tables, and the stars around a bold cell.
async fn erase_rules(bytes: &mut [u8]) {
    if !bytes.contains(&b'|') {
        return;
    }
    let mut start = 0;
    while start < bytes.len() {
        let end = line_end(bytes, start);
        let line = part(bytes, start, end);
        if skip(bytes, start, b"|+-=: ") == end
            && (holds(line, b"--")
                || holds(line, b"==")
                || holds(line, b"|-")
                || holds(line, b":-")
                || holds(line, b"+-"))
        {
            fill(bytes, start, end, b' ');
            bytes[start] = COMMENT;
        }
        let mut bar = seek(bytes, start, b'|');
        while bar < end {
            let next = seek(bytes, bar + 1, b'|');
            if let [b' ', b'*', b'*', bold @ .., b'*', b'*', b' '] = part(bytes, bar + 1, next)
                && (1..5).contains(&bold.len())
                && !bold.contains(&b'*')
            {
                fill(bytes, bar + 1, bar + 4, b' ');
                fill(bytes, next - 3, next, b' ');
            }
            bar = next;
        }
        job::spend(end - start).await;
        start = end + 1;
    }
}

impl Stripper<'_> {
    fn at(&self, offset: usize) -> u8 {
        at(self.bytes, offset)
    }

    fn ahead(&self, offset: usize) -> &[u8] {
        let near = part(self.bytes, offset, self.bytes.len().min(offset + LOOKAHEAD));
        part(near, 0, line_end(near, 0))
    }

    fn follows_name(&self) -> bool {
        self.previous.is_ascii_alphabetic() || matches!(self.previous, PROSE | SUBSCRIPT)
    }

    /// Goes on at least to `end`, and returns where it stopped.
    #[inline(never)]
    fn strip(&mut self, mut offset: usize, end: usize) -> usize {
        while offset < end {
            match self.bytes[offset] {
                b' ' | b'\t' | b',' => offset += 1,
                byte @ (b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | 128..) => {
                    self.previous = byte;
                    offset += 1;
                }
                byte => offset = self.punctuation(offset, byte),
            }
        }
        offset
    }

    /// Handles one byte, and returns where to go on.
    fn punctuation(&mut self, offset: usize, byte: u8) -> usize {
        let next = self.at(offset + 1);
        let mark = match byte {
            b'\n' if self.in_row => WRAP,
            b'\n' => {
                self.semicolon_cells = false;
                self.mark_remark(offset);
                b'\n'
            }
            b'/' if next == b'*' => return self.block_comment(offset),
            b'/' if next == b'/' => return self.comment(offset),
            b'#' | b'%' if self.starts_comment(offset, next) => return self.comment(offset),
            b'.' if self.previous == b';' && self.ahead(offset).starts_with(b"...") => return self.comment(offset),
            // A code fence, and the name of its language.
            b'`' if next == b'`' && self.ahead(offset).iter().all(|byte| matches!(byte, b'`' | b'+' | b'a'..=b'z')) => {
                return self.comment(offset);
            }
            b'"' | b'\'' => return self.quoted(offset, byte),
            // Strings joined into one.
            b'+' if self.at(skip(self.bytes, offset + 1, b" ")) == b'"'
                || (self.previous == b'"' && self.at(offset - 1) != b',') =>
            {
                b' '
            }
            // R numbers its rows as `[1,]` and its columns as `[,1]`.
            b'[' if self.depth == 0
                && (next == b',' || self.ahead(skip(self.bytes, offset + 1, DIGITS)).starts_with(b",]")) =>
            {
                let end = seek(self.bytes, offset, b']');
                fill(self.bytes, offset, end + 1, b' ');
                return end;
            }
            b'[' if self.is_subscript(offset) => {
                let end = seek(self.bytes, offset, b']');
                (self.bytes[offset], self.bytes[end], self.previous) = (SUBSCRIPT, b' ', SUBSCRIPT);
                return end + 1;
            }
            // `[ ][X][ ]` draws cells.
            b'[' if self.depth == 0 && self.at(offset + 2) == b']' => {
                (self.bytes[offset + 1], self.bytes[offset + 2]) = (if next == b' ' { BLANK } else { next }, b',');
                b' '
            }
            b'[' | b'{' => {
                self.in_row = self.depth > 0 && b"[]{}".contains(&self.previous);
                self.depth += 1;
                BREAK
            }
            b']' | b'}' => {
                self.in_row = false;
                self.depth = self.depth.saturating_sub(1);
                BREAK
            }
            b'(' | b')' | b'`' => BREAK,
            b';' if self.depth > 0 || self.semicolon_ends_row(offset) => BREAK,
            b':' => ASSIGN,
            // An item of a YAML or Markdown list.
            b'-' if next == b' ' && b"[(\"'".contains(&self.at(offset + 2)) && self.previous != b')' => b' ',
            b'\\' if next == b'b' => {
                self.is_latex = true;
                PROSE
            }
            b'\\' if self.is_latex => BREAK,
            b'&' if self.is_latex => b',',
            b'=' if self.is_assigned_to(offset) && !b"=#$".contains(&self.at(skip(self.bytes, offset + 1, b" "))) => {
                ASSIGN
            }
            _ => byte,
        };
        self.bytes[offset] = mark;
        if mark < b' ' {
            self.row_start = offset + 1;
        }
        if byte != b'\n' {
            self.previous = byte;
        } else if self.follows_name() || self.depth == 0 {
            self.previous = 0;
        }
        offset + 1
    }

    /// Whether a name ends before `offset`, even one like `x1`.
    fn is_assigned_to(&self, offset: usize) -> bool {
        self.follows_name()
            || matches!(part(self.bytes, self.row_start, offset).trim_ascii_end(), [.., b'a'..=b'z', b'0'..=b'9'])
    }

    /// Words after a line of numbers are a comment, though nothing marks them as one.
    fn mark_remark(&mut self, end: usize) {
        if !self.follows_name() || self.at(self.row_start.wrapping_sub(1)) != b'\n' {
            return;
        }
        let start = skip(self.bytes, self.row_start, b"0123456789 -");
        let (numbers, remark) = (part(self.bytes, self.row_start, start), part(self.bytes, start, end));
        let is_several = numbers.trim_ascii().contains(&b' ');
        if is_several && numbers.ends_with(b" ") && is_prose(remark) && !remark.iter().any(u8::is_ascii_digit) {
            self.bytes[start - 1] = COMMENT;
        }
    }

    /// `0 1; 1 0` has two rows, and `0;1;1;0` one.
    fn semicolon_ends_row(&mut self, offset: usize) -> bool {
        // Where the comma is the decimal mark, a spreadsheet saves `0,0;1,0`.
        if matches!(part(self.bytes, self.row_start, offset), [_, b',', b'0'] | [_, b',', b'0', b'0'])
            && self.at(self.row_start.wrapping_sub(1)) == b'\n'
        {
            for place in self.row_start..line_end(self.bytes, offset) {
                if self.bytes[place] == b',' {
                    self.bytes[place] = b'.';
                }
            }
        }
        self.semicolon_cells = self.semicolon_cells
            || !part(self.bytes, self.row_start, offset).trim_ascii().iter().any(|&byte| is_separator(byte));
        !self.semicolon_cells
    }

    fn is_subscript(&self, offset: usize) -> bool {
        let inside = self.ahead(offset + 1);
        let length = inside.iter().take_while(|byte| byte.is_ascii_alphanumeric() || b"+_".contains(byte)).count();
        self.follows_name() && at(inside, length) == b']' && self.at(offset.wrapping_sub(1)) != b','
    }

    /// `#` and `%` are walls too, so they start a comment only before words, or between the rows of a literal.
    fn starts_comment(&self, offset: usize, next: u8) -> bool {
        let ends_matlab_row = self.previous == b';' && self.at(offset) == b'%' && next == b' ';
        if ends_matlab_row
            || b"]})\"'".contains(&self.previous)
            || b"[{".contains(&self.at(offset + 1 + usize::from(next == b' ')))
        {
            return true;
        }
        if matches!(next, b'#' | b'.' | b'%' | b',' | b'A'..=b'Z')
            || !matches!(self.at(offset.wrapping_sub(1)), 0..=b' ' | b',')
        {
            return false;
        }
        // Most walls are followed by more cells, which settles it without reading on.
        !matches!(self.at(offset + 2), b'#' | b'.' | b'%' | b' ' | b'\t') && is_prose(self.ahead(offset))
    }

    fn comment(&mut self, offset: usize) -> usize {
        let end = line_end(self.bytes, offset);
        if self.in_row {
            fill(self.bytes, offset, end, b' ');
        } else {
            self.bytes[offset] = COMMENT;
        }
        end
    }

    fn block_comment(&mut self, offset: usize) -> usize {
        let mut end = offset + 2;
        while end < self.bytes.len() && [self.at(end), self.at(end + 1)] != *b"*/" {
            end += 1;
        }
        fill(self.bytes, offset, end + 2, b' ');
        end + 2
    }

    /// A quoted character or small number is a cell; any longer string is a row.
    fn quoted(&mut self, open: usize, quote: u8) -> usize {
        let close = seek(self.bytes, open + 1, quote);
        let inside = part(self.bytes, open + 1, close);
        self.previous = quote;
        if self.at(close) != quote || (inside.is_empty() && self.at(close + 1) == quote) {
            let end = skip(self.bytes, open, &[quote]);
            fill(self.bytes, open, end, BREAK);
            return end;
        }
        let is_key = self.at(close + 1) == b':';
        let is_cell = inside.len() < 2 || (number(inside).is_some() && (inside[0] == b'-' || inside[1] == b'.'));
        let is_blank = !inside.is_empty() && inside.trim_ascii().is_empty();
        let edge = if is_cell || is_key { b' ' } else { BREAK };
        if is_blank {
            fill(self.bytes, open, close, BLANK);
        }
        for offset in open + 1..close {
            if [self.at(offset), self.at(offset + 1)] == *b"\\n" {
                fill(self.bytes, offset, offset + 2, BREAK);
            }
        }
        (self.bytes[open], self.bytes[close]) = (edge, edge);
        // A method of the string, such as `.toCharArray()`, does not end the table.
        if self.at(close + 1) == b'.' && self.at(close + 2).is_ascii_lowercase() {
            fill(self.bytes, close + 1, seek(self.bytes, close, b'('), b' ');
        }
        close + 1
    }
}
