//! Everything that a button, a menu row or a key can ask of the editor.

use egui::{Context, Event, Key, KeyboardShortcut, Ui};
use glassbox_core::Level;

use super::document_file::Intent;
use super::playtest::Playtest;
use super::{Editor, TaskState, replace_board};
use crate::game_ui::editor::{EditTask, Finding, Tool, Transform};
use crate::games::{self, GAMES};
use crate::tab::{Tab, level_title};
use crate::ui::services::{Request, Services};
use crate::ui::widgets::{self, Button, command, command_shift, key};

pub(super) const IMPORT: &str = "add levels";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Use(Tool),
    Mirror,
    Transform(Transform),
    Undo,
    Redo,
    SelectAll,
    Cut,
    Copy,
    Paste,
    Clear,
    Playtest,
    Watch,
    Repair,
    Apply,
    Dismiss,
    StartFromPosition,
    Previous,
    Next,
    MoveUp,
    MoveDown,
    Add,
    Duplicate,
    Delete,
    ShareLine,
    ExportPicture,
    New,
    Open,
    Save,
    SaveAs,
    PlayPack,
}

impl Command {
    const SHORTCUTS: [(Self, KeyboardShortcut); 24] = [
        (Self::Playtest, key(Key::F5)),
        (Self::Save, command(Key::S)),
        (Self::SaveAs, command_shift(Key::S)),
        (Self::New, command(Key::N)),
        (Self::Undo, command(Key::Z)),
        (Self::Redo, command_shift(Key::Z)),
        (Self::Redo, command(Key::Y)),
        (Self::Mirror, key(Key::M)),
        (Self::Transform(Transform::LeftRight), key(Key::H)),
        (Self::Transform(Transform::TopBottom), key(Key::V)),
        (Self::Transform(Transform::Clockwise), key(Key::T)),
        (Self::SelectAll, command(Key::A)),
        (Self::Cut, command(Key::X)),
        (Self::Copy, command(Key::C)),
        (Self::Paste, command(Key::V)),
        (Self::Clear, key(Key::Delete)),
        (Self::Clear, key(Key::Backspace)),
        (Self::Add, key(Key::N)),
        (Self::Duplicate, command(Key::D)),
        (Self::Delete, command(Key::Delete)),
        (Self::Previous, key(Key::PageUp)),
        (Self::Next, key(Key::PageDown)),
        (Self::MoveUp, command(Key::ArrowUp)),
        (Self::MoveDown, command(Key::ArrowDown)),
    ];

    fn keyed() -> impl Iterator<Item = (Self, KeyboardShortcut)> {
        Tool::ALL.into_iter().map(|tool| (Self::Use(tool), tool.shortcut())).chain(Self::SHORTCUTS)
    }

    pub(super) fn shortcut(self) -> Option<KeyboardShortcut> {
        let keyed =
            Self::keyed().find(|(command, _)| *command == self).map(|(_, shortcut)| shortcut);
        // The shell listens for this one.
        keyed.or((self == Self::Open).then_some(command(Key::O)))
    }

    pub(super) fn label(self) -> String {
        match self {
            Self::Use(tool) => tool.label(),
            Self::Mirror => tr!("mirror"),
            Self::Transform(Transform::LeftRight) => tr!("flip-left-right"),
            Self::Transform(Transform::TopBottom) => tr!("flip-top-bottom"),
            Self::Transform(Transform::Clockwise) => tr!("rotate"),
            Self::Undo => tr!("undo"),
            Self::Redo => tr!("redo"),
            Self::SelectAll => tr!("select-all"),
            Self::Cut => tr!("cut"),
            Self::Copy => tr!("copy"),
            Self::Paste => tr!("paste"),
            Self::Clear => tr!("clear-selection"),
            Self::Playtest => tr!("playtest"),
            Self::Watch => tr!("watch-solution"),
            Self::Repair => tr!("repair"),
            Self::Apply => tr!("apply"),
            Self::Dismiss => tr!("cancel"),
            Self::StartFromPosition => tr!("start-from-position"),
            Self::Previous => tr!("previous-level"),
            Self::Next => tr!("next-level"),
            Self::MoveUp => tr!("move-up"),
            Self::MoveDown => tr!("move-down"),
            Self::Add => tr!("add-level"),
            Self::Duplicate => tr!("duplicate-level"),
            Self::Delete => tr!("delete-level"),
            Self::ShareLine => tr!("copy-share-line"),
            Self::ExportPicture => tr!("export-picture"),
            Self::New => tr!("new-pack"),
            Self::Open => tr!("open-file"),
            Self::Save => tr!("save"),
            Self::SaveAs => tr!("save-as"),
            Self::PlayPack => tr!("play-pack"),
        }
    }

    /// `look` makes the button from its label.
    pub(super) fn button(self, look: fn(String) -> Button) -> Button {
        look(self.label()).shortcut(self.shortcut())
    }

