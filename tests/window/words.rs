//! Every text exists in both languages, and can be drawn with the bundled fonts.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use glassbox::i18n::{self, Language};
use glassbox_core::Budget;
use glassbox_core::gomoku::record::GameRecord;

use crate::driver::Driver;
use crate::play::campaign;

/// Faults whose `cause` is another library's English, which a translation leaves out.
const QUOTING_A_LIBRARY: [&str; 4] = ["bad-json", "plan-field", "tilt-picture", "tilt-syntax"];

/// The texts of all files under a folder of the workspace.
fn texts(folder: impl AsRef<Path>) -> Vec<String> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    entries
        .flat_map(|path| {
            if path.is_dir() { texts(path) } else { fs::read_to_string(path).into_iter().collect() }
        })
        .collect()
}

/// The names that follow each `marker` in `text`.
fn names_after(text: &str, marker: &str) -> BTreeSet<String> {
    let name = |rest: &str| {
        rest.chars().take_while(|c| c.is_ascii_alphanumeric() || *c == '_').collect::<String>()
    };
    text.split(marker).skip(1).map(name).collect()
}

/// Each key of a language with its text.
fn messages(language: &str) -> BTreeMap<String, String> {
    let mut messages: Vec<(String, String)> = Vec::new();
    for line in texts(format!("assets/locales/{language}"))
        .concat()
        .lines()
        .filter(|line| !line.starts_with('#'))
    {
        match line.split_once(" =").filter(|_| !line.starts_with(' ')) {
            Some((key, text)) => messages.push((key.to_owned(), text.to_owned())),
            None => messages.last_mut().into_iter().for_each(|(_, text)| text.push_str(line)),
        }
    }
    let by_key = BTreeMap::from_iter(messages.clone());
    assert_eq!(by_key.len(), messages.len(), "{language} has a key twice");
    by_key
}

/// The first two quoted texts of each call of the macro `name` in the source under `folder`.
fn calls(folder: &str, name: &str) -> Vec<(String, String)> {
    let quoted = |call: &str| {
        let mut parts = call.trim_start().strip_prefix('"')?.split('"');
        Some((parts.next()?.to_owned(), parts.nth(1).unwrap_or_default().to_owned()))
    };
    let source = texts(folder).concat().replace("include_str!", "");
    source.split(&format!("{name}!(")).skip(1).filter_map(quoted).collect()
}

#[test]
fn both_languages_have_every_key_with_the_same_variables() {
    let (english, chinese) = (messages("en"), messages("zh-CN"));
    let used = calls("app/src", "tr");
    assert!(used.len() > 100);
    let missing: Vec<_> =
        used.iter().map(|(key, _)| key).filter(|key| !english.contains_key(*key)).collect();
    assert!(missing.is_empty(), "no English for {missing:?}");
    for (key, text) in &english {
        let translated = chinese.get(key).unwrap_or_else(|| panic!("no Chinese for {key}"));
        assert_eq!(names_after(translated, "$"), names_after(text, "$"), "{key}");
    }
    let extra: Vec<_> = chinese
        .keys()
        .filter(|key| !english.contains_key(*key) && !key.starts_with("fault-"))
        .collect();
    assert!(extra.is_empty(), "no English for {extra:?}");
}

#[test]
fn every_fault_of_the_core_is_translated() {
    let (chinese, faults) = (messages("zh-CN"), calls("core/src", "fault"));
    assert!(faults.len() > 50);
    for (code, english) in faults {
        let translated = chinese
            .get(&format!("fault-{code}"))
            .unwrap_or_else(|| panic!("no Chinese for fault-{code}"));
        let mut names = names_after(&english, "{");
        if QUOTING_A_LIBRARY.contains(&code.as_str()) {
            names.remove("cause");
        }
        assert_eq!(names_after(translated, "$"), names, "fault-{code}");
    }
}

#[test]
fn a_chinese_message_quotes_no_english_cause() {
    let level = |fields| {
        format!(r#"{{"glassbox": 1, "levels": [{{"game": "gomoku", "board": {{}}, {fields}}}]}}"#)
    };
    let open = |file: &str| glassbox_core::open(file.as_bytes(), &Default::default());
    let mut faults = open("(;B[hh](;W[zz])(;W[aa]))(;GM[2])").unwrap().warnings;
    for file in [r#"{"glassbox": 1 "levels"}"#, r#"{"levelData": {"1": [{"type": "x"}]}}"#] {
        faults.push(open(file).unwrap_err());
    }
    let noted = open(&level(r#""notes": [{"line": "?"}]"#)).unwrap().pack;
    faults.push(GameRecord::from_level(&noted.levels[0]).unwrap_err());
    let solved = open(&level(r#""solution": "h8 h8""#)).unwrap().pack;
    faults.extend(solved.levels[0].check(&Budget::of_nodes(1)).0);
    assert_eq!(faults.len(), 6);

    i18n::set_language(Language::Chinese);
    for text in faults.iter().map(i18n::describe) {
        let is_word = |word: &&str| word.bytes().all(|byte| byte.is_ascii_lowercase());
        assert_eq!(text.split(' ').find(is_word), None, "{text}");
    }
}

#[test]
fn every_text_has_its_glyphs() {
    let mut all = texts("assets/locales").concat();
    all.extend(calls("core/src", "fault").into_iter().map(|(_, english)| english));
    for level in glassbox_core::GAMES.iter().flat_map(|game| campaign(game)) {
        all.extend([
            &level.title,
            &level.tip,
            &level.author,
            level.title_in("zh-CN"),
            level.tip_in("zh-CN"),
        ]);
    }
    let letters: BTreeSet<char> = all.chars().filter(|letter| !letter.is_control()).collect();
    let driver = Driver::new();
    driver.harness.ctx.fonts_mut(|fonts| {
        for family in fonts.families() {
            let font = egui::FontId::new(14.0, family);
            assert!(!fonts.has_glyph(&font, 'ก'), "only the bundled fonts may be asked");
            let missing: String =
                letters.iter().filter(|&&letter| !fonts.has_glyph(&font, letter)).collect();
            assert_eq!(missing, "", "{font:?}");
        }
    });
}
