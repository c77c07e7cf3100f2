//! Moving AI benchmarks: a `.map`, alone or with the scenarios of its `.scen`.

use super::Reading;
use super::draft::Draft;
use super::endpoints::Terrain;
use super::text::{Line, filled_lines, first_line, first_word, numbers};
use crate::board::{FREE, WALL};
use crate::{Board, Cell, Result, job, memory, msg};

pub fn is_map(text: &str) -> bool {
    first_line(text, "type").is_some_and(|kind| kind.eq_ignore_ascii_case("octile"))
}

pub fn is_scenarios(text: &str) -> bool {
    matches!(first_line(text, "version"), Some("1" | "1.0"))
}

pub async fn read_map(text: &str) -> Result<Terrain> {
    let mut lines = filled_lines(text);
    let (mut rows, mut cols, mut header) = (0, 0, 0);
    loop {
        let line = lines.next().ok_or_else(|| msg!("file-cut"))?;
        let (name, value) = first_word(line.text);
        let value = numbers(value).next().unwrap_or(0);
        match name.as_bytes().first().map(u8::to_ascii_lowercase) {
            Some(b't') => {}
            Some(b'h') => (rows, header) = (value, line.number),
            Some(b'w') => cols = value,
            Some(b'm') => break,
            _ => return Err(line.unreadable()),
        }
    }
    Board::check_size(rows, cols, 1)?;
    let (mut costs, mut found) = (Vec::new(), 0);
    for line in lines {
        if line.text.len() != cols as usize {
            return Err(msg!("row-length", line.number, line.text.len(), cols));
        }
        found += 1;
        job::spend(line.text.len()).await;
        memory::reserve(&mut costs, line.text.len())?;
        for symbol in line.text.bytes() {
            costs.push(match symbol.to_ascii_lowercase() {
                b'.' | b'g' | b's' => FREE,
                b'@' | b'o' | b't' | b'w' => WALL,
                _ => return Err(line.unreadable()),
            });
        }
    }
    if found != rows {
        return Err(msg!("size-mismatch", header, rows, cols, found, cols));
    }
    Ok(Terrain { cols: cols as usize, costs })
}

/// The map's width and height, then x and y of each endpoint. The map's name, before them, may hold spaces.
fn scenario(line: Line) -> Option<[u32; 6]> {
    let mut fields = line.text.as_bytes().rsplit(|byte| b" \t,;".contains(byte)).filter(|field| !field.is_empty());
    fields.next()?;
    let mut values = [0; 6];
    for value in values.iter_mut().rev() {
        *value = super::tokens::number(fields.next()?)? as u32;
    }
    fields.nth(1).map(|_| values)
}

/// Takes the endpoints from the chosen scenario, or else the first.
pub async fn apply(scenarios: &str, terrain: Terrain, mut draft: Draft<'_>) -> Result<Reading> {
    let count = filled_lines(scenarios).count() as u32 - 1;
    let number = draft.choices.scenario.unwrap_or(1);
    let line = filled_lines(scenarios).nth(number as usize).filter(|_| number > 0);
    let line = line.ok_or_else(|| msg!("no-scenario", number, count))?;
    let [cols, rows, source_x, source_y, target_x, target_y] = scenario(line).ok_or_else(|| line.unreadable())?;
    let map_rows = terrain.costs.len() / terrain.cols;
    if (rows as usize, cols as usize) != (map_rows, terrain.cols) {
        return Err(msg!("size-mismatch", line.number, rows, cols, map_rows, terrain.cols));
    }
    if draft.choices.scenario.is_none() && count > 1 && draft.choices.source.and(draft.choices.target).is_none() {
        draft.assume("scenario", msg!("guess-scenario", number, count), vec![count.to_string()], number.to_string());
    }
    draft.base = Some(0);
    draft.ends = [Some(Cell::new(source_y, source_x)), Some(Cell::new(target_y, target_x))];
    draft.finish(terrain).await
}
