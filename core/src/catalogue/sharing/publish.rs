//! Making a pack or a lesson plan fit to hand out.

use crate::design::{self, Depth, Standing};
use crate::fault::excerpt;
use crate::lesson::{Assignment, Plan, Slide};
use crate::{Budget, Fault, Level, Pack};

/// A pack that may be handed out.
#[derive(Clone, Debug)]
pub struct Publication {
    /// It has no solutions, pinned lines, notes or unknown fields.
    pub pack: Pack,
    /// The numbers of the levels that were neither won nor proven lost within the budget.
    pub undecided: Vec<usize>,
}

/// Checks each level within `budget`, and tells `progress` how many are done. The error names
/// every draft, every level that cannot be won and every slide that cannot run.
pub fn publish(
    pack: &Pack,
    budget: &Budget,
    progress: impl Fn(usize),
) -> Result<Publication, Vec<Fault>> {
    if pack.levels.is_empty() {
        return Err(vec![fault!("publish-empty", "it has no levels")]);
    }
    let mut published = Pack {
        id: pack.id.clone(),
        title: pack.title.clone(),
        author: pack.author.clone(),
        ..Pack::default()
    };
    published.set_about(&pack.about());
    let (is_assignment, mut refusals, mut undecided) =
        (Assignment::is_in(pack), Vec::new(), Vec::new());
    if is_assignment {
        Assignment::mark_as_one(&mut published);
    }
    let is_plan = is_assignment || Plan::is_in(pack);
    for (level, number) in pack.levels.iter().zip(1..) {
        let checked = if is_plan || level.board.graph().is_some() {
            checked_slide(level, is_assignment, budget)
        } else {
            checked_level(level, budget)
        };
        match checked {
            Ok((level, is_decided)) => {
                published.levels.push(level);
                undecided.extend((!is_decided).then_some(number));
            }
            Err(cause) => refusals.push(named(cause, level).in_level(number)),
        }
        progress(number);
    }
    if refusals.is_empty() { Ok(Publication { pack: published, undecided }) } else { Err(refusals) }
}

fn checked_level(level: &Level, budget: &Budget) -> Result<(Level, bool), Fault> {
    // The players' stars are measured against the par, so a level that has none gets one.
    let has_par = level.par.is_some() && level.solution.is_some();
    let judgement = design::judge(level, if has_par { Depth::Claims } else { Depth::Par }, budget);
    let mut measured = level.clone();
    judgement.add_to(&mut measured);
    match &judgement.standing {
        Standing::Invalid(problems) if let Some(cause) = problems.first() => {
            Err(fault!("publish-draft", "it is a draft: {cause}", cause = cause).because(cause))
        }
        Standing::Invalid(_) | Standing::Loss { .. } => {
            Err(fault!("publish-unwinnable", "it cannot be won"))
        }
        Standing::Unknown => Ok((measured.for_players(), false)),
        Standing::Open | Standing::Win(_) => Ok((measured.for_players(), true)),
    }
}

/// A slide's board need not be winnable. Its tip is the teacher's notes.
fn checked_slide(
    level: &Level,
    is_question: bool,
    budget: &Budget,
) -> Result<(Level, bool), Fault> {
    let given = Slide::read(level)?;
    if is_question {
        given.check_as_question(&budget.cancel)?;
    } else if given.setup.text.is_none() {
        given.method.run_unwatched(&given.level, &given.setup.settings, &budget.cancel)?;
    }
    let mut slide = Slide::new(given.lesson, given.method, given.level.for_players());
    slide.setup = given.setup;
    slide.level.tip.clear();
    slide.level.translations.values_mut().for_each(|wording| wording.tip.clear());
    Ok((slide.to_level(), true))
}

fn named(cause: Fault, level: &Level) -> Fault {
    match Some(&level.title).filter(|title| !title.is_empty()).or(level.id.as_ref()) {
        None => cause,
        Some(title) => {
            fault!("publish-named", "“{title}”: {cause}", title = excerpt(title), cause = cause)
                .because(&cause)
        }
    }
}
