// Runs every benchmark, prints the table and writes target/bench.json. Arguments choose workloads.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";

const words = process.argv.slice(2);
const SUPPORT = ["harness", "harness.mjs"];

process.env.GRIDLIT_BUNNY ??= "/usr/share/glmark2/models/bunny.obj";
process.env.GRIDLIT_DRAGON ??= resolve("target/meshes/dragon.stl");
if (!existsSync(process.env.GRIDLIT_DRAGON)) {
  execFileSync("node", ["benches/dragon.mjs", process.env.GRIDLIT_DRAGON]);
}
execFileSync("cargo", ["build", "--locked", "--release"], { stdio: "inherit" });

// Naming the whole workspace each time gives every suite the same build of gridlit.
const CARGO_BENCH = [
  "cargo",
  "bench",
  "--quiet",
  "--locked",
  "--workspace",
  "--exclude",
  "gridlit*",
];
const suitesIn = (folder) => readdirSync(folder).filter((name) => !SUPPORT.includes(name));
const commands = [
  ...suitesIn("benches/rust").map((name) => [...CARGO_BENCH, "--bench", name, "--"]),
  ["node", "benches/cli.mjs"],
  ...suitesIn("benches/web")
    .filter((name) => name.endsWith(".mjs"))
    .map((name) => ["node", `benches/web/${name}`]),
];

const rows = [];
for (const [program, ...args] of commands) {
  console.error(`gridlit: ${program} ${args.join(" ")}`);
  const run = spawnSync(program, [...args, ...words], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  rows.push(
    ...run.stdout
      .split("\n")
      .filter((line) => line.startsWith("{"))
      .map((line) => JSON.parse(line)),
  );
  if (run.status !== 0) {
    console.error("gridlit: that benchmark failed, so the table lacks some of its rows");
    process.exitCode = 1;
  }
}
writeFileSync("target/bench.json", `${JSON.stringify(rows, null, 1)}\n`);

const figure = (value) => (value == null ? "" : String(Number(value.toPrecision(3))));
const table = [
  ["Area", "Workload", "Interface", "Threads", "Ours ms", "Peak MB", "Peer", "Peer ms", "Ratio"],
  ...rows
    .toSorted((a, b) => a.area.localeCompare(b.area))
    .map((row) => [
      row.area,
      row.workload,
      row.interface,
      String(row.threads),
      figure(row.ours_ms),
      figure(row.peak_mb),
      row.peer ?? "",
      figure(row.peer_ms),
      row.peer ? `${figure(row.peer_ms / row.ours_ms)}×` : "",
    ]),
];
const widths = table[0].map((_, column) => Math.max(...table.map((cells) => cells[column].length)));
table.splice(
  1,
  0,
  widths.map((width) => "-".repeat(width)),
);
for (const cells of table)
  console.log(`| ${cells.map((cell, i) => cell.padEnd(widths[i])).join(" | ")} |`);
