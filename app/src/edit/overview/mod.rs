//! The pack as a whole: its difficulty curve, what is wrong with it, its order and its chapters.

mod curve;

use std::ops::Range;

use egui::{Align2, Id, Popup, Rect, RichText, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use super::commands::Command;
use super::document::LevelEntry;
use super::pack_report::{self, Flaw};
use super::{Editor, findings, verdict};
use crate::games::{self, GAMES};
use crate::platform::i18n;
use crate::tab::level_title;
use crate::ui::services::Services;
use crate::ui::theme::{Palette, bold, regular};
use crate::ui::widgets::{self, Button, TextLine};

const ROW: f32 = 40.0;
const BAR: f32 = 38.0;
/// In a narrower table a level's figures go on a line under its title.
const WIDE: f32 = 620.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SortKey {
    Difficulty,
    Par,
    Game,
}

/// The pages about the pack as a whole.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Page {
    Levels,
    Pack,
    Reports,
}

impl SortKey {
    pub(super) fn label(self) -> String {
        match self {
            Self::Difficulty => tr!("sort-difficulty"),
            Self::Par => tr!("sort-par"),
            Self::Game => tr!("sort-game"),
        }
    }
}

impl Editor {
    /// Sorts each chapter by itself. Levels with no figure to go by come last.
    pub(super) fn sort(&mut self, key: SortKey) {
        let figure = |entry: &LevelEntry| match key {
            SortKey::Difficulty => Some(self.verdicts.win(entry)?.rating?.score),
            SortKey::Par => Some(self.verdicts.win(entry)?.moves as f32),
            SortKey::Game => {
                let name = entry.level.board.game();
                GAMES.iter().position(|game| game.name == name).map(|place| place as f32)
            }
        };
        let entries = self.document.entries();
        let figures: Vec<f32> = entries.iter().map(|it| figure(it).unwrap_or(f32::MAX)).collect();
        let mut order: Vec<usize> = (0..entries.len()).collect();
        for (levels, _) in self.document.chapters() {
            order[levels].sort_by(|&one, &other| figures[one].total_cmp(&figures[other]));
        }
        self.document.reorder(&order);
    }

    /// The field that names a chapter, from the selected level to the end of the one that it is in.
    pub(super) fn chapter_field(&mut self, ui: &mut Ui) {
        let Some(entry) = self.document.entry() else { return };
        let mut name = entry.level.chapter_in(i18n::language().tag()).to_owned();
        let field =
            ui.push_id(entry.key, |ui| widgets::text_field(ui, &mut name, &tr!("chapter-from")));
        let selected = self.document.selected();
        if field.inner.changed() {
            // A name that is half typed may match the next chapter's, which must not join it.
            let levels = self.renamed.get_or_insert_with(|| {
                let chapter = self
                    .document
                    .chapters()
                    .into_iter()
                    .find(|(levels, _)| levels.contains(&selected));
                // Levels that have no chapter yet get one from the selected level on.
                chapter.map_or(
                    0..0,
                    |(levels, name)| if name.is_empty() { selected..levels.end } else { levels },
                )
            });
            self.document.set_chapter(Some(Id::unique("chapter")), levels.clone(), &name);
        }
        self.renamed.take_if(|levels| !field.inner.has_focus() || !levels.contains(&selected));
        field.inner.on_hover_text(tr!("chapter-from"));
    }

    /// It shows only inside a chapter that has a name.
    pub(super) fn chapter_split_button(&mut self, ui: &mut Ui) {
        let selected = self.document.selected();
        let is_named = self
            .document
            .entry()
            .is_some_and(|entry| !entry.level.chapter_in(i18n::language().tag()).is_empty());
        let split = Button::new(tr!("chapter-split")).width(ui.available_width()).height(32.0);
        // Finding the chapter's end reads the whole pack, so that waits for the click.
        if is_named
            && selected > 0
            && !self.document.starts_chapter(selected)
            && ui.add(split).clicked()
            && let Some(rest) = self
                .document
                .chapters()
                .iter()
                .find(|(levels, _)| levels.contains(&selected))
                .map(|(levels, _)| selected..levels.end)
        {
            self.document.set_chapter(None, rest, &tr!("chapter-new", number = selected + 1));
        }
    }

