//! Answers found by trying everything, with nothing but the rules.

use std::collections::{BTreeMap, BTreeSet};

use glassbox_core::garden::{self, Garden, Goal, Tile};
use glassbox_core::gomoku::{self, Gomoku};
use glassbox_core::tilt::{self, Tilt};
use glassbox_core::triples::{self, Triples};
use glassbox_core::{Catalogued, Cell, Game, Status};

/// A game that is small enough to be searched in full.
pub trait Exhaustive: Catalogued {
    /// The par and the number of solutions, unless the board is invalid or cannot be won.
    fn solutions(board: &Self::Board) -> Option<(u32, usize)>;

    /// Whether the player can still win.
    fn can_win(&self) -> bool {
        fewest_moves(self).is_some()
    }

    /// Whether it is the player's turn.
    fn is_players_turn(&self) -> bool {
        true
    }

    /// The board without the piece in each cell that has one, in reading order.
    fn without_each(_board: &Self::Board) -> Vec<(Cell, Self::Board)> {
        Vec::new()
    }
}

/// The moves that change the position without a power, and where they lead.
pub fn successors<G: Game>(position: &G) -> Vec<(G::Move, G)> {
    let follow = |chosen: G::Move| {
        let mut next = position.clone();
        next.play(&chosen).unwrap().map(|_| (chosen, next))
    };
    position.legal_moves().into_iter().filter(|it| !G::is_power(it)).filter_map(follow).collect()
}

/// The length and the number of the shortest wins, breadth first.
fn fewest_moves<G: Game>(start: &G) -> Option<(u32, usize)> {
    let key = |position: &G| format!("{:?}", position.snapshot());
    let mut ring = BTreeMap::from([(key(start), (start.clone(), 1_usize))]);
    let mut seen = BTreeSet::new();
    for depth in 0.. {
        let won = ring.values().filter(|(position, _)| position.status() == Status::Won);
        let wins: usize = won.map(|(_, paths)| paths).sum();
        if wins > 0 || ring.is_empty() {
            return (wins > 0).then_some((depth, wins));
        }
        seen.extend(ring.keys().cloned());
        for (position, paths) in std::mem::take(&mut ring).into_values() {
            for (_, next) in successors(&position) {
                if !seen.contains(&key(&next)) {
                    ring.entry(key(&next)).or_insert((next, 0)).1 += paths;
                }
            }
        }
    }
    None
}

fn cells((width, height): (usize, usize)) -> impl Iterator<Item = Cell> {
    (0..height).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
}

impl Exhaustive for Tilt {
    fn solutions(board: &tilt::Board) -> Option<(u32, usize)> {
        fewest_moves(&Self::start(board).ok()?)
    }

    fn without_each(board: &tilt::Board) -> Vec<(Cell, tilt::Board)> {
        let without = |cell: Cell| {
            let mut smaller = board.clone();
            smaller.rows[cell.y][cell.x] = tilt::Square::Empty;
            (smaller != *board).then_some((cell, smaller))
        };
        cells(board.size()).filter_map(without).collect()
    }
}

/// The fewest turns to a win, and the number of boards on which play can end, breadth first.
fn endings_of_any_length(board: &garden::Board) -> Option<(u32, usize)> {
    let key = |garden: &Garden| {
        cells(board.size()).map(|it| format!("{:?}", garden.tile(it))).collect::<String>()
    };
    let mut ring = vec![Garden::start(board).ok()?];
    let (mut seen, mut endings) = (BTreeSet::from([key(&ring[0])]), None);
    for depth in 0.. {
        for _ in ring.iter().filter(|garden| garden.status() == Status::Won) {
            endings.get_or_insert((depth, 0)).1 += 1;
        }
        let next = ring.iter().flat_map(successors).map(|(_, next)| next);
        ring = next.filter(|next| seen.insert(key(next))).collect();
        if ring.is_empty() {
            break;
        }
    }
    endings
}

