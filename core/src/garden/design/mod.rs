//! What Garden tells the analysis and the search for variants.

pub(super) mod draft;
pub(super) mod generator;
pub(super) mod grow;
pub(super) mod rating;
mod repair;
mod sketch;
mod solutions;

use std::collections::BTreeSet;

use super::hint::stuck;
use super::{Board, Fence, Garden, Goal, Tile, Turn};
use crate::game::design::{Design, Solutions, Symmetry, shares_of_blame, shuffled_by_weight};
use crate::random::Random;
use crate::search::Meter;
use crate::{Budget, Cancel, Cell, Game, Side, Spot};

/// One change to a Garden. Wells and trees stay where the designer put them.
pub(crate) enum Edit {
    Tile(Cell, Tile),
    TogglePin(Cell),
    ToggleCactus(Cell),
    ToggleFence(Fence),
}

fn toggle<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if list.contains(&item) {
        list.retain(|other| *other != item);
    } else {
        list.push(item);
    }
}

fn set_of<T: Ord + Copy>(list: &[T]) -> BTreeSet<T> {
    list.iter().copied().collect()
}

impl Design for Garden {
    type Edit = Edit;

    /// Every turn can be turned back.
    fn choices(&self) -> Vec<Turn> {
        Vec::new()
    }

    fn spot_of(&self, turn: &Turn) -> Option<Spot> {
        Some(Spot::Cell(turn.cell))
    }

    /// Solutions differ by the end board.
    fn solutions(
        &self,
        best: &[Turn],
        shortest: bool,
        most: usize,
        meter: &mut Meter,
    ) -> Solutions<Turn> {
        if shortest {
            solutions::solutions(self, best, most, meter)
        } else {
            Solutions::at_least(best)
        }
    }

    /// Tiles with a channel.
    fn pieces(board: &Board) -> Vec<Spot> {
        let dug = board.cells().filter(|(_, tile)| *tile != Tile::BLANK);
        dug.map(|(cell, _)| Spot::Cell(cell)).collect()
    }

    fn remove(board: &mut Board, piece: Spot) {
        if let Spot::Cell(cell) = piece {
            board.tiles[cell.y][cell.x] = Tile::BLANK;
        }
    }

    /// Under the goal `all` a tile is also something to water, and among special pieces it can spill.
    fn pieces_only_help(board: &Board) -> bool {
        board.goal == Goal::Trees && Self::special_pieces(board).is_empty()
    }

    fn failures(&self, solution: &[Turn], cancel: &Cancel) -> Vec<(Spot, f32)> {
        let as_cells = |tiles: Vec<usize>| -> Vec<Cell> {
            tiles.into_iter().map(|tile| Cell::at_index(tile, self.ground.width)).collect()
        };
        let games = rating::games(self, solution.len() as u32, cancel).into_iter();
        shares_of_blame(&games.map(|lost| as_cells(lost.unwrap_or_default())).collect::<Vec<_>>())
    }

    fn stuck(&self, budget: &Budget) -> Vec<Spot> {
        stuck::find(self, budget).into_iter().flat_map(|it| it.cells).map(Spot::Cell).collect()
    }

    fn edits(board: &Board, random: &mut Random) -> Vec<Edit> {
        let (width, height) = board.size();
        // Pins, fences and special pieces are added only to a level that has them, or where little else can help.
        let may_pin = !board.fixed.is_empty();
        let may_fence = !board.fences.is_empty() || board.goal == Goal::All;
        let turning_weight = if board.goal == Goal::All { 40 } else { 6 };
        let doubles: BTreeSet<u8> = board
            .cells()
            .filter(|(_, tile)| tile.is_double())
            .flat_map(|(_, tile)| [tile.0, tile.turned(1).0])
            .collect();
        let mut edits = Vec::new();
        for (cell, now) in board.cells() {
            for tile in (0..16).chain(doubles.iter().copied()).map(Tile).filter(|&tile| tile != now)
            {
                let is_turned = (1..4).any(|quarters| now.turned(quarters) == tile);
                edits.push((Edit::Tile(cell, tile), if is_turned { turning_weight } else { 2 }));
            }
            if !board.cacti.is_empty() {
                edits.push((Edit::ToggleCactus(cell), 4));
            }
            if may_pin {
                edits.push((Edit::TogglePin(cell), 2));
            }
            if may_fence && (board.wrap || cell.x + 1 < width) {
                edits.push((Edit::ToggleFence(Fence::East(cell)), 6));
            }
            if may_fence && (board.wrap || cell.y + 1 < height) {
                edits.push((Edit::ToggleFence(Fence::South(cell)), 6));
            }
        }
        shuffled_by_weight(edits, random)
    }

