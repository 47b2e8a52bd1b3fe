//! Worksheets to print, as two HTML files: a page for each pupil, and the answer key.

pub mod problems;
mod svg;

use std::path::{Path, PathBuf};

use glassbox_core::lesson::{
    self, Experiment, Method, Phrase, Recording, Shape, TraceRow, View, Worksheet,
};
use maud::{DOCTYPE, Markup, PreEscaped, html};
pub use svg::svg;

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
                        (exam_table(recording, recording.steps.len() - 1).unwrap_or_else(|| table(method, &recording.trace, recording.trace.len())))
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
            p { (transcript::sentence(recording, 0)) " " (if has_exam_table(recording) { tr!("worksheet-task-table") } else { tr!("worksheet-task") }) }
            div.given {
                (svg(&printout.board))
                pre { (transcript::method_text(method, "code")) }
            }
            @if !tree.is_empty() {
                div.tree { (svg(&lesson::tree_diagram(tree))) }
            }
            p.small { (rules(recording, &printout.notes).join(" ")) }
            div.work {
                (exam_table(recording, 0).unwrap_or_else(|| table(method, &recording.trace[..recording.trace.len().min(1)], rows)))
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
    let legend = recording
        .board
        .graph()
        .is_none()
        .then(|| format!("worksheet-legend-{}", recording.board.game()));
    let mut rules = Vec::from_iter(legend.map(|key| i18n::get(&key)));
    rules.extend(notes.iter().map(|note| transcript::fill(&note.key, note)));
    rules.push(transcript::method_text(method, "ties"));
    rules
}

/// Iterative deepening wipes its table in every round, and a grid's would tell which cells are reached.
fn has_exam_table(recording: &Recording) -> bool {
    let is_graph = recording.board.graph().is_some_and(|board| board.graph().is_some());
    is_graph && matches!(recording.method.shape, Shape::Table(["node", .., "done" | "visited"]))
}

/// A row for each node of a graph, as it stands at the step `index`.
fn exam_table(recording: &Recording, index: usize) -> Option<Markup> {
    let Shape::Table(columns) = recording.method.shape else { return None };
    has_exam_table(recording).then(|| html! {
            table.exam {
                thead { tr { @for name in columns { th { (transcript::column(name)) } } } }
                @for cells in View::at(&recording.steps, index).table.values() {
                    tr { @for column in 0..columns.len() { td {
                        @if let Some((last, old)) = cells.get(column).and_then(|it| it.split_last()) {
                            @for value in old { s { (value) } " " }
                            (last)
                        }
                    } } }
                }
            }
})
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
