//! Levels that stand as objects in JavaScript or JSON, among any other script.

use super::Fields;
use super::text::{contains_word, line_at};
use crate::fault::excerpt;
use crate::game::Imported;
use crate::{Annotated, Fault, limits};

/// The parser recurses, so depth is checked before it runs. A level itself nests four deep.
const DEPTH: usize = 32;
/// Many times what the largest board needs, however it is indented.
const LEVEL_BYTES: usize = 2 << 20;

/// Reads each object that has one of the `keys` as a level, or gives `None` if there is none.
/// `read_level` gets the object's text, and a list to add its warnings to.
pub(crate) fn read_levels<Board: Default>(
    text: &str,
    keys: &[&str],
    read_level: impl Fn(&str, &mut Vec<Fault>) -> Result<Annotated<Board>, Fault>,
) -> Option<Result<Imported<Board>, Fault>> {
    if !keys.iter().any(|key| contains_word(text, key)) {
        return None;
    }
    let spans = match find_levels(text, keys) {
        Ok(spans) if spans.is_empty() => return None,
        Ok(spans) => spans,
        Err(fault) => return Some(Err(fault)),
    };
    let mut imported = Imported::default();
    for ((start, end), number) in spans.into_iter().zip(1..) {
        let mut warnings = Vec::new();
        match read_level(&text[start..end], &mut warnings) {
            Ok(level) => imported.boards.push(level),
            Err(fault) => {
                let line = line_at(text, start) + fault.line().map_or(0, |line| line - 1);
                return Some(Err(fault.on_line(line).in_level(number)));
            }
        }
        imported.warnings.extend(warnings.into_iter().map(|warning| warning.in_level(number)));
    }
    Some(Ok(imported))
}

/// The start and end of each object that has one of the `keys`.
fn find_levels(text: &str, keys: &[&str]) -> Result<Vec<(usize, usize)>, Fault> {
    let is_name = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    // Each open bracket's place, and whether it began a level.
    let mut open: Vec<(usize, bool)> = Vec::new();
    let (mut spans, mut at, mut after_key) = (Vec::new(), 0, false);
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let through = |end: &str| rest[2..].find(end).map_or(rest.len(), |at| at + 2 + end.len());
        let (length, is_blank) = match first {
            '/' if rest.starts_with("//") => (through("\n"), true),
            '/' if rest.starts_with("/*") => (through("*/"), true),
            '"' | '\'' => (string_length(rest, first), false),
            _ if is_name(first) => (rest.find(|it| !is_name(it)).unwrap_or(rest.len()), false),
            _ => (first.len_utf8(), first.is_whitespace()),
        };
        match (first, open.last_mut()) {
            (':', Some((_, is_level))) if after_key => *is_level = true,
            ('{' | '[', _) => open.push((at, false)),
            ('}' | ']', _) => {
                if let Some((start, true)) = open.pop() {
                    // What is inside a level is no level, whatever keys it has.
                    while spans.pop_if(|&mut (inner, _)| inner > start).is_some() {}
                    spans.push((start, at + 1));
                }
                limits::check_level_count(spans.len())?;
            }
            _ => {}
        }
        if open.len() > DEPTH {
            return Err(too_deep().on_line(line_at(text, at)));
        }
        if !is_blank {
            let word = rest[..length].trim_matches(['"', '\'']);
            after_key = keys.iter().any(|key| key.eq_ignore_ascii_case(word));
        }
        at += length;
    }
    // The parser says best what is wrong with a level that never closes.
    spans.extend(open.iter().find(|it| it.1).map(|&(start, _)| (start, text.len())));
    Ok(spans)
}

fn too_deep() -> Fault {
    fault!("tilt-too-deep", "brackets nest deeper than the limit of {limit}", limit = DEPTH)
}

/// A string ends with its line at the latest, so a stray apostrophe hides little.
fn string_length(text: &str, quote: char) -> usize {
    let mut escaped = false;
    let end = text[1..].find(|letter| {
        let ends = !escaped && (letter == quote || letter == '\n');
        escaped = !escaped && letter == '\\';
        ends
    });
    end.map_or(text.len(), |at| at + 2)
}

/// The fields of a JavaScript object. The faults' codes are stable, so they still name Tilt.
pub(crate) fn parse(object: &str) -> Result<Fields, Fault> {
    if object.len() > LEVEL_BYTES {
        return Err(fault!(
            "tilt-level-too-long",
            "the level's text is over the limit of {limit} MB",
            limit = LEVEL_BYTES >> 20
        ));
    }
    // JavaScript ends lines in more ways than `find_levels` does, so a comment could hide brackets.
    let object = object.replace(['\r', '\u{2028}', '\u{2029}'], " ");
    let value = json5::from_str(&object).map_err(|error| {
        let cause = error.code().map_or_else(|| excerpt(&error.to_string()), |it| it.to_string());
        fault!("tilt-syntax", "the level is not a plain JavaScript object: {cause}", cause = cause)
            .on_line(error.position().map_or(1, |position| position.line + 1))
    })?;
    Fields::of("level", value)
}
