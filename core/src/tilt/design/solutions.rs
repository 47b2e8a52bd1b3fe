//! Every shortest line, by a breadth-first search that remembers every way to each position.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::Side;
use crate::game::design::Solutions;
use crate::search::Meter;
use crate::tilt::solver::field::{Field, blocks_of};
use crate::tilt::solver::seen::{Id, ROOT, Seen};
use crate::tilt::solver::space::cost;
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

/// The shortest lines of at most `longest` moves through the `width` emptiest positions of each
/// ring, and whether no position was left out. `None` if the budget ran out.
fn search(
    game: &Tilt,
    longest: usize,
    width: usize,
    most: usize,
    meter: &mut Meter,
) -> Option<(Vec<Vec<Push>>, bool)> {
    let mut field = Field::of(game);
    let mut seen = Seen::new(&field, &blocks_of(game));
    let (mut before, mut after) = (Vec::new(), Vec::new());
    let mut ring = vec![(0, ROOT)];
    let mut newest = ROOT;
    let mut links: Vec<Link> = Vec::new();
    let mut is_whole = true;
    for depth in 1..=longest {
        let last_of_ring = newest;
        let mut next = Vec::new();
        for &(_, from) in &ring {
            // A list that grows holds its old self and one twice the size.
            let lists = 3 * (size_of_val(&links[..]) + size_of_val(&next[..]));
            seen.has_room(meter.budget.memory.saturating_sub(lists)).then_some(())?;
            seen.load(&field, from, &mut before);
            for side in Side::ALL {
                meter.spend(cost(before.len())).then_some(())?;
                if !field.tilt(&before, side, &mut after)
                    || depth + field.colours_left(&after) > longest
                {
                    continue;
                }
                if let Some(to) = seen.add(&field, &after, from, side) {
                    newest = to;
                    next.push((after.len() as u16, to));
                    links.push(Link { from, to, side });
                } else if let Some(to) = seen.find(&field, &after).filter(|&to| to > last_of_ring) {
                    links.push(Link { from, to, side });
                }
            }
        }
        if let Some(won) = seen.find(&field, &Vec::new()) {
            return Some((lines_to(won, &links, most), is_whole));
        }
        if next.len() > width {
            next.sort_unstable();
            next.truncate(width);
            is_whole = false;
        }
        ring = next;
    }
    Some((Vec::new(), is_whole))
}

/// Up to `most` paths along `links` from the root to `won`.
fn lines_to(won: Id, links: &[Link], most: usize) -> Vec<Vec<Push>> {
    let mut useful = FxHashSet::from_iter([won]);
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
            None => lines.push(line),
        }
    }
    lines
}
