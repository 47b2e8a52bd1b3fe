//! The cards of words: pseudocode, counters, notes, and the sentence or question.

use egui::{Align, Align2, Color32, FontId, Rect, Ui, vec2};
use glassbox_core::lesson::{Method, Question, Recording, Tone};

use super::command::ANSWER_KEYS;
use super::player::{Player, Quiz};
use super::style::{self, Style, centred, cut_bottom, cut_top, paragraph};
use crate::text::transcript;
use crate::ui::theme::{bold, regular};
use crate::ui::widgets::{self, TextLine};

/// With less room than this for each line, only those around the current one are shown.
const LEAST_LINE: f32 = 17.0;

pub(super) fn code_lines(method: &Method) -> usize {
    transcript::method_text(method, "code").lines().count()
}

pub(super) fn code(ui: &Ui, style: Style, card: Rect, method: &Method, current: usize) {
    let (area, painter, palette) = (style.card(ui, card), ui.painter(), style.palette);
    let text = transcript::method_text(method, "code");
    let lines: Vec<&str> = text.lines().collect();
    let shown = lines.len().min((area.height() / LEAST_LINE) as usize).max(1);
    let first = current.saturating_sub(shown / 2).min(lines.len().saturating_sub(shown));
    let height = (area.height() / shown as f32).min(style.size(38.0));
    let largest = (height * 0.76).min(style.size(19.0)).round().max(1.0);
    let widest =
        painter.layout_no_wrap(text.clone(), FontId::monospace(largest), palette.text).size().x;
    let font =
        FontId::monospace((largest * ((area.width() - 10.0) / widest).min(1.0)).floor().max(6.0));
    for (index, line) in lines.iter().enumerate().skip(first).take(shown) {
        let rect = Rect::from_min_size(
            area.min + vec2(0.0, (index - first) as f32 * height),
            vec2(area.width(), height),
        );
        if index == current {
            let ink = style.ink(Tone::Now);
            painter.rect_filled(
                rect.expand2(vec2(3.0, 0.0)),
                6.0,
                palette.card.lerp_to_gamma(ink, 0.17),
            );
            painter.rect_filled(
                rect.with_min_x(rect.left() - 3.0).with_max_x(rect.left() + 1.0),
                2.0,
                ink,
            );
            style::label(ui, "code", rect, || {
                tr!("teach-code-line", line = index + 1, code = line.trim())
            });
        }
        let ink = if index == current { palette.text } else { palette.muted };
        painter.text(
            rect.left_center() + vec2(7.0, 0.0),
            Align2::LEFT_CENTER,
            line,
            font.clone(),
            ink,
        );
    }
}

pub(super) fn counters(ui: &Ui, style: Style, card: Rect, method: &Method, counts: [u64; 3]) {
    let (area, palette) = (style.card(ui, card), style.palette);
    let size = vec2(area.width() / 3.0, area.height());
    for (index, (name, count)) in
        transcript::counter_names(method).into_iter().zip(counts).enumerate()
    {
        let rect = Rect::from_min_size(area.min + vec2(size.x * index as f32, 0.0), size)
            .shrink2(vec2(2.0, 0.0));
        if size.y < 40.0 {
            centred(ui.painter(), rect, &format!("{name} {count}"), bold(14.0), palette.text);
        } else {
            let (upper, lower) = rect.split_top_bottom_at_fraction(0.64);
            centred(ui.painter(), upper, &count.to_string(), style.bold(34.0), palette.text);
            centred(ui.painter(), lower, &name, style.regular(15.0), palette.muted);
        }
        style::label(ui, ("counter", index), rect, || format!("{name}: {count}"));
    }
}

pub(super) fn cost_and_ties(ui: &Ui, style: Style, card: Rect, method: &Method) {
    let area = style.card(ui, card).shrink2(vec2(4.0, 0.0));
    let [cost, ties] =
        ["cost", "ties"].map(|part| transcript::method_text(method, part).len() as f32 + 60.0);
    let (upper, lower) = area.split_top_bottom_at_fraction(cost / (cost + ties));
    for (mut rect, title, part) in
        [(upper, tr!("teach-cost"), "cost"), (lower, tr!("teach-ties"), "ties")]
    {
        let heading = cut_top(&mut rect, style.size(19.0), 0.0);
        TextLine::new(&title, style.bold(14.0), style.palette.accent, heading.width()).show(
            ui,
            heading.min,
            Align2::LEFT_TOP,
        );
        paragraph(
            ui,
            part,
            rect,
            &transcript::method_text(method, part),
            style.regular(14.0),
            style.palette.text,
            Align::Min,
        );
    }
}

