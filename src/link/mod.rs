//! A board and its settings as the text after `#`, and back.

mod coder;
mod packed;

pub use packed::{pack, packing, unpack, unpacking};

use crate::board::Board;
use crate::settings::{Document, Setting, Settings};
use crate::{Result, examples, job};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// The link of a board. An example goes by its name.
pub fn write(board: &Board, settings: &Settings) -> Result<String> {
    write_with(board, settings, &mut || pack(board))
}

/// Like [`write`], for a caller that may have the board packed already.
pub fn write_with(board: &Board, settings: &Settings, packed: &mut dyn FnMut() -> Result<String>) -> Result<String> {
    let settings = Settings::of(board).with(settings);
    let (mut link, implied) = if let Some((id, rules)) = examples::matching(board, &settings) {
        (["example=", id].concat(), rules)
    } else {
        (["g=", &packed()?].concat(), Settings::of(board))
    };
    for setting in Setting::all().filter(|&setting| settings.get(setting) != implied.get(setting)) {
        link.extend(["&", setting.name(), "="]);
        match setting {
            Setting::Answer => link.extend(utf8_percent_encode(settings.get(setting), NON_ALPHANUMERIC)),
            _ => link.push_str(settings.get(setting)),
        }
    }
    Ok(link)
}

/// The names and values in a link or a whole URL. The fragment comes last, so it overrides the query.
fn parameters(link: &str) -> impl Iterator<Item = (&str, &str)> {
    link.trim_ascii().split(['#', '?', '&']).map(|part| {
        let part = part.strip_prefix("amp;").unwrap_or(part);
        part.split_at_checked(part.bytes().position(|byte| byte == b'=').unwrap_or(part.len())).unwrap_or_default()
    })
}

/// Whether `text` is a link or a URL that names a board.
pub fn is_link(text: &str) -> bool {
    !text.trim_ascii().bytes().any(|byte| byte.is_ascii_whitespace() || b"[{".contains(&byte))
        && parameters(text).any(|(name, value)| matches!(name, "g" | "example") && !value.is_empty())
}

/// Opens a link or a whole URL. Unknown parameters are ignored; with no board named, it is the default example.
pub fn read(link: &str) -> Result<Document> {
    job::finish(reading(link))
}

pub async fn reading(link: &str) -> Result<Document> {
    let (mut packed, mut example, mut settings) = (None, String::from(examples::DEFAULT), Settings::default());
    for (name, value) in parameters(link) {
        let decoded = percent_decode_str(value.get(1..).unwrap_or("")).decode_utf8_lossy();
        // Linkifiers swallow the punctuation that follows a link.
        let value = decoded.trim_end_matches(|letter: char| !letter.is_ascii() || ".,;:!)".contains(letter));
        let value = if value.is_empty() { &decoded } else { value };
        match (name, Setting::named(name)) {
            ("g", _) => packed = Some(value.to_owned()),
            ("example", _) => (packed, example) = (None, value.to_owned()),
            (_, Some(Setting::Answer)) => settings.set(Setting::Answer, &decoded)?,
            (_, Some(setting)) => settings.set(setting, value)?,
            _ => {}
        }
    }
    let document = match packed {
        Some(packed) => unpacking(&packed).await.map(|board| Document { settings: Settings::of(&board), board })?,
        None => examples::open(&example)?,
    };
    Ok(Document { board: document.board, settings: document.settings.with(&settings) })
}
