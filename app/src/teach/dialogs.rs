//! The tab's dialogs, and those for choosing a lesson or a board and for the teacher's notes.

use egui::{Align2, Rect, RichText, Ui, vec2};
use glassbox_core::Level;
use glassbox_core::lesson::{self, Lesson, Slide};

use super::experiment::ExperimentDialog;
use super::worksheet_dialog::WorksheetDialog;
use super::{Origin, Teach, own_board, slides};
use crate::game_ui::GameEntry;
use crate::games::{self, GAMES};
use crate::tab::{PlayState, level_title};
use crate::text::transcript;
use crate::ui::services::{Request, Services};
use crate::ui::theme::{Palette, bold, regular};
use crate::ui::widgets::{self, Button, DialogState, TextLine};

const LEVELS_A_PAGE: usize = 15;

pub(super) enum Dialog {
    Lessons,
    /// At this page of levels.
    Boards(usize),
    Notes,
    Plan,
    Experiment(Box<ExperimentDialog>),
    Worksheets(WorksheetDialog),
    Delete(Deletion),
}

#[derive(Clone)]
pub(super) enum Deletion {
    /// The chosen one.
    Plan,
    /// The edited board with this key.
    Board(String),
}

/// What a dialog ends with.
pub(super) enum Choice {
    Lesson(&'static Lesson),
    Board(Box<Level>, Origin),
    /// The view with other settings.
    Run(Box<Slide>),
    File,
    AskToDelete(Deletion),
    Delete(Deletion),
    Close,
}

pub(super) fn number_of(lesson: &Lesson) -> usize {
    lesson::all().take_while(|other| other.name != lesson.name).count() + 1
}

pub(super) fn heading(ui: &mut Ui, text: String) {
    ui.label(RichText::new(text).font(bold(16.0)).color(Palette::of(ui.ctx()).accent));
}

impl Teach {
    pub(super) fn show_dialog(&mut self, play: PlayState<'_>, services: &mut Services) {
        let Some(mut dialog) = self.dialog.take() else { return };
        let (context, lesson) = (&services.context.clone(), self.view.lesson);
        let state = match &mut dialog {
            Dialog::Lessons => {
                widgets::dialog(context, "lessons", &tr!("teach-lessons"), 680.0, |ui| {
                    lessons(ui, lesson)
                })
            }
            Dialog::Boards(page) => {
                widgets::dialog(context, "boards", &tr!("teach-board"), 640.0, |ui| {
                    boards(ui, self, page, play)
                })
            }
            Dialog::Notes => {
                widgets::dialog(context, "notes", &transcript::lesson_title(lesson), 640.0, |ui| {
                    notes(ui, lesson, self.plans.given());
                    None
                })
            }
            Dialog::Plan => widgets::dialog(context, "plan", &tr!("plan-dialog"), 720.0, |ui| {
                self.show_plan_dialog(ui, services)
            }),
            Dialog::Experiment(dialog) => {
                widgets::dialog(context, "experiment", &tr!("experiment"), 640.0, |ui| {
                    dialog.show(ui, services)
                })
            }
            Dialog::Worksheets(dialog) => {
                widgets::dialog(context, "worksheets", &tr!("worksheet-dialog"), 480.0, |ui| {
                    dialog.show(ui, &self.view, services)
                })
            }
            Dialog::Delete(deletion) => {
                let title = match deletion {
                    Deletion::Plan => tr!("plan-delete"),
                    Deletion::Board(_) => tr!("teach-delete-board"),
                };
                let answers = [
                    (Choice::Close, tr!("cancel")),
                    (Choice::Delete(deletion.clone()), tr!("teach-delete")),
                ];
                widgets::ask(context, &title, &tr!("teach-delete-text"), answers)
            }
        };
        match state {
            DialogState::Open => return self.dialog = Some(dialog),
            DialogState::Done(choice) => self.take_choice(choice, services),
            DialogState::Closed => {}
        }
        self.has_moved = true;
        context.request_repaint();
    }

