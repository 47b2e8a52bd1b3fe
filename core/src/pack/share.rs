//! Share lines: a pack of one level as a line of text.

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{self, TINFLStatus};

use super::{Level, Pack, VERSION, newer_version};
use crate::{Fault, limits};

/// Followed by the format version and a colon.
pub(crate) const SHARE_PREFIX: &str = "glassbox";

impl Level {
    /// The level as one line that [`open`](crate::open) reads back.
    pub fn share_line(&self) -> String {
        let mut pack = Pack::default().header();
        pack.put("levels", vec![self.write()]);
        let text = serde_json::Value::from(pack.into_map()).to_string();
        let deflated = miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 9);
        format!("{SHARE_PREFIX}{VERSION}:{}", URL_SAFE_NO_PAD.encode(deflated))
    }
}

/// Reads what follows `glassbox<version>:`. Mail and chat programs wrap long lines, so spaces are skipped.
pub(crate) fn read_share_line(version: u64, encoded: &str) -> Result<Pack, Fault> {
    if version > VERSION {
        return Err(newer_version(version));
    }
    let damaged =
        || fault!("bad-share-line", "the share line is damaged or cut short; copy all of it again");
    let encoded: String = encoded.chars().filter(|c| !c.is_whitespace() && *c != '=').collect();
    let deflated = URL_SAFE_NO_PAD.decode(encoded).map_err(|_| damaged())?;
    // Many libraries' "deflate" adds a zlib header, so lines made by other programs may have one.
    let inflated = inflate::decompress_to_vec_with_limit(&deflated, limits::FILE_BYTES).or_else(
        |raw| match raw.status {
            TINFLStatus::HasMoreOutput => Err(raw),
            _ => inflate::decompress_to_vec_zlib_with_limit(&deflated, limits::FILE_BYTES),
        },
    );
    match inflated {
        Ok(bytes) => Pack::read(str::from_utf8(&bytes).map_err(|_| damaged())?),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(limits::file_too_large()),
        Err(_) => Err(damaged()),
    }
}
