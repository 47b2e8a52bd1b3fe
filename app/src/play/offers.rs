//! Games that are made up on the spot, and the form that sets one up.

use std::collections::BTreeMap;

use egui::Ui;
use glassbox_core::{Cancel, Fault, Level, Recipe};

use crate::{widgets, words};

/// The value of each knob, by its name.
pub(crate) type Setup = BTreeMap<String, u32>;

#[derive(Clone, Copy)]
pub(crate) enum Control {
    /// From the first number to the second.
    Slider(u32, u32),
    Switch,
    /// The keys of the choices' texts.
    Choice(&'static [&'static str]),
}

/// One thing to choose. Its label's key is `knob-` and its name.
#[derive(Clone, Copy)]
pub(crate) struct Knob {
    pub(crate) name: &'static str,
    pub(crate) control: Control,
    pub(crate) default: u32,
}

impl Knob {
    pub(crate) const DIFFICULTY: Self = Self::slider("difficulty", 1, 5, 2);

    pub(crate) const fn slider(name: &'static str, least: u32, most: u32, default: u32) -> Self {
        Self { name, control: Control::Slider(least, most), default }
    }

    pub(crate) const fn switch(name: &'static str) -> Self {
        Self { name, control: Control::Switch, default: 0 }
    }

    pub(crate) const fn choice(
        name: &'static str,
        choices: &'static [&'static str],
        default: u32,
    ) -> Self {
        Self { name, control: Control::Choice(choices), default }
    }

    /// Its value in `setup`, within range whatever the settings file said.
    fn value(&self, setup: &Setup) -> u32 {
        let (least, most) = match self.control {
            Control::Slider(least, most) => (least, most),
            Control::Switch => (0, 1),
            Control::Choice(choices) => (0, choices.len() as u32 - 1),
        };
        setup.get(self.name).map_or(self.default, |value| *value.clamp(&least, &most))
    }

    fn show(&self, ui: &mut Ui, setup: &mut Setup) {
        let (label, mut value) = (words::get(&format!("knob-{}", self.name)), self.value(setup));
        match self.control {
            Control::Slider(least, most) => {
                drop(widgets::slider(ui, &mut value, least..=most, &label))
            }
            Control::Switch => {
                value ^= u32::from(widgets::toggle(ui, &mut (value == 1), &label).changed())
            }
            Control::Choice(choices) => {
                ui.label(label);
                let choices: Vec<(u32, String)> =
                    (0..).zip(choices.iter().map(|key| words::get(key))).collect();
                choices.chunks(3).for_each(|row| {
                    _ = widgets::segmented(ui, ui.available_width(), &mut value, row)
                });
            }
        }
        setup.insert(self.name.to_owned(), value);
    }
}

/// All that a level is made from.
pub(crate) struct Order {
    pub(crate) game: &'static str,
    /// Holds every knob of the offer.
    pub(crate) setup: Setup,
    /// How many levels of this run came before.
    pub(crate) round: usize,
    pub(crate) seed: u64,
}

impl Order {
    pub(crate) fn get(&self, knob: &str) -> Option<u32> {
        self.setup.get(knob).copied()
    }

    /// Has the game's generator make what the knobs describe.
    pub(crate) fn generate(&self, cancel: &Cancel) -> Result<Level, Fault> {
        let small = |knob| self.get(knob).and_then(|value| u8::try_from(value).ok());
        let mut recipe = Recipe::new(self.seed, small("difficulty").unwrap_or(3));
        recipe.size = self
            .get("width")
            .zip(self.get("height"))
            .map(|(width, height)| (width as usize, height as usize));
        (recipe.goal_all, recipe.wrap) = (self.get("all") == Some(1), self.get("wrap") == Some(1));
        recipe.kinds = ["trees", "colours", "kinds"].into_iter().find_map(small);
        (recipe.layers, recipe.tray) = (small("layers"), small("tray"));
        glassbox_core::generate(self.game, &recipe, cancel)
    }
}

/// A kind of made-up game. Its texts' keys are `offer-` and its name, with and without `-about`.
pub(crate) struct Offer {
    pub(crate) name: &'static str,
    pub(crate) knobs: &'static [Knob],
    /// How many levels make a run, if it ends.
    pub(crate) rounds: Option<usize>,
    pub(crate) make: fn(&Order, &Cancel) -> Result<Level, Fault>,
}

impl Offer {
    pub(crate) const DAILY: Self =
        Self { name: "daily", knobs: &[], rounds: Some(1), make: Order::generate };
    pub(crate) const ENDLESS: Self =
        Self { name: "endless", knobs: &[Knob::DIFFICULTY], rounds: None, make: Order::generate };

    pub(crate) const fn custom(knobs: &'static [Knob]) -> Self {
        Self { name: "custom", knobs, ..Self::ENDLESS }
    }

    pub(crate) fn title(&self) -> String {
        words::get(&format!("offer-{}", self.name))
    }

    pub(crate) fn about(&self) -> String {
        words::get(&format!("offer-{}-about", self.name))
    }

    /// What its setup and its game in progress are stored under.
    pub(crate) fn key(&self, game: &str) -> String {
        format!("{game}/{}", self.name)
    }

    /// Today's date, if this is the daily puzzle: it is the puzzle's id and its seed.
    pub(super) fn day(&self) -> Option<jiff::civil::Date> {
        (self.name == Self::DAILY.name).then(|| jiff::ZonedDateTime::now().date())
    }

    pub(crate) fn order(&self, game: &'static str, chosen: Option<&Setup>, round: usize) -> Order {
        let setup = self.knobs.iter().map(|knob| {
            (knob.name.to_owned(), chosen.map_or(knob.default, |chosen| knob.value(chosen)))
        });
        let dated = self.day().and_then(|day| day.strftime("%Y%m%d").to_string().parse().ok());
        Order {
            game,
            setup: setup.collect(),
            round,
            seed: dated.unwrap_or_else(crate::services::fresh_seed),
        }
    }

    pub(crate) fn form(&self, ui: &mut Ui, setup: &mut Setup) {
        ui.weak(self.about());
        self.knobs.iter().for_each(|knob| knob.show(ui, setup));
    }
}
