import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { expect } from "@playwright/test";
import { TETRAHEDRON, test } from "./studio.ts";

/** Where `cargo test` leaves the command. */
const BINARIES = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug");
const SOLIDS = "4 4 4 box  2.5 sphere 1 0.4 0.3 color merge";

const CASES = [
  { format: "SVG", view: "dashed=1&paper=a5&margin=15", moved: true },
  { format: "SVG", view: "mode=rays&shadows=1&paper=custom&fit=0&ortho=1", moved: true },
  { format: "SVG", view: "paper=none&up=-x&ortho=1&intersections=0" },
  { format: "JSON", view: "mode=wire&edges=all&compare=rays", moved: true },
  { format: "PNG", view: "compare=rays&split=0.3&shadows=1&samples=2&crease=50", moved: true },
  { format: "PNG", view: "mode=shaded&compare=rays&diff=1&show=normal&smooth=1" },
  { format: "BMP", view: "mode=shaded&outline=1&algorithm=bresenham&pixel=4", moved: true },
  { format: "STL", view: "mode=rays&shadows=1" },
  { format: "PNG", view: "up=z", name: "-Ann's part.obj", content: TETRAHEDRON },
];

for (const { format, view, moved, name = "solids.model", content = SOLIDS } of CASES) {
  test(`the command shown writes the same ${format} for ${view}`, async ({
    studio,
    page,
  }, info) => {
    await studio.open(`example=prism&${view}`);
    await studio.openFile(name, content);
    await expect(studio.chooser.locator(":checked")).toHaveText(name);
    await studio.settle();
    if (moved) await studio.drag(60, -25);
    await studio.unfold("Export");
    await studio.radio(format).check();
    const exported = await studio.download(() => studio.button(`Export ${format}`).click());

    const cwd = info.outputPath();
    mkdirSync(cwd, { recursive: true });
    writeFileSync(join(cwd, name), content);
    const env = { ...process.env, PATH: BINARIES + delimiter + process.env.PATH };
    execFileSync("sh", ["-c", await page.locator(".command").innerText()], { cwd, env });
    expect(exported.bytes.equals(readFileSync(join(cwd, exported.name)))).toBe(true);
  });
}

test("Space saves the view as BMP, on white in the dark theme too", async ({ studio, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await studio.open("example=prism");
  expect(Math.max(...(await studio.pixel(0, 0)).slice(0, 3))).toBeLessThan(50);
  const { name, bytes } = await studio.download(() => studio.view.press("Space"));
  expect(name).toBe("prism.bmp");
  expect(`${bytes.readInt32LE(18)}`).toBe(
    await studio.view.locator("canvas").getAttribute("width"),
  );
  expect([...bytes.subarray(bytes.readUInt32LE(10)).subarray(0, 3)]).toEqual([255, 255, 255]);
});

test("a margin that leaves no paper is refused with the reason", async ({ studio }) => {
  await studio.open("example=prism&paper=a6&margin=80");
  await studio.unfold("Export");
  await studio.button("Export SVG").click();
  await expect(studio.alert).toContainText("a margin of 80 mm does not fit");
});
