//! How to play each game, and the list of shortcuts.

use std::sync::LazyLock;

use egui::{Context, Key, KeyboardShortcut, RichText, ScrollArea, Ui, vec2};
use glassbox_core::Level;
use glassbox_core::session::Command;

use super::Action;
use crate::game_ui::session::{SHORTCUTS, command_label};
use crate::game_ui::{GameEntry, embedded_pack};
use crate::games::{self, GAMES};
use crate::platform::i18n;
use crate::play::{COPY_KEY, LEVELS_KEY, SAVE_KEY};
use crate::tab::Tab;
use crate::ui::theme::bold;
use crate::ui::widgets::{self, DialogState};

/// Boards that show each game's rules, with a caption as the tip.
static EXAMPLES: LazyLock<Vec<Level>> =
    LazyLock::new(|| embedded_pack(include_str!("../../../assets/help.glassbox")).levels);

pub(super) struct Help {
    /// A game's name, or `None` for the shortcuts.
    page: Option<&'static str>,
}

impl Help {
    pub(super) fn about(game: Option<&GameEntry>) -> Self {
        Self { page: game.map(|game| game.name) }
    }

    pub(super) fn show(&mut self, context: &Context, tab: Option<&dyn Tab>) -> DialogState<Action> {
        widgets::dialog(context, "help", &tr!("help"), 560.0, |ui| {
            let pages: Vec<_> = GAMES
                .iter()
                .map(|game| (Some(game.name), game.title()))
                .chain([(None, tab.map_or_else(|| tr!("shortcuts"), Tab::label))])
                .collect();
            widgets::segmented(ui, ui.available_width(), &mut self.page, &pages);
            // Every page is as tall, so that the tabs stay under the pointer.
            let height = (context.content_rect().height() - 190.0).clamp(60.0, 560.0);
            let page = ScrollArea::vertical().id_salt(self.page).auto_shrink(false);
            page.max_height(height).min_scrolled_height(height).show(ui, |ui| {
                ui.set_width(ui.available_width() - 8.0);
                match self.page.and_then(games::named) {
                    Some(game) => how_to_play(ui, game),
                    None => shortcuts(ui, tab),
                }
            });
            None
        })
    }
}

fn how_to_play(ui: &mut Ui, game: &GameEntry) {
    pictures(ui, game, false);
    for paragraph in game.text("rules").lines() {
        ui.label(paragraph);
    }
    pictures(ui, game, true);
    for (title, part) in [(tr!("controls"), "controls"), (tr!("stars-title"), "stars")] {
        ui.add_space(4.0);
        ui.label(RichText::new(title).font(bold(14.5)));
        ui.label(game.text(part));
    }
    ui.label(tr!("hints-about"));
}

/// The game's examples, with or without `special` pieces, and what happens under each.
fn pictures(ui: &mut Ui, game: &GameEntry, special: bool) {
    let examples = EXAMPLES.iter().filter(|level| level.board.game() == game.name);
    let examples: Vec<_> =
        examples.filter(|level| level.board.special_pieces().is_empty() != special).collect();
    examples.chunks(2).for_each(|pair| picture_row(ui, pair));
    if !examples.is_empty() {
        ui.separator();
    }
}

fn picture_row(ui: &mut Ui, examples: &[&Level]) {
    ui.columns(2, |columns| {
        for (ui, level) in columns.iter_mut().zip(examples) {
            let width = ui.available_width();
            let rect = ui.allocate_space(vec2(width, width.min(150.0))).1;
            games::thumbnail(ui.painter(), rect, &level.board);
            let caption = RichText::new(level.tip_in(i18n::language().tag())).small().weak();
            ui.vertical_centered(|ui| ui.label(caption));
        }
    });
}

fn shortcuts(ui: &mut Ui, tab: Option<&dyn Tab>) {
    let keys = |shortcut: KeyboardShortcut| ui.ctx().format_shortcut(&shortcut);
    let command = |wanted: Command| {
        let all = SHORTCUTS
            .iter()
            .filter(|(command, _)| *command == wanted)
            .map(|(_, shortcut)| keys(*shortcut));
        (command_label(wanted), all.collect::<Vec<_>>().join("  /  "))
    };
    let action = |wanted: Action| {
        Action::shortcuts()
            .filter(|(action, _)| *action == wanted)
            .map(|(_, shortcut)| keys(shortcut))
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
    let own = tab.map_or_else(
        || commands.into_iter().chain(playing).collect(),
        |tab| tab.shortcuts(ui.ctx()),
    );
    let others = [
        (tr!("home"), action(Action::Home)),
        (tr!("switch-game"), format!("{} … {}", action(Action::Pack(0)), GAMES.len())),
        (tr!("zoom-board"), "+  /  −".to_owned()),
        (tr!("open-file"), action(Action::Open)),
        (
            if cfg!(feature = "window") { tr!("switch-tab") } else { tr!("switch-tab-in-browser") },
            [None, Some(super::EDIT), Some(super::TEACH)]
                .map(|tab| action(Action::Tab(tab)))
                .into_iter()
                .filter(|keys| !keys.is_empty())
                .collect::<Vec<_>>()
                .join("  /  "),
        ),
        (tr!("paste-level"), keys(widgets::command(Key::V))),
        (tr!("mute"), action(Action::Mute)),
        (tr!("settings"), action(Action::Settings)),
        (tr!("help"), action(Action::Help)),
        (tr!("move-focus"), keys(widgets::key(Key::Tab))),
    ];
    if let Some(tab) = tab {
        ui.label(tab.about());
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    for (label, keys) in own.into_iter().chain(others) {
        egui::Sides::new().shrink_left().show(ui, |ui| ui.label(label), |ui| ui.weak(keys));
    }
}
