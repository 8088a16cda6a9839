import { expect, type Page } from "@playwright/test";
import { pageUrl } from "./browser.mjs";

/** Opens the grid on the default line, or on what `fragment` says. */
export async function openGrid(page: Page, fragment = "") {
  await page.goto(pageUrl(`index.html#${fragment}`));
  await expect(page.getByRole("status")).toContainText("lit");
}

/** A frame that makes every test's geometry the same. */
export const FRAME = "frame=6,4,14,10&diamonds=0&numbers=0";

/** Where a grid position lies in the window, for a page opened with `FRAME`. */
export async function onScreen(page: Page, x: number, y: number): Promise<[number, number]> {
  const box = await page.locator(".grid canvas").boundingBox();
  if (!box) throw new Error("there is no grid");
  const cell = Math.floor(Math.min(box.width / 14, box.height / 10));
  return [box.x + box.width / 2 + (x - 6) * cell, box.y + box.height / 2 + (y - 4) * cell];
}

export async function dragBetween(page: Page, from: [number, number], to: [number, number]) {
  await page.mouse.move(...(await onScreen(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await onScreen(page, ...to)), { steps: 4 });
  await page.mouse.up();
}

/**
 * Reads the canvas back as rows of characters, from pixel (0, 0): `#` lit, `A` and `B` lit by one
 * side only, `=` by both, `.` dark, and `?` any other colour.
 */
export function drawnPicture(page: Page, width: number, height: number): Promise<string[]> {
  return page.locator(".grid canvas").evaluate(
    (canvas: HTMLCanvasElement, [width, height]) => {
      const context = canvas.getContext("2d") as CanvasRenderingContext2D;
      const cell = Math.floor(Math.min(canvas.width / 14, canvas.height / 10));
      const [left, top] = [canvas.width / 2 - 6 * cell, canvas.height / 2 - 4 * cell].map(
        Math.round,
      );
      const style = getComputedStyle(canvas);
      const names = { lit: "#", "only-a": "A", "only-b": "B", both: "=", paper: "." };
      const marks = new Map(
        Object.entries(names).map(([name, mark]) => [style.getPropertyValue(`--${name}`), mark]),
      );
      // A cell's commonest colour is its fill.
      const markAt = (x: number, y: number) => {
        const { data } = context.getImageData(left + x * cell, top + y * cell, cell, cell);
        const counts = Map.groupBy(new Uint32Array(data.buffer), (color) => color);
        const [[color]] = [...counts].sort((a, b) => b[1].length - a[1].length);
        const hex = [0, 8, 16].map((shift) =>
          ((color >> shift) & 255).toString(16).padStart(2, "0"),
        );
        return marks.get(`#${hex.join("")}`) ?? "?";
      };
      return Array.from({ length: height }, (_, y) =>
        Array.from({ length: width }, (_, x) => markAt(x, y)).join(""),
      );
    },
    [width, height],
  );
}

export async function expectPicture(page: Page, rows: string[]) {
  await expect.poll(() => drawnPicture(page, rows[0].length, rows.length)).toEqual(rows);
}
