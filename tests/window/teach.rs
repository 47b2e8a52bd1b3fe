//! The Teach tab, as a teacher uses it.

use egui::{Event, Key, PointerButton, Rect, vec2};
use glassbox::i18n::Language;
use glassbox::transcript;
use glassbox_core::lesson::{self, Recording};

use crate::driver::Driver;

pub fn teaching(title: &str) -> Driver {
    let mut driver = Driver::with(Language::English, [1280.0, 720.0]);
    driver.press(Key::F4);
    choose(&mut driver, title);
    driver
}

/// The lesson on its game.
pub fn choose(driver: &mut Driver, title: &str) {
    let lesson = lesson::all().find(|it| transcript::lesson_title(it) == title).unwrap();
    choose_lesson(driver, lesson);
}

pub fn choose_lesson(driver: &mut Driver, lesson: &lesson::Lesson) {
    // A board of the teacher's own stays for the other lessons on its game.
    let keeps_board = driver.shows("*· on *");
    driver.press(Key::L);
    driver.click(&format!("{}  *", lesson.number()));
    driver.steps(2);
    if lesson.game != "graph" && lesson.methods[0].counterpart().is_some() && !keeps_board {
        driver.press(Key::I);
    }
}

fn sample(method: &str) -> Recording {
    let (lesson, method) = lesson::method_named(method).unwrap();
    method.record(&lesson.sample().unwrap(), &Default::default(), &Default::default()).unwrap()
}

#[test]
fn every_lesson_fits_the_window_from_first_step_to_last() {
    for (language, size) in
        [(Language::English, [1280.0, 720.0]), (Language::Chinese, [420.0, 900.0])]
    {
        let mut driver = Driver::with(language, size);
        driver.press(Key::F4);
        for lesson in lesson::on_every_board() {
            choose_lesson(&mut driver, lesson);
            for method in lesson.methods {
                let recording = sample(method.name);
                let last = recording.steps.len() - 1;
                for (key, index) in
                    [(Key::Home, 0), (Key::PageDown, 1), (Key::End, last), (Key::PageUp, last - 1)]
                {
                    driver.press(key);
                    let sentence = driver.see(&transcript::sentence(&recording, index));
                    let window = Rect::from_min_size(Default::default(), size.into());
                    for (name, rect) in driver.names() {
                        assert!(window.contains_rect(rect), "{}: {name} is cut off", method.name);
                        let is_apart =
                            rect.contains_rect(sentence) || !rect.shrink(1.0).intersects(sentence);
                        assert!(is_apart, "{}: {name} overlaps the sentence", method.name);
                    }
                }
                driver.press(Key::M);
            }
        }
    }
}

/// The smallest window at twice the interface's size has this much room.
#[test]
fn every_mode_still_works_with_hardly_any_room() {
    let mut driver = teaching("Flood fill");
    for lesson in lesson::on_every_board() {
        driver.harness.set_size(vec2(1280.0, 720.0));
        choose_lesson(&mut driver, lesson);
        driver.see("step 1 of*");
        driver.harness.set_size(vec2(210.0, 280.0));
        [Key::P, Key::A].into_iter().for_each(|key| driver.press(key));
        driver.see("Score: *");
        [Key::F5, Key::End, Key::Escape, Key::R].into_iter().for_each(|key| driver.press(key));
        driver.see("Timeline");
        driver.press(Key::E);
        driver.see("On this board: *");
        driver.press(Key::E);
    }
}

#[test]
fn keys_buttons_and_the_timeline_move_through_the_steps() {
    let mut driver = teaching("Breadth-first search");
    driver.see("step 1 of 70");
    for (key, step) in
        [(Key::ArrowRight, 2), (Key::ArrowDown, 6), (Key::ArrowLeft, 5), (Key::ArrowUp, 2)]
    {
        driver.press(key);
        driver.see(&format!("step {step} of *"));
    }
    driver.click("Step");
    driver.see("Line 10: queue.enqueue(next)");
    driver.click("Timeline");
    driver.see("step 3*");
    (0..4).for_each(|_| driver.press(Key::Plus));
    driver.press(Key::Space);
    driver.see("Clear in 4 tilts!");
    driver.see("Expanded: 21");
    driver.send([Event::PointerGone]);
    driver.wait_until_idle();
}

#[test]
fn a_prediction_is_checked_against_the_recording() {
    let mut driver = teaching("Breadth-first search");
    let recording = sample("breadth-first");
    let mut questions = recording.steps.iter().filter(|step| step.question.is_some());
    driver.click("Predict");
    for (is_right, score) in [(false, "Score: 0 of 1."), (true, "Score: 1 of 2.")] {
        let step = questions.next().unwrap();
        let question = step.question.as_ref().unwrap();
        // The key that jumps ahead stops at a question, and stays there.
        for _ in 0..3 {
            driver.press(Key::ArrowDown);
        }
        driver.see(&transcript::question(step).unwrap());
        let choice = (question.right + usize::from(!is_right)) % question.choices.len();
        driver.press([Key::A, Key::B, Key::C, Key::D][choice]);
        driver.see(score);
    }
}

