//! The browser Garden's array: each tile is nine numbers, a 3×3 picture by rows.

use crate::fault::excerpt;
use crate::game::Imported;
use crate::garden::{Board, Tile};
use crate::syntax::text::contains_word;
use crate::{Annotated, Cell, Fault, Side, limits};

const CHANNELS: [(usize, Side); 4] =
    [(1, Side::Up), (3, Side::Left), (5, Side::Right), (7, Side::Down)];
const CENTRE: usize = 4;
const SOURCE: u8 = 3;
/// A sapling, and a grown tree.
const TREES: [u8; 2] = [4, 5];

type Picture = [u8; 9];

/// JavaScript or JSON as words and marks, without comments. It is read as a stream so that a
/// fault can name its line and an array past the limit is refused before it is held.
#[derive(Clone)]
struct Tokens<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        loop {
            self.rest = self.rest.trim_start();
            let end = match self.rest.as_bytes() {
                [b'/', b'/', ..] => self.rest.find(['\n', '\r']),
                [b'/', b'*', ..] => self.rest[2..].find("*/").map(|end| end + 4),
                _ => break,
            };
            self.rest = &self.rest[end.unwrap_or(self.rest.len())..];
        }
        let word = self
            .rest
            .find(|c: char| !c.is_alphanumeric() && !"-._".contains(c))
            .unwrap_or(self.rest.len());
        let token;
        (token, self.rest) = self.rest.split_at(word.max(self.rest.chars().next()?.len_utf8()));
        Some(token)
    }
}

impl Tokens<'_> {
    fn place(&self, fault: Fault) -> Fault {
        let read = &self.text[..self.text.len() - self.rest.len()];
        fault.on_line(1 + read.trim_end().matches('\n').count())
    }

    /// Moves past the `[` of the next array of arrays of numbers that stands as a value.
    fn enter_array(&mut self) -> bool {
        let mut before = "=";
        while let Some(token) = self.next() {
            if token == "[" && matches!(before, "=" | ":" | "]" | "default" | "return") {
                let mut ahead = self.clone();
                if ahead.next() == Some("[")
                    && ahead.next().is_some_and(|first| first.parse::<f64>().is_ok())
                {
                    return true;
                }
            }
            before = token;
        }
        false
    }

    /// The next token of a list, or `None` at its `]`.
    fn item(&mut self) -> Result<Option<&str>, Fault> {
        match self.find(|&token| token != ",") {
            Some("]") => Ok(None),
            Some(token) => Ok(Some(token)),
            None => Err(fault!("garden-array-unclosed", "the array of tiles ends without its “]”")),
        }
    }

    fn picture(&mut self, tile: usize) -> Result<Picture, Fault> {
        let (mut picture, mut found) = (Picture::default(), 0);
        while let Some(token) = self.item()? {
            let most = if found == CENTRE { TREES[1] } else { SOURCE - 1 };
            let number = (0..=most).find(|&number| token.parse() == Ok(f32::from(number)));
            let number = number.ok_or_else(|| {
                fault!(
                    "garden-array-number",
                    "tile {tile} has “{text}” where a number from 0 to {most} belongs",
                    tile = tile,
                    text = excerpt(token),
                    most = most
                )
            })?;
            if let Some(place) = picture.get_mut(found) {
                *place = number;
            }
            found += 1;
        }
        if found == picture.len() { Ok(picture) } else { Err(not_nine(tile, found)) }
    }

    fn pictures(&mut self) -> Result<Vec<Picture>, Fault> {
        let mut pictures = Vec::new();
        while let Some(token) = self.item()? {
            if token != "[" {
                return Err(not_nine(pictures.len() + 1, 0));
            }
            if pictures.len() == limits::GARDEN_SIDE.pow(2) {
                return Err(fault!(
                    "garden-array-limit",
                    "there are more tiles than the limit of {limit}×{limit}",
                    limit = limits::GARDEN_SIDE
                ));
            }
            pictures.push(self.picture(pictures.len() + 1)?);
        }
        Ok(pictures)
    }
}

fn not_nine(tile: usize, found: usize) -> Fault {
    fault!(
        "garden-array-tile",
        "tile {tile} has {found} numbers in brackets, not nine",
        tile = tile,
        found = found
    )
}

/// Reads each array of tiles as a level, or gives `None` if the text has none.
pub(crate) fn read_browser_garden(
    text: &str,
    width: Option<usize>,
) -> Option<Result<Imported<Board>, Fault>> {
    // The browser Tilt's object holds an array of arrays too, and an SGF comment can hold anything.
    if !text.contains('[') || text.trim_start().starts_with('(') || contains_word(text, "colorVal")
    {
        return None;
    }
    let mut tokens = Tokens { text, rest: text };
    tokens.enter_array().then(|| read_levels(tokens, width))
}

fn read_levels(mut tokens: Tokens, width: Option<usize>) -> Result<Imported<Board>, Fault> {
    let mut levels = Vec::new();
    while levels.is_empty() || tokens.enter_array() {
        limits::check_level_count(levels.len() + 1)?;
        let pictures = tokens.pictures().map_err(|fault| tokens.place(fault))?;
        levels.push(Annotated::new(board(&pictures, width)?));
    }
    Ok(Imported::of(levels))
}

fn board(pictures: &[Picture], width: Option<usize>) -> Result<Board, Fault> {
    let tiles = pictures.len();
    let width =
        width.or(Some(tiles.isqrt()).filter(|side| side * side == tiles)).ok_or_else(|| {
            fault!(
                "needs-width",
                "{tiles} tiles do not make a square, so give the board's width",
                tiles = tiles
            )
        })?;
    if !tiles.is_multiple_of(width) {
        return Err(fault!(
            "wrong-width",
            "{tiles} tiles do not make rows of {width}",
            tiles = tiles,
            width = width
        ));
    }
    limits::check_grid(width, tiles / width, limits::GARDEN_SIDE)?;
    let tile = |picture: &Picture| {
        CHANNELS
            .into_iter()
            .fold(Tile::BLANK, |tile, (place, side)| tile.with(side, picture[place] != 0))
    };
    let holding = |things: &[u8]| {
        let places = (0..tiles).filter(|&index| things.contains(&pictures[index][CENTRE]));
        places.map(|index| Cell::at_index(index, width)).collect()
    };
    Ok(Board {
        tiles: pictures.chunks(width).map(|row| row.iter().map(tile).collect()).collect(),
        sources: holding(&[SOURCE]),
        trees: holding(&TREES),
        ..Board::default()
    })
}
