import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Plugin, ViteDevServer } from "vite";

type Flavour = "2d" | "full";

/** Rebuilds the wasm when Rust is saved, then reloads the page or shows the compiler's error. */
export function rebuildRust(): Plugin {
  let failure: string | undefined;
  let queue = Promise.resolve();
  let saves = 0;

  function showFailure(server: ViteDevServer) {
    if (failure) server.ws.send({ type: "error", err: { message: failure, stack: "" } });
  }

  async function rebuild(server: ViteDevServer, flavour: Flavour, pages: string[]) {
    try {
      await promisify(execFile)("scripts/wasm.sh", ["live", flavour], {
        cwd: server.config.root,
        maxBuffer: 1 << 26,
      });
      failure = undefined;
      server.moduleGraph.invalidateAll();
      for (const path of pages) server.ws.send({ type: "full-reload", path });
    } catch (error) {
      const output = (error as { stderr?: string }).stderr || String(error);
      failure = output.replace(/^\s*Compiling .*\n|^Error: Compiling[\s\S]*/gm, "");
      server.config.logger.error(failure);
      showFailure(server);
    }
  }

  return {
    name: "rebuild-rust",
    configureServer(server) {
      server.ws.on("connection", () => showFailure(server));
      server.watcher.on("all", (_, file) => {
        if (!/(\/src\/.*\.rs|Cargo\.toml)$/.test(file)) return;
        const save = ++saves;
        // The smaller build goes first, and a newer save supersedes what has not started.
        queue = queue.then(async () => {
          if (save === saves) await rebuild(server, "2d", ["/index.html", "/lissajous.html"]);
          if (save === saves && !failure) await rebuild(server, "full", ["/studio.html"]);
        });
      });
    },
  };
}
