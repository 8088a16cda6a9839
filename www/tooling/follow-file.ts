import { unwatchFile, watchFile } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import type { Plugin } from "vite";

const POLL_MS = 100;

/** Hands the file named by `./dev.sh FILE` to the studio, again on each save. */
export function followFile(path: string | undefined): Plugin {
  return {
    name: "follow-file",
    configureServer(server) {
      server.middlewares.use("/@followed-file", async (_request, response) => {
        if (!path) return response.writeHead(204).end();
        response.setHeader("File-Name", encodeURIComponent(basename(path)));
        response.setHeader("Content-Type", "application/octet-stream");
        response.setHeader("Cache-Control", "no-store");
        try {
          response.end(await readFile(path));
        } catch (error) {
          const { code } = error as NodeJS.ErrnoException;
          response.writeHead(404).end(`${basename(path)} cannot be read (${code})`);
        }
      });
      if (!path) return;

      server.middlewares.use((request, response, next) => {
        if (request.url === "/") response.writeHead(302, { Location: "/studio.html" }).end();
        else next();
      });
      // Polling the path follows editors that save by renaming, and links, on any file system.
      const announce = () => server.ws.send("followed-file");
      watchFile(path, { interval: POLL_MS, persistent: false }, announce);
      server.httpServer?.once("close", () => unwatchFile(path, announce));
    },
  };
}
