//! What the analysis found: the Findings card, and its overlays on the board.

use egui::{Color32, Rect, RichText, Ui, vec2};
use glassbox_core::design::{Findings, Intent, PlacedMove};
use glassbox_core::{Side, Spot};

use super::Editor;
use super::commands::Command;
use super::document::LevelEntry;
use super::verdict::note;
use crate::game_ui::editor::{Look, Mark};
use crate::ui::services::Services;
use crate::ui::theme::{Palette, regular};
use crate::ui::widgets::{self, Button};

/// Traps that are marked for each step. The most tempting come first.
const TRAPS_A_STEP: usize = 3;
/// Places of failure that are marked, the worst first.
const MOST_FAILURES: usize = 12;
/// Tiles of a heap that one overlay numbers, the earliest first.
const MARKS_A_HEAP: usize = 9;
/// Numbers that fit on the mark of a wall, and of anything else.
const NUMBERS_A_WALL: usize = 6;
const NUMBERS_A_PIECE: usize = 2;

/// Which findings are drawn on the board.
#[derive(Clone, Copy)]
pub(super) struct Overlays {
    solution: bool,
    traps: bool,
    spare: bool,
    failures: bool,
}

impl Default for Overlays {
    fn default() -> Self {
        Self { solution: true, traps: true, spare: false, failures: false }
    }
}

impl Overlays {
    /// The marks for the board as it starts.
    pub(super) fn marks(self, findings: &Findings) -> Vec<Mark> {
        let mut marks = Vec::new();
        if self.spare && !findings.solutions.is_empty() {
            marks.extend(Mark::each(&findings.spare, Look::Spare));
        }
        if self.failures {
            let worst = findings.failures.iter().take(MOST_FAILURES);
            marks.extend(worst.map(|&(spot, share)| Mark { spot, look: Look::Failure(share) }));
        }
        if self.traps {
            let by_step = findings.traps.chunk_by(|one, other| one.step == other.step);
            let tempting = by_step.flat_map(|traps| traps.iter().take(TRAPS_A_STEP));
            marks.extend(numbered(tempting.map(|trap| (&trap.wrong, trap.step)), Look::Trap));
        }
        if self.solution {
            marks.extend(numbered(
                findings.solutions.iter().take(1).flatten().zip(1..),
                Look::Moves,
            ));
        }
        marks
    }
}

/// One mark for each spot of `steps`, with the numbers of the steps that are made there.
fn numbered<'a>(
    steps: impl Iterator<Item = (&'a PlacedMove, usize)>,
    look: fn(String) -> Look,
) -> Vec<Mark> {
    /// A longer line is for stepping through.
    const MOST_STEPS: usize = 200;
    let mut spots: Vec<(Spot, Vec<String>)> = Vec::new();
    for (spot, number) in steps.take(MOST_STEPS).filter_map(|(step, at)| Some((step.spot?, at))) {
        match spots.iter_mut().find(|(known, _)| *known == spot) {
            Some((_, numbers)) => numbers.push(number.to_string()),
            None => spots.push((spot, vec![number.to_string()])),
        }
    }
    // The tiles of a heap overlap, so more marks than this would hide it and each other.
    if matches!(spots.first(), Some((Spot::Tile(_), _))) {
        spots.truncate(MARKS_A_HEAP);
    }
    let mark = |(spot, mut numbers): (Spot, Vec<String>)| {
        let room = match spot {
            Spot::Wall(Side::Up | Side::Down) => NUMBERS_A_WALL,
            Spot::Wall(_) => NUMBERS_A_WALL / 2,
            _ if numbers.len() > NUMBERS_A_PIECE => 1,
            _ => NUMBERS_A_PIECE,
        };
        let more = if numbers.len() > room { "…" } else { "" };
        numbers.truncate(room);
        Mark { spot, look: look(numbers.join(",") + more) }
    };
    spots.into_iter().map(mark).collect()
}

/// The number of solutions, with whether it is proven.
pub(super) fn count_text(findings: &Findings) -> String {
    let count = findings.solutions.len();
    if findings.solutions_proven {
        tr!("solutions-proven", count = count)
    } else {
        tr!("solutions-at-least", count = count)
    }
}

