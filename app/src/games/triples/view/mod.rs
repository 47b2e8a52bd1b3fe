//! Playing Triples: input, and fruit that flies to the tray.

mod annotations;
mod surround;

use annotations::Answer;
use egui::{Color32, Key, Painter, Pos2, Rect, Stroke, StrokeKind, Ui};
use glassbox_core::triples::{Board, Move, Place, Power, Triples};
use glassbox_core::{Cancel, Game, Level, Side, Status};

use super::layout::{Layout, Spot};
use super::paint::{self, COVERED, Heap};
use crate::game_ui::{Annotation, GameView, Question, Reaction, Scene};
use crate::platform::audio::Sound;
use crate::platform::i18n;
use crate::ui::board_view::{Gesture, Grid, Sparks};
use crate::ui::services::Services;
use crate::ui::sprites::{Sprite, Sprites, inside};
use crate::ui::theme::{GOLD, HINT, HINT_EDGE, rgb};

const FLIGHT_SECONDS: f32 = 0.15;
const POP_SECONDS: f32 = 0.14;
const BASKET_SECONDS: f32 = 1.6;

/// A tile on its way from one spot to another.
#[derive(Clone, Copy)]
struct Flight {
    from: Spot,
    to: Spot,
    start: f64,
}

pub(super) struct TriplesView {
    board: Board,
    order: Vec<usize>,
    extent: Rect,
    layout: Layout,
    /// For each tile.
    flights: Vec<Flight>,
    /// Cleared tiles that are still drawn, each with the time at which it pops.
    popping: Vec<(usize, Flight, f64)>,
    shuffled_at: f64,
    cleared_at: f64,
    cursor: Option<usize>,
    sparks: Sparks,
}

fn spot_of(tile: usize, game: &Triples) -> Spot {
    let slot = |row: &[usize]| row.iter().position(|&other| other == tile).unwrap_or(0);
    match game.place(tile) {
        Place::Board => Spot::Heap,
        Place::Tray => Spot::Tray(slot(game.tray())),
        Place::Aside => Spot::Aside(slot(game.aside())),
        _ => Spot::Gone,
    }
}

fn can_take(tile: usize, game: &Triples) -> bool {
    game.is_free(tile) || game.place(tile) == Place::Aside
}

/// Whether the tile is in the tray with two or more of its kind, which an order keeps from going.
fn is_waiting(tile: usize, game: &Triples) -> bool {
    game.place(tile) == Place::Tray
        && game.tray().iter().filter(|&&other| game.kind(other) == game.kind(tile)).count() >= 3
}

pub(super) fn fruit_name(kind: u8) -> String {
    i18n::get(&format!("fruit-{kind}"))
}

fn power_name(chosen: &Move) -> String {
    let power = if let Move::Use(power) = chosen { *power } else { Power::Shuffle };
    i18n::get(&format!("power-{}", power.name()))
}

fn use_power(power: Power, game: &Triples) -> Reaction<Move> {
    match game.can_use(power) {
        Err(fault) => Reaction::Refuse(i18n::describe(&fault)),
        Ok(()) if power == Power::Shuffle => Reaction::Settle(Move::Use(power)),
        Ok(()) => Reaction::Play(Move::Use(power)),
    }
}

impl TriplesView {
    fn rect_at(&self, tile: usize, spot: Spot) -> Rect {
        match spot {
            Spot::Heap | Spot::Gone => self.layout.heap.rect(&self.board.tiles[tile]),
            Spot::Tray(slot) => self.layout.tray_slot(slot),
            Spot::Aside(slot) => self.layout.aside_slot(slot),
        }
    }

    /// Where the tile is, or is flying to.
    fn rect(&self, tile: usize) -> Rect {
        self.rect_at(tile, self.flights[tile].to)
    }

    /// The tile that can be taken at `at`. A covered one hides what is under it, and ignores the pointer.
    fn tile_at(&self, at: Pos2, game: &Triples) -> Option<usize> {
        self.top_tile_at(at, game).filter(|&tile| can_take(tile, game))
    }

    fn top_tile_at(&self, at: Pos2, game: &Triples) -> Option<usize> {
        let on_heap = self.order.iter().rev().filter(|&&tile| {
            game.place(tile) == Place::Board && self.layout.window.expand(4.0).contains(at)
        });
        game.aside().iter().chain(on_heap).copied().find(|&tile| self.rect(tile).contains(at))
    }

