//! Who plays a game and under what terms, and the dialog that asks for them.

use egui::Ui;
use glassbox_core::Fault;
use glassbox_core::gomoku::opening::OpeningRule;
use glassbox_core::gomoku::play::{Clock, Series};
use glassbox_core::gomoku::{Engine, Move, Rule};
use glassbox_core::limits::GOMOKU_SIDE;
use serde::{Deserialize, Serialize};

use crate::games::gomoku::stored_board::StoredBoard;
use crate::games::gomoku::{engines, rule_choices, screen};
use crate::platform::i18n;
use crate::platform::random::fresh_seed;
use crate::platform::storage::Settings;
use crate::ui::services::Services;
use crate::ui::widgets::{self, Button, DialogState};

/// Each strength's Elo above the first, from the ladder in `docs/performance.md`.
const ELO: [u16; 6] = [0, 500, 950, 1650, 2200, 2550];

/// Who meets whom.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::games::gomoku) enum Opponents {
    #[default]
    Computer,
    TwoPlayers,
    Watch,
}

impl Opponents {
    fn name(self) -> &'static str {
        match self {
            Self::Computer => "computer",
            Self::TwoPlayers => "two-players",
            Self::Watch => "watch",
        }
    }

    pub(in crate::games::gomoku) fn title(self) -> String {
        i18n::get(&format!("mode-{}", self.name()))
    }

    fn setting(self) -> String {
        format!("gomoku/{}", self.name())
    }
}

/// One of a game's two players.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Participant {
    /// With a name, which may be empty.
    Person(String),
    /// With a strength.
    Computer(u8),
    /// With the command that starts it.
    Program(String),
}

impl Participant {
    pub(super) fn is_person(&self) -> bool {
        matches!(self, Self::Person(_))
    }

    fn machines(settings: &Settings) -> Vec<(Self, String)> {
        let programs = engines::commands(settings).into_iter().map(Self::Program);
        let all = Engine::STRENGTHS.map(Self::Computer).chain(programs);
        all.map(|machine| (machine.clone(), machine.name_with_elo())).collect()
    }

    fn name_with_elo(&self) -> String {
        let Self::Computer(strength) = self else { return self.name() };
        let elo = Engine::STRENGTHS.zip(ELO).find(|(known, _)| known == strength);
        elo.map_or_else(|| self.name(), |(_, elo)| format!("{} {elo}", self.name()))
    }

