//! Lesson plans. A plan is an ordinary pack, each of whose levels says how it is to be taught.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::method_named;
use crate::fault::excerpt;
use crate::recording::{Lesson, Method, Settings};
use crate::{Fault, Level, Pack};

/// The level's field that makes it a slide.
const FIELD: &str = "lesson";

/// One stop of a plan. The level holds the board, the title, and in its tip the teacher's notes.
#[derive(Clone, Debug)]
pub struct Slide {
    pub level: Level,
    pub lesson: &'static Lesson,
    pub method: &'static Method,
    pub setup: Setup,
    /// Fields that this release does not know. They are written back as they came.
    unknown: Map<String, Value>,
}

/// How a slide starts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    /// The first step to show, from 1.
    pub step: usize,
    /// The step after which a clicker goes on to the next slide. Without it, the last.
    pub until: Option<usize>,
    pub predict: bool,
    /// The name of the method to race against.
    pub race: Option<String>,
    /// The rival's heuristic, in a race of a method against itself.
    pub rival_heuristic: String,
    #[serde(flatten)]
    pub settings: Settings,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            step: 1,
            until: None,
            predict: false,
            race: None,
            rival_heuristic: String::new(),
            settings: Settings::default(),
        }
    }
}

/// A released pack may hold anything else under the same name.
fn field_of(level: &Level) -> Option<(&String, &Value)> {
    level.extra.iter().find(|(name, value)| name.eq_ignore_ascii_case(FIELD) && value.is_object())
}

fn fields_of(setup: &Setup) -> Map<String, Value> {
    match json!(setup) {
        Value::Object(fields) => fields,
        _ => Map::new(),
    }
}

fn named(name: &str) -> Result<(&'static Lesson, &'static Method), Fault> {
    super::find(name.trim().to_lowercase().as_str()).ok_or_else(|| {
        fault!("plan-method", "there is no lesson called “{name}”", name = excerpt(name))
    })
}

impl Slide {
    pub fn new(lesson: &'static Lesson, method: &'static Method, level: Level) -> Self {
        Self { level, lesson, method, setup: Setup::default(), unknown: Map::new() }
    }

    /// A level with no lesson of its own gets the first one on its game.
    pub fn read(level: &Level) -> Result<Self, Fault> {
        let mut level = level.clone();
        let field = field_of(&level).map(|(name, _)| name.clone());
        let Some(mut stored) = field.and_then(|name| level.extra.shift_remove(&name)) else {
            let lesson = super::all().find(|lesson| lesson.game == level.board.game());
            let lesson = lesson.unwrap_or(super::first());
            return Ok(Self::new(lesson, lesson.methods[0], level));
        };
        let known = fields_of(&Setup::default());
        let is_known = |name: &str| name == "method" || known.contains_key(name);
        // As everywhere in a pack, a known field may be typed in any letter case.
        if let Value::Object(fields) = &mut stored {
            let renamed = |(name, value): (String, Value)| {
                (Some(name.to_lowercase()).filter(|it| is_known(it)).unwrap_or(name), value)
            };
            *fields = std::mem::take(fields).into_iter().map(renamed).collect();
        }
        let unreadable = |cause: &str| {
            fault!("plan-field", "its “lesson” cannot be read: {cause}", cause = cause)
        };
        let name = stored["method"].as_str().ok_or_else(|| unreadable("no “method”"))?;
        let (lesson, method) = named(name)?;
        if lesson.game != level.board.game() {
            return Err(crate::recording::wrong_game(lesson.game, level.board.game()));
        }
        let mut setup =
            Setup::deserialize(&stored).map_err(|error| unreadable(&error.to_string()))?;
        if let Some(rival) = &mut setup.race {
            named(rival)?.1.name.clone_into(rival);
        }
        let mut unknown = stored.as_object().cloned().unwrap_or_default();
        unknown.retain(|name, _| !is_known(name));
        Ok(Self { level, lesson, method, setup, unknown })
    }

    /// The level to store. It names only the settings that were changed.
    pub fn to_level(&self) -> Level {
        let usual = fields_of(&Setup::default());
        let mut fields = Map::from_iter([("method".to_owned(), self.method.name.into())]);
        let changed = |(name, value): &(String, Value)| usual.get(name) != Some(value);
        fields.extend(fields_of(&self.setup).into_iter().filter(changed));
        fields.extend(self.unknown.clone());
        let mut level = self.level.clone();
        level.extra.insert(FIELD.to_owned(), fields.into());
        level
    }

    /// The method that it is raced against, and that method's settings.
    pub fn rival(&self) -> Option<(&'static Method, Settings)> {
        let (lesson, rival) = method_named(self.setup.race.as_deref()?)?;
        let mut settings = self.setup.settings.clone();
        if rival.name == self.method.name {
            settings.heuristic.clone_from(&self.setup.rival_heuristic);
        }
        (lesson.game == self.lesson.game).then_some((rival, settings))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// The pack without its levels.
    pub cover: Pack,
    pub slides: Vec<Slide>,
}

impl Plan {
    /// Whether `pack` is meant to be taught from.
    pub fn is_in(pack: &Pack) -> bool {
        pack.levels.iter().any(|level| field_of(level).is_some())
    }

    pub fn read(mut pack: Pack) -> Result<Self, Fault> {
        let levels = std::mem::take(&mut pack.levels);
        let slide = |(level, number)| Slide::read(level).map_err(|fault| fault.in_level(number));
        let slides = levels.iter().zip(1..).map(slide).collect::<Result<_, _>>()?;
        Ok(Self { cover: pack, slides })
    }

    pub fn to_pack(&self) -> Pack {
        Pack { levels: self.slides.iter().map(Slide::to_level).collect(), ..self.cover.clone() }
    }
}
