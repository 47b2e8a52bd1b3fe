//! How to play each game, and the list of shortcuts.

use egui::{Context, Key, KeyboardShortcut, RichText, ScrollArea, Ui, vec2};

use super::{Action, Room};
use crate::games::{KINDS, Kind};
use crate::play::{COPY_KEY, Command, LEVELS_KEY, SAVE_KEY};
use crate::theme::bold;
use crate::widgets;

pub(super) struct Help {
    /// A game's name, or `None` for the shortcuts.
    page: Option<&'static str>,
}

impl Help {
    pub(super) fn about(kind: Option<&Kind>) -> Self {
        Self { page: kind.map(|kind| kind.name) }
    }

    /// `None` if it was closed.
    pub(super) fn show(&mut self, context: &Context, room: Option<&dyn Room>) -> Option<()> {
        widgets::dialog(context, "help", &tr!("help"), 560.0, |ui| {
            let pages: Vec<_> = KINDS
                .iter()
                .map(|kind| (Some(kind.name), kind.title()))
                .chain([(None, room.map_or_else(|| tr!("shortcuts"), Room::label))])
                .collect();
            widgets::segmented(ui, ui.available_width(), &mut self.page, &pages);
            // Every page is as tall, so that the tabs stay under the pointer.
            let height = (context.content_rect().height() - 190.0).clamp(60.0, 560.0);
            let page = ScrollArea::vertical().id_salt(self.page).auto_shrink(false);
            page.max_height(height).min_scrolled_height(height).show(ui, |ui| {
                ui.set_width(ui.available_width() - 8.0);
                match self.page.and_then(Kind::named) {
                    Some(kind) => how_to_play(ui, kind),
                    None => shortcuts(ui, room),
                }
            });
        })
    }
}

fn how_to_play(ui: &mut Ui, kind: &Kind) {
    let icon = ui.vertical_centered(|ui| ui.allocate_space(vec2(56.0, 56.0)).1).inner;
    kind.icon.paint(ui.painter(), icon, egui::Color32::WHITE);
    kind.text("rules").lines().for_each(|paragraph| drop(ui.label(paragraph)));
    for (title, part) in [(tr!("controls"), "controls"), (tr!("stars-title"), "stars")] {
        ui.add_space(4.0);
        ui.label(RichText::new(title).font(bold(14.5)));
        ui.label(kind.text(part));
    }
}

fn shortcuts(ui: &mut Ui, room: Option<&dyn Room>) {
    let keys = |shortcut: KeyboardShortcut| ui.ctx().format_shortcut(&shortcut);
    let command = |wanted: Command| {
        let all = Command::SHORTCUTS
            .iter()
            .filter(|(command, _)| *command == wanted)
            .map(|(_, shortcut)| keys(*shortcut));
        (wanted.label(), all.collect::<Vec<_>>().join("  /  "))
    };
    let action = |wanted: Action| {
        Action::SHORTCUTS
            .iter()
            .filter(|(action, _)| *action == wanted)
            .map(|(_, shortcut)| keys(*shortcut))
            .collect::<String>()
    };
    let commands = [
        Command::Undo,
        Command::Redo,
        Command::Restart,
        Command::Hint,
        Command::ShowMe,
        Command::Rewind,
    ]
    .map(command);
    let playing = [
        (tr!("levels"), keys(LEVELS_KEY)),
        (tr!("save-game"), keys(SAVE_KEY)),
        (tr!("copy-position"), keys(COPY_KEY)),
    ];
    let own = room.map_or_else(
        || commands.into_iter().chain(playing).collect(),
        |room| room.shortcuts(ui.ctx()),
    );
    let others = [
        (tr!("switch-game"), format!("{} … 4", action(Action::Shelf(0)))),
        (tr!("zoom-board"), "+  /  −".to_owned()),
        (tr!("open-file"), action(Action::Open)),
        (
            tr!("switch-tab"),
            [None, Some(0), Some(1)].map(|tab| action(Action::Tab(tab))).join("  /  "),
        ),
        (tr!("paste-level"), keys(widgets::command(Key::V))),
        (tr!("mute"), action(Action::Mute)),
        (tr!("settings"), action(Action::Settings)),
        (tr!("help"), action(Action::Help)),
        (tr!("move-focus"), keys(widgets::key(Key::Tab))),
    ];
    room.into_iter().for_each(|room| drop(ui.label(room.about())));
    ui.spacing_mut().item_spacing.y = 0.0;
    for (label, keys) in own.into_iter().chain(others) {
        egui::Sides::new().shrink_left().show(ui, |ui| ui.label(label), |ui| ui.weak(keys));
    }
}
