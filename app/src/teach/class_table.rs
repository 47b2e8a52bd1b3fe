//! The marks of the chosen assignment, and what to teach again.

use egui::{Align2, Rect, RichText, ScrollArea, Ui, vec2};
use glassbox_core::lesson::{Assignment, ClassTable, Plan, PupilMarks, Reply, Slide};
use glassbox_core::sharing::{self, PlayerReport};
use glassbox_core::{Fault, Pack};

use super::dialogs::{Deletion, Dialog, heading};
use super::exercise::back_bar;
use super::{Activity, Teach};
use crate::platform::i18n;
use crate::platform::jobs::Job;
use crate::platform::paths::describe_io;
use crate::text::{marks, transcript};
use crate::ui::files::Input;
use crate::ui::services::Services;
use crate::ui::theme::{Palette, bold, regular};
use crate::ui::widgets::{self, Button, TextLine};

const CHOOSING: &str = "handed in";
const ROW_HEIGHT: f32 = 52.0;
const MISTAKES_SHOWN: usize = 5;

#[derive(Default)]
pub(super) struct ClassScreen {
    /// Whether the table is, or is being made, of the reports as they are kept now.
    pub(super) is_current: bool,
    marking: Option<Job<Result<ClassTable, Fault>>>,
    table: ClassTable,
    /// What was wrong with the reports that have come since the table was opened.
    remarks: Vec<String>,
}

enum Action {
    /// The mistake with this index.
    TeachAgain(usize),
    /// The pupil with this index.
    Show(usize),
    Remove(usize),
}

pub(super) fn reports_in(input: &Input) -> Vec<Result<PlayerReport, String>> {
    match input.bytes() {
        Ok(bytes) => sharing::read_reports(&bytes)
            .into_iter()
            .map(|it| it.map_err(|fault| i18n::describe(&fault)))
            .collect(),
        Err(error) => vec![Err(describe_io(&error))],
    }
}

fn slide_about(mut slide: Slide, reply: &Reply, pupils: &[String]) -> Slide {
    slide.level.title = marks::mistake_name(reply);
    slide.level.tip = format!(
        "{} {}",
        tr!("class-made-by", names = pupils.join(", ")),
        transcript::reason(reply)
    );
    slide
}

impl Teach {
    /// The assignment that the first of `reports` to have one is about.
    pub(super) fn assignment_of(&self, reports: &[Result<PlayerReport, String>]) -> Option<usize> {
        let entries = &self.assignments.entries;
        reports.iter().flatten().find_map(|report| {
            entries.iter().rposition(|it| it.plan.cover.id.as_ref() == Some(&report.pack))
        })
    }

    fn keep_reports(&mut self, cover: &Pack, reports: &[PlayerReport], services: &Services) {
        self.assignments.edit(&services.storage, |plan| {
            // The copy of a built-in assignment must stay the one that these reports are about.
            plan.cover.id.clone_from(&cover.id);
            Assignment::set_handed_in(&mut plan.cover, reports);
        });
    }

    /// Adds reports to the table in view, or else opens that of their assignment.
    pub(super) fn take_reports(&mut self, input: &Input, services: &mut Services) {
        let reports = reports_in(input);
        if !matches!(self.activity, Some(Activity::Class(_))) {
            self.reload(services);
            let Some(index) = self.assignment_of(&reports) else {
                let cause =
                    reports.into_iter().find_map(Result::err).unwrap_or(tr!("class-no-assignment"));
                return services.notices.alert(tr!("open-failed", name = input.name()), cause);
            };
            self.assignments.choose(Some(index));
            (self.activity, self.dialog) = (Some(Activity::Class(ClassScreen::default())), None);
        }
        let Some(assignment) =
            self.assignments.current().map(|entry| Assignment { plan: entry.plan.clone() })
        else {
            return;
        };
        let mut kept = Assignment::handed_in(&assignment.plan.cover);
        let accept = |report: Result<_, _>| {
            assignment.accept(&mut kept, report?).map_err(|fault| i18n::describe(&fault))
        };
        let remarks: Vec<String> =
            reports.into_iter().map(accept).filter_map(Result::err).collect();
        self.keep_reports(&assignment.plan.cover, &kept, services);
        if let Some(Activity::Class(screen)) = &mut self.activity {
            screen.remarks.extend(
                remarks.into_iter().take(200).map(|remark| format!("{} · {remark}", input.name())),
            );
            screen.is_current = false;
        }
    }

