//! Making a graph by clicking and dragging.

use egui::{Pos2, Response, StrokeKind, Ui};
use glassbox_core::Fault;
use glassbox_core::graph::{Board, Edge, Graph, Kind, Node};
use glassbox_core::lesson::{Target, Tone};

use crate::teach::graph_picture::Placing;
use crate::teach::style::Style;
use crate::ui::widgets::{self, Button};

#[derive(Default)]
pub(super) struct Drawing {
    chosen: Option<Target>,
    /// The chosen node's name and estimate, or the chosen edge's weight, as they are being typed.
    name: String,
    number: String,
    /// Whether the weight of a new edge is to be typed at once.
    wants_focus: bool,
    draws_arrows: bool,
    dragged: Option<usize>,
    /// Whether some node was put in its place by hand.
    pub(super) is_arranged: bool,
}

fn on_sheet(placing: &Placing, at: Pos2) -> (u16, u16) {
    let Placing::Graph { sheet, .. } = placing else { return (0, 0) };
    let share = (sheet.clamp(at) - sheet.min) / sheet.size();
    ((share.x * f32::from(Graph::SIZE.0)) as u16, (share.y * f32::from(Graph::SIZE.1)) as u16)
}

fn labelled(ui: &mut Ui, text: &mut String, name: String) -> Response {
    ui.horizontal(|ui| {
        ui.weak(&name);
        widgets::text_field(ui, text, &name)
    })
    .inner
}

impl Drawing {
    pub(super) fn choose(&mut self, target: Option<Target>, board: &Board) {
        self.chosen = target;
        (self.name, self.number) = match (target, board.graph()) {
            (Some(Target::Part(node)), Some(graph)) => (
                board.name(node),
                graph.nodes[node].estimate.map(|it| it.to_string()).unwrap_or_default(),
            ),
            (Some(Target::Edge(edge)), Some(graph)) => {
                (String::new(), graph.edges[edge].weight.to_string())
            }
            _ => Default::default(),
        };
    }

    pub(super) fn follow(
        &mut self,
        ui: &Ui,
        style: Style,
        response: &Response,
        placing: &Placing,
        board: &mut Board,
    ) -> Result<(), Fault> {
        let (painter, ink) = (ui.painter(), style.ink(Tone::Now));
        if let Some(rect) = self.chosen.and_then(|target| placing.rect_of(target)) {
            painter.rect_stroke(rect.expand(4.0), rect.height(), (3.0, ink), StrokeKind::Outside);
        }
        if response.drag_started() {
            let pressed =
                ui.input(|input| input.pointer.press_origin()).and_then(|at| placing.target_at(at));
            self.dragged = if let Some(Target::Part(node)) = pressed { Some(node) } else { None };
        }
        let Some(at) = response.interact_pointer_pos() else { return Ok(()) };
        let target = placing.target_at(at);
        if let Some(from) = self
            .dragged
            .and_then(|node| placing.rect_of(Target::Part(node)))
            .filter(|_| response.dragged())
        {
            // What a release would do is shown: an edge to a node, or the node in a new place.
            match target
                .filter(|it| matches!(it, Target::Part(_)))
                .and_then(|it| placing.rect_of(it))
            {
                Some(to) => _ = painter.line_segment([from.center(), to.center()], (4.0, ink)),
                None => {
                    painter.extend(egui::Shape::dashed_line(
                        &[from.center(), at],
                        (2.0, ink),
                        6.0,
                        5.0,
                    ));
                    painter.circle_stroke(at, from.width() / 2.0, (2.0, ink));
                }
            }
        }
        let Kind::Graph(graph) = &mut board.kind else { return Ok(()) };
        let chosen = match (self.dragged.take_if(|_| response.drag_stopped()), target) {
            (Some(from), Some(Target::Part(to))) if from != to => {
                let edge = Edge { from, to, weight: 1.into(), is_directed: self.draws_arrows };
                let is_same = |it: &Edge| {
                    (it.from, it.to) == (from, to) || !it.is_directed && it.ends() == edge.ends()
                };
                self.wants_focus = true;
                Target::Edge(
                    graph
                        .edges
                        .iter()
                        .position(is_same)
                        .map_or_else(|| graph.add_edge(edge), Ok)?,
                )
            }
            (Some(node), _) => {
                (graph.nodes[node].at, self.is_arranged) = (on_sheet(placing, at), true);
                Target::Part(node)
            }
            _ if !response.clicked() => return Ok(()),
            (_, Some(target)) => target,
            (_, None) => {
                let node =
                    Node { name: graph.free_name(), at: on_sheet(placing, at), estimate: None };
                let node = board.add_node(node)?;
                (board.start, self.is_arranged) = (board.start.or(Some(node)), true);
                Target::Part(node)
            }
        };
        self.choose(Some(chosen), board);
        if self.wants_focus {
            self.number.clear();
        }
        Ok(())
    }

