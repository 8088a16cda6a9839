import init from "../../pkg/gridlit.js";

await init({ module_or_path: new URL("../../pkg/gridlit_bg.wasm", import.meta.url) });

export * from "../../pkg/gridlit.js";
