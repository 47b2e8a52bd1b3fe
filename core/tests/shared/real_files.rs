//! Small files that each stand for a kind of input that people really have.

use glassbox_core::gomoku::record::FileFormat;
use glassbox_core::gomoku::{self, Goal, Gomoku, Rule, Stone};
use glassbox_core::tilt::{Square, Tilt};
use glassbox_core::triples::Triples;
use glassbox_core::{Aim, Budget, Fault, Format, Level, OpenOptions, Opened, Status, Verdict};
use serde_json::json;

fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/cases/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn text(name: &str) -> String {
    String::from_utf8(file(name)).unwrap()
}

fn open(bytes: impl AsRef<[u8]>) -> Result<Opened, Fault> {
    glassbox_core::open(bytes.as_ref(), &Default::default())
}

fn case(name: &str) -> Opened {
    open(file(name)).unwrap()
}

fn level(name: &str) -> Level {
    case(name).pack.levels.remove(0)
}

fn board(level: &Level) -> &gomoku::Board {
    Gomoku::board_in(&level.board).unwrap()
}

fn warnings(opened: &Opened) -> Vec<String> {
    opened.warnings.iter().map(Fault::to_string).collect()
}

fn codes(faults: &[Fault]) -> Vec<&str> {
    faults.iter().map(Fault::code).collect()
}

#[test]
fn a_three_whose_straight_four_makes_five_is_no_three() {
    let replay = level("three-that-makes-five.glassbox").replay("", 0).unwrap();
    assert_eq!(replay.snapshot["forbidden"], json!(["h7"]));
}

#[test]
fn gomocup_games_follow_the_rule_on_their_last_line() {
    for (name, rule, moves) in
        [("standard-overline.psq", Rule::Standard, 12), ("renju-foul.psq", Rule::Renju, 9)]
    {
        let game = level(name);
        assert_eq!((board(&game).rule, game.moves.split(' ').count()), (rule, moves));
        assert_eq!(game.replay("", 0).unwrap().status, Status::White);
        assert_eq!(game.result.as_deref(), Some("W+"));
    }
}

#[test]
fn a_record_is_judged_only_under_a_rule_that_is_named_and_played() {
    let solve = |level: &Level| level.solve("", 0, Aim::AnyWin, &Budget::of_nodes(100_000));
    assert_eq!(solve(&level("no-rule.sgf")).unwrap_err().code(), "no-rule");
    let options = OpenOptions { rule: Some(Rule::Renju), ..OpenOptions::default() };
    let renju = glassbox_core::open(&file("no-rule.sgf"), &options).unwrap().pack.levels.remove(0);
    assert_eq!(renju.replay("", 0).unwrap().snapshot["forbidden"], json!(["h8"]));
    let verdict = solve(&renju).unwrap().verdict;
    assert!(!matches!(verdict, Verdict::Win { moves, .. } if moves[0] == "h8"));
    assert!(open(file("caro.psq")).unwrap_err().cause().contains("Caro"));
}

#[test]
fn a_position_has_the_stones_and_the_mover_that_its_author_meant() {
    let listed = level("black-then-white.txt");
    let names = |points: &[gomoku::Point]| Vec::from_iter(points.iter().map(ToString::to_string));
    assert_eq!(names(&board(&listed).black), ["h8", "i8", "j8"]);
    assert_eq!(names(&board(&listed).white), ["h9", "a1", "c1"]);
    assert_eq!(board(&level("set-up-no-mover.sgf")).to_move, Stone::White);
}

#[test]
fn an_old_renlib_comment_ends_at_a_top_bit() {
    let game = level("old-comment.lib");
    assert_eq!((game.moves.as_str(), game.notes[0].line.as_str()), ("h8 i9 j8", "h8"));
    assert_eq!(game.notes[0].comment, "Good start !");
}

#[test]
fn a_gbk_comment_is_written_as_gbk() {
    let original = file("gbk-comment.lib");
    let written =
        glassbox_core::records::write_pack(&case("gbk-comment.lib").pack, FileFormat::RenLib)
            .unwrap();
    assert!(written.bytes.ends_with(&original[20..]));
}

