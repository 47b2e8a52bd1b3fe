//! A use of every item that release 0b48be3 exported, with its types. If one changes, this does not compile.
//!
//! A later release adds its own items below. Nothing here is ever changed or removed.
#![expect(dead_code, reason = "compiling is the check")]
#![allow(
    clippy::type_complexity,
    clippy::unneeded_wildcard_pattern,
    reason = "the types are spelled out on purpose"
)]

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use glassbox_core::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

fn field<T, F>(_: fn(&mut T) -> &mut F) {}

macro_rules! implements {
    ($type:ty: $($bound:path),*) => {{
        fn check<T: $($bound +)*>() {}
        check::<$type>();
    }};
}

#[rustfmt::skip]
fn of_garden() {
    field(|it: &mut garden::Board| -> &mut Vec<Vec<garden::Tile>> { &mut it.tiles });
    field(|it: &mut garden::Board| -> &mut Vec<Cell> { &mut it.sources });
    field(|it: &mut garden::Board| -> &mut Vec<Cell> { &mut it.trees });
    field(|it: &mut garden::Board| -> &mut Vec<Cell> { &mut it.fixed });
    field(|it: &mut garden::Board| -> &mut Vec<garden::Fence> { &mut it.fences });
    field(|it: &mut garden::Board| -> &mut bool { &mut it.wrap });
    field(|it: &mut garden::Board| -> &mut garden::Goal { &mut it.goal });
    let _: fn(&garden::Board) -> (usize, usize) = garden::Board::size;
    let _: fn(&garden::Board) -> Vec<Cell> = garden::Board::wet_cells;
    let _: fn(&garden::Board, u64) -> Option<garden::Board> = garden::Board::scrambled;
    implements!(garden::Board: Send, Sync, Clone, Debug, Default, PartialEq);
    let _: fn(Cell) -> garden::Fence = garden::Fence::East;
    let _: fn(Cell) -> garden::Fence = garden::Fence::South;
    let _ = |(garden::Fence::East(..) | garden::Fence::South(..)): garden::Fence| ();
    let _: fn(garden::Fence) -> (Cell, Side) = garden::Fence::place;
    implements!(garden::Fence: Send, Sync, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord);
    let _ = |it: garden::Goal| matches!(it, garden::Goal::Trees | garden::Goal::All);
    implements!(garden::Goal: Send, Sync, Clone, Copy, Debug, Default, PartialEq, Eq);
    field(|it: &mut garden::Flow| -> &mut Vec<Cell> { &mut it.wetted });
    field(|it: &mut garden::Flow| -> &mut Vec<Cell> { &mut it.dried });
    implements!(garden::Flow: Send, Sync, Clone, Debug, Default, PartialEq, Eq);
    let _: fn(&garden::Garden) -> (usize, usize) = garden::Garden::size;
    let _: fn(&garden::Garden, Cell) -> garden::Tile = garden::Garden::tile;
    let _: fn(&garden::Garden, Cell) -> bool = garden::Garden::is_wet;
    let _: fn(&garden::Garden, Cell) -> Option<(Side, Cell)> = garden::Garden::fed_from;
    let _: fn(&garden::Garden) -> (usize, usize) = garden::Garden::progress;
    let _: fn(<garden::Garden as Game>::Board) -> garden::Board = |it| it;
    let _: fn(<garden::Garden as Game>::Move) -> garden::Turn = |it| it;
    let _: fn(<garden::Garden as Game>::Effect) -> garden::Flow = |it| it;
    implements!(garden::Garden: Send, Sync, Clone, Debug, PartialEq, Game, Analysis);
    field(|it: &mut garden::Turn| -> &mut Cell { &mut it.cell });
    field(|it: &mut garden::Turn| -> &mut bool { &mut it.clockwise });
    let _ = |garden::Turn { cell: _, clockwise: _ }| ();
    implements!(garden::Turn: Send, Sync, Clone, Copy, Debug, PartialEq, Eq, Display, FromStr);
    let _: garden::Tile = garden::Tile::BLANK;
    let _: fn(garden::Tile, Side) -> bool = garden::Tile::has;
    let _: fn(garden::Tile, Side, bool) -> garden::Tile = garden::Tile::with;
    let _: fn(garden::Tile, u8) -> garden::Tile = garden::Tile::turned;
    let _ = |a0: garden::Tile| { let _: Vec<Side> = garden::Tile::sides(a0).collect(); };
    implements!(garden::Tile: Send, Sync, Clone, Copy, Debug, Default, PartialEq, Eq, Hash);
}

