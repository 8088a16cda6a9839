import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/web/browser.mjs";

// The tests open the built pages in dist/ from file://, as a double click does.
export default defineConfig({
  testDir: "tests/web",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  use: { viewport: { width: 1280, height: 800 }, launchOptions: launchOptions("swiftshader") },
});
