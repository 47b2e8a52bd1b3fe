//! Where the editor's parts lie, and the bars around the board.

use egui::{Align2, Rect, Ui, vec2};

use super::finding::Finding;
use super::orders::Order;
use super::sheet::Twist;
use super::tools::{Mirror, Tool};
use super::{Editor, Errand, verdict};
use crate::games;
use crate::play::Play;
use crate::services::Services;
use crate::theme::{Palette, regular};
use crate::widgets::{self, Button};

const LIST_WIDTH: f32 = 190.0;
const PANEL_WIDTH: f32 = 256.0;
const GAP: f32 = 14.0;
const BAR: f32 = 38.0;
/// The least width at which the list, the board and the panel stand side by side.
const ROOMY: f32 = LIST_WIDTH + PANEL_WIDTH + 2.0 * GAP + 400.0;
/// Spots beyond these are not marked.
const MOST_SPOTS: usize = 5_000;

/// What is in view.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Page {
    /// Everything, in a wide window.
    All,
    Levels,
    Board,
    Details,
}

impl Page {
    pub(super) fn shows_panel(self) -> bool {
        matches!(self, Self::All | Self::Details)
    }

    /// A page on which the board shows.
    pub(super) fn or_board(self) -> Self {
        if self == Self::All { self } else { Self::Board }
    }
}

impl Editor {
    pub(super) fn show_workspace(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        play: &Play,
        services: &mut Services,
    ) {
        self.listed = 0..0;
        if let Some(entry) = self.document.entry().filter(|_| self.export.is_active()) {
            let side = area.size().min_elem();
            let picture = Rect::from_center_size(area.center(), vec2(side, side));
            games::thumbnail(ui.painter(), picture.shrink(12.0), &entry.level.board);
            return self.export.capture(picture, services);
        }
        self.listen(services);
        if self.document.entry().is_none() {
            return self.show_start(ui, area, play, services);
        }
        if area.width() >= ROOMY {
            self.page = Page::All;
            let list = area.with_max_x(area.left() + LIST_WIDTH);
            let panel = area.with_min_x(area.right() - PANEL_WIDTH);
            self.show_list(ui, list, services);
            let middle = area.with_min_x(list.right() + GAP).with_max_x(panel.left() - GAP);
            self.show_board(ui, middle, services);
            return self.show_panel(ui, panel, services);
        }
        if self.page == Page::All {
            self.page = Page::Board;
        }
        let pages = [
            (Page::Levels, tr!("levels")),
            (Page::Board, tr!("page-board")),
            (Page::Details, tr!("page-details")),
        ];
        widgets::within(ui, "pages", area, widgets::column(), |ui| {
            widgets::segmented(ui, area.width(), &mut self.page, &pages)
        });
        let area = area.with_min_y(area.top() + BAR + 8.0);
        match self.page {
            Page::Levels => self.show_list(ui, area, services),
            Page::Details => self.show_panel(ui, area, services),
            Page::Board | Page::All => self.show_board(ui, area, services),
        }
    }

    fn show_board(&mut self, ui: &mut Ui, area: Rect, services: &mut Services) {
        let Some(entry) = self.document.entry().cloned() else { return };
        let tools = Tool::ALL.map(|tool| {
            (
                Some(Order::Use(tool)),
                Order::Use(tool).button(Button::new).chosen(tool == self.kit.tool),
            )
        });
        self.show_bar(ui, "tools", area.with_max_y(area.top() + BAR), tools.into(), services);

        let mut kit = self.kit;
        let rest = self.easel().show_inks(ui, area.with_min_y(area.top() + BAR + 8.0), &mut kit);
        let (rest, bar) = rest.split_top_bottom_at_y(rest.bottom() - BAR);
        let (board, line) = rest.split_top_bottom_at_y(rest.bottom() - 30.0);
        let problems: Vec<_> = match self.judge.finding(&entry) {
            Some(Finding::Invalid(problems)) => problems
                .iter()
                .flat_map(|problem| problem.spots())
                .copied()
                .take(MOST_SPOTS)
                .collect(),
            _ => Vec::new(),
        };
        self.easel().show(ui, board, &mut kit, &problems);
        self.kit = kit;
        self.collect_edits(services);

        let palette = Palette::of(ui.ctx());
        // With no panel in view, the verdict matters more than the hint.
        let (text, ink) = if self.page.shows_panel() {
            (self.easel().hint(kit.tool), palette.muted)
        } else {
            verdict::brief(self.judge.finding(&entry), palette)
        };
        widgets::caption(
            ui,
            line.center(),
            Align2::CENTER_CENTER,
            &text,
            regular(13.0),
            ink,
            line.width(),
        );
        let buttons = self.board_buttons();
        self.show_bar(ui, "board buttons", bar, buttons, services);
    }

    fn board_buttons(&self) -> Vec<(Option<Order>, Button)> {
        let plain = |order: Order| (Some(order), order.button(Button::new));
        let primary = |order: Order| (Some(order), order.button(Button::primary));
        if !self.page.shows_panel() && matches!(self.errand, Errand::Proposed(..)) {
            return vec![plain(Order::Dismiss), primary(Order::Apply)];
        }
        let mirror = Button::new(self.kit.mirror.label()).chosen(self.kit.mirror != Mirror::Off);
        let mirror = Order::Mirror.shortcut().into_iter().fold(mirror, Button::shortcut);
        let mut buttons =
            vec![plain(Order::Undo), plain(Order::Redo), (Some(Order::Mirror), mirror)];
        if self.page.shows_panel() {
            buttons.push(plain(Order::Twist(Twist::Clockwise)));
        }
        buttons.push((None, Button::new(tr!("more"))));
        if !self.page.shows_panel() {
            buttons.push(primary(Order::Playtest));
        }
        buttons
    }

    /// Buttons that share a row's width. One with no order opens the More menu.
    pub(super) fn show_bar(
        &mut self,
        ui: &mut Ui,
        name: &str,
        rect: Rect,
        buttons: Vec<(Option<Order>, Button)>,
        services: &mut Services,
    ) {
        const MORE: [Order; 8] = [
            Order::Twist(Twist::LeftRight),
            Order::Twist(Twist::TopBottom),
            Order::Twist(Twist::Clockwise),
            Order::SelectAll,
            Order::Cut,
            Order::Copy,
            Order::Paste,
            Order::Clear,
        ];
        let gap = if rect.width() < 440.0 { 4.0 } else { 6.0 };
        let text: f32 = buttons.iter().map(|(_, button)| button.text_width(ui) + gap).sum();
        let padding = (rect.width() + gap - text) / buttons.len() as f32;
        widgets::within(ui, name, rect, widgets::row(), |ui| {
            ui.spacing_mut().item_spacing.x = gap;
            for (order, button) in buttons {
                let width = button.text_width(ui) + padding;
                match order {
                    Some(order) => self.offer(ui, order, button.width(width), services),
                    None => {
                        egui::Popup::menu(&ui.add(button.width(width)))
                            .show(|ui| self.menu_rows(ui, &MORE, services));
                    }
                }
            }
        });
    }
}
