//! The special pieces: their known values, where they may stand, and the levels made around them.

use glassbox_core::garden::{Garden, Spill, Wetness};
use glassbox_core::tilt::Tilt;
use glassbox_core::triples::{Move, Triples};
use glassbox_core::{
    Aim, Budget, Cancel, Catalogued, Cell, Game, Level, Recipe, Spot, Status, Verdict, design,
    lesson,
};
use serde_json::{Value, json};

pub const PIECES: [(&str, &[&str]); 3] = [
    ("garden", Garden::SPECIAL_PIECES),
    ("tilt", Tilt::SPECIAL_PIECES),
    ("triples", Triples::SPECIAL_PIECES),
];

pub fn level(game: &str, board: &Value) -> Level {
    let file = json!({"glassbox": 2, "levels": [{"game": game, "board": board}]}).to_string();
    glassbox_core::open(file.as_bytes(), &Default::default()).unwrap().pack.levels.remove(0)
}

fn sample(id: &str) -> Level {
    let pack =
        glassbox_core::open(include_bytes!("../fixtures/pieces.glassbox"), &Default::default())
            .unwrap()
            .pack;
    pack.levels.into_iter().find(|level| level.id.as_deref() == Some(id)).unwrap()
}

fn after<G: Catalogued>(level: &Level, moves: &str) -> G {
    let mut position = G::start(G::board_in(&level.board).unwrap()).unwrap();
    position.play_text(moves, 0).unwrap();
    position
}

fn shortest(level: &Level) -> Option<Vec<String>> {
    match level.solve("", 0, Aim::Shortest, &Budget::of_nodes(20_000_000)).unwrap().verdict {
        Verdict::Win { moves, shortest: true } => Some(moves),
        Verdict::Loss => None,
        other => panic!("{other:?}"),
    }
}

/// The level with the plain game's nearest thing in the place of `piece`.
fn without(level: &Level, piece: &str) -> Level {
    let written: Value =
        serde_json::from_str(&glassbox_core::Pack::of(vec![level.clone()]).to_text()).unwrap();
    let mut board = written["levels"][0]["board"].clone();
    let replaced = |rows: &Value, from: &[char], to| {
        serde_json::from_str::<Value>(&rows.to_string().replace(from, to)).unwrap()
    };
    match piece {
        "waters" => ["sources", "trees"].into_iter().for_each(|name| {
            board[name]
                .as_array_mut()
                .unwrap()
                .iter_mut()
                .for_each(|it| *it = json!([it[0], it[1]]))
        }),
        "cactus" => board["cacti"] = Value::Null,
        "bridge" => board["tiles"] = replaced(&board["tiles"], &['╪'], "┼"),
        "bends" => board["tiles"] = replaced(&board["tiles"], &['╱', '╲'], "┼"),
        "crates" => board["rows"] = replaced(&board["rows"], &['x'], "."),
        field => board[field] = Value::Null,
    }
    self::level(level.board.game(), &board)
}

/// Without it the level is won already, or its par changes, or a line that fails with it wins.
fn matters(level: &Level, piece: &str) -> bool {
    let plain = without(level, piece);
    !plain.board.problems().is_empty()
        || shortest(&plain).is_none_or(|line| {
            line.len() != shortest(level).unwrap().len()
                || level.replay(&line.join(" "), 0).ok().is_none_or(|it| it.status != Status::Won)
        })
}

#[test]
fn each_sample_has_its_known_par_with_its_piece_and_without() {
    let cases = [
        ("waters", "waters", 3, Some(1)),
        ("cactus", "cactus", 3, Some(1)),
        ("bridge", "bridge", 4, None),
        ("bends", "bends", 1, None),
        ("gate", "gates", 5, Some(2)),
        ("crate", "crates", 5, None),
    ];
    for (id, piece, par, plain) in cases {
        let pars = [sample(id), without(&sample(id), piece)]
            .map(|it| shortest(&it).map(|line| line.len()));
        assert_eq!(pars, [Some(par), plain], "{id}");
    }
    assert_eq!(
        ["gate", "crate"].map(|id| shortest(&sample(id)).unwrap().concat()),
        ["ULURU", "DLULU"]
    );
}

