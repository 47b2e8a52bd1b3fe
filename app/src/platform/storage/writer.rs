//! Writes files in the background, so that a slow disk never holds up a move.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};

type Write = Box<dyn FnOnce(&Path) -> io::Result<()> + Send>;

enum Message {
    Write(PathBuf, Write),
    /// Dropped, which wakes its receiver, once all before it is written.
    Wake(#[expect(dead_code, reason = "it is only held")] Sender<()>),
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
            while let Ok(first) = inbox.recv() {
                for failure in write_all([first].into_iter().chain(inbox.try_iter()).collect()) {
                    report.send(failure).ok();
                    context.request_repaint();
                }
            }
        });
        Self { messages, failures }
    }

    /// A write that is still waiting is dropped when a later one goes to the same path.
    pub(super) fn queue(
        &self,
        path: PathBuf,
        write: impl FnOnce(&Path) -> io::Result<()> + Send + 'static,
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

fn write_all(messages: Vec<Message>) -> Vec<(PathBuf, io::Error)> {
    let mut writes: Vec<(PathBuf, Write)> = Vec::new();
    let mut waiting = Vec::new();
    for message in messages {
        match message {
            Message::Write(path, write) => {
                writes.retain(|(earlier, _)| *earlier != path);
                writes.push((path, write));
            }
            wake @ Message::Wake(_) => waiting.push(wake),
        }
    }
    let failed = |(path, write): (PathBuf, Write)| {
        let written =
            path.parent().map_or(Ok(()), std::fs::create_dir_all).and_then(|()| write(&path));
        written.err().map(|error| (path, error))
    };
    writes.into_iter().filter_map(failed).collect()
}
