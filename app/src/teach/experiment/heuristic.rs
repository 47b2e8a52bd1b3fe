//! Choosing or typing A*'s heuristic, and seeing whether it overestimates.

use egui::text::LayoutJob;
use egui::{FontId, RichText, Stroke, TextFormat, Ui, vec2};
use glassbox_core::lesson::{
    self, Experiment, HeuristicCheck, Heuristics, Overestimate, Settings, Slide, Tone,
};
use glassbox_core::{Board, Fault, Level};

use super::show_fault;
use crate::games;
use crate::platform::jobs::Job;
use crate::teach::dialogs::{Choice, heading};
use crate::teach::graph_picture::{Emphasis, Placing};
use crate::teach::picture;
use crate::teach::style::Style;
use crate::text::transcript;
use crate::ui::services::Services;
use crate::ui::theme::Palette;
use crate::ui::widgets::{self, Button};

const PICTURE_SIDE: f32 = 170.0;
const FIELD_AND_VERDICT: f32 = 222.0;

#[derive(Default)]
pub(super) struct HeuristicFields {
    /// The formula that `job` or `check` is about.
    checked: Option<String>,
    job: Option<Job<Option<Result<HeuristicCheck, Fault>>>>,
    check: Option<Result<HeuristicCheck, Fault>>,
}

/// A field for a formula, with its mistake marked under it. Returns whether it has none.
fn formula_field(
    ui: &mut Ui,
    heuristics: &'static Heuristics,
    text: &mut String,
    name: &str,
) -> bool {
    ui.horizontal(|ui| {
        ui.add_sized([30.0, 28.0], egui::Label::new(RichText::new("h =").monospace()));
        widgets::text_field(ui, text, name);
    });
    let settings = Settings { heuristic: text.clone(), ..Settings::default() };
    let Err(fault) = settings.check(Experiment::Heuristic(heuristics)) else { return true };
    let detail = |wanted| fault.details().find(|&(name, _)| name == wanted).map(|(_, it)| it);
    if let Some(column) = detail("column").and_then(|column| column.parse::<usize>().ok()) {
        let length = detail("name").map_or(1, str::len);
        let palette = Palette::of(ui.ctx());
        let plain = TextFormat::simple(FontId::monospace(17.0), palette.text);
        let underline = Stroke::new(2.5, palette.danger);
        let marked = TextFormat { background: palette.warning_tint, underline, ..plain.clone() };
        let mut job = LayoutJob::default();
        // The added space is there to be marked when the formula stops too soon.
        for (letter, place) in text.chars().chain(['\u{a0}']).zip(1..=column + 40) {
            let is_wrong = (column..column + length).contains(&place);
            job.append(&letter.to_string(), 0.0, if is_wrong { &marked } else { &plain }.clone());
        }
        ui.label(job);
    }
    show_fault(ui, &fault);
    false
}

impl HeuristicFields {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        heuristics: &'static Heuristics,
        draft: &mut Slide,
        services: &mut Services,
    ) -> Option<Choice> {
        let setup = &mut draft.setup;
        if self.checked.is_none() {
            setup.settings.heuristic = heuristics.text(&setup.settings).to_owned();
            if setup.rival_heuristic.is_empty() {
                "0".clone_into(&mut setup.rival_heuristic);
            }
        }
        let formula = &mut setup.settings.heuristic;
        ui.horizontal_wrapped(|ui| {
            for &preset in heuristics.presets {
                if ui.add(Button::new(preset).height(32.0).chosen(formula == preset)).clicked() {
                    preset.clone_into(formula);
                }
            }
        });
        let top = ui.cursor().top();
        let is_valid = formula_field(ui, heuristics, formula, &tr!("experiment-formula"));
        if self.checked.as_ref() != Some(formula) {
            self.checked = Some(formula.clone());
            let request = (draft.method, draft.level.clone(), setup.settings.clone());
            self.job = is_valid.then(|| {
                services.start_task(request, |(method, level, settings), cancel| {
                    let Experiment::Heuristic(heuristics) = method.experiment else { return None };
                    Some(heuristics.check(&level, &settings, cancel))
                })
            });
            self.check = None;
        }
        if let Some(check) = services.finished(&mut self.job) {
            self.check = check;
        }
        let mut other_board = None;
        match &self.check {
            Some(Ok(check)) => other_board = show_check(ui, check),
            Some(Err(fault)) => show_fault(ui, fault),
            None if is_valid => _ = ui.weak(tr!("experiment-checking")),
            None => {}
        }

        // The room is kept, or the dialog and its field would jump about while a formula is typed.
        ui.add_space((top + FIELD_AND_VERDICT - ui.cursor().top()).max(0.0));
        heading(ui, tr!("experiment-rival"));
        let rival = &mut setup.rival_heuristic;
        let can_race = formula_field(ui, heuristics, rival, &tr!("experiment-rival-formula"));
        let (is_run, is_raced) = widgets::button_row(ui, |ui| {
            let run =
                ui.add_enabled(is_valid, Button::primary(tr!("experiment-run")).default_focus());
            let race = ui.add_enabled(is_valid && can_race, Button::new(tr!("experiment-race")));
            (run.clicked(), race.clicked())
        });

        heading(ui, tr!("experiment-names"));
        ui.spacing_mut().item_spacing.y = 3.0;
        for name in heuristics.quantities {
            ui.label(format!("{name}: {}", transcript::quantity(name)));
        }
        ui.weak(tr!("experiment-operators"));

        if is_raced {
            setup.race = Some(draft.method.name.to_owned());
        }
        let is_done = is_run || is_raced || other_board.is_some();
        if let Some(board) = other_board {
            draft.level = Level::new(board);
        }
        is_done.then(|| Choice::Run(Box::new(draft.clone())))
    }
}

