//! A file chooser inside the window.

use std::path::{Path, PathBuf};

use egui::{Context, Key, RichText, ScrollArea, TextEdit, Ui};

use super::Question;
use crate::platform::paths::display_name;
use crate::ui::widgets::{self, Button, DialogState};

const ROW_HEIGHT: f32 = 30.0;

pub(super) struct Browser {
    pub(super) question: Question,
    folder: PathBuf,
    /// Whether each is a file rather than a folder, and its name. Folders sort first.
    entries: Vec<(bool, PathBuf)>,
    typed: String,
    /// A file that exists, and is replaced only if the user says so again.
    replacing: Option<PathBuf>,
    explains_itself: bool,
}

impl Browser {
    pub(super) fn new(question: Question, folder: &Path) -> Self {
        let typed = question.save_as.as_deref().map(display_name).unwrap_or_default();
        let mut browser = Self {
            question,
            folder: PathBuf::new(),
            entries: Vec::new(),
            typed,
            replacing: None,
            explains_itself: true,
        };
        browser.enter(folder);
        browser
    }

    pub(super) fn confirming(question: Question, path: &Path) -> Self {
        let browser = Self::new(question, path.parent().unwrap_or(path));
        Self {
            typed: display_name(path),
            replacing: Some(path.to_owned()),
            explains_itself: false,
            ..browser
        }
    }

    fn enter(&mut self, folder: &Path) {
        self.folder = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
        let listed = std::fs::read_dir(folder).into_iter().flatten().flatten();
        let shown = listed.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        self.entries =
            shown.map(|entry| (!entry.path().is_dir(), entry.file_name().into())).collect();
        self.entries.sort();
        self.entries.splice(0..0, self.folder.parent().map(|_| (false, "..".into())));
    }

    pub(super) fn show(&mut self, context: &Context) -> DialogState<PathBuf> {
        widgets::dialog(context, "file browser", &self.question.title.clone(), 520.0, |ui| {
            if self.explains_itself {
                ui.weak(tr!("no-dialog-service"));
            }
            ui.add(egui::Label::new(self.folder.display().to_string()).truncate());
            let picked = self.list(ui);
            let field = TextEdit::singleline(&mut self.typed)
                .hint_text(tr!("file-name"))
                .desired_width(f32::INFINITY)
                .margin(8);
            let field = ui.add(field);
            let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            widgets::focus_if_none(&field);
            if field.changed() {
                self.replacing = None;
            }
            if let Some(path) = &self.replacing {
                ui.label(
                    RichText::new(tr!("file-exists", name = display_name(path)))
                        .color(ui.visuals().warn_fg_color),
                );
            }
            let action = match (&self.replacing, &self.question.save_as) {
                (Some(_), _) => tr!("replace"),
                (None, Some(_)) => tr!("save"),
                (None, None) => tr!("open"),
            };
            // With nothing typed, the folder in view is the one that is chosen.
            let named = !self.typed.trim().is_empty() || self.question.wants_folder();
            let pressed = widgets::button_row(ui, |ui| {
                ui.add_enabled(named, Button::primary(action)).clicked()
            });
            picked.or_else(|| (named && (pressed || entered)).then(|| self.confirm()).flatten())
        })
    }

    fn list(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        let mut clicked = None;
        let height = (ui.ctx().content_rect().height() - 380.0).clamp(60.0, 280.0);
        let list = ScrollArea::vertical()
            .id_salt(&self.folder)
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink(false);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            list.show_rows(ui, ROW_HEIGHT, self.entries.len(), |ui, rows| {
                for (is_file, name) in &self.entries[rows] {
                    let label = format!("{}{}", name.display(), if *is_file { "" } else { "/" });
                    if ui.add(Button::row(label).height(ROW_HEIGHT)).clicked() {
                        clicked = Some((*is_file, self.folder.join(name)));
                    }
                }
            });
        });
        match clicked? {
            (false, folder) => self.enter(&folder),
            (true, file) if self.question.save_as.is_none() => return Some(file),
            (true, file) => (self.typed, self.replacing) = (display_name(&file), Some(file)),
        }
        None
    }

    fn confirm(&mut self) -> Option<PathBuf> {
        let path = self.folder.join(self.typed.trim());
        if self.question.wants_folder() {
            return Some(path);
        }
        if path.is_dir() {
            self.enter(&path);
            self.typed.clear();
            return None;
        }
        let path = self.question.with_extension(&path);
        if self.question.save_as.is_some()
            && path.exists()
            && self.replacing.as_ref() != Some(&path)
        {
            self.replacing = Some(path);
            return None;
        }
        Some(path)
    }
}
