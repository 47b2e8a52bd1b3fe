//! Records often declare no encoding, or the wrong one.

use encoding_rs::{Encoding, GB18030, UTF_8, WINDOWS_1252};

/// The likeliest of UTF-8, GBK and Western European for `bytes`.
pub(super) fn guess(bytes: &[u8]) -> &'static Encoding {
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let high = bytes.iter().filter(|byte| !byte.is_ascii()).count();
    // Programs that cut a text to length leave UTF-8 with a broken character here and there.
    let characters = bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars());
    let in_wide_characters: usize = characters.map(char::len_utf8).filter(|&width| width > 2).sum();
    // Accented letters mostly stand alone, while Chinese comes in runs.
    let in_runs: usize = bytes.split(u8::is_ascii).map(<[u8]>::len).filter(|&run| run > 1).sum();
    if in_wide_characters * 5 > high * 4 {
        UTF_8
    } else if in_runs * 2 > high {
        GB18030
    } else {
        WINDOWS_1252
    }
}
