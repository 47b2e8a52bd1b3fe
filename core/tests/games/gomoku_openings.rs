//! The opening rules, the computer's steps in them, and the 26 names.

use std::collections::BTreeSet;

use glassbox_core::gomoku::opening::{
    NamedOpening, OpeningRule, Player, RuledGame, Stage, Step, balanced_opening, opening_step,
};
use glassbox_core::gomoku::{Board, Gomoku, Move, Point, Rule, Stone};
use glassbox_core::{Budget, Game};
use proptest::prelude::*;

const RULES: [OpeningRule; 4] =
    [OpeningRule::Swap2, OpeningRule::Rif, OpeningRule::Soosyrv8, OpeningRule::Taraguchi10];

fn start(rule: OpeningRule) -> RuledGame {
    let mut board = Board::default();
    board.rule = if rule == OpeningRule::Swap2 { Rule::Standard } else { Rule::Renju };
    RuledGame::start(&board, rule).unwrap()
}

/// The game after `steps`, and who took each: `A` for the opener and `B` for the other.
fn after(rule: OpeningRule, steps: &str) -> (RuledGame, String) {
    let mut game = start(rule);
    let mut actors = String::new();
    for step in steps.split_whitespace() {
        actors.push(if game.actor() == Player::Opener { 'A' } else { 'B' });
        game.take(step.parse().unwrap()).unwrap_or_else(|fault| panic!("{step}: {fault}"));
    }
    (game, actors)
}

#[test]
fn each_step_falls_to_the_right_player() {
    use OpeningRule::{Soosyrv8, Swap2, Taraguchi10};
    let ten = "a1 a2 a3 a4 a5 a6 a7 a8 a9 a10";
    for (rule, steps, actors, black) in [
        (Swap2, "a1 c3 h8 black d4", "AAABA", Player::Responder),
        (Swap2, "a1 c3 h8 white d4", "AAABB", Player::Opener),
        (Swap2, "a1 c3 h8 add-two d4 e5 white f6", "AAABBBAA", Player::Responder),
        (Soosyrv8, "h8 h9 j10 white i9 2 black g9 g7 g7 a1", "AAABBBAAABB", Player::Opener),
        (Soosyrv8, "h8 h9 j10 black i9 1 white g9 g9 a1", "AAABAABABB", Player::Opener),
        (
            Taraguchi10,
            "h8 black h9 black j10 white e5 white d4 black a1",
            "ABABBAABABA",
            Player::Responder,
        ),
        (
            Taraguchi10,
            &format!("h8 white h9 black j10 white i9 offer-ten {ten} a3 b1"),
            "ABBAABBAAAAAAAAAAABB",
            Player::Opener,
        ),
    ] {
        let (game, seen) = after(rule, steps);
        assert_eq!((seen.as_str(), game.holder(Stone::Black)), (actors, black), "{steps}");
        assert_eq!(game.stage(), Stage::Play, "{steps}");
    }
}

#[test]
fn a_rule_is_refused_where_it_does_not_belong() {
    let mut board = Board::default();
    assert!(RuledGame::start(&board, OpeningRule::Soosyrv8).is_err());
    board.rule = Rule::Renju;
    assert!(RuledGame::start(&board, OpeningRule::Swap2).is_err());
    board.size = 20;
    assert!(RuledGame::start(&board, OpeningRule::Taraguchi10).is_err());
}

/// What the rule's text lets come next, worked out from the steps alone.
enum Expected {
    Stone { reach: u8 },
    Colour(Option<Step>),
    Number,
    Offer { from: usize },
    Keep { from: usize },
    Anything,
}

