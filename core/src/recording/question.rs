//! What a class is asked before a step, arranged so that no fixed answer does well.

use std::borrow::Cow;
use std::collections::BTreeMap;

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::step::{Chip, LessonStep, Phrase, Row, Value};
use crate::{Side, random};

const MOST_CHOICES: usize = 4;

/// Where in the picture an answer can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Target {
    Part(usize),
    Node(usize),
    /// The mark on one side of a part.
    Border(usize, Side),
    /// An edge of a graph.
    Edge(usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub label: Value,
    pub target: Option<Target>,
    /// The waiting item that it stands for, if it is one.
    chip: Option<Chip>,
    /// If it is as right as the right one, what [`Recorder::preferred`](super::Recorder) must give.
    pub(crate) tie: Option<usize>,
    /// Why it is wrong, where more can be said than the step's own sentence does.
    pub(crate) mistake: Option<Phrase>,
}

/// How an answer is given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    /// From a short list.
    #[default]
    List,
    /// By pointing at a node or an edge, or typing its name.
    Name,
    /// By typing a number. The choices are only those that have a mistake to name.
    Number,
}

impl Choice {
    pub(crate) fn value(value: impl Into<Value>) -> Self {
        Self { label: value.into(), target: None, chip: None, tie: None, mistake: None }
    }

    pub(crate) fn at(target: Target, label: String) -> Self {
        Self { target: Some(target), ..Self::value(label) }
    }

    pub(crate) fn tied(self, preferred: usize) -> Self {
        Self { tie: Some(preferred), ..self }
    }

    pub(crate) fn wrong(self, mistake: Phrase) -> Self {
        Self { mistake: Some(mistake), ..self }
    }

    /// An item of a queue or a stack. Such choices are shown in place of the whole row, whose
    /// order would give the answer away.
    pub(crate) fn waiting(target: Target, chip: Chip) -> Self {
        Self { chip: Some(chip.clone()), ..Self::at(target, chip.label) }
    }
}

/// Asked while the step before is in view. It may use the values of its own step's sentence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub key: Cow<'static, str>,
    pub choices: Vec<Choice>,
    pub right: usize,
    pub input: Input,
    /// The part of the board to point at while asking.
    pub about: Option<usize>,
    /// The row to show while asking, where the one in view would not help or would tell.
    pub row: Option<Row>,
}

impl Question {
    fn new(key: &'static str, choices: Vec<Choice>, right: usize, input: Input) -> Self {
        Self { key: key.into(), choices, right, input, about: None, row: None }
    }

    /// Whether its row holds the choices, in their order, and not the method's own structure.
    pub fn lists_choices(&self) -> bool {
        self.choices.iter().all(|choice| choice.chip.is_some())
    }

    /// Words such as yes and no keep their places.
    fn has_fixed_order(&self) -> bool {
        self.input != Input::List || matches!(self.choices[0].label, Value::Word(_))
    }
}

impl LessonStep {
    /// Asks which of `right` and the first few of `others` it is. Every one of `others` must be
    /// wrong, so an item that ties with `right` is not to be offered.
    pub(crate) fn ask<T: PartialEq + Copy>(
        &mut self,
        key: &'static str,
        right: T,
        others: impl IntoIterator<Item = T>,
        choice: impl Fn(T) -> Choice,
    ) -> &mut Self {
        let mut offered = vec![right];
        for other in others {
            if offered.len() == MOST_CHOICES {
                break;
            } else if !offered.contains(&other) {
                offered.push(other);
            }
        }
        if offered.len() > 1 {
            let choices = offered.into_iter().map(choice).collect();
            self.question = Some(Question::new(key, choices, 0, Input::List));
        }
        self
    }

    /// Asks which of several texts, given by their keys, is true.
    pub(crate) fn ask_among(
        &mut self,
        key: &'static str,
        right: usize,
        words: &[&str],
    ) -> &mut Self {
        let choices = words.iter().map(|word| Choice::value(Value::word(word))).collect();
        self.question = Some(Question::new(key, choices, right, Input::List));
        self
    }

    pub(crate) fn ask_whether(&mut self, key: &'static str, yes: bool) -> &mut Self {
        self.ask_among(key, usize::from(!yes), &["choice-yes", "choice-no"])
    }

    /// Asks a pupil, who is shown no list. The first choice is the right one.
    pub(crate) fn ask_openly(
        &mut self,
        key: &'static str,
        input: Input,
        choices: impl IntoIterator<Item = Choice>,
    ) -> &mut Self {
        self.question = Some(Question::new(key, choices.into_iter().collect(), 0, input));
        self
    }

    /// Names the mistake of whoever does not give the right answer.
    pub(crate) fn or_else(&mut self, mistake: &'static str) -> &mut Self {
        for choice in self.question.iter_mut().flat_map(|question| &mut question.choices) {
            choice.mistake = Some(Phrase::new(mistake));
        }
        self
    }

    pub(crate) fn about(&mut self, part: usize) -> &mut Self {
        if let Some(question) = &mut self.question {
            question.about = Some(part);
        }
        self
    }

    pub(crate) fn asking_with(&mut self, chips: impl ExactSizeIterator<Item = Chip>) -> &mut Self {
        if let Some(question) = &mut self.question {
            question.row = Some(Row::of(chips));
        }
        self
    }
}

/// Makes the questions of a whole run fair. The same run always gets the same ones.
pub(super) fn make_fair(steps: &mut [LessonStep], keeps_all: bool) {
    let mut random = random::seeded(steps.len() as u64);
    if !keeps_all {
        thin_out_common_answers(steps, &mut random);
    }
    deal_places(steps, &mut random);
}

/// Drops questions until no answer is right more than once more often than all others together.
fn thin_out_common_answers(steps: &mut [LessonStep], random: &mut random::Random) {
    let mut asked = BTreeMap::<Cow<'_, str>, BTreeMap<Value, Vec<usize>>>::new();
    for (index, step) in steps.iter().enumerate() {
        if let Some(question) = &step.question {
            let answer = question.choices[question.right].label.clone();
            asked.entry(question.key.clone()).or_default().entry(answer).or_default().push(index);
        }
    }
    for by_answer in asked.into_values() {
        let total: usize = by_answer.values().map(Vec::len).sum();
        for mut indices in by_answer.into_values() {
            let allowed = total - indices.len() + 1;
            indices.shuffle(random);
            for &index in indices.iter().skip(allowed) {
                steps[index].question = None;
            }
        }
    }
}

/// Gives each right answer its place from a shuffled deck, so that all letters come equally often.
fn deal_places(steps: &mut [LessonStep], random: &mut random::Random) {
    let mut decks: [Vec<usize>; MOST_CHOICES + 1] = Default::default();
    for question in steps.iter_mut().filter_map(|step| step.question.as_mut()) {
        if question.has_fixed_order() {
            continue;
        }
        let count = question.choices.len();
        let deck = &mut decks[count];
        if deck.is_empty() {
            // With each place in twice, a class cannot work out the next from the last few.
            deck.extend((0..count).chain(0..count));
            deck.shuffle(random);
        }
        let right = question.choices.remove(question.right);
        question.choices.shuffle(random);
        question.right = deck.pop().unwrap_or(0);
        question.choices.insert(question.right, right);
        if question.lists_choices() {
            let chips: Vec<Chip> =
                question.choices.iter().filter_map(|choice| choice.chip.clone()).collect();
            question.row = Some(Row::of(chips.into_iter()));
        }
    }
}