#[rustfmt::skip]
fn of_gomoku() {
    field(|it: &mut gomoku::Board| -> &mut u8 { &mut it.size });
    field(|it: &mut gomoku::Board| -> &mut gomoku::Rule { &mut it.rule });
    field(|it: &mut gomoku::Board| -> &mut Vec<gomoku::Point> { &mut it.black });
    field(|it: &mut gomoku::Board| -> &mut Vec<gomoku::Point> { &mut it.white });
    field(|it: &mut gomoku::Board| -> &mut gomoku::Stone { &mut it.to_move });
    field(|it: &mut gomoku::Board| -> &mut Option<u32> { &mut it.win_in });
    implements!(gomoku::Board: Send, Sync, Clone, Debug, PartialEq, Default);
    let _ = |it: gomoku::Rule| matches!(it, gomoku::Rule::Freestyle | gomoku::Rule::Standard | gomoku::Rule::Renju);
    let _: &'static [gomoku::Rule] = gomoku::Rule::ALL;
    let _: fn(gomoku::Rule) -> &'static str = gomoku::Rule::name;
    implements!(gomoku::Rule: Send, Sync, Clone, Copy, Debug, Default, PartialEq, Eq, Hash);
    let _: RangeInclusive<u8> = gomoku::Engine::STRENGTHS;
    let _: fn(&mut gomoku::Engine, &gomoku::Gomoku, u8, u64, &Cancel) -> gomoku::Move = gomoku::Engine::choose;
    let _: fn(usize, usize) -> gomoku::Engine = gomoku::Engine::new;
    let _: fn(&mut gomoku::Engine) = gomoku::Engine::forget;
    let _: fn(&mut gomoku::Engine, &gomoku::Gomoku, &Budget, usize, fn(&gomoku::Thought)) -> gomoku::Thought = gomoku::Engine::think;
    implements!(gomoku::Engine: Send, Sync, Debug);
    field(|it: &mut gomoku::Line| -> &mut gomoku::Move { &mut it.first });
    field(|it: &mut gomoku::Line| -> &mut Vec<gomoku::Move> { &mut it.moves });
    field(|it: &mut gomoku::Line| -> &mut f32 { &mut it.chance });
    field(|it: &mut gomoku::Line| -> &mut Option<u32> { &mut it.ends_in });
    implements!(gomoku::Line: Send, Sync, Clone, Debug, PartialEq);
    field(|it: &mut gomoku::Thought| -> &mut Vec<gomoku::Line> { &mut it.lines });
    field(|it: &mut gomoku::Thought| -> &mut u32 { &mut it.depth });
    field(|it: &mut gomoku::Thought| -> &mut u64 { &mut it.nodes });
    field(|it: &mut gomoku::Thought| -> &mut bool { &mut it.forced });
    let _: fn(&gomoku::Thought) -> Option<gomoku::Move> = gomoku::Thought::best;
    implements!(gomoku::Thought: Send, Sync, Clone, Debug, Default, PartialEq);
    let _: fn(gomoku::Point) -> gomoku::Move = gomoku::Move::Place;
    let _ = |(gomoku::Move::Place(..) | gomoku::Move::Pass): gomoku::Move| ();
    implements!(gomoku::Move: Send, Sync, Clone, Copy, Debug, PartialEq, Eq, Hash, Display, FromStr);
    field(|it: &mut gomoku::Point| -> &mut u8 { &mut it.column });
    field(|it: &mut gomoku::Point| -> &mut u8 { &mut it.row });
    let _ = |gomoku::Point { column: _, row: _ }| ();
    let _: fn(Cell, u8) -> Option<gomoku::Point> = gomoku::Point::at_cell;
    let _: fn(gomoku::Point, u8) -> Option<Cell> = gomoku::Point::cell;
    implements!(gomoku::Point: Send, Sync, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Display, FromStr);
    let _ = |(gomoku::Stone::Black | gomoku::Stone::White): gomoku::Stone| ();
    let _: fn(gomoku::Stone) -> gomoku::Stone = gomoku::Stone::other;
    let _: fn(gomoku::Stone) -> &'static str = gomoku::Stone::name;
    implements!(gomoku::Stone: Send, Sync, Clone, Copy, Debug, Default, PartialEq, Eq, Hash);
    field(|it: &mut gomoku::Exported| -> &mut String { &mut it.text });
    field(|it: &mut gomoku::Exported| -> &mut Vec<Fault> { &mut it.warnings });
    implements!(gomoku::Exported: Send, Sync, Clone, Debug);
    let _: fn(&Level) -> Result<gomoku::Record, Fault> = gomoku::Record::from_level;
    let _: fn(&gomoku::Record, &mut Level) -> Result<(), Fault> = gomoku::Record::write_to;
    let _: fn(&mut gomoku::Record, &[gomoku::Move]) = gomoku::Record::add;
    let _: fn(&gomoku::Record, &[gomoku::Move]) -> Vec<gomoku::Move> = gomoku::Record::continuations;
    let _: fn(&gomoku::Record, &[gomoku::Move]) -> Vec<gomoku::Move> = gomoku::Record::line_through;
    let _: for<'a> fn(&'a gomoku::Record, &[gomoku::Move]) -> &'a str = gomoku::Record::comment;
    let _: fn(&mut gomoku::Record, &[gomoku::Move], &str) = gomoku::Record::set_comment;
    let _: fn(&mut gomoku::Record, &[gomoku::Move]) -> bool = gomoku::Record::remove;
    let _: fn(&mut gomoku::Record, &[gomoku::Move]) = gomoku::Record::promote;
    implements!(gomoku::Record: Send, Sync, Clone, Debug, Default);
    let _ = |it: gomoku::RecordFormat| matches!(it, gomoku::RecordFormat::Sgf | gomoku::RecordFormat::Psq | gomoku::RecordFormat::MoveString);
    implements!(gomoku::RecordFormat: Send, Sync, Clone, Copy, Debug, PartialEq, Eq);
    let _: fn(&Pack, gomoku::RecordFormat) -> Result<gomoku::Exported, Fault> = gomoku::export;
    let _: fn(&gomoku::Gomoku, &Budget) -> gomoku::Move = gomoku::Gomoku::defence;
    let _: fn(&gomoku::Gomoku) -> u8 = gomoku::Gomoku::size;
    let _: fn(&gomoku::Gomoku) -> gomoku::Rule = gomoku::Gomoku::rule;
    let _: fn(&gomoku::Gomoku) -> gomoku::Stone = gomoku::Gomoku::to_move;
    let _: fn(&gomoku::Gomoku, gomoku::Point) -> Option<gomoku::Stone> = gomoku::Gomoku::stone;
    let _: fn(&gomoku::Gomoku) -> Option<(gomoku::Stone, u32)> = gomoku::Gomoku::puzzle;
    let _: fn(&gomoku::Gomoku) -> &[gomoku::Point] = gomoku::Gomoku::five;
    let _: fn(&gomoku::Gomoku) -> Vec<gomoku::Point> = gomoku::Gomoku::forbidden;
    let _: fn(<gomoku::Gomoku as Game>::Board) -> gomoku::Board = |it| it;
    let _: fn(<gomoku::Gomoku as Game>::Move) -> gomoku::Move = |it| it;
    let _: fn(<gomoku::Gomoku as Game>::Effect) -> gomoku::Stone = |it| it;
    implements!(gomoku::Gomoku: Send, Sync, Analysis, Clone, Debug, PartialEq, Eq, Game);
}

