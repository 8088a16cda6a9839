import type { Job, Reply, ResultOf } from "./messages.ts";
import CodeWorker from "./worker.ts?worker&inline";

/** Time is counted in ticks of the page's own clock, so a busy page is not blamed on the code. */
const TICKS_PER_SECOND = 4;
const SECONDS_PER_CALL = 2;
const SECONDS_PER_JOB = 30;
const MAX_MESSAGE_LENGTH = 300;

/** What went wrong in the visitor's code, with the line if it is known. */
export class CodeError extends Error {
  readonly line: number | undefined;

  constructor(job: Job, shape: number[], problem: string, line?: number) {
    // Past the last line, the browser is complaining of the wrapper around the code.
    const lastLine = job.source.trimEnd().split("\n").length;
    const isUnfinished = line !== undefined && line > lastLine;
    const within = isUnfinished ? lastLine : line;
    const cause = isUnfinished ? "it ends too early. Is a bracket left open?" : problem;
    const call = shape.length > 0 ? `${job.kind}(${shape.join(", ")})` : "Your code";
    const place = within ? ` at line ${within}` : "";
    super(`${call} failed${place}: ${cause.slice(0, MAX_MESSAGE_LENGTH)}`);
    this.line = within;
  }
}

/** Runs the visitor's code in a worker, one job at a time, and ends a job that takes too long. */
export class Sandbox {
  #worker: Worker | undefined;
  #abandon: (() => void) | undefined;

  run<J extends Job>(job: J): Promise<ResultOf<J>> {
    this.#worker ??= new CodeWorker();
    const worker = this.#worker;
    let clock: ReturnType<typeof setInterval>;
    return new Promise<ResultOf<J>>((resolve, reject) => {
      let call: { shape: number[]; startedAt: number } | undefined;
      let ticks = 0;
      const fail = (problem: string, line?: number) =>
        reject(new CodeError(job, call?.shape ?? [], problem, line));
      const giveUp = (problem: string) => {
        fail(problem);
        this.stop();
      };
      this.#abandon = () => reject(new Error("The run was stopped."));

      clock = setInterval(() => {
        ticks++;
        if (call && ticks - call.startedAt > SECONDS_PER_CALL * TICKS_PER_SECOND)
          giveUp(`it was still running after ${SECONDS_PER_CALL} seconds. Is a loop endless?`);
        else if (ticks > SECONDS_PER_JOB * TICKS_PER_SECOND) {
          call = undefined;
          giveUp(`it took more than ${SECONDS_PER_JOB} seconds in all`);
        }
      }, 1000 / TICKS_PER_SECOND);

      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        // The code can post messages of its own.
        if (typeof data !== "object" || data === null) return;
        if ("calling" in data) call = { shape: data.calling, startedAt: ticks };
        else if ("result" in data) resolve(data.result as ResultOf<J>);
        else if ("problem" in data) fail(data.problem, data.line);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        giveUp(event.message ?? "the browser would not start a worker for it");
      };
      worker.postMessage(job);
    }).finally(() => clearInterval(clock));
  }

  /** Ends the worker, and with it any job. */
  stop() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#abandon?.();
  }
}
