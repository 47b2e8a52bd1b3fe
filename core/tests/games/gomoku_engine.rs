//! The Gomoku engine as an opponent, and the faults that other engines have had.

use std::time::Duration;

use glassbox_core::gomoku::{Board, Engine, Gomoku, Move, Point, Rule, Stone};
use glassbox_core::{Budget, Cancel, Fault, Game, Status};

const MEMORY: usize = 1 << 20;

fn game(rule: Rule, size: u8, black: &str, white: &str) -> Result<Gomoku, Fault> {
    let points = |text: &str| text.split_whitespace().map(str::parse).collect::<Result<_, _>>();
    let mut board = Board::default();
    (board.rule, board.size, board.black, board.white) =
        (rule, size, points(black)?, points(white)?);
    Gomoku::start(&board)
}

/// The moves of the search at two budgets, and of every strength that counts nodes.
fn every_choice(game: &Gomoku) -> Vec<String> {
    let mut engine = Engine::new(MEMORY, 1);
    let thoughts = [0, 5_000].map(|nodes| engine.think(game, &Budget::of_nodes(nodes), 1, |_| {}));
    let chosen = (1..=5).map(|strength| engine.choose(game, strength, 7, &Cancel::default()));
    thoughts
        .iter()
        .map(|thought| thought.lines[0].first)
        .chain(chosen)
        .map(|one| one.to_string())
        .collect()
}

/// Plays to the end, and fails on an illegal or forbidden move, or a needless pass.
fn play_out(mut game: Gomoku, strengths: [u8; 2], seed: u64) -> Result<Status, Fault> {
    let mut engine = Engine::new(MEMORY, 1);
    while game.status() == Status::Playing {
        let forbidden = if game.to_move() == Stone::Black { game.forbidden() } else { Vec::new() };
        let chosen =
            engine.choose(&game, strengths[game.to_move() as usize], seed, &Cancel::default());
        match chosen {
            Move::Place(point) => assert!(!forbidden.contains(&point)),
            Move::Pass => assert_eq!(game.legal_moves().len(), forbidden.len() + 1),
        }
        game.play(&chosen)?;
    }
    Ok(game.status())
}

#[test]
fn whole_games_are_legal_under_every_rule_and_size() {
    for &rule in Rule::ALL {
        for size in 5..=22 {
            play_out(game(rule, size, "", "").unwrap(), [3, 2 + size % 2], size.into()).unwrap();
        }
    }
}

#[test]
fn it_makes_five_rather_than_block() {
    let game = game(Rule::Freestyle, 15, "a1 a2 a3 a4", "h8 i8 j8 k8").unwrap();
    assert_eq!(every_choice(&game), ["a5"; 7]);
}

#[test]
fn it_knows_that_six_is_not_five() {
    let game = game(Rule::Standard, 15, "a1 a2 a3 a4 a6 g8", "h8 i8 j8 k8").unwrap();
    assert_eq!(every_choice(&game), ["l8"; 7]);
}

#[test]
fn it_blocks_a_four_even_when_lost() {
    let game = game(Rule::Freestyle, 15, "a1 b2 c3", "h8 i8 j8 k8").unwrap();
    assert!(every_choice(&game).iter().all(|chosen| chosen == "g8" || chosen == "l8"));
}

#[test]
fn it_moves_elsewhere_when_the_only_block_is_forbidden() {
    let game = game(Rule::Renju, 15, "c3 f8 g8 h9 h10", "d4 e5 f6 g7").unwrap();
    assert!(game.forbidden().contains(&"h8".parse().unwrap()));
    for chosen in every_choice(&game) {
        let mut next = game.clone();
        next.play_text(&chosen, 0).unwrap();
        assert_eq!(next.status(), Status::Playing);
    }
}

