//! Everything that users read, in their language. The texts are Fluent files in `assets/locales`.

use std::cell::{Cell, OnceCell};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use glassbox_core::{Fault, Side};
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

static LOCALES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../assets/locales");

/// The text with this key in the current language, with `name = value` for each of its variables.
macro_rules! tr {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::platform::i18n::format($key, &fluent_bundle::FluentArgs::from_iter(
            [$((stringify!($name), fluent_bundle::FluentValue::from($value))),*] as [(&str, fluent_bundle::FluentValue<'_>); _]
        ))
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh-CN")]
    Chinese,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    pub fn of_system() -> Self {
        sys_locale::get_locales().find_map(|tag| Self::of_tag(&tag)).unwrap_or(Self::English)
    }

    pub fn of_tag(tag: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| {
            tag.get(..2).is_some_and(|start| start.eq_ignore_ascii_case(&language.tag()[..2]))
        })
    }

    pub const fn tag(self) -> &'static str {
        ["en", "zh-CN"][self as usize]
    }

    /// What its speakers call it.
    pub const fn own_name(self) -> &'static str {
        ["English", "简体中文"][self as usize]
    }

    fn load(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new(self.tag().parse().into_iter().collect());
        // The marks that isolate a variable's direction have no glyphs.
        bundle.set_use_isolating(false);
        let files = LOCALES.get_dir(self.tag()).into_iter().flat_map(Dir::files);
        for text in files.filter_map(|file| file.contents_utf8()) {
            bundle.add_resource_overriding(
                FluentResource::try_new(text.to_owned())
                    .unwrap_or_else(|(sound_part, _)| sound_part),
            );
        }
        bundle
    }
}

thread_local! {
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
    static BUNDLES: [OnceCell<FluentBundle<FluentResource>>; 2] = const { [OnceCell::new(), OnceCell::new()] };
}

/// Sets the language of this thread.
pub fn set_language(language: Language) {
    LANGUAGE.set(language);
}

pub fn language() -> Language {
    LANGUAGE.get()
}

fn look_up(key: &str, arguments: &FluentArgs<'_>) -> Option<String> {
    BUNDLES.with(|bundles| {
        let bundle = bundles[language() as usize].get_or_init(|| language().load());
        let pattern = bundle.get_message(key)?.value()?;
        Some(bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned())
    })
}

pub fn format(key: &str, arguments: &FluentArgs<'_>) -> String {
    let text = look_up(key, arguments);
    debug_assert!(text.is_some(), "no text for {key}");
    text.unwrap_or_else(|| key.to_owned())
}

/// The text of a key that is put together at run time.
pub fn get(key: &str) -> String {
    format(key, &FluentArgs::new())
}

pub fn side_name(side: Side) -> String {
    get(&format!("side-{}", side.name()))
}

/// A fault with its place. Its English is the core's own.
pub fn describe(fault: &Fault) -> String {
    let text = fault_text(fault);
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn fault_text(fault: &Fault) -> String {
    let places = [
        fault.level().map(|number| tr!("place-level", number = number)),
        fault.line().map(|number| tr!("place-line", number = number)),
        fault.move_number().map(|number| tr!("place-move", number = number)),
    ];
    let mut details: FluentArgs<'_> =
        fault.details().map(|(name, value)| (name, value.to_owned())).collect();
    if let Some(inner) = fault.inner() {
        details.set("cause", fault_text(inner));
    }
    let cause = look_up(&format!("fault-{}", fault.code()), &details);
    places
        .into_iter()
        .flatten()
        .chain([cause.unwrap_or_else(|| fault.cause().to_owned())])
        .collect()
}
