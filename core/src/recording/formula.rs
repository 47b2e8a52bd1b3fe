//! Reading and working out the arithmetic of a heuristic, by recursive descent.
//!
//! It follows the conventions of school: `^` binds tighter than a sign and groups from the right,
//! and `* /` and then `+ -` group from the left.

use std::ops::RangeInclusive;

use super::Cost;
use crate::Fault;
use crate::fault::excerpt;

const LONGEST_FORMULA: usize = 100;

type Operation = fn(&[f64]) -> f64;

/// Each with the numbers of arguments that it takes.
const FUNCTIONS: [(&str, RangeInclusive<usize>, Operation); 6] = [
    ("min", 2..=usize::MAX, |all| all.iter().copied().fold(f64::INFINITY, f64::min)),
    ("max", 2..=usize::MAX, |all| all.iter().copied().fold(f64::NEG_INFINITY, f64::max)),
    ("abs", 1..=1, |one| one[0].abs()),
    ("ceil", 1..=1, |one| as_on_paper(one[0]).ceil()),
    ("floor", 1..=1, |one| as_on_paper(one[0]).floor()),
    ("round", 1..=1, |one| as_on_paper(one[0]).round()),
];

/// Drops the error of binary fractions, by which `0.1 * 3 * 10` is a little more than 3.
pub(super) fn as_on_paper(value: f64) -> f64 {
    (value * 1e8).round() / 1e8
}

pub(super) enum Expression {
    Number(f64),
    /// An index into the game's quantities.
    Quantity(usize),
    Apply(Operation, Vec<Expression>),
}

impl Expression {
    /// A fault's detail `column` is the place of the mistake, in characters from 1.
    pub(super) fn parse(typed: &str, quantities: &[&str]) -> Result<Self, Fault> {
        if typed.chars().count() > LONGEST_FORMULA {
            return Err(fault!(
                "formula-long",
                "the formula is too long from character {column} on",
                column = LONGEST_FORMULA + 1
            ));
        }
        let text: String = typed.chars().map(to_ascii).collect();
        let mut parser = Parser { typed, text: &text, at: 0, quantities };
        let whole = parser.sum()?;
        if parser.rest().is_empty() { Ok(whole) } else { Err(parser.unexpected()) }
    }

    /// `None` if any part of it has no value, such as a division by 0.
    pub(super) fn value(&self, quantities: &[Cost]) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Quantity(index) => Some(quantities[*index].to_f64()),
            Self::Apply(operation, operands) => {
                let values: Option<Vec<f64>> =
                    operands.iter().map(|operand| operand.value(quantities)).collect();
                Some(operation(&values?)).filter(|value| value.is_finite())
            }
        }
    }
}

struct Parser<'a> {
    typed: &'a str,
    /// One byte for each character of `typed`.
    text: &'a str,
    at: usize,
    quantities: &'a [&'a str],
}

impl<'a> Parser<'a> {
    /// Skips spaces, and gives what follows them.
    fn rest(&mut self) -> &'a str {
        let rest = self.text[self.at..].trim_start();
        self.at = self.text.len() - rest.len();
        rest
    }

    fn take(&mut self, symbol: char) -> bool {
        let is_next = self.rest().starts_with(symbol);
        self.at += usize::from(is_next);
        is_next
    }

    fn sum(&mut self) -> Result<Expression, Fault> {
        self.chain(Self::product, [('+', |two| two[0] + two[1]), ('-', |two| two[0] - two[1])])
    }

    fn product(&mut self) -> Result<Expression, Fault> {
        self.chain(Self::signed, [('*', |two| two[0] * two[1]), ('/', |two| two[0] / two[1])])
    }

    /// Operands that are joined by operators of one precedence, from the left.
    fn chain(
        &mut self,
        operand: fn(&mut Self) -> Result<Expression, Fault>,
        operators: [(char, Operation); 2],
    ) -> Result<Expression, Fault> {
        let mut left = operand(self)?;
        while let Some(&(_, operation)) = operators.iter().find(|(symbol, _)| self.take(*symbol)) {
            left = Expression::Apply(operation, vec![left, operand(self)?]);
        }
        Ok(left)
    }

    fn signed(&mut self) -> Result<Expression, Fault> {
        if self.take('-') {
            return Ok(Expression::Apply(|one| -one[0], vec![self.signed()?]));
        } else if self.take('+') {
            return self.signed();
        }
        let base = self.operand()?;
        if self.take('^') {
            return Ok(Expression::Apply(|two| two[0].powf(two[1]), vec![base, self.signed()?]));
        }
        Ok(base)
    }

    fn operand(&mut self) -> Result<Expression, Fault> {
        if let Some(closing) = self.open_bracket() {
            let inside = self.sum()?;
            return if self.take(closing) { Ok(inside) } else { Err(self.unexpected()) };
        }
        let rest = self.rest();
        if rest.starts_with(|letter: char| letter.is_ascii_alphabetic()) {
            return self.named();
        }
        let digits = rest.split(|letter: char| !letter.is_ascii_digit() && letter != '.').next();
        let digits = digits.unwrap_or_default();
        let number = digits.parse().map_err(|_| self.unexpected())?;
        self.at += digits.len();
        Ok(Expression::Number(number))
    }

    /// Takes an opening bracket, and gives the one that must close it.
    fn open_bracket(&mut self) -> Option<char> {
        let mut pairs = [('(', ')'), ('[', ']')].into_iter();
        pairs.find(|&(opening, _)| self.take(opening)).map(|(_, closing)| closing)
    }

    fn named(&mut self) -> Result<Expression, Fault> {
        let name = self.rest().split(|it: char| !it.is_ascii_alphanumeric() && it != '_').next();
        let (name, column) = (name.unwrap_or_default(), self.at + 1);
        self.at += name.len();
        let british = if name == "colors" { "colours" } else { name };
        if let Some(index) = self.quantities.iter().position(|&known| known == british) {
            return Ok(Expression::Quantity(index));
        }
        let Some((_, counts, operation)) = FUNCTIONS.into_iter().find(|it| it.0 == name) else {
            return Err(fault!(
                "formula-name",
                "“{name}”, at character {column}, is not known; the names are {names}",
                name = excerpt(name),
                column = column,
                names = [self.quantities, &FUNCTIONS.map(|it| it.0)].concat().join(", ")
            ));
        };
        let closing = self.open_bracket().ok_or_else(|| self.unexpected())?;
        let mut arguments = vec![self.sum()?];
        while self.take(',') {
            arguments.push(self.sum()?);
        }
        if !self.take(closing) {
            Err(self.unexpected())
        } else if arguments.len() > *counts.end() {
            Err(fault!(
                "formula-many-arguments",
                "“{name}”, at character {column}, takes only one value",
                name = name,
                column = column
            ))
        } else if arguments.len() < *counts.start() {
            Err(fault!(
                "formula-few-arguments",
                "“{name}”, at character {column}, needs two values or more",
                name = name,
                column = column
            ))
        } else {
            Ok(Expression::Apply(operation, arguments))
        }
    }

    fn unexpected(&self) -> Fault {
        match self.typed.chars().nth(self.at) {
            Some(found) => fault!(
                "formula-syntax",
                "“{found}” cannot stand at character {column}",
                found = excerpt(&found.to_string()),
                column = self.at + 1
            ),
            None => fault!(
                "formula-end",
                "the formula stops too soon: something is missing at character {column}",
                column = self.at + 1
            ),
        }
    }
}

/// What a Chinese keyboard or a word processor types, as the parser wants it. One character gives
/// one byte, so places stay the same.
pub(super) fn to_ascii(letter: char) -> char {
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
