//! What a pupil is asked in a search, and the mistake that each wrong answer shows.

use super::search::Narrator;
use crate::algorithms::{Space, Strategy};
use crate::recording::{Choice, Cost, Input, LessonStep, Phrase, Target};

impl Narrator<'_, '_> {
    /// `right` and then every other node, each as `judge` finds it: a tie, or a mistake.
    fn every_node(
        &self,
        right: usize,
        judge: impl Fn(usize) -> Option<Phrase>,
    ) -> impl Iterator<Item = Choice> {
        let map = self.search.space;
        let choice = |part| Choice::at(Target::Part(part), map.board.name(part));
        let others =
            (0..map.board.parts()).filter(move |&part| part != right && !map.is_wall(part));
        [choice(right)].into_iter().chain(others.map(move |part| match judge(part) {
            Some(mistake) => choice(part).wrong(mistake),
            None => choice(part).tied(part),
        }))
    }

    pub(super) fn ask_for_node(&self, step: &mut LessonStep, right: usize) {
        let search = self.search;
        let waiting: Vec<usize> = search.waiting().chain([right]).collect();
        let has_least = |id: usize, measure: &dyn Fn(usize) -> Cost| {
            waiting.iter().all(|&other| measure(id) <= measure(other))
        };
        let judge = |part| {
            let Some(id) = search.id_of(&part) else { return Some(Phrase::new("not-reached")) };
            let key = match search.strategy {
                _ if search.nodes[id].is_done => "already-done",
                _ if !waiting.contains(&id) => "was-dropped",
                _ if search.ties(right, id) => return None,
                _ if search.space.is_goal(&part) => "early-goal",
                Strategy::BreadthFirst => "not-oldest",
                Strategy::Beam if search.nodes[id].depth > search.nodes[right].depth => {
                    "not-oldest"
                }
                Strategy::LeastCost
                    if !self.has_heuristic() && has_least(id, &|it| search.nodes[it].weight) =>
                {
                    "lightest-edge"
                }
                Strategy::LeastCost
                    if self.has_heuristic() && has_least(id, &|it| search.nodes[it].cost) =>
                {
                    "ignored-h"
                }
                Strategy::LeastCost
                    if self.has_heuristic() && has_least(id, &|it| search.nodes[it].estimate) =>
                {
                    "ignored-g"
                }
                _ => "not-least",
            };
            Some(Phrase::new(key).with("theirs", self.note(id)).with("ours", self.note(right)))
        };
        step.ask_openly("take-node", Input::Name, self.every_node(self.part(right), judge));
    }

    pub(super) fn ask_for_distance(
        &self,
        step: &mut LessonStep,
        id: usize,
        [weight, total]: [Cost; 2],
        before: Option<Cost>,
    ) {
        let node = &self.search.nodes[id];
        // An answer that fits several of these is named after the first.
        let mistakes = [
            (before, "not-lowered"),
            (Some(total), "raised"),
            (Some(weight), "edge-only"),
            (Some(node.cost + node.estimate), "added-h"),
        ];
        let wrong = mistakes
            .into_iter()
            .filter_map(|(cost, key)| Some(Choice::value(cost?).wrong(Phrase::new(key))));
        let key = if self.has_heuristic() { "new-g" } else { "new-distance" };
        step.ask_openly(key, Input::Number, [Choice::value(node.cost)].into_iter().chain(wrong));
    }

    pub(super) fn ask_for_visit(
        &self,
        step: &mut LessonStep,
        from: usize,
        id: usize,
        is_practice: bool,
    ) {
        let search = self.search;
        let tied: Vec<usize> = search.untried_from(from).copied().collect();
        let is_neighbour =
            |part| search.space.links(&self.part(from)).iter().any(|link| link.to == part);
        let judge = |part| {
            let key = match search.id_of(&part) {
                _ if tied.contains(&part) => return None,
                None if !is_neighbour(part) => "not-neighbour",
                _ => "already-visited",
            };
            Some(Phrase::new(key))
        };
        if is_practice {
            step.ask_openly("next-visit", Input::Name, self.every_node(self.part(id), judge));
        } else {
            // The nodes that are not visited yet tempt most.
            let mut wrong: Vec<usize> = (0..search.space.board.parts())
                .filter(|&it| !tied.contains(&it) && !search.space.is_wall(it))
                .collect();
            wrong.sort_by_key(|part| (search.id_of(part).is_some(), part.abs_diff(self.part(id))));
            step.ask("next-visit", self.part(id), wrong, |part| {
                Choice::at(Target::Part(part), search.space.board.name(part))
            });
        }
    }
}
