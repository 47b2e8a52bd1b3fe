//! Carrying out the editor's commands.

use glassbox_core::Level;

use super::commands::{Command, IMPORT};
use super::document::LevelEntry;
use super::document_file::Intent;
use super::overview::Page;
use super::pack_report::{self, Flaw};
use super::panel::Section;
use super::playtest::Playtest;
use super::solution_viewer::SolutionViewer;
use super::{Editor, TaskState, replace_board};
use crate::game_ui::editor::Tool;
use crate::games::{self, GAMES};
use crate::tab::{Tab, level_title};
use crate::ui::services::{Request, Services};

impl Editor {
    pub(super) fn apply(&mut self, command: Command, services: &mut Services) {
        let (selected, entry) = (self.document.selected(), self.document.entry().cloned());
        let level = entry.as_ref().map(|entry| self.verdicts.annotated(entry));
        match (command, level) {
            (Command::Use(tool), _) => self.tool_choice.tool = tool,
            (Command::Mirror, _) => self.tool_choice.mirror = self.tool_choice.mirror.next(),
            (Command::Transform(transform), _) => self.canvas().transform(transform),
            (Command::Undo, _) => self.document.undo(),
            (Command::Redo, _) => self.document.redo(),
            (Command::SelectAll, _) => {
                self.tool_choice.tool = Tool::Select;
                self.canvas().select_all();
            }
            (Command::Cut | Command::Copy, _) => {
                if let Some(line) = self.canvas().copy() {
                    services.context.copy_text(line);
                }
                if command == Command::Cut {
                    self.canvas().clear_selection();
                }
            }
            (Command::Paste, _) => {
                self.tool_choice.tool = Tool::Select;
                self.canvas().paste();
            }
            (Command::Clear, _) => self.canvas().clear_selection(),
            (Command::Playtest, Some(level)) => match level.board.problems().first() {
                Some(problem) => services.notices.toast(self.describe(problem)),
                None => self.playtest = Some(Playtest::start(level, services)),
            },
            (
                Command::Watch
                | Command::Repair
                | Command::Tune
                | Command::Lock
                | Command::UnlockAll
                | Command::PinSolution
                | Command::PinPlayed
                | Command::Unpin,
                _,
            ) => {
                if let Some(entry) = entry {
                    self.apply_design(command, &entry, services);
                }
            }
            (Command::Overview, _) => {
                (self.shows_overview, self.overview_page) = (!self.shows_overview, Page::Levels)
            }
            (Command::PackPage, _) => {
                (self.shows_overview, self.overview_page) = (true, Page::Pack)
            }
            (Command::Reports, _) => {
                (self.shows_overview, self.overview_page) = (true, Page::Reports)
            }
            (Command::Publish, _) => {
                services
                    .publisher
                    .start(self.verdicts.annotated_pack(&self.document), &services.context);
            }
            (Command::Back, _)
                if self.viewer.take_if(|viewer| viewer.shows_attempt()).is_some() =>
            {
                self.shows_overview = true;
            }
            (Command::Sort(key), _) => self.sort(key),
            (Command::Back, _) => self.show_drawing(),
            (Command::Dismiss, _) => self.task = TaskState::None,
            (Command::StartFromPosition, Some(level)) => {
                match (games::of(&level.board).editor.reached)(&level) {
                    Some(board) => self.document.edit_level(None, |level| {
                        replace_board(level, Level::new(board));
                        level.moves.clear();
                    }),
                    None => services.notices.toast(tr!("position-is-no-start")),
                }
            }
            (Command::Previous, _) => self.document.select(selected.saturating_sub(1)),
            (Command::Next, _) => self.document.select(selected + 1),
            (Command::MoveUp, _) => self.document.move_to(selected.saturating_sub(1)),
            (Command::MoveDown, _) => self.document.move_to(selected + 1),
            (Command::Add, level) => self.templates.is_open = level.is_some(),
            (Command::Duplicate, Some(level)) => self.add(vec![level], services),
            (Command::Delete, _) => self.document.delete(),
            (Command::ShareLine, Some(level)) => {
                services.copy_share_line(&level);
                if let Some(flaw) = entry.and_then(|entry| Flaw::now(&entry, &self.verdicts)) {
                    services.notices.toast(flaw.shared_text());
                }
            }
            (Command::ExportPicture, Some(level)) => {
                self.export.start(command.label(), level_title(&level, selected));
            }
            (Command::New, _) => self.file.request(Intent::New),
            (Command::Open, _) => services.requests.push(Request::Open),
            (Command::Save | Command::SaveAs, _) => {
                self.file.save(
                    command == Command::SaveAs,
                    &self.document,
                    &self.verdicts,
                    services,
                );
            }
            (Command::PlayPack, _) => {
                if let Some(flaws) = pack_report::warning(self.document.entries(), &self.verdicts) {
                    services.notices.toast(flaws);
                }
                services.requests.extend(self.file.sidebar_request(
                    &self.document,
                    &self.verdicts,
                    true,
                ));
            }
            (_, None) => {}
        }
        self.collect_edits(services);
        services.context.request_repaint();
    }

    /// Carries out a command that is about solutions, locks or variants of `entry`.
    fn apply_design(&mut self, command: Command, entry: &LevelEntry, services: &Services) {
        let pin = |editor: &mut Self, line: Option<String>| {
            editor.document.edit_level(None, |level| level.set_intended(line.as_deref()));
        };
        match command {
            Command::Watch => {
                self.show_drawing();
                self.viewer = Some(SolutionViewer::playing(services.context.time()));
            }
            Command::Repair | Command::Tune => {
                let goal = match command {
                    Command::Repair => self.variants.repair_goal(entry),
                    _ => self.variants.goal(entry),
                };
                self.variants.start(entry, self.verdicts.annotated(entry), goal, services);
                self.section = Section::Variants;
                self.show_drawing();
            }
            Command::Lock => {
                let was_locking = self.tool_choice.tool == Tool::Lock;
                self.tool_choice.tool = if was_locking { Tool::Brush } else { Tool::Lock };
                self.section = Section::Variants;
                self.show_drawing();
            }
            Command::UnlockAll => {
                self.document.edit_level(None, |level| level.toggle_locks(&level.locked()))
            }
            Command::PinSolution => {
                let shown = self.viewer.as_ref().map_or(0, SolutionViewer::solution);
                let steps = self.solution(entry, shown).into_iter().flat_map(|(_, line)| line);
                let line = steps.map(|step| step.text).collect::<Vec<_>>().join(" ");
                pin(self, Some(line));
            }
            Command::PinPlayed => pin(self, self.played.clone().map(|(_, moves)| moves)),
            Command::Unpin => pin(self, None),
            _ => {}
        }
    }

    /// Brings the board into view, as it is drawn.
    fn show_drawing(&mut self) {
        self.viewer = None;
        self.shows_overview = false;
        self.page = self.page.or_board();
    }

    /// Takes the answers to the editor's own file dialogs.
    pub(super) fn receive_files(&mut self, services: &mut Services) {
        for game in GAMES {
            if let Some(importer) = &game.editor.importer
                && let Some(path) = services.files.answer(game.name)
            {
                self.import_dialog = Some((importer.start)(path, &services.context));
            }
        }
        if let Some(path) = services.files.answer(IMPORT).filter(|path| !self.claim(path, services))
        {
            self.importer.open_path(&path);
        }
        if let Some((opened, _)) = self.importer.poll(false, services) {
            self.add(opened.pack.levels, services);
        }
    }
}
