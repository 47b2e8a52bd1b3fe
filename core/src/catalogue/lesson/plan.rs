//! Lesson plans. A plan is an ordinary pack, each of whose levels says how it is to be taught.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{Recording, method_named};
use crate::fault::excerpt;
use crate::recording::{Lesson, Method, ON_GRAPH, Settings};
use crate::{Cancel, Fault, Level, Pack};
use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;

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
    /// In an assignment, whether every pupil gets this very board.
    pub same_board: bool,
    /// If there is one, the slide shows this and `picture` in place of a lesson.
    pub text: Option<String>,
    /// A PNG or a JPEG, in base64. May be empty.
    pub picture: String,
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
            same_board: false,
            text: None,
            picture: String::new(),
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

fn named(name: &str, game: &str) -> Result<(&'static Lesson, &'static Method), Fault> {
    super::find(name.trim().to_lowercase().as_str(), game).ok_or_else(|| {
        fault!("plan-method", "there is no lesson called “{name}”", name = excerpt(name))
    })
}

impl Slide {
    pub fn new(lesson: &'static Lesson, method: &'static Method, level: Level) -> Self {
        Self { level, lesson, method, setup: Setup::default(), unknown: Map::new() }
    }

    /// An empty slide of text.
    pub fn of_text() -> Self {
        let lesson = super::first_on(crate::graph::NAME);
        let mut slide =
            Self::new(lesson, lesson.methods[0], Level::new(crate::graph::Board::default()));
        slide.setup.text = Some(String::new());
        slide
    }

    /// The bytes of its picture, if it has one.
    pub fn picture(&self) -> Option<Vec<u8>> {
        STANDARD.decode(&self.setup.picture).ok().filter(|bytes| !bytes.is_empty())
    }

    pub fn set_picture(&mut self, bytes: &[u8]) {
        self.setup.picture = STANDARD.encode(bytes);
    }

    /// A level with no lesson of its own gets the first one on its game.
    pub fn read(level: &Level) -> Result<Self, Fault> {
        let mut level = level.clone();
        let (field, game) = (field_of(&level).map(|(name, _)| name.clone()), level.board.game());
        let usual =
            super::on_every_board().find(|lesson| lesson.game == game).unwrap_or(super::first());
        let Some(mut stored) = field.and_then(|name| level.extra.shift_remove(&name)) else {
            return Ok(Self::new(usual, usual.methods[0], level));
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
        let (lesson, method) = match stored["method"].as_str() {
            Some(name) => named(name, game)?,
            None if stored["text"].is_string() => (usual, usual.methods[0]),
            None => return Err(unreadable("no “method”")),
        };
        if lesson.game != level.board.game() {
            return Err(crate::recording::wrong_game(lesson.game, level.board.game()));
        }
        let mut setup =
            Setup::deserialize(&stored).map_err(|error| unreadable(&error.to_string()))?;
        if let Some(rival) = &mut setup.race {
            named(rival, game)?.1.name.clone_into(rival);
        }
        let mut unknown = stored.as_object().cloned().unwrap_or_default();
        unknown.retain(|name, _| !is_known(name));
        Ok(Self { level, lesson, method, setup, unknown })
    }

    /// The level to store. It names only the settings that were changed.
    pub fn to_level(&self) -> Level {
        let usual = fields_of(&Setup::default());
        let method = ("method".to_owned(), self.method.algorithm().into());
        let mut fields = Map::from_iter(self.setup.text.is_none().then_some(method));
        let mut setup = self.setup.clone();
        setup.race = setup.race.map(|rival| rival.trim_start_matches(ON_GRAPH).to_owned());
        let changed = |(name, value): &(String, Value)| usual.get(name) != Some(value);
        fields.extend(fields_of(&setup).into_iter().filter(changed));
        fields.extend(self.unknown.clone());
        let mut level = self.level.clone();
        level.extra.insert(FIELD.to_owned(), fields.into());
        level
    }

    /// Its run, and in a race its rival's.
    pub fn record(&self, cancel: &Cancel) -> Result<Vec<Recording>, Fault> {
        let runs = [(self.method, self.setup.settings.clone())].into_iter().chain(self.rival());
        runs.map(|(method, settings)| method.record(&self.level, &settings, cancel)).collect()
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
