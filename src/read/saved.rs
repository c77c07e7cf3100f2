//! Leeway's own board file, described in `docs/board-file.md`.

use super::text::{Line, filled_lines, first_line, first_word, numbers};
use crate::board::generate::{Pattern, Recipe};
use crate::board::{Board, Cell, MAX_PENALTY, MAX_PINS, Net, WALL};
use crate::{Document, Result, Setting, Settings, job, memory, msg};

const VERSION: u32 = 1;
/// In the order of [`Pattern::ALL`].
const PATTERNS: [&str; 3] = ["random", "maze", "rooms"];
/// The symbol of each cost that fits one character.
const SYMBOLS: &[u8] = b"#.23456789";

pub fn write(board: &Board, settings: &Settings) -> String {
    job::finish(writing(board, settings))
}

pub async fn writing(board: &Board, settings: &Settings) -> String {
    let mut out = String::new();
    write_line(&mut out, "leeway", &[VERSION]);
    write_line(&mut out, "size", &[board.rows(), board.cols(), board.layers()][..2 + usize::from(board.layers() > 1)]);
    if board.bend + board.via > 0 {
        write_line(&mut out, "penalties", &[board.bend, board.via]);
    }
    if let Some(recipe) = board.recipe {
        out.push_str("recipe ");
        write_line(&mut out, PATTERNS[recipe.pattern as usize], &[recipe.seed, recipe.density]);
    }
    let implied = Settings::of(board);
    for (setting, value) in settings.iter() {
        if setting.is_rule() && value != implied.get(setting) {
            out.push_str(&[setting.name(), " ", value, "\n"].concat());
        }
    }
    for net in board.nets() {
        out.push_str("net ");
        out.push_str(&net.id.to_string());
        for pin in &net.pins {
            for (before, at) in [(" (", pin.row), (", ", pin.col), (", ", pin.layer)].iter().take(axes(board)) {
                out.push_str(before);
                out.push_str(&(at + 1).to_string());
            }
            out.push(')');
        }
        out.push('\n');
    }
    write_layers(&mut out, board).await;
    out + "end\n"
}

fn axes(board: &Board) -> usize {
    2 + usize::from(board.layers() > 1)
}

fn write_line(out: &mut String, name: &str, values: &[u32]) {
    out.push_str(name);
    for value in values {
        out.push(' ');
        out.push_str(&value.to_string());
    }
    out.push('\n');
}

async fn write_layers(out: &mut String, board: &Board) {
    // Spaced decimal costs would take the largest board past the limit on text.
    let hexadecimal = board.costs().iter().any(|&cost| cost > 9);
    let mut costs = vec![WALL; board.cols() as usize];
    for layer in 0..board.layers() {
        write_line(out, "layer", &[layer + 1]);
        for row in 0..board.rows() {
            job::spend(costs.len()).await;
            board.read_row(row, layer, &mut costs);
            for (col, &cost) in costs.iter().enumerate() {
                let cost = usize::from(cost);
                if !hexadecimal {
                    out.push(SYMBOLS[cost].into());
                    continue;
                }
                if col > 0 {
                    out.push(' ');
                }
                for digit in [cost / 16, cost % 16] {
                    out.push(if cost < 2 { SYMBOLS[cost] } else { b"0123456789abcdef"[digit] }.into());
                }
            }
            out.push('\n');
        }
    }
}

pub(super) fn is_saved(text: &str) -> bool {
    first_line(text, "leeway").is_some_and(|version| version.parse::<u32>().is_ok())
}

pub(super) async fn read(text: &str) -> Result<Document> {
    let mut lines = filled_lines(text);
    let mut next = || lines.next().ok_or_else(|| msg!("file-cut"));
    let version = numbers(next()?.text).next().unwrap_or(0);
    if version > VERSION {
        return Err(msg!("file-newer", version));
    }
    if !filled_lines(text).any(|line| line.text == "end") {
        return Err(msg!("file-cut"));
    }
    let line = next()?;
    let mut board = match (first_word(line.text).0, &values(line)[..]) {
        ("size", &[rows, cols]) => Board::filled(rows, cols, 1, WALL)?,
        ("size", &[rows, cols, layers]) => Board::filled(rows, cols, layers, WALL)?,
        _ => return Err(line.unreadable()),
    };
    let (mut settings, mut nets, mut layers, mut pins) = (Settings::default(), Vec::new(), 0, 0);
    loop {
        let line = next()?;
        let (name, rest) = first_word(line.text);
        match (name, &values(line)[..]) {
            ("end", []) if layers == board.layers() => break,
            ("penalties", &[bend, via]) if bend.max(via) <= MAX_PENALTY => (board.bend, board.via) = (bend, via),
            ("recipe", &[seed, density]) if board.layers() == 1 => {
                let pattern = PATTERNS.iter().position(|name| *name == first_word(rest).0);
                let pattern = Pattern::ALL[pattern.ok_or_else(|| line.unreadable())?];
                board.recipe = Some(Recipe { pattern, seed, density });
            }
            ("net", &[id, ref places @ ..]) if places.len() >= 2 * axes(&board) && places.len() % axes(&board) == 0 => {
                pins += places.len() / axes(&board);
                if pins > MAX_PINS {
                    return Err(msg!("too-many-pins", MAX_PINS));
                }
                if places.contains(&0) {
                    return Err(line.unreadable());
                }
                let pin = |at: &[u32]| Cell::new(at[0] - 1, at[1] - 1).on_layer(at.get(2).map_or(0, |layer| layer - 1));
                nets.push(Net { id, pins: places.chunks(axes(&board)).map(pin).collect() });
            }
            ("layer", &[layer]) if layer == layers + 1 && layer <= board.layers() => {
                let mut costs = memory::filled(WALL, board.cols() as usize)?;
                for row in 0..board.rows() {
                    let line = next()?;
                    read_row(line.text.as_bytes(), &mut costs).ok_or_else(|| line.unreadable())?;
                    board.write_row(row, layers, &costs);
                    job::spend(line.text.len()).await;
                }
                layers = layer;
            }
            _ => {
                let rule = Setting::named(name).filter(|setting| setting.is_rule());
                settings.set(rule.ok_or_else(|| line.unreadable())?, rest)?;
            }
        }
    }
    board.set_nets(nets)?;
    Ok(Document { settings: Settings::of(&board).with(&settings), board })
}

/// A line's numbers, up to just more than any line may hold.
fn values(line: Line) -> Vec<u32> {
    numbers(line.text).take(6 * MAX_PINS + 1).collect()
}

fn read_row(text: &[u8], costs: &mut [u8]) -> Option<()> {
    let pitch = if text.len() == costs.len() { 1 } else { 3 };
    if text.len() != (costs.len() * pitch) - pitch / 3 {
        return None;
    }
    let digit = |symbol: u8| char::from(symbol).to_digit(16).map(|value| value as u8);
    for (cost, cell) in costs.iter_mut().zip(text.chunks(pitch)) {
        *cost = match *cell {
            [b'#'] | [b'#', b'#', ..] => 0,
            [b'.'] | [b'.', b'.', ..] => 1,
            [symbol @ b'1'..=b'9'] => symbol - b'0',
            [high, low] | [high, low, b' '] => digit(high)? * 16 + digit(low)?,
            _ => return None,
        };
    }
    Some(())
}
