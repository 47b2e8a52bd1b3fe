//! Writing games for other programs, and saying what their formats cannot hold.

use super::tree::Record;
use super::{cell_of, move_string, not_gomoku, one_line, player, psq, sgf};
use crate::game::require_none;
use crate::gomoku::{Board, Gomoku, Move, Rule, Stone};
use crate::{Fault, Game, Level, Pack};

/// A format that [`export`] writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordFormat {
    /// Any number of games, with variations, comments and headers.
    Sgf,
    /// Piskvork's format: one game's main line, the board's size and the players.
    Psq,
    /// The main line of each game, on a line of its own.
    MoveString,
}

/// A file's text, and what it lacks.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Exported {
    /// The whole file.
    pub text: String,
    /// What the format could not hold.
    pub warnings: Vec<Fault>,
}

/// Writes the Gomoku levels of `pack` in `format`.
pub fn export(pack: &Pack, format: RecordFormat) -> Result<Exported, Fault> {
    let mut exported = Exported { text: String::new(), warnings: Vec::new() };
    let (mut written, mut dropped) = (0, Dropped::default());
    for (level, number) in pack.levels.iter().zip(1..) {
        let Some(board) = Gomoku::board_in(&level.board) else { continue };
        if format == RecordFormat::Psq && written == 1 {
            break;
        }
        exported.text += &write_level(level, board, format, &mut dropped)
            .map_err(|fault| if pack.levels.len() > 1 { fault.in_level(number) } else { fault })?;
        written += 1;
    }
    if written == 0 {
        return Err(not_gomoku());
    }
    if written < pack.levels.len() {
        exported.warnings.push(fault!(
            "dropped-levels",
            "the format holds only {written} of the {count} levels",
            written = written,
            count = pack.levels.len()
        ));
    }
    dropped.fields([
        ("pack.id", pack.id.is_some()),
        ("pack.title", !pack.title.is_empty()),
        ("pack.author", !pack.author.is_empty()),
        ("unknown fields", !pack.extra.is_empty()),
    ]);
    exported.warnings.extend(dropped.warnings());
    Ok(exported)
}

/// What was lost, over all the levels.
#[derive(Default)]
struct Dropped {
    fields: Vec<&'static str>,
    set_up_as_moves: bool,
    cut_at_pass: bool,
}

impl Dropped {
    /// Notes the fields, by their names in a pack, that had something to lose.
    fn fields(&mut self, fields: impl IntoIterator<Item = (&'static str, bool)>) {
        for (name, is_lost) in fields {
            if is_lost && !self.fields.contains(&name) {
                self.fields.push(name);
            }
        }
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
        [set_up, pass, fields].into_iter().flatten()
    }
}

fn write_level(
    level: &Level,
    board: &Board,
    format: RecordFormat,
    dropped: &mut Dropped,
) -> Result<String, Fault> {
    require_none(Gomoku::problems(board))?;
    let record = Record::from_level(level)?;
    record.check(board, |_| None)?;
    let has_other_fields = level.extra.keys().any(|name| name != sgf::HEADERS_FIELD);
    dropped.fields([
        ("id", level.id.is_some()),
        ("tip", !level.tip.is_empty()),
        ("translations", !level.translations.is_empty()),
        ("win_in", board.win_in.is_some()),
        ("solution", level.solution.is_some()),
        ("par", level.par.is_some()),
        ("difficulty", level.difficulty.is_some()),
        ("unknown fields", has_other_fields || !board.extra.is_empty()),
    ]);
    let names = ["black", "white"].map(|side| one_line(player(level, side).unwrap_or_default()));
    if format == RecordFormat::Sgf {
        dropped.fields([("players", level.players.is_some() && names.concat().is_empty())]);
        return sgf::write(level, board, &record);
    }

    let is_psq = format == RecordFormat::Psq;
    let names = Some(&names).filter(|names| is_psq && names.iter().all(|name| psq::is_name(name)));
    dropped.fields([
        ("notes", !level.notes.is_empty()),
        ("rule", board.rule != Rule::Freestyle),
        ("size", !is_psq && board.size != Board::default().size),
        ("title", !level.title.is_empty()),
        ("author", !level.author.is_empty()),
        ("players", level.players.is_some() && names.is_none()),
        ("result", level.result.is_some()),
        (sgf::HEADERS_FIELD, level.extra.contains_key(sgf::HEADERS_FIELD)),
    ]);
    let mut moves = set_up_as_moves(board)?;
    dropped.set_up_as_moves |= !moves.is_empty();
    moves.extend(Gomoku::parse_moves(&level.moves)?);
    if !is_psq {
        return Ok(move_string::write(&moves));
    }
    let cells: Vec<_> = moves.iter().map_while(|&played| cell_of(played, board.size)).collect();
    dropped.cut_at_pass |= cells.len() < moves.len();
    Ok(psq::write(board.size, &cells, names))
}

/// The set-up stones as moves in turn, Black first, if they leave the right side to move.
fn set_up_as_moves(board: &Board) -> Result<Vec<Move>, Fault> {
    if board.black.len() != board.white.len() + usize::from(board.to_move == Stone::White) {
        return Err(fault!(
            "setup-needs-sgf",
            "the stones set up beforehand cannot be played in turn, so only SGF can hold them"
        ));
    }
    let turns =
        (0..board.black.len()).flat_map(|turn| [board.black.get(turn), board.white.get(turn)]);
    Ok(turns.flatten().map(|&point| Move::Place(point)).collect())
}
