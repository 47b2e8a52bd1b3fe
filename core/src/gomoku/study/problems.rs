//! The problems in a record, for a handout or a pack.

use crate::gomoku::proof::{Method, Proof, board_of, find_win};
use crate::gomoku::record::{Edit, GameRecord, NodeId, TextField};
use crate::gomoku::{Board, Gomoku, Move};
use crate::{Budget, Cancel, Game};

/// The header that lists the lines to a study's problems, as two windows' edits of one are joined.
const HEADER: &str = "PROBLEMS";
const SEPARATOR: &str = " / ";
/// Stands for the line with no moves.
const START: &str = "start";

const MARKED_NODES: u64 = 3_000_000;
const GAME_NODES: u64 = 150_000;
/// A game gives the problem of its winner's last moves, up to this many.
const LONGEST_WIN: u32 = 7;

/// A position to solve, and its answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// The stones, and who is to play.
    pub board: Board,
    /// The mover's win, if one is proven.
    pub proof: Option<Proof>,
    /// The record's own main line from here, which is only its writer's word.
    pub line: Vec<Move>,
    /// The record's comment on the position.
    pub comment: String,
}

/// Marks the position after `line` as a problem, or takes the mark away. Gives nothing if it is so already.
pub fn edit_marking_problem(study: &GameRecord, line: &[Move], is_problem: bool) -> Vec<Edit> {
    let name = if line.is_empty() { START.to_owned() } else { Gomoku::write_moves(line) };
    let mut names: Vec<&str> =
        study.header(HEADER).split(SEPARATOR).filter(|it| !it.is_empty()).collect();
    if names.contains(&name.as_str()) == is_problem {
        return Vec::new();
    }
    names.retain(|it| *it != name);
    names.extend(is_problem.then_some(name.as_str()));
    study.edit_text(TextField::Header(HEADER.to_owned()), &names.join(SEPARATOR))
}

/// The positions that are marked as problems. If there are none, it is the position that the
/// record sets up, or else the first of a game's last positions in which its winner's win is proven.
pub fn problems_of<'a>(
    record: &'a GameRecord,
    cancel: &'a Cancel,
) -> impl Iterator<Item = Problem> + 'a {
    let node_of = |name: &str| {
        if name == START {
            Some(NodeId::ROOT)
        } else {
            record.tree.find(&Gomoku::parse_moves(name).ok()?)
        }
    };
    let mut nodes: Vec<NodeId> = record
        .header(HEADER)
        .split(SEPARATOR)
        .filter(|it| !it.is_empty())
        .filter_map(node_of)
        .collect();
    if nodes.is_empty() && !(record.board.black.is_empty() && record.board.white.is_empty()) {
        nodes.push(NodeId::ROOT);
    }
    let finish = nodes.is_empty().then(|| finish_of(record, cancel)).flatten();
    nodes
        .into_iter()
        .filter_map(|node| problem_at(record, node, MARKED_NODES, cancel))
        .chain(finish)
}

fn problem_at(record: &GameRecord, node: NodeId, nodes: u64, cancel: &Cancel) -> Option<Problem> {
    let (tree, mut position) =
        (&record.tree, record.position(node).ok().filter(|_| !record.is_rule_unknown)?);
    let board = Some(board_of(&position)).filter(|_| !position.legal_moves().is_empty())?;
    let method = if position.needs_fours() { Method::Fours } else { Method::Threats };
    let proof = find_win(&position, method, &Budget::of_nodes(nodes).stopped_by(cancel)).proof();
    let rest = tree.line_to(tree.end_of(node)).into_iter().skip(tree.line_to(node).len());
    let line = rest.take_while(|played| position.play(played).is_ok()).collect();
    Some(Problem { board, proof, line, comment: tree.comment(node).to_owned() })
}

fn finish_of(record: &GameRecord, cancel: &Cancel) -> Option<Problem> {
    let (moves, winner) = (record.played_moves()?, record.outcome()?.winner()?);
    let turns = (0..=moves.len())
        .rev()
        .filter(|played| (played % 2 == 0) == (record.board.to_move == winner));
    let problems = turns.filter_map(|played| {
        problem_at(record, record.tree.find(&moves[..played])?, GAME_NODES, cancel)
    });
    let within = |problem: &Problem| problem.proof.as_ref()?.within;
    let fair =
        problems.take_while(|problem| within(problem).is_some_and(|moves| moves <= LONGEST_WIN));
    fair.max_by_key(within).filter(|problem| within(problem) > Some(2))
}
