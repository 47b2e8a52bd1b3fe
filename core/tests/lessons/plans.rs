//! Lesson plans as packs.

use glassbox_core::lesson::Plan;
use glassbox_core::{Fault, Pack};
use serde_json::{Value, json};

fn open(text: &str) -> Pack {
    glassbox_core::open(text.as_bytes(), &Default::default()).unwrap().pack
}

fn plan_of(lesson: Value) -> Result<Plan, Fault> {
    let board = json!({"rows": ["1"], "walls": {"up": 1}});
    let levels = json!([{"game": "tilt", "board": board}, {"game": "tilt", "board": board, "lesson": lesson}]);
    Plan::read(open(&json!({"glassbox": 1, "title": "Monday", "levels": levels}).to_string()))
}

#[test]
fn a_plan_reads_back_whole_with_fields_that_it_does_not_know() {
    let lesson = json!({
        "method": "a-star", "step": 4, "race": "a-star", "rival_heuristic": "0",
        "heuristic": "blocks", "timer": 5,
    });
    let plan = plan_of(lesson.clone()).unwrap();
    assert_eq!(plan.slides[0].method.name, "two-pointers");
    assert_eq!(plan.slides[1].setup.settings.heuristic, "blocks");
    assert_eq!(plan.slides[1].rival().unwrap().1.heuristic, "0");
    assert_eq!(plan_of(json!({"Method": " A-Star", "STEP": 4})).unwrap().slides[1].setup.step, 4);
    let pack = open(&plan.to_pack().to_text());
    assert!(Plan::is_in(&pack));
    assert_eq!((pack.title.as_str(), &pack.levels[1].extra["lesson"]), ("Monday", &lesson));
}

#[test]
fn a_slide_that_cannot_be_taught_is_named() {
    for (lesson, code) in [
        (json!({"method": "quicksort"}), "plan-method"),
        (json!({"method": "a-star", "race": "quicksort"}), "plan-method"),
        (json!({"method": "minimax"}), "lesson-game"),
        (json!({"method": "a-star", "step": "four"}), "plan-field"),
        (json!({"step": 4}), "plan-field"),
    ] {
        let fault = plan_of(lesson).unwrap_err();
        assert_eq!((fault.code(), fault.level()), (code, Some(2)));
    }
}

#[test]
fn in_the_plan_on_game_trees_each_depth_chooses_another_move_and_pruning_shows_its_saving() {
    let plan = Plan::read(open(include_str!("../../../assets/plans/game-trees.glassbox"))).unwrap();
    let runs = |slide: usize| plan.slides[slide].record(&Default::default()).unwrap();
    let best = |slide| match runs(slide).remove(0).answer {
        glassbox_core::lesson::Answer::Worth { best, .. } => best,
        other => panic!("{other:?}"),
    };
    assert_eq!([0, 1, 2].map(best), ["F5", "D4", "F3"]);
    let [pruning, plain] = &runs(4)[..] else { panic!("no race") };
    assert_eq!((plain.saved_by(pruning).len(), pruning.saved_by(plain).len()), (31 - 23, 0));
}

#[test]
fn a_slide_of_text_needs_no_method_and_is_published_without_its_notes() {
    let plan = Plan::read(open(include_str!("../../../assets/plans/roads.glassbox"))).unwrap();
    let published = glassbox_core::sharing::publish(
        &plan.to_pack(),
        &glassbox_core::Budget::of_nodes(1),
        |_| {},
    )
    .unwrap()
    .pack;
    let back = Plan::read(open(&published.share_line())).unwrap();
    assert!(
        back.slides[0].setup.text.as_ref().unwrap().contains("satnav")
            && back.slides[0].level.text_in("zh-CN").is_some()
    );
    assert!(!published.to_text().contains(" min. ") && !published.to_text().contains("分钟。先"));
    assert_eq!(
        published.levels[3].extra["lesson"],
        json!({"method": "a-star", "race": "dijkstra"})
    );
}
