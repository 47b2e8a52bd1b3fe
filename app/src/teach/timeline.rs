//! The slider that scrubs through a lesson, with a tick at each key event.

use egui::accesskit::{Action, ActionData};
use egui::{Rect, Response, Sense, Stroke, Ui, WidgetInfo, lerp, pos2};

use super::player::Player;
use crate::ui::theme::Palette;
use crate::ui::widgets;

const KNOB: f32 = 9.0;

/// Gives the position that was asked for, too.
pub(super) fn show(ui: &Ui, rect: Rect, player: &Player) -> (Response, Option<usize>) {
    let response = ui.interact(rect, ui.scope_id().with("slider"), Sense::click_and_drag());
    response.widget_info(|| {
        WidgetInfo::slider(true, (player.position + 1) as f64, tr!("teach-timeline"))
    });
    let (rail, last) = (rect.x_range().shrink(KNOB + 2.0), player.last.max(1) as f32);
    let x = |position: usize| lerp(rail, position as f32 / last);
    let (painter, palette, y) = (ui.painter(), Palette::of(ui.ctx()), rect.center().y);
    let bar = Rect::from_x_y_ranges(rail, y - 3.0..=y + 3.0);
    painter.rect_filled(bar, 3.0, palette.line);
    painter.rect_filled(bar.with_max_x(x(player.position)), 3.0, palette.accent);
    if rail.span() / last >= 3.0 {
        for position in (0..=player.last).filter(|&position| player.is_key(position)) {
            painter.vline(x(position), y + 6.0..=y + 10.0, Stroke::new(1.5, palette.muted));
        }
    }
    painter.circle_filled(
        pos2(x(player.position), y),
        KNOB + f32::from(response.hovered()),
        palette.accent,
    );
    widgets::focus_ring(ui, &response, 8.0, palette.accent);

    let pointed = response
        .interact_pointer_pos()
        .map(|at| ((at.x - rail.min) / rail.span() * last).round() as usize);
    let wanted = pointed.or_else(|| asked_by_screen_reader(ui, &response, player));
    (
        response,
        wanted
            .map(|position| position.min(player.last))
            .filter(|&position| position != player.position),
    )
}

fn asked_by_screen_reader(ui: &Ui, response: &Response, player: &Player) -> Option<usize> {
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_min_numeric_value(1.0);
        node.set_max_numeric_value((player.last + 1) as f64);
        [Action::SetValue, Action::Increment, Action::Decrement]
            .into_iter()
            .for_each(|action| node.add_action(action));
    })?;
    ui.input(|input| {
        let set =
            input.accesskit_action_requests(response.id, Action::SetValue).find_map(|request| {
                match request.data {
                    Some(ActionData::NumericValue(step)) => Some((step - 1.0) as usize),
                    _ => None,
                }
            });
        let [up, down] = [Action::Increment, Action::Decrement]
            .map(|action| input.num_accesskit_action_requests(response.id, action));
        set.or(Some((player.position + up).saturating_sub(down)))
    })
}
