// Whole runs of the two programs, from file to file, with their peak resident memory.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { report, seededRandom, wanted } from "./web/harness.mjs";

const folder = mkdtempSync(join(tmpdir(), "gridlit-bench-"));
const env = { ...process.env, PATH: `${resolve("target/release")}:${process.env.PATH}` };
const random = seededRandom(1);
const below = (limit) => Math.floor(random() * limit);

function shell(command) {
  const { status } = spawnSync("bash", ["-c", command], {
    cwd: folder,
    env,
    stdio: ["ignore", "ignore", "inherit"],
  });
  if (status !== 0) throw new Error(`\`${command}\` failed`);
}

/** The best of three runs. `prepare` writes the input. */
function time(area, workload, command, { threads = 1, prepare } = {}) {
  if (!wanted(workload)) return;
  prepare?.();
  const runs = [0, 1, 2].map(() => {
    const start = performance.now();
    shell(`RAYON_NUM_THREADS=${threads} /usr/bin/time -f %M -o peak ${command}`);
    return performance.now() - start;
  });
  const peak_mb = Number(readFileSync(join(folder, "peak"), "utf8")) * 1024e-6;
  report({ area, workload, interface: "cli", threads, ours_ms: Math.min(...runs), peak_mb });
}

const writing = (text) => ({ prepare: () => writeFileSync(join(folder, "input"), text()) });

function triangleScript(width, height, count, side) {
  const lines = [`%dhrender; %dim ${width} ${height}; %shade vertex;`];
  for (let i = 0; i < count; i++) {
    const [x, y, z] = [below(width - side), below(height - side), below(1e6)];
    for (const [dx, dy] of [
      [0, 0],
      [side, below(side)],
      [below(side), side],
    ]) {
      lines.push(
        `${x + dx} ${y + dy} ${z} {${below(1 << 24)
          .toString(16)
          .padStart(6, "0")}} v`,
      );
    }
    lines.push(`${3 * i} ${3 * i + 1} ${3 * i + 2} t`);
  }
  return `${lines.join("\n")}\n|;\n`;
}

const boxes = (count, spread) => () => {
  const box = `1 5 rand 1 5 rand 1 5 rand box ${`-${spread} ${spread} rand `.repeat(3)} translate`;
  return `${box} ${count - 1} [ ${box} merge ] repeat`;
};

time("lines", "one-line", "gridlit line 1.2 2.5 9.4 5.1");
for (const [suffix, count] of [
  ["", 1e5],
  ["-x10", 1e6],
]) {
  const cases = `gridlit vectors --count ${count}`;
  const triangles = `${cases} --fill top-left`;
  time("checking", `vectors${suffix}`, cases);
  time("lines", `line-batch${suffix}`, "gridlit line --batch input --format json", {
    prepare: () => shell(`${cases} >input`),
  });
  time("triangles", `triangle-batch${suffix}`, "gridlit triangle --batch input --format json", {
    prepare: () => shell(`${triangles} >input`),
  });
  time("checking", `check${suffix}`, "gridlit check input", {
    prepare: () => shell(`${cases} | gridlit line --batch - --format json >input`),
  });
  time("triangles", `dhrender-4k${suffix}`, "dhrender out.png input", {
    threads: 2,
    ...writing(() => triangleScript(3840, 2160, count, 12)),
  });
}
time("triangles", "dhrender-20000-square", "dhrender out.png input", {
  threads: 2,
  ...writing(() => triangleScript(20_000, 20_000, 5, 15_000)),
});

const render = (input, output, more = "") =>
  `gridlit render ${input} -o ${output} --size 1920x1080 ${more}`;
const { GRIDLIT_BUNNY: bunny, GRIDLIT_DRAGON: dragon } = process.env;
time("hidden", "boxes-to-svg", render("input", "out.svg"), writing(boxes(1000, 15)));
time("hidden", "boxes-to-svg-x10", render("input", "out.svg"), writing(boxes(10_000, 32)));
time("hidden", "bunny-to-svg", render(`"${bunny}"`, "out.svg", "--edges all"));
time("hidden", "dragon-to-svg", render(`"${dragon}"`, "out.svg"));
time("hidden", "dragon-all-edges-to-svg", render(`"${dragon}"`, "out.svg", "--edges all"));
for (const [name, mesh] of [
  ["bunny", bunny],
  ["dragon", dragon],
]) {
  time("models", `${name}-info`, `gridlit info "${mesh}"`);
  time("shaded", `${name}-shaded-to-png`, render(`"${mesh}"`, "out.png", "--mode shaded"));
  time("rays", `${name}-shadows-to-png`, render(`"${mesh}"`, "out.png", "--mode rays --shadows"));
}
rmSync(folder, { recursive: true });
