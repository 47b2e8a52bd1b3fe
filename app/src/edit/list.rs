//! The pack's title and menus, and its levels in order.

use egui::{
    Align2, Id, Popup, Rect, Response, Role, ScrollArea, Sense, Stroke, Ui, WidgetInfo, vec2,
};

use super::commands::Command;
use super::overview::rows_in_view;
use super::pack_report::Flaw;
use super::{Editor, verdict};
use crate::games;
use crate::platform::paths;
use crate::tab::level_title;
use crate::ui::services::{Request, Services};
use crate::ui::theme::{Palette, bold, regular};
use crate::ui::widgets::{self, Button, TextLine};

const ROW: f32 = 70.0;
const LEVEL_MENU: [Command; 6] = [
    Command::Duplicate,
    Command::MoveUp,
    Command::MoveDown,
    Command::ShareLine,
    Command::ExportPicture,
    Command::Delete,
];

#[derive(Default)]
pub(super) struct List {
    /// Whether the selected level is being dragged to another place.
    is_dragging: bool,
    /// The row that was last scrolled into view.
    revealed: Option<usize>,
}

impl List {
    /// The next list to show, which may be the overview's, must scroll to the selected level again.
    pub(super) fn forget_scrolling(&mut self) {
        self.revealed = None;
    }

    /// Scrolls to the selected level's `row`, when another has been selected.
    pub(super) fn reveal(&mut self, ui: &Ui, row: Rect, selected: usize) {
        if self.revealed.replace(selected) != Some(selected) {
            ui.scroll_to_rect(row, None);
        }
    }
}

