import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { test as base, chromium, expect, type Page } from "@playwright/test";
import { pageUrl } from "./browser.mjs";
import {
  animatedLaunchOptions,
  exposeWasmMemory,
  historyOn,
  unthrottleFrames,
} from "./lissajous-page.mjs";

/** Tests in a browser whose WebGL is `renderer`. Each fails on any error in the page. */
function on(renderer: "swiftshader" | "llvmpipe" | "none") {
  return base.extend({
    browser: [
      // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
      async ({}, use) => {
        const browser = await chromium.launch(animatedLaunchOptions(renderer));
        await use(browser);
        await browser.close();
      },
      { scope: "worker" },
    ],
    page: async ({ page }, use) => {
      const name = await page.evaluate(() => {
        const gl = document.createElement("canvas").getContext("webgl2");
        const info = gl?.getExtension("WEBGL_debug_renderer_info");
        return info ? gl?.getParameter(info.UNMASKED_RENDERER_WEBGL) : "none";
      });
      const missing = renderer === "llvmpipe" && !name.includes("llvmpipe");
      base.skip(missing && !process.env.CI, "Mesa's llvmpipe is not installed");
      expect(name.toLowerCase()).toContain(renderer);
      const errors: Error[] = [];
      page.on("pageerror", (error) => errors.push(error));
      await use(page);
      expect(errors).toEqual([]);
    },
  });
}

const [swiftshader, llvmpipe, withoutWebGl] = [on("swiftshader"), on("llvmpipe"), on("none")];

const status = (page: Page) => page.getByRole("status");
const verdict = (page: Page) => page.getByRole("region", { name: "Which rule" });
const explanation = (page: Page) => page.getByRole("region", { name: "Why a pixel differs" });
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const canvasOf = (page: Page, side: string) => page.locator(`.${side} .sheet canvas`);
const differing = async (page: Page) =>
  Number.parseInt((await status(page).innerText()).replace(",", ""), 10);

async function open(page: Page, fragment = "") {
  await page.goto(pageUrl(`lissajous.html#${fragment}`));
  await expect(status(page)).toHaveText(/differ|No WebGL/);
}

async function playFor(page: Page, frames: number) {
  const played = async () => (await historyOn(page)).frames;
  await expect.poll(played, { timeout: 150_000 }).toBeGreaterThanOrEqual(frames);
  return historyOn(page);
}

/** An init script that keeps the WebGL context last drawn on as `drawnOn`. */
function exposeContext() {
  const { drawArrays } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawArrays = function (...inputs) {
    Object.assign(globalThis, { drawnOn: this });
    drawArrays.apply(this, inputs);
  };
}

/** The pixels that a panel shows, or WebGL's own canvas as the browser would present it. */
async function litOn(page: Page, side: string) {
  const source =
    side === "webgl" ? "drawnOn.canvas" : `document.querySelector(".${side} .sheet canvas")`;
  return (await page.evaluateHandle<HTMLCanvasElement>(source)).evaluate((canvas) => {
    const { width, height } = canvas;
    const copy = new OffscreenCanvas(width, height).getContext("2d");
    copy?.drawImage(canvas, 0, 0);
    const bytes = copy?.getImageData(0, 0, width, height).data ?? [];
    const lit = Array.from({ length: width * height }, (_, at) => at).filter(
      (at) => bytes[4 * at + 3],
    );
    return lit.map((at) => [at % width, Math.floor(at / width)] as const);
  });
}

async function screenPointOf(page: Page, side: string, [x, y]: readonly [number, number]) {
  const box = await canvasOf(page, side).boundingBox();
  if (!box) throw new Error(`the ${side} panel is not shown`);
  return [box.x + ((x + 0.5) * box.width) / 320, box.y + ((y + 0.5) * box.height) / 240] as const;
}

/** The pixels that `side` lights and the other does not. */
async function onlyOn(page: Page, side: "cpu" | "gpu") {
  const other = new Set((await litOn(page, side === "cpu" ? "gpu" : "cpu")).map(String));
  return (await litOn(page, side)).filter((pixel) => !other.has(String(pixel)));
}

