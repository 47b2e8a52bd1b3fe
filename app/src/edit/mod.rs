//! The Edit tab: one editor for the levels of every game.

mod actions;
mod commands;
mod document;
mod document_file;
mod findings;
mod list;
mod overview;
mod pack_page;
mod pack_report;
mod panel;
mod playtest;
mod reports;
mod screen;
mod solution_viewer;
mod templates;
mod variants;
mod verdict;
mod verdict_cache;

use std::ops::Range;
use std::path::{Path, PathBuf};

use document::{Document, Stamp};
use document_file::{DocumentFile, Intent};
use egui::{Rect, Ui};
use glassbox_core::{Format, Level, Opened, Pack, limits};
use playtest::Playtest;
use verdict_cache::VerdictCache;

use crate::game_ui::GameEntry;
use crate::game_ui::editor::{Canvas, Edit, EditTask, ImportDialog, Outcome, ToolChoice};
use crate::games::{self, GAMES};
use crate::platform::i18n;
use crate::platform::jobs::Job;
use crate::tab::{PackEntry, PlayState, Tab};
use crate::ui::files::{Input, Opener, PictureExport};
use crate::ui::services::Services;

/// Where the work on the selected board stands. Any change to that board ends it.
#[derive(Default)]
enum TaskState {
    #[default]
    None,
    Working {
        job: Option<Job<Outcome>>,
        if_none: String,
        difficulty: Option<u8>,
    },
    Failed(String),
}

pub(crate) struct Editor {
    document: Document,
    file: DocumentFile,
    verdicts: VerdictCache,
    /// One for each game, in the order of `GAMES`.
    canvases: Vec<Box<dyn Canvas>>,
    /// The key and stamp of the level on the canvas.
    followed: Option<(Stamp, Stamp)>,
    tool_choice: ToolChoice,
    task: TaskState,
    playtest: Option<Playtest>,
    /// The board and moves of the designer's last win in a playtest.
    played: Option<(glassbox_core::Board, String)>,
    section: panel::Section,
    overlays: findings::Overlays,
    viewer: Option<solution_viewer::SolutionViewer>,
    variants: variants::Variants,
    shows_overview: bool,
    /// Which of its pages shows.
    overview_page: overview::Page,
    reports: reports::Reports,
    /// The levels whose chapter's name is being typed.
    renamed: Option<Range<usize>>,
    /// A pack that was opened in Play, to be edited if the editor is still empty when it is entered.
    offered: Option<Intent>,
    list: list::List,
    /// The levels that the list showed last.
    listed: Range<usize>,
    page: screen::Page,
    templates: templates::Templates,
    /// Reads files whose levels are to be added.
    importer: Opener,
    import_dialog: Option<Box<dyn ImportDialog>>,
    export: PictureExport,
}

impl Editor {
    pub(crate) fn new(services: &mut Services) -> Self {
        Self {
            document: Document::new(),
            file: DocumentFile::new(services),
            verdicts: VerdictCache::default(),
            canvases: GAMES.iter().map(|game| (game.editor.canvas)()).collect(),
            followed: None,
            tool_choice: ToolChoice::default(),
            task: TaskState::None,
            playtest: None,
            played: None,
            section: panel::Section::Board,
            overlays: findings::Overlays::default(),
            viewer: None,
            variants: variants::Variants::default(),
            shows_overview: false,
            overview_page: overview::Page::Levels,
            reports: reports::Reports::default(),
            renamed: None,
            offered: None,
            list: list::List::default(),
            listed: 0..0,
            page: screen::Page::Board,
            templates: templates::Templates::default(),
            importer: Opener::default(),
            import_dialog: None,
            export: PictureExport::default(),
        }
    }

    /// The selected level's canvas, or any if the pack is empty.
    fn canvas(&mut self) -> &mut dyn Canvas {
        let index = GAMES.iter().position(|game| Some(game.name) == self.game().map(|it| it.name));
        &mut *self.canvases[index.unwrap_or(0)]
    }

    /// Puts the selected level on its canvas, if it is not there as it is now.
    fn follow(&mut self) {
        let entry = self.document.entry().cloned();
        let now = entry.as_ref().map(|entry| (entry.key, entry.stamp));
        let before = std::mem::replace(&mut self.followed, now);
        if before != now {
            self.task = TaskState::None;
            self.viewer = None;
            self.variants.stop();
            if let Some(entry) = entry {
                let another = before.is_none_or(|(key, _)| key != entry.key);
                self.canvas().follow(&entry.level.board, another);
            }
        }
    }

