//! Every reason that a hint gives is checked against the rules or the solver.

use glassbox_core::garden::{self, Garden, Turn};
use glassbox_core::tilt::{self, Push, Tilt};
use glassbox_core::triples::{self, Move, Place, Triples};
use glassbox_core::{Aim, Analysis, Budget, Cancel, Catalogued, Cell, Game, Side, Status, Verdict};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

/// Winnable positions from a campaign, each a few seeded moves off a solution, with a win.
fn positions<G: Catalogued>(levels: usize, samples: usize) -> Vec<(G, Vec<G::Move>)> {
    let path = format!("{}/../levels/{}.glassbox", env!("CARGO_MANIFEST_DIR"), G::NAME);
    let pack =
        glassbox_core::open(&std::fs::read(path).unwrap(), &Default::default()).unwrap().pack;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut found = Vec::new();
    for level in pack.levels.iter().take(levels) {
        let solution = G::parse_moves(level.solution.as_ref().unwrap()).unwrap();
        for sample in 0..samples {
            let mut position = G::start(G::board_in(&level.board).unwrap()).unwrap();
            position = after(&position, &solution[..solution.len() * sample / samples]);
            for _ in 0..sample % 3 {
                let mut moves = position.legal_moves();
                moves.retain(|chosen| !G::is_power(chosen));
                position = after(&position, moves.choose(&mut random).cloned().as_slice());
            }
            if let Verdict::Win { moves, .. } = verdict(&position, 100_000)
                && !moves.is_empty()
            {
                found.push((position, moves));
            }
        }
    }
    found
}

fn after<G: Catalogued>(position: &G, moves: &[G::Move]) -> G {
    let mut position = position.clone();
    for chosen in moves {
        position.play(chosen).unwrap();
    }
    position
}

fn verdict<G: Catalogued>(position: &G, nodes: u64) -> Verdict<G::Move> {
    position.solve(Aim::AnyWin, &Budget::of_nodes(nodes)).verdict
}

#[test]
fn a_garden_hint_is_forced_by_true_clues_or_opens_a_route() {
    use garden::hint::{Reason, Rule};
    let mut rules = std::collections::BTreeSet::new();
    let (mut routes, mut spills) = (0, 0);
    for (garden, line) in positions::<Garden>(60, 12) {
        let hint = garden::hint::explain(&garden, &line).unwrap();
        let won = after(&garden, &hint.line);
        let cell = hint.turn.cell;
        assert!(won.status() == Status::Won && hint.line.len() <= line.len());
        assert_ne!(garden.tile(cell), hint.target);
        match hint.reason {
            Reason::Forced(clues) => {
                let fits =
                    |tile: &garden::Tile| clues.iter().all(|it| tile.has(it.side) == it.channel);
                let mut ways =
                    (0..4).map(|quarters| garden.tile(cell).turned(quarters)).filter(fits);
                assert!(fits(&won.tile(cell)) && ways.all(|way| way == hint.target), "{clues:?}");
                rules.extend(clues.iter().map(|clue| clue.rule));
            }
            Reason::Route { path, turns } => {
                let on_route: Vec<Turn> =
                    line.iter().copied().filter(|it| path.contains(&it.cell)).collect();
                let goal = *path.last().unwrap();
                // A tree that has the wrong water is wet, and still thirsty.
                let is_thirsty = garden.wetness(goal) != won.wetness(goal);
                assert!(path.contains(&cell) && is_thirsty && on_route.len() == turns);
                assert!(after(&garden, &on_route).is_wet(goal));
                routes += 1;
            }
            Reason::Spill { spill, path } => {
                let others: Vec<Turn> = line.iter().copied().filter(|it| it.cell != cell).collect();
                assert!(after(&garden, &others).spill() == Some(spill) && path.contains(&cell));
                spills += 1;
            }
            Reason::Contradiction(_) | Reason::Search => {}
        }
    }
    assert!(spills > 0 && routes > 100, "{spills} spills and {routes} routes");
    assert!(rules.contains(&Rule::Border) && rules.contains(&Rule::Neighbour));
}

#[test]
fn following_garden_hints_wins_at_par_by_every_rule_of_deduction() {
    use garden::hint::{Reason, Rule};
    let mut rules = std::collections::BTreeSet::new();
    for (mut garden, mut line) in positions::<Garden>(60, 1) {
        let won = after(&garden, &line);
        while garden.status() != Status::Won {
            let hint = garden::hint::explain(&garden, &line).unwrap();
            if let Reason::Forced(clues) = &hint.reason {
                assert!(clues.iter().all(|it| won.tile(hint.turn.cell).has(it.side) == it.channel));
                rules.extend(clues.iter().map(|clue| clue.rule));
            }
            assert!(hint.line.len() <= line.len());
            garden.play(&hint.turn).unwrap();
            line = hint.line[1..].to_vec();
        }
    }
    assert_eq!(Vec::from_iter(rules), [Rule::Border, Rule::Neighbour, Rule::ClosedOff, Rule::Loop]);
}

