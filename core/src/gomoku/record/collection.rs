//! The games of one file, and what had to be left out of them.

use std::ops::ControlFlow;

use super::game::GameRecord;
use super::notes::SizeBudget;
use super::tree::{NodeId, Tree};
use super::{board_of, not_gomoku};
use crate::gomoku::Rule;
use crate::{Fault, Format, Level, Opened, Pack, limits};

/// Takes each game of a file as it is read, and says whether to read on.
pub(crate) type EachGame<'a> = &'a mut dyn FnMut(GameRecord) -> ControlFlow<()>;

/// What a reader of records gives: its warnings, or `None` if the input is in another format.
pub(crate) type Reading = Option<Result<Vec<Fault>, Fault>>;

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
        if self.games.iter().any(|game| game.tree.renlib.positions.values().any(|it| it.is_start)) {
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

/// The branches and games that a reader leaves out, so that one fault does not cost a whole file.
#[derive(Default)]
pub(super) struct Losses {
    warnings: Vec<Fault>,
    count: usize,
    /// The game that is being read, from 1, if the file has several.
    pub(super) game_number: Option<usize>,
    /// What is told instead of the warnings if nothing at all can be kept.
    first_cause: Option<Fault>,
    keeps_stones: bool,
}

impl Losses {
    /// A damaged library can have millions.
    const NAMED: usize = 20;

    /// Notes that a branch stops before a move because of `cause`.
    pub(super) fn branch(&mut self, cause: Fault) {
        self.note(cause, |cause| match (cause.code(), cause.details().next()) {
            ("occupied", Some((_, point))) => fault!(
                "dropped-occupied",
                "{point} already has a stone, so that branch stops before it",
                point = point
            ),
            _ => fault!(
                "dropped-branch",
                "{cause}, so that branch stops there",
                cause = cause.cause()
            )
            .because(&cause.unplaced()),
        });
    }

    /// Notes that a whole game is left out because of `cause`.
    pub(super) fn game(&mut self, cause: Fault) {
        self.note(cause, |cause| {
            fault!("dropped-game", "{cause}, so it is left out", cause = cause.cause())
                .because(&cause.unplaced())
        });
    }

    fn note(&mut self, mut cause: Fault, warning_for: impl Fn(&Fault) -> Fault) {
        self.count += 1;
        if self.count > Self::NAMED {
            return;
        }
        if let Some(number) = self.game_number {
            cause = cause.in_level(number);
        }
        self.warnings.push(warning_for(&cause).placed_like(&cause));
        self.first_cause.get_or_insert(cause);
    }

    /// Refuses a file that has lost something, unless it `keeps_something` too.
    pub(super) fn refuse_unless(&mut self, keeps_something: bool) -> Result<(), Fault> {
        self.first_cause.take().filter(|_| !keeps_something).map_or(Ok(()), Err)
    }

    pub(super) fn warnings(mut self) -> Vec<Fault> {
        if self.count > Self::NAMED {
            self.warnings.push(fault!(
                "dropped-more",
                "{count} more branches or games were left out",
                count = self.count - Self::NAMED
            ));
        }
        self.warnings
    }

    /// Hands over a game that has been read.
    pub(super) fn keep(&mut self, game: GameRecord, each: EachGame<'_>) -> ControlFlow<()> {
        let GameRecord { board, tree, .. } = &game;
        self.keeps_stones |= tree.has_moves() || !board.black.is_empty() || !board.white.is_empty();
        let flow = each(game);
        // What has not been read may have stones.
        self.keeps_stones |= flow.is_break();
        flow
    }

    /// These warnings and then `others`. The file is refused if its losses have left no stone.
    pub(super) fn finish(
        mut self,
        others: impl IntoIterator<Item = Fault>,
    ) -> Result<Vec<Fault>, Fault> {
        self.refuse_unless(self.keeps_stones)?;
        Ok(self.warnings().into_iter().chain(others).collect())
    }

    /// As [`finish`](Self::finish), for a file of one game, which is handed over only if it is kept.
    pub(super) fn finish_with(
        mut self,
        game: GameRecord,
        each: EachGame<'_>,
        others: impl IntoIterator<Item = Fault>,
    ) -> Result<Vec<Fault>, Fault> {
        self.refuse_unless(game.tree.has_moves())?;
        let _ = self.keep(game, each);
        self.finish(others)
    }
}
