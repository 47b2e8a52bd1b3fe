//! Choosing the games to list and to search by position.

use egui::{RichText, Ui};
use glassbox_core::gomoku::Stone;
use glassbox_core::gomoku::opening::NamedOpening;
use glassbox_core::gomoku::study::{GameFilter, Score};

use crate::club::store::Store;
use crate::games::gomoku::screen::{self, Tone};
use crate::games::gomoku::{describe_opening, joined, rule_choices, rule_name, side_name};
use crate::ui::widgets::{self, Button, DialogState};

/// The button that opens the dialog, and the filter as it is being changed there.
#[derive(Default)]
pub(in crate::club) struct FilterButton {
    draft: Option<GameFilter>,
    shows_openings: bool,
}

fn score_name(score: Score, has_player: bool) -> String {
    match (score, has_player) {
        (Score::Won, true) => tr!("filter-won"),
        (Score::Lost, true) => tr!("filter-lost"),
        (Score::Won, false) => tr!("filter-black-won"),
        (Score::Lost, false) => tr!("filter-white-won"),
        (Score::Drawn, _) => tr!("filter-drawn"),
    }
}

fn describe(filter: &GameFilter) -> String {
    let [first, last] = &filter.dates;
    joined([
        filter.player.clone(),
        filter.colour.map(|side| tr!("filter-as", side = side_name(side))).unwrap_or_default(),
        filter.score.map(|score| score_name(score, !filter.player.is_empty())).unwrap_or_default(),
        filter.rule.map(rule_name).unwrap_or_default(),
        filter.opening.map(describe_opening).unwrap_or_default(),
        if first.is_empty() && last.is_empty() {
            String::new()
        } else {
            format!("{first} – {last}")
        },
    ])
}

fn any_or<T: Copy + PartialEq>(
    ui: &mut Ui,
    chosen: &mut Option<T>,
    any: String,
    options: impl IntoIterator<Item = (T, String)>,
) {
    let options: Vec<_> = [(None, any)]
        .into_iter()
        .chain(options.into_iter().map(|(it, name)| (Some(it), name)))
        .collect();
    widgets::segmented(ui, ui.available_width(), chosen, &options);
}

impl FilterButton {
    /// The button says what the store's filter is.
    pub(in crate::club) fn show(&mut self, ui: &mut Ui, width: f32, store: &mut Store) {
        let text = if store.filter.is_empty() {
            tr!("filter-open")
        } else {
            tr!("filter-in-force", filter = describe(&store.filter))
        };
        let button = Button::new(&text)
            .chosen(!store.filter.is_empty())
            .width(width)
            .height(screen::SMALL_BUTTON);
        if ui.add(button).clicked() {
            (self.draft, self.shows_openings) = (Some(store.filter.clone()), false);
        }
        let Some(draft) = &mut self.draft else { return };
        let state = widgets::dialog(ui.ctx(), "filter", &tr!("filter-title"), 440.0, |ui| {
            fields(ui, draft, &mut self.shows_openings)
        });
        self.draft.take_if(|_| !state.is_open());
        if let DialogState::Done(mut filter) = state {
            for text in filter.dates.iter_mut().chain([&mut filter.player]) {
                *text = text.trim().to_owned();
            }
            filter.colour.take_if(|_| filter.player.is_empty());
            store.filter = filter;
            store.generation += 1;
            ui.ctx().request_repaint();
        }
    }
}

fn fields(ui: &mut Ui, filter: &mut GameFilter, shows_openings: &mut bool) -> Option<GameFilter> {
    ui.spacing_mut().item_spacing = egui::vec2(6.0, 6.0);
    widgets::focus_if_none(&widgets::text_field(ui, &mut filter.player, &tr!("filter-player")));
    let has_player = !filter.player.trim().is_empty();
    ui.add_enabled_ui(has_player, |ui| {
        let sides = [Stone::Black, Stone::White]
            .map(|side| (side, tr!("filter-as", side = side_name(side))));
        any_or(ui, &mut filter.colour, tr!("filter-any-colour"), sides);
    });
    let scores =
        [Score::Won, Score::Drawn, Score::Lost].map(|score| (score, score_name(score, has_player)));
    any_or(ui, &mut filter.score, tr!("filter-any-result"), scores);
    any_or(ui, &mut filter.rule, tr!("filter-any-rule"), rule_choices());

    let opening = filter.opening.map_or_else(|| tr!("filter-any"), describe_opening);
    let button = Button::new(tr!("filter-opening", opening = opening)).chosen(*shows_openings);
    *shows_openings ^= screen::button_row(ui, vec![(button, ())]).is_some();
    if *shows_openings {
        let named = NamedOpening::all().map(|it| (Some(it), describe_opening(it)));
        let openings: Vec<_> = [(None, tr!("filter-any"))].into_iter().chain(named).collect();
        *shows_openings = !screen::choices(ui, &mut filter.opening, &openings, 3);
    }
    ui.columns(2, |columns| {
        for ((ui, date), name) in
            columns.iter_mut().zip(&mut filter.dates).zip([tr!("filter-from"), tr!("filter-to")])
        {
            widgets::text_field(ui, date, &name);
        }
    });
    let is_valid = filter.has_valid_dates();
    if is_valid {
        ui.label(RichText::new(tr!("filter-dates")).small().weak());
    } else {
        screen::statement(ui, Tone::Warning, &tr!("filter-dates"));
    }
    widgets::button_row(ui, |ui| {
        let is_done = ui.add_enabled(is_valid, Button::primary(tr!("filter-apply"))).clicked();
        let is_cleared = ui.add(Button::new(tr!("filter-clear"))).clicked();
        is_done.then(|| filter.clone()).or(is_cleared.then(GameFilter::default))
    })
}
