//! What a file would lose if a pack were written over it.

use std::collections::HashSet;

use serde_json::Number;

use crate::syntax::json;
use crate::{Fault, Pack};

/// A number of this many characters always comes back from a float with its value.
const EXACT_DIGITS: usize = 15;

impl Pack {
    /// Refuses a file that holds something which reading it as a pack and writing it again would
    /// drop. Spacing, the order of fields and fields that only state a default do not count.
    pub fn check_rewritable(file: &[u8]) -> Result<(), Fault> {
        let text = str::from_utf8(file)
            .map_err(|_| fault!("loses-encoding", "it is in another format or encoding"))?
            .trim_start_matches('\u{feff}');
        if text.trim().is_empty() {
            return Ok(());
        }
        Self::read(text).map_err(|_| {
            fault!("loses-format", "it is in another format, or is a pack that does not open")
        })?;
        let strict = json::as_strict_json(text);
        let mut pairs = text.bytes().zip(strict.bytes());
        if pairs.any(|(written, kept)| written != kept && written != b',') {
            return Err(fault!("loses-comments", "it has comments"));
        }
        check_names_and_numbers(&strict)
    }
}

/// The parser keeps only the last of two fields of one name, and rounds a long number.
fn check_names_and_numbers(text: &str) -> Result<(), Fault> {
    let mut open_objects: Vec<HashSet<String>> = Vec::new();
    let mut start = 0;
    for (at, mark) in json::structure(text).filter(|(_, byte)| b"{}[],:".contains(byte)) {
        let word = text[start..at].trim();
        start = at + 1;
        let is_long_number = word.len() > EXACT_DIGITS && !word.starts_with('"');
        if is_long_number && !word.parse::<Number>().is_ok_and(|it| it.to_string() == word) {
            return Err(fault!("loses-digits", "it has a number that would be rounded"));
        }
        match mark {
            b'{' => open_objects.push(HashSet::new()),
            b'}' => drop(open_objects.pop()),
            b':' if open_objects.last_mut().is_some_and(|it| !it.insert(word.to_lowercase())) => {
                let field = crate::fault::excerpt(word.trim_matches('"'));
                return Err(fault!("loses-field", "it has “{field}” twice", field = field));
            }
            _ => {}
        }
    }
    Ok(())
}