#[test]
fn a_spill_shows_and_loses_nothing() {
    let board = json!({"tiles": ["╶│╴", "╶┼╴"], "sources": [[0, 0], [2, 0, 2]], "trees": [[0, 1]]});
    let mixed: Garden = after(&level("garden", &board), "1,0+");
    assert_eq!(
        (mixed.spill(), mixed.wetness(Cell::new(1, 0))[0], mixed.status()),
        (Some(Spill::Mixed), Wetness::Mixed, Status::Playing)
    );
    let wet: Garden = after(&sample("cactus"), "2,0+");
    assert_eq!(
        (wet.spill(), wet.progress(), wet.status()),
        (Some(Spill::Cactus), (1, 1), Status::Playing)
    );
}

#[test]
fn triples_wait_for_their_order_and_ice_for_its_triples() {
    let mut orders = sample("orders");
    assert_eq!(
        ["0 1 2 3 4", "0 1 3 4 5 2"].map(|line| after::<Triples>(&orders, line).status()),
        [Status::Lost, Status::Won]
    );
    let glassbox_core::Board::Triples(board) = &mut orders.board else { panic!() };
    board.tray = 7;
    let cleared = after::<Triples>(&orders, "0 1 2 3 4").play(&Move::Take(5)).unwrap();
    assert_eq!(cleared, Some(vec![[3, 4, 5], [0, 1, 2]]));
    assert_eq!(
        ["", "3 4 5"].map(|line| after::<Triples>(&sample("ice"), line).is_free(0)),
        [false, true]
    );
    let frozen = json!({"tiles": [[0, 0, 1, 1], [8, 0, 1, 1], [16, 0, 1, 1]], "ice": [[0, 1]]});
    assert_eq!(after::<Triples>(&level("triples", &frozen), "1 2").status(), Status::Lost);
}

#[test]
fn a_shuffle_leaves_the_ice_and_finds_the_one_sort_of_deal_that_wins() {
    let tiles: Vec<_> = (0..9).map(|at| [8 * at, 0, 1, 1 + at % 3]).collect();
    let board = json!({"tiles": tiles, "orders": [3, 1], "ice": [[3, 1], [4, 1], [5, 1], [6, 2], [7, 2], [8, 2]]});
    let level = level("triples", &board);
    assert_eq!(shortest(&level), None);
    for seed in 0..20 {
        let mut game: Triples = after(&level, "");
        game.play_text("shuffle", seed).unwrap();
        assert_eq!(
            (0..9).map(|tile| game.kind(tile)).collect::<Vec<_>>(),
            [3, 3, 3, 1, 1, 1, 2, 2, 2]
        );
    }
}

#[test]
fn a_piece_where_none_may_be_is_refused_by_its_place() {
    let three = json!([[0, 0, 1, 1], [8, 0, 1, 1], [16, 0, 1, 1]]);
    for (game, board, message) in [
        (
            "garden",
            json!({"tiles": ["╶╪"], "sources": [[0, 0]], "trees": [[1, 0]]}),
            "1,0 has two channels",
        ),
        (
            "garden",
            json!({"tiles": ["╶╷"], "sources": [[0, 0]], "trees": [[1, 0]], "cacti": [[1, 0]]}),
            "1,0 holds a cactus",
        ),
        (
            "garden",
            json!({"tiles": ["╶╷"], "sources": [[0, 0]], "trees": [[1, 0, 2]]}),
            "the tree at 1,0 wants",
        ),
        (
            "garden",
            json!({"tiles": ["╶╷"], "sources": [[0, 0]], "trees": [[1, 0]], "cacti": [[5, 0]]}),
            "5,0",
        ),
        (
            "tilt",
            json!({"rows": ["1."], "walls": {"up": 1}, "gates": {"up": [2]}}),
            "“up” has a gate at 2",
        ),
        (
            "tilt",
            json!({"rows": ["1."], "walls": {"up": 1}, "gates": {"left": [0]}}),
            "“left” has a gate but no colour",
        ),
        ("triples", json!({"tiles": three, "orders": [1, 1]}), "kind 1 is ordered more often (2)"),
        ("triples", json!({"tiles": three, "ice": [[3, 1]]}), "ice on tile 3"),
    ] {
        let problems = level(game, &board).board.problems();
        assert!(problems.len() == 1 && problems[0].to_string().contains(message), "{problems:?}");
    }
}

