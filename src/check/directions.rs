//! Reads a route that is spelled as directions.

use crate::board::{Cell, Direction};
use crate::read::plain::{Plain, at, part};
use crate::{Result, memory};

/// Each is in the order of [`Direction::ALL`]. They are followed apart, since `S`, `E` and `→` have other uses too.
const ALPHABETS: [&str; 3] = ["RDLU", "ESWN", "→↓←↑"];
const NAMES: [&str; 8] = ["right", "down", "left", "up", "east", "south", "west", "north"];

/// The longest walk from `source` that the text spells, with `source` itself. A heading starts a new one.
pub fn walk(plain: &Plain, source: Cell) -> Result<Vec<Cell>> {
    let (text, mut longest, mut start) = (&plain.bytes[..], Vec::new(), 0);
    let mut walks = [Vec::new(), Vec::new(), Vec::new()];
    while start <= text.len() {
        let mut end = start + 1;
        while at(text, start).is_ascii_alphabetic() && at(text, end).is_ascii_alphabetic() {
            end += 1;
        }
        let mut word = part(text, start, end);
        if NAMES.iter().any(|name| word.eq_ignore_ascii_case(name.as_bytes())) {
            word = &word[..1];
        }
        let is_heading = word == b":" && !part(text, start.saturating_sub(2), start).iter().any(u8::is_ascii_digit);
        for (walk, alphabet) in walks.iter_mut().zip(ALPHABETS) {
            let way = |&byte: &u8| alphabet.chars().position(|way| way == plain.letter(byte).to_ascii_uppercase());
            if is_heading || word.is_empty() {
                // "Up, down, left, right" leads nowhere.
                if walk.len() > longest.len() && walk.last() != Some(&source) {
                    std::mem::swap(walk, &mut longest);
                }
                walk.clear();
            } else if word.iter().all(|byte| way(byte).is_some()) && !is_english(word) {
                for way in word.iter().filter_map(way) {
                    let here = walk.pop().unwrap_or(source);
                    memory::push(walk, here)?;
                    memory::push(walk, here.towards(Direction::ALL[way]))?;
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
