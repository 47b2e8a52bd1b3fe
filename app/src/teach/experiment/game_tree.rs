//! Shaping minimax's tree: its size, the order of its moves and the values of its leaves.

use egui::{DragValue, RichText, Ui};
use glassbox_core::Fault;
use glassbox_core::lesson::{self, Settings, Slide, TreeNode};

use super::show_fault;
use crate::teach::dialogs::heading;
use crate::ui::theme::Palette;
use crate::ui::widgets::{self, Button};

const INDENT: f32 = 22.0;

#[derive(Default)]
pub(super) struct TreeFields {
    /// The tree, and the settings that it was made with.
    made: Option<(Settings, Result<Vec<TreeNode>, Fault>)>,
    /// The leaves' values as they are being typed.
    typed: String,
    /// What is wrong with `typed`.
    mistake: Option<String>,
}

fn leaves(nodes: &[TreeNode]) -> impl Iterator<Item = &TreeNode> {
    nodes.iter().filter(|node| node.value.is_some())
}

/// One whole number for each of `count` leaves, or what is wrong.
fn read_values(text: &str, count: usize) -> Result<Vec<i32>, String> {
    let is_gap = |letter: char| letter.is_whitespace() || ",;，；、".contains(letter);
    let mut values = Vec::new();
    for word in text.split(is_gap).filter(|word| !word.is_empty()) {
        let value = word.replace(['−', '–'], "-").parse().ok();
        let value = value.filter(|value| Settings::LEAF_VALUES.contains(value));
        values.push(value.ok_or_else(|| tr!("experiment-not-a-value", word = word))?);
    }
    if values.len() != count {
        return Err(tr!("experiment-value-count", given = values.len(), count = count));
    }
    Ok(values)
}

impl TreeFields {
    pub(super) fn has_mistake(&self) -> bool {
        self.mistake.is_some()
    }

    /// Makes the tree again if the settings have changed. Says whether it did.
    fn refresh(&mut self, draft: &Slide) -> bool {
        let settings = &draft.setup.settings;
        let is_stale = self.made.as_ref().is_none_or(|(made_with, _)| made_with != settings);
        if is_stale {
            let tree = lesson::game_tree(draft.method, &draft.level, settings);
            self.made = Some((settings.clone(), tree));
        }
        is_stale
    }

    pub(super) fn show_size(&mut self, ui: &mut Ui, draft: &mut Slide) {
        let branching = &mut draft.setup.settings.branching;
        let mut depth = branching.len();
        ui.spacing_mut().item_spacing.y = 6.0;
        if widgets::stepper(ui, &mut depth, Settings::DEPTHS, &tr!("experiment-depth")) {
            branching.resize(depth, 2);
        }
        for (moves, level) in branching.iter_mut().take(*Settings::DEPTHS.end()).zip(1..) {
            let label = tr!("experiment-branching", level = level);
            widgets::stepper(ui, moves, Settings::BRANCHES, &label);
        }
        let is_new = self.refresh(draft);
        let nodes = match &self.made {
            Some((_, Ok(nodes))) => nodes,
            Some((_, Err(fault))) => return show_fault(ui, fault),
            None => return,
        };
        if is_new {
            let values = leaves(nodes).filter_map(|leaf| Some(leaf.value?.to_string()));
            self.typed = values.collect::<Vec<_>>().join(" ");
            self.mistake = None;
        }
        heading(ui, tr!("experiment-leaves"));
        if widgets::text_field(ui, &mut self.typed, &tr!("experiment-leaves-field")).changed() {
            let read = read_values(&self.typed, leaves(nodes).count());
            self.mistake = read.as_ref().err().cloned();
            if let Ok(values) = read {
                let lines = leaves(nodes).map(|leaf| leaf.line.clone());
                draft.setup.settings.leaves = lines.zip(values).collect();
                // The text stays as it is being typed.
                self.refresh(draft);
            }
        }
        if let Some(mistake) = &self.mistake {
            ui.label(RichText::new(mistake).color(Palette::of(ui.ctx()).danger));
        }
        ui.weak(tr!("score-formula"));
    }

    /// The whole tree as an outline, in which moves are reordered and leaves set one by one.
    pub(super) fn show_moves(&self, ui: &mut Ui, draft: &mut Slide) {
        let Some((_, Ok(nodes))) = &self.made else { return };
        let orders_itself = draft.method.name == "best-first";
        heading(
            ui,
            if orders_itself { tr!("experiment-ordered") } else { tr!("experiment-order") },
        );
        ui.spacing_mut().item_spacing.y = 2.0;
        let settings = &mut draft.setup.settings;
        for node in nodes {
            let Some(parent) = node.parent else { continue };
            let siblings = nodes.iter().filter(|other| other.parent == node.parent);
            let mut order: Vec<String> = siblings.map(|other| other.name.to_lowercase()).collect();
            let place = order.iter().position(|name| name.eq_ignore_ascii_case(&node.name));
            let (place, line) = (place.unwrap_or(0), node.line.to_uppercase());
            // The id follows the move, so that the focus stays with a move that is shifted.
            ui.push_id(&node.line, |ui| {
                ui.horizontal(|ui| {
                    ui.add_space(INDENT * (node.depth - 1) as f32);
                    let later = Some(place + 1).filter(|&later| later < order.len());
                    for (symbol, name, other) in [
                        (
                            "↑",
                            tr!("experiment-earlier", line = line.as_str()),
                            place.checked_sub(1),
                        ),
                        ("↓", tr!("experiment-later", line = line.as_str()), later),
                    ] {
                        let button = Button::symbol(symbol, name).width(28.0).height(28.0);
                        if ui.add_enabled(other.is_some() && !orders_itself, button).clicked()
                            && let Some(other) = other
                        {
                            order.swap(place, other);
                            settings.orders.insert(nodes[parent].line.clone(), order.clone());
                        }
                    }
                    let player = if node.depth % 2 == 1 { "MAX" } else { "MIN" };
                    ui.label(format!("{}  ({player})", node.name));
                    if let Some(mut value) = node.value {
                        let field =
                            DragValue::new(&mut value).range(Settings::LEAF_VALUES).speed(0.0);
                        let name = tr!("experiment-leaf", line = line.as_str());
                        if ui
                            .add(field.update_while_editing(false))
                            .accessible_name(&name)
                            .changed()
                        {
                            settings.leaves.insert(node.line.clone(), value);
                        }
                    }
                })
            });
        }
    }
}
