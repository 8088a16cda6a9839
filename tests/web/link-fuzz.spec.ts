import { expect, test } from "@playwright/test";
import { seededRandom } from "../../benches/web/harness.mjs";
import { pageUrl } from "./browser.mjs";

/** `FUZZ_ROUNDS=100000 npx playwright test link-fuzz --timeout 0` searches for longer. */
const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 60);

const NUMBERS = [
  "0",
  "-0",
  "1",
  "0.5",
  "-3.25",
  "7",
  "300",
  "1e5",
  "1e-300",
  "2147483647",
  "2147483648",
  "-2147483648",
];
const JUNK = ["", "NaN", "1e999", "%", "%00", "<img src=x>", "__proto__", "1,", "😀"];
const RULES = [
  "dda",
  "wu",
  "supercover",
  "bresenham",
  "parallelogram",
  "subpixel-bresenham",
  "diamond-exit-d3d",
  "custom",
];

const MODES = ["wire", "hidden", "shaded", "rays"];

/** For each setting: its words, or how many numbers it takes. */
const SETTINGS: Record<string, Record<string, string[] | number>> = {
  "index.html": {
    mode: ["line", "polyline", "triangles"],
    view: ["single", "overlay", "all", "step"],
    algorithm: RULES,
    compare: [...RULES, "gpu"],
    fill: ["off", "bottom-left"],
    against: ["gpu", "off"],
    show: ["depth", "overdraw"],
    bits: ["0", "3"],
    yup: ["1"],
    step: ["3", "2147483648"],
    why: ["3,3", "2147483647,-2147483648"],
    from: 2,
    to: 2,
    points: 6,
    vertices: 8,
    frame: 4,
  },
  "lissajous.html": {
    algorithm: RULES.slice(0, -1),
    bits: ["0", "4", "8"],
    mirror: ["1"],
    a: ["0", "0.5", "100"],
    b: ["0", "3", "100"],
    segments: ["1", "2", "3000"],
    size: ["64x48", "65x1080", "1920x48"],
    speed: ["16"],
    delta: 1,
    paused: ["0", "1"],
  },
  "studio.html": {
    example: ["prism", "two-spheres"],
    mode: MODES,
    compare: MODES,
    split: ["0", "1"],
    diff: ["1"],
    pixel: ["4", "16"],
    edges: ["all"],
    crease: ["0", "180"],
    dashed: ["1"],
    algorithm: RULES.slice(0, -1),
    show: ["depth", "normal"],
    shadows: ["1"],
    samples: ["2"],
    outline: ["1"],
    ortho: ["1"],
    up: ["x", "-z"],
    camera: 10,
  },
};

for (const [name, settings] of Object.entries(SETTINGS)) {
  test(`no link breaks ${name}`, async ({ page }) => {
    const random = seededRandom(ROUNDS);
    const pick = (choices: string[]) => choices[Math.floor(random() * choices.length)];
    const valueFor = (kind: string[] | number) => {
      if (random() < 0.02) return pick(JUNK);
      return Array.isArray(kind)
        ? pick(kind)
        : Array.from({ length: kind }, () => pick(NUMBERS)).join();
    };
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(pageUrl(name));
    await expect(page.getByRole("status")).toHaveText(/\d/);

    for (let round = 0; round < ROUNDS; round++) {
      const chosen = Object.entries(settings).filter(() => random() < 0.35);
      const fragment = chosen.map(([key, kind]) => `${key}=${valueFor(kind)}`).join("&");
      const shown = await page.evaluate(async (text) => {
        location.hash = text;
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        return document.querySelector("#app")?.textContent;
      }, fragment);
      expect(errors, fragment).toEqual([]);
      expect(shown, fragment).not.toMatch(/fault of its own|undefined|Infinity/);
    }
  });
}