fn expected(rule: OpeningRule, steps: &[Step]) -> Expected {
    let anywhere = Expected::Stone { reach: 7 };
    let offering = |from: usize, count: usize| match steps.len() - from {
        made if made < count => Expected::Offer { from },
        made if made == count => Expected::Keep { from },
        _ => Expected::Anything,
    };
    match (rule, steps.len()) {
        (OpeningRule::Swap2, 0..=2) => anywhere,
        (OpeningRule::Swap2, 3) => Expected::Colour(Some(Step::AddTwo)),
        (OpeningRule::Swap2, 4 | 5) if steps[3] == Step::AddTwo => anywhere,
        (OpeningRule::Swap2, 6) if steps[3] == Step::AddTwo => Expected::Colour(None),
        (OpeningRule::Rif | OpeningRule::Soosyrv8, taken @ 0..=2) => {
            Expected::Stone { reach: taken as u8 }
        }
        (OpeningRule::Rif, 3) => Expected::Colour(None),
        (OpeningRule::Rif, 4) => anywhere,
        (OpeningRule::Rif, _) => offering(5, 2),
        (OpeningRule::Soosyrv8, 3 | 6) => Expected::Colour(None),
        (OpeningRule::Soosyrv8, 4) => anywhere,
        (OpeningRule::Soosyrv8, 5) => Expected::Number,
        (OpeningRule::Soosyrv8, _) => offering(7, steps[5].to_string().parse().unwrap()),
        (OpeningRule::Taraguchi10, 8..) if steps[7] == Step::OfferTen => offering(8, 10),
        (OpeningRule::Taraguchi10, 7) => Expected::Colour(Some(Step::OfferTen)),
        (OpeningRule::Taraguchi10, 1 | 3 | 5 | 9) => Expected::Colour(None),
        (OpeningRule::Taraguchi10, taken @ (0 | 2 | 4 | 6 | 8)) => {
            Expected::Stone { reach: taken as u8 / 2 }
        }
        _ => Expected::Anything,
    }
}

/// The least of the eight images of the four stones and `fifth`, wherever they lie.
fn shape(stones: &[Move], fifth: Move) -> Vec<(i32, i32, usize)> {
    let mut placed = Vec::new();
    for (index, played) in stones.iter().chain([&fifth]).enumerate() {
        let Move::Place(point) = played else { panic!("a pass in the opening") };
        placed.push((i32::from(point.column) - 7, i32::from(point.row) - 7, index % 2));
    }
    let mut images = Vec::new();
    for turn in 0..8 {
        for (x, y, _) in &mut placed {
            (*x, *y) = if turn == 4 { (*y, *x) } else { (-*y, *x) };
        }
        placed.sort();
        let (left, low, _) = placed[0];
        images.push(Vec::from_iter(placed.iter().map(|&(x, y, side)| (x - left, y - low, side))));
    }
    images.into_iter().min().unwrap()
}

fn is_legal(game: &RuledGame, step: Step) -> bool {
    let steps = game.steps();
    let empty_point = match step {
        Step::Move(Move::Place(point)) if point.column < 15 && point.row < 15 => {
            Some(point).filter(|&point| !game.moves().contains(&Move::Place(point)))
        }
        _ => None,
    };
    match (expected(game.rule(), steps), empty_point) {
        (Expected::Stone { reach }, Some(point)) => {
            point.column.abs_diff(7) <= reach && point.row.abs_diff(7) <= reach
        }
        (Expected::Colour(or), _) => matches!(step, Step::Take(_)) || Some(step) == or,
        (Expected::Number, _) => matches!(step, Step::Declare(1..=8)),
        (Expected::Offer { from }, Some(point)) => steps[from..].iter().all(|earlier| {
            let Step::Move(earlier) = *earlier else { panic!("an offer is a move") };
            shape(game.moves(), earlier) != shape(game.moves(), Move::Place(point))
        }),
        (Expected::Keep { from }, _) => steps[from..].contains(&step),
        (Expected::Anything, point) => point.is_some() || step == Step::Move(Move::Pass),
        _ => false,
    }
}

fn every_step() -> Vec<Step> {
    let points = (0..16).flat_map(|column| (0..16).map(move |row| Point { column, row }));
    let others = "pass black white add-two offer-ten 0 1 2 3 4 5 6 7 8 9 10";
    let placements = points.map(|point| Step::Move(Move::Place(point)));
    placements.chain(others.split(' ').map(|step| step.parse().unwrap())).collect()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(60))]

    /// At each turn of a random opening every conceivable step is tried. Half the openings keep to
    /// the centre file, where positions are symmetrical.
    #[test]
    fn a_step_is_accepted_exactly_when_the_rule_allows_it(
        rule in proptest::sample::select(&RULES[..]),
        on_one_file in any::<bool>(),
        picks in proptest::collection::vec(any::<proptest::sample::Index>(), 20),
    ) {
        let mut game = start(rule);
        for pick in picks {
            let mut legal = Vec::new();
            for step in every_step() {
                let mut tried = game.clone();
                let accepted = tried.take(step).is_ok();
                prop_assert_eq!(accepted, is_legal(&game, step), "{} after {:?}", step, game.steps());
                prop_assert!(accepted || tried == game);
                legal.extend(accepted.then_some(step));
            }
            if game.stage() == Stage::Play {
                break;
            }
            if on_one_file && matches!(game.stage(), Stage::Place { .. }) {
                legal.retain(|step| step.to_string().starts_with('h'));
            }
            game.take(*pick.get(&legal)).unwrap();
        }
        prop_assert_eq!(game.stage(), Stage::Play);
        let written: Vec<Step> = game.steps().iter().map(|it| it.to_string().parse().unwrap()).collect();
        prop_assert_eq!(RuledGame::replay(game.board(), rule, &written).unwrap(), game);
    }
}

