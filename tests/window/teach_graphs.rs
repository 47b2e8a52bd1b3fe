//! Making a graph or a grid, and slides that are no lesson.

use egui::{Event, Key, PointerButton, vec2};

use crate::driver::Driver;
use crate::teach::choose_lesson;

pub fn on_a_graph(name: &str) -> Driver {
    let mut driver = Driver::new();
    driver.press(Key::F4);
    choose_lesson(&mut driver, glassbox_core::lesson::find(name, "graph").unwrap().0);
    driver
}

#[test]
fn a_pasted_graph_goes_to_teach_asks_for_its_start_and_outlasts_a_visit_to_the_game() {
    let mut driver = Driver::new();
    driver.send([Event::Paste("From\tTo\tKm\nA\tB\t4\nA\tC\t1\nC\tB\t2".to_owned())]);
    driver.see("The graph does not say where to start.");
    driver.click("A");
    driver.press(Key::End);
    driver.see("Node B, Distance 3 (∞ 4), Previous C (A), Done 3");
    driver.click("In a game");
    driver.see("We seek the fewest quarter turns*");
    driver.click("On a graph");
    driver.see("Node C, Distance ∞");
    assert!(!driver.shows("Node D"));
    driver.send([Event::Paste("start A\nA B 4\nB C -1".to_owned())]);
    driver.see("Line 3: -1 is negative*");
}

#[test]
fn a_typed_graph_with_a_mistake_is_not_dropped_by_running_again() {
    let mut driver = on_a_graph("dijkstra");
    for name in ["Edit board", "Type"] {
        driver.click(name);
    }
    driver.fill(&glassbox::i18n::get("graph-text"), "start S\nS A 2\nS B -7");
    driver.click("Run again");
    driver.see("What is typed has a mistake.*");
    driver.see("Line 3: -7 is negative*");
}

#[test]
fn a_graph_is_drawn_typed_undone_and_kept() {
    let mut driver = on_a_graph("dijkstra");
    driver.click("Boards");
    driver.click("New graph");
    let middle = driver.see("Board").center();
    let [a, b] = [middle - vec2(150.0, 0.0), middle + vec2(150.0, 0.0)];
    [a, b].into_iter().for_each(|at| driver.click_at(at, PointerButton::Primary));
    driver.click("Goal");
    driver.see("On this board: no path exists.");
    driver.drag(a, b);
    driver.send([Event::Text("7".to_owned())]);
    driver.see("On this board: a path of cost 7*");
    driver.click("One way");
    driver.click("Reverse");
    driver.see("On this board: no path exists.");
    driver.click("Undo");
    driver.see("On this board: a path of cost 7*");
    driver.click("Type");
    driver.click("The board as text");
    driver.send([Event::Text("\nA C 1\nC B x".to_owned())]);
    driver.see("Line 5: “x” is not a number");
    driver.press(Key::Backspace);
    driver.see("On this board: a path of cost 2*");
    driver.click("Run again");
    driver.see("step 1 of*");
    let mut driver = driver.restart();
    driver.press(Key::F4);
    driver.press(Key::O);
    driver.click("Your board 1");
    driver.press(Key::End);
    driver.see("*A → C → B*");
}

#[test]
fn dragging_a_grids_goal_runs_the_search_again_and_a_wall_turns_it() {
    let mut driver = on_a_graph("a-star");
    driver.send([Event::Paste("S....\n.....\n....G".to_owned())]);
    let goal = driver.see("Goal, which can be dragged");
    driver.drag(goal.center(), goal.center() - vec2(0.0, 2.0 * goal.height()));
    driver.see("*A1 → B1 → C1 → D1 → E1. It costs 4*");
    driver.press(Key::E);
    let start = driver.see("Start, which can be dragged");
    let wall = start.center() + vec2(2.0 * start.width(), 0.0);
    driver.drag(wall, wall + vec2(0.0, start.height()));
    driver.see("On this board: a path of cost 8*");
    driver.click("Undo");
    driver.see("On this board: a path of cost 4*");
}

#[test]
fn a_plan_with_text_and_a_picture_is_saved_as_a_pdf_and_as_pictures() {
    let mut driver = on_a_graph("dijkstra");
    let photo = driver.path("photo.png");
    image::RgbImage::from_pixel(3000, 1500, image::Rgb([200, 0, 100])).save(&photo).unwrap();
    driver.press(Key::G);
    driver.fill("The plan's title", "Roads");
    driver.click("Add text or a picture");
    driver.click("The slide's text");
    driver.send([Event::Text("Which way?".to_owned())]);
    driver.click("Choose a picture…");
    driver.choose_file(&photo);
    driver.see("Picture");
    driver.click("Close");
    driver.see("Which way?");
    choose_lesson(&mut driver, glassbox_core::lesson::find("greedy", "graph").unwrap().0);
    driver.press(Key::M);
    driver.press(Key::S);
    driver.press(Key::G);
    driver.click("Save as PDF…");
    driver.choose_file(&driver.path("roads.pdf"));
    driver.see("Saved roads.pdf");
    // The text, and greedy's start, three nodes and path.
    let pdf =
        String::from_utf8_lossy(&std::fs::read(driver.path("roads.pdf")).unwrap()).into_owned();
    assert!(pdf.starts_with("%PDF") && pdf.contains("/Count 6\n"));
    std::fs::create_dir(driver.path("Roads")).unwrap();
    driver.click("Save as pictures…");
    driver.choose_file(&driver.path(""));
    driver.see("Saved Roads 2");
    assert_eq!(std::fs::read_dir(driver.path("Roads 2")).unwrap().count(), 6);
    let first = image::open(driver.path("Roads 2/001.png")).unwrap().into_rgb8();
    assert_eq!((first.dimensions(), first[(1400, 560)].0), ((1920, 1080), [200, 0, 100]));
}
