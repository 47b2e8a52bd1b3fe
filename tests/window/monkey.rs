//! Seeded random clicks, drags, keys and resizes. `GLASSBOX_MONKEY` sets the number of events.

use egui::{Event, Key, Modifiers, PointerButton, pos2, vec2};

use crate::driver::{Dice, Driver, click_events, count_from, key_events};

const KEYS: &str = "Up Down Left Right Space Enter Tab Escape Delete PageUp PageDown Home End Plus Minus F2 F2 F3 F4 F5 \
                    1 2 3 4 B C D E F G H I L M N P Q R S T U V W X Y Z";

/// A button that only Play, only Edit and only Teach has, in each language.
const LANDMARKS: [[&str; 2]; 3] = [["Restart", "重来"], ["Brush", "画笔"], ["Step", "下一步"]];

#[test]
fn random_input_never_panics() {
    let events = count_from("GLASSBOX_MONKEY", 2_500);
    let keys: Vec<Key> =
        KEYS.split_whitespace().map(|name| Key::from_name(name).unwrap()).collect();
    let (mut driver, mut dice) = (Driver::new(), Dice(1));
    let mut seen = std::collections::BTreeSet::new();
    let mut visits = [0; 3];
    for event in 0..events {
        // A frame's worth of sound is heard, or what is unplayed would pile up in the mixer.
        driver.sound.by_ref().take(2_400).for_each(drop);
        let (window, names) = (driver.harness.ctx.content_rect().size(), driver.names());
        for (count, landmark) in visits.iter_mut().zip(LANDMARKS) {
            *count += usize::from(names.iter().any(|(name, _)| landmark.contains(&name.as_str())));
        }
        seen.extend(names.iter().map(|(name, _)| name.chars().take(6).collect::<String>()));
        assert!(
            !names.iter().any(|(name, _)| name.contains("background work failed")
                || name.contains("后台任务出错")),
            "a job panicked"
        );
        if (event + 1) % 10_000 == 0 {
            let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
            let resident = status.lines().find(|line| line.starts_with("VmRSS"));
            println!("{} events: {}", event + 1, resident.unwrap_or_default());
        }
        if driver.has_file_dialog() {
            driver.answer_dialog(glassbox::file_dialog::FileChoice::Cancelled);
            continue;
        }
        let [here, there] = [(); 2].map(|()| {
            pos2(dice.roll(window.x as usize) as f32, dice.roll(window.y as usize) as f32)
        });
        match dice.roll(40) {
            0 => drop(
                driver
                    .harness
                    .set_size(vec2(420.0 + dice.roll(1200) as f32, 560.0 + dice.roll(500) as f32)),
            ),
            1 => driver
                .send([Event::PointerMoved(here), Event::Zoom(0.5 + dice.roll(15) as f32 / 10.0)]),
            2 => driver.send([Event::Text("五x".to_owned())]),
            3..=6 => driver.drag(here, there),
            7..=8 => driver.send(click_events(
                here,
                [PointerButton::Secondary, PointerButton::Middle][dice.roll(2)],
            )),
            9..=16 => driver.send(click_events(here, PointerButton::Primary)),
            17..=26 if !names.is_empty() => driver.send(click_events(
                names[dice.roll(names.len())].1.center(),
                PointerButton::Primary,
            )),
            27..=29 => driver.send(key_events(Modifiers::COMMAND, keys[dice.roll(keys.len())])),
            _ => driver.send(key_events(Modifiers::NONE, keys[dice.roll(keys.len())])),
        }
        if event % 10 == 0 {
            driver.harness.check_accessibility();
        }
    }
    println!("events in Play, Edit and Teach: {visits:?}");
    assert!(visits.iter().all(|&count| count > 0), "a tab was never reached");
    assert!(seen.len() > 100, "the monkey got stuck among {seen:?}");
}
