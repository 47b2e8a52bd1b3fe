//! Counts the shapes, vertices and allocations in a frame of each main screen, and fails if one has grown.
//!
//! After a change that is worth its cost, copy the printed counts into [`SCREENS`].

#[path = "../../core/benches/common/mod.rs"]
mod common;
mod headless;

use std::error::Error;

use egui::{Event, Key};
use glassbox_core::{Level, Pack, garden};
use headless::{Window, key};

/// The share by which a count may exceed the one that is noted.
const SLACK: f64 = 0.2;

/// What is opened, the key of its tab, and the shapes, vertices and allocations of a frame.
const SCREENS: [(&str, Key, [u64; 3]); 10] = [
    ("home", Key::F2, [276, 9_832, 1_188]),
    ("garden", Key::F2, [1_066, 29_596, 749]),
    ("tilt", Key::F2, [127, 6_846, 524]),
    ("gomoku", Key::F2, [188, 5_529, 565]),
    ("triples", Key::F2, [225, 8_260, 671]),
    ("10,000 levels", Key::F2, [918, 17_798, 1_868]),
    ("garden", Key::F3, [1_200, 34_628, 1_322]),
    ("200×200", Key::F3, [270, 17_844, 1_219]),
    ("10,000 levels", Key::F3, [362, 15_820, 1_541]),
    ("home", Key::F4, [293, 11_412, 841]),
];

/// A game's name stands for the last level of its campaign.
fn pack(name: &str) -> Result<Option<Pack>, Box<dyn Error>> {
    let campaign = |game: &str| -> Result<Vec<Level>, Box<dyn Error>> {
        let file =
            std::fs::read(format!("{}/../levels/{game}.glassbox", env!("CARGO_MANIFEST_DIR")))?;
        Ok(glassbox_core::open(&file, &Default::default())?.pack.levels)
    };
    Ok(Some(Pack::of(match name {
        "home" => return Ok(None),
        "200×200" => {
            let mut board = garden::Board::default();
            board.tiles = vec![vec![garden::Tile::BRIDGE; 200]; 200];
            vec![Level::new(board)]
        }
        "10,000 levels" => campaign("garden")?.into_iter().take(3).cycle().take(10_000).collect(),
        game => campaign(game)?.pop().into_iter().collect(),
    })))
}

fn count(name: &str, tab: Key) -> Result<[u64; 3], Box<dyn Error>> {
    let home = tempfile::tempdir()?;
    std::fs::write(
        home.path().join("settings.json"),
        r#"{"version": 1, "reduced_motion": true, "music": false}"#,
    )?;
    let mut window = Window::in_home(home.path()).with_names();
    window.run(key(tab));
    if let Some(mut pack) = pack(name)? {
        pack.title = "Counted".to_owned();
        window.run(vec![Event::Paste(pack.to_text())]);
        window.wait_for("Counted");
    }
    window.context.disable_accesskit();
    window.wait_until_idle();
    // A result that comes in from a job makes one frame dearer than the rest.
    let allocations = (0..5)
        .map(|_| allocation_counter::measure(|| _ = window.run(Vec::new())).count_total)
        .min();
    Ok([window.shapes, window.vertices, allocations.unwrap_or_default()])
}

fn main() -> Result<(), Box<dyn Error>> {
    // The test runner's filters are for other tests.
    if std::env::args()
        .skip(1)
        .any(|argument| !argument.starts_with("--") && argument != "frame_work")
    {
        return Ok(());
    }
    let mut grown = Vec::new();
    for (name, tab, noted) in SCREENS {
        let counts = count(name, tab)?;
        println!("{name}, {tab:?}: {counts:?}");
        if counts
            .iter()
            .zip(noted)
            .any(|(&count, noted)| count as f64 > noted as f64 * (1.0 + SLACK))
        {
            grown.push(format!("{name}, {tab:?}: from {noted:?} to {counts:?}"));
        }
    }
    if grown.is_empty() {
        Ok(())
    } else {
        Err(format!("a frame's shapes, vertices or allocations have grown: {}", grown.join("; "))
            .into())
    }
}
