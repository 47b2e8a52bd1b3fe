//! Marking a class's reports, and making its worksheets.

mod common;

use std::error::Error;

use common::timed;
use glassbox_core::lesson::{self, Assignment, Plan, Slide, WorksheetOptions};
use glassbox_core::sharing::{PlayerReport, read_reports};
use glassbox_core::{Cancel, Fault};

const PUPILS: usize = 200;

/// Milliseconds from the pasted lines to the class table. Every third answer is another than the one that is due.
fn marking(assignment: &Assignment) -> Result<f64, Fault> {
    let (cancel, mut column) = (Cancel::default(), String::new());
    for name in (0..PUPILS).map(|number| format!("Pupil {number}")) {
        let mut report =
            PlayerReport { name: name.clone(), ..PlayerReport::new(&assignment.plan.cover) };
        for (index, slide) in assignment.plan.slides.iter().enumerate() {
            let mut practice = slide.practise(assignment.seed(index, &name), &cancel)?;
            while let Some((_, question)) = practice.next() {
                practice.choose(
                    (question.right + usize::from(practice.replies.len() % 3 == 2))
                        % question.choices.len(),
                )?;
            }
            assignment.note(index, &practice, &mut report);
        }
        column += &(report.to_line() + "\n");
    }
    let (table, time) = timed(|| {
        let mut kept = Vec::new();
        read_reports(column.as_bytes())
            .into_iter()
            .try_for_each(|report| assignment.accept(&mut kept, report?))?;
        assignment.mark(&kept, &cancel)
    });
    assert_eq!(
        table?
            .pupils
            .iter()
            .filter(|pupil| pupil.marks.iter().all(|it| it.answered == it.steps))
            .count(),
        PUPILS
    );
    Ok(time)
}

fn main() -> Result<(), Box<dyn Error>> {
    let shipped = glassbox_core::open(
        include_bytes!("../../assets/plans/roads-homework.glassbox"),
        &Default::default(),
    )?;
    println!(
        "{PUPILS} reports, the built-in assignment of four questions: {:.0} ms",
        marking(&Assignment::read(shipped.pack)?)?
    );
    for lesson in lesson::on_every_board() {
        for &method in lesson.methods {
            let slides = vec![Slide::new(lesson, method, lesson.sample()?)];
            println!(
                "{PUPILS} reports, one question on {}: {:.0} ms",
                method.name,
                marking(&Assignment { plan: Plan { slides, ..Plan::default() } })?
            );
        }
    }
    let (lesson, method) = lesson::method_named("chain-of-fours").ok_or("no such method")?;
    let (model, options) =
        (lesson.sample()?, WorksheetOptions { pupils: PUPILS, rows: Some(24), seed: 0 });
    let (sheets, time) = timed(|| {
        lesson::worksheets(
            method,
            &model,
            &Default::default(),
            &options,
            &Cancel::default(),
            &|_| {},
        )
    });
    println!("{} worksheets of 24 rows on chain-of-fours: {time:.0} ms", sheets?.len());
    Ok(())
}
