//! Taking tiles, the tray and the powers.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::{Map, Value, json};

use super::design::dealer;
use super::{Board, Move, Power, Tile};
use crate::fault::game_over;
use crate::game::{flagged_pieces, require_none};
use crate::{Assists, Fault, Game, Status};

/// Where a tile is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// In the heap.
    Board,
    /// In the tray.
    Tray,
    /// In the set-aside row.
    Aside,
    /// Cleared in a triple.
    Gone,
}

/// What no move changes.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Heap {
    /// Their kinds are those of the start; a shuffle changes [`Triples::kinds`] only.
    pub(super) tiles: Vec<Tile>,
    /// For each tile, those that it covers.
    pub(super) beneath: Vec<Vec<u16>>,
    pub(super) slots: usize,
    orders: Vec<u8>,
    ice: BTreeMap<usize, u32>,
}

impl Heap {
    pub(super) fn new(board: &Board) -> Self {
        let tiles = board.tiles.clone();
        let covered_by = |upper: &Tile| {
            (0..)
                .zip(&tiles)
                .filter(|(_, lower)| upper.covers(lower))
                .map(|(index, _)| index)
                .collect()
        };
        Self {
            beneath: tiles.iter().map(covered_by).collect(),
            slots: board.tray.into(),
            orders: board.orders.clone(),
            ice: board.ice.clone(),
            tiles,
        }
    }
}

/// The tile just taken, and its slot if it came from the set-aside row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Taken {
    tile: usize,
    aside_slot: Option<usize>,
}

/// A Triples level in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Triples {
    pub(super) heap: Arc<Heap>,
    pub(super) kinds: Vec<u8>,
    pub(super) places: Vec<Place>,
    /// For each tile, how many on the board cover it.
    covers: Vec<u16>,
    tray: Vec<usize>,
    aside: Vec<usize>,
    /// Indexed by `Power as usize`.
    used: [bool; 3],
    /// What `back` would return.
    last_taken: Option<Taken>,
    left: usize,
}

impl Triples {
    /// The tile's kind now, which a shuffle may have changed.
    pub fn kind(&self, tile: usize) -> u8 {
        self.kinds.get(tile).copied().unwrap_or(0)
    }

    /// Where the tile is now.
    pub fn place(&self, tile: usize) -> Place {
        self.places.get(tile).copied().unwrap_or(Place::Gone)
    }

    /// Whether the tile is on the board with nothing on top of it.
    pub fn is_uncovered(&self, tile: usize) -> bool {
        self.place(tile) == Place::Board && self.covers[tile] == 0
    }

    /// Whether a quarter of the tile's face can be seen.
    pub(super) fn shows(&self, tile: usize) -> bool {
        let lower = &self.heap.tiles[tile];
        let uppers = self.on_board().map(|it| &self.heap.tiles[it]).filter(|it| it.covers(lower));
        self.place(tile) != Place::Board
            || uppers.fold(0, |hidden, it| hidden | it.hidden_quarters(lower)) != 15
    }

    /// Whether the tile is uncovered and not frozen.
    pub fn is_free(&self, tile: usize) -> bool {
        self.is_uncovered(tile) && self.ice_left(tile) == 0
    }

    fn triples_cleared(&self) -> usize {
        (self.places.len() - self.left) / 3
    }

    /// The triples that must still vanish before the tile thaws.
    pub fn ice_left(&self, tile: usize) -> u32 {
        self.heap.ice.get(&tile).map_or(0, |ice| ice.saturating_sub(self.triples_cleared() as u32))
    }

    /// The orders that are not yet filled. Only the first can be.
    pub fn open_orders(&self) -> &[u8] {
        self.heap.orders.get(self.triples_cleared()..).unwrap_or_default()
    }

    /// Whether three of `kind` would vanish now.
    pub fn may_clear(&self, kind: u8) -> bool {
        self.open_orders().first().is_none_or(|&ordered| ordered == kind)
    }

    /// Whether every tile that is left is covered or frozen.
    pub fn is_frozen_over(&self) -> bool {
        !self.heap.ice.is_empty()
            && self.left > 0
            && self.aside.is_empty()
            && !self.on_board().any(|tile| self.is_free(tile))
    }

    /// The tiles in the tray, by slot.
    pub fn tray(&self) -> &[usize] {
        &self.tray
    }

