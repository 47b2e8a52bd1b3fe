//! A plan as a PDF or as pictures, with a page for each key step and none of the teacher's notes.

use std::path::{Path, PathBuf};

use egui::{Align2, Rect, Ui, Vec2, vec2};
use glassbox_core::Cancel;
use glassbox_core::lesson::Slide;
use image::RgbImage;
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Ref, TextStr};

use super::player::Player;
use super::style::{Style, cut_top, shrunk};
use super::{race, screen, slides, text_slide};
use crate::platform::jobs::Job;
use crate::platform::paths::{self, describe_io, display_name};
use crate::platform::{disk, i18n};
use crate::ui::board_view::Clock;
use crate::ui::offscreen::Offscreen;
use crate::ui::services::Services;
use crate::ui::widgets::{self, Button, TextLine};

/// In points. At [`SCALE`] that is 1920×1080 pixels.
const PAGE: Vec2 = vec2(1280.0, 720.0);
const SCALE: f32 = 1.5;
const MOST_PAGES: usize = 500;
const CHOOSING: &str = "pictures of a plan";

enum Made {
    Pdf(Vec<u8>),
    /// Pictures in this new folder.
    Pictures(PathBuf),
}

#[derive(Default)]
pub(super) struct Export {
    /// The plan's title and its slides.
    plan: (String, Vec<Slide>),
    job: Option<Job<Result<Made, String>, (usize, usize)>>,
    /// The pages that are done, and all of them.
    progress: (usize, usize),
}

/// A slide's first and last positions, and the key ones between them.
fn key_positions(slide: &Slide, player: &Player) -> Vec<usize> {
    let range = slides::positions_of(&slide.setup, player.last);
    range
        .clone()
        .filter(|it| it == range.start() || it == range.end() || player.is_key(*it))
        .collect()
}

fn draw_page(ui: &mut Ui, slide: &Slide, number: usize, player: Option<&mut Player>) {
    let mut area = shrunk(Rect::from_min_size(egui::Pos2::ZERO, PAGE), 18.0);
    let (style, clock) = (Style::new(ui.ctx(), area, true), Clock::new(ui.ctx(), true));
    let bar = cut_top(&mut area, style.size(32.0), screen::GAP);
    TextLine::new(
        &slides::title_of(slide),
        style.bold(24.0),
        style.palette.text,
        bar.width() - 80.0,
    )
    .paint(ui.painter(), bar.left_center(), Align2::LEFT_CENTER);
    ui.painter().text(
        bar.right_center(),
        Align2::RIGHT_CENTER,
        number,
        style.regular(15.0),
        style.palette.muted,
    );
    match player {
        Some(player) if player.is_race() => race::show(ui, style, area, player, true, &clock),
        Some(player) => _ = screen::show(ui, style, area, player, false, &clock),
        None => {
            let picture = text_slide::texture(ui.ctx(), slide);
            text_slide::show(ui, style, area, slide, picture.as_ref());
        }
    }
}

/// Hands each page to `keep` in turn, since they would not all fit in memory.
fn draw_pages(
    slides: &[Slide],
    cancel: &Cancel,
    report: &dyn Fn((usize, usize)),
    mut keep: impl FnMut(RgbImage) -> Result<(), String>,
) -> Result<(), String> {
    let mut runs = Vec::new();
    for (slide, number) in slides.iter().zip(1..) {
        let watched = slide.setup.text.is_none().then(|| slide.record(cancel)).transpose();
        let watched = watched.map_err(|fault| {
            format!("{}: {}", tr!("export-slide", number = number), i18n::describe(&fault))
        })?;
        let player = watched.map(|recordings| Player::new(recordings, &slide.setup));
        runs.push((
            slide,
            player.as_ref().map_or(vec![0], |player| key_positions(slide, player)),
            player,
        ));
    }
    let count = runs.iter().map(|(_, positions, _)| positions.len()).sum();
    if count > MOST_PAGES {
        return Err(tr!("export-too-long", count = count, most = MOST_PAGES));
    }
    let (mut offscreen, mut number) = (Offscreen::new(PAGE, SCALE), 0);
    for (slide, positions, mut player) in runs {
        for position in positions.into_iter().take_while(|_| !cancel.is_cancelled()) {
            report((number, count));
            number += 1;
            player.iter_mut().for_each(|player| player.go(position));
            keep(offscreen.draw(|ui| draw_page(ui, slide, number, player.as_mut())))?;
        }
    }
    Ok(())
}

