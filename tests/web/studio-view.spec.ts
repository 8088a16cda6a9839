import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { test } from "./studio.ts";

/** As in Ostrich: looking along +z, with x right and y down. */
const STRAIGHT = "example=prism&camera=0,0,-100,0,0,0,0,-1,0,48.4555";
const signs = (vector: number[] = []) => vector.map((value) => Math.sign(value) + 0);

test("drags turn, roll and move the model", async ({ studio, page }) => {
  await studio.open(STRAIGHT);
  await studio.drag(50, 50);
  // The near side follows the pointer right and down, so the eye goes left and up.
  expect(signs((await studio.camera()).eye)).toEqual([-1, -1, -1]);
  expect((await studio.camera()).target).toEqual([0, 0, 0]);

  await studio.open(STRAIGHT);
  await studio.drag(50, 0, "right");
  expect((await studio.camera()).eye).toEqual([0, 0, -100]);
  expect(signs((await studio.camera()).up)).toEqual([-1, -1, 0]);

  await studio.open(STRAIGHT);
  await page.keyboard.down("Shift");
  await studio.drag(100, 0);
  // The view is 90 units wide at the target, which stays under the pointer.
  const { width = 0 } = (await studio.view.boundingBox()) ?? {};
  expect((await studio.camera()).target?.[0]).toBeCloseTo((-100 / width) * 90, 1);
});

test("W, A, S, D, Q and E fly, by key and by button", async ({ studio }) => {
  const flights = {
    w: [0, 0, 1],
    s: [0, 0, -1],
    a: [-1, 0, 0],
    d: [1, 0, 0],
    q: [0, -1, 0],
    e: [0, 1, 0],
  };
  await studio.open();
  await studio.unfold("Camera");
  for (const [key, direction] of Object.entries(flights)) {
    const button = studio.page.getByRole("button", { name: `(${key})` });
    for (const press of [
      () => studio.view.press(key),
      () => button.click(),
      () => button.press("Enter"),
    ]) {
      await studio.open(`${STRAIGHT}&pivot=free`);
      await press();
      expect(signs((await studio.camera()).target), key).toEqual(direction);
    }
  }
});

test("the wheel sets the focal length, and O, B and R have visible controls", async ({
  studio,
  page,
}) => {
  await studio.open(STRAIGHT);
  await studio.unfold("Camera");
  await studio.view.hover();
  await page.mouse.wheel(0, -100);
  await expect(page.getByLabel("Focal length")).toHaveAttribute("aria-valuetext", "11");

  await studio.view.press("o");
  await expect(studio.radio("Free")).toBeChecked();
  await studio.drag(30, 0);
  expect((await studio.camera()).eye).toEqual([0, 0, -100]);

  await studio.view.press("Home");
  await studio.view.press("r");
  await expect(studio.radio("Wire")).toBeChecked();
  const culled = await studio.picture();
  await studio.view.press("b");
  await expect(page.getByLabel("Back-face culling")).not.toBeChecked();
  expect(await studio.picture()).not.toBe(culled);
  await studio.view.press("r");
  await expect(studio.radio("Hidden")).toBeChecked();
});

test("L levels a rolled view, and looking straight down it changes nothing", async ({ studio }) => {
  await studio.open(STRAIGHT);
  await studio.drag(80, 0, "right");
  await studio.view.press("l");
  expect((await studio.camera()).up).toEqual([0, -1, 0]);
  await studio.open("example=prism&camera=0,-100,0,0,0,0,0,0,1,50");
  await studio.view.press("l");
  expect((await studio.camera()).up).toEqual([0, 0, 1]);
});

test("editing a script's camera takes the view there", async ({ studio }) => {
  await studio.open();
  await studio.write("1 sphere  0 0 -9  0 0 0  0 1 0  40 camera");
  await studio.settle();
  await studio.drag(40, 0);
  await studio.write("1 sphere  0 0 -5  0 0 0  0 1 0  40 camera");
  await expect.poll(() => studio.linked("camera")).toBeNull();
});

