// A worker's whole program, after the bindings. Its first message is the module, and each later one a task.

/** @param {MessageEvent<WebAssembly.Module | [number, number, string]>} event */
self.onmessage = ({ data }) => {
    try {
        if (Array.isArray(data)) {
            self.postMessage({ reply: wasm_bindgen.runTask(data[0], data[1], data[2]) });
        } else {
            wasm_bindgen.initSync({ module: data });
        }
    } catch (error) {
        self.postMessage({ failure: String(error) });
    }
};
