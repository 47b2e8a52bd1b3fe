//! What the designer means to keep: a level's solution, and the parts that no variant may change.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::game::design::solutions::{FIRST_CAP, Questions, until_win};
use crate::game::design::{Design, Solutions, Symmetry};
use crate::search::Meter;
use crate::{Aim, Board, Catalogued, Cell, Level, Side, Spot, Status, Verdict};

/// It is kept among the unknown fields, which outlive a change of the board.
const INTENDED: &str = "intended";
const LOCKED: &str = "locked";

impl Level {
    /// The line that the designer pinned as the intended solution. It may no longer win.
    pub fn intended(&self) -> Option<&str> {
        self.extra.get(INTENDED).and_then(Value::as_str)
    }

    /// Pins `line` as the intended solution, or with `None` unpins it.
    pub fn set_intended(&mut self, line: Option<&str>) {
        match line {
            Some(line) => self.extra.insert(INTENDED.to_owned(), line.into()),
            None => self.extra.shift_remove(INTENDED),
        };
    }

    /// Takes the pinned line along, if the board is `old` turned, mirrored or scrambled.
    pub fn carry_intended(&mut self, old: &Board) {
        let carried = self.intended().and_then(|line| {
            with_board!(&self.board, G, new => carried_line::<G>(G::board_in(old)?, new, line), _ => None)
        });
        if let Some(line) = carried {
            self.set_intended(Some(&line));
        }
    }

    /// The cells, tiles and walls that the search for variants must leave alone.
    pub fn locked(&self) -> Vec<Spot> {
        let spot = |value: &Value| match value {
            Value::String(name) => {
                Side::ALL.into_iter().find(|side| side.name() == name).map(Spot::Wall)
            }
            Value::Number(tile) => Some(Spot::Tile(tile.as_u64()?.try_into().ok()?)),
            place => {
                <(usize, usize)>::deserialize(place).ok().map(|(x, y)| Spot::Cell(Cell::new(x, y)))
            }
        };
        self.extra
            .get(LOCKED)
            .and_then(Value::as_array)
            .into_iter()
            .flatten()
            .filter_map(spot)
            .collect()
    }

    /// Locks `spots`, or unlocks them if all are locked.
    pub fn toggle_locks(&mut self, spots: &[Spot]) {
        let mut locked = self.locked();
        let unlocks = spots.iter().all(|spot| locked.contains(spot));
        locked.retain(|spot| !spots.contains(spot));
        locked.extend(spots.iter().filter(|_| !unlocks));
        let value = |spot: &Spot| match spot {
            Spot::Cell(cell) => json!([cell.x, cell.y]),
            Spot::Tile(tile) => json!(tile),
            Spot::Wall(side) => json!(side.name()),
        };
        match locked.is_empty() {
            true => self.extra.shift_remove(LOCKED),
            false => self.extra.insert(LOCKED.to_owned(), locked.iter().map(value).collect()),
        };
    }
}

fn carried_line<G: Design + Catalogued>(
    old: &G::Board,
    new: &G::Board,
    text: &str,
) -> Option<String> {
    let line = winning_line(&G::start(old).ok()?, text)?;
    let (start, outline) = (G::start(new).ok()?, G::outline(new, Symmetry::default()));
    let symmetries = Symmetry::ALL.into_iter().filter(|&it| G::outline(old, it) == outline);
    let images = symmetries
        .map(|symmetry| line.iter().map(|chosen| G::mirror_move(old, chosen, symmetry)).collect());
    let mut lines = images.chain(G::line_after_scramble(old, new, &line));
    lines.find_map(|line: Vec<G::Move>| until_win(&start, &line)).map(|line| G::write_moves(&line))
}

/// What has become of the intended solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// It no longer wins.
    Broken,
    /// It wins, but another line has a lower par.
    Shortcut {
        /// The par of the intended line.
        intended: u32,
    },
    /// It wins, and so does a different solution.
    Rivalled,
    /// It is proven to be the only solution.
    Only,
    /// It wins, and nothing more is proven.
    Open,
}

impl Intent {
    /// The state as `glassbox-cli` prints it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Broken => "broken",
            Self::Shortcut { .. } => "shortcut",
            Self::Rivalled => "rivalled",
            Self::Only => "only",
            Self::Open => "open",
        }
    }

    /// Judges `intended` by the level's verdict and, if it can be won, its solutions.
    pub(super) fn of<G: Design + Catalogued>(
        position: &G,
        intended: &str,
        verdict: &Verdict<G::Move>,
        solutions: Option<&Solutions<G::Move>>,
        meter: &mut Meter,
    ) -> Self {
        let line = winning_line(position, intended);
        let Some(line) = line.filter(|_| !is_broken(position, intended, meter)) else {
            return Self::Broken;
        };
        let Some(solutions) = solutions else {
            return if *verdict == Verdict::Loss { Self::Broken } else { Self::Open };
        };
        if line.first().is_some_and(|first| solutions.losing.contains(first)) {
            return Self::Broken;
        }
        let pinned = G::parse_moves(intended).map_or(0, |moves| G::par(&moves));
        // Against an opponent, another line with the same first move is only another defence.
        let is_rival =
            |other: &Vec<G::Move>| position.is_solitaire() || other.first() != line.first();
        let is_proven_shorter = matches!(verdict, Verdict::Win { shortest: true, .. });
        let best = &solutions.lines[0];
        if G::par(best) < pinned && (is_proven_shorter || is_rival(best)) {
            Self::Shortcut { intended: pinned }
        } else if solutions.lines.len() > 1 || !position.is_solitaire() && is_rival(best) {
            Self::Rivalled
        } else if solutions.complete {
            Self::Only
        } else {
            Self::Open
        }
    }
}

/// Whether `intended` is proven not to win. Against an opponent that is also so if it wins only
/// because of a poor reply.
pub(super) fn is_broken<G: Design + Catalogued>(
    start: &G,
    intended: &str,
    meter: &mut Meter,
) -> bool {
    let Some(line) = winning_line(start, intended) else { return true };
    if start.is_solitaire() {
        return false;
    }
    let mut position = start.clone();
    let reached =
        line.iter().filter_map(|chosen| position.play(chosen).ok().map(|_| position.clone()));
    let undecided = reached.filter(|position| position.status() == Status::Playing);
    let mut is_lost = false;
    Questions::new(undecided, FIRST_CAP).ask(meter, |position: &G, cap, meter| {
        is_lost || {
            let verdict = meter.solve(position, Aim::AnyWin, cap);
            is_lost = verdict == Verdict::Loss;
            verdict != Verdict::Unknown
        }
    });
    is_lost
}

/// The moves of `text` up to their first win from `position`, if they win without a power.
pub(super) fn winning_line<G: Design + Catalogued>(
    position: &G,
    text: &str,
) -> Option<Vec<G::Move>> {
    let line = until_win(position, &G::parse_moves(text).ok()?)?;
    (!line.iter().any(G::is_power)).then_some(line)
}