    fn name(&self) -> String {
        match self {
            Self::Person(name) => name.trim().to_owned(),
            Self::Computer(strength) => {
                let (least, most) = Engine::STRENGTHS.into_inner();
                i18n::get(&format!("strength-{}", strength.clamp(&least, &most)))
            }
            Self::Program(command) => engines::program_name(command),
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct GameSetup {
    pub(super) players: [Participant; 2],
    /// Whether the second player holds Black at the start.
    pub(super) second_opens: bool,
    pub(super) board: StoredBoard,
    opening: String,
    /// For each player. With 0 there is no clock.
    pub(super) minutes: u32,
    /// Seconds gained with each turn.
    pub(super) increment: u32,
}

impl GameSetup {
    /// A game with no opening rule and no clock.
    pub(super) fn plain(players: [Participant; 2], board: StoredBoard) -> Self {
        let opening = OpeningRule::Free.name().to_owned();
        Self { players, second_opens: false, board, opening, minutes: 0, increment: 0 }
    }

    /// The setup that was chosen last.
    pub(super) fn last(opponents: Opponents, settings: &Settings) -> Self {
        let person = || Participant::Person(String::new());
        let players = match opponents {
            Opponents::Computer => [person(), Participant::Computer(2)],
            Opponents::TwoPlayers => [person(), person()],
            Opponents::Watch => [Participant::Computer(4), Participant::Computer(4)],
        };
        let stored: Option<Self> = settings.game_option(&opponents.setting());
        let mut setup =
            stored.unwrap_or_else(|| Self::plain(players.clone(), StoredBoard::default()));
        let machines = Participant::machines(settings);
        for (player, usual) in setup.players.iter_mut().zip(players) {
            if !player.is_person() && machines.iter().all(|(known, _)| known != player) {
                *player = usual;
            }
        }
        setup
    }

    pub(super) fn opponents(&self) -> Opponents {
        match self.players.iter().filter(|player| player.is_person()).count() {
            0 => Opponents::Watch,
            1 => Opponents::Computer,
            _ => Opponents::TwoPlayers,
        }
    }

    pub(super) fn opening(&self) -> OpeningRule {
        OpeningRule::ALL.into_iter().find(|rule| rule.name() == self.opening).unwrap_or_default()
    }

    pub(super) fn clock(&self) -> Option<Clock> {
        Clock::new(self.minutes, self.increment)
    }

    /// A first game under these terms, in which the `dealt` moves are already played.
    pub(super) fn start(&self, dealt: &[Move]) -> Result<Series, Fault> {
        let series = Series::new(&self.board.board(), self.opening(), dealt, fresh_seed())?;
        Ok(Series { second_opens: self.second_opens, clock: self.clock(), ..series })
    }

    /// The name of player 0 or 1.
    pub(super) fn name(&self, index: usize) -> String {
        match self.players[index].name() {
            name if !name.is_empty() => name,
            _ if self.opponents() == Opponents::Computer => tr!("gomoku-you"),
            _ => tr!("gomoku-player", number = index + 1),
        }
    }

    /// Asks for the terms of a new game, and remembers them once it is started.
    pub(super) fn ask(&mut self, services: &mut Services) -> DialogState<()> {
        let state =
            widgets::dialog(&services.context, "new game", &tr!("gomoku-new-game"), 440.0, |ui| {
                ui.spacing_mut().item_spacing = egui::vec2(6.0, 6.0);
                self.player_fields(ui, &services.settings);
                ui.separator();
                self.rule_fields(ui);
                widgets::stepper(ui, &mut self.minutes, 0..=180, &tr!("gomoku-minutes"));
                ui.add_enabled_ui(self.minutes > 0, |ui| {
                    widgets::stepper(ui, &mut self.increment, 0..=120, &tr!("gomoku-increment"));
                });
                let start = Button::primary(tr!("start")).default_focus();
                widgets::button_row(ui, |ui| ui.add(start).clicked().then_some(()))
            });
        if state == DialogState::Done(()) {
            services.settings.set_game_option(&self.opponents().setting(), self);
        }
        state
    }

    fn player_fields(&mut self, ui: &mut Ui, settings: &Settings) {
        let opponents = self.opponents();
        let machines = Participant::machines(settings);
        for (player, number) in self.players.iter_mut().zip(1..) {
            let label = match (opponents, number) {
                (Opponents::Computer, 1) => tr!("gomoku-your-name"),
                (Opponents::Computer, _) => tr!("option-opponent"),
                _ => tr!("gomoku-player", number = number),
            };
            if let Participant::Person(name) = player {
                widgets::text_field(ui, name, &label);
            } else {
                ui.weak(label);
                screen::choices(ui, player, &machines, 3);
            }
        }
        if opponents != Opponents::TwoPlayers {
            ui.label(egui::RichText::new(tr!("gomoku-elo-about")).small().weak());
        }
        if opponents == Opponents::Computer {
            let options = [(false, tr!("gomoku-you-open")), (true, tr!("gomoku-opponent-opens"))];
            widgets::segmented(ui, ui.available_width(), &mut self.second_opens, &options);
        }
    }

    /// Choosing an opening rule brings the rule and the size that it needs.
    fn rule_fields(&mut self, ui: &mut Ui) {
        let mut board = self.board.board();
        let mut opening = self.opening();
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
        self.opening = opening.name().to_owned();
        self.board = StoredBoard::of(&board);
    }
}

pub(super) fn opening_text(rule: OpeningRule, suffix: &str) -> String {
    i18n::get(&format!("gomoku-opening-{}{suffix}", rule.name().to_lowercase()))
}
