import { wasmModule } from "../engine.ts";
import type { Fault, Jobs, Reply, Source } from "./worker.ts";
import StudioWorker from "./worker.ts?worker&inline";

export type Result<Job extends keyof Jobs> = Awaited<ReturnType<Jobs[Job]>>;

/** Why a job gave no result. Without a fault, it was stopped. */
export class Unfinished extends Error {
  constructor(readonly fault?: Fault) {
    super(fault?.message);
  }
}

/** The fault behind a job's failure, or nothing if the job was stopped. */
export function faultIn(error: unknown): Fault | undefined {
  if (error instanceof Unfinished) return error.fault;
  throw error;
}

function crash(detail: string): Fault {
  const cause = "The renderer ran out of memory or hit a fault of its own";
  return { message: `${cause} (${detail}). Your script is kept.` };
}

/** A worker that holds one model and does one job at a time. It starts again after a stop. */
export class Lane {
  #worker?: Worker;
  #loaded?: Source;
  #pending: { resolve(result: unknown): void; reject(error: Unfinished): void }[] = [];

  /** Whether a job on `source` would start at once. */
  isReadyFor(source: Source): boolean {
    return this.#loaded === source && this.#pending.length === 0;
  }

  async load(source: Source): Promise<Result<"load">> {
    const result = await this.#call("load", source);
    this.#loaded = source;
    return result;
  }

  async run<Job extends Exclude<keyof Jobs, "load">>(
    source: Source,
    job: Job,
    argument: Parameters<Jobs[Job]>[0],
  ): Promise<Result<Job>> {
    if (this.#loaded !== source) await this.load(source);
    return this.#call(job, argument);
  }

  /** Ends the worker, which is the only way to interrupt WebAssembly or get its memory back. */
  stop(fault?: Fault) {
    this.#worker?.terminate();
    this.#worker = this.#loaded = undefined;
    for (const { reject } of this.#pending.splice(0)) reject(new Unfinished(fault));
  }

  #call<Job extends keyof Jobs>(job: Job, argument: unknown) {
    return new Promise((resolve, reject) => {
      this.#pending.push({ resolve, reject });
      this.#worker ??= this.#start();
      this.#worker.postMessage([job, argument]);
    }) as Promise<Result<Job>>;
  }

  #start() {
    const worker = new StudioWorker();
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (worker !== this.#worker) return;
      if ("result" in data) this.#pending.shift()?.resolve(data.result);
      else if (data.fault.fatal) this.stop(crash(data.fault.message));
      else this.#pending.shift()?.reject(new Unfinished(data.fault));
    };
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker === this.#worker) this.stop(crash(event.message ?? "its worker did not start"));
    };
    worker.postMessage(wasmModule);
    return worker;
  }
}
