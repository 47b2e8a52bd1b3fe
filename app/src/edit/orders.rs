//! Everything that a button, a menu row or a key can ask of the editor.

use egui::{Context, Event, Key, KeyboardShortcut, Ui};
use glassbox_core::Level;

use super::filing::Intent;
use super::finding::Finding;
use super::playtest::Playtest;
use super::sheet::Twist;
use super::tools::Tool;
use super::{Chore, Editor, Errand, replace_board};
use crate::games::Kind;
use crate::play::level_title;
use crate::services::{Request, Services};
use crate::shell::Room;
use crate::widgets::{self, Button, command, command_shift, key};

pub(super) const IMPORT: &str = "add levels";
pub(super) const IMPORT_PICTURE: &str = "add a picture";
const EXPORT_PICTURE: &str = "export a level";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    Use(Tool),
    Mirror,
    Twist(Twist),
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

impl Order {
    const SHORTCUTS: [(Self, KeyboardShortcut); 24] = [
        (Self::Playtest, key(Key::F5)),
        (Self::Save, command(Key::S)),
        (Self::SaveAs, command_shift(Key::S)),
        (Self::New, command(Key::N)),
        (Self::Undo, command(Key::Z)),
        (Self::Redo, command_shift(Key::Z)),
        (Self::Redo, command(Key::Y)),
        (Self::Mirror, key(Key::M)),
        (Self::Twist(Twist::LeftRight), key(Key::H)),
        (Self::Twist(Twist::TopBottom), key(Key::V)),
        (Self::Twist(Twist::Clockwise), key(Key::T)),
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
        let keyed = Self::keyed().find(|(order, _)| *order == self).map(|(_, shortcut)| shortcut);
        // The shell listens for this one.
        keyed.or((self == Self::Open).then_some(command(Key::O)))
    }

    pub(super) fn label(self) -> String {
        match self {
            Self::Use(tool) => tool.label(),
            Self::Mirror => tr!("mirror"),
            Self::Twist(Twist::LeftRight) => tr!("flip-left-right"),
            Self::Twist(Twist::TopBottom) => tr!("flip-top-bottom"),
            Self::Twist(Twist::Clockwise) => tr!("rotate"),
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
        self.shortcut().into_iter().fold(look(self.label()), Button::shortcut)
    }

    /// Whether its keys mean nothing to a text field, and so may work in one.
    fn works_while_typing(self) -> bool {
        matches!(self, Self::Save | Self::SaveAs | Self::Playtest)
    }
}

pub(super) fn shortcuts(context: &Context) -> Vec<(String, String)> {
    let mut listed: Vec<_> = Order::keyed().collect();
    listed.dedup_by_key(|(order, _)| *order);
    let keyed =
        listed.into_iter().map(|(order, keys)| (order.label(), context.format_shortcut(&keys)));
    let others = [
        (tr!("choose-ink"), "1 … 9".to_owned()),
        (tr!("draw-by-keys"), tr!("draw-by-keys-how")),
        (tr!("change-layer"), "[  /  ]".to_owned()),
    ];
    keyed.chain(others).collect()
}

impl Editor {
    pub(super) fn can(&mut self, order: Order) -> bool {
        let (selected, count) = (self.document.selected(), self.document.entries().len());
        match order {
            Order::New | Order::Open | Order::Add => true,
            Order::Undo => self.document.can_undo(),
            Order::Redo => self.document.can_redo(),
            Order::Save | Order::SaveAs => count > 0 || self.document.is_changed(),
            Order::Previous | Order::MoveUp => selected > 0,
            Order::Next | Order::MoveDown => selected + 1 < count,
            Order::Cut | Order::Copy | Order::Clear => count > 0 && self.easel().has_selection(),
            Order::Paste => count > 0 && self.easel().copied().is_some(),
            _ => count > 0,
        }
    }

    /// Shows `button`, and carries `order` out if it is pressed.
    pub(super) fn offer(
        &mut self,
        ui: &mut Ui,
        order: Order,
        button: Button,
        services: &mut Services,
    ) {
        if ui.add_enabled(self.can(order), button).clicked() {
            self.obey(order, services);
        }
    }

