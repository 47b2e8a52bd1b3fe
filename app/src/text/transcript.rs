//! A lesson in words, for the window, the command line and spreadsheets.

use std::collections::BTreeSet;

use fluent_bundle::FluentValue;
use glassbox_core::lesson::{
    Answer, Lesson, LessonStep, Method, Phrase, Recording, Reply, Row, TableRow, Value, View,
};

use crate::platform::i18n;

pub fn lesson_title(lesson: &Lesson) -> String {
    i18n::get(&format!("lesson-{}", lesson.name))
}

/// Its `about` or its `questions`.
pub fn lesson_text(lesson: &Lesson, part: &str) -> String {
    i18n::get(&format!("lesson-{}-{part}", lesson.name))
}

pub fn method_title(method: &Method) -> String {
    i18n::get(&format!("method-{}", method.algorithm()))
}

/// Its `code`, its `cost` or its `ties`.
pub fn method_text(method: &Method, part: &str) -> String {
    i18n::get(&format!("method-{}-{part}", method.name))
}

/// What a name in a heuristic's formula stands for.
pub fn quantity(name: &str) -> String {
    i18n::get(&format!("quantity-{name}"))
}

pub fn counter_names(method: &Method) -> [String; 3] {
    method.counters.map(|name| i18n::get(&format!("count-{name}")))
}

pub fn value(value: &Value) -> String {
    match value {
        Value::Number(number) => number.to_string(),
        Value::Name(name) => name.clone(),
        Value::Word(key) => i18n::get(key),
    }
}

pub(super) fn fill(key: &str, phrase: &Phrase) -> String {
    let argument = |given: &Value| match given {
        Value::Number(number) => FluentValue::from(*number),
        other => value(other).into(),
    };
    i18n::format(
        key,
        &phrase.values.iter().map(|(name, given)| (&**name, argument(given))).collect(),
    )
}

pub fn sentence(recording: &Recording, index: usize) -> String {
    let phrase = &recording.steps[index].sentence;
    let text = fill(&format!("step-{}", phrase.key), phrase);
    if recording.capped
        && index + 1 == recording.steps.len()
        && recording.answer != Answer::Unfinished
    {
        return tr!("teach-with-outcome", text = text, outcome = outcome(recording));
    }
    text
}

/// What to ask before `step` is shown.
pub fn question(step: &LessonStep) -> Option<String> {
    Some(fill(&format!("ask-{}", step.question.as_ref()?.key), &step.sentence))
}

/// Such as `✗ You answered 7, and it is 5.`
pub fn wrong_answer(reply: &Reply) -> String {
    tr!("practice-wrong", given = value(&reply.given), right = value(&reply.right))
}

/// Why an answer is wrong. Where no more is known, that is what the step itself says.
pub fn reason(reply: &Reply) -> String {
    match reply.mistake.as_ref().and_then(|mistake| mistake.reason.as_ref()) {
        Some(reason) => fill(&format!("reason-{}", reason.key), reason),
        None => fill(&format!("step-{}", reply.sentence.key), &reply.sentence),
    }
}

/// The heading of a column of the exam's table.
pub fn column(name: &str) -> String {
    i18n::get(&format!("table-{name}"))
}

/// A row of the exam's table, with the values that were struck out in brackets.
pub fn table_row(columns: &[&str], cells: &TableRow) -> String {
    let cell = |(name, values): (&&str, &Vec<String>)| {
        let (last, old) = values.split_last()?;
        let old = if old.is_empty() { String::new() } else { format!(" ({})", old.join(" ")) };
        Some(format!("{} {last}{old}", column(name)))
    };
    columns.iter().zip(cells).filter_map(cell).collect::<Vec<_>>().join(", ")
}

pub fn outcome(recording: &Recording) -> String {
    match &recording.answer {
        Answer::Parts(parts) => fill(
            &format!("outcome-parts-{}", recording.board.game()),
            &Phrase::default().with("count", parts.len()),
        ),
        Answer::Sets(roots) => tr!("outcome-sets", count = BTreeSet::from_iter(roots).len()),
        Answer::Pieces(_) => tr!("outcome-tilted"),
        Answer::Worth { best, value } => tr!("outcome-worth", best = best.as_str(), value = *value),
        Answer::Favourite(best) => tr!("outcome-favourite", best = best.as_str()),
        Answer::Tie(moves) => tr!("outcome-tie", moves = moves.join(", ")),
        Answer::Route { turns, .. } => tr!("outcome-route", count = *turns),
        Answer::Path { cost, nodes } => {
            tr!("outcome-path", cost = cost.to_string(), count = nodes.len() - 1)
        }
        Answer::Reached(count) => tr!("outcome-reached", count = *count),
        Answer::NoPath => tr!("outcome-no-path"),
        Answer::Tree(Some(weight)) => tr!("outcome-tree", weight = weight.to_string()),
        Answer::Tree(None) => tr!("outcome-no-tree"),
        Answer::Made(..) => tr!("outcome-made"),
        Answer::Win(moves) => tr!("outcome-win", count = moves.split_whitespace().count()),
        Answer::Loss => tr!("outcome-loss"),
        Answer::Nothing => tr!("outcome-nothing"),
        Answer::Unfinished => tr!("outcome-unfinished"),
    }
}

/// In brackets, so that a spreadsheet takes no list for a number or a date.
pub fn row_text(row: &Row) -> String {
    let items =
        row.first.iter().map(|chip| format!("{} {}", chip.label, chip.note).trim().to_owned());
    let more = (row.length > row.first.len()).then(|| "…".to_owned());
    let items: Vec<String> = items.filter(|item| !item.is_empty()).chain(more).collect();
    if items.is_empty() && row.length > 0 {
        String::new()
    } else {
        format!("[{}]", items.join(", "))
    }
}

