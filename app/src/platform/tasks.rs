//! Slow work as a request and a reply that can be serialised, so that a browser's worker can do it.

use glassbox_core::Cancel;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::jobs::Job;

/// A request or a reply.
pub(crate) trait Message: Serialize + DeserializeOwned + Send + 'static {}

impl<T: Serialize + DeserializeOwned + Send + 'static> Message for T {}

/// A request, and the function that answers it. A function captures nothing, so the request is all
/// that has to travel.
pub(crate) struct Task<Reply>(Box<Start<Reply>>);

type Start<Reply> = dyn FnOnce(&egui::Context) -> Job<Reply>;

impl<Reply: Message> Task<Reply> {
    pub(crate) fn new<Request: Message>(
        request: Request,
        answer: fn(Request, &Cancel) -> Reply,
    ) -> Self {
        #[cfg(target_family = "wasm")]
        return Self(Box::new(move |_| super::web::workers::start(&request, answer)));
        #[cfg(feature = "window")]
        Self(Box::new(move |context| {
            Job::start(context, move |cancel| as_sent(answer(as_sent(request), cancel)))
        }))
    }

    pub(crate) fn start(self, context: &egui::Context) -> Job<Reply> {
        (self.0)(context)
    }
}

/// Debug builds serialise each message as a browser must, so that every test of the window checks that.
#[expect(clippy::expect_used, reason = "a message that cannot travel must fail the tests")]
fn as_sent<T: Message>(message: T) -> T {
    if !cfg!(debug_assertions) {
        return message;
    }
    let sent = serde_json::to_string(&message).and_then(|text| serde_json::from_str(&text));
    sent.expect("a task's message cannot be serialised")
}