    /// Gives what came of a change, if one was made.
    pub(super) fn show_settings(
        &mut self,
        ui: &mut Ui,
        board: &mut Board,
    ) -> Option<Result<(), Fault>> {
        let outcome = match self.chosen {
            Some(Target::Part(node)) => self.show_node(ui, node, board),
            Some(Target::Edge(edge)) => self.show_edge(ui, edge, board),
            _ => None,
        };
        widgets::toggle(ui, &mut self.draws_arrows, &tr!("graph-draw-arrows"));
        if ui.add(Button::new(tr!("graph-lay-out")).height(32.0)).clicked() {
            board.lay_out();
            self.is_arranged = false;
        }
        outcome
    }

    fn is_deleted(&mut self, ui: &mut Ui) -> bool {
        let key = widgets::key(egui::Key::Delete);
        let is_deleted =
            ui.add(Button::new(tr!("teach-delete")).shortcut(key).height(32.0)).clicked()
                || widgets::pressed(ui.ctx(), key);
        self.chosen.take_if(|_| is_deleted).is_some()
    }

    fn show_node(
        &mut self,
        ui: &mut Ui,
        node: usize,
        board: &mut Board,
    ) -> Option<Result<(), Fault>> {
        let is_renamed = labelled(ui, &mut self.name, tr!("graph-name")).changed();
        let is_estimated = labelled(ui, &mut self.number, tr!("graph-estimate")).changed();
        ui.horizontal_wrapped(|ui| {
            if ui
                .add(
                    Button::new(tr!("graph-make-start"))
                        .chosen(board.start == Some(node))
                        .height(32.0),
                )
                .clicked()
            {
                board.start = Some(node);
            }
            if ui
                .add(
                    Button::new(tr!("graph-make-goal"))
                        .chosen(board.goal == Some(node))
                        .height(32.0),
                )
                .clicked()
            {
                board.goal = (board.goal != Some(node)).then_some(node);
            }
            if self.is_deleted(ui) {
                board.remove_node(node);
            }
        });
        self.chosen?;
        if is_renamed {
            return Some(
                board
                    .rename_node(node, self.name.trim())
                    .map(|node| self.chosen = Some(Target::Part(node))),
            );
        }
        let Kind::Graph(graph) = &mut board.kind else { return None };
        let typed = Some(self.number.trim()).filter(|text| !text.is_empty());
        is_estimated.then(|| {
            typed
                .map(Edge::read_weight)
                .transpose()
                .map(|estimate| graph.nodes[node].estimate = estimate)
        })
    }

    fn show_edge(
        &mut self,
        ui: &mut Ui,
        index: usize,
        board: &mut Board,
    ) -> Option<Result<(), Fault>> {
        let Kind::Graph(graph) = &mut board.kind else { return None };
        let field = labelled(ui, &mut self.number, tr!("graph-weight"));
        if std::mem::take(&mut self.wants_focus) {
            field.request_focus();
        }
        let edge = &mut graph.edges[index];
        let outcome = (field.changed() && !self.number.is_empty())
            .then(|| Edge::read_weight(&self.number).map(|weight| edge.weight = weight));
        let is_deleted = ui.horizontal_wrapped(|ui| {
            if ui
                .add(Button::new(tr!("graph-arrow")).chosen(edge.is_directed).height(32.0))
                .clicked()
            {
                edge.is_directed ^= true;
            }
            if ui
                .add_enabled(edge.is_directed, Button::new(tr!("graph-reverse")).height(32.0))
                .clicked()
            {
                (edge.from, edge.to) = (edge.to, edge.from);
            }
            self.is_deleted(ui)
        });
        if is_deleted.inner {
            graph.edges.remove(index);
        }
        outcome
    }
}
