//! JSON as packs use it: read piece by piece, and written one board row or tile a line.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::Fault;

/// More values than the largest allowed board needs, and few enough to parse in little memory.
const VALUES_IN_A_PIECE: usize = 1_000_000;

/// The bytes of `text` that are outside strings, with their offsets.
fn structure(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let (mut quoted, mut escaped) = (false, false);
    text.bytes().enumerate().filter(move |&(_, byte)| {
        let outside = !quoted;
        if escaped {
            escaped = false;
        } else if byte == b'"' {
            quoted = !quoted;
        } else {
            escaped = quoted && byte == b'\\';
        }
        outside
    })
}

/// Blanks out each comma before a closing bracket, keeping every line and column in place.
pub(super) fn without_trailing_commas(text: &str) -> Cow<'_, str> {
    let mut cleaned = Cow::Borrowed(text);
    let mut comma = None;
    for (offset, byte) in structure(text).filter(|(_, byte)| !byte.is_ascii_whitespace()) {
        if let (Some(comma), b']' | b'}') = (comma, byte) {
            cleaned.to_mut().replace_range(comma..=comma, " ");
        }
        comma = (byte == b',').then_some(offset);
    }
    cleaned
}

fn syntax_fault(error: &serde_json::Error, lines_before: usize) -> Fault {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
    fault!(
        "bad-json",
        "the JSON is broken at column {column}: {cause}",
        column = error.column(),
        cause = cause
    )
    .on_line(lines_before + error.line())
}

/// The members of the object that `text` holds, unparsed and in order.
pub(super) fn members(text: &str) -> Result<Vec<(String, &RawValue)>, Fault> {
    struct Members;
    impl<'de> Visitor<'de> for Members {
        type Value = Vec<(String, &'de RawValue)>;
        fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
            out.write_str("an object")
        }
        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).take(VALUES_IN_A_PIECE).collect()
        }
    }
    let mut parser = serde_json::Deserializer::from_str(text);
    let members =
        parser.deserialize_map(Members).and_then(|members| parser.end().map(|()| members));
    members.map_err(|error| syntax_fault(&error, 0))
}

/// The items of a list, unparsed, stopping at one more than `limit`. `None` if it is not a list.
pub(super) fn items(list: &RawValue, limit: usize) -> Option<Vec<&RawValue>> {
    struct Items(usize);
    impl<'de> Visitor<'de> for Items {
        type Value = Vec<&'de RawValue>;
        fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
            out.write_str("a list")
        }
        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
            let items =
                std::iter::from_fn(|| list.next_element().transpose()).take(self.0 + 1).collect();
            while list.next_element::<IgnoredAny>()?.is_some() {}
            items
        }
    }
    serde_json::Deserializer::from_str(list.get()).deserialize_seq(Items(limit)).ok()
}

/// Parses a whole file of JSON, which may have trailing commas.
pub(crate) fn parse_json(text: &str) -> Result<Value, Fault> {
    let text = without_trailing_commas(text);
    value(&text, &text)
}

/// Parses `text`, which is a slice of `whole`.
pub(super) fn value(text: &str, whole: &str) -> Result<Value, Fault> {
    let mut separators = structure(text).filter(|(_, byte)| matches!(byte, b',' | b'[' | b'{'));
    if text.len() > VALUES_IN_A_PIECE && separators.nth(VALUES_IN_A_PIECE).is_some() {
        return Err(fault!(
            "limit-values",
            "it holds more values than the limit of {limit}",
            limit = VALUES_IN_A_PIECE
        ));
    }
    serde_json::from_str(text).map_err(|error| {
        let offset = text.as_ptr().addr().saturating_sub(whole.as_ptr().addr());
        syntax_fault(&error, whole.bytes().take(offset).filter(|&byte| byte == b'\n').count())
    })
}

pub(super) fn write_pack(
    header: Map<String, Value>,
    levels: impl Iterator<Item = Value>,
) -> String {
    let mut out = String::from("{");
    for (name, value) in header.iter().filter(|(name, _)| *name != "levels") {
        new_line(&mut out, 1);
        write_member(&mut out, name, value, 1);
        out.push(',');
    }
    out.push_str("\n  \"levels\": ");
    write_block(&mut out, ['[', ']'], levels, 1, |out, level| write_value(out, &level, 2));
    out + "\n}\n"
}

fn new_line(out: &mut String, depth: usize) {
    out.push('\n');
    out.extend(std::iter::repeat_n("  ", depth));
}

fn write_member(out: &mut String, name: &str, value: &Value, depth: usize) {
    out.push_str(&format!("{}: ", Value::from(name)));
    write_value(out, value, depth);
}

fn write_block<T>(
    out: &mut String,
    [open, close]: [char; 2],
    items: impl IntoIterator<Item = T>,
    depth: usize,
    write_item: impl Fn(&mut String, T),
) {
    out.push(open);
    let empty_length = out.len();
    for item in items {
        if out.len() > empty_length {
            out.push(',');
        }
        new_line(out, depth + 1);
        write_item(out, item);
    }
    if out.len() > empty_length {
        new_line(out, depth);
    }
    out.push(close);
}

fn write_value(out: &mut String, value: &Value, depth: usize) {
    match value {
        Value::Array(items) if items.first().is_some_and(Value::is_number) => {
            out.push_str(&format!(
                "[{}]",
                items.iter().map(Value::to_string).collect::<Vec<_>>().join(", ")
            ));
        }
        Value::Array(items) => write_block(out, ['[', ']'], items, depth, |out, item| {
            write_value(out, item, depth + 1)
        }),
        Value::Object(map) => {
            write_block(out, ['{', '}'], map, depth, |out, (name, item)| {
                write_member(out, name, item, depth + 1)
            });
        }
        scalar => out.push_str(&scalar.to_string()),
    }
}