#[rustfmt::skip]
fn of_limits() {
    let _: usize = limits::FILE_BYTES;
    let _: usize = limits::LEVELS;
    let _: usize = limits::GARDEN_SIDE;
    let _: usize = limits::TILT_SIDE;
    let _: RangeInclusive<u8> = limits::GOMOKU_SIDE;
    let _: usize = limits::TRIPLES_TILES;
    let _: u8 = limits::TRIPLES_KINDS;
    let _: RangeInclusive<u8> = limits::TRIPLES_TRAY;
    let _: i32 = limits::TRIPLES_REACH;
    let _: u64 = limits::IMAGE_PIXELS;
    let _: usize = limits::VARIATION_DEPTH;
    let _: usize = limits::RECORD_MOVES;
    let _: usize = limits::RECORD_NOTES;
}

#[rustfmt::skip]
fn of_tilt() {
    field(|it: &mut tilt::Board| -> &mut Vec<Vec<tilt::Square>> { &mut it.rows });
    field(|it: &mut tilt::Board| -> &mut [Option<u8>; 4] { &mut it.walls });
    field(|it: &mut tilt::Board| -> &mut Vec<[u8; 3]> { &mut it.palette });
    let _: fn(&tilt::Board) -> (usize, usize) = tilt::Board::size;
    let _: fn(&tilt::Board, u8) -> [u8; 3] = tilt::Board::rgb;
    let _: fn(&tilt::Board, &Budget) -> Option<(tilt::Board, Vec<tilt::Push>)> = tilt::Board::with_winning_walls;
    implements!(tilt::Board: Send, Sync, Clone, Debug, Default, PartialEq);
    let _: fn(u8) -> tilt::Square = tilt::Square::Block;
    let _ = |it: tilt::Square| matches!(it, tilt::Square::Empty | tilt::Square::Block(..) | tilt::Square::Stone);
    implements!(tilt::Square: Send, Sync, Clone, Copy, Debug, Default, PartialEq, Eq, Hash);
    let _: fn([u8; 3]) -> tilt::Background = tilt::Background::Colour;
    let _ = |it: tilt::Background| matches!(it, tilt::Background::Auto | tilt::Background::None | tilt::Background::Colour(..));
    implements!(tilt::Background: Send, Sync, Clone, Copy, Debug, Default, PartialEq, Eq);
    let _: fn(&[u8]) -> Result<tilt::Picture, Fault> = tilt::Picture::decode;
    let _: fn(&tilt::Picture) -> usize = tilt::Picture::natural_size;
    let _: fn(&tilt::Picture, &tilt::PictureOptions) -> tilt::Board = tilt::Picture::board;
    implements!(tilt::Picture: Send, Sync, Clone, Debug);
    field(|it: &mut tilt::PictureOptions| -> &mut Option<usize> { &mut it.size });
    field(|it: &mut tilt::PictureOptions| -> &mut u8 { &mut it.colours });
    field(|it: &mut tilt::PictureOptions| -> &mut tilt::Background { &mut it.background });
    implements!(tilt::PictureOptions: Send, Sync, Clone, Copy, Debug, PartialEq, Eq, Default);
    field(|it: &mut tilt::Push| -> &mut Side { &mut it.0 });
    implements!(tilt::Push: Send, Sync, Clone, Copy, Debug, PartialEq, Eq, Display, FromStr);
    field(|it: &mut tilt::Slide| -> &mut Cell { &mut it.from });
    field(|it: &mut tilt::Slide| -> &mut Cell { &mut it.to });
    field(|it: &mut tilt::Slide| -> &mut u8 { &mut it.colour });
    field(|it: &mut tilt::Slide| -> &mut bool { &mut it.vanished });
    implements!(tilt::Slide: Send, Sync, Clone, Copy, Debug, PartialEq, Eq);
    let _: fn(&tilt::Tilt) -> (usize, usize) = tilt::Tilt::size;
    let _: fn(&tilt::Tilt, Cell) -> tilt::Square = tilt::Tilt::square;
    let _: fn(&tilt::Tilt) -> usize = tilt::Tilt::blocks_left;
    let _: fn(<tilt::Tilt as Game>::Board) -> tilt::Board = |it| it;
    let _: fn(<tilt::Tilt as Game>::Move) -> tilt::Push = |it| it;
    let _: fn(<tilt::Tilt as Game>::Effect) -> Vec<tilt::Slide> = |it| it;
    implements!(tilt::Tilt: Send, Sync, Clone, Debug, PartialEq, Eq, Game, Analysis);
}

