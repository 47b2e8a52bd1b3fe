//! The dialog for a new game: two seats, and the club's options folded away.

use egui::{Align2, Color32, Rect, RichText, Ui, Vec2, vec2};
use glassbox_core::gomoku::Rule;
use glassbox_core::gomoku::opening::OpeningRule;
use glassbox_core::limits::GOMOKU_SIDE;

use super::setup::{GameSetup, LAST_SETUP, Participant, opening_text};
use crate::games::gomoku::stored_board::StoredBoard;
use crate::games::gomoku::{rule_choices, screen};
use crate::platform::i18n;
use crate::platform::storage::Settings;
use crate::ui::services::Services;
use crate::ui::sprites::Sprite;
use crate::ui::theme::{Palette, bold};
use crate::ui::widgets::{self, Button, DialogState, TextLine};

/// Each strength's Elo above the first, from the ladder in `docs/performance.md`.
const ELO: [u16; 6] = [0, 500, 950, 1650, 2200, 2550];

pub(super) struct SetupDialog {
    setup: GameSetup,
    shows_options: bool,
}

impl SetupDialog {
    /// Options that are in force are never hidden.
    pub(super) fn new(settings: &Settings) -> Self {
        let setup = GameSetup::last(settings);
        let shows_options =
            setup != GameSetup::plain(setup.players.clone(), StoredBoard::default());
        Self { setup, shows_options }
    }

    /// Gives the terms of the new game, and remembers them.
    pub(super) fn show(&mut self, services: &mut Services) -> DialogState<GameSetup> {
        let state =
            widgets::dialog(&services.context, "new game", &tr!("gomoku-new-game"), 440.0, |ui| {
                ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
                for (player, title) in self
                    .setup
                    .players
                    .iter_mut()
                    .zip([tr!("gomoku-first-seat"), tr!("gomoku-second-seat")])
                {
                    ui.push_id(&title, |ui| {
                        seat(ui, player, &title, self.shows_options, &services.settings)
                    });
                }
                if screen::button_row(ui, vec![(Button::new(tr!("gomoku-swap-seats")), ())])
                    .is_some()
                {
                    self.setup.players.reverse();
                }
                ui.separator();
                widgets::toggle(ui, &mut self.shows_options, &tr!("gomoku-club-options"));
                if self.shows_options {
                    self.rule_fields(ui);
                    widgets::stepper(ui, &mut self.setup.minutes, 0..=180, &tr!("gomoku-minutes"));
                    ui.add_enabled_ui(self.setup.minutes > 0, |ui| {
                        widgets::stepper(
                            ui,
                            &mut self.setup.increment,
                            0..=120,
                            &tr!("gomoku-increment"),
                        );
                    });
                }
                let start = Button::primary(tr!("start")).default_focus();
                widgets::button_row(ui, |ui| ui.add(start).clicked().then(|| self.setup.clone()))
            });
        if let DialogState::Done(setup) = &state {
            services.settings.set_game_option(LAST_SETUP, setup);
        }
        state
    }

    /// Choosing an opening rule brings the rule and the size that it needs.
    fn rule_fields(&mut self, ui: &mut Ui) {
        let mut board = self.setup.board.board();
        let mut opening = self.setup.opening();
        let openings = OpeningRule::ALL.map(|rule| (rule, opening_text(rule, "")));
        if screen::choices(ui, &mut opening, &openings, 3) && !opening.suits(&board) {
            board.rule = if opening == OpeningRule::Swap2 { Rule::Standard } else { Rule::Renju };
            board.size = 15;
        }
        ui.label(egui::RichText::new(opening_text(opening, "-about")).small().weak());
        widgets::segmented(ui, ui.available_width(), &mut board.rule, &rule_choices());
        widgets::stepper(ui, &mut board.size, GOMOKU_SIDE, &tr!("option-size"));
        if !opening.suits(&board) {
            opening = OpeningRule::Free;
        }
        self.setup.opening = opening.name().to_owned();
        self.setup.board = StoredBoard::of(&board);
    }
}

/// Who sits in one seat: a person, one of Glassbox's players, or a program.
fn seat(ui: &mut Ui, player: &mut Participant, title: &str, shows_elo: bool, settings: &Settings) {
    ui.label(RichText::new(title).font(bold(14.5)));
    let person =
        if player.is_person() { player.clone() } else { Participant::Person(String::new()) };
    let (faces, programs): (Vec<_>, Vec<_>) = std::iter::once(person)
        .chain(Participant::machines(settings))
        .partition(|it| !matches!(it, Participant::Program(_)));
    let row = ui.allocate_space(vec2(ui.available_width(), 60.0)).1;
    let size = vec2(row.width() / faces.len() as f32, row.height());
    for (place, choice) in faces.into_iter().enumerate() {
        let rect =
            Rect::from_min_size(row.min + vec2(size.x * place as f32, 0.0), size).shrink(1.5);
        if face_button(ui, rect, &choice, title, choice == *player) {
            *player = choice;
            ui.ctx().request_repaint();
        }
    }
    let programs: Vec<_> = programs.into_iter().map(|it| (it.clone(), it.name())).collect();
    screen::choices(ui, player, &programs, 3);
    match player {
        Participant::Person(name) => {
            _ = widgets::text_field(ui, name, &tr!("gomoku-seat-name", seat = title))
        }
        Participant::Computer(strength) => {
            let mut about = i18n::get(&format!("opponent-{strength}-about"));
            if let Some(&elo) =
                ELO.get(usize::from(*strength).wrapping_sub(1)).filter(|&&elo| shows_elo && elo > 0)
            {
                about = tr!("gomoku-elo", about = about, elo = elo.to_string());
            }
            ui.label(RichText::new(about).small().weak());
        }
        Participant::Program(_) => {}
    }
}

fn face_button(ui: &Ui, rect: Rect, player: &Participant, seat: &str, is_chosen: bool) -> bool {
    let (palette, painter) = (Palette::of(ui.ctx()), ui.painter());
    let name = if player.is_person() { tr!("gomoku-person") } else { player.name() };
    let response = ui.interact(rect, ui.scope_id().with(&name), egui::Sense::click());
    response.widget_info(|| {
        egui::WidgetInfo::selected(
            egui::Role::RadioButton,
            true,
            is_chosen,
            format!("{seat}: {name}"),
        )
    });
    let (fill, edge) = if is_chosen {
        (palette.tint, (2.0, palette.accent))
    } else {
        (palette.card, (1.0, palette.line))
    };
    painter.rect(
        rect,
        10.0,
        if response.hovered() { palette.tint } else { fill },
        edge,
        egui::StrokeKind::Inside,
    );
    let face = Rect::from_center_size(rect.center_top() + vec2(0.0, 21.0), Vec2::splat(32.0));
    if let Participant::Computer(strength) = player {
        Sprite::opponent(*strength).paint(painter, face, Color32::WHITE);
    } else {
        painter.circle_filled(face.lerp_inside(vec2(0.5, 0.3)), 7.0, palette.muted);
        painter.rect_filled(face.shrink(4.0).with_min_y(face.top() + 18.0), 7.0, palette.muted);
    }
    TextLine::new(&name, bold(11.5), palette.text, rect.width()).paint(
        painter,
        rect.center_bottom() - vec2(0.0, 4.0),
        Align2::CENTER_BOTTOM,
    );
    widgets::focus_ring(ui, &response, 10.0, palette.accent);
    response.clicked()
}
