//! What the page does for the web player. `packaging/web/host.js` is the other side of [`host`].

pub(crate) mod workers;

pub(crate) mod host {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(js_namespace = host)]
    extern "C" {
        /// Has a worker call `run_task`, and gives the task's number.
        #[wasm_bindgen(js_name = startTask)]
        pub(crate) fn start_task(serve: usize, answer: usize, request: &str) -> u32;
        /// The task's reply, once.
        #[wasm_bindgen(catch, js_name = taskReply)]
        pub(crate) fn task_reply(task: u32) -> Result<Option<String>, JsValue>;
        #[wasm_bindgen(js_name = stopTask)]
        pub(crate) fn stop_task(task: u32);

        /// A file that was chosen or dropped, or with no name, a link that was followed.
        pub(crate) type Received;
        #[wasm_bindgen(js_name = nextReceived)]
        pub(crate) fn next_received() -> Option<Received>;
        #[wasm_bindgen(js_name = chooseFile)]
        pub(crate) fn choose_file();
        pub(crate) fn download(name: &str, bytes: &[u8]);

        /// Lays a real input over the canvas for this frame, and gives its text if that was changed.
        #[wasm_bindgen(js_name = showField)]
        pub(crate) fn show_field(id: &str, look: &str, text: &str) -> Option<String>;
        #[wasm_bindgen(js_name = fieldHasFocus)]
        pub(crate) fn field_has_focus(id: &str) -> bool;
        /// Takes away the inputs that this frame has not shown.
        #[wasm_bindgen(js_name = endFrame)]
        pub(crate) fn end_frame(language: &str);

        /// Whether the user has touched the page or pressed a key, before which it may make no sound.
        #[wasm_bindgen(js_name = wasUsed)]
        pub(crate) fn was_used() -> bool;
    }

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(method, getter)]
        pub(crate) fn name(this: &Received) -> Option<String>;
        #[wasm_bindgen(method, getter)]
        pub(crate) fn bytes(this: &Received) -> Vec<u8>;
    }
}
