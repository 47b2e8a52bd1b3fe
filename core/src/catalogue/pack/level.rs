//! One level of a pack, as it is stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::syntax::Fields;
use crate::{Annotated, Board, Catalogued, Fault};

/// It stays among the unknown fields, since a released pack may hold anything under this name.
const CHAPTER: &str = "chapter";
const TEXT: &str = "text";

/// A comment or a variation in a game record.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Note {
    /// The moves from the start to the comment, or to the end of the variation.
    pub line: String,
    /// May be empty.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub comment: String,
    #[serde(flatten)]
    pub(crate) extra: Map<String, Value>,
}

impl Note {
    /// A note after the moves `line`.
    pub fn new(line: impl Into<String>, comment: impl Into<String>) -> Self {
        Self { line: line.into(), comment: comment.into(), extra: Map::new() }
    }
}

/// A level's words in another language.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Wording {
    /// Empty to keep the level's own title.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub title: String,
    /// Empty to keep the level's own tip.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub tip: String,
    #[serde(flatten)]
    extra: Map<String, Value>,
}

/// A board with its name, the moves played on it and a way to win.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    /// Keys players' progress, so that the level can be renamed and moved.
    pub id: Option<String>,
    /// May be empty.
    pub title: String,
    /// May be empty.
    pub author: String,
    /// A sentence to show on the board. May be empty.
    pub tip: String,
    /// The title and tip by language tag, such as `zh-CN`.
    pub translations: BTreeMap<String, Wording>,
    /// A draft, which may break the rules.
    pub board: Board,
    /// Moves already played. Play goes on from there.
    pub moves: String,
    /// Moves that win after `moves`.
    pub solution: Option<String>,
    /// The fewest moves known to win.
    pub par: Option<u32>,
    /// Whether it is proven that `par` cannot be beaten.
    pub par_proven: bool,
    /// The measured difficulty, from 1 to 5.
    pub difficulty: Option<u8>,
    /// A record's comments and variations.
    pub notes: Vec<Note>,
    /// A record's players. Glassbox writes `{"black": name, "white": name}`, and keeps any other shape.
    pub players: Option<Value>,
    /// A record's result, as its source gave it.
    pub result: Option<String>,
    /// Fields that this release does not know. They are written back as they came.
    pub extra: Map<String, Value>,
}

impl<Own: Into<Board>> From<Annotated<Own>> for Level {
    fn from(made: Annotated<Own>) -> Self {
        let Annotated { board, title, tip, solution, par, par_proven, difficulty } = made;
        Self { title, tip, solution, par, par_proven, difficulty, ..Self::new(board) }
    }
}

impl Level {
    /// An untitled level with no moves.
    pub fn new(board: impl Into<Board>) -> Self {
        Self {
            id: None,
            title: String::new(),
            author: String::new(),
            tip: String::new(),
            translations: BTreeMap::new(),
            board: board.into(),
            moves: String::new(),
            solution: None,
            par: None,
            par_proven: false,
            difficulty: None,
            notes: Vec::new(),
            players: None,
            result: None,
            extra: Map::new(),
        }
    }

    /// Replaces the board, and forgets all that was known of the old one.
    pub fn set_board(&mut self, board: Board) {
        if board != self.board {
            self.board = board;
            self.moves.clear();
            self.forget_solution();
        }
    }

    /// Forgets the solution and what was measured from it.
    pub fn forget_solution(&mut self) {
        (self.solution, self.par, self.par_proven, self.difficulty) = (None, None, false, None);
    }

    /// The level as a saved game in which `moves` were played on the dealt `board`.
    pub fn saved<G: Catalogued>(&self, board: &G::Board, moves: &[G::Move]) -> Self {
        let mut saved =
            Self { board: board.clone().into(), moves: G::write_moves(moves), ..self.clone() };
        if saved.moves != self.moves {
            saved.solution = None;
        }
        saved
    }

    /// The title in `language`, or else as written.
    pub fn title_in(&self, language: &str) -> &str {
        self.translated(language, |wording| &wording.title).unwrap_or(&self.title)
    }

    /// The tip in `language`, or else as written.
    pub fn tip_in(&self, language: &str) -> &str {
        self.translated(language, |wording| &wording.tip).unwrap_or(&self.tip)
    }

