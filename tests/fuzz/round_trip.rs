//! What must hold of any pack that opens.

use glassbox_core::gomoku::record::{self, FileFormat};
use glassbox_core::{OpenOptions, Pack};

fn reopened(text: &str) -> Result<Pack, String> {
    let opened = glassbox_core::open(text.as_bytes(), &OpenOptions::default());
    opened.map(|opened| opened.pack).map_err(|fault| format!("{fault}, in {text}"))
}

pub fn check(pack: &Pack) {
    let saved = pack.to_file_text().map_err(|fault| fault.to_string());
    assert_eq!(saved.and_then(|text| reopened(&text)).as_ref(), Ok(pack));
    for level in pack.levels.iter().take(3) {
        assert_eq!(
            reopened(&level.share_line()).map(|shared| shared.levels),
            Ok(vec![level.clone()])
        );
        // Dealing a layout is a search, and no part of reading it.
        if !level.board.problems().is_empty()
            || level.board.game() != "triples"
            || level.solution.is_some()
        {
            let is_valid = level.board.problems().is_empty();
            assert!(level.replay("", 0).is_err() || is_valid, "a draft with problems was played");
        }
    }
    for format in [FileFormat::Sgf, FileFormat::RenLib, FileFormat::Psq, FileFormat::MoveString] {
        if let Ok(written) = glassbox_core::records::write_pack(pack, format) {
            check_records(&written.bytes, format);
        }
    }
}

/// A file that was written must open with no move lost, and what it holds must survive another trip.
fn check_records(file: &[u8], format: FileFormat) {
    let games = |file: &[u8]| {
        let records =
            glassbox_core::open_contents(file, &OpenOptions::default())?.into_records()?;
        let is_cut = |code| matches!(code, "dropped-occupied" | "dropped-branch" | "dropped-game");
        assert!(!records.warnings.iter().any(|it| is_cut(it.code())), "{:?}", records.warnings);
        Ok::<_, glassbox_core::Fault>(records.games)
    };
    let first = games(file);
    assert!(first.is_ok(), "{first:?}, in {}", String::from_utf8_lossy(file));
    let second = first.clone().and_then(|first| games(&record::write(&first, format)?.bytes));
    assert_eq!(first, second, "{format:?}");
}
