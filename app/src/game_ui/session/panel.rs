//! A session with its controls: the advice line, the buttons and the result.

use egui::{Align2, Rect, Sense, Ui, pos2, vec2};
use glassbox_core::{Fault, Level, Status};

use super::interface::{Advice, Command, Session, SessionState, describe_par};
use super::result_card::{Choice, ResultCard};
use crate::game_ui::GameEntry;
use crate::ui::services::Services;
use crate::ui::theme::{Palette, regular};
use crate::ui::widgets::{self, Button, TextLine};

const BUTTON_HEIGHT: f32 = 38.0;
/// Below this width the tally goes on a line of its own.
const ROOMY: f32 = 860.0;

/// What the screen around a panel adds to it.
pub(crate) struct PanelOptions<'a> {
    /// The first button of the row.
    pub(crate) leave: Button,
    /// The main button after a win.
    pub(crate) next: Option<String>,
    /// Rows for the More menu.
    pub(crate) menu: &'a mut dyn FnMut(&mut Ui),
}

/// What the player asks of that screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum PanelRequest {
    Leave,
    Next,
    /// Play a finished level again, with a clean record.
    Again,
}

pub(crate) struct SessionPanel {
    pub(crate) session: Box<dyn Session>,
    game: &'static GameEntry,
    result: ResultCard,
    /// The revisions of the sessions that had this panel before.
    earlier_revisions: u64,
}

impl SessionPanel {
    pub(crate) fn open(
        game: &'static GameEntry,
        level: Level,
        services: &Services,
    ) -> Result<Self, Fault> {
        let session = (game.start_session)(level)?;
        let result = ResultCard::new(session.state(services).status);
        Ok(Self { session, game, result, earlier_revisions: 0 })
    }

    /// Grows whenever the saved game would change.
    pub(crate) fn revision(&self) -> u64 {
        self.earlier_revisions + self.session.revision()
    }

    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        options: PanelOptions<'_>,
        services: &mut Services,
    ) -> (SessionState, Option<PanelRequest>) {
        let roomy = area.width() >= ROOMY;
        let (upper, buttons) = area.split_top_bottom_at_y(area.bottom() - BUTTON_HEIGHT);
        let (upper, tally) =
            upper.split_top_bottom_at_y(upper.bottom() - if roomy { 0.0 } else { 26.0 });
        let (board, strip) =
            upper.split_top_bottom_at_y(upper.bottom() - if roomy { 48.0 } else { 66.0 });
        self.session.show(ui, board, services);
        match self.session.successor().map(|level| Self::open(self.game, level, services)) {
            Some(Ok(next)) => *self = Self { earlier_revisions: self.revision() + 1, ..next },
            Some(Err(fault)) => {
                services.notices.alert(tr!("unplayable"), crate::platform::i18n::describe(&fault))
            }
            None => {}
        }

        let state = self.session.state(services);
        let advice = state.advice.as_ref().filter(|_| state.status == Status::Playing);
        let mut command = advice.and_then(|advice| {
            advice_line(ui, strip.shrink2(vec2(0.0, 6.0)), advice, state.showing)
        });
        let mut request = None;
        let width = Some((buttons.width() - 5.0 * 6.0) / 6.0)
            .filter(|_| !roomy)
            .map(|width| width.min(96.0));
        let used = widgets::within(ui, "controls", buttons, widgets::row(), |ui| {
            ui.spacing_mut().item_spacing.x = if roomy { 8.0 } else { 6.0 };
            request = ui.add(options.leave.width(width)).clicked().then_some(PanelRequest::Leave);
            let enabled = [
                (Command::Undo, state.can_undo),
                (Command::Redo, state.can_redo),
                (Command::Restart, state.moves > 0),
            ];
            for (which, enabled) in enabled {
                let button = Button::new(state.label(which)).shortcut(which.shortcut());
                if ui.add_enabled(enabled, button.width(width)).clicked() {
                    command = Some(which);
                }
            }
            egui::Popup::menu(&ui.add(Button::new(tr!("more")).width(width))).show(|ui| {
                ui.set_width(280.0);
                ui.spacing_mut().item_spacing.y = 0.0;
                let row = Button::row(Command::ShowMe.label()).shortcut(Command::ShowMe.shortcut());
                if ui.add_enabled(state.can_show, row).clicked() {
                    command = Some(Command::ShowMe);
                }
                (options.menu)(ui);
            });
            ui.min_rect().right()
        });
        // Once the card is put away, the way on is here.
        let goes_on =
            state.status == Status::Won && self.result.is_dismissed() && options.next.is_some();
        let main = widgets::within(ui, "hint", buttons, widgets::row_from_right(), |ui| {
            let button = if goes_on {
                Button::primary(tr!("next"))
            } else {
                Button::primary(Command::Hint.label()).shortcut(Command::Hint.shortcut())
            };
            let enabled = goes_on || state.status == Status::Playing;
            ui.add_enabled(enabled, button.width(width.unwrap_or(92.0)))
        });
        request = request.or((main.clicked() && goes_on).then_some(PanelRequest::Next));
        command = command.or((main.clicked() && !goes_on).then_some(Command::Hint));
        if roomy {
            let between = used + 12.0..=main.rect.left() - 18.0;
            let rect = Rect::from_x_y_ranges(between, buttons.y_range());
            tally_line(ui, rect, Align2::RIGHT_CENTER, &state);
        } else {
            tally_line(ui, tally, Align2::CENTER_TOP, &state);
        }

        let foot = pos2(strip.center().x, strip.bottom() - 6.0);
        match self.result.show(ui, board, foot, &state, options.next, services) {
            Some(Choice::Command(chosen)) => command = Some(chosen),
            Some(Choice::PanelRequest(chosen)) => request = Some(chosen),
            None => {}
        }
        if let Some(command) = command {
            self.session.apply(command, services);
            ui.ctx().request_repaint();
        }
        (state, request)
    }
}

