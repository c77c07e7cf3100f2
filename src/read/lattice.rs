//! Mazes drawn with `+---+`, whose walls lie between cells. They are redrawn with a cell for each wall and post.

use super::plain::{Plain, at, line_end, part, skip};
use crate::{Result, job, memory, msg};

/// The columns of the posts.
#[derive(Clone, Copy)]
struct Posts {
    indent: usize,
    pitch: usize,
    count: usize,
}

impl Posts {
    fn of(line: &[u8]) -> Option<Self> {
        let indent = skip(line, 0, b" \t");
        if !b"+o".contains(&at(line, indent)) || !line.contains(&b'-') {
            return None;
        }
        let pitch = skip(line, indent + 1, b"- ") - indent;
        let posts = Self { indent, pitch, count: (line.trim_ascii().len() - 1) / pitch + 1 };
        (pitch > 1 && posts.count > 2 && posts.fit(line)).then_some(posts)
    }

    fn fit(self, line: &[u8]) -> bool {
        line.trim_ascii_end().len() == self.indent + (self.count - 1) * self.pitch + 1
            && (0..self.count).all(|post| b"+o-| ".contains(&at(line, self.indent + post * self.pitch)))
    }
}

pub async fn redraw(plain: &mut Plain) -> Result<()> {
    let bytes = &plain.bytes[..];
    let mut first = 0;
    let posts = loop {
        if first >= bytes.len() {
            return Ok(());
        }
        let end = line_end(bytes, first);
        job::spend(end - first).await;
        match Posts::of(part(bytes, first, end)) {
            Some(posts) => break posts,
            None => first = end + 1,
        }
    };
    let mut drawn = Vec::new();
    let (mut start, mut rows, mut has_bars, mut has_opening) = (first, 0, false, false);
    let (mut fault, mut last) = (None, first);
    while start < bytes.len() {
        let end = line_end(bytes, start);
        let line = part(bytes, start, end);
        let is_post_line = rows % 2 == 0;
        if !line.trim_ascii().is_empty() {
            if is_post_line && !posts.fit(line) {
                fault = Some(start);
            }
            if fault.is_some() || !(is_post_line || line.contains(&b'|')) {
                break;
            }
            crate::Board::check_size(rows + 1, 2 * posts.count as u32 - 1, 1)?;
            memory::reserve(&mut drawn, 2 * posts.count)?;
            for col in 0..2 * posts.count - 1 {
                let left = posts.indent + col / 2 * posts.pitch;
                let (from, to) = if col % 2 == 0 { (left, left + 1) } else { (left + 1, left + posts.pitch) };
                let mark = part(line, from, to.min(line.len())).trim_ascii();
                has_opening |= mark.is_empty() && is_post_line == (col % 2 == 1);
                drawn.push(match at(mark, 0) {
                    _ if is_post_line && col % 2 == 0 => b'#',
                    b'-' | b'|' => b'#',
                    b'\n' => b'.',
                    mark => mark,
                });
            }
            has_bars |= !is_post_line;
            (rows, last) = (rows + 1, start);
        }
        memory::reserve(&mut drawn, 1)?;
        drawn.push(b'\n');
        job::spend(end - start).await;
        start = end + 1;
    }
    // With no way through any wall, it is a boxed table.
    if !(has_bars && has_opening) {
        return Ok(());
    }
    if fault.is_some() || rows % 2 == 0 {
        return Err(msg!("maze-broken", plain.line(fault.unwrap_or(last))));
    }
    let mut whole = Vec::new();
    memory::reserve(&mut whole, first + drawn.len() + bytes.len() - start)?;
    for piece in [part(bytes, 0, first), &drawn, part(bytes, start, bytes.len())] {
        whole.extend_from_slice(piece);
    }
    plain.bytes = whole;
    Ok(())
}