/// One step as a line of a table.
pub struct Entry {
    /// From 1, as `line` is.
    pub step: usize,
    pub line: usize,
    pub code: String,
    pub sentence: String,
    pub counts: [u64; 3],
    /// The queue, the stack or the list.
    pub structure: String,
    pub is_key: bool,
}

pub fn entries(recording: &Recording) -> Vec<Entry> {
    let (code, mut view) = (method_text(recording.method, "code"), View::default());
    let entry = |(index, step): (usize, &LessonStep)| {
        view.seek(&recording.steps, index);
        Entry {
            step: index + 1,
            line: step.line + 1,
            code: code.lines().nth(step.line).unwrap_or_default().trim().to_owned(),
            sentence: sentence(recording, index),
            counts: step.counts,
            structure: recording
                .method
                .row
                .and(view.row.as_ref())
                .map(row_text)
                .unwrap_or_default(),
            is_key: step.is_key,
        }
    };
    recording.steps.iter().enumerate().map(entry).collect()
}

/// A cell that a spreadsheet will not run as a formula.
pub fn text_cell(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}

/// The steps as CSV.
pub fn csv(recording: &Recording) -> String {
    table(&[], &[(Vec::new(), recording)])
}

/// The steps of a plan's slides, each with its number, as one CSV table.
pub fn plan_csv(slides: &[(usize, Recording)]) -> String {
    let runs = slides.iter().map(|(number, recording)| {
        (vec![number.to_string(), text_cell(&method_title(recording.method))], recording)
    });
    table(&[tr!("column-slide"), tr!("column-method")], &runs.collect::<Vec<_>>())
}

/// Each run's rows start with its own cells, under `first_columns`. There is a column for each
/// counter that any run has. The byte-order mark tells Excel that the text is UTF-8.
fn table(first_columns: &[String], runs: &[(Vec<String>, &Recording)]) -> String {
    let mut counters = Vec::new();
    for name in runs.iter().flat_map(|(_, recording)| counter_names(recording.method)) {
        if !counters.contains(&name) {
            counters.push(name);
        }
    }
    let own = [tr!("column-step"), tr!("column-line"), tr!("column-code"), tr!("column-sentence")];
    let header = [first_columns, &own, &counters, &[tr!("column-structure")]].concat();
    let header: Vec<String> = header.iter().map(|name| text_cell(name)).collect();
    let mut text = format!("\u{feff}{}\r\n", header.join(","));
    for (first_cells, recording) in runs {
        let names = counter_names(recording.method);
        for Entry { step, line, code, sentence, counts, structure, .. } in entries(recording) {
            let count = |counter: &String| {
                let index = names.iter().position(|name| name == counter);
                index.map(|index| counts[index].to_string()).unwrap_or_default()
            };
            let mut cells = first_cells.clone();
            cells.extend([step, line].map(|number| number.to_string()));
            cells.extend([text_cell(&code), text_cell(&sentence)]);
            cells.extend(counters.iter().map(count).chain([text_cell(&structure)]));
            text += &format!("{}\r\n", cells.join(","));
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use glassbox_core::{Cancel, lesson};

    use super::*;
    use crate::platform::i18n::Language;

    #[test]
    fn text_stays_text_in_a_spreadsheet() {
        let cells = ["=1+1", " -3 is low", "@A1", "+", "say \"no\", then"].map(text_cell);
        assert_eq!(
            cells,
            [r#""'=1+1""#, r#""' -3 is low""#, r#""'@A1""#, r#""'+""#, r#""say ""no"", then""#]
        );
    }

    /// Runs on the campaigns' first levels too, which reach sentences that the samples do not.
    #[test]
    fn every_step_has_its_words_in_both_languages() {
        for lesson in lesson::all() {
            let path = format!("{}/../levels/{}.glassbox", env!("CARGO_MANIFEST_DIR"), lesson.game);
            let campaign = glassbox_core::open(&std::fs::read(path).unwrap(), &Default::default());
            let levels = campaign
                .unwrap()
                .pack
                .levels
                .into_iter()
                .filter(|it| it.board.special_pieces().is_empty())
                .step_by(7)
                .chain(lesson.sample());
            for (level, method) in levels
                .flat_map(|level| lesson.methods.iter().map(move |method| (level.clone(), method)))
            {
                let recording =
                    method.record(&level, &Default::default(), &Cancel::default()).unwrap();
                for language in Language::ALL {
                    i18n::set_language(language);
                    assert!((2..=3).contains(&lesson_text(lesson, "questions").lines().count()));
                    let mut texts = vec![
                        lesson_title(lesson),
                        lesson_text(lesson, "about"),
                        method_title(method),
                    ];
                    texts.extend(["cost", "ties"].map(|part| method_text(method, part)));
                    texts.extend(counter_names(method).into_iter().chain([outcome(&recording)]));
                    texts.extend(recording.steps.iter().filter_map(question));
                    texts.extend(method.row.map(|name| i18n::get(&format!("row-{name}"))));
                    texts.extend(
                        entries(&recording)
                            .into_iter()
                            .flat_map(|entry| [entry.code, entry.sentence]),
                    );
                    for text in texts {
                        assert!(
                            !text.is_empty() && !text.contains('$'),
                            "{}: {text:?}",
                            method.name
                        );
                    }
                }
            }
        }
    }
}
