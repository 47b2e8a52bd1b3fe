//! A*'s estimate of the cost to come, as a formula over a game's named quantities.

use std::sync::Arc;

use super::formula::{Expression, as_on_paper, to_ascii};
use super::recorder::Recorder;
use super::settings::Settings;
use super::step::Piece;
use super::{AnyBoard, Cost, Example};
use crate::{Fault, Side};

const LARGEST_VALUE: f64 = 1e6;

/// The heuristics that can be written for one game.
#[derive(Debug)]
pub struct Heuristics {
    /// The names that a formula may use.
    pub quantities: &'static [&'static str],
    /// Formulas to try. The first is the method's own.
    pub presets: &'static [&'static str],
    pub(crate) graph: fn(&Example<'_>, &mut Recorder) -> Result<StateGraph, Fault>,
}

/// All that A* could search on one board, or as much as the limit on work allows.
pub(crate) struct StateGraph {
    /// For each state, the values of the quantities.
    pub(crate) quantities: Vec<Vec<Cost>>,
    /// From, to and cost.
    pub(crate) edges: Vec<(usize, usize, Cost)>,
    pub(crate) goals: Vec<usize>,
    pub(crate) is_complete: bool,
    pub(crate) picture: Box<dyn Fn(usize) -> State>,
}

/// One state of a search, to be drawn.
pub(crate) struct State {
    pub(crate) board: AnyBoard,
    pub(crate) pieces: Arc<[Piece]>,
    /// In a search over the parts of one board, the part and the side by which it is entered.
    pub(crate) place: Option<(usize, Option<Side>)>,
}

pub(crate) struct Formula {
    /// As it was typed.
    pub(crate) text: String,
    /// Whether it is 0 or the method's own, which on a game's board never overestimates.
    pub(crate) is_admissible: bool,
    quantities: &'static [&'static str],
    expression: Expression,
}

impl Heuristics {
    /// The formula that `settings` ask for, as text.
    pub fn text<'a>(&self, settings: &'a Settings) -> &'a str {
        if settings.heuristic.trim().is_empty() { self.presets[0] } else { &settings.heuristic }
    }

    pub(crate) fn formula(&self, settings: &Settings) -> Result<Formula, Fault> {
        let typed = self.text(settings);
        let plain: String = typed.trim().chars().map(to_ascii).collect();
        Ok(Formula {
            expression: Expression::parse(typed, self.quantities)?,
            text: typed.trim().to_owned(),
            is_admissible: [self.presets[0], "0"].contains(&plain.as_str()),
            quantities: self.quantities,
        })
    }
}

impl Formula {
    /// `values` are in the order of the quantities.
    pub(crate) fn estimate(&self, values: &[Cost]) -> Result<Cost, Fault> {
        // Rounding an estimate that was given could make it too high.
        if let Expression::Quantity(index) = self.expression {
            return Ok(values[index]);
        }
        let value = self.expression.value(values).filter(|value| value.abs() <= LARGEST_VALUE);
        match value.and_then(|value| Cost::of(as_on_paper(100.0 * value).round() / 100.0)) {
            Some(cost) => Ok(cost),
            None => {
                let named = self.quantities.iter().zip(values);
                let named: Vec<_> =
                    named.map(|(name, value)| format!("{name} = {value}")).collect();
                Err(fault!(
                    "formula-value",
                    "the formula divides by 0, takes a root of less than 0, or passes a million, where {values}",
                    values = named.join(", ")
                ))
            }
        }
    }
}
