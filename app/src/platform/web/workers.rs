//! Tasks in Web Workers. Each worker has its own instance of this module, and shares no memory.

use std::cell::RefCell;

use glassbox_core::Cancel;
use wasm_bindgen::prelude::*;

use super::host;
use crate::platform::jobs::Job;
use crate::platform::tasks::Message;

struct Running {
    task: u32,
    cancel: Cancel,
    deliver: Box<dyn Fn(Result<String, String>)>,
}

thread_local! {
    static RUNNING: RefCell<Vec<Running>> = const { RefCell::new(Vec::new()) };
}

/// An instance of [`serve`].
type Serve = fn(usize, &str) -> serde_json::Result<String>;

/// A function is named by its index, which is the same in every instance of one module.
pub(crate) fn start<Request: Message, Reply: Message>(
    request: &Request,
    answer: fn(Request, &Cancel) -> Reply,
) -> Job<Reply> {
    let (job, sender, cancel) = Job::awaited();
    let deliver = move |reply: Result<String, String>| {
        sender
            .send(reply.and_then(|it| serde_json::from_str(&it).map_err(|it| it.to_string())))
            .ok();
    };
    match serde_json::to_string(request) {
        Ok(request) => {
            let task = host::start_task(
                serve::<Request, Reply> as Serve as usize,
                answer as usize,
                &request,
            );
            RUNNING.with_borrow_mut(|all| {
                all.push(Running { task, cancel, deliver: Box::new(deliver) })
            });
        }
        Err(error) => deliver(Err(error.to_string())),
    }
    job
}

/// Hands on the replies that have come.
pub(crate) fn poll() {
    let goes_on = |Running { task, deliver, .. }: &Running| {
        let reply = host::task_reply(*task).map_err(|error| error.as_string().unwrap_or_default());
        reply.transpose().map(deliver).is_none()
    };
    RUNNING.with_borrow_mut(|all| all.retain(goes_on));
}

/// A search can be stopped only by ending its worker.
pub(crate) fn stop_dropped() {
    RUNNING.with_borrow_mut(|all| {
        all.extract_if(.., |it| it.cancel.is_cancelled()).for_each(|it| host::stop_task(it.task));
    });
}

/// What a worker calls, with what [`start`] gave the page.
#[wasm_bindgen(js_name = runTask)]
#[expect(unsafe_code, reason = "a function comes as its index")]
pub fn run_task(serve: usize, answer: usize, request: &str) -> Result<String, String> {
    // SAFETY: `start` made the index from a `Serve`. WebAssembly also checks each indirect call.
    let serve = unsafe { std::mem::transmute::<usize, Serve>(serve) };
    serve(answer, request).map_err(|error| error.to_string())
}

#[expect(unsafe_code, reason = "a function comes as its index")]
fn serve<Request: Message, Reply: Message>(
    answer: usize,
    request: &str,
) -> serde_json::Result<String> {
    // SAFETY: `start` chose this instance of `serve` by the type of `answer`.
    let answer = unsafe { std::mem::transmute::<usize, fn(Request, &Cancel) -> Reply>(answer) };
    serde_json::to_string(&answer(serde_json::from_str(request)?, &Cancel::default()))
}
