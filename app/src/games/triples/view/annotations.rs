//! Triples' hints, and what it says of a dead end.

use egui::{Color32, Painter, Rect, vec2};
use glassbox_core::session::Topic;
use glassbox_core::triples::hint::{self, Hint};
use glassbox_core::triples::stuck::{self, Stuck};
use glassbox_core::triples::{Move, Triples, powers};
use glassbox_core::{Budget, Cancel, Game, Status};
use serde::{Deserialize, Serialize};

use super::{TriplesView, fruit_name, is_waiting, power_name};
use crate::game_ui::annotation::{STUCK, mark_stuck, numbered, ring};
use crate::game_ui::{Annotation, HintStep, Question};
use crate::games::triples::paint;
use crate::ui::sprites::{Sprites, inside};
use crate::ui::theme::HINT;

const STUCK_NODES: u64 = 10_000_000;
const RESCUE_NODES: u64 = 1_500_000;

#[derive(Serialize, Deserialize)]
pub(in crate::games::triples) enum Answer {
    Hint(Hint),
    /// With a win that uses a power, or with nothing.
    Stuck(Stuck, Vec<Move>),
}

impl Answer {
    pub(super) fn to(question: &Question<Triples>, cancel: &Cancel) -> Option<Self> {
        let position = question.game.position()?;
        let budget = |nodes| Budget::of_nodes(nodes).stopped_by(cancel);
        match question.topic {
            Topic::Hint => hint::explain(&position, &question.line, cancel).map(Self::Hint),
            Topic::Loss => {
                let stuck = stuck::find(&position, &budget(STUCK_NODES))?;
                let rescue = powers::rescue(&position, &budget(RESCUE_NODES)).unwrap_or_default();
                Some(Self::Stuck(stuck, rescue))
            }
            Topic::Waste => None,
        }
    }

    pub(super) fn annotation(self, position: Triples) -> Box<dyn Annotation<TriplesView>> {
        match self {
            Self::Hint(hint) => Box::new(Aim { hint, position }),
            Self::Stuck(stuck, rescue) => Box::new(DeadEnd { stuck, rescue, position }),
        }
    }
}

/// Shows a covered tile small, through those that lie on it.
fn show_through(view: &TriplesView, painter: &Painter, position: &Triples, tile: usize) {
    if position.place(tile) == glassbox_core::triples::Place::Board && !position.is_uncovered(tile)
    {
        let rect = inside(view.rect(tile), 0.62, 0.0);
        let mut sprites = Sprites::new(painter, rect.width());
        paint::tile(&mut sprites, rect, position.kind(tile), Color32::WHITE);
        sprites.paint(painter);
    }
}

struct Aim {
    hint: Hint,
    position: Triples,
}

impl Annotation<TriplesView> for Aim {
    fn technique(&self) -> Option<&'static str> {
        self.hint.technique()
    }

    fn text(&self, step: HintStep) -> String {
        let Hint { target, passed_over, uncovers, is_hidden, .. } = &self.hint;
        if step == HintStep::Look {
            return tr!("triples-look", fruit = fruit_name(target.kind));
        }
        let reason = match target.covers.len() {
            _ if *is_hidden => tr!("triples-why-hidden"),
            0 if target.tiles.len() < 3 => tr!("triples-why-finish", held = 3 - target.tiles.len()),
            0 => tr!("triples-why-free"),
            covers => tr!("triples-why-covered", covers = covers),
        };
        let Some(free) = passed_over else { return reason };
        let fruit = fruit_name(free.target.kind);
        if free.uncovers < *uncovers {
            tr!(
                "triples-why-save",
                reason = reason,
                fruit = fruit,
                easy = free.uncovers,
                these = *uncovers
            )
        } else if free.loses {
            tr!("triples-why-trap", reason = reason, fruit = fruit)
        } else {
            tr!("triples-why-search", reason = reason, fruit = fruit)
        }
    }

    fn paint(&self, view: &TriplesView, painter: &Painter, step: HintStep) {
        let Hint { target, passed_over, line, .. } = &self.hint;
        for &tile in &target.tiles {
            show_through(view, painter, &self.position, tile);
            ring(painter, view.rect(tile), HINT);
        }
        if step == HintStep::Look {
            return;
        }
        for &tile in passed_over.iter().flat_map(|free| &free.target.tiles) {
            mark_stuck(painter, view.rect(tile));
        }
        for (chosen, number) in line.iter().take(target.picks()).zip(1..) {
            if let Move::Take(tile) = *chosen {
                let rect = view.rect(tile);
                numbered(
                    painter,
                    rect.lerp_inside(vec2(0.14, 0.14)),
                    (rect.width() * 0.18).clamp(8.0, 12.0),
                    number,
                );
            }
        }
    }

    fn place(&self, view: &TriplesView, step: HintStep) -> Option<Rect> {
        self.hint
            .target
            .tiles
            .first()
            .filter(|_| step < HintStep::Move)
            .map(|&tile| view.rect(tile))
    }

    fn line(&self) -> &[Move] {
        &self.hint.line
    }
}

struct DeadEnd {
    stuck: Stuck,
    /// A win with a power, or nothing.
    rescue: Vec<Move>,
    position: Triples,
}

impl Annotation<TriplesView> for DeadEnd {
    fn text(&self, _step: HintStep) -> String {
        let Stuck { line, empty_slots, nearest, .. } = &self.stuck;
        let cause = match nearest {
            _ if self.position.status() == Status::Lost => String::new(),
            Some(target) if line.is_empty() && !self.position.open_orders().is_empty() => {
                tr!(
                    "triples-stuck-order",
                    fruit = fruit_name(target.kind),
                    picks = target.picks(),
                    slots = *empty_slots
                )
            }
            None if line.is_empty() && !self.stuck.frozen.is_empty() => tr!("triples-stuck-ice"),
            Some(target) if line.is_empty() => {
                tr!(
                    "triples-stuck-now",
                    fruit = fruit_name(target.kind),
                    picks = target.picks(),
                    slots = *empty_slots
                )
            }
            _ => tr!("triples-stuck-later", moves = line.len()),
        };
        let Some(moves) = self.rescue.iter().position(Triples::is_power) else { return cause };
        tr!("triples-rescue", cause = cause, power = power_name(&self.rescue[moves]), moves = moves)
    }

    fn paint(&self, view: &TriplesView, painter: &Painter, _step: HintStep) {
        // Once the tray is full no words explain the triple that was near, so only the tray is marked.
        let is_full = self.position.status() == Status::Lost && !self.position.is_frozen_over();
        for tile in if is_full { self.stuck.tray.clone() } else { self.stuck.tiles() } {
            show_through(view, painter, &self.position, tile);
            // A cross would hide the ice's number or the hourglass, which say why the tile is stuck.
            match self.position.ice_left(tile) > 0 || is_waiting(tile, &self.position) {
                true => ring(painter, view.rect(tile), STUCK),
                false => mark_stuck(painter, view.rect(tile)),
            }
        }
    }

    fn line(&self) -> &[Move] {
        &self.rescue
    }
}
