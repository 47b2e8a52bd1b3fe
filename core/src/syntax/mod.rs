//! What every file format is read with: text, JSON and its fields, and objects within a script.

mod fields;
pub(crate) mod json;
pub(crate) mod line;
pub(crate) mod script;
pub(crate) mod text;

pub(crate) use fields::{Fields, missing, wrong};
pub(crate) use json::parse_json;
