//! Game IDs of Net, from Simon Tatham's puzzle collection: `WxH[w]:` and a hex digit a tile.

use std::borrow::Cow;

use crate::fault::excerpt;
use crate::game::Imported;
use crate::garden::{Board, Fence, Goal, Tile};
use crate::{Annotated, Cell, Fault, Side, limits};

/// The side that each bit of a digit stands for, from the lowest.
const SIDES: [Side; 4] = [Side::Right, Side::Up, Side::Left, Side::Down];

/// Reads one ID or link a line, or gives `None` if the text has none near its start.
pub(crate) fn read_net_ids(text: &str) -> Option<Result<Imported<Board>, Fault>> {
    let ids = || {
        let padding = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '<' | '>');
        let lines = text.lines().flat_map(|line| line.split('\r'));
        lines
            .map(move |line| id_in(line.trim_matches(padding)))
            .zip(1..)
            .filter(|(id, _)| !id.is_empty())
    };
    ids().take(5).find_map(|(id, _)| Header::of(&id))?;
    let level = |(id, line): (Cow<str>, _)| {
        read_id(&id).map(Annotated::new).map_err(|fault| fault.on_line(line))
    };
    let levels = limits::check_level_count(ids().count()).and_then(|()| ids().map(level).collect());
    Some(levels.map(Imported::of))
}

/// The line itself, or the ID at the end of a link, where its two marks may be escaped.
fn id_in(line: &str) -> Cow<'_, str> {
    match line.split_once('#') {
        Some((page, id)) if page.contains('/') || page.ends_with(".html") => {
            id.replace("%3A", ":").replace("%3a", ":").replace("%23", "#").into()
        }
        _ => line.into(),
    }
}

/// What comes before an ID's `:` or `#`.
struct Header {
    width: usize,
    height: usize,
    wrap: bool,
}

impl Header {
    fn of(id: &str) -> Option<Self> {
        let head = id[..id.find([':', '#'])?].trim_end();
        let (width, rest) = head.split_once(['x', 'X', '×'])?;
        let (height, flags) =
            rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
        // `a` and `b0.3` only steer Net's generator.
        flags
            .chars()
            .all(|flag| "wab.0123456789".contains(flag.to_ascii_lowercase()))
            .then_some(())?;
        Some(Self {
            width: width.parse().ok()?,
            height: height.parse().ok()?,
            wrap: flags.contains(['w', 'W']),
        })
    }
}

fn read_id(id: &str) -> Result<Board, Fault> {
    let Header { width, height, wrap } = Header::of(id).ok_or_else(|| {
        fault!(
            "not-net-id",
            "“{text}” is not a Net game ID; those look like 3x1:154",
            text = excerpt(id)
        )
    })?;
    limits::check_grid(width, height, limits::GARDEN_SIDE)?;
    let (_, digits) = id.split_once(':').filter(|(head, _)| !head.contains('#')).ok_or_else(|| {
        fault!("net-seed", "an ID with a #seed cannot be rebuilt; copy the descriptive ID from Net's “Specific” box")
    })?;
    let found = digits.chars().filter(char::is_ascii_hexdigit).count();
    let mut tiles = Vec::with_capacity(width * height);
    // A bit for the fence to the east and one for the fence to the south.
    let mut fenced = vec![0_u8; width * height];
    for symbol in digits.chars().filter(|symbol| !symbol.is_whitespace()) {
        match (symbol.to_digit(16), symbol.to_ascii_lowercase(), tiles.len().checked_sub(1)) {
            (Some(_), ..) if tiles.len() == fenced.len() => break,
            (Some(digit), ..) => {
                let dig = |tile: Tile, (side, bit)| tile.with(side, digit >> bit & 1 == 1);
                tiles.push(SIDES.into_iter().zip(0..4_u32).fold(Tile::BLANK, dig));
            }
            (None, 'v', Some(last)) => fenced[last] |= 1,
            (None, 'h', Some(last)) => fenced[last] |= 2,
            _ => {
                return Err(fault!(
                    "net-symbol",
                    "tile {tile} is “{symbol}”, which is not a hex digit",
                    tile = tiles.len() + 1,
                    symbol = symbol.escape_debug()
                ));
            }
        }
    }
    if found != width * height || found == 0 {
        return Err(fault!(
            "net-length",
            "the ID has {found} tiles, which do not make a board of {width}×{height}",
            found = found,
            width = width,
            height = height
        ));
    }
    let fences =
        fenced.iter().enumerate().filter(|&(_, &sides)| sides != 0).flat_map(|(index, &sides)| {
            let cell = Cell::at_index(index, width);
            [
                (sides & 1 != 0).then_some(Fence::East(cell)),
                (sides & 2 != 0).then_some(Fence::South(cell)),
            ]
        });
    let centre = Cell::new(width / 2, height / 2);
    // Net's centre only marks where the light starts, but an empty source would water nothing.
    let dug = (0..tiles.len()).filter(|&index| tiles[index] != Tile::BLANK);
    let source = dug
        .map(|index| Cell::at_index(index, width))
        .min_by_key(|cell| cell.x.abs_diff(centre.x).pow(2) + cell.y.abs_diff(centre.y).pow(2));
    Ok(Board {
        tiles: tiles.chunks(width).map(<[Tile]>::to_vec).collect(),
        sources: vec![source.unwrap_or(centre)],
        fences: fences.flatten().collect(),
        wrap,
        goal: Goal::All,
        ..Board::default()
    })
}
