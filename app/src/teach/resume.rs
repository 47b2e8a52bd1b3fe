//! Storing where the tab is, and going back there at the next start.

use glassbox_core::Pack;
use glassbox_core::lesson::Slide;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Origin, Teach};
use crate::platform::storage::Storage;

/// The field of the stored view's pack that holds the rest.
const PLACE: &str = "place";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Place {
    origin: Origin,
    /// The key of the chosen plan.
    plan: Option<String>,
    slide: Option<usize>,
}

impl Teach {
    pub(super) fn resume(&mut self, storage: &mut Storage) {
        let Some(pack) = storage.load_lesson_place() else { return };
        let Some(Ok(view)) = pack.levels.first().map(Slide::read) else { return };
        let place = pack.extra.get(PLACE).and_then(|place| Place::deserialize(place).ok());
        let Place { origin, plan, slide } = place.unwrap_or_default();
        self.view = view;
        self.origin = origin;
        self.plans.choose(self.plans.entries.iter().position(|it| Some(&it.key) == plan.as_ref()));
        self.plans.slide = slide.filter(|&slide| slide < self.plans.slides().len());
        self.is_resuming = true;
    }

    /// A run that is under way is stored when it stops.
    pub(super) fn store_place(&mut self, storage: &Storage) {
        if !self.has_moved || self.player().is_some_and(|player| player.running.is_some()) {
            return;
        }
        self.has_moved = false;
        let plan = self.plans.current().map(|entry| entry.key.clone());
        let place = Place { origin: self.origin.clone(), plan, slide: self.plans.slide };
        let mut pack = Pack::of(vec![self.view_as_slide().to_level()]);
        pack.extra.insert(PLACE.to_owned(), json!(place));
        storage.keep_lesson_place(pack);
    }
}
