//! Stepping through each of a level's solutions, or a player's attempt, on the board.

use std::time::Duration;

use egui::{Align2, Key, Rect, Ui, WidgetInfo};
use glassbox_core::Level;
use glassbox_core::design::PlacedMove;

use super::Editor;
use super::commands::Command;
use super::document::LevelEntry;
use crate::game_ui::editor::{Look, Mark};
use crate::ui::services::Services;
use crate::ui::theme::{Palette, bold, regular};
use crate::ui::widgets::{self, Button, TextLine};

const BAR: f32 = 38.0;
/// Seconds for each move while a solution plays itself, and the most for a whole one.
const PACE: f64 = 0.6;
const LONGEST_SHOW: f64 = 30.0;
/// Traps that are marked at one step. The most tempting come first.
const MOST_TRAPS: usize = 5;

/// A player's attempt, which is shown in place of the solutions.
struct Attempt {
    start: Level,
    line: Vec<PlacedMove>,
    /// Whose it is, and how it ended.
    words: [String; 2],
}

pub(super) struct SolutionViewer {
    attempt: Option<Box<Attempt>>,
    solution: usize,
    /// Moves made so far.
    step: usize,
    /// While it plays itself, when the last move was made.
    playing_since: Option<f64>,
}

impl SolutionViewer {
    pub(super) fn playing(now: f64) -> Self {
        Self { attempt: None, solution: 0, step: 0, playing_since: Some(now) }
    }

    pub(super) fn of_attempt(
        start: Level,
        moves: Vec<String>,
        words: [String; 2],
        now: f64,
    ) -> Self {
        let line = moves.into_iter().map(|text| PlacedMove { text, spot: None }).collect();
        Self { attempt: Some(Box::new(Attempt { start, line, words })), ..Self::playing(now) }
    }

    pub(super) fn shows_attempt(&self) -> bool {
        self.attempt.is_some()
    }

    pub(super) fn solution(&self) -> usize {
        self.solution
    }

    fn go_to(&mut self, step: usize) {
        self.step = step;
        self.playing_since = None;
    }

    fn advance(&mut self, context: &egui::Context, length: usize) {
        let Some(since) = &mut self.playing_since else { return };
        let pace = PACE.min(LONGEST_SHOW / length.max(1) as f64);
        if context.time() >= *since + pace {
            *since = context.time();
            self.step += 1;
        }
        context.request_repaint_after(Duration::from_secs_f64(
            (*since + pace - context.time()).max(0.0),
        ));
        self.playing_since.take_if(|_| self.step >= length);
    }

    fn listen(&mut self, context: &egui::Context, length: usize, count: usize) {
        let pressed = |key| widgets::pressed(context, widgets::key(key));
        let steps = [
            (Key::ArrowLeft, self.step.saturating_sub(1)),
            (Key::ArrowRight, self.step + 1),
            (Key::Home, 0),
            (Key::End, length),
        ];
        for (key, step) in steps {
            if pressed(key) {
                self.go_to(step);
            }
        }
        for (key, by) in [(Key::ArrowUp, count - 1), (Key::ArrowDown, 1)] {
            if pressed(key) {
                self.solution = (self.solution + by) % count;
            }
        }
    }

    /// The row that chooses among `count` solutions.
    fn chooser(&mut self, ui: &mut Ui, row: Rect, count: usize, is_proven: bool) {
        let number = self.solution + 1;
        let title = match is_proven {
            true => tr!("solution-of", number = number, count = count),
            false => tr!("solution-of-at-least", number = number, count = count),
        };
        TextLine::new(&title, bold(15.0), Palette::of(ui.ctx()).text, row.width() - 80.0).show(
            ui,
            row.center(),
            Align2::CENTER_CENTER,
        );
        let arrows = [
            ("‹", tr!("previous-solution"), Key::ArrowUp, count - 1, widgets::row()),
            ("›", tr!("next-solution"), Key::ArrowDown, 1, widgets::row_from_right()),
        ];
        for (symbol, name, key, by, layout) in arrows {
            let button = Button::symbol(symbol, name).shortcut(widgets::key(key));
            if widgets::within(ui, symbol, row, layout, |ui| ui.add_enabled(count > 1, button))
                .clicked()
            {
                self.solution = (self.solution + by) % count;
            }
        }
    }

    /// The scrubber, with a button for one move each way and one to play or pause.
    fn scrubber(&mut self, ui: &mut Ui, length: usize) {
        const BUTTONS: f32 = 32.0 + 32.0 + 72.0 + 3.0 * 8.0;
        let is_playing = self.playing_since.is_some();
        let label = if is_playing { tr!("viewer-pause") } else { tr!("viewer-play") };
        ui.spacing_mut().slider_width = (ui.available_width() - BUTTONS).max(20.0);
        if ui.add(Button::new(label).width(72.0).height(32.0)).clicked() {
            self.playing_since = (!is_playing).then(|| ui.ctx().time());
            self.step %= length.max(1);
        }
        let back = Button::symbol("‹", tr!("viewer-back")).shortcut(widgets::key(Key::ArrowLeft));
        if ui.add(back).clicked() {
            self.go_to(self.step.saturating_sub(1));
        }
        let mut step = self.step;
        let slider =
            ui.add(egui::Slider::new(&mut step, 0..=length).show_value(false).smart_aim(false));
        slider.widget_info(|| WidgetInfo::slider(true, step as f64, tr!("viewer-move")));
        widgets::focus_ring(ui, &slider, 8.0, Palette::of(ui.ctx()).accent);
        if slider.changed() {
            self.go_to(step);
        }
        let on = Button::symbol("›", tr!("viewer-forward")).shortcut(widgets::key(Key::ArrowRight));
        if ui.add(on).clicked() {
            self.go_to(self.step + 1);
        }
    }
}