    /// The tiles that are set aside, by slot.
    pub fn aside(&self) -> &[usize] {
        &self.aside
    }

    /// Tiles not yet cleared, wherever they are.
    pub fn tiles_left(&self) -> usize {
        self.left
    }

    /// Whether the power has been spent.
    pub fn has_used(&self, power: Power) -> bool {
        self.used[power as usize]
    }

    /// `Ok` if the power can be used now, or else why not.
    pub fn can_use(&self, power: Power) -> Result<(), Fault> {
        match power {
            _ if self.status() != Status::Playing => Err(game_over(&power.name())),
            _ if self.has_used(power) => {
                Err(fault!("power-used", "{power} has been used already", power = power.name()))
            }
            Power::Aside if self.tray.len() < 3 => {
                Err(fault!("aside-needs-three", "aside needs three tiles in the tray"))
            }
            Power::Back if self.last_taken.is_none() => Err(fault!(
                "nothing-to-take-back",
                "back works only just after taking a tile, and not after a triple"
            )),
            _ => Ok(()),
        }
    }

    pub(super) fn on_board(&self) -> impl Iterator<Item = usize> {
        (0..self.places.len()).filter(|&tile| self.places[tile] == Place::Board)
    }

    fn take(&mut self, tile: usize) -> Result<Vec<[usize; 3]>, Fault> {
        let aside_slot = self.aside.iter().position(|&other| other == tile);
        match (self.place(tile), aside_slot) {
            (_, Some(slot)) => drop(self.aside.remove(slot)),
            (Place::Board, _) if self.is_free(tile) => {
                self.heap.beneath[tile]
                    .iter()
                    .for_each(|&lower| self.covers[usize::from(lower)] -= 1);
            }
            (Place::Board, _) if self.is_uncovered(tile) => {
                return Err(fault!("frozen", "tile {tile} is frozen", tile = tile));
            }
            (Place::Board, _) => {
                return Err(fault!("covered", "tile {tile} is covered", tile = tile));
            }
            _ => {
                return Err(fault!("not-on-board", "tile {tile} is not on the board", tile = tile));
            }
        }
        let same_kind = |other: &usize| self.kinds[*other] == self.kinds[tile];
        let slot = self.tray.iter().rposition(same_kind).map_or(self.tray.len(), |last| last + 1);
        self.tray.insert(slot, tile);
        self.places[tile] = Place::Tray;
        self.last_taken = Some(Taken { tile, aside_slot });
        let mut cleared = Vec::new();
        while let Some(triple) = self.ready_triple() {
            self.tray.retain(|tile| !triple.contains(tile));
            triple.iter().for_each(|&tile| self.places[tile] = Place::Gone);
            self.left -= 3;
            self.last_taken = None;
            cleared.push(triple);
        }
        Ok(cleared)
    }

    /// The leftmost three of a kind that may go. The tray keeps each kind together.
    fn ready_triple(&self) -> Option<[usize; 3]> {
        let is_ready = |three: &[usize; 3]| {
            self.kinds[three[0]] == self.kinds[three[2]] && self.may_clear(self.kinds[three[0]])
        };
        self.tray.array_windows().copied().find(is_ready)
    }

    fn set_aside(&mut self) {
        self.aside = self.tray.drain(..3).collect();
        self.aside.iter().for_each(|&tile| self.places[tile] = Place::Aside);
    }

    fn put_back(&mut self) {
        let Some(Taken { tile, aside_slot }) = self.last_taken else { return };
        self.tray.retain(|&other| other != tile);
        if let Some(slot) = aside_slot {
            self.aside.insert(slot, tile);
            self.places[tile] = Place::Aside;
        } else {
            self.heap.beneath[tile].iter().for_each(|&lower| self.covers[usize::from(lower)] += 1);
            self.places[tile] = Place::Board;
        }
    }

    /// The kinds of the tiles on the board, by rising index.
    pub(super) fn board_kinds(&self) -> Vec<u8> {
        self.on_board().map(|tile| self.kinds[tile]).collect()
    }

    fn redeal(&mut self, kinds: &[u8]) -> Result<(), Fault> {
        let (mut before, mut after) = (self.board_kinds(), kinds.to_vec());
        before.sort_unstable();
        after.sort_unstable();
        if before != after {
            return Err(fault!(
                "bad-shuffle",
                "the shuffle does not list the kinds that are on the board"
            ));
        }
        let tiles: Vec<usize> = self.on_board().collect();
        tiles.into_iter().zip(kinds).for_each(|(tile, &kind)| self.kinds[tile] = kind);
        Ok(())
    }
}

