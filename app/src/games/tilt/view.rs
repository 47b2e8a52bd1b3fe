//! Playing Tilt: input, and blocks that slide and burst.

use egui::{Painter, Pos2, Rect, Stroke, StrokeKind, vec2};
use glassbox_core::tilt::{Board, Push, Slide, Square, Tilt};
use glassbox_core::{Cancel, Cell, Game, Level, Side, Status};

use super::annotations::Answer;
use super::colour_name;
use super::paint::{self, Layout};
use crate::game_ui::{Annotation, GameView, Question, Reaction, Scene};
use crate::platform::audio::Sound;
use crate::platform::i18n;
use crate::ui::board_view::{Gesture, Grid, MOVE_SECONDS, Sparks, cell_name};
use crate::ui::sprites::inside;
use crate::ui::theme::{HINT, Palette};

const LARGEST_CELL: f32 = 110.0;
const SQUASH_SECONDS: f32 = 0.16;
/// After a win, the seconds before the picture starts to come back, and those that it takes.
const REWARD_PAUSE: f64 = 0.35;
const REWARD_SECONDS: f32 = 0.9;

pub(super) struct TiltView {
    pub(super) board: Board,
    pub(super) layout: Layout,
    /// What the last tilt did, and when.
    slides: Vec<Slide>,
    tilted_at: f64,
    /// For each cell in reading order, whether a block is still on its way there.
    awaited: Vec<bool>,
    sparks: Sparks,
}

impl TiltView {
    /// A wall is thin, so all that lies beyond that side of the floor counts as the wall.
    fn wall_at(&self, at: Pos2) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| {
            let outwards = Grid::towards(side);
            self.layout
                .wall(side)
                .translate(outwards * 16.0)
                .expand2(outwards.abs() * 20.0)
                .contains(at)
        })
    }

    /// A block squashes against what stops it, the more the further it came.
    fn sliding_rect(&self, slide: &Slide, progress: f32, landing: f32) -> Rect {
        let grid = &self.layout.grid;
        let rect = grid.rect(slide.from).lerp_towards(&grid.rect(slide.to), progress);
        if slide.vanished {
            return inside(rect, ((1.0 - progress) * 8.0).min(1.0), 0.0);
        }
        let travel = (grid.rect(slide.to).min - grid.rect(slide.from).min) / grid.cell;
        let force = (0.1 + 0.04 * travel.length()).min(0.26);
        let squash =
            travel.normalized() * grid.cell * force * (landing * std::f32::consts::PI).sin();
        Rect::from_center_size(
            rect.center() + squash / 2.0,
            rect.size() - squash.abs() + squash.abs().yx() * 0.35,
        )
    }
}

impl GameView for TiltView {
    type Game = Tilt;
    type Answer = Answer;
    const SWIPES: bool = true;

    fn new(_level: &Level, board: &Board, tilt: &Tilt) -> Self {
        let layout = Layout::fit(Rect::ZERO, tilt.size());
        let awaited = vec![false; layout.grid.width * layout.grid.height];
        Self {
            board: board.clone(),
            layout,
            slides: Vec::new(),
            tilted_at: f64::MIN,
            awaited,
            sparks: Sparks::default(),
        }
    }

    fn lay_out(&mut self, _area: Rect, frame: Rect) -> f32 {
        let size = (self.layout.grid.width, self.layout.grid.height);
        let largest = vec2(size.0 as f32 + 0.6, size.1 as f32 + 0.6) * LARGEST_CELL;
        self.layout =
            Layout::fit(Rect::from_center_size(frame.center(), frame.size().min(largest)), size);
        // Nothing is aimed at a cell here, so smaller ones are comfortable.
        self.layout.grid.cell * 2.5
    }

    fn respond(&mut self, gesture: Gesture, _tilt: &Tilt) -> Reaction<Push> {
        match gesture {
            Gesture::Arrow(side) | Gesture::Swipe(side) => Reaction::Play(Push(side)),
            Gesture::Tap(at) => {
                self.wall_at(at).map_or(Reaction::Nothing, |side| Reaction::Play(Push(side)))
            }
            _ => Reaction::Nothing,
        }
    }

    fn moved(&mut self, push: &Push, slides: Vec<Slide>, _tilt: &Tilt, now: f64) -> Sound {
        let grid = self.layout.grid;
        self.awaited.fill(false);
        slides
            .iter()
            .filter(|slide| !slide.vanished)
            .for_each(|slide| self.awaited[slide.to.y * grid.width + slide.to.x] = true);
        let mut bursts: Vec<(Cell, u8)> = slides
            .iter()
            .filter(|slide| slide.vanished)
            .filter_map(|slide| {
                if let Square::Block(colour) = slide.square {
                    Some((slide.to, colour))
                } else {
                    None
                }
            })
            .collect();
        bursts.dedup();
        for &(cell, colour) in &bursts {
            let at = grid.rect(cell).center() + Grid::towards(push.0) * grid.cell * 0.4;
            self.sparks.burst(
                at,
                grid.cell.clamp(22.0, 70.0),
                paint::colour_of(&self.board, colour),
                now + f64::from(MOVE_SECONDS) * 0.5,
            );
        }
        self.slides = slides;
        self.tilted_at = now;
        if bursts.is_empty() { Sound::Slide } else { Sound::Burst }
    }

