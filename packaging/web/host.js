// The page's side of app/src/platform/web/mod.rs: it starts the player, and lends it workers, files and inputs.
"use strict";

/** @typedef {{ reply?: string, failure?: string }} Outcome */
/** @typedef {{ name?: string, bytes: Uint8Array }} Received */
/** @typedef {{ element: HTMLInputElement | HTMLTextAreaElement, isShown: boolean, isChanged: boolean }} Field */
/** @typedef {{ name: string, rows: number, box: number[], clip: number[], ink: string, accent: string, takesFocus: boolean }} Look */

/** One byte more than the largest file that Glassbox reads, which is enough for it to refuse one. */
const MOST_BYTES = 256 * 1024 * 1024 + 1;
/** A worker keeps the memory that a long search took, so it is not used again after one. */
const LONG_TASK_MS = 1000;
const IDLE_WORKERS = 2;

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const message = /** @type {HTMLElement} */ (document.getElementById("message"));
/** @type {() => Worker} */
let newWorker;
/** @type {Worker[]} */
const idle = [];
/** @type {Map<number, { worker?: Worker, outcome?: Outcome }>} */
const tasks = new Map();
let lastTask = 0;
/** @type {Received[]} */
const received = [];
/** @type {Map<string, Field>} */
const fields = new Map();
let wasUsed = false;

var host = {
    /** @param {number} serve @param {number} answer @param {string} request */
    startTask(serve, answer, request) {
        const [id, worker, began] = [++lastTask, idle.pop() ?? newWorker(), performance.now()];
        /** @param {Outcome} outcome */
        const finish = (outcome) => {
            if (!tasks.get(id)?.worker) return;
            tasks.set(id, { outcome });
            const isFresh = outcome.failure === undefined && performance.now() - began < LONG_TASK_MS;
            if (isFresh && idle.length < IDLE_WORKERS) idle.push(worker);
            else worker.terminate();
            wasm_bindgen.wake();
        };
        worker.onmessage = (event) => finish(event.data);
        worker.onerror = (event) => finish({ failure: event.message ?? "The browser would not start a worker." });
        tasks.set(id, { worker });
        worker.postMessage([serve, answer, request]);
        return id;
    },

    /** @param {number} id */
    taskReply(id) {
        const outcome = tasks.get(id)?.outcome;
        if (outcome) tasks.delete(id);
        if (outcome?.failure !== undefined) throw outcome.failure;
        return outcome?.reply;
    },

    /** @param {number} id */
    stopTask(id) {
        tasks.get(id)?.worker?.terminate();
        tasks.delete(id);
    },

    nextReceived: () => received.shift(),

    chooseFile() {
        const input = Object.assign(document.createElement("input"), { type: "file" });
        input.onchange = () => receiveFiles(input.files);
        input.click();
    },

    /** @param {string} name @param {Uint8Array} bytes */
    download(name, bytes) {
        const href = URL.createObjectURL(new Blob([bytes.slice()]));
        Object.assign(document.createElement("a"), { href, download: name }).click();
        setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },

    /** @param {string} id @param {string} lookAsJson @param {string} text */
    showField(id, lookAsJson, text) {
        /** @type {Look} */
        const look = JSON.parse(lookAsJson);
        const field = fields.get(id) ?? newField(id, look);
        const { element, isChanged } = field;
        const [[left, top, right, bottom], clip] = [look.box, look.clip];
        Object.assign(element.style, {
            left: `${left}px`,
            top: `${top}px`,
            width: `${right - left}px`,
            height: `${bottom - top}px`,
            clipPath: `inset(${clip[1] - top}px ${right - clip[2]}px ${bottom - clip[3]}px ${clip[0] - left}px)`,
            color: look.ink,
        });
        element.style.setProperty("--accent", look.accent);
        if (look.takesFocus) element.focus({ preventScroll: true });
        Object.assign(field, { isShown: true, isChanged: false });
        if (isChanged) return element.value;
        if (element.value !== text) element.value = text;
        return undefined;
    },

    /** @param {string} id */
    fieldHasFocus: (id) => fields.get(id)?.element === document.activeElement,

    /** @param {string} language */
    endFrame(language) {
        if (document.documentElement.lang !== language) document.documentElement.lang = language;
        message.hidden = true;
        for (const [id, field] of fields) {
            if (!field.isShown) {
                // The player is in the middle of its frame, and cannot hear of the focus now.
                if (field.element === document.activeElement) queueMicrotask(() => canvas.focus());
                field.element.remove();
                fields.delete(id);
            }
            field.isShown = false;
        }
    },

    wasUsed: () => wasUsed,
};

