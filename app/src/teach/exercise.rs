//! A pupil being the algorithm: the picture, the question, and the reason for a wrong answer.

use egui::{Event, Key, Rect, Ui, vec2};
use glassbox_core::Fault;
use glassbox_core::lesson::{Input, Practice, Tone};

use super::cards;
use super::command::ANSWER_KEYS;
use super::player::Lane;
use super::screen::{self, NARROW, Wanted};
use super::style::{self, Style, centred, cut_bottom, cut_right, cut_top};
use crate::platform::i18n;
use crate::text::transcript;
use crate::ui::board_view::Clock;
use crate::ui::widgets::{self, Button};

const CARD_HEIGHT: f32 = 150.0;
const KEY_HEIGHT: f32 = 38.0;
const LONGEST_ANSWER: usize = 90;

pub(super) struct Exercise {
    pub(super) practice: Practice,
    lane: Lane,
    typed: String,
    /// Whether the last answer was wrong, and its reason has yet to be put away.
    is_explaining: bool,
    refusal: Option<Fault>,
}

/// What the pupil has done in this frame.
#[derive(PartialEq)]
pub(super) enum Done {
    Nothing,
    Answered,
    /// At the end, they have pressed the button with this index.
    Left(usize),
}

enum Given {
    Choice(usize),
    Typed,
}

impl Exercise {
    pub(super) fn new(practice: Practice) -> Self {
        let lane = Lane::new(practice.recording.clone());
        Self { practice, lane, typed: String::new(), is_explaining: false, refusal: None }
    }

    /// Such as `Step 4 of 17`.
    pub(super) fn position(&self) -> String {
        let (done, steps) = (self.practice.replies.len(), self.practice.length());
        tr!(
            "practice-position",
            step = (done + usize::from(!self.is_explaining)).min(steps),
            steps = steps
        )
    }