/// What the designer should hear of without asking: the pinned line's fate, and a mindless win.
pub(super) fn warnings(findings: &Findings, palette: &Palette) -> Vec<(String, Color32)> {
    let par = findings.par.unwrap_or(0);
    let intent = findings.intent.map(|intent| match intent {
        Intent::Broken => (tr!("intent-broken"), palette.danger),
        Intent::Shortcut { intended } => {
            (tr!("intent-shortcut", par = par, intended = intended), palette.warning)
        }
        Intent::Rivalled => (tr!("intent-rivalled"), palette.warning),
        Intent::Only => (tr!("intent-only"), palette.accent),
        Intent::Open => (tr!("intent-open"), palette.muted),
    });
    let mindless = findings.mindless.as_ref().map(|keys| tr!("mindless-keys", keys = keys.clone()));
    intent.into_iter().chain(mindless.map(|text| (text, palette.warning))).collect()
}

/// A switch for an overlay, with a sample of its mark and a line on what was found.
fn overlay_row(ui: &mut Ui, on: &mut bool, look: &Look, label: &str, found: String) {
    const SAMPLE: f32 = 32.0;
    ui.horizontal_top(|ui| {
        let sample = ui.allocate_space(vec2(SAMPLE, SAMPLE)).1;
        let sample = Rect::from_center_size(sample.center(), vec2(26.0, 26.0));
        ui.painter().rect_filled(sample.expand(3.0), 7.0, Palette::of(ui.ctx()).well);
        look.paint(ui.painter(), sample);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = -3.0;
            if widgets::toggle(ui, on, label).changed() {
                ui.ctx().request_repaint();
            }
            let found = RichText::new(found).font(regular(12.5)).weak();
            ui.add(egui::Label::new(found).truncate());
        });
    });
}

fn traps_text(findings: &Findings) -> String {
    let steps = findings.traps.chunk_by(|one, other| one.step == other.step).count();
    match (findings.traps.first(), findings.traps_proven) {
        (None, true) => tr!("found-none"),
        (None, false) => tr!("found-none-so-far"),
        (Some(first), true) => tr!("traps-at", steps = steps, first = first.step),
        (Some(_), false) => tr!("traps-at-least", steps = steps),
    }
}

fn spare_text(findings: &Findings) -> String {
    match (findings.spare.len(), findings.spare_proven) {
        (0, true) => tr!("found-none"),
        (0, false) => tr!("found-none-so-far"),
        (count, true) => tr!("spare-some", count = count),
        (count, false) => tr!("spare-at-least", count = count),
    }
}

impl Editor {
    pub(super) fn show_findings(
        &mut self,
        ui: &mut Ui,
        entry: &LevelEntry,
        services: &mut Services,
    ) {
        match self.verdicts.findings(entry) {
            Some(findings) if !findings.solutions.is_empty() => {
                let Overlays { solution, traps, spare, failures } = &mut self.overlays;
                let line = findings.solutions[0].iter().take(30).map(|step| step.text.as_str());
                let line = line.collect::<Vec<_>>().join(" ");
                let worst = match findings.failures.first() {
                    Some((_, share)) => tr!("failures-worst", percent = (100.0 * share).round()),
                    None => tr!("failures-none"),
                };
                overlay_row(ui, solution, &Look::Moves("1".into()), &tr!("overlay-solution"), line);
                let trap = Look::Trap(String::new());
                overlay_row(ui, traps, &trap, &tr!("overlay-traps"), traps_text(findings));
                overlay_row(ui, spare, &Look::Spare, &tr!("overlay-spare"), spare_text(findings));
                overlay_row(ui, failures, &Look::Failure(0.5), &tr!("overlay-failures"), worst);
            }
            None if self.verdicts.is_busy_with(entry) => note(ui, tr!("verdict-checking")),
            _ => note(ui, tr!("findings-need-a-win")),
        }
        ui.separator();
        let is_pinned = entry.level.intended().is_some();
        note(ui, if is_pinned { tr!("pinned-about") } else { tr!("pin-about") });
        let mut commands = vec![Command::PinSolution, Command::PinPlayed];
        commands.extend(is_pinned.then_some(Command::Unpin));
        for command in commands {
            let button = command.button(Button::new).width(ui.available_width()).height(32.0);
            self.command_button(ui, command, button, services);
        }
    }
}