    fn take_choice(&mut self, choice: Choice, services: &mut Services) {
        match choice {
            Choice::Lesson(lesson) => self.choose_lesson(lesson),
            Choice::Board(level, origin) => {
                self.board_editor = None;
                self.choose_board(*level, origin);
            }
            Choice::Run(view) => {
                if view.level.board != self.view.level.board {
                    self.origin = Origin::Named(tr!("experiment-on-overestimate"));
                }
                self.view = *view;
                self.board_editor = None;
                self.rerun();
            }
            Choice::File => services.requests.push(Request::Open),
            Choice::AskToDelete(deletion) => self.dialog = Some(Dialog::Delete(deletion)),
            Choice::Delete(Deletion::Plan) => {
                self.plans.delete(&services.storage);
                self.dialog = Some(Dialog::Plan);
            }
            Choice::Delete(Deletion::Board(key)) => {
                self.edited.delete(&key, &services.storage);
                self.dialog = Some(Dialog::Boards(0));
            }
            Choice::Close => {}
        }
    }
}

fn lessons(ui: &mut Ui, current: &Lesson) -> Option<Choice> {
    let (mut chosen, palette) = (None, Palette::of(ui.ctx()));
    let count = if ui.available_width() > 560.0 { 2 } else { 1 };
    ui.columns(count, |columns| {
        for (index, game) in GAMES.iter().enumerate() {
            let ui = &mut columns[index * count / GAMES.len()];
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.horizontal(|ui| {
                let icon = ui.allocate_space(vec2(30.0, 30.0)).1;
                game.icon.paint(ui.painter(), icon, egui::Color32::WHITE);
                ui.label(RichText::new(game.title()).font(bold(16.0)));
            });
            ui.add_space(4.0);
            for lesson in lesson::all().filter(|lesson| lesson.game == game.name) {
                let (mut button, is_current) = (
                    Button::row(format!(
                        "{}  {}",
                        number_of(lesson),
                        transcript::lesson_title(lesson)
                    )),
                    lesson.name == current.name,
                );
                if is_current {
                    ui.painter().rect_filled(
                        Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), 34.0)),
                        10.0,
                        palette.tint,
                    );
                    button = button.default_focus();
                }
                if ui.add(button).on_hover_text(transcript::lesson_text(lesson, "about")).clicked()
                {
                    chosen = Some(Choice::Lesson(lesson));
                }
            }
            ui.add_space(14.0);
        }
    });
    chosen
}

/// A board to choose.
enum Card<'a> {
    /// With its key, and its number among those of its game.
    Edited(&'a str, usize),
    /// With its index in its pack.
    Level(usize),
}

