//! What every screen can use: sound, storage, dialogs and messages.

use std::path::PathBuf;

use glassbox_core::gomoku::record::GameRecord;
use glassbox_core::gomoku::{Board, Move, Rule, Stone};
use glassbox_core::records::Records;
use glassbox_core::{Cancel, Level, Pack};

use super::board_view::Clock;
use super::files::{Files, Input};
#[cfg(feature = "window")]
use super::publisher::Publisher;
use super::share_dialog::ShareDialog;
use crate::platform::audio::{Audio, Sound};
use crate::platform::i18n;
use crate::platform::i18n::Language;
use crate::platform::jobs::{self, Job};
use crate::platform::machine::Platform;
use crate::platform::notices::Notices;
use crate::platform::storage::{Settings, Storage};
use crate::platform::tasks::{Message, Task};

/// Something that a screen asks of the shell.
pub(crate) enum Request {
    Settings,
    Help,
    /// Ask for a file and open it.
    Open,
    OpenPath(PathBuf),
    /// Put an edited pack on Play's sidebar, and go there if `visit` is set.
    AddEditedPack {
        pack: Box<Pack>,
        /// The same for each version of the pack that is open in the editor.
        document: u64,
        visit: bool,
    },
    /// Go to the club with a file of more records than can be held at once.
    OpenCollection(PathBuf),
    /// Give the editor the players' reports in a file or in pasted text.
    OpenReports(Input),
    Club(ClubRequest),
    /// Show the club over the game in play, until it is left.
    VisitClub,
    LeaveClub,
    /// Go on in Play with this saved game, which starts from a position in the club.
    PlayFrom(Box<Level>),
}

/// Something that is asked of Gomoku's club.
pub(crate) enum ClubRequest {
    /// Show the screen of the mode with this name, or if it `resumes`, the one that it was left at.
    Enter {
        screen: &'static str,
        resumes: bool,
        saved: Option<Box<Level>>,
    },
    /// Show a level that is a record.
    OpenLevel {
        level: Box<Level>,
        resumes: bool,
    },
    /// Show the records of the file with this name. A bare list of moves takes the rule, if one is given.
    OpenRecords(String, Records, Option<Rule>),
    /// List the games of a file that is too large to hold at once.
    OpenCollection(PathBuf),
    /// Put a game in the archive under its id, as it stands.
    KeepGame(String, Box<GameRecord>),
    /// Show the archive's game with this id, after this many moves or else at its end.
    Review(String, Option<usize>),
    /// Make exercises of the mistakes that `sides` made in a game.
    FindMistakes {
        id: String,
        board: Board,
        moves: Vec<Move>,
        sides: Vec<Stone>,
    },
    FailedPuzzle(Box<Level>),
}

pub(crate) struct Services {
    pub(crate) context: egui::Context,
    pub(crate) settings: Settings,
    pub(crate) storage: Storage,
    pub(crate) audio: Audio,
    pub(crate) files: Files,
    #[cfg(feature = "window")]
    pub(crate) publisher: Publisher,
    pub(crate) share_dialog: Option<ShareDialog>,
    /// The address of the site that this is, if it is one.
    pub(crate) own_site: String,
    /// Whether this is a page that was published for one pack or plan, which stays as it was made.
    pub(crate) is_published: bool,
    pub(crate) notices: Notices,
    pub(crate) requests: Vec<Request>,
    pub(crate) system_language: Language,
    pub(crate) today: Box<dyn Fn() -> jiff::civil::Date>,
}

impl Services {
    pub(crate) fn new(context: &egui::Context, platform: Platform) -> Self {
        let mut storage = Storage::open(context, platform.home);
        Self {
            context: context.clone(),
            settings: storage.load_settings(),
            storage,
            audio: Audio::new(platform.speaker),
            files: Files::new(context, platform.system_dialog, platform.documents),
            #[cfg(feature = "window")]
            publisher: Publisher::default(),
            share_dialog: None,
            own_site: String::new(),
            is_published: false,
            notices: Notices::default(),
            requests: Vec::new(),
            system_language: platform.system_language,
            today: platform.today,
        }
    }

    pub(crate) fn start_job<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Cancel) -> T + Send + 'static,
    ) -> Job<T> {
        Job::start(&self.context, work)
    }

    /// Work for Play or Teach, which also run in a browser: see [`Task`].
    pub(crate) fn start_task<Request: Message, Reply: Message>(
        &self,
        request: Request,
        answer: fn(Request, &Cancel) -> Reply,
    ) -> Job<Reply> {
        Task::new(request, answer).start(&self.context)
    }

    /// The job's result, once: see [`jobs::finished`].
    pub(crate) fn finished<T, P>(&mut self, job: &mut Option<Job<T, P>>) -> Option<T> {
        jobs::finished(job, &mut self.notices)
    }

    pub(crate) fn ask_club(&mut self, request: ClubRequest) {
        self.requests.push(Request::Club(request));
    }

    pub(crate) fn play(&self, sound: Sound) {
        self.audio.play(sound, self.settings.effects_level());
    }

    /// Asks for a file and saves a copy of `pack` there, as it is now.
    pub(crate) fn save_pack_as(&mut self, title: String, name: &str, pack: &Pack) {
        match pack.to_file_text() {
            Ok(text) => self.files.save_as(title, name, "glassbox", text.into_bytes()),
            Err(fault) => {
                self.notices.alert(tr!("save-failed", name = name), i18n::describe(&fault))
            }
        }
    }

    /// Where links lead. It is empty if there is no such place.
    pub(crate) fn site(&self) -> &str {
        Some(self.settings.site.trim()).filter(|site| !site.is_empty()).unwrap_or(&self.own_site)
    }

    /// Copies the level's share line, or asks how to share it where there is a choice.
    pub(crate) fn copy_share_line(&mut self, level: &Level) {
        if self.site().is_empty() && cfg!(feature = "window") {
            self.context.copy_text(level.share_line());
            self.notices.toast(tr!("share-line-copied"));
        } else {
            self.share_dialog = Some(ShareDialog::of_line(level.share_line()));
        }
    }

    /// Shows what lies over every screen.
    pub(crate) fn show_dialogs(&mut self) {
        if let Some(mut dialog) = self.share_dialog.take() {
            self.share_dialog = dialog.show(self).then_some(dialog);
        }
        #[cfg(feature = "window")]
        self.publisher.show(&self.context, &mut self.files, &mut self.notices);
        self.files.show(&mut self.notices);
        self.storage.report_trouble(&mut self.notices);
    }

    pub(crate) fn clock(&self) -> Clock {
        Clock::new(&self.context, self.settings.reduced_motion)
    }
}
