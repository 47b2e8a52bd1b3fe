//! Tilt's hints, and what it says of a dead end or a slow win.

use egui::{Color32, Painter};
use glassbox_core::session::Topic;
use glassbox_core::tilt::hint::{self, Hint, Reason};
use glassbox_core::tilt::stuck::{self, Cause, Stuck};
use glassbox_core::tilt::waste::{self, Detour};
use glassbox_core::tilt::{Push, Slide, Tilt};
use glassbox_core::{Budget, Cancel, Cell};
use serde::{Deserialize, Serialize};

use super::paint;
use super::view::TiltView;
use crate::game_ui::annotation::{cross, mark_stuck, numbered, ring};
use crate::game_ui::{Annotation, Fork, HintStep, Question};
use crate::platform::i18n::side_name;
use crate::ui::sprites::inside;
use crate::ui::theme::{HINT, HINT_EDGE};

const STUCK_NODES: u64 = 20_000_000;
/// Marking more blocks than this would cost a frame, and tell nothing.
const MOST_MARKED: usize = 1_000;

#[derive(Serialize, Deserialize)]
pub(super) enum Answer {
    Hint(Hint),
    Stuck(Stuck),
    Detours(Vec<Detour>),
}

impl Answer {
    pub(super) fn to(question: &Question<Tilt>, cancel: &Cancel) -> Option<Self> {
        let (history, budget) = (question.game.history()?, Budget::of_nodes(STUCK_NODES));
        Some(match question.topic {
            Topic::Hint => Self::Hint(hint::explain(history.position(), &question.line, cancel)?),
            Topic::Loss => {
                Self::Stuck(stuck::find(history.position(), &budget.stopped_by(cancel))?)
            }
            Topic::Waste => {
                let found =
                    waste::detours(history.start(), history.moves(), &question.line, cancel);
                Self::Detours(Some(found).filter(|found| !found.is_empty())?)
            }
        })
    }

    pub(super) fn annotation(self) -> Box<dyn Annotation<TiltView>> {
        match self {
            Self::Hint(hint) => Box::new(hint),
            Self::Stuck(stuck) => Box::new(stuck),
            Self::Detours(detours) => Box::new(detours),
        }
    }
}

impl Annotation<TiltView> for Hint {
    fn technique(&self) -> Option<&'static str> {
        Hint::technique(self)
    }

    fn text(&self, step: HintStep) -> String {
        let blocks = self.blocks.len();
        if step == HintStep::Look {
            return tr!("tilt-look", blocks = blocks);
        }
        let reason = match &self.reason {
            Reason::Clears => {
                let reason = tr!("tilt-why-clears", blocks = blocks);
                let has_ghosts = landings(self).next().is_some();
                if has_ghosts { tr!("tilt-why-others", reason = reason) } else { reason }
            }
            Reason::SetsUp(side) => {
                tr!("tilt-why-sets-up", blocks = blocks, side = side_name(*side))
            }
            Reason::Brake(_) => tr!("tilt-why-brake"),
            Reason::Route(stops) => tr!("tilt-why-route", tilts = stops.len() - 1),
            Reason::Sequence(sides) => {
                let later: Vec<String> = sides[1..].iter().map(|&side| side_name(side)).collect();
                tr!("tilt-why-sequence", later = later.join(&tr!("tilt-then")), blocks = blocks)
            }
            Reason::Search(_) if self.is_only_way => tr!("tilt-why-waits"),
            Reason::Search(tilts) => tr!("tilt-why-search", tilts = *tilts),
        };
        match self.greedier {
            _ if self.is_only_way => tr!("tilt-why-only", reason = reason),
            Some(side) if self.traps.contains(&side) => {
                tr!("tilt-why-trap", reason = reason, side = side_name(side))
            }
            _ => reason,
        }
    }

    fn paint(&self, view: &TiltView, painter: &Painter, step: HintStep) {
        let grid = &view.layout.grid;
        let mut marked: Vec<Cell> = self.blocks.iter().copied().take(MOST_MARKED).collect();
        if step > HintStep::Look {
            paint_ghost(self, view, painter);
            // A block that stays is marked where it lands.
            let landings = self.slides.iter().filter(|slide| !slide.vanished);
            for slide in landings {
                if let Some(cell) =
                    self.blocks.binary_search(&slide.from).ok().and_then(|at| marked.get_mut(at))
                {
                    *cell = slide.to;
                }
            }
            match &self.reason {
                Reason::SetsUp(side) => ring(painter, view.layout.wall(*side), HINT),
                Reason::Brake(cell) => {
                    ring(painter, inside(grid.rect(*cell), 0.8, 0.0), Color32::WHITE)
                }
                Reason::Route(stops) => {
                    let line: Vec<_> = stops.iter().map(|&cell| grid.rect(cell).center()).collect();
                    painter.line(line.clone(), (6.0, HINT_EDGE));
                    painter.line(line.clone(), (3.5, HINT));
                    for (number, &at) in line.iter().enumerate().skip(1) {
                        numbered(painter, at, (grid.cell * 0.18).clamp(8.0, 13.0), number);
                    }
                }
                _ => {}
            }
            for &side in &self.traps {
                cross(painter, view.layout.wall(side).center(), 13.0);
            }
        }
        for cell in marked {
            ring(painter, inside(grid.rect(cell), 0.94, 0.0), HINT);
        }
    }
}