    pub(super) fn show_overview(&mut self, ui: &mut Ui, area: Rect, services: &mut Services) {
        let (card, foot) = area.split_top_bottom_at_y(area.bottom() - BAR - 10.0);
        let inner = widgets::paint_card(ui, card);
        widgets::within(ui, "overview", inner, widgets::column(), |ui| {
            let pages = [
                (Page::Levels, tr!("levels")),
                (Page::Pack, tr!("pack-page")),
                (Page::Reports, tr!("reports")),
            ];
            widgets::segmented(ui, inner.width().min(420.0), &mut self.overview_page, &pages);
            match self.overview_page {
                Page::Levels => self.show_levels(ui, services),
                Page::Pack => self.show_pack_page(ui),
                Page::Reports => self.show_reports(ui, services),
            }
        });
        let buttons = match self.overview_page {
            Page::Levels => [Command::Undo, Command::Redo, Command::Save],
            Page::Pack | Page::Reports => [Command::Undo, Command::Save, Command::Publish],
        };
        let mut buttons: Vec<_> = buttons.map(|it| (Some(it), it.button(Button::new))).into();
        buttons.push((Some(Command::Back), Command::Back.button(Button::primary)));
        self.show_bar(
            ui,
            "overview buttons",
            foot.with_min_y(foot.top() + 10.0),
            buttons,
            services,
        );
    }

