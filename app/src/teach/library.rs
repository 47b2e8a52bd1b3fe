//! The teacher's lesson plans and edited boards. Every change is stored at once.

use glassbox_core::lesson::{Plan, Slide};
use glassbox_core::{Board, Level, Pack};

use crate::platform::i18n;
use crate::platform::random::fresh_seed;
use crate::platform::storage::{Storage, TeachFolder};
use crate::ui::services::Services;

/// Each with the key of its title.
const SHIPPED: [(&str, &str); 2] = [
    ("plan-shortest-way", include_str!("../../../assets/plans/shortest-way.glassbox")),
    ("plan-game-trees", include_str!("../../../assets/plans/game-trees.glassbox")),
];

pub(super) fn fresh_key() -> String {
    format!("{:016x}", fresh_seed())
}

pub(super) struct PlanEntry {
    pub(super) key: String,
    pub(super) plan: Plan,
    pub(super) is_shipped: bool,
}

impl PlanEntry {
    /// Empty if it has none.
    pub(super) fn own_title(&self) -> String {
        if self.is_shipped { i18n::get(&self.key) } else { self.plan.cover.title.clone() }
    }

    pub(super) fn title(&self) -> String {
        Some(self.own_title()).filter(|it| !it.trim().is_empty()).unwrap_or(tr!("plan-untitled"))
    }
}

#[derive(Default)]
pub(super) struct Plans {
    pub(super) entries: Vec<PlanEntry>,
    pub(super) chosen: Option<usize>,
    /// The chosen plan's slide that is being given, if any.
    pub(super) slide: Option<usize>,
    /// The chosen plan as it was before each change that can be undone.
    earlier: Vec<Plan>,
}

impl Plans {
    pub(super) fn load(services: &mut Services) -> Self {
        let shipped = SHIPPED.into_iter().filter_map(|(key, text)| {
            let opened = glassbox_core::open(text.as_bytes(), &Default::default()).ok()?;
            Some((key.to_owned(), opened.pack, true))
        });
        let kept = services.storage.load_teaching(TeachFolder::Plans);
        let all = shipped.chain(kept.into_iter().map(|(key, pack)| (key, pack, false)));
        // A plan that names a lesson of a newer release stays on the disk, for that release.
        let entry = |(key, pack, is_shipped)| {
            Some(PlanEntry { key, plan: Plan::read(pack).ok()?, is_shipped })
        };
        Self { entries: all.filter_map(entry).collect(), ..Self::default() }
    }

    pub(super) fn current(&self) -> Option<&PlanEntry> {
        self.entries.get(self.chosen?)
    }

    pub(super) fn slides(&self) -> &[Slide] {
        self.current().map_or(&[], |entry| &entry.plan.slides)
    }

    /// The slide that is being given.
    pub(super) fn given(&self) -> Option<&Slide> {
        self.slides().get(self.slide?)
    }

    pub(super) fn choose(&mut self, index: Option<usize>) {
        self.chosen = index;
        self.slide = None;
        self.earlier.clear();
    }

    /// Chooses a plan from a file, which joins the others unless it is among them already.
    pub(super) fn open(&mut self, plan: Plan, storage: &Storage) {
        let pack = plan.to_pack();
        match self.entries.iter().position(|entry| entry.plan.to_pack() == pack) {
            Some(index) => self.choose(Some(index)),
            None => {
                self.choose(None);
                self.edit(storage, |new| *new = plan);
            }
        }
    }

    /// Changes the chosen plan. With none chosen it starts one, and a shipped one is copied first.
    pub(super) fn edit(&mut self, storage: &Storage, change: impl FnOnce(&mut Plan)) {
        let index = match self.chosen.filter(|&index| !self.entries[index].is_shipped) {
            Some(index) => index,
            None => {
                let mut plan = Plan::default();
                if let Some(shipped) = self.current() {
                    plan.slides.clone_from(&shipped.plan.slides);
                    plan.cover.title = tr!("plan-copy", title = shipped.title());
                }
                self.entries.push(PlanEntry { key: fresh_key(), plan, is_shipped: false });
                self.entries.len() - 1
            }
        };
        self.chosen = Some(index);
        let PlanEntry { key, plan, .. } = &mut self.entries[index];
        change(plan);
        storage.keep_teaching(TeachFolder::Plans, key, plan.to_pack());
    }

    /// An [`edit`](Self::edit) that can be undone.
    pub(super) fn change(&mut self, storage: &Storage, change: impl FnOnce(&mut Plan)) {
        let mut before = Plan::default();
        self.edit(storage, |plan| {
            before.clone_from(plan);
            change(plan);
        });
        self.earlier.push(before);
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(super) fn undo(&mut self, storage: &Storage) {
        if let Some(before) = self.earlier.pop() {
            self.slide = None;
            self.edit(storage, |plan| plan.slides = before.slides);
        }
    }

    pub(super) fn delete(&mut self, storage: &Storage) {
        if let Some(index) = self.chosen {
            storage.forget_teaching(TeachFolder::Plans, &self.entries.remove(index).key);
        }
        self.choose(None);
    }
}

/// The board that each spell of editing ended with, under its key, newest first.
pub(super) struct EditedBoards(pub(super) Vec<(String, Level)>);

impl EditedBoards {
    pub(super) fn load(storage: &mut Storage) -> Self {
        let packs = storage.load_teaching(TeachFolder::Boards).into_iter().rev();
        Self(packs.filter_map(|(key, mut pack)| Some((key, pack.levels.pop()?))).collect())
    }

    pub(super) fn keep(&mut self, key: &str, board: Board, storage: &Storage) {
        let level = Level::new(board);
        storage.keep_teaching(TeachFolder::Boards, key, Pack::of(vec![level.clone()]));
        self.0.retain(|(other, _)| other != key);
        self.0.insert(0, (key.to_owned(), level));
    }

    pub(super) fn delete(&mut self, key: &str, storage: &Storage) {
        storage.forget_teaching(TeachFolder::Boards, key);
        self.0.retain(|(other, _)| other != key);
    }
}
