//! All that can be found out about one level: its solutions, traps and spare pieces.

use std::sync::OnceLock;

use super::judgement::{best_verdict, broken_pin, offer, proving_line};
use super::{Depth, Intent, Judgement, Standing};
use crate::game::design::solutions::{FIRST_CAP, Questions, starting_with, until_win};
use crate::game::design::{Design, Solutions};
use crate::search::Meter;
use crate::{Aim, Budget, Catalogued, Fault, Level, Report, Spot, Status, Verdict};

/// Solutions are counted up to this many.
pub const MOST_SOLUTIONS: usize = 100;
/// Traps are looked for within this many steps and moves, since each holds a position in memory.
const MOST_STEPS: usize = 1_000;
const MOST_CHOICES: usize = 50_000;

/// A move of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlacedMove {
    /// The move in the notation of files.
    pub text: String,
    /// Where it is made.
    pub spot: Option<Spot>,
}

/// A move off the first solution that is proven to lose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trap {
    /// The move of the solution that it is made in place of, from 1.
    pub step: usize,
    /// The losing move.
    pub wrong: PlacedMove,
}

/// What is known of a level. All that a list holds is proven; its flag says that nothing is missing.
#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    /// The level as the analysis has left it judged. Of the objections it has only a broken pin.
    pub judgement: Judgement,
    /// A win's line is the first of `solutions`.
    pub verdict: Verdict<String>,
    /// The fewest moves known to win. Against an opponent, only the player's own count.
    pub par: Option<u32>,
    /// At most [`MOST_SOLUTIONS`].
    pub solutions: Vec<Vec<PlacedMove>>,
    /// There is no other solution.
    pub solutions_proven: bool,
    /// By step, and within a step the most tempting first.
    pub traps: Vec<Trap>,
    /// There is no other trap.
    pub traps_proven: bool,
    /// Pieces that can each go and leave the verdict, the par, and an only solution the only one.
    pub spare: Vec<Spot>,
    /// There is no other spare piece.
    pub spare_proven: bool,
    /// Where the simulated player goes wrong, with the share of its games, the largest first.
    pub failures: Vec<(Spot, f32)>,
    /// A short pattern of moves that wins when it is repeated.
    pub mindless: Option<String>,
    /// What keeps a lost level from being won.
    pub stuck: Vec<Spot>,
    /// What has become of the pinned solution, if there is one.
    pub intent: Option<Intent>,
}

/// Analyses `level` from its stored moves, within `budget`. Chance is drawn from `seed`.
pub fn analyse(level: &Level, seed: u64, budget: &Budget) -> Result<Findings, Fault> {
    let meter = &mut Meter::start(budget);
    let level = &level.dealt(seed);
    with_board!(&level.board, G, board => analyse_game::<G>(level, board, meter), _ => Err(crate::catalogue::not_a_game()))
}

fn analyse_game<G: Design + Catalogued>(
    level: &Level,
    board: &G::Board,
    meter: &mut Meter,
) -> Result<Findings, Fault> {
    let start = level.position::<G>(board, "", 0)?;
    let position = &start.as_puzzle();
    let before = meter.nodes;
    let mut verdict = solve(level, &start, meter);
    let solving_nodes = meter.nodes - before;
    let mindless = meter.part(0.2, |meter| position.mindless(&meter.rest(u64::MAX)));

    let mut solutions = None;
    if let Verdict::Win { moves, shortest } = &mut verdict {
        let most = MOST_SOLUTIONS + 1;
        let found = match position.status() {
            Status::Playing => {
                meter.part(0.6, |meter| position.solutions(moves, *shortest, most, meter))
            }
            _ => Solutions { complete: true, ..Solutions::at_least(moves) },
        };
        moves.clone_from(&found.lines[0]);
        // Where solutions are counted at par, counting them all proves the par.
        *shortest |= G::HAS_PAR && found.complete;
        solutions = Some(found);
    }

    let is_lost = verdict == Verdict::Loss;
    let intent = level.intended().map(|line| {
        meter.part(0.2, |meter| Intent::of(position, line, &verdict, solutions.as_ref(), meter))
    });
    let objections = Vec::from_iter((intent == Some(Intent::Broken)).then(broken_pin));
    let mut findings = Findings {
        judgement: Judgement { standing: Standing::of(level, &start, &verdict), objections },
        verdict: Report { verdict: verdict.clone(), nodes: 0 }.written().verdict,
        par: None,
        solutions: Vec::new(),
        solutions_proven: is_lost,
        traps: Vec::new(),
        traps_proven: is_lost,
        spare: Vec::new(),
        spare_proven: false,
        failures: Vec::new(),
        mindless: mindless.map(|pattern| G::write_moves(&pattern)),
        stuck: Vec::new(),
        intent,
    };
    if is_lost {
        findings.stuck = meter.part(0.7, |meter| position.stuck(&meter.rest(u64::MAX)));
    }
    if let Some(solutions) = &solutions {
        let best = &solutions.lines[0];
        let steps = |line: &Vec<G::Move>| line.iter().map(|it| step(position, it)).collect();
        findings.par = Some(G::par(best));
        findings.solutions = solutions.lines.iter().take(MOST_SOLUTIONS).map(steps).collect();
        findings.solutions_proven = solutions.complete;
        findings.failures = meter.part(0.4, |meter| position.failures(best, &meter.as_cancel()));
        findings.failures.sort_by(|one, other| other.1.total_cmp(&one.1));
        (findings.traps, findings.traps_proven) =
            meter.part(0.7, |meter| traps(position, solutions, meter));
    }
    let search =
        SpareSearch::<G> { level, board, verdict: &verdict, solutions: solutions.as_ref() };
    (findings.spare, findings.spare_proven) = search.run(FIRST_CAP.max(solving_nodes), meter);
    Ok(findings)
}

