//! Packs, share lines and every import but pictures. The seeds steer it to one format.
#![no_main]

#[path = "../round_trip.rs"]
mod round_trip;

use glassbox_core::OpenOptions;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(opened) = glassbox_core::open(bytes, &OpenOptions::default()) {
        round_trip::check(&opened.pack);
    }
});
