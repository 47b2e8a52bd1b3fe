//! A class's marks in words, for the window, the command line and spreadsheets.

use glassbox_core::lesson::{ClassTable, CommonMistake, Mark, PupilMarks, Reply};

use super::transcript::{self, text_cell};
use crate::platform::i18n;

pub fn question_name(number: usize) -> String {
    tr!("class-question", number = number)
}

/// What kind of mistake a wrong answer is.
pub fn mistake_name(reply: &Reply) -> String {
    reply
        .mistake
        .as_ref()
        .map(|mistake| i18n::get(&format!("mistake-{}", mistake.kind)))
        .unwrap_or_default()
}

/// In which question a mistake was made, how often, and by whom.
pub fn spread(mistake: &CommonMistake, class: usize) -> String {
    let names: Vec<&str> = mistake.pupils.iter().take(12).map(String::as_str).collect();
    let names = names.join(", ") + if mistake.pupils.len() > names.len() { ", …" } else { "" };
    tr!(
        "class-spread",
        question = question_name(mistake.question + 1),
        count = mistake.pupils.len(),
        class = class,
        times = mistake.times,
        names = names
    )
}

pub fn score(mark: &Mark) -> String {
    if mark.answered == 0 { "–".to_owned() } else { format!("{}/{}", mark.right, mark.steps) }
}

/// What stopped the marking, the first wrong step, and what was left undone.
pub fn first_wrong(pupil: &PupilMarks) -> String {
    let numbered = || pupil.marks.iter().zip(1..);
    let problems = numbered().filter_map(|(mark, number)| {
        Some(format!("{}: {}", question_name(number), i18n::describe(mark.problem.as_ref()?)))
    });
    let wrong = pupil.first_wrong().map(|(question, step, reply)| {
        let [given, right] = [&reply.given, &reply.right].map(transcript::value);
        tr!(
            "class-first-wrong",
            question = question_name(question + 1),
            step = step,
            given = given,
            right = right,
            mistake = mistake_name(reply)
        )
    });
    let undone: Vec<String> = numbered()
        .filter(|(mark, _)| mark.answered < mark.steps && mark.problem.is_none())
        .map(|(_, number)| question_name(number))
        .collect();
    let undone =
        (!undone.is_empty()).then(|| tr!("class-unfinished", questions = undone.join(", ")));
    let parts: Vec<String> = problems.chain(wrong).chain(undone).collect();
    if parts.is_empty() { tr!("class-all-right") } else { parts.join(" · ") }
}

/// Right answers and steps have a column each, since a spreadsheet would take `3/12` for a date.
pub fn csv(table: &ClassTable) -> String {
    let questions =
        (1..=table.pupils.first().map_or(0, |pupil| pupil.marks.len())).map(question_name);
    let pairs = questions.flat_map(|it| {
        [
            tr!("column-right", question = it.as_str()),
            tr!("column-steps-of", question = it.as_str()),
        ]
    });
    let header = [tr!("column-pupil"), tr!("column-percent")]
        .into_iter()
        .chain(pairs)
        .chain([tr!("column-first-wrong")]);
    let mut text = format!(
        "\u{feff}{}\r\n",
        header.map(|name| text_cell(&name)).collect::<Vec<_>>().join(",")
    );
    for pupil in &table.pupils {
        let numbers: String =
            pupil.marks.iter().map(|mark| format!("{},{},", mark.right, mark.steps)).collect();
        text += &format!(
            "{},{},{numbers}{}\r\n",
            text_cell(&pupil.name),
            pupil.percent(),
            text_cell(&first_wrong(pupil))
        );
    }
    text
}
