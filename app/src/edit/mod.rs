//! The Edit tab: one editor for the levels of every game.

mod craft;
mod document;
mod easel;
mod filing;
mod finding;
mod judge;
mod list;
mod orders;
mod panel;
mod picture;
mod playtest;
mod screen;
mod sheet;
mod starters;
mod tools;
mod verdict;

use std::ops::Range;
use std::path::{Path, PathBuf};

use craft::Outcome;
pub(crate) use craft::{Chore, Craft, Workshop, size_controls};
use document::{Document, Stamp};
use easel::{Easel, Edit};
use egui::{Rect, Ui};
use filing::{Filing, Intent};
pub(crate) use finding::solved;
use glassbox_core::{Format, Level, Opened, limits};
use judge::Judge;
use picture::PictureImport;
use playtest::Playtest;
pub(crate) use sheet::{Piece, Sheet, Twist};
pub(crate) use tools::Stroke;

use crate::files::{Opener, PictureExport};
use crate::games::{KINDS, Kind};
use crate::jobs::{self, Job};
use crate::play::Play;
use crate::services::Services;
use crate::shell::Room;
use crate::words;

/// What play keeps about a game in progress, which a changed board outdates.
const SAVED_GAME_FIELDS: [&str; 3] = ["play", "pins", "review"];

/// Where the work on the selected board stands. Any change to that board ends it.
#[derive(Default)]
enum Errand {
    #[default]
    None,
    Working {
        job: Option<Job<Outcome>>,
        if_none: String,
        /// Whether the result is shown for approval, and not applied at once.
        is_proposal: bool,
    },
    /// With the number of places that it changes.
    Proposed(Box<Level>, usize),
    Failed(String),
}

pub(crate) struct Editor {
    document: Document,
    filing: Filing,
    judge: Judge,
    /// One for each game, in the order of `KINDS`.
    easels: Vec<Box<dyn Easel>>,
    /// The key and stamp of the level on the easel.
    followed: Option<(Stamp, Stamp)>,
    kit: tools::Kit,
    errand: Errand,
    playtest: Option<Playtest>,
    list: list::List,
    /// The levels that the list showed last.
    listed: Range<usize>,
    page: screen::Page,
    starters: starters::Starters,
    /// Reads files whose levels are to be added.
    importer: Opener,
    picture: Option<PictureImport>,
    export: PictureExport,
}

impl Editor {
    pub(crate) fn new(services: &mut Services) -> Self {
        Self {
            document: Document::new(),
            filing: Filing::new(services),
            judge: Judge::default(),
            easels: KINDS.iter().map(|kind| (kind.workshop.easel)()).collect(),
            followed: None,
            kit: tools::Kit::default(),
            errand: Errand::None,
            playtest: None,
            list: list::List::default(),
            listed: 0..0,
            page: screen::Page::Board,
            starters: starters::Starters::default(),
            importer: Opener::default(),
            picture: None,
            export: PictureExport::default(),
        }
    }

    /// The selected level's easel, or any if the pack is empty.
    fn easel(&mut self) -> &mut dyn Easel {
        let index = KINDS.iter().position(|kind| Some(kind.name) == self.kind().map(|it| it.name));
        &mut *self.easels[index.unwrap_or(0)]
    }

    /// Puts the selected level on its easel, if it is not there as it is now.
    fn follow(&mut self) {
        let entry = self.document.entry().cloned();
        let now = entry.as_ref().map(|entry| (entry.key, entry.stamp));
        let before = std::mem::replace(&mut self.followed, now);
        if before != now {
            self.end_errand();
            if let Some(entry) = entry {
                let another = before.is_none_or(|(key, _)| key != entry.key);
                self.easel().follow(&entry.level.board, another);
            }
        }
    }

    /// Moves what was done on the easel into the document.
    fn collect_edits(&mut self, services: &mut Services) {
        for edit in self.easel().take_edits() {
            services.context.request_repaint();
            match edit {
                Edit::Board(board, gesture) => {
                    self.document
                        .edit_level(gesture, |level| replace_board(level, Level::new(board)));
                }
                Edit::Chore(chore) => self.begin_errand(chore, false, services),
            }
        }
        self.follow();
    }

    fn begin_errand(&mut self, chore: Chore, is_proposal: bool, services: &Services) {
        self.follow();
        self.end_errand();
        let job = Some(Job::start(&services.context, chore.work));
        self.errand = Errand::Working { job, if_none: chore.if_none, is_proposal };
    }

    fn end_errand(&mut self) {
        if let Errand::Proposed(..) = std::mem::take(&mut self.errand) {
            self.easels.iter_mut().for_each(|easel| _ = easel.propose(None));
        }
    }

    fn collect_errand(&mut self, services: &mut Services) {
        let Errand::Working { job, if_none, is_proposal } = &mut self.errand else { return };
        self.errand = match jobs::finished(job, &mut services.notices) {
            None if job.is_some() => return,
            None => Errand::None,
            Some(Err(fault)) => Errand::Failed(self.describe(&fault)),
            Some(Ok(None)) => Errand::Failed(std::mem::take(if_none)),
            Some(Ok(Some(level))) if *is_proposal => {
                let changes = self.easel().propose(Some(&level.board));
                Errand::Proposed(Box::new(level), changes)
            }
            Some(Ok(Some(made))) => {
                self.document.edit_level(None, |level| replace_board(level, made));
                Errand::None
            }
        };
        if let (Errand::Failed(text), false) = (&self.errand, self.page.shows_panel()) {
            services.notices.toast(text.clone());
        }
    }

