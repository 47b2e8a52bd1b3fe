//! Games that are made up on the spot, and the form that sets one up.

use egui::Ui;
use glassbox_core::{Cancel, Fault, Level, Recipe, limits};
use serde::{Deserialize, Serialize};

use crate::platform::i18n;
use crate::platform::storage::{Settings, Setup};
use crate::ui::services::Services;
use crate::ui::sprites::Sprite;
use crate::ui::widgets;

#[derive(Clone, Copy)]
pub(crate) enum Control {
    /// From the first number to the second.
    Slider(u32, u32),
    Switch,
    /// A switch for the special piece of its name.
    Piece,
    /// From 1 to 5, each by its name.
    Difficulty,
}

/// One thing to choose. Its label's key is `option-` and its name.
#[derive(Clone, Copy)]
pub(crate) struct ModeOption {
    pub(crate) name: &'static str,
    pub(crate) control: Control,
    pub(crate) default: u32,
}

impl ModeOption {
    pub(crate) const DIFFICULTY: Self =
        Self { name: "difficulty", control: Control::Difficulty, default: 2 };

    /// Opens the sliders and the other switches, which the generator otherwise sets by the difficulty.
    pub(crate) const CUSTOM: Self = Self::switch("custom");

    pub(crate) const fn slider(name: &'static str, least: u32, most: u32, default: u32) -> Self {
        Self { name, control: Control::Slider(least, most), default }
    }

    pub(crate) const fn switch(name: &'static str) -> Self {
        Self { name, control: Control::Switch, default: 0 }
    }

    pub(crate) const fn piece(name: &'static str) -> Self {
        Self { name, control: Control::Piece, default: 0 }
    }

    /// The option with no size that the generator would refuse for the pieces that are switched on.
    fn among(mut self, options: &[Self], setup: &Setup) -> Self {
        if let (Control::Slider(_, most), "width" | "height") = (&mut self.control, self.name)
            && options.iter().any(|option| option.is_chosen_piece(setup))
        {
            *most = (*most).min(limits::SPECIAL_SIDE as u32);
        }
        self
    }

    fn applies(&self, setup: &Setup) -> bool {
        let is_basic = matches!(self.control, Control::Piece | Control::Difficulty);
        is_basic || self.name == Self::CUSTOM.name || Self::CUSTOM.value(setup) == 1
    }

    fn is_chosen_piece(&self, setup: &Setup) -> bool {
        matches!(self.control, Control::Piece) && self.value(setup) == 1
    }

    /// Its value in `setup`, within range whatever the settings file said.
    fn value(&self, setup: &Setup) -> u32 {
        let (least, most) = match self.control {
            Control::Slider(least, most) => (least, most),
            Control::Switch | Control::Piece => (0, 1),
            Control::Difficulty => (1, 5),
        };
        setup.get(self.name).map_or(self.default, |value| *value.clamp(&least, &most))
    }

    fn show(&self, ui: &mut Ui, setup: &mut Setup) {
        let (label, mut value) = (i18n::get(&format!("option-{}", self.name)), self.value(setup));
        match self.control {
            Control::Slider(least, most) => {
                drop(widgets::slider(ui, &mut value, least..=most, &label))
            }
            Control::Switch | Control::Piece => {
                value ^= u32::from(widgets::toggle(ui, &mut (value == 1), &label).changed())
            }
            Control::Difficulty => {
                ui.label(label);
                let names = [1, 2, 3, 4, 5].map(|step| (u32::from(step), difficulty_name(step)));
                widgets::segmented(ui, ui.available_width(), &mut value, &names);
            }
        }
        setup.insert(self.name.to_owned(), value);
    }
}

pub(crate) fn difficulty_name(difficulty: u8) -> String {
    i18n::get(&format!("difficulty-name-{}", difficulty.clamp(1, 5)))
}

/// All that a level is made from.
#[derive(Serialize, Deserialize)]
pub(crate) struct LevelRequest {
    pub(crate) game: String,
    /// Holds every option of the mode that applies.
    pub(crate) setup: Setup,
    /// How many levels of this run came before.
    pub(crate) round: usize,
    pub(crate) seed: u64,
    /// The special pieces that are switched on.
    pub(crate) pieces: Vec<String>,
}

impl LevelRequest {
    pub(crate) fn get(&self, option: &str) -> Option<u32> {
        self.setup.get(option).copied()
    }

    /// Has the game's generator make what the options describe.
    pub(crate) fn generate(self, cancel: &Cancel) -> Result<Level, Fault> {
        let small = |option| self.get(option).and_then(|value| u8::try_from(value).ok());
        let mut recipe = Recipe::new(self.seed, small("difficulty").unwrap_or(3));
        recipe.size = self
            .get("width")
            .zip(self.get("height"))
            .map(|(width, height)| (width as usize, height as usize));
        recipe.goal_all = self.get("all") == Some(1);
        recipe.wrap = self.get("wrap") == Some(1);
        recipe.kinds = ["trees", "colours", "kinds"].into_iter().find_map(small);
        recipe.layers = small("layers");
        recipe.tray = small("tray");
        let is_custom = self.get(ModeOption::CUSTOM.name) == Some(1);
        recipe.pieces = self.pieces;
        let mut level = glassbox_core::generate(&self.game, &recipe, cancel)?;
        // Best results are kept by difficulty, and custom boards differ too much to compare.
        level.difficulty.take_if(|_| is_custom);
        Ok(level)
    }
}

