//! Turning a PNG, JPEG, GIF, BMP or WebP into a board.

mod chart;
mod frames;
mod lattice;
mod margin;
mod opacity;
mod palette;
mod shrink;

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Rgba, RgbaImage};

use self::frames::{frame_of_animation, frame_of_strip};
use self::lattice::{ICON_SIDE, Lattice, has_even_patches, is_plainly_drawn, step};
use self::opacity::settled;
use self::palette::{Rgb, Tally, distance, nearest};
use crate::game::Imported;
use crate::tilt::{Board, Square, Tilt};
use crate::{Annotated, Budget, Fault, Game, limits};

/// Cells along the longer side of a picture that has no grid of its own.
const PHOTO_SIDE: usize = 24;
/// Pixels along the longer side of the copy that is kept of such a picture.
const KEPT_SIDE: u32 = 2 * limits::TILT_SIDE as u32;
/// The largest step in one channel between two pixels of an empty sheet, as scanners give it.
const BLANK_GRAIN: u8 = 8;
/// What opening a picture may spend on the search for walls.
const WALL_NODES: u64 = 4_000_000;

/// Which pixels become empty cells. Transparent ones always do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Background {
    /// The colour of most of the border, unless the picture has transparency.
    #[default]
    Auto,
    /// No others.
    None,
    /// Those of this red, green and blue.
    Colour([u8; 3]),
}

/// How a [`Picture`] becomes a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PictureOptions {
    /// Cells along the longer side, from 1 to 128, in place of [`Picture::natural_size`].
    pub size: Option<usize>,
    /// The most colours to use, from 1 to 4.
    pub colours: u8,
    /// What to leave empty.
    pub background: Background,
}

impl Default for PictureOptions {
    fn default() -> Self {
        Self { size: None, colours: 4, background: Background::Auto }
    }
}

/// A decoded picture, reduced so that making a board of it is quick.
#[derive(Clone, Debug)]
pub struct Picture {
    pixels: RgbaImage,
    /// Whether each pixel is one cell of pixel art.
    has_grid: bool,
    /// The colour that [`Background::Auto`] leaves empty.
    ground: Option<Rgb>,
}

fn opaque(&Rgba([red, green, blue, alpha]): &Rgba<u8>) -> Option<Rgb> {
    (alpha >= 128).then_some([red, green, blue])
}

fn unreadable(cause: impl std::fmt::Display) -> Fault {
    fault!("tilt-picture", "the picture cannot be read: {cause}", cause = cause)
}

fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
    match image::guess_format(bytes).ok()? {
        // Text can start with "BM" too, but it has no zeros where the header's length is.
        ImageFormat::Bmp => (bytes.get(15..18)? == [0; 3]).then_some(ImageFormat::Bmp),
        format @ (ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::Gif | ImageFormat::WebP) => {
            Some(format)
        }
        _ => None,
    }
}

impl Picture {
    /// Decodes a PNG, JPEG, GIF, BMP or WebP, turned as its EXIF data says. This is the slow step.
    ///
    /// An animation is refused with the fault `needs-frame`, and a sprite strip with
    /// `needs-strip-frame`. The detail `frames` of each is their number.
    pub fn decode(bytes: &[u8]) -> Result<Self, Fault> {
        Self::decode_frame(bytes, None)
    }

    /// As [`Self::decode`], for one frame, counted from 1. Frame 0 is the whole of a strip.
    pub fn decode_frame(bytes: &[u8], frame: Option<usize>) -> Result<Self, Fault> {
        if bytes.len() > limits::FILE_BYTES {
            return Err(limits::file_too_large());
        }
        let format = format_of(bytes).ok_or_else(|| {
            fault!("tilt-not-a-picture", "it is not a PNG, JPEG, GIF, BMP or WebP")
        })?;
        let reader = ImageReader::with_format(Cursor::new(bytes), format);
        let mut decoder = reader.into_decoder().map_err(unreadable)?;
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > limits::IMAGE_PIXELS {
            return Err(fault!(
                "limit-picture",
                "the picture is {width}×{height}, over the limit of {limit} megapixels",
                width = width,
                height = height,
                limit = limits::IMAGE_PIXELS / 1_000_000
            ));
        }
        if width == 0 || height == 0 {
            return Err(blank());
        }
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let animation = frames::of_animation(bytes, format, u64::from(width) * u64::from(height));
        let whole = match frame_of_animation(animation, frame)? {
            Some(shown) => shown,
            None => {
                let still = DynamicImage::from_decoder(decoder).map_err(unreadable)?.into_rgba8();
                frame_of_strip(settled(still), frame)?
            }
        };
        let chart = (whole.width().max(whole.height()) as usize > ICON_SIDE)
            .then(|| chart::cells(&whole))
            .flatten();
        if is_blank(chart.as_ref().unwrap_or(&whole)) {
            return Err(blank());
        }
        let art = match chart {
            Some(cells) => Some(Self::of_cells(margin::ground(&cells, true), cells)),
            None => Self::of_art(&whole, format != ImageFormat::Jpeg),
        };
        let mut picture = art.unwrap_or_else(|| {
            let pixels = shrink::to(&whole, KEPT_SIDE);
            Self { ground: margin::ground(&pixels, false), pixels, has_grid: false }
        });
        let mut turned = DynamicImage::from(picture.pixels);
        turned.apply_orientation(orientation);
        picture.pixels = turned.into_rgba8();
        if picture.pixels.pixels().all(|pixel| opaque(pixel).is_none()) {
            return Err(blank());
        }
        Ok(picture)
    }

