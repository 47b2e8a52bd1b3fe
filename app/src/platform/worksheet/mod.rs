//! Worksheets as one HTML file to print: a page for each pupil, and then the answer key.

mod drawing;

use glassbox_core::Board;
use glassbox_core::lesson::{Experiment, Method, Recording, TraceRow, View, Worksheet};

use super::{i18n, transcript};

/// Spare rows, so that the table's length does not tell when the run ends.
const SPARE_ROWS: usize = 1;
const ROUGH_GRIDS: usize = 28;

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// An element that holds plain text.
fn element(tag: &str, text: &str) -> String {
    format!("<{tag}>{}</{tag}>", escape(text))
}

fn header(title: &str, corner: &str) -> String {
    format!("<header>{}{}</header>", element("h1", title), element("h2", corner))
}

/// `title` heads every page; if it is empty, the method's own does.
pub fn html(method: &Method, sheets: &[Worksheet], title: &str) -> String {
    let own_title = tr!("worksheet-title", method = transcript::method_title(method));
    let title = if title.trim().is_empty() { &own_title } else { title };
    let rows = sheets.iter().map(|sheet| sheet.recording.trace.len()).max().unwrap_or(0);
    let mut text = format!(
        "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n{}\n<style>\n{}</style>\n",
        i18n::language().tag(),
        element("title", title),
        include_str!("style.css"),
    );
    for (sheet, number) in sheets.iter().zip(1..) {
        text += &page(sheet, number, title, rows + SPARE_ROWS);
    }
    text += &format!("<section>{}<div class=\"key\">\n", header(title, &tr!("worksheet-key")));
    for (Worksheet { recording, .. }, number) in sheets.iter().zip(1..) {
        let heading =
            tr!("worksheet-answer", number = number, outcome = transcript::outcome(recording));
        let table = table(method, &recording.trace, recording.trace.len());
        text += &format!("<article>{}{table}</article>\n", element("h2", &heading));
    }
    text + "</div></section>\n</html>\n"
}

fn page(sheet: &Worksheet, number: usize, title: &str, rows: usize) -> String {
    let Worksheet { recording, tree, .. } = sheet;
    let method = recording.method;
    let (class, tree) = match tree[..] {
        [] => ("sheet", String::new()),
        _ => ("sheet with-tree", format!("<div class=\"tree\">{}</div>", drawing::tree(tree))),
    };
    let rough_work = match &recording.board {
        Board::Tilt(board) => {
            let grids = drawing::empty_grid(board.size()).repeat(ROUGH_GRIDS);
            format!("<div class=\"rough\">{grids}</div>")
        }
        _ => String::new(),
    };
    let task = format!("{} {}", transcript::sentence(recording, 0), tr!("worksheet-task"));
    format!(
        "<section class=\"{class}\">{header}<div class=\"blanks\">{name}{date}</div>{task}\
         <div class=\"given\">{board}{code}</div>{tree}<p class=\"small\">{rules}</p>\
         <div class=\"work\">{table}{rough_work}</div>\
         <div class=\"blanks\">{result}</div></section>\n",
        header = header(title, &tr!("worksheet-number", number = number)),
        name = element("span", &tr!("worksheet-name")),
        date = element("span", &tr!("worksheet-date")),
        task = element("p", &task),
        board = drawing::board(recording),
        code = element("pre", &transcript::method_text(method, "code")),
        rules = escape(&rules(recording).join(" ")),
        table = table(method, &recording.trace[..recording.trace.len().min(1)], rows),
        result = element("span", &tr!("worksheet-result")),
    )
}

/// All that a pupil needs beside the picture and the pseudocode.
fn rules(recording: &Recording) -> Vec<String> {
    let method = recording.method;
    if matches!(method.experiment, Experiment::GameTree) {
        return vec![tr!("worksheet-legend-tree")];
    }
    let mut rules = vec![i18n::get(&format!("worksheet-legend-{}", recording.board.game()))];
    match &recording.board {
        Board::Garden(board) => {
            rules.extend((!board.fixed.is_empty()).then(|| tr!("worksheet-fixed")));
            rules.extend((!board.fences.is_empty()).then(|| tr!("worksheet-fences")));
            rules.extend(board.wrap.then(|| tr!("worksheet-wrap")));
        }
        Board::Tilt(_) => {
            if let Experiment::Heuristic(heuristics) = method.experiment {
                let formula = heuristics.text(&recording.settings).to_lowercase();
                let used = heuristics.quantities.iter().filter(|&name| formula.contains(name));
                rules.extend(used.map(|name| format!("{name}: {}", transcript::quantity(name))));
            }
        }
        Board::Gomoku(_) if recording.steps.iter().take(1).any(|step| !step.spots.is_empty()) => {
            rules.push(tr!("worksheet-last-move"));
        }
        Board::Triples(board) => {
            let mut view = View::default();
            view.seek(recording, 0);
            for (index, tile) in board.tiles.iter().enumerate() {
                let beneath =
                    (0..board.tiles.len()).filter(|&other| tile.covers(&board.tiles[other]));
                let names: Vec<_> = beneath.map(|other| drawing::tile_name(other, &view)).collect();
                if !names.is_empty() {
                    let upper = drawing::tile_name(index, &view);
                    rules.push(tr!("worksheet-covers", tile = upper, beneath = names.join(", ")));
                }
            }
        }
        _ => {}
    }
    rules.push(transcript::method_text(method, "ties"));
    rules
}

/// A table of `rows` rows, of which the first hold `filled`.
fn table(method: &Method, filled: &[TraceRow], rows: usize) -> String {
    let heading = |column: &&str| element("th", &i18n::get(&format!("trace-{column}")));
    let headings: String = method.trace.iter().map(heading).collect();
    let mut text = format!("<table><thead><tr><th></th>{headings}</tr></thead>");
    for index in 0..rows {
        text += &format!("<tr><td>{}</td>", index + 1);
        for column in 0..method.trace.len() {
            let cell = match filled.get(index).map(|row| row.get(column)) {
                Some(Some(values)) if !values.is_empty() => {
                    values.iter().map(transcript::value).collect::<Vec<_>>().join(", ")
                }
                Some(_) => "–".to_owned(),
                None => String::new(),
            };
            text += &element("td", &cell);
        }
        text += "</tr>";
    }
    text + "</table>"
}
