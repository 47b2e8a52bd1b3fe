// What wasm-bindgen makes of the functions that the app marks with #[wasm_bindgen].
declare const wasm_bindgen: {
    (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
    initSync(options: { module: WebAssembly.Module }): unknown;
    start(canvas: unknown, published: string | undefined, site: string): Promise<void>;
    wake(): void;
    runTask(serve: number, answer: number, request: string): string;
};

// Older versions of TypeScript lack this, and newer ones merge it with their own.
interface DecompressionStream extends GenericTransformStream {}
interface Window {
    DecompressionStream: new (format: "gzip") => DecompressionStream;
}
