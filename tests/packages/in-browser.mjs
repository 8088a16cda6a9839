// Runs an app that has installed gridlit through Vite, then the package's own pages from a sub-path.
import assert from "node:assert/strict";
import { chromium } from "@playwright/test";
import { build, createServer, preview } from "vite";
import { launchOptions } from "../web/browser.mjs";

const address = { host: "127.0.0.1", port: 0 };
const app = {
  root: process.argv[2],
  configFile: false,
  logLevel: "error",
  server: address,
  preview: address,
};
const browser = await chromium.launch(launchOptions("swiftshader"));

async function visit(server, check) {
  const page = await browser.newPage();
  await check(page, server.resolvedUrls.local[0]);
  await page.close();
  await server.close();
}

async function logsItsCount(page, url) {
  const logged = page.waitForEvent("console", (message) => message.type() === "log");
  await page.goto(url);
  assert.equal((await logged).text(), "8 pixels");
}

await visit(await (await createServer(app)).listen(), logsItsCount);
await build(app);
await visit(await preview(app), logsItsCount);

const site = {
  ...app,
  base: "/some/path/",
  appType: "mpa",
  build: { outDir: "node_modules/gridlit/dist" },
};
await visit(await preview(site), async (page, url) => {
  await page.goto(url);
  await page.getByText("8 pixels lit").waitFor();
  for (const name of ["CPU vs WebGL", "3D studio"]) {
    await page.getByRole("link", { name }).click();
    await page.locator("[aria-current=page]", { hasText: name }).waitFor();
    await page.getByRole("status").filter({ hasText: /\d/ }).waitFor();
  }
});
await browser.close();