    pub(super) fn remove_report(&mut self, name: &str, services: &Services) {
        let Some(cover) = self.assignments.current().map(|entry| entry.plan.cover.clone()) else {
            return;
        };
        let mut kept = Assignment::handed_in(&cover);
        kept.retain(|report| report.name != name);
        self.keep_reports(&cover, &kept, services);
        if let Some(Activity::Class(screen)) = &mut self.activity {
            screen.is_current = false;
        }
    }

    /// Says whether the table stays in view.
    pub(super) fn show_class(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        screen: &mut ClassScreen,
        services: &mut Services,
    ) -> bool {
        let Some(entry) = self.assignments.current() else { return false };
        let assignment = || Assignment { plan: entry.plan.clone() };
        if !std::mem::replace(&mut screen.is_current, true) {
            let assignment = assignment();
            screen.marking = Some(services.start_job(move |cancel| {
                assignment.mark(&Assignment::handed_in(&assignment.plan.cover), cancel)
            }));
        }
        match services.finished(&mut screen.marking) {
            Some(Ok(table)) => screen.table = table,
            Some(Err(fault)) => screen.remarks.push(i18n::describe(&fault)),
            None => {}
        }
        if let Some(path) = services.files.answer(CHOOSING) {
            services.requests.push(crate::ui::services::Request::OpenReports(Input::File(path)));
        }
        let count = if screen.marking.is_some() {
            tr!("class-marking")
        } else {
            tr!("class-count", count = screen.table.pupils.len())
        };
        let is_left = back_bar(ui, &mut area, tr!("homework-leave"), &count);
        let action = widgets::within(ui, "class", area, widgets::column(), |ui| {
            ui.horizontal(|ui| {
                if ui.add(Button::new(tr!("reports-add"))).clicked() {
                    services.files.ask_to_open(CHOOSING, tr!("reports-add"));
                }
                if ui
                    .add_enabled(!screen.table.pupils.is_empty(), Button::new(tr!("class-save")))
                    .clicked()
                {
                    services.files.save_as(
                        tr!("class-save"),
                        &entry.title(),
                        "csv",
                        marks::csv(&screen.table).into_bytes(),
                    );
                }
            });
            ScrollArea::vertical()
                .auto_shrink(false)
                .show(ui, |ui| screen.show_contents(ui, &entry.plan))
                .inner
        });
        let table = &screen.table;
        let (slides, first): (Vec<Slide>, usize) = match action {
            None => return !is_left,
            Some(Action::Remove(index)) => {
                self.dialog =
                    Some(Dialog::Delete(Deletion::Report(table.pupils[index].name.clone())));
                return true;
            }
            Some(Action::TeachAgain(index)) => {
                let common = table.mistakes.iter().take(MISTAKES_SHOWN);
                (
                    common
                        .map(|it| slide_about(it.slide.clone(), &it.example, &it.pupils))
                        .collect(),
                    index,
                )
            }
            Some(Action::Show(index)) => {
                let PupilMarks { name, marks } = &table.pupils[index];
                let Some((question, _, reply)) = table.pupils[index].first_wrong() else {
                    return true;
                };
                let slide = assignment().slide_before(question, &marks[question], reply);
                self.plans.slide = None;
                self.show_slide(slide_about(slide, reply, std::slice::from_ref(name)));
                return false;
            }
        };
        let cover = Pack { title: tr!("class-plan", title = entry.title()), ..Pack::default() };
        self.plans.open(Plan { cover, slides }, &services.storage);
        self.go_to_slide(first);
        false
    }
}

