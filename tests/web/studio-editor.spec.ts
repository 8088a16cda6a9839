import { expect } from "@playwright/test";
import { SLOW_SCRIPT, TETRAHEDRON, test } from "./studio.ts";

test("every example draws a picture of its own", async ({ studio }) => {
  await studio.open("example=prism");
  const examples = await studio.chooser.locator("[label=Examples] option").allTextContents();
  expect(examples.length).toBeGreaterThanOrEqual(6);
  const pictures = new Set<string>();
  for (const label of examples) {
    await studio.chooser.selectOption({ label });
    pictures.add(await studio.picture());
    await expect(studio.alert).toHaveCount(0);
  }
  expect(pictures.size).toBe(examples.length);
});

test("typing redraws, and a fault is marked and keeps the last picture", async ({
  studio,
  page,
}) => {
  await studio.open("example=two-spheres");
  await studio.write("# 𝒫 é\n15 5 20 prism ");
  await expect(studio.status).toHaveText("16 triangles");
  const good = await studio.picture();
  await page.keyboard.insertText("\n  tranlsate ");
  await expect(studio.alert).toContainText(/Line 3, column 3.*tranlsate.*translate/);
  await expect(page.locator(".cm-lintRange-error")).toHaveText("tranlsate");
  expect(await studio.picture()).toBe(good);
  await studio.drag(60, 0);
  expect(await studio.picture()).not.toBe(good);
});

test("objects that are left over get a warning", async ({ studio, page }) => {
  await studio.open("example=prism");
  await studio.write("1 1 1 box 2 2 2 box");
  await expect(page.getByText(/Warning.*merge/)).toBeVisible();
});

test("words are coloured and completed with their stack effects", async ({ studio, page }) => {
  await studio.open("example=two-spheres");
  await studio.write("# 𝒫\n: wedge 1 3 1 PRISM ;\n");
  await expect(studio.editor.locator(".code-keyword")).toHaveText([":", "PRISM", ";"]);
  await expect(studio.editor.locator(".code-number")).toHaveText(["1", "3", "1"]);
  await page.keyboard.type("wed");
  await page.getByRole("option", { name: /wedge/ }).click();
  await page.keyboard.type(" 1 2 3 transl");
  await page.getByRole("option", { name: /translate.*A x y z → A/ }).click();
  await page.keyboard.type("\nclone merge\n");
  await expect(studio.editor.locator(".cm-line").nth(2)).toHaveText("wedge 1 2 3 translate");
  await expect(studio.status).toHaveText("16 triangles");
});

test("a message under the editor hides neither the last line nor its completions", async ({
  studio,
  page,
}) => {
  await studio.open("example=prism");
  await studio.write(`1 1 1 box${"\n".repeat(80)}`);
  await page.keyboard.type("clo");
  await expect(studio.alert).toContainText("`clo`");
  await expect(page.locator(".cm-lintRange-error")).toBeInViewport();
  await expect(page.getByRole("option", { name: /^clone/ })).toBeInViewport();
});

test("Tab leaves the editor, and the view's keys are plain letters in it", async ({
  studio,
  page,
}) => {
  await studio.open("example=prism");
  await studio.write("1 1 1 box # ");
  await page.keyboard.type("r b o w t");
  await expect(studio.radio("Hidden")).toBeChecked();
  await page.keyboard.press("Tab");
  await expect(studio.editor).not.toBeFocused();
  await expect(studio.editor).toHaveText("1 1 1 box # r b o w t");
});

test("slow work can be cancelled, or replaced by typing", async ({ studio }) => {
  await studio.open("example=prism");
  const before = await studio.picture();
  await studio.write(SLOW_SCRIPT);
  await studio.button("Cancel").click();
  await expect(studio.alert).toContainText("Stopped");
  expect(await studio.picture()).toBe(before);

  await studio.button("Reload").click();
  await expect(studio.button("Cancel")).toBeVisible();
  await studio.write("1 1 1 box");
  await expect(studio.status).toHaveText("12 triangles");
  expect(await studio.picture()).not.toBe(before);
  await expect(studio.alert).toHaveCount(0);
});

test("a runaway script is stopped with a message", async ({ studio }) => {
  await studio.open("example=prism");
  await studio.write(": again again ; again");
  await expect(studio.alert).toContainText("Line 1");
});

test("a crash in the worker gives a message, and the next edit recovers", async ({
  studio,
  page,
}) => {
  await studio.open("example=prism");
  const before = await studio.picture();
  await page.workers()[0]?.evaluate(() => {
    self.createImageBitmap = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await studio.write("2 2 2 box");
  await expect(studio.alert).toContainText("Your script is kept");
  await expect(studio.editor).toHaveText("2 2 2 box");
  expect(await studio.picture()).toBe(before);
  await page.keyboard.insertText(" clone merge");
  await expect(studio.status).toHaveText("24 triangles");
  expect(await studio.picture()).not.toBe(before);
});

test("a dhrender script is recognised and drawn", async ({ studio }) => {
  await studio.open("example=prism");
  await studio.write(
    "%dhrender; %dim 8 8; %shade triangle;\n0 0 1 v 8 0 1 v 0 8 1 v 0 1 2 {c08040} t |;",
  );
  await expect(studio.status).toHaveText("1 triangle");
  expect(await studio.pixel(1, 1)).toEqual([0xc0, 0x80, 0x40, 255]);
  await expect(studio.radio("Rays")).toBeDisabled();
  await studio.unfold("Export");
  const { bytes } = await studio.download(() => studio.button("Export PNG").click());
  expect([bytes.readUInt32BE(16), bytes.readUInt32BE(20)]).toEqual([8, 8]);
});

test("scripts open as Windows saves them", async ({ studio, page }) => {
  await studio.open("example=prism");
  await studio.openFile("Part.TXT", Buffer.from("\ufeff# é\r\n1\t1 1 BOX\r\noops\r\n", "utf16le"));
  await expect(studio.alert).toContainText("Line 3, column 1");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("oops");
});

test("a mesh can be dropped, and broken files are refused by name", async ({ studio, page }) => {
  await studio.open("example=prism");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "Corner.OBJ"));
    return transfer;
  }, TETRAHEDRON);
  await studio.editor.dispatchEvent("drop", { dataTransfer });
  await expect(studio.status).toHaveText("4 triangles");
  const good = await studio.picture();

  await studio.openFile("<b>cut.stl", "solid x\nfacet normal 0 0");
  await expect(studio.alert).toContainText("<b>cut.stl");
  expect(await studio.picture()).toBe(good);
  await studio.button("Back to the script").click();
  await expect(studio.status).toHaveText("16 triangles");

  await studio.openFile("photo.png", Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13]));
  await expect(studio.alert).toContainText("neither a script nor an STL or OBJ mesh");
  await expect(studio.editor).toContainText("15 5 20 prism");
});

test("T reads the file again and keeps the camera", async ({ studio, page }) => {
  await page.addInitScript(() => {
    const versions = ["1 1 1 box", "1 1 1 box clone 2 0 0 translate merge"];
    const getFile = async () => new File([versions.shift() ?? ""], "part.model");
    Object.assign(window, { showOpenFilePicker: async () => [{ getFile }] });
  });
  await studio.open("example=prism");
  await studio.button("Open").click();
  await expect(studio.status).toHaveText("12 triangles");
  await studio.settle();
  await studio.drag(40, 10);
  const camera = await studio.camera();
  await studio.view.press("t");
  await expect(studio.status).toHaveText("24 triangles");
  await studio.view.press("o");
  expect(await studio.camera()).toEqual(camera);
});
