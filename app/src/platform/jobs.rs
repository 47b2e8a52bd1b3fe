//! Slow work, off the UI thread.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, channel};

use glassbox_core::Cancel;

use super::notices::Notices;

/// The solvers recurse deeply.
const STACK_BYTES: usize = 16 << 20;

/// Work on a thread of its own. Dropping it cancels the work, so a late result can never land.
/// `P` is what the work reports while it runs: its progress, or a partial result.
pub(crate) struct Job<T, P = ()> {
    result: Receiver<Result<T, String>>,
    reports: Receiver<P>,
    cancel: Cancel,
}

impl<T: Send + 'static> Job<T> {
    pub(crate) fn start(
        context: &egui::Context,
        work: impl FnOnce(&Cancel) -> T + Send + 'static,
    ) -> Self {
        Self::start_reporting(context, |cancel, _| work(cancel))
    }

    /// A job that is done elsewhere, where its result is to be sent, and the flag that dropping it raises.
    #[cfg(target_family = "wasm")]
    pub(super) fn awaited() -> (Self, std::sync::mpsc::Sender<Result<T, String>>, Cancel) {
        let ((sender, result), cancel) = (channel(), Cancel::default());
        (Self { result, reports: channel().1, cancel: cancel.clone() }, sender, cancel)
    }
}

impl<T: Send + 'static, P: Send + 'static> Job<T, P> {
    /// As [`Job::start`], and gives the work a function to report with. Each report wakes the window.
    pub(crate) fn start_reporting(
        context: &egui::Context,
        work: impl FnOnce(&Cancel, &(dyn Fn(P) + Sync)) -> T + Send + 'static,
    ) -> Self {
        let (sender, result) = channel();
        let (reporter, reports) = channel();
        let cancel = Cancel::default();
        let (context, flag, on_failure) = (context.clone(), cancel.clone(), sender.clone());
        let run = move || {
            #[cfg(feature = "window")]
            lower_priority();
            let report = |progress| {
                if reporter.send(progress).is_ok() {
                    context.request_repaint();
                }
            };
            let outcome = catch_unwind(AssertUnwindSafe(|| work(&flag, &report)));
            if sender.send(outcome.map_err(|panic| panic_text(&*panic))).is_ok() {
                context.request_repaint();
            }
        };
        // A page has no threads. Its searches are tasks, and what is left for here is quick.
        if cfg!(target_family = "wasm") {
            run();
        } else if let Err(error) = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(run) {
            on_failure.send(Err(error.to_string())).ok();
        }
        Self { result, reports, cancel }
    }

    /// Drains what has been reported, the oldest first. [`finished`] drops any that are left, so
    /// the result must say all that matters.
    pub(crate) fn reports(&self) -> impl Iterator<Item = P> {
        self.reports.try_iter()
    }
}

impl<T, P> Drop for Job<T, P> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// With few cores, a new thread can otherwise take the window's core for several frames.
#[cfg(feature = "window")]
fn lower_priority() {
    // Of 0 to 99, this is below normal on each system, and still gets its turn on a busy machine.
    if let Ok(value) = 25_u8.try_into() {
        thread_priority::ThreadPriority::Crossplatform(value).set_for_current().ok();
    }
}

/// Empties `slot` if its job has ended, and gives the result. A panic in the job becomes a message.
pub(crate) fn finished<T, P>(slot: &mut Option<Job<T, P>>, notices: &mut Notices) -> Option<T> {
    let outcome = slot.as_ref()?.result.try_recv().ok()?;
    *slot = None;
    outcome.map_err(|cause| notices.alert(tr!("job-failed"), cause)).ok()
}

pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Runs `work` once on each core, and waits for them all.
#[cfg(feature = "window")]
pub(crate) fn on_every_core(work: impl Fn() + Sync) {
    std::thread::scope(|scope| {
        for _ in 1..cores() {
            // With fewer threads the work only takes longer.
            std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, &work).ok();
        }
        work();
    });
}

pub(crate) fn panic_text(panic: &(dyn Any + Send)) -> String {
    let text = panic
        .downcast_ref::<String>()
        .map(String::as_str)
        .or_else(|| panic.downcast_ref::<&str>().copied());
    text.unwrap_or_default().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_message() {
        let mut job: Option<Job<()>> =
            Some(Job::start(&egui::Context::default(), |_| panic!("out of cheese")));
        let mut notices = Notices::default();
        while job.is_some() {
            assert!(finished(&mut job, &mut notices).is_none());
        }
        assert_eq!(notices.alerts[0].1, "out of cheese");
    }

    #[test]
    fn reports_arrive_in_order_while_the_work_still_runs() {
        let job = Job::start_reporting(&egui::Context::default(), |cancel, report| {
            (1..=3).for_each(report);
            while !cancel.is_cancelled() {
                std::thread::yield_now();
            }
        });
        let mut heard = Vec::new();
        while heard.len() < 3 {
            heard.extend(job.reports());
        }
        assert_eq!(heard, [1, 2, 3]);
    }

    #[test]
    fn dropping_a_job_stops_its_work() {
        let (stopped, heard) = channel();
        drop(Job::start(&egui::Context::default(), move |cancel| {
            while !cancel.is_cancelled() {
                std::thread::yield_now();
            }
            stopped.send(()).unwrap();
        }));
        assert!(heard.recv_timeout(std::time::Duration::from_secs(60)).is_ok());
    }
}