impl ClassScreen {
    fn show_contents(&self, ui: &mut Ui, plan: &Plan) -> Option<Action> {
        ui.set_width(ui.available_width() - 10.0);
        let (mut action, palette) = (None, Palette::of(ui.ctx()));
        for remark in &self.remarks {
            ui.label(RichText::new(remark).color(palette.warning));
        }
        if self.table.pupils.is_empty() {
            ui.label(tr!("class-about"));
            return None;
        }
        heading(
            ui,
            if self.table.mistakes.is_empty() {
                tr!("class-no-mistakes")
            } else {
                tr!("class-mistakes")
            },
        );
        ui.spacing_mut().item_spacing.y = 4.0;
        for (index, mistake) in self.table.mistakes.iter().take(MISTAKES_SHOWN).enumerate() {
            let (name, rect) = (
                marks::mistake_name(&mistake.example),
                ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT)).1,
            );
            let button = Button::new(tr!("class-teach-again"))
                .named(format!("{}: {name}", tr!("class-teach-again")));
            let pressed = two_lines(
                ui,
                rect,
                [&name, &marks::spread(mistake, self.table.pupils.len())],
                |ui| ui.add(button.height(32.0)).clicked(),
            );
            action = action.or(pressed.then_some(Action::TeachAgain(index)));
        }
        ui.add_space(10.0);
        heading(ui, tr!("class-marks"));
        let questions = plan.slides.iter().zip(1..).map(|(slide, number)| {
            format!("{} {}", marks::question_name(number), super::slides::title_of(slide))
        });
        ui.weak(questions.collect::<Vec<_>>().join(" · "));
        // Rows just out of view are there too, so that Tab can reach them.
        let near = ui.clip_rect().expand(ROW_HEIGHT);
        for (index, pupil) in self.table.pupils.iter().enumerate() {
            let rect = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT)).1;
            if near.intersects(rect) {
                action = action.or(ui.push_id(index, |ui| pupil_row(ui, rect, index, pupil)).inner);
            }
        }
        action
    }
}

/// A card with two lines of text, and `controls` at its right.
fn two_lines<R>(
    ui: &mut Ui,
    rect: Rect,
    [first, second]: [&str; 2],
    controls: impl FnOnce(&mut Ui) -> R,
) -> R {
    let (palette, inner) = (Palette::of(ui.ctx()), rect.shrink2(vec2(10.0, 6.0)));
    ui.painter().rect(rect, 10.0, palette.card, (1.0, palette.line), egui::StrokeKind::Inside);
    ui.interact(rect, ui.scope_id().with((first, second)), egui::Sense::hover())
        .on_hover_text(format!("{first}\n{second}"));
    let (result, left) = widgets::within(ui, first, inner, widgets::row_from_right(), |ui| {
        (controls(ui), ui.min_rect().left())
    });
    let room = left - inner.left() - 6.0;
    TextLine::new(first, bold(14.5), palette.text, room).show(
        ui,
        inner.left_top(),
        Align2::LEFT_TOP,
    );
    TextLine::new(second, regular(13.0), palette.muted, room).show(
        ui,
        inner.left_bottom(),
        Align2::LEFT_BOTTOM,
    );
    result
}

fn pupil_row(ui: &mut Ui, rect: Rect, index: usize, pupil: &PupilMarks) -> Option<Action> {
    let (is_wide, name) =
        (rect.width() > 330.0 + 110.0 * pupil.marks.len() as f32, pupil.name.as_str());
    let scores: Vec<String> = pupil
        .marks
        .iter()
        .zip(1..)
        .map(|(mark, number)| format!("{} {}", marks::question_name(number), marks::score(mark)))
        .collect();
    let first = if is_wide {
        name.to_owned()
    } else {
        format!("{name} · {}", pupil.marks.iter().map(marks::score).collect::<Vec<_>>().join("  "))
    };
    two_lines(ui, rect, [&first, &marks::first_wrong(pupil)], |ui| {
        let is_removed =
            ui.add(Button::symbol("×", tr!("teach-delete-named", name = name))).clicked();
        let show = Button::symbol("→", tr!("class-show", name = name));
        let is_shown = ui.add_enabled(pupil.first_wrong().is_some(), show).clicked();
        let mut column = |text: &str, width: f32, font| {
            let at = ui.allocate_space(vec2(width, 30.0)).1.right_center();
            TextLine::new(text, font, ui.visuals().text_color(), width).show(
                ui,
                at,
                Align2::RIGHT_CENTER,
            );
        };
        column(&format!("{}%", pupil.percent()), 48.0, bold(16.0));
        scores
            .iter()
            .rev()
            .filter(|_| is_wide)
            .for_each(|score| column(score, 76.0, regular(14.0)));
        is_removed.then_some(Action::Remove(index)).or(is_shown.then_some(Action::Show(index)))
    })
}