swiftshader("SwiftShader fits parallelogram, and 1,000 frames match", async ({ page }) => {
  swiftshader.slow();
  await page.addInitScript(unthrottleFrames);
  await page.addInitScript(exposeWasmMemory);
  // At this speed the frames span more than a whole turn of δ.
  await open(page, "speed=7");
  await expect(verdict(page)).toContainText("follows parallelogram at 4 bits exactly");
  await expect(page.getByLabel("Algorithm on the CPU")).toHaveValue("parallelogram");
  await expect(status(page)).toHaveAttribute("aria-live", "off");
  const memory = () => page.evaluate("wasmMemory.buffer.byteLength");
  await playFor(page, 100);
  const warmedUp = await memory();
  expect((await playFor(page, 1000)).worst).toBe(0);
  await expect(status(page)).toHaveText("0 pixels differ");
  expect(await memory()).toBe(warmedUp);
  expect((await litOn(page, "gpu")).length).toBeGreaterThan(500);
  await expect(page.getByRole("row").first()).toHaveText(/^Parallelogram.*\)0$/);
});

llvmpipe("llvmpipe fits diamond-exit, and the sub-pixel curve nearly matches", async ({ page }) => {
  llvmpipe.slow();
  await page.addInitScript(unthrottleFrames);
  await open(page, "speed=7");
  await expect(verdict(page)).toContainText("follows diamond-exit at 8 bits closely");
  expect((await playFor(page, 1000)).subpixel).toBeLessThan(0.5);
  await button(page, "Explain the next difference").click();
  await expect(explanation(page)).toContainText(/Only the .PU lights it.*Pixel \(\d+, \d+\) is/);
});

swiftshader("bresenham differs widely, by the count that the panels show", async ({ page }) => {
  await open(page, "algorithm=bresenham&paused=1");
  const [cpuOnly, gpuOnly] = [await onlyOn(page, "cpu"), await onlyOn(page, "gpu")];
  expect(await differing(page)).toBe(cpuOnly.length + gpuOnly.length);
  expect(await differing(page)).toBeGreaterThan(200);
  await expect(page.locator(".legend")).toContainText(`CPU only ${cpuOnly.length}`);
  await expect(page.getByRole("row", { name: "Bresenham 5" }).getByRole("cell")).toHaveText(
    String(await differing(page)),
  );
  await button(page, "Use the best fit").click();
  await expect(status(page)).toHaveText("0 pixels differ");
});

swiftshader("an asymmetric figure stands the same way up in all panels", async ({ page }) => {
  // y = sin t is never negative, and y points down.
  await page.addInitScript(exposeContext);
  await open(page, "a=3&b=1&paused=1");
  await expect(status(page)).toHaveText("0 pixels differ");
  const lit = await litOn(page, "webgl");
  const rows = lit.map(([, y]) => y);
  expect(Math.min(...rows)).toBeGreaterThanOrEqual(119);
  expect(Math.max(...rows)).toBeGreaterThanOrEqual(169);
  for (const side of ["gpu", "cpu", "diff"]) expect(await litOn(page, side)).toEqual(lit);
});

for (const scene of ["size=1920x1080&segments=100000", "size=333x77&a=97.5&b=100&segments=7"]) {
  swiftshader(`no pixel differs at ${scene}`, async ({ page }) => {
    await open(page, `${scene}&paused=1`);
    await expect(status(page)).toHaveText("0 pixels differ");
    await expect(page.locator(".legend .both")).toHaveText(/[1-9][\d,]{2,}/);
    await expect(page.getByRole("row")).toHaveCount(15);
  });
}

for (const side of ["cpu", "gpu"] as const) {
  swiftshader(`a pixel that only the ${side} lights is explained and opens`, async ({ page }) => {
    await open(page, "algorithm=diamond-exit&bits=8&paused=1");
    const [x, y] = (await onlyOn(page, side)).at(-1) ?? [0, 0];
    const point = await screenPointOf(page, "diff", [x, y]);
    await page.mouse.move(...point);
    await expect(explanation(page)).toContainText(`Only the ${side.toUpperCase()} lights it.`);
    await expect(explanation(page)).toContainText(
      `Pixel (${x}, ${y}) is ${side === "cpu" ? "lit" : "dark"}`,
    );
    await page.mouse.click(...point);
    const ends = "from=[\\d.]+,[\\d.]+&to=[\\d.]+,[\\d.]+";
    const rest = `algorithm=diamond-exit&bits=8&view=overlay&compare=gpu&why=${x},${y}`;
    await expect(page).toHaveURL(new RegExp(`index.html#${ends}&${rest}$`));
  });
}

