//! `lesson`: the list of lessons, or the steps of one.

use std::path::PathBuf;

use glassbox::i18n::{self, Language};
use glassbox::transcript;
use glassbox_core::lesson::{
    self, Answer, Cost, Experiment, Lesson, Method, Recording, Settings, Setup, Slide,
};
use glassbox_core::{Cancel, Level, graph};
use serde_json::{Value, json};

use crate::input::{FILE_HELP, Input, Numbered, Selection};
use crate::output::{Failure, Outcome, Output, counted};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("steps").args(["name", "plan"]))]
pub struct Arguments {
    /// A lesson or one of its methods; without it, they are listed
    name: Option<String>,
    #[arg(help = format!("{FILE_HELP} [default: the lesson's own board]"))]
    file: Option<PathBuf>,
    /// Print the steps of each slide of a lesson plan, with the slide's own settings
    #[arg(long, value_name = "FILE", conflicts_with_all = ["name", "heuristic", "branching", "playouts"])]
    plan: Option<PathBuf>,
    /// Print the steps as CSV
    #[arg(long, requires = "steps")]
    csv: bool,
    #[command(flatten)]
    lesson: LessonOptions,
    #[command(flatten)]
    selection: Selection,
}

/// How a method is run and worded.
#[derive(clap::Args)]
pub struct LessonOptions {
    /// A formula for A*'s h, such as "blocks / 2"
    #[arg(long, value_name = "FORMULA", allow_hyphen_values = true, requires = "name")]
    heuristic: Option<String>,
    /// The moves that minimax tries at each depth, such as 3,3,2
    #[arg(long, value_name = "N,N", value_delimiter = ',', requires = "name")]
    branching: Option<Vec<usize>>,
    /// The random games of Monte Carlo tree search
    #[arg(long, value_name = "N", requires = "name")]
    playouts: Option<usize>,
    /// Use the lesson's own road map, in place of its own board of a game
    #[arg(long, requires = "name", conflicts_with = "file")]
    graph: bool,
    /// The language of the lessons: en or zh-CN
    #[arg(long, value_name = "TAG", default_value = "en", value_parser = language)]
    pub language: Language,
}

impl LessonOptions {
    /// The method called `name` as it runs on the lesson's own board, and that board.
    pub fn own_board(&self, name: &str) -> Outcome<(&'static Method, Level)> {
        let (lesson, method) = find(name, if self.graph { graph::NAME } else { "" })?;
        if self.graph && lesson.game != graph::NAME {
            return Err(needs_level(name, name, lesson));
        }
        Ok((method, lesson.sample().map_err(|fault| Failure::about(name, fault))?))
    }

    /// An option that `method` has no use for is refused, and not passed over in silence.
    pub fn settings(&self, method: &Method) -> Outcome<Settings> {
        let experiment = method.experiment;
        for (option, is_given, is_used) in [
            ("heuristic", self.heuristic.is_some(), matches!(experiment, Experiment::Heuristic(_))),
            ("branching", self.branching.is_some(), matches!(experiment, Experiment::GameTree)),
            ("playouts", self.playouts.is_some(), matches!(experiment, Experiment::Playouts)),
        ] {
            if is_given && !is_used {
                return Err(Failure::Message(format!("{} has no --{option}", method.algorithm())));
            }
        }
        let usual = Settings::default();
        let settings = Settings {
            heuristic: self.heuristic.clone().unwrap_or_default(),
            branching: self.branching.clone().unwrap_or(usual.branching),
            playouts: self.playouts.unwrap_or(usual.playouts),
            ..usual
        };
        settings.check(experiment).map_err(|fault| Failure::about(method.algorithm(), fault))?;
        Ok(settings)
    }
}

fn language(tag: &str) -> Result<Language, &'static str> {
    Language::of_tag(tag).ok_or("the languages are en and zh-CN")
}

pub fn run(arguments: &Arguments, output: &mut Output) -> Outcome {
    i18n::set_language(arguments.lesson.language);
    if arguments.csv && output.is_json() {
        return Err(Failure::Message("choose one of --csv and --json".to_owned()));
    }
    if let Some(path) = &arguments.plan {
        return teach_plan(
            &Input::open(path, &arguments.selection, output)?,
            arguments.csv,
            output,
        );
    }
    let Some(name) = &arguments.name else { return list(output) };
    let Some(path) = &arguments.file else {
        let (method, level) = &arguments.lesson.own_board(name)?;
        let entry = Numbered { file: name, number: 1, level };
        return teach(&entry, method, &arguments.lesson.settings(method)?, arguments.csv, output);
    };
    find(name, "")?;
    let input = Input::open(path, &arguments.selection, output)?;
    let levels = suitable(name, &input)?;
    if levels.len() > 1 && arguments.csv {
        let cause = format!(
            "a CSV table holds one level, so choose among the {} with --level",
            counted(levels.len(), "level")
        );
        return Err(Failure::about(&input.name, cause));
    }
    levels.iter().try_for_each(|(entry, method)| {
        teach(entry, method, &arguments.lesson.settings(method)?, arguments.csv, output)
    })
}

