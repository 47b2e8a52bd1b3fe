//! The browser Tilt's levels: JavaScript or JSON objects with `colorStr`, `colorVal` and `data`.

use crate::fault::excerpt;
use crate::game::Imported;
use crate::syntax::{Fields, missing, script};
use crate::tilt::board::parse_colour;
use crate::tilt::{Board, Square};
use crate::{Annotated, Fault, Side, grid, limits};

const KEYS: [&str; 2] = ["colorVal", "colorStr"];

pub(crate) fn read_browser(text: &str) -> Option<Result<Imported<Board>, Fault>> {
    script::read_levels(text, &KEYS, |object, warnings| {
        read_board(script::parse(object)?, warnings).map(Annotated::new)
    })
}

fn read_board(mut fields: Fields, warnings: &mut Vec<Fault>) -> Result<Board, Fault> {
    let names: Vec<String> = fields.take_list("colorStr", Some)?.unwrap_or_default();
    let walls: [Option<u16>; 4] = fields.need("colorVal")?;
    let data: Vec<Vec<u16>> = fields.take_list("data", Some)?.ok_or_else(|| missing("data"))?;
    let (width, height) = grid::extent(&data);
    limits::check_grid(width, height, limits::TILT_SIDE)?;

    // Colours keep their numbers unless one is past 4.
    let mut numbers: Vec<u16> = walls.into_iter().flatten().filter(|&it| it != 0).collect();
    numbers.sort_unstable();
    numbers.dedup();
    if let Some(&highest @ ..=4) = numbers.last() {
        numbers = (1..=highest).collect();
    }
    let colour = |number: u16| {
        let place = numbers.iter().position(|&other| other == number)?;
        walls.contains(&Some(number)).then_some(place as u8 + 1)
    };
    let square = |&number: &u16| match number {
        0 => Square::Empty,
        _ => colour(number).map_or(Square::Stone, Square::Block),
    };
    let rows = data.iter().map(|row| row.iter().map(square).collect()).collect();
    let mut board = Board { rows, ..Board::default() };
    for (side, wall) in [Side::Up, Side::Down, Side::Left, Side::Right].into_iter().zip(walls) {
        board.walls[side as usize] = wall.and_then(colour);
    }
    for (name, colour) in numbers.iter().map_while(|&it| names.get(usize::from(it))).zip(1..) {
        board.palette.push(parse_colour(name).unwrap_or_else(|| {
            warnings.push(fault!(
                "tilt-colour-name",
                "“{name}” is not a colour like #rrggbb, so a built-in one takes its place",
                name = excerpt(name)
            ));
            board.rgb(colour)
        }));
    }
    Ok(board)
}
