//! The teacher's lesson plans, assignments and edited boards. Every change is stored at once.

use glassbox_core::lesson::{Assignment, Plan, Slide};
use glassbox_core::{Board, Level, Pack};

use super::Teach;
use super::dialogs::Dialog;
use crate::platform::i18n;
use crate::platform::random::fresh_id;
use crate::platform::storage::{Conflict, KeptPacks, Storage};
use crate::ui::services::Services;
use crate::ui::widgets::Button;

/// Each with the key of its title.
const SHIPPED_PLANS: [(&str, &str); 3] = [
    ("plan-roads", include_str!("../../../assets/plans/roads.glassbox")),
    ("plan-shortest-way", include_str!("../../../assets/plans/shortest-way.glassbox")),
    ("plan-game-trees", include_str!("../../../assets/plans/game-trees.glassbox")),
];
const SHIPPED_HOMEWORK: [(&str, &str); 1] =
    [("homework-roads", include_str!("../../../assets/plans/roads-homework.glassbox"))];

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
        Some(self.own_title()).filter(|it| !it.trim().is_empty()).unwrap_or_else(|| {
            if Assignment::is_in(&self.plan.cover) { tr!("homework") } else { tr!("plan-untitled") }
        })
    }
}

/// Lesson plans, or assignments, which are plans of questions.
pub(super) struct Plans {
    files: KeptPacks,
    are_homework: bool,
    pub(super) entries: Vec<PlanEntry>,
    pub(super) chosen: Option<usize>,
    /// The chosen plan's slide that is being given, if any.
    pub(super) slide: Option<usize>,
    /// The chosen plan as it was before each change that can be undone.
    earlier: Vec<Plan>,
}

impl Plans {
    pub(super) fn of_lessons() -> Self {
        Self::new(KeptPacks::plans(), &SHIPPED_PLANS)
    }

    pub(super) fn of_homework() -> Self {
        Self { are_homework: true, ..Self::new(KeptPacks::assignments(), &SHIPPED_HOMEWORK) }
    }

    /// The shipped ones. [`Teach::reload`] adds the teacher's own.
    fn new(files: KeptPacks, shipped: &[(&str, &str)]) -> Self {
        let entry = |(key, text): (&str, &str)| {
            let opened = glassbox_core::open(text.as_bytes(), &Default::default()).ok()?;
            let plan = Plan::read(opened.pack).ok()?;
            Some(PlanEntry { key: key.to_owned(), plan, is_shipped: true })
        };
        let entries = shipped.iter().copied().filter_map(entry).collect();
        Self { files, are_homework: false, entries, chosen: None, slide: None, earlier: Vec::new() }
    }

