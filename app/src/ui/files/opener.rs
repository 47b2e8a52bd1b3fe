//! Reading a file or pasted text in the background, and saying what went wrong.

use std::path::{Path, PathBuf};

use glassbox_core::{Contents, Fault, OpenOptions, Opened, limits};

use crate::platform::jobs::Job;
use crate::platform::paths::{describe_io, display_name};
use crate::platform::{disk, i18n};
use crate::ui::services::Services;
use crate::ui::widgets::{self, DialogState};

#[derive(Clone)]
enum Input {
    File(PathBuf),
    Text(String),
}

impl Input {
    fn name(&self) -> String {
        match self {
            Self::File(path) => display_name(path),
            Self::Text(_) => tr!("pasted-text"),
        }
    }

    fn read(&self, options: &OpenOptions, takes_records: bool) -> Outcome {
        let contents = match self {
            Self::File(path) => glassbox_core::open_contents(&disk::read_limited(path)?, options),
            Self::Text(text) => glassbox_core::open_contents(text.as_bytes(), options),
        };
        if takes_records {
            return Ok(contents);
        }
        Ok(contents.and_then(Contents::into_opened).map(Contents::Levels))
    }
}

type Outcome = std::io::Result<Result<Contents, Fault>>;

#[derive(Default)]
pub(crate) struct Opener {
    waiting: std::collections::VecDeque<(Input, OpenOptions)>,
    reading: Option<Job<(Input, Outcome)>>,
    /// An input that does not say how wide its board is, and the user's answer so far.
    needs_width: Option<(Input, u32, Fault)>,
}

impl Opener {
    pub(crate) fn open_path(&mut self, path: &Path) {
        self.waiting.push_back((Input::File(path.to_owned()), OpenOptions::default()));
    }

    pub(crate) fn open_text(&mut self, text: String) {
        self.waiting.push_back((Input::Text(text), OpenOptions::default()));
    }

    /// Call every frame. Gives the levels that were opened, with the path if they came from a file.
    pub(crate) fn poll(
        &mut self,
        allows_empty: bool,
        services: &mut Services,
    ) -> Option<(Opened, Option<PathBuf>)> {
        let (contents, path) = self.poll_contents(allows_empty, false, services)?;
        Some((contents.into_opened().ok()?, path))
    }

    /// As [`Self::poll`], but game records stay trees if the caller `takes_records`.
    pub(crate) fn poll_contents(
        &mut self,
        allows_empty: bool,
        takes_records: bool,
        services: &mut Services,
    ) -> Option<(Contents, Option<PathBuf>)> {
        self.ask_width(&services.context);
        let finished = services.finished(&mut self.reading);
        if let Some((input, options)) = self.waiting.pop_front_if(|_| self.reading.is_none()) {
            self.reading = Some(
                services.start_job(move |_| (input.clone(), input.read(&options, takes_records))),
            );
        }
        let (input, outcome) = finished?;
        let cause = match outcome {
            Ok(Ok(Contents::Levels(opened))) if opened.pack.levels.is_empty() && !allows_empty => {
                tr!("no-levels")
            }
            Ok(Ok(opened)) => {
                let warnings = match &opened {
                    Contents::Levels(levels) => &levels.warnings,
                    Contents::Records(records) => &records.warnings,
                };
                if !warnings.is_empty() {
                    let warnings: Vec<String> =
                        warnings.iter().take(8).map(i18n::describe).collect();
                    services.notices.alert(
                        tr!("opened-with-warnings", name = input.name()),
                        warnings.join("\n"),
                    );
                }
                return Some((
                    opened,
                    if let Input::File(path) = input { Some(path) } else { None },
                ));
            }
            Ok(Err(fault)) if fault.code() == "needs-width" => {
                self.needs_width = Some((input, 4, fault));
                services.context.request_repaint();
                return None;
            }
            Ok(Err(fault)) => i18n::describe(&fault),
            Err(error) => describe_io(&error),
        };
        services.notices.alert(tr!("open-failed", name = input.name()), cause);
        None
    }

    fn ask_width(&mut self, context: &egui::Context) {
        let Some((input, width, fault)) = &mut self.needs_width else { return };
        let answered = widgets::dialog(context, "width", &input.name(), 400.0, |ui| {
            ui.label(i18n::describe(fault));
            let tiles = fault
                .details()
                .find_map(|(name, value)| value.parse().ok().filter(|_| name == "tiles"));
            widgets::slider(
                ui,
                width,
                1..=tiles.unwrap_or(u32::MAX).min(limits::GARDEN_SIDE as u32),
                &tr!("option-width"),
            );
            widgets::confirm_button(ui, tr!("open"))
        });
        if let Some((input, width, _)) = self.needs_width.take_if(|_| !answered.is_open())
            && answered == DialogState::Done(())
        {
            let mut options = OpenOptions::default();
            options.width = Some(width as usize);
            self.waiting.push_front((input, options));
        }
    }
}