/** @param {string} id @param {Look} look */
function newField(id, { name, rows }) {
    const element = rows === 1 ? document.createElement("input") : document.createElement("textarea");
    const field = { element, isShown: false, isChanged: false };
    Object.assign(element, { className: "field", placeholder: name, spellcheck: false, autocapitalize: "off" });
    element.setAttribute("aria-label", name);
    element.oninput = () => {
        field.isChanged = true;
        wasm_bindgen.wake();
    };
    element.onfocus = () => queueMicrotask(wasm_bindgen.wake);
    /** These keys leave the field, and then mean on the canvas what they always do. @param {KeyboardEvent} event */
    element.onkeydown = (event) => {
        const leaves = ["Tab", "Escape", ...(rows === 1 ? ["Enter"] : [])].includes(event.key);
        if (!leaves || event.isComposing) return;
        event.preventDefault();
        canvas.focus();
        for (const type of ["keydown", "keyup"]) canvas.dispatchEvent(new KeyboardEvent(type, event));
    };
    fields.set(id, field);
    document.body.append(element);
    return field;
}

/** @param {FileList | null | undefined} files */
async function receiveFiles(files) {
    for (const file of Array.from(files ?? [])) {
        received.push({ name: file.name, bytes: new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()) });
        wasm_bindgen.wake();
    }
}

/** The link is taken off the address, so that a reload goes on with the game and does not open it again. */
function receiveLink() {
    if (!/^#glassbox/i.test(location.hash)) return;
    received.push({ bytes: new TextEncoder().encode(location.hash) });
    history.replaceState(null, "", location.href.split("#")[0]);
}

/** Browsers hold sound back until a touch or a key, and a hidden page's would stutter. */
function followSound() {
    /** @type {Set<AudioContext>} */
    const contexts = new Set();
    window.AudioContext = class extends AudioContext {
        /** @param {AudioContextOptions} [options] */
        constructor(options) {
            super(options);
            contexts.add(this);
        }
    };
    const follow = () => {
        for (const context of contexts) {
            if (context.state === "closed") contexts.delete(context);
            else if (document.hidden) context.suspend();
            else context.resume();
        }
    };
    const use = () => {
        wasUsed = true;
        follow();
    };
    for (const type of ["pointerup", "touchend", "keydown"]) addEventListener(type, use, true);
    document.addEventListener("visibilitychange", follow);
}

/** @param {string} id */
function textOf(id) {
    return document.getElementById(id)?.textContent ?? "";
}

/** The module is in the page, gzipped and in base64. */
function compile() {
    const packed = atob(textOf("module"));
    document.getElementById("module")?.remove();
    const bytes = new Uint8Array(packed.length);
    for (let index = 0; index < bytes.length; index++) bytes[index] = packed.charCodeAt(index);
    const unpacked = new Blob([bytes]).stream().pipeThrough(new window.DecompressionStream("gzip"));
    return WebAssembly.compileStreaming(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
}

/** @param {unknown} cause */
function giveUp(cause) {
    message.hidden = false;
    message.textContent = navigator.language.startsWith("zh")
        ? `Glassbox 无法运行，请重新载入本页。它需要 2023 年以后的浏览器，并开启 WebGL。\n\n${cause}`
        : `Glassbox cannot run. Reload the page. It needs a browser from 2023 or later, with WebGL.\n\n${cause}`;
}

async function start() {
    const module = await compile();
    const program = URL.createObjectURL(new Blob([textOf("bindings"), textOf("worker")], { type: "text/javascript" }));
    newWorker = () => {
        const worker = new Worker(program);
        worker.postMessage(module);
        return worker;
    };
    await wasm_bindgen({ module_or_path: module });
    const published = document.querySelector("meta[name=glassbox-pack]")?.getAttribute("content") ?? undefined;
    const isSite = published === undefined && location.protocol.startsWith("http");
    if (window.AudioContext) followSound();
    receiveLink();
    await wasm_bindgen.start(canvas, published, isSite ? location.origin + location.pathname : "");
    addEventListener("hashchange", () => {
        receiveLink();
        wasm_bindgen.wake();
    });
    addEventListener("drop", (event) => receiveFiles(event.dataTransfer?.files), true);
    addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && giveUp(event.error));
    // Without it the site still plays, but only online.
    if (isSite) navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}

start().catch(giveUp);
