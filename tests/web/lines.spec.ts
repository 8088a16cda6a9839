import { expect, test } from "@playwright/test";
import { dragBetween, expectPicture, FRAME, onScreen, openGrid } from "./grid.ts";

const SHORT = `from=0.5,0.5&to=4.5,1.5&${FRAME}`;

test("a link opens on its line", async ({ page }) => {
  await openGrid(page, `from=1.2,2.5&to=9.4,5.1&algorithm=diamond-exit&${FRAME}`);
  await expect(page.getByRole("status")).toHaveText("8 pixels lit");
  await expectPicture(page, [
    "..........",
    "..........",
    ".##.......",
    "...###....",
    "......###.",
    "..........",
  ]);
});

test("dragging an end redraws, and survives a reload and an undo", async ({ page }) => {
  await openGrid(page, SHORT);
  await dragBetween(page, [4.5, 1.5], [3.5, 3.5]);
  const diagonal = ["#....", ".#...", "..#..", "....."];
  await expectPicture(page, diagonal);
  await page.getByRole("button", { name: "Undo" }).click();
  await expectPicture(page, ["##...", "..##."]);
  await page.getByRole("button", { name: "Redo" }).click();
  await page.reload();
  await expectPicture(page, diagonal);
});

test("the whole line can be dragged, and the view panned and zoomed", async ({ page }) => {
  await openGrid(page, `${SHORT}&snap=1`);
  await dragBetween(page, [2.5, 1], [3.5, 2]);
  await expectPicture(page, [".....", ".##..", "...##"]);
  await dragBetween(page, [8, 6], [7, 5]);
  await expectPicture(page, ["##...", "..##."]);
  await expect(page.getByLabel("Start x")).toHaveValue("1.5");
  await page.mouse.wheel(0, -1500);
  await expect(page.getByText("Fine lines: 1/256 pixel")).toBeVisible();
});

test("typed coordinates are drawn, and bad ones keep the picture", async ({ page }) => {
  await openGrid(page, SHORT);
  await page.getByLabel("End y").fill("0.5");
  await expectPicture(page, ["####.", "....."]);
  await page.getByLabel("End x").fill("3,5");
  await expect(page.getByRole("alert")).toContainText("write decimals with a point");
  await page.getByLabel("End x").fill("1e10");
  await expect(page.getByRole("alert")).toContainText("outside");
  await expectPicture(page, ["####.", "....."]);
});

test("the keyboard nudges, swaps and asks why", async ({ page }) => {
  await openGrid(page, SHORT);
  await page.getByRole("button", { name: "End: move" }).press("Shift+ArrowUp");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByLabel("End x")).toHaveValue("4.5625");
  await page.getByRole("button", { name: "Swap ends" }).press("Enter");
  await expectPicture(page, [".####", "....."]);
  await page.locator(".grid canvas").press("ArrowLeft");
  await expect(page.getByLabel("Why?")).toHaveText(
    "Pixel (4, 0) is lit: the line starts inside this diamond and leaves it.",
  );
});

test("pointing at a pixel says why", async ({ page }) => {
  await openGrid(page, SHORT);
  await page.mouse.move(...(await onScreen(page, 4.9, 1.9)));
  await expect(page.getByLabel("Why?")).toContainText("enters this diamond but ends inside it");
});

test("two algorithms are overlaid", async ({ page }) => {
  await openGrid(page, SHORT);
  await page.getByRole("radio", { name: "Compare" }).check();
  await expectPicture(page, ["==B..", "..A=B"]);
  await expect(page.getByRole("status")).toHaveText("4 pixels lit, 3 differ");
});

test("SwiftShader agrees with its rule, with y either way up", async ({ page }) => {
  for (const yup of [0, 1]) {
    await openGrid(
      page,
      `from=-3.5,2&to=7.5,2&algorithm=parallelogram&view=overlay&compare=gpu&yup=${yup}`,
    );
    await expect(page.getByRole("status")).toHaveText("11 pixels lit, 0 differ");
  }
});

