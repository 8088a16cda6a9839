import type { CheckOptions, Report } from "../../shared/engine.ts";
import type { Kind } from "./starters.ts";

interface Code {
  kind: Kind;
  source: string;
}

export interface DrawJob extends Code {
  shapes: number[][];
}

export interface CheckJob extends Code {
  rule: string;
  options: CheckOptions;
  wasm: WebAssembly.Module;
}

export type Job = DrawJob | CheckJob;
export type ResultOf<J extends Job> = J extends DrawJob ? Int32Array[] : Report;

/** What the worker says. `calling` comes before each call, so that one that hangs can be named. */
export type Reply =
  { calling: number[] } | { result: ResultOf<Job> } | { problem: string; line: number | undefined };
