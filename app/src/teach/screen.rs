//! How the cards of a lesson share the window.

use egui::{Rect, Ui};
use glassbox_core::lesson::{self, Shape};

use super::picture::{self, Contents};
use super::player::{Lane, Player, Quiz};
use super::style::{Style, cut_bottom, cut_right, cut_top};
use super::{cards, table};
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

/// The steps of `player`, with its sentence or its question. Gives the answer that was clicked.
pub(super) fn show(
    ui: &Ui,
    style: Style,
    area: Rect,
    player: &mut Player,
    with_notes: bool,
    clock: &Clock,
) -> Option<usize> {
    let wanted = Wanted {
        is_asking: player.quiz == Quiz::Asking,
        with_notes,
        sentence_height: SENTENCE_HEIGHT,
    };
    let shown = show_lane(ui, style, area, &mut player.lanes[0], wanted, clock);
    cards::narrate(ui, shown.style, shown.sentence, player).or(shown.clicked)
}

#[derive(Clone, Copy)]
pub(super) struct Wanted {
    /// About the step after the one in view.
    pub(super) is_asking: bool,
    pub(super) with_notes: bool,
    pub(super) sentence_height: f32,
}

pub(super) struct Shown {
    /// The card that is left for the caller, and the style that suits it.
    pub(super) sentence: Rect,
    pub(super) style: Style,
    pub(super) clicked: Option<usize>,
}

pub(super) fn show_lane(
    ui: &Ui,
    style: Style,
    mut main: Rect,
    lane: &mut Lane,
    Wanted { is_asking, with_notes, sentence_height }: Wanted,
    clock: &Clock,
) -> Shown {
    let method = lane.recording.method;
    let has_table = matches!(method.shape, Shape::Table(_))
        && lane
            .recording
            .board
            .graph()
            .is_some_and(|it| it.parts() <= lesson::MOST_CELLS_IN_DETAIL);
    let (is_short, side) = (main.height() < SHORT, main.width() * SIDE_SHARE);
    let is_narrow = main.width() < if is_short { LEAST_FOR_TWO } else { NARROW };
    let style = if is_short { style.scaled(0.8) } else { style };
    let mut sentence = cut_bottom(&mut main, style.size(sentence_height), GAP);
    let mut has_own_card = false;
    let (counters, code, aside) = if is_narrow {
        let code_height = if is_short || has_table { 36.0 } else { 72.0 };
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
        let split = splits.find(|&(_, under)| is_legible(lane, under));
        has_own_card = split.is_some();
        let aside = if let Some((short_code, under)) = split {
            code = short_code;
            Some(under)
        } else if has_table {
            let mut under = code;
            code = cut_top(&mut under, whole.min(code.height() * 0.45), GAP);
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
    let contents = Contents { board: !has_own_card, row: true, table: has_table && is_narrow };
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
    let question = lane
        .recording
        .steps
        .get(lane.index + 1)
        .and_then(|step| step.question.as_ref())
        .filter(|_| is_asking);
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
        if has_table {
            table::show(ui, style, style.card(ui, card), lane.moment(), false);
        } else {
            cards::cost_and_ties(ui, style, card, method);
        }
        None
    });
    Shown { sentence, style, clicked: clicked.or(on_board) }
}
