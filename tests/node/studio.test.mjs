import assert from "node:assert/strict";
import { test } from "node:test";
import {
  decodeScript,
  focalLength,
  Model,
  modelKeywords,
  modelTokens,
  moveCamera,
} from "../../www/package/node.js";

const TWO_SPHERES = `
  1 sphere 0 0 -5 translate  5 sphere 0.5 -2 -10 translate 0.2 0.8 0.7 color  merge
  1 1 1 -1 -1 -1 light  0.5 0.3 0.3 0 0 -1 light  0 0 0 0 0 -1 0 1 0 53.1301 camera`;
const TRIANGLE =
  "%dhrender; %dim 8 4; %shade triangle; 0 0 1 v 8 0 1 v 0 4 1 v 0 1 2 {c08040} t |;";

const text = (bytes) => new TextDecoder().decode(bytes);
const pixelOf = ({ pixels, width }, x, y) => [
  ...pixels.subarray((y * width + x) * 4).subarray(0, 4),
];

function assertNear(actual, expected, slack) {
  const isNear = expected.every((value, i) => Math.abs(actual[i] - value) <= slack);
  assert.ok(isNear, `${actual} is not within ${slack} of ${expected}`);
}

test("a box has its counts, bounds and nine visible edges", () => {
  const box = Model.fromScript("2 3 5 box");
  assert.deepEqual(box.info(), { triangles: 12, edges: 12, min: [0, 0, 0], max: [2, 3, 5] });
  assert.equal(box.contents.triangles, 12);
  const { visible, hidden } = box.segments({ dashed: true });
  assert.deepEqual([visible.length / 4, hidden.length / 4], [9, 3]);
  assert.equal(box.segments({ mode: "wire" }).visible.length / 4, 12);
  assert.deepEqual(JSON.parse(text(box.export("json"))).segments.flat(), [
    ...box.segments().visible,
  ]);
});

test("an STL export reads back as the same model", () => {
  const prism = Model.fromScript("15 5 20 prism");
  const { triangles, edges, max } = Model.fromFile("PRISM.STL", prism.export("stl")).info();
  assert.deepEqual([triangles, edges], [16, 15]);
  assertNear(max, prism.info().max, 1e-5);
});

test("SVG has the paper's real size, and PNG the size asked for", () => {
  const box = Model.fromScript("1 1 1 box");
  assert.match(
    text(box.export("svg", { paper: "A4", landscape: true })),
    /width="297mm" height="210mm"/,
  );
  const png = Buffer.from(box.export("png", { width: 30, height: 20 }));
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [30, 20]);
});

test("rays and shaded triangles give the two spheres' known colours", () => {
  const model = Model.fromScript(TWO_SPHERES);
  for (const mode of ["rays", "shaded"]) {
    const picture = model.render({ mode, width: 400, height: 300 });
    assertNear(pixelOf(picture, 0, 0), [86, 109, 165, 255], 1);
    assertNear(pixelOf(picture, 200, 150), [255, 223, 223, 255], 2);
  }
});

test("a pixel's report gives the hit and each light's share", () => {
  const model = Model.fromScript(TWO_SPHERES);
  const { direction, hit, lights, rgb } = model.inspect(1, 1, { width: 3, height: 3 });
  assertNear(
    [...direction, hit.t, ...hit.point, ...hit.normal],
    [0, 0, -1, 4, 0, 0, -4, 0, 0, 1],
    1e-9,
  );
  const slanting = Math.sqrt(1 / 3);
  assertNear(
    lights.flatMap(({ color }) => color),
    [slanting, slanting, slanting, 0.5, 0.3, 0.3],
    1e-6,
  );
  assert.deepEqual(rgb, [255, 223, 223]);
  assert.equal(model.inspect(0, 0).hit, undefined);
  assert.throws(() => model.inspect(3, 0, { width: 3, height: 3 }), /outside/);
});

test("a dhrender script has its own size, and only pixels", () => {
  const script = Model.fromScript(TRIANGLE);
  assert.deepEqual(script.contents.size, [8, 4]);
  assert.deepEqual(pixelOf(script.render(), 1, 1), [0xc0, 0x80, 0x40, 255]);
  assert.throws(() => script.segments(), /pixels only/);
  assert.throws(() => script.export("svg"), /pixels only/);
});

test("faults and warnings have places in JavaScript's units", () => {
  const source = "# 𝒫é\n1 1 1 bax";
  assert.throws(
    () => Model.fromScript(source),
    (error) => {
      assert.match(error.message, /line 2, column 7.*`box`/);
      assert.equal(source.slice(error.from, error.to), "bax");
      return error instanceof Error;
    },
  );
  assert.match(Model.fromScript("1 sphere 2 sphere").warnings[0].reason, /merge/);
  const tokens = modelTokens(source).map(
    ({ kind, from, to }) => `${kind} ${source.slice(from, to)}`,
  );
  assert.deepEqual(tokens, ["comment # 𝒫é", "number 1", "number 1", "number 1", "name bax"]);
  assert.equal(modelKeywords().find(({ word }) => word === "box").effect, "a b c → A");
  assert.equal(decodeScript(Buffer.from("\ufeffé", "utf16le")), "é");
});

test("bad options throw the cause, and leave the model usable", () => {
  const box = Model.fromScript("1 1 1 box");
  const faults = [
    [{ shadow: true }, /`shadow` is not an option/],
    [{ mode: "x-ray" }, /x-ray/],
    [{ width: 0 }, /not a usable image size/],
    [{ samples: 9 }, /samples/],
    [{ eye: [0, 0, 0], target: [0, 0, 0] }, /same point/],
    [{ paper: "b7" }, /a0 to a6/],
  ];
  for (const [options, cause] of faults) assert.throws(() => box.render(options), cause);
  assert.equal(box.render(null).width, 1280);
  assert.throws(() => box.export("gif"), /gif/);
  assert.throws(() => Model.fromFile("empty.obj", new Uint8Array()), Error);
  assert.equal(box.render({ width: 2, height: 3, mode: undefined }).pixels.length, 24);
});

test("cameras orbit, pan, advance and zoom", () => {
  const camera = Model.fromScript("1 sphere").camera({ eye: [0, 0, -10], target: [0, 0, 0] });
  assertNear([focalLength(camera)], [10], 1e-9);
  assertNear(moveCamera(camera, { turn: [0, Math.PI / 2, 0] }).eye, [10, 0, 0], 1e-9);
  assertNear(moveCamera(camera, { pan: [1, 0] }).target, [-9, 0, 0], 1e-9);
  assertNear(moveCamera(camera, { advance: 0.25 }).eye, [0, 0, -7.5], 1e-9);
  assertNear([moveCamera(camera, { focalLength: 4.5 }).fov], [90], 1e-9);
});
