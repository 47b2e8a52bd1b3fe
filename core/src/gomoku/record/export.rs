//! Writing games for other programs, and saying what their formats cannot hold.

use super::game::{GameRecord, HEADERS_FIELD, LEVEL_HEADERS};
use super::played::PLAYED;
use super::tree::{Mark, NodeId, Tree};
use super::{
    cell_of, check_annotation_count, check_game_count, check_move_count, legality, move_string,
    not_gomoku, psq, renlib, sgf,
};
use crate::gomoku::{Board, Move, Rule, Stone};
use crate::{Fault, limits};

/// A format that [`write()`] writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileFormat {
    /// Any number of games, with variations, comments, labels, marks and headers.
    Sgf,
    /// Piskvork's format: one game's main line, with its size, rule and players.
    Psq,
    /// The main line of each game, on a line of its own.
    MoveString,
    /// One Renju tree on 15×15, with comments, labels and marks. Several games are merged.
    RenLib,
}

/// A file's bytes, and what it lacks.
#[derive(Clone, Debug)]
pub struct Written {
    /// The whole file.
    pub bytes: Vec<u8>,
    /// What the format could not hold.
    pub warnings: Vec<Fault>,
}

/// Writes `games` as a file that Glassbox can open again, or says why there can be none.
pub fn write(games: &[GameRecord], format: FileFormat) -> Result<Written, Fault> {
    let numbered: Vec<_> = games.iter().zip(1..).collect();
    write_numbered(&numbered, games.len(), format, Dropped::default())
}

/// `fault` in level `number`, which needs naming only if the `count` is more than one.
pub(crate) fn place(fault: Fault, number: usize, count: usize) -> Fault {
    if count > 1 { fault.in_level(number) } else { fault }
}

/// Writes `games`, each with its number among the `count` levels that were given.
pub(crate) fn write_numbered(
    games: &[(&GameRecord, usize)],
    count: usize,
    format: FileFormat,
    dropped: Dropped,
) -> Result<Written, Fault> {
    if games.is_empty() {
        return Err(not_gomoku());
    }
    check_game_count(games.len())?;
    let games = if format == FileFormat::Psq { &games[..1] } else { games };
    let mut file = FileWriter { dropped, ..FileWriter::default() };
    for &(game, number) in games {
        file.add(game, format).map_err(|fault| place(fault, number, count))?;
    }
    let bytes = match format {
        FileFormat::Sgf | FileFormat::Psq => file.text.into_bytes(),
        FileFormat::MoveString => move_string::separate_games(file.text)?.into_bytes(),
        FileFormat::RenLib => renlib::write(&file.library)?,
    };
    limits::check_record_bytes(bytes.len())?;
    let mut warnings = Vec::new();
    if file.games < count {
        warnings.push(fault!(
            "dropped-levels",
            "the format holds only {written} of the {count} levels",
            written = file.games,
            count = count
        ));
    }
    if format == FileFormat::RenLib && file.games > 1 {
        warnings.push(fault!("merged-games", "the games were merged into one library"));
    }
    warnings.extend(file.dropped.warnings());
    Ok(Written { bytes, warnings })
}

/// A file that grows game by game.
#[derive(Default)]
struct FileWriter {
    text: String,
    /// For RenLib, all the games so far.
    library: Tree,
    games: usize,
    moves: usize,
    annotations: usize,
    dropped: Dropped,
}

impl FileWriter {
    fn add(&mut self, game: &GameRecord, format: FileFormat) -> Result<(), Fault> {
        let GameRecord { board, tree, .. } = game;
        legality::check_stones(board)?;
        legality::check(tree, &game.level_board())?;
        self.dropped.fields([("win_in", board.win_in.is_some()), ("goal", board.goal.is_some())]);
        self.dropped.unknown_fields |= !board.extra.is_empty();
        match format {
            FileFormat::Sgf => self.add_sgf(game)?,
            FileFormat::RenLib => self.add_to_library(game)?,
            FileFormat::Psq => self.add_psq(game)?,
            FileFormat::MoveString => {
                let moves = self.main_line(game)?;
                // A game with no moves would be an empty line, which is no game.
                if moves.is_empty() {
                    return Ok(());
                }
                let holds_size = move_string::write(&mut self.text, &moves, board.size);
                self.dropped
                    .fields([("rule", board.rule != Rule::Freestyle), ("size", !holds_size)]);
                self.dropped.headers(game, &[]);
            }
        }
        self.games += 1;
        Ok(())
    }

    fn add_sgf(&mut self, game: &GameRecord) -> Result<(), Fault> {
        let tally = sgf::write(&mut self.text, game)?;
        self.dropped
            .fields([(HEADERS_FIELD, !game.headers.keys().all(|name| sgf::is_header(name)))]);
        self.dropped.off_board |= tally.off_board;
        self.moves += tally.moves;
        self.annotations += tally.annotations;
        check_move_count(self.moves)?;
        check_annotation_count(self.annotations)
    }

