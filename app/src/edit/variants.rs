//! Searching for variants of the selected level: the goal, the locks, and the row of results.

use std::time::Duration;

use egui::{Align2, Rect, Stroke, StrokeKind, Ui, vec2};
use glassbox_core::design::{self, Direction, Goal, MOST_VARIANTS, Tuned, Variant};
use glassbox_core::{Budget, Fault, Level};

use super::commands::Command;
use super::document::{LevelEntry, Stamp};
use super::verdict::note;
use super::{Editor, replace_board};
use crate::game_ui::editor::{Look, Mark, Tool};
use crate::games;
use crate::platform::jobs::Job;
use crate::ui::services::Services;
use crate::ui::theme::{Palette, bold, regular};
use crate::ui::widgets::{self, Button, TextLine};

const SEARCH_TIME: Duration = Duration::from_secs(12);
const MOST_CHANGES: usize = 12;
/// The heights of the row's heading and of the two lines under each picture.
const HEADING: f32 = 34.0;
const CAPTION: f32 = 34.0;

#[derive(Clone, Copy, PartialEq)]
enum Aim {
    Same,
    Easier,
    Harder,
    Par,
}

/// The designer's goal, and the last search for it.
pub(super) struct Variants {
    aim: Aim,
    par: u32,
    unique: bool,
    changes: usize,
    search: Option<Search>,
}

impl Default for Variants {
    fn default() -> Self {
        Self { aim: Aim::Harder, par: 1, unique: false, changes: 3, search: None }
    }
}

struct Search {
    /// The board that it is about. Its results show again when undo brings that back.
    stamp: Stamp,
    job: Option<Job<Result<Tuned, Fault>, Vec<Variant>>>,
    found: Vec<Variant>,
    /// Why it ended with nothing.
    failure: Option<String>,
    /// The variant that the large board shows.
    pointed: Option<usize>,
}

impl Variants {
    /// The goal that the controls say.
    pub(super) fn goal(&self, entry: &LevelEntry) -> Goal {
        Goal {
            par: (self.aim == Aim::Par).then_some(self.par),
            direction: match self.aim {
                Aim::Easier => Some(Direction::Easier),
                Aim::Harder => Some(Direction::Harder),
                Aim::Same | Aim::Par => None,
            },
            unique: self.unique,
            ..self.repair_goal(entry)
        }
    }

    pub(super) fn repair_goal(&self, entry: &LevelEntry) -> Goal {
        Goal { changes: self.changes, locked: entry.level.locked(), ..Goal::default() }
    }

    /// `level` is the entry's, with the line by which the editor rates it.
    pub(super) fn start(
        &mut self,
        entry: &LevelEntry,
        level: Level,
        goal: Goal,
        services: &Services,
    ) {
        let job = Job::start_reporting(&services.context, move |cancel, report| {
            let budget = Budget::of_time(SEARCH_TIME).stopped_by(cancel);
            design::tune(&level, &goal, &budget, &mut |found| report(found.to_vec()))
        });
        self.search = Some(Search {
            stamp: entry.stamp,
            job: Some(job),
            found: Vec::new(),
            failure: None,
            pointed: None,
        });
    }

    /// Ends the work on a search, and keeps what it has found.
    pub(super) fn stop(&mut self) {
        self.search.take_if(|search| search.found.is_empty());
        if let Some(search) = &mut self.search {
            search.job = None;
            search.pointed = None;
        }
    }

    pub(super) fn close(&mut self) {
        self.search = None;
    }

    fn search_of(&self, entry: &LevelEntry) -> Option<&Search> {
        self.search.as_ref().filter(|search| search.stamp == entry.stamp)
    }

    pub(super) fn pointed(&self, entry: &LevelEntry) -> Option<&Variant> {
        let search = self.search_of(entry)?;
        search.found.get(search.pointed?)
    }

    /// The room that the row of results needs under a board `width` wide, if it shows.
    pub(super) fn row_height(&self, entry: &LevelEntry, width: f32) -> Option<f32> {
        self.search_of(entry).map(|_| HEADING + card_width(width) + CAPTION + 8.0)
    }
}

fn card_width(row_width: f32) -> f32 {
    (row_width / MOST_VARIANTS as f32).min(130.0)
}

/// A variant's picture and figures, as a button.
fn variant_card(ui: &Ui, rect: Rect, variant: &Variant, index: usize) -> egui::Response {
    let palette = Palette::of(ui.ctx());
    let moves = tr!("brief-win", moves = variant.par);
    let detail = match variant.level.difficulty {
        Some(level) => tr!("difficulty-of", level = level),
        None => tr!("variant-changes", count = variant.changed.len()),
    };
    let name = || format!("{}: {moves}, {detail}", tr!("variant-apply", number = index + 1));
    let response = widgets::clickable(ui, rect, ui.scope_id().with(("variant", index)), name);
    let edge = if response.hovered() { (2.0, palette.accent) } else { (1.0, palette.line) };
    ui.painter().rect(rect, 10.0, palette.card, Stroke::from(edge), StrokeKind::Inside);
    widgets::focus_ring(ui, &response, 10.0, palette.accent);
    let picture = Rect::from_min_size(rect.min, vec2(rect.width(), rect.width())).shrink(4.0);
    let marks: Vec<Mark> = Mark::each(&variant.changed, Look::Changed).collect();
    let board = &variant.level.board;
    (games::of(board).editor.picture)(&ui.painter().with_clip_rect(rect), picture, board, &marks);
    let lines =
        [(&moves, bold(12.0), palette.text, 11.0), (&detail, regular(12.0), palette.muted, 26.0)];
    for (text, font, ink, y) in lines {
        let at = picture.center_bottom() + vec2(0.0, y);
        TextLine::new(text, font, ink, rect.width() - 4.0).paint(
            ui.painter(),
            at,
            Align2::CENTER_CENTER,
        );
    }
    response
}

