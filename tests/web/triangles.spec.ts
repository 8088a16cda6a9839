import { expect, test } from "@playwright/test";
import { dragBetween, expectPicture, FRAME, onScreen, openGrid } from "./grid.ts";

const ONE = `mode=triangles&vertices=0.5,0.5,3.5,0.5,0.5,3.5&${FRAME}`;
const TWO = `mode=triangles&vertices=0.5,0.5,3.5,0.5,0.5,3.5,3.5,3.5&show=overdraw&${FRAME}`;

test("a vertex can be dragged", async ({ page }) => {
  await openGrid(page, `${ONE}&snap=1`);
  await expectPicture(page, ["???..", "??...", "?....", "....."]);
  await dragBetween(page, [3.5, 0.5], [3.5, 3.5]);
  await expectPicture(page, [".....", "?....", "??...", "....."]);
  await expect(page.getByRole("status")).toHaveText("3 pixels lit");
});

test("the tie rule prevents double hits, and Why? says how", async ({ page }) => {
  await openGrid(page, TWO);
  await expectPicture(page, ["###.", "###.", "###.", "...."]);
  await page.mouse.move(...(await onScreen(page, 2.8, 1.8)));
  await expect(page.getByLabel("Why?")).toContainText(
    "not covered: its centre lies exactly on BC, a right edge",
  );
  await page.getByLabel("Fill rule").selectOption("bottom-left");
  await expectPicture(page, ["....", "###.", "###.", "###."]);
  await page.getByLabel("Fill rule").selectOption("off");
  await expectPicture(page, ["###B", "##B#", "#B##", "B###"]);
  await expect(page.getByRole("status")).toHaveText("16 pixels lit, 4 lit twice");
});

test("stepping shows a scanline's spans and registers", async ({ page }) => {
  await openGrid(page, `${ONE}&view=step`);
  await expectPicture(page, ["???.", "....", "...."]);
  await expect(page.getByLabel("Registers").getByRole("row").last()).toContainText("240, 86, 74");
  await page.getByRole("button", { name: "Next step" }).click();
  await expectPicture(page, ["???.", "??..", "...."]);
  await expect(page.getByLabel("Spans").getByRole("row").last()).toContainText("0 to 1");
});

test("triangles that cut through each other share a row by depth", async ({ page }) => {
  await openGrid(page, "mode=triangles");
  await page.getByLabel("Examples").selectOption("Two that cut through each other");
  await page.getByRole("radio", { name: "Step" }).check();
  await page.getByLabel("Progress").fill("5");
  await expect(page.getByLabel("Spans")).toContainText(/ABC.*DEF/);
});

test("SwiftShader follows the bottom-left rule at 4 bits", async ({ page }) => {
  await openGrid(page, `${TWO}&view=overlay&against=gpu&bits=4`);
  await expectPicture(page, ["AAA.", "===.", "===.", "BBB."]);
  await page.getByLabel("Fill rule").selectOption("bottom-left");
  await expect(page.getByRole("status")).toHaveText("9 pixels lit, 0 differ");
});