    fn takeable<'a>(&self, game: &'a Triples) -> impl Iterator<Item = usize> + use<'a> {
        (0..self.board.tiles.len()).filter(|&tile| can_take(tile, game))
    }

    /// The cursor's tile, or the nearest one to where it was.
    fn tile_at_cursor(&self, game: &Triples) -> Option<usize> {
        let was = self
            .cursor
            .map_or(self.layout.window.min, |tile| self.rect_at(tile, Spot::Heap).center());
        let nearest = || {
            self.takeable(game).min_by_key(|&tile| self.rect(tile).center().distance(was) as u32)
        };
        self.cursor.filter(|&tile| can_take(tile, game)).or_else(nearest)
    }

    fn move_cursor(&mut self, side: Side, game: &Triples) {
        let Some(from) = self.tile_at_cursor(game) else { return };
        let ahead = self.takeable(game).filter_map(|tile| {
            let offset = self.rect(tile).center() - self.rect(from).center();
            let (along, across) =
                (offset.dot(Grid::towards(side)), offset.dot(Grid::towards(side).rot90()));
            (along > 0.01).then_some(((along + 2.0 * across.abs()) as u32, tile))
        });
        self.cursor = Some(ahead.min().map_or(from, |(_, tile)| tile));
    }

    /// Sends each tile that is not where it belongs on its way, at `start`.
    fn send_tiles(&mut self, game: &Triples, start: f64) {
        for (tile, flight) in self.flights.iter_mut().enumerate() {
            let to = spot_of(tile, game);
            if to != flight.to {
                *flight = Flight {
                    from: if flight.to == Spot::Gone { to } else { flight.to },
                    to,
                    start,
                };
            }
        }
    }

    fn paint_heap(&self, painter: &Painter, scene: &Scene<'_, Triples>) {
        let game = scene.position;
        let hovered = scene.pointer.and_then(|at| self.tile_at(at, game));
        let dealt = 0.6 + 0.4 * scene.clock.eased(self.shuffled_at, 0.3);
        let mut sprites = Sprites::new(painter, self.layout.heap.tile_size());
        for &tile in self.order.iter().filter(|&&tile| self.flights[tile].to == Spot::Heap) {
            let rect =
                inside(self.rect(tile), if hovered == Some(tile) { 1.06 } else { dealt }, 0.0);
            if scene.clock.progress(self.flights[tile].start, FLIGHT_SECONDS) >= 1.0
                && painter.clip_rect().intersects(rect)
            {
                let tint = if game.is_uncovered(tile) { Color32::WHITE } else { COVERED };
                paint::tile(&mut sprites, rect, game.kind(tile), tint);
                paint::ice(painter, &mut sprites, rect, game.ice_left(tile), tint);
            }
        }
        sprites.paint(painter);
    }

    /// Every tile that is not lying in the heap.
    fn paint_loose_tiles(&mut self, painter: &Painter, scene: &Scene<'_, Triples>) {
        let (game, clock) = (scene.position, scene.clock);
        self.popping.retain(|&(_, _, at)| clock.progress(at, POP_SECONDS) < 1.0);
        let flying_rect = |tile, flight: Flight| {
            self.rect_at(tile, flight.from).lerp_towards(
                &self.rect_at(tile, flight.to),
                clock.eased(flight.start, FLIGHT_SECONDS),
            )
        };
        let mut sprites = Sprites::new(painter, self.layout.tray_slot(0).width());
        for &(tile, flight, at) in &self.popping {
            let size = 1.0 - egui::emath::easing::back_in(clock.progress(at, POP_SECONDS));
            let rect = inside(flying_rect(tile, flight), size, 0.0);
            paint::tile(&mut sprites, rect, game.kind(tile), Color32::WHITE);
        }
        for (tile, &flight) in
            self.flights.iter().enumerate().filter(|(_, flight)| flight.to != Spot::Gone)
        {
            if flight.to != Spot::Heap || clock.progress(flight.start, FLIGHT_SECONDS) < 1.0 {
                let rect = flying_rect(tile, flight);
                paint::tile(&mut sprites, rect, game.kind(tile), Color32::WHITE);
                if is_waiting(tile, game) {
                    let corner = Rect::from_center_size(
                        rect.lerp_inside(egui::vec2(0.78, 0.2)),
                        rect.size() * 0.46,
                    );
                    sprites.add(Sprite::SYMBOLS[0], inside(corner, 1.1, 0.0), Color32::WHITE);
                    sprites.add(Sprite::HOURGLASS, inside(corner, 0.8, 0.0), Color32::WHITE);
                }
            }
        }
        sprites.paint(painter);
    }
}

