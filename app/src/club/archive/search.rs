//! The archive's games that reach the position on the analysis board, and how each move scored.

use egui::{Align2, Color32, Rect, Ui, vec2};
use glassbox_core::gomoku::study::MoveScore;
use glassbox_core::gomoku::{Gomoku, Move};

use super::row;
use crate::club::database::Occurrences;
use crate::club::store::{Reading, Store};
use crate::games::gomoku::move_name;
use crate::platform::paths::describe_io;
use crate::ui::services::Services;
use crate::ui::theme::{Palette, bold, regular, rgb};
use crate::ui::widgets::{self, Button, TextLine};

const MOVES_SHOWN: usize = 24;

pub(in crate::club) enum SearchChoice {
    Play(Move),
    /// The game with this id, after this many moves.
    Open(String, usize),
}

#[derive(Default)]
pub(in crate::club) struct PositionSearch {
    /// The position and the store's generation that were last asked about.
    searched: Option<(Gomoku, u64)>,
    searching: Reading<Occurrences>,
    found: Option<std::io::Result<Occurrences>>,
}

impl PositionSearch {
    pub(in crate::club) fn update(
        &mut self,
        position: &Gomoku,
        store: &Store,
        services: &mut Services,
    ) {
        let wanted = (position.clone(), store.generation);
        if self.searched.as_ref() != Some(&wanted) {
            self.found.take_if(|_| self.searched.as_ref().is_none_or(|old| old.0 != *position));
            self.searched = Some(wanted);
            let (position, filter) = (position.clone(), store.filter.clone());
            self.searching = store.read_in_parts(services, move |database, _| {
                database.find_position(&position, &filter)
            });
        }
        self.found = services.finished(&mut self.searching).or(self.found.take());
    }

    /// The moves that the games go on with.
    pub(in crate::club) fn next_moves(&self) -> impl Iterator<Item = Move> {
        self.found.iter().flatten().flat_map(|found| &found.scores).map(|score| score.played)
    }

    pub(in crate::club) fn show(&self, ui: &mut Ui) -> Option<SearchChoice> {
        if self.searching.is_some() && self.found.is_none() {
            ui.spinner();
        }
        let found =
            self.found.as_ref()?.as_ref().map_err(|error| ui.weak(describe_io(error))).ok()?;
        ui.weak(tr!("gomoku-games-here", games = found.count));
        ui.spacing_mut().item_spacing.y = 1.0;
        let mut choice = None;
        for score in found.scores.iter().take(MOVES_SHOWN) {
            if score_row(ui, score) {
                choice = Some(SearchChoice::Play(score.played));
            }
        }
        for (game, moves) in &found.games {
            let text = format!("{}  {}", row::score(game), row::title(game));
            if ui.add(Button::row(text).height(26.0)).clicked() {
                choice = Some(SearchChoice::Open(game.id.clone(), *moves));
            }
        }
        choice
    }
}

/// A move, its number of games, and a bar of Black's wins, the draws and White's wins.
fn score_row(ui: &mut Ui, score: &MoveScore) -> bool {
    let palette = Palette::of(ui.ctx());
    let (id, row) = ui.allocate_space(vec2(ui.available_width(), 26.0));
    let MoveScore { played, games, black, white, draws } = *score;
    let name = || {
        tr!(
            "gomoku-move-score",
            played = move_name(played),
            games = games,
            black = black,
            draws = draws,
            white = white
        )
    };
    let response = widgets::clickable(ui, row, id, name);
    let painter = ui.painter();
    if response.hovered() {
        painter.rect_filled(row, 6.0, palette.tint);
    }
    TextLine::new(&move_name(played), bold(14.0), palette.text, 44.0).paint(
        painter,
        row.left_center() + vec2(12.0, 0.0),
        Align2::LEFT_CENTER,
    );
    painter.text(
        row.left_center() + vec2(104.0, 0.0),
        Align2::RIGHT_CENTER,
        games,
        regular(13.0),
        palette.muted,
    );
    let bar = row.with_min_x(row.left() + 112.0).shrink(4.0);
    let decided = (black + draws + white).max(1) as f32;
    let dark = rgb(0x1c1c1c);
    let mut left = bar.left();
    for (count, fill, ink) in
        [(black, dark, Color32::WHITE), (draws, rgb(0xa9b0b5), dark), (white, Color32::WHITE, dark)]
    {
        let share = count as f32 / decided;
        let part = Rect::from_x_y_ranges(left..=left + bar.width() * share, bar.y_range());
        painter.rect_filled(part, 0.0, fill);
        if part.width() > 32.0 {
            painter.text(
                part.center(),
                Align2::CENTER_CENTER,
                format!("{:.0}%", share * 100.0),
                regular(11.5),
                ink,
            );
        }
        left = part.right();
    }
    painter.rect_stroke(bar, 0.0, (1.0, palette.muted), egui::StrokeKind::Outside);
    widgets::focus_ring(ui, &response, 6.0, palette.accent);
    response.on_hover_text(name()).clicked()
}