    fn jumped(&mut self, _tilt: &Tilt, _now: f64) {
        self.tilted_at = f64::MIN;
    }

    fn paint(&mut self, painter: &Painter, scene: &Scene<'_, Tilt>) {
        let (grid, progress) = (self.layout.grid, scene.clock.eased(self.tilted_at, MOVE_SECONDS));
        let landing =
            scene.clock.progress(self.tilted_at + f64::from(MOVE_SECONDS) * 0.6, SQUASH_SECONDS);
        let sliding = landing < 1.0;
        paint::surround(painter, &self.layout, &self.board);
        let settled = grid
            .cells_in(painter.clip_rect())
            .filter(|cell| !(sliding && self.awaited[cell.y * grid.width + cell.x]));
        let moving = self
            .slides
            .iter()
            .take_while(|_| sliding)
            .map(|slide| (self.sliding_rect(slide, progress, landing), slide.square));
        paint::squares(
            painter,
            grid.cell,
            &self.board,
            settled.map(|cell| (grid.rect(cell), scene.position.square(cell))).chain(moving),
        );
        if !sliding {
            paint::shut_marks(painter, &self.layout, &self.board, |cell| {
                scene.position.square(cell)
            });
        }
        if scene.position.status() == Status::Won {
            let built = scene.clock.progress(self.tilted_at + REWARD_PAUSE, REWARD_SECONDS);
            // The picture is built again from the bottom row up.
            let growth = |cell: Cell| {
                let height = 1.0 - (cell.y + 1) as f32 / grid.height as f32;
                ((built - 0.75 * height) * 4.0).clamp(0.0, 1.0)
            };
            match paint::is_picture(&self.board) {
                true => paint::picture(painter, &grid, &self.board, growth),
                false => paint::rosette(painter, &grid, &self.board, built),
            }
        }
        self.sparks.paint(painter, scene.clock);

        let outline = |side, colour| {
            painter.rect_stroke(
                self.layout.wall(side),
                12.0,
                Stroke::new(2.5, colour),
                StrokeKind::Outside,
            )
        };
        if let Some(side) = scene.pointer.and_then(|at| self.wall_at(at)) {
            outline(side, Palette::of(painter.ctx()).text);
        }
        if let Some(&Push(side)) = scene.hint {
            outline(side, HINT);
            paint::arrow_badge(
                painter,
                painter.clip_rect().shrink(24.0).clamp(self.layout.wall(side).center()),
                side,
                HINT,
            );
        }
    }

    fn parts(&self, tilt: &Tilt, clip: Rect) -> impl Iterator<Item = (Rect, String)> {
        let walls = Side::ALL.into_iter().map(|side| {
            let colour = colour_name(self.board.walls[side as usize]);
            let name = tr!("tilt-wall", side = i18n::side_name(side), colour = colour);
            let gates: Vec<String> =
                self.board.gates[side as usize].iter().map(|line| (line + 1).to_string()).collect();
            let name = if gates.is_empty() {
                name
            } else {
                tr!("tilt-gates", wall = name, lines = gates.join(", "))
            };
            (self.layout.wall(side), name)
        });
        let cells = self.layout.grid.cells_in(clip).map(|cell| {
            let facts = match tilt.square(cell) {
                Square::Block(colour) => colour_name(Some(colour)),
                Square::Stone => tr!("tilt-stone"),
                Square::Crate => tr!("brush-crate"),
                Square::Empty => tr!("empty"),
            };
            (self.layout.grid.rect(cell), cell_name(cell, facts))
        });
        walls.chain(cells)
    }

    fn goal(&self, _tilt: &Tilt) -> String {
        tr!("tilt-goal")
    }

    fn summary(&self, tilt: &Tilt) -> String {
        tr!("tilt-blocks-left", blocks = tilt.blocks_left())
    }

    fn answer(question: Question<Tilt>, cancel: &Cancel) -> Option<Answer> {
        Answer::to(&question, cancel)
    }

    fn annotate(answer: Answer, _: &Tilt) -> Option<Box<dyn Annotation<Self>>> {
        Some(answer.annotation())
    }

    fn explain(&self, tilt: &Tilt, plan: &[Push]) -> String {
        let name = |push: &Push| i18n::side_name(push.0);
        let mut after = tilt.clone();
        let first_clearing = plan
            .iter()
            .position(|push| after.play(push).is_ok() && after.blocks_left() < tilt.blocks_left());
        let (side, blocks) = (name(&plan[0]), tilt.blocks_left() - after.blocks_left());
        match first_clearing {
            Some(0) => tr!("tilt-hint-clear", side = side, blocks = blocks),
            later => tr!(
                "tilt-hint-prepare",
                side = side,
                blocks = blocks,
                wall = name(&plan[later.unwrap_or(0)])
            ),
        }
    }
}
