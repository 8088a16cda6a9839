// The scanline renderer in wasm, called from JavaScript.

import { renderTriangleScript, renderTrianglesInto } from "../../www/package/node.js";
import { HEIGHT, row, seededRandom, WIDTH, wanted } from "./harness.mjs";

/** At any angle and wholly on screen, each vertex at its own depth: as in the Rust benchmark. */
function equilateral(count, area) {
  const random = seededRandom(1);
  const radius = 2 * Math.sqrt(area / Math.sqrt(27));
  const vertices = new Float64Array(count * 9);
  for (let triangle = 0; triangle < count; triangle++) {
    const [x, y] = [WIDTH, HEIGHT].map((side) => radius + random() * (side - 2 * radius));
    const turn = random();
    for (let corner = 0; corner < 3; corner++) {
      const angle = (turn + corner / 3) * 2 * Math.PI;
      const vertex = [x + radius * Math.cos(angle), y + radius * Math.sin(angle), random()];
      vertices.set(vertex, triangle * 9 + corner * 3);
    }
  }
  return vertices;
}

function colors(count) {
  const random = seededRandom(2);
  return Int32Array.from({ length: count }, () => random() * 2 ** 24);
}

function script(count) {
  const vertices = equilateral(count, 30);
  const lines = Array.from(colors(count * 3), (color, i) => {
    const [x, y, z] = vertices.subarray(i * 3, i * 3 + 3);
    const vertex = `${x | 0} ${y | 0} ${(z * 1e6) | 0} {${color.toString(16).padStart(6, "0")}} v`;
    return i % 3 === 2 ? `${vertex}\n${i - 2} ${i - 1} ${i} t` : vertex;
  });
  return `%dhrender; %dim ${WIDTH} ${HEIGHT}; %shade vertex;\n${lines.join("\n")}\n|;`;
}

const fields = (workload) => ({ area: "triangles", workload, interface: "wasm" });
const color = new Uint8ClampedArray(WIDTH * HEIGHT * 4);

for (const [suffix, scale] of [
  ["", 1],
  ["-x10", 10],
]) {
  for (const [size, base, area] of [
    ["small", 100_000, 30],
    ["medium", 10_000, 1_000],
    ["large", 200, 200_000],
  ]) {
    const count = base * scale;
    for (const shading of ["flat", "gouraud"]) {
      const workload = `${shading}-${size}${suffix}`;
      if (!wanted(workload)) continue;
      const paint =
        shading === "flat"
          ? { triangleColors: colors(count) }
          : { vertexColors: colors(count * 3) };
      const triangles = {
        width: WIDTH,
        height: HEIGHT,
        vertices: equilateral(count, area),
        ...paint,
      };
      row(fields(workload), () => renderTrianglesInto(triangles, { color }));
    }
  }
}

if (wanted("dhrender-to-arrays")) {
  const text = script(100_000);
  row(fields("dhrender-to-arrays"), () => renderTriangleScript(text));
}
