//! One game or study in the list.

use egui::{Align2, Rect, Ui, vec2};
use glassbox_core::Status;

use crate::club::analysis::record_title;
use crate::club::database::{DAYS_KEPT, Listing};
use crate::games::gomoku::{joined, opening_name, rule_name};
use crate::ui::theme::{Palette, bold, regular};
use crate::ui::widgets::{self, Button, TextLine};

pub(super) enum RowClick {
    Tick,
    Open,
}

pub(super) fn show(
    ui: &mut Ui,
    row: Rect,
    game: &Listing,
    is_selected: bool,
    today: i64,
) -> Option<RowClick> {
    let palette = Palette::of(ui.ctx());
    let (check, rest) = row.split_left_right_at_x(row.left() + 34.0);
    let (title, details) = (title(game), details(game, today));
    let tick =
        Button::symbol(if is_selected { "✓" } else { "" }, tr!("gomoku-select", name = &title));
    let tick = tick.chosen(is_selected).width(24.0).height(24.0);
    let is_ticked =
        widgets::within(ui, &game.id, check, widgets::row(), |ui| ui.add(tick)).clicked();
    let name = || joined([title.clone(), score(game).to_owned(), details.clone()]);
    let response = widgets::clickable(ui, rest, ui.scope_id().with(("game", &game.id)), name);
    let painter = ui.painter();
    if response.hovered() {
        painter.rect_filled(rest, 8.0, palette.tint);
    }
    let room = rest.width() - 64.0;
    for (text, font, colour, top) in
        [(&title, bold(14.5), palette.text, 4.0), (&details, regular(12.5), palette.muted, 24.0)]
    {
        TextLine::new(text, font, colour, room).paint(
            painter,
            rest.min + vec2(8.0, top),
            Align2::LEFT_TOP,
        );
    }
    let right = rest.right_center() - vec2(12.0, 0.0);
    painter.text(right, Align2::RIGHT_CENTER, score(game), bold(14.5), palette.text);
    widgets::focus_ring(ui, &response, 8.0, palette.accent);
    is_ticked.then_some(RowClick::Tick).or(response.clicked().then_some(RowClick::Open))
}

pub(super) fn title(game: &Listing) -> String {
    record_title(&game.black, &game.white, &game.title)
}

pub(super) fn score(game: &Listing) -> &'static str {
    match game.status {
        _ if game.is_study => "",
        Status::Black => "1–0",
        Status::White => "0–1",
        Status::Draw => "½–½",
        _ => "…",
    }
}

fn details(game: &Listing, today: i64) -> String {
    let has_players = !game.black.is_empty() || !game.white.is_empty();
    let days_left = |day: i64| tr!("archive-days-left", days = (day + DAYS_KEPT - today).max(0));
    joined([
        game.removed_on.map(days_left).unwrap_or_default(),
        game.date.clone(),
        match game.rule_header.as_str() {
            _ if game.is_rule_unknown => tr!("archive-no-rule"),
            "" => rule_name(game.board.rule),
            named => named.to_owned(),
        },
        match (game.is_study, game.is_repertoire) {
            (_, true) => tr!("archive-repertoire"),
            (true, _) => tr!("archive-study"),
            _ => tr!("move-count", moves = game.moves.len()),
        },
        opening_name(&game.board, &game.moves).unwrap_or_default(),
        game.event.clone(),
        if has_players { game.title.clone() } else { String::new() },
    ])
}