fn make_pdf(
    title: &str,
    slides: &[Slide],
    cancel: &Cancel,
    report: &dyn Fn((usize, usize)),
) -> Result<Made, String> {
    let (mut pdf, mut next, mut pages) = (Pdf::new(), Ref::new(1), Vec::new());
    let (catalog, tree, info) = (next.bump(), next.bump(), next.bump());
    // The page of a wide slide is 13⅓ by 7½ inches.
    let (size, name) = (PAGE * 0.75, Name(b"Slide"));
    draw_pages(slides, cancel, report, |picture| {
        let (page_id, picture_id, content_id) = (next.bump(), next.bump(), next.bump());
        let deflated = miniz_oxide::deflate::compress_to_vec_zlib(&picture, 6);
        let mut object = pdf.image_xobject(picture_id, &deflated);
        object.filter(Filter::FlateDecode);
        object
            .width(picture.width() as i32)
            .height(picture.height() as i32)
            .bits_per_component(8)
            .color_space()
            .device_rgb();
        object.finish();
        let mut content = Content::new();
        content.transform([size.x, 0.0, 0.0, size.y, 0.0, 0.0]).x_object(name);
        pdf.stream(content_id, &content.finish());
        let mut page = pdf.page(page_id);
        page.parent(tree)
            .media_box(pdf_writer::Rect::new(0.0, 0.0, size.x, size.y))
            .contents(content_id);
        page.resources().x_objects().pair(name, picture_id);
        pages.push(page_id);
        Ok(())
    })?;
    pdf.catalog(catalog).pages(tree);
    pdf.pages(tree).count(pages.len() as i32).kids(pages);
    pdf.document_info(info).title(TextStr(title));
    Ok(Made::Pdf(pdf.finish()))
}

/// They go in a new folder inside `parent`, so that nothing is written over.
fn make_pictures(
    title: &str,
    slides: &[Slide],
    parent: &Path,
    cancel: &Cancel,
    report: &dyn Fn((usize, usize)),
) -> Result<Made, String> {
    let name = |number| if number == 1 { title.to_owned() } else { format!("{title} {number}") };
    let mut folders = (1..1_000)
        .map(|number| parent.join(paths::file_name(&name(number), "x").with_extension("")));
    let folder =
        folders.find(|folder| !folder.exists()).ok_or_else(|| tr!("file-exists", name = title))?;
    let mut numbers = 1..;
    draw_pages(slides, cancel, report, |picture| {
        let mut png = Vec::new();
        picture
            .write_with_encoder(image::codecs::png::PngEncoder::new(&mut png))
            .map_err(|error| error.to_string())?;
        let path = folder.join(format!("{:03}.png", numbers.next().unwrap_or(0)));
        std::fs::create_dir_all(&folder)
            .and_then(|()| disk::write_atomically(&path, &png))
            .map_err(|error| describe_io(&error))
    })?;
    Ok(Made::Pictures(folder))
}

impl Export {
    pub(super) fn start(
        &mut self,
        title: String,
        slides: Vec<Slide>,
        is_pdf: bool,
        services: &mut Services,
    ) {
        self.plan = (title, slides);
        if is_pdf {
            self.run(None, services)
        } else {
            services.files.ask_for_folder(CHOOSING, tr!("export-pictures"))
        }
    }

    fn run(&mut self, folder: Option<PathBuf>, services: &Services) {
        let ((title, slides), language) = (self.plan.clone(), i18n::language());
        self.progress = (0, 1);
        self.job = Some(Job::start_reporting(&services.context, move |cancel, report| {
            i18n::set_language(language);
            match folder {
                Some(folder) => make_pictures(&title, &slides, &folder, cancel, report),
                None => make_pdf(&title, &slides, cancel, report),
            }
        }));
    }

    pub(super) fn show(&mut self, services: &mut Services) {
        if let Some(folder) = services.files.answer(CHOOSING) {
            self.run(Some(folder), services);
        }
        match services.finished(&mut self.job) {
            Some(Ok(Made::Pdf(bytes))) => {
                services.files.save_as(tr!("export-pdf"), &self.plan.0, "pdf", bytes)
            }
            Some(Ok(Made::Pictures(folder))) => {
                services.notices.toast(tr!("saved", name = display_name(&folder)))
            }
            Some(Err(cause)) => {
                services.notices.alert(tr!("save-failed", name = self.plan.0.as_str()), cause)
            }
            None => {}
        }
        let Some(job) = &self.job else { return };
        self.progress = job.reports().last().unwrap_or(self.progress);
        let state =
            widgets::dialog(&services.context, "export", &tr!("teach-export"), 420.0, |ui| {
                ui.add(egui::ProgressBar::new(self.progress.0 as f32 / self.progress.1 as f32));
                widgets::button_row(ui, |ui| {
                    ui.add(Button::new(tr!("cancel"))).clicked().then_some(())
                })
            });
        self.job.take_if(|_| !state.is_open());
    }
}
