//! The questions of Predict are fair.

use std::collections::BTreeMap;

use glassbox_core::lesson::{self, Question, Recording};

use crate::{random_levels, record};

fn questions(recording: &Recording) -> impl Iterator<Item = &Question> {
    recording.steps.iter().filter_map(|step| step.question.as_ref())
}

/// The best share that a class gets by always giving one letter, or one answer.
fn best_fixed_score(questions: &[&Question]) -> f64 {
    let mut scores = BTreeMap::<String, usize>::new();
    for question in questions {
        *scores.entry(format!("letter {}", question.right)).or_default() += 1;
        *scores.entry(format!("{:?}", question.choices[question.right].label)).or_default() += 1;
    }
    scores.into_values().max().unwrap() as f64 / questions.len() as f64
}

#[test]
fn no_fixed_answer_scores_well() {
    for lesson in lesson::all() {
        for method in lesson.methods {
            let own = record(method.name, &lesson.sample().unwrap());
            let score = best_fixed_score(&questions(&own).collect::<Vec<_>>());
            assert!(score <= 2.0 / 3.0, "{} on its own board: {score}", method.name);

            let levels = random_levels(lesson.game, 40);
            let mut runs: Vec<_> = levels.iter().map(|level| record(method.name, level)).collect();
            // With a question or two, some fixed answer always wins.
            runs.retain(|run| questions(run).count() >= 4);
            runs.push(own);
            let score = best_fixed_score(&runs.iter().flat_map(questions).collect::<Vec<_>>());
            assert!(score <= 0.6, "{}: {score}", method.name);
        }
    }
}

#[test]
fn the_queue_is_not_shown_in_order_and_a_tie_is_never_offered_as_wrong() {
    let mut compared = 0;
    for (method, game) in [
        ("breadth-first", "tilt"),
        ("a-star", "tilt"),
        ("dijkstra", "garden"),
        ("route-a-star", "garden"),
    ] {
        for level in random_levels(game, 40) {
            let recording = record(method, &level);
            for question in questions(&recording).filter(|it| it.key.starts_with("next-")) {
                let chips = &question.row.as_ref().unwrap().first;
                let labels = question.choices.iter().map(|choice| choice.label.clone());
                assert!(labels.eq(chips.iter().map(|chip| chip.label.clone().into())));
                if method == "breadth-first" {
                    continue;
                }
                let total = |index: usize| -> u32 {
                    chips[index].note.split('+').map(|part| part.parse::<u32>().unwrap()).sum()
                };
                for wrong in (0..chips.len()).filter(|&index| index != question.right) {
                    assert!(total(wrong) > total(question.right), "{method}: {chips:?}");
                    compared += 1;
                }
            }
        }
    }
    assert!(compared > 100);
}
