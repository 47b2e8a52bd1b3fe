//! A module imports only from the layers below its own.

use std::fs;
use std::path::Path;

use glassbox_core::GAMES;

use crate::kills::files_in;

/// From the bottom up. The modules of one layer do not import each other.
const APP: &[&[&str]] = &[
    &["platform"],
    &["text"],
    &["ui"],
    &["game_ui"],
    &["games/*"],
    &["games"],
    &["tab"],
    &["play", "edit", "teach", "club"],
    &["shell"],
];

const CORE: &[&[&str]] = &[
    &["grid", "random", "rewards", "stars"],
    &["fault"],
    &["limits", "search"],
    &["game"],
    &["syntax", "recording"],
    &["algorithms"],
    &["games/*", "graph"],
    &["catalogue"],
    &["session"],
];

/// The paths that follow `crate::` or `super::` in a file, from the crate's root.
fn imports(module: &[&str], source: &str) -> Vec<Vec<String>> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code: String = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let mut found = Vec::new();
    for (keyword, base) in [("crate::", &[][..]), ("super::", &module[..module.len() - 1])] {
        for (at, _) in code.match_indices(keyword).filter(|(at, _)| !code[..*at].ends_with("::")) {
            let start: Vec<String> = base.iter().map(|&name| name.to_owned()).collect();
            read_tree(&mut &code[at + keyword.len()..], start, &mut found);
        }
    }
    found
}

/// Reads `a::b` or `a::{b, c::d}` off the front of `text`.
fn read_tree(text: &mut &str, mut path: Vec<String>, found: &mut Vec<Vec<String>>) {
    if let Some(group) = text.strip_prefix('{') {
        *text = group;
        loop {
            *text = text.trim_start_matches([' ', ',']);
            if let Some(rest) = text.strip_prefix('}') {
                *text = rest;
                return;
            }
            read_tree(text, path.clone(), found);
            *text = &text[text.find([',', '}']).unwrap()..];
        }
    }
    let (name, rest) =
        text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap());
    if name == "super" {
        path.pop();
    } else {
        path.push(name.to_owned());
    }
    *text = rest.strip_prefix("::").unwrap_or(rest);
    if rest.starts_with("::") { read_tree(text, path, found) } else { found.push(path) }
}

/// The height of a path's layer, and the module that it is in.
fn layer_of(path: &[impl AsRef<str>], layers: &[&[&str]]) -> Option<(usize, String)> {
    let names: Vec<&str> = path.iter().map(AsRef::as_ref).collect();
    let (listed, own) = match names[..] {
        ["games", game, ..] | [game, ..] if GAMES.contains(&game) => ("games/*", game),
        [first, ..] => (first, first),
        [] => return None,
    };
    Some((layers.iter().position(|layer| layer.contains(&listed))?, own.to_owned()))
}

/// `exports` has the full path of each name at the crate's root, so that those hide nothing.
fn breaches(
    module: &[&str],
    source: &str,
    exports: &[Vec<String>],
    layers: &[&[&str]],
) -> Vec<String> {
    let (height, own) =
        layer_of(module, layers).unwrap_or_else(|| panic!("{module:?} has no layer"));
    let is_breach = |path: &Vec<String>| {
        layer_of(path, layers).is_some_and(|(other, name)| other >= height && name != own)
    };
    let resolve = |path: Vec<String>| {
        exports.iter().find(|export| export.last() == path.first()).cloned().unwrap_or(path)
    };
    let paths = imports(module, source).into_iter().map(resolve).filter(is_breach);
    paths.map(|path| format!("{} imports {}", module.join("::"), path.join("::"))).collect()
}

fn all_breaches(folder: &str, layers: &[&[&str]]) -> Vec<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder);
    let lib = fs::read_to_string(root.join("lib.rs")).unwrap();
    let exports = imports(&["lib"], &lib.replace("pub use ", "crate::"));
    let mut found = Vec::new();
    for file in files_in(&root).iter().filter(|file| file.extension().is_some_and(|it| it == "rs"))
    {
        let inside = file.strip_prefix(&root).unwrap().with_extension("");
        let module: Vec<&str> = inside
            .iter()
            .map(|name| name.to_str().unwrap())
            .filter(|&name| name != "mod")
            .collect();
        if !["bin", "lib", "main"].contains(&module[0]) {
            found.extend(breaches(&module, &fs::read_to_string(file).unwrap(), &exports, layers));
        }
    }
    found
}

#[test]
fn the_app_imports_only_downwards() {
    assert_eq!(all_breaches("app/src", APP), [""; 0]);
}

#[test]
fn the_core_imports_only_downwards() {
    assert_eq!(all_breaches("core/src", CORE), [""; 0]);
}

#[test]
fn an_import_upwards_or_sideways_is_found() {
    let source = "use crate::{ui::theme, games::{self, garden::paint}}; use super::super::gomoku::X; use super::view;";
    assert_eq!(
        breaches(&["games", "tilt", "paint"], source, &[], APP),
        ["games::self", "games::garden::paint", "games::gomoku::X"]
            .map(|path| format!("games::tilt::paint imports {path}"))
    );
}

#[test]
fn a_name_from_the_crates_root_counts_as_its_own_modules() {
    let exports = imports(&["lib"], "crate::catalogue::pack::{Level, Pack}; crate::fault::Fault;");
    assert_eq!(
        breaches(&["tilt", "rules"], "use crate::{Fault, Level};", &exports, CORE),
        ["tilt::rules imports catalogue::pack::Level"]
    );
}
