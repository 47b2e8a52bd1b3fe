//! An engine's process and its three pipes. Threads serve them, so an engine that neither reads
//! nor writes blocks nobody.

use std::collections::VecDeque;
use std::io::{self, BufReader, Read, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::{command, starts_with};

/// The rest of a longer line is dropped.
const LONGEST_LINE: usize = 1024;
/// Enough for a traceback. Earlier lines are dropped.
const ERROR_LINES_KEPT: usize = 40;
/// How long an engine gets to exit, or its last words to arrive.
const GRACE: Duration = Duration::from_millis(500);

pub(super) struct Process {
    child: Child,
    #[cfg(unix)]
    group: Group,
    /// Windows kills the engine and all that it starts when this closes, however Glassbox ends.
    #[cfg(windows)]
    _job: win32job::Job,
    input: Sender<String>,
    /// Each line that is not chatter, with the time when it came.
    output: Receiver<(String, Instant)>,
    errors: Arc<Mutex<VecDeque<String>>>,
    error_reader: JoinHandle<()>,
}

impl Process {
    pub(super) fn spawn(command: &str) -> io::Result<Self> {
        let mut command = command::parse(command)?;
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        let group = Group::around(&mut command)?;
        #[cfg(windows)]
        {
            // Started from the window, a console program would open a console of its own.
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
        }
        let mut child = command.spawn()?;
        #[cfg(windows)]
        let job = {
            let mut limits = win32job::ExtendedLimitInfo::new();
            let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close())?;
            job.assign_process(std::os::windows::io::AsRawHandle::as_raw_handle(&child) as isize)?;
            job
        };
        let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };

        let (input, to_write) = mpsc::channel::<String>();
        thread::Builder::new()
            .spawn(move || to_write.iter().try_for_each(|text| stdin.write_all(text.as_bytes())))?;

        let (heard, output) = mpsc::sync_channel(64);
        thread::Builder::new().spawn(move || {
            lines(stdout)
                .map(|line| line.trim().to_owned())
                .filter(|line| !starts_with(line, "MESSAGE") && !starts_with(line, "DEBUG"))
                .try_for_each(|line| heard.send((line, Instant::now())))
        })?;

        let errors = Arc::new(Mutex::new(VecDeque::new()));
        let kept = Arc::clone(&errors);
        let error_reader = thread::Builder::new().spawn(move || {
            for line in lines(stderr) {
                let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
                if kept.len() == ERROR_LINES_KEPT {
                    kept.pop_front();
                }
                kept.push_back(line);
            }
        })?;
        Ok(Self {
            child,
            #[cfg(unix)]
            group,
            #[cfg(windows)]
            _job: job,
            input,
            output,
            errors,
            error_reader,
        })
    }

    /// An engine that is gone shows that by its silence, so a failed write needs no report.
    pub(super) fn send(&self, command: &str) {
        self.input.send(format!("{command}\r\n")).ok();
    }

    pub(super) fn receive(&self, wait: Duration) -> Result<(String, Instant), RecvTimeoutError> {
        self.output.recv_timeout(wait)
    }

    /// Ends the process, and returns the last lines of its standard error.
    pub(super) fn finish(mut self) -> Vec<String> {
        self.stop();
        // A process that it started may hold the pipe open, so the wait has a limit.
        wait_until(|| self.error_reader.is_finished());
        self.errors.lock().unwrap_or_else(PoisonError::into_inner).drain(..).collect()
    }

    fn stop(&mut self) {
        self.send("END");
        wait_until(|| !matches!(self.child.try_wait(), Ok(None)));
        #[cfg(unix)]
        self.group.kill();
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stop();
    }
}

/// A process group for an engine and all that it starts. Its leader is a shell that kills the group
/// when its input closes, which the system sees to even if Glassbox quits, crashes or is killed.
#[cfg(unix)]
struct Group(Child);

#[cfg(unix)]
impl Group {
    fn around(engine: &mut std::process::Command) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;
        let leader = std::process::Command::new("/bin/sh")
            .args(["-c", "read -r line; kill -s KILL 0"])
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        engine.process_group(leader.id().cast_signed());
        Ok(Self(leader))
    }

    /// Waiting closes the leader's input.
    fn kill(&mut self) {
        self.0.wait().ok();
    }
}

#[cfg(unix)]
impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
    }
}

fn wait_until(mut is_done: impl FnMut() -> bool) {
    let deadline = Instant::now() + GRACE;
    while !is_done() && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(2));
    }
}

/// The lines that are not empty. The protocol lets one end in CR, LF or both.
fn lines(pipe: impl Read) -> impl Iterator<Item = String> {
    let mut bytes = BufReader::new(pipe).bytes().map_while(Result::ok);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        for byte in bytes.by_ref() {
            match byte {
                b'\r' | b'\n' if line.is_empty() => {}
                b'\r' | b'\n' => break,
                _ if line.len() < LONGEST_LINE => line.push(byte),
                _ => {}
            }
        }
        (!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned())
    })
}
