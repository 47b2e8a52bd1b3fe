//! Studying by position: looking up, proving, drilling and handing out.

use glassbox_core::gomoku::opening::NamedOpening;
use glassbox_core::gomoku::record::{GameRecord, NodeId};
use glassbox_core::gomoku::study::*;
use glassbox_core::gomoku::symmetry::Symmetry;
use glassbox_core::gomoku::{Board, Gomoku, Move, Point, Rule, Stone};
use glassbox_core::{Aim, Analysis, Budget, Cancel, Game, Status, Verdict};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

fn moves(text: &str) -> Vec<Move> {
    Gomoku::parse_moves(text).unwrap()
}

fn after(board: &Board, line: &[Move]) -> Gomoku {
    let mut position = Gomoku::start(board).unwrap();
    line.iter().for_each(|played| _ = position.play(played).unwrap());
    position
}

fn position(text: &str) -> Gomoku {
    after(&Board::default(), &moves(text))
}

fn study(lines: &[&str]) -> GameRecord {
    let mut record = GameRecord::default();
    lines.iter().for_each(|line| _ = record.tree.add_line(NodeId::ROOT, &moves(line)));
    record
}

/// The line turned, with each side's moves in another order.
fn disguised(line: &[Move], turn: Symmetry, random: &mut Xoshiro256PlusPlus) -> Vec<Move> {
    let mut sides = [0, 1].map(|side| {
        Vec::from_iter(line.iter().skip(side).step_by(2).map(|&it| turn.apply_to_move(it, 15)))
    });
    sides.iter_mut().for_each(|side| side.shuffle(random));
    (0..line.len()).map(|index| sides[index % 2][index / 2]).collect()
}

#[test]
fn any_order_turn_or_mirror_of_a_line_finds_the_same_entries() {
    let (mut random, board) = (Xoshiro256PlusPlus::seed_from_u64(27), Board::default());
    // So few points make many transpositions and symmetrical positions.
    let mut points: Vec<_> =
        (0..9).map(|it| Move::Place(Point { column: 6 + it % 3, row: 6 + it / 3 })).collect();
    let (mut library, mut index, mut lines) =
        (GameRecord::default(), GameIndex::default(), Vec::new());
    for number in 0..300 {
        points.shuffle(&mut random);
        let line = lines.push_mut(points[..random.random_range(1..=7)].to_vec());
        let end = library.tree.add_line(NodeId::ROOT, line);
        library.tree.append_comment(end, &format!("line {number}"));
        library.tree.set_label(
            end,
            Point { column: 1, row: number as u8 % 15 },
            &number.to_string(),
        );
        index.insert(number, board.clone(), line, Status::Black);
    }
    let mut transposed = 0;
    for _ in 0..1_000 {
        let line = lines.choose(&mut random).unwrap();
        let line = &line[..random.random_range(0..=line.len())];
        let turn = *Symmetry::ALL.choose(&mut random).unwrap();
        let (plain, other) =
            (after(&board, line), after(&board, &disguised(line, turn, &mut random)));
        let query = PositionQuery::new(&plain);
        let entries = |position: &Gomoku, back: Symmetry| {
            let name = |played| query.usual(back.apply_to_move(played, 15)).to_string();
            let (known, games) = (
                Known::of(position, [&library]),
                index.find(&PositionQuery::new(position), |_| true),
            );
            let mut entries: Vec<String> = known.moves().into_iter().map(name).collect();
            entries.extend(
                known
                    .labels
                    .iter()
                    .map(|(point, text)| format!("{text} on {}", name(Move::Place(*point)))),
            );
            entries.extend(known.comments.into_iter().map(|it| it.1));
            entries.extend(
                games
                    .scores
                    .iter()
                    .map(|score| format!("{} in {}", name(score.played), score.games)),
            );
            entries.sort();
            (entries, games.games)
        };
        let (expected, games) = entries(&plain, Symmetry::ALL[0]);
        assert_eq!(entries(&other, turn.inverse()), (expected.clone(), games.clone()));

        // Comparing whole positions finds the same games, and the library has each one's next move.
        let is_image = |game: &[Move]| {
            Symmetry::ALL.iter().any(|turn| {
                after(&board, &Vec::from_iter(game.iter().map(|&it| turn.apply_to_move(it, 15))))
                    == plain
            })
        };
        let reaching = (0..300)
            .rev()
            .filter(|&number| lines[number as usize].get(..line.len()).is_some_and(is_image));
        assert_eq!(Vec::from_iter(games.iter().map(|game| game.0)), Vec::from_iter(reaching));
        for score in index.find(&query, |_| true).scores {
            assert!(expected.contains(&score.played.to_string()));
        }
        transposed +=
            usize::from(games.iter().any(|game| !lines[game.0 as usize].starts_with(line)));
    }
    assert!(transposed > 500, "{transposed}");
}