impl Editor {
    pub(super) fn show_goal(&mut self, ui: &mut Ui, entry: &LevelEntry, services: &mut Services) {
        let par = self.verdicts.win(entry).map(|win| win.moves);
        let variants = &mut self.variants;
        let aims = [
            (Aim::Same, tr!("aim-same")),
            (Aim::Easier, tr!("aim-easier")),
            (Aim::Harder, tr!("aim-harder")),
            (Aim::Par, tr!("aim-par")),
        ];
        widgets::segmented(ui, ui.available_width(), &mut variants.aim, &aims);
        if variants.aim != Aim::Par {
            variants.par = par.unwrap_or(variants.par);
        }
        ui.add_enabled_ui(variants.aim == Aim::Par, |ui| {
            widgets::stepper(ui, &mut variants.par, 1..=9_999, &tr!("goal-par"));
        });
        widgets::toggle(ui, &mut variants.unique, &tr!("goal-unique"));
        widgets::stepper(ui, &mut variants.changes, 1..=MOST_CHANGES, &tr!("goal-changes"));
        let search = Command::Tune.button(Button::primary).width(ui.available_width());
        self.command_button(ui, Command::Tune, search, services);
        let half = (ui.available_width() - ui.spacing().item_spacing.x) / 2.0;
        ui.horizontal(|ui| {
            let is_locking = self.tool_choice.tool == Tool::Lock;
            let lock = Command::Lock.button(Button::new).chosen(is_locking);
            self.command_button(ui, Command::Lock, lock.width(half).height(32.0), services);
            let unlock = Command::UnlockAll.button(Button::new);
            self.command_button(ui, Command::UnlockAll, unlock.width(half).height(32.0), services);
        });
        note(ui, tr!("variants-about"));
    }

    /// Takes up what the search has found since the last frame.
    pub(super) fn collect_variants(&mut self, services: &mut Services) {
        let Some(mut search) = self.variants.search.take() else { return };
        if let Some(found) = search.job.as_ref().and_then(|job| job.reports().last()) {
            search.found = found;
        }
        match services.finished(&mut search.job) {
            Some(Ok(tuned)) => {
                search.failure = tuned.variants.is_empty().then(|| match tuned.ran_out {
                    true => tr!("variants-out-of-time", tries = tuned.tries),
                    false => tr!("variants-none", tries = tuned.tries),
                });
                search.found = tuned.variants;
            }
            Some(Err(fault)) => search.failure = Some(self.describe(&fault)),
            None => {}
        }
        self.variants.search = Some(search);
    }

    /// The row of results under the board.
    pub(super) fn show_variants(&mut self, ui: &mut Ui, area: Rect, services: &mut Services) {
        let Some(search) = &mut self.variants.search else { return };
        let palette = Palette::of(ui.ctx());
        let (heading, cards) = area.split_top_bottom_at_y(area.top() + HEADING);
        let is_working = search.job.is_some();
        let status = match (search.found.len(), is_working) {
            (0, true) => tr!("variants-searching"),
            (0, false) => tr!("variants-nothing"),
            (_, true) => tr!("variants-searching-on"),
            (_, false) => tr!("variants-choose"),
        };
        TextLine::new(&status, regular(13.0), palette.muted, heading.width() - 90.0).show(
            ui,
            heading.left_center(),
            Align2::LEFT_CENTER,
        );
        let label = if is_working { tr!("variants-stop") } else { tr!("variants-close") };
        let end = widgets::within(ui, "end", heading, widgets::row_from_right(), |ui| {
            ui.add(Button::new(label).height(28.0))
        });
        if let Some(failure) = &search.failure {
            widgets::within(ui, "failure", cards, widgets::column(), |ui| {
                widgets::announce(&ui.colored_label(palette.warning, failure));
            });
        }
        let width = card_width(area.width());
        let (mut pointed, mut chosen) = (None, None);
        for (index, variant) in search.found.iter().enumerate() {
            let corner = cards.min + vec2(width * index as f32, 0.0);
            let rect = Rect::from_min_size(corner, vec2(width, width + CAPTION)).shrink(2.0);
            let card = variant_card(ui, rect, variant, index);
            if card.hovered() || card.has_focus() && pointed.is_none() {
                pointed = Some(index);
            }
            if card.clicked() {
                chosen = Some(variant.level.clone());
            }
        }
        if std::mem::replace(&mut search.pointed, pointed) != pointed || end.clicked() {
            ui.ctx().request_repaint();
        }
        if let Some(made) = chosen {
            self.document.edit_level(None, |level| replace_board(level, made));
            self.collect_edits(services);
        } else if end.clicked() && is_working {
            self.variants.stop();
        } else if end.clicked() {
            self.variants.close();
        }
    }
}
