//! Handing over the games of one file, and what had to be left out of them.

use std::ops::ControlFlow;

use super::game::GameRecord;
use crate::Fault;

/// Takes each game of a file as it is read, and says whether to read on.
pub(crate) type EachGame<'a> = &'a mut dyn FnMut(GameRecord) -> ControlFlow<()>;

/// What a reader of records gives: its warnings, or `None` if the input is in another format.
pub(crate) type Reading = Option<Result<Vec<Fault>, Fault>>;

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