    /// The picture at a pixel a cell and without its empty margin, if it is pixel art.
    /// `is_exact` is false for a format that blurs what it stores.
    fn of_art(whole: &RgbaImage, is_exact: bool) -> Option<Self> {
        let with_ground = |cells: RgbaImage| {
            let ground = margin::ground(&cells, true);
            (cells, ground)
        };
        // Art that fits a board may lie on a sheet that does not.
        let on_a_sheet = || {
            let (inside, ground) = is_exact.then(|| margin::without_plain_margin(whole))??;
            let lattice = Lattice::of(&inside);
            let cells = lattice.scaled().or_else(|| lattice.unscaled(|_| true))?;
            Some((cells, ground))
        };
        let lattice = Lattice::of(whole);
        let exact = lattice.scaled().or_else(|| lattice.unscaled(is_plainly_drawn));
        let (cells, ground) = exact.map(with_ground).or_else(on_a_sheet).or_else(|| {
            lattice.blurred().or_else(|| lattice.unscaled(has_even_patches)).map(with_ground)
        })?;
        Some(Self::of_cells(ground, cells))
    }

    fn of_cells(ground: Option<Rgb>, cells: RgbaImage) -> Self {
        let tolerance = Tally::of(cells.pixels().filter_map(opaque)).tolerance();
        let pixels = margin::cropped(&cells, ground, tolerance).unwrap_or(cells);
        Self { pixels, has_grid: true, ground }
    }

    /// Cells along the longer side when no size is given: for pixel art, those of its own grid.
    pub fn natural_size(&self) -> usize {
        let longer = self.pixels.width().max(self.pixels.height()) as usize;
        if self.has_grid { longer } else { longer.min(PHOTO_SIDE) }
    }

    /// The picture as a board, its commonest colour first. Every colour has a wall, but the board
    /// may not be winnable: see [`Board::with_winning_walls`].
    pub fn board(&self, options: &PictureOptions) -> Board {
        let mut tally = Tally::of(self.pixels.pixels().filter_map(opaque));
        let tolerance = tally.tolerance();
        let background = match options.background {
            Background::Auto => self.ground,
            Background::None => None,
            Background::Colour(colour) => Some(colour),
        };
        let shows = |colour: &Rgb| background.is_none_or(|it| distance(it, *colour) > tolerance);
        tally.retain(shows);
        let palette = tally.palette(usize::from(options.colours.clamp(1, 4)));

        // Each cell takes what most of its pixels are, which keeps edges crisp.
        let side = options.size.unwrap_or(self.natural_size()).clamp(1, limits::TILT_SIDE);
        let (width, height) = self.pixels.dimensions();
        let (columns, rows) = shrink::fit(width, height, side as u32);
        let square = |column: u32, row: u32| {
            let mut votes = [0_u32; 5];
            for pixel in shrink::patch(&self.pixels, (column, row), (columns, rows)) {
                let shown = opaque(pixel).filter(shows);
                votes[shown.map_or(0, |colour| 1 + nearest(&palette, colour))] += 1;
            }
            let colour = (1..=4_u8).max_by_key(|&colour| votes[usize::from(colour)]).unwrap_or(1);
            let is_empty = 2 * votes[0] > votes.iter().sum();
            if is_empty { Square::Empty } else { Square::Block(colour) }
        };
        let rows = (0..rows).map(|y| (0..columns).map(|x| square(x, y)).collect()).collect();
        let mut board = Board { rows, palette, ..Board::default() };
        board.walls = board.wall_choices().first().copied().unwrap_or_default();
        board
    }

    /// Whether `board` has every cell and colour of the picture, but for its background.
    fn is_kept_whole_by(&self, board: &Board) -> bool {
        let is_same = |(square, pixel): (&Square, &Rgba<u8>)| match *square {
            Square::Block(colour) => opaque(pixel) == Some(board.rgb(colour)),
            _ => true,
        };
        let (width, height) = self.pixels.dimensions();
        self.has_grid
            && board.size() == (width as usize, height as usize)
            && board.rows.iter().flatten().zip(self.pixels.pixels()).all(is_same)
    }
}

/// Whether it is all one colour, or all transparent.
fn is_blank(image: &RgbaImage) -> bool {
    image.pixels().all(|pixel| step(pixel, &image[(0, 0)]) <= BLANK_GRAIN)
}

fn blank() -> Fault {
    fault!("tilt-blank-picture", "the picture shows nothing")
}

pub(crate) fn read_picture(
    bytes: &[u8],
    frame: Option<usize>,
    options: PictureOptions,
) -> Option<Result<Imported<Board>, Fault>> {
    format_of(bytes).map(|_| open(&Picture::decode_frame(bytes, frame)?, options))
}

fn open(picture: &Picture, options: PictureOptions) -> Result<Imported<Board>, Fault> {
    let mut board = picture.board(&options);
    if board.colours().is_empty() {
        // Thin lines on a plain ground are outvoted in every cell.
        board = picture.board(&PictureOptions { background: Background::None, ..options });
    }
    if board.colours().is_empty() {
        return Err(blank());
    }
    let mut opened = Imported::default();
    if !picture.is_kept_whole_by(&board) {
        let (width, height) = board.size();
        opened.warnings.push(fault!(
            "tilt-picture-reduced",
            "the picture was reduced to {width}×{height} cells in {colours} of its colours",
            width = width,
            height = height,
            colours = board.colours().len()
        ));
    }
    let found = board.with_winning_walls(&Budget::of_nodes(WALL_NODES));
    let mut level = Annotated::new(board);
    if let Some((board, moves)) = found {
        level.board = board;
        level.solution = Some(Tilt::write_moves(&moves));
        level.par = Some(moves.len() as u32);
    } else {
        opened.warnings.push(fault!(
            "tilt-no-walls",
            "no wall colours were found with which the picture can be won"
        ));
    }
    opened.boards.push(level);
    Ok(opened)
}
