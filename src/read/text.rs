//! Lines, words and numbers of the files that have a fixed format.

use crate::{Message, msg};

#[derive(Clone, Copy, Default)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: u32,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn unreadable(self) -> Message {
        msg!("line-unreadable", self.number)
    }
}

pub struct Lines<'a> {
    rest: &'a str,
    number: u32,
}

/// The lines that are not blank, trimmed. They may end in LF, CRLF or CR, after a byte-order mark.
pub fn filled_lines(text: &str) -> Lines<'_> {
    Lines { rest: without_mark(text), number: 0 }
}

/// Drops a byte-order mark.
pub fn without_mark(text: &str) -> &str {
    text.strip_prefix("\u{feff}").unwrap_or(text)
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        while !self.rest.is_empty() {
            let bytes = self.rest.as_bytes();
            let mut end = 0;
            while end < bytes.len() && !matches!(bytes[end], b'\n' | b'\r') {
                end += 1;
            }
            let text = self.rest.get(..end)?.trim_ascii();
            end += if matches!(bytes[end..], [b'\r', b'\n', ..]) { 2 } else { 1 };
            self.rest = self.rest.get(end..).unwrap_or_default();
            self.number += 1;
            if !text.is_empty() {
                return Some(Line { number: self.number, text });
            }
        }
        None
    }
}

/// What follows `keyword`, if that is the text's first word.
pub fn first_line<'a>(text: &'a str, keyword: &str) -> Option<&'a str> {
    let (word, rest) = first_word(filled_lines(text).next()?.text);
    word.eq_ignore_ascii_case(keyword).then_some(rest)
}

/// The first word of a line, and what follows it.
pub fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_ascii();
    let end = text.bytes().position(|byte| byte <= b' ').unwrap_or(text.len());
    let (word, rest) = text.split_at_checked(end).unwrap_or_default();
    (word, rest.trim_ascii())
}

/// Each run of digits, as a number that saturates.
pub fn numbers(text: &str) -> impl Iterator<Item = u32> {
    let runs = text.as_bytes().split(|byte| !byte.is_ascii_digit()).filter(|run| !run.is_empty());
    runs.map(|run| run.iter().fold(0_u32, |sum, digit| sum.saturating_mul(10).saturating_add((digit - b'0').into())))
}