    /// `ways_out` are the buttons to offer at the end.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        style: Style,
        area: Rect,
        ways_out: &[String],
        clock: &Clock,
    ) -> Done {
        let asked = self
            .practice
            .next()
            .filter(|_| !self.is_explaining)
            .map(|(index, question)| (index, question.input));
        let mut given = asked.and_then(|(_, input)| self.listen(ui.ctx(), input));
        let explained =
            self.practice.replies.last().filter(|_| self.is_explaining).map(|reply| reply.step);
        let last = self.lane.recording.steps.len() - 1;
        self.lane
            .seek(explained.or(asked.map(|(index, _)| index.saturating_sub(1))).unwrap_or(last));
        let sentence_height = CARD_HEIGHT + if area.width() < NARROW { 28.0 } else { 0.0 };
        let wanted = Wanted { is_asking: asked.is_some(), with_notes: true, sentence_height };
        let shown = screen::show_lane(ui, style, area, &mut self.lane, wanted, clock);
        let (style, mut card) =
            (shown.style, cards::sentence_area(ui, shown.style, shown.sentence));
        let Some((index, input)) = asked else {
            let buttons = cut_bottom(&mut card, KEY_HEIGHT, 4.0);
            return self.show_result(ui, style, card, buttons, ways_out);
        };
        let controls = cut_bottom(&mut card, KEY_HEIGHT, 4.0);
        given = given
            .or(shown.clicked.map(Given::Choice))
            .or(self.show_question(ui, style, card, controls, index, input));
        let answered = match given {
            None => return Done::Nothing,
            Some(Given::Choice(choice)) => self.practice.choose(choice),
            Some(Given::Typed) => self.practice.answer(&self.typed),
        };
        ui.ctx().request_repaint();
        self.typed.clear();
        self.refusal = answered.err();
        if self.refusal.is_some() {
            return Done::Nothing;
        }
        self.is_explaining =
            self.practice.replies.last().is_some_and(|reply| reply.mistake.is_some());
        if self.lane.recording.settings != self.practice.recording.settings {
            self.lane = Lane::new(self.practice.recording.clone());
        }
        Done::Answered
    }

    /// No text field is used, so that a tablet's keyboard does not cover the picture.
    fn listen(&mut self, context: &egui::Context, input: Input) -> Option<Given> {
        if input == Input::List {
            let count = self.practice.next()?.1.choices.len();
            return ANSWER_KEYS
                .into_iter()
                .take(count)
                .position(|key| widgets::pressed(context, widgets::key(key)))
                .map(Given::Choice);
        } else if !widgets::keys_are_free(context) {
            return None;
        }
        let mut given = None;
        context.input_mut(|state| {
            state.events.retain(|event| {
                match event {
                    // What follows an answer in one frame would be for a question that is not in view yet.
                    _ if given.is_some() => return true,
                    Event::Text(text) if self.typed.len() < LONGEST_ANSWER && text != " " => {
                        self.typed.push_str(text)
                    }
                    Event::Key { key: Key::Backspace, pressed: true, .. } => _ = self.typed.pop(),
                    Event::Key { key: Key::Enter, pressed: true, .. } if !self.typed.is_empty() => {
                        given = Some(Given::Typed)
                    }
                    _ => return true,
                }
                false
            });
        });
        given
    }

    fn show_question(
        &mut self,
        ui: &mut Ui,
        style: Style,
        mut card: Rect,
        mut controls: Rect,
        index: usize,
        input: Input,
    ) -> Option<Given> {
        let line = cut_top(&mut card, style.size(22.0), 2.0);
        let (remark, ink) = match (&self.refusal, self.practice.replies.last()) {
            (Some(refusal), _) => (i18n::describe(refusal), style.palette.danger),
            (_, Some(reply)) if reply.mistake.is_none() => (
                tr!("practice-right", answer = transcript::value(&reply.right)),
                style.ink(Tone::Good),
            ),
            (_, Some(_)) => (String::new(), style.palette.muted),
            (_, None) => (tr!("practice-begin"), style.palette.muted),
        };
        cards::announce(ui, "verdict", line, &remark, style.bold(16.0), ink);
        let step = &self.practice.recording.steps[index];
        let is_stacked = input == Input::Number && controls.width() < 560.0;
        let keys = if is_stacked {
            std::mem::replace(&mut controls, cut_bottom(&mut card, KEY_HEIGHT, 2.0))
        } else {
            Rect::NOTHING
        };
        let text = transcript::question(step).unwrap_or_default();
        cards::announce(
            ui,
            "sentence",
            card,
            &text,
            style.bold(if card.width() < 400.0 { 16.0 } else { 20.0 }),
            style.ink(Tone::Now),
        );
        if input == Input::List {
            return cards::choices(ui, style, controls, step.question.as_ref()?).map(Given::Choice);
        }
        let button = cut_right(&mut controls, 76.0, 6.0);
        if input == Input::Number {
            let width = controls.width() - 86.0;
            self.show_keys(
                ui,
                if is_stacked { keys } else { cut_right(&mut controls, width, 6.0) },
            );
        }
        ui.painter().rect(
            controls,
            10.0,
            style.palette.page,
            (1.5, style.palette.line),
            egui::StrokeKind::Inside,
        );
        match self.typed.as_str() {
            "" if input == Input::Name => centred(
                ui.painter(),
                controls.shrink(6.0),
                &tr!("practice-point"),
                style.regular(15.0),
                style.palette.muted,
            ),
            "" => centred(ui.painter(), controls, "?", style.bold(20.0), style.palette.muted),
            typed => centred(
                &ui.painter().with_clip_rect(controls),
                controls,
                typed,
                style.bold(22.0),
                style.palette.text,
            ),
        }
        style::label(ui, "typed", controls, || tr!("practice-typed", text = self.typed.as_str()));
        let check =
            Button::primary(tr!("practice-check")).shortcut(widgets::key(Key::Enter)).width(76.0);
        widgets::within(ui, "check", button, widgets::row(), |ui| {
            ui.add_enabled(!self.typed.is_empty(), check)
        })
        .clicked()
        .then_some(Given::Typed)
    }

    fn show_keys(&mut self, ui: &mut Ui, rect: Rect) {
        let width = ((rect.width() + 2.0) / 12.0 - 2.0).floor().min(56.0);
        widgets::within(ui, "keys", rect, widgets::row(), |ui| {
            ui.spacing_mut().item_spacing = vec2(2.0, 0.0);
            for letter in "1234567890.".chars() {
                if ui
                    .add(
                        Button::new(letter)
                            .named(tr!("practice-key", key = letter.to_string()))
                            .width(width),
                    )
                    .clicked()
                    && self.typed.len() < LONGEST_ANSWER
                {
                    self.typed.push(letter);
                }
            }
            if ui.add(Button::new("←").named(tr!("practice-erase")).width(width)).clicked() {
                self.typed.pop();
            }
        });
    }

    /// The reason for the last answer's being wrong, or how the whole went.
    fn show_result(
        &mut self,
        ui: &mut Ui,
        style: Style,
        mut card: Rect,
        buttons: Rect,
        ways_out: &[String],
    ) -> Done {
        let (practice, go_on) = (&self.practice, [tr!("practice-go-on")]);
        let (verdict, tone, text, labels) = match practice
            .replies
            .last()
            .filter(|_| self.is_explaining)
        {
            Some(reply) => {
                (transcript::wrong_answer(reply), Tone::Bad, transcript::reason(reply), &go_on[..])
            }
            None => {
                let verdict =
                    tr!("practice-result", right = practice.right(), steps = practice.length());
                (
                    verdict,
                    Tone::Good,
                    transcript::sentence(&self.lane.recording, self.lane.index),
                    ways_out,
                )
            }
        };
        cards::announce(
            ui,
            "verdict",
            cut_top(&mut card, style.size(24.0), 2.0),
            &verdict,
            style.bold(18.0),
            style.ink(tone),
        );
        cards::announce(ui, "sentence", card, &text, style.regular(18.0), style.palette.text);
        let pressed = widgets::within(ui, "ways out", buttons, widgets::row_from_right(), |ui| {
            let button = |(index, label): (usize, &String)| {
                if index == 0 { Button::primary(label).default_focus() } else { Button::new(label) }
            };
            labels
                .iter()
                .enumerate()
                .map(|it| ui.add(button(it)).clicked())
                .collect::<Vec<_>>()
                .iter()
                .position(|&it| it)
        });
        match pressed {
            None => Done::Nothing,
            Some(_) if std::mem::take(&mut self.is_explaining) => {
                ui.ctx().request_repaint();
                Done::Nothing
            }
            Some(index) => Done::Left(index),
        }
    }
}

/// The line above an exercise or a table. Says whether its button, which Escape presses, was pressed.
pub(super) fn back_bar(ui: &mut Ui, area: &mut Rect, label: String, title: &str) -> bool {
    let bar = cut_top(area, KEY_HEIGHT, screen::GAP);
    let escape = widgets::key(Key::Escape);
    widgets::within(ui, "back", bar, widgets::row(), |ui| {
        let button = ui.add(Button::new(format!("‹ {label}")).named(label).shortcut(escape));
        let at = button.rect.right_center() + vec2(14.0, 0.0);
        let font = crate::ui::theme::bold(16.0);
        widgets::TextLine::new(title, font, ui.visuals().text_color(), bar.right() - at.x).show(
            ui,
            at,
            egui::Align2::LEFT_CENTER,
        );
        button.clicked() || widgets::pressed(ui.ctx(), escape)
    })
}