#[test]
fn the_computer_gets_through_every_opening_on_any_board_that_suits() {
    for rule in RULES {
        for size in [5, 9, 15, 20] {
            let mut board = start(rule).board().clone();
            board.size = size;
            let Ok(mut game) = RuledGame::start(&board, rule) else { continue };
            while let Some(step) = opening_step(&game, &Budget::of_nodes(50), size.into()) {
                game.take(step).unwrap();
            }
            assert_eq!(game.stage(), Stage::Play, "{rule:?} on {size}");
        }
    }
}

#[test]
fn the_computer_takes_the_better_side_and_keeps_the_weakest_offer() {
    let step = |rule, steps| {
        opening_step(&after(rule, steps).0, &Budget::of_nodes(1_000), 0).unwrap().to_string()
    };
    assert_eq!(step(OpeningRule::Swap2, "h8 a1 h9"), "black");
    assert_eq!(step(OpeningRule::Swap2, "a1 h8 o1"), "white");
    assert_eq!(step(OpeningRule::Soosyrv8, "h8 h9 i9 white g7 3 black i8 a1 i7"), "a1");
    assert_eq!(step(OpeningRule::Soosyrv8, "h8 h9 i9 white a1 1"), "black");
    let slack_fourth = "h8 white h9 black i9 white e5";
    assert_eq!(step(OpeningRule::Taraguchi10, slack_fourth), "offer-ten");
}

#[test]
fn offers_are_symmetrical_by_the_shape_of_the_stones() {
    let offered =
        |offer| after(OpeningRule::Soosyrv8, &format!("h8 h9 h7 white h6 3 black {offer}")).0;
    for (first, twins, other) in [("g8", "g7 i8 i7", "g9"), ("g9", "i6 i9 g6", "g8")] {
        let game = offered(first);
        for twin in twins.split(' ') {
            assert_eq!(
                game.check(twin.parse().unwrap()).unwrap_err().code(),
                "opening-symmetrical"
            );
        }
        assert_eq!(game.check(other.parse().unwrap()), Ok(()));
    }
    // A game that was stored with such offers still opens.
    let game = offered("g8");
    let stored = [game.steps(), &["g7".parse().unwrap()]].concat();
    assert_eq!(RuledGame::replay(game.board(), game.rule(), &stored).unwrap().offers().len(), 2);
}

#[test]
fn a_dealt_opening_depends_on_its_seed() {
    let deal = |seed| balanced_opening(&Board::default(), seed).unwrap();
    assert!(deal(1).len() >= 2 && deal(1) == deal(1) && deal(1) != deal(2));
}

#[test]
fn every_central_start_has_one_of_26_names() {
    let mut codes = BTreeSet::new();
    let opening = |game: &RuledGame, step| {
        let mut next = game.clone();
        next.take(step).ok().map(|()| next)
    };
    let first = after(OpeningRule::Soosyrv8, "h8").0;
    for second in every_step().into_iter().filter_map(|step| opening(&first, step)) {
        for third in every_step().into_iter().filter_map(|step| opening(&second, step)) {
            codes.insert(NamedOpening::of(third.moves(), 15).unwrap().code());
        }
    }
    assert_eq!(codes.len(), 26);
    let name = |moves| {
        let opening = NamedOpening::of(&Gomoku::parse_moves(moves).unwrap(), 15)?;
        Some(format!("{} {} {}", opening.code(), opening.name(), opening.chinese_name()))
    };
    assert_eq!(name("h8 g8 g7 a1").as_deref(), Some("D4 Kagetsu 花月"));
    assert_eq!(name("h8 i9 i7").as_deref(), Some("I7 Hogetsu 浦月"));
    assert_eq!([name("h8 h10 i9"), name("h8 h9")], [None, None]);
}