/// Gives the board of an overestimate, if the lesson is to run on it.
fn show_check(ui: &mut Ui, check: &HeuristicCheck) -> Option<Board> {
    let palette = Palette::of(ui.ctx());
    let HeuristicCheck { states, too_high, other_boards, .. } = *check;
    let verdict = match check {
        HeuristicCheck { too_high: 1.., .. } => {
            tr!("experiment-too-high", count = too_high, states = states)
        }
        HeuristicCheck { is_complete: false, .. } => tr!("experiment-incomplete", states = states),
        HeuristicCheck { states: 0, .. } => tr!("experiment-no-goal"),
        HeuristicCheck { is_consistent: true, .. } => tr!("experiment-consistent", states = states),
        _ => tr!("experiment-admissible", states = states),
    };
    let ink = if too_high > 0 { palette.danger } else { palette.text };
    widgets::announce(&ui.label(RichText::new(verdict).color(ink)));
    if check.is_negative_at_goal {
        ui.label(RichText::new(tr!("experiment-negative")).color(palette.danger));
    }
    let Some(found) = &check.overestimate else {
        if other_boards > 0 {
            ui.weak(tr!("experiment-others", count = other_boards));
        }
        return None;
    };
    ui.horizontal(|ui| {
        show_state(ui, found);
        ui.vertical(|ui| {
            if found.is_elsewhere {
                ui.label(RichText::new(tr!("experiment-elsewhere")).color(palette.danger));
            }
            ui.label(explanation(found));
            let board = &found.picture.board;
            // A cleared Tilt board is no level.
            let can_run = found.picture.place.is_some() || board.problems().is_empty();
            let button = Button::new(tr!("experiment-use-board")).height(32.0);
            (can_run && ui.add(button).clicked()).then(|| board.clone())
        })
        .inner
    })
    .inner
}

fn explanation(Overestimate { picture, estimate, distance, .. }: &Overestimate) -> String {
    let (estimate, distance) = (estimate.to_string(), distance.to_string());
    match (picture.place, &picture.board) {
        (Some((tile, entry)), Board::Garden(board)) => {
            let flow = entry.map_or("", |side| lesson::arrow(side.opposite()));
            let node = format!("{flow}{}", lesson::cell_name(tile, board.size().0));
            tr!("experiment-node", node = node, estimate = estimate, distance = distance)
        }
        (Some((node, _)), Board::Graph(board)) => tr!(
            "experiment-graph-node",
            node = board.name(node),
            estimate = estimate,
            distance = distance
        ),
        _ => tr!("experiment-board", estimate = estimate, distance = distance),
    }
}

fn show_state(ui: &mut Ui, Overestimate { picture: state, .. }: &Overestimate) {
    let rect = ui.allocate_space(vec2(PICTURE_SIDE, PICTURE_SIDE * 0.85)).1;
    if let Some(board) = state.board.graph() {
        let spots = Vec::from_iter(state.place.map(|(node, _)| (node, Tone::Bad, String::new())));
        let (style, emphasis) =
            (Style::new(ui.ctx(), rect, false), Emphasis { spots: &spots, between: None });
        return Placing::new(rect, board, false).paint(
            ui.painter(),
            style,
            board,
            &Default::default(),
            emphasis,
        );
    }
    let lesson_painter = games::of(&state.board).lesson_painter;
    lesson_painter.paint(ui.painter(), rect, &state.board, &state.pieces);
    let parts = lesson_painter.parts(rect, &state.board, &state.pieces);
    if let Some(&part) = state.place.and_then(|(tile, _)| parts.get(tile)) {
        picture::ring(ui.painter(), part, false, Tone::Bad);
    }
}
