//! The pages and tables that we write for people: a lesson in words, and worksheets.

pub mod marks;
pub mod published_page;
pub mod transcript;
pub mod worksheet;
