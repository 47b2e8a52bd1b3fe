//! Stored progress and saved games are filed under these keys, so none may ever change.

use glassbox_core::GAMES;

use crate::shipped::campaign;

/// Each level of release 0b48be3: its game, its progress key and its board's fingerprint.
const RELEASED: &str = include_str!("../fixtures/version-1-levels.txt");

#[test]
fn every_released_level_keeps_its_progress_key_and_its_fingerprint() {
    let mut today = Vec::new();
    for game in GAMES {
        let pack = campaign(game);
        for (index, level) in pack.levels.iter().enumerate() {
            today.push(format!(
                "{game} {} {}",
                pack.progress_key(index).unwrap(),
                level.fingerprint()
            ));
        }
    }
    let lost: Vec<&str> =
        RELEASED.lines().filter(|&line| !today.iter().any(|it| it == line)).collect();
    assert_eq!((RELEASED.lines().count(), lost), (138, Vec::new()));
}
