//! Whole games of Gomoku with no window: clocks, endings, the score and the record.

use glassbox_core::Cancel;
use glassbox_core::gomoku::opening::{OpeningRule, RuledGame, Step};
use glassbox_core::gomoku::play::{Clock, Ending, GameResult, Series, computer, stones_in_turn};
use glassbox_core::gomoku::{Board, Engine, Rule, Stone};

fn timed(minutes: u32, increment: u32) -> Series {
    let series = Series::new(&Board::default(), OpeningRule::Free, &[], 0).unwrap();
    Series { clock: Clock::new(minutes, increment), ..series }
}

/// Each of `steps` after `seconds` of thought.
fn play(series: &mut Series, steps: &str, seconds: f64) {
    for step in steps.split_whitespace() {
        series.charge(seconds);
        series.take(step.parse().unwrap()).unwrap();
    }
}

fn header(series: &Series, name: &str) -> String {
    series.record(&["Ann".to_owned(), "Bo".to_owned()], "2026-12-26").header(name).to_owned()
}

#[test]
fn a_timed_series_is_played_to_a_flag_fall() {
    let mut series = timed(1, 2);
    play(&mut series, "h8 a1 h9 a2 h10 a3 h11 a4 h12", 5.0);
    assert_eq!(series.result(), Some(GameResult::lost_by(Stone::White, Ending::Five)));
    assert_eq!(series.clock.unwrap().left(), [50.0, 48.0], "the first step is off the clock");
    series.charge(100.0);
    assert_eq!(series.half_points(), [2, 0]);

    let mut series = series.rematch(0).unwrap();
    assert_eq!((series.holder(Stone::Black), series.clock.unwrap().left()), (1, [60.0; 2]));
    play(&mut series, "h8 h9 h10", 30.0);
    series.charge(31.5);
    assert_eq!(series.running_time(), Some(0.5));
    series.charge(0.5);
    assert_eq!(series.result(), Some(GameResult::lost_by(Stone::White, Ending::Time)));
    assert_eq!(series.half_points(), [2, 2]);
    assert_eq!(["PB", "RE", "TM"].map(|name| header(&series, name)), ["Bo", "B+T", "60"]);
    assert!(series.take("a1".parse().unwrap()).is_err() && series.undone([true; 2]).is_none());
    series.stop(GameResult::drawn(Ending::Agreement));
    assert_eq!(header(&series, "RE"), "B+T");
}

#[test]
fn an_undo_gives_back_no_time_and_takes_back_the_increments_and_the_point() {
    let mut series = timed(1, 10);
    play(&mut series, "h8 a1 h9 a2 h10 a3 h11 a4 h12", 1.0);
    let mut earlier = series.undone([false, true]).unwrap();
    assert_eq!((earlier.game.moves().len(), earlier.half_points()), (7, [0, 0]));
    assert_eq!(earlier.clock.unwrap().left(), [96.0, 86.0]);
    play(&mut earlier, "a4", 0.0);
    earlier.stop(GameResult::lost_by(Stone::Black, Ending::Resignation));
    assert_eq!((earlier.half_points(), header(&earlier, "RE").as_str()), ([0, 2], "W+R"));
}

#[test]
fn the_computer_takes_a_draw_only_when_it_stands_worse_after_the_opening() {
    let accepts = |steps, side| {
        let mut series = timed(0, 0);
        play(&mut series, steps, 0.0);
        computer::accepts_draw(&mut Engine::new(1 << 20, 1), &series.game, side, &Cancel::default())
    };
    let open_three = "h8 a1 h9 a15 h10 o1 c3 o15 m3 a8";
    assert!(accepts(open_three, Stone::White) && !accepts(open_three, Stone::Black));
    assert!(!accepts("h8 a1 h9 a15 h10 o1", Stone::White));
}

/// The list for a program, with Black's stones in capitals.
fn listed(board: &Board, steps: &str) -> String {
    let steps: Vec<Step> = steps.split_whitespace().map(|step| step.parse().unwrap()).collect();
    let game = RuledGame::replay(board, OpeningRule::Free, &steps).unwrap();
    let names = stones_in_turn(&game).into_iter().map(|(point, side)| match side {
        Stone::Black => point.to_string().to_uppercase(),
        Stone::White => point.to_string(),
    });
    names.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_position_is_listed_from_blacks_stone_to_the_opponents() {
    let mut board = Board::default();
    assert_eq!(listed(&board, "h8 h9 h10"), "H8 h9 H10");
    assert_eq!(listed(&board, "h8 h9 h10 pass"), "H8 H10 h9");
    assert_eq!(listed(&board, "h8 h9 h10 h11 pass"), "H8 h9 h11 H10");
    assert_eq!(listed(&board, "pass"), "");
    assert_eq!(listed(&board, "b2 pass"), "B2 o15", "the opponent gets a stand-in");
    assert_eq!(listed(&board, "b2 b3 pass"), "b3 B2");
    board.rule = Rule::Renju;
    assert_eq!(listed(&board, "b2"), "B2");
    assert_eq!(listed(&board, "b2 b3 pass"), "O15 b3 B2", "White must not be taken for Black");
    assert_eq!(listed(&board, "pass b2"), "O15 b2");
    let points = |names: [&str; 2]| names.map(|name| name.parse().unwrap()).to_vec();
    (board.black, board.white) = (points(["c3", "c4"]), points(["d3", "d4"]));
    assert_eq!(listed(&board, ""), "C3 d3 C4 d4");
    board.to_move = Stone::White;
    assert_eq!(listed(&board, ""), "C3 d3 d4 C4");
}