test("the split is dragged, and the diff counts pixels", async ({ studio, page }) => {
  await studio.open("example=two-spheres&mode=wire&compare=rays");
  const { x = 0, y = 0, width = 0 } = (await studio.view.boundingBox()) ?? {};
  const column = Math.round(width * 0.35);
  expect(await studio.pixel(column, 2)).toEqual([255, 255, 255, 255]);
  const splitter = page.getByRole("slider", { name: "Split position" });
  await splitter.hover();
  await page.mouse.down();
  await page.mouse.move(x + width / 4, y + 100);
  await page.mouse.up();
  await splitter.press("ArrowRight");
  await expect(splitter).toHaveAttribute("aria-valuenow", "27");
  expect(await studio.pixel(column, 2)).not.toEqual([255, 255, 255, 255]);

  await studio.radio("Diff").check();
  await expect(studio.status).toHaveText(/^[1-9][\d,]+ pixels differ$/);
  await studio.radio("Rays").check();
  await expect(studio.status).toHaveText("0 pixels differ");
});

test("clicking a pixel shows its ray, hit and lights", async ({ studio, page }) => {
  await studio.open("example=two-spheres&mode=rays");
  const report = page.getByRole("region", { name: "Pixel" });
  await studio.view.click();
  await expect(report).toContainText("Sphere, object 1");
  await expect(report.getByRole("row", { name: /^Light/ })).toHaveCount(2);
  const [x, y] = await Promise.all(
    ["Column", "Row"].map((name) => report.getByLabel(name).inputValue()),
  );
  const shown = (await studio.pixel(Number(x), Number(y))).slice(0, 3);
  const told = (await report.getByRole("cell").last().innerText()).match(/\d+/g)?.map(Number) ?? [];
  expect(told.map((level, i) => Math.abs(level - (shown[i] ?? 0)) <= 1)).toEqual([
    true,
    true,
    true,
  ]);

  await studio.view.click({ position: { x: 600, y: 5 } });
  await expect(report).toContainText("the sky");
  await studio.view.press("Escape");
  await expect(report).toBeHidden();
});

test("rays show a draft first, and end on the picture that is exported", async ({
  studio,
  page,
}) => {
  await page.addInitScript(() => {
    const { prototype } = ImageBitmapRenderingContext;
    const show = prototype.transferFromImageBitmap;
    prototype.transferFromImageBitmap = function (bitmap) {
      document.body.dataset.frames = String(Number(document.body.dataset.frames ?? 0) + 1);
      show.call(this, bitmap);
    };
  });
  await studio.open("example=two-spheres&mode=rays&samples=3&shadows=1");
  expect(Number(await page.locator("body").getAttribute("data-frames"))).toBeGreaterThan(1);
  await studio.unfold("Export");
  await studio.radio("PNG").check();
  const { bytes } = await studio.download(() => studio.button("Export PNG").click());
  const exported = await page.evaluate(
    async (address) => {
      const canvas = document.createElement("canvas");
      const bitmap = await createImageBitmap(await (await fetch(address)).blob());
      Object.assign(canvas, { width: bitmap.width, height: bitmap.height });
      canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap);
      return canvas.toDataURL();
    },
    `data:image/png;base64,${bytes.toString("base64")}`,
  );
  expect(exported === (await studio.picture())).toBe(true);
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing serious in the ${colorScheme} theme`, async ({ studio, page }) => {
    await page.emulateMedia({ colorScheme });
    await studio.open("example=two-spheres&compare=rays");
    for (const title of ["Edges and pixels", "Camera", "Export", "Words"])
      await studio.unfold(title);
    await studio.view.press("i");
    await studio.write("1 sphere oops # comment");
    await expect(studio.alert).toBeVisible();
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(
      violations.filter(({ impact }) => impact === "serious" || impact === "critical"),
    ).toEqual([]);
    await expect(studio.status).toHaveCount(1);
  });
}

for (const deviceScaleFactor of [1, 1.5, 2]) {
  test.describe(`on a phone at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ viewport: { width: 390, height: 800 }, hasTouch: true, deviceScaleFactor });

    test("the picture is crisp, one finger turns and two zoom", async ({ studio, page }) => {
      await studio.open(STRAIGHT);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
      await expect(studio.view.locator("canvas")).toHaveAttribute(
        "width",
        `${390 * deviceScaleFactor}`,
      );

      const screen = await page.context().newCDPSession(page);
      async function swipe(from: number[], to: number[]) {
        const at = (columns: number[]) => columns.map((x, id) => ({ x, y: 300, id }));
        await screen.send("Input.dispatchTouchEvent", {
          type: "touchStart",
          touchPoints: at(from),
        });
        await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(to) });
        await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      }
      await swipe([100], [200]);
      await expect.poll(async () => (await studio.camera()).eye?.[0]).toBeLessThan(-10);
      await swipe([150, 250], [100, 300]);
      await expect.poll(async () => (await studio.camera()).fov).toBeCloseTo(25.4, 0);
    });
  });
}
