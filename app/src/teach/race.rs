//! Two algorithms on one board, with a chart of their counters.

use egui::{Align2, Color32, Rect, Ui, pos2, vec2};
use glassbox_core::lesson::{Answer, Experiment, Shape, Tone};

use super::cards;
use super::picture::{self, Contents};
use super::player::{Lane, Player};
use super::screen::{GAP, NARROW};
use super::style::{self, Style, cut_bottom, cut_right, cut_top};
use crate::text::transcript;
use crate::ui::board_view::Clock;
use crate::ui::theme::bold;
use crate::ui::widgets::{self, TextLine};

/// The lanes differ by more than their colour.
const SIGNS: [&str; 2] = ["●", "■"];

fn colour(style: Style, lane: usize) -> Color32 {
    style.ink(Tone::Group(lane))
}

/// Each lane's name. A method that races itself is told apart by its heuristic.
fn titles(lanes: &[Lane]) -> Vec<String> {
    let is_one_method = lanes[0].recording.method.name == lanes[1].recording.method.name;
    let title = |lane: &Lane| match lane.recording.method.experiment {
        Experiment::Heuristic(heuristics) if is_one_method => {
            format!("h = {}", heuristics.text(&lane.recording.settings).trim())
        }
        _ => transcript::method_title(lane.recording.method),
    };
    lanes.iter().map(title).collect()
}

pub(super) fn show(
    ui: &mut Ui,
    style: Style,
    mut area: Rect,
    player: &mut Player,
    is_presented: bool,
    clock: &Clock,
) {
    let is_narrow = area.width() < NARROW;
    let titles = titles(&player.lanes);
    // On a projector, a tree had better fold than shrink.
    let picture_style = style.scaled(if is_presented { 0.9 } else { 0.76 });
    let mut sentence = cut_bottom(&mut area, style.size(if is_narrow { 64.0 } else { 136.0 }), GAP);
    let half = (area.width() - GAP) / 2.0;
    let (chart, second) = if is_narrow {
        let chart = cut_bottom(&mut area, 104.0, GAP);
        let height = (area.height() - GAP) / 2.0;
        (chart, cut_bottom(&mut area, height, GAP))
    } else {
        (cut_right(&mut sentence, half, GAP), cut_right(&mut area, half, GAP))
    };
    for (index, (lane, card)) in player.lanes.iter_mut().zip([area, second]).enumerate() {
        widgets::within(ui, ["first lane", "second lane"][index], card, widgets::column(), |ui| {
            let mut inner = style.card(ui, card);
            let heading = cut_top(&mut inner, style.size(26.0), style.size(4.0));
            let title = format!("{} {}", SIGNS[index], titles[index]);
            let font = style.bold(20.0);
            let taken = TextLine::new(&title, font, colour(style, index), heading.width()).show(
                ui,
                heading.left_center(),
                Align2::LEFT_CENTER,
            );
            if lane.is_finished() {
                let (outcome, room) =
                    (transcript::outcome(&lane.recording), heading.right() - taken.right() - 12.0);
                TextLine::new(&outcome, style.bold(18.0), style.palette.text, room).show(
                    ui,
                    heading.right_center(),
                    Align2::RIGHT_CENTER,
                );
            }
            let contents = Contents {
                board: lane.recording.method.shape != Shape::Search,
                row: false,
                table: false,
            };
            if !lane.diagram.faded.is_empty() {
                let text = tr!(
                    "teach-race-unneeded",
                    count = lane.diagram.faded.len(),
                    method = titles[1 - index].as_str()
                );
                let line = cut_bottom(&mut inner, style.size(18.0), 0.0);
                TextLine::new(&text, style.regular(14.0), style.palette.muted, line.width()).show(
                    ui,
                    line.center(),
                    Align2::CENTER_CENTER,
                );
            }
            picture::show(ui, picture_style, inner, lane, contents, false, clock);
        });
    }
    show_chart(ui, style, style.card(ui, chart), &player.lanes, &titles);
    cards::sentence(ui, style, sentence, &commentary(&player.lanes, &titles));
}

/// Two paths of one cost are as good as each other.
fn is_same(one: &Answer, other: &Answer) -> bool {
    match (one, other) {
        (Answer::Path { cost, .. }, Answer::Path { cost: other, .. }) => cost == other,
        _ => one == other,
    }
}

fn commentary(lanes: &[Lane], titles: &[String]) -> String {
    let work = |lane: &Lane| lane.recording.counts[0];
    let order = if work(&lanes[1]) < work(&lanes[0]) { [1, 0] } else { [0, 1] };
    let [quick, slow] = order.map(|index| &lanes[index]);
    let [first, second] = order.map(|index| titles[index].as_str());
    match (quick.is_finished(), slow.is_finished()) {
        (false, _) => tr!("teach-race-running"),
        (true, false) => tr!("teach-race-ahead", first = first, second = second),
        _ if [quick, slow].iter().any(|lane| lane.recording.answer == Answer::Unfinished) => {
            tr!("teach-race-cut-short")
        }
        _ if work(quick) == work(slow) => tr!("teach-race-level", work = work(quick)),
        _ if is_same(&quick.recording.answer, &slow.recording.answer) => {
            let percent = (100 * (work(slow) - work(quick)) + work(slow) / 2) / work(slow);
            tr!(
                "teach-race-saved",
                first = first,
                second = second,
                less = work(quick),
                more = work(slow),
                percent = percent
            )
        }
        _ => tr!(
            "teach-race-result",
            first = first,
            second = second,
            less = work(quick),
            more = work(slow)
        ),
    }
}

/// A pair of bars for each counter that both keep, against the most that either will reach.
fn show_chart(ui: &Ui, style: Style, area: Rect, lanes: &[Lane], titles: &[String]) {
    let (painter, palette) = (ui.painter(), style.palette);
    let band = area.height() / 3.0;
    let (start, length) =
        (area.left() + style.size(92.0), (area.width() - style.size(180.0)).max(1.0));
    for (counter, name) in
        transcript::counter_names(lanes[0].recording.method).into_iter().enumerate()
    {
        if lanes[0].recording.method.counters[counter]
            != lanes[1].recording.method.counters[counter]
        {
            continue;
        }
        let middle = area.top() + band * (counter as f32 + 0.5);
        let font = if counter == 0 { style.bold(15.0) } else { style.regular(15.0) };
        TextLine::new(&name, font, palette.text, start - area.left() - 8.0).paint(
            painter,
            pos2(area.left() + 4.0, middle),
            Align2::LEFT_CENTER,
        );
        let steps = lanes.iter().flat_map(|lane| &lane.recording.steps);
        let most = steps.map(|step| step.counts[counter]).max().unwrap_or(0).max(1);
        for (index, lane) in lanes.iter().enumerate() {
            let count = lane.step().counts[counter];
            let top = middle + band * if index == 0 { -0.42 } else { 0.02 };
            let bar = Rect::from_min_size(
                pos2(start, top),
                vec2((length * count as f32 / most as f32).max(2.0), band * 0.4),
            );
            painter.rect_filled(bar, 3.0, colour(style, index));
            let font = bold((band * 0.44).round().max(6.0));
            painter.text(
                bar.right_center() + vec2(6.0, 0.0),
                Align2::LEFT_CENTER,
                format!("{} {count}", SIGNS[index]),
                font,
                colour(style, index),
            );
            style::label(ui, ("bar", counter, index), bar, || {
                format!("{}, {name}: {count}", titles[index])
            });
        }
    }
}