impl Editor {
    pub(super) fn show_list(&mut self, ui: &mut Ui, area: Rect, services: &mut Services) {
        let inner = widgets::paint_card(ui, area).expand(6.0);
        let half = (inner.width() - 6.0) / 2.0;
        let top = widgets::within(ui, "pack", inner, widgets::column(), |ui| {
            ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
            let mut title = self.document.header().title.clone();
            if widgets::text_field(ui, &mut title, &tr!("pack-title")).changed() {
                self.document
                    .edit_header(Some(Id::unique("pack title")), |pack| pack.title = title);
            }
            ui.horizontal(|ui| {
                let menu = |ui: &mut Ui, label| {
                    Popup::menu(&ui.add(Button::new(label).width(half).height(32.0)))
                };
                menu(ui, tr!("menu-pack")).show(|ui| self.pack_menu(ui, services));
                menu(ui, tr!("menu-level")).show(|ui| self.menu_rows(ui, &LEVEL_MENU, services));
            });
            ui.horizontal(|ui| {
                for command in [Command::Overview, Command::Publish] {
                    self.command_button(
                        ui,
                        command,
                        command.button(Button::new).width(half).height(32.0),
                        services,
                    );
                }
            });
            ui.cursor().top()
        });
        let (rows, foot) = inner.with_min_y(top).split_top_bottom_at_y(inner.bottom() - 44.0);
        widgets::within(ui, "levels", rows, widgets::column(), |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.show_rows(ui, services));
        });
        widgets::within(ui, "add", foot.with_min_y(foot.top() + 6.0), widgets::row(), |ui| {
            self.command_button(
                ui,
                Command::Add,
                Command::Add.button(Button::new).width(foot.width()),
                services,
            );
        });
    }

    fn pack_menu(&mut self, ui: &mut Ui, services: &mut Services) {
        self.menu_rows(
            ui,
            &[
                Command::New,
                Command::Open,
                Command::Save,
                Command::SaveAs,
                Command::PackPage,
                Command::PlayPack,
                Command::Reports,
            ],
            services,
        );
        if !services.settings.recent.is_empty() {
            ui.separator();
            recent_rows(ui, services);
        }
    }

    fn show_rows(&mut self, ui: &mut Ui, services: &mut Services) {
        let count = self.document.entries().len();
        let all = ui.allocate_space(vec2(ui.available_width(), ROW * count as f32)).1;
        let rect = |index: usize| {
            Rect::from_min_size(all.min + vec2(0.0, ROW * index as f32), vec2(all.width(), ROW))
        };
        let row_at = |y: f32| ((y - all.top()) / ROW).max(0.0);
        let clip = ui.clip_rect();
        self.listed = rows_in_view(all, clip, ROW, count);
        for index in self.listed.clone() {
            let Some(row) = self.show_row(ui, rect(index).shrink(3.0), index) else { break };
            if row.clicked() || row.drag_started() || row.secondary_clicked() {
                self.document.select(index);
                self.follow();
                ui.memory_mut(egui::Memory::stop_text_input);
                self.list.is_dragging = row.drag_started();
            }
            if row.double_clicked() {
                self.page = self.page.or_board();
            }
            Popup::context_menu(&row).show(|ui| self.menu_rows(ui, &LEVEL_MENU, services));
        }
        let selected = self.document.selected();
        self.list.reveal(ui, rect(selected), selected);
        let pointer = ui.ctx().pointer_interact_pos().filter(|_| self.list.is_dragging);
        self.list.is_dragging &= ui.input(|input| input.pointer.any_down());
        let Some(pointer) = pointer else { return };
        let gap = (row_at(clip.clamp(pointer).y).round() as usize).min(count);
        if self.list.is_dragging {
            let line = Stroke::new(3.0, Palette::of(ui.ctx()).accent);
            ui.painter().hline(all.x_range(), rect(gap).top().max(all.top() + 1.5), line);
            ui.ctx().set_cursor_icon(egui::CursorIcon::Grabbing);
            let beyond = clip.shrink(24.0).clamp(pointer).y - pointer.y;
            if beyond != 0.0 {
                ui.scroll_with_delta_animation(
                    vec2(0.0, beyond / 3.0),
                    egui::style::ScrollAnimation::none(),
                );
                ui.ctx().request_repaint();
            }
        } else {
            self.document.move_to(if gap > selected { gap - 1 } else { gap });
        }
    }

    fn show_row(&self, ui: &Ui, rect: Rect, index: usize) -> Option<Response> {
        let (entry, palette) = (self.document.entries().get(index)?, Palette::of(ui.ctx()));
        let (title, is_selected) =
            (level_title(&entry.level, index), index == self.document.selected());
        let standing = self.verdicts.standing(entry);
        let (state, ink) = verdict::brief(standing, palette);
        let repeat = self.repeat_text(index);
        let detail_ink = if repeat.is_some() { palette.warning } else { palette.muted };
        let difficulty =
            verdict::difficulty(standing).map(|level| tr!("difficulty-of", level = level));
        let detail = repeat.or(difficulty);
        let response = ui.interact(rect, ui.scope_id().with(entry.key), Sense::click_and_drag());
        response.widget_info(|| {
            let name = format!(
                "{}. {title}, {state} {}",
                index + 1,
                detail.as_deref().unwrap_or_default()
            );
            WidgetInfo::selected(Role::RadioButton, true, is_selected, name.trim_end())
        });
        widgets::focus_ring(ui, &response, 10.0, palette.accent);
        if !ui.is_rect_visible(rect) {
            return Some(response);
        }
        let lit = if is_selected { 1.0 } else { 0.45 * f32::from(response.hovered()) };
        ui.painter().rect_filled(rect, 10.0, palette.tint.gamma_multiply(lit));
        let picture = Rect::from_min_size(rect.min, vec2(rect.height(), rect.height())).shrink(5.0);
        games::thumbnail(ui.painter(), picture, &entry.level.board);
        if let Some(flaw) = self.verdicts.judgement(entry).and_then(Flaw::of) {
            let corner = picture.left_top() + vec2(6.0, 6.0);
            let ink = if flaw == Flaw::BrokenPin { palette.danger } else { ink };
            ui.painter().circle(corner, 9.0, ink, Stroke::new(1.5, palette.card));
            ui.painter().text(corner, Align2::CENTER_CENTER, flaw.sign(), bold(13.0), palette.card);
        }
        if self.document.starts_chapter(index) {
            ui.painter().hline(rect.x_range(), rect.top() - 3.0, Stroke::new(1.5, palette.muted));
        }
        let lines = [
            (Some(title), bold(13.0), palette.text),
            (Some(state), regular(12.0), ink),
            (detail, regular(12.0), detail_ink),
        ];
        for ((text, font, ink), y) in lines.into_iter().zip([9.0, 28.0, 45.0]) {
            let (at, text) = (picture.right_top() + vec2(7.0, y), text.unwrap_or_default());
            TextLine::new(&text, font, ink, rect.right() - at.x - 2.0).paint(
                ui.painter(),
                at,
                Align2::LEFT_CENTER,
            );
        }
        Some(response)
    }
}

pub(super) fn recent_rows(ui: &mut Ui, services: &mut Services) {
    ui.weak(tr!("recent"));
    for path in services.settings.recent.iter().map(std::path::PathBuf::from) {
        let row = ui
            .add(Button::row(paths::display_name(&path)))
            .on_hover_text(path.display().to_string());
        if row.clicked() {
            services.requests.push(Request::OpenPath(path));
        }
    }
}
