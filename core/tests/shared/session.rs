//! A level in play with no window: hints, dead ends, stars and the stopwatch.

use glassbox_core::gomoku::training::Judgement;
use glassbox_core::gomoku::{Gomoku, hint};
use glassbox_core::session::{
    Command, Exercise, ExerciseOutcome, HintStep, Outlook, SavedPlay, Session, Stopwatch,
};
use glassbox_core::tilt::Tilt;
use glassbox_core::{Budget, Cancel, Catalogued, Game};

use crate::level;

const PUZZLE: &str = r#"{"black": ["g8", "h8", "i8"], "white": ["a1"], "win_in": 2}"#;
/// Left and then Right wins. Up puts both blocks in one row, each away from its wall.
const TRAP: &str = r#"{"rows": ["2.", ".1"], "walls": {"left": 1, "right": 2}}"#;

fn start<G: Catalogued>(board: &str) -> Session<G> {
    let mut session = Session::start(&level(G::NAME, board), SavedPlay::default()).unwrap();
    work(&mut session);
    session
}

/// Does what a front end does in the background.
fn work<G: Catalogued>(session: &mut Session<G>) {
    while let Some(request) = session.next_search() {
        session.receive(request.run(&Cancel::default()));
    }
    if session.next_question().is_some() {
        session.explained(&[]);
    }
}

fn send<G: Catalogued>(session: &mut Session<G>, command: Command) {
    session.apply(command);
    work(session);
}

fn play<G: Catalogued>(session: &mut Session<G>, moves: &str) {
    for chosen in G::parse_moves(moves).unwrap() {
        session.play(chosen).unwrap();
        work(session);
    }
}

/// The defender replies, and the player makes five.
fn finish(session: &mut Session<Gomoku>) {
    assert!(session.is_opponents_turn());
    session.play(session.position().defence(&Budget::of_nodes(10_000))).unwrap();
    let makes_five = |&played: &_| hint::explain(session.position(), played) == hint::Reason::Five;
    let five = session.position().legal_moves().into_iter().find(makes_five).unwrap();
    session.play(five).unwrap();
}

#[test]
fn a_puzzle_is_played_through_its_three_hints_to_its_stars() {
    let steps = [(HintStep::Look, 1), (HintStep::Why, 0), (HintStep::Move, 1)];
    for (hints, stars) in [(0, 3), (1, 2), (2, 2), (3, 1)] {
        let mut session = start::<Gomoku>(PUZZLE);
        for &(step, cost) in &steps[..hints] {
            let button = session.hint_button();
            assert_eq!((button.step, button.cost), (Some(step), cost));
            send(&mut session, Command::Hint);
            let hinted = session.shown_plan().unwrap()[0];
            assert_eq!(hint::explain(session.position(), hinted), hint::Reason::Double);
            assert_eq!(session.step(), step);
        }
        if hints == 3 {
            assert_eq!(session.hint_button().step, None);
            send(&mut session, Command::Hint);
        } else {
            play(&mut session, "j8");
        }
        finish(&mut session);
        assert_eq!((session.stars(), session.assists().watched), (Some(stars), false));
    }
}

#[test]
fn a_hint_costs_nothing_until_it_has_something_to_show_and_a_late_reply_is_ignored() {
    let mut session = start::<Gomoku>(PUZZLE);
    session.apply(Command::Hint);
    let request = session.next_search().unwrap();
    assert!(session.next_search().is_none() && session.awaits(request.id));
    play(&mut session, "j8");
    assert!(!session.awaits(request.id));
    session.receive(request.run(&Cancel::default()));
    assert_eq!(session.outlook(), Outlook::NotAsked);
    finish(&mut session);
    assert_eq!(session.stars(), Some(3));
}

#[test]
fn an_undo_takes_the_reply_back_too_unless_the_session_is_strict() {
    for (is_strict, moves) in [(false, 0), (true, 2)] {
        let mut session = start::<Gomoku>(PUZZLE);
        session.is_strict = is_strict;
        play(&mut session, "j8 f8");
        send(&mut session, Command::Undo);
        assert!(session.is_players_turn() && session.moves().len() == moves);
    }
}

fn attempt(board: &str, first: &str) -> Exercise {
    let board = Gomoku::board_in(&level("gomoku", board).board).unwrap().clone();
    let mut exercise = Exercise::start(board).unwrap();
    assert!(exercise.play(first.parse().unwrap()) && exercise.awaits_judgement());
    assert!(!exercise.play("b4".parse().unwrap()));
    exercise.judge(Judgement::of(exercise.position(), &Cancel::default()));
    exercise
}

#[test]
fn an_exercise_is_solved_by_a_win_or_a_defence_and_failed_by_the_first_wrong_move() {
    let mut win = attempt(PUZZLE, "j8");
    assert!(win.awaits_move() && ["f8", "k8"].iter().any(|five| win.play(five.parse().unwrap())));
    let four = r#"{"size": 5, "white": ["a1", "b1", "c1", "d1"]}"#;
    for solved in [win, attempt(four, "e1")] {
        assert!(matches!(solved.outcome, Some(ExerciseOutcome::Solved)));
    }
    for (failed, is_lost) in [(attempt(PUZZLE, "o1"), false), (attempt(four, "c3"), true)] {
        let Some(ExerciseOutcome::Failed(refutation)) = failed.outcome else { panic!("it holds") };
        assert_eq!(refutation.defender_wins, is_lost);
    }
}

#[test]
fn a_dead_end_is_proven_and_rewound() {
    let mut session = start::<Tilt>(TRAP);
    assert_eq!(session.par(), Some((2, true)));
    play(&mut session, "U");
    assert!(!session.tells_of_loss(), "nobody has asked");
    session.notices_dead_ends = true;
    play(&mut session, "D");
    assert!(session.tells_of_loss());
    assert_eq!(session.missed_win().map(|fork| fork.step), Some(0));
    send(&mut session, Command::Rewind);
    play(&mut session, "L R");
    assert!(session.assists().undo && !session.assists().hint);
    assert_eq!(session.stars(), Some(3));
}

#[test]
fn a_win_by_show_me_or_by_hints_alone_is_not_the_players_own_even_after_it_is_saved() {
    let mut shown = start::<Tilt>(TRAP);
    send(&mut shown, Command::ShowMe);
    shown.play_shown().unwrap();
    shown.play(shown.plan().unwrap().0[0]).unwrap();
    let mut hinted = start::<Tilt>(TRAP);
    (0..8).for_each(|_| send(&mut hinted, Command::Hint));
    for session in [shown, hinted] {
        let saved = level("tilt", TRAP).saved::<Tilt>(session.board(), session.moves());
        let resumed = Session::<Tilt>::start(&saved, session.saved()).unwrap();
        assert_eq!((resumed.stars(), resumed.assists().watched), (Some(1), true));
    }
}

#[test]
fn the_stopwatch_leaves_out_pauses_and_most_of_a_long_absence() {
    let mut stopwatch = Stopwatch::default();
    [100.0, 102.5].into_iter().for_each(|now| stopwatch.run(now));
    stopwatch.pause();
    [200.0, 5_000.0].into_iter().for_each(|now| stopwatch.run(now));
    assert_eq!(stopwatch.seconds(), 183);
}
