//! Worksheets to print, as two HTML files: a page for each pupil, and the answer key.

mod svg;

use std::path::{Path, PathBuf};

use glassbox_core::lesson::{self, Experiment, Method, Phrase, Recording, TraceRow, Worksheet};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use svg::svg;

use super::transcript;
use crate::platform::i18n;

/// Spare rows, so that the table's length does not tell when the run ends.
const SPARE_ROWS: usize = 1;
const ROUGH_GRIDS: usize = 28;

/// The pupils' file. `title` heads every page; if it is empty, the method's own does.
pub fn pages(method: &Method, sheets: &[Worksheet], title: &str) -> String {
    let title = title_of(method, title);
    let rows = sheets.iter().map(|sheet| sheet.recording.trace.len()).max().unwrap_or(0);
    let body = html! {
        @for (sheet, number) in sheets.iter().zip(1..) {
            (page(sheet, number, &title, rows + SPARE_ROWS)) "\n"
        }
    };
    document(&title, body)
}

/// The teacher's file.
pub fn answers(method: &Method, sheets: &[Worksheet], title: &str) -> String {
    let (title, key) = (title_of(method, title), tr!("worksheet-key"));
    let heading = |number: usize, recording| {
        tr!("worksheet-answer", number = number, outcome = transcript::outcome(recording))
    };
    let body = html! {
        section {
            header { h1 { (title) } h2 { (key) } }
            div.key {
                @for (Worksheet { recording, .. }, number) in sheets.iter().zip(1..) {
                    article {
                        h2 { (heading(number, recording)) }
                        (table(method, &recording.trace, recording.trace.len()))
                    }
                    "\n"
                }
            }
        }
    };
    document(&format!("{title} · {key}"), body)
}

/// `OUT-answers.html`, beside the pupils' `OUT.html`.
pub fn answers_path(pages: &Path) -> PathBuf {
    let mut name = pages.file_stem().unwrap_or_default().to_owned();
    name.push("-answers.html");
    pages.with_file_name(name)
}

fn title_of(method: &Method, title: &str) -> String {
    if title.trim().is_empty() {
        return tr!("worksheet-title", method = transcript::method_title(method));
    }
    title.to_owned()
}

fn document(title: &str, body: Markup) -> String {
    let document = html! {
        (DOCTYPE)
        html lang=(i18n::language().tag()) {
            meta charset="utf-8";
            title { (title) }
            style { (PreEscaped(include_str!("style.css"))) }
            (body)
        }
        "\n"
    };
    document.into_string()
}

fn page(sheet: &Worksheet, number: usize, title: &str, rows: usize) -> Markup {
    let Worksheet { recording, tree, .. } = sheet;
    let (method, printout) = (recording.method, recording.printout());
    html! {
        section.sheet.with-tree[!tree.is_empty()] {
            header { h1 { (title) } h2 { (tr!("worksheet-number", number = number)) } }
            div.blanks { span { (tr!("worksheet-name")) } span { (tr!("worksheet-date")) } }
            p { (transcript::sentence(recording, 0)) " " (tr!("worksheet-task")) }
            div.given {
                (svg(&printout.board))
                pre { (transcript::method_text(method, "code")) }
            }
            @if !tree.is_empty() {
                div.tree { (svg(&lesson::tree_diagram(tree))) }
            }
            p.small { (rules(recording, &printout.notes).join(" ")) }
            div.work {
                (table(method, &recording.trace[..recording.trace.len().min(1)], rows))
                @if let Some(grid) = printout.rough_work.as_ref().map(svg) {
                    div.rough { @for _ in 0..ROUGH_GRIDS { (grid) } }
                }
            }
            div.blanks { span { (tr!("worksheet-result")) } }
        }
    }
}

/// All that a pupil needs beside the picture and the pseudocode.
fn rules(recording: &Recording, notes: &[Phrase]) -> Vec<String> {
    let method = recording.method;
    if matches!(method.experiment, Experiment::GameTree) {
        return vec![tr!("worksheet-legend-tree")];
    }
    let mut rules = vec![i18n::get(&format!("worksheet-legend-{}", recording.board.game()))];
    rules.extend(notes.iter().map(|note| transcript::fill(&note.key, note)));
    rules.push(transcript::method_text(method, "ties"));
    rules
}

/// A table of `rows` rows, of which the first hold `filled`.
fn table(method: &Method, filled: &[TraceRow], rows: usize) -> Markup {
    let cell = |row: usize, column: usize| match filled.get(row).map(|row| row.get(column)) {
        Some(Some(values)) if !values.is_empty() => {
            values.iter().map(transcript::value).collect::<Vec<_>>().join(", ")
        }
        Some(_) => "–".to_owned(),
        None => String::new(),
    };
    html! {
        table {
            thead {
                tr {
                    th {}
                    @for column in method.trace { th { (i18n::get(&format!("trace-{column}"))) } }
                }
            }
            @for row in 0..rows {
                tr {
                    td { (row + 1) }
                    @for column in 0..method.trace.len() { td { (cell(row, column)) } }
                }
            }
        }
    }
}
