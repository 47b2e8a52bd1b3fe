//! A pupil does the algorithm's work, one answer at a time. Marking replays the same answers here.

use serde::{Deserialize, Serialize};

use super::Recording;
use crate::fault::excerpt;
use crate::recording::{
    Choice, Cost, Input, LessonStep, Method, Phrase, Question, Recorder, Settings, Value,
};
use crate::{Cancel, Fault, Level};

/// Of a longer run, only this many steps are asked for.
const MOST_ASKED: usize = 60;

/// A wrong answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// What it is counted under: the key of its reason, or else of its question.
    pub kind: String,
    /// Why it is wrong, where that is known more exactly than the step's own sentence says.
    pub reason: Option<Phrase>,
}

/// One answer, as it was judged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    /// The index of the step that was asked for.
    pub step: usize,
    /// The key of the question, with the values of the step's sentence.
    pub question: Phrase,
    pub sentence: Phrase,
    pub given: Value,
    pub right: Value,
    pub mistake: Option<Mistake>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Practice {
    pub level: Level,
    /// It follows the pupil wherever they break a tie, and the right answer wherever they are wrong.
    pub recording: Recording,
    pub replies: Vec<Reply>,
}

/// An answer as one word of a report.
fn word(value: &Value) -> String {
    match value {
        Value::Number(number) => number.to_string(),
        Value::Name(name) => name.replace(char::is_whitespace, "_"),
        Value::Word(key) => key.trim_start_matches("choice-").to_owned(),
    }
}

/// The choice that `typed` names. Letter case and dashes do not matter, nor the order of an edge's ends.
fn chosen<'a>(question: &'a Question, typed: &str) -> Option<&'a Choice> {
    let plain = |text: &str| {
        text.to_lowercase().replace(|it: char| it.is_whitespace() || "-–_".contains(it), "")
    };
    let is_alike = |choice: &&Choice| {
        let name = word(&choice.label);
        let reversed: String = name.rsplit('–').collect();
        question.input == Input::Name && [name, reversed].iter().any(|it| plain(it) == plain(typed))
    };
    let exact = question.choices.iter().find(|choice| word(&choice.label) == typed);
    exact.or_else(|| question.choices.iter().find(is_alike))
}

fn record(
    method: &'static Method,
    level: &Level,
    settings: &Settings,
    cancel: &Cancel,
) -> Result<Recording, Fault> {
    let mut recorder = Recorder::watched(cancel);
    recorder.is_practice = true;
    method.run_with(level, settings, recorder)
}

impl Practice {
    pub fn new(
        method: &'static Method,
        level: &Level,
        settings: &Settings,
        cancel: &Cancel,
    ) -> Result<Self, Fault> {
        let settings = Settings { ties: Vec::new(), ..settings.clone() };
        let recording = record(method, level, &settings, cancel)?;
        let practice = Self { level: level.clone(), recording, replies: Vec::new() };
        if practice.length() == 0 {
            return Err(fault!(
                "practice-none",
                "there is no step to ask for here; the board is too small, or is a grid of more than 225 cells"
            ));
        }
        Ok(practice)
    }

    fn asked(&self) -> impl Iterator<Item = (usize, &LessonStep, &Question)> {
        let steps = self.recording.steps.iter().enumerate();
        steps
            .filter_map(|(index, step)| Some((index, step, step.question.as_ref()?)))
            .take(MOST_ASKED)
    }

    /// How many answers it takes. A tie that is broken another way can change that.
    pub fn length(&self) -> usize {
        self.asked().count()
    }

    /// The index of the step that is to be answered for, and its question.
    pub fn next(&self) -> Option<(usize, &Question)> {
        self.asked().nth(self.replies.len()).map(|(index, _, question)| (index, question))
    }

    pub fn right(&self) -> usize {
        self.replies.iter().filter(|reply| reply.mistake.is_none()).count()
    }

    /// The answers so far, as a report holds them.
    pub fn answers(&self) -> String {
        self.replies.iter().map(|reply| word(&reply.given)).collect::<Vec<_>>().join(" ")
    }

    /// Gives each of `answers` in turn, and stops at one that cannot be given.
    pub fn replay(&mut self, answers: &str) -> Result<(), Fault> {
        answers.split_whitespace().try_for_each(|word| self.answer(word))
    }

    /// Answers with one of the next question's choices.
    pub fn choose(&mut self, index: usize) -> Result<(), Fault> {
        let choice = self.next().and_then(|(_, question)| question.choices.get(index));
        self.answer(&choice.map(|choice| word(&choice.label)).unwrap_or_default())
    }

    /// What is no answer at all, such as a name that no node has, is refused and does not count.
    pub fn answer(&mut self, typed: &str) -> Result<(), Fault> {
        let refusal = || {
            fault!(
                "practice-answer",
                "“{answer}” is not a possible answer here",
                answer = excerpt(typed)
            )
        };
        let (index, _, question) = self.asked().nth(self.replies.len()).ok_or_else(refusal)?;
        let choice = match question.input {
            Input::Number => {
                let number = Choice::value(Cost::parse(typed).ok_or_else(refusal)?);
                question
                    .choices
                    .iter()
                    .find(|it| it.label == number.label)
                    .cloned()
                    .unwrap_or(number)
            }
            _ => chosen(question, typed.trim()).ok_or_else(refusal)?.clone(),
        };
        let key = question.key.clone();
        if let Some(preferred) = choice.tie {
            let mut settings = self.recording.settings.clone();
            settings.ties.push((index, preferred));
            self.recording =
                record(self.recording.method, &self.level, &settings, &Cancel::default())?;
        }
        let step = &self.recording.steps[index];
        let right =
            step.question.as_ref().map_or(&choice.label, |it| &it.choices[it.right].label).clone();
        let mistake = (choice.label != right).then(|| {
            let mut reason = choice.mistake.map(|it| it.with("given", choice.label.clone()));
            reason.iter_mut().for_each(|it| it.values.extend(step.sentence.values.clone()));
            Mistake { kind: reason.as_ref().map_or(&key, |it| &it.key).to_string(), reason }
        });
        let (sentence, given) = (step.sentence.clone(), choice.label);
        let question = Phrase { key, values: sentence.values.clone() };
        self.replies.push(Reply { step: index, question, sentence, given, right, mistake });
        Ok(())
    }
}
