// Lines from JavaScript, beside the npm package `bresenham`.
import assert from "node:assert/strict";
import bresenham from "bresenham";
import { algorithms, drawLines, linePixels } from "../../www/package/node.js";
import { HEIGHT, row, seededRandom, WIDTH, wanted } from "./harness.mjs";

const COUNT = 100_000;
const COLOR = 0xff00ffff;
const options = { algorithm: "bresenham" };

function scatter(count, length) {
  const random = seededRandom(length);
  const segments = new Float64Array(4 * count);
  for (let filled = 0; filled < count; ) {
    const [x, y, angle] = [random() * WIDTH, random() * HEIGHT, random() * 2 * Math.PI];
    const [endX, endY] = [x + length * Math.cos(angle), y + length * Math.sin(angle)];
    if (endX >= 0 && endX < WIDTH && endY >= 0 && endY < HEIGHT)
      segments.set([x, y, endX, endY], 4 * filled++);
  }
  return segments;
}

const [ours, theirs] = [new Uint32Array(WIDTH * HEIGHT), new Uint32Array(WIDTH * HEIGHT)];

function plot(x, y) {
  theirs[y * WIDTH + x] = COLOR;
}

function drawWithPeer(ends) {
  for (let i = 0; i < ends.length; i += 4)
    bresenham(ends[i], ends[i + 1], ends[i + 2], ends[i + 3], plot);
}

/** The two break ties differently, so a few pixels of a sparse sample may differ. */
function assertAlike(segments, ends) {
  drawLines(ours.fill(0), WIDTH, segments.subarray(0, 1200), COLOR, options);
  theirs.fill(0);
  drawWithPeer(ends.subarray(0, 1200));
  const lit = theirs.filter(Boolean);
  const missed = theirs.filter((value, i) => value && !ours[i]);
  assert(lit.length > 0 && missed.length < lit.length / 10);
}

function race(workload, count, length) {
  if (!wanted(workload)) return;
  const segments = scatter(count, length);
  const ends = Int32Array.from(segments, Math.floor);
  assertAlike(segments, ends);
  const draw = () => drawLines(ours, WIDTH, segments, COLOR, options);
  row({ area: "lines", workload, interface: "wasm" }, draw, "bresenham (npm)", () =>
    drawWithPeer(ends),
  );
}

for (const length of [8, 64, 512]) race(`lines-${length}`, COUNT, length);
race("lines-64-x10", 10 * COUNT, 64);
race("lines-64-only-1000", 1000, 64);
race("lines-64-only-10", 10, 64);

const segments = scatter(COUNT, 64);
const alone = (workload, job) => row({ area: "lines", workload, interface: "wasm" }, job);
for (const { id } of algorithms())
  alone(`each-${id}-64`, () => drawLines(ours, WIDTH, segments, COLOR, { algorithm: id }));
alone("pixel-lists-64-only-1000", () => {
  for (let i = 0; i < 4000; i += 4) linePixels(segments.subarray(i, i + 4), options);
});