fn step<G: Design + Catalogued>(position: &G, chosen: &G::Move) -> PlacedMove {
    PlacedMove { text: chosen.to_string(), spot: position.spot_of(chosen) }
}

/// A win first, so that a level whose par cannot be proven leaves time for the other findings.
fn solve<G: Design + Catalogued>(level: &Level, start: &G, meter: &mut Meter) -> Verdict<G::Move> {
    let unclaimed = &Level { par_proven: false, ..level.clone() };
    let mut verdict = best_verdict(unclaimed, start, Depth::Claims, meter);
    if let Verdict::Win { shortest: false, .. } = verdict
        && let Verdict::Win { moves, shortest } =
            meter.part(0.45, |meter| best_verdict(level, start, Depth::Par, meter))
    {
        offer(&mut verdict, moves, shortest);
    }
    // Traps are looked for along the first solution, so the pinned line should be that.
    if let Some(line) = level.intended().and_then(|text| proving_line(start, text)) {
        offer(&mut verdict, line, false);
    }
    verdict
}

/// The traps along the first solution, and whether every other move was decided.
fn traps<G: Design + Catalogued>(
    start: &G,
    solutions: &Solutions<G::Move>,
    meter: &mut Meter,
) -> (Vec<Trap>, bool) {
    let line = &solutions.lines[0];
    let mut positions = Vec::new();
    let mut questions = Vec::new();
    let mut position = start.clone();
    for (index, chosen) in line.iter().enumerate() {
        if index >= MOST_STEPS || questions.len() >= MOST_CHOICES || !meter.charge(1) {
            break;
        }
        let others = position.choices().into_iter().filter(|other| other != chosen);
        questions.extend(others.enumerate().map(|(rank, other)| (rank, index, other)));
        positions.push(position.clone());
        if position.play(chosen).is_err() {
            break;
        }
    }
    // If time runs out, the most tempting moves of every step have had their turn.
    questions.sort_by_key(|&(rank, index, _)| (rank, index));
    let mut found = Vec::new();
    let questions = Questions::new(questions, FIRST_CAP);
    questions.ask(meter, |(rank, index, other), cap, meter| {
        let verdict = if *index == 0 && solutions.losing.contains(other) {
            Some(Verdict::Loss)
        } else if *index == 0 && solutions.lines.iter().any(|line| line.first() == Some(other)) {
            None
        } else {
            starting_with(&positions[*index], other, &line[*index..], cap, meter)
        };
        if verdict == Some(Verdict::Loss) {
            found.push((*rank, Trap { step: index + 1, wrong: step(start, other) }));
        }
        verdict != Some(Verdict::Unknown)
    });
    found.sort_by_key(|(rank, trap)| (trap.step, *rank));
    let traps = found.into_iter().map(|(_, trap)| trap).collect();
    let is_whole = positions.len() == line.len() || start.is_solitaire() && !G::HAS_DEAD_ENDS;
    (traps, questions.are_answered() && is_whole)
}

/// Takes each piece off the board in turn, and solves what is left.
struct SpareSearch<'a, G: Design + Catalogued> {
    level: &'a Level,
    board: &'a G::Board,
    verdict: &'a Verdict<G::Move>,
    solutions: Option<&'a Solutions<G::Move>>,
}

impl<G: Design + Catalogued> SpareSearch<'_, G> {
    /// The spare pieces, and whether every piece was decided.
    fn run(&self, first_cap: u64, meter: &mut Meter) -> (Vec<Spot>, bool) {
        let pieces = G::pieces(self.board);
        if !matches!(self.verdict, Verdict::Loss | Verdict::Win { shortest: true, .. }) {
            return (Vec::new(), pieces.is_empty());
        }
        let answers = vec![OnceLock::new(); pieces.len()];
        let questions = Questions::new(0..pieces.len(), first_cap);
        meter.on_each_thread(|meter| {
            questions.ask(meter, |&at, cap, meter| {
                self.is_spare(pieces[at], cap, meter).is_some_and(|it| answers[at].set(it).is_ok())
            });
        });
        let spare =
            pieces.into_iter().zip(&answers).filter(|(_, answer)| answer.get() == Some(&true));
        (spare.map(|(piece, _)| piece).collect(), questions.are_answered())
    }

    /// `None` if `cap` nodes were too few to tell.
    fn is_spare(&self, piece: Spot, cap: u64, meter: &mut Meter) -> Option<bool> {
        let mut board = self.board.clone();
        G::remove(&mut board, piece);
        let Ok(position) = self.level.position::<G>(&board, "", 0) else { return Some(false) };
        let only_help = G::pieces_only_help(self.board);
        let Some(solutions) = self.solutions else {
            if only_help {
                return Some(true);
            }
            return match meter.solve(&position, Aim::AnyWin, cap) {
                Verdict::Unknown => None,
                verdict => Some(verdict == Verdict::Loss),
            };
        };
        if only_help {
            if solutions.lines.iter().any(|line| until_win(&position, line).is_some()) {
                return Some(true);
            } else if solutions.complete {
                return Some(false);
            }
        }
        // The piece may be what rules a second solution out.
        let most = if only_help || solutions.lines.len() > 1 { 1 } else { 2 };
        match position.count_at_par(&solutions.lines[0], most, cap, meter)? {
            0 => Some(false),
            1 => Some(true),
            _ => solutions.complete.then_some(false),
        }
    }
}
