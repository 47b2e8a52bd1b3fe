//! A friend's score, and the player's own beside it.

use std::cmp::Ordering;

use egui::{Align2, Rect, Ui, vec2};
use glassbox_core::sharing::Score;

use super::panel::clock_text;
use crate::ui::theme::{Palette, bold, regular};
use crate::ui::widgets::{self, TextLine};

pub(super) const HEIGHT: f32 = 58.0;

pub(crate) fn rival_name(score: &Score) -> String {
    if score.name.trim().is_empty() {
        tr!("a-friend")
    } else {
        score.name.chars().take(40).collect()
    }
}

pub(super) fn describe_score(score: &Score) -> String {
    let parts = [tr!("move-count", moves = score.moves), clock_text(score.seconds)];
    parts.into_iter().chain(score.helped.then(|| tr!("with-hints"))).collect::<Vec<_>>().join(" · ")
}

pub(super) fn verdict(own: &Score, rival: &Score) -> String {
    match own.compare(rival) {
        Ordering::Greater => tr!("challenge-won"),
        Ordering::Equal => tr!("challenge-tied"),
        Ordering::Less => tr!("challenge-lost", name = rival_name(rival)),
    }
}

/// Both scores side by side. The better one is framed.
pub(super) fn show(ui: &Ui, strip: Rect, own: &Score, rival: &Score) {
    let palette = Palette::of(ui.ctx());
    let halves = strip.split_left_right_at_fraction(0.5);
    let sides = [(halves.0, tr!("you"), own, rival), (halves.1, rival_name(rival), rival, own)];
    for (half, name, score, other) in sides {
        let rect = half.shrink2(vec2(3.0, 0.0));
        let (fill, edge) = match score.compare(other) {
            Ordering::Less => (palette.page, (1.0, palette.line)),
            _ => (palette.tint, (2.0, palette.accent)),
        };
        ui.painter().rect(rect, 10.0, fill, edge, egui::StrokeKind::Inside);
        let inner = rect.shrink2(vec2(10.0, 7.0));
        widgets::stars(
            ui.painter(),
            inner.right_top() + vec2(-23.0, 9.0),
            14.0,
            score.stars.into(),
        );
        TextLine::new(&name, bold(14.0), palette.text, inner.width() - 52.0).show(
            ui,
            inner.min,
            Align2::LEFT_TOP,
        );
        TextLine::new(&describe_score(score), regular(13.0), palette.text, inner.width()).show(
            ui,
            inner.left_bottom(),
            Align2::LEFT_BOTTOM,
        );
    }
}
