import { test as base, chromium, expect, type Page } from "@playwright/test";
import { pageUrl } from "./browser.mjs";
import { animatedLaunchOptions, historyOn } from "./lissajous-page.mjs";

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

export const [swiftshader, llvmpipe, withoutWebGl] = [
  on("swiftshader"),
  on("llvmpipe"),
  on("none"),
];

export const status = (page: Page) => page.getByRole("status");
export const verdict = (page: Page) => page.getByRole("region", { name: "Which rule" });
export const explanation = (page: Page) =>
  page.getByRole("region", { name: "Why a pixel differs" });
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const canvasOf = (page: Page, side: string) => page.locator(`.${side} .sheet canvas`);
export const differing = async (page: Page) =>
  Number.parseInt((await status(page).innerText()).replace(",", ""), 10);

export async function open(page: Page, fragment = "") {
  await page.goto(pageUrl(`lissajous.html#${fragment}`));
  await expect(status(page)).toHaveText(/differ|No WebGL/);
}

export async function playFor(page: Page, frames: number) {
  const played = async () => (await historyOn(page)).frames;
  await expect.poll(played, { timeout: 150_000 }).toBeGreaterThanOrEqual(frames);
  return historyOn(page);
}

/** An init script that keeps the WebGL context last drawn on as `drawnOn`. */
export function exposeContext() {
  const { drawArrays } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawArrays = function (...inputs) {
    Object.assign(globalThis, { drawnOn: this });
    drawArrays.apply(this, inputs);
  };
}

/** The pixels that a panel shows, or WebGL's own canvas as the browser would present it. */
export async function litOn(page: Page, side: string) {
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

export async function screenPointOf(page: Page, side: string, [x, y]: readonly [number, number]) {
  const box = await canvasOf(page, side).boundingBox();
  if (!box) throw new Error(`the ${side} panel is not shown`);
  return [box.x + ((x + 0.5) * box.width) / 320, box.y + ((y + 0.5) * box.height) / 240] as const;
}

/** The pixels that `side` lights and the other does not. */
export async function onlyOn(page: Page, side: "cpu" | "gpu") {
  const other = new Set((await litOn(page, side === "cpu" ? "gpu" : "cpu")).map(String));
  return (await litOn(page, side)).filter((pixel) => !other.has(String(pixel)));
}
