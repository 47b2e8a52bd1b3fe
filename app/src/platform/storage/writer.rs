//! Writes files in the background, so that a slow disk never holds up a move.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

/// A write that failed is tried again after this long, and whenever anything else is written.
const RETRY_AFTER: Duration = Duration::from_secs(5);

type Write = Box<dyn FnMut(&Path) -> io::Result<()> + Send>;

enum Message {
    Write(PathBuf, Write),
    /// Dropped, which wakes its receiver, once all before it has been tried.
    Wake(Sender<()>),
}

pub(super) struct Writer {
    messages: Sender<Message>,
    failures: Receiver<(PathBuf, io::Error)>,
}

impl Writer {
    pub(super) fn start(context: &egui::Context) -> Self {
        let (messages, inbox) = channel();
        let (report, failures) = channel();
        let context = context.clone();
        std::thread::spawn(move || {
            serve(&inbox, |failure| {
                report.send(failure).ok();
                context.request_repaint();
            })
        });
        Self { messages, failures }
    }

    /// A write that is still waiting is dropped when a later one goes to the same path.
    pub(super) fn queue(
        &self,
        path: PathBuf,
        write: impl FnMut(&Path) -> io::Result<()> + Send + 'static,
    ) {
        self.messages.send(Message::Write(path, Box::new(write))).ok();
    }

    pub(super) fn wait(&self) {
        let (sender, woken) = channel();
        self.messages.send(Message::Wake(sender)).ok();
        woken.recv().ok();
    }

    pub(super) fn failure(&self) -> Option<(PathBuf, io::Error)> {
        self.failures.try_iter().last()
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.wait();
    }
}

struct Pending {
    path: PathBuf,
    write: Write,
    has_failed: bool,
}

fn serve(inbox: &Receiver<Message>, report: impl Fn((PathBuf, io::Error))) {
    let mut pending: Vec<Pending> = Vec::new();
    loop {
        let patience = if pending.is_empty() { Duration::MAX } else { RETRY_AFTER };
        let first = match inbox.recv_timeout(patience) {
            Err(RecvTimeoutError::Disconnected) => return,
            first => first.ok(),
        };
        let mut waiting = Vec::new();
        for message in first.into_iter().chain(inbox.try_iter()) {
            match message {
                Message::Write(path, write) => {
                    pending.retain(|earlier| earlier.path != path);
                    pending.push(Pending { path, write, has_failed: false });
                }
                Message::Wake(sender) => waiting.push(sender),
            }
        }
        pending.retain_mut(|Pending { path, write, has_failed }| {
            let folder = path.parent().map_or(Ok(()), std::fs::create_dir_all);
            let Err(error) = folder.and_then(|()| write(path)) else { return false };
            // What is too large to read back will not get any smaller.
            let may_heal = error.kind() != ErrorKind::InvalidData;
            if !std::mem::replace(has_failed, true) {
                report((path.clone(), error));
            }
            may_heal
        });
    }
}
