//! The buttons above a lesson.

use egui::{Popup, Rect, Response, Ui};

use super::command::Command;
use super::{Teach, experiment};
use crate::text::transcript;
use crate::ui::widgets::{self, Button};

const METHOD_WIDTH: f32 = 94.0;
const SPACING: f32 = 6.0;

pub(super) fn shows_methods(window_width: f32) -> bool {
    window_width >= 560.0
}

enum Item {
    Button(Command),
    Menu(String, Vec<Command>),
}

impl Item {
    fn label(&self) -> String {
        match self {
            Self::Button(command) => command.label(),
            Self::Menu(label, _) => label.clone(),
        }
    }

    fn width(&self, ui: &Ui) -> f32 {
        (Button::new(self.label()).text_width(ui) + 22.0).max(58.0)
    }

    fn commands(self) -> Vec<Command> {
        match self {
            Self::Button(command) => vec![command],
            Self::Menu(_, commands) => commands,
        }
    }

    fn show(self, ui: &mut Ui, chosen: &mut Vec<Command>) {
        let button = Button::new(self.label()).width(self.width(ui));
        match self {
            Self::Button(command) => {
                chosen.extend(ui.add(command.on(button)).clicked().then_some(command));
            }
            Self::Menu(_, commands) => menu(&ui.add(button), commands, chosen),
        }
    }
}

fn menu(button: &Response, commands: Vec<Command>, chosen: &mut Vec<Command>) {
    Popup::menu(button).show(|ui| {
        ui.set_width(290.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        let height = ui.ctx().content_rect().bottom() - button.rect.bottom() - 24.0;
        egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(
            ui,
            |ui| {
                for command in commands {
                    if ui.add(command.on(Button::row(command.label()))).clicked() {
                        chosen.push(command);
                    }
                }
            },
        );
    });
}

/// The items on the right. Those that do not fit go into one menu, from the last.
fn tools(teach: &Teach) -> Vec<Item> {
    let mut races: Vec<Command> =
        teach.view.method.rivals().map(|rival| Command::Race(Some(rival))).collect();
    races.extend(teach.rival().map(|_| Command::Race(None)));
    let is_on_graph = teach.view.level.board.graph().is_some();
    let counterpart = teach
        .view
        .method
        .counterpart()
        .map(|_| if is_on_graph { Command::InGame } else { Command::OnGraph });
    let mut items: Vec<Item> = [Command::Present]
        .into_iter()
        .chain(counterpart)
        .chain([Command::Boards, Command::Edit, Command::Practise])
        .map(Item::Button)
        .collect();
    if !races.is_empty() {
        items.push(Item::Menu(tr!("teach-race"), races));
    }
    if experiment::method_for(&teach.view).is_some() {
        items.push(Item::Button(Command::Experiment));
    }
    items.extend(cfg!(feature = "window").then_some(Item::Button(Command::Homework)));
    let exports = vec![Command::Worksheets, Command::SavePicture, Command::SaveTable];
    items.extend([Item::Menu(tr!("teach-export"), exports), Item::Button(Command::Notes)]);
    items.retain(|item| {
        teach.view.setup.text.is_none()
            || matches!(item, Item::Button(command) if command.suits_text())
    });
    items
}

pub(super) fn show(ui: &mut Ui, rect: Rect, teach: &Teach, chosen: &mut Vec<Command>) {
    let methods = if teach.view.setup.text.is_some() { &[] } else { teach.view.lesson.methods };
    widgets::within(ui, "toolbar", rect, widgets::row(), |ui| {
        ui.spacing_mut().item_spacing.x = SPACING;
        Item::Button(Command::Lessons).show(ui, chosen);
        Item::Button(Command::Plan).show(ui, chosen);
        let mut more = Vec::new();
        if methods.len() > 1 && shows_methods(ui.ctx().content_rect().width()) {
            let titles: Vec<_> =
                methods.iter().map(|it| transcript::method_title(it)).enumerate().collect();
            let current = methods.iter().position(|method| method.name == teach.view.method.name);
            let mut index = current.unwrap_or(0);
            let width = METHOD_WIDTH * (methods.len() as f32).max(2.4);
            if widgets::segmented(ui, width, &mut index, &titles) {
                chosen.push(Command::Use(methods[index]));
            }
        } else if methods.len() > 1 {
            more.extend(methods.iter().map(|method| Command::Use(method)));
        }
        let width = |items: &[Item], ui: &Ui| {
            items.iter().map(|item| item.width(ui) + SPACING).sum::<f32>() - SPACING
        };
        let mut items = tools(teach);
        if !more.is_empty() || width(&items, ui) > ui.available_width() {
            let room =
                ui.available_width() - Item::Menu(tr!("more"), Vec::new()).width(ui) - SPACING;
            let fitting =
                (1..items.len()).take_while(|&count| width(&items[..count], ui) <= room).count();
            more.extend(items.drain(fitting..).flat_map(Item::commands));
            items.push(Item::Menu(tr!("more"), more));
        }
        ui.add_space((ui.available_width() - width(&items, ui)).max(0.0));
        for item in items {
            item.show(ui, chosen);
        }
    });
}