#[test]
fn moves_that_are_alike_by_symmetry_are_scored_together() {
    let games = [
        ("h8 g8", Status::Black),
        ("h8 g7", Status::Draw),
        ("h8 h7 a1", Status::White),
        ("h8 i8", Status::Playing),
        ("h9 h8", Status::Black),
    ];
    let mut index = GameIndex::default();
    games.into_iter().zip(0..).for_each(|((line, result), number)| {
        index.insert(number, Board::default(), &moves(line), result)
    });
    index.insert(9, Board::default().under(Rule::Renju), &moves("h8 a1"), Status::Black);
    let scores = |index: &GameIndex, skipped| {
        let found = index.find(&PositionQuery::new(&position("h8")), |number| number != skipped);
        Vec::from_iter(
            found.scores.iter().map(|it| {
                format!("{} {} {}{}{}", it.played, it.games, it.black, it.draws, it.white)
            }),
        )
    };
    assert_eq!(scores(&index, -1), ["h9 3 101", "i9 1 010"]);
    index.remove(&[0]);
    assert_eq!(scores(&index, 1), ["h9 2 001"]);
}

#[test]
fn a_filter_takes_the_players_point_of_view() {
    let game = GameFacts {
        players: ["North Star", "梅凡"],
        result: Status::White,
        rule: Some(Rule::Renju),
        date: "2019.08.25",
    };
    let opening = NamedOpening::all().next();
    let filter = |player: &str, colour, score| GameFilter {
        player: player.into(),
        colour,
        score,
        ..GameFilter::default()
    };
    let between = |first: &str, last: &str| GameFilter {
        dates: [first.into(), last.into()],
        ..GameFilter::default()
    };
    for (filter, passes) in [
        (filter("star, NORTH", None, None), true),
        (filter("Nor", None, None), false),
        (filter("north", Some(Stone::White), None), false),
        (filter("north", None, Some(Score::Lost)), true),
        (filter("梅凡", Some(Stone::White), Some(Score::Won)), true),
        (filter("", None, Some(Score::Won)), false),
        (between("2019-8", "2019"), true),
        (between("2019-08-26", ""), false),
        (between("", "2019-07"), false),
        (GameFilter { rule: Some(Rule::Standard), ..GameFilter::default() }, false),
        (GameFilter { opening, ..GameFilter::default() }, true),
        (GameFilter { opening: NamedOpening::all().last(), ..GameFilter::default() }, false),
    ] {
        assert_eq!(filter.accepts(&game, || opening), passes, "{filter:?}");
    }
    assert!(!between("2019", "").accepts(&GameFacts { date: "", ..game }, || None));
    assert_eq!(
        ["2019-08", "25/08/2019", "2019-13", "May"].map(|date| between(date, "").has_valid_dates()),
        [true, false, false, false]
    );
}

#[test]
fn a_line_is_added_where_the_study_has_its_position_and_turned_to_fit() {
    let mut repertoire = study(&["h8 h9 i9 g7 j10"]);
    let (edits, line) =
        edit_adding_line(&repertoire, &Board::default(), &moves("h8 h7 i7 g9 j6 k5 a1")).unwrap();
    edits.iter().for_each(|edit| repertoire.apply(edit));
    assert_eq!(line, moves("h8 h9 i9 g7 j10 k11 a15"));
    assert_eq!(repertoire.tree, study(&["h8 h9 i9 g7 j10 k11 a15"]).tree);
}

#[test]
fn a_librarys_win_is_a_claim_and_its_missing_defences_are_found() {
    // Black has an open three, and the library answers only one way of stopping it.
    let mut library = study(&["c1 o15 d1 a15 e1 f1 h8"]);
    let start = position("c1 o15 d1 a15 e1");
    library.tree.set_label(
        library.tree.find(&moves("c1 o15 d1 a15 e1")).unwrap(),
        "f1".parse().unwrap(),
        "Black wins",
    );
    let mut proofs = Proofs::default();
    let Some(Unanswered::Moves(defences)) =
        proofs.search(&start, &[&library], &Budget::of_nodes(0))
    else {
        panic!()
    };
    assert!(
        defences.contains(&"b1".parse().unwrap())
            && !defences.contains(&"f1".parse().unwrap())
            && defences.len() < 4,
        "{defences:?}"
    );
    assert_eq!(proofs.winner(&start), None);
    assert_eq!(proofs.winner_after(&start, "o1".parse().unwrap()), Some(Stone::Black));
    assert_eq!(
        Proofs::default().search(
            &position("h8 h9"),
            &[&study(&["h8 h9 a1 o15"])],
            &Budget::of_nodes(0)
        ),
        Some(Unanswered::All)
    );
}