type MakeLevel = fn(LevelRequest, &Cancel) -> Result<Level, Fault>;

/// Gives a face and a name.
type NextOpponent = fn(&Settings) -> (Sprite, String);

/// A kind of made-up game. Its texts' keys are `mode-` and its name, with and without `-about`.
pub(crate) struct Mode {
    pub(crate) name: &'static str,
    pub(crate) options: &'static [ModeOption],
    /// How many levels make a run, if it ends.
    pub(crate) rounds: Option<usize>,
    /// Whether its session asks for all that it needs itself, so that it is always resumed.
    pub(crate) has_own_screen: bool,
    /// `None` for a screen of the club, and for a game that is a pack of its own.
    pub(crate) make: Option<MakeLevel>,
    /// The card that it shares with other modes. Its texts' keys are `card-` and this name.
    pub(crate) card: Option<&'static str>,
    /// The modes of earlier releases whose stored games go on in this one.
    pub(crate) replaces: &'static [&'static str],
    /// Whom the next game would be against.
    pub(crate) opponent: Option<NextOpponent>,
}

impl Mode {
    pub(crate) const DAILY: Self = Self::of_rounds("daily", 1, |request, cancel| {
        let weekday = request.get(Self::WEEKDAY).unwrap_or(0) as usize;
        glassbox_core::generate(
            &request.game,
            &Recipe::daily(&request.game, request.seed, weekday),
            cancel,
        )
    });
    /// The name under which a daily puzzle's request holds the days since Monday.
    pub(crate) const WEEKDAY: &str = "weekday";
    /// The name under which a daily challenge's request holds the number of the try.
    pub(crate) const ATTEMPT: &str = "attempt";
    pub(crate) const DAILY_CHALLENGE: &str = "daily-challenge";

    pub(crate) const CORRESPONDENCE: Self = Self::of_club("correspondence");

    pub(crate) const fn of_rounds(name: &'static str, rounds: usize, make: MakeLevel) -> Self {
        Self { rounds: Some(rounds), has_own_screen: false, ..Self::own_screen(name, make) }
    }

    pub(crate) const fn endless(options: &'static [ModeOption]) -> Self {
        Self {
            options,
            rounds: None,
            replaces: &["custom"],
            ..Self::of_rounds("endless", 1, LevelRequest::generate)
        }
    }

    pub(crate) const fn on_card(self, card: &'static str) -> Self {
        Self { card: Some(card), ..self }
    }

    pub(crate) const fn own_screen(name: &'static str, make: MakeLevel) -> Self {
        Self { make: Some(make), ..Self::of_club(name) }
    }

    pub(crate) const fn of_club(name: &'static str) -> Self {
        Self {
            name,
            options: &[],
            rounds: None,
            has_own_screen: true,
            make: None,
            card: None,
            replaces: &[],
            opponent: None,
        }
    }

    pub(crate) fn title(&self) -> String {
        i18n::get(&format!("mode-{}", self.name))
    }

    pub(crate) fn about(&self) -> String {
        i18n::get(&format!("mode-{}-about", self.name))
    }

    /// What its setup and its game in progress are stored under.
    pub(crate) fn key(&self, game: &str) -> String {
        format!("{game}/{}", self.name)
    }

    pub(crate) fn is_daily(&self) -> bool {
        self.name == Self::DAILY.name
    }

    pub(crate) fn is_daily_challenge(&self) -> bool {
        self.name == Self::DAILY_CHALLENGE
    }

    pub(crate) fn request(
        &self,
        game: &'static str,
        round: usize,
        services: &Services,
    ) -> LevelRequest {
        let chosen = services.settings.setups.get(&self.key(game)).cloned().unwrap_or_default();
        let options = self.options.iter().filter(|option| option.applies(&chosen));
        let value = |option: &ModeOption| {
            (option.name.to_owned(), option.among(self.options, &chosen).value(&chosen))
        };
        let setup: Setup = options.map(value).collect();
        let is_chosen = |option: &&ModeOption| option.is_chosen_piece(&setup);
        LevelRequest {
            game: game.to_owned(),
            pieces: self
                .options
                .iter()
                .filter(is_chosen)
                .map(|option| option.name.to_owned())
                .collect(),
            setup,
            round,
            seed: crate::platform::random::fresh_seed(),
        }
    }

    pub(crate) fn form(&self, ui: &mut Ui, setup: &mut Setup) {
        ui.weak(self.about());
        for option in self.options {
            if option.applies(setup) {
                option.among(self.options, setup).show(ui, setup);
            }
        }
    }
}