impl Editor {
    /// The dealt level and one of its solutions. Until the analysis is in, only the verdict's is known.
    pub(super) fn solution(
        &self,
        entry: &LevelEntry,
        index: usize,
    ) -> Option<(&Level, Vec<PlacedMove>)> {
        let win = self.verdicts.win(entry)?;
        let counted = self.verdicts.findings(entry).and_then(|it| it.solutions.get(index)).cloned();
        let plain =
            || win.line.iter().map(|text| PlacedMove { text: text.clone(), spot: None }).collect();
        Some((&win.level, counted.unwrap_or_else(plain)))
    }

    pub(super) fn show_viewer(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        entry: &LevelEntry,
        services: &mut Services,
    ) {
        let Some(mut viewer) = self.viewer.take() else { return };
        let attempt = viewer.attempt.take();
        let reported = attempt.as_ref().map(|it| (&it.start, it.line.clone()));
        let Some((level, line)) = reported.or_else(|| self.solution(entry, viewer.solution)) else {
            return;
        };
        let findings = self.verdicts.findings(entry).filter(|_| attempt.is_none());
        let count = findings.map_or(1, |findings| findings.solutions.len().max(1));
        let before = (viewer.solution, viewer.step, viewer.playing_since.is_some());
        viewer.listen(ui.ctx(), line.len(), count);
        viewer.advance(ui.ctx(), line.len());
        viewer.step = viewer.step.min(line.len());

        let mut marks = Vec::new();
        // Traps are looked for along the first solution only.
        let traps = findings.iter().filter(|_| viewer.solution == 0).flat_map(|it| &it.traps);
        let traps: Vec<&PlacedMove> =
            traps.filter(|trap| trap.step == viewer.step + 1).map(|trap| &trap.wrong).collect();
        for spot in traps.iter().take(MOST_TRAPS).filter_map(|wrong| wrong.spot) {
            marks.push(Mark { spot, look: Look::Trap(String::new()) });
        }
        let next = line.get(viewer.step);
        if let Some(spot) = next.and_then(|next| next.spot) {
            marks.push(Mark { spot, look: Look::Moves((viewer.step + 1).to_string()) });
        }
        let (made, length) = (viewer.step, line.len());
        let caption = match next {
            None if let Some(attempt) = &attempt => attempt.words[1].clone(),
            None => tr!("viewer-won", length = length),
            Some(_) if traps.is_empty() => tr!("viewer-at", made = made, length = length),
            Some(_) => tr!("viewer-at-trap", made = made, length = length, count = traps.len()),
        };
        let played = line[..made].iter().map(|step| step.text.as_str());
        let moves = [level.moves.as_str()].into_iter().chain(played).collect::<Vec<_>>().join(" ");
        let board = level.board.clone();
        let is_proven = findings.is_some_and(|findings| findings.solutions_proven);

        let (top, rest) = area.split_top_bottom_at_y(area.top() + BAR);
        let (rest, buttons) = rest.split_top_bottom_at_y(rest.bottom() - BAR);
        let (rest, scrubber) = rest.split_top_bottom_at_y(rest.bottom() - BAR - 6.0);
        let (stage, words) = rest.split_top_bottom_at_y(rest.bottom() - 30.0);
        match &attempt {
            Some(attempt) => {
                let name = TextLine::new(
                    &attempt.words[0],
                    bold(15.0),
                    Palette::of(ui.ctx()).text,
                    top.width(),
                );
                name.show(ui, top.center(), Align2::CENTER_CENTER);
            }
            None => viewer.chooser(ui, top, count, is_proven),
        }
        let mut tool_choice = self.tool_choice;
        self.canvas().preview(Some(&board), &moves);
        self.canvas().show(ui, stage.shrink(4.0), &mut tool_choice, &marks);
        TextLine::new(&caption, regular(13.0), Palette::of(ui.ctx()).muted, words.width()).show(
            ui,
            words.center(),
            Align2::CENTER_CENTER,
        );
        widgets::within(ui, "scrubber", scrubber, widgets::row(), |ui| viewer.scrubber(ui, length));
        if before != (viewer.solution, viewer.step, viewer.playing_since.is_some()) {
            ui.ctx().request_repaint();
        }
        let bar = match attempt {
            Some(_) => vec![(
                Some(Command::Back),
                Button::primary(tr!("back-to-reports")).shortcut(Command::Back.shortcut()),
            )],
            None => vec![
                (Some(Command::PinSolution), Command::PinSolution.button(Button::new)),
                (Some(Command::Back), Command::Back.button(Button::primary)),
            ],
        };
        self.viewer = Some(SolutionViewer { attempt, ..viewer });
        self.show_bar(ui, "viewer buttons", buttons, bar, services);
    }
}
