//! What the core has to say, as a code with arguments. The wording lives in `www/i18n`.

use crate::board::Cell;
use serde::Serialize;
use std::fmt;
use tsify::Tsify;

/// A sentence for the user, or an error. It is one pointer wide, which makes every `?` far less code.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Message(Box<Coded>);

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Coded {
    /// Codes are stable.
    pub code: &'static str,
    pub args: Vec<Arg>,
}

impl std::ops::Deref for Message {
    type Target = Coded;

    fn deref(&self) -> &Coded {
        &self.0
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(untagged)]
pub enum Arg {
    Number(f64),
    /// Shown as it is, never translated.
    Text(String),
    /// Counted from 0; the page adds the screen's base.
    Cell(Cell),
    Phrase(Message),
}

pub type Result<T> = std::result::Result<T, Message>;

/// Builds a [`Message`] from a code and anything that converts to [`Arg`].
#[macro_export]
macro_rules! msg {
    ($code:expr $(, $arg:expr)* $(,)?) => {
        $crate::message::Message::new($code)$(.with($arg))*
    };
}

impl Message {
    #[inline(never)]
    pub fn new(code: &'static str) -> Self {
        Self(Box::new(Coded { code, args: Vec::new() }))
    }

    #[inline(never)]
    pub fn with(mut self, arg: impl Into<Arg>) -> Self {
        self.0.args.push(arg.into());
        self
    }
}

macro_rules! number_args {
    ($($number:ty),*) => {$(
        impl From<$number> for Arg {
            #[allow(clippy::cast_lossless)]
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}
number_args!(u8, u32, u64, i64, usize);

/// Numbers in users' text are read exactly only below this.
pub const BILLION: i32 = 1_000_000_000;

impl From<i32> for Arg {
    fn from(typed: i32) -> Self {
        match typed {
            BILLION.. => "≥ 10⁹".into(),
            _ if typed <= -BILLION => "≤ −10⁹".into(),
            _ => Self::Number(typed.into()),
        }
    }
}

impl From<&str> for Arg {
    /// Quotes only the start of the user's text, which may be megabytes long.
    fn from(text: &str) -> Self {
        Self::Text(match text.char_indices().nth(60) {
            Some((cut, _)) => [&text[..cut], "…"].concat(),
            None => text.to_owned(),
        })
    }
}

impl From<Cell> for Arg {
    fn from(cell: Cell) -> Self {
        Self::Cell(cell)
    }
}

impl From<Message> for Arg {
    fn from(phrase: Message) -> Self {
        Self::Phrase(phrase)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {:?}", self.code, self.args)
    }
}

impl std::error::Error for Message {}
