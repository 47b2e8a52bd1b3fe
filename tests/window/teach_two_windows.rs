//! Two windows on one home folder lose none of each other's plans and boards.

use std::collections::BTreeSet;
use std::fs;

use egui::{Event, Key};
use glassbox_core::Pack;

use crate::driver::{Dice, Driver, count_from};
use crate::teach::teaching;

const TOLD: &str = "Changed in another window";

fn kept(driver: &mut Driver, folder: &str) -> Vec<Pack> {
    driver.app().finish();
    let files = fs::read_dir(driver.home().join(folder)).unwrap().map(|it| it.unwrap().path());
    let open = |path| glassbox_core::open(&fs::read(path).unwrap(), &Default::default()).unwrap();
    files.map(|path| open(path).pack).collect()
}

/// The title of each stored plan, with the notes of its first slide.
fn plans(driver: &mut Driver) -> Vec<(String, String)> {
    let plans = kept(driver, "lesson-plans").into_iter();
    let mut plans: Vec<_> = plans.map(|pack| (pack.title, pack.levels[0].tip.clone())).collect();
    plans.sort();
    plans
}

fn assert_plans(driver: &mut Driver, expected: &[(&str, &str)]) {
    let expected: Vec<_> = expected.iter().map(|&(a, b)| (a.to_owned(), b.to_owned())).collect();
    assert_eq!(plans(driver), expected);
}

/// Two windows, each with the dialog open on the plan "Monday".
fn windows_on_one_plan() -> [Driver; 2] {
    let mut first = teaching("Minimax");
    first.press(Key::S);
    first.press(Key::G);
    first.see("Starts at step");
    first.fill("The plan's title", "Monday");
    first.app().finish();
    first.press(Key::Escape);
    first.press(Key::G);
    let mut second = first.second_window();
    second.press(Key::F4);
    second.press(Key::G);
    second.see("Starts at step");
    [first, second]
}

/// The dialog moves once the slide has been recorded.
fn open_plan(driver: &mut Driver, title: &str) {
    driver.click(title);
    driver.see("Starts at step");
    driver.steps(3);
}

fn add_note(driver: &mut Driver, text: &str) {
    driver.click("Your notes");
    driver.press_with(egui::Modifiers::COMMAND, Key::End);
    driver.send([Event::Text(text.to_owned())]);
    driver.app().finish();
    driver.steps(2);
}

fn delete_plan(driver: &mut Driver) {
    driver.click("Delete the plan");
    driver.click("Delete");
    driver.app().finish();
    driver.steps(2);
}

#[test]
fn a_plan_that_both_changed_survives_twice_and_both_versions_can_be_reached() {
    let [mut first, mut second] = windows_on_one_plan();
    add_note(&mut first, "Ask Kim");
    add_note(&mut second, "Ask Lee");
    second.see(TOLD);
    second.click("OK");
    add_note(&mut second, " twice");
    add_note(&mut first, " first");
    assert_plans(
        &mut first,
        &[("Monday", "Ask Kim first"), ("Monday (second version)", "Ask Lee twice")],
    );
    assert!(!first.shows(TOLD) && !second.shows(TOLD));
    open_plan(&mut second, "Monday");
    second.see("Ask Kim*");
    first.click("Close");
    first.press(Key::G);
    first.click("Monday (second version)");
    first.see("Ask Lee twice");
}

#[test]
fn deleting_a_plan_never_destroys_what_the_other_window_changed() {
    let [mut first, mut second] = windows_on_one_plan();
    add_note(&mut first, "Ask Kim");
    delete_plan(&mut second);
    second.see("*so it was not deleted*");
    second.click("OK");
    assert_plans(&mut first, &[("Monday", "Ask Kim")]);
    open_plan(&mut second, "Monday");
    delete_plan(&mut second);
    assert_plans(&mut first, &[]);
    add_note(&mut first, " again");
    assert_plans(&mut first, &[("Monday", "Ask Kim again")]);
}