/// The work and the answer of each of several methods, as many as fit.
pub(super) fn comparison(ui: &Ui, style: Style, mut area: Rect, runs: &[Recording]) {
    let height =
        (area.height() / runs.len().max(1) as f32).clamp(style.size(38.0), style.size(46.0));
    for run in runs.iter().take((area.height() / height + 0.01) as usize) {
        let (line, palette) =
            (cut_top(&mut area, height, 0.0).shrink2(vec2(4.0, 0.0)), style.palette);
        ui.painter().hline(line.x_range(), line.top(), egui::Stroke::new(1.0, palette.line));
        let [work, ..] = transcript::counter_names(run.method);
        let count = ui.painter().text(
            line.right_center(),
            Align2::RIGHT_CENTER,
            run.counts[0],
            style.bold(22.0),
            palette.text,
        );
        let unit = ui.painter().text(
            count.left_center() - vec2(6.0, 0.0),
            Align2::RIGHT_CENTER,
            &work,
            style.regular(12.0),
            palette.muted,
        );
        let (title, outcome, room) = (
            transcript::method_title(run.method),
            transcript::outcome(run),
            unit.left() - line.left() - 4.0,
        );
        TextLine::new(&title, style.bold(14.0), palette.text, room).paint(
            ui.painter(),
            line.left_center(),
            Align2::LEFT_BOTTOM,
        );
        TextLine::new(&outcome, style.regular(14.0), palette.muted, room).paint(
            ui.painter(),
            line.left_center(),
            Align2::LEFT_TOP,
        );
        style::label(ui, run.method.name, line, || {
            format!("{title}, {work}: {}, {outcome}", run.counts[0])
        });
    }
}

pub(super) fn sentence_area(ui: &Ui, style: Style, card: Rect) -> Rect {
    style.card(ui, card).shrink2(vec2(style.size(8.0), 0.0))
}

/// Text that screen readers say when it changes.
pub(super) fn announce(ui: &Ui, name: &str, area: Rect, text: &str, font: FontId, ink: Color32) {
    widgets::announce(&paragraph(ui, name, area, text, font, ink, Align::Center));
}

fn say(ui: &Ui, style: Style, area: Rect, text: &str) {
    let size = style.size(if area.width() < 400.0 { 17.0 } else { 22.0 });
    announce(ui, "sentence", area, text, regular(size), style.palette.text);
}

pub(super) fn sentence(ui: &Ui, style: Style, card: Rect, text: &str) {
    say(ui, style, sentence_area(ui, style, card), text);
}

/// The step's sentence, or the question about the next. Gives the answer that was clicked.
pub(super) fn narrate(ui: &Ui, style: Style, card: Rect, player: &Player) -> Option<usize> {
    let (mut area, lane) = (sentence_area(ui, style, card), &player.lanes[0]);
    match (
        player.quiz,
        player.question_at(player.position + usize::from(player.quiz == Quiz::Asking)),
    ) {
        (Quiz::Asking, Some((step, question))) => {
            let buttons = cut_bottom(&mut area, style.size(36.0), style.size(4.0));
            let text = transcript::question(step).unwrap_or_default();
            announce(ui, "sentence", area, &text, style.bold(21.0), style.ink(Tone::Now));
            return choices(ui, style, buttons, question);
        }
        (Quiz::Answered(chosen), Some((_, question))) => {
            let name = |choice: usize| transcript::value(&question.choices[choice].label);
            let (answer, (score, asked)) = (name(question.right), player.score);
            let (verdict, tone) = match chosen {
                None => (tr!("teach-revealed", answer = answer), Tone::Now),
                Some(chosen) if chosen == question.right => {
                    (tr!("teach-right", answer = answer, score = score, asked = asked), Tone::Good)
                }
                Some(chosen) => (
                    tr!(
                        "teach-wrong",
                        chosen = name(chosen),
                        answer = answer,
                        score = score,
                        asked = asked
                    ),
                    Tone::Bad,
                ),
            };
            let line = cut_top(&mut area, style.size(24.0), style.size(2.0));
            announce(ui, "verdict", line, &verdict, style.bold(19.0), style.ink(tone));
        }
        _ => {}
    }
    say(ui, style, area, &transcript::sentence(&lane.recording, lane.index));
    None
}

pub(super) fn choices(ui: &Ui, style: Style, area: Rect, question: &Question) -> Option<usize> {
    let width = (area.width() / question.choices.len() as f32).min(style.size(160.0));
    let mut clicked = None;
    for (index, choice) in question.choices.iter().enumerate() {
        let rect = Rect::from_min_size(
            area.min + vec2(width * index as f32, 0.0),
            vec2(width - 8.0, area.height()),
        );
        let name = transcript::value(&choice.label);
        let response =
            widgets::clickable(ui, rect, ui.scope_id().with(("choice", index)), || name.clone());
        let (ink, card) = (style.ink(Tone::Now), style.palette.card);
        let fill = card.lerp_to_gamma(ink, if response.hovered() { 0.24 } else { 0.08 });
        ui.painter().rect(rect, 10.0, fill, egui::Stroke::new(2.0, ink), egui::StrokeKind::Inside);
        let mut face = style::shrunk(rect, 6.0);
        if width > 120.0 {
            let cap = Rect::from_min_size(face.min, vec2(face.height(), face.height()));
            ui.painter().rect_filled(cap, 6.0, style::solid(Tone::Now));
            centred(
                ui.painter(),
                cap,
                ANSWER_KEYS[index].name(),
                style.bold(14.0),
                egui::Color32::WHITE,
            );
            face.min.x = cap.right() + 2.0;
        }
        centred(ui.painter(), face, &name, style.bold(19.0), style.palette.text);
        widgets::focus_ring(ui, &response, 10.0, style.palette.text);
        clicked = clicked.or(response.clicked().then_some(index));
    }
    clicked
}