#[test]
fn every_lesson_refuses_a_piece_by_name() {
    for id in ["waters", "bends", "crate", "ice"] {
        let level = sample(id);
        let lessons = lesson::all().filter(|lesson| lesson.game == level.board.game());
        for method in lessons.flat_map(|lesson| lesson.methods) {
            let refusal =
                method.record(&level, &Default::default(), &Cancel::default()).unwrap_err();
            assert_eq!(refusal.code(), "lesson-piece", "{}", method.name);
        }
    }
}

#[test]
fn a_generated_level_has_its_pieces_and_each_matters() {
    for (game, all) in PIECES {
        for (pieces, difficulty) in all.chunks(1).chain([all]).zip([1, 2, 3].into_iter().cycle()) {
            let recipe = Recipe {
                pieces: pieces.iter().map(|&it| it.to_owned()).collect(),
                ..Recipe::new(7, difficulty)
            };
            let level = glassbox_core::generate(game, &recipe, &Cancel::default()).unwrap();
            assert_eq!(level.board.special_pieces(), pieces);
            assert_eq!(
                level.replay(level.solution.as_ref().unwrap(), 0).unwrap().status,
                Status::Won
            );
            assert!(pieces.iter().all(|piece| matters(&level, piece)), "{level:?}");
        }
    }
    let recipe = Recipe { pieces: vec!["ice".to_owned()], ..Recipe::new(0, 1) };
    assert_eq!(
        glassbox_core::generate("tilt", &recipe, &Cancel::default()).unwrap_err().code(),
        "unknown-piece"
    );
}

#[test]
fn dailies_take_pieces_from_february_2027_and_then_never_change() {
    let mut fingerprints = Vec::new();
    for (game, _) in PIECES {
        assert_eq!(Recipe::daily(game, 20_270_131, 6), Recipe::new(20_270_131, 3));
        let week: Vec<Level> = (0..7)
            .map(|day| {
                glassbox_core::generate(
                    game,
                    &Recipe::daily(game, 20_270_201 + day, day as usize),
                    &Cancel::default(),
                )
                .unwrap()
            })
            .collect();
        assert!(week.iter().all(|level| !level.board.special_pieces().is_empty()));
        fingerprints.push(glassbox_core::stable_hash(
            &week.iter().map(Level::fingerprint).collect::<String>(),
        ));
    }
    assert_eq!(Recipe::daily("gomoku", 20_270_201, 0), Recipe::new(20_270_201, 1));
    assert_eq!(fingerprints, ["f23d637dd7fbeca8", "956d6ec151ed3f59", "2fc1d748e2fda45c"]);
}

/// It takes the ordered kind if it can, then a kind that it holds most of, then one with most free tiles.
fn greedy_player_wins(level: &Level) -> bool {
    let mut game: Triples = after(level, "");
    while game.status() == Status::Playing {
        let free: Vec<usize> = game
            .legal_moves()
            .iter()
            .filter_map(|it| if let Move::Take(tile) = it { Some(*tile) } else { None })
            .collect();
        let alike = |tiles: &[usize], tile| {
            tiles.iter().filter(|&&it| game.kind(it) == game.kind(tile)).count()
        };
        let appeal = |&tile: &usize| {
            (
                game.open_orders().first() == Some(&game.kind(tile)),
                alike(game.tray(), tile),
                alike(&free, tile),
            )
        };
        let tile = free.iter().copied().max_by_key(appeal).unwrap();
        game.play(&Move::Take(tile)).unwrap();
    }
    game.status() == Status::Won
}

