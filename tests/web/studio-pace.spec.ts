import { expect, test } from "@playwright/test";
import { Pace } from "../../www/studio/render/pace.ts";
import type { Request } from "../../www/studio/render/worker.ts";

const SIZE = { width: 1200, height: 600 };

/** The passes after a long drag, where a picture takes `fixed` ms and `perPicture` more at full size. */
function passesAfterDrag(full: Request, fixed: number, perPicture: number) {
  const pace = new Pace();
  for (let frame = 0; frame < 30; frame++) {
    const [draft = full] = pace.passes(full, "model", 1);
    pace.note(draft, fixed + perPicture * (draft.width / full.width) ** 2);
  }
  return pace.passes(full, "model", 1);
}

test("quick rays are drawn in full, and slow ones coarsely and then in full", () => {
  const full: Request = { ...SIZE, mode: "rays" };
  expect(passesAfterDrag(full, 0, 10)).toEqual([full]);
  expect(passesAfterDrag(full, 0, 1500).map(({ width }) => width)).toEqual([150, 600, 1200]);
});

test("drafts are not made coarse where that saves nothing", () => {
  const full: Request = { ...SIZE, mode: "rays", compare: "hidden" };
  expect(passesAfterDrag(full, 200, 10)).toEqual([full]);
});

test("smooth lines give way only where they would cost frames", () => {
  const algorithms = (ms: number) =>
    passesAfterDrag({ ...SIZE, mode: "hidden", algorithm: "wu" }, ms, 0).map(
      (pass) => pass.algorithm,
    );
  expect([2, 30, 900].map(algorithms)).toEqual([["wu"], ["diamond-exit", "wu"], ["wu"]]);
});
