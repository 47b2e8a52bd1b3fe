//! The dialog that turns a picture into a Tilt level.

use std::path::PathBuf;
use std::time::Duration;

use egui::{Context, Ui, vec2};
use glassbox_core::tilt::{Background, Board, Picture, PictureOptions, Square, Tilt};
use glassbox_core::{Budget, Fault, Level, limits};

use super::paint::{self, Layout};
use crate::game_ui::editor::{ImportDialog, Importer, solved};
use crate::platform::jobs::Job;
use crate::platform::{disk, i18n, paths};
use crate::ui::files::FrameChoice;
use crate::ui::services::Services;
use crate::ui::widgets::{self, DialogState};

const WALL_SEARCH: Duration = Duration::from_secs(5);

pub(super) const IMPORTER: Importer = Importer {
    label: "start-picture",
    suits: |path| {
        let extension = path.extension().unwrap_or_default();
        ["png", "jpg", "jpeg", "gif", "bmp", "webp"]
            .iter()
            .any(|known| extension.eq_ignore_ascii_case(known))
    },
    start: |path, context| Box::new(PictureImport::start(path, context)),
};

struct PictureImport {
    path: PathBuf,
    decoding: Option<Job<std::io::Result<Result<Picture, Fault>>>>,
    preview: Option<Preview>,
    /// While the picture has several frames.
    frames: Option<FrameChoice>,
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
    fn start(path: PathBuf, context: &Context) -> Self {
        let mut import = Self { path, decoding: None, preview: None, frames: None };
        import.decode(context);
        import
    }

    fn decode(&mut self, context: &Context) {
        let (file, frame) = (self.path.clone(), self.frames.as_ref().map(FrameChoice::frame));
        let decode = move |_: &_| Ok(Picture::decode_frame(&disk::read_limited(&file)?, frame));
        self.decoding = Some(Job::start(context, decode));
    }
}

impl ImportDialog for PictureImport {
    fn show(&mut self, services: &mut Services) -> DialogState<Level> {
        let name = paths::display_name(&self.path);
        let failed = tr!("open-failed", name = name.as_str());
        match services.finished(&mut self.decoding) {
            Some(Ok(Ok(picture))) => {
                let options = self.preview.as_ref().map(|it| it.options).unwrap_or_default();
                self.preview = Some(Preview::new(picture, options, &services.context));
            }
            Some(Ok(Err(fault))) if let Some(frames) = FrameChoice::asked_by(&fault) => {
                self.frames = Some(frames);
                self.decode(&services.context);
            }
            Some(Ok(Err(fault))) => {
                self.preview = None;
                services.notices.alert(failed, i18n::describe(&fault));
            }
            Some(Err(error)) => services.notices.alert(failed, paths::describe_io(&error)),
            None => {}
        }
        if self.decoding.is_none() && self.preview.is_none() && self.frames.is_none() {
            return DialogState::Closed;
        }
        let title = self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        widgets::dialog(&services.context.clone(), "picture", &name, 440.0, |ui| {
            if self.frames.as_mut().is_some_and(|frames| frames.show(ui)) {
                self.decode(ui.ctx());
            }
            let Some(preview) = &mut self.preview else {
                ui.add_visible(self.decoding.is_some(), egui::Spinner::new());
                return None;
            };
            if let Some(found) = services.finished(&mut preview.search) {
                preview.winnable = found;
            }
            // Until the next frame is read, the preview is still that of the last one.
            let mut level = preview.show(ui).filter(|_| self.decoding.is_none())?;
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

        let mut size = options.size.unwrap_or(self.picture.natural_size());
        if widgets::stepper(ui, &mut size, 1..=limits::TILT_SIDE, &tr!("picture-size")) {
            options.size = Some(size);
        }
        widgets::stepper(ui, &mut options.colours, 1..=4, &tr!("option-colours"));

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
        let accepted = widgets::confirm_button(ui, tr!("picture-add"));
        if options != self.options {
            *self = Self::new(self.picture.clone(), options, ui.ctx());
            ui.ctx().request_repaint();
        }
        accepted.map(|()| self.winnable.take().unwrap_or_else(|| Level::new(self.board.clone())))
    }
}
