//! Studies, the explorer, repertoires, handouts and other engines as analysts.

use egui::{Event, Key};

use crate::driver::Driver;
use crate::gomoku_games::{click_all, open_mode, place};
use crate::review::{kept, pasted};

const LIBRARY: &str = "(;GM[4]SZ[15]RU[freestyle]GN[Openings];B[hh];W[hg];B[ig];W[gi]C[The main defence]LB[jf:win];B[jf])";
const DATABASE: &str = r#"<database><rule id="1" name="RIF"/><player id="1" name="North"/><player id="2" name="South"/>
<game rule="1" black="1" white="2" bresult="1"><move>h8 h9 h10 g9</move></game>
<game rule="1" black="2" white="1" bresult="1"><move>h8 i9 j10</move></game>
<game rule="1" black="2" white="1" bresult="0"><move>h8 h7 h6 i7</move></game>
<game rule="1" black="2" white="1" bresult="0"><move>h8 zz</move></game>
<game rule="1" black="2" white="1" bresult="0"><move>h8 yy</move></game></database>"#;

fn paste_moves(driver: &mut Driver, moves: &str) {
    driver.send([Event::Paste(moves.to_owned())]);
    driver.see(&format!("{}. {}*", moves.split(' ').count(), moves.rsplit(' ').next().unwrap()));
}

#[test]
fn an_opened_file_adds_nothing_until_it_is_changed_or_kept() {
    let mut driver = pasted(LIBRARY);
    driver.see("*Not in your archive");
    click_all(&mut driver, &["Back", "0 games"]);
    driver.send([Event::Paste(DATABASE.to_owned())]);
    driver.see("*left out (and 1 more like it)");
    click_all(
        &mut driver,
        &["OK", "North – South · 1–0", "4. g9", "Back", "3 games", "Back", "0 games"],
    );

    driver.send([Event::Paste(LIBRARY.to_owned())]);
    driver.see("5. j10");
    place(&mut driver, "a1");
    driver.click("Back");
    driver.send([Event::Paste(DATABASE.to_owned())]);
    click_all(
        &mut driver,
        &["OK", "Add to the archive", "3 games · 1 study", "Studies", "Export 1…"],
    );
    driver.answer_dialog(glassbox::file_dialog::FileChoice::Cancelled);
    assert!(driver.shows("Openings") && !driver.shows("North – South"));
    click_all(
        &mut driver,
        &["Games", "North – South · 1–0", "Back", "Select all", "Remove…", "Remove"],
    );
    driver.wait_until("no games", |driver| driver.shows("1 study") && !driver.shows("3 games"));
}

#[test]
fn a_position_in_another_order_and_mirrored_shows_what_a_study_knows() {
    let mut driver = kept(LIBRARY);
    paste_moves(&mut driver, "i7 g9 h8 h7");
    driver.click("Explorer");
    driver.see("From Openings: The main defence");
    driver.click("j6  ·  labelled “win” · Openings");
    driver.see("j6, Black");
}

#[test]
fn the_search_by_position_follows_the_filter() {
    let mut driver = Driver::new();
    driver.send([Event::Paste(DATABASE.to_owned())]);
    click_all(&mut driver, &["OK", "Add to the archive", "Show all", "Filter…"]);
    driver.fill("Player's name", "north");
    click_all(&mut driver, &["As White", "Opening: Any", "D1 Kansei", "Apply", "Export 1…"]);
    driver.answer_dialog(glassbox::file_dialog::FileChoice::Cancelled);
    click_all(&mut driver, &["South – North · 0–1", "1. h8", "Explorer"]);
    driver.see("h9: played in 1, Black won 0, drawn 0, White won 1");
    click_all(&mut driver, &["Filter: north*", "Clear the filter"]);
    driver.see("h9: played in 2, Black won 1, drawn 0, White won 1");
}

#[test]
fn unanswered_defences_are_marked_and_proofs_are_carried_up() {
    let mut driver = pasted("c1 o15 d1 a15 e1 o1 f1");
    click_all(&mut driver, &["5. e1*", "Explorer", "Prove the lines"]);
    driver.see("o1  ·  proven: Black wins*");
    driver.see("f1  ·  not answered");
    assert!(!driver.shows("Proven: Black wins*"));
}

fn stones(driver: &Driver, side: &str) -> Vec<String> {
    driver
        .names()
        .into_iter()
        .filter_map(|(name, _)| Some(name.strip_suffix(&format!(", {side}"))?.to_owned()))
        .collect()
}

#[test]
fn a_line_joins_a_repertoire_and_a_miss_comes_back_in_training() {
    let mut driver = pasted("h8 i9 j10 a1");
    click_all(&mut driver, &["3. j10*", "Study", "Add to a study…"]);
    driver.fill("A study's name, new or old", "Mine");
    click_all(
        &mut driver,
        &["Added to Mine", "Back", "Studies", "Mine", "Study", "Drill as Black"],
    );
    driver.see("Black to play. What does your repertoire have here?");
    place(&mut driver, "h8");
    place(&mut driver, "a8");
    driver.see("Your repertoire has *");

    open_mode(&mut driver, "Training");
    driver.see("From Mine, turned or mirrored at random.");
    let answers = [("i9", "j10"), ("g9", "f10"), ("g7", "f6"), ("i7", "j6")];
    let white = stones(&driver, "White");
    place(&mut driver, answers.iter().find(|it| white == [it.0]).unwrap().1);
    click_all(&mut driver, &["End of the line, with no miss.", "Next line"]);
    driver.see("*comes back in one day.");

    driver.send([Event::Paste("(;RU[freestyle]RE[W+R];B[hh];W[gi];B[aa];W[bb])".to_owned())]);
    driver.click("Black left “Mine” with 3. a15, where it has f6.");
    driver.see("a15, empty");
}

