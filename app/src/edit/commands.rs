//! Everything that a button, a menu row or a key can ask of the editor.

use egui::{Context, Event, Key, KeyboardShortcut, Ui};
use glassbox_core::design::Symmetry;

use super::Editor;
use super::overview::SortKey;
use crate::game_ui::editor::Tool;
use crate::ui::services::Services;
use crate::ui::widgets::{self, Button, command, command_shift, key};

pub(super) const IMPORT: &str = "add levels";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Use(Tool),
    Mirror,
    Transform(Symmetry),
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
    Tune,
    Lock,
    UnlockAll,
    PinSolution,
    PinPlayed,
    Unpin,
    Overview,
    PackPage,
    Reports,
    Publish,
    Sort(SortKey),
    /// From a solution or the overview, to drawing.
    Back,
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
    const SHORTCUTS: [(Self, KeyboardShortcut); 29] = [
        (Self::Playtest, key(Key::F5)),
        (Self::Watch, key(Key::W)),
        (Self::Tune, key(Key::G)),
        (Self::Lock, key(Key::K)),
        (Self::Overview, key(Key::O)),
        (Self::Back, key(Key::Escape)),
        (Self::Save, command(Key::S)),
        (Self::SaveAs, command_shift(Key::S)),
        (Self::New, command(Key::N)),
        (Self::Undo, command(Key::Z)),
        (Self::Redo, command_shift(Key::Z)),
        (Self::Redo, command(Key::Y)),
        (Self::Mirror, key(Key::M)),
        (Self::Transform(Symmetry::LEFT_RIGHT), key(Key::H)),
        (Self::Transform(Symmetry::TOP_BOTTOM), key(Key::V)),
        (Self::Transform(Symmetry::CLOCKWISE), key(Key::T)),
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
            Self::Transform(Symmetry::LEFT_RIGHT) => tr!("flip-left-right"),
            Self::Transform(Symmetry::TOP_BOTTOM) => tr!("flip-top-bottom"),
            Self::Transform(_) => tr!("rotate"),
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
            Self::Tune => tr!("find-variants"),
            Self::Lock => Tool::Lock.label(),
            Self::UnlockAll => tr!("unlock-all"),
            Self::PinSolution => tr!("pin-solution"),
            Self::PinPlayed => tr!("pin-played"),
            Self::Unpin => tr!("unpin-line"),
            Self::Overview => tr!("pack-overview"),
            Self::PackPage => tr!("pack-page"),
            Self::Reports => tr!("reports"),
            Self::Publish => tr!("publish"),
            Self::Sort(key) => key.label(),
            Self::Back => tr!("back-to-drawing"),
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
        let entry = self.document.entry().cloned();
        let win = entry.as_ref().and_then(|entry| self.verdicts.win(entry));
        match command {
            Command::New | Command::Open | Command::Add => true,
            Command::Back => self.viewer.is_some() || self.shows_overview,
            // A key must not change a board that is out of sight.
            Command::Transform(_)
            | Command::SelectAll
            | Command::Cut
            | Command::Paste
            | Command::Clear
                if self.viewer.is_some() || self.shows_overview =>
            {
                false
            }
            Command::Watch => win.is_some(),
            Command::PinSolution => win.is_some_and(|win| !win.is_sample),
            Command::PinPlayed => entry
                .zip(self.played.as_ref())
                .is_some_and(|(it, (board, _))| it.level.board == *board),
            Command::UnlockAll => entry.is_some_and(|entry| !entry.level.locked().is_empty()),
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
        let can_go_back = self.can(Command::Back);
        let meaning = |event: &Event| match event {
            Event::Copy => Some(if has_selection { Command::Copy } else { Command::ShareLine }),
            Event::Cut => Some(Command::Cut),
            // Any other text is left for the shell to open.
            Event::Paste(text) => (Some(text) == copied.as_ref()).then_some(Command::Paste),
            _ => Command::keyed()
                .find(|(_, keys)| widgets::is_press(event, *keys))
                .map(|(command, _)| command)
                // Otherwise Escape is the canvas's.
                .filter(|command| *command != Command::Back || can_go_back),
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
}