fn boards(ui: &mut Ui, teach: &Teach, page: &mut usize, play: PlayState<'_>) -> Option<Choice> {
    let (mut chosen, lesson) = (None, teach.view.lesson);
    let fits = |level: &Level| level.board.game() == lesson.game;
    let played = play.saved().filter(fits);
    ui.horizontal_wrapped(|ui| {
        if ui.add(Button::new(tr!("teach-board-own")).default_focus()).clicked() {
            chosen = Some(Choice::Board(Box::new(own_board(lesson)), Origin::Lesson));
        }
        if ui.add_enabled(played.is_some(), Button::new(tr!("teach-board-played"))).clicked() {
            chosen = played.map(|level| Choice::Board(Box::new(level), Origin::Played));
        }
        if ui.add(Button::new(tr!("open-file"))).clicked() {
            chosen = Some(Choice::File);
        }
    });
    let edited: Vec<_> = teach.edited.boards.iter().filter(|(_, level)| fits(level)).collect();
    let mut cards: Vec<(Card<'_>, &Level)> = Vec::new();
    for (index, (key, level)) in edited.iter().enumerate() {
        cards.push((Card::Edited(key, edited.len() - index), level));
    }
    for levels in [&teach.opened].into_iter().chain(play.packs.iter().map(|it| &it.pack.levels)) {
        let suitable = levels.iter().enumerate().filter(|(_, level)| fits(level));
        cards.extend(suitable.map(|(index, level)| (Card::Level(index), level)));
    }
    let pages = cards.len().div_ceil(LEVELS_A_PAGE).max(1);
    *page = (*page).min(pages - 1);
    let across = if ui.available_width() > 480.0 { 5.0 } else { 3.0 };
    let size = vec2(((ui.available_width() + 8.0) / across - 8.0).floor(), 118.0);
    ui.horizontal_wrapped(|ui| {
        for (card, level) in cards.iter().skip(*page * LEVELS_A_PAGE).take(LEVELS_A_PAGE) {
            let title = match *card {
                Card::Edited(_, number) => tr!("teach-edited-board", number = number),
                Card::Level(index) => level_title(level, index),
            };
            let response = level_card(ui, size, level, &title);
            if let Card::Edited(key, _) = *card {
                let corner =
                    Align2::RIGHT_TOP.align_size_within_rect(vec2(24.0, 24.0), response.rect);
                let name = tr!("teach-delete-named", name = title.as_str());
                let button = Button::symbol("×", name).width(24.0).height(24.0);
                if widgets::within(ui, key, corner, widgets::row(), |ui| ui.add(button)).clicked() {
                    chosen = Some(Choice::AskToDelete(Deletion::Board(key.to_owned())));
                }
            }
            if response.clicked() {
                chosen = Some(Choice::Board(Box::new(Level::clone(level)), Origin::Named(title)));
            }
        }
    });
    ui.horizontal(|ui| {
        *page -= usize::from(
            ui.add_enabled(*page > 0, Button::symbol("←", tr!("teach-earlier-levels"))).clicked(),
        );
        ui.label(format!("{} / {pages}", *page + 1));
        *page += usize::from(
            ui.add_enabled(*page + 1 < pages, Button::symbol("→", tr!("teach-later-levels")))
                .clicked(),
        );
        ui.weak(games::named(lesson.game).map(GameEntry::title).unwrap_or_default());
    });
    chosen
}

fn level_card(ui: &mut Ui, size: egui::Vec2, level: &Level, title: &str) -> egui::Response {
    let (palette, (id, rect)) = (Palette::of(ui.ctx()), ui.allocate_space(size));
    let response = widgets::clickable(ui, rect, id.with("level"), || title.to_owned());
    let painter = ui.painter();
    painter.rect_filled(rect, 10.0, if response.hovered() { palette.tint } else { palette.page });
    games::thumbnail(painter, rect.shrink(8.0).with_max_y(rect.bottom() - 26.0), &level.board);
    TextLine::new(title, regular(12.5), palette.text, size.x - 8.0).paint(
        painter,
        rect.center_bottom() - vec2(0.0, 13.0),
        Align2::CENTER_CENTER,
    );
    widgets::focus_ring(ui, &response, 10.0, palette.accent);
    response
}

fn notes(ui: &mut Ui, lesson: &Lesson, slide: Option<&Slide>) {
    if let Some(slide) = slide.filter(|slide| !slides::notes_of(slide).is_empty()) {
        heading(ui, slides::title_of(slide));
        ui.label(RichText::new(slides::notes_of(slide)).size(21.0));
    }
    heading(ui, tr!("teach-questions"));
    for (question, number) in transcript::lesson_text(lesson, "questions").lines().zip(1..) {
        ui.label(RichText::new(format!("{number}. {question}")).size(21.0));
    }
    for method in lesson.methods {
        ui.add_space(6.0);
        heading(ui, transcript::method_title(method));
        ui.label(tr!("teach-note-cost", text = transcript::method_text(method, "cost")));
        ui.label(tr!("teach-note-ties", text = transcript::method_text(method, "ties")));
    }
}
