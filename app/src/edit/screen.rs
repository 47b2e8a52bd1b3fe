//! Where the editor's parts lie, and the bars around the board.

use egui::{Align2, Rect, Ui, vec2};
use glassbox_core::design::{Standing, Symmetry};

use super::commands::Command;
use super::document::LevelEntry;
use super::panel::Section;
use super::{Editor, findings, verdict};
use crate::game_ui::editor::{Look, Mark, Mirror, Tool};
use crate::games;
use crate::tab::PlayState;
use crate::ui::services::Services;
use crate::ui::theme::{Palette, regular};
use crate::ui::widgets::{self, Button, TextLine};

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
        play: PlayState<'_>,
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
        if self.shows_overview {
            return self.show_overview(ui, area, services);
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
        if self.viewer.is_some() {
            return self.show_viewer(ui, area, &entry, services);
        }
        let tools = Tool::ALL.map(|tool| {
            (
                Some(Command::Use(tool)),
                Command::Use(tool).button(Button::new).chosen(tool == self.tool_choice.tool),
            )
        });
        self.show_bar(ui, "tools", area.with_max_y(area.top() + BAR), tools.into(), services);

        let mut tool_choice = self.tool_choice;
        let rest = self.canvas().show_brushes(
            ui,
            area.with_min_y(area.top() + BAR + 8.0),
            &mut tool_choice,
        );
        let (rest, bar) = rest.split_top_bottom_at_y(rest.bottom() - BAR);
        let variants = self.variants.row_height(&entry, area.width());
        let (board, under) = rest.split_top_bottom_at_y(rest.bottom() - variants.unwrap_or(30.0));
        let marks = self.marks(&entry);
        let pointed = self.variants.pointed(&entry).map(|variant| variant.level.board.clone());
        self.canvas().preview(pointed.as_ref(), "");
        self.canvas().show(ui, board, &mut tool_choice, &marks);
        self.tool_choice = tool_choice;
        self.collect_edits(services);
        if variants.is_some() {
            self.show_variants(ui, under, services);
        } else {
            self.show_caption(ui, under, &entry);
        }
        let buttons = self.board_buttons();
        self.show_bar(ui, "board buttons", bar, buttons, services);
    }

    /// What is marked on the board: its problems, and what the panel's section is about.
    fn marks(&self, entry: &LevelEntry) -> Vec<Mark> {
        if let Some(variant) = self.variants.pointed(entry) {
            return Mark::each(&variant.changed, Look::Changed).collect();
        }
        let mut marks = Vec::new();
        if let Some(Standing::Invalid(problems)) = self.verdicts.standing(entry) {
            let spots = problems.iter().map(games::of(&entry.level.board).editor.problem_spots);
            marks.extend(spots.flat_map(|spots| Mark::each(spots, Look::Problem)).take(MOST_SPOTS));
        }
        // Findings are about the position after any stored moves, and the board is from before them.
        if let Some(findings) =
            self.verdicts.findings(entry).filter(|_| entry.level.moves.is_empty())
        {
            marks.extend(Mark::each(&findings.stuck, Look::Problem).take(MOST_SPOTS));
            if self.section == Section::Findings {
                marks.extend(self.overlays.marks(findings));
            }
        }
        if self.section == Section::Variants {
            marks.extend(Mark::each(&entry.level.locked(), Look::Locked));
        }
        marks
    }

    /// The line under the board. With no panel in view, the verdict matters more than the hint.
    fn show_caption(&mut self, ui: &Ui, line: Rect, entry: &LevelEntry) {
        let (palette, tool) = (Palette::of(ui.ctx()), self.tool_choice.tool);
        let (text, ink) = if self.page.shows_panel() || tool == Tool::Lock {
            (self.canvas().hint(tool), palette.muted)
        } else {
            let (brief, ink) = verdict::brief(self.verdicts.standing(entry), palette);
            let warnings = self.verdicts.findings(entry).map(|it| findings::warnings(it, palette));
            match warnings.into_iter().flatten().next() {
                Some((warning, ink)) => (format!("{brief} · {warning}"), ink),
                None => (brief, ink),
            }
        };
        let text = TextLine::new(&text, regular(13.0), ink, line.width());
        text.show(ui, line.center(), Align2::CENTER_CENTER);
    }

    fn board_buttons(&self) -> Vec<(Option<Command>, Button)> {
        let plain = |command: Command| (Some(command), command.button(Button::new));
        let primary = |command: Command| (Some(command), command.button(Button::primary));
        let mirror = Button::new(self.tool_choice.mirror.label())
            .chosen(self.tool_choice.mirror != Mirror::Off);
        let mirror = mirror.shortcut(Command::Mirror.shortcut());
        let mut buttons =
            vec![plain(Command::Undo), plain(Command::Redo), (Some(Command::Mirror), mirror)];
        if self.page.shows_panel() {
            buttons.push(plain(Command::Transform(Symmetry::CLOCKWISE)));
        }
        buttons.push((None, Button::new(tr!("more"))));
        if !self.page.shows_panel() {
            buttons.push(primary(Command::Playtest));
        }
        buttons
    }

    /// Buttons that share a row's width. One with no command opens the More menu.
    pub(super) fn show_bar(
        &mut self,
        ui: &mut Ui,
        name: &str,
        rect: Rect,
        buttons: Vec<(Option<Command>, Button)>,
        services: &mut Services,
    ) {
        const MORE: [Command; 8] = [
            Command::Transform(Symmetry::LEFT_RIGHT),
            Command::Transform(Symmetry::TOP_BOTTOM),
            Command::Transform(Symmetry::CLOCKWISE),
            Command::SelectAll,
            Command::Cut,
            Command::Copy,
            Command::Paste,
            Command::Clear,
        ];
        let gap = if rect.width() < 440.0 { 4.0 } else { 6.0 };
        let text: f32 = buttons.iter().map(|(_, button)| button.text_width(ui) + gap).sum();
        let padding = (rect.width() + gap - text) / buttons.len() as f32;
        widgets::within(ui, name, rect, widgets::row(), |ui| {
            ui.spacing_mut().item_spacing.x = gap;
            for (command, button) in buttons {
                let width = button.text_width(ui) + padding;
                match command {
                    Some(command) => {
                        self.command_button(ui, command, button.width(width), services)
                    }
                    None => {
                        egui::Popup::menu(&ui.add(button.width(width)))
                            .show(|ui| self.menu_rows(ui, &MORE, services));
                    }
                }
            }
        });
    }
}