swiftshader("the magnifier follows the pointer in every panel, and the keys", async ({ page }) => {
  await open(page, "paused=1");
  for (const [index, side] of ["gpu", "cpu", "diff"].entries()) {
    await page.mouse.move(...(await screenPointOf(page, side, [100 + index, 90])));
    await expect(page.getByText(`Pixel (${100 + index}, 90)`)).toBeVisible();
  }
  await page.getByRole("button", { name: "Diff picture" }).press("Shift+ArrowDown");
  await expect(page.getByText("Pixel (102, 100)")).toBeVisible();
});

swiftshader("every control is in the address, which gives back the frame", async ({ page }) => {
  await open(page);
  await button(page, "Pause").click();
  await page.getByText("Curve and motion").click();
  await page.getByLabel("Algorithm on the CPU").selectOption("dda");
  await page.getByLabel("Sub-pixel bits").fill("2");
  await page.getByLabel("Mirror").check();
  await page.getByLabel("Frequency a").fill("5");
  await page.getByLabel("Frequency b").fill("2.5");
  await page.getByLabel("Segments").fill("80");
  await page.getByLabel("Resolution").selectOption("640x480");
  await page.getByLabel("Speed").fill("2");
  await page.getByLabel("Phase δ").fill("1.5");
  await button(page, "Step").click();
  const rule = "algorithm=dda&bits=2&mirror=1";
  const scene = "a=5&b=2.5&segments=80&size=640x480&speed=4&delta=1.504&paused=1";
  await expect(page).toHaveURL(pageUrl(`lissajous.html#${rule}&${scene}`));
  await playFor(page, 2);
  const shown = await litOn(page, "cpu");
  await page.reload();
  await expect(status(page)).toHaveText(/differ/);
  await expect.poll(() => litOn(page, "cpu").then(String)).toBe(String(shown));
});

swiftshader("a damaged link says so and shows the default scene", async ({ page }) => {
  await open(page, "size=4000x4000");
  await expect(page.getByRole("alert")).toContainText("outside 64 to 1920");
  await expect(status(page)).toHaveText("0 pixels differ");
});

swiftshader("with reduced motion it starts paused, and then does nothing", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page);
  await expect(button(page, "Play")).toBeVisible();
  await expect(page.getByRole("row")).toHaveCount(15);
  const scheduled = await page.evaluate(async () => {
    // Ids count up, so the gap between two is what was scheduled in between.
    const ids = () => requestAnimationFrame(() => {}) + window.setTimeout(() => {});
    const wait = () => new Promise((resume) => setTimeout(resume, 500));
    await wait();
    const before = ids();
    await wait();
    return ids() - before - 3;
  });
  expect(scheduled).toBe(0);
});

swiftshader("the capture downloads as JSON Lines", async ({ page }) => {
  await open(page, "paused=1");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download" }).click();
  const lines = readFileSync(await (await download).path(), "utf8")
    .trimEnd()
    .split("\n");
  const rows = lines.map((line) => JSON.parse(line));
  expect(rows).toHaveLength(1024);
  expect(Object.keys(rows[0])).toEqual(["from", "to", "tie", "pixels"]);
  expect(rows.flatMap(({ pixels }) => pixels).length).toBeGreaterThan(4000);
});

swiftshader("a GPU that follows no rule is reported as a poor fit", async ({ page }) => {
  await page.addInitScript(() => {
    const { viewport } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.viewport = function (x, ...rest) {
      viewport.call(this, x + 1, ...rest);
    };
  });
  await open(page, "paused=1");
  await expect(verdict(page)).toContainText("is a poor fit");
});