fn tally_line(ui: &Ui, rect: Rect, anchor: Align2, state: &SessionState) {
    let parts = [
        Some(state.summary.clone()),
        Some(tr!("move-count", moves = state.moves)),
        state.par.map(describe_par),
    ];
    let parts: Vec<_> = parts.into_iter().flatten().filter(|part| !part.is_empty()).collect();
    let text = parts.join("  ·  ");
    TextLine::new(&text, regular(14.5), Palette::of(ui.ctx()).muted, rect.width()).show(
        ui,
        anchor.pos_in_rect(&rect),
        anchor,
    );
}

fn advice_line(ui: &mut Ui, strip: Rect, advice: &Advice, showing: bool) -> Option<Command> {
    const PADDING: f32 = 14.0;
    let palette = Palette::of(ui.ctx());
    let (fill, ink) = if advice.is_warning {
        (palette.warning_tint, palette.warning)
    } else {
        (palette.tint, palette.text)
    };
    let button_width = if advice.action.is_some() { 88.0 } else { 0.0 };
    let room = (strip.width() - 2.0 * PADDING - button_width).max(40.0);
    let lay_out = |size| {
        let mut job = egui::text::LayoutJob::simple(
            advice.text.chars().take(400).collect(),
            regular(size),
            ink,
            room,
        );
        job.wrap.max_rows = (strip.height() / 16.0) as usize;
        ui.painter().layout_job(job)
    };
    let text = Some(lay_out(14.5))
        .filter(|text| text.size().y <= strip.height() - 8.0)
        .unwrap_or_else(|| lay_out(12.5));
    let pill = Rect::from_center_size(
        strip.center(),
        vec2(text.size().x + 2.0 * PADDING + button_width, (text.size().y + 8.0).max(36.0)),
    );
    ui.painter().rect_filled(pill, 12.0, fill);
    ui.painter().galley(pill.left_center() + vec2(PADDING, -text.size().y / 2.0), text, ink);
    let label = ui.interact(pill, ui.scope_id().with("advice"), Sense::hover());
    label.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, &advice.text));
    widgets::announce(&label);
    let action = advice.action?;
    let button = Button::new(if showing { tr!("stop") } else { action.label() })
        .shortcut(action.shortcut())
        .width(button_width)
        .height(28.0);
    widgets::within(ui, "action", pill.shrink(4.0), widgets::row_from_right(), |ui| ui.add(button))
        .clicked()
        .then_some(action)
}
