//! Preparing a lesson: plans, experiments and worksheets.

use egui::{Event, Key};
use glassbox::i18n::Language;
use glassbox_core::lesson::Plan;

use crate::driver::Driver;
use crate::teach::{choose, teaching};

#[test]
fn a_plan_is_prepared_resumed_carried_to_another_machine_and_given_by_clicker() {
    let mut driver = teaching("Dijkstra's algorithm and A*");
    driver.click("Edit board");
    driver.see("Dijkstra, Expanded: 14");
    driver.click("Erase");
    driver.tap(1, 2);
    driver.wait_until("another count", |driver| {
        driver.shows("Dijkstra, Expanded: *") && !driver.shows("Dijkstra, Expanded: 14")
    });
    driver.click("Run again");
    driver.see("step 1 of*");
    driver.press(Key::ArrowRight);
    driver.press(Key::G);
    driver.fill("The plan's title", "Monday");
    driver.click("Add this view to the plan");
    driver.fill("The slide's title", "Our garden");
    driver.click("Your notes");
    driver.send([Event::Text("Ask Kim".to_owned())]);
    driver.fill("Goes on to the next slide after step", "3");
    driver.click("Close");
    driver.press(Key::R);
    driver.see("A*, Expanded: 0");
    driver.press(Key::S);
    driver.see("2/2 · Dijkstra");
    driver.press(Key::OpenBracket);
    driver.see("step 2 of*");
    driver.press(Key::PageDown);

    let mut driver = driver.restart();
    driver.press(Key::F4);
    for text in ["1/2 · Our garden", "Ask Kim", "step 3 of*"] {
        driver.see(text);
    }
    let path = driver.path("monday.glassbox");
    driver.press(Key::G);
    driver.click("Save as…");
    driver.choose_file(&path);
    driver.see("Saved monday.glassbox");

    let mut other = Driver::new();
    other.app().open_path(&path);
    other.see("step 2 of*");
    other.press(Key::F5);
    for (key, text) in [
        (Key::PageDown, "step 3 of*"),
        (Key::PageDown, "A*, Expanded: 0"),
        (Key::PageUp, "1/2 · Our garden"),
    ] {
        other.press(key);
        other.see(text);
    }
}

#[test]
fn an_edited_board_outlasts_another_game_and_a_restart_until_it_is_deleted() {
    let mut driver = teaching("Breadth-first search");
    driver.click("Edit board");
    driver.click("Block: circle");
    driver.tap(1, 1);
    driver.click("Run again");
    choose(&mut driver, "Minimax");

    let mut driver = driver.restart();
    driver.press(Key::F4);
    driver.see("Minimax");
    choose(&mut driver, "Breadth-first search");
    driver.press(Key::O);
    driver.click("Your board 1");
    driver.see("*on Your board 1");
    driver.press(Key::E);
    driver.see("Breadth-first, Expanded: 33");
    driver.press(Key::E);
    driver.press(Key::O);
    driver.click("Delete Your board 1");
    driver.click("Delete");
    driver.see("The lesson's own board");
    assert!(!driver.shows("Delete Your board 1"));
}

#[test]
fn the_shipped_plans_run_to_their_ends_and_a_changed_one_is_a_copy() {
    for (language, size) in
        [(Language::English, [1280.0, 720.0]), (Language::Chinese, [420.0, 700.0])]
    {
        let mut driver = Driver::with(language, size);
        driver.press(Key::F4);
        for name in ["roads", "shortest-way", "game-trees"] {
            let path = format!("{}/../assets/plans/{name}.glassbox", env!("CARGO_MANIFEST_DIR"));
            let opened = glassbox_core::open(&std::fs::read(path).unwrap(), &Default::default());
            let plan = Plan::read(opened.unwrap().pack).unwrap();
            driver.press(Key::G);
            driver.click(&glassbox::i18n::get(&format!("plan-{name}")));
            driver.press(Key::Escape);
            for (slide, number) in plan.slides.iter().zip(1..) {
                driver.see(&format!(
                    "{number}/{} · {}",
                    plan.slides.len(),
                    slide.level.title_in(language.tag())
                ));
                let text = slide.level.text_in(language.tag()).or(slide.setup.text.as_deref());
                driver.see(text.unwrap_or(&glassbox::i18n::get("teach-timeline")));
                driver.press(Key::End);
                driver.press(Key::PageDown);
            }
        }
    }
    let mut driver = teaching("Minimax");
    driver.press(Key::G);
    driver.click("Game trees (45 minutes)");
    driver.click("Remove slide 2");
    driver.see("Game trees (45 minutes), my copy");
    assert!(!driver.shows("*The opponent answers*"));
    driver.click("Undo");
    driver.see("*The opponent answers*");
}

#[test]
fn a_heuristic_is_checked_pointed_at_and_raced() {
    let mut driver = teaching("A* search");
    driver.click("Experiment");
    driver.see("Admissible and consistent on this board*");
    driver.fill("A formula for h", "colours + blokcs");
    driver.see("“blokcs”, at character 11, is not known*");
    driver.click("blocks");
    driver.see("Not admissible*");
    driver.see("Here h = 5, but the board can be cleared in 3.");
    driver.click("Race the two");
    driver.see("h = blocks, Expanded: 0");
    driver.press(Key::End);
    driver.see("h = 0, Expanded: 21");
}

#[test]
fn a_game_tree_is_resized_given_its_leaves_and_reordered() {
    let mut driver = teaching("Alpha-beta and move ordering");
    driver.press(Key::X);
    driver.fill("Depth", "2");
    driver.fill("A number for each leaf", "4 9 7 1");
    driver.see("The tree has 9 leaves, and there are 4 numbers.");
    driver.fill("A number for each leaf", "4, 9, 7  1 8 8 11 6 −2");
    driver.click("Run with these");
    driver.see("step 1 of*");
    driver.press(Key::End);
    driver.see("Black plays B6, worth 4*");
    driver.see("Pruned: 2");
    driver.press(Key::X);
    driver.click("Try B6 later");
    driver.click("Run with these");
    driver.see("step 1 of*");
    driver.press(Key::End);
    driver.see("Pruned: 0");
}

#[test]
fn worksheets_are_saved_with_a_page_for_each_pupil_and_a_title_that_stays_text() {
    let mut driver = teaching("Dijkstra's algorithm and A*");
    let path = driver.path("homework.html");
    driver.see("step 1 of*");
    driver.press(Key::W);
    driver.fill("A heading*", "9<b> & co");
    driver.fill("Pupils", "4");
    driver.click("Save the worksheets…");
    let key = driver.path("homework-answers.html");
    std::fs::write(&key, "last week's").unwrap();
    driver.choose_file(&path);
    driver.see("homework-answers.html already exists.");
    assert!(!path.exists());
    driver.click("Replace");
    driver.see("Saved homework.html, homework-answers.html");
    let [pages, key] = [path, key].map(|path| std::fs::read_to_string(path).unwrap());
    assert_eq!(pages.matches("<h1>9&lt;b&gt; &amp; co</h1>").count(), 4);
    assert_eq!(pages.matches("<section class=\"sheet\"").count(), 4);
    assert_eq!([pages, key].map(|html| html.matches(": a route in ").count()), [0, 4]);
}
