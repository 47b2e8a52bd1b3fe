//! Publishing, challenges, games by correspondence and reports.

use std::cmp::Ordering;

use glassbox_core::lesson::Plan;
use glassbox_core::sharing::{
    self, Attempt, AttemptOutcome, Correspondence, PlayerReport, Score, Tally,
};
use glassbox_core::{About, Budget, Fault, Level, Pack, limits};
use serde_json::{Value, json};

use crate::{level, open};

fn pack(levels: Value) -> Pack {
    open(&json!({"glassbox": 1, "id": "mine", "levels": levels}).to_string()).unwrap()
}

/// Won by `U L`.
fn two_blocks() -> Value {
    json!({"id": "first", "game": "tilt", "board": {"rows": ["1.", ".2"], "walls": {"up": 1, "left": 2}}})
}

fn with(mut level: Value, fields: Value) -> Value {
    level.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    level
}

fn publish(pack: &Pack) -> Result<sharing::Publication, Vec<Fault>> {
    sharing::publish(pack, &Budget::of_nodes(100_000), |_| ())
}

#[test]
fn a_published_pack_gives_nothing_away() {
    let private = json!({"solution": "U L", "intended": "U L", "todo": "SECRET", "tip": "Look up",
        "chapter": "One", "notes": [{"line": "U", "comment": "SECRET"}], "play": {"solution": "U L"},
        "translations": {"zh-CN": {"title": "两块", "draft": "SECRET"}}});
    let mut draft = pack(json!([with(two_blocks(), private)]));
    draft.extra.extend([
        ("recovery_of".to_owned(), json!("SECRET")),
        ("License".to_owned(), json!("CC0")),
    ]);
    let published = publish(&draft).unwrap().pack;
    let text = published.to_text();
    assert!(!text.contains("SECRET") && !text.contains("U L"), "{text}");
    let level = &published.levels[0];
    assert_eq!(
        (level.par, level.tip_in("en"), level.chapter_in("en")),
        (Some(2), "Look up", "One")
    );
    assert_eq!((level.title_in("zh-CN"), published.about().licence), ("两块", "CC0".to_owned()));
    assert_eq!(published.progress_key(0), draft.progress_key(0));
    assert_eq!(open(&published.share_line()).unwrap(), published);
}

#[test]
fn drafts_and_unwinnable_levels_are_refused_by_name() {
    let stuck = json!({"title": "Stuck", "solution": "L R", "board": {"rows": ["21"], "walls": {"left": 1, "right": 2}}});
    let draft = json!({"id": "dry", "game": "garden", "board": {"tiles": ["──"]}});
    let refusals =
        publish(&pack(json!([two_blocks(), with(two_blocks(), stuck), draft]))).unwrap_err();
    let texts: Vec<String> = refusals.iter().map(Fault::to_string).collect();
    assert_eq!(texts.len(), 2);
    assert_eq!(texts[0], "level 2: “Stuck”: it cannot be won");
    assert!(texts[1].starts_with("level 3: “dry”: it is a draft: "), "{texts:?}");
}

#[test]
fn a_published_plan_keeps_its_slides_and_loses_the_teachers_notes() {
    let plan = open(include_str!("../../../assets/plans/shortest-way.glassbox")).unwrap();
    assert!(plan.levels.iter().all(|level| !level.tip_in("zh-CN").is_empty()));
    let published = publish(&plan).unwrap().pack;
    assert!(!published.to_text().contains("\"tip\""));
    let slides = |pack| {
        Plan::read(pack)
            .unwrap()
            .slides
            .into_iter()
            .map(|it| (it.method.name, it.setup, it.level.board))
    };
    assert!(slides(published).eq(slides(plan)));
}

#[test]
fn what_a_pack_says_of_itself_spares_what_it_does_not_understand() {
    let mut pack = pack(json!([two_blocks(), with(two_blocks(), json!({"id": "second"}))]));
    pack.extra
        .extend([("cover".to_owned(), json!({"by": "me"})), ("Release".to_owned(), json!("3"))]);
    assert_eq!(pack.about().release, 3);
    pack.set_about(&About { release: 4, ..pack.about() });
    assert_eq!(Value::from(pack.extra.clone()), json!({"cover": {"by": "me"}, "release": 4}));
    let about = About { cover: "second".to_owned(), ..pack.about() };
    assert_eq!(about.cover_among(pack.levels.iter()), pack.levels.get(1));
}

