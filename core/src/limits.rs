//! The largest inputs that Glassbox accepts. A later release may raise them, but never lower them.

use std::ops::RangeInclusive;

use crate::{Cell, Fault, Spot, grid};

/// Bytes in a file, and in what a share line unpacks to.
pub const FILE_BYTES: usize = 64 << 20;
/// Bytes in a file of Gomoku records, which is the largest that Glassbox reads.
pub const RECORD_FILE_BYTES: usize = 256 << 20;
/// Bytes in a file of reports, and in what its report lines unpack to.
pub const REPORT_BYTES: usize = 16 << 20;
/// Levels in a pack.
pub const LEVELS: usize = 10_000;
/// Tiles along a side of a Garden.
pub const GARDEN_SIDE: usize = 200;
/// Cells along a side of a Tilt board.
pub const TILT_SIDE: usize = 128;
/// The longest side of a level that is generated with special pieces. Past it, a par is seldom proven.
pub const SPECIAL_SIDE: usize = 10;
/// Lines along a side of a Gomoku board.
pub const GOMOKU_SIDE: RangeInclusive<u8> = 5..=22;
/// Tiles in a Triples level.
pub const TRIPLES_TILES: usize = 3_000;
/// Kinds of Triples tile.
pub const TRIPLES_KINDS: u8 = 24;
/// Slots in a Triples tray.
pub const TRIPLES_TRAY: RangeInclusive<u8> = 3..=12;
/// Units that a Triples tile may lie from the origin.
pub const TRIPLES_REACH: i32 = 1_000_000;
/// Nodes of a graph for a lesson.
pub const GRAPH_NODES: usize = 200;
/// Edges of a graph for a lesson.
pub const GRAPH_EDGES: usize = 2_000;
/// Cells along a side of a grid for a lesson.
pub const GRID_SIDE: usize = 200;
/// Pixels in a picture.
pub const IMAGE_PIXELS: u64 = 50_000_000;
/// Depth of nested variations in a game record.
pub const VARIATION_DEPTH: usize = 1_000;
/// Moves in a file of game records, variations included.
pub const RECORD_MOVES: usize = 20_000_000;
/// Headers, comments, labels and marks in a file of game records.
pub const RECORD_ANNOTATIONS: usize = 20_000_000;
/// Games in a file of game records. A pack holds only [`LEVELS`] of them.
pub const RECORD_GAMES: usize = 500_000;
/// Variations, comments, labels and marks of one game record in a pack.
pub const RECORD_NOTES: usize = 300_000;

pub(crate) fn file_too_large() -> Fault {
    fault!("limit-file", "the data is over the limit of {limit} MB", limit = FILE_BYTES >> 20)
}

pub(crate) fn check_record_bytes(count: usize) -> Result<(), Fault> {
    if count > RECORD_FILE_BYTES {
        return Err(fault!(
            "limit-record-file",
            "the data is over the limit of {limit} MB, or {records} MB of Gomoku records",
            limit = FILE_BYTES >> 20,
            records = RECORD_FILE_BYTES >> 20
        ));
    }
    Ok(())
}

pub(crate) fn check_level_count(count: usize) -> Result<(), Fault> {
    if count > LEVELS {
        return Err(fault!(
            "limit-levels",
            "there are more levels than the limit of {limit}",
            limit = LEVELS
        ));
    }
    Ok(())
}

pub(crate) fn check_grid(width: usize, height: usize, limit: usize) -> Result<(), Fault> {
    if width > limit || height > limit {
        return Err(fault!(
            "limit-grid",
            "the board is {width}×{height}, over the limit of {limit}×{limit}",
            width = width,
            height = height,
            limit = limit
        ));
    }
    Ok(())
}

/// Why `rows` are not a rectangle within `limit`.
pub(crate) fn shape_problems<T>(rows: &[Vec<T>], limit: usize) -> Vec<Fault> {
    let (width, height) = grid::extent(rows);
    if let Err(too_large) = check_grid(width, height, limit) {
        return vec![too_large];
    }
    if width == 0 {
        return vec![fault!("empty-board", "the board is empty")];
    }
    let short = rows.iter().enumerate().filter(|(_, row)| row.len() != width);
    short
        .map(|(y, row)| {
            fault!(
                "ragged-row",
                "row {row} is {found} wide, but the widest is {width}",
                row = y + 1,
                found = row.len(),
                width = width
            )
            .marking((row.len()..width).map(|x| Spot::Cell(Cell::new(x, y))))
        })
        .collect()
}