impl Exhaustive for Garden {
    fn solutions(board: &garden::Board) -> Option<(u32, usize)> {
        Self::start(board).ok()?;
        if board.goal == Goal::All {
            return endings_of_any_length(board);
        }
        let mut ends = vec![(board.tiles.clone(), 0)];
        for cell in cells(board.size()).filter(|cell| !board.fixed.contains(cell)) {
            let tile = board.tiles[cell.y][cell.x];
            let mut shapes = vec![tile];
            let before = ends.clone();
            for (quarters, turns) in [(1, 1), (3, 1), (2, 2)] {
                if !shapes.contains(&tile.turned(quarters)) {
                    shapes.push(tile.turned(quarters));
                    for (mut tiles, cost) in before.iter().cloned() {
                        tiles[cell.y][cell.x] = tile.turned(quarters);
                        ends.push((tiles, cost + turns));
                    }
                }
            }
        }
        ends.sort_by_key(|(_, cost)| *cost);
        let mut end = board.clone();
        let mut best: Option<(u32, usize)> = None;
        for (tiles, cost) in ends {
            if best.is_some_and(|(par, _)| cost > par) {
                break;
            }
            end.tiles = tiles;
            let wet = end.wet_cells();
            if board.trees.iter().all(|cell| wet.contains(cell)) {
                best.get_or_insert((cost, 0)).1 += 1;
            }
        }
        best
    }

    /// Every turn can be turned back.
    fn can_win(&self) -> bool {
        true
    }

    fn without_each(board: &garden::Board) -> Vec<(Cell, garden::Board)> {
        let without = |cell: Cell| {
            let mut smaller = board.clone();
            smaller.tiles[cell.y][cell.x] = Tile::BLANK;
            (smaller != *board).then_some((cell, smaller))
        };
        cells(board.size()).filter_map(without).collect()
    }
}

fn winning_first_moves<G: Exhaustive>(start: &G) -> usize {
    successors(start).iter().filter(|(_, next)| next.can_win()).count()
}

impl Exhaustive for Gomoku {
    fn solutions(board: &gomoku::Board) -> Option<(u32, usize)> {
        let par = (1..=board.win_in?).find(|&moves| {
            let mut sooner = board.clone();
            sooner.win_in = Some(moves);
            Self::start(&sooner).is_ok_and(|start| start.can_win())
        })?;
        Some((par, winning_first_moves(&Self::start(board).ok()?)))
    }

    fn can_win(&self) -> bool {
        let wins_after = |chosen: &gomoku::Move| {
            let mut next = self.clone();
            next.play(chosen).is_ok() && next.can_win()
        };
        match self.status() {
            Status::Playing if self.is_players_turn() => self.legal_moves().iter().any(wins_after),
            Status::Playing => self.legal_moves().iter().all(wins_after),
            status => status == Status::Won,
        }
    }

    fn is_players_turn(&self) -> bool {
        self.puzzle().is_some_and(|(attacker, _)| attacker == self.to_move())
    }

    fn without_each(board: &gomoku::Board) -> Vec<(Cell, gomoku::Board)> {
        let without = |cell: Cell| {
            let mut smaller = board.clone();
            smaller.black.retain(|point| point.cell(board.size) != Some(cell));
            smaller.white.retain(|point| point.cell(board.size) != Some(cell));
            (smaller != *board).then_some((cell, smaller))
        };
        cells((board.size.into(), board.size.into())).filter_map(without).collect()
    }
}

impl Exhaustive for Triples {
    fn solutions(board: &triples::Board) -> Option<(u32, usize)> {
        let count = winning_first_moves(&Self::start(board).ok()?);
        (count > 0).then_some((board.tiles.len() as u32, count))
    }

    fn can_win(&self) -> bool {
        self.status() == Status::Won || successors(self).iter().any(|(_, next)| next.can_win())
    }
}
