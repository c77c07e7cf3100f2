//! Lines, words and numbers, however they were typed.

#[derive(Clone, Copy, Default)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: u32,
    pub text: &'a str,
}

#[derive(Clone)]
pub struct Lines<'a> {
    rest: &'a str,
    number: u32,
}

/// Splits at LF, CRLF and CR, and drops a byte-order mark.
pub fn lines(text: &str) -> Lines<'_> {
    Lines { rest: text.strip_prefix("\u{feff}").unwrap_or(text), number: 0 }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let bytes = self.rest.as_bytes();
        if bytes.is_empty() {
            return None;
        }
        let mut end = 0;
        while end < bytes.len() && !matches!(bytes[end], b'\n' | b'\r') {
            end += 1;
        }
        let text = self.rest.get(..end)?;
        end += if bytes[end..].starts_with(b"\r\n") { 2 } else { 1 };
        self.rest = self.rest.get(end..).unwrap_or_default();
        self.number += 1;
        Some(Line { number: self.number, text })
    }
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
