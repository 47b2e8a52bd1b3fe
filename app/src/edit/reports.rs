//! Players' reports: what they say of each level, beside the simulated player's forecast.

use std::collections::VecDeque;
use std::sync::Arc;

use egui::{Align2, Rect, RichText, ScrollArea, Ui, Vec2, vec2};
use glassbox_core::Fault;
use glassbox_core::sharing::{
    self, AttemptOutcome, LevelTally, PlayerReport, ReplayedAttempt, Tally,
};

use super::Editor;
use super::document::{Document, Stamp};
use super::solution_viewer::SolutionViewer;
use crate::game_ui::session::clock_text;
use crate::games;
use crate::platform::i18n;
use crate::platform::jobs::Job;
use crate::platform::paths::describe_io;
use crate::tab::level_title;
use crate::ui::files::Input;
use crate::ui::services::Services;
use crate::ui::theme::{Palette, bold, regular};
use crate::ui::widgets::{self, Button, TextLine};

const CHOOSING: &str = "reports";
const LEVEL_ROW: f32 = 68.0;
const ATTEMPT_ROW: f32 = 34.0;

/// A file's name, and each report in it.
type Read = (String, std::io::Result<Vec<Result<PlayerReport, Fault>>>);

#[derive(Default)]
pub(super) struct Reports {
    waiting: VecDeque<Input>,
    reading: Option<Job<Read>>,
    all: Arc<Vec<PlayerReport>>,
    /// The document's version and the number of reports that the tally is, or is being made, of.
    tallied: Option<(Stamp, usize)>,
    tallying: Option<Job<Tally>>,
    tally: Arc<Tally>,
}

impl Reports {
    pub(super) fn add(&mut self, input: Input) {
        self.waiting.push_back(input);
    }

    pub(super) fn update(&mut self, document: &Document, services: &mut Services) {
        self.waiting.extend(services.files.answer(CHOOSING).map(Input::File));
        if let Some((name, read)) = services.finished(&mut self.reading) {
            let mut causes = Vec::from_iter(read.as_ref().err().map(describe_io));
            for report in read.into_iter().flatten() {
                match report {
                    Ok(report) => Arc::make_mut(&mut self.all).push(report),
                    Err(fault) => causes.push(i18n::describe(&fault)),
                }
            }
            if !causes.is_empty() {
                causes.truncate(8);
                services.notices.alert(tr!("opened-with-warnings", name = name), causes.join("\n"));
            } else if document.entries().is_empty() {
                services.notices.toast(tr!("reports-need-pack"));
            }
        }
        if let Some(input) = self.waiting.pop_front_if(|_| self.reading.is_none()) {
            let name = input.name();
            let read =
                move |_: &_| (name, input.bytes().map(|bytes| sharing::read_reports(&bytes)));
            self.reading = Some(services.start_job(read));
        }
        if let Some(tally) = services.finished(&mut self.tallying) {
            self.tally = tally.into();
        }
    }

    /// The tally of the pack as it is now, once it is known.
    fn tally(&mut self, document: &Document, services: &Services) -> Option<Arc<Tally>> {
        let wanted = (document.version(), self.all.len());
        if self.tallied.replace(wanted) != Some(wanted) {
            let (state, all) = (document.state().clone(), self.all.clone());
            self.tallying = Some(services.start_job(move |_| Tally::of(&state.pack(), &all)));
        }
        self.tallying.is_none().then(|| self.tally.clone())
    }
}

fn player_name(tally: &Tally, index: usize) -> String {
    Some(tally.players[index].clone())
        .filter(|name| !name.is_empty())
        .unwrap_or(tr!("player-number", number = index + 1))
}

fn describe_attempt(replayed: &ReplayedAttempt) -> String {
    let outcome = match &replayed.outcome {
        AttemptOutcome::Won => tr!("attempt-won", moves = replayed.moves),
        AttemptOutcome::NotWon => tr!("attempt-left", moves = replayed.moves),
        AttemptOutcome::Illegal(fault) => tr!("attempt-illegal", cause = i18n::describe(fault)),
    };
    let time = replayed.attempt.seconds.map(|seconds| clock_text(seconds as u32));
    let hints = Some(replayed.attempt.hints).filter(|&hints| hints > 0);
    let parts =
        [outcome].into_iter().chain(time).chain(hints.map(|it| tr!("attempt-hints", hints = it)));
    parts.collect::<Vec<_>>().join(" · ")
}