#[test]
fn a_garden_tile_whose_shape_is_contradicted_has_it_in_no_win() {
    let mut seen = 0;
    for seed in 0..40 {
        let recipe = glassbox_core::Recipe {
            goal_all: true,
            wrap: true,
            size: Some((5, 5)),
            ..glassbox_core::Recipe::new(seed, 4)
        };
        let level = glassbox_core::generate("garden", &recipe, &Cancel::default()).unwrap();
        let mut board = Garden::board_in(&level.board).unwrap().clone();
        let line = Garden::parse_moves(&level.solution.unwrap()).unwrap();
        let hint = garden::hint::explain(&Garden::start(&board).unwrap(), &line).unwrap();
        if let garden::hint::Reason::Contradiction(_) = hint.reason {
            board.fixed.extend([hint.turn.cell]);
            assert_eq!(verdict(&Garden::start(&board).unwrap(), 10_000_000), Verdict::Loss);
            seen += 1;
        }
    }
    assert!(seen > 3, "{seen}");
}

#[test]
fn a_tilt_block_needs_the_brake_and_has_the_route_that_a_hint_says() {
    use tilt::Square;
    use tilt::hint::Reason;
    let path = format!("{}/../levels/tilt.glassbox", env!("CARGO_MANIFEST_DIR"));
    let pack =
        glassbox_core::open(&std::fs::read(path).unwrap(), &Default::default()).unwrap().pack;
    let (mut brakes, mut routes) = (0, 0);
    for level in &pack.levels {
        let board = Tilt::board_in(&level.board).unwrap();
        let line = Tilt::parse_moves(level.solution.as_ref().unwrap()).unwrap();
        for made in 0..line.len() {
            let game = after(&Tilt::start(board).unwrap(), &line[..made]);
            let hint = tilt::hint::explain(&game, &line[made..], &Cancel::default()).unwrap();
            let block = hint.blocks[0];
            let alone_at = |cell: Cell| {
                let mut board = board.clone();
                board
                    .rows
                    .iter_mut()
                    .flatten()
                    .filter(|it| **it != Square::Stone)
                    .for_each(|it| *it = Square::Empty);
                board.rows[cell.y][cell.x] = game.square(block);
                Tilt::start(&board).unwrap()
            };
            let fewest = |cell| match alone_at(cell)
                .solve(Aim::Shortest, &Budget::of_nodes(1_000_000))
                .verdict
            {
                Verdict::Win { moves, .. } => Some(moves.len()),
                verdict => {
                    assert_eq!(verdict, Verdict::Loss);
                    None
                }
            };
            let landing =
                hint.slides.iter().find(|slide| slide.from == block).map(|slide| slide.to);
            match hint.reason {
                Reason::Brake(brake) => {
                    let stopper = after(&game, &[hint.push]).square(brake);
                    assert!(matches!(stopper, Square::Block(_) | Square::Crate));
                    assert!(fewest(block).is_none() && fewest(landing.unwrap()).is_some());
                    brakes += 1;
                }
                Reason::Route(stops) => {
                    assert_eq!((stops[0], Some(stops[1])), (block, landing));
                    for (&stop, left) in stops.iter().zip((1..stops.len()).rev()) {
                        assert_eq!(fewest(stop), Some(left));
                    }
                    routes += 1;
                }
                _ => {}
            }
        }
    }
    assert!(brakes > 5 && routes > 20, "{brakes} brakes, {routes} routes");
}

/// Whether the block in `cell` vanishes on the last of `line`, and no sooner.
fn leaves_last(game: &Tilt, mut cell: Cell, line: &[Push]) -> bool {
    let mut game = game.clone();
    for (push, number) in line.iter().zip(1..) {
        let slides = game.play(push).unwrap().unwrap_or_default();
        match slides.iter().find(|slide| slide.from == cell) {
            Some(slide) if slide.vanished => return number == line.len(),
            Some(slide) => cell = slide.to,
            None => {}
        }
    }
    false
}