impl GameView for TriplesView {
    type Game = Triples;
    type Answer = Answer;

    fn new(_level: &Level, board: &Board, game: &Triples) -> Self {
        let extent = Heap::extent(&board.tiles);
        let at_rest =
            |tile| Flight { from: spot_of(tile, game), to: spot_of(tile, game), start: f64::MIN };
        Self {
            order: paint::drawing_order(&board.tiles),
            extent,
            layout: Layout::new(Rect::ZERO, Rect::ZERO, extent, board, true),
            flights: (0..board.tiles.len()).map(at_rest).collect(),
            popping: Vec::new(),
            shuffled_at: f64::MIN,
            cleared_at: f64::MIN,
            cursor: None,
            sparks: Sparks::default(),
            board: board.clone(),
        }
    }

    fn lay_out(&mut self, area: Rect, frame: Rect) -> f32 {
        self.layout = Layout::new(area, frame, self.extent, &self.board, true);
        self.layout.heap.tile_size() * 1.2
    }

    fn lay_out_alone(&mut self, area: Rect) {
        self.layout = Layout::new(area, area, self.extent, &self.board, false);
    }

    fn backdrop(&self, painter: &Painter, game: &Triples) {
        surround::backdrop(painter, &self.layout, self.board.tray.into(), game);
    }

    fn respond(&mut self, gesture: Gesture, game: &Triples) -> Reaction<Move> {
        let taken = match gesture {
            Gesture::Tap(at) => match self.top_tile_at(at, game) {
                Some(tile) if game.is_uncovered(tile) && !game.is_free(tile) => {
                    return Reaction::Refuse(tr!(
                        "triples-is-frozen",
                        triples = game.ice_left(tile)
                    ));
                }
                _ => self.tile_at(at, game),
            },
            Gesture::Act => self.tile_at_cursor(game),
            Gesture::Key(Key::Num1) => return use_power(Power::Aside, game),
            Gesture::Key(Key::Num2) => return use_power(Power::Back, game),
            Gesture::Key(Key::Num3) => return use_power(Power::Shuffle, game),
            Gesture::Arrow(side) => {
                self.move_cursor(side, game);
                None
            }
            _ => None,
        };
        self.cursor = taken.or(self.cursor);
        taken.map_or(Reaction::Nothing, |tile| Reaction::Play(Move::Take(tile)))
    }

    fn moved(&mut self, made: &Move, cleared: Vec<[usize; 3]>, game: &Triples, now: f64) -> Sound {
        let Some(&[_, second, last]) = cleared.first() else {
            self.send_tiles(game, now);
            if matches!(made, Move::Shuffled(_)) {
                self.shuffled_at = now;
            }
            return if Triples::is_power(made) { Sound::Power } else { Sound::Take };
        };
        let landing = if let Spot::Tray(slot) = self.flights[second].to {
            Spot::Tray(slot + 1)
        } else {
            Spot::Tray(0)
        };
        self.flights[last] = Flight { from: self.flights[last].to, to: landing, start: now };
        let landed = now + f64::from(FLIGHT_SECONDS);
        self.cleared_at = landed;
        for tile in cleared.concat() {
            self.popping.push((tile, self.flights[tile], landed));
            self.sparks.burst(
                self.rect(tile).center(),
                self.rect(tile).width(),
                GOLD,
                landed + f64::from(POP_SECONDS) / 2.0,
            );
        }
        self.send_tiles(game, landed + f64::from(POP_SECONDS) / 2.0);
        Sound::Triple
    }

    fn jumped(&mut self, game: &Triples, now: f64) {
        self.popping.clear();
        self.send_tiles(game, now);
    }

    fn surround(
        &mut self,
        ui: &mut Ui,
        scene: &Scene<'_, Triples>,
        services: &mut Services,
    ) -> Reaction<Move> {
        let power = surround::show(ui, &self.layout, scene.position, services);
        power.map_or(Reaction::Nothing, |power| use_power(power, scene.position))
    }

