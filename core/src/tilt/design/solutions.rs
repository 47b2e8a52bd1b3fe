//! Every shortest line, by a breadth-first search that remembers every way to each position.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::Side;
use crate::game::design::Solutions;
use crate::game::design::solutions::until_win;
use crate::search::Meter;
use crate::tilt::solver::field::{Field, blocks_of};
use crate::tilt::solver::maze::Maze;
use crate::tilt::solver::packed::Packed;
use crate::tilt::solver::seen::{Id, ROOT, Seen};
use crate::tilt::solver::space::{Space, cost};
use crate::tilt::{Push, Tilt};

/// Positions in a ring of the first search. Each later search keeps sixteen times as many.
const FIRST_WIDTH: usize = 512;

/// A tilt from a position of one ring to a position of the next.
struct Link {
    from: Id,
    to: Id,
    side: Side,
}

/// Up to `most` of the shortest lines. A narrow search finds some of them even on a board that is
/// too large for a proof.
pub(super) fn solutions(
    game: &Tilt,
    best: &[Push],
    shortest: bool,
    most: usize,
    meter: &mut Meter,
) -> Solutions<Push> {
    let mut found = Solutions::at_least(best);
    let mut width = FIRST_WIDTH;
    while let Some((lines, is_whole)) = search(game, found.lines[0].len(), width, most, meter) {
        for line in lines {
            if line.len() < found.lines[0].len() {
                found.lines.clear();
            }
            if found.lines.len() < most && !found.lines.contains(&line) {
                found.lines.push(line);
            }
        }
        found.complete = is_whole && found.lines.len() < most;
        if is_whole || shortest && found.lines.len() >= most {
            break;
        }
        width = width.saturating_mul(16);
    }
    found
}

/// One search as deep as the par tells both the par and the count.
pub(super) fn count_at_par(
    game: &Tilt,
    old: &[Push],
    most: usize,
    meter: &mut Meter,
) -> Option<usize> {
    let still_wins = until_win(game, old).map(|line| line.len());
    if game.blocks_left() == 0 || still_wins.is_some_and(|moves| moves < old.len()) {
        return Some(0);
    }
    // A ring is spared if all that is in doubt is a shorter line.
    let is_counted = still_wins.is_some() && most == 1;
    let (lines, _) = search(game, old.len() - usize::from(is_counted), usize::MAX, most, meter)?;
    Some(match lines.first() {
        None => usize::from(is_counted),
        Some(line) if line.len() < old.len() => 0,
        Some(_) => lines.len(),
    })
}

/// The shortest lines of at most `longest` moves through the `width` most promising positions of
/// each ring, and whether no position was left out. `None` if the budget ran out.
fn search(
    game: &Tilt,
    longest: usize,
    width: usize,
    most: usize,
    meter: &mut Meter,
) -> Option<(Vec<Vec<Push>>, bool)> {
    let root = blocks_of(game);
    let (links, won, is_whole) = if let Some(mut packed) = Packed::of(game) {
        let start = packed.start.clone();
        link_rings(&mut packed, &start, longest, width, meter)
    } else if let Some(mut maze) = Maze::of(game, &root) {
        link_rings(&mut maze, &root, longest, width, meter)
    } else {
        link_rings(&mut Field::of(game), &root, longest, width, meter)
    }?;
    Some((lines_to(&won, &links, most), is_whole))
}

/// The links up to the first ring that has won positions, those positions, and whether none was left out.
fn link_rings<S: Space>(
    space: &mut S,
    root: &S::Position,
    longest: usize,
    width: usize,
    meter: &mut Meter,
) -> Option<(Vec<Link>, Vec<Id>, bool)> {
    let mut seen = Seen::new(space, root);
    let (mut before, mut after) = (S::Position::default(), S::Position::default());
    let (mut ring, mut newest) = (vec![(0, ROOT)], ROOT);
    let (mut links, mut won, mut is_whole) = (Vec::new(), Vec::new(), true);
    for depth in 1..=longest {
        let last_of_ring = newest;
        let mut next = Vec::new();
        for &(_, from) in &ring {
            // A list that grows holds its old self and one twice the size.
            let lists = 3 * (size_of_val(&links[..]) + size_of_val(&next[..]));
            seen.has_room(meter.budget.memory.saturating_sub(lists)).then_some(())?;
            seen.load(space, from, &mut before);
            for side in Side::ALL {
                meter.spend(cost(S::blocks(&before))).then_some(())?;
                if !space.follow(&mut before, side, &mut after)
                    || !space.may_win_within(&mut after, longest - depth, meter)
                {
                    continue;
                }
                if let Some(to) = seen.add(space, &after, from, side) {
                    newest = to;
                    next.push((space.rank(&after), to));
                    links.push(Link { from, to, side });
                    won.extend((S::blocks(&after) == 0).then_some(to));
                } else if let Some(to) = seen.find(space, &after).filter(|&to| to > last_of_ring) {
                    links.push(Link { from, to, side });
                }
            }
        }
        if !won.is_empty() {
            break;
        }
        if next.len() > width {
            next.sort_unstable();
            next.truncate(width);
            is_whole = false;
        }
        ring = next;
    }
    Some((links, won, is_whole))
}

/// Up to `most` paths along `links` from the root to any of `won`.
fn lines_to(won: &[Id], links: &[Link], most: usize) -> Vec<Vec<Push>> {
    let mut useful: FxHashSet<Id> = won.iter().copied().collect();
    let mut onward: FxHashMap<Id, Vec<&Link>> = FxHashMap::default();
    for link in links.iter().rev() {
        if useful.contains(&link.to) {
            useful.insert(link.from);
            onward.entry(link.from).or_default().push(link);
        }
    }
    let mut lines = Vec::new();
    let mut open = vec![(ROOT, Vec::new())];
    while lines.len() < most
        && let Some((id, line)) = open.pop()
    {
        match onward.get(&id) {
            Some(links) => {
                open.extend(links.iter().map(|it| (it.to, [&line[..], &[Push(it.side)]].concat())));
            }
            None => lines.extend(won.contains(&id).then_some(line)),
        }
    }
    lines
}