    pub(super) fn menu_rows(&mut self, ui: &mut Ui, orders: &[Order], services: &mut Services) {
        ui.set_width(260.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        orders.iter().for_each(|&order| self.offer(ui, order, order.button(Button::row), services));
    }

    pub(super) fn listen(&mut self, services: &mut Services) {
        let context = services.context.clone();
        let is_free = widgets::keys_are_free(&context);
        let is_typing =
            context.text_edit_focused() && context.memory(|it| it.top_modal_layer().is_none());
        let copied =
            self.easel().copied().map(str::to_owned).filter(|_| self.document.entry().is_some());
        let has_selection = self.can(Order::Copy);
        let meaning = |event: &Event| match event {
            Event::Copy => Some(if has_selection { Order::Copy } else { Order::ShareLine }),
            Event::Cut => Some(Order::Cut),
            // Any other text is left for the shell to open.
            Event::Paste(text) => (Some(text) == copied.as_ref()).then_some(Order::Paste),
            _ => Order::keyed()
                .find(|(_, keys)| widgets::is_press(event, *keys))
                .map(|(order, _)| order),
        };
        let mut orders = Vec::new();
        context.input_mut(|input| {
            input.events.retain(|event| {
                let order =
                    meaning(event).filter(|it| is_free || (is_typing && it.works_while_typing()));
                orders.extend(order);
                order.is_none()
            });
        });
        for order in orders {
            if self.can(order) {
                self.obey(order, services);
            }
        }
    }

    pub(super) fn obey(&mut self, order: Order, services: &mut Services) {
        let (selected, entry) = (self.document.selected(), self.document.entry().cloned());
        let level = entry.as_ref().map(|entry| self.judge.annotated(entry));
        match (order, level) {
            (Order::Use(tool), _) => self.kit.tool = tool,
            (Order::Mirror, _) => self.kit.mirror = self.kit.mirror.next(),
            (Order::Twist(twist), _) => self.easel().twist(twist),
            (Order::Undo, _) => self.document.undo(),
            (Order::Redo, _) => self.document.redo(),
            (Order::SelectAll, _) => {
                self.kit.tool = Tool::Select;
                self.easel().select_all();
            }
            (Order::Cut | Order::Copy, _) => {
                self.easel().copy().into_iter().for_each(|line| services.context.copy_text(line));
                if order == Order::Cut {
                    self.easel().clear_selection();
                }
            }
            (Order::Paste, _) => {
                self.kit.tool = Tool::Select;
                self.easel().paste();
            }
            (Order::Clear, _) => self.easel().clear_selection(),
            (Order::Playtest, Some(level)) => match level.board.problems().first() {
                Some(problem) => services.notices.toast(self.describe(problem)),
                None => self.playtest = Some(Playtest::start(level, false, services)),
            },
            (Order::Watch, _) => {
                if let Some(Finding::Win(win)) = entry.and_then(|entry| self.judge.finding(&entry))
                {
                    self.playtest = Some(Playtest::start(win.level.clone(), true, services));
                }
            }
            (Order::Repair, Some(level)) => {
                let repair = Kind::of(&level.board).workshop.repair;
                let work = Box::new(move |cancel: &_| repair(&level.board, cancel));
                self.begin_errand(Chore { work, if_none: tr!("repair-none") }, true, services);
            }
            (Order::Apply, _) => {
                if let Errand::Proposed(made, _) = &self.errand {
                    self.document.edit_level(None, |level| replace_board(level, (**made).clone()));
                }
            }
            (Order::Dismiss, _) => self.end_errand(),
            (Order::StartFromPosition, Some(level)) => {
                match (Kind::of(&level.board).workshop.reached)(&level) {
                    Some(board) => self.document.edit_level(None, |level| {
                        replace_board(level, Level::new(board));
                        level.moves.clear();
                    }),
                    None => services.notices.toast(tr!("position-is-no-start")),
                }
            }
            (Order::Previous, _) => self.document.select(selected.saturating_sub(1)),
            (Order::Next, _) => self.document.select(selected + 1),
            (Order::MoveUp, _) => self.document.move_to(selected.saturating_sub(1)),
            (Order::MoveDown, _) => self.document.move_to(selected + 1),
            (Order::Add, level) => self.starters.is_open = level.is_some(),
            (Order::Duplicate, Some(level)) => self.add(vec![level], services),
            (Order::Delete, _) => self.document.delete(),
            (Order::ShareLine, Some(level)) => services.copy_share_line(&level),
            (Order::ExportPicture, Some(level)) => {
                let name = level_title(&level, selected);
                services.files.ask_to_save(
                    &services.context,
                    EXPORT_PICTURE,
                    order.label(),
                    &name,
                    "png",
                );
            }
            (Order::New, _) => self.filing.request(Intent::New),
            (Order::Open, _) => services.requests.push(Request::Open),
            (Order::Save | Order::SaveAs, _) => {
                self.filing.save(order == Order::SaveAs, &mut self.document, &self.judge, services);
            }
            (Order::PlayPack, _) => {
                let shelve = self.filing.shelving(&self.document, &self.judge, true);
                services.requests.extend(shelve);
            }
            (_, None) => {}
        }
        self.collect_edits(services);
        services.context.request_repaint();
    }

    /// Takes the answers to the editor's own file dialogs.
    pub(super) fn receive_files(&mut self, services: &mut Services) {
        services.files.answer(EXPORT_PICTURE).into_iter().for_each(|path| self.export.start(path));
        if let Some(path) = services.files.answer(IMPORT_PICTURE) {
            self.picture = Some(super::PictureImport::start(path, &services.context));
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
