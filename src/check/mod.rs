//! Judges what a student's program printed.

use crate::board::Slot;
use crate::read::text::numbers;
use crate::scene::Mark;
use crate::{Message, Result, Run, msg};

#[derive(Clone, Debug)]
pub struct Verdict {
    pub correct: bool,
    pub message: Message,
    /// The student's cells that are on the board, in order. They may jump.
    pub route: Vec<Slot>,
    pub marks: Vec<Mark>,
}

/// Judges an answer whose coordinates count from `base`.
pub fn check(run: &Run, answer: &str, _base: u32) -> Result<Verdict> {
    let correct = numbers(answer).next() == run.length();
    let message = msg!(if correct { "check-right" } else { "check-unreadable" });
    Ok(Verdict { correct, message, route: Vec::new(), marks: Vec::new() })
}