    /// The name of the level's chapter in `language`, or else as written. Empty if it has none.
    pub fn chapter_in(&self, language: &str) -> &str {
        let translated = self.translations.get(language).and_then(|it| it.extra.get(CHAPTER));
        translated.or(self.extra.get(CHAPTER)).and_then(Value::as_str).unwrap_or_default()
    }

    /// The text of a plan's slide in `language`, if it has been translated.
    pub fn text_in(&self, language: &str) -> Option<&str> {
        self.translations.get(language)?.extra.get(TEXT)?.as_str()
    }

    /// Leaves a plan's slide with the text as written in every language.
    pub fn forget_translated_text(&mut self) {
        self.translations.values_mut().for_each(|wording| _ = wording.extra.shift_remove(TEXT));
    }

    /// Puts the level in the chapter called `name` in every language, or in none if that is empty.
    pub fn set_chapter(&mut self, name: &str) {
        for wording in self.translations.values_mut() {
            wording.extra.shift_remove(CHAPTER);
        }
        if name.is_empty() {
            self.extra.shift_remove(CHAPTER);
        } else {
            self.extra.insert(CHAPTER.to_owned(), name.into());
        }
    }

    fn translated(&self, language: &str, part: fn(&Wording) -> &String) -> Option<&str> {
        self.translations
            .get(language)
            .map(|wording| part(wording).as_str())
            .filter(|text| !text.is_empty())
    }

    /// What reports and a pack's cover call the level: its id, or else `#` and its fingerprint.
    pub fn name(&self) -> String {
        self.id.clone().unwrap_or_else(|| format!("#{}", self.fingerprint()))
    }

    /// The level with nothing that gives it away, and nothing that only its designer should read.
    #[must_use]
    pub fn for_players(&self) -> Self {
        let mut level = Self {
            solution: None,
            par_proven: false,
            notes: Vec::new(),
            players: None,
            result: None,
            ..self.clone()
        };
        level.extra.retain(|name, _| [CHAPTER, "strict"].contains(&name.as_str()));
        for wording in level.translations.values_mut() {
            wording.extra.retain(|name, _| name == CHAPTER || name == TEXT);
        }
        level
    }

    /// A hash of the board. Stored progress depends on it, so it never changes between releases.
    pub fn fingerprint(&self) -> String {
        stable_hash(&format!("{}{}", self.board.game(), Value::from(self.board.write().into_map())))
    }

    pub(crate) fn read(value: Value) -> Result<Self, Fault> {
        let mut fields = Fields::of("level", value)?;
        let board = Board::read(&fields.need::<String>("game")?, fields.need_object("board")?)?;
        Ok(Self {
            id: fields.take("id")?,
            title: fields.take("title")?.unwrap_or_default(),
            author: fields.take("author")?.unwrap_or_default(),
            tip: fields.take("tip")?.unwrap_or_default(),
            translations: fields.take("translations")?.unwrap_or_default(),
            board,
            moves: fields.take("moves")?.unwrap_or_default(),
            solution: fields.take("solution")?,
            par: fields.take("par")?,
            par_proven: fields.take("par_proven")?.unwrap_or_default(),
            difficulty: fields.take("difficulty")?,
            notes: fields.take_list("notes", Some)?.unwrap_or_default(),
            players: fields.take("players")?,
            result: fields.take("result")?,
            extra: fields.into_map(),
        })
    }

    pub(crate) fn write(&self) -> Value {
        let mut fields = Fields::default();
        fields.put_some("id", self.id.as_deref());
        fields.put("game", self.board.game());
        fields.put_text("title", &self.title);
        fields.put_text("author", &self.author);
        fields.put_text("tip", &self.tip);
        fields.put_some(
            "translations",
            (!self.translations.is_empty()).then(|| json!(self.translations)),
        );
        fields.put("board", self.board.write().into_map());
        fields.put_text("moves", &self.moves);
        fields.put_some("solution", self.solution.as_deref());
        fields.put_some("par", self.par);
        fields.put_some("par_proven", self.par_proven.then_some(true));
        fields.put_some("difficulty", self.difficulty);
        fields.put_list("notes", self.notes.iter().map(|note| json!(note)));
        fields.put_some("players", self.players.clone());
        fields.put_some("result", self.result.as_deref());
        fields.put_extra(&self.extra);
        fields.into_map().into()
    }
}

/// Sixteen hex digits (FNV-1a) that are the same for the same text on every machine and in every release.
pub fn stable_hash(text: &str) -> String {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}
