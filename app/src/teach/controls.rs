//! The buttons below a lesson, and those of a presentation.

use egui::{Align2, Id, Popup, PopupCloseBehavior, Rect, Ui, WidgetInfo, vec2};

use super::command::Command;
use super::player::Player;
use super::screen::NARROW;
use super::style::{Style, cut_bottom};
use super::{SPEEDS, timeline};
use crate::ui::theme::{Palette, regular};
use crate::ui::widgets::{self, Button, TextLine};

pub(super) const HEIGHT: f32 = 38.0;

fn add(ui: &mut Ui, command: Command, button: Button, commands: &mut Vec<Command>) {
    commands.extend(ui.add(command.on(button)).clicked().then_some(command));
}

fn add_symbol(ui: &mut Ui, command: Command, symbol: &str, commands: &mut Vec<Command>) {
    add(ui, command, Button::symbol(symbol, command.label()).height(HEIGHT).width(36.0), commands);
}

fn position_text(player: &Player) -> String {
    let (step, steps) = (player.position + 1, player.last + 1);
    if player.lanes.iter().any(|lane| lane.recording.capped) {
        tr!("teach-position-capped", step = step, steps = steps)
    } else {
        tr!("teach-position", step = step, steps = steps)
    }
}

fn run_label(player: &Player) -> String {
    if player.running.is_some() { tr!("teach-pause") } else { tr!("teach-run") }
}

fn predict_label(player: &Player) -> String {
    if player.predicting { tr!("teach-predict-stop") } else { tr!("teach-predict") }
}

pub(super) fn transport_height(width: f32) -> f32 {
    if width < NARROW + 60.0 { HEIGHT + 30.0 } else { HEIGHT }
}

/// Gives the id of the timeline.
pub(super) fn transport(
    ui: &mut Ui,
    mut rect: Rect,
    player: &Player,
    speed: &mut f32,
    commands: &mut Vec<Command>,
) -> Id {
    let is_stacked = rect.height() > HEIGHT + 1.0;
    let buttons = cut_bottom(&mut rect, HEIGHT, 4.0);
    let last_width = if is_stacked { 96.0 } else { 108.0 };
    let width = ((buttons.width() - last_width - 2.0 * 36.0 - 5.0 * 6.0) / 3.0).min(72.0);
    let used = widgets::within(ui, "transport", buttons, widgets::row(), |ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        add_symbol(ui, Command::PreviousKey, "«", commands);
        add(ui, Command::Back, Button::new(Command::Back.label()).width(width), commands);
        add(ui, Command::Run, Button::primary(run_label(player)).width(width), commands);
        add(ui, Command::Forward, Button::new(Command::Forward.label()).width(width), commands);
        add_symbol(ui, Command::NextKey, "»", commands);
        ui.min_rect().right()
    });
    let last = buttons.with_min_x(buttons.right() - last_width);
    let line = if is_stacked {
        rect
    } else {
        buttons.with_min_x(used + 16.0).with_max_x(last.left() - 6.0)
    };
    let slider = widgets::within(ui, "timeline", line, widgets::row(), |ui| {
        let (text, muted) = (position_text(player), ui.visuals().weak_text_color());
        let words = if player.lanes.iter().any(|lane| lane.recording.capped) {
            180.0
        } else if player.last >= 999 {
            132.0
        } else {
            112.0
        };
        let rail = ui.allocate_space(vec2((line.width() - words - 72.0).max(30.0), 26.0)).1;
        let (slider, position) = timeline::show(ui, rail, player);
        commands.extend(position.map(Command::Go));
        let room = ui.allocate_space(vec2(words, 20.0)).1;
        TextLine::new(&text, regular(14.0), muted, words).show(
            ui,
            room.center(),
            Align2::CENTER_CENTER,
        );
        speed_button(ui, line.height(), speed);
        slider.id
    });
    widgets::within(ui, "predict", last, widgets::row(), |ui| {
        let (command, text) = if player.is_race() {
            (Command::Race(None), tr!("teach-race-stop"))
        } else {
            (Command::Predict, predict_label(player))
        };
        add(ui, command, Button::new(text).width(last_width), commands);
    });
    slider
}

fn speed_button(ui: &mut Ui, height: f32, speed: &mut f32) {
    let rounded = if *speed < 10.0 { (*speed * 10.0).round() / 10.0 } else { speed.round() };
    let text = tr!("teach-speed-short", speed = rounded.to_string());
    let button = ui.add(Button::new(&text).width(56.0).height(height));
    button.widget_info(|| {
        WidgetInfo::labeled(egui::Role::Button, true, format!("{}: {rounded}", tr!("teach-speed")))
    });
    Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.label(tr!("teach-speed"));
        ui.spacing_mut().slider_width = 220.0;
        let slider = ui.add(egui::Slider::new(speed, SPEEDS).logarithmic(true).show_value(false));
        slider.widget_info(|| WidgetInfo::slider(true, f64::from(*speed), tr!("teach-speed")));
        widgets::focus_if_none(&slider);
        widgets::focus_ring(ui, &slider, 8.0, Palette::of(ui.ctx()).accent);
    });
}

/// All that a presentation shows beside the lesson: its title, and enough to drive it by mouse.
pub(super) fn title_bar(
    ui: &mut Ui,
    style: Style,
    rect: Rect,
    title: &str,
    player: Option<&Player>,
    commands: &mut Vec<Command>,
) {
    let mut buttons = Vec::new();
    if let Some(player) = player {
        let run = if player.running.is_some() { "■" } else { "▶" };
        buttons.extend([
            (Command::Back, "←", Command::Back.label()),
            (Command::Run, run, run_label(player)),
        ]);
        buttons.push((Command::Forward, "→", Command::Forward.label()));
        buttons.extend((!player.is_race()).then(|| (Command::Predict, "?", predict_label(player))));
    } else {
        buttons.extend(
            [(Command::Back, "←"), (Command::Forward, "→")]
                .map(|(it, symbol)| (it, symbol, it.label())),
        );
    }
    buttons.push((Command::Leave, "×", Command::Leave.label()));
    let row = rect.with_min_x(rect.right() - 40.0 * buttons.len() as f32 + 8.0);
    widgets::within(ui, "presenter", row, widgets::row(), |ui| {
        for (command, symbol, name) in buttons {
            add(ui, command, Button::symbol(symbol, name).palette(style.palette), commands);
        }
    });
    let mut right = row.left() - 16.0;
    if let Some(player) = player.filter(|_| rect.width() >= NARROW) {
        let at = egui::pos2(right, rect.center().y);
        right = TextLine::new(
            &position_text(player),
            style.regular(15.0),
            style.palette.muted,
            rect.width(),
        )
        .show(ui, at, Align2::RIGHT_CENTER)
        .left();
    }
    let at = rect.left_center() + vec2(4.0, 0.0);
    TextLine::new(title, style.bold(23.0), style.palette.text, right - at.x - 8.0).show(
        ui,
        at,
        Align2::LEFT_CENTER,
    );
}
