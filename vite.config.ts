import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { followFile } from "./www/tooling/follow-file.ts";
import { gzippedWasm } from "./www/tooling/gzipped-wasm.ts";
import { rebuildRust } from "./www/tooling/rebuild-rust.ts";

const { PORT, CI, DISPLAY, WAYLAND_DISPLAY, GRIDLIT_FILE } = process.env;
const hasDesktop = !CI && (process.platform === "darwin" || Boolean(DISPLAY || WAYLAND_DISPLAY));

// A page opens from file:// only if it is one file, so each is a build of its own: `--mode PAGE`.
export default defineConfig(({ command, mode }) => ({
  appType: "mpa",
  clearScreen: false,
  plugins: [
    gzippedWasm(),
    command === "build" ? viteSingleFile() : [rebuildRust(), followFile(GRIDLIT_FILE)],
  ],
  optimizeDeps: { entries: ["*.html"] },
  worker: { format: "iife" },
  server: {
    port: Number(PORT ?? 3000),
    strictPort: true,
    open: hasDesktop && (GRIDLIT_FILE ? "/studio.html" : "/"),
    watch: { ignored: ["**/{target,pkg,dist,.tools,test-results}/**"] },
  },
  build:
    command === "build"
      ? { emptyOutDir: false, modulePreload: false, rolldownOptions: { input: `${mode}.html` } }
      : {},
}));
