//! Writes files in the background, so that a slow disk never holds up a move.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use super::Failures;

/// A write that failed is tried again after this long, and whenever anything else is written.
const RETRY_AFTER: Duration = Duration::from_secs(2);

type Write = Box<dyn FnMut(&Path) -> io::Result<()> + Send>;

enum Message {
    Write(PathBuf, Write),
    /// Dropped, which wakes its receiver, once all before it has been tried.
    Wake(Sender<()>),
}

pub(crate) struct Writer {
    messages: Sender<Message>,
}

impl Writer {
    pub(super) fn start(context: &egui::Context, failures: &Failures) -> Self {
        let (messages, inbox) = channel();
        let (context, failures) = (context.clone(), failures.clone());
        std::thread::spawn(move || {
            serve(&inbox, |path, outcome| failures.note(path, outcome, &context))
        });
        Self { messages }
    }

    /// A write that is still waiting is dropped when a later one goes to the same path.
    pub(crate) fn queue(
        &self,
        path: PathBuf,
        write: impl FnMut(&Path) -> io::Result<()> + Send + 'static,
    ) {
        self.messages.send(Message::Write(path, Box::new(write))).ok();
    }

    pub(crate) fn wait(&self) {
        let (sender, woken) = channel();
        self.messages.send(Message::Wake(sender)).ok();
        woken.recv().ok();
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.wait();
    }
}

fn serve(inbox: &Receiver<Message>, report: impl Fn(&Path, io::Result<()>)) {
    let mut pending: Vec<(PathBuf, Write)> = Vec::new();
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
                    pending.retain(|(earlier, _)| *earlier != path);
                    pending.push((path, write));
                }
                Message::Wake(sender) => waiting.push(sender),
            }
        }
        pending.retain_mut(|(path, write)| {
            let folder = path.parent().map_or(Ok(()), std::fs::create_dir_all);
            let outcome = folder.and_then(|()| write(path));
            // What is too large to read back will not get any smaller.
            let may_heal = outcome.as_ref().is_err_and(|it| it.kind() != ErrorKind::InvalidData);
            report(path, outcome);
            may_heal
        });
    }
}
