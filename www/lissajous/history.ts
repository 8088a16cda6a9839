import { effect, signal } from "@preact/signals";
import { differingIn, type Frame, frame } from "./frame.ts";
import { state } from "./state.ts";

export const CHARTED_FRAMES = 240;
/** Numbers that change more often than this cannot be read. */
const TIMING_INTERVAL_MS = 400;

/** The frames since the scene, the rule or the GPU last changed. */
interface History {
  frames: number;
  subpixel: number;
  snapped: number;
  worst: number;
  /** The latest counts of differing pixels, oldest first. */
  recent: number[];
}

const EMPTY: History = { frames: 0, subpixel: 0, snapped: 0, worst: 0, recent: [] };

export const history = signal(EMPTY);
/** The mean time of each stage over the last moment. */
export const timings = signal<Frame["milliseconds"]>();

function withFrame(past: History, { comparison, differing }: Frame): History {
  return {
    frames: past.frames + 1,
    subpixel: past.subpixel + differingIn(comparison.subpixel),
    snapped: past.snapped + differingIn(comparison.snapped),
    worst: Math.max(past.worst, differing),
    recent: [...past.recent.slice(1 - CHARTED_FRAMES), differing],
  };
}

let previous: Frame | undefined;
effect(() => {
  const latest = frame.value;
  if (!latest) return;
  const continues =
    latest.conditions === previous?.conditions && latest.algorithm === previous.algorithm;
  if (!continues) history.value = EMPTY;
  if (latest.compared && !(continues && latest.delta === previous?.delta))
    history.value = withFrame(history.peek(), latest);
  previous = latest;
});

let samples: Frame["milliseconds"][] = [];
let publishedAt = Number.NEGATIVE_INFINITY;
effect(() => {
  if (!frame.value) return;
  samples.push(frame.value.milliseconds);
  if (!state.paused.peek() && performance.now() - publishedAt < TIMING_INTERVAL_MS) return;
  const mean = (stage: keyof Frame["milliseconds"]) =>
    samples.reduce((sum, sample) => sum + sample[stage], 0) / samples.length;
  timings.value = { gpu: mean("gpu"), cpu: mean("cpu"), diff: mean("diff") };
  samples = [];
  publishedAt = performance.now();
});

/** A mean count. Only a true zero reads "0". */
export function formatMean(mean: number): string {
  if (mean === 0) return "0";
  if (mean < 0.01) return "<0.01";
  const digits = mean < 10 ? 2 : mean < 100 ? 1 : 0;
  return mean.toLocaleString("en", {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}
