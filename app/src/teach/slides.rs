//! Going through a lesson plan, and making its slides from what is in view.

use std::ops::RangeInclusive;

use egui::{Align, Align2, Rect, Ui};
use glassbox_core::lesson::{Plan, Setup, Slide};
use glassbox_core::{Level, Pack};

use super::command::Command;
use super::player::Quiz;
use super::screen::NARROW;
use super::style::{Style, cut_right, paragraph};
use super::{Origin, Progress, Teach};
use crate::platform::i18n;
use crate::platform::storage::Storage;
use crate::text::transcript;
use crate::ui::services::Services;
use crate::ui::widgets::{self, Button, TextLine};

pub(super) const BAR_HEIGHT: f32 = 48.0;

pub(super) fn title_of(slide: &Slide) -> String {
    match slide.level.title_in(i18n::language().tag()).trim() {
        "" if slide.setup.text.is_some() => tr!("plan-text-slide"),
        "" => transcript::method_title(slide.method),
        title => title.to_owned(),
    }
}

pub(super) fn notes_of(slide: &Slide) -> &str {
    slide.level.tip_in(i18n::language().tag())
}

/// The positions at which a slide starts and ends, in a run whose last is `last`.
pub(super) fn positions_of(setup: &Setup, last: usize) -> RangeInclusive<usize> {
    let position = |step: usize| step.saturating_sub(1).min(last);
    position(setup.step)..=setup.until.map_or(last, position).max(position(setup.step))
}

impl Teach {
    /// What is in view, at the step in view, with no title or notes.
    pub(super) fn view_as_slide(&self) -> Slide {
        let mut level = Level::new(self.view.level.board.clone());
        level.moves.clone_from(&self.view.level.moves);
        if self.view.setup.text.is_some() {
            level.translations.clone_from(&self.view.level.translations);
        }
        let mut slide = Slide::new(self.view.lesson, self.view.method, level);
        slide.setup.clone_from(&self.view.setup);
        slide.setup.until = None;
        if let Some(player) = self.player() {
            slide.setup.step = player.position + 1;
            slide.setup.predict = player.predicting;
        }
        slide
    }

    /// Puts `slide` after the one being given, or else last, and returns its index.
    pub(super) fn add_slide(&mut self, slide: Slide, storage: &Storage) -> usize {
        let index = self.plans.slide.map_or(self.plans.slides().len(), |index| index + 1);
        self.plans.change(storage, |plan| plan.slides.insert(index, slide));
        self.plans.slide = Some(index);
        index
    }

    /// Makes slide `index` show what is in view. It keeps its title and notes.
    pub(super) fn update_slide(&mut self, index: usize, storage: &Storage) {
        let view = self.view_as_slide();
        self.plans.change(storage, |plan| {
            let slide = &mut plan.slides[index];
            slide.level.set_board(view.level.board);
            slide.level.moves = view.level.moves;
            slide.lesson = view.lesson;
            slide.method = view.method;
            slide.setup = view.setup;
        });
    }

    pub(super) fn go_to_slide(&mut self, index: usize) {
        if let Some(slide) = self.plans.slides().get(index).cloned() {
            self.plans.slide = Some(index);
            self.show_slide(slide);
        }
    }

    pub(super) fn show_slide(&mut self, slide: Slide) {
        self.origin = Origin::Named(title_of(&slide));
        self.view = slide;
        self.activity = None;
        self.board_editor = None;
        self.progress = Progress::Recording(None);
        self.has_moved = true;
    }

    pub(super) fn turn_slide(&mut self, by: isize) {
        if let Some(index) = self.plans.slide.and_then(|index| index.checked_add_signed(by)) {
            self.go_to_slide(index);
        }
    }

    pub(super) fn open_plan(&mut self, pack: Pack, services: &mut Services) {
        match Plan::read(pack) {
            Ok(plan) => {
                self.reload(services);
                self.plans.open(plan, &services.storage);
                self.dialog = None;
                self.go_to_slide(0);
            }
            Err(fault) => services.notices.alert(tr!("plan-unreadable"), i18n::describe(&fault)),
        }
    }