for (const restored of [true, false]) {
  const how = restored ? "restored" : "replaced";
  swiftshader(`a lost context is ${how}, and the CPU draws meanwhile`, async ({ page }) => {
    await page.clock.install();
    await page.addInitScript(exposeContext);
    await open(page);
    const context = await page.evaluateHandle<WEBGL_lose_context>(
      'drawnOn.getExtension("WEBGL_lose_context")',
    );
    await page.clock.pauseAt(Date.now() + 60_000);
    await context.evaluate((extension) => extension.loseContext());
    await expect(page.getByText("context was lost")).toBeVisible();
    await page.clock.runFor(200);
    await expect(status(page)).toHaveText("No WebGL to compare with");
    if (restored) {
      await context.evaluate((extension) => extension.restoreContext());
      await expect(canvasOf(page, "gpu")).toBeVisible();
    }
    await page.clock.resume();
    await expect(status(page)).toHaveText("0 pixels differ");
    expect((await playFor(page, 5)).worst).toBe(0);
  });
}

withoutWebGl("without WebGL the CPU panel still runs, with a message", async ({ page }) => {
  await open(page);
  await expect(status(page)).toHaveText("No WebGL to compare with");
  await expect(page.getByRole("region", { name: "WebGL" })).toContainText("not available");
  const first = await litOn(page, "cpu");
  expect(first.length).toBeGreaterThan(1000);
  await expect.poll(() => litOn(page, "cpu").then(String)).not.toBe(String(first));
});

swiftshader.describe("on a phone", () => {
  swiftshader.use({
    viewport: { width: 390, height: 800 },
    hasTouch: true,
    deviceScaleFactor: 1.5,
  });

  swiftshader("pixels are whole, nothing overflows, and a tap explains", async ({ page }) => {
    await open(page, "algorithm=diamond-exit&bits=8&paused=1");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    const zoom = (((await canvasOf(page, "diff").boundingBox())?.width ?? 0) * 1.5) / 320;
    expect(zoom).toBeCloseTo(Math.max(1, Math.round(zoom)), 3);
    const [x, y] = (await onlyOn(page, "gpu")).at(-1) ?? [0, 0];
    await page.touchscreen.tap(...(await screenPointOf(page, "diff", [x, y])));
    await expect(explanation(page)).toContainText(
      new RegExp(`Pixel \\(\\d+, (${y - 1}|${y}|${y + 1})\\)`),
    );
    await expect(explanation(page).getByRole("link")).toHaveAttribute("href", /^index.html#from=/);
  });
});

for (const colorScheme of ["light", "dark"] as const) {
  swiftshader(`axe finds no fault in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await open(page, "algorithm=diamond-exit&paused=1");
    await page.getByText("Curve and motion").click();
    await expect(page.getByRole("row")).toHaveCount(15);
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
  });
}

swiftshader(
  "the hidden context lights what the CPU does, far from the origin",
  async ({ page }) => {
    const built = (name: string) => readFileSync(new URL(`../../pkg/2d/${name}`, import.meta.url));
    const files = [built("gridlit.js").toString(), built("gridlit_bg.wasm").toString("base64")];
    const found = await page.evaluate(async ([script = "", wasm = ""]) => {
      const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
      const engine = await import(url);
      await engine.default({ module_or_path: Uint8Array.from(atob(wasm), (c) => c.charCodeAt(0)) });
      const gpu = new engine.Gpu(document.createElement("canvas"));
      const clip = { left: -1e6 - 90, top: -40, right: -1e6 + 200, bottom: 70 };
      // Steep and downwards, so that row by row is also its order of travel.
      const line = [-1e6 - 700.25, -2000.5, -1e6 + 811.125, 2100.75];
      const refusal = await Promise.try(() => gpu.linePixels([0, 0, -1e6, 0], clip)).catch(String);
      return {
        onGpu: [...gpu.linePixels(line, clip)],
        onCpu: [...engine.linePixels(line, { algorithm: "parallelogram", clip })],
        triangle: [...gpu.trianglePixels([-2, -2, 0.75, -2, -2, 0], { ...clip, right: 9 })],
        refusal,
      };
    }, files);
    expect(found.onGpu).toHaveLength(2 * 110);
    expect(found.onGpu).toEqual(found.onCpu);
    expect(found.triangle).toEqual([-2, -2, -1, -2, -2, -1]);
    expect(found.refusal).toContain("without clipping");
  },
);