#[test]
fn a_diagram_is_saved_as_svg_and_png() {
    let mut driver = pasted(LIBRARY);
    click_all(&mut driver, &["Study", "Diagram…", "Copy as SVG"]);
    let svg = driver.copied.clone().unwrap();
    assert!(
        svg.starts_with("<svg xmlns")
            && svg.matches(r#"r="18.5""#).count() == 5
            && svg.contains(r##"fill="#fff">5<"##),
        "{svg}"
    );
    click_all(&mut driver, &["Diagram…", "Save as PNG…"]);
    driver.choose_file(&driver.path("line"));
    driver.see("Saved line.png");
    let picture = image::open(driver.path("line.png")).unwrap().into_luma8();
    let stone = |column: f32, row: f32| {
        picture
            .get_pixel(
                ((column + 1.2) / 16.2 * 1400.0) as u32,
                ((row + 0.7) / 16.2 * 1400.0) as u32,
            )
            .0[0]
    };
    assert_eq!((picture.width(), stone(7.0, 7.0), stone(7.0, 6.0)), (1400, 0, 255));
}

#[test]
fn a_handout_has_six_problems_a_page_and_its_answers_apart() {
    let problem =
        |row: char| format!("(;RU[freestyle]AB[d{row}][e{row}][f{row}]AW[oa][ob]PL[B]C[<b>{row}])");
    let mut driver = pasted(&('c'..='i').map(problem).collect::<String>());
    driver.see("7 studies");
    driver.click("Handout…");
    driver.fill("Title", "Club <night>");
    driver.click("Save to print…");
    driver.choose_file(&driver.path("club"));
    driver.see("Saved club.html, club-answers.html");
    let [pages, answers] = ["club.html", "club-answers.html"]
        .map(|name| std::fs::read_to_string(driver.path(name)).unwrap());
    assert_eq!(
        [
            pages.matches("<section").count(),
            pages.matches("<figure").count(),
            answers.matches("Proven: Black").count()
        ],
        [2, 7, 7]
    );
    assert!(
        pages.contains("Club &lt;night&gt;")
            && !pages.contains("&lt;b&gt;c")
            && answers.contains("&lt;b&gt;c")
    );
}

/// A window at `h8 i9` whose analyst is a shell script that does `thinking` when it is asked.
#[cfg(unix)]
fn with_analyst(is_extended: bool, thinking: &str) -> Driver {
    let driver = Driver::new();
    let script = driver.path("bot");
    let forbid = if is_extended { "FORBID ." } else { "UNKNOWN" };
    let asks = if is_extended { "YXNBEST" } else { "DONE" };
    let text = format!(
        "while read -r line; do case $line in *START*) echo OK;; YXSHOWFORBID*) echo '{forbid}';; {asks}*) {thinking};; END*) exit;; esac; done"
    );
    std::fs::write(&script, text).unwrap();
    let settings = serde_json::json!({"version": 1, "game_options": {"gomoku/engines": [format!("sh {}", script.display())]}});
    let mut driver = driver.restart_after(|home| {
        std::fs::write(home.join("settings.json"), settings.to_string()).unwrap()
    });
    driver.send([Event::Paste("(;RU[freestyle];B[hh];W[ig])".to_owned())]);
    driver.click("bot");
    driver
}

#[cfg(unix)]
#[test]
fn an_analysts_lines_are_shown_as_opinion_and_can_be_put_to_the_prover() {
    let block = |place, rate, line| {
        format!(
            "printf 'INFO PV {place}\\nINFO DEPTH 9\\nINFO WINRATE {rate}\\nINFO BESTLINE {line}\\nINFO PV DONE\\n'"
        )
    };
    let mut driver = with_analyst(
        true,
        &format!("{}; {}; echo 8,7", block(0, "1", "8,7 0,0 7,7 3,3"), block(1, "nan", "6,7 99,1")),
    );
    driver.see("bot's opinion, depth 9");
    driver.see("Black 99%   i8 a15");
    driver.see("g8");
    driver.click("Set the prover on its line");
    driver.wait_until("a verdict", |driver| {
        driver.shows("After i8*") || driver.shows("No position of the engine's line is proven.")
    });
    click_all(&mut driver, &["Play from here", "bot"]);
    driver.see("White (bot)");

    with_analyst(false, "echo 0,14").see("a1");
}

#[cfg(unix)]
#[test]
fn an_analyst_that_hangs_dies_or_prints_rubbish_gets_a_message_and_the_board_goes_on() {
    let cases = [
        ("sleep 60", "It did not answer in time."),
        ("exit 1", "It exited."),
        ("yes 'INFO PV'", "It did not answer in time."),
        ("echo 7,7", "It played 7,7"),
    ];
    std::thread::scope(|scope| {
        for (thinking, message) in cases {
            scope.spawn(move || {
                let mut driver = with_analyst(true, thinking);
                driver.see(&format!("{message}*"));
                driver.press(Key::Escape);
                place(&mut driver, "j8");
                driver.see("j8, Black");
                driver.see("Engine's opinion*");
            });
        }
    });
}
