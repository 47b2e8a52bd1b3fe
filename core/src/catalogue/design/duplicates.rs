//! Levels that are the same puzzle, turned, mirrored or recoloured.

use std::collections::HashMap;

use crate::game::design::{Design, Symmetry};
use crate::{Game, Level, stable_hash};

/// A hash that two levels share if they are the same puzzle. Stored moves name places and
/// colours, so a level that has any matches only its exact copies.
pub fn identity(level: &Level) -> String {
    if !level.moves.is_empty() {
        return stable_hash(&format!("{} {}", level.fingerprint(), level.moves));
    }
    with_board!(&level.board, G, board => {
        let outlines = Symmetry::ALL.into_iter().map(|symmetry| G::outline(board, symmetry));
        stable_hash(&format!("{} {:?}", G::NAME, outlines.min()))
    }, _ => level.fingerprint())
}

/// For each of a pack's [`identity`] hashes, the index of the first earlier level that shares it.
pub fn duplicates<'a>(identities: impl IntoIterator<Item = &'a str>) -> Vec<Option<usize>> {
    let mut firsts = HashMap::new();
    let earlier = |(index, identity)| {
        let first = *firsts.entry(identity).or_insert(index);
        (first != index).then_some(first)
    };
    identities.into_iter().enumerate().map(earlier).collect()
}
