//! The archive with 150,000 games, and the costs that must grow no faster than their input.
//! Each is timed through the app, from the key or the file to the frame that shows the result.

#[path = "../../core/benches/common/mod.rs"]
mod common;
mod headless;

use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use common::{peak_memory, percentile, timed};
use egui::Key;
use headless::{Window, key};
use serde_json::json;

const GAMES: usize = 150_000;

type Outcome = Result<(), Box<dyn Error>>;

/// `count` different points near the centre, as SGF names them, of which the first is the centre.
fn points(seed: usize, count: usize) -> Vec<String> {
    let mut state = seed as u64;
    let mut points = vec!["hh".to_owned()];
    while points.len() < count {
        let spread = if points.len() < 3 { 3 } else { 9 };
        let letter = |_| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            char::from(b'h' - spread / 2 + ((state >> 33) % u64::from(spread)) as u8)
        };
        let point = (0..2).map(letter).collect();
        if !points.contains(&point) {
            points.push(point);
        }
    }
    points
}

fn game(number: usize) -> String {
    let mut sgf = format!(
        "(;GM[4]RU[renju]PB[Black {number}]PW[White {}]DT[2026-01-01]RE[B+R]",
        number % 997
    );
    for (point, side) in points(number, 40).iter().zip(['B', 'W'].iter().cycle()) {
        _ = write!(sgf, ";{side}[{point}]");
    }
    sgf + ")\n"
}

fn point_name(point: &String) -> String {
    format!("{}{}", &point[..1], point.as_bytes()[1] - b'a' + 1)
}

/// As large as RenjuNet's own, in its format.
fn database() -> String {
    let mut xml =
        r#"<?xml version="1.0"?><database><rules><rule id="1" name="RIF"/></rules>"#.to_owned();
    for id in 0..8_000 {
        _ = writeln!(
            xml,
            r#"<player id="{id}" name="Player" surname="N{id}"/><tournament id="{id}" name="Open {id}" start="2020-01-01"/>"#
        );
    }
    for id in 0..GAMES {
        let (black, white, event) = (id % 7_993, id % 997, id / 20);
        let moves: Vec<String> = points(id, 40).iter().map(point_name).collect();
        _ = writeln!(
            xml,
            r#"<game id="{id}" tournament="{event}" round="{}" rule="1" black="{black}" white="{white}" bresult="1" opening="1" alt="i7" swap="R">"#,
            id % 20
        );
        _ = writeln!(xml, "<move>{}</move></game>", moves.join(" "));
    }
    xml + "</database>"
}

fn open(window: &mut Window, path: &Path, result: &str) -> f64 {
    timed(|| {
        window.app.open_path(path);
        window.wait_for(result)
    })
    .1
}

fn import(window: &mut Window, path: &Path, result: &str) -> f64 {
    let import = || {
        open(window, path, "Add to the archive");
        window.click("Add to the archive");
        window.wait_for(result)
    };
    timed(import).1
}

fn start_up(home: &Path) -> f64 {
    percentile(&(0..21).map(|_| timed(|| Window::in_home(home)).1).collect::<Vec<_>>(), 0.5)
}

fn large_archive(folder: &Path) -> Outcome {
    let (home, collection) = (folder.join("home"), folder.join("games.rif"));
    fs::write(&collection, database())?;
    let mut window = Window::in_home(&home).with_names();
    peak_memory();
    let time = import(&mut window, &collection, &format!("{GAMES} games"));
    println!(
        "import of {GAMES} games: {:.1} s, peak {} MB",
        time / 1e3,
        peak_memory().unwrap_or(0)
    );
    drop(window);

    let mut times = Vec::new();
    for number in GAMES..GAMES + 11 {
        let (mut window, file) = (Window::in_home(&home).with_names(), folder.join("one.sgf"));
        fs::write(&file, game(number))?;
        times.push(open(&mut window, &file, "h8, Black"));
    }
    println!(
        "one SGF, first after a start: median {:.0} ms, worst {:.0} ms",
        percentile(&times, 0.5),
        percentile(&times, 1.0)
    );

    let mut window = Window::in_home(&home).with_names();
    open(&mut window, &folder.join("one.sgf"), "h8, Black");
    window.click("Explorer");
    let (_, first) = timed(|| window.wait_for("this position."));
    println!("position search, first after a start: {first:.0} ms");
    window.run(key(Key::Home));
    window.click("Engine's opinion");

    let mut times = Vec::new();
    for _ in 0..20 {
        window.wait_until_idle();
        times.push(
            timed(|| {
                window.run(key(Key::ArrowRight));
                window.wait_for("this position.")
            })
            .1,
        );
    }
    println!(
        "position search: median {:.1} ms, worst {:.1} ms",
        percentile(&times, 0.5),
        percentile(&times, 1.0)
    );
    drop(window);

    let with = start_up(&home);
    fs::remove_file(home.join("archive.sqlite"))?;
    println!("start-up: {with:.1} ms with the archive, {:.1} ms without", start_up(&home));
    Ok(())
}

fn reopening(folder: &Path, count: usize) -> Outcome {
    let position = |number| {
        let points = points(number, 8);
        format!(
            "(;GM[4]RU[renju]GN[{number}]AB[{}]AW[{}]PL[B])",
            points[..4].join("]["),
            points[4..].join("][")
        )
    };
    let file = folder.join("positions.sgf");
    fs::write(&file, (0..count).map(position).collect::<String>())?;
    let mut window = Window::in_home(&folder.join(format!("positions-{count}"))).with_names();
    import(&mut window, &file, &format!("New in the archive: {count}"));
    let time = import(&mut window, &file, &format!("Already there: {count}"));
    println!("reopening {count} set-up positions: {time:.0} ms");
    Ok(())
}

fn training(folder: &Path, count: usize) -> Outcome {
    let home = folder.join(format!("training-{count}"));
    let card = |number| {
        let points: Vec<String> = points(number, 8).iter().map(point_name).collect();
        let board = json!({"black": points[..4], "white": points[4..]});
        json!({"card": {"board": board, "answer": "a1", "origin": "puzzle", "schedule": {"due": 0, "streak": 0}}}).to_string() + "\n"
    };
    fs::create_dir_all(&home)?;
    fs::write(home.join("gomoku-training.jsonl"), (0..count).map(card).collect::<String>())?;
    let settings =
        json!({"version": 1, "shelf": "gomoku", "places": {"gomoku": {"made": "training"}}});
    fs::write(home.join("settings.json"), settings.to_string())?;
    let [migrating, later] = [(); 2].map(|()| {
        let mut window = Window::in_home(&home).with_names();
        window.app.continue_playing();
        timed(|| window.wait_for("to play")).1
    });
    println!(
        "Training with {count} exercises: {later:.0} ms, and {migrating:.0} ms with the migration"
    );
    Ok(())
}

fn main() -> Outcome {
    let folder = tempfile::tempdir()?;
    large_archive(folder.path())?;
    for count in [2_000, 20_000] {
        reopening(folder.path(), count)?;
        training(folder.path(), count)?;
    }
    Ok(())
}