impl Game for Triples {
    const NAME: &'static str = "triples";
    const HAS_DEAD_ENDS: bool = true;
    const SPECIAL_PIECES: &[&str] = &["orders", "ice"];
    type Board = Board;
    type Move = Move;
    /// The triples that vanished. Filling an order can let several go.
    type Effect = Vec<[usize; 3]>;

    fn problems(board: &Board) -> Vec<Fault> {
        board.problems()
    }

    fn special_pieces(board: &Board) -> Vec<&'static str> {
        flagged_pieces::<Self>(&[!board.orders.is_empty(), !board.ice.is_empty()])
    }

    fn deal(board: &Board, seed: u64) -> Option<(Board, Option<Vec<Move>>)> {
        dealer::deal_layout(board, seed)
    }

    fn start(board: &Board) -> Result<Self, Fault> {
        require_none(board.problems())?;
        if board.tiles.iter().any(|tile| tile.kind == 0) {
            return Err(fault!("undealt", "the layout must be dealt before it is played"));
        }
        let heap = Heap::new(board);
        let count = heap.tiles.len();
        let mut covers = vec![0; count];
        heap.beneath.iter().flatten().for_each(|&lower| covers[usize::from(lower)] += 1);
        Ok(Self {
            kinds: heap.tiles.iter().map(|tile| tile.kind).collect(),
            heap: Arc::new(heap),
            places: vec![Place::Board; count],
            covers,
            tray: Vec::new(),
            aside: Vec::new(),
            used: [false; 3],
            last_taken: None,
            left: count,
        })
    }

    fn status(&self) -> Status {
        match self.left {
            0 => Status::Won,
            _ if self.tray.len() >= self.heap.slots || self.is_frozen_over() => Status::Lost,
            _ => Status::Playing,
        }
    }

    fn is_power(chosen: &Move) -> bool {
        !matches!(chosen, Move::Take(_))
    }

    fn has_power_left(&self) -> bool {
        Power::ALL.iter().any(|&power| !self.has_used(power))
    }

    fn legal_moves(&self) -> Vec<Move> {
        if self.status() != Status::Playing {
            return Vec::new();
        }
        let tiles =
            self.on_board().filter(|&tile| self.is_free(tile)).chain(self.aside.iter().copied());
        let powers = Power::ALL.iter().filter(|&&power| self.can_use(power).is_ok());
        tiles.map(Move::Take).chain(powers.map(|&power| Move::Use(power))).collect()
    }

    fn play(&mut self, chosen: &Move) -> Result<Option<Self::Effect>, Fault> {
        let power = match *chosen {
            Move::Take(_) if self.status() != Status::Playing => return Err(game_over(chosen)),
            Move::Take(tile) => return self.take(tile).map(Some),
            Move::Use(power) => power,
            Move::Shuffled(_) => Power::Shuffle,
        };
        self.can_use(power)?;
        match (chosen, power) {
            (Move::Shuffled(kinds), _) => self.redeal(kinds)?,
            (_, Power::Shuffle) => self.redeal(&dealer::shuffle(self, 0))?,
            (_, Power::Aside) => self.set_aside(),
            (_, Power::Back) => self.put_back(),
        }
        self.used[power as usize] = true;
        self.last_taken = None;
        Ok(Some(Vec::new()))
    }

    fn settle(&self, chosen: Move, seed: u64) -> Move {
        match chosen {
            Move::Use(Power::Shuffle) if self.can_use(Power::Shuffle).is_ok() => {
                Move::Shuffled(dealer::shuffle(self, seed))
            }
            settled => settled,
        }
    }

    fn stars(&self, _moves: usize, _par: Option<u32>, assists: Assists) -> u8 {
        let unhinted = if assists.undo { 1 } else { 3 - u8::from(self.used.contains(&true)) };
        unhinted.min(assists.most_stars())
    }

    fn snapshot(&self) -> Map<String, Value> {
        let free: Vec<usize> = self.on_board().filter(|&tile| self.is_free(tile)).collect();
        let lists = [("tray", &self.tray), ("aside", &self.aside), ("free", &free)];
        lists.into_iter().map(|(name, tiles)| (name.to_owned(), json!(tiles))).collect()
    }
}
