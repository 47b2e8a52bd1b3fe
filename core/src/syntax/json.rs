//! JSON as packs use it: read piece by piece, and written one board row or tile a line.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::{Fault, limits};

/// More values than the largest allowed board needs, and few enough to parse in little memory.
const VALUES_IN_A_PIECE: usize = 1_000_000;

/// The bytes of `text` that are outside strings, with their offsets.
pub(crate) fn structure(text: &str) -> impl Iterator<Item = (usize, u8)> {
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

/// Blanks out trailing commas and comments, so that what is left keeps its place.
pub(crate) fn as_strict_json(text: &str) -> Cow<'_, str> {
    let mut cleaned = text.to_owned();
    // It fails on a stray slash, and then the parser can say where that is.
    json_strip_comments::strip(&mut cleaned).map_or(text.into(), |()| cleaned.into())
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
pub(crate) fn members(text: &str) -> Result<Vec<(String, &RawValue)>, Fault> {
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
pub(crate) fn items(list: &RawValue, limit: usize) -> Option<Vec<&RawValue>> {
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

/// Parses a whole file of JSON, which may have trailing commas and comments.
pub(crate) fn parse_json(text: &str) -> Result<Value, Fault> {
    let text = as_strict_json(text);
    value(&text, &text)
}

/// Parses `text`, which is a slice of `whole`.
pub(crate) fn value(text: &str, whole: &str) -> Result<Value, Fault> {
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

/// The pack with no spaces, and a level a line.
pub(crate) fn write_compact_pack(
    header: &Map<String, Value>,
    levels: impl Iterator<Item = Value>,
) -> String {
    let mut out = String::from("{");
    for (name, value) in header.iter().filter(|(name, _)| *name != "levels") {
        out.push_str(&format!("{}:{value},", Value::from(name.as_str())));
    }
    out.push_str("\"levels\":[");
    for (index, level) in levels.enumerate() {
        out.push_str(if index == 0 { "\n" } else { ",\n" });
        out.push_str(&level.to_string());
    }
    out + "]}\n"
}

/// The pack with a board row or tile a line, or `None` if that is too large to open again.
pub(crate) fn write_indented_pack(
    header: &Map<String, Value>,
    levels: impl Iterator<Item = Value>,
) -> Option<String> {
    let mut out = String::from("{");
    for (name, value) in header.iter().filter(|(name, _)| *name != "levels") {
        new_line(&mut out, 1);
        write_member(&mut out, name, value, 1);
        out.push(',');
    }
    out.push_str("\n  \"levels\": ");
    write_block(&mut out, ['[', ']'], levels, 1, |out, level| {
        if out.len() <= limits::FILE_BYTES {
            write_value(out, &level, 2);
        }
    });
    Some(out + "\n}\n").filter(|text| text.len() <= limits::FILE_BYTES)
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