test("every algorithm has a live panel", async ({ page }) => {
  await openGrid(page, `${SHORT}&view=all`);
  const cards = page.getByLabel("All algorithms").getByRole("button");
  await expect(cards).toHaveCount(15);
  const bresenham = cards.filter({ hasText: "Bresenham 5" });
  await expect(bresenham).toContainText("3 differ");
  await page.getByLabel("End y").fill("0.5");
  await expect(bresenham).toContainText("1 differs");
  await bresenham.click();
  await expectPicture(page, ["#####"]);
});

test("stepping shows the pixels so far, the variables and the source line", async ({ page }) => {
  await openGrid(page, `${SHORT}&algorithm=bresenham-1&view=step`);
  await expectPicture(page, [".....", "....."]);
  await page.getByLabel("Progress").fill("7");
  await expectPicture(page, ["###..", "....."]);
  await expect(page.getByRole("row", { name: "error" })).toContainText("0.75");
  await expect(page.locator("[aria-current=step]")).toContainText("error += dy / dx;");
  await page.getByRole("button", { name: "Next step" }).click();
  await page.reload();
  await expect(page.locator("[aria-current=step]")).toContainText("error -= 1.0;");
  await page.getByRole("button", { name: "Play" }).click();
  await expectPicture(page, ["###..", "...##"]);
  await page.getByRole("radio", { name: "2" }).check();
  await expect(page.getByText("the error starts ½ lower", { exact: false }).first()).toBeVisible();
});

test("a line across the whole range is counted, and too long a one is refused", async ({
  page,
}) => {
  await openGrid(page, `from=-2147483648,0.5&to=2147483648,0.5&${FRAME}`);
  await expect(page.getByRole("status")).toHaveText("4,294,967,296 pixels lit");
  await expectPicture(page, ["#####", "....."]);
  await page.getByLabel("Algorithm").selectOption("dda");
  await expect(page.getByRole("alert")).toContainText("up to 262144 pixels");
});

test("a polyline marks its doubled joints and its gaps", async ({ page }) => {
  await openGrid(page, `mode=polyline&points=0.5,0.5,3.5,0.5,3.5,2.5&algorithm=bresenham&${FRAME}`);
  await expectPicture(page, ["###B", "...#", "...#"]);
  await page.mouse.dblclick(...(await onScreen(page, 0.5, 2.5)));
  await expectPicture(page, ["###B", "...#", "###B"]);
  await page.getByRole("radio", { name: "Compare" }).check();
  await expect(page.getByText("Outlined, as A lights them twice: 2")).toBeVisible();
  await page.getByLabel("Examples").selectOption("A gap at a corner");
  await expect(page.getByRole("status")).toContainText("1 gap");
});

test("y can point up", async ({ page }) => {
  await openGrid(page, `from=0.5,7.5&to=4.5,6.5&yup=1&${FRAME}`);
  await expectPicture(page, ["##...", "..##."]);
});

test("every example opens without complaint", async ({ page }) => {
  for (const mode of ["line", "polyline", "triangles"]) {
    await openGrid(page, `mode=${mode}`);
    const examples = page.getByLabel("Examples");
    for (const name of (await examples.locator("option").allTextContents()).slice(1)) {
      await examples.selectOption(name);
      await expect(examples).toHaveValue(name);
      await expect(page.getByRole("alert")).toHaveCount(0);
    }
  }
});

test("a damaged link shows a message, as text, and the default view", async ({ page }) => {
  for (const fragment of [
    "from=1",
    "to=NaN,2",
    "bits=9",
    "%E0%A4%A",
    "frame=0,0,0,0",
    "algorithm=<b>x</b>",
  ]) {
    await openGrid(page, `from=3,3&${fragment}`);
    await expect(page.getByRole("alert")).toContainText("This link is damaged");
    await expect(page.getByLabel("Start x")).toHaveValue("1.2");
  }
  await expect(page.getByRole("alert")).toContainText("<b>x</b>");
});

test("the source page, opened as a file, says what to run", async ({ page }) => {
  await page.goto(new URL("../../index.html", import.meta.url).href);
  await page.getByRole("link", { name: "dist/index.html" }).click();
  await expect(page.getByRole("status")).toHaveText("8 pixels lit");
});