#[test]
fn a_tilt_hint_clears_or_sets_up_what_it_says_and_its_traps_lose() {
    use tilt::hint::Reason;
    let mut seen = [0; 5];
    for (game, line) in positions::<Tilt>(50, 4) {
        let hint = tilt::hint::explain(&game, &line, &Cancel::default()).unwrap();
        let left_after = |side| after(&game, &[Push(side)]).blocks_left();
        let (kind, tilts) = match hint.reason {
            Reason::Clears => (0, vec![hint.push]),
            Reason::SetsUp(side) => {
                assert!(hint.blocks.iter().all(|&cell| !leaves_last(&game, cell, &[Push(side)])));
                (1, vec![hint.push, Push(side)])
            }
            Reason::Sequence(ref sides) => {
                assert!(sides.len() <= tilt::hint::FORESIGHT && sides[0] == hint.push.0);
                (2, sides.iter().copied().map(Push).collect())
            }
            Reason::Search(tilts) => (2, line[..tilts].to_vec()),
            Reason::Brake(_) | Reason::Route(_) => continue,
        };
        seen[kind] += 1;
        assert!(!hint.blocks.is_empty());
        assert!(hint.blocks.iter().all(|&cell| leaves_last(&game, cell, &tilts)));
        for &trap in &hint.traps {
            assert_eq!(verdict(&after(&game, &[Push(trap)]), 1_000_000), Verdict::Loss);
            seen[3] += 1;
        }
        if hint.is_only_way {
            let is_idle = |side| after(&game, &[Push(side)]) == game;
            let is_out = |side| side == hint.push.0 || is_idle(side) || hint.traps.contains(&side);
            assert!(Side::ALL.into_iter().all(is_out));
            seen[4] += 1;
        }
        assert!(hint.greedier.is_none_or(|side| left_after(side) < left_after(hint.push.0)));
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}

#[test]
fn a_triples_hint_clears_its_target_and_passes_no_free_triple_in_silence() {
    let takes = |tiles: &[usize]| tiles.iter().copied().map(Move::Take).collect::<Vec<_>>();
    let mut covered = 0;
    let mut passed = 0;
    let mut waiting = positions::<Triples>(57, 1);
    while let Some((position, line)) = waiting.pop() {
        let hint = triples::hint::explain(&position, &line, &Cancel::default()).unwrap();
        let target = &hint.target;
        assert_eq!(after(&position, &hint.line).status(), Status::Won);
        let cleared = after(&position, &hint.line[..target.picks()]);
        assert!(target.tiles.iter().all(|&tile| cleared.place(tile) == Place::Gone));
        assert!(target.covers.iter().all(|&tile| cleared.place(tile) != Place::Board));
        let uncovered = |after: &Triples| {
            let tiles = 0..glassbox_core::limits::TRIPLES_TILES;
            tiles.filter(|&tile| after.is_uncovered(tile) && !position.is_uncovered(tile)).count()
        };
        assert_eq!(hint.uncovers, uncovered(&cleared));
        if let Some(free) = &hint.passed_over {
            assert_eq!(free.uncovers, uncovered(&after(&position, &takes(&free.target.tiles))));
        }
        if cleared.status() == Status::Playing {
            waiting.push((cleared, hint.line[target.picks()..].to_vec()));
        }
        if target.covers.is_empty() {
            continue;
        }
        covered += 1;
        let has_free_triple = (1..=24).filter(|&kind| position.may_clear(kind)).any(|kind| {
            let held = position.tray().iter().filter(|&&tile| position.kind(tile) == kind).count();
            let mut free = position.legal_moves();
            free.retain(
                |chosen| matches!(*chosen, Move::Take(tile) if position.kind(tile) == kind),
            );
            let mut taken = position.clone();
            free.len() + held >= 3 && free[..3 - held].iter().all(|it| taken.play(it).is_ok())
        });
        assert!(!has_free_triple || hint.passed_over.is_some());
        if let Some(free) = hint.passed_over.filter(|free| free.loses) {
            let taken = after(&position, &takes(&free.target.tiles));
            assert_eq!(verdict(&taken, 10_000_000), Verdict::Loss);
            passed += 1;
        }
    }
    assert!(covered > 20 && passed > 0, "{covered} covered, {passed} passed over");
}

#[test]
fn spare_turns_and_detours_account_for_moves_over_par() {
    for (garden, line) in positions::<Garden>(12, 1) {
        assert!(garden::waste::spare_turns(&garden, &line).is_empty());
        let there = line[line.len() - 1];
        let back = Turn { clockwise: !there.clockwise, ..there };
        if after(&garden, &[back]).status() == Status::Won {
            continue;
        }
        let played = [&[back, there], &line[..]].concat();
        let spare = garden::waste::spare_turns(&garden, &played);
        assert_eq!(Vec::from_iter(spare), [(there.cell, 2)]);
    }
    let mut found = 0;
    for (game, best) in positions::<Tilt>(10, 1) {
        assert!(tilt::waste::detours(&game, &best, &best, &Cancel::default()).is_empty());
        for first in Side::ALL.map(Push) {
            let Verdict::Win { moves, .. } = verdict(&after(&game, &[first]), 100_000) else {
                continue;
            };
            let played = [&[first], &moves[..]].concat();
            let detours = tilt::waste::detours(&game, &played, &best, &Cancel::default());
            assert_eq!(detours.iter().map(|it| it.cost).sum::<usize>(), played.len() - best.len());
            for detour in detours {
                let line = [&played[..detour.step], &detour.better].concat();
                assert_eq!(after(&game, &line).status(), Status::Won);
                found += 1;
            }
        }
    }
    assert!(found > 5);
}
