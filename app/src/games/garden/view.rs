//! Playing Garden: input, and water that runs tile by tile.

use std::collections::{BTreeMap, BTreeSet};
use std::f32::consts::PI;

use egui::{Color32, Key, Painter, Rect, Stroke, StrokeKind, Vec2, vec2};
use glassbox_core::garden::{Board, Flow, Garden, Goal, Spill, Tile, Turn, Wetness};
use glassbox_core::{Cancel, Cell, Game, Level, Status};
use serde::{Deserialize, Serialize};

use super::annotations::Answer;
use super::paint::{self, Look};
use crate::game_ui::{Annotation, GameView, Question, Reaction, SavedField, Scene};
use crate::platform::audio::Sound;
use crate::platform::i18n;
use crate::ui::board_view::{Clock, Gesture, Grid, MOVE_SECONDS, cell_name};
use crate::ui::theme::{HINT, HINT_EDGE};

const GROW_SECONDS: f32 = 0.3;
const BLOOM_SECONDS: f32 = 1.5;
/// Water crosses a tile in this many seconds, or faster if it has far to go.
const TILE_SECONDS: f32 = 0.08;
const LONGEST_FLOW_SECONDS: f32 = 0.6;

/// The tiles that the player is sure of, as x and y.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Pins(Vec<(usize, usize)>);

impl SavedField for Pins {
    const NAME: &str = "pins";
}

pub(super) struct GardenView {
    board: Board,
    trees: BTreeSet<Cell>,
    pub(super) grid: Grid,
    cursor: Cell,
    /// Tiles that the player is sure of.
    pins: BTreeSet<Cell>,
    /// The quarters that each turning tile had to go, and when.
    turning: BTreeMap<Cell, (f32, f64)>,
    /// When water reaches, or reached, each tile in reading order, and how long it takes to cross.
    arrivals: Vec<(f64, f32)>,
    moved_at: f64,
}

impl GardenView {
    fn index(&self, cell: Cell) -> usize {
        cell.y * self.grid.width + cell.x
    }

    fn turn(&mut self, cell: Option<Cell>, clockwise: bool) -> Reaction<Turn> {
        let Some(cell) = cell else { return Reaction::Nothing };
        self.cursor = cell;
        if self.pins.contains(&cell) {
            Reaction::Refuse(tr!("garden-is-pinned"))
        } else if self.board.tile(cell) == Tile::BRIDGE {
            Reaction::Refuse(tr!("garden-is-bridge"))
        } else if self.board.fixed.contains(&cell) {
            Reaction::Refuse(tr!("garden-is-fixed"))
        } else {
            Reaction::Play(Turn { cell, clockwise })
        }
    }

    fn pin(&mut self, cell: Option<Cell>) -> Reaction<Turn> {
        if let Some(cell) = cell.filter(|cell| !self.pins.remove(cell)) {
            self.pins.insert(cell);
        }
        Reaction::Remember
    }

    fn look(&self, cell: Cell, garden: &Garden, clock: &Clock) -> Look {
        let mut look = Look::of(garden, cell);
        if let Some(&(quarters, start)) = self.turning.get(&cell) {
            look.lag = quarters * (1.0 - clock.eased(start, MOVE_SECONDS));
        }
        let (arrival, crossing) = self.arrivals[self.index(cell)];
        if look.fill > 0.0 && clock.now < arrival + f64::from(crossing + GROW_SECONDS) {
            look.fill = clock.progress(arrival, crossing);
            look.growth = clock.progress(arrival + f64::from(crossing) / 2.0, GROW_SECONDS);
            look.inlet = garden.fed_from(cell).map(|(side, _)| side);
        }
        look
    }

    fn outline(&self, painter: &Painter, cell: Cell, colour: Color32) {
        let width = (self.grid.cell * 0.035).clamp(1.5, 4.0);
        painter.rect_stroke(
            self.grid.rect(cell),
            self.grid.cell * 0.1,
            Stroke::new(width, colour),
            StrokeKind::Middle,
        );
    }

    fn paint_hint(&self, painter: &Painter, turn: &Turn) {
        self.outline(painter, turn.cell, HINT_EDGE);
        let (centre, radius) =
            (self.grid.rect(turn.cell).center(), (self.grid.cell * 0.37).max(14.0));
        let sense = if turn.clockwise { 1.0 } else { -1.0 };
        let angle = |step: u8| -PI / 2.0 + sense * (f32::from(step) / 16.0 - 0.55) * PI;
        let arc: Vec<_> =
            (0..=16).map(|step| centre + Vec2::angled(angle(step)) * radius).collect();
        let (tip, outwards) = (arc[16], Vec2::angled(angle(16)) * radius * 0.26);
        let head = vec![tip + outwards, tip - outwards.rot90() * sense * 1.5, tip - outwards];
        painter.line(arc.clone(), Stroke::new(radius * 0.24, HINT_EDGE));
        painter.add(egui::Shape::convex_polygon(head, HINT, Stroke::new(radius * 0.04, HINT_EDGE)));
        painter.line(arc, Stroke::new(radius * 0.15, HINT));
    }

