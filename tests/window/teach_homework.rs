//! Practice, and homework from setting it to reading the class table.

use egui::{Event, Key, Rect};
use glassbox::i18n::{self, Language};

use crate::driver::Driver;
use crate::teach_graphs::on_a_graph;

fn answer(driver: &mut Driver, answers: &str) {
    for word in answers.split(' ') {
        driver.see(&i18n::get("practice-check"));
        driver.send([Event::Text(word.to_owned())]);
        driver.press(Key::Enter);
        if driver.shows(&i18n::get("practice-go-on")) {
            driver.press(Key::Enter);
        }
    }
}

#[test]
fn a_pupil_points_and_types_and_a_wrong_step_gets_its_reason() {
    let mut driver = on_a_graph("dijkstra");
    driver.click("Practise");
    driver.click("Type 3");
    driver.click("Check");
    driver.see("✓ Right: 3.");
    answer(&mut driver, "2 9 4 11 Q");
    driver.see("“Q” is not a possible answer here");
    driver.click("Answer B");
    driver.see("Compare every node that waits: B has 3, but C has only 2.");
    driver.click("Go on");
    answer(&mut driver, "3 4 b 8 e 9 16 d 9 16 f 13 g");
    driver.see("18 of 19 steps right");
    driver.click("Another board");
    driver.see("Dijkstra · Step 1 of*");
    driver.press(Key::Escape);
    driver.see("Timeline");
}

/// Does the only question in a small window, and gives the report's line.
fn pupil(assignment: &str, language: Language, name: &str, answers: &str) -> String {
    let mut driver = Driver::with(language, [420.0, 700.0]);
    driver.send([Event::Paste(assignment.to_owned())]);
    driver.fill(&i18n::get("homework-name"), name);
    driver.click("1. Dijkstra");
    driver.see(&i18n::get("practice-check"));
    let window = Rect::from_min_size(Default::default(), [420.0, 700.0].into());
    assert!(driver.names().iter().all(|(_, rect)| window.contains_rect(*rect)));
    let (first, rest) = answers.split_once(' ').unwrap();
    answer(&mut driver, first);
    // What was answered stays answered.
    let mut driver = driver.restart();
    driver.send([Event::Paste(assignment.to_owned())]);
    driver.click("Start");
    driver.see("1 of 7 steps done");
    driver.click("1. Dijkstra");
    answer(&mut driver, rest);
    driver.press(Key::Escape);
    driver.click("Hand in");
    driver.click("Copy the report");
    driver.copied.take().unwrap()
}

#[test]
fn homework_is_set_done_marked_and_taught_again() {
    let mut teacher = Driver::new();
    teacher.send([Event::Paste("start A\ngoal D\nA B 4\nA C 1\nC B 2\nB D 5".to_owned())]);
    teacher.click("Homework");
    teacher.fill("The assignment's title", "9B");
    teacher.click("Add the lesson in view");
    teacher.click("1: Own boards");
    teacher.see("1: Same board");
    teacher.click("Link or file…");
    teacher.click(&i18n::get("copy-share-line"));
    let assignment = teacher.copied.take().unwrap();

    let ann = pupil(&assignment, Language::English, "Ann", "4 1 C 4 B 8 D");
    let formula = pupil(&assignment, Language::Chinese, "=1+1", "4 1 B 4 B 5 D");
    let cut = pupil(&assignment, Language::English, "Cy", "4 1 C 3 B 8 D");
    let mut teacher = teacher.restart();
    teacher.send([Event::Paste(format!(
        "Report\n{ann}\n{}\n{formula}\n{ann}",
        &cut[..cut.len() - 25]
    ))]);
    for text in [
        "2 pupils",
        "*“Cy” is damaged or cut short*",
        "*“Ann” has handed in twice*",
        "Q1 · 2 of 2 pupils, 2 times · =1+1, Ann",
        "Q1, step 4: 4 for 3. Did not lower a distance",
        "86%",
    ] {
        teacher.see(text);
    }
    teacher.click("Save as CSV…");
    teacher.choose_file(&teacher.path("marks.csv"));
    teacher.see("Saved marks.csv");
    assert!(
        std::fs::read_to_string(teacher.path("marks.csv")).unwrap().contains("\n\"'=1+1\",57,4,7,")
    );
    teacher.click("Teach again: Did not lower a distance");
    teacher.see("1/3 · Did not lower a distance");
    teacher.press(Key::ArrowRight);
    teacher.see("B costs 4 so far.");

    let mut teacher = teacher.restart();
    teacher.press(Key::F4);
    teacher.press(Key::H);
    teacher.click("9B");
    teacher.click("Link or file…");
    teacher.click(&i18n::get("copy-share-line"));
    assert_eq!(teacher.copied.take().unwrap(), assignment, "the reports must not go out with it");
    teacher.press(Key::Escape);
    teacher.click("Class table");
    teacher.click("Delete Ann");
    teacher.click("Delete");
    teacher.see("1 pupil");
}