/// How many won, how many a simulated player would, and what became of the others.
fn describe_level(level: &LevelTally, forecast: Option<f32>) -> [String; 2] {
    let won = match level.players() {
        0 => tr!("reports-untried"),
        players => tr!("reports-won", won = level.won(), players = players),
    };
    let forecast = forecast.map(|rate| tr!("reports-forecast", percent = (100.0 * rate).round()));
    let mut stops: Vec<usize> = level.gave_up().map(|attempt| attempt.moves).collect();
    stops.sort_unstable();
    let stops: Vec<String> = stops.iter().map(usize::to_string).collect();
    let details = [
        level.best().map(|moves| tr!("reports-best", moves = moves)),
        level.seconds_to_win().map(|time| tr!("reports-time", time = clock_text(time as u32))),
        (!stops.is_empty()).then(|| tr!("reports-gave-up", moves = stops.join(", "))),
        (level.outdated > 0).then(|| tr!("reports-outdated", count = level.outdated)),
    ];
    let joined =
        |parts: &[Option<String>]| parts.iter().flatten().cloned().collect::<Vec<_>>().join(" · ");
    [joined(&[Some(won), forecast]), joined(&details)]
}

impl Editor {
    pub(super) fn show_reports(&mut self, ui: &mut Ui, services: &mut Services) {
        let tally = self.reports.tally(&self.document, services);
        ui.horizontal(|ui| {
            if ui.add(Button::new(tr!("reports-add")).height(32.0)).clicked() {
                services.files.ask_to_open(CHOOSING, tr!("reports-add"));
            }
            let clear = Button::new(tr!("reports-clear")).height(32.0);
            if ui.add_enabled(!self.reports.all.is_empty(), clear).clicked() {
                self.reports = Reports::default();
            }
            if let Some(tally) = tally.as_ref().filter(|tally| !tally.players.is_empty()) {
                ui.label(tr!("reports-players", players = tally.players.len()));
            }
        });
        let strays = self
            .reports
            .all
            .iter()
            .filter(|it| it.check_pack(self.document.header()).is_err())
            .count();
        if strays > 0 {
            ui.label(
                RichText::new(tr!("reports-strays", count = strays))
                    .color(Palette::of(ui.ctx()).warning),
            );
        }
        match tally {
            _ if self.reports.all.is_empty() => _ = ui.weak(tr!("reports-about")),
            None => _ = ui.spinner(),
            Some(tally) => {
                ScrollArea::vertical()
                    .auto_shrink(false)
                    .show(ui, |ui| self.show_tally(ui, &tally));
            }
        }
    }

    /// A row for each level, and under the selected one a row for each attempt.
    fn show_tally(&mut self, ui: &mut Ui, tally: &Tally) {
        ui.spacing_mut().item_spacing.y = 0.0;
        let (width, selected) = (ui.available_width() - 10.0, self.document.selected());
        // Rows just out of view are there too, so that Tab can reach them.
        let near = ui.clip_rect().expand(LEVEL_ROW);
        for (index, level) in tally.levels.iter().enumerate().take(self.document.entries().len()) {
            let rect = ui.allocate_space(vec2(width, LEVEL_ROW)).1;
            if near.intersects(rect) && self.level_row(ui, rect.shrink(2.0), index, level).clicked()
            {
                self.document.select(index);
            }
            for (number, attempt) in level.attempts.iter().enumerate().filter(|_| index == selected)
            {
                let rect = ui.allocate_space(vec2(width, ATTEMPT_ROW)).1;
                let name = player_name(tally, attempt.player);
                if near.intersects(rect) && attempt_row(ui, rect, number, &name, attempt) {
                    self.watch(index, name, attempt, ui.ctx().time());
                }
            }
        }
    }

