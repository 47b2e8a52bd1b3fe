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

/// Games on the same board that Glassbox does not play. The numbers are Gomocup's for Caro.
const NOT_PLAYED: &[&str] =
    &["caro", "pente", "keryo", "ninuki", "omok", "connect6", "connectsix", "六子棋", "8", "9"];

/// The rule that SGF's `RU` or a Gomocup league names, if it names one. A rule that Glassbox does
/// not play is refused. The numbers are those of the Gomocup protocol, which some referees write.
pub(super) fn rule_named(written: &str) -> Result<Option<Rule>, Fault> {
    let name = excerpt(written).trim().to_lowercase();
    let mut words = name.split(|letter: char| !letter.is_alphabetic());
    if NOT_PLAYED.contains(&name.as_str()) || words.any(|word| NOT_PLAYED.contains(&word)) {
        return Err(fault!(
            "rule-not-played",
            "the rule is “{rule}”, which Glassbox does not play",
            rule = if name.parse::<u8>().is_ok() { "Caro".to_owned() } else { excerpt(written) }
        ));
    }
    let mentions = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
    Ok(if mentions(RENJU) || name == "rif" || name == "4" {
        Some(Rule::Renju)
    } else if mentions(FREESTYLE) || name == "0" {
        Some(Rule::Freestyle)
    } else {
        (mentions(&["standard"]) || name == "1").then_some(Rule::Standard)
    })
}

/// The `chosen` rule, or else the one that the file gives as `written`.
pub(super) fn rule_to_use(chosen: Option<Rule>, written: &str) -> Result<Option<Rule>, Fault> {
    if chosen.is_some() { Ok(chosen) } else { rule_named(written) }
}

pub(super) fn unknown_rule(name: &str) -> Fault {
    fault!(
        "unknown-rule",
        "“{rule}” does not say whether the rule is freestyle, standard or Renju",
        rule = excerpt(name)
    )
}
