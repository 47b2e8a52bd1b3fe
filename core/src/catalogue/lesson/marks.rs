//! The class table. Every mark comes from replaying a pupil's answers on the boards of their name.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Assignment, Reply, Slide};
use crate::recording::Settings;
use crate::sharing::PlayerReport;
use crate::{Cancel, Fault, Level};

/// One pupil's work on one question.
#[derive(Clone, Debug)]
pub struct Mark {
    pub right: usize,
    pub answered: usize,
    /// The answers that the whole question takes.
    pub steps: usize,
    /// Each wrong answer with its number, from 1.
    pub wrong: Vec<(usize, Reply)>,
    /// Why some of the answers could not be replayed.
    pub problem: Option<Fault>,
    level: Level,
    settings: Settings,
}

#[derive(Clone, Debug)]
pub struct PupilMarks {
    pub name: String,
    /// One for each question.
    pub marks: Vec<Mark>,
}

impl PupilMarks {
    /// Every question weighs the same, and a step that was not answered is not right.
    pub fn percent(&self) -> usize {
        let shares = self.marks.iter().map(|mark| mark.right as f64 / mark.steps.max(1) as f64);
        (100.0 * shares.sum::<f64>() / self.marks.len().max(1) as f64).round() as usize
    }

    /// The index of the question, the number of the answer, and the answer.
    pub fn first_wrong(&self) -> Option<(usize, usize, &Reply)> {
        self.marks.iter().enumerate().find_map(|(question, mark)| {
            mark.wrong.first().map(|(number, reply)| (question, *number, reply))
        })
    }
}

/// One kind of mistake in one question.
#[derive(Clone, Debug)]
pub struct CommonMistake {
    pub question: usize,
    pub kind: String,
    /// The names of those who made it.
    pub pupils: Vec<String>,
    pub times: usize,
    /// A board on which it was made, at the step before, with the class to be asked.
    pub slide: Slide,
    pub example: Reply,
}

#[derive(Clone, Debug, Default)]
pub struct ClassTable {
    /// In the order of their names.
    pub pupils: Vec<PupilMarks>,
    /// The one that most pupils made comes first.
    pub mistakes: Vec<CommonMistake>,
}

impl Assignment {
    /// Marks reports that have been [accepted](Self::accept).
    pub fn mark(&self, reports: &[PlayerReport], cancel: &Cancel) -> Result<ClassTable, Fault> {
        let mut pupils: Vec<_> = reports
            .iter()
            .map(|it| PupilMarks { name: it.name.clone(), marks: Vec::new() })
            .collect();
        for (question, slide) in self.plan.slides.iter().enumerate() {
            let placed = |fault: Fault| fault.in_level(question + 1);
            let walk = slide.walk(cancel).map_err(placed)?;
            for (pupil, report) in pupils.iter_mut().zip(reports) {
                let mut practice = slide
                    .practise_by(walk.clone(), self.seed(question, &report.name), cancel)
                    .map_err(placed)?;
                let problem = self.replay(question, report, &mut practice).err();
                let (right, answered, steps) =
                    (practice.right(), practice.replies.len(), practice.length());
                let wrong = (1..)
                    .zip(practice.replies)
                    .filter(|(_, reply)| reply.mistake.is_some())
                    .collect();
                let (level, settings) = (practice.level, practice.recording.settings);
                pupil.marks.push(Mark { right, answered, steps, wrong, problem, level, settings });
            }
        }
        pupils.sort_by_cached_key(|pupil| pupil.name.to_lowercase());
        Ok(ClassTable { mistakes: self.common_mistakes(&pupils), pupils })
    }

    /// A slide of `mark`'s board, just before the step of `reply`.
    pub fn slide_before(&self, question: usize, mark: &Mark, reply: &Reply) -> Slide {
        let asked = &self.plan.slides[question];
        let mut slide =
            Slide::new(asked.lesson, asked.method, Level::new(mark.level.board.clone()));
        slide.level.moves.clone_from(&mark.level.moves);
        slide.setup.settings = mark.settings.clone();
        (slide.setup.step, slide.setup.until, slide.setup.predict) =
            (reply.step, Some(reply.step + 1), true);
        slide
    }

    fn common_mistakes(&self, pupils: &[PupilMarks]) -> Vec<CommonMistake> {
        let mut found = BTreeMap::new();
        for PupilMarks { name, marks } in pupils {
            for (question, mark) in marks.iter().enumerate() {
                for (_, reply) in &mark.wrong {
                    let Some(kind) = reply.mistake.as_ref().map(|mistake| &mistake.kind) else {
                        continue;
                    };
                    let common = found.entry((question, kind)).or_insert_with(|| CommonMistake {
                        question,
                        kind: kind.clone(),
                        pupils: Vec::new(),
                        times: 0,
                        slide: self.slide_before(question, mark, reply),
                        example: reply.clone(),
                    });
                    common.times += 1;
                    if common.pupils.last() != Some(name) {
                        common.pupils.push(name.clone());
                    }
                }
            }
        }
        let mut mistakes: Vec<CommonMistake> = found.into_values().collect();
        mistakes.sort_by_key(|mistake| Reverse((mistake.pupils.len(), mistake.times)));
        mistakes
    }
}
