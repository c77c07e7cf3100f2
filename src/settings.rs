//! The one list of settings. Attributes, link parameters, saved files and API options all go through it.

use crate::board::{Board, MAX_PENALTY};
use crate::{Result, memory, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Algorithm,
    Order,
    FirstLabel,
    Bend,
    Via,
    Labels,
    Strategy,
    Base,
    Compare,
    Overlay,
    Practice,
    Strict,
    Attempt,
    Answer,
    Layers,
    Panels,
    Lang,
    Theme,
    Autoplay,
    Readonly,
    Unit,
    Speed,
    Range,
    View,
    Inspect,
    Step,
}

#[derive(Clone, Copy)]
enum Kind {
    /// One of these words, which spaces separate.
    Word(&'static str),
    /// Any of these words, or `none`.
    Words(&'static str),
    Number(u32),
    /// This many whole numbers, or with 0 any number of them.
    Numbers(usize),
    Flag,
    Order,
    Language,
    Step,
    Text,
}

pub const ALGORITHMS: &str = "lee bidirectional dijkstra astar hadlock soukup dfs";

/// Each setting's name, values and default, in the order of [`Setting`] and of a link's parameters.
const TABLE: [(Setting, &str, Kind, &str); 26] = [
    (Setting::Algorithm, "algorithm", Kind::Word(ALGORITHMS), "lee"),
    (Setting::Order, "order", Kind::Order, "rdlu"),
    (Setting::FirstLabel, "first-label", Kind::Number(2), "0"),
    (Setting::Bend, "bend", Kind::Number(MAX_PENALTY), "0"),
    (Setting::Via, "via", Kind::Number(MAX_PENALTY), "0"),
    (Setting::Labels, "labels", Kind::Word("full mod3 akers"), "full"),
    (Setting::Strategy, "strategy", Kind::Word("negotiate in-order"), "negotiate"),
    (Setting::Base, "base", Kind::Number(1), "1"),
    (Setting::Compare, "compare", Kind::Word(ALGORITHMS), ""),
    (Setting::Overlay, "overlay", Kind::Flag, ""),
    (Setting::Practice, "practice", Kind::Word("queue wave trace"), ""),
    (Setting::Strict, "strict", Kind::Flag, ""),
    (Setting::Attempt, "attempt", Kind::Numbers(0), ""),
    (Setting::Answer, "answer", Kind::Text, ""),
    (Setting::Layers, "layers", Kind::Word("overlaid side-by-side"), "overlaid"),
    (Setting::Panels, "panels", Kind::Words("narration queue code tree counts"), ""),
    (Setting::Lang, "lang", Kind::Language, ""),
    (Setting::Theme, "theme", Kind::Word("auto light dark"), "auto"),
    (Setting::Autoplay, "autoplay", Kind::Flag, ""),
    (Setting::Readonly, "readonly", Kind::Flag, ""),
    (Setting::Unit, "unit", Kind::Word("neighbour cell wave"), "neighbour"),
    (Setting::Speed, "speed", Kind::Word("0.25 0.5 1 2 4 8"), "1"),
    (Setting::Range, "range", Kind::Numbers(2), ""),
    (Setting::View, "view", Kind::Numbers(4), ""),
    (Setting::Inspect, "inspect", Kind::Numbers(2), ""),
    (Setting::Step, "step", Kind::Step, "0"),
];

impl Setting {
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|entry| entry.0)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|setting| setting.name().eq_ignore_ascii_case(name))
    }

    pub fn name(self) -> &'static str {
        TABLE[self as usize].1
    }

    /// Whether it says how the problem is posed or solved, so that a saved board keeps it.
    pub fn is_rule(self) -> bool {
        self as u8 <= Self::Base as u8
    }

    /// Whether it belongs to the viewer, and so outlives the board on screen.
    pub fn is_preference(self) -> bool {
        (Self::Panels as u8..=Self::Speed as u8).contains(&(self as u8))
    }

    /// The one spelling of a value, or an error that lists the right ones.
    fn canonical(self, typed: &str) -> Result<String> {
        let (_, name, kind, default) = TABLE[self as usize];
        if let Kind::Text = kind {
            return memory::check_text(typed.len()).map(|()| typed.into());
        }
        let value = typed.trim_ascii().to_ascii_lowercase();
        let among = |words: &str, part: &str| place_of(part, words).is_some();
        if let Kind::Word(words) = kind
            && among(words, &value)
        {
            return Ok(value);
        }
        let parts: Vec<&str> = value.split([' ', ',']).filter(|part| !part.is_empty()).collect();
        let number = value.parse::<u32>().ok();
        let (valid, expected) = match kind {
            Kind::Flag if among("0 false", &value) => return Ok(String::new()),
            Kind::Flag if value.is_empty() || value == name || among("1 true", &value) => return Ok("1".into()),
            _ if value.is_empty() => return Ok(default.into()),
            Kind::Flag | Kind::Text => (false, msg!("expected-word", "true false")),
            Kind::Word(words) => (false, msg!("expected-word", words)),
            Kind::Words(words) => {
                (value == "none" || parts.iter().all(|part| among(words, part)), msg!("expected-words", words))
            }
            Kind::Number(most) => (number.is_some_and(|number| number <= most), msg!("expected-number", most)),
            Kind::Numbers(count) => (
                (count == 0 || parts.len() == count) && parts.iter().all(|part| part.parse::<u32>().is_ok()),
                msg!("expected-numbers", if count == 0 { parts.len() } else { count }),
            ),
            Kind::Order => {
                (value.len() == 4 && b"rdlu".iter().all(|way| value.as_bytes().contains(way)), msg!("expected-order"))
            }
            Kind::Step => (value == "end" || number.is_some(), msg!("expected-step")),
            Kind::Language => match language(&value) {
                Some(tag) => return Ok(tag.into()),
                None => (false, msg!("expected-word", "en zh-Hans zh-Hant")),
            },
        };
        if !valid {
            return Err(msg!("bad-setting", name, typed, expected));
        }
        Ok(number.map_or_else(|| parts.join(","), |number| number.to_string()))
    }
}

