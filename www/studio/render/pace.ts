import type { Request } from "./worker.ts";

/** A draft that takes longer than this is followed by a coarser one. */
const SLOW_MS = 45;
/** What a change of coarseness aims for. */
const AIM_MS = 25;
const COARSEST_RAYS = 16;

/** Chooses how coarse drafts are, from how long the last ones took. */
export class Pace {
  /** The side of a draft's pixel, in pixels of the full picture. */
  #step = 1;
  #coarsest = 1;
  #lastMs = 0;

  /** The pictures to draw in turn, from the draft to `full`. */
  passes(full: Request, pixelRatio: number): Request[] {
    const modes = [full.mode, full.compare];
    // Lines cost the same at any size, and triangles nearly so.
    const forTriangles = modes.includes("shaded") ? Math.round(pixelRatio) : 1;
    this.#coarsest = modes.includes("rays") ? COARSEST_RAYS : Math.max(1, forTriangles);
    this.#step = Math.min(this.#step, this.#coarsest);

    const scaled = (step: number) => ({
      ...full,
      width: Math.ceil(full.width / step),
      height: Math.ceil(full.height / step),
      samples: 1,
    });
    const steps = [this.#step, Math.floor(this.#step / 3)].filter((step) => step > 1);
    return [...steps.map(scaled), ...(full.samples ? [scaled(1)] : []), full];
  }

  /** Takes note of how long a draft took. */
  note(ms: number) {
    // One slow draft proves nothing: it may have built an index.
    const usual = Math.min(ms, this.#lastMs);
    this.#lastMs = ms;
    const fitting = (time: number) => Math.max(1, Math.ceil(this.#step * Math.sqrt(time / AIM_MS)));
    const step = usual > SLOW_MS ? fitting(usual) : Math.min(this.#step, fitting(ms));
    if (step !== this.#step) this.#lastMs = 0;
    this.#step = Math.min(step, this.#coarsest);
  }
}
