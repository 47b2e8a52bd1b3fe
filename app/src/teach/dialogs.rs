//! Choosing a lesson or a board, and the teacher's notes.

use egui::{Align2, Context, Rect, RichText, Ui, vec2};
use glassbox_core::Level;
use glassbox_core::lesson::{self, Lesson};

use super::Origin;
use crate::game_ui::GameEntry;
use crate::games::{self, GAMES};
use crate::platform::transcript;
use crate::tab::{PlayState, level_title};
use crate::ui::theme::{Palette, bold, regular};
use crate::ui::widgets::{self, Button, DialogState, TextLine};

const LEVELS_A_PAGE: usize = 15;

pub(super) enum Dialog {
    Lessons,
    /// At this page of levels.
    Boards(usize),
    Notes,
}

pub(super) enum Choice {
    Lesson(&'static Lesson),
    /// `None` is the lesson's own.
    Board(Option<Box<(Level, Origin)>>),
    File,
}

pub(super) fn number_of(lesson: &Lesson) -> usize {
    lesson::all().take_while(|other| other.name != lesson.name).count() + 1
}

impl Dialog {
    /// `opened` holds the levels of the last file or pack that was chosen.
    pub(super) fn show(
        &mut self,
        context: &Context,
        lesson: &Lesson,
        play: PlayState<'_>,
        opened: &[Level],
    ) -> DialogState<Choice> {
        match self {
            Self::Lessons => {
                widgets::dialog(context, "lessons", &tr!("teach-lessons"), 680.0, |ui| {
                    lessons(ui, lesson)
                })
            }
            Self::Boards(page) => {
                widgets::dialog(context, "boards", &tr!("teach-board"), 640.0, |ui| {
                    boards(ui, lesson, page, play, opened)
                })
            }
            Self::Notes => {
                widgets::dialog(context, "notes", &transcript::lesson_title(lesson), 640.0, |ui| {
                    notes(ui, lesson);
                    None
                })
            }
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

fn boards(
    ui: &mut Ui,
    lesson: &Lesson,
    page: &mut usize,
    play: PlayState<'_>,
    opened: &[Level],
) -> Option<Choice> {
    let mut chosen = None;
    let fits = |level: &Level| level.board.game() == lesson.game;
    let played = play.session.map(|session| session.saved()).filter(fits);
    ui.horizontal_wrapped(|ui| {
        if ui.add(Button::new(tr!("teach-board-own")).default_focus()).clicked() {
            chosen = Some(Choice::Board(None));
        }
        if ui.add_enabled(played.is_some(), Button::new(tr!("teach-board-played"))).clicked() {
            chosen = Some(Choice::Board(played.map(|level| Box::new((level, Origin::Played)))));
        }
        if ui.add(Button::new(tr!("open-file"))).clicked() {
            chosen = Some(Choice::File);
        }
    });
    let packs = [opened].into_iter().chain(play.packs.iter().map(|entry| &entry.pack.levels[..]));
    let levels: Vec<(usize, &Level)> = packs
        .flat_map(|levels| levels.iter().enumerate())
        .filter(|(_, level)| fits(level))
        .collect();
    let pages = levels.len().div_ceil(LEVELS_A_PAGE).max(1);
    *page = (*page).min(pages - 1);
    let across = if ui.available_width() > 480.0 { 5.0 } else { 3.0 };
    let size = vec2(((ui.available_width() + 8.0) / across - 8.0).floor(), 118.0);
    ui.horizontal_wrapped(|ui| {
        for &(index, level) in levels.iter().skip(*page * LEVELS_A_PAGE).take(LEVELS_A_PAGE) {
            let title = level_title(level, index);
            if level_card(ui, size, level, &title) {
                chosen = Some(Choice::Board(Some(Box::new((level.clone(), Origin::Named(title))))));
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

fn level_card(ui: &mut Ui, size: egui::Vec2, level: &Level, title: &str) -> bool {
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
    response.clicked()
}

fn notes(ui: &mut Ui, lesson: &Lesson) {
    let accent = Palette::of(ui.ctx()).accent;
    let heading = |ui: &mut Ui, text: String| {
        _ = ui.label(RichText::new(text).font(bold(16.0)).color(accent))
    };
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
