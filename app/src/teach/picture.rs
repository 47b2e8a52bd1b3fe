//! The board with its marks, and the card that holds it with the data structure.

use std::collections::{BTreeMap, BTreeSet};

use egui::{Align2, Color32, Painter, Rect, Stroke, StrokeKind, Ui, vec2};
use glassbox_core::Side;
use glassbox_core::lesson::{Border, Input, Piece, Question, Shape, Target, Tone};

use super::chip;
use super::diagram::Moment;
use super::graph_picture::{Emphasis, Placing};
use super::player::Lane;
use super::style::{self, Style, cut_bottom, cut_right, cut_top, pill, shrunk};
use super::table;
use crate::game_ui::LessonPainter;
use crate::games;
use crate::platform::i18n;
use crate::text::transcript;
use crate::ui::board_view::{Clock, Grid};
use crate::ui::theme::bold;
use crate::ui::widgets::{self, TextLine};

/// Where parts would be smaller than this, the board is enlarged around the one being worked on.
const SMALLEST_PART: f32 = 9.0;
const ENLARGED_PART: f32 = 26.0;
/// Around smaller parts, the numbers on their sides would run together.
const SMALLEST_WITH_BORDERS: f32 = 30.0;

/// A ring around a part, with a rim of white that shows on any board.
pub(super) fn ring(painter: &Painter, rect: Rect, is_round: bool, tone: Tone) {
    let (size, colour) = (rect.width(), style::solid(tone));
    let share = if tone == Tone::Now || is_round { 0.08 } else { 0.055 };
    let width = (size * share).clamp(if is_round { 2.8 } else { 1.8 }, 7.0);
    let (rect, radius) =
        if is_round { (rect.expand(size * 0.08), size) } else { (rect, size * 0.13) };
    let colour = if tone == Tone::Waiting { crate::ui::theme::HINT } else { colour };
    painter.rect_stroke(
        rect,
        radius,
        Stroke::new(width * 1.45, Color32::WHITE),
        StrokeKind::Inside,
    );
    painter.rect_stroke(rect, radius, Stroke::new(width, colour), StrokeKind::Inside);
}

fn mark_label(
    painter: &Painter,
    rect: Rect,
    lesson_painter: &dyn LessonPainter,
    piece: Option<&Piece>,
    tone: Tone,
    text: &str,
) {
    let (size, is_round) = (rect.width(), lesson_painter.is_round());
    let text = if tone == Tone::Bad && text.is_empty() { "✗" } else { text };
    let colours = style::on_solid(tone);
    let ink = piece
        .filter(|&&piece| piece != Piece::EMPTY)
        .and_then(|piece| lesson_painter.ink_on(painter, piece));
    match (text.is_empty() || size < 6.0 + 8.0 * text.chars().count() as f32, is_round) {
        (true, _) => {}
        _ if let Some(ink) = ink => style::centred(painter, rect, text, bold(size * 0.5), ink),
        (false, true) => {
            pill(painter, rect.center(), Align2::CENTER_CENTER, text, size * 0.46, colours)
        }
        (false, false) => pill(
            painter,
            rect.min + vec2(1.0, 1.0),
            Align2::LEFT_TOP,
            text,
            // A longer word must leave the middle of the side free, for a number there.
            (size * if text.chars().count() > 2 { 0.14 } else { 0.24 }).clamp(10.0, 24.0),
            colours,
        ),
    }
}

/// The number on one side of a part: just inside it for a way in, and else astride the border.
fn border_label(painter: &Painter, part: Rect, side: Side, border: &Border) -> Rect {
    let size = (part.width() * 0.17).clamp(10.0, 24.0).round();
    let sign = match border.tone {
        _ if border.is_entry => glassbox_core::lesson::arrow(side.opposite()),
        Tone::Bad => "✗",
        _ => "",
    };
    // What is still open is dark on white, and what is settled is white on a colour.
    let (ink, fill, edge) = match border.tone {
        Tone::Waiting => (Color32::BLACK, Color32::WHITE, crate::ui::theme::HINT),
        Tone::Plain => (style::solid(Tone::Plain), Color32::WHITE, Color32::TRANSPARENT),
        tone => (Color32::WHITE, style::solid(tone), Color32::WHITE),
    };
    let galley = painter.layout_no_wrap(format!("{sign}{}", border.text), bold(size), ink);
    let extent = vec2(galley.size().x + size * 0.5, size * 1.35).max(vec2(size * 1.35, 0.0));
    let inset = if border.is_entry { extent / 2.0 + vec2(2.0, 2.0) } else { vec2(0.0, 0.0) };
    let centre = part.center() + Grid::towards(side) * (part.size() / 2.0 - inset);
    let rect = Rect::from_center_size(centre, extent);
    let width = if border.tone == Tone::Waiting { size * 0.14 } else { 1.0 };
    painter.rect(rect, size * 0.4, fill, Stroke::new(width, edge), StrokeKind::Middle);
    painter.galley(rect.center() - galley.size() / 2.0, galley, ink);
    rect
}

