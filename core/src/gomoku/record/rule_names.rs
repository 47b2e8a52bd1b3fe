//! The names that other programs give to the rules.

use crate::Fault;
use crate::fault::excerpt;
use crate::gomoku::Rule;

/// Parts of the names of Renju and of its opening rules.
const RENJU: &[&str] = &[
    "renju",
    "soosyrv",
    "soosõrv",
    "yamaguchi",
    "taraguchi",
    "tarannikov",
    "连珠",
    "連珠",
    "有禁",
];

/// Gomocup's "Fastgame" league is freestyle.
const FREESTYLE: &[&str] = &["free", "fastgame", "无禁", "無禁"];

/// The rule that SGF's `RU` or a Gomocup league names. The numbers are those of the Gomocup
/// protocol, which some referees write.
pub(super) fn rule_named(name: &str) -> Option<Rule> {
    let name = excerpt(name).trim().to_lowercase();
    let mentions = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
    if mentions(RENJU) || name == "rif" || name == "4" {
        Some(Rule::Renju)
    } else if mentions(FREESTYLE) || name == "0" {
        Some(Rule::Freestyle)
    } else {
        (mentions(&["standard"]) || name == "1").then_some(Rule::Standard)
    }
}

pub(super) fn unknown_rule(name: &str) -> Fault {
    fault!(
        "unknown-rule",
        "the rule “{rule}” is not known, so it is freestyle",
        rule = excerpt(name)
    )
}
