import { readFileSync } from "node:fs";
import { test as base, expect, type Page } from "@playwright/test";
import { launchOptions, pageUrl } from "./browser.mjs";

/** The studio, as a visitor handles it. */
export class Studio {
  constructor(readonly page: Page) {}

  get view() {
    return this.page.getByRole("application", { name: "3D view" });
  }

  get editor() {
    return this.page.getByRole("textbox", { name: "Script" });
  }

  get status() {
    return this.page.getByRole("status");
  }

  get alert() {
    return this.page.getByRole("alert");
  }

  get chooser() {
    return this.page.getByLabel("Model", { exact: true });
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  radio(name: string) {
    return this.page.getByRole("radio", { name, exact: true });
  }

  async open(fragment = "") {
    await this.page.goto(pageUrl(`studio.html${fragment && `#${fragment}`}`));
    await this.settle();
  }

  async settle() {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    await expect(this.view).toHaveAttribute("aria-busy", "false", { timeout: 60_000 });
  }

  async unfold(title: string) {
    await this.page.locator("summary", { hasText: title }).click();
  }

  /** Replaces the script. */
  async write(text: string) {
    await this.editor.press("ControlOrMeta+A");
    await this.page.keyboard.insertText(text);
  }

  async openFile(name: string, content: string | Buffer) {
    const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
    await this.page.locator("input[type=file]").setInputFiles(file);
  }

  async picture() {
    await this.settle();
    return this.view.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  }

  /** Red, green, blue and alpha of one pixel of the finished picture. */
  async pixel(x: number, y: number) {
    await this.settle();
    return this.view.locator("canvas").evaluate(
      (canvas: HTMLCanvasElement, [x, y]) => {
        const context = new OffscreenCanvas(1, 1).getContext("2d");
        context?.drawImage(canvas, -x, -y);
        return [...(context?.getImageData(0, 0, 1, 1).data ?? [])];
      },
      [x, y] as const,
    );
  }

  async drag(dx: number, dy: number, button: "left" | "right" = "left") {
    await this.view.hover({ position: { x: 150, y: 150 } });
    const { x = 0, y = 0 } = (await this.view.boundingBox()) ?? {};
    await this.page.mouse.down({ button });
    await this.page.mouse.move(x + 150 + dx, y + 150 + dy, { steps: 4 });
    await this.page.mouse.up({ button });
  }

  /** A field of the address. */
  async linked(key: string) {
    return new URLSearchParams(await this.page.evaluate(() => location.hash.slice(1))).get(key);
  }

  /** The camera in the address. */
  async camera() {
    const numbers = (await this.linked("camera"))?.split(",").map(Number) ?? [];
    const [eye, target, up] = [0, 3, 6].map((start) => numbers.slice(start, start + 3));
    return { eye, target, up, fov: numbers[9] };
  }

  async download(action: () => Promise<void>) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }
}

/** A test that fails on any uncaught error in the page. */
export const test = base.extend<{ studio: Studio }>({
  // The studio needs no GPU, and an emulated one would slow it.
  launchOptions: [{ ...launchOptions("none"), args: ["--disable-gpu"] }, { scope: "worker" }],
  async studio({ page }, use) {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(new Studio(page));
    expect(errors).toEqual([]);
  },
});

export const TETRAHEDRON =
  "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n";

/** Takes many seconds to draw with hidden lines removed, and is quick to run. */
export const SLOW_SCRIPT =
  "1 1 1 box  60000 [ 1 1 1 box 0 360 rand 0 360 rand 0 rotate  0 30 rand 0 30 rand 0 30 rand translate merge ] repeat";
