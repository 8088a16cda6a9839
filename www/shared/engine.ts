import init from "../../pkg/2d/gridlit.js";
import wasmUrl from "../../pkg/2d/gridlit_bg.wasm?gzipped";
import { compileGzipped } from "./compile.ts";

// The 2D build of the Rust code, ready to call as soon as this module is imported.
export * from "../../pkg/2d/gridlit.js";

/** The compiled module, which a worker can instantiate without a second copy of the bytes. */
export const wasmModule = await compileGzipped(wasmUrl);
export const { memory } = await init({ module_or_path: wasmModule });
