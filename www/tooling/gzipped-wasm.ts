import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

const SUFFIX = "?gzipped";

/**
 * `import url from "x.wasm?gzipped"` gives a data URL for `compileGzipped`. Compressing first
 * makes a page a quarter smaller on the wire, as gzip sees little through base64.
 */
export function gzippedWasm(): Plugin {
  return {
    name: "gzipped-wasm",
    enforce: "pre",
    load(id) {
      if (!id.endsWith(SUFFIX)) return null;
      const bytes = gzipSync(readFileSync(id.slice(0, -SUFFIX.length)), { level: 9 });
      return `export default "data:application/gzip;base64,${bytes.toString("base64")}";`;
    },
  };
}
