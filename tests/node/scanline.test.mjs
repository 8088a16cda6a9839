import assert from "node:assert/strict";
import { test } from "node:test";
import {
  renderTriangleScript,
  renderTriangles,
  renderTrianglesInto,
} from "../../www/package/node.js";

/** The lower left half is flat and the upper right interpolated; the last column stays empty. */
const square = {
  width: 3,
  height: 2,
  vertices: [0.5, 0.5, 1, 2.5, 0.5, 3, 2.5, 2.5, 3, 0.5, 2.5, 1],
  indices: new Uint16Array([0, 1, 2, 0, 2, 3]),
  vertexColors: [0x000000, 0xff0000, 0xff00ff, 0x0000ff],
  triangleColors: [-1, 0x102030],
};

test("triangles give colour, depth and id", () => {
  const { color, depth, triangle } = renderTriangles(square);
  assert.deepEqual([...triangle], [0, 0, -1, 1, 0, -1]);
  assert.deepEqual([...depth], [1, 2, Infinity, 1, 2, Infinity]);
  assert.deepEqual([...color.subarray(12)], [16, 32, 48, 255, 128, 0, 128, 255, 0, 0, 0, 0]);
});

test("only the arrays that are passed are filled, under the chosen rule", () => {
  const triangle = new Int32Array(6);
  renderTrianglesInto({ ...square, fill: "bottom-left" }, { triangle });
  assert.deepEqual([...triangle], [-1, -1, -1, 1, 0, -1]);
});

test("colours alone are those of the whole picture, however many strips it takes", () => {
  const vertices = [0, 0, 1, 900, 100, 1, 200, 700, 1, 900, 0, 0, 900, 700, 2, 0, 600, 2];
  for (const triangleColors of [
    [0x102030, 0x405060],
    [0x102030, -1],
  ]) {
    const vertexColors = [0, 0, 0, 0xff0000, 0x00ff00, 0x0000ff];
    const triangles = { width: 901, height: 701, vertices, triangleColors, vertexColors };
    const color = new Uint8ClampedArray(901 * 701 * 4).fill(9);
    renderTrianglesInto(triangles, { color });
    assert.equal(
      Buffer.compare(Buffer.from(color), Buffer.from(renderTriangles(triangles).color)),
      0,
    );
  }
});

test("a script is drawn, and a fault in one has its place", () => {
  const script = "%dhrender;%dim 1 1;%shade triangle;\n0 0 7 v 1 0 7 v 0 1 7 v 0 1 2 {010203} t |;";
  const { width, color, depth } = renderTriangleScript(script);
  assert.deepEqual([width, ...color, ...depth], [1, 1, 2, 3, 255, 7]);
  assert.throws(() => renderTriangleScript(script.replace("7", "z")), /line 2, column 5/);
});

test("bad arguments throw their cause", () => {
  for (const [change, cause] of [
    [{ width: 0 }, /not a usable image size/],
    [{ width: 100_000 }, /not a usable image size/],
    [{ vertices: undefined }, /`vertices` is missing/],
    [{ vertices: [1, 2] }, /in threes/],
    [{ vertices: square.vertices.with(3, Number.NaN) }, /vertex 1: .* not a finite number/],
    [{ vertices: square.vertices.with(11, -1) }, /triangle 1 has a depth of -1/],
    [{ indices: [0, 1, 4] }, /triangle 0 names vertex 4/],
    [{ vertexColors: [0] }, /needs 4 colours/],
    [{ vertexColors: undefined }, /`triangleColors\[0\]` is not a colour/],
    [{ fill: "top-right" }, /top-left/],
  ]) {
    assert.throws(() => renderTriangles({ ...square, ...change }), cause);
  }
  const depth = new Float64Array(6);
  assert.throws(() => renderTrianglesInto(square, { depth }), /Float32Array of length 6/);
  assert.throws(() => renderTrianglesInto(square, new Uint8ClampedArray(24)), /arrays to fill/);
});
