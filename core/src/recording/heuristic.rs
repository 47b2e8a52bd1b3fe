//! A*'s estimate of the cost to come, as a formula over a game's named quantities.

use std::fmt;
use std::ops::Add;
use std::sync::Arc;

use fasteval::{Error, Evaler, ExpressionI, Parser, Slab};

use super::recorder::Recorder;
use super::settings::Settings;
use super::step::Value;
use crate::fault::excerpt;
use crate::registry::Piece;
use crate::{Board, Fault, Level, Side};

const FUNCTIONS: [&str; 6] = ["min", "max", "abs", "ceil", "floor", "round"];
const LONGEST_FORMULA: usize = 100;
const LARGEST_VALUE: f64 = 1e6;

/// A cost in hundredths, so that costs that look equal are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost(i64);

impl From<usize> for Cost {
    fn from(whole: usize) -> Self {
        Self(100 * whole as i64)
    }
}

impl Add<usize> for Cost {
    type Output = Self;

    fn add(self, whole: usize) -> Self {
        Self(self.0 + Self::from(whole).0)
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 as f64 / 100.0).fmt(out)
    }
}

impl From<Cost> for Value {
    fn from(cost: Cost) -> Self {
        Self::Name(cost.to_string())
    }
}

/// The heuristics that can be written for one game.
#[derive(Debug)]
pub struct Heuristics {
    /// The names that a formula may use.
    pub quantities: &'static [&'static str],
    /// Formulas to try. The first is the method's own.
    pub presets: &'static [&'static str],
    pub(crate) graph: fn(&Level, &mut Recorder) -> Result<StateGraph, Fault>,
}

/// All that A* could search on one board, or as much as the limit on work allows.
pub(crate) struct StateGraph {
    /// For each state, the values of the quantities.
    pub(crate) quantities: Vec<Vec<usize>>,
    /// From, to and cost.
    pub(crate) edges: Vec<(usize, usize, usize)>,
    pub(crate) goals: Vec<usize>,
    pub(crate) is_complete: bool,
    pub(crate) picture: Box<dyn Fn(usize) -> StatePicture>,
}

/// One state of a search, to be drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct StatePicture {
    pub board: Board,
    pub pieces: Arc<[Piece]>,
    /// In Garden, the tile and the side by which water enters it.
    pub place: Option<(usize, Option<Side>)>,
}

pub(crate) struct Formula {
    /// As it was typed.
    pub(crate) text: String,
    /// Whether it is one of the two that are proven never to overestimate.
    pub(crate) is_admissible: bool,
    quantities: &'static [&'static str],
    slab: Slab,
    root: ExpressionI,
}

impl Heuristics {
    /// The formula that `settings` ask for, as text.
    pub fn text<'a>(&self, settings: &'a Settings) -> &'a str {
        if settings.heuristic.trim().is_empty() { self.presets[0] } else { &settings.heuristic }
    }

    /// A fault's detail `column` is the place of the mistake, in characters from 1.
    pub(crate) fn formula(&self, settings: &Settings) -> Result<Formula, Fault> {
        let typed = self.text(settings);
        if typed.chars().count() > LONGEST_FORMULA {
            return Err(fault!(
                "formula-long",
                "the formula is too long from character {column} on",
                column = LONGEST_FORMULA + 1
            ));
        }
        let text: String = typed.chars().map(to_ascii).collect();
        self.check_names(&text, typed)?;
        let mut slab = Slab::with_capacity(LONGEST_FORMULA);
        let root =
            Parser::new().parse(&text, &mut slab.ps).map_err(|_| syntax_fault(&text, typed))?;
        Ok(Formula {
            text: typed.trim().to_owned(),
            is_admissible: [self.presets[0], "0"].contains(&text.trim()),
            quantities: self.quantities,
            slab,
            root,
        })
    }

    /// The parser knows more names than these, and does not say where a wrong one stands.
    fn check_names(&self, text: &str, typed: &str) -> Result<(), Fault> {
        let is_in_name = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
        let mut end = 0;
        while let Some(offset) = text[end..].find(|letter: char| letter.is_ascii_alphabetic()) {
            let start = end + offset;
            let length = text[start..].find(|letter| !is_in_name(letter));
            end = length.map_or(text.len(), |length| start + length);
            let name = &text[start..end];
            let is_call = text[end..].trim_start().starts_with(['(', '[']);
            let is_function = FUNCTIONS.contains(&name);
            if !is_function && quantity_index(self.quantities, name).is_none() {
                return Err(fault!(
                    "formula-name",
                    "“{name}”, at character {column}, is not known; the names are {names}",
                    name = excerpt(name),
                    column = start + 1,
                    names = [self.quantities, &FUNCTIONS].concat().join(", ")
                ));
            }
            if is_call != is_function {
                let next = text.len() - text[end..].trim_start().len();
                return Err(unexpected(typed, next));
            }
        }
        Ok(())
    }
}

impl Formula {
    /// `values` are in the order of the quantities.
    pub(crate) fn estimate(&self, values: &[usize]) -> Result<Cost, Fault> {
        let mut lookup = |name: &str, _arguments: Vec<f64>| {
            quantity_index(self.quantities, name).map(|index| values[index] as f64)
        };
        match self.root.from(&self.slab.ps).eval(&self.slab, &mut lookup) {
            Ok(value) if value.abs() <= LARGEST_VALUE => Ok(Cost((100.0 * value).round() as i64)),
            _ => {
                let named = self.quantities.iter().zip(values);
                let named: Vec<_> =
                    named.map(|(name, value)| format!("{name} = {value}")).collect();
                Err(fault!(
                    "formula-value",
                    "the formula divides by 0, or passes a million, where {values}",
                    values = named.join(", ")
                ))
            }
        }
    }
}

fn quantity_index(quantities: &[&str], name: &str) -> Option<usize> {
    let name = if name == "colors" { "colours" } else { name };
    quantities.iter().position(|&quantity| quantity == name)
}

/// What a Chinese keyboard or a word processor types, as the parser wants it. One character gives
/// one byte, so places stay the same.
fn to_ascii(letter: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let letter = match letter {
        '×' | '·' => '*',
        '÷' => '/',
        '−' | '–' => '-',
        '。' => '.',
        '！'..='～' => char::from_u32(letter as u32 - FULL_WIDTH_OFFSET).unwrap_or('?'),
        _ if letter.is_whitespace() => ' ',
        _ if letter.is_ascii() => letter,
        _ => '?',
    };
    letter.to_ascii_lowercase()
}

/// The parser gives no place, so the mistake is put just after the longest start of `text` that
/// could still become a formula.
fn syntax_fault(text: &str, typed: &str) -> Fault {
    let mut slab = Slab::with_capacity(LONGEST_FORMULA);
    let could_go_on = |&length: &usize| {
        let parsed = Parser::new().parse(&text[..length], &mut slab.ps);
        matches!(parsed, Ok(_) | Err(Error::EOF | Error::EofWhileParsing(_)))
    };
    unexpected(typed, (0..=text.len()).rfind(could_go_on).unwrap_or(0))
}

fn unexpected(typed: &str, index: usize) -> Fault {
    match typed.chars().nth(index) {
        Some(found) => fault!(
            "formula-syntax",
            "“{found}” cannot stand at character {column}",
            found = excerpt(&found.to_string()),
            column = index + 1
        ),
        None => fault!(
            "formula-end",
            "the formula stops too soon: something is missing at character {column}",
            column = index + 1
        ),
    }
}
