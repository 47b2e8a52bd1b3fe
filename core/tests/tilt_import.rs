//! Browser levels and pictures, opened as Tilt boards.
#![cfg(test)]

use std::io::Cursor;

use glassbox_core::tilt::{Background, Board, Picture, PictureOptions, Square, Tilt};
use glassbox_core::{Budget, Fault, Format, Game, Opened, Status};
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgba, RgbaImage};
use proptest::prelude::*;

const SCRIPT: &str = "/** 两关 { colorVal: */
const first = {
    colorStr: ['#fff', '#e5484d', '#30343a', 'teal'],
    colorVal: [2, 1, 2, 0], // up, down, left, right: it's }
    data: [[0, 2, 3], [2, 1, 1],],
};
const second = { \"data\": [[7, 5]], \"colorVal\": [5, 5, 7, 5] };
const levels = [first, second];";

/// Its colours are numbered by how common they are, as an import numbers them.
const ART: [&str; 7] =
    ["...111...", "..11411..", ".1111111.", "...2.2...", "...222...", "3..222..3", "....3...."];
const INKS: [[u8; 3]; 4] = [[220, 40, 40], [40, 70, 200], [30, 150, 60], [240, 200, 30]];
const WHITE: Rgba<u8> = Rgba([255; 4]);

fn open(bytes: impl AsRef<[u8]>) -> Result<Opened, Fault> {
    glassbox_core::open(bytes.as_ref(), &Default::default())
}

fn board(opened: &Opened, index: usize) -> &Board {
    Tilt::board_in(&opened.pack.levels[index].board).unwrap()
}

fn rows(board: &Board) -> Vec<String> {
    let symbol = |square: &Square| match square {
        Square::Block(colour) => char::from(b'0' + colour),
        Square::Stone => '#',
        _ => '.',
    };
    board.rows.iter().map(|row| row.iter().map(symbol).collect()).collect()
}

fn warnings(opened: &Opened) -> Vec<&str> {
    opened.warnings.iter().map(Fault::code).collect()
}

fn art(width: u32, height: u32, ground: Rgba<u8>) -> RgbaImage {
    let cells = RgbaImage::from_fn(9, 7, |x, y| match ART[y as usize].as_bytes()[x as usize] {
        b'.' => ground,
        digit => {
            let [red, green, blue] = INKS[usize::from(digit - b'1')];
            Rgba([red, green, blue, 255])
        }
    });
    imageops::resize(&cells, width, height, FilterType::Nearest)
}

fn encode(image: RgbaImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    DynamicImage::from(image).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// A shaded ball on a ground that is nearly white.
fn photo() -> Vec<u8> {
    let pixel = |x: u32, y: u32| match x.abs_diff(300).pow(2) + y.abs_diff(200).pow(2) {
        ..30_000 => Rgba([(x / 3) as u8, (y / 2) as u8, 90, 255]),
        _ => Rgba([250 - (x * y % 7) as u8, 250, 248, 255]),
    };
    encode(RgbaImage::from_fn(600, 450, pixel), ImageFormat::Jpeg)
}

#[test]
fn a_script_gives_its_levels_with_walls_stones_and_colours() {
    let opened = open(SCRIPT).unwrap();
    assert_eq!((opened.format, opened.pack.levels.len()), (Format::BrowserTilt, 2));
    assert_eq!(rows(board(&opened, 0)), [".2#", "211"]);
    assert_eq!(board(&opened, 0).walls, [Some(2), None, Some(1), Some(2)]);
    assert_eq!(board(&opened, 0).palette, [[0xe5, 0x48, 0x4d], [0x30, 0x34, 0x3a]]);
    assert_eq!(rows(board(&opened, 1)), ["21"]);
    assert_eq!(board(&opened, 1).walls, [Some(1), Some(1), Some(1), Some(2)]);
    assert_eq!(open(SCRIPT.replace('\n', "\r\n")).unwrap().pack, opened.pack);
    assert_eq!(warnings(&open(SCRIPT.replace("#e5484d", "rose")).unwrap()), ["tilt-colour-name"]);
}

#[test]
fn a_bad_script_is_refused_with_its_place() {
    let fault = open(SCRIPT.replace("[2, 1, 1]", "[2, 1 1]")).unwrap_err();
    assert_eq!((fault.code(), fault.level(), fault.line()), ("tilt-syntax", Some(1), Some(5)));
    let level = |data: String| format!("{{colorVal: [1, 1, 1, 1], data: {data}}}");
    for (text, code) in [
        (SCRIPT.replace("[5, 5, 7, 5]", "[5, 5, 7]"), "wrong-field"),
        (SCRIPT.replace("\"data\"", "rows"), "missing-field"),
        ("{colorVal: [1, 1, 1, 1], data: [[1".to_owned(), "tilt-syntax"),
        (level("[".repeat(100_000)), "tilt-too-deep"),
        (level(format!("//\u{2028}{}\n[[1, ]]]", "[".repeat(100_000))), "tilt-syntax"),
        (level(format!("[[{}]]", "1,".repeat(129))), "limit-grid"),
        (level(format!("[[{}]]", "1,".repeat(1_100_000))), "tilt-level-too-long"),
    ] {
        assert_eq!(open(text).unwrap_err().code(), code);
    }
}

#[test]
fn scaled_pixel_art_comes_back_cell_for_cell_and_can_be_won() {
    for format in [ImageFormat::Png, ImageFormat::Gif, ImageFormat::Bmp, ImageFormat::WebP] {
        for (width, height) in [(9, 7), (18, 14), (144, 112), (100, 78), (500, 389)] {
            let opened = open(encode(art(width, height, WHITE), format)).unwrap();
            assert_eq!(rows(board(&opened, 0)), ART, "{format:?} {width}");
            assert_eq!(board(&opened, 0).palette, INKS);
            assert_eq!((opened.format, warnings(&opened)), (Format::Picture, vec![]));
            let level = &opened.pack.levels[0];
            let solution = level.solution.as_ref().unwrap();
            assert_eq!(level.replay(solution, 0).unwrap().status, Status::Won);
        }
    }
}

#[test]
fn art_survives_transparency_and_a_margin_off_its_grid() {
    let mut clear = art(90, 70, Rgba([0; 4]));
    clear.put_pixel(3, 3, Rgba([9, 9, 9, 0]));
    assert_eq!(rows(board(&open(encode(clear, ImageFormat::Png)).unwrap(), 0)), ART);
    let mut page = RgbaImage::from_pixel(97, 77, WHITE);
    imageops::replace(&mut page, &art(90, 70, WHITE), 3, 4);
    let found = rows(board(&open(encode(page, ImageFormat::Png)).unwrap(), 0));
    assert_eq!(found, ART);
}

#[test]
fn art_in_many_shades_keeps_its_cells_and_loses_its_margin() {
    let is_inside = |x: u32, y: u32| x + y >= 10 && (x / 5, y / 5) != (4, 4);
    for ground in [Rgba([0; 4]), WHITE] {
        let sprite = RgbaImage::from_fn(60, 45, |x, y| match is_inside(x, y) {
            true => Rgba([(3 * x) as u8, (4 * y) as u8, (x * y % 50) as u8, 255]),
            false => ground,
        });
        for (scale, sheet_side) in [(1, 100), (1, 300), (3, 300), (4, 1000)] {
            let mut sheet = RgbaImage::from_pixel(sheet_side, sheet_side, ground);
            let scaled = imageops::resize(&sprite, 60 * scale, 45 * scale, FilterType::Nearest);
            imageops::replace(&mut sheet, &scaled, 12, 24);
            let picture = Picture::decode(&encode(sheet, ImageFormat::Png)).unwrap();
            let found = picture.board(&PictureOptions::default());
            assert_eq!(found.size(), (60, 45), "{ground:?} {scale} {sheet_side}");
            for (x, y, _) in sprite.enumerate_pixels() {
                assert_eq!(found.rows[y as usize][x as usize] != Square::Empty, is_inside(x, y));
            }
        }
    }
}

#[test]
fn a_small_photograph_is_still_shrunk_and_opening_takes_a_size_and_colours() {
    let grain = |x: u32, y: u32| Rgba([2 * x as u8, 2 * y as u8, (x * 7 + y * 13) as u8 % 16, 255]);
    let file = encode(RgbaImage::from_fn(100, 50, grain), ImageFormat::Png);
    assert_eq!(Picture::decode(&file).unwrap().natural_size(), 24);
    let mut options = glassbox_core::OpenOptions::default();
    options.picture_size = Some(8);
    options.picture_colours = Some(2);
    let opened = glassbox_core::open(&file, &options).unwrap();
    assert_eq!((board(&opened, 0).size(), board(&opened, 0).palette.len()), ((8, 4), 2));
}

#[test]
fn a_jpeg_of_art_is_turned_as_its_exif_says() {
    let sideways = DynamicImage::from(art(180, 140, WHITE)).rotate270().into_rgb8();
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut bytes, 85);
    let turn_clockwise = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    encoder.set_exif_metadata(turn_clockwise.to_vec()).unwrap();
    encoder.encode_image(&sideways).unwrap();
    assert_eq!(rows(board(&open(bytes).unwrap(), 0)), ART);
}

#[test]
fn a_photo_follows_the_options() {
    let opened = open(photo()).unwrap();
    assert_eq!(warnings(&opened), ["tilt-picture-reduced"]);
    let natural = board(&opened, 0);
    assert_eq!((natural.size(), natural.palette.len()), ((24, 18), 4));
    assert!(natural.rows[0][0] == Square::Empty && natural.rows[8][12] != Square::Empty);

    let mut options = PictureOptions::default();
    (options.size, options.colours, options.background) = (Some(999), 2, Background::None);
    let full = Picture::decode(&photo()).unwrap().board(&options);
    assert_eq!((full.size(), full.palette.len()), ((128, 96), 2));
    assert!(!full.rows.concat().contains(&Square::Empty) && Tilt::problems(&full).is_empty());
}

#[test]
fn a_chosen_background_is_left_empty() {
    let mut options = PictureOptions::default();
    options.background = Background::Colour(INKS[0]);
    let picture = Picture::decode(&encode(art(9, 7, WHITE), ImageFormat::Png)).unwrap();
    assert_eq!(rows(&picture.board(&options))[1], "11..4..11");
}

#[test]
fn the_wall_search_replaces_walls_that_lose() {
    let opened = open("{colorVal: [1, 2, 3, 4], data: [[4, 3], [0, 0]]}").unwrap();
    let (mended, moves) = board(&opened, 0).with_winning_walls(&Budget::of_nodes(9_999)).unwrap();
    let mut game = Tilt::start(&mended).unwrap();
    game.play_text(&Tilt::write_moves(&moves), 0).unwrap();
    assert_eq!((game.status(), &mended.rows), (Status::Won, &board(&opened, 0).rows));
}

#[test]
fn a_bad_picture_is_refused() {
    let mut huge = encode(art(9, 7, WHITE), ImageFormat::Bmp);
    huge[18..26]
        .copy_from_slice([10_000_u32.to_le_bytes(), 5_001_u32.to_le_bytes()].as_flattened());
    assert_eq!(open(huge).unwrap_err().code(), "limit-picture");
    let png = encode(art(90, 70, WHITE), ImageFormat::Png);
    assert_eq!(open(&png[..png.len() / 2]).unwrap_err().code(), "tilt-picture");
    let clear = encode(RgbaImage::new(8, 8), ImageFormat::Png);
    assert_eq!(open(clear).unwrap_err().code(), "tilt-blank-picture");
    assert_eq!(
        Picture::decode(b"BM is how this text starts").unwrap_err().code(),
        "tilt-not-a-picture"
    );
}

proptest! {
    #[test]
    fn any_small_picture_gives_a_board_of_the_size_asked_for(
        (width, height) in (1..200_u32, 1..40_u32),
        (stripe, colours) in (1..30_u32, prop::collection::vec(any::<[u8; 3]>(), 1..50)),
        size in 1..=128_usize,
    ) {
        let image = RgbaImage::from_fn(width, height, |x, y| {
            let [red, green, blue] = colours[(x / stripe + y / stripe) as usize % colours.len()];
            Rgba([red, green, blue, 255])
        });
        let mut options = PictureOptions::default();
        (options.size, options.background) = (Some(size), Background::None);
        let board = Picture::decode(&encode(image, ImageFormat::Bmp)).unwrap().board(&options);
        prop_assert_eq!(board.size().0.max(board.size().1), size);
        prop_assert_eq!(Tilt::problems(&board), []);
    }

    #[test]
    fn a_cut_script_gives_levels_or_a_fault(end in 0..SCRIPT.len()) {
        let levels = open(&SCRIPT.as_bytes()[..end]).map_or(0, |opened| opened.pack.levels.len());
        let whole = SCRIPT.match_indices("};").filter(|&(at, _)| at < end).count();
        prop_assert!(levels <= whole);
    }
}