#[rustfmt::skip]
fn of_triples() {
    field(|it: &mut triples::Board| -> &mut Vec<triples::Tile> { &mut it.tiles });
    field(|it: &mut triples::Board| -> &mut BTreeMap<u8, u32> { &mut it.deal });
    field(|it: &mut triples::Board| -> &mut u8 { &mut it.tray });
    implements!(triples::Board: Send, Sync, Clone, Debug, PartialEq, Default);
    field(|it: &mut triples::Tile| -> &mut i32 { &mut it.x });
    field(|it: &mut triples::Tile| -> &mut i32 { &mut it.y });
    field(|it: &mut triples::Tile| -> &mut u32 { &mut it.layer });
    field(|it: &mut triples::Tile| -> &mut u8 { &mut it.kind });
    let _ = |triples::Tile { x: _, y: _, layer: _, kind: _ }| ();
    let _: i32 = triples::Tile::SIZE;
    let _: fn(&triples::Tile, &triples::Tile) -> bool = triples::Tile::overlaps;
    let _: fn(&triples::Tile, &triples::Tile) -> bool = triples::Tile::covers;
    implements!(triples::Tile: Send, Sync, Clone, Copy, Debug, PartialEq, Eq);
    let _: fn(usize, u64) -> Option<Level> = triples::classic_round;
    let _: fn(usize) -> triples::Move = triples::Move::Take;
    let _: fn(triples::Power) -> triples::Move = triples::Move::Use;
    let _: fn(Vec<u8>) -> triples::Move = triples::Move::Shuffled;
    let _ = |it: triples::Move| matches!(it, triples::Move::Take(..) | triples::Move::Use(..) | triples::Move::Shuffled(..));
    implements!(triples::Move: Send, Sync, Clone, Debug, PartialEq, Eq, Display, FromStr);
    let _ = |it: triples::Power| matches!(it, triples::Power::Aside | triples::Power::Back | triples::Power::Shuffle);
    let _: &'static [triples::Power] = triples::Power::ALL;
    let _: fn(triples::Power) -> &'static str = triples::Power::name;
    implements!(triples::Power: Send, Sync, Clone, Copy, Debug, PartialEq, Eq);
    let _ = |it: triples::Place| matches!(it, triples::Place::Board | triples::Place::Tray | triples::Place::Aside | triples::Place::Gone);
    implements!(triples::Place: Send, Sync, Clone, Copy, Debug, PartialEq, Eq);
    let _: fn(&triples::Triples, usize) -> u8 = triples::Triples::kind;
    let _: fn(&triples::Triples, usize) -> triples::Place = triples::Triples::place;
    let _: fn(&triples::Triples, usize) -> bool = triples::Triples::is_free;
    let _: fn(&triples::Triples) -> &[usize] = triples::Triples::tray;
    let _: fn(&triples::Triples) -> &[usize] = triples::Triples::aside;
    let _: fn(&triples::Triples) -> usize = triples::Triples::tiles_left;
    let _: fn(&triples::Triples, triples::Power) -> bool = triples::Triples::has_used;
    let _: fn(&triples::Triples, triples::Power) -> Result<(), Fault> = triples::Triples::can_use;
    let _: fn(<triples::Triples as Game>::Board) -> triples::Board = |it| it;
    let _: fn(<triples::Triples as Game>::Move) -> triples::Move = |it| it;
    let _: fn(<triples::Triples as Game>::Effect) -> Option<[usize; 3]> = |it| it;
    implements!(triples::Triples: Send, Sync, Clone, Debug, PartialEq, Eq, Game, Analysis);
}

