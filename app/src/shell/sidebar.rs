//! The list of games and opened packs, with progress.

use egui::{Align2, Color32, Context, Id, Rect, Response, ScrollArea, Ui, pos2, vec2};

use super::Action;
use crate::platform::i18n::{self, Language};
use crate::platform::storage::Progress;
use crate::tab::PackEntry;
use crate::ui::theme::{SIDEBAR, bold, regular};
use crate::ui::widgets::{self, Button, DialogState, TextLine};

pub(super) const WIDTH: f32 = 220.0;
const ROW_HEIGHT: f32 = 34.0;

/// A tab by its index, or Play.
type TabIndex = Option<usize>;

pub(super) struct Sidebar<'a> {
    /// Each with its index among all packs.
    pub(super) entries: Vec<(usize, &'a PackEntry)>,
    pub(super) has_home: bool,
    pub(super) selected: Option<usize>,
    pub(super) is_at_home: bool,
    pub(super) progress: &'a Progress,
    /// The tab in view and all of them, if they are shown here.
    pub(super) tabs: Option<(TabIndex, Vec<(TabIndex, String)>)>,
}

impl Sidebar<'_> {
    pub(super) fn show(&self, ui: &mut Ui, rect: Rect) -> Option<Action> {
        ui.painter().rect_filled(rect, 0.0, SIDEBAR.page);
        ui.painter().text(
            rect.min + vec2(24.0, 38.0),
            Align2::LEFT_CENTER,
            "Glassbox",
            bold(22.0),
            Color32::WHITE,
        );
        let other_language = Language::ALL
            .into_iter()
            .find(|&language| language != i18n::language())
            .unwrap_or(Language::English);
        let links = [
            (
                if cfg!(feature = "window") { tr!("open-file") } else { tr!("open-link") },
                Action::Open,
            ),
            (tr!("settings"), Action::Settings),
            (tr!("help"), Action::Help),
            (other_language.own_name().to_owned(), Action::Language(other_language)),
        ];
        let inner = Rect::from_min_max(rect.min + vec2(8.0, 72.0), rect.max - vec2(8.0, 16.0));
        let (entries, foot) =
            inner.split_top_bottom_at_y(inner.bottom() - ROW_HEIGHT * links.len() as f32);
        let mut action = None;
        widgets::within(ui, "packs", entries, widgets::column(), |ui| {
            if let Some((mut tab, tabs)) = self.tabs.clone()
                && widgets::segmented(ui, entries.width(), &mut tab, &tabs)
            {
                action = Some(Action::Tab(tab));
            }
            // The fade at the list's end would take the page's colour, not the sidebar's.
            ui.spacing_mut().scroll.fade.strength = 0.0;
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                if self.has_home {
                    let rect = ui.allocate_space(vec2(entries.width(), 52.0)).1.shrink(4.0);
                    action = action
                        .or(home_row(ui, rect, self.is_at_home).clicked().then_some(Action::Home));
                }
                for &(index, entry) in &self.entries {
                    let rect = ui.allocate_space(vec2(entries.width(), 62.0)).1.shrink(4.0);
                    let (won, is_selected) =
                        (entry.won(self.progress), Some(index) == self.selected);
                    if pack_row(ui, rect, entry, won, is_selected).clicked() {
                        action = Some(Action::PackPage(index));
                    }
                }
            });
        });
        widgets::within(ui, "links", foot.shrink2(vec2(4.0, 0.0)), widgets::column(), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (label, link) in links {
                action = action
                    .or(ui.add(Button::row(label).palette(&SIDEBAR)).clicked().then_some(link));
            }
        });
        action
    }

    pub(super) fn show_as_drawer(&self, context: &Context) -> DialogState<Action> {
        let id = Id::unique("drawer");
        let area = egui::Modal::default_area(id).anchor(Align2::LEFT_TOP, egui::Vec2::ZERO);
        let shown = egui::Modal::new(id).area(area).frame(egui::Frame::NONE).show(context, |ui| {
            let rect = ui.allocate_space(vec2(WIDTH + 30.0, context.content_rect().height())).1;
            self.show(ui, rect)
        });
        DialogState::of(shown.should_close(), shown.inner)
    }
}

/// A row that can be clicked, lit if it is selected or under the pointer.
fn row(ui: &Ui, rect: Rect, id: Id, name: String, selected: bool) -> Response {
    let response = widgets::clickable(ui, rect, id, || name.clone());
    let lit = if selected { 1.0 } else { 0.5 * f32::from(response.hovered()) };
    ui.painter().rect_filled(rect, 10.0, SIDEBAR.card.gamma_multiply(lit));
    widgets::focus_ring(ui, &response, 10.0, SIDEBAR.accent);
    response
}

fn home_row(ui: &Ui, rect: Rect, selected: bool) -> Response {
    let response = row(ui, rect, ui.scope_id().with("home"), tr!("home"), selected);
    let at = |x: f32, y: f32| rect.left_center() + vec2(28.0 + x, y);
    let house =
        vec![at(0.0, -11.0), at(11.0, -2.0), at(11.0, 10.0), at(-11.0, 10.0), at(-11.0, -2.0)];
    let painter = ui.painter();
    painter.add(egui::Shape::convex_polygon(house, SIDEBAR.accent, egui::Stroke::NONE));
    painter.rect_filled(Rect::from_min_max(at(-3.0, 2.0), at(3.0, 10.0)), 1.0, SIDEBAR.page);
    painter.text(at(26.0, 0.0), Align2::LEFT_CENTER, tr!("home"), bold(15.0), Color32::WHITE);
    response
}

fn pack_row(ui: &Ui, rect: Rect, entry: &PackEntry, won: usize, selected: bool) -> Response {
    let (title, count) = (entry.title(), entry.pack.levels.len());
    // A game by correspondence has no levels to count.
    let is_game = entry.correspondence().is_some();
    let name = if is_game { title.clone() } else { format!("{title}, {won}/{count}") };
    let response = row(ui, rect, ui.scope_id().with(&entry.key), name, selected);
    let painter = ui.painter();
    entry.icon().paint(
        painter,
        Rect::from_center_size(rect.left_center() + vec2(28.0, 0.0), vec2(30.0, 30.0)),
        Color32::WHITE,
    );
    let (left, right, y) = (rect.left() + 54.0, rect.right() - 12.0, rect.top() + 38.0);
    TextLine::new(&title, bold(15.0), Color32::WHITE, right - left).paint(
        painter,
        pos2(left, if is_game { rect.center().y } else { rect.top() + 19.0 }),
        Align2::LEFT_CENTER,
    );
    if is_game {
        return response;
    }
    let tally = painter.text(
        pos2(right, y),
        Align2::RIGHT_CENTER,
        format!("{won}/{count}"),
        regular(12.5),
        SIDEBAR.muted,
    );
    let bar =
        Rect::from_x_y_ranges(left..=(right - 44.0).min(tally.left() - 6.0), y - 2.5..=y + 2.5);
    painter.rect_filled(bar, 2.5, SIDEBAR.well);
    if won > 0 {
        painter.rect_filled(
            bar.with_max_x(bar.left() + (bar.width() * won as f32 / count as f32).max(5.0)),
            2.5,
            SIDEBAR.accent,
        );
    }
    response
}
