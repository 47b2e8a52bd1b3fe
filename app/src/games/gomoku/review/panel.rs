//! The card beside the board under review.

use egui::{Rect, RichText, ScrollArea, TextEdit, Ui};
use glassbox_core::gomoku::{self, Gomoku, RecordFormat};
use glassbox_core::{Game, Pack};

use super::{Review, chart};
use crate::games::gomoku::{move_list, side_name};
use crate::platform::i18n;
use crate::ui::services::Services;
use crate::ui::theme::bold;
use crate::ui::widgets::{self, Button};

const FILES: [(&str, RecordFormat); 2] = [("sgf", RecordFormat::Sgf), ("psq", RecordFormat::Psq)];

pub(super) fn show(review: &mut Review, ui: &mut Ui, rect: Rect, services: &mut Services) {
    let inner = widgets::paint_card(ui, rect);
    let (body, buttons) = inner.split_top_bottom_at_y(inner.bottom() - 40.0);
    widgets::within(ui, "review", body, widgets::column(), |ui| {
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            ui.label(RichText::new(tr!("review-chart")).font(bold(14.0)));
            let on_chart = chart::show(review, ui);
            analysis(review, ui);
            ui.separator();
            let marks = |played: usize| review.analysis.mark(&review.start, &review.line[..played]);
            let height = (body.height() - 320.0).max(100.0);
            let (start, line, played) = (&review.start, &review.line, Some(review.played));
            let in_list = move_list::show(ui, height, start, line, played, marks);
            if let Some(played) = on_chart.or(in_list) {
                review.go_to(played);
            }
            variations(review, ui, services);
            comment(review, ui);
        });
    });
    let buttons = buttons.with_min_y(buttons.top() + 6.0);
    widgets::within(ui, "review buttons", buttons, widgets::row(), |ui| {
        let button = |text| Button::new(text).width((buttons.width() - 8.0) / 2.0).height(34.0);
        if ui.add(button(tr!("review-play-on"))).clicked() {
            review.play_on();
        }
        egui::Popup::menu(&ui.add(button(format!("{} ▾", tr!("review-record")))))
            .show(|ui| menu(review, ui, services));
    });
}

fn analysis(review: &mut Review, ui: &mut Ui) {
    let depth = review
        .analysis
        .thought()
        .filter(|thought| thought.depth > 0)
        .map(|thought| tr!("review-analysis-depth", depth = thought.depth));
    widgets::toggle(ui, &mut review.analysing, &depth.unwrap_or_else(|| tr!("review-analysis")));
    for rank in (0..3).filter(|_| review.analysing) {
        let line = review.analysis.best_lines().get(rank).map(|line| {
            let side = side_name(review.position.to_move());
            format!("{side} {:.0}%  {}", line.chance * 100.0, Gomoku::write_moves(&line.moves))
        });
        ui.add(
            egui::Label::new(RichText::new(line.unwrap_or_else(|| " ".to_owned())).small().weak())
                .truncate(),
        );
    }
}

fn variations(review: &mut Review, ui: &mut Ui, services: &Services) {
    let choices = review.record.continuations(review.moves());
    if choices.len() > 1 {
        ui.horizontal_wrapped(|ui| {
            ui.label(tr!("review-variations"));
            for next in choices {
                let button = if review.line.get(review.played) == Some(&next) {
                    Button::primary(next.to_string())
                } else {
                    Button::new(next.to_string())
                };
                if ui.add(button.width(46.0).height(26.0)).clicked() {
                    review.branch(next, services);
                }
            }
        });
    }
}

fn comment(review: &mut Review, ui: &mut Ui) {
    let moves = review.moves().to_vec();
    let mut text = review.record.comment(&moves).to_owned();
    let field = TextEdit::multiline(&mut text)
        .id_salt(("comment", &moves))
        .hint_text(tr!("review-comment"))
        .desired_rows(2)
        .desired_width(f32::INFINITY)
        .margin(6);
    if ui.add(field).accessible_name(tr!("review-comment")).changed() {
        review.record.set_comment(&moves, &text);
        review.revision += 1;
    }
}

fn menu(review: &mut Review, ui: &mut Ui, services: &mut Services) {
    ui.set_width(260.0);
    ui.spacing_mut().item_spacing.y = 0.0;
    let numbers =
        if review.numbered { tr!("review-hide-numbers") } else { tr!("review-show-numbers") };
    review.numbered ^= ui.add(Button::row(numbers)).clicked();
    let is_variation = review.line != review.record.line_through(&[]);
    if ui.add_enabled(is_variation, Button::row(tr!("review-promote"))).clicked() {
        review.record.promote(&review.line);
        review.revision += 1;
    }
    if ui.add_enabled(review.played > 0, Button::row(tr!("review-delete"))).clicked() {
        review.delete_move();
    }
    for (extension, format) in FILES {
        let title = tr!("review-save-as", format = extension.to_uppercase());
        if ui.add(Button::row(&title)).clicked() {
            export(review, format, services, |text, services| {
                services.files.save_as(title, &review.level.title, extension, text.into_bytes());
            });
        }
    }
    if ui.add(Button::row(tr!("review-copy-moves"))).clicked() {
        export(review, RecordFormat::MoveString, services, |text, services| {
            services.context.copy_text(text.trim().to_owned());
            services.notices.toast(tr!("review-moves-copied"));
        });
    }
}

/// Hands the record's text to `deliver`, and says what the format could not hold.
fn export(
    review: &Review,
    format: RecordFormat,
    services: &mut Services,
    deliver: impl FnOnce(String, &mut Services),
) {
    let mut level = review.level.clone();
    level.extra.clear();
    let faults = match review
        .record
        .write_to(&mut level)
        .and_then(|()| gomoku::export(&Pack::of(vec![level]), format))
    {
        Ok(exported) => {
            deliver(exported.text, services);
            exported.warnings
        }
        Err(fault) => vec![fault],
    };
    if !faults.is_empty() {
        services.notices.alert(
            tr!("review-record"),
            faults.iter().map(i18n::describe).collect::<Vec<_>>().join("\n"),
        );
    }
}