    fn describe(&self, problem: &glassbox_core::Fault) -> String {
        let reworded = self.kind().and_then(|kind| (kind.workshop.reword)(problem));
        reworded.unwrap_or_else(|| words::describe(problem))
    }

    fn add(&mut self, levels: Vec<Level>, services: &mut Services) {
        if self.document.add(levels) {
            (self.playtest, self.page) = (None, self.page.or_board());
            self.starters.close();
        } else {
            services.notices.alert(tr!("add-level"), tr!("pack-full", limit = limits::LEVELS));
        }
        services.context.request_repaint();
    }
}

/// Gives `level` the board of `made`, with its solution if it has one.
fn replace_board(level: &mut Level, made: Level) {
    if level.board != made.board {
        // Comments and a result belong to moves that no longer fit.
        (level.notes, level.result) = (Vec::new(), None);
        SAVED_GAME_FIELDS.iter().for_each(|field| _ = level.extra.shift_remove(*field));
        level.set_board(made.board);
        (level.solution, level.difficulty) = (made.solution, made.difficulty);
    }
}

impl Room for Editor {
    fn label(&self) -> String {
        tr!("tab-edit")
    }

    fn heading(&self, _: &Services) -> (String, String) {
        let (document, title) = (&self.document, self.filing.title(&self.document));
        let (number, count) = (document.selected() + 1, document.entries().len());
        let doing = match (&self.playtest, count) {
            (_, 0) => tr!("no-levels-yet"),
            (Some(_), _) => tr!("playtesting", number = number),
            (None, _) => tr!("editing", number = number, count = count),
        };
        let parts: Vec<String> = [doing].into_iter().chain(self.filing.safety(document)).collect();
        (if document.is_changed() { format!("{title} •") } else { title }, parts.join(" · "))
    }

    fn kind(&self) -> Option<&'static Kind> {
        self.document.entry().map(|entry| Kind::of(&entry.level.board))
    }

    fn choose_shelf(&mut self, index: usize, play: &Play, services: &mut Services) {
        let Some(shelf) = play.library.shelves.get(index) else { return };
        let Some(kind) = shelf.kind else {
            if shelf.pack.id.is_none() || shelf.pack.id != self.document.header().id {
                self.filing.request(Intent::open(shelf.pack.clone(), None));
            } else {
                services.notices.toast(tr!("already-editing"));
            }
            return;
        };
        let (entries, after) = (self.document.entries(), self.document.selected() + 1);
        let mut order = (after..entries.len()).chain(0..after.min(entries.len()));
        match order.find(|&index| entries[index].level.board.game() == kind.name) {
            Some(index) => {
                self.playtest = None;
                self.document.select(index);
            }
            None => self.add(vec![Level::new((kind.workshop.blank)())], services),
        }
    }

    fn claim(&mut self, path: &Path, services: &mut Services) -> bool {
        let is_picture = PictureImport::suits(path);
        if is_picture {
            self.starters.close();
            self.picture = Some(PictureImport::start(path.to_owned(), &services.context));
        }
        is_picture
    }

    fn open(&mut self, opened: Opened, path: Option<PathBuf>, services: &mut Services) {
        let is_untouched = self.document.entries().is_empty() && !self.document.is_changed();
        // Only a pack's own file may be saved over. Anything else becomes more levels.
        if opened.format == Format::Pack && (path.is_some() || is_untouched) {
            self.filing.request(Intent::open(opened.pack, path));
        } else {
            self.add(opened.pack.levels, services);
        }
    }

    fn show(&mut self, ui: &mut Ui, area: Rect, play: &mut Play, services: &mut Services) {
        let before = (self.document.version(), self.document.selected(), self.playtest.is_some());
        self.receive_files(services);
        self.follow();
        self.collect_errand(services);
        self.follow();
        if self.playtest.is_some() {
            self.judge.rest();
            self.show_playtest(ui, area, services);
        } else {
            self.show_workspace(ui, area, play, services);
            self.judge.attend(&self.document, self.listed.clone(), services);
        }
        self.show_dialogs(play, services);
        let context = ui.ctx();
        if !context.input(|input| input.pointer.any_down()) && !context.text_edit_focused() {
            self.document.end_gesture();
        }
        if before != (self.document.version(), self.document.selected(), self.playtest.is_some()) {
            context.request_repaint();
        }
        self.filing.keep_copy(&self.document, services);
    }

    fn attend(&mut self, services: &mut Services) -> bool {
        let is_replaced = self.filing.attend(&mut self.document, &self.judge, services);
        if is_replaced {
            (self.playtest, self.page) = (None, self.page.or_board());
            self.starters.close();
        }
        is_replaced
    }

    fn may_close(&mut self) -> bool {
        self.filing.may_close(&self.document)
    }

    fn about(&self) -> String {
        tr!("edit-about")
    }

    fn shortcuts(&self, context: &egui::Context) -> Vec<(String, String)> {
        orders::shortcuts(context)
    }
}