/// A place in the picture that answers the question when it is clicked.
fn answer_target(ui: &Ui, style: Style, rect: Rect, question: &Question, choice: usize) -> bool {
    let name = transcript::value(&question.choices[choice].label);
    let response = widgets::clickable(ui, rect, ui.scope_id().with(("answer", choice)), || {
        tr!("teach-pick", choice = name.clone())
    });
    let width = if response.hovered() { 5.0 } else { 3.0 };
    ui.painter().rect_stroke(
        rect,
        rect.height() * 0.2,
        Stroke::new(width, style.ink(Tone::Now)),
        StrokeKind::Middle,
    );
    pill(
        ui.painter(),
        rect.right_top(),
        Align2::CENTER_CENTER,
        "?",
        style.size(13.0),
        style::on_solid(Tone::Now),
    );
    widgets::focus_ring(ui, &response, rect.height() * 0.2, style.palette.text);
    response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
}

/// In practice any node or edge can be pointed at, so none is singled out until the pointer is on it.
fn open_target(ui: &Ui, style: Style, rect: Rect, question: &Question, choice: usize) -> bool {
    let name = transcript::value(&question.choices[choice].label);
    let response = widgets::clickable(ui, rect, ui.scope_id().with(("answer", &name)), || {
        tr!("teach-pick", choice = name.clone())
    });
    if response.hovered() {
        ui.painter().rect_stroke(
            rect,
            rect.height() * 0.3,
            (3.0, style.ink(Tone::Now)),
            StrokeKind::Outside,
        );
    }
    widgets::focus_ring(ui, &response, rect.height() * 0.3, style.palette.text);
    response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
}

fn show_graph(
    ui: &Ui,
    style: Style,
    placing: &Placing,
    Moment { recording, index, view }: Moment<'_>,
    question: Option<&Question>,
) -> Option<usize> {
    let (step, board) = (&recording.steps[index], recording.board.graph()?);
    let emphasis = match question.and_then(|question| question.about) {
        // The next step is about an edge, and is worked on from the same node.
        Some(about) => Emphasis {
            spots: &recording.steps[index + 1].spots,
            between: recording.steps[index + 1].focus.map(|from| (from, about)),
        },
        None => Emphasis {
            spots: &step.spots,
            between: step.focus.zip(step.mentioned).filter(|_| question.is_none()),
        },
    };
    placing.paint(ui.painter(), style, board, view, emphasis);
    if let Some(rect) = question.and_then(|it| placing.rect_of(Target::Part(it.about?))) {
        pill(
            ui.painter(),
            rect.right_bottom(),
            Align2::CENTER_CENTER,
            "?",
            style.size(15.0),
            style::on_solid(Tone::Now),
        );
    }
    answer_targets(ui, style, question?, |target| placing.rect_of(target))
}