#[test]
fn what_is_carried_up_agrees_with_the_prover() {
    let campaign =
        glassbox_core::open(include_bytes!("../../../levels/gomoku.glassbox"), &Default::default())
            .unwrap()
            .pack;
    for level in campaign.levels.iter().step_by(12) {
        let mut board = Gomoku::board_in(&level.board).unwrap().clone();
        (board.win_in, board.goal) = (None, None);
        let (mut library, line) =
            (GameRecord::new(board.clone()), moves(level.solution.as_ref().unwrap()));
        library.tree.add_line(NodeId::ROOT, &line);
        let mut proofs = Proofs::default();
        proofs.search(&after(&board, &[]), &[&library], &Budget::of_nodes(0));
        for played in 0..line.len() {
            assert_eq!(
                proofs.winner(&after(&board, &line[..played])),
                Some(board.to_move),
                "{} after {played}",
                level.title
            );
        }
        // A wrong first move that the library follows with the same line proves nothing false.
        let mut wrong = GameRecord::new(board.clone());
        wrong.tree.add_line(NodeId::ROOT, &[&[Move::Pass], &line[1..]].concat());
        let (passed, mut proofs) = (after(&board, &[Move::Pass]), Proofs::default());
        proofs.search(&passed, &[&wrong], &Budget::of_nodes(0));
        let verdict = passed.solve(Aim::AnyWin, &Budget::of_nodes(1_000_000)).verdict;
        assert!(
            !matches!(verdict, Verdict::Win { .. })
                || proofs.winner(&passed) != Some(board.to_move)
        );
    }
}

#[test]
fn a_drill_plays_every_line_in_every_image_and_judges_by_position() {
    let repertoire = study(&["h8 h9 i9 g7 j10", "h8 i9 j8 g7 j9", "h8 a1"]);
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..200 {
        let mut drill =
            RepertoireDrill::start(&repertoire, &repertoire.board, Stone::Black, seed).unwrap();
        while drill.state == DrillState::Asking {
            let before = drill.position.clone();
            assert!(drill.play(&repertoire, "c2".parse().unwrap()) && drill.position == before);
            let DrillState::Missed(answers) = drill.state.clone() else {
                panic!("c2 is in no line")
            };
            let alike: Vec<Move> = PositionQuery::new(&before).alike(answers[0]).collect();
            drill.retry();
            drill.play(&repertoire, alike[seed as usize % alike.len()]);
        }
        assert_eq!((drill.state, drill.moves.len()), (DrillState::Complete, 5));
        seen.insert(Gomoku::write_moves(&drill.moves));
    }
    assert_eq!(seen.len(), 16);
}

#[test]
fn a_game_leaves_a_repertoire_after_its_last_known_position() {
    let repertoire = study(&["h8 h9 i9 g7 j10 k11 j9"]);
    let left = |game| {
        Departure::of(&repertoire, &Board::default(), &moves(game))
            .map(|it| (it.index, it.side, Gomoku::write_moves(&it.expected)))
    };
    assert_eq!(left("h8 h7 i7 g9 a1 a2"), Some((4, Stone::Black, "j6".to_owned())));
    assert_eq!(left("h8 g7 j10 h9 i9 a1"), Some((5, Stone::White, "k11".to_owned())));
    assert_eq!((left("h8 h9 i9"), left("a1 h8")), (None, None));
}

#[test]
fn problems_are_the_marked_positions_or_a_games_finish_and_only_proofs_are_answers() {
    let problems = |record: &GameRecord| Vec::from_iter(problems_of(record, &Cancel::default()));
    let mut record = study(&["f8 a1 g8 a3 h9 o1 h10 o3 h8 e8 h7 h6 h11"]);
    assert_eq!(problems(&record), []);
    record.set_header("RE", "B+");
    record.mark_if_played();
    let finish = problems(&record);
    assert!(
        finish.len() == 1
            && finish[0].board.to_move == Stone::Black
            && finish[0].proof.as_ref().unwrap().within >= Some(3)
    );

    for (line, is_problem) in
        [("f8 a1 g8 a3 h9 o1 h10 o3", true), ("", true), ("f8", true), ("", false)]
    {
        edit_marking_problem(&record, &moves(line), is_problem)
            .iter()
            .for_each(|edit| record.apply(edit));
    }
    let marked = problems(&record);
    assert_eq!(
        Vec::from_iter(marked.iter().map(|it| (it.proof.is_some(), it.line.len()))),
        [(true, 5), (false, 12)]
    );
}