fn place_of(word: &str, words: &str) -> Option<usize> {
    words.as_bytes().split(|&byte| byte == b' ').position(|known| known == word.as_bytes())
}

/// The language of Leeway that serves a BCP 47 tag, if there is one.
fn language(tag: &str) -> Option<&'static str> {
    let tag = tag.to_ascii_lowercase();
    let mut parts = tag.split(['-', '_']);
    match (parts.next()?, parts.next()) {
        ("en", _) => Some("en"),
        ("zh", Some("hant" | "tw" | "hk" | "mo")) => Some("zh-Hant"),
        ("zh", _) => Some("zh-Hans"),
        _ => None,
    }
}

/// Values that were set, in canonical spelling; the rest have their defaults.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings(Vec<(Setting, String)>);

impl Settings {
    /// The settings that a board implies before any are set.
    pub fn of(board: &Board) -> Self {
        let mut settings = Self::default();
        for (setting, cost) in [(Setting::Bend, board.bend), (Setting::Via, board.via)] {
            if cost > 0 {
                settings.put(setting, &cost.to_string());
            }
        }
        settings
    }

    /// Checks and stores a value as a user typed it.
    pub fn set(&mut self, setting: Setting, value: &str) -> Result<()> {
        self.put(setting, &setting.canonical(value)?);
        Ok(())
    }

    /// Stores a value that is already canonical.
    pub(crate) fn put(&mut self, setting: Setting, value: &str) {
        self.unset(setting);
        let place = self.0.iter().take_while(|(other, _)| (*other as u8) < setting as u8).count();
        self.0.insert(place, (setting, value.into()));
    }

    pub fn unset(&mut self, setting: Setting) {
        self.0.retain(|(other, _)| *other != setting);
    }

    /// The value, if it was set.
    pub fn given(&self, setting: Setting) -> Option<&str> {
        self.iter().find(|(other, _)| *other == setting).map(|(_, value)| value)
    }

    /// The value or the default, which is empty for "off" and "automatic".
    pub fn get(&self, setting: Setting) -> &str {
        self.given(setting).unwrap_or(TABLE[setting as usize].3)
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        !self.get(setting).is_empty()
    }

    /// A number's value; `end` is the largest number.
    pub fn number(&self, setting: Setting) -> u32 {
        self.get(setting).parse().unwrap_or(u32::MAX)
    }

    pub fn numbers(&self, setting: Setting) -> Vec<u32> {
        self.get(setting).split(',').filter_map(|part| part.parse().ok()).collect()
    }

    /// The place of a word among the setting's words.
    pub fn choice(&self, setting: Setting) -> Option<usize> {
        let Kind::Word(words) = TABLE[setting as usize].2 else { return None };
        place_of(self.get(setting), words)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Setting, &str)> {
        self.0.iter().map(|(setting, value)| (*setting, value.as_str()))
    }

    /// These settings, overridden by those given in `other`.
    pub fn with(mut self, other: &Self) -> Self {
        for (setting, value) in other.iter() {
            self.put(setting, value);
        }
        self
    }
}

/// A board with the settings that came with it.
#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    pub board: Board,
    pub settings: Settings,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_follows_the_enum() {
        assert!(Setting::all().enumerate().all(|(index, setting)| setting as usize == index));
    }

    #[test]
    fn values_get_one_spelling() {
        for (setting, typed, canonical) in [
            (Setting::Order, " URDL ", "urdl"),
            (Setting::Lang, "zh-TW", "zh-Hant"),
            (Setting::Lang, "zh-Hans-HK", "zh-Hans"),
            (Setting::Panels, "queue, code", "queue,code"),
            (Setting::Autoplay, "", "1"),
            (Setting::Autoplay, "false", ""),
            (Setting::Step, "007", "7"),
        ] {
            assert_eq!(setting.canonical(typed).as_deref(), Ok(canonical));
        }
    }

    #[test]
    fn bad_values_are_refused() {
        for (setting, typed) in
            [(Setting::Order, "rrdl"), (Setting::FirstLabel, "3"), (Setting::Step, "-1"), (Setting::View, "1,2")]
        {
            assert_eq!(setting.canonical(typed).unwrap_err().code, "bad-setting");
        }
    }
}