/// Gives the answer that was clicked.
pub(super) fn show_board(
    ui: &Ui,
    style: Style,
    area: Rect,
    Moment { recording, index, view }: Moment<'_>,
    question: Option<&Question>,
) -> Option<usize> {
    if area.size().min_elem() < SMALLEST_PART {
        return None;
    }
    let (board, step) = (&recording.board, &recording.steps[index]);
    let lesson_painter = games::of(board).lesson_painter;
    let (mut frame, mut parts) = (area, lesson_painter.parts(area, board, &view.pieces));
    let followed = recording.steps[..=index]
        .iter()
        .rev()
        .find_map(|step| step.spots.first())
        .map(|spot| spot.0);
    let followed = followed.or_else(|| view.marks.keys().next().copied());
    if let Some(part) = followed
        .and_then(|part| parts.get(part))
        .filter(|part| part.is_positive() && part.width() < SMALLEST_PART)
    {
        let zoom = ENLARGED_PART / part.width();
        // It turns by half pages, so that the board does not shake at every step.
        let page = area.size() / 2.0;
        let offset = ((part.center() - area.center()) * zoom / page).round() * page;
        let reach = area.size() * (zoom - 1.0).max(0.0) / 2.0;
        frame =
            Rect::from_center_size(area.center() - offset.clamp(-reach, reach), area.size() * zoom);
        parts = lesson_painter.parts(frame, board, &view.pieces);
    }
    let painter = ui.painter().with_clip_rect(area.expand(4.0));
    lesson_painter.paint(&painter, frame, board, &view.pieces);
    style::label(ui, "board", area, || tr!("board"));
    let place = |part: usize| {
        parts.get(part).copied().filter(|rect| rect.is_positive() && area.intersects(*rect))
    };
    let lasting = view.marks.iter().map(|(part, (tone, text))| (*part, *tone, text.as_str()));
    // The tile that was last worked on would draw the eye from the one that is asked about.
    let about = question.and_then(|question| question.about);
    let passing = step
        .spots
        .iter()
        .filter(|spot| about.is_none() || spot.1 != Tone::Now)
        .map(|(part, tone, text)| (*part, *tone, text.as_str()));
    let asked = about.map(|part| (part, Tone::Now, "?"));
    let marks = lasting.chain(passing).chain(asked);
    let marks: Vec<_> = marks.filter_map(|mark| Some((place(mark.0)?, mark))).collect();
    // Every ring comes first, so that none hides a label.
    for &(rect, (_, tone, _)) in &marks {
        if !matches!(tone, Tone::Plain | Tone::Done) {
            ring(&painter, rect, lesson_painter.is_round(), tone);
        }
    }
    for (rect, (part, tone, text)) in marks {
        mark_label(&painter, rect, lesson_painter, view.pieces.get(part), tone, text);
    }
    let mut labels = BTreeMap::new();
    for (&(part, side), border) in &view.borders {
        if let Some(rect) = place(part).filter(|rect| rect.width() >= SMALLEST_WITH_BORDERS) {
            labels.insert((part, side), border_label(&painter, rect, side, border));
        }
    }
    answer_targets(ui, style, question?, |target| match target {
        Target::Part(part) => place(part),
        Target::Border(part, side) => Some(labels.get(&(part, side))?.expand(3.0)),
        Target::Node(_) | Target::Edge(_) => None,
    })
}

fn answer_targets(
    ui: &Ui,
    style: Style,
    question: &Question,
    place: impl Fn(Target) -> Option<Rect>,
) -> Option<usize> {
    let placed = question
        .choices
        .iter()
        .enumerate()
        .filter_map(|(index, choice)| Some((choice.target?, index, place(choice.target?)?)));
    let mut placed: Vec<_> = placed.collect();
    // The right answer of an open question comes first, which the order of Tab must not tell.
    placed.sort_by_key(|&(target, ..)| target);
    let show = if question.input == Input::List { answer_target } else { open_target };
    placed
        .into_iter()
        .filter(|&(_, index, rect)| show(ui, style, rect, question, index))
        .map(|(_, index, _)| index)
        .min()
}

/// What goes on a lane's card beside its tree.
#[derive(Clone, Copy)]
pub(super) struct Contents {
    pub(super) board: bool,
    pub(super) row: bool,
    /// Under the picture, where it has no card of its own.
    pub(super) table: bool,
}

