import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { pageUrl } from "./browser.mjs";
import {
  button,
  canvasOf,
  explanation,
  litOn,
  onlyOn,
  open,
  playFor,
  screenPointOf,
  status,
  swiftshader,
} from "./lissajous.ts";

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
