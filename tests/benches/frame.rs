//! The UI thread's work for one frame, layout and tessellation, at 1280×800 while a player is busy.

#[path = "../../core/benches/common/mod.rs"]
mod common;
mod headless;

use std::error::Error;
use std::time::Duration;

use common::{arguments, percentile, timed};
use egui::{Event, Key, Modifiers, Pos2, pos2, vec2};
use glassbox_core::{Cancel, GAMES, Level, OpenOptions, Pack, Recipe, limits, triples};
use headless::{Window, button, key};
use serde_json::json;

const FRAMES: usize = 60;

/// A first start, with `pack` opened in the tab that `tab` turns to, while `input` comes.
fn measure(tab: Key, pack: &Pack, input: impl Fn(usize) -> Vec<Event>) -> std::io::Result<Frames> {
    let home = tempfile::tempdir()?;
    let mut window = Window::in_home(home.path());
    window.run(key(tab));
    window.run(vec![Event::Paste(pack.to_text())]);
    for _ in 0..10 + (pack.levels.len() / 10 + pack.to_text().len() / 10_000).min(1_000) {
        std::thread::sleep(Duration::from_millis(3));
        window.run(Vec::new());
    }
    let times: Vec<f64> = (0..FRAMES).map(|frame| window.run(input(frame))).collect();
    Ok(Frames { median: percentile(&times, 0.5), most: percentile(&times, 0.95) })
}

struct Frames {
    median: f64,
    /// 95% of frames took no longer.
    most: f64,
}

impl Frames {
    fn print(&self, name: &str) {
        println!("{name:52} median {:5.2} ms   95% {:5.2} ms", self.median, self.most);
    }
}

fn wander(frame: usize) -> Pos2 {
    pos2(560.0 + 5.0 * frame as f32, 250.0 + 4.0 * frame as f32)
}

/// The mouse moves in every frame, and a move is made in every tenth.
fn playing(frame: usize) -> Vec<Event> {
    let arrow = [Key::ArrowLeft, Key::ArrowUp, Key::ArrowRight, Key::ArrowDown][frame / 10 % 4];
    let moves = frame.is_multiple_of(10).then(|| [key(arrow), key(Key::Space)].concat());
    moves.into_iter().flatten().chain([Event::PointerMoved(wander(frame))]).collect()
}

/// Short strokes, so that the solver is set going again and again.
fn painting(frame: usize) -> Vec<Event> {
    let edge =
        [0, 5].contains(&(frame % 15)).then(|| button(wander(frame), frame.is_multiple_of(15)));
    [Event::PointerMoved(wander(frame))].into_iter().chain(edge).collect()
}

fn scrolling(at: Pos2) -> impl Fn(usize) -> Vec<Event> {
    let (unit, phase, source) =
        (egui::MouseWheelUnit::Point, egui::TouchPhase::Move, egui::MouseWheelSource::Unknown);
    move |_| {
        vec![
            Event::PointerMoved(at),
            Event::MouseWheel {
                unit,
                delta: vec2(0.0, -60.0),
                phase,
                source,
                modifiers: Modifiers::NONE,
            },
        ]
    }
}

fn open(text: &str) -> Result<Pack, Box<dyn Error>> {
    Ok(glassbox_core::open(text.as_bytes(), &OpenOptions::default())?.pack)
}