#[test]
fn a_forfeit_keeps_the_moves_before_it() {
    let opened = case("forfeit-on-a-stone.psq");
    let game = &opened.pack.levels[0];
    assert_eq!((game.moves.as_str(), game.result.as_deref()), ("h8 i9 j8 i8", Some("W+F")));
    let warning = "line 6: move 5: i9 already has a stone, so that branch stops before it";
    assert_eq!(warnings(&opened), [warning]);
}

#[test]
fn a_bad_variation_leaves_the_others() {
    let opened = case("one-bad-variation.sgf");
    let notes = opened.pack.levels[0].notes.iter();
    assert_eq!(
        Vec::from_iter(notes.map(|note| (note.line.as_str(), note.comment.as_str()))),
        [("h8 i9 i7 g9", "main"), ("h8 i9 j8", ""), ("h8 i9 g7", "third")]
    );
    assert_eq!(codes(&opened.warnings), ["dropped-occupied"]);
}

#[test]
fn headers_labels_and_marks_survive_a_pack() {
    let opened = case("headers.sgf");
    let saved = open(opened.pack.to_file_text().unwrap()).unwrap().pack;
    let exported = glassbox_core::records::write_pack(&saved, FileFormat::Sgf).unwrap();
    let sgf = String::from_utf8(exported.bytes).unwrap();
    assert_eq!((opened.warnings, exported.warnings), (Vec::new(), Vec::new()));
    for property in text("headers.sgf").trim().trim_end_matches(')').split_inclusive(']') {
        let property = property.replace("LB[", "[");
        assert!(sgf.contains(&property), "{property} is not in {sgf}");
    }
    assert_eq!(board(&saved.levels[0]).rule, Rule::Renju);
}

#[test]
fn collections_give_a_level_each() {
    let titles = case("three-games.sgf").pack.levels.into_iter().map(|level| level.title);
    assert_eq!(Vec::from_iter(titles), ["One", "Two", "Three"]);

    let both = case("two-share-lines.txt").pack.levels;
    let lines = text("two-share-lines.txt");
    let (first, second) = lines.trim().split_once('\n').unwrap();
    let alone = |line| open(line).unwrap().pack.levels.remove(0);
    assert_eq!(both, [alone(first), alone(second)]);
    let (start, end) = second.split_at(70);
    let chat = format!("Try these\n1. {first}\nand then {start}\n  {end}. Have fun!");
    assert_eq!(open(chat).unwrap().pack.levels, both);
    let cut = open(format!("{first}\n{start}")).unwrap_err();
    assert_eq!((cut.code(), cut.line()), ("bad-share-line", Some(2)));
}

#[test]
fn old_encodings_are_recognised() {
    assert_eq!(level("western.glassbox").title, "Cafés für Zoë");
    let players = level("declared-gb2312.sgf").players;
    assert_eq!(players, Some(json!({"black": "曹冬", "white": "梅凡"})));
    assert!(level("big5.sgf").notes[0].comment.starts_with("這是一盤練習對局"));
    // The first word that is not ASCII comes late, and the next much later.
    let padding = " ".repeat(100_000);
    let sparse = format!("(;{padding}C[黑棋];B[hh]{padding}C[这是一盘练习对局])");
    let file = encoding_rs::GBK.encode(&sparse).0;
    assert_eq!(open(file).unwrap().pack, open(&sparse).unwrap().pack);
}

#[test]
fn a_file_s_word_that_par_is_proven_is_tested() {
    let check = |level: &Level| level.check(&Budget::of_nodes(100_000));
    let mut claim = level("false-par.glassbox");
    let (problems, verdict) = check(&claim);
    assert_eq!(codes(&problems), ["false-par"]);
    assert!(matches!(verdict, Verdict::Win { moves, shortest: true } if moves.len() == 2));
    claim.solution = None;
    for (par, expected) in [(1, vec!["false-par"]), (2, vec![]), (3, vec!["false-par"])] {
        claim.par = Some(par);
        assert_eq!(codes(&check(&claim).0), expected);
    }
    claim.par_proven = false;
    assert_eq!(check(&claim).0, []);
}

#[test]
fn a_solution_that_needs_a_power_proves_nothing() {
    let (problems, _) = level("needs-a-power.glassbox").check(&Budget::of_nodes(100_000));
    assert_eq!(codes(&problems), ["solution-uses-power", "cannot-be-won"]);
}