#[test]
fn a_node_on_the_map_answers_a_question_and_the_queue_does_not() {
    let mut driver = teaching("Dijkstra's algorithm and A*");
    let recording = sample("dijkstra");
    let asks_for_a_node =
        |step: &lesson::LessonStep| step.question.as_ref().is_some_and(|it| it.key == "next-node");
    let index = recording.steps.iter().position(asks_for_a_node).unwrap();
    driver.see("step 1 of*");
    for _ in 1..index {
        driver.press(Key::ArrowRight);
    }
    driver.see("Priority queue Q, by distance");
    driver.press(Key::P);
    driver.see("Some of those that wait, in no order");
    let question = recording.steps[index].question.as_ref().unwrap();
    driver.click(&format!("Answer {}", transcript::value(&question.choices[question.right].label)));
    driver.see("Score: 1 of 1.");
}

#[test]
fn a_race_shows_both_counts_and_both_answers() {
    let mut driver = teaching("A* search");
    driver.click("Race");
    driver.click("Race against: Breadth-first");
    driver.see("A*, Expanded: 0");
    driver.press(Key::P);
    driver.see("End the race first");
    driver.press(Key::ArrowDown);
    driver.see("A* has finished, while Breadth-first works on.");
    driver.see("Breadth-first, Expanded: 5");
    driver.press(Key::End);
    driver.see("Breadth-first, Expanded: 21");
    assert_eq!(driver.names().iter().filter(|(name, _)| name == "a win in 4 moves").count(), 2);
    driver.press(Key::Escape);
    driver.see("step 1 of 18");
}

#[test]
fn an_edited_board_is_run_again_and_a_broken_one_is_explained() {
    let mut driver = teaching("Breadth-first search");
    driver.click("Edit board");
    driver.see("Greedy, Expanded: 7, a win in 5 moves");
    let wall = driver.see("Row 2, column 1:").left_center() - egui::vec2(16.0, 0.0);
    driver.click_at(wall, PointerButton::Secondary);
    driver.see("Colour 3 has no wall*");
    driver.click("Undo");
    driver.see("Breadth-first, Expanded: 21");
    driver.click("Block: circle");
    driver.tap(1, 1);
    driver.wait_until("another count", |driver| {
        driver.shows("Breadth-first, Expanded: *") && !driver.shows("Breadth-first, Expanded: 21")
    });
    driver.click("Run again");
    driver.see("step 1 of *");
    assert!(!driver.shows("step 1 of 70"));
    driver.click("Boards");
    driver.click("The lesson's own board");
    driver.see("step 1 of 70");
}

#[test]
fn a_lesson_runs_on_the_position_being_played() {
    let mut driver = Driver::new();
    driver.paste_level(
        r#""game": "tilt", "board": {"rows": ["1.", ".2"], "walls": {"up": 1, "left": 2}}"#,
    );
    driver.press(Key::ArrowUp);
    driver.press(Key::F4);
    driver.see("Breadth-first search");
    driver.click("Boards");
    driver.click("The position being played");
    driver.see("step 1 of*");
    driver.press(Key::End);
    driver.see("Clear in 1 tilt!");
}

#[test]
fn a_large_board_is_capped_and_its_tree_folds() {
    let mut driver = teaching("Flood fill");
    let tiles = vec!["┼".repeat(60); 60];
    driver.paste_level(&format!(
        r#""game": "garden", "board": {{"tiles": {tiles:?}, "sources": [[30, 30]], "goal": "all"}}"#
    ));
    driver.see("step 1 of 2001, capped");
    driver.press(Key::End);
    driver.see("Result: 3600 wet tiles.");
    driver.see("*more folded away");
    assert!(!driver.shows("*with 0 more folded away*"));
}

#[test]
fn a_presentation_hides_all_else_until_it_is_left() {
    let mut driver = teaching("Minimax");
    for leave in [Key::Escape, Key::F2] {
        driver.press(Key::F5);
        driver.see("Leave");
        assert!(!driver.shows("*Settings*") && !driver.shows("*Lessons*"));
        driver.press(leave);
        driver.press(Key::F4);
        driver.see("Lessons");
    }
}

#[test]
fn the_steps_are_saved_as_a_table() {
    let mut driver = teaching("Flood fill");
    let path = driver.path("steps.csv");
    driver.click("More");
    driver.click("Save the steps as a table*");
    driver.choose_file(&path);
    driver.see("Saved steps.csv");
    let table = std::fs::read_to_string(path).unwrap();
    assert_eq!(table.lines().count(), 1 + sample("flood-queue").steps.len());
    assert!(table.lines().nth(4).unwrap().ends_with(r#"queue.",1,2,3,"[C2, B3]""#), "{table}");
}

#[test]
fn a_question_outlasts_a_menu() {
    let mut driver = teaching("A* search");
    driver.click("Predict");
    driver.click("Race");
    driver.see("Race against: Breadth-first");
    driver.press(Key::Escape);
    driver.steps(2);
    assert!(!driver.shows("*Race against*"));
    driver.see("Stop asking");
}