#[rustfmt::skip]
fn of_shared() {
    let _: fn(&tilt::Tilt, Aim, &Budget) -> Report<tilt::Push> = <tilt::Tilt as Analysis>::solve;
    let _: fn(&tilt::Tilt, &[tilt::Push], &Cancel) -> Option<Rating> = <tilt::Tilt as Analysis>::rate;
    let _: fn(&Recipe, &Cancel) -> Result<Level, Fault> = <tilt::Tilt as Analysis>::generate;
    let _: fn(&tilt::Board, &Budget) -> Option<(tilt::Board, Vec<tilt::Push>)> = <tilt::Tilt as Analysis>::repair;
    field(|it: &mut Rating| -> &mut u32 { &mut it.par });
    field(|it: &mut Rating| -> &mut u32 { &mut it.traps });
    field(|it: &mut Rating| -> &mut Option<u32> { &mut it.first_trap });
    field(|it: &mut Rating| -> &mut f32 { &mut it.win_rate });
    field(|it: &mut Rating| -> &mut f32 { &mut it.score });
    let _: fn(&Rating) -> u8 = Rating::difficulty;
    implements!(Rating: Send, Sync, Clone, Copy, Debug, PartialEq);
    field(|it: &mut Recipe| -> &mut u64 { &mut it.seed });
    field(|it: &mut Recipe| -> &mut u8 { &mut it.difficulty });
    field(|it: &mut Recipe| -> &mut Option<(usize, usize)> { &mut it.size });
    field(|it: &mut Recipe| -> &mut bool { &mut it.goal_all });
    field(|it: &mut Recipe| -> &mut bool { &mut it.wrap });
    field(|it: &mut Recipe| -> &mut Option<u8> { &mut it.kinds });
    field(|it: &mut Recipe| -> &mut Option<u8> { &mut it.layers });
    field(|it: &mut Recipe| -> &mut Option<u8> { &mut it.tray });
    field(|it: &mut Recipe| -> &mut Option<triples::Board> { &mut it.layout });
    let _: fn(u64, u8) -> Recipe = Recipe::new;
    implements!(Recipe: Send, Sync, Clone, Debug, PartialEq);
    let _: fn(&Fault) -> &'static str = Fault::code;
    let _: fn(&Fault) -> &str = Fault::cause;
    let _ = |a0: &Fault| { let _: Vec<(&'static str, &str)> = Fault::details(a0).collect(); };
    let _: fn(&Fault) -> &[Spot] = Fault::spots;
    let _: fn(&Fault) -> Option<usize> = Fault::level;
    let _: fn(&Fault) -> Option<usize> = Fault::line;
    let _: fn(&Fault) -> Option<usize> = Fault::move_number;
    implements!(Fault: Send, Sync, Clone, Debug, PartialEq, Eq, Display, Error);
    let _: fn(Cell) -> Spot = Spot::Cell;
    let _: fn(usize) -> Spot = Spot::Tile;
    let _: fn(Side) -> Spot = Spot::Wall;
    let _ = |it: Spot| matches!(it, Spot::Cell(..) | Spot::Tile(..) | Spot::Wall(..));
    implements!(Spot: Send, Sync, Clone, Copy, Debug, PartialEq, Eq);
    let _: fn(Dealt<tilt::Tilt>) -> (tilt::Board, Option<Vec<tilt::Push>>) = |it| it;
    let _: &'static str = tilt::Tilt::NAME;
    let _: fn(&Board) -> Option<&tilt::Board> = tilt::Tilt::board_in;
    let _: fn(&tilt::Board) -> Vec<Fault> = tilt::Tilt::problems;
    let _: fn(&tilt::Board, u64) -> Option<Dealt<tilt::Tilt>> = tilt::Tilt::deal;
    let _: fn(&tilt::Board) -> Result<tilt::Tilt, Fault> = tilt::Tilt::start;
    let _: fn(&tilt::Tilt) -> Status = tilt::Tilt::status;
    let _: fn(&tilt::Tilt) -> bool = tilt::Tilt::is_solitaire;
    let _: fn(&tilt::Tilt) -> bool = tilt::Tilt::has_goal;
    let _: fn(&tilt::Tilt) -> Vec<tilt::Push> = tilt::Tilt::legal_moves;
    let _: fn(&mut tilt::Tilt, &tilt::Push) -> Result<Option<Vec<tilt::Slide>>, Fault> = tilt::Tilt::play;
    let _: fn(&tilt::Tilt, tilt::Push, u64) -> tilt::Push = tilt::Tilt::settle;
    let _: fn(&tilt::Tilt, usize, Option<u32>, Assists) -> u8 = tilt::Tilt::stars;
    let _: fn(&tilt::Tilt) -> serde_json::Map<String, serde_json::Value> = tilt::Tilt::snapshot;
    let _: fn(&str) -> Vec<&str> = tilt::Tilt::split_moves;
    let _: fn(&str) -> Result<Vec<tilt::Push>, Fault> = tilt::Tilt::parse_moves;
    let _: fn(&[tilt::Push]) -> String = tilt::Tilt::write_moves;
    let _: fn(&mut tilt::Tilt, &str, u64) -> Result<Vec<tilt::Push>, Fault> = tilt::Tilt::play_text;
    let _ = |it: Status| matches!(it, Status::Playing | Status::Won | Status::Lost | Status::Black | Status::White | Status::Draw);
    let _: fn(Status) -> &'static str = Status::name;
    implements!(Status: Send, Sync, Clone, Copy, Debug, PartialEq, Eq);
    field(|it: &mut Cell| -> &mut usize { &mut it.y });
    field(|it: &mut Cell| -> &mut usize { &mut it.x });
    let _ = |Cell { y: _, x: _ }| ();
    let _: fn(usize, usize) -> Cell = Cell::new;
    implements!(Cell: Send, Sync, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Display);
    let _ = |(Side::Up | Side::Right | Side::Down | Side::Left): Side| ();
    let _: [Side; 4] = Side::ALL;
    let _: fn(Side) -> Side = Side::opposite;
    let _: fn(Side) -> (isize, isize) = Side::step;
    let _: fn(Side) -> &'static str = Side::name;
    implements!(Side: Send, Sync, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord);
    let _: fn(tilt::Tilt) -> History<tilt::Tilt> = History::<tilt::Tilt>::new;
    let _: fn(tilt::Tilt, &str) -> Result<History<tilt::Tilt>, Fault> = History::<tilt::Tilt>::resume;
    let _: fn(&History<tilt::Tilt>) -> &tilt::Tilt = History::<tilt::Tilt>::start;
    let _: fn(&History<tilt::Tilt>) -> &tilt::Tilt = History::<tilt::Tilt>::position;
    let _: fn(&History<tilt::Tilt>) -> &[tilt::Push] = History::<tilt::Tilt>::moves;
    let _: fn(&mut History<tilt::Tilt>, tilt::Push, u64) -> Result<Option<Vec<tilt::Slide>>, Fault> = History::<tilt::Tilt>::play;
    let _: fn(&mut History<tilt::Tilt>) -> bool = History::<tilt::Tilt>::restart;
    let _: fn(&History<tilt::Tilt>) -> bool = History::<tilt::Tilt>::can_undo;
    let _: fn(&History<tilt::Tilt>) -> bool = History::<tilt::Tilt>::can_redo;
    let _: fn(&mut History<tilt::Tilt>) -> bool = History::<tilt::Tilt>::undo;
    let _: fn(&mut History<tilt::Tilt>) -> bool = History::<tilt::Tilt>::redo;
    let _: fn(&mut History<tilt::Tilt>, usize) -> bool = History::<tilt::Tilt>::rewind;
    implements!(History<tilt::Tilt>: Send, Sync, Clone, Debug);
    let _ = |it: Format| matches!(it, Format::Pack | Format::ShareLine | Format::Sgf | Format::Psq | Format::RenLib | Format::MoveString | Format::NetId | Format::BrowserGarden | Format::BrowserTilt | Format::Picture | Format::SheepMap);
    implements!(Format: Send, Sync, Clone, Copy, Debug, PartialEq, Eq);
    field(|it: &mut OpenOptions| -> &mut Option<usize> { &mut it.width });
    implements!(OpenOptions: Send, Sync, Clone, Debug, Default);
    field(|it: &mut Opened| -> &mut Pack { &mut it.pack });
    field(|it: &mut Opened| -> &mut Format { &mut it.format });
    field(|it: &mut Opened| -> &mut Vec<Fault> { &mut it.warnings });
    implements!(Opened: Send, Sync, Clone, Debug);
    let _: fn(&[u8], &OpenOptions) -> Result<Opened, Fault> = open;
    field(|it: &mut Level| -> &mut Option<String> { &mut it.id });
    field(|it: &mut Level| -> &mut String { &mut it.title });
    field(|it: &mut Level| -> &mut String { &mut it.author });
    field(|it: &mut Level| -> &mut String { &mut it.tip });
    field(|it: &mut Level| -> &mut BTreeMap<String, Wording> { &mut it.translations });
    field(|it: &mut Level| -> &mut Board { &mut it.board });
    field(|it: &mut Level| -> &mut String { &mut it.moves });
    field(|it: &mut Level| -> &mut Option<String> { &mut it.solution });
    field(|it: &mut Level| -> &mut Option<u32> { &mut it.par });
    field(|it: &mut Level| -> &mut bool { &mut it.par_proven });
    field(|it: &mut Level| -> &mut Option<u8> { &mut it.difficulty });
    field(|it: &mut Level| -> &mut Vec<Note> { &mut it.notes });
    field(|it: &mut Level| -> &mut Option<serde_json::Value> { &mut it.players });
    field(|it: &mut Level| -> &mut Option<String> { &mut it.result });
    field(|it: &mut Level| -> &mut serde_json::Map<String, serde_json::Value> { &mut it.extra });
    let _: fn(Board) -> Level = Level::new;
    let _: fn(&mut Level, Board) = Level::set_board;
    let _: fn(&mut Level) = Level::forget_solution;
    let _: fn(&Level, &tilt::Board, &[tilt::Push]) -> Level = Level::saved::<tilt::Tilt>;
    let _: for<'a> fn(&'a Level, &str) -> &'a str = Level::title_in;
    let _: for<'a> fn(&'a Level, &str) -> &'a str = Level::tip_in;
    let _: fn(&Level) -> String = Level::fingerprint;
    let _: fn(&Level) -> String = Level::share_line;
    let _: fn(&Level, u64) -> Level = Level::dealt;
    let _: fn(&Level, &str, u64) -> Result<Replay, Fault> = Level::replay;
    let _: fn(&Level, &str, u64, Aim, &Budget) -> Result<Report<String>, Fault> = Level::solve;
    let _: fn(&Level, &str, u64, &Cancel) -> Option<Rating> = Level::rate;
    let _: fn(&Level, &Budget) -> (Vec<Fault>, Verdict<String>) = Level::check;
    implements!(Level: Send, Sync, Clone, Debug, PartialEq);
    field(|it: &mut Note| -> &mut String { &mut it.line });
    field(|it: &mut Note| -> &mut String { &mut it.comment });
    let _: fn(String, String) -> Note = Note::new;
    implements!(Note: Send, Sync, Clone, Debug, Default, PartialEq, Serialize, DeserializeOwned);
    field(|it: &mut Pack| -> &mut Option<String> { &mut it.id });
    field(|it: &mut Pack| -> &mut String { &mut it.title });
    field(|it: &mut Pack| -> &mut String { &mut it.author });
    field(|it: &mut Pack| -> &mut Vec<Level> { &mut it.levels });
    field(|it: &mut Pack| -> &mut serde_json::Map<String, serde_json::Value> { &mut it.extra });
    let _: fn(Vec<Level>) -> Pack = Pack::of;
    let _: fn(&Pack) -> String = Pack::to_text;
    let _: fn(&Pack, usize) -> Option<String> = Pack::progress_key;
    implements!(Pack: Send, Sync, Clone, Debug, Default, PartialEq);
    field(|it: &mut Replay| -> &mut Status { &mut it.status });
    field(|it: &mut Replay| -> &mut serde_json::Map<String, serde_json::Value> { &mut it.snapshot });
    implements!(Replay: Send, Sync, Clone, Debug, PartialEq);
    field(|it: &mut Wording| -> &mut String { &mut it.title });
    field(|it: &mut Wording| -> &mut String { &mut it.tip });
    implements!(Wording: Send, Sync, Clone, Debug, Default, PartialEq, Serialize, DeserializeOwned);
    let _: fn(&str) -> String = stable_hash;
    let _: fn(garden::Board) -> Board = Board::Garden;
    let _: fn(tilt::Board) -> Board = Board::Tilt;
    let _: fn(gomoku::Board) -> Board = Board::Gomoku;
    let _: fn(triples::Board) -> Board = Board::Triples;
    let _ = |it: Board| matches!(it, Board::Garden(..) | Board::Tilt(..) | Board::Gomoku(..) | Board::Triples(..));
    let _: fn(&Board) -> &'static str = Board::game;
    let _: fn(&Board) -> Vec<Fault> = Board::problems;
    implements!(Board: Send, Sync, Clone, Debug, PartialEq, From<garden::Board>, From<gomoku::Board>, From<tilt::Board>, From<triples::Board>);
    let _: &[&str] = GAMES;
    let _: fn(&str, &Recipe, &Cancel) -> Result<Level, Fault> = generate;
    let _ = |it: Aim| matches!(it, Aim::AnyWin | Aim::Shortest);
    implements!(Aim: Send, Sync, Clone, Copy, Debug, PartialEq, Eq);
    field(|it: &mut Budget| -> &mut Option<Duration> { &mut it.time });
    field(|it: &mut Budget| -> &mut u64 { &mut it.nodes });
    field(|it: &mut Budget| -> &mut usize { &mut it.memory });
    field(|it: &mut Budget| -> &mut Cancel { &mut it.cancel });
    let _: fn(u64) -> Budget = Budget::of_nodes;
    let _: fn(Duration) -> Budget = Budget::of_time;
    let _: fn(Budget, &Cancel) -> Budget = Budget::stopped_by;
    implements!(Budget: Send, Sync, Clone, Debug);
    let _: fn(&Cancel) = Cancel::cancel;
    let _: fn(&Cancel) -> bool = Cancel::is_cancelled;
    implements!(Cancel: Send, Sync, Clone, Debug, Default);
    field(|it: &mut Report<u8>| -> &mut Verdict<u8> { &mut it.verdict });
    field(|it: &mut Report<u8>| -> &mut u64 { &mut it.nodes });
    implements!(Report<u8>: Send, Sync, Clone, Debug, PartialEq, Eq);
    let _ = |moves: Vec<u8>, shortest: bool| Verdict::<u8>::Win { moves, shortest };
    let _ = |(Verdict::<u8>::Win{..} | Verdict::<u8>::Loss | Verdict::<u8>::Unknown): Verdict<u8>| ();
    let _: fn(&Verdict<u8>) -> &'static str = Verdict::<u8>::name;
    implements!(Verdict<u8>: Send, Sync, Clone, Debug, PartialEq, Eq);
    field(|it: &mut Assists| -> &mut bool { &mut it.hint });
    field(|it: &mut Assists| -> &mut bool { &mut it.undo });
    field(|it: &mut Assists| -> &mut bool { &mut it.restart });
    implements!(Assists: Send, Sync, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, DeserializeOwned);
}