/// Gives the answer that was clicked.
pub(super) fn show(
    ui: &Ui,
    style: Style,
    mut area: Rect,
    lane: &mut Lane,
    contents: Contents,
    is_asking: bool,
    clock: &Clock,
) -> Option<usize> {
    let Lane { recording, view, index, diagram, grid } = lane;
    let (method, moment) = (recording.method, Moment { recording, index: *index, view });
    let question = recording
        .steps
        .get(*index + 1)
        .and_then(|step| step.question.as_ref())
        .filter(|_| is_asking);
    let is_roomy = area.height() > 300.0;
    if let (Shape::Table(columns), true) = (method.shape, contents.table) {
        let height = (style.size(20.0) * columns.len() as f32).min(area.height() * 0.45);
        table::show(ui, style, cut_bottom(&mut area, height, 4.0), moment, true);
    } else if contents.row {
        let row = question
            .and_then(|question| question.row.as_ref())
            .or(view.row.as_ref())
            .filter(|_| method.row.is_some())
            // The order of the queue would give the answer away.
            .filter(|_| question.is_none_or(|question| question.input != Input::Name));
        let height = match method.shape {
            Shape::None if !view.borders.is_empty() || !view.marks.is_empty() => 50.0,
            Shape::Table(_) => 46.0,
            Shape::None if is_roomy => 70.0,
            Shape::None => 54.0,
            _ if is_roomy => 46.0,
            _ => 34.0,
        };
        // The room is kept while there is no row, so that the board does not jump.
        let strip = method.row.map(|_| cut_bottom(&mut area, style.size(height), style.size(8.0)));
        let mut heading = cut_bottom(&mut area, style.size(18.0), style.size(6.0));
        if let (Some(name), Some(row), Some(strip)) = (method.row, row, strip) {
            chip::show_row(ui, style, strip, &recording.board, row);
            let name = if question.is_some_and(Question::lists_choices) { "choices" } else { name };
            let (title, font) = (i18n::get(&format!("row-{name}")), style.bold(14.0));
            heading.min.x = TextLine::new(&title, font, style.palette.muted, heading.width())
                .show(ui, heading.left_center(), Align2::LEFT_CENTER)
                .right();
        }
        if method.shape != Shape::None {
            legend(ui.painter(), style, heading, moment);
        }
    }
    if let Some(board) = recording.board.graph() {
        let placing = Placing::new(area, board, false);
        *grid = if let Placing::Grid(grid) = placing { Some(grid) } else { None };
        style::label(ui, "board", area, || tr!("board"));
        return show_graph(ui, style, &placing, moment, question);
    } else if method.shape == Shape::None {
        return show_board(ui, style, area, moment, question);
    }
    let mut clicked = None;
    if contents.board && method.shape == Shape::Forest && is_roomy {
        let height = area.height() * 0.52;
        clicked =
            show_board(ui, style, cut_top(&mut area, height, style.size(8.0)), moment, question);
    } else if contents.board {
        let share = if method.shape == Shape::Search && !is_roomy { 0.4 } else { 0.5 };
        let width = area.width() - (area.width() * share).min(area.height() * 1.2);
        let beside = cut_right(&mut area, width - style.size(12.0), style.size(12.0));
        clicked = show_board(ui, style, std::mem::replace(&mut area, beside), moment, question);
    }
    let choices = question.iter().flat_map(|question| &question.choices);
    let wanted = choices.filter_map(|choice| {
        if let Some(Target::Node(node)) = choice.target { Some(node) } else { None }
    });
    cut_top(&mut area, style.size(2.0), 0.0);
    diagram.show(ui, style, area, moment, wanted.collect(), clock);
    clicked.or(answer_targets(ui, style, question?, |target| {
        if let Target::Node(node) = target { diagram.rect_of(node) } else { None }
    }))
}

/// Names the tones that are in view, from the right, as far as there is room.
fn legend(
    painter: &Painter,
    style: Style,
    area: Rect,
    Moment { recording, index, view }: Moment<'_>,
) {
    let step = &recording.steps[index];
    let nodes = view.nodes.iter().map(|(&id, node)| match node.chip.tone {
        Tone::Good | Tone::Bad => node.chip.tone,
        _ if step.focus == Some(id) => Tone::Now,
        tone => tone,
    });
    let row = view.row.iter().flat_map(|row| &row.first).map(|chip| chip.tone);
    let tones: BTreeSet<Tone> = nodes
        .chain(row)
        .chain(view.marks.values().filter(|_| view.nodes.is_empty()).map(|mark| mark.0))
        .chain(step.spots.iter().map(|spot| spot.1))
        .collect();
    let names = [
        (Tone::Bad, "tone-bad"),
        (Tone::Good, "tone-good"),
        (Tone::Done, "tone-done"),
        (Tone::Waiting, "tone-waiting"),
        (Tone::Now, "tone-now"),
    ];
    let (mut right, side) = (area.right(), area.height());
    for (tone, key) in names.into_iter().filter(|(tone, _)| tones.contains(tone)) {
        let galley =
            painter.layout_no_wrap(i18n::get(key), style.regular(13.0), style.palette.muted);
        let words =
            Align2::RIGHT_CENTER.anchor_size(egui::pos2(right, area.center().y), galley.size());
        let swatch = Rect::from_min_size(
            egui::pos2(words.left() - side - 3.0, area.top()),
            vec2(side, side),
        );
        if swatch.left() < area.left() + 8.0 {
            return;
        }
        painter.galley(words.min, galley, style.palette.muted);
        style.frame(painter, shrunk(swatch, side * 0.14), tone);
        right = swatch.left() - style.size(9.0);
    }
}
