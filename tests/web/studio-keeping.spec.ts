import { deflateSync } from "node:zlib";
import { expect } from "@playwright/test";
import { Studio, TETRAHEDRON, test } from "./studio.ts";

const MINE = "3 4 5 box # mine é";
const linkTo = (text: string | Buffer) => `script=${deflateSync(text).toString("base64url")}`;

async function editedScripts(studio: Studio) {
  const texts = [];
  const options = await studio.chooser.locator("option", { hasText: "edited" }).all();
  for (const id of await Promise.all(options.map((option) => option.getAttribute("value")))) {
    await studio.chooser.selectOption(id);
    texts.push(await studio.editor.textContent());
  }
  return texts.sort();
}

test("the last keystroke survives a reload and a later visit", async ({
  studio,
  page,
  context,
}) => {
  await studio.open("example=prism");
  await studio.write("3 4 5 box");
  await expect.poll(() => studio.linked("script")).toBeTruthy();
  await page.keyboard.insertText(" # mine é");
  await page.reload();
  await expect(studio.editor).toHaveText(MINE);
  const later = new Studio(await context.newPage());
  await later.open();
  await expect(later.editor).toHaveText(MINE);
});

const DEPARTURES: Record<string, (studio: Studio) => Promise<unknown>> = {
  "choosing an example": (studio) => studio.chooser.selectOption("two-spheres"),
  "starting a new script": (studio) => studio.chooser.selectOption({ label: "New script" }),
  "opening a file of the same name": (studio) => studio.openFile("prism.model", "1 sphere"),
  "opening a mesh": (studio) => studio.openFile("corner.obj", TETRAHEDRON),
  "following a link": (studio) => studio.open(linkTo("1 sphere")),
};

for (const [departure, depart] of Object.entries(DEPARTURES)) {
  test(`${departure} keeps what was typed`, async ({ studio, page }) => {
    await studio.open("example=prism");
    await studio.write(MINE);
    await depart(studio);
    await expect(page.getByText("# mine")).toBeHidden();
    await page.reload();
    await studio.settle();
    expect(await editedScripts(studio)).toEqual([MINE]);
  });
}

test("two tabs that edit one script keep both versions", async ({ studio, page, context }) => {
  await studio.open("example=prism");
  await studio.write(MINE);
  await expect(studio.button("Delete")).toBeEnabled();
  const other = new Studio(await context.newPage());
  await other.open();
  await other.write("1 sphere");
  await other.chooser.selectOption("two-spheres");
  await page.bringToFront();
  await studio.write("2 sphere");
  await studio.chooser.selectOption("two-spheres");
  expect(await editedScripts(studio)).toEqual(["1 sphere", "2 sphere"]);
});

test("full storage gives a message and loses no text", async ({ studio, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await studio.open("example=prism");
  await studio.write(MINE);
  await expect(studio.alert).toContainText("storage is full");
  await studio.chooser.selectOption("two-spheres");
  expect(await editedScripts(studio)).toEqual([MINE]);
});

test("a file too large to store leaves the last one of its name", async ({ studio, page }) => {
  await studio.open("example=prism");
  await studio.openFile("twice.model", MINE);
  await expect(studio.editor).toHaveText(MINE);
  await studio.openFile("twice.model", `1 sphere\n${`# ${"x".repeat(97)}\n`.repeat(60_000)}`);
  await expect(studio.alert).toContainText("storage is full");
  await page.reload();
  await studio.chooser.selectOption({ label: "twice.model" }, { timeout: 5000 });
  await expect(studio.editor).toHaveText(MINE);
});

test("a script is deleted only once that is confirmed", async ({ studio, page }) => {
  await studio.open("example=prism");
  await studio.write(MINE);
  page.once("dialog", (dialog) => dialog.dismiss());
  await studio.button("Delete").click();
  await expect(studio.editor).toHaveText(MINE);
  page.once("dialog", (dialog) => dialog.accept());
  await studio.button("Delete").click();
  expect(await editedScripts(studio)).toEqual([]);
});

test("a link gives a stranger the same script and picture", async ({ studio, page, browser }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await studio.open("dashed=1");
  await studio.write(MINE);
  await studio.settle();
  await studio.drag(70, -30);
  await studio.button("Copy link").click();
  await expect(studio.button("Copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const stranger = new Studio(await browser.newPage({ viewport: page.viewportSize() }));
  await stranger.open(link.split("#")[1]);
  await expect(stranger.editor).toHaveText(MINE);
  expect(await stranger.picture()).toBe(await studio.picture());
  await stranger.page.close();
});

const DAMAGED = {
  "cut short": linkTo("1 1 1 box 2 2 2 box merge").slice(0, -3),
  "not base64": "script=%%%<b>",
  "a script that unpacks to 64 MB": linkTo(Buffer.alloc(64e6, " ")),
  "an unknown mode": "mode=x-ray",
  "an unknown example": "example=nothing",
  "an impossible camera": "camera=0,0,0,0,0,0,0,1,0,50",
};

for (const [damage, fragment] of Object.entries(DAMAGED)) {
  test(`a damaged link (${damage}) says so and still draws`, async ({ studio }) => {
    await studio.open(fragment);
    await expect(studio.alert).toContainText("This link is damaged");
    await expect(studio.status).toContainText("triangles");
  });
}
