import { readFileSync } from "node:fs";
import { initSync } from "../../pkg/gridlit.js";

initSync({ module: readFileSync(new URL("../../pkg/gridlit_bg.wasm", import.meta.url)) });

export * from "../../pkg/gridlit.js";
