//! Reads a route that is spelled as directions.

use super::words::word_end;
use crate::board::{Cell, Direction};
use crate::read::plain::{DIGITS, PROSE, Plain, at, part, skip};
use crate::read::tokens::number;
use crate::search::Problem;
use crate::{Result, memory};

/// Each is in the order of [`Direction::ALL`]. They are followed apart, since `S`, `E` and `→` have other uses too.
const ALPHABETS: [&str; 3] = ["RDLU", "ESWN", "→↓←↑"];
const NAMES: [&str; 8] = ["right", "down", "left", "up", "east", "south", "west", "north"];

/// A number this far after a direction may count its moves, as in `向下走 2 步`.
const COUNT_REACH: usize = 4;

/// Moves one way, and the number after them if there is one.
#[derive(Clone, Copy)]
struct Leg(Direction, Option<u16>);

#[derive(Default)]
pub struct Walk {
    /// From the source, and with it.
    pub cells: Vec<Cell>,
    /// The numbers that count its moves, as in `down 2, right 3`.
    pub counts: Vec<i32>,
}

impl Walk {
    /// Counting stops once the walk is longer than any route.
    fn new(legs: &[Leg], problem: &Problem) -> Result<Self> {
        let (source, most) = (problem.source(), problem.layout().cells());
        // Numbers may only number the moves: then a direction comes twice running, or they count up on the way to `b`.
        let is_numbered = matches!(legs, [Leg(_, Some(first @ 1..3)), Leg(_, Some(second)), ..] if first + 1 == *second)
            && legs.iter().fold(source, |cell, leg| cell.towards(leg.0)) == problem.target();
        let is_counted = legs.iter().all(|leg| leg.1.is_some())
            && legs.windows(2).all(|pair| pair[0].0 != pair[1].0)
            && legs.len() > 1
            && !is_numbered;
        let mut walk = Self::default();
        for &Leg(direction, count) in legs {
            let count = count.filter(|_| is_counted && walk.cells.len() < most);
            count.map_or(Ok(()), |count| memory::push(&mut walk.counts, count.into()))?;
            for _ in 0..count.unwrap_or(1) {
                let here = walk.cells.pop().unwrap_or(source);
                memory::push(&mut walk.cells, here)?;
                memory::push(&mut walk.cells, here.towards(direction))?;
            }
        }
        Ok(walk)
    }
}

fn count_after(text: &[u8], end: usize) -> Option<u16> {
    let start = skip(text, end, &[b' ', PROSE]);
    let digits = part(text, start, skip(text, start, DIGITS));
    number(digits).filter(|_| start <= end + COUNT_REACH)?.try_into().ok()
}

/// The longest walk that the text spells. A heading starts a new one.
pub fn walk(plain: &Plain, problem: &Problem) -> Result<Walk> {
    let (text, source, mut longest, mut start) = (&plain.bytes[..], problem.source(), Walk::default(), 0);
    let mut spellings = [Vec::new(), Vec::new(), Vec::new()];
    while start <= text.len() {
        let end = word_end(text, start).max(start + 1);
        let mut word = part(text, start, end);
        if NAMES.iter().any(|name| word.eq_ignore_ascii_case(name.as_bytes())) {
            word = &word[..1];
        }
        let is_heading = word == b":" && !part(text, start.saturating_sub(2), start).iter().any(u8::is_ascii_digit);
        for (legs, alphabet) in spellings.iter_mut().zip(ALPHABETS) {
            let way = |&byte: &u8| alphabet.chars().position(|way| way == plain.letter(byte).to_ascii_uppercase());
            if is_heading || word.is_empty() {
                let walk = Walk::new(legs, problem)?;
                // "Up, down, left, right" leads nowhere.
                if walk.cells.len() > longest.cells.len() && walk.cells.last() != Some(&source) {
                    longest = walk;
                }
                legs.clear();
            } else if word.iter().all(|byte| way(byte).is_some()) && !is_english(word) {
                let count = count_after(text, end).filter(|_| word.len() == 1);
                for way in word.iter().filter_map(way) {
                    memory::push(legs, Leg(Direction::ALL[way], count))?;
                }
            }
        }
        start = end;
    }
    Ok(longest)
}

/// The points of the compass spell words such as "seen" and "new".
fn is_english(word: &[u8]) -> bool {
    word.len() < 6 && b"eswn".contains(&at(word, 1))
}