    /// Moves what was done on the canvas into the document.
    fn collect_edits(&mut self, services: &mut Services) {
        for edit in self.canvas().take_edits() {
            services.context.request_repaint();
            match edit {
                Edit::Board(board, gesture) => {
                    self.document
                        .edit_level(gesture, |level| replace_board(level, Level::new(*board)));
                }
                Edit::EditTask(task) => self.begin_task(task, services),
            }
        }
        let locked = self.canvas().take_locked();
        if !locked.is_empty() {
            self.document.edit_level(None, |level| level.toggle_locks(&locked));
        }
        self.follow();
    }

    fn is_untouched(&self) -> bool {
        self.document.entries().is_empty() && !self.document.is_changed()
    }

    fn begin_task(&mut self, task: EditTask, services: &Services) {
        self.follow();
        let job = Some(task.work.start(&services.context));
        self.task = TaskState::Working { job, if_none: task.if_none, difficulty: task.difficulty };
    }

    fn collect_task(&mut self, services: &mut Services) {
        let TaskState::Working { job, if_none, difficulty } = &mut self.task else { return };
        self.task = match services.finished(job) {
            None if job.is_some() => return,
            None => TaskState::None,
            Some(Err(fault)) => TaskState::Failed(self.describe(&fault)),
            Some(Ok(None)) => TaskState::Failed(std::mem::take(if_none)),
            Some(Ok(Some(made))) => {
                tell_missed_difficulty(&made, *difficulty, services);
                self.document.edit_level(None, |level| replace_board(level, made));
                TaskState::None
            }
        };
        if let (TaskState::Failed(text), false) = (&self.task, self.page.shows_panel()) {
            services.notices.toast(text.clone());
        }
    }

    fn describe(&self, problem: &glassbox_core::Fault) -> String {
        let reworded = self.game().and_then(|game| (game.editor.reword)(problem));
        reworded.unwrap_or_else(|| i18n::describe(problem))
    }

    fn add(&mut self, levels: Vec<Level>, services: &mut Services) {
        if self.document.add(levels) {
            self.playtest = None;
            self.shows_overview = false;
            self.page = self.page.or_board();
            self.templates.close();
        } else {
            services.notices.alert(tr!("add-level"), tr!("pack-full", limit = limits::LEVELS));
        }
        services.context.request_repaint();
    }
}

/// A generator settles for the nearest level that it finds, since a layout may not allow every band.
fn tell_missed_difficulty(made: &Level, wanted: Option<u8>, services: &mut Services) {
    if let Some((found, wanted)) =
        made.difficulty.zip(wanted).filter(|(found, wanted)| found != wanted)
    {
        services.notices.toast(tr!("missed-difficulty", found = found, wanted = wanted));
    }
}

/// Gives `level` the board of `made`, with its solution if it has one.
fn replace_board(level: &mut Level, made: Level) {
    if level.board != made.board {
        // Comments and a result belong to moves that no longer fit.
        level.notes = Vec::new();
        level.result = None;
        games::of(&level.board).forget_saved_game(level);
        let old = level.board.clone();
        level.set_board(made.board);
        level.carry_intended(&old);
        level.solution = made.solution;
        level.difficulty = made.difficulty;
    }
}

impl Tab for Editor {
    fn label(&self) -> String {
        tr!("tab-edit")
    }

    fn heading(&self, _: &Services) -> (String, String) {
        let (document, title) = (&self.document, self.file.title(&self.document));
        let (number, count) = (document.selected() + 1, document.entries().len());
        let doing = match (&self.playtest, count) {
            (_, 0) => tr!("no-levels-yet"),
            (Some(_), _) => tr!("playtesting", number = number),
            (None, _) if self.shows_overview => match self.overview_page {
                overview::Page::Levels => tr!("overview-heading", count = count),
                overview::Page::Pack => tr!("pack-page"),
                overview::Page::Reports => tr!("reports"),
            },
            (None, _) => tr!("editing", number = number, count = count),
        };
        let parts: Vec<String> = [doing].into_iter().chain(self.file.safety(document)).collect();
        (if document.is_changed() { format!("{title} •") } else { title }, parts.join(" · "))
    }

