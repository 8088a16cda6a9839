import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import {
  button,
  canvasOf,
  differing,
  explanation,
  exposeContext,
  litOn,
  llvmpipe,
  onlyOn,
  open,
  playFor,
  status,
  swiftshader,
  verdict,
  withoutWebGl,
} from "./lissajous.ts";
import { exposeWasmMemory } from "./lissajous-page.mjs";

swiftshader("SwiftShader fits parallelogram, and 1,000 frames match", async ({ page }) => {
  swiftshader.slow();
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

swiftshader("a lone line or triangle is drawn far from the origin", async ({ page }) => {
  const built = (name: string) => readFileSync(new URL(`../../pkg/2d/${name}`, import.meta.url));
  // A script from a blob cannot import by a relative path.
  const inline = (path: string) => `data:text/javascript;base64,${built(path).toString("base64")}`;
  const glue = built("gridlit.js")
    .toString()
    .replace(/\.\/snippets\/.+\.js/g, inline);
  const files = [glue, built("gridlit_bg.wasm").toString("base64")];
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
});