#[test]
fn undo_does_not_take_back_what_the_other_window_wrote() {
    let [mut first, mut second] = windows_on_one_plan();
    first.click("Close");
    add_note(&mut second, "Ask Lee");
    first.press(Key::G);
    first.see("Ask Lee");
    first.click("Undo");
    assert_plans(&mut first, &[("Monday", "Ask Lee")]);
}

#[test]
fn deleting_a_board_never_destroys_what_the_other_window_changed() {
    let mut first = teaching("Breadth-first search");
    first.click("Edit board");
    first.click("Erase");
    first.tap(1, 1);
    first.click("Block: circle");
    first.tap(1, 1);
    first.app().finish();
    let mut second = first.second_window();
    second.press(Key::F4);
    second.press(Key::O);
    second.click("Delete Your board 1");
    let before = kept(&mut first, "lesson-boards");
    first.click("Erase");
    first.tap(1, 1);
    let changed = kept(&mut first, "lesson-boards");
    assert_ne!(changed, before);
    second.click("Delete");
    second.see(TOLD);
    second.click("OK");
    second.see("Delete Your board 1");
    assert_eq!(kept(&mut second, "lesson-boards"), changed);
}

/// While its lock cannot be opened, no plan can be written.
fn break_the_disk(driver: &Driver, is_broken: bool) {
    let lock = driver.home().join("lesson-plans.lock");
    fs::remove_file(&lock).or_else(|_| fs::remove_dir(&lock)).ok();
    if is_broken {
        fs::create_dir(&lock).unwrap();
    }
}

fn dismiss_alerts(driver: &mut Driver) {
    driver.app().finish();
    driver.steps(3);
    while driver.shows("OK") {
        driver.click("OK");
        driver.steps(2);
    }
}

#[test]
fn a_write_that_fails_is_tried_again_and_makes_one_copy() {
    let [mut first, mut second] = windows_on_one_plan();
    add_note(&mut first, "Ask Kim");
    break_the_disk(&first, true);
    for word in ["a", "b", "c"] {
        add_note(&mut second, word);
        dismiss_alerts(&mut second);
    }
    second.click("Close");
    second.press(Key::G);
    second.see("abc");
    assert_plans(&mut second, &[("Monday", "Ask Kim")]);
    break_the_disk(&first, false);
    assert_plans(&mut second, &[("Monday", "Ask Kim"), ("Monday (second version)", "abc")]);
    second.see(TOLD);
}

#[test]
fn random_edits_from_two_windows_are_all_found_afterwards() {
    for seed in 0..count_from("GLASSBOX_TWO_WINDOW_SEEDS", 3) as u64 {
        let (mut windows, mut dice) = (windows_on_one_plan(), Dice(seed));
        let mut written = BTreeSet::new();
        for number in 0..40 {
            let driver = &mut windows[dice.roll(2)];
            dismiss_alerts(driver);
            let plans = driver.names().into_iter().map(|(name, _)| name);
            let plans: Vec<_> = plans.filter(|name| name.starts_with("Monday")).collect();
            match dice.roll(10) {
                0 => break_the_disk(driver, dice.roll(2) == 0),
                1 => {
                    driver.click("Close");
                    driver.press(Key::G);
                }
                2 if !plans.is_empty() => open_plan(driver, &plans[dice.roll(plans.len())]),
                // A window may delete only the words that it has in view.
                3 if driver.shows("Your notes") && plans.len() > 2 => {
                    let names = driver.names();
                    written.retain(|word| !names.iter().any(|(name, _)| name.contains(word)));
                    delete_plan(driver);
                }
                _ if driver.shows("Your notes") => {
                    let word = format!("<{number}>");
                    add_note(driver, &word);
                    written.insert(word);
                }
                _ if !plans.is_empty() => open_plan(driver, &plans[0]),
                _ => {}
            }
        }
        break_the_disk(&windows[0], false);
        windows[1].app().finish();
        let notes: String = plans(&mut windows[0]).into_iter().map(|(_, notes)| notes).collect();
        let lost: Vec<_> = written.iter().filter(|&word| !notes.contains(word)).collect();
        assert!(lost.is_empty() && written.len() > 3, "seed {seed} lost {lost:?} of {written:?}");
    }
}
