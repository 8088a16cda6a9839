import { checkLines, checkTriangles, initSync, type Plot } from "../../../pkg/2d/gridlit.js";
import type { Job, Reply } from "./messages.ts";
import { compile, lineOf } from "./rasterizer.ts";

const reply: (message: Reply) => void = postMessage.bind(self);

function run(job: Job) {
  reply({ calling: [] });
  const draw = compile(job.kind, job.source, (shape) => reply({ calling: shape }));
  if ("shapes" in job) return draw(job.shapes);

  const rasterizer = (...given: (number | Plot)[]) => {
    const plot = given.pop() as Plot;
    const [flat = []] = draw([given as number[]]);
    for (let index = 0; index < flat.length; index += 2)
      plot(flat[index] as number, flat[index + 1] as number);
  };
  initSync({ module: job.wasm });
  return job.kind === "line"
    ? checkLines(rasterizer, { ...job.options, algorithm: job.rule })
    : checkTriangles(rasterizer, { ...job.options, fill: job.rule });
}

function describe(error: unknown): string {
  if (!(error instanceof Error)) return `it threw ${String(error)}`;
  return error.name === "Error" ? error.message : `${error.name}: ${error.message}`;
}

addEventListener("message", ({ data }: MessageEvent<Job>) => {
  try {
    reply({ result: run(data) });
  } catch (error) {
    reply({ problem: describe(error), line: lineOf(error) });
  }
});
