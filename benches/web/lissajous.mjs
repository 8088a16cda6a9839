// The CPU's share of a Lissajous frame in wasm, and the page itself on SwiftShader. No peers.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { initSync, Lissajous } from "../../pkg/2d/gridlit.js";
import { pageUrl } from "../../tests/web/browser.mjs";
import {
  animatedLaunchOptions,
  exposeWasmMemory,
  historyOn,
  unthrottleFrames,
} from "../../tests/web/lissajous-page.mjs";
import { HEIGHT, median, report, row, WIDTH, wanted } from "./harness.mjs";

const area = "lissajous";
const USUAL = { width: 320, height: 240, frequencies: [4, 6], segments: 50 };
const LARGE = { ...USUAL, width: WIDTH, height: HEIGHT, segments: 100_000 };

initSync({ module: readFileSync(new URL("../../pkg/2d/gridlit_bg.wasm", import.meta.url)) });

/** Computes the curve, draws it and paints the diff, which costs the same whatever the GPU drew. */
function frameRow(workload, scene) {
  const engine = new Lissajous(scene);
  let delta = 0;
  row({ area, workload, interface: "wasm" }, () => {
    delta += 0.001;
    engine.pose(delta);
    engine.drawOnCpu(0xffffff, { algorithm: "diamond-exit" });
    engine.compare(1, 2, 3);
  });
  engine.free();
}

frameRow("lissajous-default", USUAL);
frameRow("lissajous-default-x10", { ...USUAL, segments: 500 });
frameRow("lissajous-100k", LARGE);
frameRow("lissajous-100k-tangled", { ...LARGE, frequencies: [97, 100] });

/** Reports what `measure` finds on the page, once it has compared its first frame. */
async function pageRow(workload, fragment, initScripts, measure) {
  if (!wanted(workload)) return;
  const browser = await chromium.launch(animatedLaunchOptions("swiftshader"));
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    for (const script of initScripts) await page.addInitScript(script);
    await page.goto(pageUrl(`lissajous.html#${fragment}`));
    await reach(page, 1);
    report({ area, workload, interface: "page", ...(await measure(page)) });
  } finally {
    await browser.close();
  }
}

async function reach(page, frames) {
  while ((await historyOn(page)).frames < frames) await page.waitForTimeout(200);
}

/** CPU drawing plus diff, as the page's own captions give them. */
async function captionedTime(page) {
  const samples = [];
  while (samples.length < 7) {
    await page.waitForTimeout(450);
    const captions = await page.locator(":is(.cpu, .diff) header p:last-child").allTextContents();
    samples.push(captions.reduce((sum, caption) => sum + Number.parseFloat(caption), 0));
  }
  return { ours_ms: median(samples) };
}

function noteFirstFrame() {
  new MutationObserver((_, observer) => {
    if (!document.querySelector("[role=status]")?.textContent.includes("differ")) return;
    globalThis.firstFrameAt = performance.now();
    observer.disconnect();
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

/** The longest time for which a timer is kept waiting, over three seconds. */
async function longestStall() {
  let longest = 0;
  for (const started = performance.now(); performance.now() - started < 3000; ) {
    const before = performance.now();
    await new Promise((resume) => setTimeout(resume));
    longest = Math.max(longest, performance.now() - before);
  }
  return longest;
}

/** Wasm memory plus the JavaScript heap after a collection. */
async function megabytes(page) {
  await page.requestGC();
  const { usedSize } = await (await page.context().newCDPSession(page)).send(
    "Runtime.getHeapUsage",
  );
  return (usedSize + (await page.evaluate("wasmMemory.buffer.byteLength"))) / 1e6;
}

const large = `size=${WIDTH}x${HEIGHT}&segments=100000`;
await pageRow("lissajous-open-and-fit", "", [noteFirstFrame], async (page) => ({
  ours_ms: await page.evaluate("firstFrameAt"),
}));
await pageRow("lissajous-default", "", [], captionedTime);
await pageRow("lissajous-100k", large, [], captionedTime);
await pageRow("lissajous-100k-longest-stall", large, [], async (page) => {
  await reach(page, 3);
  return { ours_ms: await page.evaluate(longestStall) };
});
// The time is that of a whole frame, with the GPU's side and the leaderboard.
await pageRow("lissajous-10k-frames", "", [unthrottleFrames, exposeWasmMemory], async (page) => {
  await reach(page, 1000);
  const [early, first, started] = [await megabytes(page), await historyOn(page), performance.now()];
  await reach(page, 10_000);
  const ours_ms = (performance.now() - started) / ((await historyOn(page)).frames - first.frames);
  const late = await megabytes(page);
  if (late > early + 1) throw new Error(`memory grew from ${early} MB to ${late} MB`);
  return { ours_ms, peak_mb: late };
});