    fn name(&self, cell: Cell, garden: &Garden) -> String {
        let has_two_waters = !self.board.second_water.is_empty();
        let water = |wetness| match wetness {
            Wetness::Dry => tr!("garden-dry"),
            Wetness::First if !has_two_waters => tr!("garden-wet"),
            Wetness::First => tr!("garden-first-water"),
            Wetness::Second => tr!("garden-second-water"),
            Wetness::Mixed => tr!("garden-mixed-water"),
        };
        let is_second = self.board.second_water.contains(&cell);
        let tile = garden.tile(cell);
        let ([first, second], [first_water, second_water]) =
            (tile.channels(), garden.wetness(cell));
        let things = [
            self.board
                .sources
                .contains(&cell)
                .then(|| if is_second { tr!("garden-spring") } else { tr!("garden-source") }),
            self.trees
                .contains(&cell)
                .then(|| if is_second { tr!("garden-blossom") } else { tr!("garden-tree") }),
            self.board.cacti.contains(&cell).then(|| tr!("garden-cactus")),
            self.board.fixed.contains(&cell).then(|| tr!("garden-fixed")),
            self.pins.contains(&cell).then(|| tr!("garden-pinned")),
            Some(water(first_water)),
        ];
        let mut facts: Vec<String> =
            first.sides().map(i18n::side_name).chain(things.into_iter().flatten()).collect();
        if tile.is_double() {
            facts.insert(
                0,
                if tile == Tile::BRIDGE { tr!("brush-bridge") } else { tr!("brush-bends") },
            );
            facts.extend(second.sides().map(i18n::side_name).chain([water(second_water)]));
        }
        cell_name(cell, facts.join(", "))
    }
}

impl GameView for GardenView {
    type Game = Garden;
    type Answer = Answer;

    fn new(level: &Level, board: &Board, garden: &Garden) -> Self {
        let Pins(pins) = Pins::read(level).unwrap_or_default();
        let (width, height) = garden.size();
        Self {
            trees: board.trees.iter().copied().collect(),
            board: board.clone(),
            grid: Grid::fit(Rect::ZERO, garden.size(), 0.0),
            cursor: Cell::default(),
            pins: pins
                .into_iter()
                .filter(|&(x, y)| x < width && y < height)
                .map(|(x, y)| Cell::new(x, y))
                .collect(),
            turning: BTreeMap::new(),
            moved_at: f64::MIN,
            arrivals: vec![(f64::MIN, TILE_SECONDS); width * height],
        }
    }

    fn remember(&self, level: &mut Level) {
        Pins::remove(level);
        if !self.pins.is_empty() {
            Pins(self.pins.iter().map(|cell| (cell.x, cell.y)).collect()).write(level);
        }
    }

    fn lay_out(&mut self, _area: Rect, frame: Rect) -> f32 {
        let size = (self.grid.width, self.grid.height);
        let largest = vec2(size.0 as f32 + 1.0, size.1 as f32 + 1.0) * 150.0;
        self.grid = Grid::fit(
            Rect::from_center_size(frame.center(), frame.size().min(largest)),
            size,
            paint::BORDER,
        );
        self.grid.cell
    }

    fn respond(&mut self, gesture: Gesture, _garden: &Garden) -> Reaction<Turn> {
        match gesture {
            Gesture::Tap(at) => self.turn(self.grid.cell_at(at), true),
            Gesture::OtherTap(at) => self.turn(self.grid.cell_at(at), false),
            Gesture::Mark(at) => self.pin(self.grid.cell_at(at)),
            Gesture::Act | Gesture::Key(Key::E) => self.turn(Some(self.cursor), true),
            Gesture::OtherAct | Gesture::Key(Key::Q) => self.turn(Some(self.cursor), false),
            Gesture::Key(Key::P) => self.pin(Some(self.cursor)),
            Gesture::Arrow(side) => {
                self.cursor = self.grid.step(self.cursor, side);
                Reaction::Nothing
            }
            _ => Reaction::Nothing,
        }
    }