#[test]
fn a_challenge_holds_the_board_and_the_score_but_no_move() {
    let won =
        pack(json!([with(two_blocks(), json!({"solution": "U L", "play": {"solution": "U L"}}))]))
            .levels
            .remove(0);
    let score = Score { name: "North".to_owned(), moves: 4, seconds: 30, stars: 2, helped: false };
    let link = format!("https://example.org/play/#{}", score.challenge(&won).share_line());
    for link in [link.clone(), link.replace("glassbox1:", "glassbox1%3A")] {
        let received = open(&link).unwrap();
        assert!(!received.to_text().contains("U L"));
        assert_eq!(
            (Score::to_beat(&received.levels[0]), &received.levels[0].board),
            (Some(score.clone()), &won.board)
        );
    }
    let against =
        |moves, seconds, helped| Score { moves, seconds, helped, ..score.clone() }.compare(&score);
    assert_eq!([against(3, 99, false), against(4, 29, false)], [Ordering::Greater; 2]);
    assert_eq!([against(2, 1, true), against(4, 31, false)], [Ordering::Less; 2]);
}

#[test]
fn a_game_by_correspondence_takes_only_the_move_that_it_waits_for() {
    let copy = |moves: &str, waiting| {
        let mut game = Level { moves: moves.to_owned(), ..level("gomoku", "{}") };
        Correspondence { id: "game".to_owned(), opponent: String::new(), waiting }.write(&mut game);
        game
    };
    let receive = |stored: &Level, moves| {
        Correspondence::is_news(Some(stored), &copy(moves, false)).map_err(|fault| fault.code())
    };
    let waiting = copy("h8 i9 j8", true);
    assert_eq!(receive(&waiting, "h8 i9 j8 i8"), Ok(true));
    assert_eq!([receive(&waiting, "h8 i9"), receive(&waiting, "H8 I9 J8")], [Ok(false); 2]);
    assert_eq!(receive(&waiting, "h8 i7 j8 i8"), Err("changed-history"));
    assert_eq!(receive(&waiting, "h8 i9 j8 i8 a1 k9"), Err("moved-for-you"));
    assert_eq!(receive(&copy("h8 i9", false), "h8 i9 a1"), Err("moved-for-you"));
    assert!(receive(&waiting, "h8 i9 j8 h8").is_err());
    let renju = Level {
        board: level("gomoku", r#"{"rule": "renju"}"#).board,
        ..copy("h8 i9 j8 i8", false)
    };
    assert_eq!(
        Correspondence::is_news(Some(&waiting), &renju).unwrap_err().code(),
        "changed-board"
    );
}

fn report(name: &str, attempts: Value) -> PlayerReport {
    let file = json!({"glassbox_report": 1, "pack": "mine", "name": name, "levels": [{"id": "first", "attempts": attempts}]});
    sharing::read_reports(file.to_string().as_bytes()).remove(0).unwrap()
}

#[test]
fn wins_are_found_by_replaying_and_never_believed() {
    let reports = [
        report("North", json!([{"moves": "R", "seconds": 20}, {"moves": "DUL", "seconds": 40}])),
        report("East", json!([{"moves": "U L", "seconds": 10}, {"moves": "U L", "seconds": 500}])),
        report("South", json!([{"moves": "U", "won": true, "stars": 3}])),
        report("West", json!([{"moves": "U L R"}, {"moves": "U X"}])),
    ];
    let tally = Tally::of(&pack(json!([two_blocks()])), &reports).levels.remove(0);
    assert_eq!((tally.players(), tally.won(), tally.best()), (4, 2, Some(2)));
    assert_eq!(tally.seconds_to_win(), Some(35.0));
    assert_eq!(
        tally.gave_up().map(|it| (it.player, it.moves)).collect::<Vec<_>>(),
        [(2, 1), (3, 1)]
    );
    let illegal = |it: &sharing::ReplayedAttempt| match &it.outcome {
        AttemptOutcome::Illegal(fault) => Some((fault.code(), fault.move_number()?)),
        _ => None,
    };
    let illegal: Vec<_> = tally.attempts.iter().filter_map(illegal).collect();
    assert_eq!(illegal, [("game-over", 3), ("unreadable-move", 2)]);
}

#[test]
fn a_player_who_reports_twice_counts_once() {
    let early = report("North", json!([{"moves": "U", "seconds": 5}]));
    let late = report("North", json!([{"moves": "U L", "seconds": 9}]));
    let unnamed = [json!([{"moves": "U"}]), json!([{"moves": "U"}, {"moves": "U L"}])]
        .map(|it| report("", it));
    let counts = |reports: &[&PlayerReport]| {
        let reports: Vec<PlayerReport> = reports.iter().copied().cloned().collect();
        let tally = Tally::of(&pack(json!([two_blocks()])), &reports);
        (tally.levels[0].players(), tally.levels[0].won())
    };
    assert_eq!([counts(&[&early, &late]), counts(&[&late, &early, &late])], [(1, 1); 2]);
    assert_eq!(counts(&[&unnamed[0], &unnamed[1], &unnamed[0]]), (2, 1));
}

#[test]
fn attempts_at_an_earlier_releases_board_are_left_out() {
    let first = pack(json!([two_blocks()]));
    let mut report = PlayerReport::new(&first);
    report.note(&first.levels[0], Attempt { moves: "U L".to_owned(), ..Attempt::default() }, false);
    let wider = json!({"board": {"rows": ["1..", ".2."], "walls": {"up": 1, "left": 2}}});
    let second = pack(json!([with(two_blocks(), wider)]));
    let tallies = [&first, &second]
        .map(|pack| Tally::of(pack, std::slice::from_ref(&report)).levels.remove(0));
    assert_eq!(tallies.map(|level| (level.won(), level.outdated)), [(1, 0), (0, 1)]);
}

#[test]
fn a_layout_is_replayed_as_it_was_dealt_and_no_other_deal_counts() {
    let tiles: Vec<_> = (0..6).map(|at| [8 * at, 0, 1, 0]).collect();
    let board = json!({"tiles": tiles, "deal": {"1": 1, "2": 1}});
    let layout = pack(json!([{"id": "first", "game": "triples", "board": board}]));
    let mut played = layout.levels[0].dealt(5);
    played.moves = played.solution.take().unwrap();
    let honest = Attempt::of(&layout.levels[0], &played);
    let wins = [
        honest.clone(),
        Attempt { deal: vec![1; 6], ..honest.clone() },
        Attempt { deal: Vec::new(), ..honest },
    ]
    .map(|attempt| Tally::of(&layout, &[report("", json!([attempt]))]).levels[0].won());
    assert_eq!(wins, [1, 0, 0]);
}

#[test]
fn report_lines_are_found_among_other_text_and_a_bad_one_costs_only_itself() {
    let sent = report("北", json!([{"moves": "U L", "seconds": 12.5, "hints": 1}]));
    let line = sent.to_line();
    let wrapped = format!("{}\r\n{}", &line[..40], &line[40..]);
    let newer = line.replace("report1", "report2");
    let mail =
        format!("Hello!\n{line} Thanks.\n{}\nhttps://example.org/#{wrapped}\n{newer}", &line[..50]);
    let read = sharing::read_reports(mail.as_bytes()).into_iter();
    let read: Vec<_> = read.map(|it| it.map_err(|fault| (fault.code(), fault.line()))).collect();
    assert_eq!(
        read,
        [
            Ok(sent.clone()),
            Err(("bad-report-line", Some(3))),
            Ok(sent),
            Err(("newer-report", Some(6)))
        ]
    );
    assert_eq!(open(&line).unwrap_err().code(), "is-report");
}

#[test]
fn a_report_past_the_limit_is_refused() {
    let huge = PlayerReport { name: "x".repeat(limits::REPORT_BYTES), ..report("", json!([])) };
    for text in [huge.to_line(), huge.to_json().to_string()] {
        assert_eq!(
            sharing::read_reports(text.as_bytes()).remove(0).unwrap_err().code(),
            "limit-report"
        );
    }
}
