//! Gomoku's [records](crate::gomoku::record) as files of any kind, levels and packs hold them.

mod level;
mod notes;

use level::player;
pub use level::{replay_under_every_rule, set_rule};

pub use super::import::{has_more_games_than, read_each};
use crate::gomoku::record::{
    self, Dropped, FileFormat, GameRecord, HEADERS_FIELD, NodeId, SizeBudget, Tree, Written,
    not_gomoku,
};
use crate::gomoku::{Board, Gomoku, Rule};
use crate::{Fault, Format, Level, Opened, Pack, limits};

fn board_of(level: &Level) -> Result<&Board, Fault> {
    Gomoku::board_in(&level.board).ok_or_else(not_gomoku)
}

/// What a file of Gomoku records held.
#[derive(Clone, Debug)]
pub struct Records {
    /// At least one, in the order of the file.
    pub games: Vec<GameRecord>,
    /// What kind of file it was.
    pub format: Format,
    /// What had to be dropped or assumed.
    pub warnings: Vec<Fault>,
}

impl Records {
    /// The Gomoku levels of a file of any kind.
    pub(crate) fn from_opened(opened: Opened) -> Result<Self, Fault> {
        let numbered = opened.pack.levels.iter().zip(1..);
        let games = numbered.filter(|(level, _)| board_of(level).is_ok()).map(|(level, number)| {
            GameRecord::from_level(level).map_err(|fault| fault.in_level(number))
        });
        let games: Vec<_> = games.collect::<Result<_, _>>()?;
        if games.is_empty() {
            return Err(not_gomoku());
        }
        Ok(Self { games, format: opened.format, warnings: opened.warnings })
    }

    /// The games as a pack, which is refused if it could not be saved and opened again.
    pub fn into_opened(mut self) -> Result<Opened, Fault> {
        limits::check_level_count(self.games.len())?;
        let mut levels = self.levels();
        // Labels can make a library too large whose moves and comments would fit.
        if levels.is_err() && self.clear_labels_and_marks() {
            levels = self.levels();
            self.warnings.push(fault!(
                "dropped-marks",
                "a pack has no room for the labels and marks; SGF and RenLib keep them"
            ));
        }
        if self.games.iter().any(|game| game.tree.has_start_flag()) {
            self.warnings.push(fault!(
                "dropped-start",
                "a pack does not keep RenLib's start flag; SGF and RenLib do"
            ));
        }
        Ok(Opened { warnings: self.warnings, ..Opened::new(Pack::of(levels?), self.format) })
    }

    /// Gives `rule` to the games that name none.
    pub fn name_rule(&mut self, rule: Rule) -> Result<(), Fault> {
        let count = self.games.len();
        for (game, number) in self.games.iter_mut().zip(1..).filter(|it| it.0.is_rule_unknown) {
            let place = |fault: Fault| if count > 1 { fault.in_level(number) } else { fault };
            self.warnings.extend(game.set_rule(rule).map_err(place)?.into_iter().map(place));
        }
        Ok(())
    }

    /// Drops all but each game's main line, so that a library of any size fits in a pack.
    pub fn keep_main_lines(&mut self) {
        for game in &mut self.games {
            let line = game.tree.main_line();
            game.tree = Tree::default();
            game.tree.add_line(NodeId::ROOT, &line);
        }
    }

    fn levels(&self) -> Result<Vec<Level>, Fault> {
        let mut room = SizeBudget::new();
        self.games.iter().map(|game| game.to_level_within(&mut room)).collect()
    }

    fn clear_labels_and_marks(&mut self) -> bool {
        let mut had_any = false;
        for game in &mut self.games {
            had_any |= game.tree.clear_labels_and_marks();
        }
        had_any
    }
}

/// As [`record::write`], for the Gomoku levels of `pack`.
///
/// ```
/// use glassbox_core::gomoku::record::FileFormat;
///
/// let pack = glassbox_core::open(b"h8i9", &Default::default())?.pack;
/// let sgf = glassbox_core::records::write_pack(&pack, FileFormat::Sgf)?.bytes;
/// assert!(str::from_utf8(&sgf)?.contains("B[hh]"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_pack(pack: &Pack, format: FileFormat) -> Result<Written, Fault> {
    let count = pack.levels.len();
    let mut dropped = Dropped::default();
    let mut games = Vec::new();
    for (level, number) in pack.levels.iter().zip(1..) {
        if Gomoku::board_in(&level.board).is_none() {
            continue;
        }
        let game =
            GameRecord::from_level(level).map_err(|fault| record::place(fault, number, count))?;
        games.push((game, number));
        let has_names = ["black", "white"].iter().any(|side| !player(level, side).is_empty());
        dropped.fields([
            ("id", level.id.is_some()),
            ("tip", !level.tip.is_empty()),
            ("translations", !level.translations.is_empty()),
            ("solution", level.solution.is_some()),
            ("par", level.par.is_some()),
            ("difficulty", level.difficulty.is_some()),
            ("players", level.players.is_some() && !has_names),
        ]);
        dropped.unknown_fields |= level.extra.keys().any(|name| name != HEADERS_FIELD);
    }
    dropped.fields([
        ("pack.id", pack.id.is_some()),
        ("pack.title", !pack.title.is_empty()),
        ("pack.author", !pack.author.is_empty()),
    ]);
    dropped.unknown_fields |= !pack.extra.is_empty();
    let numbered: Vec<_> = games.iter().map(|(game, number)| (game, *number)).collect();
    record::write_numbered(&numbered, count, format, dropped)
}
