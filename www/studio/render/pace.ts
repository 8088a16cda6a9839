import type { Request } from "./worker.ts";

/** A draft that takes longer than this is followed by a coarser one. */
const SLOW_MS = 45;
/** What a change of coarseness aims for. */
const AIM_MS = 25;
const COARSEST_RAYS = 16;
/** Rays start this coarse, as nothing is known of their cost. */
const FIRST_RAYS = 4;
/** Past this, smooth lines would cost the view its 60 frames a second. */
const SMOOTH_MS = 9;
/** The longest that a move may have to wait for a refinement. */
const QUICK_MS = 150;

const sampleCount = ({ width, height, samples = 1 }: Request) => width * height * samples ** 2;

/** Chooses how rough drafts are, from how long the last ones took. */
export class Pace {
  /** The side of a draft's pixel, in pixels of the full picture. */
  #step = 1;
  #coarsest = 1;
  #subject = "";
  /** The time that no coarseness saves, such as that of lines beside the rays. */
  #fixedMs = 0;
  #hasPlainLines = false;
  #last = { ms: 0, samples: 1, step: 1 };

  /** The pictures to draw in turn, from the draft to `full`, of the model with this name. */
  passes(full: Request, name: string, pixelRatio: number): Request[] {
    const modes = [full.mode, full.compare];
    const subject = `${name} ${modes} ${full.shadows}`;
    if (subject !== this.#subject) {
      this.#subject = subject;
      this.#step = modes.includes("rays") ? FIRST_RAYS : 1;
      this.#hasPlainLines = false;
      this.#last.ms = this.#fixedMs = 0;
    }
    // Lines cost the same at any size, and triangles nearly so.
    const forTriangles = modes.includes("shaded") ? Math.round(pixelRatio) : 1;
    this.#coarsest = modes.includes("rays") ? COARSEST_RAYS : Math.max(1, forTriangles);
    this.#step = Math.min(this.#step, this.#coarsest);

    const isPlain = this.#hasPlainLines && full.algorithm === "wu";
    const draft = (step: number) => ({
      ...full,
      width: Math.ceil(full.width / step),
      height: Math.ceil(full.height / step),
      samples: 1,
      ...(isPlain && { algorithm: "diamond-exit" }),
    });
    const steps = [this.#step, Math.floor(this.#step / 3)].filter((step) => step > 1);
    if (full.samples || (isPlain && steps.length === 0)) steps.push(1);
    return [...steps.map(draft), full];
  }

  /** Whether `pass` should be over before a new move is felt to wait for it. */
  isQuick(pass: Request): boolean {
    return (this.#last.ms * sampleCount(pass)) / this.#last.samples < QUICK_MS;
  }

  /** Takes note of how long a draft took. */
  note(draft: Request, ms: number) {
    const last = this.#last;
    this.#last = { ms, samples: sampleCount(draft), step: this.#step };
    // One slow draft proves nothing: it may have built an index.
    const usual = last.step === this.#step ? Math.min(ms, last.ms) : 0;
    const coarsenedInVain = last.step < this.#step && last.ms > SLOW_MS && ms > 0.75 * last.ms;
    this.#fixedMs = coarsenedInVain ? ms : Math.min(ms, this.#fixedMs);

    const fitting = (time: number) => this.#step * Math.sqrt((time - this.#fixedMs) / AIM_MS);
    const finer = Math.min(this.#step, Math.max(this.#step / 2, fitting(ms)));
    const step = usual - this.#fixedMs > SLOW_MS ? fitting(usual) : finer;
    this.#step = Math.min(Math.ceil(step), this.#coarsest);
    // Where frames are slow anyway, drawing each twice would cost more than plain lines save.
    const least = this.#hasPlainLines ? SMOOTH_MS / 3 : SMOOTH_MS;
    this.#hasPlainLines = usual > least && usual < QUICK_MS;
  }
}
