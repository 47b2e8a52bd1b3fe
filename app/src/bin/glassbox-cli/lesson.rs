//! `lesson`: the list of lessons, or the steps of one.

use std::path::PathBuf;

use glassbox::i18n::{self, Language};
use glassbox::transcript;
use glassbox_core::Cancel;
use glassbox_core::lesson::{self, Lesson, Method, Recording};
use serde_json::{Value, json};

use crate::input::{FILE_HELP, Input, Numbered, Selection};
use crate::output::{Failure, Outcome, Output, counted};

#[derive(clap::Args)]
pub struct Arguments {
    /// A lesson or one of its methods; without it, they are listed
    name: Option<String>,
    #[arg(help = format!("{FILE_HELP} [default: the lesson's own board]"))]
    file: Option<PathBuf>,
    /// Print the steps as CSV
    #[arg(long, requires = "name")]
    csv: bool,
    /// The language of the lessons: en or zh-CN
    #[arg(long, value_name = "TAG", default_value = "en", value_parser = language)]
    language: Language,
    #[command(flatten)]
    selection: Selection,
}

fn language(tag: &str) -> Result<Language, &'static str> {
    Language::of_tag(tag).ok_or("the languages are en and zh-CN")
}

pub fn run(arguments: &Arguments, output: &mut Output) -> Outcome {
    i18n::set_language(arguments.language);
    let Some(name) = &arguments.name else { return list(output) };
    let (lesson, method) = find(name)?;
    if arguments.csv && output.is_json() {
        return Err(Failure::Message("choose one of --csv and --json".to_owned()));
    }
    let Some(path) = &arguments.file else {
        let level = &lesson.sample().map_err(|fault| Failure::about(name, fault))?;
        return teach(&Numbered { file: name, number: 1, level }, method, arguments.csv, output);
    };
    let input = Input::open(path, &arguments.selection, output)?;
    let levels: Vec<_> =
        input.levels().filter(|entry| entry.level.board.game() == lesson.game).collect();
    match levels.len() {
        0 => Err(Failure::about(&input.name, format!("{name} needs a level of {}", lesson.game))),
        count @ 2.. if arguments.csv => Err(Failure::about(
            &input.name,
            format!(
                "a CSV table holds one level, so choose among the {} with --level",
                counted(count, "level")
            ),
        )),
        _ => levels.iter().try_for_each(|entry| teach(entry, method, arguments.csv, output)),
    }
}

fn find(name: &str) -> Outcome<(&'static Lesson, &'static Method)> {
    let by_lesson = lesson::all().find(|lesson| lesson.name == name);
    by_lesson
        .map(|lesson| (lesson, lesson.methods[0]))
        .or_else(|| lesson::method_named(name))
        .ok_or_else(|| {
            Failure::Message(format!(
                "there is no lesson called “{name}”; `glassbox-cli lesson` lists them"
            ))
        })
}

fn list(output: &Output) -> Outcome {
    lesson::all().try_for_each(|lesson| {
        let (name, game, title) = (lesson.name, lesson.game, transcript::lesson_title(lesson));
        let methods: Vec<&str> = lesson.methods.iter().map(|method| method.name).collect();
        let several =
            if methods.len() > 1 { format!(" ({})", methods.join(", ")) } else { String::new() };
        let object = json!({"name": name, "game": game, "title": title, "methods": methods});
        output.result(&object, &[format!("{name:<16}{game:<9}{title}{several}")])
    })
}

fn teach(
    entry: &Numbered<'_>,
    method: &'static Method,
    as_csv: bool,
    output: &mut Output,
) -> Outcome {
    match method.record(entry.level, &Cancel::default()) {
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
    object["method"] = method.name.into();
    object["outcome"] = transcript::outcome(recording).into();
    object["counts"] = named(recording.counts);
    object["capped"] = recording.capped.into();
    object["steps"] = steps.into();
    output.result(&object, &lines)
}
