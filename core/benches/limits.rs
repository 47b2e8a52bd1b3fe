//! How soon input past each limit is refused, and how loading and saving grow with a pack.
//!
//! On Linux, `prlimit --as=1073741824` in front of the built program holds it to 1 GB.

mod common;

use std::error::Error;
use std::io::Cursor;

use base64::Engine as _;
use common::{peak_memory, timed};
use glassbox_core::{OpenOptions, Pack, limits};

fn pack(game: &str, board: &str) -> Vec<u8> {
    format!(r#"{{"glassbox": 1, "levels": [{{"game": "{game}", "board": {board}}}]}}"#).into_bytes()
}

/// `item` as often as fits in a file.
fn many(item: &str) -> String {
    item.repeat((limits::FILE_BYTES - 1_000) / item.len())
}

fn share_bomb() -> Vec<u8> {
    let deflated = miniz_oxide::deflate::compress_to_vec(&vec![b' '; 4 * limits::FILE_BYTES], 1);
    format!("glassbox1:{}", base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(deflated))
        .into_bytes()
}

/// A picture of one pixel whose header, from byte `at`, is made to say `size`.
fn picture_claiming(format: image::ImageFormat, at: usize, size: &[u8]) -> Vec<u8> {
    let mut bytes = picture(1, format);
    bytes.splice(at..at + size.len(), size.iter().copied());
    bytes
}

fn picture(side: u32, format: image::ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image::RgbImage::new(side, side)
        .write_to(&mut bytes, format)
        .map_or_else(|_| Vec::new(), |()| bytes.into_inner())
}

type Maker = fn() -> Vec<u8>;

const PAST_A_LIMIT: [(&str, Maker); 24] = [
    ("a file of 65 MB", || vec![b' '; 65 << 20]),
    ("records of 257 MB", || [&b"(;"[..], &vec![b' '; 257 << 20]].concat()),
    ("a pack of millions of levels", || {
        format!(r#"{{"glassbox": 1, "levels": [{}{{}}]}}"#, many("{},")).into_bytes()
    }),
    ("a Garden of millions of rows", || {
        pack("garden", &format!(r#"{{"tiles": [{}"."]}}"#, many(r#"".","#)))
    }),
    ("a Tilt row of 64 MB", || {
        pack("tilt", &format!(r#"{{"rows": ["{}"], "walls": {{}}}}"#, many("1")))
    }),
    ("millions of Triples tiles", || {
        pack("triples", &format!(r#"{{"tiles": [{}[0,0,1,1]]}}"#, many("[0,0,1,1],")))
    }),
    ("JSON nested millions deep", || pack("gomoku", &format!(r#"{{"deep": {}"#, many("[")))),
    ("a share line that unpacks to 256 MB", share_bomb),
    ("a Net ID of 99999×99999", || format!("99999x99999:{}", many("a")).into_bytes()),
    ("millions of Net IDs", || many("2x1:14\n").into_bytes()),
    ("a browser Garden of millions of tiles", || {
        format!("[{}]", many("[0,0,0,1,1,1,0,0,0],")).into_bytes()
    }),
    ("a browser Tilt of millions of rows", || {
        format!("{{colorVal: [1,1,1,1], data: [{}]}}", many("[1],")).into_bytes()
    }),
    ("a map of a million tiles", || {
        format!(r#"{{"levelData": {{"1": [{}]}}}}"#, many(r#"{"type":1,"rolNum":0,"rowNum":0},"#))
            .into_bytes()
    }),
    ("SGF nested millions deep", || format!("(;GM[4]{}", many("(;B[];W[]")).into_bytes()),
    ("millions of SGF games", || many("(;GM[4];B[aa])").into_bytes()),
    ("millions of SGF marks", || {
        format!("(;SZ[22]{})", ";B[]TR[aa:vv];W[]".repeat(100_000)).into_bytes()
    }),
    ("millions of share lines", || many("glassbox1:AAAA\n").into_bytes()),
    ("millions of Renju puzzles", || {
        format!(r#"{{"puzzles": [{}{{}}]}}"#, many("{},")).into_bytes()
    }),
    ("a PSQ of millions of moves", || {
        format!("Piskvorky 20x20, 11:11, 0\n{}", "1,1\n".repeat(limits::RECORD_MOVES)).into_bytes()
    }),
    ("a RenLib nested millions deep", || {
        [&b"\xffRenLib\xff\x03\x04"[..], &[0xff; 10], &b"\x00\x80".repeat(30 << 20)].concat()
    }),
    ("millions of move strings", || many("h8i9\n").into_bytes()),
    ("a PNG of 100 megapixels", || picture(10_000, image::ImageFormat::Png)),
    ("a GIF that unpacks to 17 GB", || picture_claiming(image::ImageFormat::Gif, 6, &[0xff; 4])),
    ("a BMP that unpacks to 5 GB", || {
        picture_claiming(image::ImageFormat::Bmp, 18, &[0, 160, 0, 0, 0, 160, 0, 0])
    }),
];

fn main() -> Result<(), Box<dyn Error>> {
    let open = |bytes: &[u8]| timed(|| glassbox_core::open(bytes, &OpenOptions::default()));
    let mut shipped = Vec::new();
    for game in glassbox_core::GAMES {
        let file =
            std::fs::read(format!("{}/../levels/{game}.glassbox", env!("CARGO_MANIFEST_DIR")))?;
        shipped.extend(open(&file).0?.pack.levels);
    }
    for count in [100, 1_000, limits::LEVELS] {
        let pack = Pack::of(shipped.iter().cycle().step_by(7).take(count).cloned().collect());
        let (text, saving) = timed(|| pack.to_text());
        drop(pack);
        peak_memory();
        let (opened, loading) = open(text.as_bytes());
        let (levels, megabytes) =
            (opened?.pack.levels.len(), text.len() as f64 / f64::from(1 << 20));
        println!(
            "{levels:6} levels, {megabytes:4.1} MB: load {loading:6.1} ms, save {saving:6.1} ms, peak {} MB",
            peak_memory().unwrap_or(0)
        );
    }
    for (name, make) in PAST_A_LIMIT {
        let bytes = make();
        peak_memory();
        let (opened, time) = open(&bytes);
        let answer = opened.map_or_else(|fault| fault.to_string(), |_| "NOT REFUSED".to_owned());
        println!("{name:40} {time:6.0} ms, peak {} MB: {answer}", peak_memory().unwrap_or(0));
    }
    Ok(())
}
