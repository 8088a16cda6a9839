// The 3D code as JavaScript calls it, and as the studio page runs it.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions, pageUrl } from "../../tests/web/browser.mjs";
import { Model } from "../../www/package/node.js";
import { HEIGHT, report, row, WIDTH, wanted } from "./harness.mjs";

const file = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
const example = (name) =>
  file(name, readFileSync(new URL(`../../examples/gallery/${name}`, import.meta.url)));

/** Boxes with sides of 1 to 5, as crowded as 1,000 are within ±15. */
function boxes(count) {
  const reach = 15 * Math.cbrt(count / 1000);
  const far = (100 * reach) / 15 / Math.hypot(4, 3, 2);
  return file(
    "boxes.model",
    `: side 1 5 rand ;  : place ${-reach} ${reach} rand ;
     : one 1 1 1 box  -0.5 -0.5 -0.5 translate  side side side scale  place place place translate ;
     one ${count - 1} [ one merge ] repeat
     ${4 * far} ${3 * far} ${2 * far}  0 0 0  0 1 0  55 camera`,
  );
}

/** Eleven words a box. */
const longScript = (count) =>
  file(
    "long.model",
    `1 1 1 box\n${Array.from({ length: count }, (_, i) => `1 1 1 box ${(i % 300) * 2} 0 ${Math.floor(i / 300) * 2} translate 1 drop_work merge\n`).join("")}`,
  );

const BUNNY = file(
  "bunny.obj",
  readFileSync(process.env.GRIDLIT_BUNNY ?? "/usr/share/glmark2/models/bunny.obj"),
);
const SPHERES = example("two-spheres.model");

const load = ({ name, buffer }) => Model.fromFile(name, buffer);

/** Each round starts from the file, unless `kept` says that one model serves them all. */
function wasmRow(area, workload, input, job, kept = false) {
  if (!wanted(workload)) return;
  const model = kept ? load(input) : undefined;
  row({ area, workload, interface: "wasm" }, () => {
    const used = model ?? load(input);
    job(used, { width: WIDTH, height: HEIGHT });
    if (!model) used.free();
  });
  model?.free();
}

function timeWasm() {
  const lines = (options) => (model, size) => model.segments({ ...size, ...options });
  const pixels = (options) => (model, size) => model.render({ ...size, ...options });
  const written = (format, options) => (model, size) =>
    model.export(format, { ...size, ...options });
  const nothing = () => {};
  const stl = file("bunny.stl", load(BUNNY).export("stl"));
  const plain = { edges: "all", intersections: false };

  wasmRow("scripts", "script-100k-words", longScript(9091), nothing);
  wasmRow("scripts", "script-100k-words-x10", longScript(90_910), nothing);
  wasmRow("meshes", "load-bunny-obj", BUNNY, nothing);
  wasmRow("meshes", "load-bunny-stl", stl, nothing);
  wasmRow("hidden", "hidden-boxes", boxes(1000), lines(plain));
  wasmRow("hidden", "hidden-boxes-x10", boxes(10_000), lines(plain));
  wasmRow("hidden", "stl-to-lines-bunny", stl, lines(plain));
  wasmRow("hidden", "frame-boxes", boxes(1000), pixels({}), true);
  wasmRow("hidden", "frame-bunny", BUNNY, pixels(plain), true);
  wasmRow("rays", "rays-2", SPHERES, pixels({ mode: "rays" }), true);
  wasmRow("rays", "frame-rays-bunny", BUNNY, pixels({ mode: "rays" }), true);
  wasmRow("rays", "frame-shadows-bunny", BUNNY, pixels({ mode: "rays", shadows: true }), true);
  wasmRow("shaded", "frame-shaded-bunny", BUNNY, pixels({ mode: "shaded" }), true);
  wasmRow("export", "svg-bunny", BUNNY, written("svg", { ...plain, paper: "a4" }), true);
  wasmRow("export", "png-spheres", SPHERES, written("png", { mode: "rays" }), true);
  wasmRow("export", "stl-bunny", BUNNY, written("stl"), true);
}

/** Runs in the page: notes each picture that reaches the screen, and each gap in a 1 ms timer. */
function watch() {
  const { prototype } = ImageBitmapRenderingContext;
  const show = prototype.transferFromImageBitmap;
  window.shown = [];
  prototype.transferFromImageBitmap = function (bitmap) {
    window.shown.push({ at: performance.now(), width: bitmap.width });
    show.call(this, bitmap);
  };
  window.timeGaps = () => {
    let last = performance.now();
    window.longestGap = 0;
    setInterval(() => {
      window.longestGap = Math.max(window.longestGap, performance.now() - last);
      last = performance.now();
    }, 1);
  };
}

/** The studio on `input`, with a view of 1280×720. */
async function openStudio(browser, input, fragment) {
  const page = await browser.newPage();
  await page.addInitScript(watch);
  await page.goto(pageUrl(`studio.html#example=prism&${fragment}`));
  // The panel takes a share of the width, so the size is reached in steps.
  for (let step = 0; step < 8; step++) {
    const [view, window] = [await page.locator(".view").boundingBox(), page.viewportSize()];
    const grown = (side, goal) => window[side] + Math.round(goal - view[side]);
    await page.setViewportSize({ width: grown("width", 1280), height: grown("height", 720) });
  }
  await page.locator("input[type=file]").setInputFiles(input);
  await page.locator("option:checked", { hasText: input.name }).waitFor({ state: "attached" });
  await page.locator(".view[aria-busy=false]").waitFor({ timeout: 120_000 });
  return page;
}

/** The mean time between pictures while an arrow key is held. The display makes 16.7 the least. */
async function orbit(page) {
  await page.locator(".view").focus();
  await page.keyboard.down("ArrowRight");
  await page.waitForTimeout(700);
  await page.evaluate(() => window.shown.splice(0));
  await page.waitForTimeout(2500);
  const shown = await page.evaluate(() => window.shown);
  const isCoarse = shown.some(({ width }) => width < 1280);
  return [(shown.at(-1).at - shown[0].at) / (shown.length - 1), isCoarse ? "-coarse" : ""];
}

/** The longest that the main thread is kept from a timer while someone types. */
async function type(page) {
  await page.getByRole("textbox", { name: "Script" }).press("ControlOrMeta+End");
  await page.waitForTimeout(500);
  await page.evaluate(() => window.timeGaps());
  await page.keyboard.type("\n2 2 2 box 0 -9 0 translate merge\n", { delay: 80 });
  await page.waitForTimeout(800);
  return [await page.evaluate(() => window.longestGap), ""];
}

const PAGE_ROWS = [
  ["hidden", "orbit-boxes", orbit, boxes(1000), "intersections=0"],
  ["hidden", "orbit-boxes-intersections", orbit, boxes(1000), ""],
  ["hidden", "orbit-bunny", orbit, BUNNY, "edges=all"],
  ["rays", "orbit-rays-2", orbit, SPHERES, "mode=rays"],
  ["shaded", "orbit-shaded-bunny", orbit, BUNNY, "mode=shaded"],
  ["scripts", "typing-stall-city", type, example("city.model"), ""],
  ["scripts", "typing-stall-million-words", type, longScript(90_910), ""],
].filter(([, workload]) => wanted(workload));

timeWasm();
const browser = await chromium.launch(launchOptions("none"));
for (const [area, workload, measure, input, fragment] of PAGE_ROWS) {
  const page = await openStudio(browser, input, fragment);
  const [ms, suffix] = await measure(page);
  report({ area, workload: workload + suffix, interface: "page", ours_ms: ms });
  await page.close();
}
await browser.close();
