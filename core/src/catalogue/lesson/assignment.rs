//! Homework that marks itself: a plan whose slides are questions, on boards that a pupil's name gives.

use super::walk::Walk;
use super::{Plan, Practice, Slide};
use crate::fault::excerpt;
use crate::sharing::{Attempt, LevelAttempts, PlayerReport, read_reports};
use crate::{Cancel, Fault, Pack, random, stable_hash};
use serde_json::Value;

/// The pack's field that makes a plan an assignment.
const FIELD: &str = "assignment";
const REPORTS: &str = "handed_in";
/// The changes between the teacher's board and a pupil's.
const CHANGES: usize = 12;

#[derive(Clone, Debug)]
pub struct Assignment {
    pub plan: Plan,
}

/// Letter case and spacing do not make another pupil.
fn plain_name(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

impl Slide {
    /// What reports call it as a question.
    pub fn question_id(&self) -> String {
        self.level
            .id
            .clone()
            .unwrap_or_else(|| format!("{}{}", self.method.algorithm(), self.level.name()))
    }

    /// The walk to the pupils' boards, unless they all get this one.
    pub(super) fn walk(&self, cancel: &Cancel) -> Result<Option<Walk>, Fault> {
        let walk = || Walk::new(self.method, &self.level, &self.setup.settings, None, cancel);
        (!self.setup.same_board).then(walk).transpose()
    }

    pub(super) fn practise_by(
        &self,
        walk: Option<Walk>,
        seed: u64,
        cancel: &Cancel,
    ) -> Result<Practice, Fault> {
        let own = walk.and_then(|mut walk| {
            walk.random = random::seeded(seed);
            let settings = walk.settings.clone();
            Practice::new(self.method, &walk.board_after(CHANGES)?, &settings, cancel).ok()
        });
        // A pupil for whom no board is found must still have one.
        own.map_or_else(
            || Practice::new(self.method, &self.level, &self.setup.settings, cancel),
            Ok,
        )
    }

    /// Practice on the board that `seed` gives, or on the slide's own if that is the same for all.
    pub fn practise(&self, seed: u64, cancel: &Cancel) -> Result<Practice, Fault> {
        self.practise_by(self.walk(cancel)?, seed, cancel)
    }

    /// Whether it can be set as it stands, with a board of their own for each pupil if it asks for that.
    pub fn check_as_question(&self, cancel: &Cancel) -> Result<(), Fault> {
        Practice::new(self.method, &self.level, &self.setup.settings, cancel)?;
        match self.walk(cancel)?.map(|walk| walk.board_after(CHANGES)) {
            Some(None) => Err(fault!(
                "assignment-no-boards",
                "no other board like this one makes the method's point"
            )),
            _ => Ok(()),
        }
    }
}

impl Pack {
    /// Whether it is an assignment, or holds a graph or a grid, which can be neither played nor edited as a level.
    pub fn is_for_lessons_only(&self) -> bool {
        Assignment::is_in(self) || self.levels.iter().any(|level| level.board.graph().is_some())
    }
}

impl Assignment {
    pub fn is_in(pack: &Pack) -> bool {
        pack.extra.iter().any(|(name, value)| name.eq_ignore_ascii_case(FIELD) && *value == true)
    }

    /// Makes `pack` one.
    pub fn mark_as_one(pack: &mut Pack) {
        pack.extra.insert(FIELD.to_owned(), true.into());
    }

    pub fn read(pack: Pack) -> Result<Self, Fault> {
        Ok(Self { plan: Plan::read(pack)? })
    }

    /// What a pupil's board for one question is drawn from.
    pub fn seed(&self, question: usize, name: &str) -> u64 {
        let id = self.plan.cover.id.as_deref().unwrap_or_default();
        let text =
            format!("{id}\n{}\n{}", self.plan.slides[question].question_id(), plain_name(name));
        u64::from_str_radix(&stable_hash(&text), 16).unwrap_or(0)
    }

    /// What a pupil's work is kept under.
    pub fn work_key(&self, name: &str) -> String {
        let cover = &self.plan.cover;
        format!("{FIELD} {} {}", cover.id.as_ref().unwrap_or(&cover.title), plain_name(name))
    }

    /// Gives `practice` the answers that `report` holds for a question.
    pub fn replay(
        &self,
        question: usize,
        report: &PlayerReport,
        practice: &mut Practice,
    ) -> Result<(), Fault> {
        let (id, board) = (self.plan.slides[question].question_id(), practice.level.fingerprint());
        let mut answered = report.levels.iter().filter(|level| level.id == id).peekable();
        if answered.peek().is_none() {
            return Ok(());
        }
        let level = answered.find(|level| level.board.as_ref().is_none_or(|it| *it == board));
        let level = level.ok_or_else(|| {
            fault!(
                "assignment-board",
                "it was answered on another board, so the question or the name has been changed"
            )
        })?;
        practice.replay(answers(level))
    }

    /// Puts the answers of `practice` in `report`, in place of the earlier ones.
    pub fn note(&self, question: usize, practice: &Practice, report: &mut PlayerReport) {
        let (id, board) =
            (self.plan.slides[question].question_id(), Some(practice.level.fingerprint()));
        report.levels.retain(|level| (&level.id, &level.board) != (&id, &board));
        let attempts = vec![Attempt { moves: practice.answers(), ..Attempt::default() }];
        report.levels.push(LevelAttempts { id, board, attempts });
    }

    /// The reports that the teacher's own copy holds. Publishing leaves them out.
    pub fn handed_in(cover: &Pack) -> Vec<PlayerReport> {
        let stored = cover.extra.get(REPORTS).and_then(Value::as_array).into_iter().flatten();
        stored.filter_map(|report| read_reports(report.as_str()?.as_bytes()).pop()?.ok()).collect()
    }

    pub fn set_handed_in(cover: &mut Pack, reports: &[PlayerReport]) {
        cover.extra.insert(
            REPORTS.to_owned(),
            reports.iter().map(|it| it.to_json().to_string()).collect(),
        );
    }

    /// Adds `report` to those that were `handed_in`. The error names one that is left out, or that
    /// takes the place of an earlier one because it goes on from that.
    pub fn accept(
        &self,
        handed_in: &mut Vec<PlayerReport>,
        report: PlayerReport,
    ) -> Result<(), Fault> {
        let name = excerpt(&report.name);
        if report.check_pack(&self.plan.cover).is_err() {
            return Err(fault!(
                "report-other-assignment",
                "the report of “{name}” was made for another assignment, and is left out",
                name = name
            ));
        }
        let is_namesake =
            |other: &&mut PlayerReport| plain_name(&other.name) == plain_name(&report.name);
        let Some(earlier) = handed_in.iter_mut().find(is_namesake) else {
            handed_in.push(report);
            return Ok(());
        };
        Err(if goes_on_from(earlier, &report) {
            fault!("report-twice", "“{name}” has handed in twice, and counts once", name = name)
        } else if goes_on_from(&report, earlier) {
            *earlier = report;
            fault!(
                "report-twice-more",
                "“{name}” has handed in twice; the report with more answers counts",
                name = name
            )
        } else {
            fault!(
                "report-twice-differently",
                "“{name}” has handed in twice with different answers; the first report counts",
                name = name
            )
        })
    }
}

/// Only the first attempt counts, since each wrong step is corrected at once.
fn answers(level: &LevelAttempts) -> &str {
    level.attempts.first().map_or("", |attempt| &attempt.moves)
}

/// Whether `later` has all the answers of `earlier`.
fn goes_on_from(later: &PlayerReport, earlier: &PlayerReport) -> bool {
    let words = |level| answers(level).split_whitespace().collect::<Vec<_>>();
    let is_kept = |old| {
        words(old).is_empty()
            || later
                .levels
                .iter()
                .any(|new| new.id == old.id && words(new).starts_with(&words(old)))
    };
    earlier.levels.iter().all(is_kept)
}