#[test]
fn a_map_can_be_a_script() {
    let map = level("map_data.js");
    let tiles = &Triples::board_in(&map.board).unwrap().tiles;
    assert_eq!(
        Vec::from_iter(tiles.iter().map(|tile| (tile.x, tile.y))),
        [(0, 0), (8, 0), (16, 0)]
    );
    assert_eq!(map.board.problems(), []);
}

#[test]
fn moves_can_be_numbered_or_joined_or_in_a_link() {
    for name in ["numbered-moves.txt", "joined-moves.txt", "link.txt"] {
        assert_eq!(level(name).moves, "h8 i9 j8 i8 i7");
    }
    let link = open("https://example.org/p/?g=gm+h8i9j8#3").unwrap();
    assert_eq!(link.pack.levels[0].moves, "h8 i9 j8");
}

#[test]
fn a_net_link_reads_like_its_id() {
    let page = "https://example.org/puzzles/js/net.html#";
    for link in [format!("{page}3x1:154"), format!("<{page}3x1%3A154>")] {
        assert_eq!(open(link).unwrap().pack, open("3x1:154").unwrap().pack);
    }
    assert_eq!(open(format!("{page}5x5%23123")).unwrap_err().code(), "net-seed");
}

#[test]
fn renju_puzzles_are_positions_that_the_mover_wins() {
    let opened = case("renju-puzzles.json");
    assert_eq!((opened.format, opened.pack.title.as_str()), (Format::RenjuPuzzles, "Two puzzles"));
    let levels = &opened.pack.levels;
    assert_eq!((levels.len(), levels[0].tip.as_str()), (2, "Win by fours"));
    let goals = Vec::from_iter(levels.iter().map(|level| board(level).goal));
    assert_eq!(goals, [Some(Goal::Fours), Some(Goal::Win)]);
    for (level, side) in levels.iter().zip([Stone::Black, Stone::White]) {
        assert_eq!((board(level).rule, board(level).to_move), (Rule::Renju, side));
        let report = level.solve("", 0, Aim::AnyWin, &Budget::of_nodes(100_000)).unwrap();
        assert_eq!(report.verdict.name(), "win");
    }
}

#[test]
fn a_puzzle_collection_skips_what_is_no_puzzle() {
    let opened = open(
        r#"{"defaultSettings": {"size": 6, "mode": 164, "title": "Small"}, "puzzles": [
            {"mode": 0}, {"mode": 193}, {"stones": "G1"},
            {"stones": "A10A0B10", "whiteStones": "F15", "comment": "a &lt; b\nc<br>d"}]}"#,
    );
    let opened = opened.unwrap();
    assert_eq!(codes(&opened.warnings), ["dropped-game", "dropped-quizzes"]);
    assert_eq!(warnings(&opened)[0], "level 3: g1 is off the board, so it is left out");
    let [puzzle] = &opened.pack.levels[..] else { panic!("not one level") };
    let found = board(puzzle);
    // A small board's points are named as in the top left corner of 15×15.
    let stones = Vec::from_iter(found.black.iter().chain(&found.white).map(ToString::to_string));
    assert_eq!((stones.join(" ").as_str(), found.black.len()), ("a1 b1 f6", 2));
    assert_eq!(found.win_in, Some(4));
    assert_eq!((found.rule, found.to_move), (Rule::Renju, Stone::White));
    assert_eq!((puzzle.title.as_str(), puzzle.tip.as_str()), ("Small 4", "a < b\nc\nd"));
    assert_eq!(open(r#"{"puzzles": [{"mode": 200}]}"#).unwrap_err().code(), "no-puzzles");
    assert_eq!(open(r#"{"cards": []}"#).unwrap_err().code(), "unknown-json");
}

#[test]
fn a_shaded_sprite_is_kept_cell_for_cell() {
    let sprite = level("shaded-sprite.png");
    let disc = Tilt::board_in(&sprite.board).unwrap();
    assert_eq!(disc.size(), (32, 32));
    assert!(!disc.rows[16].contains(&Square::Empty) && disc.rows[0][0] == Square::Empty);
}
