//! The fields of one JSON object: known ones are taken out, and the rest survive.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::fault::excerpt;
use crate::{Fault, limits};

#[derive(Debug, Default)]
pub(crate) struct Fields(Map<String, Value>);

impl Fields {
    /// The fields of `value`, which is called `name` in messages.
    pub(crate) fn of(name: &str, value: Value) -> Result<Self, Fault> {
        match value {
            Value::Object(map) => Ok(Self(map)),
            other => Err(wrong(name, &other.to_string())),
        }
    }

    /// Matches the name in any letter case, so that `"Wrap"` is not mistaken for an unknown field.
    fn find(&self, name: &str) -> Option<(&String, &Value)> {
        let exact = self.0.get_key_value(name);
        exact.or_else(|| self.0.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)))
    }

    fn remove(&mut self, name: &str) -> Option<Value> {
        let key = self.find(name)?.0.clone();
        self.0.shift_remove(&key).filter(|value| !value.is_null())
    }

    /// As [`take`](Self::take), but leaves the field in place.
    pub(crate) fn get<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, Fault> {
        let found = self.find(name).filter(|(_, value)| !value.is_null());
        found.map(|(_, value)| convert(name, value)).transpose()
    }

    /// The bytes in the fields' names and texts.
    pub(crate) fn text_length(&self) -> usize {
        self.0.iter().map(|(name, value)| name.len() + value.as_str().map_or(0, str::len)).sum()
    }

    pub(crate) fn take<T: DeserializeOwned>(&mut self, name: &str) -> Result<Option<T>, Fault> {
        self.remove(name).map(|value| convert(name, &value)).transpose()
    }

    pub(crate) fn need<T: DeserializeOwned>(&mut self, name: &str) -> Result<T, Fault> {
        self.take(name)?.ok_or_else(|| missing(name))
    }

    pub(crate) fn need_object(&mut self, name: &str) -> Result<Self, Fault> {
        Self::of(name, self.remove(name).ok_or_else(|| missing(name))?)
    }

    /// A list whose items `read` turns into `T`. A message names the item that is wrong.
    pub(crate) fn take_list<Raw: DeserializeOwned, T>(
        &mut self,
        name: &str,
        read: impl Fn(Raw) -> Option<T>,
    ) -> Result<Option<Vec<T>>, Fault> {
        let items = match self.remove(name) {
            None => return Ok(None),
            Some(Value::Array(items)) => items,
            Some(other) => return Err(wrong(name, &other.to_string())),
        };
        let read_item = |(index, item): (usize, &Value)| {
            Raw::deserialize(item)
                .ok()
                .and_then(&read)
                .ok_or_else(|| wrong(&format!("{name}[{index}]"), &item.to_string()))
        };
        items.iter().enumerate().map(read_item).collect::<Result<_, _>>().map(Some)
    }

    /// One of a few words, in any letter case.
    pub(crate) fn take_choice<T: Copy>(
        &mut self,
        name: &str,
        choices: &[(&str, T)],
    ) -> Result<Option<T>, Fault> {
        let Some(word) = self.take::<String>(name)? else { return Ok(None) };
        let chosen = choices.iter().find(|(choice, _)| choice.eq_ignore_ascii_case(word.trim()));
        chosen.map(|(_, value)| Some(*value)).ok_or_else(|| {
            fault!(
                "wrong-choice",
                "“{field}” is “{found}”, but must be one of: {choices}",
                field = name,
                found = excerpt(&word),
                choices = choices.iter().map(|(choice, _)| *choice).collect::<Vec<_>>().join(", ")
            )
        })
    }

    /// Rows of text in which each character is a cell, read as its place in `alphabet`.
    pub(crate) fn need_rows<T>(
        &mut self,
        name: &str,
        alphabet: &str,
        limit: usize,
        cell: impl Fn(u8) -> T,
    ) -> Result<Vec<Vec<T>>, Fault> {
        let rows: Vec<String> = self.take_list(name, Some)?.ok_or_else(|| missing(name))?;
        let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        limits::check_grid(width, rows.len(), limit)?;
        let read_cell = |symbol: char, x: usize, y: usize| {
            let found = alphabet.chars().zip(0..).find(|(letter, _)| *letter == symbol);
            found.map(|(_, code)| cell(code)).ok_or_else(|| {
                fault!(
                    "unknown-symbol",
                    "row {row}, column {column} has “{symbol}”, which is not one of {alphabet}",
                    row = y + 1,
                    column = x + 1,
                    symbol = symbol.escape_debug(),
                    alphabet = alphabet
                )
            })
        };
        let read_row = |(y, row): (usize, &String)| {
            row.chars().enumerate().map(|(x, symbol)| read_cell(symbol, x, y)).collect()
        };
        rows.iter().enumerate().map(read_row).collect()
    }

    pub(crate) fn put(&mut self, name: &str, value: impl Into<Value>) {
        self.0.insert(name.to_owned(), value.into());
    }

    pub(crate) fn put_some(&mut self, name: &str, value: Option<impl Into<Value>>) {
        if let Some(value) = value {
            self.put(name, value);
        }
    }

    /// Leaves out an empty text.
    pub(crate) fn put_text(&mut self, name: &str, text: &str) {
        self.put_some(name, Some(text).filter(|text| !text.is_empty()));
    }

    /// Leaves out an empty list.
    pub(crate) fn put_list(
        &mut self,
        name: &str,
        items: impl IntoIterator<Item = impl Into<Value>>,
    ) {
        let items: Vec<Value> = items.into_iter().map(Into::into).collect();
        self.put_some(name, Some(items).filter(|items| !items.is_empty()));
    }

    /// Writes unknown fields back, without replacing a known one.
    pub(crate) fn put_extra(&mut self, extra: &Map<String, Value>) {
        for (name, value) in extra {
            self.0.entry(name).or_insert_with(|| value.clone());
        }
    }

    pub(crate) fn into_map(self) -> Map<String, Value> {
        self.0
    }
}

fn convert<T: DeserializeOwned>(name: &str, value: &Value) -> Result<T, Fault> {
    T::deserialize(value).map_err(|_| wrong(name, &value.to_string()))
}

pub(crate) fn wrong(field: &str, found: &str) -> Fault {
    fault!("wrong-field", "“{field}” cannot be {found}", field = field, found = excerpt(found))
}

pub(crate) fn missing(field: &str) -> Fault {
    fault!("missing-field", "“{field}” is missing", field = field)
}