    fn moved(&mut self, turn: &Turn, flow: Flow, garden: &Garden, now: f64) -> Sound {
        self.moved_at = now;
        self.turning.retain(|_, (_, start)| now - *start < f64::from(MOVE_SECONDS));
        let left = self.turning.get(&turn.cell).map_or(0.0, |(quarters, start)| {
            quarters * (1.0 - (now - start) as f32 / MOVE_SECONDS).powi(3)
        });
        self.turning.insert(turn.cell, (left + if turn.clockwise { 1.0 } else { -1.0 }, now));

        let mut depths: BTreeMap<Cell, u16> = BTreeMap::new();
        for &cell in &flow.wetted {
            depths.insert(
                cell,
                garden
                    .fed_from(cell)
                    .and_then(|(_, feeder)| depths.get(&feeder))
                    .map_or(0, |depth| depth + 1),
            );
        }
        let crossing = TILE_SECONDS.min(
            LONGEST_FLOW_SECONDS
                / f32::from(depths.values().max().map_or(1, |deepest| deepest + 1)),
        );
        for (cell, depth) in depths {
            let index = self.index(cell);
            self.arrivals[index] =
                (now + f64::from(MOVE_SECONDS * 0.6 + crossing * f32::from(depth)), crossing);
        }
        match &flow.wetted[..] {
            [] => Sound::Turn,
            _ if garden.spill().is_some() => Sound::Water,
            wetted if wetted.iter().any(|cell| self.trees.contains(cell)) => Sound::Grow,
            _ => Sound::Water,
        }
    }

    fn jumped(&mut self, _garden: &Garden, _now: f64) {
        self.turning.clear();
        self.arrivals.fill((f64::MIN, TILE_SECONDS));
    }

    fn paint(&mut self, painter: &Painter, scene: &Scene<'_, Garden>) {
        paint::garden(painter, &self.grid, &self.board, |cell| {
            self.look(cell, scene.position, scene.clock)
        });
        if scene.position.status() == Status::Won
            && let Some(&source) = self.board.sources.first()
        {
            let progress =
                scene.clock.progress(self.moved_at + f64::from(GROW_SECONDS), BLOOM_SECONDS);
            return paint::bloom(painter, &self.grid, self.grid.rect(source).center(), progress);
        }
        for rect in self
            .pins
            .iter()
            .map(|&cell| self.grid.rect(cell))
            .filter(|rect| painter.clip_rect().intersects(*rect))
        {
            paint::padlock(painter, rect);
        }
        if let Some(cell) = scene
            .pointer
            .and_then(|at| self.grid.cell_at(at))
            .or(scene.keyboard.then_some(self.cursor))
        {
            self.outline(painter, cell, Color32::WHITE);
        }
        if let Some(turn) = scene.hint {
            self.paint_hint(painter, turn);
        }
    }

    fn parts(&self, garden: &Garden, clip: Rect) -> impl Iterator<Item = (Rect, String)> {
        self.grid.cells_in(clip).map(|cell| (self.grid.rect(cell), self.name(cell, garden)))
    }

    fn cursor(&self, _garden: &Garden) -> Option<Rect> {
        Some(self.grid.rect(self.cursor))
    }

    fn place_of(&self, turn: &Turn) -> Option<Rect> {
        Some(self.grid.rect(turn.cell))
    }

    fn goal(&self, _garden: &Garden) -> String {
        let goal = if self.board.goal == Goal::All {
            tr!("garden-goal-all")
        } else {
            tr!("garden-goal-trees")
        };
        if self.board.cacti.is_empty() { goal } else { tr!("garden-goal-cacti", goal = goal) }
    }

    fn summary(&self, garden: &Garden) -> String {
        let (wet, needed) = garden.progress();
        if let Some(spill) = garden.spill() {
            if spill == Spill::Cactus { tr!("garden-cactus-wet") } else { tr!("garden-waters-mix") }
        } else if garden.has_wrong_water() {
            tr!("garden-wrong-water")
        } else if self.board.goal == Goal::All {
            tr!("garden-tiles-wet", wet = wet, needed = needed)
        } else {
            tr!("garden-trees-wet", wet = wet, needed = needed)
        }
    }

    fn answer(question: Question<Garden>, cancel: &Cancel) -> Option<Answer> {
        Answer::to(&question, cancel)
    }

    fn annotate(answer: Answer, _: &Garden) -> Option<Box<dyn Annotation<Self>>> {
        Some(answer.annotation())
    }

    fn explain(&self, garden: &Garden, plan: &[Turn]) -> String {
        let turn = plan[0];
        let mut after = garden.clone();
        let flow = after.play(&turn).ok().flatten().unwrap_or_default();
        let way =
            if turn.clockwise { tr!("garden-clockwise") } else { tr!("garden-anticlockwise") };
        match flow.wetted.iter().filter(|cell| self.trees.contains(cell)).count() {
            _ if plan.get(1) == Some(&turn) => tr!("garden-hint-twice", way = way),
            _ if let (Some(spill), None) = (garden.spill(), after.spill()) => match spill {
                Spill::Cactus => tr!("garden-hint-dry", way = way),
                Spill::Mixed => tr!("garden-hint-part", way = way),
            },
            0 if flow.wetted.is_empty() => tr!("garden-hint-prepare", way = way),
            0 => tr!("garden-hint-water", way = way, tiles = flow.wetted.len()),
            trees => tr!("garden-hint-tree", way = way, trees = trees),
        }
    }
}
