//! The designer's tools, against plain exhaustive search by the rules.
#![cfg(test)]

mod boards;
mod duplicates;
mod exhaustive;
mod findings;
mod tune;