    fn paint(&mut self, painter: &Painter, scene: &Scene<'_, Triples>) {
        self.paint_heap(&painter.with_clip_rect(self.layout.window.expand(4.0)), scene);
        self.paint_loose_tiles(painter, scene);
        self.sparks.paint(painter, scene.clock);
        if scene.position.status() == Status::Won {
            let progress = scene.clock.progress(self.cleared_at, BASKET_SECONDS);
            paint::basket(painter, self.layout.window, &self.board.tiles, progress);
        }
        let outline = |rect: Rect, colour| {
            painter.rect_stroke(
                rect,
                rect.width() * 0.17,
                Stroke::new(4.0, colour),
                StrokeKind::Middle,
            )
        };
        if let Some(rect) = scene.hint.and_then(|hint| self.place_of(hint)) {
            outline(rect.expand(3.0), HINT_EDGE);
            outline(rect, HINT);
        }
        if let Some(rect) = self.cursor(scene.position).filter(|_| scene.keyboard) {
            outline(rect.shrink(2.0), rgb(0x1f4fd8));
        }
    }

    fn parts(&self, game: &Triples, clip: Rect) -> impl Iterator<Item = (Rect, String)> {
        let shown = self.order.iter().rev().filter(move |&&tile| {
            game.place(tile) != Place::Gone && clip.intersects(self.rect(tile))
        });
        let open: Vec<String> = game.open_orders().iter().map(|&kind| fruit_name(kind)).collect();
        let orders = (!open.is_empty())
            .then(|| (self.layout.orders, tr!("triples-orders", fruit = open.join(", "))));
        let tiles = shown.map(|&tile| {
            let state = match game.place(tile) {
                Place::Tray if is_waiting(tile, game) => tr!("triples-waiting"),
                Place::Tray => tr!("triples-in-tray"),
                Place::Aside => tr!("triples-set-aside"),
                _ if game.is_free(tile) => tr!("triples-free"),
                _ if game.is_uncovered(tile) => {
                    tr!("triples-frozen", triples = game.ice_left(tile))
                }
                _ => tr!("triples-covered"),
            };
            let fruit = fruit_name(game.kind(tile));
            (self.rect(tile), tr!("triples-tile", number = tile, fruit = fruit, state = state))
        });
        orders.into_iter().chain(tiles)
    }

    fn cursor(&self, game: &Triples) -> Option<Rect> {
        self.tile_at_cursor(game).map(|tile| self.rect(tile))
    }

    fn place_of(&self, chosen: &Move) -> Option<Rect> {
        if let Move::Take(tile) = chosen { Some(self.rect(*tile)) } else { None }
    }

    fn goal(&self, _game: &Triples) -> String {
        tr!("triples-goal")
    }

    fn summary(&self, game: &Triples) -> String {
        if game.is_frozen_over() {
            tr!("triples-frozen-over")
        } else if game.status() == Status::Lost {
            tr!("triples-tray-full")
        } else {
            tr!("triples-tiles-left", tiles = game.tiles_left() - game.tray().len())
        }
    }

    fn percent_done(&self, game: &Triples) -> usize {
        100 * (self.board.tiles.len() - game.tiles_left()) / self.board.tiles.len()
    }

    fn power_name(&self, power: &Move) -> String {
        power_name(power)
    }

    fn answer(question: Question<Triples>, cancel: &Cancel) -> Option<Answer> {
        Answer::to(&question, cancel)
    }

    fn annotate(answer: Answer, position: &Triples) -> Option<Box<dyn Annotation<Self>>> {
        Some(answer.annotation(position.clone()))
    }

    fn explain(&self, game: &Triples, plan: &[Move]) -> String {
        let Move::Take(tile) = plan[0] else { return String::new() };
        let mut after = game.clone();
        let cleared = plan
            .iter()
            .zip(0..)
            .find_map(|(next, steps)| Some((after.play(next).ok()??.first()?[0], steps)));
        let fruit = fruit_name(game.kind(tile));
        match cleared {
            Some((_, 0)) => tr!("triples-hint-clear", fruit = fruit),
            Some((other, _)) if game.kind(other) != game.kind(tile) => {
                tr!("triples-hint-uncover", fruit = fruit, wanted = fruit_name(game.kind(other)))
            }
            _ => tr!("triples-hint-collect", fruit = fruit),
        }
    }
}