    /// Whether the view is the run that the slide being given was made for.
    pub(super) fn shows_given_slide(&self) -> bool {
        self.plans.given().is_some_and(|slide| {
            slide.method.name == self.view.method.name
                && slide.level.board == self.view.level.board
                && slide.setup.race == self.view.setup.race
                && slide.setup.settings == self.view.setup.settings
        })
    }

    /// The positions between which a clicker steps, before it turns to another slide.
    fn slides_positions(&self, last: usize) -> RangeInclusive<usize> {
        self.plans
            .given()
            .filter(|_| self.shows_given_slide())
            .map_or(0..=last, |slide| positions_of(&slide.setup, last))
    }

    pub(super) fn is_at_slides_end(&self) -> bool {
        let has_next = self.plans.slide.is_some_and(|index| index + 1 < self.plans.slides().len());
        match &self.progress {
            Progress::Ready(player) if has_next => {
                let ends = [*self.slides_positions(player.last).end(), player.last];
                ends.contains(&player.position) && player.quiz != Quiz::Asking
            }
            // A slide that cannot run must not stop the lesson.
            Progress::Refused(_) | Progress::Text(_) => has_next,
            _ => false,
        }
    }

    pub(super) fn is_at_slides_start(&self) -> bool {
        let has_previous = self.plans.slide.is_some_and(|index| index > 0);
        match &self.progress {
            Progress::Ready(player) if has_previous => {
                let starts = [*self.slides_positions(player.last).start(), 0];
                starts.contains(&player.position) && player.quiz != Quiz::Asking
            }
            Progress::Refused(_) | Progress::Text(_) => has_previous,
            _ => false,
        }
    }

    /// Such as `2/7 · Breadth-first search`.
    pub(super) fn slide_heading(&self) -> Option<String> {
        let (number, count) = (self.plans.slide? + 1, self.plans.slides().len());
        Some(format!("{number}/{count} · {}", title_of(self.plans.given()?)))
    }

    /// The slide's title and the teacher's notes, between buttons that turn the slides.
    pub(super) fn show_slide_bar(&self, ui: &mut Ui, style: Style, bar: Rect) -> Option<Command> {
        let (index, slide) = self.plans.slide.zip(self.plans.given())?;
        ui.painter().rect_filled(bar, 12.0, style.palette.tint);
        let mut area = bar.shrink2(egui::vec2(8.0, 3.0));
        let buttons = cut_right(&mut area, 72.0, 8.0);
        let turns = [
            (Command::PreviousSlide, "‹", index > 0),
            (Command::NextSlide, "›", index + 1 < self.plans.slides().len()),
        ];
        let mut clicked = None;
        widgets::within(ui, "slides", buttons, widgets::row(), |ui| {
            for (command, symbol, is_possible) in turns {
                let button = command.on(Button::symbol(symbol, command.label()));
                if ui.add_enabled(is_possible, button).clicked() {
                    clicked = Some(command);
                }
            }
        });
        let heading = self.slide_heading()?;
        let has_notes = bar.width() >= NARROW && !notes_of(slide).is_empty();
        let room = if has_notes { area.width() * 0.33 } else { area.width() };
        let at = area.left_center() + egui::vec2(4.0, 0.0);
        let line = TextLine::new(&heading, style.bold(15.0), style.palette.text, room);
        area.min.x = line.show(ui, at, Align2::LEFT_CENTER).right() + 16.0;
        if has_notes {
            // The whole of longer notes is under Notes.
            let mut notes: String = notes_of(slide).replace('\n', " ").chars().take(260).collect();
            if notes_of(slide).chars().nth(260).is_some() {
                notes.push('…');
            }
            let font = style.regular(14.0);
            paragraph(ui, "notes", area, &notes, font, style.palette.text, Align::Center);
        }
        clicked
    }
}