#[test]
fn in_the_campaigns_every_piece_matters_and_no_level_falls_to_habit() {
    for (game, all) in PIECES {
        let file =
            std::fs::read(format!("{}/../levels/{game}.glassbox", env!("CARGO_MANIFEST_DIR")))
                .unwrap();
        let levels = glassbox_core::open(&file, &Default::default()).unwrap().pack.levels;
        let with_tips: Vec<usize> = (0..=levels.len())
            .filter(|&at| levels.get(at).is_none_or(|it| !it.tip.is_empty()))
            .collect();
        assert!(
            with_tips.windows(2).all(|pair| pair[1] - pair[0] <= 6),
            "{game}: a new idea comes at {with_tips:?}"
        );
        let (mut met, mut count) = (Vec::new(), 0);
        for level in levels.iter().filter(|level| !level.board.special_pieces().is_empty()) {
            let pieces = level.board.special_pieces();
            assert!(pieces.iter().all(|piece| matters(level, piece)), "{}", level.title);
            let findings = design::analyse(level, 0, &Budget::of_nodes(200_000)).unwrap();
            assert_eq!(findings.mindless, None, "{}", level.title);
            let is_first = !pieces.iter().all(|piece| met.contains(piece));
            assert!(game != "triples" || is_first || !greedy_player_wins(level), "{}", level.title);
            met.extend(pieces);
            count += 1;
        }
        assert!(count >= 24 && all.iter().all(|piece| met.contains(piece)), "{game} has {count}");
    }
}

#[test]
fn a_scramble_takes_the_par_that_is_asked_for_and_a_pinned_line_follows_it() {
    let mut level = glassbox_core::generate(
        "garden",
        &Recipe { pieces: vec!["cactus".to_owned()], ..Recipe::new(3, 3) },
        &Cancel::default(),
    )
    .unwrap();
    let solution = level.solution.clone();
    level.set_intended(solution.as_deref());
    for par in [2, 9] {
        let old = level.board.clone();
        let (board, _) = Garden::board_in(&old)
            .unwrap()
            .scrambled_to(par, 1, &Budget::of_nodes(50_000_000))
            .unwrap();
        level.set_board(board.into());
        level.carry_intended(&old);
        assert_eq!(shortest(&level).unwrap().len(), par as usize);
        assert_eq!(level.replay(level.intended().unwrap(), 0).unwrap().status, Status::Won);
    }
}

#[test]
fn a_pinned_line_follows_a_mirror_and_locks_are_saved() {
    let mut mirrored = level(
        "tilt",
        &json!({"rows": [".#..", "....", "...#", ".1.."], "walls": {"up": 1}, "gates": {"up": [2]}}),
    );
    mirrored.set_intended(Some("U L U R U"));
    mirrored.carry_intended(&sample("gate").board);
    assert_eq!(mirrored.intended(), Some("U R U L U"));

    let spots = [Spot::Cell(Cell::new(1, 2)), Spot::Wall(glassbox_core::Side::Up), Spot::Tile(4)];
    mirrored.toggle_locks(&spots);
    let reopened = glassbox_core::open(mirrored.share_line().as_bytes(), &Default::default())
        .unwrap()
        .pack
        .levels
        .remove(0);
    assert_eq!((reopened.locked(), reopened.for_players().locked()), (spots.to_vec(), Vec::new()));
}

#[test]
fn a_lost_level_with_a_piece_is_repaired() {
    let six: Vec<_> = (0..6).map(|at| [8 * at, 0, 1, 1 + at / 3]).collect();
    for (game, board) in [
        (
            "garden",
            json!({"tiles": ["╶│╴"], "sources": [[0, 0]], "trees": [[2, 0]], "cacti": [[1, 0]]}),
        ),
        ("tilt", json!({"rows": ["1..", "..."], "walls": {"up": 1}, "gates": {"up": [1]}})),
        ("triples", json!({"tiles": six, "ice": [[0, 4]]})),
    ] {
        let lost = level(game, &board);
        let tuned = design::tune(
            &lost,
            &design::Goal::default(),
            &Budget::of_nodes(2_000_000),
            &mut |_| {},
        )
        .unwrap();
        assert!(
            shortest(&lost).is_none() && shortest(&tuned.variants[0].level).is_some(),
            "{game}"
        );
    }
}
