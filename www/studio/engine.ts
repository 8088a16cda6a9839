import init from "../../pkg/gridlit.js";
import wasmUrl from "../../pkg/gridlit_bg.wasm?gzipped";
import { compileGzipped } from "../shared/compile.ts";

// The main thread only moves cameras and colours words. Models live in workers.
export * from "../../pkg/gridlit.js";

/** Workers instantiate this, so the page holds the bytes once. */
export const wasmModule = await compileGzipped(wasmUrl);
await init({ module_or_path: wasmModule });
