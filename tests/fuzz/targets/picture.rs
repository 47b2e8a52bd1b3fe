//! Pictures, without the search for walls that opening one adds.
#![no_main]

#[path = "../round_trip.rs"]
mod round_trip;

use glassbox_core::tilt::{Picture, PictureOptions};
use glassbox_core::{Level, Pack};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(picture) = Picture::decode(bytes) {
        round_trip::check(&Pack::of(vec![Level::new(picture.board(&PictureOptions::default()))]));
    }
});
