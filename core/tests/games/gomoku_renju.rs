//! Renju's forbidden moves in the rules, the engine and the prover, against the rule as it is worded.

use glassbox_core::gomoku::{Board, Engine, Gomoku, Move, Point, Rule, Stone};
use glassbox_core::{Aim, Analysis, Budget, Game, Status};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const SIZE: i8 = 9;
const LINES: [Place; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

type Place = (i8, i8);

/// A slow referee that shares no code with the rules.
#[derive(Clone)]
struct Referee {
    stones: [[Option<Stone>; SIZE as usize]; SIZE as usize],
    /// Whether a three counts even if its straight four would make five, as it must not.
    is_lax: bool,
}

impl Referee {
    fn at(&self, (x, y): Place) -> Option<Option<Stone>> {
        self.stones.get(usize::try_from(x).ok()?)?.get(usize::try_from(y).ok()?).copied()
    }

    fn with(&self, (x, y): Place, stone: Stone) -> Self {
        let mut next = self.clone();
        next.stones[x as usize][y as usize] = Some(stone);
        next
    }

    fn run(&self, (x, y): Place, (dx, dy): Place, stone: Stone) -> usize {
        let reach = |sign: i8| {
            let same = |&far: &i8| {
                self.at((x + sign * far * dx, y + sign * far * dy)) == Some(Some(stone))
            };
            (1..).take_while(same).count()
        };
        reach(-1) + 1 + reach(1)
    }

    fn empty_along(&self, (x, y): Place, (dx, dy): Place) -> impl Iterator<Item = Place> {
        let places = (-4..=4).map(move |far| (x + far * dx, y + far * dy));
        places.filter(|&place| self.at(place) == Some(None))
    }

    /// The moves that make exactly five along `line` with the black stone on `place`.
    fn fives(&self, place: Place, line: Place) -> usize {
        let makes_five =
            |&next: &Place| self.with(next, Stone::Black).run(place, line, Stone::Black) == 5;
        self.empty_along(place, line).filter(makes_five).count()
    }

    fn is_straight_four(&self, place: Place, line: Place) -> bool {
        self.run(place, line, Stone::Black) == 4 && self.fives(place, line) == 2
    }

    fn makes_five(&self, place: Place, stone: Stone) -> bool {
        let wins = |length| length == 5 || length > 5 && stone == Stone::White;
        LINES.iter().any(|&line| wins(self.run(place, line, stone)))
    }

    fn is_forbidden(&self, place: Place) -> bool {
        let after = self.with(place, Stone::Black);
        let fours =
            |line| after.fives(place, line) - usize::from(after.is_straight_four(place, line));
        let is_three = |&line: &Place| {
            fours(line) == 0
                && after.empty_along(place, line).any(|next| {
                    after.with(next, Stone::Black).is_straight_four(place, line)
                        && (self.is_lax || !after.makes_five(next, Stone::Black))
                        && !after.is_forbidden(next)
                })
        };
        !self.makes_five(place, Stone::Black)
            && (LINES.iter().any(|&line| self.run(place, line, Stone::Black) > 5)
                || LINES.into_iter().map(fours).sum::<usize>() > 1
                || LINES.into_iter().filter(is_three).count() > 1)
    }

    fn holding(&self, stone: Option<Stone>) -> impl Iterator<Item = Place> {
        places().filter(move |&place| self.at(place) == Some(stone))
    }

    fn forbidden(&self) -> Vec<Point> {
        self.holding(None).filter(|&place| self.is_forbidden(place)).map(point).collect()
    }

    fn game(&self, to_move: Stone, win_in: Option<u32>) -> Gomoku {
        let mut board = Board::default();
        board.size = SIZE as u8;
        board.rule = Rule::Renju;
        board.black = self.holding(Some(Stone::Black)).map(point).collect();
        board.white = self.holding(Some(Stone::White)).map(point).collect();
        board.to_move = to_move;
        board.win_in = win_in;
        Gomoku::start(&board).unwrap()
    }
}

/// In reading order.
fn places() -> impl Iterator<Item = Place> {
    (0..SIZE).rev().flat_map(|y| (0..SIZE).map(move |x| (x, y)))
}

fn point((x, y): Place) -> Point {
    Point { column: x as u8, row: y as u8 }
}

/// About half full, mostly of black stones, with no five.
fn crowded(seed: u64) -> Referee {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut referee = Referee { stones: Default::default(), is_lax: false };
    for _ in 0..random.random_range(30..60) {
        let place = (random.random_range(0..SIZE), random.random_range(0..SIZE));
        let stone = if random.random_range(0..4) == 0 { Stone::White } else { Stone::Black };
        if referee.at(place) == Some(None)
            && LINES.iter().all(|&line| referee.run(place, line, stone) < 5)
        {
            referee = referee.with(place, stone);
        }
    }
    referee
}

fn after(game: &Gomoku, chosen: Move) -> Gomoku {
    let mut next = game.clone();
    next.play(&chosen).unwrap();
    next
}

/// Plain minimax on the rules alone.
fn is_won(game: &Gomoku) -> bool {
    let Some((attacker, moves)) = game.puzzle().filter(|_| game.status() == Status::Playing) else {
        return game.status() == Status::Won;
    };
    let mut nexts = game.legal_moves().into_iter().map(|chosen| after(game, chosen));
    if game.to_move() != attacker {
        nexts.all(|next| is_won(&next))
    } else if moves == 1 {
        nexts.any(|next| next.status() == Status::Won)
    } else {
        nexts.any(|next| is_won(&next))
    }
}

#[test]
fn rules_engine_and_prover_agree_with_the_wording_on_crowded_boards() {
    let mut telling = 0;
    for seed in 0..1_500 {
        let referee = crowded(seed);
        let forbidden = referee.forbidden();
        assert_eq!(referee.game(Stone::Black, None).forbidden(), forbidden, "seed {seed}");
        let is_telling = Referee { is_lax: true, ..referee.clone() }.forbidden() != forbidden;
        telling += usize::from(is_telling);
        if !is_telling && seed >= 60 {
            continue;
        }
        let game = referee.game(Stone::Black, None);
        let best = Engine::new(1 << 16, 1).think(&game, &Budget::of_nodes(300), 1, |_| {}).best();
        assert_ne!(after(&game, best.unwrap()).status(), Status::White, "seed {seed}");
        for side in [Stone::Black, Stone::White] {
            let puzzle = referee.game(side, Some(2));
            let verdict = puzzle.solve(Aim::AnyWin, &Budget::of_nodes(1_000_000)).verdict;
            assert_eq!(verdict.name(), if is_won(&puzzle) { "win" } else { "loss" }, "seed {seed}");
        }
    }
    assert!(telling >= 20, "only {telling} boards have a three that makes five");
}

#[test]
fn a_long_chain_of_forced_blocks_stops_at_the_budget() {
    // Here each block makes a threat of its own, for millions of positions.
    let points = |text: &str| text.split(' ').flat_map(str::parse).collect();
    let mut board = Board::default();
    board.rule = Rule::Renju;
    board.black = points(
        "a1 a4 a8 a13 a15 b2 b6 b8 c4 c7 c8 c12 d1 d5 d11 d13 e1 e2 e13 f2 f4 f9 f10 f11 \
         g2 g12 g15 h1 h7 h9 h11 h15 i14 j2 l8 m1 m2 m3 m14 n8 n13 o6",
    );
    board.white = points(
        "b9 b13 b14 c9 d3 d12 d14 d15 e6 e7 e10 e11 f1 f3 f5 f6 f8 g1 g6 g10 h8 h10 i7 i9 \
         i12 j6 j7 j12 j15 k1 k3 k6 k9 k12 k14 l10 n5 n7 n14 o1 o9 o10",
    );
    let report = Gomoku::start(&board).unwrap().solve(Aim::AnyWin, &Budget::of_nodes(30_000));
    assert!(report.nodes < 31_000, "{} nodes", report.nodes);
}
