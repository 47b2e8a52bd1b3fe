//! The dialog that turns a picture into a Tilt level.

use std::path::{Path, PathBuf};
use std::time::Duration;

use egui::{Context, Ui, vec2};
use glassbox_core::tilt::{Background, Board, Picture, PictureOptions, Square, Tilt};
use glassbox_core::{Budget, Fault, Game, Level, limits};

use super::finding::solved;
use crate::games::tilt::paint::{self, Layout};
use crate::jobs::{self, Job};
use crate::services::Services;
use crate::widgets::{self, Button};
use crate::{disk, files, words};

const WALL_SEARCH: Duration = Duration::from_secs(5);

pub(super) struct PictureImport {
    path: PathBuf,
    decoding: Option<Job<std::io::Result<Result<Picture, Fault>>>>,
    preview: Option<Preview>,
}

struct Preview {
    picture: Picture,
    options: PictureOptions,
    board: Board,
    search: Option<Job<Option<Level>>>,
    /// The board with walls that were proven to work.
    winnable: Option<Level>,
}

impl PictureImport {
    pub(super) fn suits(path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        ["png", "jpg", "jpeg", "gif", "bmp"]
            .iter()
            .any(|known| extension.eq_ignore_ascii_case(known))
    }

    pub(super) fn start(path: PathBuf, context: &Context) -> Self {
        let file = path.clone();
        let decoding =
            Job::start(context, move |_| Ok(Picture::decode(&disk::read_limited(&file)?)));
        Self { path, decoding: Some(decoding), preview: None }
    }

    /// `None` if it was closed, or else the level, once it is accepted.
    pub(super) fn show(&mut self, services: &mut Services) -> Option<Option<Level>> {
        let name = files::display_name(&self.path);
        let mut refuse =
            |cause| services.notices.alert(tr!("open-failed", name = name.as_str()), cause);
        let mut trouble = crate::notices::Notices::default();
        match jobs::finished(&mut self.decoding, &mut trouble) {
            Some(Ok(Ok(picture))) => {
                self.preview =
                    Some(Preview::new(picture, PictureOptions::default(), &services.context))
            }
            Some(Ok(Err(fault))) => refuse(words::describe(&fault)),
            Some(Err(error)) => refuse(files::describe_io(&error)),
            None => trouble.alerts.into_iter().for_each(|(_, cause)| refuse(cause)),
        }
        if self.decoding.is_none() && self.preview.is_none() {
            return None;
        }
        let title = self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        widgets::dialog(&services.context.clone(), "picture", &name, 440.0, |ui| {
            let Some(preview) = &mut self.preview else {
                ui.spinner();
                return None;
            };
            preview.winnable = preview
                .winnable
                .take()
                .or_else(|| jobs::finished(&mut preview.search, &mut services.notices).flatten());
            let mut level = preview.show(ui)?;
            level.title = title;
            Some(level)
        })
    }
}

impl Preview {
    fn new(picture: Picture, options: PictureOptions, context: &Context) -> Self {
        let board = picture.board(&options);
        let drawn = board.clone();
        let search = Job::start(context, move |cancel| {
            let (board, moves) =
                drawn.with_winning_walls(&Budget::of_time(WALL_SEARCH).stopped_by(cancel))?;
            Some(solved::<Tilt>(board, Some(&moves)))
        });
        Self { picture, options, board, search: Some(search), winnable: None }
    }

    fn show(&mut self, ui: &mut Ui) -> Option<Level> {
        let mut options = self.options;
        let height = (ui.ctx().content_rect().height() - 420.0).clamp(140.0, 320.0);
        let (id, area) = ui.allocate_space(vec2(ui.available_width(), height));
        let shown = self
            .winnable
            .as_ref()
            .and_then(|level| Tilt::board_in(&level.board))
            .unwrap_or(&self.board);
        paint::thumbnail(ui.painter(), area, shown);
        let preview = widgets::clickable(ui, area, id, || tr!("picture-preview"));
        let clicked = preview.interact_pointer_pos().filter(|_| preview.clicked());
        let cell = clicked.and_then(|at| Layout::fit(area, shown.size()).grid.cell_at(at));
        if let Some(&Square::Block(colour)) =
            cell.and_then(|cell| shown.rows.get(cell.y)?.get(cell.x))
        {
            options.background = Background::Colour(shown.rgb(colour));
        }

        let (mut size, mut colours) =
            (options.size.unwrap_or(self.picture.natural_size()), usize::from(options.colours));
        if widgets::stepper(ui, &mut size, 1..=limits::TILT_SIDE, &tr!("picture-size")) {
            options.size = Some(size);
        }
        widgets::stepper(ui, &mut colours, 1..=4, &tr!("knob-colours"));
        options.colours = colours as u8;
        let grounds = [
            (Background::Auto, tr!("background-auto")),
            (Background::None, tr!("background-none")),
        ];
        widgets::segmented(ui, ui.available_width(), &mut options.background, &grounds);
        ui.weak(tr!("background-pick"));

        let (width, height) = self.board.size();
        let state = match (&self.winnable, &self.search) {
            (Some(_), _) => tr!("walls-found"),
            (None, Some(_)) => tr!("walls-searching"),
            (None, None) => tr!("walls-none"),
        };
        widgets::announce(&ui.label(format!("{width}×{height} · {state}")));
        let accepted = widgets::button_row(ui, |ui| {
            ui.add(Button::primary(tr!("picture-add")).default_focus()).clicked()
        });
        if options != self.options {
            *self = Self::new(self.picture.clone(), options, ui.ctx());
            ui.ctx().request_repaint();
        }
        accepted.then(|| self.winnable.take().unwrap_or_else(|| Level::new(self.board.clone())))
    }
}
