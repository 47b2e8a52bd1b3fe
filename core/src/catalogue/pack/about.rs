//! What a pack says of itself.

use serde_json::Value;

use super::{Level, Pack};

/// What a pack's page shows beside its title and author.
///
/// These stay among the pack's unknown fields, since a released pack may hold anything under their names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct About {
    /// May be empty.
    pub description: String,
    /// The [name](Level::name) of the level whose board is the cover. May be empty.
    pub cover: String,
    /// May be empty.
    pub licence: String,
    /// From 1.
    pub release: u32,
}

impl Pack {
    /// What the pack says of itself.
    pub fn about(&self) -> About {
        let field = |name: &str| {
            self.extra.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, it)| it)
        };
        let text = |name| field(name).and_then(Value::as_str).map(str::to_owned);
        let release = field("release").and_then(|it| it.to_string().trim_matches('"').parse().ok());
        About {
            description: text("description").unwrap_or_default(),
            cover: text("cover").unwrap_or_default(),
            licence: text("licence").or_else(|| text("license")).unwrap_or_default(),
            release: release.unwrap_or(1).max(1),
        }
    }

    /// Writes the fields that differ from what the pack says now.
    pub fn set_about(&mut self, about: &About) {
        let fields = |About { description, cover, licence, release }: About| {
            let text = |text: String| (!text.is_empty()).then(|| Value::from(text));
            [
                (&["description"][..], text(description)),
                (&["cover"], text(cover)),
                (&["licence", "license"], text(licence)),
                (&["release"], (release > 1).then(|| release.into())),
            ]
        };
        for ((names, new), (_, old)) in fields(about.clone()).into_iter().zip(fields(self.about()))
        {
            if new != old {
                self.extra
                    .retain(|key, _| !names.iter().any(|name| key.eq_ignore_ascii_case(name)));
                self.extra.extend(new.map(|value| (names[0].to_owned(), value)));
            }
        }
    }
}

impl About {
    /// The level on the cover: the one that is named, or else the first.
    pub fn cover_among<'a>(
        &self,
        mut levels: impl Iterator<Item = &'a Level> + Clone,
    ) -> Option<&'a Level> {
        let first = levels.clone().next();
        levels.find(|level| self.cover.is_empty() || level.name() == self.cover).or(first)
    }
}
