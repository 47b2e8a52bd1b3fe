//! `reports` for an assignment: each pupil's marks, and the class's commonest mistakes.

use glassbox::{marks, transcript};
use glassbox_core::Cancel;
use glassbox_core::lesson::{Assignment, PupilMarks};
use glassbox_core::sharing::PlayerReport;
use serde_json::{Value, json};

use crate::input::Input;
use crate::output::{Failure, Outcome, Output};

/// Each report comes with the name of its file.
pub fn run(
    Input { name, pack, .. }: Input,
    reports: &[(String, PlayerReport)],
    as_csv: bool,
    output: &mut Output,
) -> Outcome {
    let assignment = Assignment::read(pack).map_err(|fault| Failure::about(&name, fault))?;
    let mut accepted = Vec::new();
    for (file, report) in reports {
        match assignment.accept(&mut accepted, report.clone()) {
            Err(fault) if fault.code() == "report-other-assignment" => {
                output.error(&format!("{file}: {fault}"))
            }
            Err(fault) => output.warn(&format!("{file}: {fault}")),
            Ok(()) => {}
        }
    }
    let table = assignment
        .mark(&accepted, &Cancel::default())
        .map_err(|fault| Failure::about(&name, fault))?;
    if as_csv {
        return output.document(&marks::csv(&table));
    }
    for pupil in &table.pupils {
        let scores: Vec<String> = pupil.marks.iter().map(marks::score).collect();
        let line = format!(
            "{}: {}% ({}) {}",
            pupil.name,
            pupil.percent(),
            scores.join(", "),
            marks::first_wrong(pupil)
        );
        output.result(&object(&assignment, pupil), &[line])?;
    }
    for mistake in table.mistakes.iter().filter(|_| !output.is_json()) {
        let line = format!(
            "mistake: {} ({})",
            marks::mistake_name(&mistake.example),
            marks::spread(mistake, table.pupils.len())
        );
        output.result(&Value::Null, &[line])?;
    }
    Ok(())
}

fn object(assignment: &Assignment, pupil: &PupilMarks) -> Value {
    let questions = assignment.plan.slides.iter().zip(&pupil.marks).map(|(slide, mark)| {
        let wrong = mark.wrong.iter().map(|(step, reply)| {
            let [given, right] = [&reply.given, &reply.right].map(transcript::value);
            json!({"step": step, "given": given, "right": right, "mistake": reply.mistake.as_ref().map(|it| &it.kind)})
        });
        json!({
            "id": slide.question_id(), "right": mark.right, "answered": mark.answered, "steps": mark.steps,
            "wrong": wrong.collect::<Value>(), "problem": mark.problem.as_ref().map(ToString::to_string),
        })
    });
    json!({"name": pupil.name, "percent": pupil.percent(), "questions": questions.collect::<Value>()})
}
