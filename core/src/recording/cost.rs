//! A weight, a distance or an estimate, kept exactly, so that costs that look equal are equal.

use std::fmt;
use std::iter::Sum;
use std::ops::Add;

use serde::{Deserialize, Serialize};

use super::formula::to_ascii;
use super::step::Value;

const PARTS_OF_ONE: i64 = 1_000_000;

/// A number with up to six decimals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cost(i64);

impl Cost {
    pub const ZERO: Self = Self(0);
    /// The longest path of the largest graph still fits.
    pub const LARGEST: f64 = 1e9;

    /// `None` past [`Self::LARGEST`].
    pub fn of(number: f64) -> Option<Self> {
        (number.abs() <= Self::LARGEST).then(|| Self((number * PARTS_OF_ONE as f64).round() as i64))
    }

    /// A number as any keyboard types it.
    pub fn parse(text: &str) -> Option<Self> {
        Self::of(read_number(text)?)
    }

    pub fn to_f64(self) -> f64 {
        self.0 as f64 / PARTS_OF_ONE as f64
    }

    /// A whole cost is written with no decimal point.
    pub fn to_json(self) -> serde_json::Value {
        match self.0 % PARTS_OF_ONE {
            0 => (self.0 / PARTS_OF_ONE).into(),
            _ => self.to_f64().into(),
        }
    }
}

/// A comma is a decimal point, unless it could as well be a mark of thousands.
pub(crate) fn read_number(text: &str) -> Option<f64> {
    let text: String = text.trim().chars().map(to_ascii).collect();
    let is_unclear = text.split_once(',').is_some_and(|(_, after)| after.len() == 3);
    let has_digit = text.contains(|letter: char| letter.is_ascii_digit());
    text.replacen(',', ".", 1).parse().ok().filter(|_| has_digit && !is_unclear)
}

impl From<usize> for Cost {
    fn from(whole: usize) -> Self {
        Self(PARTS_OF_ONE * whole as i64)
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sum for Cost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        costs.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_f64().fmt(out)
    }
}

impl From<Cost> for Value {
    fn from(cost: Cost) -> Self {
        Self::Name(cost.to_string())
    }
}