    fn game(&self) -> Option<&'static GameEntry> {
        self.document.entry().map(|entry| games::of(&entry.level.board))
    }

    fn enter(&mut self, _: PlayState<'_>) {
        if let Some(intent) = self.offered.take().filter(|_| self.is_untouched()) {
            self.file.request(intent);
        }
    }

    fn offer(&mut self, pack: &Pack, path: &Path) {
        self.offered =
            self.is_untouched().then(|| Intent::open(pack.clone(), Some(path.to_owned())));
    }

    fn choose_pack(&mut self, entry: &PackEntry, services: &mut Services) {
        let Some(game) = entry.game else {
            if entry.pack.id.is_none() || entry.pack.id != self.document.header().id {
                self.file.request(Intent::open(entry.pack.clone(), None));
            } else {
                services.notices.toast(tr!("already-editing"));
            }
            return;
        };
        let (entries, after) = (self.document.entries(), self.document.selected() + 1);
        let mut onwards = (after..entries.len()).chain(0..after.min(entries.len()));
        match onwards.find(|&index| entries[index].level.board.game() == game.name) {
            Some(index) => {
                self.playtest = None;
                self.document.select(index);
            }
            None => self.add(vec![Level::new((game.editor.blank)())], services),
        }
    }

    fn claim(&mut self, path: &Path, services: &mut Services) -> bool {
        let mut importers = GAMES.iter().filter_map(|game| game.editor.importer.as_ref());
        let Some(importer) = importers.find(|importer| (importer.suits)(path)) else {
            return false;
        };
        self.templates.close();
        self.import_dialog = Some((importer.start)(path.to_owned(), &services.context));
        true
    }

    fn open(&mut self, opened: Opened, path: Option<PathBuf>, services: &mut Services) {
        // Only a pack's own file may be saved over. Anything else becomes more levels.
        if opened.format == Format::Pack && (path.is_some() || self.is_untouched()) {
            self.file.request(Intent::open(opened.pack, path));
        } else {
            self.add(opened.pack.levels, services);
        }
    }

    fn open_reports(&mut self, input: Input, _services: &mut Services) {
        self.reports.add(input);
        if !self.document.entries().is_empty() {
            (self.shows_overview, self.overview_page) = (true, overview::Page::Reports);
            (self.playtest, self.viewer) = (None, None);
        }
    }

    fn show(&mut self, ui: &mut Ui, area: Rect, play: PlayState<'_>, services: &mut Services) {
        let before = (self.document.version(), self.document.selected(), self.playtest.is_some());
        let showed_overview = self.shows_overview;
        self.receive_files(services);
        self.follow();
        self.collect_task(services);
        self.collect_variants(services);
        self.reports.update(&self.document, services);
        self.follow();
        if self.playtest.is_some() {
            self.verdicts.pause();
            self.show_playtest(ui, area, services);
        } else {
            self.show_workspace(ui, area, play, services);
            self.verdicts.update(
                &self.document,
                self.listed.clone(),
                self.shows_overview,
                services,
            );
        }
        if showed_overview != self.shows_overview {
            self.list.forget_scrolling();
            services.context.request_repaint();
        }
        self.show_dialogs(play, services);
        let context = ui.ctx();
        if !context.input(|input| input.pointer.any_down()) && !context.text_edit_focused() {
            self.document.end_gesture();
        }
        if before != (self.document.version(), self.document.selected(), self.playtest.is_some()) {
            context.request_repaint();
        }
        self.file.keep_copy(&self.document, services);
    }

    fn update(&mut self, services: &mut Services) -> bool {
        let is_replaced = self.file.update(&mut self.document, &self.verdicts, services);
        if is_replaced {
            self.shows_overview = false;
            self.playtest = None;
            self.page = self.page.or_board();
            self.templates.close();
        }
        is_replaced
    }

    fn may_close(&mut self) -> bool {
        self.file.may_close(&self.document)
    }

    fn about(&self) -> String {
        tr!("edit-about")
    }

    fn shortcuts(&self, context: &egui::Context) -> Vec<(String, String)> {
        commands::shortcuts(context)
    }
}