    /// Whether its keys mean nothing to a text field, and so may work in one.
    fn works_while_typing(self) -> bool {
        matches!(self, Self::Save | Self::SaveAs | Self::Playtest)
    }
}

pub(super) fn shortcuts(context: &Context) -> Vec<(String, String)> {
    let mut listed: Vec<_> = Command::keyed().collect();
    listed.dedup_by_key(|(command, _)| *command);
    let keyed =
        listed.into_iter().map(|(command, keys)| (command.label(), context.format_shortcut(&keys)));
    let others = [
        (tr!("choose-brush"), "1 … 9".to_owned()),
        (tr!("draw-by-keys"), tr!("draw-by-keys-how")),
        (tr!("change-layer"), "[  /  ]".to_owned()),
    ];
    keyed.chain(others).collect()
}

impl Editor {
    pub(super) fn can(&mut self, command: Command) -> bool {
        let (selected, count) = (self.document.selected(), self.document.entries().len());
        match command {
            Command::New | Command::Open | Command::Add => true,
            Command::Undo => self.document.can_undo(),
            Command::Redo => self.document.can_redo(),
            Command::Save | Command::SaveAs => count > 0 || self.document.is_changed(),
            Command::Previous | Command::MoveUp => selected > 0,
            Command::Next | Command::MoveDown => selected + 1 < count,
            Command::Cut | Command::Copy | Command::Clear => {
                count > 0 && self.canvas().has_selection()
            }
            Command::Paste => count > 0 && self.canvas().copied().is_some(),
            _ => count > 0,
        }
    }

    /// Shows `button`, and carries `command` out if it is pressed.
    pub(super) fn command_button(
        &mut self,
        ui: &mut Ui,
        command: Command,
        button: Button,
        services: &mut Services,
    ) {
        if ui.add_enabled(self.can(command), button).clicked() {
            self.apply(command, services);
        }
    }

    pub(super) fn menu_rows(&mut self, ui: &mut Ui, commands: &[Command], services: &mut Services) {
        ui.set_width(260.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        commands.iter().for_each(|&command| {
            self.command_button(ui, command, command.button(Button::row), services)
        });
    }

    pub(super) fn listen(&mut self, services: &mut Services) {
        let context = services.context.clone();
        let is_free = widgets::keys_are_free(&context);
        let is_typing =
            context.text_edit_focused() && context.memory(|it| it.top_modal_layer().is_none());
        let copied =
            self.canvas().copied().map(str::to_owned).filter(|_| self.document.entry().is_some());
        let has_selection = self.can(Command::Copy);
        let meaning = |event: &Event| match event {
            Event::Copy => Some(if has_selection { Command::Copy } else { Command::ShareLine }),
            Event::Cut => Some(Command::Cut),
            // Any other text is left for the shell to open.
            Event::Paste(text) => (Some(text) == copied.as_ref()).then_some(Command::Paste),
            _ => Command::keyed()
                .find(|(_, keys)| widgets::is_press(event, *keys))
                .map(|(command, _)| command),
        };
        let mut commands = Vec::new();
        context.input_mut(|input| {
            input.events.retain(|event| {
                let command =
                    meaning(event).filter(|it| is_free || (is_typing && it.works_while_typing()));
                commands.extend(command);
                command.is_none()
            });
        });
        for command in commands {
            if self.can(command) {
                self.apply(command, services);
            }
        }
    }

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
                None => self.playtest = Some(Playtest::start(level, false, services)),
            },
            (Command::Watch, _) => {
                if let Some(Finding::Win(win)) =
                    entry.and_then(|entry| self.verdicts.finding(&entry))
                {
                    self.playtest = Some(Playtest::start(win.level.clone(), true, services));
                }
            }
            (Command::Repair, Some(level)) => {
                let repair = games::of(&level.board).editor.repair;
                let work = Box::new(move |cancel: &_| repair(&level.board, cancel));
                self.begin_task(EditTask { work, if_none: tr!("repair-none") }, true, services);
            }
            (Command::Apply, _) => {
                if let TaskState::Proposed(made, _) = &self.task {
                    self.document.edit_level(None, |level| replace_board(level, (**made).clone()));
                }
            }
            (Command::Dismiss, _) => self.end_task(),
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
            (Command::ShareLine, Some(level)) => services.copy_share_line(&level),
            (Command::ExportPicture, Some(level)) => {
                self.export.start(command.label(), level_title(&level, selected));
            }
            (Command::New, _) => self.file.request(Intent::New),
            (Command::Open, _) => services.requests.push(Request::Open),
            (Command::Save | Command::SaveAs, _) => {
                self.file.save(
                    command == Command::SaveAs,
                    &mut self.document,
                    &self.verdicts,
                    services,
                );
            }
            (Command::PlayPack, _) => {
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