fn find(name: &str, game: &str) -> Outcome<(&'static Lesson, &'static Method)> {
    lesson::find(name, game).ok_or_else(|| {
        Failure::Message(format!(
            "there is no lesson called “{name}”; `glassbox-cli lesson` lists them"
        ))
    })
}

fn needs_level(place: &str, name: &str, lesson: &Lesson) -> Failure {
    let others = if lesson.methods[0].counterpart().is_some() { ", or a graph" } else { "" };
    Failure::about(place, format!("{name} needs a level of {}{others}", lesson.game))
}

/// The levels that the lesson or method called `name` can run on, each with its method. There is at least one.
pub fn suitable<'a>(name: &str, input: &'a Input) -> Outcome<Vec<(Numbered<'a>, &'static Method)>> {
    let with_method = |entry: Numbered<'a>| {
        let game = entry.level.board.game();
        lesson::find(name, game)
            .filter(|(lesson, _)| lesson.game == game)
            .map(|(_, method)| (entry, method))
    };
    let levels: Vec<_> = input.levels().filter_map(with_method).collect();
    if levels.is_empty() {
        Err(needs_level(&input.name, name, find(name, "")?.0))
    } else {
        Ok(levels)
    }
}

fn list(output: &Output) -> Outcome {
    lesson::all().try_for_each(|lesson| {
        let (name, game, title) = (lesson.name, lesson.game, transcript::lesson_title(lesson));
        let methods: Vec<&str> = lesson.methods.iter().map(|method| method.name).collect();
        let several =
            if methods.len() > 1 { format!(" ({})", methods.join(", ")) } else { String::new() };
        let object = json!({"name": name, "game": game, "title": title, "methods": methods, "topic": lesson.topic(), "graph": lesson.methods[0].counterpart().is_some()});
        output.result(&object, &[format!("{name:<21}{game:<9}{title}{several}")])
    })
}

fn teach_plan(input: &Input, as_csv: bool, output: &mut Output) -> Outcome {
    let mut slides = Vec::new();
    for entry in input.levels() {
        let slide = Slide::read(entry.level);
        if let Ok(Slide { setup: Setup { text: Some(text), .. }, .. }) = &slide {
            let mut object = entry.object();
            object["text"] = text.as_str().into();
            let lines = [entry.heading()].into_iter().chain(text.lines().map(str::to_owned));
            if !as_csv {
                output.result(&object, &lines.collect::<Vec<_>>())?;
            }
            continue;
        }
        match slide
            .and_then(|it| it.method.record(&it.level, &it.setup.settings, &Cancel::default()))
        {
            Ok(recording) if as_csv => slides.push((entry.number, recording)),
            Ok(recording) => print_steps(&entry, &recording, output)?,
            Err(fault) => output.error(&entry.describe(&fault)),
        }
    }
    if slides.is_empty() { Ok(()) } else { output.document(&transcript::plan_csv(&slides)) }
}

fn teach(
    entry: &Numbered<'_>,
    method: &'static Method,
    settings: &Settings,
    as_csv: bool,
    output: &mut Output,
) -> Outcome {
    match method.record(entry.level, settings, &Cancel::default()) {
        Ok(recording) if as_csv => output.document(&transcript::csv(&recording)),
        Ok(recording) => print_steps(entry, &recording, output),
        Err(fault) => {
            output.error(&entry.describe(&fault));
            Ok(())
        }
    }
}

fn print_steps(entry: &Numbered<'_>, recording: &Recording, output: &Output) -> Outcome {
    let method = recording.method;
    let named = |counts: [u64; 3]| Value::from_iter(method.counters.into_iter().zip(counts));
    let [first, second, third] = method.counters;
    let mut lines = vec![
        format!("{}: {}", entry.heading(), transcript::method_title(method)),
        format!("step line {first:>13} {second:>13} {third:>13}"),
    ];
    let mut steps = Vec::new();
    for step in transcript::entries(recording) {
        let [first, second, third] = step.counts;
        lines.push(format!(
            "{:>4} {:>4} {first:>13} {second:>13} {third:>13}  {}",
            step.step, step.line, step.sentence
        ));
        steps.push(json!({
            "step": step.step, "line": step.line, "code": step.code, "sentence": step.sentence,
            "counts": named(step.counts), "structure": step.structure, "key": step.is_key,
        }));
    }
    let mut object = entry.object();
    object["method"] = method.algorithm().into();
    if let Some(board) = recording.board.graph() {
        let (cost, path) = match &recording.answer {
            Answer::Path { cost, nodes } => (Some(*cost), Some(nodes.clone())),
            Answer::Tree(weight) => (*weight, None),
            _ => (None, None),
        };
        object["cost"] = cost.map(Cost::to_json).into();
        if board.graph().is_some() {
            object["path"] = path.into();
        }
    }
    object["outcome"] = transcript::outcome(recording).into();
    object["counts"] = named(recording.counts);
    object["capped"] = recording.capped.into();
    object["steps"] = steps.into();
    output.result(&object, &lines)
}
