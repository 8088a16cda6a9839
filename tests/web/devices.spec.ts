import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { pageUrl } from "./browser.mjs";
import { expectPicture, FRAME, onScreen, openGrid } from "./grid.ts";

const VIEWS = [
  "index.html#view=all",
  "index.html#view=step&step=9&algorithm=bresenham-2",
  "index.html#view=overlay&why=3,3",
  "index.html#mode=triangles&view=step&step=3",
  "lissajous.html",
  "studio.html",
];

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 390],
] as const) {
  test(`every page is accessible and fits: ${colorScheme}, ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    for (const view of VIEWS) {
      await page.goto(pageUrl(view));
      await expect(page.getByRole("status")).toHaveText(/\d/);
      const { violations } = await new AxeBuilder({ page }).analyze();
      const serious = violations.filter(
        ({ impact }) => impact === "serious" || impact === "critical",
      );
      expect(
        serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        view,
      ).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(width);
    }
  });
}

for (const deviceScaleFactor of [1, 1.5, 2]) {
  test.describe(`a phone at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ viewport: { width: 390, height: 800 }, deviceScaleFactor, hasTouch: true });

    test("drags by touch on a canvas of device pixels", async ({ page }) => {
      await openGrid(page, `from=0.5,0.5&to=4.5,1.5&snap=1&${FRAME}`);
      await expect(page.locator(".grid canvas")).toHaveJSProperty("width", 390 * deviceScaleFactor);
      const session = await page.context().newCDPSession(page);
      const touch = async (type: "touchStart" | "touchMove", ...point: [number, number]) => {
        const [x, y] = await onScreen(page, ...point);
        await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
      };
      await touch("touchStart", 4.5, 1.5);
      await touch("touchMove", 3.5, 3.5);
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await expectPicture(page, ["#....", ".#...", "..#..", "....."]);
    });
  });
}
