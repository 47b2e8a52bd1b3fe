//! The tree of boards that every search grows.

use std::cell::OnceCell;

use super::pieces;
use crate::recording::{Answer, Chip, Figure, LessonStep, Node, Tone, Value};
use crate::tilt::{Push, Tilt};
use crate::{Game, Side};

/// The order in which tilts are tried.
pub(super) const TILTS: [Side; 4] = [Side::Up, Side::Down, Side::Left, Side::Right];

pub(super) struct State {
    pub(super) tilt: Tilt,
    pub(super) parent: Option<(usize, Side)>,
    pub(super) depth: usize,
    /// Its picture, made only for a step that is kept.
    figure: OnceCell<Figure>,
}

pub(super) struct Tree(pub(super) Vec<State>);

pub(super) fn label(id: usize) -> String {
    format!("#{}", id + 1)
}

impl Tree {
    pub(super) fn new(start: Tilt) -> Self {
        Self(vec![State { tilt: start, parent: None, depth: 0, figure: OnceCell::new() }])
    }

    pub(super) fn add(&mut self, tilt: Tilt, parent: usize, side: Side) -> usize {
        let depth = self.0[parent].depth + 1;
        self.0.push(State { tilt, parent: Some((parent, side)), depth, figure: OnceCell::new() });
        self.0.len() - 1
    }

    /// The work of making one board.
    pub(super) fn cost(&self) -> usize {
        self.0[0].tilt.squares.len() + 64
    }

    /// The board after a tilt, unless nothing moves.
    pub(super) fn tilted(&self, id: usize, side: Side) -> Option<Tilt> {
        let mut tilt = self.0[id].tilt.clone();
        matches!(tilt.play(&Push(side)), Ok(Some(_))).then_some(tilt)
    }

    pub(super) fn is_clear(&self, id: usize) -> bool {
        self.0[id].tilt.blocks_left() == 0
    }

    /// From `id` up to the start.
    pub(super) fn path(&self, id: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(id), |&id| Some(self.0[id].parent?.0))
    }

    fn moves(&self, id: usize) -> Vec<Push> {
        let mut moves: Vec<Push> =
            self.path(id).filter_map(|id| Some(Push(self.0[id].parent?.1))).collect();
        moves.reverse();
        moves
    }

    pub(super) fn win(&self, id: usize) -> Answer {
        Answer::Win(Tilt::write_moves(&self.moves(id)))
    }

    /// On paper a board is named by the tilts that lead to it.
    pub(super) fn arrows(&self, id: usize) -> String {
        self.moves(id).into_iter().map(|Push(side)| crate::recording::arrow(side)).collect()
    }

    pub(super) fn paper_name(&self, id: usize) -> Value {
        if id == 0 { Value::word("trace-start") } else { self.arrows(id).into() }
    }

    fn figure(&self, id: usize) -> Figure {
        let state = &self.0[id];
        state.figure.get_or_init(|| Figure::Board(pieces(&state.tilt.squares))).clone()
    }

    pub(super) fn chip(&self, id: usize, tone: Tone) -> Chip {
        Chip { figure: self.figure(id), ..Chip::new(label(id), tone) }
    }

    pub(super) fn draw_node(&self, step: &mut LessonStep, id: usize, chip: Chip) {
        let parent = self.0[id].parent;
        let edge = parent.map_or("", |(_, side)| crate::recording::arrow(side)).into();
        step.add(id, Node { chip, parent: parent.map(|(id, _)| id), edge, ..Node::default() });
    }

    /// Shows one board while `focus` is worked on, and gives the sentence all that it may say.
    pub(super) fn show(&self, step: &mut LessonStep, focus: usize, id: usize) {
        if let Figure::Board(pieces) = self.figure(id) {
            step.board(pieces);
        }
        step.mentioned = (id != focus).then_some(id);
        step.at(focus).with("from", label(focus)).with("board", label(id));
        step.with("tilts", self.0[id].depth).with("blocks", self.0[id].tilt.blocks_left());
    }

    pub(super) fn show_win(&self, step: &mut LessonStep, id: usize) {
        for on_path in self.path(id) {
            step.tone(on_path, Tone::Good);
        }
        step.key();
    }
}
