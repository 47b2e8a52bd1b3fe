//! Browser levels and pictures, opened as Tilt boards.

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
    let (picture_size, picture_colours) = (Some(8), Some(2));
    let options =
        glassbox_core::OpenOptions { picture_size, picture_colours, ..Default::default() };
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

    let options = PictureOptions { size: Some(999), colours: 2, background: Background::None };
    let full = Picture::decode(&photo()).unwrap().board(&options);
    assert_eq!((full.size(), full.palette.len()), ((128, 96), 2));
    assert!(!full.rows.concat().contains(&Square::Empty) && Tilt::problems(&full).is_empty());
}

#[test]
fn a_chosen_background_is_left_empty() {
    let options = PictureOptions { background: Background::Colour(INKS[0]), ..Default::default() };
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

const CLEAR: Rgba<u8> = Rgba([0; 4]);

fn decoded(file: &[u8], frame: Option<usize>) -> Result<Vec<String>, Fault> {
    Ok(rows(&Picture::decode_frame(file, frame)?.board(&PictureOptions::default())))
}

fn question(file: &[u8]) -> (&'static str, String) {
    let fault = open(file).unwrap_err();
    (fault.code(), fault.details().find(|&(name, _)| name == "frames").unwrap().1.to_owned())
}

/// Frame `index` of a walk: a ball, with a foot that moves along under it.
fn walker(index: u32, (width, height): (u32, u32), radius: u32, ground: Rgba<u8>) -> RgbaImage {
    RgbaImage::from_fn(width, height, |x, y| {
        let away = (2 * x + 1).abs_diff(width).pow(2) + (2 * y + 1).abs_diff(height).pow(2);
        match (away < 4 * radius * radius, (x, y) == (3 + index, height - 2)) {
            (_, true) => Rgba([40, 70, 200, 255]),
            (true, _) => Rgba([220, 40, 40, 255]),
            _ => ground,
        }
    })
}

#[test]
fn a_sprite_strip_asks_for_a_frame_and_gives_that_one() {
    for (count, size, radius, ground, is_upright, scale) in [
        (4, (16, 16), 6, CLEAR, false, 1),
        (2, (16, 16), 6, WHITE, false, 1),
        (6, (16, 16), 8, CLEAR, false, 1),
        (5, (16, 24), 7, CLEAR, false, 1),
        (3, (16, 16), 5, WHITE, true, 1),
        (8, (16, 16), 6, CLEAR, false, 5),
    ] {
        let (across, down) = if is_upright { (0, size.1) } else { (size.0, 0) };
        let mut strip = RgbaImage::new(size.0 + across * (count - 1), size.1 + down * (count - 1));
        let frames: Vec<_> = (0..count).map(|index| walker(index, size, radius, ground)).collect();
        for (frame, index) in frames.iter().zip(0..) {
            imageops::replace(
                &mut strip,
                frame,
                index * i64::from(across),
                index * i64::from(down),
            );
        }
        let (width, height) = (strip.width() * scale, strip.height() * scale);
        let strip = imageops::resize(&strip, width, height, FilterType::Nearest);
        let file = encode(strip, ImageFormat::Png);
        assert_eq!(question(&file), ("needs-strip-frame", count.to_string()));
        for (frame, number) in frames.into_iter().zip(1..) {
            let alone = decoded(&encode(frame, ImageFormat::Png), None).unwrap();
            assert_eq!(decoded(&file, Some(number)).unwrap(), alone, "{number} of {count}");
        }
        let whole = decoded(&file, Some(0)).unwrap();
        assert!(whole.len().max(whole[0].len()) > 16);
        assert_eq!(decoded(&file, Some(9)).unwrap_err().code(), "tilt-no-frame");
    }
}

#[test]
fn an_ordinary_wide_picture_is_no_strip() {
    let red = Rgba([220, 40, 40, 255]);
    let shapes: [fn(u32, u32) -> bool; 5] = [
        // A sword, a flag, a fish, a tree beside a small house, and two figures far apart.
        |x, y| (7..9).contains(&y) && (1..63).contains(&x) || (10..12).contains(&x) && y > 2,
        |_, y| (5..11).contains(&y),
        |x, y| x.abs_diff(32).pow(2) + 16 * y.abs_diff(8).pow(2) < 800,
        |x, y| (6..22).contains(&x) && (1..15).contains(&y) || (40..52).contains(&x) && y > 9,
        |x, y| (4..12).contains(&y) && ((3..9).contains(&x) || (52..60).contains(&x)),
    ];
    for (index, shape) in shapes.into_iter().enumerate() {
        for ground in [CLEAR, WHITE] {
            let image = RgbaImage::from_fn(64, 16, |x, y| if shape(x, y) { red } else { ground });
            let file = encode(image, ImageFormat::Png);
            assert_eq!(decoded(&file, None), decoded(&file, Some(0)), "{index}");
        }
    }
}

#[test]
fn an_animation_asks_for_a_frame_unless_nothing_moves() {
    let gif = |indices: &[u32]| {
        let frames = indices.iter().map(|&it| image::Frame::new(walker(it, (16, 16), 6, WHITE)));
        let mut bytes = Vec::new();
        image::codecs::gif::GifEncoder::new(&mut bytes).encode_frames(frames).unwrap();
        bytes
    };
    let file = gif(&[0, 4, 8]);
    assert_eq!(question(&file), ("needs-frame", "3".to_owned()));
    for (number, index) in [(1, 0), (2, 4), (3, 8)] {
        assert_eq!(decoded(&file, Some(number)), decoded(&gif(&[index]), None));
    }
    assert_ne!(decoded(&file, Some(1)), decoded(&file, Some(2)));
    for missing in [0, 4] {
        assert_eq!(decoded(&file, Some(missing)).unwrap_err().code(), "tilt-no-frame");
    }
    assert_eq!(decoded(&gif(&[4, 4]), None), decoded(&file, Some(2)));
}

/// `cells` with lines between them, of which every fifth is `bolder`, inside a white margin.
fn chart(cells: &RgbaImage, [pitch, line, bolder, margin]: [u32; 4], ink: u8) -> RgbaImage {
    let (width, height) = (cells.width() * pitch + line, cells.height() * pitch + line);
    let is_line = |at: u32| at % pitch < line || at % (5 * pitch) < line + bolder;
    let drawn = RgbaImage::from_fn(width, height, |x, y| match is_line(x) || is_line(y) {
        true => Rgba([ink, ink, ink, 255]),
        false => cells[(x / pitch, y / pitch)],
    });
    let mut page = RgbaImage::from_pixel(width + 2 * margin, height + 2 * margin, WHITE);
    imageops::replace(&mut page, &drawn, margin.into(), margin.into());
    page
}

#[test]
fn a_chart_with_grid_lines_comes_back_cell_for_cell() {
    let styles = [[6, 1, 0, 0], [10, 1, 0, 0], [12, 1, 1, 7], [21, 2, 1, 20], [40, 4, 0, 3]];
    for (style, ink) in styles.into_iter().flat_map(|style| [0, 128, 220].map(|ink| (style, ink))) {
        let file = encode(chart(&art(9, 7, WHITE), style, ink), ImageFormat::Png);
        assert_eq!(decoded(&file, None).unwrap(), ART, "{style:?} {ink}");
    }
    let drawn = chart(&art(9, 7, WHITE), [20, 1, 0, 10], 90);
    let resized = imageops::resize(&drawn, 291, 233, FilterType::Triangle);
    assert_eq!(decoded(&encode(resized, ImageFormat::Png), None).unwrap(), ART);
    let mut jpeg = Vec::new();
    let opaque = DynamicImage::from(drawn).into_rgb8();
    JpegEncoder::new_with_quality(&mut jpeg, 85).encode_image(&opaque).unwrap();
    assert_eq!(decoded(&jpeg, None).unwrap(), ART);
}

#[test]
fn a_blank_picture_is_refused_and_a_plain_square_on_a_ground_is_not() {
    let scanned =
        RgbaImage::from_fn(300, 200, |x, y| Rgba([250 - (x * y % 5) as u8, 250, 249, 255]));
    let graph_paper = chart(&RgbaImage::from_pixel(12, 9, WHITE), [10, 1, 0, 0], 160);
    let black = RgbaImage::from_pixel(20, 20, Rgba([0, 0, 0, 255]));
    for image in [RgbaImage::from_pixel(400, 300, WHITE), black.clone(), scanned, graph_paper] {
        assert_eq!(open(encode(image, ImageFormat::Png)).unwrap_err().code(), "tilt-blank-picture");
    }
    let mut sheet = RgbaImage::new(23, 23);
    imageops::replace(&mut sheet, &black, 1, 2);
    assert_eq!(decoded(&encode(sheet, ImageFormat::Png), None).unwrap(), vec!["1".repeat(20); 20]);
}

#[test]
fn half_transparent_paint_has_the_colour_that_it_shows() {
    for alpha in [60, 127, 128, 200] {
        let mut faded = art(90, 70, CLEAR);
        faded.pixels_mut().for_each(|pixel| pixel[3] = pixel[3].min(alpha));
        assert_eq!(decoded(&encode(faded, ImageFormat::Png), None).unwrap(), ART, "{alpha}");
    }
    // Solid black, black at half strength, and a faint shadow.
    let alphas = [255, 255, 255, 127, 127, 30, 0];
    let image = RgbaImage::from_fn(7, 1, |x, _| Rgba([0, 0, 0, alphas[x as usize]]));
    let picture = Picture::decode(&encode(image, ImageFormat::Png)).unwrap();
    let found = picture.board(&PictureOptions::default());
    assert_eq!((rows(&found), found.palette), (vec!["11122".into()], vec![[0; 3], [128; 3]]));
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
        let options = PictureOptions { size: Some(size), colours: 4, background: Background::None };
        let picture = Picture::decode_frame(&encode(image, ImageFormat::Bmp), Some(0));
        prop_assume!(!picture.as_ref().is_err_and(|fault| fault.code() == "tilt-blank-picture"));
        let board = picture.unwrap().board(&options);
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
