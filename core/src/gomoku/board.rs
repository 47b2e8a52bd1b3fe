//! A Gomoku position as set up and stored.

use serde_json::{Map, Value};

use super::stones::Stones;
use super::{Point, Stone};
use crate::fault::{off_board, starts_won};
use crate::syntax::Fields;
use crate::{Fault, Spot, limits};

/// What wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rule {
    /// Five or more in a row.
    #[default]
    Freestyle,
    /// Exactly five.
    Standard,
    /// Exactly five for Black, who has forbidden moves; five or more for White.
    Renju,
}

impl Rule {
    /// Every rule.
    pub const ALL: &'static [Self] = &[Self::Freestyle, Self::Standard, Self::Renju];

    /// The rule's name in files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
        }
    }

    /// Whether an unbroken row of `length` wins for `stone`.
    pub(super) const fn is_five(self, length: i8, stone: Stone) -> bool {
        length == 5 || (length > 5 && self.overline_wins(stone))
    }

    pub(super) const fn overline_wins(self, stone: Stone) -> bool {
        matches!((self, stone), (Self::Freestyle, _) | (Self::Renju, Stone::White))
    }
}

/// What a puzzle asks of the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// Make five against the best defence, by any moves.
    Win,
    /// Win with a four or a five on every move: a victory by continuous fours (VCF).
    Fours,
}

impl Goal {
    /// Every goal.
    pub const ALL: [Self; 2] = [Self::Win, Self::Fours];

    /// The goal's name in files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Fours => "fours",
        }
    }
}

/// A Gomoku position as set up. It may break the rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    /// Lines along each side.
    pub size: u8,
    /// What wins. It means nothing while [`named_rule`](Self::named_rule) is `None`.
    pub rule: Rule,
    /// Set for a record that names no rule. Such a board cannot be started, so nothing judges it.
    pub(super) is_rule_unknown: bool,
    /// Black stones set up beforehand.
    pub black: Vec<Point>,
    /// White stones set up beforehand.
    pub white: Vec<Point>,
    /// Who moves first.
    pub to_move: Stone,
    /// Makes it a puzzle: the side to move must make five within this many of its own moves.
    pub win_in: Option<u32>,
    /// Makes it a puzzle too, with no limit on the moves unless there is `win_in`.
    pub goal: Option<Goal>,
    pub(crate) extra: Map<String, Value>,
}

impl Default for Board {
    fn default() -> Self {
        let (black, white) = (Vec::new(), Vec::new());
        Self {
            size: 15,
            rule: Rule::Freestyle,
            is_rule_unknown: false,
            black,
            white,
            to_move: Stone::Black,
            win_in: None,
            goal: None,
            extra: Map::new(),
        }
    }
}

pub(crate) fn no_rule() -> Fault {
    fault!("no-rule", "the record does not say whether its rule is freestyle, standard or Renju")
}

pub(super) fn checked_size(size: u64) -> Result<u8, Fault> {
    u8::try_from(size).ok().filter(|size| limits::GOMOKU_SIDE.contains(size)).ok_or_else(|| {
        fault!(
            "limit-gomoku",
            "the board's size is {size}, outside the limits of {least} to {most}",
            size = size,
            least = limits::GOMOKU_SIDE.start(),
            most = limits::GOMOKU_SIDE.end()
        )
    })
}

impl Board {
    /// Whether the side to move is asked to win.
    pub fn is_puzzle(&self) -> bool {
        self.win_in.is_some() || self.goal.is_some()
    }

    /// The rule, unless the board came from a record that names none.
    pub fn named_rule(&self) -> Option<Rule> {
        (!self.is_rule_unknown).then_some(self.rule)
    }

    /// The same stones under `rule`.
    #[must_use]
    pub fn under(&self, rule: Rule) -> Self {
        Self { rule, is_rule_unknown: false, ..self.clone() }
    }

    pub(crate) fn read(mut fields: Fields) -> Result<Self, Fault> {
        let mut points = |name| {
            fields
                .take_list(name, |text: String| text.trim().parse().ok())
                .map(Option::unwrap_or_default)
        };
        let (black, white) = (points("black")?, points("white")?);
        let rules: Vec<_> = Rule::ALL.iter().map(|&rule| (rule.name(), rule)).collect();
        let sides = [Stone::Black, Stone::White].map(|stone| (stone.name(), stone));
        let rule = fields.take_choice("rule", &rules)?;
        Ok(Self {
            size: checked_size(fields.take("size")?.unwrap_or(15))?,
            rule: rule.unwrap_or_default(),
            is_rule_unknown: fields.take("rule_unknown")? == Some(true) && rule.is_none(),
            black,
            white,
            to_move: fields.take_choice("to_move", &sides)?.unwrap_or_default(),
            win_in: fields.take("win_in")?,
            goal: fields.take_choice("goal", &Goal::ALL.map(|goal| (goal.name(), goal)))?,
            extra: fields.into_map(),
        })
    }

    pub(crate) fn write(&self) -> Fields {
        let mut fields = Fields::default();
        fields.put("size", self.size);
        fields.put_some("rule", self.named_rule().map(Rule::name));
        fields.put_some("rule_unknown", self.is_rule_unknown.then_some(true));
        fields.put_list("black", self.black.iter().map(Point::to_string));
        fields.put_list("white", self.white.iter().map(Point::to_string));
        fields.put("to_move", self.to_move.name());
        fields.put_some("win_in", self.win_in);
        fields.put_some("goal", self.goal.map(Goal::name));
        fields.put_extra(&self.extra);
        fields
    }

    /// The stones that could be put down, and every problem met on the way.
    pub(super) fn set_up(&self) -> (Stones, Vec<Fault>) {
        let mut problems: Vec<Fault> = checked_size(self.size.into()).err().into_iter().collect();
        let mut stones = Stones::empty(self.size.min(*limits::GOMOKU_SIDE.end()));
        let spot = |point: &Point| point.cell(self.size).map(Spot::Cell);
        for (points, stone) in [(&self.black, Stone::Black), (&self.white, Stone::White)] {
            for point in points {
                if spot(point).is_none() {
                    problems.push(off_board(point));
                } else if stones.get(*point).is_some() {
                    problems.push(
                        fault!("two-stones", "{point} holds two stones", point = point)
                            .marking(spot(point)),
                    );
                }
                stones.set(*point, Some(stone));
            }
        }
        if self.is_rule_unknown {
            problems.push(no_rule());
        } else if let Some(five) = stones
            .points()
            .find_map(|point| stones.five_through(point, stones.get(point)?, self.rule))
        {
            problems.push(starts_won().marking(five.iter().filter_map(spot)));
        }
        if self.win_in == Some(0) {
            problems.push(fault!("win-in-zero", "a puzzle needs at least one move to win in"));
        }
        (stones, problems)
    }
}