#[test]
fn it_finds_the_last_point_of_a_nearly_full_board() {
    let last = Point { column: 21, row: 0 };
    let mut board = Board::default();
    board.size = 22;
    let points = (0..22).flat_map(|row| (0..22).map(move |column| Point { column, row }));
    (board.black, board.white) = points
        .filter(|&point| point != last)
        .partition(|point| (point.column / 2 + point.row) % 2 == 0);
    let mut game = Gomoku::start(&board).unwrap();
    assert_eq!(every_choice(&game), ["v1"; 7]);
    game.play(&Move::Place(last)).unwrap();
    let thought = Engine::new(MEMORY, 1).think(&game, &Budget::of_nodes(100), 1, |_| {});
    assert_eq!(thought.best(), None);
}

#[test]
fn it_stops_when_told_on_any_number_of_threads() {
    let game = game(Rule::Freestyle, 15, "c3", "d4").unwrap();
    for threads in [1, 3] {
        let cancel = Cancel::default();
        let endless = Budget::of_nodes(u64::MAX).stopped_by(&cancel);
        let thought = Engine::new(MEMORY, threads).think(&game, &endless, 1, |thought| {
            if thought.depth == 6 {
                cancel.cancel();
            }
        });
        assert!((6..=7).contains(&thought.depth) && thought.best().is_some());
        let brief = Budget::of_time(Duration::from_millis(5));
        assert!(Engine::new(MEMORY, threads).think(&game, &brief, 1, |_| {}).best().is_some());
    }
}

#[test]
fn its_lines_are_distinct_ordered_legal_and_repeatable() {
    let game = game(Rule::Renju, 15, "h8 j10", "h9 i7").unwrap();
    let think = || Engine::new(MEMORY, 1).think(&game, &Budget::of_nodes(30_000), 3, |_| {});
    let thought = think();
    assert_eq!(thought, think());
    assert!(thought.nodes < 30_200);
    let [a, b, c] = &thought.lines[..] else { panic!("not three lines") };
    assert!(a.first != b.first && b.first != c.first && a.first != c.first);
    assert!(a.chance >= b.chance && b.chance >= c.chance && a.moves.len() > 2);
    for line in &thought.lines {
        game.clone().play_text(&Gomoku::write_moves(&line.moves), 0).unwrap();
    }
}

/// A change here changes what seeds generate. It must hold on every processor, with AVX2 or without.
#[test]
fn a_fixed_search_comes_out_the_same_everywhere() {
    let outcomes = Rule::ALL.iter().map(|&rule| {
        let game = game(rule, 15, "h8 j10", "h9 i7").unwrap();
        let mut nodes = 0;
        Engine::new(MEMORY, 1).think(&game, &Budget::of_nodes(100_000), 1, |thought| {
            if thought.depth == 8 {
                nodes = thought.nodes;
            }
        });
        nodes
    });
    assert_eq!(outcomes.collect::<Vec<_>>(), [4820, 7045, 9464]);
}

#[test]
fn each_strength_beats_the_one_below() {
    let start = game(Rule::Freestyle, 15, "c3 f2", "d4 e6").unwrap();
    for (strength, pairs) in [(2, 20), (3, 20), (4, 15)] {
        let mut lead = 0;
        for seed in 0..pairs {
            for (players, sign) in [([strength, strength - 1], 1), ([strength - 1, strength], -1)] {
                let status = play_out(start.clone(), players, seed).unwrap();
                lead += sign
                    * (i32::from(status == Status::Black) - i32::from(status == Status::White));
            }
        }
        assert!(lead > 0, "strength {strength} leads by {lead}");
    }
}

#[test]
fn openings_vary_with_the_seed() {
    let mut game = game(Rule::Freestyle, 15, "", "").unwrap();
    game.play_text("h8", 0).unwrap();
    let mut engine = Engine::new(MEMORY, 1);
    for strength in 1..=5 {
        let mut reply = |seed| engine.choose(&game, strength, seed, &Cancel::default());
        let first = reply(0);
        assert!(first == reply(0) && (1..10).any(|seed| reply(seed) != first));
    }
}
