//! `publish` and `reports`. The page itself is tested in a browser, by `tests/browser`.

use std::fs;

use serde_json::json;

use crate::support::{Folder, Run};

const PACK: &str = r#"{"glassbox": 1, "id": "mine", "title": "</title><script>run()</script>",
    "description": "\"><img src=x>", "levels": [
    {"id": "first", "title": "=1+1", "game": "tilt", "solution": "U L", "tip": "</script>",
     "board": {"rows": ["1.", ".2"], "walls": {"up": 1, "left": 2}}},
    {"id": "second", "game": "tilt", "board": {"rows": ["1"], "walls": {"up": 1}}}]}"#;
/// The player's page before the module is put into it.
const TEMPLATE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../packaging/web");

fn publish(folder: &Folder, out: &str) -> Run {
    Run::of(folder.command(&["publish", "pack", "-o", out]).env("GLASSBOX_WEB", TEMPLATE))
}

#[test]
fn a_published_page_holds_the_pack_as_text_and_links_to_nothing() {
    let folder = Folder::with(&[("pack", PACK)]);
    assert_eq!(publish(&folder, "out.html").status, 0);
    let page = folder.read("out.html");
    let template = fs::read_to_string(format!("{TEMPLATE}/index.html")).unwrap();
    for tag in ["<script", "</script", "</title", "<img"] {
        assert_eq!(page.matches(tag).count(), template.matches(tag).count(), "{tag}");
    }
    assert!(!page.contains("href="));
    let pack = glassbox_core::open(page.as_bytes(), &Default::default()).unwrap().pack;
    assert_eq!(
        (&*pack.title, &*pack.levels[0].tip),
        ("</title><script>run()</script>", "</script>")
    );
    assert_eq!((&pack.levels[0].solution, pack.levels[1].par), (&None, Some(1)));
}

#[test]
fn nothing_is_published_over_the_pack_or_with_a_level_that_cannot_be_won() {
    let folder = Folder::with(&[("pack", PACK)]);
    assert_eq!((publish(&folder, "pack").status, folder.read("pack")), (2, PACK.to_owned()));
    let stuck =
        PACK.replace(r#"["1"], "walls": {"up": 1}"#, r#"["21"], "walls": {"left": 1, "right": 2}"#);
    let folder = Folder::with(&[("pack", &stuck), ("out.html", "release 1")]);
    let run = publish(&folder, "out.html");
    assert!(
        run.status == 2 && run.errors.contains("level 2: “second”: it cannot be won"),
        "{}",
        run.errors
    );
    assert_eq!(folder.read("out.html"), "release 1");
}

fn report(pack: &str, name: &str, moves: &str) -> String {
    let levels = json!([{"id": "first", "attempts": [{"moves": moves, "seconds": 30}]}]);
    json!({"glassbox_report": 1, "pack": pack, "name": name, "levels": levels}).to_string()
}

#[test]
fn reports_are_replayed_level_by_level() {
    let [won, cheat] = [report("mine", "North", "D U L"), report("mine", "South", "U L U")];
    let folder = Folder::with(&[("pack", PACK), ("won", &won), ("again", &won), ("cheat", &cheat)]);
    let run = folder.run(&["reports", "pack", "won", "again", "cheat", "--json"]);
    let figures = |it: &serde_json::Value| json!([it["id"], it["players"], it["won"], it["best"]]);
    let figures: Vec<_> = run.objects().iter().map(figures).collect();
    assert_eq!(
        (run.status, figures),
        (0, vec![json!(["first", 2, 1, 3]), json!(["second", 0, 0, null])])
    );
    assert!(run.errors.contains("an attempt by South is illegal"), "{}", run.errors);
    let table = folder.run(&["reports", "pack", "won", "cheat", "--csv"]).out;
    assert_eq!(table.lines().nth(1), Some(r#"1,"first","'=1+1",2,1,3,30.0,"2",1.0"#));
}

#[test]
fn a_report_that_cannot_count_is_named_and_the_others_still_do() {
    let (won, other) = (report("mine", "", "U L"), report("theirs", "", "U L"));
    let newer = won.replace("_report\":1", "_report\":2");
    let files =
        [("pack", PACK), ("won", &won), ("other", &other), ("newer", &newer), ("cut", &won[..60])];
    let run =
        Folder::with(&files).run(&["reports", "pack", "other", "newer", "cut", "won", "--json"]);
    assert_eq!((run.status, &run.objects()[0]["players"]), (2, &json!(1)));
    for cause in [
        "other: the report is about another pack",
        "newer: the report was made by a newer",
        "cut: line 1: the JSON is broken",
    ] {
        assert!(run.errors.contains(cause), "{}", run.errors);
    }
}