    fn show_levels(&mut self, ui: &mut Ui, services: &mut Services) {
        let (points, room) = (self.curve_points(), ui.available_size());
        let rect = ui.allocate_space(vec2(room.x, (room.y * 0.3).min(200.0))).1;
        let chapters = self.document.chapters();
        if let Some(index) = curve::show(ui, rect, &points, &chapters, self.document.selected()) {
            self.document.select(index);
        }
        self.show_pack_state(ui, &points);
        ui.horizontal(|ui| {
            let sorts = [SortKey::Difficulty, SortKey::Par, SortKey::Game].map(Command::Sort);
            Popup::menu(&ui.add(Button::new(tr!("menu-sort")).height(30.0)))
                .show(|ui| self.menu_rows(ui, &sorts, services));
            ui.weak(tr!("chapter-label"));
            self.chapter_field(ui);
        });
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.show_table(ui));
    }

    fn curve_points(&self) -> Vec<curve::Point> {
        let point = |entry: &LevelEntry| curve::Point {
            score: self.verdicts.win(entry).and_then(|win| win.rating).map(|rating| rating.score),
            flaw: self.verdicts.judgement(entry).and_then(Flaw::of),
        };
        self.document.entries().iter().map(|entry| point(entry)).collect()
    }

    /// What is wrong with the pack, or how far the checking has come.
    fn show_pack_state(&self, ui: &mut Ui, points: &[curve::Point]) {
        let palette = Palette::of(ui.ctx());
        let flaws: Vec<_> = points.iter().map(|point| point.flaw).collect();
        let mut sentences = pack_report::flaw_sentences(&flaws);
        sentences.extend(pack_report::duplicates_sentence(self.verdicts.originals()));
        let entries = self.document.entries();
        let waiting = entries.iter().filter(|entry| !self.verdicts.is_measured(entry)).count();
        let ink = if sentences.is_empty() { palette.muted } else { palette.warning };
        if waiting > 0 {
            sentences.push(tr!("pack-checking", count = waiting));
        } else if sentences.is_empty() {
            sentences.push(tr!("pack-sound"));
        }
        ui.label(RichText::new(sentences.join(" ")).font(regular(13.0)).color(ink));
    }

    fn show_table(&mut self, ui: &mut Ui) {
        let count = self.document.entries().len();
        let all = ui.allocate_space(vec2(ui.available_width(), ROW * count as f32)).1;
        let rect = |index: usize| {
            Rect::from_min_size(all.min + vec2(0.0, ROW * index as f32), vec2(all.width(), ROW))
        };
        self.listed = rows_in_view(all, ui.clip_rect(), ROW, count);
        for index in self.listed.clone() {
            let row = self.show_table_row(ui, rect(index).shrink(1.0), index);
            if row.clicked() {
                self.document.select(index);
            }
            if row.double_clicked() {
                self.shows_overview = false;
            }
        }
        self.list.reveal(ui, rect(self.document.selected()), self.document.selected());
    }

    fn show_table_row(&self, ui: &Ui, rect: Rect, index: usize) -> egui::Response {
        let (entry, palette) = (&self.document.entries()[index], Palette::of(ui.ctx()));
        let title = match entry.level.title_in(i18n::language().tag()) {
            "" => level_title(&entry.level, index),
            title => format!("{}. {title}", index + 1),
        };
        let standing = self.verdicts.standing(entry);
        let counted = self.verdicts.findings(entry).filter(|it| !it.solutions.is_empty());
        let figures = [
            Some(verdict::brief(standing, palette)),
            verdict::difficulty(standing)
                .map(|it| (tr!("difficulty-of", level = it), palette.muted)),
            counted.map(|it| {
                (tr!("solutions-brief", count = findings::count_text(it)), palette.muted)
            }),
            self.repeat_text(index).map(|text| (text, palette.warning)),
        ];
        let summary: Vec<&str> = figures.iter().flatten().map(|(text, _)| text.as_str()).collect();
        let is_selected = index == self.document.selected();
        let response = ui.interact(rect, ui.scope_id().with(entry.key), Sense::click());
        let name = format!("{title}, {}", summary.join(", "));
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_selected, &name));
        widgets::focus_ring(ui, &response, 8.0, palette.accent);

        let painter = ui.painter();
        let lit = if is_selected { 1.0 } else { 0.45 * f32::from(response.hovered()) };
        painter.rect_filled(rect, 8.0, palette.tint.gamma_multiply(lit));
        if self.document.starts_chapter(index) {
            painter.hline(rect.x_range(), rect.top() - 1.0, (1.5, palette.muted));
        }
        let picture = Rect::from_min_size(rect.min, vec2(rect.height(), rect.height())).shrink(2.0);
        games::thumbnail(painter, picture, &entry.level.board);
        let words = rect.with_min_x(picture.right() + 8.0);
        let write = |text: &str, font, ink, at, width| {
            TextLine::new(text, font, ink, width).paint(painter, at, Align2::LEFT_CENTER);
        };
        if rect.width() < WIDE {
            let at = words.left_center();
            write(&title, bold(13.0), palette.text, at - vec2(0.0, 8.0), words.width());
            write(
                &summary.join(" · "),
                regular(12.0),
                palette.muted,
                at + vec2(0.0, 9.0),
                words.width(),
            );
            return response;
        }
        let place = |share: f32| words.left_center() + vec2(words.width() * share, 0.0);
        write(&title, bold(13.0), palette.text, place(0.0), words.width() * 0.29);
        for (figure, (from, to)) in
            figures.iter().zip([(0.3, 0.46), (0.46, 0.6), (0.6, 0.83), (0.83, 1.0)])
        {
            if let Some((text, ink)) = figure {
                write(text, regular(13.0), *ink, place(from), words.width() * (to - from) - 4.0);
            }
        }
        response
    }

    /// Which earlier level the one at `index` repeats, if any.
    pub(super) fn repeat_text(&self, index: usize) -> Option<String> {
        let original = (*self.verdicts.originals().get(index)?)?;
        Some(tr!("same-as", number = original + 1))
    }
}

/// The rows of `all` that show in `clip`, and one more each way so that Tab can reach the next.
pub(super) fn rows_in_view(all: Rect, clip: Rect, height: f32, count: usize) -> Range<usize> {
    let row_at = |y: f32| ((y - all.top()) / height).max(0.0) as usize;
    row_at(clip.top()).saturating_sub(1)..(row_at(clip.bottom()) + 2).min(count)
}
