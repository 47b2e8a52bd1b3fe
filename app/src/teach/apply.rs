//! What each command does.

use egui::ViewportCommand;

use super::board_editor::BoardEditor;
use super::command::Command;
use super::dialogs::Dialog;
use super::experiment::ExperimentDialog;
use super::practice::PracticeScreen;
use super::worksheet_dialog::WorksheetDialog;
use super::{Activity, Progress, SPEEDS, Teach};
use crate::text::transcript;
use crate::ui::services::Services;

impl Teach {
    pub(super) fn present(&mut self, presenting: bool, context: &egui::Context) {
        self.presenting = presenting;
        context.send_viewport_cmd(ViewportCommand::Fullscreen(presenting));
    }

    pub(super) fn apply(&mut self, command: Command, services: &mut Services) {
        services.context.request_repaint();
        self.has_moved = true;
        if self.view.setup.text.is_some() && !command.suits_text() {
            return;
        }
        if matches!(
            command,
            Command::Boards | Command::Plan | Command::AddSlide | Command::Homework
        ) {
            self.reload(services);
        }
        let method = self.view.method;
        match command {
            Command::Lessons => self.dialog = Some(Dialog::Lessons),
            Command::Boards => self.dialog = Some(Dialog::Boards(0)),
            Command::Notes => self.dialog = Some(Dialog::Notes),
            Command::Plan => self.dialog = Some(Dialog::Plan),
            Command::Experiment => match ExperimentDialog::new(&self.view) {
                Some(dialog) => self.dialog = Some(Dialog::Experiment(Box::new(dialog))),
                None => services.notices.toast(tr!("experiment-none")),
            },
            Command::Practise => {
                self.board_editor = None;
                self.activity = Some(Activity::Practice(Box::new(PracticeScreen::new(
                    self.view_as_slide(),
                    services,
                ))));
            }
            #[cfg(feature = "window")]
            Command::Homework => self.dialog = Some(Dialog::Assignment(Default::default())),
            Command::InGame | Command::OnGraph => match method.counterpart() {
                Some((lesson, _)) => self.choose_game(lesson.game),
                None => services.notices.toast(tr!("teach-no-counterpart")),
            },
            Command::Worksheets if method.trace.is_empty() => {
                services.notices.toast(tr!("worksheet-none"));
            }
            Command::Worksheets => {
                self.dialog = Some(Dialog::Worksheets(WorksheetDialog::new(self.player())));
            }
            Command::AddSlide => {
                let number = self.add_slide(self.view_as_slide(), &services.storage) + 1;
                services.notices.toast(tr!("plan-added", number = number));
            }
            Command::NextSlide => self.turn_slide(1),
            Command::PreviousSlide => self.turn_slide(-1),
            Command::Forward if self.is_at_slides_end() => self.turn_slide(1),
            Command::Back if self.is_at_slides_start() => self.turn_slide(-1),
            Command::Faster => self.speed = (self.speed * 2.0).min(*SPEEDS.end()),
            Command::Slower => self.speed = (self.speed / 2.0).max(*SPEEDS.start()),
            Command::Edit | Command::Leave if let Some(editor) = &self.board_editor => {
                if editor.may_close(services) {
                    self.close_board_editor(services)
                }
            }
            Command::Edit => {
                let recorded = self.player().map(|player| &player.lanes[0].recording.board);
                let board = recorded.unwrap_or(&self.view.level.board).clone();
                self.board_editor = Some(BoardEditor::new(board));
                self.compared.clear();
                self.view.setup.race = None;
                self.rerun();
            }
            Command::Present => self.present(!self.presenting, &services.context),
            Command::Leave if self.presenting => self.present(false, &services.context),
            Command::Leave if self.rival().is_some() => self.apply(Command::Race(None), services),
            Command::NextMethod => {
                let methods = self.view.lesson.methods;
                let mut round = methods.iter().cycle().skip_while(|it| it.name != method.name);
                if let Some(next) = round.nth(1).filter(|next| next.name != method.name) {
                    self.apply(Command::Use(next), services);
                }
            }
            Command::NextRival if method.rivals().next().is_some() => {
                let racing = self.rival().map(|rival| rival.name);
                let current = method.rivals().position(|rival| Some(rival.name) == racing);
                let next = method.rivals().nth(current.map_or(0, |index| index + 1));
                self.apply(Command::Race(next), services);
            }
            Command::Use(method) => {
                self.view.method = method;
                self.view.setup.race = None;
                self.rerun();
            }
            Command::Race(rival) => {
                self.view.setup.race = rival.map(|rival| rival.name.to_owned());
                self.board_editor = None;
                self.rerun();
            }
            Command::SavePicture => {
                let step = self.player().map_or(0, |player| player.position) + 1;
                if let Progress::Ready(player) = &mut self.progress {
                    player.running = None;
                }
                self.picture.start(command.label(), format!("{}-{step}", method.name));
            }
            Command::SaveTable => match self.player() {
                Some(player) => {
                    let table = transcript::csv(&player.lanes[0].recording).into_bytes();
                    services.files.save_as(command.label(), method.name, "csv", table);
                }
                None => services.notices.toast(self.standing()),
            },
            _ => self.steer(command, services),
        }
    }

    fn steer(&mut self, command: Command, services: &mut Services) {
        let Progress::Ready(player) = &mut self.progress else { return };
        match command {
            Command::Forward => {
                player.running = None;
                player.forward();
            }
            Command::Back => player.back(),
            Command::Run => player.toggle_running(services.context.time()),
            Command::NextKey => player.next_key(),
            Command::PreviousKey => player.previous_key(),
            Command::First => player.go(0),
            Command::Last => player.go(usize::MAX),
            Command::Go(position) => player.go(position),
            Command::Answer(choice) => player.answer(Some(choice)),
            Command::Predict | Command::Leave if player.predicting => player.stop_predicting(),
            Command::Predict if player.is_race() => {
                services.notices.toast(tr!("teach-no-questions-in-race"));
            }
            Command::Predict if !player.start_predicting() => {
                services.notices.toast(tr!("teach-no-questions"));
            }
            _ => {}
        }
    }
}
