//! What must hold of any pack that opens.

use glassbox_core::gomoku::{self, RecordFormat};
use glassbox_core::{OpenOptions, Pack};

fn reopened(text: &str) -> Result<Pack, String> {
    let opened = glassbox_core::open(text.as_bytes(), &OpenOptions::default());
    opened.map(|opened| opened.pack).map_err(|fault| format!("{fault}, in {text}"))
}

pub fn check(pack: &Pack) {
    assert_eq!(reopened(&pack.to_text()).as_ref(), Ok(pack));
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
    if let Ok(sgf) = gomoku::export(pack, RecordFormat::Sgf) {
        assert_eq!(reopened(&sgf.text).err(), None);
    }
}
