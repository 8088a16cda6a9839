import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { countLinePixels, drawLines, lineCoverage, linePixels } from "../../www/package/node.js";

const root = new URL("../../", import.meta.url);
const read = (path) => readFileSync(new URL(path, root), "utf8");

for (const [algorithm, file] of [
  ["diamond-exit", "diamond_exit"],
  ["diamond-exit-d3d", "diamond_exit_d3d"],
  ["parallelogram", "swiftshader_lines"],
]) {
  test(`${algorithm} equals its vectors in wasm`, () => {
    const rows = read(`tests/data/${file}.jsonl`).trim().split("\n").map(JSON.parse);
    assert.equal(rows.length, 600);
    for (const { from, to, pixels } of rows) {
      assert.deepEqual([...linePixels([...from, ...to], { algorithm })], pixels.flat());
    }
  });
}

for (const count of [20, 700]) {
  test(`a batch of ${count} lights what its lines light`, () => {
    const segments = Float64Array.from(
      { length: 4 * count },
      (_, i) => 100 + 110 * Math.sin((i >> 2) ** 2 + (i & 1) * (i >> 2)) + 20 * Math.cos(i * i),
    );
    const [drawn, expected] = [
      new Uint32Array(200 * 190).fill(1),
      new Uint32Array(200 * 190).fill(1),
    ];
    drawLines(drawn, 200, segments, 0xff000007);
    for (let i = 0; i < segments.length; i += 4) {
      const pixels = linePixels(segments.subarray(i, i + 4), {
        clip: { left: 0, top: 0, right: 200, bottom: 190 },
      });
      for (let j = 0; j < pixels.length; j += 2)
        expected[pixels[j + 1] * 200 + pixels[j]] = 0xff000007;
    }
    assert(expected.includes(0xff000007) && expected.includes(1));
    assert.deepEqual(drawn, expected);
  });
}

test("an anti-aliased line blends with what the buffer holds", () => {
  const buffer = new Uint32Array(1000).fill(100);
  drawLines(buffer, 10, [0, 0.75, 1, 0.75], 200, { algorithm: "wu" });
  assert.deepEqual([buffer[0], buffer[10], buffer[1]], [175, 125, 100]);
});

test("coverage and counts cross the boundary", () => {
  assert.deepEqual([...lineCoverage([0, 0.75, 1, 0.75], { algorithm: "wu" })], [0.75, 0.25]);
  assert.equal(countLinePixels([-(2 ** 31), 0.5, 2 ** 31, 0.5]), 2 ** 32);
});

test("bad arguments throw an Error with the cause, and draw nothing", () => {
  const buffer = new Uint32Array(4);
  assert.throws(() => linePixels([0, 0, Number.NaN, 1]), /NaN is not a finite number/);
  assert.throws(() => linePixels([0, 0, 1]), /there are 3 numbers/);
  assert.throws(() => linePixels([0, 0, 1, 1], { algorithm: "x" }), /choose from dda/);
  assert.throws(() => linePixels([0, 0, 1, 1], { bits: 9 }), /choose 0 to 8/);
  assert.throws(() => linePixels([0, 0, 2e9, 1]), /pass `clip`/);
  assert.throws(() => drawLines(buffer, 3, [0, 0, 1, 1], 1), /whole number of rows/);
  assert.throws(
    () => drawLines(buffer, 2, [0, 0, 2, 2, 0, 0, 1e10, 1], 1),
    /segment 1: .* out of range/,
  );
  assert.throws(() => drawLines([0, 0], 2, [0, 0, 1, 1], 1), /must be a Uint32Array/);
  assert.deepEqual([...buffer], [0, 0, 0, 0]);
  const large = new Uint32Array(1e6);
  assert.throws(() => drawLines(large, 1e3, [0, 0, 2, 2, 0, 0, 1e10, 1], 1), /segment 1: /);
  assert(!large.includes(1));
});

test("the manual's JavaScript runs", () => {
  const pages = [
    "README.md",
    "pkg/README.md",
    ...readdirSync(new URL("docs", root))
      .filter((name) => name.endsWith(".md"))
      .map((name) => `docs/${name}`),
  ];
  const blocks = pages.flatMap((page) => [...read(page).matchAll(/```js\n(import .*?)```/gs)]);
  assert(blocks.length > 2);
  // Inside the package, so that it can be imported by name.
  const cwd = new URL("target/tmp/manual", root);
  mkdirSync(cwd, { recursive: true });
  for (const [, input] of blocks) execFileSync("node", ["--input-type=module"], { cwd, input });
});

test("the grid page is under 400 KB gzipped", () => {
  const size = gzipSync(read("dist/index.html")).length;
  assert(size < 400_000, `it is ${size} bytes`);
});