    fn level_row(&self, ui: &Ui, rect: Rect, index: usize, level: &LevelTally) -> egui::Response {
        let (entry, palette) = (&self.document.entries()[index], Palette::of(ui.ctx()));
        let forecast = self.verdicts.win(entry).and_then(|win| win.rating).map(|it| it.win_rate);
        let (title, [won, details]) =
            (level_title(&entry.level, index), describe_level(level, forecast));
        let response = widgets::clickable(ui, rect, ui.scope_id().with(entry.key), || {
            format!("{title}: {won} · {details}")
        });
        let lit = if index == self.document.selected() {
            1.0
        } else {
            0.45 * f32::from(response.hovered())
        };
        ui.painter().rect_filled(rect, 8.0, palette.tint.gamma_multiply(lit));
        widgets::focus_ring(ui, &response, 8.0, palette.accent);
        let picture = Rect::from_min_size(rect.min, Vec2::splat(rect.height())).shrink(5.0);
        games::thumbnail(ui.painter(), picture, &entry.level.board);
        let mut words = rect.with_min_x(picture.right() + 10.0).shrink2(vec2(0.0, 5.0));
        let bar = Align2::RIGHT_TOP.anchor_size(
            words.right_top() + vec2(-8.0, 5.0),
            vec2((words.width() * 0.3).min(220.0), 8.0),
        );
        paint_shares(ui, bar, level, forecast);
        let is_hard = 2 * level.won() < level.players();
        let lines = [
            (title, bold(13.5), palette.text, bar.left() - words.left() - 8.0),
            (
                won,
                regular(13.0),
                if is_hard { palette.warning } else { palette.text },
                words.width(),
            ),
            (details, regular(12.5), palette.muted, words.width()),
        ];
        for (text, font, ink, width) in lines {
            TextLine::new(&text, font, ink, width).paint(ui.painter(), words.min, Align2::LEFT_TOP);
            words.min.y += 19.0;
        }
        response
    }

    fn watch(&mut self, index: usize, name: String, attempt: &ReplayedAttempt, now: f64) {
        let Some((start, moves)) = attempt.to_watch(&self.document.entries()[index].level) else {
            return;
        };
        self.follow();
        self.viewer =
            Some(SolutionViewer::of_attempt(start, moves, [name, describe_attempt(attempt)], now));
        self.shows_overview = false;
        self.page = self.page.or_board();
    }
}

/// The share of players who won as a bar, and the forecast as a mark on it.
fn paint_shares(ui: &Ui, bar: Rect, level: &LevelTally, forecast: Option<f32>) {
    let (palette, painter) = (Palette::of(ui.ctx()), ui.painter());
    let at = |share: f32| bar.left() + bar.width() * share;
    painter.rect_filled(bar, 4.0, palette.line);
    if level.won() > 0 {
        painter.rect_filled(
            bar.with_max_x(at(level.won() as f32 / level.players() as f32)),
            4.0,
            palette.accent,
        );
    }
    if let Some(share) = forecast {
        painter.vline(at(share), bar.y_range().expand(3.0), (2.0, palette.text));
    }
}

/// Says whether Watch was pressed.
fn attempt_row(
    ui: &mut Ui,
    rect: Rect,
    number: usize,
    name: &str,
    attempt: &ReplayedAttempt,
) -> bool {
    let palette = Palette::of(ui.ctx());
    let ink = if matches!(attempt.outcome, AttemptOutcome::Illegal(_)) {
        palette.danger
    } else {
        palette.text
    };
    let text = format!("{name}: {}", describe_attempt(attempt));
    let at = rect.left_center() + vec2(14.0, 0.0);
    TextLine::new(&text, regular(13.0), ink, rect.width() - 92.0).show(ui, at, Align2::LEFT_CENTER);
    let button = Button::new(tr!("attempt-watch")).named(tr!(
        "attempt-watch-of",
        name = name,
        number = number + 1
    ));
    widgets::within(ui, &number.to_string(), rect, widgets::row_from_right(), |ui| {
        ui.add(button.width(70.0).height(28.0))
    })
    .clicked()
}
