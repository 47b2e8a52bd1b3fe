//! Collections of Renju puzzles: JSON with `puzzles`, each filled in from `defaultSettings`.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::collection::Losses;
use super::size_budget::SizeBudget;
use super::{one_line, plain_text};
use crate::fault::off_board;
use crate::game::Imported;
use crate::gomoku::board::checked_size;
use crate::gomoku::{Board, Goal, Gomoku, Point, Rule, Stone};
use crate::syntax::text::contains_word;
use crate::syntax::{Fields, missing, parse_json, wrong};
use crate::{Annotated, Fault, Game, limits};

/// A `mode` is a kind of puzzle in its high bits, and a detail in its low five. Below these is a cover page.
const BY_FOURS: u32 = 32;
const BY_THREATS: u32 = 64;
const ANY_WIN: u32 = 96;
const WIN_IN: u32 = 160;
const QUIZ: u32 = 192;

const USUAL_SIZE: u8 = 15;

/// Stands for a pass in `stones`.
const PASS: &str = "a0";

pub(crate) fn read(text: &str) -> Option<Result<Imported<Board>, Fault>> {
    let is_collection =
        text.trim_start().starts_with(['{', '/']) && contains_word(text, "\"puzzles\"");
    is_collection.then(|| read_collection(text))
}

/// One puzzle's fields, with the collection's defaults behind them.
struct Settings<'a> {
    own: &'a Fields,
    defaults: &'a Fields,
}

impl Settings<'_> {
    fn get<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, Fault> {
        self.own.get(name)?.map_or_else(|| self.defaults.get(name), |value| Ok(Some(value)))
    }

    fn text(&self, name: &str) -> Result<String, Fault> {
        self.get(name).map(Option::unwrap_or_default)
    }

    /// The points of a list such as `H8I9A0J10`, with `None` for a pass.
    fn points(&self, name: &str) -> Result<Vec<Option<Point>>, Fault> {
        let point =
            |word: &str| (!word.eq_ignore_ascii_case(PASS)).then(|| word.parse()).transpose();
        Gomoku::split_moves(&self.text(name)?).into_iter().map(point).collect()
    }
}

fn read_collection(text: &str) -> Result<Imported<Board>, Fault> {
    let mut fields = Fields::of("collection", parse_json(text)?)?;
    let defaults = fields.take::<Value>("defaultSettings")?;
    let defaults =
        defaults.map_or(Ok(Fields::default()), |it| Fields::of("defaultSettings", it))?;
    let listed: Vec<Value> =
        fields.take_list("puzzles", Some)?.ok_or_else(|| missing("puzzles"))?;
    limits::check_level_count(listed.len())?;

    let title = one_line(&defaults.get::<String>("title")?.unwrap_or_default());
    let mut boards = Vec::new();
    let mut losses = Losses::default();
    let mut room = SizeBudget::new();
    let mut skipped = 0;
    let mut has_labels = false;
    let default_length = defaults.text_length();
    for (puzzle, number) in listed.into_iter().zip(1..) {
        losses.game_number = Some(number);
        // The defaults are copied into every puzzle, so a small file could make a huge pack.
        room.take(default_length)?;
        let level = Fields::of("puzzle", puzzle).and_then(|own| {
            let level = read_puzzle(&Settings { own: &own, defaults: &defaults }, number)?;
            let labels = own.get::<Vec<Value>>("labels").ok().flatten().unwrap_or_default();
            has_labels |= level.is_some() && !labels.is_empty();
            Ok(level)
        });
        match level {
            Ok(Some(level)) => boards.push(level),
            Ok(None) => skipped += 1,
            Err(cause) => losses.game(cause),
        }
    }
    losses.refuse_unless(!boards.is_empty())?;
    if boards.is_empty() && skipped == 0 {
        return Err(fault!("empty-collection", "the collection's list of puzzles is empty"));
    }
    if boards.is_empty() {
        return Err(fault!(
            "no-puzzles",
            "the collection has no puzzle that asks for a win, only cover pages and quizzes: {count}",
            count = skipped
        ));
    }
    let mut opened = Imported { title, boards, warnings: losses.warnings() };
    if skipped > 0 {
        opened.warnings.push(fault!(
            "dropped-quizzes",
            "cover pages and quizzes ask for no win, so they were skipped: {count}",
            count = skipped
        ));
    }
    if has_labels {
        opened.warnings.push(fault!("dropped-puzzle-labels", "the puzzles' labels are not kept"));
    }
    Ok(opened)
}

/// The puzzle as a level, or `None` if it asks for something other than a win.
fn read_puzzle(settings: &Settings<'_>, number: usize) -> Result<Option<Annotated<Board>>, Fault> {
    let (goal, win_in) = match settings.get("mode")?.unwrap_or(ANY_WIN) {
        ..BY_FOURS | QUIZ.. => return Ok(None),
        BY_FOURS..BY_THREATS => (Some(Goal::Fours), None),
        BY_THREATS..=ANY_WIN | WIN_IN => (Some(Goal::Win), None),
        mode @ WIN_IN..QUIZ => (None, Some(mode - WIN_IN)),
        other => return Err(wrong("mode", &other.to_string())),
    };
    let rule = match settings.get::<u32>("rule")? {
        Some(0) => Rule::Freestyle,
        None | Some(2) => Rule::Renju,
        Some(other) => return Err(wrong("rule", &other.to_string())),
    };
    let size = checked_size(settings.get("size")?.unwrap_or(USUAL_SIZE.into()))?;
    let in_turn = settings.points("stones")?;
    let to_move = match settings.get::<u32>("side")? {
        None if in_turn.len() % 2 == 1 => Stone::White,
        None | Some(1) => Stone::Black,
        Some(2) => Stone::White,
        Some(other) => return Err(wrong("side", &other.to_string())),
    };
    let stones = |first: usize, name: &str| -> Result<Vec<Point>, Fault> {
        let played = in_turn.iter().copied().skip(first).step_by(2);
        let mut points = Vec::new();
        for point in played.chain(settings.points(name)?).flatten() {
            if !points.contains(&point) {
                points.push(point);
            }
        }
        Ok(points)
    };
    let mut black = stones(0, "blackStones")?;
    let mut white = stones(1, "whiteStones")?;
    fit_to_board(black.iter_mut().chain(&mut white).collect(), size)?;
    let mut level = Annotated::new(Board {
        size,
        rule,
        black,
        white,
        to_move,
        win_in,
        goal,
        ..Board::default()
    });

    // A title that all the puzzles share needs a number to tell them apart.
    let title = match settings.own.get::<String>("title")? {
        Some(title) => title,
        None => format!("{} {number}", one_line(&settings.text("title")?)),
    };
    level.title = one_line(&title);
    let html = plain_text(&settings.text("comment")?).replace('\n', "<br>");
    level.tip = plain_text(nanohtml2text::html2text(&html).trim()).into_owned();
    Ok(Some(level))
}

/// A small board is the top left corner of the usual one, and its points keep their names from
/// there. Rows that lie below that corner can only be counted on the small board itself.
fn fit_to_board(points: Vec<&mut Point>, size: u8) -> Result<(), Fault> {
    let below = USUAL_SIZE.saturating_sub(size);
    let is_in_corner = points.iter().all(|point| point.row >= below);
    for point in points {
        let written = *point;
        if is_in_corner {
            point.row -= below;
        }
        point.cell(size).ok_or_else(|| off_board(&written))?;
    }
    Ok(())
}
