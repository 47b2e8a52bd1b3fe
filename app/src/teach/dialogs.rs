//! The tab's dialogs, and those for choosing a lesson and for the teacher's notes.

use egui::{Align2, Rect, RichText, Ui, vec2};
use glassbox_core::lesson::{self, Lesson, Slide};
use glassbox_core::{Board, Level, graph};

use super::board_editor::BoardEditor;
use super::experiment::ExperimentDialog;
use super::worksheet_dialog::WorksheetDialog;
use super::{Origin, Teach, boards_dialog, slides};
use crate::games;
use crate::tab::PlayState;
use crate::text::transcript;
use crate::ui::services::{Request, Services};
use crate::ui::theme::{Palette, bold};
use crate::ui::widgets::{self, Button, DialogState};

pub(super) enum Dialog {
    Lessons,
    /// At this page of levels.
    Boards(usize),
    /// For a graph or a grid that has none.
    Start,
    Notes,
    Plan,
    #[cfg(feature = "window")]
    Assignment(super::assignment_dialog::AssignmentDialog),
    Experiment(Box<ExperimentDialog>),
    Worksheets(WorksheetDialog),
    Delete(Deletion),
}

#[derive(Clone)]
pub(super) enum Deletion {
    /// The chosen one.
    Plan,
    #[cfg(feature = "window")]
    Assignment,
    /// That of the pupil with this name.
    #[cfg(feature = "window")]
    Report(String),
    /// The edited board with this key.
    Board(String),
}

/// What a dialog ends with.
pub(super) enum Choice {
    Lesson(&'static Lesson),
    Board(Box<Level>, Origin),
    /// A board to open in the editor.
    Draw(graph::Board),
    Start(usize),
    /// The view with other settings.
    Run(Box<Slide>),
    File,
    AskToDelete(Deletion),
    Delete(Deletion),
    Close,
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
                    boards_dialog::boards(ui, self, page, play)
                })
            }
            Dialog::Start => {
                widgets::dialog(context, "start", &tr!("graph-make-start"), 480.0, |ui| {
                    boards_dialog::start(ui, self.view.level.board.graph()?)
                })
            }
            #[cfg(feature = "window")]
            Dialog::Assignment(dialog) => {
                widgets::dialog(context, "assignment", &tr!("homework"), 680.0, |ui| {
                    self.show_assignment_dialog(ui, dialog, services)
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
                    #[cfg(feature = "window")]
                    Deletion::Assignment => tr!("assignment-delete-all"),
                    #[cfg(feature = "window")]
                    Deletion::Report(name) => tr!("class-delete", name = name.as_str()),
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
            Choice::Lesson(lesson) => self.start_lesson(lesson),
            Choice::Draw(board) => {
                self.choose_board(Level::new(board), Origin::Edited);
                (self.board_editor, self.plans.slide) =
                    (Some(BoardEditor::new(self.view.level.board.clone())), None);
                self.compared.clear();
                self.view.setup.race = None;
            }
            Choice::Start(node) => {
                if let Board::Graph(board) = &mut self.view.level.board {
                    board.start = Some(node);
                    self.rerun();
                }
            }
            #[cfg(feature = "window")]
            Choice::Delete(Deletion::Assignment) => self.assignments.delete(&services.storage),
            #[cfg(feature = "window")]
            Choice::Delete(Deletion::Report(name)) => self.remove_report(&name, services),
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
        for (index, (topic, names)) in lesson::TOPICS.into_iter().enumerate() {
            let ui = &mut columns[index * count / lesson::TOPICS.len()];
            ui.spacing_mut().item_spacing.y = 0.0;
            heading(ui, crate::platform::i18n::get(&format!("topic-{topic}")));
            for (lesson, method) in names.iter().filter_map(|name| lesson::find(name, "")) {
                let shown = method.counterpart().map_or(lesson, |(textbook, _)| textbook);
                let rect = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), 32.0));
                let mut button = Button::row(format!(
                    "{}  {}",
                    lesson.number(),
                    transcript::lesson_title(shown)
                ))
                .height(32.0);
                if lesson.name == current.subject() {
                    ui.painter().rect_filled(rect, 10.0, palette.tint);
                    button = button.default_focus();
                }
                if ui.add(button).on_hover_text(transcript::lesson_text(shown, "about")).clicked() {
                    chosen = Some(Choice::Lesson(lesson));
                }
                let icon =
                    Align2::RIGHT_CENTER.align_size_within_rect(vec2(22.0, 22.0), rect.shrink(4.0));
                games::named(lesson.game)
                    .into_iter()
                    .for_each(|game| game.icon.paint(ui.painter(), icon, egui::Color32::WHITE));
            }
            ui.add_space(8.0);
        }
    });
    chosen
}

fn notes(ui: &mut Ui, lesson: &Lesson, slide: Option<&Slide>) {
    if let Some(slide) = slide.filter(|slide| !slides::notes_of(slide).is_empty()) {
        heading(ui, slides::title_of(slide));
        ui.label(RichText::new(slides::notes_of(slide)).size(21.0));
    }
    if slide.is_some_and(|slide| slide.setup.text.is_some()) {
        return;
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