/// The slides that get a ghost. A block that is about to vanish stays in sight, with none on it.
fn landings(hint: &Hint) -> impl Iterator<Item = &Slide> {
    let is_clear =
        |cell: &Cell| hint.reason != Reason::Clears || hint.blocks.binary_search(cell).is_err();
    hint.slides.iter().filter(move |slide| !slide.vanished && is_clear(&slide.to))
}

/// Fades the blocks that move, and shows each small where it will land.
fn paint_ghost(hint: &Hint, view: &TiltView, painter: &Painter) {
    let grid = &view.layout.grid;
    let mut veil = egui::Mesh::default();
    let colour = paint::floor_colour(painter).gamma_multiply(0.8);
    for slide in hint.slides.iter().filter(|slide| !slide.vanished) {
        veil.add_colored_rect(grid.rect(slide.from), colour);
    }
    painter.add(veil);
    let ghosts = landings(hint).map(|slide| (inside(grid.rect(slide.to), 0.6, 0.0), slide.square));
    paint::squares(painter, grid.cell * 0.6, &view.board, ghosts);
}

impl Annotation<TiltView> for Stuck {
    fn text(&self, _step: HintStep) -> String {
        match self.cause {
            Cause::WalledIn => tr!("tilt-stuck-walled-in", blocks = self.cells.len()),
            Cause::LeftOver(_) => tr!("tilt-stuck-left-over", blocks = self.cells.len()),
        }
    }

    fn paint(&self, view: &TiltView, painter: &Painter, _step: HintStep) {
        for &cell in self.cells.iter().take(MOST_MARKED) {
            mark_stuck(painter, inside(view.layout.grid.rect(cell), 0.94, 0.0));
        }
    }
}

impl Annotation<TiltView> for Vec<Detour> {
    fn text(&self, _step: HintStep) -> String {
        let numbers: Vec<String> =
            self.iter().take(8).map(|detour| (detour.step + 1).to_string()).collect();
        let more = if self.len() > numbers.len() { "…" } else { "" };
        tr!("tilt-waste", count = self.len(), numbers = numbers.join(", ") + more)
    }

    fn forks(&self) -> Vec<Fork<Push>> {
        let fork = |detour: &Detour| {
            Some(Fork {
                step: detour.step,
                better: *detour.better.first()?,
                saves: Some(detour.cost),
            })
        };
        self.iter().filter_map(fork).collect()
    }
}
