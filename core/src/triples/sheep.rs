//! Importing the maps of 羊了个羊.

use std::collections::BTreeMap;

use serde_json::Value;

use super::board::{check_tile_count, checked_kind};
use super::{Board, Move, Tile, Triples};
use crate::import::text::contains_word;
use crate::pack::{Fields, parse_json};
use crate::{Fault, Format, Game, Level, OpenOptions, Opened, Pack, Status};

/// Tiles by layer. An empty layer may be `null`.
type Layers = BTreeMap<u32, Option<Vec<Value>>>;

pub(crate) fn read_sheep_map(text: &str, _: &OpenOptions) -> Option<Result<Opened, Fault>> {
    let is_map = text.trim_start().starts_with('{') && contains_word(text, "\"levelData\"");
    is_map.then(|| read(parse(text)?))
}

fn parse(text: &str) -> Result<Fields, Fault> {
    check_tile_count(text.matches("\"rolNum\"").count())?;
    Fields::of("map", parse_json(text)?)
}

fn read(mut map: Fields) -> Result<Opened, Fault> {
    let (tiles, ids): (Vec<Tile>, Vec<Option<Value>>) =
        read_tiles(map.need("levelData")?)?.into_iter().unzip();
    let mut board = Board { tiles, ..Board::default() };
    // A map that has been dealt keeps its counts, which then describe no tile.
    if board.tiles.iter().any(|tile| tile.kind == 0) {
        let counts: BTreeMap<u64, u32> = map.need("blockTypeData")?;
        for (kind, triples) in counts.into_iter().filter(|&(_, triples)| triples > 0) {
            board.deal.insert(checked_kind(kind)?, triples);
        }
    }
    board.check_limits()?;

    let operations: Vec<Value> = map.take("operations")?.unwrap_or_default();
    let solution = winning_order(&board, &ids, &operations);
    let mut level = Level::new(board);
    level.solution = solution.as_deref().map(Triples::write_moves);
    level.title = match map.take("levelKey")? {
        Some(Value::String(key)) => key,
        Some(Value::Number(key)) => key.to_string(),
        _ => String::new(),
    };
    let mut opened = Opened::new(Pack::of(vec![level]), Format::SheepMap);
    if solution.is_none() && !operations.is_empty() {
        opened.warnings.push(fault!(
            "operations-dropped",
            "the map's “operations” do not win it, so they were dropped"
        ));
    }
    Ok(opened)
}

/// The tiles with their ids, by rising layer and then in the order of the file.
fn read_tiles(layers: Layers) -> Result<Vec<(Tile, Option<Value>)>, Fault> {
    let mut tiles = Vec::new();
    for (layer, listed) in layers {
        for (entry, number) in listed.into_iter().flatten().zip(1..) {
            tiles.push(read_tile(entry, layer).map_err(|cause| {
                fault!(
                    "bad-map-tile",
                    "layer {layer}, tile {number}: {cause}",
                    layer = layer,
                    number = number,
                    cause = cause
                )
            })?);
        }
    }
    Ok(tiles)
}

fn read_tile(entry: Value, layer: u32) -> Result<(Tile, Option<Value>), Fault> {
    let mut fields = Fields::of("tile", entry)?;
    let (x, y) = (fields.need("rolNum")?, fields.need("rowNum")?);
    let kind = checked_kind(fields.take("type")?.unwrap_or(0))?;
    Ok((Tile { x, y, layer, kind }, fields.take("id")?))
}

/// `operations` as moves, if they win.
fn winning_order(board: &Board, ids: &[Option<Value>], operations: &[Value]) -> Option<Vec<Move>> {
    let (mut game, mut moves) = (Triples::start(board).ok()?, Vec::new());
    for operation in operations {
        let chosen = Move::Take(ids.iter().position(|id| id.as_ref() == Some(operation))?);
        game.play(&chosen).ok()?;
        moves.push(chosen);
    }
    (game.status() == Status::Won).then_some(moves)
}
