import AxeBuilder from "@axe-core/playwright";
import { expect, type Page, test } from "@playwright/test";
import { pageUrl } from "./browser.mjs";

const editor = (page: Page) => page.getByLabel("Your code, in JavaScript");
const report = (page: Page) => page.getByRole("region", { name: "Check report" });
const status = (page: Page) => page.getByRole("status");
const stage = (page: Page) => page.locator(".stage");
const lineThat = (body: string) => `function line(x0, y0, x1, y1, plot) {\n${body}\n}`;

async function open(page: Page, kind: "line" | "triangle") {
  await page.goto(pageUrl(kind === "line" ? "index.html" : "index.html#mode=triangles"));
  const label = kind === "line" ? "Algorithm" : "Fill rule";
  await page.getByLabel(label, { exact: true }).selectOption("custom");
}

async function edit(page: Page, from: string, to: string) {
  const text = await editor(page).inputValue();
  expect(text).toContain(from);
  await editor(page).fill(text.replace(from, to));
}

async function check(page: Page, rule: string) {
  await page.getByLabel("Check against").selectOption(rule);
  await page.getByRole("button", { name: "Check", exact: true }).click();
}

test("both starters draw, and are exact", async ({ page }) => {
  await open(page, "line");
  await expect(status(page)).toContainText("9 pixels lit");
  await check(page, "bresenham");
  await expect(report(page)).toContainText("10,000 exact");

  await open(page, "triangle");
  await check(page, "top-left");
  await expect(report(page)).toContainText("Every case matches Top-left rule");
});

test("a flipped tie is named, shrunk and put on the grid", async ({ page }) => {
  await open(page, "line");
  await edit(page, "error > 0", "error >= 0");
  await check(page, "bresenham");
  await expect(report(page).locator(".fault")).toHaveText([/^Tie direction.*\(0, 0\) → \(2, 1\)/]);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await page.getByRole("button", { name: "Show on grid" }).click();
  await expect(page.getByLabel("End x")).toHaveValue("2");
  await expect(status(page)).toContainText("2 differ");

  await edit(page, "error >= 0", "error > 0");
  await expect(status(page)).toContainText("0 differ");
  await expect(report(page)).toContainText("changed since this check");
});

test("the report names the closest algorithm", async ({ page }) => {
  await open(page, "line");
  await check(page, "diamond-exit");
  await expect(report(page)).toContainText("Closest to Bresenham 5");
  const joint = report(page).locator(".fault", { hasText: "Repeated pixel at a joint" });
  await joint.getByRole("button").click();
  await expect(page.getByRole("radio", { name: "Polyline" })).toBeChecked();
});

test("a crack is shown as two triangles", async ({ page }) => {
  await open(page, "triangle");
  await edit(page, " || (depth === 0 && topOrLeft)", "");
  await check(page, "top-left");
  await report(page).locator(".fault", { hasText: "Crack" }).getByRole("button").click();
  await expect(status(page)).toContainText("1 differs");
  await expect(page).toHaveURL(/vertices=(\d,){11}\d/);
});

test("failing code gets a message with its line, and the last picture stays", async ({ page }) => {
  await open(page, "line");
  await expect(status(page)).toContainText("9 pixels lit");
  for (const [body, message] of [
    ["\n\nmissing();", "at line 4: ReferenceError: missing is not defined"],
    ["\nlet = = 1;", "at line 3: SyntaxError"],
    ["if (x0) {", "at line 3: it ends too early"],
    ["plot(x0, y0);", "at line 2: plot(1.2, 2.5) needs two whole numbers"],
    ["for (;;) plot(0, 0);", "more than the limit of 1,000,000 pixels"],
    ["line();", "RangeError"],
    ["throw '<b>bold</b>';", "it threw <b>bold</b>"],
  ]) {
    await editor(page).fill(lineThat(body));
    await expect(stage(page)).toContainText(message);
  }
  await editor(page).fill("const other = 1;");
  await expect(stage(page)).toContainText("there is no function named line");
  await expect(status(page)).toContainText("9 pixels lit");
});

test("an endless loop is stopped, and its case named", async ({ page }) => {
  await open(page, "line");
  await editor(page).fill(lineThat("while (true);"));
  await expect(stage(page)).toContainText("still running after 2 seconds");

  await editor(page).fill(lineThat("while (x0 === x1 && y0 === y1);\nplot(3, 3);"));
  await expect(status(page)).toContainText("1 pixel lit");
  await check(page, "bresenham");
  await expect(report(page)).toContainText(/line\((\S+), (\S+), \1, \2\) failed: it was still/);
});

test("the code is saved in the browser, and never in the link", async ({ page }) => {
  await open(page, "line");
  await editor(page).fill(lineThat("plot(7, 7); // mine"));
  await page.reload();
  await expect(editor(page)).toHaveValue(/mine/);
  await expect(status(page)).toContainText("1 pixel lit");
  expect(page.url()).not.toContain("mine");

  const visitor = await page.context().newPage();
  await visitor.goto(page.url());
  await expect(visitor.getByRole("button", { name: "Run my code" })).toBeVisible();
  expect(visitor.workers()).toEqual([]);
});

test("full storage shows a message and keeps the text", async ({ page }) => {
  await open(page, "line");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await editor(page).fill(lineThat("plot(7, 7);"));
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await expect(status(page)).toContainText("1 pixel lit");
});

test("the editor indents, undoes, and lets the keyboard leave", async ({ page }) => {
  await open(page, "line");
  await editor(page).fill("");
  await editor(page).pressSequentially("if (a) {\nb\n");
  await page.keyboard.press("Shift+Tab");
  await editor(page).pressSequentially("}");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("Tab");
  const typed = "  if (a) {\n    b\n  }";
  await expect(editor(page)).toHaveValue(typed);

  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(page.getByLabel("Check against")).toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Shift+Tab");
  await expect(page.getByRole("button", { name: "Restore starter" })).toBeFocused();

  await page.keyboard.press("Enter");
  await expect(editor(page)).toHaveValue(/Math\.floor/);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(editor(page)).toHaveValue(typed);
});
