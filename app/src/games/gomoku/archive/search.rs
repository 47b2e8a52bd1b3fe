//! The archive's games that reach the position on the analysis board, and how each move scored.

use egui::{Align2, Color32, Rect, Ui, vec2};
use glassbox_core::gomoku::explorer::{MoveScore, PositionQuery, score_moves};
use glassbox_core::gomoku::{Gomoku, Move};

use super::{Archive, list_screen};
use crate::games::gomoku::move_name;
use crate::ui::services::Services;
use crate::ui::theme::{Palette, bold, regular, rgb};
use crate::ui::widgets::{self, Button, TextLine};

const MOVES_SHOWN: usize = 12;
const GAMES_SHOWN: usize = 20;

pub(in crate::games::gomoku) enum SearchChoice {
    Play(Move),
    /// The game with this id, after this many moves.
    Open(String, usize),
}

#[derive(Default)]
pub(in crate::games::gomoku) struct PositionSearch {
    /// The position and the archive's generation that the results are for.
    searched: Option<(Gomoku, u64)>,
    scores: Vec<MoveScore>,
    /// Each game's index, and its moves before the position. Newest first.
    games: Vec<(usize, usize)>,
}

impl PositionSearch {
    pub(in crate::games::gomoku) fn show(
        &mut self,
        ui: &mut Ui,
        position: &Gomoku,
        archive: &mut Archive,
        services: &mut Services,
    ) -> Option<SearchChoice> {
        if archive.entries(services).is_none() {
            ui.spinner();
        }
        let entries = archive.entries.as_ref()?;
        let wanted = Some((position.clone(), archive.generation));
        if self.searched != wanted {
            self.searched = wanted;
            let query = PositionQuery::new(position);
            let found = entries.iter().enumerate().rev().filter_map(|(index, entry)| {
                let is_comparable = entry.board.rule == position.rule();
                Some((index, is_comparable.then(|| query.find_in(&entry.board, &entry.moves))??))
            });
            let found: Vec<_> = found.collect();
            self.scores = score_moves(
                found.iter().filter_map(|(index, at)| Some((at.next?, entries[*index].status))),
            );
            self.games = found.into_iter().map(|(index, at)| (index, at.moves)).collect();
        }
        ui.weak(tr!("gomoku-games-here", games = self.games.len()));
        ui.spacing_mut().item_spacing.y = 1.0;
        let mut choice = None;
        for score in self.scores.iter().take(MOVES_SHOWN) {
            if score_row(ui, score) {
                choice = Some(SearchChoice::Play(score.played));
            }
        }
        for &(index, moves) in self.games.iter().take(GAMES_SHOWN) {
            let entry = &entries[index];
            let text = format!("{}  {}", list_screen::score(entry), list_screen::title(entry));
            if ui.add(Button::row(text).height(26.0)).clicked() {
                choice = Some(SearchChoice::Open(entry.listing.id.clone(), moves));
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