    fn add_to_library(&mut self, game: &GameRecord) -> Result<(), Fault> {
        if game.board.size != renlib::SIZE {
            return Err(fault!(
                "renlib-size",
                "RenLib holds only 15×15, and the board is {size}×{size}",
                size = game.board.size
            ));
        }
        let set_up = self.set_up_as_moves(&game.board)?;
        if self.games == 0 && set_up.is_empty() {
            // A copy is many times quicker than a merge.
            self.library = game.tree.clone();
        } else {
            let start = self.library.add_line(NodeId::ROOT, &set_up);
            self.library.merge(start, &game.tree);
        }
        let mut positions = game.tree.walk().map(|step| step.id).chain([NodeId::ROOT]);
        self.dropped.shapes |=
            positions.any(|id| game.tree.marks(id).any(|(_, mark)| mark != Mark::Triangle));
        self.dropped.fields([("rule", game.board.rule != Rule::Renju)]);
        self.dropped.headers(game, &[]);
        Ok(())
    }

    fn add_psq(&mut self, game: &GameRecord) -> Result<(), Fault> {
        let moves = self.main_line(game)?;
        let size = game.board.size;
        let cells: Vec<_> = moves.iter().map_while(|&played| cell_of(played, size)).collect();
        self.dropped.cut_at_pass |= cells.len() < moves.len();
        let kept = psq::write(&mut self.text, game, &cells)?;
        self.dropped.headers(game, &kept);
        Ok(())
    }

    /// The set-up stones and then the main line to the game's end, for a format that holds no more.
    fn main_line(&mut self, game: &GameRecord) -> Result<Vec<Move>, Fault> {
        let line = game.tree.main_line();
        let played = legality::length_of_game(&game.level_board(), &game.game_moves())?;
        let has_notes = game.tree.has_notes(NodeId::ROOT)
            || played < line.len()
            || game.tree.walk().any(|step| step.has_sibling || game.tree.has_notes(step.id));
        self.dropped.fields([("notes", has_notes)]);
        let mut moves = self.set_up_as_moves(&game.board)?;
        moves.extend(&line[..played]);
        Ok(moves)
    }

    /// The set-up stones as moves in turn, Black first, if they leave the right side to move.
    fn set_up_as_moves(&mut self, board: &Board) -> Result<Vec<Move>, Fault> {
        if board.black.len() != board.white.len() + usize::from(board.to_move == Stone::White) {
            return Err(fault!(
                "setup-needs-sgf",
                "the stones set up beforehand cannot be played in turn, so only SGF can hold them"
            ));
        }
        self.dropped.set_up_as_moves |= !board.black.is_empty();
        let turns =
            (0..board.black.len()).flat_map(|turn| [board.black.get(turn), board.white.get(turn)]);
        Ok(turns.flatten().map(|&point| Move::Place(point)).collect())
    }
}

/// What was lost, over all the games.
#[derive(Default)]
pub(crate) struct Dropped {
    fields: Vec<&'static str>,
    set_up_as_moves: bool,
    cut_at_pass: bool,
    pub(crate) unknown_fields: bool,
    shapes: bool,
    off_board: bool,
}

impl Dropped {
    /// Notes the fields, by their names in a pack, that had something to lose.
    pub(crate) fn fields(&mut self, fields: impl IntoIterator<Item = (&'static str, bool)>) {
        for (name, is_lost) in fields {
            if is_lost && !self.fields.contains(&name) {
                self.fields.push(name);
            }
        }
    }

    /// Notes all the game's headers but those that were `kept`.
    fn headers(&mut self, game: &GameRecord, kept: &[&str]) {
        let is_lost = |name: &str| game.headers.contains_key(name) && !kept.contains(&name);
        let names_the_rule = |text: &str| text.eq_ignore_ascii_case(game.board.rule.name());
        let has_others = game.headers.iter().any(|(name, text)| match name.as_str() {
            "RU" => !names_the_rule(text),
            PLAYED => false,
            name => !LEVEL_HEADERS.contains(&name),
        });
        self.fields([
            ("title", is_lost("GN")),
            ("author", is_lost("US")),
            ("players", is_lost("PB") || is_lost("PW")),
            ("result", is_lost("RE")),
            (HEADERS_FIELD, has_others),
        ]);
    }

    fn warnings(self) -> impl Iterator<Item = Fault> {
        let set_up = self.set_up_as_moves.then(|| {
            fault!("setup-as-moves", "the stones set up beforehand were written as moves")
        });
        let pass = self.cut_at_pass.then(|| {
            fault!("dropped-after-pass", "PSQ has no pass, so the moves stop before the first one")
        });
        let names = self.fields.join(", ");
        let fields = (!names.is_empty())
            .then(|| fault!("dropped-fields", "the format cannot hold: {names}", names = names));
        let unknown = self.unknown_fields.then(|| {
            fault!(
                "dropped-unknown-fields",
                "the format cannot hold the fields that Glassbox does not know"
            )
        });
        let shapes = self.shapes.then(|| {
            fault!(
                "dropped-shapes",
                "RenLib has one kind of mark, so the marks' shapes are not kept"
            )
        });
        let off_board = self
            .off_board
            .then(|| fault!("dropped-off-board", "labels and marks off the board are not kept"));
        [set_up, pass, fields, unknown, shapes, off_board].into_iter().flatten()
    }
}
