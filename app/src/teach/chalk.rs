//! Changing the board on the spot.

use egui::{Align, Pos2, Rect, Ui, vec2};
use glassbox_core::lesson::{Recording, Tone};
use glassbox_core::{Board, Side};

use super::cards;
use super::picture::ring;
use super::screen::{GAP, NARROW, SIDE_SHARE};
use super::style::{Style, cut_bottom, cut_right, cut_top, paragraph};
use crate::games::Kind;
use crate::stage::{self, Gesture, Gestures, Grid};
use crate::theme::regular;
use crate::widgets::{self, Button};
use crate::words;

/// The changes that can be undone.
const REMEMBERED: usize = 200;

pub(super) struct Chalk {
    pub(super) board: Board,
    earlier: Vec<Board>,
    tool: &'static str,
    held: Option<usize>,
    cursor: usize,
    gestures: Gestures,
}

pub(super) enum Stroke {
    Changed,
    Done,
}

impl Chalk {
    pub(super) fn new(board: Board) -> Self {
        let tool = Kind::of(&board).illustrator.tools()[0];
        Self {
            board,
            earlier: Vec::new(),
            tool,
            held: None,
            cursor: 0,
            gestures: Gestures::default(),
        }
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        style: Style,
        mut area: Rect,
        runs: &[Recording],
    ) -> Option<Stroke> {
        let width = area.width();
        let tools = if width < NARROW {
            cut_bottom(&mut area, 190.0, GAP)
        } else {
            cut_right(&mut area, width * SIDE_SHARE, GAP)
        };
        let changed = self.show_board(ui, style.card(ui, area));
        self.show_tools(ui, style, style.card(ui, tools), runs)
            .or(changed.then_some(Stroke::Changed))
    }

    fn show_board(&mut self, ui: &Ui, area: Rect) -> bool {
        let illustrator = Kind::of(&self.board).illustrator;
        let (response, sites) = (stage::board(ui, area), illustrator.sites(area, &self.board));
        self.gestures.hold_focus(&response);
        let events = ui.input(|input| input.events.clone());
        let mut gestures: Vec<Gesture> =
            events.iter().filter_map(|event| self.gestures.read(ui, &response, event)).collect();
        let named = || {
            sites
                .iter()
                .enumerate()
                .map(|(site, &rect)| (rect, illustrator.site_name(&self.board, site)))
        };
        gestures.extend(stage::name_parts(ui, response.id, named));
        let mut changed = false;
        for gesture in gestures {
            match gesture {
                Gesture::Tap(at) => {
                    changed |= illustrator
                        .site_at(&sites, &self.board, at)
                        .is_some_and(|site| self.apply(site))
                }
                Gesture::Act if self.cursor < sites.len() => changed |= self.apply(self.cursor),
                Gesture::Arrow(side) => {
                    self.cursor = neighbour(&sites, self.cursor, side).unwrap_or(self.cursor)
                }
                _ => {}
            }
        }
        let painter = ui.painter().with_clip_rect(area.expand(4.0));
        illustrator.paint(&painter, area, &self.board, &illustrator.pieces(&self.board));
        let hovered =
            response.hover_pos().and_then(|at| illustrator.site_at(&sites, &self.board, at));
        let pointed = if self.gestures.by_keyboard && response.has_focus() {
            Some(self.cursor)
        } else {
            hovered
        };
        for (site, tone) in [(self.held, Tone::Waiting), (pointed, Tone::Now)] {
            site.and_then(|site| sites.get(site))
                .into_iter()
                .for_each(|&rect| ring(&painter, rect, illustrator.is_round(), tone));
        }
        changed
    }

    fn apply(&mut self, site: usize) -> bool {
        let before = self.board.clone();
        self.cursor = site;
        Kind::of(&before).illustrator.edit(&mut self.board, self.tool, site, &mut self.held);
        let changed = self.board != before;
        self.earlier.extend(changed.then_some(before));
        self.earlier.drain(..self.earlier.len().saturating_sub(REMEMBERED));
        changed
    }

    fn show_tools(
        &mut self,
        ui: &mut Ui,
        style: Style,
        mut area: Rect,
        runs: &[Recording],
    ) -> Option<Stroke> {
        let kind = Kind::of(&self.board);
        let advice = cut_top(&mut area, style.size(36.0), 4.0);
        paragraph(
            ui,
            "advice",
            advice,
            &words::get(&format!("teach-edit-{}", kind.name)),
            regular(style.size(15.0)),
            style.palette.text,
            Align::Center,
        );
        let buttons = cut_bottom(&mut area, 38.0, 0.0);
        let tools: Vec<_> = kind
            .illustrator
            .tools()
            .iter()
            .map(|&tool| (tool, words::get(&format!("chalk-{tool}"))))
            .collect();
        widgets::within(ui, "tools", area, widgets::column(), |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            for row in tools.chunks(if tools.len().is_multiple_of(3) { 3 } else { 2 }) {
                if widgets::segmented(ui, area.width(), &mut self.tool, row) {
                    self.held = None;
                }
            }
            cards::comparison(
                ui,
                style,
                area.with_min_y(ui.min_rect().bottom() + 8.0).with_max_y(area.bottom() - 4.0),
                runs,
            );
        });
        let undo_key = widgets::command(egui::Key::Z);
        widgets::within(ui, "finish", buttons, widgets::row(), |ui| {
            let size = vec2((buttons.width() - 8.0) / 2.0, buttons.height());
            let undo = ui.add_enabled(
                !self.earlier.is_empty(),
                Button::new(tr!("undo")).shortcut(undo_key).width(size.x),
            );
            if ui
                .add(
                    Button::primary(tr!("teach-edit-done"))
                        .shortcut(widgets::key(egui::Key::E))
                        .width(size.x),
                )
                .clicked()
            {
                return Some(Stroke::Done);
            }
            let is_undone = undo.clicked() || widgets::pressed(ui.ctx(), undo_key);
            self.board = self.earlier.pop_if(|_| is_undone)?;
            Some(Stroke::Changed)
        })
    }
}

/// The nearest site towards `side`, preferring those straight ahead.
fn neighbour(sites: &[Rect], from: usize, side: Side) -> Option<usize> {
    let (origin, ahead): (Pos2, _) = (sites.get(from)?.center(), Grid::towards(side));
    let distances = sites.iter().enumerate().filter_map(|(site, rect)| {
        let offset = rect.center() - origin;
        (offset.dot(ahead) > 0.5)
            .then(|| (site, offset.dot(ahead) + 3.0 * offset.dot(ahead.rot90()).abs()))
    });
    distances.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(site, _)| site)
}
