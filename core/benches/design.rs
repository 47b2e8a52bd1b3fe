//! How long the shipped levels take to analyse, and how soon a search offers its first variant.
//!
//! `cargo bench -p glassbox-core --bench design -- [analyse] [tune] [each] [cores]`

mod common;

use std::error::Error;
use std::time::{Duration, Instant};

use common::{arguments, percentile, timed};
use glassbox_core::design::{Direction, Goal, analyse, tune};
use glassbox_core::{Budget, Cancel, Level, Recipe, Verdict};

const CAMPAIGNS: [&[u8]; 4] = [
    include_bytes!("../../levels/garden.glassbox"),
    include_bytes!("../../levels/tilt.glassbox"),
    include_bytes!("../../levels/gomoku.glassbox"),
    include_bytes!("../../levels/triples.glassbox"),
];

type GoalFor = fn(&Level) -> Goal;

fn main() -> Result<(), Box<dyn Error>> {
    let is_named = |word: &str| arguments().iter().any(|argument| argument == word);
    if !is_named("tune") {
        let second = Budget::of_time(Duration::from_secs(1));
        analyse_campaigns(
            is_named("each"),
            &if is_named("cores") { second.on_every_core() } else { second },
        )?;
    }
    if !is_named("analyse") {
        tune_generated()?;
    }
    Ok(())
}

/// Counts the levels for which each finding is proven within `budget`. With `each` it takes every
/// level, and otherwise every third.
fn analyse_campaigns(each: bool, budget: &Budget) -> Result<(), Box<dyn Error>> {
    println!("game     levels verdict  par count traps spare   all  median ms  longest ms");
    for file in CAMPAIGNS {
        let levels = glassbox_core::open(file, &Default::default())?.pack.levels;
        let mut proven = [0; 6];
        let mut times = Vec::new();
        for level in levels.iter().step_by(if each { 1 } else { 3 }) {
            let (found, ms) = timed(|| analyse(level, 0, budget));
            let found = found?;
            let has_par = matches!(found.verdict, Verdict::Win { shortest: true, .. });
            let is_counted = found.solutions_proven || has_par && found.solutions.len() == 100;
            let flags = [
                found.verdict != Verdict::Unknown,
                has_par,
                is_counted,
                found.traps_proven,
                found.spare_proven,
                is_counted && found.traps_proven && found.spare_proven,
            ];
            for (count, flag) in proven.iter_mut().zip(flags) {
                *count += usize::from(flag);
            }
            times.push(ms);
        }
        let counts: String = proven.iter().map(|count| format!("{count:>6}")).collect();
        let (median, longest) = (percentile(&times, 0.5), percentile(&times, 1.0));
        let game = levels[0].board.game();
        println!("{game:<8} {:>6} {counts} {median:>10.0} {longest:>11.0}", times.len());
    }
    Ok(())
}

/// Times the first variant for generated boards from 4×4 to 8×8, within two seconds.
fn tune_generated() -> Result<(), Box<dyn Error>> {
    println!("game     goal      found within 2 s  median ms");
    for game in ["garden", "tilt"] {
        let mut levels = Vec::new();
        for seed in 0..15 {
            let side = 4 + seed as usize % 5;
            let mut recipe = Recipe::new(seed, 2 + (seed / 5) as u8);
            recipe.size = Some((side, side));
            levels.push(glassbox_core::generate(game, &recipe, &Cancel::default())?);
        }
        let goals: [(&str, GoalFor); 4] = [
            ("harder", |_| Goal { direction: Some(Direction::Harder), ..Goal::default() }),
            ("easier", |_| Goal { direction: Some(Direction::Easier), ..Goal::default() }),
            ("par + 2", |level| Goal { par: level.par.map(|par| par + 2), ..Goal::default() }),
            ("unique", |_| Goal { unique: true, ..Goal::default() }),
        ];
        for (name, goal) in goals {
            let mut times = Vec::new();
            for level in &levels {
                times.push(first_variant(level, &goal(level))?.unwrap_or(f64::INFINITY));
            }
            let found = times.iter().filter(|ms| ms.is_finite()).count();
            let median = percentile(&times, 0.5);
            println!("{game:<8} {name:<9} {found:>10} of {} {median:>10.0}", levels.len());
        }
    }
    Ok(())
}

/// The milliseconds until the first variant, if one comes.
fn first_variant(level: &Level, goal: &Goal) -> Result<Option<f64>, Box<dyn Error>> {
    let budget = Budget::of_time(Duration::from_secs(2));
    let start = Instant::now();
    let mut first = None;
    tune(level, goal, &budget, &mut |_| {
        first.get_or_insert(start.elapsed().as_secs_f64() * 1e3);
        budget.cancel.cancel();
    })?;
    Ok(first)
}
