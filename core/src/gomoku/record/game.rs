//! One game or library: its board, its headers and its tree.

use std::collections::BTreeMap;

use super::collection::Losses;
use super::legality;
use super::outcome::Outcome;
use super::rule_names::rule_named;
use super::tree::{NodeId, Tree};
use crate::Fault;
use crate::gomoku::{Board, Gomoku, Rule};

/// The level's field for the headers that have no field of their own.
pub(crate) const HEADERS_FIELD: &str = "headers";
/// The headers that a level keeps as its title, author, result and players.
pub(crate) const LEVEL_HEADERS: [&str; 5] = ["GN", "US", "RE", "PB", "PW"];

/// A game with its variations, or a whole library.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameRecord {
    /// The size, the rule and the stones set up beforehand.
    pub board: Board,
    /// Whether the file names no rule. The board's rule is then only a stand-in, by which nothing
    /// may be judged: ask the user, and call [`set_rule`](Self::set_rule).
    pub is_rule_unknown: bool,
    /// Facts about the game, by their names in SGF: `GN` title, `US` author, `PB` and `PW` players,
    /// `RE` result, `DT` date, `EV` event, `GC` a note on the game, and any other.
    /// `RU` is here only if it is not just the name of the board's rule, such as `Soosyrv-8`.
    pub headers: BTreeMap<String, String>,
    /// The moves.
    pub tree: Tree,
}

impl GameRecord {
    /// A record with no moves.
    pub fn new(mut board: Board) -> Self {
        let is_rule_unknown = std::mem::take(&mut board.is_rule_unknown);
        Self { board, is_rule_unknown, ..Self::default() }
    }

    /// The rule, unless the file names none.
    pub fn named_rule(&self) -> Option<Rule> {
        (!self.is_rule_unknown).then_some(self.board.rule)
    }

    /// Takes the rule that a reader has found, without a look at the moves.
    pub(super) fn take_rule(&mut self, rule: Option<Rule>) {
        (self.board.rule, self.is_rule_unknown) = (rule.unwrap_or_default(), rule.is_none());
    }

    /// The board as a level holds it, which knows whether its rule is named.
    pub(crate) fn level_board(&self) -> Board {
        Board { is_rule_unknown: self.is_rule_unknown, ..self.board.clone() }
    }

    /// The result that the header `RE` gives.
    pub fn outcome(&self) -> Option<Outcome> {
        Outcome::read(self.header("RE"))
    }

    /// The header called `name`. It is empty if there is none.
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", String::as_str)
    }

    /// Replaces the header called `name`. Empty text removes it.
    pub fn set_header(&mut self, name: &str, text: &str) {
        if text.is_empty() {
            self.headers.remove(name);
        } else {
            self.headers.insert(name.to_owned(), text.to_owned());
        }
    }

    /// The position at `id`, or where the game ended on the way there.
    pub fn position(&self, id: NodeId) -> Result<Gomoku, Fault> {
        legality::play_to_end(&self.board, &self.tree.line_to(id)).map(|(game, _)| game)
    }

    /// Changes the rule, and gives a warning for each branch that had to be cut for it.
    /// If the stones set up beforehand break the new rule, nothing changes.
    pub fn set_rule(&mut self, rule: Rule) -> Result<Vec<Fault>, Fault> {
        let old = self.named_rule();
        self.take_rule(Some(rule));
        let mut losses = Losses::default();
        if let Err(fault) = self.cut_illegal_branches(&mut losses, &[]) {
            self.take_rule(old);
            return Err(fault);
        }
        self.tidy_rule_header();
        Ok(losses.warnings())
    }

    /// What SGF's `RU` must say for a reader to find this record's rule. It is empty if that is none.
    pub(super) fn rule_text(&self) -> String {
        let (header, rule) = (self.header("RU"), self.named_rule());
        match (rule_named(header), rule) {
            (Ok(named), _) if named == rule => header.to_owned(),
            // Words such as “Swap2” name no rule, but are worth keeping.
            (Ok(None), Some(rule)) if !header.is_empty() => format!("{} ({header})", rule.name()),
            _ => rule.map_or("", Rule::name).to_owned(),
        }
    }

    /// Makes the header `RU` agree with the rule, and removes it if it says no more than that.
    pub(super) fn tidy_rule_header(&mut self) {
        let text = self.rule_text();
        let is_bare = self.named_rule().is_some_and(|rule| text == rule.name());
        self.set_header("RU", if is_bare { "" } else { &text });
    }

    /// Removes each illegal move and what follows it. `file_lines` has each node's line in its file.
    pub(super) fn cut_illegal_branches(
        &mut self,
        losses: &mut Losses,
        file_lines: &[u32],
    ) -> Result<(), Fault> {
        for step in legality::illegal_moves(&self.tree, &self.level_board())? {
            self.tree.remove(step.id);
            let cause = legality::cause(&step, &self.board);
            losses.branch(match file_lines.get(step.id.index()) {
                Some(&line) => cause.on_line(line as usize),
                None => cause,
            });
        }
        Ok(())
    }
}
