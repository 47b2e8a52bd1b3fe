//! How the cards of a lesson share the window.

use egui::{Rect, Ui};
use glassbox_core::lesson::Shape;

use super::cards;
use super::picture::{self, Contents};
use super::player::{Lane, Player, Quiz};
use super::style::{Style, cut_bottom, cut_right, cut_top};
use crate::games;
use crate::text::transcript;
use crate::ui::board_view::Clock;

/// In less width than this, the cards are stacked.
pub(super) const NARROW: f32 = 700.0;
/// In less height than this, stacked cards would leave the picture no room.
const SHORT: f32 = 440.0;
/// In this width, smaller cards can still stand side by side.
const LEAST_FOR_TWO: f32 = 520.0;
pub(super) const GAP: f32 = 8.0;
/// The share of the width that the cards on the right take.
pub(super) const SIDE_SHARE: f32 = 0.335;
pub(super) const SENTENCE_HEIGHT: f32 = 98.0;
/// The heights of a card with six lines of code, and of one with a small board.
const LEAST_CODE: f32 = 124.0;
const BOARD_CARD: f32 = 180.0;

/// A search leaves its tree the whole card, if the board can be followed on a card of this size.
fn is_legible(lane: &Lane, card: Rect) -> bool {
    let board = &lane.recording.board;
    let lesson_painter = games::of(board).lesson_painter;
    lesson_painter
        .parts(card.shrink(7.0), board, &lane.view.pieces)
        .first()
        .is_some_and(|piece| piece.width() >= lesson_painter.legible_size())
}

/// Gives the answer that was clicked.
pub(super) fn show(
    ui: &Ui,
    style: Style,
    mut main: Rect,
    player: &mut Player,
    with_notes: bool,
    clock: &Clock,
) -> Option<usize> {
    let method = player.lanes[0].recording.method;
    let (is_short, side) = (main.height() < SHORT, main.width() * SIDE_SHARE);
    let is_narrow = main.width() < if is_short { LEAST_FOR_TWO } else { NARROW };
    let style = if is_short { style.scaled(0.8) } else { style };
    let mut sentence = cut_bottom(&mut main, style.size(SENTENCE_HEIGHT), GAP);
    let mut has_own_card = false;
    let (counters, code, aside) = if is_narrow {
        let code_height = if is_short { 36.0 } else { 72.0 };
        (cut_bottom(&mut main, 32.0, 6.0), cut_bottom(&mut main, code_height, 6.0), None)
    } else {
        let mut code = cut_right(&mut main, side, GAP);
        let whole = style.size(20.0 + 17.5 * cards::code_lines(method) as f32);
        let least = style.size(LEAST_CODE).min(whole);
        // Rather than halve the tree's room, the code shows only the lines around the current one.
        let heights = [whole, (code.height() - GAP - style.size(BOARD_CARD)).clamp(least, whole)];
        let mut splits =
            heights.into_iter().filter(|_| method.shape == Shape::Search).map(|height| {
                let mut under = code;
                (cut_top(&mut under, height, GAP), under)
            });
        let split = splits.find(|&(_, under)| is_legible(&player.lanes[0], under));
        has_own_card = split.is_some();
        let aside = if let Some((short_code, under)) = split {
            code = short_code;
            Some(under)
        } else {
            let notes = ["cost", "ties"].map(|part| transcript::method_text(method, part));
            // Longer notes would be too small to read here, and are left to their dialog.
            let are_short = notes.concat().len() < 300;
            (with_notes && are_short && code.height() > 360.0)
                .then(|| cut_bottom(&mut code, style.size(164.0), GAP))
        };
        (cut_right(&mut sentence, side, GAP), code, aside)
    };
    let (lane, is_asking) = (&mut player.lanes[0], player.quiz == Quiz::Asking);
    let contents = Contents { board: !has_own_card, row: true };
    let inner = style.card(ui, main);
    let clicked = picture::show(
        ui,
        if is_narrow && !is_short { style.scaled(0.85) } else { style },
        inner,
        lane,
        contents,
        is_asking,
        clock,
    );
    cards::code(ui, style, code, method, lane.step().line);
    cards::counters(ui, style, counters, method, lane.step().counts);
    let lane = &player.lanes[0];
    let question =
        player.question_at(player.position + 1).filter(|_| is_asking).map(|(_, question)| question);
    let on_board = aside.and_then(|card| {
        if has_own_card {
            return picture::show_board(
                ui,
                style,
                style.card(ui, card).expand(3.0),
                lane.moment(),
                question,
            );
        }
        cards::cost_and_ties(ui, style, card, method);
        None
    });
    cards::narrate(ui, style, sentence, player).or(clicked).or(on_board)
}
