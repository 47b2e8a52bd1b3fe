//! The one error type: a cause, its details and its place.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use crate::{Cell, Side};

/// Builds a [`Fault`] from its code, its English text and the named values in that text.
macro_rules! fault {
    ($code:literal, $text:literal $(, $name:ident = $value:expr)* $(,)?) => {
        match ($(&$value,)*) {
            ($($name,)*) => $crate::Fault::new(
                $code,
                format!($text $(, $name = $name)*),
                vec![$((stringify!($name), $name.to_string())),*],
            ),
        }
    };
}

/// A part of a board that a [`Fault`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Spot {
    /// A cell of a grid, or a Gomoku point counted from the top left.
    Cell(Cell),
    /// A Triples tile, by its index.
    Tile(usize),
    /// A Tilt wall.
    Wall(Side),
}

/// Something wrong with a file, a level or a move.
///
/// `Display` gives English. To translate, use [`code`](Self::code) and [`details`](Self::details).
///
/// ```
/// let file = br#"{"glassbox": 1, "levels": [{"game": "chess", "board": {}}]}"#;
/// let fault = glassbox_core::open(file, &Default::default()).unwrap_err();
/// assert_eq!((fault.code(), fault.level()), ("unknown-game", Some(1)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault(Box<Parts>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Parts {
    code: Name,
    cause: String,
    details: Vec<(Name, String)>,
    inner: Option<Fault>,
    spots: Vec<Spot>,
    level: Option<usize>,
    line: Option<usize>,
    move_number: Option<usize>,
}

/// A code, or the name of a detail.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
struct Name(&'static str);

impl<'de> Deserialize<'de> for Name {
    /// Names are interned, which is cheap since there are only a few hundred.
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        static KNOWN: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
        let name = String::deserialize(deserializer)?;
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        let interned = known.get(name.as_str()).copied().unwrap_or_else(|| name.leak());
        known.insert(interned);
        Ok(Self(interned))
    }
}

impl Fault {
    pub(crate) fn new(
        code: &'static str,
        cause: String,
        details: Vec<(&'static str, String)>,
    ) -> Self {
        let details = details.into_iter().map(|(name, value)| (Name(name), value)).collect();
        Self(Box::new(Parts { code: Name(code), cause, details, ..Parts::default() }))
    }

    pub(crate) fn marking(mut self, spots: impl IntoIterator<Item = Spot>) -> Self {
        self.0.spots.extend(spots);
        self
    }

    /// Keeps the fault that the detail `cause` quotes, so that it can be translated too.
    pub(crate) fn because(mut self, inner: &Self) -> Self {
        self.0.inner = Some(inner.clone());
        self
    }

    pub(crate) fn in_level(mut self, number: usize) -> Self {
        self.0.level = Some(number);
        self
    }

    pub(crate) fn on_line(mut self, number: usize) -> Self {
        self.0.line = Some(number);
        self
    }

    pub(crate) fn at_move(mut self, number: usize) -> Self {
        self.0.move_number = Some(number);
        self
    }

    /// This fault, in no level, line or move.
    pub(crate) fn unplaced(&self) -> Self {
        Self(Box::new(Parts { level: None, line: None, move_number: None, ..(*self.0).clone() }))
    }

    /// This fault, in the level, line and move of `other`.
    pub(crate) fn placed_like(mut self, other: &Self) -> Self {
        self.0.level = other.level();
        self.0.line = other.line();
        self.0.move_number = other.move_number();
        self
    }

    /// A stable name for the cause, such as `no-source`.
    pub fn code(&self) -> &'static str {
        self.0.code.0
    }

    /// The cause in English, without its place.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    /// The named values that the cause mentions.
    pub fn details(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.0.details.iter().map(|(name, value)| (name.0, value.as_str()))
    }

    /// The fault that the detail `cause` quotes in English, if it quotes one.
    pub fn inner(&self) -> Option<&Self> {
        self.0.inner.as_ref()
    }

    /// The parts of the board to mark.
    pub fn spots(&self) -> &[Spot] {
        &self.0.spots
    }

    /// The level of the file, from 1.
    pub fn level(&self) -> Option<usize> {
        self.0.level
    }

    /// The line of the file, from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// The move of a list, from 1.
    pub fn move_number(&self) -> Option<usize> {
        self.0.move_number
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, number) in
            [("level", self.level()), ("line", self.line()), ("move", self.move_number())]
        {
            if let Some(number) = number {
                write!(out, "{name} {number}: ")?;
            }
        }
        out.write_str(self.cause())
    }
}

impl std::error::Error for Fault {}

/// The start of a piece of bad input, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const SHOWN: usize = 40;
    let mut shown: String =
        text.chars().take(SHOWN).map(|c| if c.is_control() { ' ' } else { c }).collect();
    if text.chars().nth(SHOWN).is_some() {
        shown.push('…');
    }
    shown
}

pub(crate) fn game_over(attempt: &dyn fmt::Display) -> Fault {
    fault!(
        "game-over",
        "{attempt} comes after the end of the game",
        attempt = excerpt(&attempt.to_string())
    )
}

pub(crate) fn starts_won() -> Fault {
    fault!("starts-won", "the level is won before the first move")
}

pub(crate) fn off_board(place: &dyn fmt::Display) -> Fault {
    fault!("off-board", "{place} is off the board", place = place)
}

pub(crate) fn unreadable_move(text: &str, example: &str) -> Fault {
    fault!(
        "unreadable-move",
        "“{text}” is not a move; moves look like {example}",
        text = excerpt(text),
        example = example
    )
}
