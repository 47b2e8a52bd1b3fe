//! The pack that is being edited, with its history.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use egui::Id;
use glassbox_core::{Level, Pack, limits};

use crate::platform::i18n;
use crate::platform::random::fresh_seed;

/// Steps that can be undone.
const HISTORY: usize = 2_000;

/// A number that is never given out twice.
pub(super) type Stamp = u64;

fn stamp() -> Stamp {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

pub(super) fn fresh_id() -> Option<String> {
    Some(format!("{:012x}", fresh_seed() >> 16))
}

pub(super) struct LevelEntry {
    /// The same for as long as the level is in the pack.
    pub(super) key: Stamp,
    /// Changes with anything that a verdict depends on.
    pub(super) stamp: Stamp,
    pub(super) level: Level,
}

impl LevelEntry {
    fn new(level: Level) -> Arc<Self> {
        Arc::new(Self { key: stamp(), stamp: stamp(), level })
    }
}

/// The whole pack at one time. States share the levels that they have in common.
#[derive(Clone)]
pub(super) struct State {
    version: Stamp,
    /// The pack without its levels.
    header: Arc<Pack>,
    entries: Vec<Arc<LevelEntry>>,
    selected: usize,
    /// What was selected when this state was made, which redo returns to.
    touched: usize,
}

impl State {
    pub(super) fn pack(&self) -> Pack {
        let mut pack = Pack::clone(&self.header);
        pack.levels = self.entries.iter().map(|entry| entry.level.clone()).collect();
        pack
    }

    fn set_chapter(&mut self, levels: Range<usize>, name: &str) {
        let entries = self.entries.get_mut(levels).unwrap_or_default();
        for entry in entries.iter_mut().filter(|entry| chapter_of(entry) != name) {
            let mut level = entry.level.clone();
            level.set_chapter(name);
            *entry = Arc::new(LevelEntry { key: entry.key, stamp: entry.stamp, level });
        }
    }
}

fn chapter_of(entry: &LevelEntry) -> &str {
    entry.level.chapter_in(i18n::language().tag())
}

pub(super) struct Document {
    now: State,
    past: VecDeque<State>,
    future: Vec<State>,
    /// Edits that name this gesture join the last step.
    gesture: Option<Id>,
    /// The state that needs no saving.
    saved: Option<State>,
    /// Changes when the pack becomes another one, and not when it is edited.
    key: Stamp,
    /// Whether its id was made for this document, and is in no file yet.
    has_own_id: bool,
}

impl Document {
    /// An empty pack. Its id lets players keep their progress as it grows.
    pub(super) fn new() -> Self {
        Self { has_own_id: true, ..Self::of(Pack { id: fresh_id(), ..Pack::default() }) }
    }

    pub(super) fn of(mut pack: Pack) -> Self {
        let entries = std::mem::take(&mut pack.levels).into_iter().map(LevelEntry::new).collect();
        let now =
            State { version: stamp(), header: Arc::new(pack), entries, selected: 0, touched: 0 };
        Self {
            saved: Some(now.clone()),
            key: stamp(),
            has_own_id: false,
            now,
            past: VecDeque::new(),
            future: Vec::new(),
            gesture: None,
        }
    }

    /// A pack that no file holds as it is.
    pub(super) fn unsaved(pack: Pack) -> Self {
        Self { saved: None, ..Self::of(pack) }
    }

    pub(super) fn state(&self) -> &State {
        &self.now
    }

    pub(super) fn version(&self) -> Stamp {
        self.now.version
    }

    pub(super) fn is_changed(&self) -> bool {
        self.saved.as_ref().is_none_or(|saved| saved.version != self.now.version)
    }

    pub(super) fn mark_saved(&mut self, state: State) {
        self.saved = Some(state);
        self.has_own_id = false;
        self.gesture = None;
    }

    pub(super) fn key(&self) -> Stamp {
        self.key
    }

    /// The pack as it was last opened or saved.
    pub(super) fn saved_pack(&self) -> Option<Pack> {
        self.saved.as_ref().map(State::pack)
    }

    /// Whether players may already have a pack with this one's id.
    pub(super) fn may_share_id(&self) -> bool {
        self.header().id.is_some() && !self.has_own_id
    }

    /// Makes it another pack, in all of its history, so that no undo brings the old id back.
    pub(super) fn become_pack(&mut self, id: Option<String>) {
        self.key = stamp();
        let others = self.past.iter_mut().chain(&mut self.future).chain(&mut self.saved);
        for state in others.chain([&mut self.now]) {
            Arc::make_mut(&mut state.header).id.clone_from(&id);
        }
    }

    pub(super) fn header(&self) -> &Pack {
        &self.now.header
    }

    pub(super) fn entries(&self) -> &[Arc<LevelEntry>] {
        &self.now.entries
    }

    pub(super) fn selected(&self) -> usize {
        self.now.selected
    }

    /// The selected level. Only an empty pack has none.
    pub(super) fn entry(&self) -> Option<&Arc<LevelEntry>> {
        self.now.entries.get(self.now.selected)
    }

    pub(super) fn select(&mut self, index: usize) {
        self.now.selected = index.min(self.now.entries.len().saturating_sub(1));
        self.gesture = None;
    }

    pub(super) fn end_gesture(&mut self) {
        self.gesture = None;
    }

    fn step(&mut self, gesture: Option<Id>, change: impl FnOnce(&mut State)) {
        if gesture.is_none() || gesture != self.gesture {
            self.past.push_back(self.now.clone());
            if self.past.len() > HISTORY {
                self.past.pop_front();
            }
        }
        self.future.clear();
        change(&mut self.now);
        self.select(self.now.selected);
        self.now.version = stamp();
        self.now.touched = self.now.selected;
        self.gesture = gesture;
    }

    pub(super) fn edit_header(&mut self, gesture: Option<Id>, change: impl FnOnce(&mut Pack)) {
        self.step(gesture, |state| change(Arc::make_mut(&mut state.header)));
    }

    /// Changes the selected level.
    pub(super) fn edit_level(&mut self, gesture: Option<Id>, change: impl FnOnce(&mut Level)) {
        let Some(old) = self.entry().cloned() else { return };
        let mut level = old.level.clone();
        change(&mut level);
        if level != old.level {
            let is_same_problem = (&level.board, &level.moves, &level.solution)
                == (&old.level.board, &old.level.moves, &old.level.solution)
                && level.intended() == old.level.intended();
            let stamp = if is_same_problem { old.stamp } else { stamp() };
            let entry = Arc::new(LevelEntry { key: old.key, stamp, level });
            self.step(gesture, |state| state.entries[state.selected] = entry);
        }
    }

    /// Adds levels after the selected one. False if the pack has no room for them.
    #[must_use]
    pub(super) fn add(&mut self, levels: Vec<Level>) -> bool {
        let fits = self.now.entries.len() + levels.len() <= limits::LEVELS;
        if fits && !levels.is_empty() {
            self.step(None, |state| {
                let at = (state.selected + 1).min(state.entries.len());
                let chapter =
                    state.entries.get(state.selected).map_or("", |it| chapter_of(it)).to_owned();
                // Each gets an id of its own, or it would share its progress with its original.
                let named = levels.into_iter().map(|mut level| {
                    level.id = fresh_id();
                    if level.chapter_in(i18n::language().tag()).is_empty() {
                        level.set_chapter(&chapter);
                    }
                    LevelEntry::new(level)
                });
                state.entries.splice(at..at, named);
                state.selected = at;
            });
        }
        fits
    }

    pub(super) fn delete(&mut self) {
        if self.entry().is_some() {
            self.step(None, |state| drop(state.entries.remove(state.selected)));
        }
    }

    /// Moves the selected level so that its index is `to`.
    pub(super) fn move_to(&mut self, to: usize) {
        if to < self.now.entries.len() && to != self.now.selected {
            self.step(None, |state| {
                let entry = state.entries.remove(state.selected);
                state.entries.insert(to, entry);
                state.selected = to;
                // A level that lands inside a chapter joins it, or it would cut that in two.
                let beside =
                    |at: Option<usize>| Some(chapter_of(state.entries.get(at?)?).to_owned());
                if let Some(name) =
                    beside(to.checked_sub(1)).filter(|it| beside(Some(to + 1)).as_ref() == Some(it))
                {
                    state.set_chapter(to..to + 1, &name);
                }
            });
        }
    }

    /// Puts the levels in the `order` of their present indices. The selected one stays selected.
    pub(super) fn reorder(&mut self, order: &[usize]) {
        if !order.is_sorted() {
            self.step(None, |state| {
                state.entries = order.iter().map(|&index| state.entries[index].clone()).collect();
                state.selected = order.iter().position(|&it| it == state.selected).unwrap_or(0);
            });
        }
    }

    /// The runs of levels that share a chapter's name, which may be empty.
    pub(super) fn chapters(&self) -> Vec<(Range<usize>, &str)> {
        let mut start = 0;
        let runs = self.now.entries.chunk_by(|one, other| chapter_of(one) == chapter_of(other));
        let placed = runs.map(|run| {
            start += run.len();
            (start - run.len()..start, chapter_of(&run[0]))
        });
        placed.collect()
    }

    /// Whether the level at `index` is in another chapter than the one before it.
    pub(super) fn starts_chapter(&self, index: usize) -> bool {
        let pair = self.now.entries.get(index.wrapping_sub(1)..=index);
        matches!(pair, Some([before, this]) if chapter_of(before) != chapter_of(this))
    }

    pub(super) fn set_chapter(&mut self, gesture: Option<Id>, levels: Range<usize>, name: &str) {
        self.step(gesture, |state| state.set_chapter(levels, name));
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub(super) fn undo(&mut self) {
        if let Some(earlier) = self.past.pop_back() {
            let undone = std::mem::replace(&mut self.now, earlier);
            self.future.push(State { selected: undone.touched, ..undone });
            self.gesture = None;
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push_back(std::mem::replace(&mut self.now, later));
            self.gesture = None;
        }
    }
}
