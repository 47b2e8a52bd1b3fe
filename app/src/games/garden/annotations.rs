//! Garden's hints, and what it says of a board that cannot be won or a slow win.

use std::collections::BTreeMap;

use egui::{Color32, Painter, Rect, Stroke, vec2};
use glassbox_core::garden::hint::{self, Clue, Hint, Reason, Rule};
use glassbox_core::garden::stuck::{self, Cause, Stuck};
use glassbox_core::garden::{Garden, Spill, Tile, Turn, waste};
use glassbox_core::session::Topic;
use glassbox_core::{Budget, Cancel, Cell, Side};
use serde::{Deserialize, Serialize};

use super::view::GardenView;
use crate::game_ui::annotation::{cross, mark_stuck, numbered, ring};
use crate::game_ui::{Annotation, HintStep, Question};
use crate::platform::i18n;
use crate::ui::board_view::Grid;
use crate::ui::theme::{HINT, HINT_EDGE, rgb};

const STUCK_NODES: u64 = 5_000_000;

#[derive(Serialize, Deserialize)]
pub(super) enum Answer {
    Hint(Hint),
    Stuck(Stuck),
    SpareTurns(Vec<(Cell, usize)>),
}

impl Answer {
    pub(super) fn to(question: &Question<Garden>, cancel: &Cancel) -> Option<Self> {
        let (history, budget) = (question.game.history()?, Budget::of_nodes(STUCK_NODES));
        Some(match question.topic {
            Topic::Hint => Self::Hint(hint::explain(history.position(), &question.line)?),
            Topic::Loss => {
                Self::Stuck(stuck::find(history.position(), &budget.stopped_by(cancel))?)
            }
            Topic::Waste => Self::SpareTurns(Vec::from_iter(waste::spare_turns(
                history.start(),
                history.moves(),
            ))),
        })
    }

    pub(super) fn annotation(self) -> Box<dyn Annotation<GardenView>> {
        match self {
            Self::Hint(hint) => Box::new(hint),
            Self::Stuck(stuck) => Box::new(stuck),
            Self::SpareTurns(turns) => Box::new(SpareTurns(turns)),
        }
    }
}

fn shape_name(tile: Tile) -> String {
    match tile.sides().count() {
        4 => tr!("garden-shape-bends"),
        1 => tr!("garden-shape-end"),
        2 if tile.turned(2) == tile => tr!("garden-shape-straight"),
        2 => tr!("garden-shape-corner"),
        _ => tr!("garden-shape-fork"),
    }
}

/// The clues in words. Sides that are known for the same reason are named together.
fn clues_text(clues: &[Clue]) -> String {
    let mut sides = BTreeMap::<(Rule, bool), Vec<String>>::new();
    for clue in clues {
        let side = i18n::get(&format!("garden-side-{}", clue.side.name()));
        sides.entry((clue.rule, clue.channel)).or_default().push(side);
    }
    let texts: Vec<String> =
        sides.iter().map(|(&(rule, channel), sides)| clue_text(rule, channel, sides)).collect();
    texts.join(&tr!("garden-clue-separator"))
}

fn clue_text(rule: Rule, channel: bool, sides: &[String]) -> String {
    let side = sides.join(&if channel { tr!("garden-clue-and") } else { tr!("garden-clue-or") });
    match rule {
        Rule::Border => tr!("garden-clue-border", side = side),
        Rule::Neighbour if channel => tr!("garden-clue-points", side = side, count = sides.len()),
        Rule::Neighbour => tr!("garden-clue-faces-away", side = side),
        Rule::ClosedOff => tr!("garden-clue-closed-off", side = side),
        Rule::Loop => tr!("garden-clue-loop", side = side),
    }
}

/// The tile that a hint's first step marks.
fn subject(hint: &Hint) -> Cell {
    match &hint.reason {
        Reason::Route { path, .. } => path.last().copied().unwrap_or(hint.turn.cell),
        _ => hint.turn.cell,
    }
}

impl Annotation<GardenView> for Hint {
    fn text(&self, step: HintStep) -> String {
        match (&self.reason, step) {
            (Reason::Route { .. }, HintStep::Look) => tr!("garden-look-route"),
            (Reason::Spill { .. }, HintStep::Look) => tr!("garden-look-spill"),
            (Reason::Spill { spill: Spill::Cactus, .. }, _) => tr!("garden-why-cactus"),
            (Reason::Spill { .. }, _) => tr!("garden-why-mixed"),
            (_, HintStep::Look) => tr!("garden-look-tile", shape = shape_name(self.target)),
            (Reason::Route { turns, .. }, _) => tr!("garden-why-route", turns = *turns),
            (Reason::Forced(clues), _) => {
                let clues = clues_text(clues);
                tr!("garden-why-forced", shape = shape_name(self.target), clues = clues)
            }
            (Reason::Contradiction(_), _) => {
                tr!("garden-why-contradiction", shape = shape_name(self.target))
            }
            (Reason::Search, _) => tr!("garden-why-search"),
        }
    }

