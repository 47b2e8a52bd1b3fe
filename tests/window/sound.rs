//! What comes out of the mixer.

use egui::Key;

use crate::driver::Driver;
use crate::input::TWO_TURNS;

const AUDIBLE: f32 = 0.02;

/// The loudest sample of the next two seconds.
fn peak(driver: &mut Driver) -> f32 {
    (0..96_000).filter_map(|_| driver.sound.next()).fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn wait_for_silence(driver: &mut Driver) {
    driver.wait_until("silence", |driver| peak(driver) == 0.0);
}

#[test]
fn the_music_plays_quietly_a_move_makes_its_sound_and_mute_silences_it() {
    let mut driver = Driver::new();
    driver.wait_until("music", |driver| peak(driver) > AUDIBLE);
    assert!(peak(&mut driver) < 0.15);
    for name in ["Settings", "Music", "Close"] {
        driver.click(name);
    }
    driver.paste_level(TWO_TURNS);
    wait_for_silence(&mut driver);

    driver.click("Row 1, column 3");
    driver.wait_until("a turn's sound", |driver| peak(driver) > AUDIBLE);
    wait_for_silence(&mut driver);

    driver.press(Key::F8);
    for _ in 0..20 {
        driver.click("Row 1, column 3");
        assert_eq!(peak(&mut driver), 0.0);
    }
    driver.see("21 moves");
    driver.press(Key::F8);
    driver.click("Row 1, column 3");
    driver.wait_until("sound again", |driver| peak(driver) > AUDIBLE);
}