    /// Takes up what other windows have done, and stays with this window's version of the chosen plan.
    fn reload(&mut self, services: &mut Services) {
        let Some(loaded) = self.files.load(&mut services.storage) else { return };
        let chosen = self.current().map(|entry| match loaded.conflicts.get(&entry.key) {
            Some(Conflict::Copied(copy)) => copy.clone(),
            _ => entry.key.clone(),
        });
        let levels = |plans: &Self| plans.slides().iter().map(Slide::to_level).collect::<Vec<_>>();
        let before = levels(self);
        self.entries.retain(|entry| entry.is_shipped);
        // A plan that names a lesson of a newer release stays on the disk, for that release.
        self.entries.extend(loaded.packs.into_iter().filter_map(|(key, pack)| {
            Some(PlanEntry { key, plan: Plan::read(pack).ok()?, is_shipped: false })
        }));
        self.chosen = self.entries.iter().position(|entry| Some(&entry.key) == chosen.as_ref());
        if self.chosen.is_none() || levels(self) != before {
            // An undo would take back the other window's work as well.
            self.earlier.clear();
            self.slide = self.slide.filter(|&slide| slide < self.slides().len());
        }
        let title = |key: &str| {
            let entry = self.entries.iter().find(|entry| entry.key == key);
            entry.map_or(tr!("plan-untitled"), PlanEntry::title)
        };
        for (key, conflict) in &loaded.conflicts {
            let text = match conflict {
                Conflict::Copied(copy) => tr!("plan-both", theirs = title(key), ours = title(copy)),
                Conflict::NotRemoved => tr!("plan-not-deleted", title = title(key)),
            };
            services.notices.alert(tr!("teach-changed-elsewhere"), text);
        }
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

    /// A button for each, and one to start another. Says whether one of the former was pressed.
    pub(super) fn show_list(&mut self, ui: &mut egui::Ui, new: String) -> bool {
        let mut is_pressed = false;
        for index in 0..self.entries.len() {
            let entry = &self.entries[index];
            let title = if entry.is_shipped && self.are_homework {
                tr!("homework-built-in", title = entry.title())
            } else {
                entry.title()
            };
            let button = Button::new(title).height(32.0);
            let (width, is_chosen) =
                ((button.text_width(ui) + 24.0).min(320.0), self.chosen == Some(index));
            if ui.add(button.width(width).chosen(is_chosen)).clicked() && !is_chosen {
                self.choose(Some(index));
                is_pressed = true;
            }
        }
        if ui.add(Button::new(new).height(32.0).chosen(self.chosen.is_none())).clicked() {
            self.choose(None);
        }
        is_pressed
    }

    /// Chooses a plan from a file, which joins the others unless it is among them already.
    pub(super) fn open(&mut self, plan: Plan, storage: &Storage) {
        let pack = plan.to_pack();
        // The teacher's own copy of an assignment holds its reports too.
        let is_same = |entry: &PlanEntry| {
            entry.plan.to_pack() == pack
                || self.are_homework && pack.id.is_some() && entry.plan.cover.id == pack.id
        };
        match self.entries.iter().rposition(is_same) {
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
                    // Pupils see an assignment's title.
                    plan.cover.title = if self.are_homework {
                        shipped.title()
                    } else {
                        tr!("plan-copy", title = shipped.title())
                    };
                }
                if self.are_homework {
                    plan.cover.id = Some(fresh_id());
                    Assignment::mark_as_one(&mut plan.cover);
                }
                self.entries.push(PlanEntry { key: fresh_id(), plan, is_shipped: false });
                self.entries.len() - 1
            }
        };
        self.chosen = Some(index);
        let entry = &mut self.entries[index];
        change(&mut entry.plan);
        let title_of_copy = tr!("plan-second-version", title = entry.title());
        self.files.keep(storage, &entry.key, entry.plan.to_pack(), title_of_copy);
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
            self.files.remove(storage, &self.entries.remove(index).key);
        }
        self.choose(None);
    }
}

pub(super) struct EditedBoards {
    files: KeptPacks,
    /// The board that each spell of editing ended with, under its key, newest first.
    pub(super) boards: Vec<(String, Level)>,
}

impl EditedBoards {
    pub(super) fn new() -> Self {
        Self { files: KeptPacks::boards(), boards: Vec::new() }
    }

    /// Takes up what other windows have done. `in_editor` is the key of the board being edited.
    fn reload(&mut self, in_editor: Option<&mut String>, services: &mut Services) {
        let Some(loaded) = self.files.load(&mut services.storage) else { return };
        let packs = loaded.packs.into_iter().rev();
        self.boards = packs.filter_map(|(key, mut pack)| Some((key, pack.levels.pop()?))).collect();
        if let Some(key) = in_editor
            && let Some(Conflict::Copied(copy)) = loaded.conflicts.get(key)
        {
            key.clone_from(copy);
        }
        if !loaded.conflicts.is_empty() {
            services.notices.alert(tr!("teach-changed-elsewhere"), tr!("teach-board-kept"));
        }
    }

    pub(super) fn keep(&mut self, key: &str, board: Board, storage: &Storage) {
        let level = Level::new(board);
        self.files.keep(storage, key, Pack::of(vec![level.clone()]), String::new());
        self.boards.retain(|(other, _)| other != key);
        self.boards.insert(0, (key.to_owned(), level));
    }

    pub(super) fn delete(&mut self, key: &str, storage: &Storage) {
        self.files.remove(storage, key);
        self.boards.retain(|(other, _)| other != key);
    }
}

impl Teach {
    /// Reads the plans and boards anew, and tells of any that two windows have both changed.
    pub(super) fn reload(&mut self, services: &mut Services) {
        self.plans.reload(services);
        self.assignments.reload(services);
        self.edited.reload(self.board_editor.as_mut().map(|editor| &mut editor.key), services);
    }

    pub(super) fn follow_conflicts(&mut self, services: &mut Services) {
        // The plan that is about to be deleted must stay the one that was asked about.
        let is_deleting = matches!(self.dialog, Some(Dialog::Delete(_)));
        if !is_deleting
            && [&self.plans.files, &self.assignments.files, &self.edited.files]
                .iter()
                .any(|files| files.has_conflict())
        {
            self.reload(services);
            self.has_moved = true;
        }
    }
}
