//! Importing the maps of 羊了个羊.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::game::Imported;
use crate::syntax::{Fields, missing, parse_json, script};
use crate::triples::board::{check_tile_count, checked_kind};
use crate::triples::{Board, Move, Tile, Triples};
use crate::{Annotated, Fault, Game, Status};

/// Tiles by layer. An empty layer may be `null`.
type Layers = BTreeMap<u32, Option<Vec<Value>>>;

pub(crate) fn read_sheep_map(text: &str) -> Option<Result<Imported<Board>, Fault>> {
    script::read_levels(text, &["levelData"], |object, warnings| read(parse(object)?, warnings))
}

fn parse(object: &str) -> Result<Fields, Fault> {
    check_tile_count(object.matches("rolNum").count())?;
    let is_json = object.contains("\"levelData\"") && !object.contains('\'');
    if is_json { Fields::of("map", parse_json(object)?) } else { script::parse(object) }
}

fn read(mut map: Fields, warnings: &mut Vec<Fault>) -> Result<Annotated<Board>, Fault> {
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
    let mut level = Annotated::new(board);
    level.solution = solution.as_deref().map(Triples::write_moves);
    level.title = match map.take("levelKey")? {
        Some(Value::String(key)) => key,
        Some(Value::Number(key)) => key.to_string(),
        _ => String::new(),
    };
    if solution.is_none() && !operations.is_empty() {
        warnings.push(fault!(
            "operations-dropped",
            "the map's “operations” do not win it, so they were dropped"
        ));
    }
    Ok(level)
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
                .because(&cause)
            })?);
        }
    }
    Ok(tiles)
}

fn read_tile(entry: Value, layer: u32) -> Result<(Tile, Option<Value>), Fault> {
    let mut fields = Fields::of("tile", entry)?;
    let id: Option<Value> = fields.take("id")?;
    // A field that is 0 may be left out. The id repeats the place, as `layer-x-y`, so it shows
    // when a field is missing for some other reason.
    let mut coordinate = |name: &str, part: usize| {
        let in_id = id.as_ref().and_then(|id| id.as_str()?.split('-').nth(part)?.parse().ok());
        match fields.take(name)? {
            Some(value) => Ok(value),
            None if in_id.unwrap_or(0) == 0 => Ok(0),
            None => Err(missing(name)),
        }
    };
    let x = coordinate("rolNum", 1)?;
    let y = coordinate("rowNum", 2)?;
    // Solvers that fill in the kinds often write them as text.
    let as_text = fields.get::<String>("type").ok().flatten().and_then(|it| it.parse().ok());
    let kind = as_text.map_or_else(|| fields.take("type").map(|it| it.unwrap_or(0)), Ok)?;
    Ok((Tile { x, y, layer, kind: checked_kind(kind)? }, id))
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