fn largest_levels() -> Result<[(&'static str, Level); 4], Box<dyn Error>> {
    let mut garden = Recipe::new(1, 3);
    (garden.size, garden.goal_all) = (Some((limits::GARDEN_SIDE, limits::GARDEN_SIDE)), true);
    let level = |game: &str, board| {
        open(&json!({"glassbox": 1, "levels": [{"game": game, "board": board}]}).to_string())
            .map(|mut pack| pack.levels.remove(0))
    };
    let side = 0..limits::TILT_SIDE;
    let rows: Vec<String> = side
        .clone()
        .map(|y| side.clone().map(|x| ['1', '2', '3', '4'][(x / 3 + y / 2 + x * y) % 4]).collect())
        .collect();
    let stones = |parity| {
        (0..22 * 21)
            .filter(move |at| (at % 22 / 2 + at / 22) % 2 == parity)
            .map(|at| format!("{}{}", char::from(b'a' + (at % 22) as u8), at / 22 + 1))
    };
    let mut heap = triples::Board::default();
    let tile = |index: i32| triples::Tile {
        x: index % 20 * 8 + index / 300 % 2 * 4,
        y: index / 20 % 15 * 8,
        layer: 1 + index as u32 / 300,
        kind: 1 + (index / 3 % 24) as u8,
    };
    heap.tiles = (0..limits::TRIPLES_TILES as i32).map(tile).collect();
    Ok([
        ("Garden 200×200", glassbox_core::generate("garden", &garden, &Cancel::default())?),
        (
            "Tilt 128×128, full",
            level(
                "tilt",
                json!({"rows": rows, "walls": {"up": 1, "down": 2, "left": 3, "right": 4}}),
            )?,
        ),
        (
            "Gomoku 22×22, nearly full",
            level(
                "gomoku",
                json!({"size": 22, "black": stones(0).collect::<Vec<_>>(), "white": stones(1).collect::<Vec<_>>()}),
            )?,
        ),
        ("Triples, 3,000 tiles", Level::new(heap)),
    ])
}

/// Each frame runs the method again, with the goal on another cell of a 60×40 grid.
fn drag_goal(method: &str) -> Result<Frames, Box<dyn Error>> {
    let mut grid =
        open(include_str!("../../assets/graphs.glassbox"))?.levels.pop().ok_or("no grid")?;
    grid.extra.insert("lesson".to_owned(), json!({"method": method}));
    let home = tempfile::tempdir()?;
    let mut window = Window::in_home(home.path()).with_names();
    window.run(vec![Event::Paste(Pack::of(vec![grid]).to_text())]);
    let goal = window.wait_for("Goal, which can be dragged");
    window.run(vec![Event::PointerMoved(goal)]);
    window.run(vec![button(goal, true)]);
    let away = |frame: usize| goal + vec2(0.0, 12.0 * ((frame % 20) as f32 - 10.0));
    let times: Vec<f64> =
        (0..FRAMES).map(|frame| window.run(vec![Event::PointerMoved(away(frame))])).collect();
    // Only a run that has been taken to its end names a path.
    window.wait_for(" → … → ");
    Ok(Frames { median: percentile(&times, 0.5), most: percentile(&times, 0.95) })
}

/// Seconds until the overview has measured 1,000 generated levels, at 60 frames a second.
fn overview() -> Result<f64, Box<dyn Error>> {
    let level = |seed: u64| {
        glassbox_core::generate(
            ["garden", "tilt", "triples"][seed as usize % 3],
            &Recipe::new(seed, 2),
            &Cancel::default(),
        )
    };
    let pack = Pack::of((0..1_000).map(level).collect::<Result<_, _>>()?);
    let home = tempfile::tempdir()?;
    let mut window = Window::in_home(home.path()).with_names();
    window.run(key(Key::F3));
    window.run(vec![Event::Paste(pack.to_text())]);
    window.wait_for("of 1000");
    window.pause = Duration::from_secs(1) / 60;
    window.click("Overview");
    Ok(timed(|| {
        window.wait_for("still to be measured");
        window.wait_for_no("still to be measured")
    })
    .1 / 1e3)
}

/// An argument chooses some of `teach`, `shipped`, `largest`, `scrolling` and `overview`.
fn main() -> Result<(), Box<dyn Error>> {
    let wanted = |name: &str| arguments().is_empty() || arguments().iter().any(|it| it == name);
    if wanted("overview") {
        println!("Edit, the overview of 1,000 levels: {:.2} s", overview()?);
    }
    for method in ["breadth-first", "depth-first", "greedy", "dijkstra", "a-star"]
        .into_iter()
        .filter(|_| wanted("teach"))
    {
        drag_goal(method)?.print(&format!("Teach, dragging the goal on 60×40: {method}"));
    }
    let (play, edit) = (Key::F2, Key::F3);
    let mut shipped = Vec::new();
    for game in GAMES {
        let levels = open(&std::fs::read_to_string(format!(
            "{}/../levels/{game}.glassbox",
            env!("CARGO_MANIFEST_DIR")
        ))?)?
        .levels;
        shipped.extend(levels.clone());
        if !wanted("shipped") {
            continue;
        }
        let mut results = Vec::new();
        for level in &levels {
            results.push((measure(play, &Pack::of(vec![level.clone()]), playing)?, &level.title));
        }
        let (slowest, title) =
            results.iter().max_by(|a, b| a.0.most.total_cmp(&b.0.most)).ok_or("no levels")?;
        slowest.print(&format!("Play {game}, slowest of {}: {title}", levels.len()));
    }
    for (name, level) in largest_levels()?.into_iter().filter(|_| wanted("largest")) {
        level.replay("", 0)?;
        let pack = Pack::of(vec![level]);
        measure(play, &pack, playing)?.print(&format!("Play {name}"));
        measure(edit, &pack, painting)?.print(&format!("Edit {name}"));
    }
    for count in [100, 1_000, limits::LEVELS].into_iter().filter(|_| wanted("scrolling")) {
        let long = Pack::of(shipped.iter().cycle().step_by(7).take(count).cloned().collect());
        measure(play, &long, scrolling(pos2(700.0, 400.0)))?
            .print(&format!("Play, scrolling {count} levels"));
        measure(edit, &long, scrolling(pos2(330.0, 400.0)))?
            .print(&format!("Edit, scrolling {count} levels"));
    }
    Ok(())
}
