//! The pages and tables that we write for people: a lesson in words, and worksheets.

pub mod transcript;
pub mod worksheet;
