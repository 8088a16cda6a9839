import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "@playwright/test";
import puppeteer, { type Browser, type Page } from "puppeteer-core";
import { onPath, pageUrl } from "./browser.mjs";

const firefox = onPath("firefox-esr");
test.skip(!process.env.CI && !(firefox && onPath("Xvfb")), "needs Debian's firefox-esr and xvfb");

let screen: ChildProcess;
let browser: Browser;

// Headless Firefox has no WebGL, so it gets a screen of its own.
test.beforeAll(async () => {
  screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]);
  const [display] = await once(screen.stdout as NodeJS.ReadableStream, "data");
  const env = { ...process.env, DISPLAY: `:${String(display).trim()}` };
  browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: firefox,
    headless: false,
    env,
  });
});

test.afterAll(async () => {
  await browser?.close();
  screen?.kill();
});

async function open(address: string): Promise<Page> {
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(pageUrl(address));
  return page;
}

const textOf = (page: Page, selector: string) =>
  expect.poll(
    () => page.evaluate((query) => document.querySelector(query)?.textContent ?? "", selector),
    { timeout: 30_000 },
  );

test("Firefox drags a line", async () => {
  const page = await open("index.html#from=0.5,0.5&to=4.5,0.5&snap=1&frame=4.5,0.5,20,20");
  await textOf(page, "[role=status]").toBe("4 pixels lit");
  const box = await (await page.$(".grid canvas"))?.boundingBox();
  if (!box) throw new Error("there is no grid");
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 3 * Math.floor(box.height / 20), y, { steps: 3 });
  await page.mouse.up();
  await textOf(page, "[role=status]").toBe("7 pixels lit");
});

test("Firefox runs the visitor's code in a worker", async () => {
  const page = await open("index.html#algorithm=custom&from=0.5,0.5&to=4.5,0.5");
  await (await page.waitForSelector("button.primary"))?.click();
  await textOf(page, "[role=status]").toMatch(/^[45] pixels lit/);
});

test("Firefox finds llvmpipe's rule", async () => {
  const page = await open("lissajous.html");
  await textOf(page, "[role=status]").toMatch(/differ/);
  await textOf(page, "#app").toMatch(/This GPU.{0,40}diamond.exit.{0,40}8/is);
});

test("Firefox draws a model", async () => {
  const page = await open("studio.html");
  await textOf(page, "[role=status]").toMatch(/\d triangles/);
});
