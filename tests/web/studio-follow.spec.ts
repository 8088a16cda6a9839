import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { expect } from "@playwright/test";
import { createServer } from "vite";
import { followFile } from "../../www/tooling/follow-file.ts";
import { gzippedWasm } from "../../www/tooling/gzipped-wasm.ts";
import { test } from "./studio.ts";

test("the dev server opens the studio on a file and follows its saves", async ({
  studio,
  page,
}, info) => {
  mkdirSync(info.outputPath(), { recursive: true });
  const path = info.outputPath("my pärt.model");
  writeFileSync(path, "1 1 1 box");
  const server = await createServer({
    configFile: false,
    appType: "mpa",
    logLevel: "silent",
    plugins: [gzippedWasm(), followFile(path)],
    cacheDir: info.outputPath("cache"),
    optimizeDeps: { entries: ["studio.html"] },
    server: { host: "127.0.0.1", port: 0, watch: null },
  });
  await server.listen();
  try {
    const root = server.resolvedUrls?.local[0] ?? "";
    await page.goto(root);
    await expect(studio.status).toHaveText("12 triangles", { timeout: 60_000 });
    await studio.write("1 sphere # typed");
    await studio.settle();
    await studio.drag(40, 0);
    const camera = await studio.camera();

    // Many editors save by renaming a new file over the old.
    writeFileSync(`${path}~`, "15 5 20 prism");
    renameSync(`${path}~`, path);
    await expect(studio.status).toHaveText("16 triangles");
    await studio.view.press("o");
    expect(await studio.camera()).toEqual(camera);
    await expect(studio.chooser.locator("option", { hasText: "edited" })).toHaveCount(1);

    rmSync(path);
    await expect(studio.alert).toContainText("my pärt.model cannot be read");
    writeFileSync(path, "1 3 1 prism");
    await expect(studio.status).toHaveText("8 triangles");

    // The file is not given to a page that reached this server under another name.
    const status = await new Promise((resolve) => {
      const headers = { Host: "elsewhere.invalid" };
      get(`${root}@followed-file`, { headers }, (response) =>
        resolve(response.resume().statusCode),
      );
    });
    expect(status).toBe(403);
  } finally {
    await page.close();
    await server.close();
  }
});