    fn paint(&self, view: &GardenView, painter: &Painter, step: HintStep) {
        let grid = &view.grid;
        ring(painter, grid.rect(subject(self)), HINT);
        match &self.reason {
            _ if step == HintStep::Look => {}
            Reason::Route { path, .. } | Reason::Spill { path, .. } => {
                paint_route(painter, grid, path)
            }
            Reason::Forced(clues) => {
                for clue in clues {
                    paint_clue(painter, grid.rect(self.turn.cell), clue);
                }
            }
            Reason::Contradiction(stuck) => mark_stuck(painter, grid.rect(*stuck)),
            Reason::Search => {}
        }
    }

    fn place(&self, view: &GardenView, step: HintStep) -> Option<Rect> {
        (step < HintStep::Move).then(|| view.grid.rect(subject(self)))
    }

    fn technique(&self) -> Option<&'static str> {
        Hint::technique(self)
    }

    fn line(&self) -> &[Turn] {
        &self.line
    }
}

/// A dotted line from tile to tile. Each half of a step is drawn from its own tile, so that a
/// route can leave by one edge and come in by another.
fn paint_route(painter: &Painter, grid: &Grid, path: &[Cell]) {
    let radius = (grid.cell * 0.045).clamp(1.5, 5.0);
    for pair in path.windows(2) {
        let from = grid.rect(pair[0]).center();
        let to = grid.rect(pair[1]).center();
        let is_wrapped = from.distance(to) > 1.5 * grid.cell;
        let step = (to - from).normalized() * grid.cell * if is_wrapped { -1.0 } else { 1.0 };
        for dot in [from, from + step * 0.25, from + step * 0.5, to - step * 0.25] {
            if painter.clip_rect().contains(dot) {
                painter.circle(dot, radius, HINT, Stroke::new(radius * 0.4, HINT_EDGE));
            }
        }
    }
}

/// A cross on a side that can have no channel, or an arrow into one that must.
fn paint_clue(painter: &Painter, tile: Rect, clue: &Clue) {
    let outwards = Grid::towards(clue.side);
    let centre = tile.center() + outwards * tile.width() / 2.0;
    let radius = (tile.width() * 0.15).clamp(7.0, 16.0);
    if !clue.channel {
        return cross(painter, centre, radius);
    }
    painter.circle(centre, radius, rgb(0x14683c), Stroke::new(radius * 0.16, Color32::WHITE));
    let inwards = Grid::towards(Side::opposite(clue.side));
    let corners = [vec2(-0.35, 0.5), vec2(0.55, 0.0), vec2(-0.35, -0.5)];
    let arrow = corners.map(|at| centre + (inwards * at.x + inwards.rot90() * at.y) * radius);
    painter.add(egui::Shape::convex_polygon(arrow.to_vec(), Color32::WHITE, Stroke::NONE));
}

impl Annotation<GardenView> for Stuck {
    fn text(&self, _step: HintStep) -> String {
        match self.cause {
            Cause::OutOfReach => tr!("garden-stuck-out-of-reach"),
            Cause::Spill => tr!("garden-stuck-spill"),
            Cause::Conflict => tr!("garden-stuck-conflict"),
        }
    }

    fn paint(&self, view: &GardenView, painter: &Painter, _step: HintStep) {
        let rects = self.cells.iter().map(|&cell| view.grid.rect(cell));
        for rect in rects.filter(|rect| painter.clip_rect().intersects(*rect)).take(1_000) {
            mark_stuck(painter, rect);
        }
    }
}

struct SpareTurns(Vec<(Cell, usize)>);

impl Annotation<GardenView> for SpareTurns {
    fn text(&self, _step: HintStep) -> String {
        tr!("garden-waste", turns = self.0.iter().map(|(_, spare)| spare).sum::<usize>())
    }

    fn paint(&self, view: &GardenView, painter: &Painter, _step: HintStep) {
        for &(cell, spare) in &self.0 {
            let rect = view.grid.rect(cell);
            ring(painter, rect, HINT);
            if rect.width() >= 20.0 {
                numbered(
                    painter,
                    rect.lerp_inside(vec2(0.82, 0.18)),
                    (rect.width() * 0.14).clamp(8.0, 14.0),
                    spare,
                );
            }
        }
    }
}