    fn apply(board: &mut Board, edit: &Edit) {
        match *edit {
            Edit::Tile(cell, tile) => board.tiles[cell.y][cell.x] = tile,
            Edit::TogglePin(cell) => toggle(&mut board.fixed, cell),
            Edit::ToggleCactus(cell) => toggle(&mut board.cacti, cell),
            Edit::ToggleFence(fence) => toggle(&mut board.fences, fence),
        }
    }

    fn place_of(edit: &Edit) -> Option<Spot> {
        Some(Spot::Cell(match *edit {
            Edit::Tile(cell, _) | Edit::TogglePin(cell) | Edit::ToggleCactus(cell) => cell,
            Edit::ToggleFence(fence) => fence.place().0,
        }))
    }

    /// A fence is a change of its own, at the tile that names it.
    fn differences(old: &Board, new: &Board) -> Vec<Spot> {
        let dug = old.cells().zip(new.cells()).filter(|(old, new)| old != new);
        let mut cells: Vec<Cell> = dug.map(|((cell, _), _)| cell).collect();
        cells.extend(set_of(&old.fixed).symmetric_difference(&set_of(&new.fixed)));
        cells.extend(set_of(&old.cacti).symmetric_difference(&set_of(&new.cacti)));
        let (old_fences, new_fences) = (set_of(&old.fences), set_of(&new.fences));
        cells.extend(old_fences.symmetric_difference(&new_fences).map(|fence| fence.place().0));
        cells.into_iter().map(Spot::Cell).collect()
    }

    fn mend(board: &Board, meter: &mut Meter) -> Option<(Board, Vec<Turn>)> {
        // Digging more channels is no cure for a spill, so such a garden is left to the search for variants.
        Self::special_pieces(board).is_empty().then(|| repair::mend(board, meter))?
    }

    /// The turns, and the tiles that the water runs through: a decoy is short in both.
    fn extent(&self, line: &[Turn]) -> u32 {
        let mut end = self.clone();
        let turns = line.iter().take_while(|turn| end.play(turn).is_ok()).count();
        let (_, cells) = Symmetry::default().cells(self.size());
        (turns + cells.into_iter().filter(|&cell| end.is_wet(cell)).count()) as u32
    }

    fn mirror_move(board: &Board, turn: &Turn, symmetry: Symmetry) -> Turn {
        Turn {
            cell: symmetry.cell(turn.cell, board.size()),
            clockwise: turn.clockwise != symmetry.is_mirror(),
        }
    }

    fn line_after_scramble(old: &Board, new: &Board, line: &[Turn]) -> Option<Vec<Turn>> {
        let is_turned = |((cell, one), (place, other)): ((Cell, Tile), (Cell, Tile))| {
            cell == place && (0..4).any(|quarters| one.turned(quarters) == other)
        };
        (old.size() == new.size() && old.cells().zip(new.cells()).all(is_turned)).then_some(())?;
        let mut solved = old.clone();
        solved.turn_tiles(line);
        solved.way_back(new)
    }

    fn outline(board: &Board, symmetry: Symmetry) -> Vec<i64> {
        let (width, height) = board.size();
        let [sources, trees, fixed, cacti] =
            [&board.sources, &board.trees, &board.fixed, &board.cacti].map(|cells| set_of(cells));
        let marks = [&sources, &trees, &fixed, &cacti, &board.second_water];
        let fences = set_of(&board.fences);
        let is_fenced = |Cell { x, y }: Cell, side: Side| {
            let is_inner = [y > 0, x + 1 < width, y + 1 < height, x > 0][side as usize];
            let fence = match side {
                Side::Right => Fence::East(Cell::new(x, y)),
                Side::Down => Fence::South(Cell::new(x, y)),
                Side::Left => Fence::East(Cell::new((x + width - 1) % width, y)),
                Side::Up => Fence::South(Cell::new(x, (y + height - 1) % height)),
            };
            (is_inner || board.wrap) && fences.contains(&fence)
        };
        let (image_width, cells) = symmetry.cells((width, height));
        let sides = symmetry.sides();
        let mut outline = vec![image_width as i64, board.wrap.into(), board.goal as i64];
        for cell in cells {
            let tile = board.tile(cell).transformed(symmetry);
            let borders = sides.iter().map(|&side| is_fenced(cell, side));
            let flags = borders.chain(marks.iter().map(|marked| marked.contains(&cell)));
            outline.push(flags.fold(tile.0.into(), |bits, flag| bits << 1 | i64::from(flag)));
        }
        outline
    }
}
