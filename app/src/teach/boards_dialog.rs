//! Choosing the board that a lesson runs on, and where a graph starts.

use egui::{Align2, Ui, vec2};
use glassbox_core::Level;
use glassbox_core::graph::{self, Grid};

use super::dialogs::{Choice, Deletion};
use super::{Origin, Teach, graph_picture, own_board};
use crate::game_ui::{GameEntry, embedded_pack};
use crate::games;
use crate::tab::{PlayState, level_title};
use crate::ui::theme::{Palette, regular};
use crate::ui::widgets::{self, Button, TextLine};

const LEVELS_A_PAGE: usize = 15;
static GRAPHS: std::sync::LazyLock<glassbox_core::Pack> =
    std::sync::LazyLock::new(|| embedded_pack(include_str!("../../../assets/graphs.glassbox")));

/// Asks for the start of a graph or a grid that came without one.
pub(super) fn start(ui: &mut Ui, board: &graph::Board) -> Option<Choice> {
    if board.graph().is_none() {
        ui.label(tr!("grid-ask-start"));
        return widgets::confirm_button(ui, tr!("teach-edit"))
            .map(|()| Choice::Draw(board.clone()));
    }
    ui.label(tr!("graph-ask-start"));
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        for node in 0..board.parts() {
            let button = Button::new(board.name(node));
            if ui.add(if node == 0 { button.default_focus() } else { button }).clicked() {
                chosen = Some(Choice::Start(node));
            }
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

pub(super) fn boards(
    ui: &mut Ui,
    teach: &Teach,
    page: &mut usize,
    play: PlayState<'_>,
) -> Option<Choice> {
    let (mut chosen, lesson) = (None, teach.view.lesson);
    let fits = |level: &Level| level.board.game() == lesson.game;
    let played = play.saved().filter(fits);
    ui.horizontal_wrapped(|ui| {
        if ui.add(Button::new(tr!("teach-board-own")).default_focus()).clicked() {
            chosen = Some(Choice::Board(Box::new(own_board(lesson)), Origin::Lesson));
        }
        if lesson.game == graph::NAME {
            for (label, board) in
                [(tr!("graph-new"), graph::Board::default()), (tr!("grid-new"), Grid::open(14, 9))]
            {
                if ui.add(Button::new(label)).clicked() {
                    chosen = Some(Choice::Draw(board));
                }
            }
        } else if ui.add_enabled(played.is_some(), Button::new(tr!("teach-board-played"))).clicked()
        {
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
    for levels in [&teach.opened, &GRAPHS.levels]
        .into_iter()
        .chain(play.packs.iter().map(|it| &it.pack.levels))
    {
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
    graph_picture::thumbnail(
        painter,
        rect.shrink(8.0).with_max_y(rect.bottom() - 26.0),
        &level.board,
    );
    TextLine::new(title, regular(12.5), palette.text, size.x - 8.0).paint(
        painter,
        rect.center_bottom() - vec2(0.0, 13.0),
        Align2::CENTER_CENTER,
    );
    widgets::focus_ring(ui, &response, 10.0, palette.accent);
    response
}
